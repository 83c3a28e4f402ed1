#include "timeline/TimelinePage.h"

#include "common/Actions.h"
#include "common/EmptyView.h"
#include "common/Look.h"
#include "common/Selection.h"
#include "graph/Building.h"
#include "graph/LegendView.h"
#include "timeline/GanttChart.h"
#include "timeline/LoadChart.h"
#include "timeline/OperationsModel.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QScrollBar>
#include <QSplitter>
#include <QTableView>
#include <QToolButton>

namespace faultline {
namespace {

constexpr qreal timeZoomStep = 1.5;
/// A run with more operations opens as an overview.
constexpr std::size_t maxNamedAtFirst = 40;

} // namespace

TimelinePage::TimelinePage(Selection &selection, QWidget *parent)
    : RunPage(
          selection, tr("Drawing the timeline…"),
          new EmptyView(
              tr("No operations to show"),
              tr("The log of an apply shows here which resources were slow. A trace or the `-json` stream adds clock times. To record a trace:"),
              QStringLiteral("TF_LOG=TRACE TF_LOG_PATH=trace.log terraform apply")),
          parent)
    , m_rows(new QComboBox)
    , m_summary(plainLabel())
    , m_gantt(new GanttChart)
    , m_load(new LoadChart)
    , m_legend(new LegendView)
    , m_operations(new OperationsModel(this))
    , m_table(new QTableView)
{
    setUpTable();
    auto *charts = new QWidget;
    auto *stack = new QVBoxLayout(charts);
    stack->setContentsMargins({});
    stack->setSpacing(0);
    stack->addWidget(m_gantt, 1);
    stack->addWidget(m_load);
    auto *legendRow = new QHBoxLayout;
    legendRow->setContentsMargins(6, 2, 6, 0);
    legendRow->addWidget(m_legend);
    stack->addLayout(legendRow);

    auto *parts = new QSplitter(Qt::Vertical);
    parts->addWidget(charts);
    parts->addWidget(m_table);
    parts->setCollapsible(0, false);
    parts->setSizes({7600, 2400});
    auto *column = new QVBoxLayout(content());
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(makeToolBar());
    column->addWidget(parts, 1);
    content()->setFocusProxy(m_gantt);

    connect(m_gantt, &TimeChart::timeWindowChanged, m_load, &TimeChart::setTimeWindow);
    connect(m_load, &TimeChart::timeWindowChanged, m_gantt, &TimeChart::setTimeWindow);
    connect(m_gantt, &GanttChart::operationChosen, this, &TimelinePage::choose);
    connect(m_gantt, &GanttChart::operationActivated, this, &TimelinePage::showInLog);
}

QLayout *TimelinePage::makeToolBar()
{
    m_summary->setObjectName("timelineSummary");
    m_summary->setWordWrap(true);
    m_rows->setAccessibleName(tr("Rows of the timeline"));
    // In the order of GanttChart::Rows.
    m_rows->addItems({tr("By name"), tr("Overview"), tr("Critical path")});
    connect(m_rows, &QComboBox::currentIndexChanged, this,
            [this](int index) { m_gantt->setRows(static_cast<GanttChart::Rows>(index)); });

    auto *row = new QHBoxLayout;
    row->setContentsMargins(8, 4, 6, 4);
    row->setSpacing(2);
    row->addWidget(m_summary, 1);
    row->addWidget(m_rows);
    const auto addButton = [&](const QString &text, Qt::Key key, const char *icon, const std::function<void()> &run) {
        QAction *action = makeAction(this, text, key, icon);
        action->setShortcutContext(Qt::WidgetShortcut);
        m_gantt->addAction(action);
        connect(action, &QAction::triggered, this, run);
        row->addWidget(toolButton(action));
        return action;
    };
    addButton(tr("Zoom Out"), Qt::Key_Minus, "zoom-out", [this] { m_gantt->zoomIn(1 / timeZoomStep); });
    addButton(tr("Zoom In"), Qt::Key_Plus, "zoom-in", [this] {
        m_gantt->zoomIn(timeZoomStep);
    })->setShortcuts({Qt::Key_Plus, Qt::Key_Equal});
    addButton(tr("Fit"), Qt::Key_0, "fit", [this] { m_gantt->setTimeWindow(layout::wholeWindow(m_times->schedule)); });
    return row;
}

void TimelinePage::setUpTable()
{
    m_table->setAccessibleName(tr("Operations"));
    m_table->setModel(m_operations);
    m_table->setFrameShape(QFrame::NoFrame);
    m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setTabKeyNavigation(false);
    m_table->setShowGrid(false);
    m_table->setWordWrap(false);
    m_table->setTextElideMode(Qt::ElideMiddle);
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setMinimumSectionSize(1);
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 4);
    QHeaderView *header = m_table->horizontalHeader();
    header->setHighlightSections(false);
    header->setDefaultSectionSize(fontMetrics().horizontalAdvance(u'0') * 13);
    header->setSectionResizeMode(OperationsModel::ResourceColumn, QHeaderView::Stretch);
    header->setSortIndicator(OperationsModel::DurationColumn, Qt::DescendingOrder);
    m_table->setSortingEnabled(true);

