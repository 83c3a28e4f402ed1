#include "source/SourcePage.h"

#include "base/Text.h"
#include "common/Actions.h"
#include "findings/FindingsModel.h"
#include "source/ModuleTreeModel.h"
#include "source/SourceStyler.h"
#include "source/VersionBar.h"
#include "viewer/TextPane.h"

#include <QBoxLayout>
#include <QDir>
#include <QHeaderView>
#include <QHelpEvent>
#include <QLabel>
#include <QScopedValueRollback>
#include <QSplitter>
#include <QToolButton>
#include <QToolTip>
#include <QTreeView>

namespace faultline {
namespace {

constexpr std::size_t maxFilesUnfolded = 40;

ShownLines linesOf(const config::SourceFile &file)
{
    const OpenedLog text{.name = text::toQString(file.path()),
                         .bytes = Bytes::inMemory(QByteArrayView(file.text()).toByteArray())};
    return {.log = std::make_shared<const LogText>(text, LineIndex::of({file.text()})), .verbatim = true};
}

} // namespace

SourcePage::SourcePage(Selection &selection, QWidget *parent)
    : QWidget(parent)
    , m_selection(selection)
    , m_model(new ModuleTreeModel(this))
    , m_tree(new QTreeView)
    , m_path(plainLabel())
    , m_pane(new TextPane(tr("Source")))
    , m_versionBar(new VersionBar)
    , m_showTree(makeAction(this, tr("Show the Modules"), {}, "sidebar"))
    , m_definition(makeAction(this, tr("Go to &Definition"), Qt::Key_F12))
    , m_back(makeAction(this, tr("Go &Back"), QKeySequence::Back, "back"))
    , m_edit(makeAction(this, tr("Open in &Editor"), Qt::CTRL | Qt::SHIFT | Qt::Key_X, "edit"))
{
    arrange();
    TextView &view = m_pane->view();
    view.addActions(goActions());
    view.viewport()->installEventFilter(this);

    connect(m_showTree, &QAction::toggled, m_tree, &QWidget::setVisible);
    connect(m_definition, &QAction::triggered, this, &SourcePage::goToDefinition);
    connect(m_back, &QAction::triggered, this, &SourcePage::goBack);
    connect(m_edit, &QAction::triggered, this, &SourcePage::requestEdit);

    connect(&view, &TextView::followRequested, m_definition, &QAction::trigger);
    connect(&view, &TextView::cursorChanged, this, &SourcePage::updateActions);
    connect(&view, &TextView::lineChosen, this, &SourcePage::chooseFindingAt);
    connect(m_pane, &TextPane::lineRequested, &view, [&view](LineNumber line) { view.reveal({line}); });
    connect(m_tree->selectionModel(), &QItemSelectionModel::currentChanged, this, [this](const QModelIndex &index) {
        if (const ModuleTreeModel::Item &item = m_model->itemAt(index); item.isFile && item.key != m_key) {
            showFile(item.key);
            m_pane->view().reveal(positionOf(*m_file, marks().empty() ? 0 : marks().front().range.begin));
        }
    });

    connect(&m_selection, &Selection::analysisChanged, this, &SourcePage::showAnalysis);
    connect(&m_selection, &Selection::analysisGrew, this, [this] {
        if (sourceMarksOf(*m_selection.analysis()) != m_marks) {
            showAnalysis();
        }
    });
    connect(&m_selection, &Selection::choiceChanged, this, &SourcePage::tintFinding);
    connect(&m_selection, &Selection::sourceChosen, this, &SourcePage::showSource);
    showAnalysis();
}

bool SourcePage::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() != QEvent::ToolTip || m_pane->view().lines().count() == 0) {
        return QWidget::eventFilter(watched, event);
    }
    const auto &help = static_cast<const QHelpEvent &>(*event);
    QStringList titles;
    for (const SourceMark &mark : marksOn(m_pane->view().positionAt(help.pos()).line)) {
        titles << plainAdvice(m_selection.analysis()->findings[mark.finding].advice.title);
    }
    titles.removeDuplicates();
    QToolTip::showText(help.globalPos(), titles.isEmpty() ? QString() : plainToolTip(titles.join(u'\n')), this);
    return true;
}

void SourcePage::arrange()
{
    m_tree->setModel(m_model);
    m_tree->setAccessibleName(tr("Modules"));
    m_tree->setFrameShape(QFrame::NoFrame);
    m_tree->setHeaderHidden(true);
    m_tree->setUniformRowHeights(true);
    m_tree->setIndentation(fontMetrics().height() * 3 / 4);
    m_tree->setTextElideMode(Qt::ElideLeft);
    m_tree->header()->setStretchLastSection(false);
    m_tree->header()->setSectionResizeMode(ModuleTreeModel::NameColumn, QHeaderView::Stretch);
    m_tree->header()->setSectionResizeMode(ModuleTreeModel::FaultsColumn, QHeaderView::ResizeToContents);
    m_showTree->setCheckable(true);
    m_showTree->setChecked(true);
    m_path->setObjectName("sourcePath");
    m_path->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_path->setTextInteractionFlags(Qt::TextSelectableByMouse);

    auto *tools = new QHBoxLayout;
    tools->setContentsMargins(6, 4, 6, 4);
    tools->setSpacing(4);
    tools->addWidget(toolButton(m_showTree));
    tools->addWidget(m_path, 1);
    for (QAction *action : {m_back, m_edit, m_pane->wrapAction(), m_pane->findActions().constFirst()}) {
        tools->addWidget(toolButton(action));
    }

    auto *sides = new QSplitter;
    sides->setChildrenCollapsible(false);
    sides->addWidget(m_tree);
    sides->addWidget(m_pane);
    sides->setSizes({3000, 7000});

    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(tools);
    column->addWidget(sides, 1);
    column->addWidget(m_versionBar);
    setFocusProxy(m_pane);
}

