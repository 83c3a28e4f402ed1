#pragma once

#include "diagnose/ErrorFacts.h"
#include "rules/Rule.h"

#include <QtGlobal>

namespace faultline {

struct RuleMatch
{
    const Rule *rule = nullptr; ///< Null if no rule knows the error.
    Values values;              ///< The rule's captures, and the error's own values.
};

/// Finds the rule that knows an error best.
class RuleMatcher
{
public:
    explicit RuleMatcher(std::vector<Rule> rules);
    ~RuleMatcher() = default;
    Q_DISABLE_COPY_MOVE(RuleMatcher)

    const std::vector<Rule> &rules() const { return m_rules; }

    RuleMatch match(const Diagnostic &diagnostic) const;

private:
    struct Conditions
    {
        const Rule *rule = nullptr;
        std::vector<GuardedPattern> match;
        std::vector<GuardedPattern> also;
        std::vector<GuardedPattern> unless;
        std::vector<GuardedPattern> extract;
        std::vector<std::string> lowerCodes;
    };

    /// How well the conditions fit, for rules of one tier and priority; unset if they do not hold.
    static std::optional<std::pair<int, std::size_t>> fit(const Conditions &conditions, const ErrorFacts &facts,
                                                          Values &captures);

    void indexConditions();

    std::vector<Rule> m_rules;
    std::vector<Conditions> m_conditions;              ///< By tier and priority.
    std::vector<bool> m_unguarded;                     ///< For each of m_conditions: any message may meet it.
    std::vector<std::vector<std::size_t>> m_byTrigram; ///< The others, by what a message must hold to meet them.
};

} // namespace faultline
