#include "graph/GraphPage.h"

#include "common/Actions.h"
#include "common/Banner.h"
#include "common/EmptyView.h"
#include "common/Look.h"
#include "common/Selection.h"
#include "graph/Building.h"
#include "graph/GraphCanvas.h"
#include "graph/GraphSearch.h"
#include "graph/LegendView.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace faultline {
namespace {

using Scope = graph::Folding::Scope;

constexpr qreal graphZoomStep = 1.25;

/// The start of a cycle's weak link, or else the first node in the most pressing state.
graph::NodeId mostPressing(const graph::Graph &graph, const layout::Picture &picture)
{
    if (graph.cycle && picture.folded.itemOf[graph.cycle->ring.front()]) {
        return graph.cycle->ring.front();
    }
    const auto box = std::ranges::min_element(
        picture.boxes, {}, [](const layout::Picture::Box &one) { return std::pair(one.state, one.rect.top()); });
    return picture.folded.items[box - picture.boxes.begin()].members.front();
}

} // namespace

GraphPage::GraphPage(Selection &selection, QWidget *parent)
    : RunPage(
          selection, tr("Drawing the graph…"),
          new EmptyView(
              tr("No graph to show"),
              tr("Add the module folder, plan JSON or a trace to see what depends on what, and what a failure blocked. To record a trace:"),
              QStringLiteral("TF_LOG=TRACE TF_LOG_PATH=trace.log terraform apply")),
          parent)
    , m_canvas(new GraphCanvas)
    , m_scope(new QComboBox)
    , m_search(new GraphSearch)
    , m_about(plainLabel())
    , m_origin(plainLabel())
    , m_legend(new LegendView)
    , m_banner(new Banner)
{
    m_about->setObjectName("aboutNode");
    m_about->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_about->setAlignment(Qt::AlignTop);
    m_about->setMinimumHeight(2 * fontMetrics().lineSpacing());
    m_origin->setObjectName("graphOrigin");
    m_origin->setFont(scaledFont(font(), 0.9));
    auto *below = new QVBoxLayout;
    below->setContentsMargins(8, 4, 8, 4);
    below->setSpacing(2);
    for (QLabel *label : {m_about, m_origin}) {
        label->setWordWrap(true);
        // A long address must not widen the window.
        label->setMinimumWidth(1);
    }
    below->addWidget(m_about);
    below->addWidget(m_legend);
    below->addWidget(m_origin);

    addNodeCommands();
    auto *column = new QVBoxLayout(content());
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(makeToolBar());
    column->addWidget(m_banner);
    column->addWidget(m_canvas, 1);
    column->addLayout(below);
    content()->setFocusProxy(m_canvas);

    connect(m_canvas, &GraphCanvas::boxChosen, this,
            [this](graph::NodeId box) { choose(m_canvas->picture()->folded.items[box].members.front()); });
    connect(m_canvas, &GraphCanvas::activated, this, &GraphPage::activate);
    connect(m_search, &GraphSearch::matchesChanged, this, &GraphPage::showMatches);
    connect(m_search, &GraphSearch::matchChosen, this, &GraphPage::goToMatch);
    connect(m_scope, &QComboBox::activated, this, [this] {
        m_folding.scope = static_cast<Scope>(m_scope->currentData().toInt());
        refold();
    });
}

/// Plain keys work only on the canvas, so that they can be typed into the search.
QAction *GraphPage::addCommand(const QString &text, const QKeySequence &shortcut, const char *icon,
                               const std::function<void()> &run)
{
    QAction *action = makeAction(this, text, shortcut, icon);
    action->setShortcutContext(Qt::WidgetShortcut);
    m_canvas->addAction(action);
    connect(action, &QAction::triggered, this, [this, run] {
        if (currentItem()) {
            run();
        }
    });
    return action;
}

void GraphPage::addNodeCommands()
{
    m_showLog = addCommand(tr("Show in &Log"), Qt::Key_L, nullptr,
                           [this] { selection().choosePlace(*m_run->graph.nodes[*m_node].evidence); });
    m_showSource = addCommand(tr("Show in &Source"), Qt::Key_S, nullptr,
                              [this] { selection().chooseSource(*m_run->sourceOf(*m_node)); });
    addCommand(tr("Show What Is &Around It"), Qt::Key_A, nullptr, [this] {
        m_folding.scope = Scope::Node;
        m_folding.around = *m_node;
        refold();
    });
    m_unfold = addCommand(tr("&Unfold"), Qt::Key_Space, nullptr, [this] { setUnfolded(currentItem()->name, true); });
    m_fold = addCommand(tr("&Fold"), Qt::Key_Backspace, nullptr, [this] { setUnfolded(currentItem()->parent, false); });
    m_canvas->setContextMenuPolicy(Qt::ActionsContextMenu);
}

