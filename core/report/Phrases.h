#pragma once

#include "report/ReportContent.h"

#include <QCoreApplication>

#include <span>

namespace faultline {

/// What the reports for people say alike, translated and in UTF-8.
class Phrases
{
    Q_DECLARE_TR_FUNCTIONS(Phrases)

public:
    // With std::string for auto, lupdate would take "std" for the context of these texts.
    static auto inLog() { return tr("In the log").toStdString(); }
    static auto stillChanging() { return tr("What the next plan still changes").toStdString(); }
    static auto forcesReplacement() { return tr("forces replacement").toStdString(); }
    static auto exchanges() { return tr("HTTP exchange").toStdString(); }
    static auto request() { return tr("Request").toStdString(); }
    static auto response() { return tr("Response").toStdString(); }
    static auto rivals() { return tr("The response may instead answer:").toStdString(); }
    static auto bodyIsCut() { return tr("The log has more of the body.").toStdString(); }
    static auto why() { return tr("Why").toStdString(); }
    static auto inferred() { return tr("Inferred, not shown by the log").toStdString(); }
    static auto steps() { return tr("What to do").toStdString(); }
    static auto risk() { return tr("Risk:").toStdString(); }
    static auto alsoAt() { return tr("Same cause").toStdString(); }
    static auto blocked() { return tr("Blocked by this").toStdString(); }
    static auto unfinished() { return tr("Under way where the log stops").toStdString(); }

    static std::string runName(std::size_t run);
    static auto noRoom() { return tr("Left out, to keep this report small.").toStdString(); }
    static auto shortened() { return tr("This is cut short to fit into a comment.").toStdString(); }
    /// What starts a line, as in a compiler's messages: "error".
    static std::string label(Severity severity);
    /// "Blocked (3)"
    static std::string counted(const std::string &name, std::size_t count);
    static std::string more(std::size_t count);
    static std::string moreLines(std::int64_t count);
    /// What a report that has room for @p shown findings says of the others; empty if there are none.
    static std::string findingsLeftOut(const ReportContent &content, std::size_t shown);
    static std::string maskingNote(Masking masking);

    /// Short facts about a finding: its category, count, status, confidence and, among several runs, its own
    /// and what became of it in the others.
    static std::vector<std::string> facts(const ReportContent &content, std::size_t index);
    /// The operation, status and duration of @p exchange, as far as they are known.
    static std::vector<std::string> facts(const HttpExchange &exchange);
    /// `POST https://example.com/a`
    static std::string requestLine(const HttpExchange &exchange);
    /// The tool's version and the plan, as far as they are known.
    static std::vector<std::string> facts(const Run &run);

    struct ResourceGroup
    {
        const char *state; ///< As the JSON names it.
        std::string name;
        std::span<const ResourceFact> resources;
    };
    /// What became of the resources of @p run, the worst first. No group is empty.
    static std::vector<ResourceGroup> resources(const Run &run);

    /// The condition and the text of @p step, with its command, code and risk on further lines.
    static std::string whole(const Step &step);

    /// "Proposed fix (safe)"
    static std::string fixHeading(fix::Safety safety);
    /// How to have the fix made. Backticks mark code.
    static std::string fixHint(const FindingDetails &details);

    /// What tells @p diagnostic from others with its cause: its address and source position, or else its summary.
    static std::string subject(const Diagnostic &diagnostic);

    /// The lines of configuration to show for @p finding: from the module folder, or else as the log quotes them.
    static std::vector<SourceExcerpt> sources(const Finding &finding);
    /// Says that @p position is no place to edit.
    static std::string onTheWay(const std::string &position);
    /// `main.tf:4`
    static std::string position(const SourceExcerpt &source);
};

} // namespace faultline
