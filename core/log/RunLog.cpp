#include "log/RunLog.h"

#include <algorithm>
#include <limits>

namespace faultline {

bool RunLog::hasError(std::initializer_list<Standing> standings) const
{
    return std::ranges::any_of(sightings, [standings](const Sighting &sighting) {
        return sighting.diagnostic.severity == Severity::Error && std::ranges::contains(standings, sighting.standing);
    });
}

Version RunLog::assumedVersion() const
{
    const Version byStyle = legacyStyle ? Version{{0, 11}} : Version{{std::numeric_limits<int>::max(), 0}};
    return Version::parse(run.version.value_or("")).value_or(byStyle);
}

Run RunLog::settle(const std::vector<const Diagnostic *> &errors) const
{
    Run settled = run;
    // A test may expect its failure.
    const bool failedUnsaid = walkFailed && run.outcome == Outcome::Unknown && run.command != "test";
    if (failedUnsaid || (!errors.empty() && run.outcome != Outcome::Interrupted)) {
        settled.outcome = Outcome::Failed;
    }
    const bool applied = console.applied() || trace.applied();
    const bool readOnly = run.command && run.command != "apply" && run.command != "destroy" && run.command != "import";
    const Ledger &ledger = console.applied() || !trace.hasOperations() ? console : trace;
    ledger.settle(settled, errors, trace, !applied && (planFailed || readOnly));
    consoleTimes.settle(settled, traceTimes);
    if (&ledger == &trace && !logsEnds) {
        settled.unfinished.clear();
        for (Operation &operation : settled.operations) {
            if (operation.state == Operation::State::Unfinished) {
                operation.state = Operation::State::Unknown;
                operation.duration.reset();
                operation.durationIsMinimum = false;
            }
        }
    }
    settled.reachedEnd &= settled.unfinished.empty();
    return settled;
}

} // namespace faultline
