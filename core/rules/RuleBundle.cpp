#include "rules/RuleBundle.h"

#include <ranges>
#include <span>
#include <tuple>

namespace faultline {
namespace {

auto fieldsOf(Answer &answer)
{
    return std::tie(answer.question, answer.yes);
}

auto fieldsOf(Step &step)
{
    return std::tie(step.text, step.command, step.code, step.language, step.risk, step.onlyIf);
}

auto fieldsOf(Advice &advice)
{
    return std::tie(advice.title, advice.explanation, advice.inference, advice.steps);
}

auto fieldsOf(Rule &rule)
{
    return std::tie(rule.id, rule.file, rule.line, rule.builtIn, rule.tier, rule.priority, rule.match, rule.also,
                    rule.unless, rule.extract, rule.codes, rule.statuses, rule.sdk, rule.origin, rule.check, rule.group,
                    rule.follows, rule.keepsSteps, rule.wrapper, rule.severity, rule.category, rule.confidence,
                    rule.retry, rule.templates, rule.example, rule.nearMiss);
}

/// Gives @p transfer the memory of each number and text in @p value, to be copied out or filled in.
template <typename T>
void walk(T &value, const auto &transfer)
{
    if constexpr (std::is_scalar_v<T>) {
        transfer(std::span(reinterpret_cast<char *>(&value), sizeof(T)));
    } else if constexpr (requires { value.has_value(); }) {
        bool present = value.has_value();
        walk(present, transfer);
        if (present) {
            walk(value ? *value : value.emplace(), transfer);
        }
    } else if constexpr (std::ranges::range<T>) {
        auto size = static_cast<std::uint32_t>(value.size());
        walk(size, transfer);
        value.resize(size);
        if constexpr (std::same_as<T, std::string>) {
            transfer(value);
        } else {
            for (auto &element : value) {
                walk(element, transfer);
            }
        }
    } else {
        std::apply([&](auto &...fields) { (walk(fields, transfer), ...); }, fieldsOf(value));
    }
}

} // namespace

std::string packRules(std::vector<Rule> rules)
{
    std::string bundle;
    walk(rules, [&](std::span<char> memory) { bundle.append(memory.data(), memory.size()); });
    return bundle;
}

std::vector<Rule> unpackRules(std::string_view bundle)
{
    std::vector<Rule> rules;
    walk(rules, [&](std::span<char> memory) { bundle.remove_prefix(bundle.copy(memory.data(), memory.size())); });
    return rules;
}

} // namespace faultline
