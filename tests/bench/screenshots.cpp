// Takes the manual's pictures of the real window, on the demo. usage: screenshots FOLDER

#include "gui/MainWindow.h"
#include "support/Widgets.h"

#include <QApplication>
#include <QTabWidget>
#include <QTemporaryDir>
#include <QTest>
#include <QWizard>

using namespace faultline;
using namespace faultline::test;
using namespace Qt::StringLiterals;

namespace {

void settle()
{
    do {
        QTest::qWait(300);
    } while (BackgroundJob::pool().activeThreadCount() > 0);
}

void take(QWidget &widget, const QString &name)
{
    settle();
    if (const QString path = QDir(QApplication::arguments().value(1)).filePath(name); !widget.grab().save(path)) {
        qFatal("%s can't be written.", qUtf8Printable(path));
    }
}

} // namespace

int main(int argc, char *argv[])
{
    const QApplication application(argc, argv);
    const QTemporaryDir home;
    QSettings settings(home.filePath(u"settings.ini"_s), QSettings::IniFormat);
    MainWindow window(settings);
    window.resize(1280, 720);
    window.show();
    action(window, u"Try the Demo").trigger();
    take(window, u"window.png"_s);

    auto &tabs = child<QTabWidget>(window);
    tabs.setCurrentIndex(2);
    take(window, u"graph.png"_s);

    Selection &selection = window.investigation().selection();
    const std::vector<Finding> &findings = selection.analysis()->findings;
    selection.chooseFinding(std::ranges::find(findings, false, [](const Finding &one) { return one.faults.empty(); })
                            - findings.begin());
    tabs.setCurrentIndex(1);
    take(window, u"source.png"_s);

    action(window, u"Fix All").trigger();
    settle();
    auto &wizard = child<QWizard>(window);
    for (int page = 0; page < 2; ++page) {
        wizard.next();
        settle();
    }
    take(wizard, u"fix.png"_s);
    wizard.reject();

    action(window, u"Export Report").trigger();
    settle();
    take(*QApplication::activeModalWidget(), u"export.png"_s);
    return 0;
}
