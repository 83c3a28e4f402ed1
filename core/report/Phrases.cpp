#include "report/Phrases.h"

#include "base/Text.h"
#include "http/HttpWords.h"
#include "report/Printable.h"
#include "report/Wording.h"

namespace faultline {
namespace {

std::vector<std::string> knownFacts(QStringList facts)
{
    facts.removeAll(QString());
    std::vector<std::string> result;
    std::ranges::transform(facts, std::back_inserter(result), &QString::toStdString);
    return result;
}

SourceExcerpt quotedSource(const Diagnostic &diagnostic)
{
    return {diagnostic.file.value_or(""), diagnostic.line.value_or(0), diagnostic.snippet};
}

} // namespace

std::string Phrases::runName(std::size_t run)
{
    return tr("Run %1").arg(run + 1).toStdString();
}

std::string Phrases::label(Severity severity)
{
    switch (severity) {
    case Severity::Error:
        return tr("error").toStdString();
    case Severity::Warning:
        return tr("warning").toStdString();
    case Severity::Note:
        return tr("note").toStdString();
    }
    Q_UNREACHABLE();
}

std::string Phrases::counted(const std::string &name, std::size_t count)
{
    return tr("%1 (%L2)").arg(QString::fromStdString(name)).arg(count).toStdString();
}

std::string Phrases::more(std::size_t count)
{
    return tr("and %L1 more").arg(count).toStdString();
}

std::string Phrases::moreLines(std::int64_t count)
{
    return tr("and %Ln more line(s) in the log", nullptr, static_cast<int>(count)).toStdString();
}

std::string Phrases::findingsLeftOut(const ReportContent &content, std::size_t shown)
{
    QStringList sentences;
    if (const auto count = static_cast<int>(content.analysis.findings.size() - shown); count > 0) {
        sentences << tr("This report leaves out %Ln more finding(s). The JSON format has them all.", nullptr, count);
    }
    if (const auto count = static_cast<int>(content.findingsNotChosen); count > 0) {
        sentences << tr("Findings that were not chosen for this report: %L1.").arg(count);
    }
    return sentences.join(u' ').toStdString();
}

std::string Phrases::maskingNote(Masking masking)
{
    switch (masking) {
    case Masking::None:
        return tr("Nothing is masked: this report may hold secrets.").toStdString();
    case Masking::Secrets:
        return tr("The secrets that Faultline recognised are masked. Account ids, addresses and host names are not.")
            .toStdString();
    case Masking::Public:
        return tr("The secrets, account ids, e-mail and IP addresses and host names that Faultline recognised are "
                  "masked.")
            .toStdString();
    }
    Q_UNREACHABLE();
}

std::vector<Phrases::ResourceGroup> Phrases::resources(const Run &run)
{
    std::vector<ResourceGroup> groups{{"failed", tr("Failed").toStdString(), run.failed},
                                      {"blocked", tr("Blocked").toStdString(), run.blocked},
                                      {"unfinished", tr("Unfinished").toStdString(), run.unfinished},
                                      {"completed", tr("Completed").toStdString(), run.completed}};
    std::erase_if(groups, [&](const ResourceGroup &group) { return group.resources.empty() || run.repeatOf; });
    return groups;
}

std::vector<std::string> Phrases::facts(const ReportContent &content, std::size_t index)
{
    const Analysis &analysis = content.analysis;
    const Finding &finding = analysis.findings.at(index);
    QStringList history;
    const auto add = [&](const std::vector<std::size_t> &findings, const QString &words, std::size_t run) {
        history << (std::ranges::contains(findings, index) ? words.arg(run + 1) : QString());
    };
    for (const RunComparison &comparison : content.comparisons) {
        add(comparison.added, tr("New since run %1"), comparison.earlier);
        add(comparison.remaining, tr("Also in run %1"), comparison.earlier);
        add(comparison.fixed, tr("Gone in run %1"), comparison.later);
        add(comparison.untested, tr("Run %1 did not get this far"), comparison.later);
    }
    const auto isOriginal = [](const Run &run) { return !run.repeatOf; };
    const bool sure = finding.confidence.value_or(Confidence::Certain) == Confidence::Certain;
    return knownFacts(QStringList{
                          finding.category ? wording::name(*finding.category) : QString(),
                          finding.diagnostics.size() > 1 ? wording::occurrences(finding) : QString(),
                          finding.httpStatus ? tr("HTTP %1").arg(*finding.httpStatus) : QString(),
                          sure ? QString() : tr("%1 cause").arg(wording::name(*finding.confidence)),
                          finding.run && std::ranges::count_if(analysis.runs, isOriginal) > 1
                              ? QString::fromStdString(runName(*finding.run))
                              : QString(),
                          finding.upcoming ? tr("Coming next: the log has not reached it yet") : QString(),
                      }
                      + history);
}

std::vector<std::string> Phrases::facts(const HttpExchange &exchange)
{
    return knownFacts({httpwords::status(exchange), QString::fromStdString(exchange.operation),
                       exchange.duration ? httpwords::duration(*exchange.duration) : QString()});
}

std::string Phrases::requestLine(const HttpExchange &exchange)
{
    return std::string(text::trim(exchange.method + ' ' + exchange.url));
}

std::vector<std::string> Phrases::facts(const Run &run)
{
    return knownFacts({wording::product(run), run.plan ? tr("Plan: %1").arg(wording::plan(*run.plan)) : QString()});
}

std::string Phrases::whole(const Step &step)
{
    std::string all = (step.onlyIf ? wording::condition(*step.onlyIf).toStdString() + ' ' : "") + step.text;
    for (const std::string &part : {step.command, step.code, step.risk.empty() ? "" : risk() + ' ' + step.risk}) {
        all.append(part.empty() ? "" : "\n").append(part);
    }
    return all;
}

std::string Phrases::fixHeading(fix::Safety safety)
{
    return (safety == fix::Safety::Safe ? tr("Proposed fix (safe)") : tr("Proposed fix (needs a look)")).toStdString();
}

std::string Phrases::fixHint(const FindingDetails &details)
{
    const QString hint =
        details.safety == fix::Safety::Safe
            ? tr("Run `faultline-cli fix` on the same paths for the patch, or choose Fix in the window.")
            : tr("Choose Fix in the window to go through it, or run `faultline-cli fix --review` on the same paths.");
    const bool altered = details.fix && !details.fix->diffIsTrue;
    return (altered ? tr("Parts of this diff are masked, so do not apply it as it stands. %1").arg(hint) : hint)
        .toStdString();
}

std::string Phrases::subject(const Diagnostic &diagnostic)
{
    const std::string where = position(quotedSource(diagnostic));
    if (diagnostic.address) {
        return diagnostic.address->text() + (where.empty() ? "" : " (" + where + ')');
    }
    return where.empty() ? clipped(text::collapse(diagnostic.summary), 70) : where;
}

std::vector<SourceExcerpt> Phrases::sources(const Finding &finding)
{
    constexpr std::size_t maxSources = 3;
    constexpr std::size_t maxLines = 20;
    std::vector<SourceExcerpt> sources = finding.sources;
    if (sources.empty() && !finding.diagnostics.empty() && finding.diagnostics.front().file) {
        sources.push_back(quotedSource(finding.diagnostics.front()));
    }
    sources.resize(std::min(sources.size(), maxSources));
    for (SourceExcerpt &source : sources) {
        source.lines.resize(std::min(source.lines.size(), maxLines));
    }
    return sources;
}

std::string Phrases::onTheWay(const std::string &position)
{
    return tr("%1 (related)").arg(QString::fromStdString(position)).toStdString();
}

std::string Phrases::position(const SourceExcerpt &source)
{
    return source.line > 0 && !source.file.empty() ? source.file + ':' + std::to_string(source.line) : source.file;
}

} // namespace faultline
