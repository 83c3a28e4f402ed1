#include "RedactCommand.h"

#include "Console.h"
#include "PublicOption.h"
#include "base/Text.h"
#include "log/Terminal.h"
#include "report/Printable.h"

namespace faultline {
namespace {

/// A file or a pipe gets a log's own bytes, but nothing in a log may steer a terminal.
Result<void> printForTerminal(std::string_view lines)
{
    std::string shown;
    std::string storage;
    while (!lines.empty()) {
        shown.append(plainLine(text::takeLine(lines), storage)).push_back('\n');
    }
    return console::print(printable(shown));
}

} // namespace

RedactCommand::RedactCommand()
    : Command(tr("Writes the same log, line for line, with its secrets masked."), {Shared::Output})
{
    parser().addOption(publicOption());
    parser().addPositionalArgument(tr("LOG"), tr("A log, which may be compressed, or - for standard input."));
}

Result<ExitStatus> RedactCommand::run()
{
    const QStringList paths = parser().positionalArguments();
    if (paths.size() != 1) {
        return misuse(tr("Name one log, or - for standard input."));
    }
    return openPaths(paths, {}).and_then([&](const Opened &opened) -> Result<ExitStatus> {
        if (opened.logs.size() != 1 || !opened.moduleFolders.isEmpty()) {
            return fail(tr("%1 is not a single log. Name one file that holds one log.").arg(paths.front()));
        }
        std::ranges::for_each(opened.notices, console::complain);
        return redact(opened.logs.front()).transform([] { return ExitStatus::Clean; });
    });
}

Result<void> RedactCommand::redact(const OpenedLog &log)
{
    Redactor redactor(parser().isSet(publicOption()) ? Masking::Public : Masking::Secrets);
    const auto produce = [&](const Sink &sink) { return redactLog(redactor, *log.bytes, sink, {}); };
    if (const std::optional<QString> path = outputPath()) {
        return writeOutput({.files = {log.path}}, *path, produce);
    }
    return produce(console::isTerminal() ? printForTerminal : console::print);
}

} // namespace faultline
