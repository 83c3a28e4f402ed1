#pragma once

#include "base/Supervisor.h"
#include "io/Bytes.h"
#include "search/LineSet.h"
#include "search/Matcher.h"

namespace faultline {

/// The lines of @p log that match as they are shown, that is, without colour codes.
/// With @p within, only lines in that set count. @p soFar is shown the hits whenever there are more of them.
Result<LineSet> searchLines(const Bytes &log, const Matcher &matcher, const LineSet *within = nullptr,
                            const Supervisor &supervisor = {}, const std::function<void(const LineSet &)> &soFar = {});

} // namespace faultline
