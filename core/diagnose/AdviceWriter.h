#pragma once

#include "diagnose/ErrorFacts.h"
#include "log/RunLog.h"
#include "rules/Rule.h"

#include <span>

namespace faultline {

/// Fills a rule's texts with the names from one finding.
class AdviceWriter
{
public:
    /// @p values has an entry for each diagnostic that the rule matched, the leading one first.
    AdviceWriter(const RunLog &run, std::span<const Values> values);

    /// A sentence, command or piece of code that needs a value which the error lacks is left out.
    /// Such a title comes back empty.
    Advice write(const Advice &templates) const;

    /// Whether write() has to leave out any prose.
    bool lacksValues(const Advice &templates) const;

private:
    std::optional<std::string> value(const std::string &name) const;
    std::optional<std::string> runValue(std::string_view name) const;
    std::vector<std::string> allValues(const std::string &name) const;
    std::string fillProse(const std::string &source) const;

    const RunLog &m_run;
    std::span<const Values> m_values;
};

} // namespace faultline
