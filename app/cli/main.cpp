#include "AnalyzeCommand.h"
#include "Console.h"
#include "FixCommand.h"
#include "GraphCommand.h"
#include "RedactCommand.h"
#include "RulesCommand.h"
#include "UndoCommand.h"
#include "base/Logging.h"
#include "base/Platform.h"

#include <QCoreApplication>

namespace faultline {
namespace {

class Cli
{
    Q_DECLARE_TR_FUNCTIONS(Cli)

public:
    static Result<ExitStatus> run(const QStringList &arguments)
    {
        const QString verb = arguments.value(0);
        if (verb == u"analyze") {
            return AnalyzeCommand().exec(arguments);
        }
        if (verb == u"fix") {
            return FixCommand().exec(arguments);
        }
        if (verb == u"undo") {
            return UndoCommand().exec(arguments);
        }
        if (verb == u"graph") {
            return GraphCommand().exec(arguments);
        }
        if (verb == u"redact") {
            return RedactCommand().exec(arguments);
        }
        if (verb == u"rules") {
            return RulesCommand().exec(arguments);
        }
        if (verb == u"--help" || verb == u"-h" || verb == u"help") {
            return say(usage());
        }
        if (verb == u"--version") {
            return say(QStringLiteral("faultline-cli " FAULTLINE_VERSION));
        }
        const QString problem = arguments.isEmpty() ? tr("Name a command.") : tr("'%1' is not a command.").arg(verb);
        return fail(problem + QStringLiteral("\n\n") + usage());
    }

private:
    static Result<ExitStatus> say(const QString &text)
    {
        return console::print(text.toStdString() + '\n').transform([] { return ExitStatus::Clean; });
    }

    static QString usage()
    {
        return tr("Usage: faultline-cli COMMAND [options]\n"
                  "Says why a Terraform or OpenTofu run failed, and what to do about it.\n"
                  "\n"
                  "  analyze PATH...  Diagnose logs and module folders; - is standard input.\n"
                  "  fix PATH...      Show the fixes for a module folder, or apply them.\n"
                  "  undo FOLDER      Take back the fixes that were applied last.\n"
                  "  graph PATH...    Draw the dependency graph.\n"
                  "  redact LOG       Copy a log with its secrets masked.\n"
                  "  rules [ID]       List the rules, show one, or check your own.\n"
                  "  --version        Show the version.\n"
                  "  --help           Show this help; after a command, its options.\n"
                  "\n"
                  "Example: terraform apply 2>&1 | tee apply.log; faultline-cli analyze apply.log\n"
                  "Exit status: 0, no error found; 1, errors found; 2, could not run.");
    }
};

} // namespace
} // namespace faultline

int main(int argc, char *argv[])
{
    using namespace faultline;
    const QCoreApplication application(argc, argv);
    platform::setUpStandardStreams();
    setUpLogging();

    const Result<ExitStatus> status = Cli::run(QCoreApplication::arguments().mid(1));
    if (!status) {
        console::complain(status.error().message);
    }
    return static_cast<int>(status.value_or(ExitStatus::CouldNotRun));
}
