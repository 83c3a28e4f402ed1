#include "diagnose/Cause.h"

#include "base/Text.h"

#include <numeric>
#include <unordered_map>

namespace faultline {
namespace {

/// The words of a message that stay the same from one instance to the next.
std::string fingerprintOf(const Diagnostic &diagnostic)
{
    std::string message = text::collapse(diagnostic.message());
    const std::string_view address =
        diagnostic.address ? std::string_view(diagnostic.address->text()) : std::string_view();
    std::string_view key;
    if (const std::size_t open = address.rfind("[\""); open != std::string_view::npos) {
        key = address.substr(open + 2, address.rfind('"') - open - 2);
    }
    std::string fingerprint;
    for (std::string_view rest = message; !rest.empty();) {
        const std::string_view word = rest.substr(0, rest.find(' '));
        rest.remove_prefix(std::min(word.size() + 1, rest.size()));
        const bool identifier = word.size() > 6 && std::ranges::any_of(word, text::isDigit);
        if (!identifier && (key.empty() || !word.contains(key))) {
            fingerprint += word;
        }
    }
    return fingerprint + '\n' + diagnostic.file.value_or("") + ':' + std::to_string(diagnostic.line.value_or(0));
}

std::string causeKey(const Recognised &recognised)
{
    const Rule *rule = recognised.match.rule;
    std::string key = std::string(nameOf(recognised.severity())).append("\n").append(rule ? rule->id : "").append("\n");
    if (!rule || !rule->group) {
        return key + fingerprintOf(recognised.sighting.diagnostic);
    }
    for (const std::string &name : *rule->group) {
        const auto value = recognised.match.values.find(name);
        key.append(value == recognised.match.values.end() ? "" : value->second).append("\n");
    }
    return key;
}

/// Finds, for a consequence, the cause that it follows.
class CauseIndex
{
public:
    CauseIndex(const std::vector<Cause> &causes, const std::vector<bool> &background)
    {
        for (std::size_t i = 0; i < causes.size(); ++i) {
            const Rule *rule = causes[i].rule;
            if (causes[i].severity != Severity::Error) {
                continue;
            }
            if (rule) {
                m_byName[rule->id].push_back(i);
                m_byName[std::string(nameOf(rule->category))].push_back(i);
            }
            if (!rule || !std::ranges::contains(rule->follows, "*")) {
                m_byName["*"].push_back(i);
            }
            if (!m_fatal && !background[i] && causes[i].diagnostics.front().origin == Origin::Cluster) {
                m_fatal = i;
            }
        }
    }

    /// The nearest cause before @p index that goes by @p name, or else the first after it.
    std::optional<std::size_t> nearest(const std::string &name, std::size_t index) const
    {
        const auto named = m_byName.find(name);
        if (named == m_byName.end()) {
            return std::nullopt;
        }
        const std::vector<std::size_t> &all = named->second;
        if (const auto before = std::ranges::lower_bound(all, index); before != all.begin()) {
            return *std::prev(before);
        }
        const auto after = std::ranges::upper_bound(all, index);
        return after == all.end() ? std::nullopt : std::optional(*after);
    }

    /// What a part of Kubernetes died of.
    std::optional<std::size_t> fatal() const { return m_fatal; }

private:
    std::map<std::string, std::vector<std::size_t>> m_byName;
    std::optional<std::size_t> m_fatal;
};

std::vector<Cause> joinConsequences(std::vector<Cause> causes, const std::vector<bool> &background)
{
    const CauseIndex index(causes, background);
    std::vector<std::size_t> parent(causes.size());
    std::ranges::iota(parent, 0);
    const auto rootOf = [&parent](std::size_t i) {
        while (parent[i] != i) {
            i = parent[i] = parent[parent[i]];
        }
        return i;
    };
    for (std::size_t i = 0; i < causes.size(); ++i) {
        std::optional<std::size_t> followed = background[i] ? index.fatal() : std::nullopt;
        for (std::size_t k = 0; !followed && causes[i].rule && k < causes[i].rule->follows.size(); ++k) {
            followed = index.nearest(causes[i].rule->follows[k], i);
        }
        parent[i] = followed ? rootOf(*followed) : i;
    }
    for (std::size_t i = 0; i < causes.size(); ++i) {
        if (rootOf(i) != i) {
            causes[rootOf(i)].consequences.push_back(std::exchange(causes[i], {}));
        }
    }
    std::erase_if(causes, [](const Cause &cause) { return cause.values.empty(); });
    return causes;
}

} // namespace

Cause causeForCheck(const Catalogue &catalogue, std::string_view check, std::size_t run)
{
    const auto rule = std::ranges::find_if(catalogue.rules(), [check](const Rule &one) { return one.check == check; });
    if (rule == catalogue.rules().end()) {
        return {};
    }
    return {.rule = &*rule, .severity = rule->severity.value_or(Severity::Warning), .run = run};
}

std::vector<Cause> foldIntoCauses(std::vector<Recognised> diagnostics, std::size_t run)
{
    std::vector<Cause> causes;
    std::vector<bool> background;
    std::unordered_map<std::string, std::size_t> byKey;
    for (Recognised &recognised : diagnostics) {
        const auto [entry, isNew] = byKey.try_emplace(causeKey(recognised), causes.size());
        if (isNew) {
            causes.push_back({.rule = recognised.match.rule, .severity = recognised.severity(), .run = run});
            background.push_back(true);
        }
        Cause &cause = causes[entry->second];
        background[entry->second] = background[entry->second] && recognised.sighting.standing == Standing::Background;
        cause.diagnostics.push_back(std::move(recognised.sighting.diagnostic));
        cause.values.push_back(std::move(recognised.match.values));
    }
    return joinConsequences(std::move(causes), background);
}

} // namespace faultline
