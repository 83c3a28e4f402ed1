#include "common/Banner.h"
#include "findings/FindingsView.h"
#include "graph/GraphCanvas.h"
#include "gui/MainWindow.h"
#include "inspector/Inspector.h"
#include "support/Fixtures.h"
#include "support/Widgets.h"
#include "support/Writers.h"
#include "viewer/LogPage.h"
#include "viewer/TextPane.h"

#include <QLabel>
#include <QLineEdit>
#include <QScrollBar>
#include <QSignalSpy>
#include <QStandardPaths>
#include <QTabWidget>
#include <QTableView>

#include <format>
#include <random>

using namespace faultline;
using namespace faultline::test;
using namespace Qt::StringLiterals;

namespace {

/// Two lines for each resource.
std::string progress(int from, int to)
{
    std::string lines;
    for (int index = from; index < to; ++index) {
        lines += std::format("aws_eip.a[{0}]: Creating...\naws_eip.a[{0}]: Creation complete after 1s\n", index);
    }
    return lines;
}

std::string box(std::string_view heading)
{
    return std::format("╷\n│ {}\n╵\n", heading);
}

} // namespace

/// The window while a log is still being written, and while it is busy.
class FollowingTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { QStandardPaths::setTestModeEnabled(true); }

    void init()
    {
        m_window = std::make_unique<MainWindow>(m_settings);
        m_window->resize(1280, 720);
        m_window->show();
        m_path = writeFile(m_folder, u"apply.log"_s, progress(0, 3));
    }

    void cleanup() { m_window.reset(); }

    void theViewTailsUntilAnErrorComes()
    {
        append(m_path, progress(3, 100));
        QVERIFY(open({m_path}));
        QVERIFY(log().isOnScreen(LineNumber(1)));
        QVERIFY(grow(progress(100, 200)));
        QVERIFY(verdict().contains(u"200 done"));
        QVERIFY(textIn(child<Inspector>(*m_window)).contains(u"200 done"));
        QVERIFY(log().isOnScreen(LineNumber(400)));
        QVERIFY(child<QLabel>(*m_window, "growing").isVisible());

        QVERIFY(grow(box("Error: out of addresses") + std::string(300, '\n')));
        QCOMPARE(child<FindingsView>(*m_window).currentIndex().row(), 0);
        QVERIFY(textIn(child<Inspector>(*m_window)).contains(u"out of addresses"));
        QVERIFY(log().isOnScreen(LineNumber(402)) && log().isTinted(LineNumber(402)));
        QVERIFY(!child<QLabel>(*m_window, "growing").isVisible());
    }

    void theUsersPlaceAndChoiceStay()
    {
        append(m_path, box("Warning: the moon is full") + progress(3, 200));
        QVERIFY(open({m_path}));
        selection().chooseFinding(0);
        log().verticalScrollBar()->setValue(log().verticalScrollBar()->maximum() / 2);
        const LineNumber top = log().topLine();
        log().parentWidget()->findChild<QLineEdit *>()->setText(u"Creating"_s);
        child<LogPage>(*m_window).pane().findActions().at(0)->trigger();
        const QLabel &found = child<QLabel>(child<LogPage>(*m_window), "findStatus");
        QTRY_VERIFY(found.text().endsWith(u"200"));

        QVERIFY(grow(progress(200, 250) + box("Error: out of addresses")));
        QCOMPARE(log().topLine(), top);
        QCOMPARE(selection().finding()->severity, Severity::Warning);
        QCOMPARE(child<FindingsView>(*m_window).currentIndex().row(), 1);
        QTRY_VERIFY(found.text().endsWith(u"250"));
    }

    void theTimelineAndTheGraphGrow()
    {
        const std::string console = contentOf(dataPath(u"graph/failed/plain.log"_s));
        const std::size_t middle = console.find("Creation complete");
        writeFile(m_folder, u"apply.log"_s, console.substr(0, console.find('\n', middle) + 1));
        QVERIFY(open({m_path, dataPath(u"graph/failed/module"_s)}));

        auto &tabs = child<QTabWidget>(*m_window);
        const QAbstractItemModel &operations = *child<QTableView>(*tabs.widget(3)).model();
        tabs.setCurrentIndex(3);
        QTRY_VERIFY(operations.rowCount() > 0);
        const int operationsAtFirst = operations.rowCount();
        const GraphCanvas &canvas = child<GraphCanvas>(*m_window);
        const auto showsFailure = [&] {
            return std::ranges::contains(canvas.picture()->boxes, graph::State::Failed, &layout::Picture::Box::state);
        };
        tabs.setCurrentIndex(2);
        QTRY_VERIFY(canvas.picture());
        QVERIFY(!showsFailure());

        QVERIFY(grow(console.substr(console.find('\n', middle) + 1)));
        QVERIFY(canvas.isVisible());
        QTRY_VERIFY(showsFailure());
        tabs.setCurrentIndex(3);
        QTRY_VERIFY(operations.rowCount() > operationsAtFirst);
    }

    void aDeletedLogStaysAndARotatedOneGivesWay()
    {
        append(m_path, box("Error: the first"));
        QVERIFY(open({m_path}));
        const Banner &banner = *m_window->centralWidget()->findChild<Banner *>({}, Qt::FindDirectChildrenOnly);
        QVERIFY(QFile::remove(m_path));
        QTRY_VERIFY(banner.isVisible());
        QVERIFY(verdict().contains(u"1 error"));

        writeFile(m_folder, u"apply.log"_s, box("Error: the second"));
        QTRY_VERIFY(textIn(child<Inspector>(*m_window)).contains(u"the second"));
        QCOMPARE(log().lines().count(), 3);
    }

    void followingCanBePaused()
    {
        QVERIFY(open({m_path}));
        QAction &follow = action(*m_window, u"Follow the Log");
        follow.trigger();
        append(m_path, progress(3, 5));
        QVERIFY(!QSignalSpy(&selection(), &Selection::analysisGrew).wait(700));
        follow.trigger();
        QTRY_VERIFY(verdict().contains(u"5 done"));
    }

    void aPipeIsShownBeforeItEnds()
    {
        NamedPipe pipe;
        pipe.write(progress(0, 2));
        QVERIFY(open({pipe.path()}));
        QVERIFY(verdict().contains(u"2 done"));
        pipe.write(box("Error: out of addresses"));
        QTRY_VERIFY(verdict().contains(u"1 error"));
    }

    void theFirstLinesShowWhileTheRestIsAwaited()
    {
        const NamedPipe silent;
        m_window->investigation().open({m_path, silent.path()});
        const TextView &glimpse = child<TextView>(*m_window, "glimpse");
        QTRY_VERIFY(glimpse.isVisible());
        QCOMPARE(glimpse.lines().count(), 6);
        m_window->investigation().loading().cancel();
        QTRY_VERIFY(!glimpse.isVisible());
        QVERIFY(!selection().analysis());
    }

    void anyJobCanBeLeftForAnother()
    {
        const QString trace = dataPath(u"graph/failed/trace.log.gz"_s);
        const QString module = dataPath(u"graph/failed/module"_s);
        const std::array<std::function<void()>, 7> moves{
            [&] { m_window->investigation().open({trace, module}); },
            [&] { m_window->investigation().open({m_path}); },
            [&] { append(m_path, progress(0, 50)); },
            [&] { child<QTabWidget>(*m_window).setCurrentIndex(2); },
            [&] { child<QTabWidget>(*m_window).setCurrentIndex(3); },
            [&] { m_window->investigation().close(); },
            [&] { init(); },
        };
        std::mt19937 random(1); // NOLINT(bugprone-random-generator-seed): the same moves each time
        for (int turn = 0; turn < 80; ++turn) {
            moves.at(random() % moves.size())();
            QTest::qWait(static_cast<int>(random() % 60));
        }
        QVERIFY(open({trace, module}));
        QVERIFY(verdict().startsWith(u"Apply failed"));
    }

private:
    static std::string contentOf(const QString &path)
    {
        const std::shared_ptr<const Bytes> bytes = openPaths({path}, {}).value().logs.at(0).bytes;
        return bytes->slice(0, bytes->size());
    }

    bool open(const QStringList &paths)
    {
        QSignalSpy opened(&m_window->investigation(), &Investigation::opened);
        m_window->investigation().open(paths);
        return opened.wait(20'000);
    }

    /// Appends @p more, and waits until the window has all of it.
    bool grow(std::string_view more)
    {
        append(m_path, more);
        return QTest::qWaitFor(
            [this] { return selection().analysis()->inputs.front()->bytes().size() == QFileInfo(m_path).size(); },
            20'000);
    }

    Selection &selection() const { return m_window->investigation().selection(); }
    TextView &log() const { return child<LogPage>(*m_window).pane().view(); }
    QString verdict() const { return child<QLabel>(*m_window, "verdict").text(); }

    QTemporaryDir m_folder;
    QSettings m_settings{m_folder.filePath(u"settings.ini"_s), QSettings::IniFormat};
    std::unique_ptr<MainWindow> m_window;
    QString m_path;
};

QTEST_MAIN(FollowingTest)
#include "tst_following.moc"
