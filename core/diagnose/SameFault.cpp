#include "diagnose/SameFault.h"

#include "check/Spelling.h"

namespace faultline {
namespace {

/// Compares one logged diagnostic with static faults.
class FaultComparison
{
public:
    FaultComparison(const Diagnostic &diagnostic, const Finding &finding, const std::optional<check::Sighted> &sighted)
        : m_diagnostic(diagnostic)
        , m_message(diagnostic.message())
        , m_finding(finding)
        , m_sighted(sighted)
    {}

    bool isNamed(const check::Fault &fault) const { return check::mentions(m_message, fault.subject); }

    bool fits(const check::Fault &fault, const Rule &rule) const
    {
        // The rule lists the logged errors that its fault brings about.
        const bool expected = m_finding.rule && std::ranges::contains(rule.follows, *m_finding.rule);
        if (!m_sighted) {
            return expected && !m_diagnostic.file && isNamed(fault) && namesOwner(fault);
        }
        const bool byLine = m_sighted->precision != check::Sighted::Precision::Declaration;
        if (byLine && isOnLine(fault.place)) {
            return expected || (m_finding.rule ? m_finding.category == rule.category : isNamed(fault));
        }
        if (!expected) {
            return false;
        }
        if (byLine && std::ranges::any_of(fault.trail, [this](const config::Place &step) { return isOnLine(step); })) {
            return true;
        }
        return isInDeclaration(fault) && (isNamed(fault) || (!byLine && !m_diagnostic.line));
    }

    /// Terraform goes on parsing after a fault, and then reports lines that are in order.
    bool isKnockOnOf(const check::Fault &fault) const
    {
        return m_sighted && m_finding.category == Category::Syntax && fault.check <= check::Check::NotRead
               && fault.place.file == m_sighted->place.file && fault.place.file->faults().size() == 1;
    }

private:
    bool isOnLine(const config::Place &place) const
    {
        const config::Place &logged = m_sighted->place;
        return place.file->path() == logged.file->path() && place.line() <= logged.line()
               && logged.line() <= place.file->lineAt(place.range.end);
    }

    bool isInDeclaration(const check::Fault &fault) const
    {
        const config::Declaration *declaration = m_sighted->declaration;
        const auto isHeader = [&](const config::Place &place) { return place == declaration->definition.header(); };
        return declaration
               && (fault.declaration == declaration || isHeader(fault.place)
                   || std::ranges::any_of(fault.trail, isHeader));
    }

    /// Without a place, all else that tells this fault from others of its kind must agree.
    bool namesOwner(const check::Fault &fault) const
    {
        if (const auto &address = m_diagnostic.address; address && address->isResource()) {
            return fault.declaration && address->withoutKeys().ends_with(fault.declaration->address);
        }
        return std::ranges::all_of(std::array{"module", "key"}, [&](const char *name) {
            const auto detail = fault.details.find(name);
            return detail == fault.details.end() || detail->second.empty()
                   || check::mentions(m_message, detail->second);
        });
    }

    const Diagnostic &m_diagnostic;
    std::string m_message;
    const Finding &m_finding;
    const std::optional<check::Sighted> &m_sighted;
};

} // namespace

std::vector<std::size_t> faultsReportedBy(const Diagnostic &diagnostic, const Finding &finding,
                                          const std::optional<check::Sighted> &sighted,
                                          std::span<const check::Fault> faults, const FaultWords &words)
{
    const FaultComparison comparison(diagnostic, finding, sighted);
    std::vector<std::size_t> named;
    std::vector<std::size_t> unnamed;
    for (std::size_t index = 0; index < faults.size(); ++index) {
        const check::Fault &fault = faults[index];
        const Rule *rule = words.ruleFor(fault.check);
        // A warning in the log can't stand in for an error.
        if (rule && (finding.severity == Severity::Error || fault.tentative || rule->severity)
            && (comparison.fits(fault, *rule) || comparison.isKnockOnOf(fault))) {
            (comparison.isNamed(fault) ? named : unnamed).push_back(index);
        }
    }
    return named.empty() ? unnamed : named;
}

} // namespace faultline
