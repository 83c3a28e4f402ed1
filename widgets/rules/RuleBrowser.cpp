#include "rules/RuleBrowser.h"

#include "common/Look.h"
#include "findings/FindingDelegate.h"
#include "inspector/Inspector.h"
#include "rules/RulesModel.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QPushButton>
#include <QSplitter>

namespace faultline {
namespace {

Result<std::vector<RuleEntry>> loadRuleEntries(const Supervisor &supervisor)
{
    const Result<Catalogue> catalogue = Catalogue::load(Catalogue::userFolders());
    if (!catalogue) {
        return std::unexpected(catalogue.error());
    }
    std::vector<RuleEntry> entries;
    for (const Rule &rule : catalogue->rules()) {
        if (supervisor.cancelled()) {
            return cancellation();
        }
        entries.push_back(RulesModel::entryFor(rule, *catalogue));
    }
    return entries;
}

} // namespace

RuleBrowser::RuleBrowser(QWidget *parent)
    : QDialog(parent)
    , m_model(new RulesModel(this))
    , m_search(new QLineEdit)
    , m_list(new QListView)
    , m_status(plainLabel(tr("Loading the rules…")))
    , m_inspector(new Inspector)
{
    setWindowTitle(tr("Rules"));
    resize(960, 620);

    m_search->setPlaceholderText(tr("Search by error text, category or rule name"));
    m_search->setAccessibleName(tr("Search the rules"));
    m_search->setClearButtonEnabled(true);
    m_list->setAccessibleName(tr("Rules"));
    m_list->setUniformItemSizes(true);
    m_list->setModel(m_model);
    new FindingDelegate(m_list);
    m_inspector->setFrameShape(QFrame::StyledPanel);
    m_status->setWordWrap(true);

    auto *panes = new QSplitter;
    panes->setChildrenCollapsible(false);
    panes->addWidget(m_list);
    panes->addWidget(m_inspector);
    panes->setSizes({380, 580});

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    // Enter in the search field must not close the dialog.
    buttons->button(QDialogButtonBox::Close)->setAutoDefault(false);
    auto *footer = new QHBoxLayout;
    footer->addWidget(m_status, 1);
    footer->addWidget(buttons);

    auto *column = new QVBoxLayout(this);
    column->addWidget(m_search);
    column->addWidget(panes, 1);
    column->addLayout(footer);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_search, &QLineEdit::textChanged, m_model, &RulesModel::setSearch);
    connect(m_model, &RulesModel::modelReset, this, &RuleBrowser::showFirst);
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this, [this](const QModelIndex &index) {
        m_inspector->showExample(index.isValid() ? std::optional(m_model->entry(index).example) : std::nullopt);
    });
    load();
}

void RuleBrowser::load()
{
    m_loading.start(&loadRuleEntries, [this](Result<std::vector<RuleEntry>> entries) {
        if (entries) {
            m_model->setEntries(std::move(*entries));
        } else {
            m_status->setText(entries.error().message);
        }
    });
}

void RuleBrowser::showFirst()
{
    if (!m_loading.isRunning()) {
        const QString folder = QDir::toNativeSeparators(Catalogue::userFolder());
        const int count = m_model->rowCount();
        m_status->setText((count > 0 ? tr("%Ln rule(s). Add your own in %1.", nullptr, count)
                                     : tr("No rule matches. Try fewer words, or add your own rule in %1."))
                              .arg(folder));
    }
    m_inspector->showExample(std::nullopt);
    m_list->setCurrentIndex(m_model->index(0));
}

} // namespace faultline
