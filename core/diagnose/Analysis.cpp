#include "diagnose/Analysis.h"

#include "diagnose/Diagnosis.h"
#include "diagnose/Exposure.h"
#include "diagnose/ModuleFindings.h"
#include "log/LogReader.h"

#include <QElapsedTimer>

#include <spdlog/spdlog.h>

#include <numeric>

namespace faultline {
namespace {

/// A finding is known to have blocked resources only if nothing else in its run failed.
void attributeBlocked(Analysis &analysis)
{
    std::vector<std::vector<Finding *>> errors(analysis.runs.size());
    for (Finding &finding : analysis.findings) {
        if (finding.severity == Severity::Error) {
            errors[*finding.run].push_back(&finding);
        }
    }
    for (std::size_t run = 0; run < errors.size(); ++run) {
        if (errors[run].size() == 1) {
            errors[run].front()->blocked = analysis.runs[run].blocked;
        }
    }
}

/// Stable, so findings of one rank stay in the log's order.
void sortForFixing(std::vector<Finding> &findings)
{
    std::ranges::stable_sort(findings, {}, [](const Finding &finding) {
        // An error that no rule knows is most often an API's refusal.
        return std::tuple(finding.severity, !finding.run, finding.run, finding.category.value_or(Category::Rejected));
    });
}

} // namespace

bool Analysis::hasErrors() const
{
    return std::ranges::contains(findings, Severity::Error, &Finding::severity);
}

Result<Analysis> analyze(const Opened &opened, const Catalogue &catalogue, const Supervisor &supervisor,
                         const AnalysisOptions &options)
{
    QElapsedTimer timer;
    timer.start();
    const qint64 bytesInAll = std::transform_reduce(opened.logs.begin(), opened.logs.end(), qint64{0}, std::plus(),
                                                    [](const OpenedLog &log) { return log.bytes->size(); });
    qint64 bytesBefore = 0;
    const Supervisor overall{supervisor.cancelled,
                             [&](qint64 done, qint64) { supervisor.progress(bytesBefore + done, bytesInAll); }};

    Analysis analysis{.moduleFolders = opened.moduleFolders, .notices = opened.notices};
    std::vector<std::vector<RunLog>> runsOfInputs;
    std::vector<std::shared_ptr<const Bookmark>> unwanted;
    auto &bookmarks = options.bookmarks ? *options.bookmarks : unwanted;
    bookmarks.resize(opened.logs.size());
    for (const OpenedLog &log : opened.logs) {
        const std::size_t input = analysis.inputs.size();
        Result<Reading> reading =
            readLog(log, input, overall, {bookmarks[input], options.bookmarks != nullptr, options.division});
        if (!reading) {
            return std::unexpected(reading.error());
        }
        bytesBefore += log.bytes->size();
        analysis.inputs.push_back(reading->text);
        analysis.notices += reading->notices + (log.fate.isEmpty() ? QStringList() : QStringList(log.fate));
        bookmarks[input] = reading->bookmark;
        runsOfInputs.push_back(std::move(reading->runs));
    }

    Diagnosis diagnosis = diagnose(std::move(runsOfInputs), catalogue);
    addExposedCredentials(diagnosis, analysis.inputs, catalogue);
    for (const Cause &cause : diagnosis.causes) {
        if (supervisor.cancelled()) {
            return cancellation();
        }
        const RunLog &run = diagnosis.runs[cause.run];
        analysis.findings.push_back(toFinding(cause, run));
    }
    const config::ReadOptions source = readOptionsFor(options.version, diagnosis.runs, analysis.findings);
    for (RunLog &log : diagnosis.runs) {
        analysis.runs.push_back(std::move(log.run));
    }
    attributeBlocked(analysis);
    if (const Result<void> added = addModuleFindings(analysis, opened, source, catalogue, supervisor); !added) {
        return std::unexpected(added.error());
    }
    sortForFixing(analysis.findings);
    spdlog::debug("Analysed {} bytes in {} ms: {} runs, {} findings", bytesInAll, timer.elapsed(), analysis.runs.size(),
                  analysis.findings.size());
    return analysis;
}

} // namespace faultline
