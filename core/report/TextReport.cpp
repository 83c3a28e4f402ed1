#include "report/TextReport.h"

#include "base/Text.h"
#include "http/HttpWords.h"
#include "report/Phrases.h"
#include "report/Printable.h"
#include "report/Wording.h"

#include <span>

namespace faultline {
namespace {

constexpr std::size_t maxListed = 8;
constexpr std::size_t maxRunsListed = ReportContent::maxRunsShown;
constexpr std::size_t maxQuotedLines = 40;
constexpr std::size_t maxQuotedLineBytes = 2000;

Ink inkOf(Severity severity)
{
    return std::array{Ink::Error, Ink::Warning, Ink::Note}.at(static_cast<std::size_t>(severity));
}

Ink inkOf(Outcome outcome)
{
    return std::array{Ink::Error, Ink::Success, Ink::Warning, Ink::Strong}.at(static_cast<std::size_t>(outcome));
}

/// Writes a line for each of the first few @p items, and counts the others.
template <typename Item, typename Function>
void writeList(TextWriter &out, const std::string &heading, std::span<const Item> items, Function describe)
{
    if (items.empty()) {
        return;
    }
    writeHeading(out, heading);
    // "and 1 more" would take the room of that one.
    const std::size_t shown = items.size() > maxListed + 1 ? maxListed : items.size();
    for (const Item &item : items.first(shown)) {
        out.hang({"    "}, describe(item));
    }
    if (shown < items.size()) {
        out.hang({"    "}, {{Phrases::more(items.size() - shown), Ink::Faint}});
    }
}

void writeAddresses(TextWriter &out, const std::string &heading, std::span<const ResourceFact> facts)
{
    writeList(out, heading, facts, [](const ResourceFact &fact) { return TextWriter::Pieces{{fact.address.text()}}; });
}

void writeSource(TextWriter &out, const SourceExcerpt &source)
{
    out.gap();
    out.verbatim({"  --> ", Ink::Faint}, {Phrases::position(source)});
    for (const SourceLine &line : source.lines) {
        const bool marked = line.number == source.line && source.lines.size() > 1;
        const QString margin = QStringLiteral("  %1%2 │ ").arg(QLatin1Char(marked ? '>' : ' ')).arg(line.number, 4);
        out.verbatim({margin.toStdString(), Ink::Faint},
                     {clipped(line.text, maxQuotedLineBytes), line.number == source.line ? Ink::Strong : Ink::Plain});
    }
}

void writeStep(TextWriter &out, const Step &step, std::size_t number)
{
    const std::string lead = "    " + std::to_string(number) + ". ";
    const std::string indent(lead.size(), ' ');
    if (step.onlyIf) {
        out.hang({lead}, out.prose(wording::condition(*step.onlyIf).toStdString(), Ink::Strong));
    }
    out.hang({step.onlyIf ? indent : lead}, out.prose(step.text));
    if (!step.risk.empty()) {
        out.hang({indent + Phrases::risk() + ' ', Ink::Warning}, out.prose(step.risk));
    }
    if (!step.command.empty()) {
        // A here-document would not end if its last line were indented.
        out.verbatim({step.command.contains("<<") ? "" : indent + "  "}, {step.command, Ink::Code});
    }
    if (!step.code.empty()) {
        out.verbatim({indent + "  "}, {step.code, Ink::Code});
    }
}

void writeFinding(TextWriter &out, const ReportContent &content, std::size_t index)
{
    const Finding &finding = content.analysis.findings.at(index);
    writeHeadline(out, finding);
    if (const auto facts = Phrases::facts(content, index); !facts.empty()) {
        out.hang({"  "}, {{text::join(facts, " · "), Ink::Faint}});
    }

    const std::span diagnostics(finding.diagnostics);
    if (diagnostics.empty() && content.details.at(index).changes.empty()) {
        for (const LogExcerpt &excerpt : content.details.at(index).excerpts) {
            out.gap();
            out.verbatim({"  --> ", Ink::Faint}, {content.place(excerpt.cited)});
            writeQuotation(out, text::join(excerpt.lines, "\n"));
        }
    } else if (!diagnostics.empty()) {
        const Diagnostic &first = diagnostics.front();
        out.gap();
        out.verbatim({"  --> ", Ink::Faint}, {content.place(first.span)});
        if (first.address) {
            out.verbatim({"  │ ", Ink::Faint}, {first.address->text(), Ink::Strong});
        }
        writeQuotation(out, first.message());
    }
    for (const SourceExcerpt &source : Phrases::sources(finding)) {
        writeSource(out, source);
    }
    if (!diagnostics.empty()) {
        const std::span values(diagnostics.front().values);
        for (const std::string &value : values.first(std::min(values.size(), maxListed))) {
            out.hang({"        = ", Ink::Faint}, {{clipped(value, maxQuotedLineBytes)}});
        }
    }

    if (const std::vector<ChangeListing> &changes = content.details.at(index).changes; !changes.empty()) {
        writeHeading(out, Phrases::stillChanging());
        for (const ChangeListing &change : changes) {
            out.verbatim({"    "}, {std::string(text::trimEnd(diffOf(change)))});
        }
    }

    writeAdvice(out, finding);
    if (const FindingDetails &details = content.details.at(index); details.safety) {
        writeHeading(out, Phrases::fixHeading(*details.safety));
        out.hang({"    "}, out.prose(Phrases::fixHint(details)));
    }
    writeList(out, Phrases::alsoAt(), diagnostics.subspan(diagnostics.empty() ? 0 : 1), [&](const Diagnostic &other) {
        return TextWriter::Pieces{{Phrases::subject(other) + "  "}, {content.place(other.span), Ink::Faint}};
    });
    writeList(out, Phrases::exchanges(), std::span(finding.exchanges), [&](const HttpExchange &exchange) {
        const std::optional<HttpMessage> &message = exchange.response ? exchange.response : exchange.request;
        return TextWriter::Pieces{
            {clipped(Phrases::requestLine(exchange), maxQuotedLineBytes) + "  "},
            {text::join(Phrases::facts(exchange), " · ") + "  "},
            {(message ? content.place(message->lines) + "  " : "") + httpwords::tie(exchange.tie).toStdString(),
             Ink::Faint}};
    });
    writeAddresses(out, Phrases::blocked(), finding.blocked);
}

void writeRuns(TextWriter &out, const ReportContent &content)
{
    const std::vector<Run> &runs = content.analysis.runs;
    if (runs.size() == 1) {
        if (const auto facts = Phrases::facts(runs.front()); !facts.empty()) {
            out.hang({}, {{text::join(facts, " · "), Ink::Faint}});
        }
        writeAddresses(out, Phrases::unfinished(), runs.front().unfinished);
        return;
    }
    for (std::size_t i = 0; i < std::min(runs.size(), maxRunsListed); ++i) {
        out.hang({"  " + Phrases::runName(i) + ": ", Ink::Faint},
                 {{runs[i].unit ? '[' + *runs[i].unit + "] " : ""}, {content.runDetails.at(i).verdict}});
    }
    if (runs.size() > maxRunsListed) {
        out.hang({"  "}, {{Phrases::more(runs.size() - maxRunsListed), Ink::Faint}});
    }
}

} // namespace

std::string textReport(const ReportContent &content, const TextStyle &style)
{
    const Analysis &analysis = content.analysis;
    const TextWriter::Pieces verdict{{content.verdict, inkOf(content.outcome)}};
    TextWriter out(style);
    out.hang({}, verdict);
    writeRuns(out, content);
    for (const config::TargetVersion &version : content.folderVersions) {
        out.hang({}, {{wording::checkedAs(version).toStdString(), Ink::Faint}});
    }
    for (const QString &notice : analysis.notices) {
        out.hang({Phrases::label(Severity::Note) + ": ", Ink::Note}, {{notice.toStdString()}});
    }

    const std::size_t shown = std::min(analysis.findings.size(), ReportContent::maxFindingsShown);
    for (std::size_t i = 0; i < shown; ++i) {
        writeFinding(out, content, i);
    }
    out.gap();
    if (const std::string note = Phrases::findingsLeftOut(content, shown); !note.empty()) {
        out.hang({}, {{note}});
    }
    if (shown > 1) {
        out.hang({}, verdict); // By now the first line has scrolled away.
    }
    return std::move(out).finish();
}

std::string textOfFinding(const ReportContent &content, std::size_t finding, const TextStyle &style)
{
    TextWriter out(style);
    writeFinding(out, content, finding);
    return std::move(out).finish();
}

void writeHeadline(TextWriter &out, const Finding &finding)
{
    const std::string severity = Phrases::label(finding.severity);
    out.gap();
    out.wrap({severity + (finding.rule ? '[' + *finding.rule + "]: " : ": "), inkOf(finding.severity)}, {"  "},
             out.prose(clipped(finding.advice.title, maxQuotedLineBytes), Ink::Strong));
}

void writeAdvice(TextWriter &out, const Finding &finding)
{
    const Advice &advice = finding.advice;
    for (const auto &[heading, words] :
         {std::pair(Phrases::why(), advice.explanation), std::pair(Phrases::inferred(), advice.inference)}) {
        if (!words.empty()) {
            writeHeading(out, heading);
            out.hang({"    "}, out.prose(words));
        }
    }
    if (finding.retry || !advice.steps.empty()) {
        writeHeading(out, Phrases::steps());
    }
    if (finding.retry) {
        out.hang({"    "}, {{wording::name(*finding.retry).toStdString()}});
    }
    for (std::size_t i = 0; i < advice.steps.size(); ++i) {
        writeStep(out, advice.steps[i], i + 1);
    }
}

void writeHeading(TextWriter &out, const std::string &heading)
{
    out.gap();
    out.hang({"  "}, {{heading, Ink::Strong}});
}

void writeQuotation(TextWriter &out, std::string_view words)
{
    const TextWriter::Piece bar{"  │ ", Ink::Faint};
    for (std::size_t lines = 0; !words.empty() && lines < maxQuotedLines; ++lines) {
        out.wrap(bar, bar, {{clipped(text::takeLine(words), maxQuotedLineBytes)}});
    }
    if (!words.empty()) {
        out.wrap(bar, bar, {{Phrases::moreLines(countLineFeeds(words) + 1), Ink::Faint}});
    }
}

} // namespace faultline
