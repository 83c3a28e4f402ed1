#include "plan/PlanPage.h"

#include "common/Actions.h"
#include "common/EmptyView.h"
#include "common/Icons.h"
#include "common/Selection.h"
#include "plan/ChangePane.h"
#include "plan/PlanDelegate.h"
#include "report/Wording.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QSplitter>
#include <QTreeView>

namespace faultline {
namespace {

/// A larger tree opens with its modules folded.
constexpr std::size_t maxUnfoldedNodes = 200;

} // namespace

PlanPage::PlanPage(Selection &selection, QWidget *parent)
    : QStackedWidget(parent)
    , m_selection(selection)
    , m_noPlan(
          new EmptyView(tr("This run shows no plan"),
                        tr("A trace has none. Add the console output of `plan` or `apply`, or a saved plan as JSON:"),
                        QStringLiteral("terraform show -json tfplan > plan.json")))
    , m_noChanges(
          new EmptyView(tr("No changes"), tr("This run found that the infrastructure matches the configuration.")))
    , m_content(new QWidget)
    , m_summary(plainLabel())
    , m_dataLoss(new QPushButton)
    , m_filter(new QLineEdit)
    , m_tree(new QTreeView)
    , m_pane(new ChangePane)
{
    m_tree->setAccessibleName(tr("Planned changes"));
    m_tree->setModel(&m_model);
    m_tree->setItemDelegate(new PlanDelegate(m_tree));
    m_tree->setHeaderHidden(true);
    m_tree->setUniformRowHeights(true);
    m_tree->setFrameShape(QFrame::NoFrame);
    m_tree->setIndentation(fontMetrics().height());

    auto *panes = new QSplitter(Qt::Vertical);
    panes->setChildrenCollapsible(false);
    panes->addWidget(m_tree);
    panes->addWidget(m_pane);
    panes->setSizes({2000, 3000});
    auto *column = new QVBoxLayout(m_content);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(makeBar());
    column->addWidget(panes, 1);
    for (QWidget *page : {m_noPlan, m_noChanges, m_content}) {
        addWidget(page);
    }
    setFocusProxy(m_tree);

    connect(&selection, &Selection::choiceChanged, this, &PlanPage::followRun);
    connect(&selection, &Selection::analysisGrew, this, [this] {
        // Once the totals are printed, the plan is whole.
        if (!m_hasTotals) {
            followRun();
        }
    });
    connect(&selection, &Selection::addressChanged, this, &PlanPage::followAddress);
    connect(m_tree->selectionModel(), &QItemSelectionModel::currentChanged, this, &PlanPage::showCurrent);
    connect(m_tree, &QTreeView::activated, this, [this](const QModelIndex &index) {
        if (const ResourceChange *change = m_model.nodeAt(index).change) {
            m_selection.choosePlace(change->lines);
        }
    });
    // A module's groups are only headings, so one step shows its resources.
    connect(m_tree, &QTreeView::expanded, this, [this](const QModelIndex &index) {
        for (const std::size_t child : m_model.nodeAt(index).children) {
            if (!m_model.outline().nodes[child].children.empty()) {
                m_tree->expand(m_model.indexOf(child));
            }
        }
    });
    connect(m_pane, &ChangePane::placeChosen, &selection, &Selection::choosePlace);
    connect(m_pane, &ChangePane::addressChosen, this, [this](const Address &address) {
        m_selection.chooseAddress(address);
        if (!followAddress()) {
            m_filter->clear();
        }
    });
    followRun();
}

QWidget *PlanPage::makeBar()
{
    m_summary->setFont(scaledFont(font(), 1, QFont::DemiBold));
    m_summary->setWordWrap(true);
    m_dataLoss->setIcon(icons::of(Severity::Warning));
    m_dataLoss->setToolTip(tr("Go to the next resource that holds data and is destroyed or replaced"));
    connect(m_dataLoss, &QPushButton::clicked, this, &PlanPage::goToNextDataLoss);

    m_filter->setPlaceholderText(tr("Filter by address"));
    m_filter->setAccessibleName(m_filter->placeholderText());
    m_filter->setClearButtonEnabled(true);
    connect(m_filter, &QLineEdit::textChanged, this, &PlanPage::outlinePlan);
    connect(m_filter, &QLineEdit::returnPressed, m_tree, qOverload<>(&QWidget::setFocus));
    QAction *find = makeAction(this, m_filter->placeholderText(), QKeySequence::Find);
    connect(find, &QAction::triggered, m_filter, [this] { m_filter->setFocus(Qt::ShortcutFocusReason); });
    m_content->addAction(find);

    auto *unchanged = new QCheckBox(tr("Show unchanged"));
    connect(unchanged, &QCheckBox::toggled, m_pane,
            [this](bool shown) { m_pane->setUnchanged(shown ? Unchanged::Shown : Unchanged::Folded); });

    auto *bar = new QWidget;
    auto *rows = new QVBoxLayout(bar);
    rows->setContentsMargins(8, 6, 8, 6);
    for (const auto &[wide, narrow] : {std::pair<QWidget *, QWidget *>(m_summary, m_dataLoss), {m_filter, unchanged}}) {
        auto *row = new QHBoxLayout;
        row->addWidget(wide, 1);
        row->addWidget(narrow);
        rows->addLayout(row);
    }
    return bar;
}

void PlanPage::followRun()
{
    const Run *run = m_selection.run();
    const std::shared_ptr<const Plan> plan = run ? run->changes : nullptr;
    m_hasTotals = run && run->plan;
    if (plan && !(plan->changes.empty() && plan->drift.empty() && plan->outputs.empty())) {
        setCurrentWidget(m_content);
        m_summary->setText(run->plan ? wording::plan(*run->plan) : wording::plan(countsOf(*plan)));
    } else {
        setCurrentWidget(run && run->plan == PlanCounts() ? m_noChanges : m_noPlan);
    }
    if (std::exchange(m_plan, plan) == plan) {
        followAddress();
        return;
    }
    showOutline({});
    const QSignalBlocker blocker(m_filter);
    m_filter->clear();
    outlinePlan();
}

void PlanPage::outlinePlan()
{
    if (m_plan) {
        m_job.start([plan = m_plan,
                     filter = m_filter->text().trimmed()](const Supervisor &) { return PlanOutline::of(plan, filter); },
                    [this](PlanOutline outline) { showOutline(std::move(outline)); });
    } else {
        m_job.cancel();
    }
}

void PlanPage::showOutline(PlanOutline outline)
{
    const QScopedValueRollback following(m_following, true);
    m_model.setOutline(std::move(outline));
    const std::vector<PlanOutline::Node> &nodes = m_model.outline().nodes;
    const int losingData = nodes.front().losingData;
    m_dataLoss->setVisible(losingData > 0);
    m_dataLoss->setText(tr("Destroys %Ln store(s) of data", nullptr, losingData));
    if (nodes.size() <= maxUnfoldedNodes) {
        m_tree->expandAll();
    }
    if (followAddress()) {
        return;
    }
    // Open on what can do most harm; of a chain of replacements, on its start.
    const auto weight = [](const PlanOutline::Node &node) {
        const bool destroys = node.action == Action::Destroy || node.action == Action::Replace;
        return std::tuple(node.change || node.isOutputs, node.losingData, destroys,
                          node.change && !node.change->follows);
    };
    goToNode(std::ranges::max_element(nodes, {}, weight) - nodes.begin());
    showCurrent();
}

bool PlanPage::followAddress()
{
    const Finding *finding = m_selection.finding();
    std::optional<Address> address = m_selection.address();
    if (!address && finding && !finding->changes.empty()) {
        const ChangeId &id = finding->changes.front();
        address = m_selection.analysis()->runs[id.run].changes->changes[id.index].address;
    }
    const std::optional<std::size_t> node = address ? m_model.outline().find(*address) : std::nullopt;
    const ResourceChange *current = m_model.nodeAt(m_tree->currentIndex()).change;
    if (node && !m_leading && !(current && current->address == address)) {
        const QScopedValueRollback following(m_following, true);
        goToNode(*node);
    }
    return node.has_value();
}

void PlanPage::showCurrent()
{
    const PlanOutline::Node &node = m_model.nodeAt(m_tree->currentIndex());
    const Run *run = m_selection.run();
    m_pane->showNode(m_model.outline().plan, node, run ? run->spans.front().input : 0);
    if (node.change && !m_following) {
        const QScopedValueRollback leading(m_leading, true);
        m_selection.chooseAddress(node.change->address);
    }
}

void PlanPage::goToNode(std::size_t node)
{
    m_tree->setCurrentIndex(m_model.indexOf(node));
    m_tree->scrollTo(m_model.indexOf(node));
}

void PlanPage::goToNextDataLoss()
{
    const std::vector<PlanOutline::Node> &nodes = m_model.outline().nodes;
    const std::size_t current = m_tree->currentIndex().internalId();
    for (std::size_t step = 1; step <= nodes.size(); ++step) {
        if (const std::size_t node = (current + step) % nodes.size();
            nodes[node].change && nodes[node].losingData > 0) {
            goToNode(node);
            return;
        }
    }
}

} // namespace faultline
