#include "diagnose/HttpTies.h"

#include "diagnose/HttpClues.h"
#include "http/ExchangeReader.h"
#include "log/Echoes.h"

#include <limits>
#include <set>

namespace faultline {
namespace {

/// Of one finding.
constexpr std::size_t maxTiedErrors = 5;
constexpr std::size_t maxTiedExchanges = 12;
/// For one error, this many of the latest exchanges are read, and as many failed ones before those.
constexpr std::size_t maxSuspects = 20;
/// And no more than this many are passed over to find them.
constexpr std::size_t maxPlacesBack = 20'000;
/// Of one run. Later findings then get no exchanges.
constexpr std::size_t maxExchangesRead = 2000;

bool mayComeFromAnApi(const Cause &cause)
{
    constexpr std::array categories{Category::Credentials, Category::Backend,  Category::ProviderBug,
                                    Category::Permission,  Category::Quota,    Category::Rejected,
                                    Category::Conflict,    Category::NotFound, Category::Network,
                                    Category::Timeout,     Category::Cluster};
    return cause.severity == Severity::Error
           && (!cause.rule || std::ranges::contains(categories, cause.rule->category));
}

class ExchangeFinder
{
public:
    explicit ExchangeFinder(const RunLog &run)
        : m_run(run)
        , m_index(run.http)
    {}

    void tie(Cause &cause)
    {
        const std::size_t errors =
            m_read.size() < maxExchangesRead ? std::min(cause.diagnostics.size(), maxTiedErrors) : 0;
        for (std::size_t i = 0; i < errors; ++i) {
            const Diagnostic &diagnostic = cause.diagnostics[i];
            for (Suspect &suspect : likeliest(windowOf(diagnostic), HttpClues(diagnostic, cause.values[i]))) {
                const auto isIt = [&](const HttpExchange &known) {
                    return placeOf(known) == placeOf(suspect.exchange);
                };
                if (cause.exchanges.size() < maxTiedExchanges && std::ranges::none_of(cause.exchanges, isIt)) {
                    cause.httpStatus =
                        cause.httpStatus || !suspect.settlesStatus ? cause.httpStatus : suspect.exchange.status;
                    cause.exchanges.push_back(std::move(suspect.exchange));
                }
            }
        }
        std::ranges::stable_sort(cause.exchanges, {}, &HttpExchange::tie);
    }

private:
    /// The part of the trace in which the exchange behind an error must be.
    struct Window
    {
        LineNumber first;
        LineNumber last{std::numeric_limits<std::int64_t>::max()};
        std::size_t provider = 0;
        std::size_t call = 0;
    };
    struct Suspect
    {
        HttpExchange exchange;
        int weight = 0;
        bool wentWrong = false;
        bool settlesStatus = false;
    };

    static LogSpan placeOf(const HttpExchange &exchange)
    {
        return (exchange.response ? exchange.response : exchange.request)->lines;
    }

    Window windowOf(const Diagnostic &diagnostic) const
    {
        Window window;
        window.last = diagnostic.span.input == m_index.input ? diagnostic.span.first : window.last;
        if (diagnostic.address) {
            window.first = m_run.traceTimes.lastStartOf(*diagnostic.address).value_or(LineNumber());
            window.provider = providerHash(diagnostic.address->provider());
        }
        const std::string gist = gistOf(diagnostic.message());
        const auto isSame = [&gist](const HttpErrorPlace &error) {
            return !error.gist.empty() && (gist.starts_with(error.gist) || error.gist.starts_with(gist));
        };
        const auto own = std::ranges::find_if(m_index.errors, [&](const HttpErrorPlace &error) {
            return error.call == 0
                   && (error.address && diagnostic.address ? error.address == diagnostic.address : isSame(error));
        });
        window.last = own == m_index.errors.end() ? window.last : own->line;
        // The provider logs the error just before Terraform does. Where others have the same words, that is no proof.
        std::size_t calls = 0;
        for (const HttpErrorPlace &error : m_index.errors) {
            if (error.call != 0 && error.line >= window.first && error.line <= window.last && isSame(error)) {
                calls += error.call == window.call ? 0 : 1;
                window.call = error.call;
            }
        }
        window.call = calls == 1 ? window.call : 0;
        return window;
    }

    /// The latest first.
    std::vector<std::size_t> placesIn(const Window &window, const HttpClues &clues) const
    {
        const std::vector<HttpPlace> &places = m_index.places;
        const auto differ = [](std::size_t a, std::size_t b) { return a != 0 && b != 0 && a != b; };
        std::vector<std::size_t> found;
        std::size_t i = std::ranges::upper_bound(places, window.last, {}, &HttpPlace::firstLine) - places.begin();
        const std::size_t earliest = i - std::min(i, maxPlacesBack);
        while (i-- > earliest && places[i].firstLine() >= window.first && found.size() < 2 * maxSuspects) {
            const HttpPlace &place = places[i];
            if (!differ(place.call, window.call) && !differ(place.provider, window.provider) && !clues.rulesOut(place)
                && place.lastLine() <= window.last && (found.size() < maxSuspects || place.failed())) {
                found.push_back(i);
            }
        }
        return found;
    }

