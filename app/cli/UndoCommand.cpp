#include "UndoCommand.h"

#include "Console.h"
#include "base/Text.h"
#include "fix/Journal.h"
#include "report/Printable.h"

namespace faultline {

UndoCommand::UndoCommand()
    : Command(tr("Takes back the fixes that were applied last to a module folder."), {})
{
    parser().addPositionalArgument(tr("FOLDER"),
                                   tr("The module folder, as it was named to 'fix' or opened in the window."));
}

Result<ExitStatus> UndoCommand::run()
{
    const QStringList folders = parser().positionalArguments();
    if (folders.size() != 1 || !QFileInfo(folders.front()).isDir()) {
        return misuse(tr("Name exactly one module folder."));
    }
    return fix::Journal(folders.front()).undo().and_then([](const std::vector<fix::FileChange> &changes) {
        QString lines;
        for (const fix::FileChange &change : changes) {
            lines += tr("Restored %1").arg(text::toQString(change.path)) + u'\n';
        }
        return console::print(printable(lines.toStdString())).transform([] { return ExitStatus::Clean; });
    });
}

} // namespace faultline
