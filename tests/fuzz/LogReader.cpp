#include "fuzz/Targets.h"

#include "report/Report.h"
#include "support/Fixtures.h"

#include <QJsonDocument>

namespace faultline::fuzz {
namespace {

void requireSoundSpans(const Analysis &analysis, std::span<const LogSpan> spans)
{
    for (const LogSpan &span : spans) {
        require(span.input < analysis.inputs.size() && LineNumber() <= span.first && span.first <= span.last
                    && span.last.value() <= analysis.inputs[span.input]->lineCount(),
                "A span lies in its log");
    }
}

} // namespace

void logReader(std::string_view input)
{
    const Result<Analysis> analysis =
        openText(QStringLiteral("fuzz.log"), QByteArrayView(input).toByteArray(), {})
            .and_then([](const Opened &opened) { return analyze(opened, test::builtInRules()); });
    if (!analysis) {
        require(!analysis.error().message.isEmpty(), "A refusal gives its reason");
        return;
    }
    for (const Run &run : analysis->runs) {
        require(!run.spans.empty(), "A run has a place");
        requireSoundSpans(*analysis, run.spans);
    }
    for (const Finding &finding : analysis->findings) {
        require(finding.run && *finding.run < analysis->runs.size(), "A finding has its run");
        require(!finding.advice.title.empty(), "A finding has a title");
        requireSoundSpans(*analysis, finding.spans());
    }

    // One format for each input keeps an execution short.
    const auto format = static_cast<ReportFormat>(input.size() % namesOf(ReportFormat()).size());
    const QByteArray report = QByteArray::fromStdString(renderReport(*analysis, {.format = format}).value().bytes);
    require(report.isValidUtf8(), "A report is valid UTF-8");
    if (format == ReportFormat::Json || format == ReportFormat::Sarif) {
        require(QJsonDocument::fromJson(report).isObject(), "A report in JSON parses");
    }
}

} // namespace faultline::fuzz
