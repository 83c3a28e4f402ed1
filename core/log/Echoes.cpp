#include "log/Echoes.h"

#include "base/Text.h"

#include <map>
#include <set>
#include <unordered_map>

namespace faultline {
namespace {

/// Text without a header is compared with this many diagnostics, which bounds the work on a flood of both.
constexpr std::size_t maxQuotable = 200;
constexpr std::size_t shortestQuotation = 12;

template <typename T>
bool differ(const std::optional<T> &a, const std::optional<T> &b)
{
    return a && b && a != b;
}

bool isConsole(const Sighting &sighting)
{
    return sighting.standing == Standing::Stated || sighting.standing == Standing::Bare;
}

std::string identityOf(const Diagnostic &diagnostic)
{
    return gistOf(diagnostic.message()) + '|' + (diagnostic.address ? diagnostic.address->text() : "") + '|'
           + diagnostic.file.value_or("") + '|' + std::to_string(diagnostic.line.value_or(0));
}

/// Drops headless text that only quotes a diagnostic which the log states in full, as a title does.
void dropQuotations(std::vector<RunLog> &runs)
{
    std::vector<std::pair<std::string, Diagnostic>> stated;
    for (const RunLog &run : runs) {
        for (const Sighting &sighting : run.sightings) {
            if (sighting.standing == Standing::Stated && stated.size() < maxQuotable) {
                stated.emplace_back(gistOf(text::head(sighting.diagnostic.message(), 2000)), sighting.diagnostic);
            }
        }
    }
    for (RunLog &run : runs) {
        std::erase_if(run.sightings, [&](const Sighting &sighting) {
            if (sighting.standing != Standing::Bare && sighting.standing != Standing::Relayed) {
                return false;
            }
            const Diagnostic &quoting = sighting.diagnostic;
            const std::string gist = gistOf(text::head(quoting.message(), 4000));
            return std::ranges::any_of(stated, [&](const auto &entry) {
                const auto &[whole, original] = entry;
                const bool elsewhere = (quoting.address && original.address && quoting.address != original.address)
                                       || (quoting.line && quoting.line != original.line);
                return !elsewhere && std::min(gist.size(), whole.size()) >= shortestQuotation
                       && (whole.contains(gist) || gist.contains(whole));
            });
        });
    }
}

/// The console's errors by gist. A trace has the start of the same words.
class ConsoleErrors
{
public:
    explicit ConsoleErrors(const RunLog &run)
    {
        for (std::size_t i = 0; i < run.sightings.size(); ++i) {
            const Diagnostic &diagnostic = run.sightings[i].diagnostic;
            if (isConsole(run.sightings[i])) {
                const std::string gist = gistOf(diagnostic.message());
                m_gists.emplace(gist, i);
                if (!diagnostic.address) {
                    m_unaddressed.emplace(gist, i);
                }
            }
        }
    }

    bool repeats(const Diagnostic &traced) const { return find(m_gists, traced) != m_gists.end(); }

    /// One that repeats @p traced but names no address. Each is given out once.
    std::optional<std::size_t> takeUnaddressed(const Diagnostic &traced)
    {
        const auto found = find(m_unaddressed, traced);
        return found == m_unaddressed.end() ? std::nullopt : std::optional(m_unaddressed.extract(found).mapped());
    }

private:
    using Gists = std::multimap<std::string, std::size_t>;

    static Gists::const_iterator find(const Gists &gists, const Diagnostic &traced)
    {
        for (const std::string &gist : {gistOf(traced.message()), gistOf(traced.summary)}) {
            const auto next = gists.lower_bound(gist);
            if (next != gists.end() && next->first.starts_with(gist)) {
                return next;
            }
            if (next != gists.begin() && gist.starts_with(std::prev(next)->first)) {
                return std::prev(next);
            }
        }
        return gists.end();
    }