QLayout *GraphPage::makeToolBar()
{
    m_scope->setAccessibleName(tr("Part of the graph"));
    m_scope->setSizeAdjustPolicy(QComboBox::AdjustToContents);

    auto *row = new QHBoxLayout;
    row->setContentsMargins(6, 4, 6, 4);
    row->setSpacing(2);
    row->addWidget(m_scope);
    row->addWidget(m_search, 1);
    m_canvas->addAction(QString())->setSeparator(true);
    row->addWidget(toolButton(
        addCommand(tr("Zoom &Out"), Qt::Key_Minus, "zoom-out", [this] { m_canvas->zoomBy(1 / graphZoomStep); })));
    QAction *zoomIn = addCommand(tr("Zoom &In"), Qt::Key_Plus, "zoom-in", [this] { m_canvas->zoomBy(graphZoomStep); });
    zoomIn->setShortcuts({Qt::Key_Plus, Qt::Key_Equal});
    row->addWidget(toolButton(zoomIn));
    row->addWidget(toolButton(addCommand(tr("Fi&t"), Qt::Key_0, "fit", [this] { m_canvas->fit(); })));

    auto *menu = new QMenu(this);
    menu->addAction(tr("U&nfold All"), this, [this] { setAllUnfolded(true); });
    menu->addAction(tr("&Reset Folding"), this, [this] { setAllUnfolded(false); });
    m_bookkeeping = menu->addAction(tr("Show &Variables, Providers and Bookkeeping"), this, [this](bool shown) {
        m_folding.bookkeeping = shown;
        refold();
    });
    m_bookkeeping->setCheckable(true);
    menu->addSeparator();
    menu->addAction(tr("&Export Graph…"), this, &GraphPage::askWhereToExport);
    QToolButton *more = toolButton(makeAction(this, tr("More"), {}, "menu"));
    more->setMenu(menu);
    more->setPopupMode(QToolButton::InstantPopup);
    row->addWidget(more);
    return row;
}

void GraphPage::load(const std::shared_ptr<const Analysis> &analysis, std::optional<std::size_t> run)
{
    m_due = {analysis, run};
    refold();
}

void GraphPage::unload()
{
    m_building.cancel();
    m_canvas->setPicture(nullptr);
    m_node.reset();
    m_due.reset();
    m_folding = {.bookkeeping = m_folding.bookkeeping};
    m_search->searchIn(nullptr, false);
    releaseInBackground(std::exchange(m_run, nullptr));
}

void GraphPage::showAddress(const Address &address)
{
    const graph::Graph &graph = m_run->graph;
    if (m_node && graph.nodes[*m_node].address == address) {
        return;
    }
    if (const std::optional<graph::NodeId> node = graph.nodeOf(address)) {
        goTo(*node);
    }
}

void GraphPage::refold()
{
    const auto draw = [shown = m_run, due = m_due, wanted = m_folding](const Supervisor &supervisor) -> Result<Drawn> {
        Drawn drawn{shown, wanted};
        if (due) {
            Result<graph::Graph> built = graph::buildGraph(*due->analysis, due->run, supervisor);
            if (!built) {
                return std::unexpected(built.error());
            }
            drawn.run = std::make_shared<const RunGraph>(due->analysis, std::move(*built));
        }
        if (wanted.scope == Scope::Node) {
            const std::optional<graph::NodeId> around = drawn.run->counterpartOf(*shown, wanted.around);
            drawn.folding.scope = around ? Scope::Node : Scope::Failure;
            drawn.folding.around = around.value_or(0);
        }
        drawn.picture = std::make_shared<const layout::Picture>(layout::pictureOf(drawn.run->graph, drawn.folding));
        return drawn;
    };
    m_building.start(draw, [this](Result<Drawn> drawn) {
        const bool hasContent = drawn && !drawn->picture->boxes.empty();
        if (hasContent) {
            showPicture(std::move(*drawn));
        }
        m_due.reset();
        setLoaded(hasContent);
    });
}

void GraphPage::showPicture(Drawn drawn)
{
    const bool hasGrown = m_run && m_due && m_canvas->picture()->folded.isWhole == drawn.picture->folded.isWhole;
    m_node = m_node ? drawn.run->counterpartOf(*m_run, *m_node) : std::nullopt;
    releaseInBackground(std::exchange(m_run, std::move(drawn.run)));
    m_folding = std::move(drawn.folding);
    std::shared_ptr<const layout::Picture> &picture = drawn.picture;
    if (!m_node || !picture->folded.itemOf[*m_node]) {
        m_node = mostPressing(m_run->graph, *picture);
    }
    m_legend->setLegend(picture->legend);
    m_origin->setText(layout::captions::aboutOrigin(m_run->graph, picture->folded));
    m_bookkeeping->setChecked(m_folding.bookkeeping);
    m_canvas->setPicture(std::move(picture), hasGrown ? GraphCanvas::Framing::Kept : GraphCanvas::Framing::Fresh);
    if (!m_scope->view()->isVisible()) {
        offerScopes();
    }
    showCurrent();
    m_search->searchIn(m_run, m_folding.bookkeeping);
    showMatches();
}

