#include "diagnose/Retries.h"

#include "base/Pattern.h"
#include "base/Text.h"
#include "http/ExchangeReader.h"
#include "http/HttpWords.h"
#include "log/HttpRecord.h"

#include <QHashFunctions>

namespace faultline {
namespace {

/// Less is not worth a finding.
constexpr std::chrono::seconds noticeableDelay{2};
constexpr std::size_t maxRetriesShown = 4;
constexpr std::size_t maxRetryEvidence = 3;
/// Each costs reading one exchange; later ones are told apart by their status alone.
constexpr std::size_t maxRetrySamples = 200;

using RetriedPlaces = std::vector<const HttpPlace *>;

RetriedPlaces retriedIn(const HttpIndex &index)
{
    RetriedPlaces retried;
    for (const HttpPlace &place : index.places) {
        if (place.retriedAfter) {
            retried.push_back(&place);
        }
    }
    return retried;
}

/// Requests wait side by side, so their waits are merged, not added up.
std::vector<Phase> mergedWaits(const RetriedPlaces &places, std::size_t input)
{
    std::vector<Phase> waits;
    for (const HttpPlace *place : places) {
        if (waits.empty() || place->sent > waits.back().end) {
            waits.push_back(
                {Phase::Kind::Retry, place->sent, place->sent, {input, place->firstLine(), place->lastLine()}});
        }
        Phase &wait = waits.back();
        wait.end = std::max(*wait.end, *place->sent + *place->retriedAfter);
        wait.lines.last = std::max(wait.lines.last, place->lastLine());
    }
    return waits;
}

bool isThrottled(const HttpExchange &exchange)
{
    static const Pattern words("throttl|rate.?exceeded|rate.?limit|RequestLimitExceeded|SlowDown|too.?many.?requests|"
                               "ProvisionedThroughputExceeded",
                               Pattern::Case::Ignored);
    return exchange.status == 429 || (exchange.response && words.foundIn(exchange.response->body));
}

/// The retries of one kind.
struct RetryGroup
{
    std::string_view check;
    RetriedPlaces places;
    std::vector<HttpExchange> samples;

    void addSample(HttpExchange exchange)
    {
        const auto isAlike = [&](const HttpExchange &known) {
            return known.operation == exchange.operation && known.url == exchange.url
                   && known.status == exchange.status;
        };
        if (samples.size() < maxRetriesShown && std::ranges::none_of(samples, isAlike)) {
            exchange.tie = HttpExchange::Tie::Retried;
            samples.push_back(std::move(exchange));
        }
    }

    void describe(Cause &cause, Duration lost)
    {
        for (const HttpExchange &sample : samples) {
            const std::string_view target = pathOf(sample.url);
            const std::string request = sample.method + ' ' + std::string(target.substr(0, target.find('?')));
            Values &values = cause.values.emplace_back(
                Values{{"lost", httpwords::duration(lost).toStdString()}, {"count", std::to_string(places.size())}});
            values["request"] = sample.operation.empty() ? request : sample.operation;
            if (sample.url.contains("169.254.169.254/latest/")) {
                values["metadata"] = "yes";
            }
            if (sample.status) {
                values["status"] = std::to_string(*sample.status);
            }
            if (cause.evidence.size() < maxRetryEvidence) {
                const LogSpan &lines = (sample.response ? sample.response : sample.request)->lines;
                cause.evidence.push_back({lines.input, lines.first, lines.first});
            }
        }
        cause.exchanges = std::move(samples);
    }
};

} // namespace

std::vector<Phase> retryWaits(const RunLog &run)
{
    std::vector<Phase> waits = mergedWaits(retriedIn(run.http), run.http.input);
    // The run's clock may be that of a CI system, in another zone than the trace's.
    const std::vector<Phase> &phases = run.run.phases;
    std::erase_if(waits, [&](const Phase &wait) {
        return !phases.empty() && (wait.end < phases.front().start || wait.start > phases.back().end);
    });
    return waits;
}

std::vector<Cause> findRetries(const RunLog &run, std::size_t index, const Catalogue &catalogue)
{
    RetryGroup throttled{"http-throttled"};
    RetryGroup others{"http-retried"};
    std::map<std::size_t, RetryGroup *> sampled;
    for (const HttpPlace *place : retriedIn(run.http)) {
        const std::size_t kind = qHashMulti(place->signature, place->status.value_or(0));
        RetryGroup *group = place->status == 429 || place->status == 400 ? &throttled : &others;
        if (const auto known = sampled.find(kind); known != sampled.end()) {
            group = known->second;
        } else if (sampled.size() < maxRetrySamples) {
            HttpExchange exchange = readExchange(run.http, *place);
            sampled[kind] = group = isThrottled(exchange) ? &throttled : &others;
            group->addSample(std::move(exchange));
        }
        group->places.push_back(place);
    }

    std::vector<Cause> causes;
    for (RetryGroup *group : {&throttled, &others}) {
        Duration lost{};
        for (const Phase &wait : mergedWaits(group->places, run.http.input)) {
            lost += *wait.end - *wait.start;
        }
        Cause cause = lost >= noticeableDelay ? causeForCheck(catalogue, group->check, index) : Cause();
        if (cause.rule && !group->samples.empty()) {
            group->describe(cause, lost);
            causes.push_back(std::move(cause));
        }
    }
    return causes;
}

} // namespace faultline
