#include "gui/MainWindow.h"

#include "common/Actions.h"
#include "common/Banner.h"
#include "common/ProgressRow.h"
#include "findings/FindingsView.h"
#include "gui/Editor.h"
#include "gui/Fixing.h"
#include "gui/HelpMenu.h"
#include "gui/OpenRequests.h"
#include "gui/Preferences.h"
#include "gui/ResultsPage.h"
#include "gui/SettingsDialog.h"
#include "gui/Sharing.h"
#include "inspector/Inspector.h"
#include "source/SourcePage.h"
#include "source/VersionBar.h"
#include "start/StartPage.h"
#include "viewer/LogPage.h"
#include "viewer/TextPane.h"

#include <QApplication>
#include <QClipboard>
#include <QDropEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QStackedWidget>
#include <QVBoxLayout>

namespace faultline {
namespace {

constexpr QLatin1StringView geometryKey("window/geometry");

/// The names of the first few logs, then of the module folders.
QString titleOf(const Analysis &analysis)
{
    constexpr std::size_t maxNames = 3;
    QStringList names;
    for (std::size_t input = 0; input < std::min(analysis.inputs.size(), maxNames + 1); ++input) {
        names << (input < maxNames ? QFileInfo(analysis.inputs[input]->name()).fileName() : QStringLiteral("…"));
    }
    for (const QString &folder : analysis.moduleFolders) {
        names << QDir(QDir(folder).absolutePath()).dirName();
    }
    return names.join(u" + ");
}

/// A null action stands for a separator.
void fillMenu(QMenu &menu, const QList<QAction *> &actions)
{
    menu.clear();
    for (QAction *action : actions) {
        action ? menu.addAction(action) : static_cast<void>(menu.addSeparator());
    }
}

} // namespace

MainWindow::MainWindow(QSettings &settings, QWidget *parent)
    : QMainWindow(parent)
    , m_settings(settings)
    , m_recent(settings, this)
    , m_openLog(makeAction(this, tr("&Open Log…"), QKeySequence::Open, "log"))
    , m_openFolder(makeAction(this, tr("Open &Module Folder…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O, "folder"))
    , m_paste(makeAction(this, tr("&Paste Log"), QKeySequence::Paste, "paste"))
    , m_demo(makeAction(this, tr("Try the &Demo"), {}, "play"))
    , m_close(makeAction(this, tr("&Close"), Qt::CTRL | Qt::Key_W))
    , m_follow(makeAction(this, tr("F&ollow the Log")))
    , m_recentMenu(new QMenu(tr("Open &Recent"), this))
    , m_help(new HelpMenu(m_demo, this))
    , m_banner(new Banner)
    , m_pages(new QStackedWidget)
    , m_start(new StartPage({m_openLog, m_openFolder, m_paste}, m_demo))
    , m_glimpse(new TextView)
    , m_results(new ResultsPage(m_investigation.selection(), m_openLog, m_openFolder))
    , m_sharing(new Sharing(m_investigation.selection(), *m_banner, this))
    , m_fixing(new Fixing(m_investigation, settings, *m_banner, this))
{
    setAcceptDrops(true);
    arrange();
    addMenus();
    connectParts();
    showAnalysis();
    showRecentItems();

    if (!restoreGeometry(m_settings.value(geometryKey).toByteArray())) {
        resize(QSize(1440, 860).boundedTo(screen()->availableSize() * 0.95));
    }
    m_results->restoreState(m_settings);
}

MainWindow::~MainWindow()
{
    // The views refer to the selection, and as children they would outlive it.
    qDeleteAll(findChildren<QDialog *>(Qt::FindDirectChildrenOnly));
    delete takeCentralWidget();
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    m_investigation.loading().cancel();
    m_settings.setValue(geometryKey, saveGeometry());
    m_results->saveState(m_settings);
    QMainWindow::closeEvent(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    // Text dragged out of this window is no log. Only a copy is accepted: after a move, the source may delete its own.
    if (!event->source() && Investigation::canOpen(*event->mimeData())) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
        m_start->setDragging(true);
    }
}

void MainWindow::dragLeaveEvent(QDragLeaveEvent * /*event*/)
{
    m_start->setDragging(false);
}

void MainWindow::dropEvent(QDropEvent *event)
{
    m_start->setDragging(false);
    m_investigation.open(*event->mimeData(), tr("Dropped text"));
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void MainWindow::arrange()
{
    m_pages->addWidget(m_start);
    m_pages->addWidget(m_glimpse);
    m_pages->addWidget(m_results);
    m_glimpse->setObjectName("glimpse");
    m_glimpse->setAccessibleName(tr("Start of the log"));

    auto *messages = new QVBoxLayout;
    messages->setContentsMargins(6, 4, 6, 4);
    messages->setSpacing(4);
    messages->addWidget(new ProgressRow(tr("Reading…"), m_investigation.loading()));
    messages->addWidget(m_banner);

    setCentralWidget(new QWidget);
    auto *column = new QVBoxLayout(centralWidget());
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(messages);
    column->addWidget(m_pages, 1);
}

void MainWindow::addMenus()
{
    QMenu *file = menuBar()->addMenu(tr("&File"));
    file->addActions({m_openLog, m_openFolder, m_recentMenu->menuAction()});
    file->addSeparator();
    file->addActions({m_sharing->exportAction(), m_sharing->exportLogAction()});
    file->addSeparator();
    file->addAction(tr("&Settings…"), Qt::CTRL | Qt::Key_Comma, this,
                    [this] {
                        auto *dialog = new SettingsDialog(m_settings, this);
                        dialog->setAttribute(Qt::WA_DeleteOnClose);
                        dialog->open();
                    })
        ->setMenuRole(QAction::PreferencesRole);
    file->addSeparator();
    file->addAction(m_close);
    file->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close)->setMenuRole(QAction::QuitRole);

    QMenu *edit = menuBar()->addMenu(tr("&Edit"));
    QMenu *view = menuBar()->addMenu(tr("&View"));
    const QList<QAction *> ofFinding{m_fixing->fixAction(), m_sharing->copyFindingAction(),
                                     m_sharing->copyMarkdownAction()};
    const QList<QAction *> always =
        QList<QAction *>{m_paste, nullptr} + ofFinding
        + QList<QAction *>{nullptr, m_fixing->fixAllAction(), m_fixing->undoAction(), nullptr};
    // The pages share shortcuts, so only those of the page in front may be in a menu.
    const auto fillMenus = [this, edit, view, always] {
        fillMenu(*edit, always + m_results->editActions());
        fillMenu(*view, m_results->viewActions() << nullptr << m_follow);
    };
    connect(m_results, &ResultsPage::pageChanged, this, fillMenus);
    fillMenus();

    menuBar()->addMenu(m_help);

    m_results->inspector().setFindingActions({m_fixing->fixAction(), m_sharing->copyMarkdownAction()});
    m_results->findings().addActions(ofFinding + QList{m_fixing->fixAllAction()});
    m_results->findings().setContextMenuPolicy(Qt::ActionsContextMenu);
}

void MainWindow::connectParts()
{
    connect(m_openLog, &QAction::triggered, this, [this] { askForPaths(tr("Open Log"), QFileDialog::ExistingFiles); });
    connect(m_openFolder, &QAction::triggered, this,
            [this] { askForPaths(tr("Open Module Folder"), QFileDialog::Directory); });
    connect(new OpenRequests(this), &OpenRequests::received, &m_investigation,
            qOverload<const QStringList &>(&Investigation::open));
    connect(m_demo, &QAction::triggered, &m_investigation, &Investigation::openDemo);
    connect(m_close, &QAction::triggered, &m_investigation, &Investigation::close);
    connect(m_paste, &QAction::triggered, this, [this] {
        const QMimeData nothing;
        const QMimeData *copied = QApplication::clipboard()->mimeData();
        m_investigation.open(copied ? *copied : nothing, tr("Pasted text"));
    });
    connect(&m_results->findings(), &FindingsView::copyRequested, m_sharing->copyFindingAction(), &QAction::trigger);

    const auto showFailure = [this](const QString &message) { m_banner->showMessage(Severity::Error, message); };
    connect(&m_investigation, &Investigation::failed, this, showFailure);
    connect(m_help, &HelpMenu::failed, this, showFailure);
    connect(&m_results->log(), &LogPage::failed, this, showFailure);
    connect(&m_results->source().pane(), &TextPane::failed, this, showFailure);
    connect(&m_results->source().versionBar(), &VersionBar::versionChosen, &m_investigation,
            &Investigation::setVersion);
    connect(&m_results->source(), &SourcePage::editRequested, this, [this, showFailure](const QString &path, int line) {
        if (const Result<void> opened = openInEditor(Preferences::readFrom(m_settings).editorCommand, path, line);
            !opened) {
            showFailure(opened.error().message);
        }
    });
    connect(&m_investigation.selection(), &Selection::analysisChanged, this, &MainWindow::showAnalysis);
    connect(&m_investigation.selection(), &Selection::analysisGrew, this, [this] {
        if (m_investigation.selection().analysis()->notices != m_notices) {
            showNotices();
        }
    });
    connect(&m_investigation, &Investigation::glimpseChanged, this, [this](const std::shared_ptr<const LogText> &text) {
        m_glimpse->setLines({text});
        text ? m_pages->setCurrentWidget(m_glimpse) : showPage();
    });
    m_follow->setCheckable(true);
    m_follow->setChecked(true);
    connect(m_follow, &QAction::toggled, &m_investigation, &Investigation::setFollowing);

    connect(&m_investigation, &Investigation::opened, this, [this] {
        m_results->setFocus();
        m_recent.add(m_investigation.subject().paths);
    });
    connect(&m_recent, &RecentItems::changed, this, &MainWindow::showRecentItems);
    connect(&m_recent, &RecentItems::chosen, &m_investigation, qOverload<const QStringList &>(&Investigation::open));
}

void MainWindow::showAnalysis()
{
    const Analysis *analysis = m_investigation.selection().analysis().get();
    setWindowTitle(analysis ? titleOf(*analysis) : QString());
    m_close->setEnabled(analysis != nullptr);
    showPage();
    showNotices();
}

void MainWindow::showPage()
{
    const bool isOpen = m_investigation.selection().analysis() != nullptr;
    m_pages->setCurrentWidget(isOpen ? static_cast<QWidget *>(m_results) : m_start);
    if (!isOpen) {
        m_start->setFocus();
    }
}

void MainWindow::showNotices()
{
    constexpr qsizetype maxNotices = 4;
    const Analysis *analysis = m_investigation.selection().analysis().get();
    m_notices = analysis ? analysis->notices : QStringList();
    QStringList notices = m_notices.mid(0, maxNotices);
    if (notices.isEmpty()) {
        m_banner->hide();
        return;
    }
    if (const auto more = static_cast<int>(m_notices.size() - maxNotices); more > 0) {
        notices << tr("And %Ln more notice(s).", nullptr, more);
    }
    m_banner->showMessage(Severity::Warning, notices.join(u'\n'));
}

void MainWindow::showRecentItems()
{
    m_start->setRecentActions(m_recent.actions());
    m_recentMenu->clear();
    m_recentMenu->addActions(m_recent.actions());
    m_recentMenu->addSeparator();
    connect(m_recentMenu->addAction(tr("&Clear the List")), &QAction::triggered, &m_recent, &RecentItems::clear,
            Qt::QueuedConnection);
    m_recentMenu->setEnabled(!m_recent.actions().isEmpty());
}

void MainWindow::askForPaths(const QString &title, QFileDialog::FileMode mode)
{
    const QString nearby = QFileInfo(m_investigation.subject().paths.value(0)).path();
    auto *dialog = new QFileDialog(this, title, nearby);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(mode);
    connect(dialog, &QFileDialog::filesSelected, &m_investigation,
            qOverload<const QStringList &>(&Investigation::open));
    dialog->open();
}

} // namespace faultline