/// A file that is still there stays on the screen as it is, so that saving it in an editor moves nothing.
void SourcePage::showAnalysis()
{
    std::shared_ptr<const Analysis> previous = std::exchange(m_analysis, m_selection.analysis());
    const Analysis *analysis = m_analysis.get();
    const TextView &view = m_pane->view();
    const LineNumber top = view.lines().count() > 0 ? view.topLine() : LineNumber();
    const Visit last{std::exchange(m_key, {}), view.viewCursor().position};

    m_history.clear();
    m_file.reset();
    m_marks = analysis ? sourceMarksOf(*analysis) : SourceMarks();
    m_model->setAnalysis(analysis, m_marks);
    m_tree->expandToDepth(0);
    if (m_model->fileCount() <= maxFilesUnfolded) {
        m_tree->expandAll();
    }
    if (m_model->indexOf(last.file).isValid()) {
        showFile(last.file);
        m_pane->view().restore(top, last.position);
    } else if (const std::optional<SourceKey> first = m_model->firstFile()) {
        showFile(*first);
    } else {
        m_pane->setLines({}, std::make_unique<LogStyler>());
        updateActions();
    }
    releaseInBackground(std::move(previous));
}

void SourcePage::showFile(const SourceKey &key)
{
    const QModelIndex index = m_model->indexOf(key);
    if (key == m_key || !index.isValid()) {
        return;
    }
    const Analysis &analysis = *m_analysis;
    const auto &folder = analysis.folders[key.folder];
    m_key = key;
    m_file = {folder, key.in(analysis)};
    m_pane->setLines(linesOf(*m_file), std::make_unique<SourceStyler>(m_file, marks()));

    std::vector<LineMark> lines;
    for (const SourceMark &mark : marks()) {
        lines.push_back({LineNumber(m_file->lineAt(mark.range.begin)), mark.severity});
    }
    m_pane->view().setMarks(std::move(lines));
    tintFinding();
    updateActions();

    const config::Module *module = m_model->itemAt(index).module;
    m_versionBar->setVersion(module ? module->version : folder->tree.version());
    m_path->setText(text::toQString(key.path));
    m_tree->setCurrentIndex(index);
    m_tree->scrollTo(index);
}

void SourcePage::showSource(const SourceExcerpt &source)
{
    if (const SourceKey key{source.folder, source.file}; !m_leading && m_model->indexOf(key).isValid()) {
        showFile(key);
        const TextPosition position = positionOf(*m_file, source.range.begin);
        m_pane->view().reveal(position.line.value() == source.line ? position : TextPosition{LineNumber(source.line)});
    }
}

void SourcePage::tintFinding()
{
    std::vector<LogSpan> spans;
    for (const SourceMark &mark : marks()) {
        if (mark.finding == m_selection.findingIndex()) {
            const LineNumber line(m_file->lineAt(mark.range.begin));
            spans.push_back({0, line, line});
        }
    }
    m_pane->view().setTint(std::move(spans), m_selection.finding() ? m_selection.finding()->severity : Severity::Note);
}

void SourcePage::chooseFindingAt(LineNumber line)
{
    const std::vector<SourceMark> here = marksOn(line);
    const auto isChosen = [this](const SourceMark &mark) { return mark.finding == m_selection.findingIndex(); };
    if (!here.empty() && std::ranges::none_of(here, isChosen)) {
        const QScopedValueRollback guard(m_leading, true);
        m_selection.chooseFinding(here.front().finding);
    }
}

void SourcePage::updateActions()
{
    m_definition->setEnabled(definitionAtCursor().has_value());
    m_back->setEnabled(!m_history.empty());
    m_edit->setEnabled(m_file != nullptr);
}

void SourcePage::goToDefinition()
{
    if (const std::optional<config::Place> place = definitionAtCursor()) {
        m_history.push_back({m_key, m_pane->view().viewCursor().position});
        showFile({m_key.folder, place->file->path()});
        m_pane->view().reveal(positionOf(*m_file, place->range.begin));
    }
}

void SourcePage::goBack()
{
    const Visit visit = m_history.back();
    m_history.pop_back();
    showFile(visit.file);
    m_pane->view().reveal(visit.position);
}

void SourcePage::requestEdit()
{
    const QDir folder(m_selection.analysis()->moduleFolders.at(static_cast<qsizetype>(m_key.folder)));
    Q_EMIT editRequested(folder.absoluteFilePath(text::toQString(m_key.path)),
                         static_cast<int>(m_pane->view().viewCursor().position.line.value()));
}

const std::vector<SourceMark> &SourcePage::marks() const
{
    static const std::vector<SourceMark> none;
    const auto found = m_marks.find(m_key);
    return found == m_marks.end() ? none : found->second;
}

std::vector<SourceMark> SourcePage::marksOn(LineNumber line) const
{
    std::vector<SourceMark> found;
    std::ranges::copy_if(marks(), std::back_inserter(found),
                         [&](const SourceMark &mark) { return m_file->lineAt(mark.range.begin) == line.value(); });
    return found;
}

std::optional<config::Place> SourcePage::definitionAtCursor() const
{
    if (!m_file) {
        return std::nullopt;
    }
    const config::ModuleTree &tree = m_analysis->folders[m_key.folder]->tree;
    return tree.definitionAt(*m_file, offsetOf(*m_file, m_pane->view().viewCursor().position));
}

} // namespace faultline