    Gists m_gists;
    Gists m_unaddressed;
};

/// How strongly @p trace looks like the trace of @p console; unset if it can't be.
std::optional<std::size_t> likeness(const RunLog &console, const ConsoleErrors &errors, const RunLog &trace)
{

    const auto applies = [](const auto &command) { return command == "apply" || command == "destroy"; };
    const bool sameCommand =
        console.run.command == trace.run.command || (applies(console.run.command) && applies(trace.run.command));
    if (console.run.spans.front().input == trace.run.spans.front().input
        || differ(console.run.version, trace.run.version) || differ(console.run.tool, trace.run.tool)
        || (console.run.command && trace.run.command && !sameCommand)) {
        return std::nullopt;
    }
    const std::size_t sharedErrors = std::ranges::count_if(trace.sightings, [&](const Sighting &sighting) {
        return sighting.standing == Standing::Traced && errors.repeats(sighting.diagnostic);
    });
    const std::size_t sharedOperations = console.console.operationsSharedWith(trace.trace);
    const bool otherErrors = sharedErrors == 0 && trace.hasError({Standing::Traced})
                             && (console.run.outcome == Outcome::Succeeded
                                 || (console.hasError({Standing::Stated}) && sharedOperations == 0));
    if (otherErrors || (sharedOperations == 0 && console.console.applied() && trace.trace.applied())) {
        return std::nullopt;
    }
    return 2 * (sharedErrors + sharedOperations) + (sameCommand ? 1 : 0);
}

void absorb(RunLog &console, RunLog trace)
{
    Run &run = console.run;
    run.tool = trace.run.tool ? trace.run.tool : run.tool;
    run.version = trace.run.version ? trace.run.version : run.version;
    run.command = trace.run.command ? trace.run.command : run.command;
    run.outcome = run.outcome == Outcome::Unknown ? trace.run.outcome : run.outcome;
    run.spans.push_back(trace.run.spans.front());
    console.trace = std::move(trace.trace);
    console.traceTimes = std::move(trace.traceTimes);
    console.http = std::move(trace.http);
    console.hasTrace = true;
    console.logsEnds = trace.logsEnds;
    console.walkFailed = trace.walkFailed;
    run.reachedEnd = trace.run.reachedEnd;
    console.planFailed |= trace.planFailed;
    console.clock = console.clock.isValid() ? console.clock : trace.clock;
    std::ranges::move(trace.sightings, std::back_inserter(console.sightings));
}

} // namespace

std::string gistOf(std::string_view text)
{
    std::string gist = text::lower(text);
    std::erase_if(gist, [](char c) { return !text::isLetter(c) && !text::isDigit(c); });
    return gist;
}

void dropRepeatedDiagnostics(std::vector<RunLog> &runs)
{
    struct FirstSighting
    {
        std::size_t run = 0;
        std::size_t voice = 0;
    };
    std::unordered_map<std::string, FirstSighting> seen;
    for (std::size_t index = 0; index < runs.size(); ++index) {
        RunLog &run = runs[index];
        std::erase_if(run.sightings, [&](const Sighting &sighting) {
            if (!isConsole(sighting) && sighting.standing != Standing::Relayed) {
                return false;
            }
            const auto [entry, isNew] =
                seen.try_emplace(identityOf(sighting.diagnostic), FirstSighting{index, sighting.voice});
            FirstSighting &first = entry->second;
            if (!isNew && first.run != index && (run.isActive() || run.run.unit)) {
                first = {index, sighting.voice};
                return false;
            }
            // The tool itself repeats an error for each instance that has it, but then names none.
            const bool named = sighting.diagnostic.address && sighting.diagnostic.line;
            return !isNew && (first.voice != sighting.voice || named || sighting.standing == Standing::Relayed);
        });
    }
    dropQuotations(runs);
}

void joinTraces(std::vector<RunLog> &runs)
{
    const auto isTrace = [](const RunLog &run) {
        return !run.hasConsole && !run.hasError({Standing::Stated})
               && (run.hasTrace || run.hasError({Standing::Traced}));
    };
    std::vector<std::size_t> traces;
    std::vector<std::size_t> consoles;
    for (std::size_t i = 0; i < runs.size(); ++i) {
        if (isTrace(runs[i])) {
            traces.push_back(i);
        } else if (!runs[i].hasTrace && (runs[i].hasConsole || std::ranges::any_of(runs[i].sightings, isConsole))) {
            consoles.push_back(i);
        }
    }
    const bool onlyPair = traces.size() == 1 && consoles.size() == 1;
    for (const std::size_t console : consoles) {
        if (traces.empty()) {
            break;
        }
        const ConsoleErrors errors(runs[console]);
        auto best = traces.end();
        std::size_t bestLikeness = 0;
        for (auto trace = traces.begin(); trace != traces.end(); ++trace) {
            const std::optional<std::size_t> found = likeness(runs[console], errors, runs[*trace]);
            if (found && (*found > bestLikeness || onlyPair)) {
                best = trace;
                bestLikeness = *found;
            }
        }
        if (best != traces.end()) {
            absorb(runs[console], std::exchange(runs[*best], {}));
            traces.erase(best);
        }
    }
    std::erase_if(runs, [](const RunLog &run) { return run.run.spans.empty(); });
}

void dropTracedEchoes(RunLog &run)
{
    if (!run.hasError({Standing::Traced})) {
        return;
    }
    ConsoleErrors errors(run);
    std::set<Address> named;
    for (const Sighting &sighting : run.sightings) {
        if (isConsole(sighting) && sighting.diagnostic.address) {
            named.insert(*sighting.diagnostic.address);
        }
    }
    for (const Sighting &sighting : run.sightings) {
        const std::optional<Address> &address = sighting.diagnostic.address;
        if (sighting.standing == Standing::Traced && address && !named.contains(*address)) {
            if (const auto index = errors.takeUnaddressed(sighting.diagnostic)) {
                run.sightings[*index].diagnostic.address = address;
            }
        }
    }
    std::erase_if(run.sightings, [&](const Sighting &sighting) {
        const Diagnostic &traced = sighting.diagnostic;
        return sighting.standing == Standing::Traced
               && (run.run.outcome == Outcome::Succeeded || errors.repeats(traced)
                   || (traced.address && named.contains(*traced.address)));
    });
}

void markRepeats(std::vector<RunLog> &runs)
{
    std::map<std::pair<std::size_t, std::optional<std::string>>, std::size_t> firstWith;
    for (std::size_t later = 0; later < runs.size(); ++later) {
        const RunLog &run = runs[later];
        const std::size_t earlier = firstWith.try_emplace({run.fingerprint, run.run.unit}, later).first->second;
        if (earlier == later || run.fingerprint == 0 || differ(run.run.command, runs[earlier].run.command)) {
            continue;
        }
        // An apply that changes the same attribute again can print the same words again. Then only a
        // neighbour that is repeated too shows a second paste.
        const auto neighbourRepeats = [&](std::size_t a, std::size_t b) {
            return a < runs.size() && b < runs.size() && runs[a].fingerprint == runs[b].fingerprint
                   && runs[a].fingerprint != run.fingerprint;
        };
        if (run.hasError({Standing::Stated, Standing::Bare}) || run.hasTrace || run.console.changedObjects()
            || neighbourRepeats(earlier + 1, later + 1) || neighbourRepeats(earlier - 1, later - 1)) {
            runs[later].run.repeatOf = earlier;
        }
    }
}

} // namespace faultline
