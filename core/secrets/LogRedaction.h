#pragma once

#include "io/LogText.h"
#include "secrets/Redactor.h"

namespace faultline {

/// Takes the next piece of some output.
using Sink = std::function<Result<void>(std::string_view bytes)>;

/// Has @p redactor learn from all of @p log.
Result<void> learnFromLog(Redactor &redactor, const Bytes &log, const Supervisor &supervisor);

/// Passes @p log to @p sink line for line, without secrets and user names. It is read twice, so that a secret which
/// gives itself away only near the end is masked at the start too. Memory grows with the secrets, not with the log.
Result<void> redactLog(Redactor &redactor, const Bytes &log, const Sink &sink, const Supervisor &supervisor);

struct LogStretch
{
    LineNumber first;
    std::string text;
};

/// A log of up to this size is its own sample.
constexpr qint64 wholeSampleBytes = 2 << 20;

/// Of a larger one, it is the stretches that may hold values or, if they are many, some of them in even steps.
std::vector<LogStretch> sampleOf(const LogText &log);
/// Whether that leaves out nothing but a trace's bookkeeping.
bool sampleHasAllValues(const LogText &log);

} // namespace faultline
