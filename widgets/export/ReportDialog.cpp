#include "export/ReportDialog.h"

#include "common/Icons.h"
#include "export/MaskingPanel.h"
#include "findings/FindingsModel.h"
#include "report/Printable.h"
#include "report/Wording.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QListWidget>

namespace faultline {
namespace {

struct FormatChoice
{
    ReportFormat format;
    const char *suffix;
    const char *name;
};

constexpr auto formatChoices = std::to_array<FormatChoice>({
    {ReportFormat::Html, "html", QT_TRANSLATE_NOOP("faultline::ReportDialog", "HTML page, for a ticket or an e-mail")},
    {ReportFormat::Markdown, "md", QT_TRANSLATE_NOOP("faultline::ReportDialog", "Markdown, for a pull request")},
    {ReportFormat::Text, "txt", QT_TRANSLATE_NOOP("faultline::ReportDialog", "Plain text")},
    {ReportFormat::Json, "json", QT_TRANSLATE_NOOP("faultline::ReportDialog", "JSON, for scripts")},
    {ReportFormat::Sarif, "sarif", QT_TRANSLATE_NOOP("faultline::ReportDialog", "SARIF, for code scanning")},
});

} // namespace

ReportDialog::ReportDialog(std::shared_ptr<const Analysis> analysis, QWidget *parent)
    : ExportDialog(tr("Export Report"), parent)
    , m_analysis(std::move(analysis))
    , m_format(new QComboBox)
    , m_allFindings(new QCheckBox(tr("&All findings")))
    , m_findings(new QListWidget)
{
    for (const FormatChoice &choice : formatChoices) {
        m_format->addItem(tr(choice.name));
    }
    auto *format = new QFormLayout;
    format->addRow(tr("&Format:"), m_format);
    auto *contents = new QHBoxLayout;
    contents->addWidget(makeFindings(), 1);
    contents->addWidget(makeSections());
    auto *choices = new QVBoxLayout;
    choices->addLayout(format);
    choices->addLayout(contents, 1);
    arrange(choices, 1);
    resize(760, 600);

    connect(m_format, &QComboBox::currentIndexChanged, this, &ReportDialog::followChoices);
    connect(m_findings, &QListWidget::itemChanged, this, &ReportDialog::followChoices);
    connect(m_allFindings, &QCheckBox::clicked, this, &ReportDialog::checkAllFindings);
    followChoices();
}

QWidget *ReportDialog::makeFindings()
{
    auto *group = new QGroupBox(tr("Findings"));
    group->setEnabled(!m_analysis->findings.empty());
    m_findings->setAccessibleName(group->title());
    m_findings->setUniformItemSizes(true);
    m_findings->setIconSize({16, 16});
    m_findings->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const Finding &finding : m_analysis->findings) {
        const QString title = plainAdvice(printable(clipped(finding.advice.title, 300)));
        auto *item = new QListWidgetItem(icons::of(finding.severity), title, m_findings);
        item->setData(Qt::AccessibleDescriptionRole, wording::name(finding.severity));
        item->setCheckState(Qt::Checked);
    }
    auto *layout = new QVBoxLayout(group);
    layout->addWidget(m_allFindings);
    layout->addWidget(m_findings);
    return group;
}

QWidget *ReportDialog::makeSections()
{
    auto *group = new QGroupBox(tr("Sections"));
    auto *layout = new QVBoxLayout(group);
    const auto add = [&](Section section, const QString &name) {
        auto *box = new QCheckBox(name);
        box->setChecked(true);
        connect(box, &QCheckBox::toggled, this, &ReportDialog::followChoices);
        layout->addWidget(box);
        m_sections.emplace_back(section, box);
    };
    add(Section::Log, tr("&Log excerpts"));
    add(Section::Source, tr("S&ource lines"));
    add(Section::Http, tr("&HTTP exchanges"));
    add(Section::Diffs, tr("Proposed &diffs"));
    add(Section::Resources, tr("Lists of &resources"));
    add(Section::Graph, tr("&Graph"));
    add(Section::Timeline, tr("&Timeline"));
    add(Section::Plan, tr("Pla&nned changes"));
    layout->addStretch();
    return group;
}

ReportOptions ReportDialog::options() const
{
    ReportOptions options{.format = formatChoices.at(m_format->currentIndex()).format,
                          .masking = maskingPanel().masking(),
                          .findings = std::vector<std::size_t>()};
    for (const auto &[section, box] : m_sections) {
        options.sections.setFlag(section, box->isChecked());
    }
    for (int row = 0; row < m_findings->count(); ++row) {
        if (m_findings->item(row)->checkState() == Qt::Checked) {
            options.findings->push_back(row);
        }
    }
    return options;
}

QString ReportDialog::suffix() const
{
    return QString::fromLatin1(formatChoices.at(m_format->currentIndex()).suffix);
}

QString ReportDialog::nameFilter() const
{
    return QStringLiteral("%1 (*.%2)").arg(m_format->currentText(), suffix());
}

void ReportDialog::checkAllFindings(bool checked)
{
    const QSignalBlocker quiet(m_findings);
    for (int row = 0; row < m_findings->count(); ++row) {
        m_findings->item(row)->setCheckState(checked ? Qt::Checked : Qt::Unchecked);
    }
    followChoices();
}

void ReportDialog::followChoices()
{
    const ReportOptions chosen = options();
    m_allFindings->setChecked(std::ssize(*chosen.findings) == m_findings->count());
    for (const auto &[section, box] : m_sections) {
        box->setEnabled(sectionsOf(chosen.format).testFlag(section));
    }
    maskingPanel().preview([analysis = m_analysis, chosen](Masking masking, const Supervisor &supervisor) {
        ReportOptions options = chosen;
        options.masking = masking;
        return renderReport(*analysis, options, supervisor).transform([](const Report &report) {
            return report.masked;
        });
    });
}

} // namespace faultline
