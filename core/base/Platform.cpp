#include "base/Platform.h"

#include <QFileDevice>
#include <QFileInfo>
#include <QProcess>
#include <qplatformdefs.h>

#include <cerrno>
#include <csignal>
#include <system_error>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#else
#include <sys/ioctl.h>
#endif

namespace faultline::platform {

#ifdef Q_OS_WIN

void setUpStandardStreams()
{
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
    SetConsoleOutputCP(CP_UTF8);
    const HANDLE output = GetStdHandle(STD_OUTPUT_HANDLE);
    if (DWORD mode = 0; GetConsoleMode(output, &mode)) {
        SetConsoleMode(output, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
}

std::optional<int> terminalColumns()
{
    CONSOLE_SCREEN_BUFFER_INFO screen{};
    const bool isConsole = GetConsoleScreenBufferInfo(GetStdHandle(STD_OUTPUT_HANDLE), &screen);
    return isConsole ? std::optional(screen.srWindow.Right - screen.srWindow.Left + 1) : std::nullopt;
}

void abandonStandardInput()
{
    // Windows does not kill a writer that has lost its reader.
}

void giveOwnerOf(const QFileInfo & /*model*/, const QFileDevice & /*file*/)
{
    // A new file inherits its access from its folder.
}

#else

void setUpStandardStreams()
{
    std::signal(SIGPIPE, SIG_IGN);
}

std::optional<int> terminalColumns()
{
    winsize size{};
    return ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 ? std::optional<int>(size.ws_col) : std::nullopt;
}

void abandonStandardInput()
{
    if (isatty(STDIN_FILENO) == 0) {
        QProcess reader;
        reader.setProgram(QStringLiteral("cat"));
        reader.setInputChannelMode(QProcess::ForwardedInputChannel);
        reader.setStandardOutputFile(QProcess::nullDevice());
        reader.setStandardErrorFile(QProcess::nullDevice());
        reader.startDetached();
    }
}

void giveOwnerOf(const QFileInfo &model, const QFileDevice &file)
{
    // Only a privileged user may keep the owner, so the group is tried by itself too.
    if (fchown(file.handle(), model.ownerId(), model.groupId()) != 0) {
        std::ignore = fchown(file.handle(), static_cast<uid_t>(-1), model.groupId());
    }
}

#endif

Result<std::string_view> readSome(const QFileDevice &pipe, std::span<char> buffer)
{
    while (true) {
        if (const auto got = QT_READ(pipe.handle(), buffer.data(), static_cast<unsigned>(buffer.size())); got >= 0) {
            return std::string_view(buffer.data(), static_cast<std::size_t>(got));
        }
        if (errno != EINTR) {
            return fail(lastError());
        }
    }
}

QString lastError()
{
    return QString::fromStdString(std::generic_category().message(errno));
}

} // namespace faultline::platform
