#include "graph/Schedule.h"

#include <algorithm>
#include <numeric>

namespace faultline::graph {
namespace {

using Predecessors = std::vector<std::optional<std::size_t>>;

void placeOnClock(Schedule &schedule, const Run &run)
{
    ClockTime origin = ClockTime::max();
    for (const Operation &operation : run.operations) {
        origin = std::min(origin, operation.start.value_or(origin));
    }
    for (const Phase &phase : run.phases) {
        origin = std::min(origin, phase.start.value_or(origin));
    }
    schedule.origin = origin;
    for (const Phase &phase : run.phases) {
        if (phase.start && phase.end && phase.end >= phase.start) {
            schedule.stages.push_back({phase.kind, {*phase.start - origin, *phase.end - origin}});
            schedule.length = std::max(schedule.length, *phase.end - origin);
        }
    }
    for (const Phase &retry : run.retries) {
        if (retry.start && retry.end) {
            schedule.retries.push_back({*retry.start - origin, *retry.end - origin});
        }
    }
    std::map<Duration, int> changes;
    for (std::size_t index = 0; index < run.operations.size(); ++index) {
        Interval &time = schedule.bars[index].time;
        if (!run.operations[index].start) {
            time = {};
            schedule.bars[index].isPlaced = false;
            continue;
        }
        const Duration start = *run.operations[index].start - origin;
        time = {start, start + time.to};
        ++changes[time.from];
        --changes[time.to];
    }
    for (int count = 0; const auto &[time, change] : changes) {
        if (change != 0) {
            schedule.loads.push_back({time, count += change});
        }
    }
}

/// For each operation, the last to end of those that it depends on.
Predecessors predecessorsByGraph(const Run &run, const Graph &graph)
{
    const auto endOf = [&](const std::optional<std::size_t> &index) {
        return index ? std::optional(run.operations[*index].lines.last) : std::nullopt;
    };
    Predecessors predecessors(run.operations.size());
    Predecessors lastToEnd(graph.size());
    for (const NodeId id : postOrder(graph.needs)) {
        std::optional<std::size_t> &last = lastToEnd[id];
        for (const NodeId needed : graph.needs[id]) {
            last = std::ranges::max(last, lastToEnd[needed], {}, endOf);
        }
        for (const std::size_t operation : graph.nodes[id].operations) {
            if (last && endOf(last) < run.operations[operation].lines.first) {
                predecessors[operation] = last;
            }
            last = std::ranges::max(last, std::optional(operation), {}, endOf);
        }
    }
    return predecessors;
}

/// For each operation, the last to end before it started. One that took no time held nothing up.
Predecessors predecessorsByOrder(const Run &run)
{
    std::map<LineNumber, std::size_t> ends;
    for (std::size_t index = 0; const Operation &operation : run.operations) {
        if (operation.state == Operation::State::Completed && operation.duration > Duration::zero()) {
            ends.emplace(operation.lines.last, index);
        }
        ++index;
    }
    Predecessors predecessors;
    for (const Operation &operation : run.operations) {
        const auto later = ends.lower_bound(operation.lines.first);
        predecessors.push_back(later == ends.begin() ? std::nullopt : std::optional(std::prev(later)->second));
    }
    return predecessors;
}

void findCriticalPath(Schedule &schedule, const Run &run, const Graph &graph)
{
    schedule.pathIsInferred = graph.origin == Origin::Nowhere;
    const Predecessors predecessors =
        schedule.pathIsInferred ? predecessorsByOrder(run) : predecessorsByGraph(run, graph);
    std::vector<std::size_t> indexes(run.operations.size());
    std::ranges::iota(indexes, 0);
    std::optional<std::size_t> next = std::ranges::max(indexes, {}, [&](std::size_t index) {
        return std::pair(schedule.origin ? schedule.bars[index].time.to : Duration(), run.operations[index].lines.last);
    });
    for (; next && !schedule.bars[*next].isCritical; next = predecessors[*next]) {
        schedule.bars[*next].isCritical = true;
        schedule.criticalPath.push_back(*next);
    }
    std::ranges::reverse(schedule.criticalPath);
}

} // namespace

Duration Schedule::criticalTime() const
{
    return std::transform_reduce(criticalPath.begin(), criticalPath.end(), Duration(), std::plus(),
                                 [this](std::size_t index) { return bars[index].time.length(); });
}

int Schedule::peakLoad() const
{
    return loads.empty() ? 0 : std::ranges::max(loads, {}, &Load::count).count;
}

std::vector<int> Schedule::peaksIn(Interval window, int slices) const
{
    std::vector<int> peaks;
    auto next = loads.begin();
    int count = 0;
    for (int slice = 0; slice < slices; ++slice) {
        const Duration from = window.from + window.length() * slice / slices;
        const Duration to = window.from + window.length() * (slice + 1) / slices;
        for (; next != loads.end() && next->time <= from; ++next) {
            count = next->count;
        }
        int &peak = peaks.emplace_back(count);
        for (; next != loads.end() && next->time < to; ++next) {
            count = next->count;
            peak = std::max(peak, count);
        }
    }
    return peaks;
}

Schedule scheduleOf(const Run &run, const Graph &graph)
{
    Schedule schedule;
    if (run.operations.empty()) {
        return schedule;
    }
    for (const Operation &operation : run.operations) {
        schedule.bars.push_back({.time = {.to = std::max(operation.duration.value_or(Duration()), Duration())},
                                 .isOpen = operation.durationIsMinimum
                                           || (!operation.duration && operation.state != Operation::State::Completed)});
    }
    const auto isTimed = [](const Operation &operation) { return operation.start.has_value(); };
    if (2 * std::ranges::count_if(run.operations, isTimed) >= std::ssize(run.operations)) {
        placeOnClock(schedule, run);
    }
    for (const Schedule::Bar &bar : schedule.bars) {
        schedule.length = std::max(schedule.length, bar.time.to);
    }
    // Where nothing is known to have taken time, no chain is longer than another.
    if (std::ranges::any_of(schedule.bars, [](const auto &bar) { return bar.time.length() > Duration::zero(); })) {
        findCriticalPath(schedule, run, graph);
    }
    return schedule;
}

} // namespace faultline::graph
