#include "Console.h"

#include "base/Platform.h"
#include "report/Printable.h"

#include <QCoreApplication>

#include <cerrno>
#include <cstdio>

namespace faultline::console {
namespace {

constexpr int narrowest = 40;
constexpr int widest = 120; ///< Longer lines are hard to read, however wide the terminal.

} // namespace

bool isTerminal()
{
    return platform::terminalColumns().has_value();
}

TextStyle style()
{
    const std::optional<int> terminal = platform::terminalColumns();
    TextStyle style{.colour = terminal && qEnvironmentVariableIsEmpty("NO_COLOR") && qgetenv("TERM") != "dumb"};
    const int stated = qEnvironmentVariableIntValue("COLUMNS");
    if (const int columns = stated > 0 ? stated : terminal.value_or(0); columns > 0) {
        style.width = std::clamp(columns, narrowest, widest);
    }
    return style;
}

Result<void> print(std::string_view bytes)
{
    const bool written = std::fwrite(bytes.data(), 1, bytes.size(), stdout) == bytes.size() && std::fflush(stdout) == 0;
    if (written || errno == EPIPE) {
        return {};
    }
    const QString cause = platform::lastError();
    return fail(QCoreApplication::translate("Console", "Standard output can't be written: %1.").arg(cause));
}

void tell(std::string_view line)
{
    std::fputs((printable(line) + '\n').c_str(), stderr);
}

void complain(const QString &message)
{
    tell("faultline-cli: " + message.toStdString());
}

} // namespace faultline::console
