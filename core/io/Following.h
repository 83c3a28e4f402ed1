#pragma once

#include "io/Opening.h"

namespace faultline {

/// Brings @p log up to date with its file or pipe, and returns whether that changed it. What has only grown
/// extends what was there (see Bytes::extends). What was truncated or rotated is opened anew; until it has
/// something to read, and if it was deleted, the earlier content stays.
Result<bool> catchUp(OpenedLog &log, const Supervisor &supervisor);

} // namespace faultline
