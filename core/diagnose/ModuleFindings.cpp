#include "diagnose/ModuleFindings.h"

#include "base/Text.h"
#include "diagnose/Diagnosis.h"
#include "diagnose/SameFault.h"
#include "diagnose/Sources.h"

#include <QCoreApplication>

namespace faultline {
namespace {

constexpr qint64 maxSchemaBytes = qint64{128} << 20;

/// Joins the folders, one after the other, to the findings of the logs.
class FolderJoin
{
    Q_DECLARE_TR_FUNCTIONS(ModuleFindings)

public:
    FolderJoin(Analysis &analysis, const Catalogue &catalogue)
        : m_analysis(analysis)
        , m_words(catalogue)
        , m_sources(analysis.findings.size())
    {}

    Result<config::Schemas> readSchemas(const std::vector<OpenedLog> &inputs) const
    {
        config::Schemas schemas;
        for (const OpenedLog &input : inputs) {
            if (input.bytes->size() > maxSchemaBytes) {
                return fail(
                    tr("The provider schemas in %1 are larger than %2 MiB.").arg(input.name).arg(maxSchemaBytes >> 20));
            }
            if (!schemas.addJson(QByteArray::fromStdString(input.bytes->slice(0, input.bytes->size())))) {
                return fail(tr("The provider schemas in %1 are cut short or not valid JSON.").arg(input.name));
            }
        }
        return schemas;
    }

    void add(check::ModuleFolder folder, const config::FileSystem &files, const Supervisor &supervisor)
    {
        check::Locator locator(folder, files);
        std::vector<bool> reported(folder.faults.size());
        for (std::size_t index = 0; index < m_sources.size() && !supervisor.cancelled(); ++index) {
            for (const std::size_t fault : locate(index, folder, locator)) {
                reported[fault] = true;
            }
        }
        std::vector<std::size_t> unreported;
        for (std::size_t fault = 0; fault < reported.size(); ++fault) {
            if (!reported[fault]) {
                unreported.push_back(fault);
            }
        }
        for (const std::vector<std::size_t> &group : m_words.group(folder.faults, unreported)) {
            Finding finding = findingOf(folder, group);
            finding.upcoming = !m_analysis.runs.empty() && finding.severity == Severity::Error;
            SourceList sources;
            addFaults(finding, sources, folder, group);
            finding.sources = std::move(sources).take();
            m_analysis.findings.push_back(std::move(finding));
        }
        if (folder.isTruncated()) {
            m_analysis.notices << tr("%1 has too many files, faults or levels of modules. Only a part of it is shown.")
                                      .arg(QDir::toNativeSeparators(
                                          m_analysis.moduleFolders.at(std::ssize(m_analysis.folders))));
        }
        m_analysis.folders.push_back(std::make_shared<const check::ModuleFolder>(std::move(folder)));
    }

    void finish()
    {
        for (std::size_t index = 0; index < m_sources.size(); ++index) {
            m_analysis.findings[index].sources = std::move(m_sources[index]).take();
        }
        m_analysis.notices.removeDuplicates();
    }

private:
    /// The index that the folder being added will have.
    std::size_t current() const { return m_analysis.folders.size(); }

    /// Finds the sources of a logged finding, and returns the faults that it reports.
    std::vector<std::size_t> locate(std::size_t index, const check::ModuleFolder &folder, check::Locator &locator)
    {
        Finding &finding = m_analysis.findings[index];
        SourceList &sources = m_sources[index];
        std::vector<std::size_t> all;
        bool allExplained = true;
        for (const Diagnostic &diagnostic : finding.diagnostics) {
            if (diagnostic.origin != Origin::Terraform) {
                continue;
            }
            const std::optional<check::Sighted> sighted = locator.locate(diagnostic);
            std::vector<std::size_t> faults = faultsReportedBy(diagnostic, finding, sighted, folder.faults, m_words);
            const bool explained = !faults.empty();
            allExplained = allExplained && explained;
            std::erase_if(faults, [&](std::size_t fault) { return std::ranges::contains(all, fault); });
            all.insert(all.end(), faults.begin(), faults.end());
            addFaults(finding, sources, folder, faults);
            if (sighted && sighted->precision != check::Sighted::Precision::Guess) {
                addSighted(sources, *sighted, explained);
            }
            if (diagnostic.file && (locator.isOutdated(diagnostic) || (sighted && sighted->loggedLine))) {
                m_analysis.notices
                    << tr("%1 has changed since the log was written.").arg(text::toQString(*diagnostic.file));
            }
        }
        // The check has seen the source, so its words are the more exact, if they cover the whole finding.
        const std::vector<std::vector<std::size_t>> groups = m_words.group(folder.faults, all);
        if (!groups.empty()
            && (!finding.rule || (allExplained && groups.size() == 1 && !folder.faults[all.front()].tentative))) {
            adoptWords(finding, findingOf(folder, groups.front()));
        }
        return all;
    }