    // The header takes no keys, so the table's menu sorts too.
    for (int column = 0; column < OperationsModel::ColumnCount; ++column) {
        const QString title = m_operations->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString();
        m_table->addAction(tr("Sort by %1").arg(title), this, [this, header, column] {
            const bool again =
                header->sortIndicatorSection() == column && header->sortIndicatorOrder() == Qt::AscendingOrder;
            m_table->sortByColumn(column, again ? Qt::DescendingOrder : Qt::AscendingOrder);
        });
    }
    m_table->setContextMenuPolicy(Qt::ActionsContextMenu);

    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection &rows) {
                if (!rows.isEmpty() && m_gantt->current() != m_operations->operationAt(rows.front().top())) {
                    choose(m_operations->operationAt(rows.front().top()));
                }
            });
    connect(m_table, &QTableView::activated, this,
            [this](const QModelIndex &index) { showInLog(m_operations->operationAt(index.row())); });
}

void TimelinePage::load(const std::shared_ptr<const Analysis> &analysis, std::optional<std::size_t> runIndex)
{
    if (!runIndex || analysis->runs[*runIndex].operations.empty()) {
        setLoaded(false);
        return;
    }
    const auto work = [analysis, runIndex](const Supervisor &supervisor) {
        return graph::buildGraph(*analysis, runIndex, supervisor).transform([&](const graph::Graph &graph) {
            const Run &run = analysis->runs[*runIndex];
            const auto times = std::make_shared<RunTimes>(RunTimes{{analysis, &run}, graph::scheduleOf(run, graph)});
            times->legend = layout::legendOf(run, times->schedule);
            return times;
        });
    };
    m_loading.start(work, [this](const Result<std::shared_ptr<RunTimes>> &times) {
        showTimes(times.value_or(nullptr));
        setLoaded(times.has_value());
    });
}

void TimelinePage::unload()
{
    m_loading.cancel();
    showTimes(nullptr);
}

void TimelinePage::showTimes(std::shared_ptr<const RunTimes> times)
{
    const bool hasGrown = m_times && times;
    const int scrolled = hasGrown ? m_table->verticalScrollBar()->value() : 0;
    m_load->setTimes(times);
    m_operations->setTimes(times);
    hasGrown ? m_gantt->growTimes(times) : m_gantt->setTimes(times);
    releaseInBackground(std::exchange(m_times, std::move(times)));
    if (m_times) {
        const graph::Schedule &schedule = m_times->schedule;
        if (!hasGrown) {
            const bool many = schedule.bars.size() > maxNamedAtFirst;
            m_rows->setCurrentIndex(static_cast<int>(many ? GanttChart::Rows::Fitted : GanttChart::Rows::Named));
        } else if (const std::optional<std::size_t> current = m_gantt->current()) {
            m_table->selectRow(m_operations->rowOf(*current));
        }
        m_table->verticalScrollBar()->setValue(scrolled);
        m_summary->setText(layout::captions::about(schedule));
        m_legend->setLegend(m_times->legend);
        m_load->setVisible(!schedule.loads.empty());
        m_table->setColumnHidden(OperationsModel::StartColumn, !schedule.origin);
    }
}

void TimelinePage::showAddress(const Address &address)
{
    const std::vector<Operation> &operations = m_times->run->operations;
    if (m_gantt->current() && operations[*m_gantt->current()].address == address) {
        return;
    }
    // Of a replacement, the last is the one that can have failed.
    const auto found = std::ranges::find(operations.rbegin(), operations.rend(), address, &Operation::address);
    if (found != operations.rend()) {
        showOperation(operations.rend() - found - 1);
    }
}

void TimelinePage::showOperation(std::size_t operation)
{
    m_gantt->setCurrent(operation);
    // The slowest stay in view.
    m_table->setAutoScroll(m_table->hasFocus());
    m_table->selectRow(m_operations->rowOf(operation));
    m_table->setAutoScroll(true);
}

void TimelinePage::choose(std::size_t operation)
{
    showOperation(operation);
    selection().chooseAddress(m_times->run->operations[operation].address);
}

void TimelinePage::showInLog(std::size_t operation)
{
    const LogSpan &lines = m_times->run->operations[operation].lines;
    selection().choosePlace({lines.input, lines.first, lines.first});
}

} // namespace faultline
