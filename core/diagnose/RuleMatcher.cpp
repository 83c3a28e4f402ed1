#include "diagnose/RuleMatcher.h"

#include "base/Text.h"

namespace faultline {
namespace {

std::vector<GuardedPattern> guarded(const std::vector<std::string> &sources)
{
    return {sources.begin(), sources.end()};
}

const GuardedPattern *firstFound(const std::vector<GuardedPattern> &patterns, const Haystack &haystack,
                                 Values &captures)
{
    const auto found =
        std::ranges::find_if(patterns, [&](const GuardedPattern &p) { return p.capture(haystack, captures); });
    return found == patterns.end() ? nullptr : &*found;
}

/// Whether @p code has the form of @p wanted, in which `*` stands for any text.
bool fitsCode(std::string_view code, std::string_view wanted)
{
    const std::size_t star = wanted.find('*');
    if (star == std::string_view::npos || !text::consume(code, wanted.substr(0, star))) {
        return code == wanted;
    }
    wanted.remove_prefix(star + 1);
    for (std::size_t next = wanted.find('*'); next != std::string_view::npos; next = wanted.find('*')) {
        const std::size_t at = code.find(wanted.substr(0, next));
        if (at == std::string_view::npos) {
            return false;
        }
        code.remove_prefix(at + next);
        wanted.remove_prefix(next + 1);
    }
    return code.ends_with(wanted);
}

std::pair<Tier, int> rankOf(const Rule &rule)
{
    return {rule.tier, -rule.priority};
}

} // namespace

RuleMatcher::RuleMatcher(std::vector<Rule> rules)
    : m_rules(std::move(rules))
{
    for (const Rule &rule : m_rules) {
        if (!rule.check) {
            m_conditions.push_back(
                {&rule, guarded(rule.match), guarded(rule.also), guarded(rule.unless), guarded(rule.extract)});
            std::ranges::transform(rule.codes, std::back_inserter(m_conditions.back().lowerCodes), text::lower);
        }
    }
    std::ranges::stable_sort(m_conditions, {}, [](const Conditions &conditions) { return rankOf(*conditions.rule); });
    indexConditions();
}

/// Files each stretch under the trigram of it that is rarest in the catalogue, and so likely in messages too.
void RuleMatcher::indexConditions()
{
    std::vector<std::pair<std::size_t, std::vector<std::uint16_t>>> stretches;
    std::vector<int> uses(Haystack::trigramSlots);
    for (std::size_t index = 0; index < m_conditions.size(); ++index) {
        bool unguarded = m_conditions[index].match.empty();
        for (const GuardedPattern &pattern : m_conditions[index].match) {
            unguarded = unguarded || pattern.weight() < 3;
            for (const std::string &stretch : pattern.stretches()) {
                for (const std::uint16_t slot : stretches.emplace_back(index, Haystack::trigramsOf(stretch)).second) {
                    ++uses[slot];
                }
            }
        }
        m_unguarded.push_back(unguarded);
    }
    m_byTrigram.resize(Haystack::trigramSlots);
    for (const auto &[index, trigrams] : stretches) {
        if (!trigrams.empty()) {
            m_byTrigram[std::ranges::min(trigrams, {}, [&](std::uint16_t slot) { return uses[slot]; })].push_back(
                index);
        }
    }
}

std::optional<std::pair<int, std::size_t>> RuleMatcher::fit(const Conditions &conditions, const ErrorFacts &facts,
                                                            Values &captures)
{
    const Rule &rule = *conditions.rule;
    if ((rule.origin && rule.origin != facts.origin) || (rule.sdk && rule.sdk != facts.sdk)
        || (!rule.statuses.empty() && !std::ranges::contains(rule.statuses, facts.status))) {
        return std::nullopt;
    }
    std::size_t weight = 0;
    if (!rule.codes.empty()) {
        const auto wanted = std::ranges::find_if(conditions.lowerCodes, [&](const std::string &one) {
            return !facts.lowerCode.empty() && fitsCode(facts.lowerCode, one);
        });
        if (wanted == conditions.lowerCodes.end()) {
            return std::nullopt;
        }
        weight = wanted->size();
    }
    if (!rule.match.empty()) {
        const GuardedPattern *found = firstFound(conditions.match, facts.message, captures);
        if (!found) {
            return std::nullopt;
        }
        weight = found->weight();
    }
    Values unused;
    if ((!rule.also.empty() && !firstFound(conditions.also, facts.whole, captures))
        || firstFound(conditions.unless, facts.whole, unused)) {
        return std::nullopt;
    }
    const std::array present{!rule.match.empty(),    !rule.also.empty(),   !rule.codes.empty(),
                             !rule.statuses.empty(), rule.sdk.has_value(), rule.origin.has_value()};
    return std::pair(static_cast<int>(std::ranges::count(present, true)), weight);
}

RuleMatch RuleMatcher::match(const Diagnostic &diagnostic) const
{
    ErrorFacts facts(diagnostic);
    const Conditions *best = nullptr;
    std::optional<std::pair<int, std::size_t>> bestFit;
    RuleMatch match;
    std::vector<bool> possible = m_unguarded;
    for (const std::uint16_t slot : Haystack::trigramsOf(facts.message.lowered)) {
        for (const std::size_t index : m_byTrigram[slot]) {
            possible[index] = true;
        }
    }
    for (std::size_t index = 0; index < m_conditions.size(); ++index) {
        const Conditions &conditions = m_conditions[index];
        if (!possible[index]) {
            continue;
        }
        if (best && rankOf(*conditions.rule) != rankOf(*best->rule)) {
            break;
        }
        Values captures;
        if (const auto found = fit(conditions, facts, captures); found > bestFit) {
            best = &conditions;
            bestFit = found;
            match = {conditions.rule, std::move(captures)};
        }
    }
    for (std::size_t i = 0; best && i < best->extract.size(); ++i) {
        best->extract[i].capture(facts.whole, match.values);
    }
    match.values.merge(facts.values);
    return match;
}

} // namespace faultline
