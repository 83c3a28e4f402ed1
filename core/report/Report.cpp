#include "report/Report.h"

#include "base/Text.h"
#include "report/HtmlReport.h"
#include "report/JsonReport.h"
#include "report/MarkdownReport.h"
#include "report/SarifReport.h"
#include "report/TextReport.h"

namespace faultline {
namespace {

std::string render(const ReportContent &content, const ReportOptions &options)
{
    switch (options.format) {
    case ReportFormat::Text:
        return textReport(content, options.style);
    case ReportFormat::Json:
        return jsonReport(content);
    case ReportFormat::Markdown:
        return markdownReport(content);
    case ReportFormat::Sarif:
        return sarifReport(content);
    case ReportFormat::Html:
        return htmlReport(content);
    }
    Q_UNREACHABLE();
}

/// Whether @p report holds a word so like a secret that even a trace's bookkeeping is worth searching for it.
bool mayQuoteUnseenSecret(std::string_view report, const Analysis &analysis)
{
    const auto isSampled = [](const auto &log) { return log->bytes().size() > wholeSampleBytes; };
    if (std::ranges::none_of(analysis.inputs, isSampled)) {
        return false;
    }
    QStringList names = analysis.moduleFolders;
    std::ranges::transform(analysis.inputs, std::back_inserter(names), &LogText::name);
    const std::string paths = names.join(u' ').toStdString();
    return !std::ranges::all_of(unexplainedWords(report), [&](std::string_view word) { return paths.contains(word); });
}

} // namespace

Sections sectionsOf(ReportFormat format)
{
    switch (format) {
    case ReportFormat::Text:
        return Section::Log | Section::Source | Section::Http | Section::Resources | Section::Plan;
    case ReportFormat::Json:
        return Section::Http | Section::Resources;
    case ReportFormat::Markdown:
        return Section::Log | Section::Source | Section::Http | Section::Diffs | Section::Resources | Section::Plan;
    case ReportFormat::Sarif:
        return Section::Diffs;
    case ReportFormat::Html:
        return Section::All;
    }
    Q_UNREACHABLE();
}

Result<Report> renderReport(const Analysis &analysis, const ReportOptions &options, const Supervisor &supervisor)
{
    const auto renderWith = [&](LogReach reach) {
        return ReportContent::of(analysis, options, reach, supervisor).transform([&](const ReportContent &content) {
            return Report{render(content, options), content.masked};
        });
    };
    // Text and JSON are what a pipeline waits for, and reading a large log again would double the time they take.
    const auto isWellSampled = [](const auto &log) { return sampleHasAllValues(*log); };
    if (options.masking == Masking::Secrets && std::ranges::all_of(analysis.inputs, isWellSampled)
        && (options.format == ReportFormat::Text || options.format == ReportFormat::Json)) {
        if (Result<Report> quick = renderWith(LogReach::Sample);
            !quick || !mayQuoteUnseenSecret(quick->bytes, analysis)) {
            return quick;
        }
    }
    return renderWith(LogReach::Whole);
}

Result<QString> renderFinding(const Analysis &analysis, std::size_t finding, ReportFormat format,
                              const Supervisor &supervisor)
{
    const ReportOptions options{.format = format, .findings = std::vector{finding}};
    return ReportContent::of(analysis, options, LogReach::Whole, supervisor)
        .transform([&](const ReportContent &content) {
            return QString::fromStdString(format == ReportFormat::Markdown ? markdownOfFinding(content, 0)
                                                                           : textOfFinding(content, 0, {}));
        });
}

} // namespace faultline
