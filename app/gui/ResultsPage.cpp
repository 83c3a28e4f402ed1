#include "gui/ResultsPage.h"

#include "common/Actions.h"
#include "common/EmptyView.h"
#include "findings/FindingsView.h"
#include "findings/VerdictBar.h"
#include "graph/GraphPage.h"
#include "inspector/Inspector.h"
#include "plan/PlanPage.h"
#include "source/SourcePage.h"
#include "timeline/TimelinePage.h"
#include "viewer/LogPage.h"
#include "viewer/TextPane.h"

#include <QSettings>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabWidget>
#include <QVBoxLayout>

namespace faultline {
namespace {

constexpr QLatin1StringView panesKey("window/panes");
constexpr QLatin1StringView logWrapKey("log/wrap");
constexpr QLatin1StringView sourceWrapKey("source/wrap");

} // namespace

ResultsPage::ResultsPage(Selection &selection, QAction *addLog, QAction *addFolder, QWidget *parent)
    : QWidget(parent)
    , m_selection(selection)
    , m_panes(new QSplitter)
    , m_findings(new FindingsView(selection))
    , m_pages(new QTabWidget)
    , m_log(new LogPage(selection))
    , m_source(new SourcePage(selection))
    , m_inspector(new Inspector)
    , m_nextPane(makeAction(this, tr("Next P&ane"), Qt::Key_F6))
{
    auto *noLog = new EmptyView(
        tr("No log is open"), tr("Drop or paste the output of a run to join its errors to this module. To record one:"),
        QStringLiteral("terraform apply 2>&1 | tee apply.log"));
    noLog->offer(addLog);
    auto *noFolder =
        new EmptyView(tr("No module folder is open"),
                      tr("Drop the folder that holds the `.tf` files. Each error then leads to the line that "
                         "must change, and Faultline looks for the faults that the run has not reached yet."));
    noFolder->offer(addFolder);

    m_pages->setDocumentMode(true);
    m_logTab = addPage(tr("Log"), m_log, noLog);
    m_sourceTab = addPage(tr("Source"), m_source, noFolder);
    addPage(tr("Graph"), new GraphPage(selection));
    addPage(tr("Timeline"), new TimelinePage(selection));
    m_planTab = addPage(tr("Plan"), new PlanPage(selection));

    m_inspector->follow(selection);
    m_inspector->setMinimumWidth(18 * fontMetrics().height());
    m_findings->setMinimumWidth(10 * fontMetrics().height());

    m_panes->setChildrenCollapsible(false);
    m_panes->addWidget(m_findings);
    m_panes->addWidget(m_pages);
    m_panes->addWidget(m_inspector);
    m_panes->setSizes({2200, 6800, 3800});

    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(new VerdictBar(selection));
    column->addWidget(m_panes, 1);
    setFocusProxy(m_findings);

    connect(m_nextPane, &QAction::triggered, this, &ResultsPage::focusNextPane);
    connect(m_pages, &QTabWidget::currentChanged, this, &ResultsPage::pageChanged);
    connect(&selection, &Selection::analysisChanged, this, &ResultsPage::showAnalysis);
    connect(&selection, &Selection::choiceChanged, this, &ResultsPage::followChoice);
    connect(&selection, &Selection::logRequested, this, [this] { m_pages->setCurrentWidget(m_logTab); });
    connect(&selection, &Selection::sourceRequested, this, [this] { m_pages->setCurrentWidget(m_sourceTab); });
    showAnalysis();
}

QList<QAction *> ResultsPage::editActions() const
{
    const TextPane *pane = paneInFront();
    return pane ? pane->clipboardActions() + pane->findActions() : QList<QAction *>();
}

QList<QAction *> ResultsPage::viewActions() const
{
    QList<QAction *> actions = m_log->findingActions() << m_nextPane << nullptr << m_showPage;
    if (const TextPane *pane = paneInFront()) {
        actions << nullptr << pane->goToLineAction() << pane->wrapAction();
    }
    return paneInFront() == &m_source->pane() ? actions << m_source->goActions() : actions;
}

void ResultsPage::saveState(QSettings &settings) const
{
    settings.setValue(panesKey, m_panes->saveState());
    settings.setValue(logWrapKey, m_log->pane().wrapAction()->isChecked());
    settings.setValue(sourceWrapKey, m_source->pane().wrapAction()->isChecked());
}

void ResultsPage::restoreState(const QSettings &settings)
{
    m_panes->restoreState(settings.value(panesKey).toByteArray());
    m_log->pane().wrapAction()->setChecked(settings.value(logWrapKey, true).toBool());
    m_source->pane().wrapAction()->setChecked(settings.value(sourceWrapKey, true).toBool());
}

QStackedWidget *ResultsPage::addPage(const QString &title, QWidget *page, EmptyView *otherwise)
{
    auto *tab = new QStackedWidget;
    tab->addWidget(page);
    if (otherwise) {
        tab->addWidget(otherwise);
    }
    const int index = m_pages->addTab(tab, title);
    QAction *show = makeAction(this, title, Qt::CTRL | Qt::Key(Qt::Key_1 + index));
    connect(show, &QAction::triggered, this, [this, tab] {
        m_pages->setCurrentWidget(tab);
        tab->currentWidget()->setFocus(Qt::ShortcutFocusReason);
    });
    m_showPage << show;
    return tab;
}

void ResultsPage::showAnalysis()
{
    const Analysis *analysis = m_selection.analysis().get();
    const bool hasLog = analysis && !analysis->inputs.empty();
    const bool hasFolder = analysis && !analysis->folders.empty();
    m_logTab->setCurrentIndex(hasLog ? 0 : 1);
    m_sourceTab->setCurrentIndex(hasFolder ? 0 : 1);
    if (const auto *front = m_pages->currentWidget();
        (front == m_logTab && !hasLog) || (front == m_sourceTab && !hasFolder)) {
        m_pages->setCurrentWidget(hasFolder ? m_sourceTab : m_logTab);
    }
    if (hasLog && analysis->inputs.front()->kind() == LogText::Kind::PlanJson) {
        m_pages->setCurrentWidget(m_planTab);
    }
    for (QAction *action : m_showPage + QList{m_nextPane}) {
        action->setEnabled(analysis != nullptr);
    }
    Q_EMIT pageChanged();
}

/// Leaves the log or the source for the other if only that one shows the chosen finding.
void ResultsPage::followChoice()
{
    const Finding *finding = m_selection.finding();
    const bool inLog = finding && !(finding->diagnostics.empty() && finding->evidence.empty());
    const bool inSource = finding && !finding->sources.empty();
    if (inLog != inSource && paneInFront()) {
        m_pages->setCurrentWidget(inLog ? m_logTab : m_sourceTab);
    }
}

void ResultsPage::focusNextPane()
{
    int next = 0;
    for (int pane = 0; pane + 1 < m_panes->count(); ++pane) {
        next = m_panes->widget(pane)->isAncestorOf(window()->focusWidget()) ? pane + 1 : next;
    }
    if (m_panes->widget(next) == m_pages) {
        m_showPage[m_pages->currentIndex()]->trigger();
    } else {
        m_panes->widget(next)->setFocus(Qt::ShortcutFocusReason);
    }
}

TextPane *ResultsPage::paneInFront() const
{
    if (m_pages->currentWidget() == m_logTab) {
        return &m_log->pane();
    }
    return m_pages->currentWidget() == m_sourceTab ? &m_source->pane() : nullptr;
}

} // namespace faultline
