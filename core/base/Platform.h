#pragma once

#include "base/Result.h"

#include <optional>
#include <span>
#include <string_view>

class QFileDevice;
class QFileInfo;

/// All that differs between operating systems and that Qt does not cover.
namespace faultline::platform {

/// Input that is nested as deep as the limits allow needs more than the 512 KiB that macOS gives a thread.
constexpr unsigned threadStackBytes = 8U << 20U;

/// Makes the standard streams pass bytes unchanged, and a closed reader a mere error.
void setUpStandardStreams();

/// The width of the terminal on standard output, 0 if it does not say; unset if there is no terminal.
std::optional<int> terminalColumns();

/// What has come from @p pipe, up to the size of @p buffer; empty at its end. QFile::read() would wait for more.
Result<std::string_view> readSome(const QFileDevice &pipe, std::span<char> buffer);

/// Leaves standard input to a process that reads and drops the rest, so that its writer outlives this program.
void abandonStandardInput();

/// Gives the open @p file the owner and the group of @p model, as far as that is allowed.
void giveOwnerOf(const QFileInfo &model, const QFileDevice &file);

/// What `errno` says, as a phrase.
QString lastError();

} // namespace faultline::platform
