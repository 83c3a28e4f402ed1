#include "report/ReportContent.h"

#include "base/Text.h"
#include "graph/Building.h"
#include "http/BodyFormat.h"
#include "layout/Figures.h"
#include "log/Terminal.h"
#include "report/ReportMasking.h"
#include "report/Wording.h"

#include <QDir>

#include <numeric>

namespace faultline {
namespace {

constexpr std::size_t maxChangesOfFinding = 5;
/// Of the runs that have any, only so many get their drawings and their plan.
constexpr std::size_t maxRunsInFull = 8;
constexpr std::size_t maxExcerptsOfFinding = 3;
constexpr std::int64_t maxCitedLines = 40;
constexpr std::int64_t linesAround = 2;
/// More than a report shows of a line, so that a secret is still recognised where the line is cut for display.
constexpr std::size_t maxExcerptLineBytes = 4096;

LogExcerpt excerptOf(const LogText &log, const LogSpan &span)
{
    const LineNumber first = std::max(span.first - linesAround, LineNumber());
    const LineNumber last = std::min(span.last + linesAround, span.first + (maxCitedLines - 1));
    LogExcerpt excerpt{span, first, log.lines(first, last - first + 1, maxExcerptLineBytes)};
    std::string storage;
    for (std::string &line : excerpt.lines) {
        line = std::string(plainLine(line, storage));
    }
    const auto isBlank = [](std::string_view line) {
        line = text::trim(line);
        return line.empty() || line == "╷" || line == "│" || line == "╵";
    };
    while (excerpt.first + std::ssize(excerpt.lines) - 1 > span.last && isBlank(excerpt.lines.back())) {
        excerpt.lines.pop_back();
    }
    while (excerpt.first < span.first && !excerpt.lines.empty() && isBlank(excerpt.lines.front())) {
        excerpt.lines.erase(excerpt.lines.begin());
        excerpt.first = excerpt.first + 1;
    }
    return excerpt;
}

/// The first diagnostic speaks for the others; evidence says something of its own.
std::vector<LogExcerpt> excerptsOf(const Finding &finding, const Analysis &analysis)
{
    std::vector<LogSpan> spans = finding.evidence;
    if (!finding.diagnostics.empty()) {
        spans.insert(spans.begin(), finding.diagnostics.front().span);
    }
    spans.resize(std::min(spans.size(), maxExcerptsOfFinding));
    std::vector<LogExcerpt> excerpts;
    excerpts.reserve(spans.size());
    for (const LogSpan &span : spans) {
        excerpts.push_back(excerptOf(*analysis.inputs.at(span.input), span));
    }
    return excerpts;
}

/// Empty for a folder outside the current directory, whose paths then stay relative to itself.
std::string prefixOf(const QString &folder)
{
    const QString path = QDir(QDir::current().canonicalPath()).relativeFilePath(QDir(folder).canonicalPath());
    const bool inside = path != u".." && !path.startsWith(u"../") && QDir::isRelativePath(path);
    return inside && !path.isEmpty() && path != u"." ? path.toStdString() + '/' : std::string();
}

Finding trimmed(Finding finding, Sections sections, const layout::Mask &mask)
{
    if (!sections.testFlag(Section::Source)) {
        for (SourceExcerpt &source : finding.sources) {
            source.lines.clear();
        }
        for (Diagnostic &diagnostic : finding.diagnostics) {
            diagnostic.snippet.clear();
            diagnostic.values.clear();
        }
    }
    if (!sections.testFlag(Section::Http)) {
        finding.exchanges.clear();
    }
    for (HttpExchange &exchange : finding.exchanges) {
        for (std::optional<HttpMessage> *message : {&exchange.request, &exchange.response}) {
            if (*message) {
                // Laying it out can part a value from its name, so it is masked before as well as after.
                (*message)->body = formatBody(mask((*message)->body));
            }
        }
    }
    if (!sections.testFlag(Section::Resources)) {
        finding.blocked.clear();
    }
    return finding;
}

Run trimmed(Run run, Sections sections)
{
    run.operations = {};
    run.changes = nullptr;
    if (!sections.testFlag(Section::Resources)) {
        run.completed = run.failed = run.blocked = run.unfinished = {};
    }
    return run;
}

ReportContent outlineOf(const Analysis &analysis, Sections sections)
{
    ReportContent content{.analysis = {.moduleFolders = analysis.moduleFolders, .notices = analysis.notices},
                          .verdict = wording::verdict(analysis).toStdString(),
                          .outcome = wording::outcome(analysis)};
    for (const Run &run : analysis.runs) {
        content.analysis.runs.push_back(trimmed(run, sections));
    }
    for (const auto &folder : analysis.folders) {
        content.folderVersions.push_back(folder->tree.version());
    }
    std::ranges::transform(analysis.moduleFolders, std::back_inserter(content.folderPrefixes), prefixOf);
    for (const auto &input : analysis.inputs) {
        content.inputNames.push_back(QString(input->name()).replace(u'\n', u' ').toStdString());
    }
    return content;
}

FindingDetails detailsOf(const Analysis &analysis, std::size_t index, Sections sections, const ProposedFix::Mask &mask)
{
    const Finding &finding = analysis.findings.at(index);
    FindingDetails details{.safety = fix::safetyOf(analysis, index)};
    if (details.safety && sections.testFlag(Section::Diffs)) {
        details.fix = ProposedFix::of(analysis, index, mask);
    }
    if (sections.testFlag(Section::Log)) {
        details.excerpts = excerptsOf(finding, analysis);
    }
    if (sections.testFlag(Section::Plan)) {
        for (const ChangeId &id :
             std::span(finding.changes).first(std::min(finding.changes.size(), maxChangesOfFinding))) {
            details.changes.push_back(ChangeListing::of(analysis.runs.at(id.run).changes->changes.at(id.index)));
        }
    }
    return details;
}

std::vector<RunComparison> comparisonsOf(const Analysis &analysis, std::span<const std::size_t> chosen)
{
    const auto renumber = [chosen](std::vector<std::size_t> &findings) {
        std::erase_if(findings, [chosen](std::size_t index) { return !std::ranges::binary_search(chosen, index); });
        for (std::size_t &index : findings) {
            index = std::ranges::lower_bound(chosen, index) - chosen.begin();
        }
    };
    std::vector<RunComparison> comparisons;
    for (std::size_t run = 1; run < std::min(analysis.runs.size(), ReportContent::maxRunsShown); ++run) {
        if (std::optional<RunComparison> one = compareWithEarlier(analysis, run)) {
            for (std::vector<std::size_t> *findings : {&one->fixed, &one->untested, &one->added, &one->remaining}) {
                renumber(*findings);
            }
            comparisons.push_back(std::move(*one));
        }
    }
    return comparisons;
}

std::optional<ReportFigure> adopted(std::optional<layout::Figure> figure)
{
    return figure ? std::optional(ReportFigure{std::move(figure->svg), figure->caption.toStdString()}) : std::nullopt;
}

/// Without @p run, there is only the graph of the module folder.
Result<RunDetails> detailsOfRun(const Analysis &analysis, std::optional<std::size_t> run, Sections sections,
                                const layout::Mask &mask, const Supervisor &supervisor)
{
    RunDetails details;
    if (const auto plan = run ? analysis.runs.at(*run).changes : nullptr; plan && sections.testFlag(Section::Plan)) {
        details.changes = ChangeList::of(plan->changes);
        details.drift = ChangeList::of(plan->drift);
    }
    if (!sections.testAnyFlags(Section::Graph | Section::Timeline)) {
        return details;
    }
    return graph::buildGraph(analysis, run, supervisor).transform([&](const graph::Graph &graph) {
        if (sections.testFlag(Section::Graph)) {
            details.graph = adopted(layout::failureFigure(graph, mask));
        }
        if (run && sections.testFlag(Section::Timeline)) {
            details.timeline = adopted(layout::timelineFigure(analysis.runs.at(*run), graph, mask));
        }
        return std::move(details);
    });
}

Result<void> addRunDetails(ReportContent &content, const Analysis &analysis, Sections sections,
                           const layout::Mask &mask, const Supervisor &supervisor)
{
    if (analysis.runs.empty()) {
        return detailsOfRun(analysis, std::nullopt, sections, mask, supervisor).transform([&](RunDetails details) {
            content.folderGraph = std::move(details.graph);
        });
    }
    std::size_t inFull = 0;
    for (std::size_t index = 0; index < std::min(analysis.runs.size(), ReportContent::maxRunsShown); ++index) {
        const bool wanted = !analysis.runs[index].repeatOf && inFull < maxRunsInFull;
        Result<RunDetails> details = detailsOfRun(analysis, index, wanted ? sections : Sections(), mask, supervisor);
        if (!details) {
            return std::unexpected(details.error());
        }
        details->verdict = analysis.runs.size() > 1 ? wording::verdict(analysis, index).toStdString() : "";
        details->abridged = inFull == maxRunsInFull;
        inFull += details->graph || details->timeline || !details->changes.shown.empty() ? 1 : 0;
        content.runDetails.push_back(std::move(*details));
    }
    return {};
}

} // namespace

Result<ReportContent> ReportContent::of(const Analysis &analysis, const ReportOptions &options, LogReach reach,
                                        const Supervisor &supervisor)
{
    ReportMasker masker(options.masking);
    if (reach == LogReach::Whole && options.masking != Masking::None) {
        if (const Result<void> learnt = masker.learnFromWholeLogs(analysis, supervisor); !learnt) {
            return std::unexpected(learnt.error());
        }
    }
    masker.learn(analysis);
    const auto mask = [&masker](std::string_view text) { return masker.mask(text); };

    const Sections sections = options.sections & sectionsOf(options.format);
    ReportContent content = outlineOf(analysis, sections);
    std::vector<std::size_t> all(analysis.findings.size());
    std::ranges::iota(all, 0);
    const std::vector<std::size_t> &chosen = options.findings ? *options.findings : all;
    content.findingsNotChosen = all.size() - chosen.size();
    content.comparisons = comparisonsOf(analysis, chosen);
    for (const std::size_t index : chosen) {
        const bool shown = content.details.size() < maxFindingsShown || options.format == ReportFormat::Sarif;
        content.analysis.findings.push_back(trimmed(analysis.findings.at(index), sections, mask));
        content.details.push_back(detailsOf(analysis, index, shown ? sections : Sections(), mask));
    }
    // The other formats show only the changes that a finding is about.
    const Sections ofRuns = options.format == ReportFormat::Html ? sections : Sections();
    return addRunDetails(content, analysis, ofRuns, mask, supervisor).transform([&] {
        masker.mask(content);
        content.masking = options.masking;
        content.masked = masker.masked();
        return std::move(content);
    });
}

std::string ReportContent::place(const LogSpan &span) const
{
    return inputNames.at(span.input) + ':' + std::to_string(span.first.value());
}

} // namespace faultline
