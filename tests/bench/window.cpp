// Opens the real window on some paths, uses it, and prints how long each step took and how long it held up the window.
// usage: bench-window PATH...

#include "gui/MainWindow.h"
#include "support/Widgets.h"
#include "viewer/LogPage.h"
#include "viewer/TextPane.h"

#include <QApplication>
#include <QComboBox>
#include <QElapsedTimer>
#include <QLineEdit>
#include <QScrollBar>
#include <QTabWidget>
#include <QTemporaryDir>
#include <QTextStream>
#include <QThread>

using namespace faultline;
using namespace faultline::test;
using namespace Qt::StringLiterals;

namespace {

bool isIdle()
{
    return BackgroundJob::pool().activeThreadCount() == 0;
}

/// Does @p step @p times, and after each, runs the event loop until it is @p done.
void measure(const std::string &name, const std::function<void()> &step, int times = 1,
             const std::function<bool()> &done = isIdle)
{
    QElapsedTimer whole;
    whole.start();
    qint64 stall = 0;
    for (int time = 0; time < times; ++time) {
        QElapsedTimer turn;
        turn.start();
        step();
        // The last turns paint the result.
        for (int turnsDone = 0; turnsDone < 3; turnsDone = done() ? turnsDone + 1 : 0) {
            QApplication::processEvents();
            stall = std::max(stall, turn.elapsed());
            QThread::usleep(200);
            turn.restart();
        }
    }
    QTextStream(stdout) << u"%1 %2 ms, longest stall %3 ms\n"_s.arg(QString::fromStdString(name), -36)
                               .arg(whole.elapsed() / times, 8)
                               .arg(stall);
}

void useTheLog(const LogPage &page)
{
    QScrollBar *scroller = page.pane().view().verticalScrollBar();
    measure("scroll", [&] { scroller->setValue(scroller->value() * 9 / 10); }, 20);

    const auto find = [&](const QString &text) {
        action(page, u"Find…").trigger();
        child<QLineEdit>(page, "findText").setText(text);
        action(page, u"Find Next").trigger();
    };
    measure("find text", [&] { find(u"provisioner"_s); });
    child<QLineEdit>(page, "findText").clear();
    action(page, u"Regular Expression").trigger();
    measure("find a regular expression", [&] { find(uR"(instance\[[0-3]\].*complete$)"_s); });
    action(page, u"Close the Find Bar").trigger();

    auto &level = child<QComboBox>(page, "levelFilter");
    measure("filter by level", [&] { level.setCurrentIndex(1); });
    measure("end the filter", [&] { level.setCurrentIndex(0); });
}

} // namespace

int main(int argc, char *argv[])
{
    const QApplication application(argc, argv);
    const QStringList paths = QApplication::arguments().mid(1);
    const QTemporaryDir home;
    QSettings settings(home.filePath(u"settings.ini"_s), QSettings::IniFormat);
    MainWindow window(settings);
    window.resize(1280, 720);
    measure("show the window", [&] { window.show(); });

    Investigation &investigation = window.investigation();
    const auto showsText = [&] { return child<TextView>(window, "glimpse").isVisible() || isIdle(); };
    measure("open, to the first text", [&] { investigation.open(paths); }, 1, showsText);
    measure("from there to the findings", [] {});
    if (!investigation.selection().analysis()) {
        return 2;
    }
    measure("next finding", [&] { investigation.selection().stepFinding(1); }, 10);
    if (child<LogPage>(window).pane().view().lines().log) {
        useTheLog(child<LogPage>(window));
    }

    auto &tabs = child<QTabWidget>(window);
    for (int tab = 1; tab < tabs.count(); ++tab) {
        measure(tabs.tabText(tab).toStdString() + " tab", [&] { tabs.setCurrentIndex(tab); });
    }
    measure("close", [&] { investigation.close(); });
    measure("open and cancel", [&] {
        investigation.open(paths);
        QThread::msleep(10);
        investigation.loading().cancel();
    });
    return 0;
}
