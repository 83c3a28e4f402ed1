#include "viewer/LogPage.h"

#include "common/Actions.h"
#include "viewer/FilterBar.h"
#include "viewer/TextPane.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileInfo>
#include <QLabel>
#include <QToolButton>

namespace faultline {
namespace {

std::vector<LineMark> marksIn(const Analysis &analysis, std::size_t input)
{
    std::vector<LineMark> marks;
    for (const Finding &finding : analysis.findings) {
        for (const LogSpan &span : finding.spans()) {
            if (span.input == input) {
                marks.push_back({span.first, finding.severity});
            }
        }
    }
    return marks;
}

std::vector<LogSpan> diagnosticsAbout(const std::string &resource, const Analysis &analysis, std::size_t input)
{
    std::vector<LogSpan> spans;
    for (const Finding &finding : analysis.findings) {
        for (const Diagnostic &diagnostic : finding.diagnostics) {
            if (diagnostic.span.input == input && diagnostic.isAbout(resource)) {
                spans.push_back(diagnostic.span);
            }
        }
    }
    return spans;
}

} // namespace

LogPage::LogPage(Selection &selection, QWidget *parent)
    : QWidget(parent)
    , m_selection(selection)
    , m_inputs(new QComboBox)
    , m_filterBar(new FilterBar)
    , m_filterStatus(plainLabel())
    , m_pane(new TextPane(tr("Log")))
    , m_view(&m_pane->view())
    , m_previousFinding(makeAction(this, tr("&Previous Finding"), Qt::SHIFT | Qt::Key_F8, "finding-previous"))
    , m_nextFinding(makeAction(this, tr("&Next Finding"), Qt::Key_F8, "finding-next"))
{
    m_view->setPlaceholder(tr("The text of a plan JSON is not shown, as it holds sensitive values. See the Plan tab."));
    arrange();

    connect(m_previousFinding, &QAction::triggered, this, [this] { m_selection.stepFinding(-1); });
    connect(m_nextFinding, &QAction::triggered, this, [this] { m_selection.stepFinding(1); });
    connect(m_pane, &TextPane::failed, this, &LogPage::failed);
    connect(m_pane, &TextPane::lineRequested, this, [this](LineNumber line) {
        m_selection.chooseLine(m_input, line);
        showPlace({m_input, line, line});
    });

    connect(m_inputs, &QComboBox::activated, this, [this](int input) { showInput(input); });
    connect(m_filterBar, &FilterBar::filterChanged, this, &LogPage::applyFilter);
    connect(&m_filtering, &BackgroundJob::progressChanged, this, [this](int progress) {
        if (m_filteringFor == Filtering::Anew) {
            m_filterStatus->setText(tr("Filtering… %1%").arg(progress * 100 / BackgroundJob::fullProgress));
        }
    });
    connect(m_view, &TextView::lineChosen, this, [this](LineNumber line) { m_selection.chooseLine(m_input, line); });

    connect(&m_selection, &Selection::analysisChanged, this, &LogPage::showAnalysis);
    connect(&m_selection, &Selection::analysisGrew, this, &LogPage::showGrowth);
    connect(&m_selection, &Selection::placeChosen, this, &LogPage::showPlace);
    connect(&m_selection, &Selection::choiceChanged, this, [this] {
        m_filterBar->suggestResources(m_selection.run());
        tintFinding();
    });
    showAnalysis();
}

void LogPage::arrange()
{
    m_inputs->setObjectName("inputPicker");
    m_inputs->setAccessibleName(tr("Log file"));
    m_inputs->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_inputs->setMinimumContentsLength(8);

    auto *tools = new QHBoxLayout;
    tools->setContentsMargins(6, 4, 6, 4);
    tools->setSpacing(4);
    tools->addWidget(m_inputs, 1);
    tools->addWidget(m_filterBar, 3);
    tools->addWidget(m_filterStatus);
    for (QAction *action :
         {m_previousFinding, m_nextFinding, m_pane->wrapAction(), m_pane->findActions().constFirst()}) {
        tools->addWidget(toolButton(action));
    }

    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(tools);
    column->addWidget(m_pane, 1);
    setFocusProxy(m_view);
}

void LogPage::showAnalysis()
{
    const Analysis *analysis = m_selection.analysis().get();
    for (QAction *action : findingActions()) {
        action->setEnabled(analysis && !analysis->findings.empty());
    }

    m_openedAt.reset();
    m_hasGrown = false;
    m_inputs->clear();
    for (std::size_t input = 0; analysis && input < analysis->inputs.size(); ++input) {
        const QString &name = analysis->inputs[input]->name();
        m_inputs->addItem(QFileInfo(name).fileName());
        m_inputs->setItemData(m_inputs->count() - 1, plainToolTip(name), Qt::ToolTipRole);
    }
    m_inputs->setVisible(m_inputs->count() > 1);

    const QSignalBlocker blocker(m_filterBar);
    m_filterBar->clear();
    showInput(0);
}

void LogPage::showGrowth()
{
    const Analysis &analysis = *m_selection.analysis();
    for (QAction *action : findingActions()) {
        action->setEnabled(!analysis.findings.empty());
    }
    if (!m_view->lines().log) {
        return;
    }
    // A log that turns out to be alive is most telling at its end, unless there is an error or the user has moved.
    const LineNumber cursor = m_view->viewCursor().position.line;
    if (!std::exchange(m_hasGrown, true) && !analysis.hasErrors() && cursor == m_openedAt
        && m_view->isOnScreen(cursor)) {
        m_view->scrollToEnd();
    }
    m_pane->growLines({analysis.inputs[m_input], m_view->lines().filter});
    m_view->setMarks(marksIn(analysis, m_input));
    tintFinding();
    // Filtering is left to finish, or a log that grows fast would never be filtered.
    if (m_view->lines().filter && !m_filtering.isRunning()) {
        filter(Filtering::CatchingUp);
    }
}

void LogPage::showInput(std::size_t input)
{
    m_input = input;
    m_inputs->setCurrentIndex(static_cast<int>(input));
    showLines(nullptr);
    if (m_view->lines().log) {
        m_view->setMarks(marksIn(*m_selection.analysis(), input));
        tintFinding();
        applyFilter();
    }
}

void LogPage::showPlace(const LogSpan &place)
{
    if (place.input != m_input || !m_view->lines().contains(place.first)) {
        m_filterBar->clear();
    }
    if (place.input != m_input) {
        showInput(place.input);
    }
    m_openedAt = m_openedAt.value_or(place.first);
    m_view->reveal(place.first, place.last);
}

void LogPage::tintFinding()
{
    const Finding *finding = m_selection.finding();
    std::vector<LogSpan> spans = finding ? finding->spans() : std::vector<LogSpan>();
    std::erase_if(spans, [this](const LogSpan &span) { return span.input != m_input; });
    m_view->setTint(std::move(spans), finding ? finding->severity : Severity::Note);
}

void LogPage::applyFilter()
{
    if (m_filterBar->filter().hidesNothing() || !m_view->lines().log) {
        showLines(nullptr);
        return;
    }
    filter(Filtering::Anew);
}

void LogPage::filter(Filtering why)
{
    m_filteringFor = why;
    m_filtering.start(
        [analysis = m_selection.analysis(), input = m_input, wanted = m_filterBar->filter()](const Supervisor &watch) {
            return filterLines(analysis->inputs[input]->bytes(), wanted,
                               diagnosticsAbout(wanted.resource, *analysis, input), watch);
        },
        [this, why, filtered = m_view->lines().log](Result<LineSet> lines) {
            if (!lines) {
                m_filterBar->clear();
                Q_EMIT failed(tr("The log can't be filtered: %1").arg(lines.error().message));
                return;
            }
            auto passed = std::make_shared<const LineSet>(std::move(*lines));
            if (why == Filtering::CatchingUp) {
                m_pane->growLines({m_view->lines().log, passed});
            }
            showLines(std::move(passed));
            if (filtered != m_view->lines().log) {
                filter(Filtering::CatchingUp);
            }
        });
}

void LogPage::showLines(std::shared_ptr<const LineSet> passed)
{
    m_filtering.cancel();
    const Analysis *analysis = m_selection.analysis().get();
    auto log = analysis && m_input < analysis->inputs.size() ? analysis->inputs[m_input] : nullptr;
    if (log && log->kind() == LogText::Kind::PlanJson) {
        log.reset();
    }
    m_filterStatus->setText(passed ? tr("%L1 of %L2 lines").arg(passed->size()).arg(log->lineCount()) : QString());
    if (log != m_view->lines().log || passed != m_view->lines().filter) {
        m_pane->setLines({log, std::move(passed)});
    }
}

} // namespace faultline
