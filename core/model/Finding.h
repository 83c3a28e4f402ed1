#pragma once

#include "model/ByteRange.h"
#include "model/Diagnostic.h"
#include "model/HttpExchange.h"
#include "model/Run.h"

namespace faultline {

/// In the order in which causes are best fixed: an early one can hide or bring about a later one.
enum class Category {
    Usage,
    Syntax,
    Version,
    ModuleInstall,
    ProviderInstall,
    Credentials,
    Backend,
    Schema,
    Reference,
    Input,
    Type,
    Cycle,
    UnknownValue,
    ProviderBug,
    Lifecycle,
    Permission,
    Quota,
    Rejected,
    Conflict,
    NotFound,
    Cluster,
    Network,
    Provisioner,
    Timeout,
    Drift,
};
constexpr auto namesOf(Category /*tag*/)
{
    return std::to_array<std::string_view>(
        {"usage",       "syntax",  "version",       "module-install", "provider-install",
         "credentials", "backend", "schema",        "reference",      "input",
         "type",        "cycle",   "unknown-value", "provider-bug",   "lifecycle",
         "permission",  "quota",   "rejected",      "conflict",       "not-found",
         "cluster",     "network", "provisioner",   "timeout",        "drift"});
}

enum class Confidence { Certain, Likely, Possible };
constexpr auto namesOf(Confidence /*tag*/)
{
    return std::to_array<std::string_view>({"certain", "likely", "possible"});
}

/// Whether running the same command again, unchanged, can help.
enum class Retry { Yes, No, Maybe };
constexpr auto namesOf(Retry /*tag*/)
{
    return std::to_array<std::string_view>({"yes", "no", "maybe"});
}

/// An answer that only the user has.
struct Answer
{
    std::string question;
    bool yes = true;

    bool operator==(const Answer &) const = default;
};

/// One thing to do. All but the text may be empty.
struct Step
{
    std::string text;
    std::string command; ///< For the user to run in a shell; Faultline never does.
    std::string code;
    std::string language; ///< Of the code: `hcl`, `json` or `yaml`.
    std::string risk;     ///< What the command can destroy.
    std::optional<Answer> onlyIf;

    bool operator==(const Step &) const = default;
};

/// The words of a finding. They are plain text in which backticks mark code, and hold names from the log.
struct Advice
{
    std::string title;
    std::string explanation;
    std::string inference; ///< What is likely, but not shown by the log. May be empty.
    std::vector<Step> steps;

    bool operator==(const Advice &) const = default;
};

/// A place in an opened module folder.
struct SourceExcerpt
{
    std::string file; ///< Relative to the folder.
    int line = 0;
    std::vector<SourceLine> lines; ///< That line and its neighbours.
    std::size_t folder = 0;        ///< Index into Analysis::folders.
    ByteRange range;
    bool isTrail = false;          ///< It is no place to edit, but on the way there, such as where a value comes from.
    std::optional<int> loggedLine; ///< The line that the log gave, if the file has changed since.
};

/// Names a fault that a static check found.
struct FaultId
{
    std::size_t folder = 0; ///< Index into Analysis::folders.
    std::size_t index = 0;  ///< Index into that folder's faults.
};

/// A planned change that shows a finding.
struct ChangeId
{
    std::size_t run = 0;   ///< Index into Analysis::runs.
    std::size_t index = 0; ///< Index into that run's Plan::changes.
};

/// One cause, with every diagnostic that it brought about.
struct Finding
{
    Severity severity = Severity::Error;
    // These four are unset where no rule knows the error.
    std::optional<std::string> rule;
    std::optional<Category> category;
    std::optional<Confidence> confidence;
    std::optional<Retry> retry;
    Advice advice;

    std::optional<std::size_t> run; ///< Index into Analysis::runs. Unset if only the source shows this cause.
    bool upcoming = false;          ///< An error in the source that the opened logs have not reached yet.
    std::optional<int> httpStatus;
    std::vector<Diagnostic> diagnostics; ///< The one that the advice was filled from comes first.
    std::vector<LogSpan> evidence;       ///< Lines that support a finding without being diagnostics.
    std::vector<SourceExcerpt> sources;  ///< The places to edit, then the trail.
    std::vector<FaultId> faults;
    std::vector<ResourceFact> blocked;   ///< Empty unless the log shows that this cause blocked them.
    std::vector<HttpExchange> exchanges; ///< The few behind it, the likeliest first.
    std::vector<ChangeId> changes;       ///< Of a drift finding: what the next plan still changes.

    /// Where the log shows this finding: the diagnostics' lines, then the evidence.
    std::vector<LogSpan> spans() const;
};

} // namespace faultline
