#pragma once

#include "io/LogText.h"
#include "log/RunLog.h"

namespace faultline {

/// How far a log was read, with all that was known there.
struct Bookmark;

struct Reading
{
    std::shared_ptr<const LogText> text;
    std::vector<RunLog> runs; ///< In the order in which they start.
    QStringList notices;
    std::shared_ptr<const Bookmark> bookmark;
};

/// How to go about reading. None of it changes what is found.
struct ReadingPlan
{
    std::shared_ptr<const Bookmark> from; ///< Saves reading that far again, if the log has only grown since.
    bool leavesBookmark = false;
    Division division;
};

/// Reads @p log once: indexes its lines, and finds its runs with their diagnostics and resources.
/// @p input is the number that the spans give it.
Result<Reading> readLog(const OpenedLog &log, std::size_t input, const Supervisor &supervisor,
                        const ReadingPlan &plan = {});

/// The first lines of the log at @p path, in a time that does not depend on its size. Null if it has none to show.
std::shared_ptr<const LogText> glimpseOf(const QString &path);

} // namespace faultline