void GraphPage::offerScopes()
{
    m_scope->clear();
    if (graph::hasFailure(m_run->graph)) {
        m_scope->addItem(m_run->graph.cycle ? tr("The cycle") : tr("Around the failure"),
                         static_cast<int>(Scope::Failure));
    }
    if (m_folding.scope == Scope::Node) {
        m_scope->addItem(tr("Around one node"), static_cast<int>(Scope::Node));
    }
    m_scope->addItem(tr("Whole graph"), static_cast<int>(Scope::Whole));
    m_scope->setCurrentIndex(std::max(0, m_scope->findData(static_cast<int>(m_folding.scope))));
}

void GraphPage::goTo(graph::NodeId node)
{
    m_node = node;
    if (currentItem()) {
        showCurrent();
    } else {
        m_folding.scope = Scope::Whole;
        m_folding.reveal(m_run->graph.nodes[node]);
        refold();
    }
}

const graph::Item *GraphPage::currentItem() const
{
    const std::optional<graph::NodeId> item = m_node ? m_canvas->picture()->folded.itemOf[*m_node] : std::nullopt;
    return item ? &m_canvas->picture()->folded.items[*item] : nullptr;
}

void GraphPage::showCurrent()
{
    const graph::Graph &graph = m_run->graph;
    const layout::Picture &picture = *m_canvas->picture();
    const graph::NodeId box = *picture.folded.itemOf[*m_node];
    const graph::Item &item = picture.folded.items[box];
    const bool startsWeakLink = graph.cycle && graph.cycle->ring.front() == *m_node;
    m_about->setText(startsWeakLink ? layout::captions::aboutCycle(graph) : layout::captions::about(graph, item));
    m_canvas->setAccessibleDescription(m_about->text());
    m_canvas->setCurrent(box, picture.wayToFailure(graph, box));
    m_showLog->setEnabled(graph.nodes[*m_node].evidence.has_value());
    m_showSource->setEnabled(graph.nodes[*m_node].declaration != nullptr);
    m_unfold->setEnabled(item.isGroup());
    m_fold->setEnabled(!item.parent.empty());
}

void GraphPage::choose(graph::NodeId node)
{
    goTo(node);
    const graph::Node &chosen = m_run->graph.nodes[node];
    if (chosen.address && chosen.kind != graph::Kind::Bookkeeping) {
        selection().chooseAddress(*chosen.address);
    }
}

void GraphPage::activate()
{
    const QList<QAction *> preferred = m_run && m_run->graph.cycle ? QList{m_unfold, m_showSource, m_showLog}
                                                                   : QList{m_unfold, m_showLog, m_showSource};
    if (const auto first = std::ranges::find_if(preferred, &QAction::isEnabled); first != preferred.end()) {
        (*first)->trigger();
    }
}

void GraphPage::setUnfolded(const std::string &group, bool unfolded)
{
    m_folding.unfolded.insert_or_assign(group, unfolded);
    refold();
}

void GraphPage::setAllUnfolded(bool unfolded)
{
    m_folding.unfolded.clear();
    m_folding.unfoldsAll = unfolded;
    refold();
}

void GraphPage::goToMatch(graph::NodeId node)
{
    choose(node);
    if (const graph::Item *item = currentItem(); item && item->isGroup()) {
        m_folding.reveal(m_run->graph.nodes[node]);
        refold();
    }
}

void GraphPage::showMatches()
{
    std::vector<graph::NodeId> boxes;
    for (const graph::NodeId node : m_search->matches()) {
        if (const std::optional<graph::NodeId> box = m_canvas->picture()->folded.itemOf[node]) {
            boxes.push_back(*box);
        }
    }
    graph::makeUnique(boxes);
    m_canvas->setMatches(std::move(boxes));
}

void GraphPage::askWhereToExport()
{
    auto *dialog = new QFileDialog(this, tr("Export Graph"), QDir::homePath());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters({tr("SVG image (*.svg)"), tr("PNG image (*.png)"), tr("Graphviz (*.dot)")});
    dialog->setDefaultSuffix(QStringLiteral("svg"));
    dialog->selectFile(tr("graph"));
    connect(dialog, &QFileDialog::filterSelected, dialog,
            [dialog](const QString &filter) { dialog->setDefaultSuffix(filter.section(u'.', -1).first(3)); });
    connect(&selection(), &Selection::choiceChanged, dialog, &QDialog::reject);
    connect(dialog, &QFileDialog::fileSelected, this, &GraphPage::exportTo);
    dialog->open();
}

void GraphPage::exportTo(const QString &path)
{
    const auto write = [run = m_run, path, folding = m_folding, colors = palette(),
                        letters = font()](const Supervisor &) { return run->exportTo(path, folding, colors, letters); };
    m_exporting.start(write, [this, path](const Result<void> &written) {
        if (written) {
            m_banner->showMessage(
                Severity::Note,
                tr("The graph is saved as %1, with secrets masked.").arg(QDir::toNativeSeparators(path)));
        } else {
            m_banner->showMessage(Severity::Error, written.error().message);
        }
    });
}

} // namespace faultline
