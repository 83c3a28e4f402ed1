#include "base/Logging.h"
#include "base/Platform.h"
#include "common/Icons.h"
#include "gui/MainWindow.h"
#include "gui/Preferences.h"

#include <QApplication>
#include <QCommandLineParser>

#include <spdlog/spdlog.h>

int main(int argc, char *argv[])
{
    const QApplication application(argc, argv);
    QApplication::setApplicationName(QStringLiteral("faultline"));
    QApplication::setApplicationDisplayName(QStringLiteral("Faultline"));
    QApplication::setApplicationVersion(QStringLiteral(FAULTLINE_VERSION));
    QApplication::setWindowIcon(faultline::icons::application());
    QApplication::setDesktopFileName(QStringLiteral("org.example.Faultline"));
    faultline::platform::setUpStandardStreams();
    faultline::setUpLogging();

    QSettings settings(QStringLiteral("faultline"), QStringLiteral("faultline"));
    const auto preferences = faultline::Preferences::readFrom(settings);
    preferences.applyLanguage();

    QCommandLineParser parser;
    parser.setApplicationDescription(QApplication::translate("main", "Shows why a Terraform or OpenTofu run failed."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument(
        QStringLiteral("PATH"),
        QApplication::translate("main", "A log, an archive, a module folder, or - for standard input."),
        QStringLiteral("[PATH...]"));
    parser.process(application);

    faultline::addLogFile(faultline::logFolder());
    spdlog::info("Faultline {} started with Qt {} on {} ({})", FAULTLINE_VERSION, qVersion(),
                 QSysInfo::prettyProductName().toStdString(), QApplication::platformName().toStdString());

    preferences.applyLook();
    faultline::MainWindow window(settings);
    if (const QStringList paths = parser.positionalArguments(); !paths.isEmpty()) {
        window.investigation().open(paths);
    }
    window.show();
    const int status = QApplication::exec();
    if (faultline::Pipe::isReadingStandardInput()) {
        faultline::platform::abandonStandardInput();
    }
    return status;
}
