#include "export/MaskingPanel.h"

#include "base/Text.h"
#include "common/Look.h"
#include "report/Printable.h"

#include <QCheckBox>
#include <QHeaderView>
#include <QLabel>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace faultline {

MaskingPanel::MaskingPanel(QWidget *parent)
    : QGroupBox(tr("What will be masked"), parent)
    , m_summary(plainLabel())
    , m_values(new QTreeWidget)
    , m_public(new QCheckBox(tr("For posting in &public: also account ids, e-mail and IP addresses, host names")))
{
    m_summary->setWordWrap(true);
    m_values->setAccessibleName(title());
    m_values->setHeaderLabels({tr("Becomes"), tr("Kind"), tr("Recognised by")});
    m_values->setRootIsDecorated(false);
    m_values->setUniformRowHeights(true);
    m_values->header()->setDefaultSectionSize(22 * fontMetrics().averageCharWidth());

    auto *layout = new QVBoxLayout(this);
    layout->addWidget(m_public);
    layout->addWidget(m_values, 1);
    layout->addWidget(m_summary);
    connect(m_public, &QCheckBox::toggled, this, &MaskingPanel::refresh);
}

Masking MaskingPanel::masking() const
{
    return m_public->isChecked() ? Masking::Public : Masking::Secrets;
}

void MaskingPanel::preview(Search search)
{
    m_search = std::move(search);
    refresh();
}

void MaskingPanel::refresh()
{
    m_values->clear();
    m_summary->setText(tr("Looking for secrets…"));
    m_searching.start(
        [search = m_search, masking = masking()](const Supervisor &supervisor) {
            return search(masking, supervisor).transform([](std::vector<Masked> values) {
                // Each request has a signature of its own, and they would crowd out all else.
                std::ranges::stable_partition(values,
                                              [](const Masked &value) { return value.kind != SecretKind::Signature; });
                return values;
            });
        },
        [this](const Result<std::vector<Masked>> &values) {
            values ? list(*values) : m_summary->setText(values.error().message);
        });
}

void MaskingPanel::list(const std::vector<Masked> &values)
{
    constexpr std::size_t mostRows = 200;
    QList<QTreeWidgetItem *> rows;
    for (const Masked &value : std::span(values).first(std::min(values.size(), mostRows))) {
        rows << new QTreeWidgetItem({text::toQString(value.placeholder), nameOf(value.kind),
                                     value.name.empty() ? tr("Its form") : text::toQString(printable(value.name))});
    }
    m_values->addTopLevelItems(rows);

    QStringList sentences{values.empty() ? tr("Nothing was found.") : tr("Values found: %L1.").arg(values.size())};
    if (values.size() > mostRows) {
        sentences << tr("The first %L1 are listed.").arg(mostRows);
    }
    sentences << tr("User names in home folders are masked too. A secret with no known form and no telling name "
                    "stays, so read the result before you share it.");
    m_summary->setText(sentences.join(u' '));
}

QString MaskingPanel::nameOf(SecretKind kind)
{
    switch (kind) {
    case SecretKind::Password:
        return tr("Password");
    case SecretKind::Token:
        return tr("Token or API key");
    case SecretKind::PrivateKey:
        return tr("Private key");
    case SecretKind::KeyId:
        return tr("Access key id");
    case SecretKind::Cookie:
        return tr("Cookie");
    case SecretKind::Signature:
        return tr("Signature");
    case SecretKind::Sensitive:
        return tr("Sensitive value");
    case SecretKind::Account:
        return tr("Account id");
    case SecretKind::Email:
        return tr("E-mail address");
    case SecretKind::IpAddress:
        return tr("IP address");
    case SecretKind::Host:
        return tr("Host name");
    }
    Q_UNREACHABLE();
}

} // namespace faultline
