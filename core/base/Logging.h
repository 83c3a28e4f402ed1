#pragma once

#include <QString>

namespace faultline {

/// Sends Faultline's own diagnostics to standard error: warnings, or the level in SPDLOG_LEVEL.
/// They hold sizes, counts and times, never text from a user's log.
void setUpLogging();

/// The user's folder for the window's log files.
QString logFolder();

/// Also writes them, down to the debug level, to `faultline.log` in @p folder, which gives way to a new file at 1 MiB;
/// two older ones are kept. A folder that can't be written costs only a warning. No other thread may be logging.
void addLogFile(const QString &folder);

} // namespace faultline