    /// Where a fault explains the error, the place that the log names is only on the way to it.
    void addSighted(SourceList &sources, const check::Sighted &sighted, bool explained) const
    {
        if (explained) {
            sources.addTrail(current(), {sighted.place});
        } else {
            sources.addPlace(current(), sighted.place, sighted.loggedLine);
            sources.addTrail(current(), sighted.trail());
        }
        if (sighted.precision == check::Sighted::Precision::Declaration) {
            sources.addTrail(current(), {sighted.declaration->definition.header()});
        }
    }

    void addFaults(Finding &finding, SourceList &sources, const check::ModuleFolder &folder,
                   const std::vector<std::size_t> &faults) const
    {
        for (const std::size_t index : faults) {
            finding.faults.push_back({current(), index});
            sources.addPlace(current(), folder.faults[index].place);
            sources.addTrail(current(), folder.faults[index].trail);
        }
    }

    Finding findingOf(const check::ModuleFolder &folder, const std::vector<std::size_t> &group) const
    {
        const std::optional<Tool> tool = m_analysis.runs.empty() ? std::nullopt : m_analysis.runs.back().tool;
        Finding finding =
            toFinding(m_words.causeOf(folder.faults, group), FaultWords::runFor(folder.faults[group.front()], tool));
        finding.run.reset();
        return finding;
    }

    static void adoptWords(Finding &logged, Finding checked)
    {
        logged.rule = checked.rule;
        logged.category = checked.category;
        logged.confidence = checked.confidence;
        logged.retry = checked.retry;
        logged.advice = std::move(checked.advice);
    }

    Analysis &m_analysis;
    FaultWords m_words;
    std::vector<SourceList> m_sources; ///< Of the logged findings, which come first.
};

} // namespace

config::ReadOptions readOptionsFor(const std::optional<config::VersionRange> &stated, std::span<const RunLog> runs,
                                   std::span<const Finding> findings)
{
    using config::VersionRange;
    config::ReadOptions options;
    // No release before 0.12 quotes the source.
    const auto quotesSource = [](const Finding &finding) {
        return std::ranges::any_of(finding.diagnostics, [](const Diagnostic &one) { return !one.snippet.empty(); });
    };
    if (std::ranges::any_of(findings, quotesSource)) {
        options.version = {VersionRange::of(config::Dialect::Hcl2), config::TargetVersion::Source::Log};
    }
    for (const RunLog &log : runs) {
        options.readsTofu = log.run.tool ? log.run.tool == Tool::OpenTofu : options.readsTofu;
        if (const auto exact = VersionRange::parse(log.run.version.value_or(""))) {
            options.version = {*exact, config::TargetVersion::Source::Log};
        } else if (log.legacyStyle && options.version.source == config::TargetVersion::Source::None) {
            options.version = {VersionRange::of(config::Dialect::Hcl1), config::TargetVersion::Source::Log};
        }
    }
    if (stated) {
        options.version = {*stated, config::TargetVersion::Source::Stated};
    }
    return options;
}

Result<void> addModuleFindings(Analysis &analysis, const Opened &opened, const config::ReadOptions &options,
                               const Catalogue &catalogue, const Supervisor &supervisor)
{
    if (opened.moduleFolders.isEmpty()) {
        return {};
    }
    FolderJoin join(analysis, catalogue);
    const Result<config::Schemas> schemas = join.readSchemas(opened.schemas);
    if (!schemas) {
        return std::unexpected(schemas.error());
    }
    for (const QString &path : opened.moduleFolders) {
        const config::DiskFiles files(path);
        Result<check::ModuleFolder> folder = check::checkFolder(files, options, *schemas, supervisor);
        if (!folder) {
            return std::unexpected(folder.error());
        }
        join.add(std::move(*folder), files, supervisor);
    }
    join.finish();
    return supervisor.cancelled() ? cancellation() : Result<void>();
}

} // namespace faultline
