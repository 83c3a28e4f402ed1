#pragma once

#include "diagnose/Analysis.h"

/// The translated words that the window and the reports share. All of it is plain text, and may quote the log.
namespace faultline::wording {

/// How one run ended: "Apply failed: 27 errors, 3 causes. 41 done, 16 failed, 9 blocked."
QString verdict(const Analysis &analysis, std::size_t run);

/// The same for all that was opened. Second pastes of a run do not count as runs.
QString verdict(const Analysis &analysis);

/// The outcome that sets the tone of that verdict: failed if there is any error, succeeded if every run did.
Outcome outcome(const Analysis &analysis);

/// Tells a run from the others: "Run 2: apply in network (failed)".
QString runLabel(const Analysis &analysis, std::size_t run);

/// "OpenTofu 1.8.2", or as much of that as the log shows, which may be nothing.
QString product(const Run &run);

/// "Checked as version >= 1.3.0, from required_version in versions.tf."
QString checkedAs(const config::TargetVersion &version);

/// "3 to add, 0 to change, 1 to destroy"
QString plan(const PlanCounts &counts);

/// "27 errors" or "1 warning": how often the log reports @p finding. Empty if it has no diagnostics.
QString occurrences(const Finding &finding);

/// What must be so before a step is taken: "Is the lock's holder still running? Only if the answer is no:"
/// The step's text follows it. Backticks mark code, as in all advice.
QString condition(const Answer &answer);

/// "main.tf:4", or only the file.
QString position(std::string_view file, std::optional<int> line);

// Each starts with a capital letter.
QString name(Severity severity);
QString name(Category category);
QString name(Confidence confidence);
QString name(Outcome outcome);
/// A whole sentence.
QString name(Retry retry);

/// A stretch of advice.
struct Span
{
    std::string_view text; ///< Without its backticks.
    bool code = false;

    bool operator==(const Span &) const = default;
};

/// Splits @p advice at its backticks into views of it, none empty. A backtick without a partner on its line is text.
std::vector<Span> spans(std::string_view advice);

} // namespace faultline::wording
