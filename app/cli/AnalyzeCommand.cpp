#include "AnalyzeCommand.h"

#include "PublicOption.h"

namespace faultline {

AnalyzeCommand::AnalyzeCommand()
    : Command(tr("Says why a Terraform or OpenTofu run failed, and what to do about it."),
              {Shared::Output, Shared::NoRedact, Shared::Version, Shared::Rules, Shared::Colour})
{
    offerFormats(
        {ReportFormat::Text, ReportFormat::Json, ReportFormat::Markdown, ReportFormat::Sarif, ReportFormat::Html});
    parser().addOption(publicOption());
    parser().addPositionalArgument(
        tr("PATH"),
        tr("A log, an archive or folder of logs, a module folder, provider schemas, or - for standard input."),
        tr("PATH..."));
}

Result<ExitStatus> AnalyzeCommand::run()
{
    const bool forPublic = parser().isSet(publicOption());
    if (forPublic && !redacts()) {
        return misuse(tr("--public and --no-redact contradict each other."));
    }
    // The analysis does not remember every file that was opened, such as provider schemas.
    if (const auto path = outputPath(); path && InputPaths{parser().positionalArguments()}.holds(*path)) {
        return fail(tr("%1 is one of the inputs. Choose another name.").arg(*path));
    }
    const Masking masking = forPublic ? Masking::Public : Masking::Secrets;
    const ReportOptions options{
        .format = format<ReportFormat>(), .masking = redacts() ? masking : Masking::None, .style = style()};
    return analyzePaths().and_then([&](const Analysis &analysis) {
        return renderReport(analysis, options)
            .and_then([&](const Report &report) { return deliver(analysis, report.bytes); })
            .transform([&] { return analysis.hasErrors() ? ExitStatus::FoundErrors : ExitStatus::Clean; });
    });
}

} // namespace faultline