    const HttpExchange *exchangeAt(std::size_t place)
    {
        if (!m_read.contains(place) && m_read.size() < maxExchangesRead) {
            m_read.emplace(place, readExchange(m_index, m_index.places[place]));
        }
        const auto found = m_read.find(place);
        return found == m_read.end() ? nullptr : &found->second;
    }

    /// Where only their order paired them, the response goes to the request that fits the error best.
    void weighRivals(HttpExchange &exchange, std::size_t own, const HttpClues &clues)
    {
        const std::vector<HttpPlace> &places = m_index.places;
        const auto nameOf = [](const HttpExchange &one) { return one.method + ' ' + one.url; };
        std::set<std::string> rivals{nameOf(exchange)};
        for (std::size_t i = own - std::min(own, maxSuspects); i < std::min(own + maxSuspects, places.size()); ++i) {
            const bool overlaps = places[i].pairedByOrder && places[i].provider == places[own].provider
                                  && places[i].request < places[own].response
                                  && places[i].response > places[own].request;
            const HttpExchange *other = overlaps ? exchangeAt(i) : nullptr;
            if (!other || other->operation != exchange.operation) {
                continue;
            }
            rivals.insert(nameOf(*other));
            if (clues.weighRequest(*other) > clues.weighRequest(exchange)) {
                std::tie(exchange.method, exchange.url, exchange.request) =
                    std::tie(other->method, other->url, other->request);
                exchange.duration.reset();
            }
        }
        rivals.erase(nameOf(exchange));
        exchange.rivals.assign(rivals.begin(), rivals.end());
    }

    std::vector<Suspect> weighAll(const Window &window, const HttpClues &clues)
    {
        std::vector<Suspect> suspects;
        for (const std::size_t index : placesIn(window, clues)) {
            const HttpPlace &place = m_index.places[index];
            const HttpExchange *read = exchangeAt(index);
            if (!read) {
                continue;
            }
            Suspect suspect{*read};
            if (place.pairedByOrder) {
                weighRivals(suspect.exchange, index, clues);
            }
            const bool sameCall = window.call != 0 && place.call == window.call;
            const int response = clues.weighResponse(suspect.exchange);
            // A call gives up at its last request; earlier refusals are routine.
            const bool lastOfCall = sameCall && suspects.empty();
            suspect.wentWrong = response > 0;
            suspect.weight = 2 * response + clues.weighRequest(suspect.exchange) + (lastOfCall ? 4 : 0);
            if (clues.hasIdOf(suspect.exchange) || (lastOfCall && suspect.wentWrong)) {
                suspect.exchange.tie = HttpExchange::Tie::Certain;
            }
            suspects.push_back(std::move(suspect));
        }
        return suspects;
    }

    std::vector<Suspect> likeliest(const Window &window, const HttpClues &clues)
    {
        // A failure that nothing else links to the error weighs no more than this.
        constexpr int byTimeAlone = 2;
        std::vector<Suspect> best;
        for (Suspect &suspect : weighAll(window, clues)) {
            const auto isSameRequest = [&one = suspect.exchange](const Suspect &other) {
                return one.method == other.exchange.method && one.url == other.exchange.url && one.request
                       && other.exchange.request && one.request->body == other.exchange.request->body;
            };
            if (suspect.weight > (best.empty() ? 1 : best.front().weight)) {
                best.clear();
            } else if (best.empty() || suspect.weight < best.front().weight
                       || std::ranges::any_of(best, isSameRequest)) {
                continue;
            }
            best.push_back(std::move(suspect));
        }
        for (Suspect &suspect : best) {
            const auto agrees = [&](const Suspect &other) { return other.exchange.status == suspect.exchange.status; };
            const bool convincing = suspect.wentWrong && suspect.weight > byTimeAlone;
            suspect.settlesStatus = convincing && std::ranges::all_of(best, agrees);
            if (convincing && best.size() == 1) {
                suspect.exchange.tie = std::min(suspect.exchange.tie, HttpExchange::Tie::Likely);
            }
        }
        return best;
    }

    const RunLog &m_run;
    const HttpIndex &m_index;
    std::map<std::size_t, HttpExchange> m_read;
};

} // namespace

void tieExchanges(std::span<Cause> causes, const RunLog &run)
{
    ExchangeFinder finder(run);
    for (Cause &cause : causes) {
        if (!run.http.places.empty() && mayComeFromAnApi(cause)) {
            finder.tie(cause);
        }
    }
}

} // namespace faultline
