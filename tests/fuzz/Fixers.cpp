#include "fuzz/Targets.h"

#include "check/Locator.h"
#include "diagnose/Sources.h"
#include "fix/FixPlan.h"
#include "support/Fixtures.h"

namespace faultline::fuzz {
namespace {

/// A bundle with some of its files replaced.
class ChangedFiles final : public config::FileSystem
{
public:
    ChangedFiles(const config::FileSystem &files, std::vector<fix::FileChange> changes)
        : m_files(files)
        , m_changes(std::move(changes))
    {}

    Kind kindOf(const std::string &path) const override { return m_files.kindOf(path); }
    Listing list(const std::string &directory) const override { return m_files.list(directory); }
    std::string canonical(const std::string &path) const override { return m_files.canonical(path); }
    std::optional<std::string> read(const std::string &path) const override
    {
        const auto change = std::ranges::find(m_changes, canonical(path), &fix::FileChange::path);
        return change == m_changes.end() ? m_files.read(path) : change->after;
    }

private:
    const config::FileSystem &m_files;
    std::vector<fix::FileChange> m_changes;
};

/// What the fixers read of an analysis, which analyze() would take from the disk: the places of the findings of
/// @p analysis, and a finding for each fault.
Analysis withFolder(Analysis analysis, const config::FileSystem &files)
{
    check::ModuleFolder folder = check::checkFolder(files).value();
    check::Locator locator(folder, files);
    for (Finding &finding : analysis.findings) {
        SourceList sources;
        for (const Diagnostic &diagnostic : finding.diagnostics) {
            if (const std::optional<check::Sighted> sighted = locator.locate(diagnostic)) {
                sources.addPlace(0, sighted->place, sighted->loggedLine);
                sources.addTrail(0, sighted->trail());
            }
        }
        finding.sources = std::move(sources).take();
    }
    for (std::size_t fault = 0; fault < folder.faults.size(); ++fault) {
        analysis.findings.push_back({.faults = {{0, fault}}});
    }
    analysis.moduleFolders << QStringLiteral("bundle");
    analysis.folders.push_back(std::make_shared<const check::ModuleFolder>(std::move(folder)));
    return analysis;
}

fix::FixPlan soundPlan(const Analysis &analysis, const config::FileSystem &files, std::span<const fix::Repair> repairs)
{
    const Result<fix::FixPlan> plan = fix::planFixes(analysis, files, repairs, fix::Safety::Review);
    require(plan.has_value(), "A plan is found");
    const std::vector<fix::FileChange> changes = plan->changes();
    require(fix::unifiedDiff(changes).empty() == changes.empty(), "Each change shows in the patch");
    for (const fix::FileChange &change : changes) {
        require(files.read(change.path) == change.before, "A change starts from the file as it is");
    }
    for (const auto &module : analysis.folders.front()->tree.modules) {
        for (const auto *sources : {&module->files, &module->valueFiles}) {
            for (const auto &file : *sources) {
                const auto change = std::ranges::find(changes, file->path(), &fix::FileChange::path);
                require(change == changes.end() || !file->faults().empty()
                            || config::SourceFile(file->path(), change->after, module->dialect()).faults().empty(),
                        "A fix adds no syntax error");
            }
        }
    }
    return *plan;
}

std::vector<fix::Repair> lastOptionsAnswered(std::vector<fix::Repair> repairs)
{
    for (fix::Repair &repair : repairs) {
        repair.chosen = repair.options.size() - 1;
        if (const std::optional<fix::Question> &question = repair.options.back().question) {
            repair.answer = question->choices.empty() ? "true" : question->choices.back();
        }
    }
    return repairs;
}

} // namespace

void fixers(std::string_view input)
{
    const config::MemoryFiles files(input);
    const std::optional<std::string> log = files.read("failure.log");
    const Result<Analysis> logged =
        log ? openText({}, QByteArray::fromStdString(*log), {}).and_then([](const Opened &opened) {
            return analyze(opened, test::builtInRules());
        })
            : Analysis();
    const Analysis before = withFolder(logged.value_or(Analysis()), files);
    const std::vector<fix::Repair> repairs = fix::repairsIn(before, 0);
    const auto offersMore = [](const fix::Repair &repair) {
        return repair.options.size() > 1 || repair.options.front().question;
    };
    if (std::ranges::any_of(repairs, offersMore)) {
        soundPlan(before, files, lastOptionsAnswered(repairs));
    }

    const fix::FixPlan plan = soundPlan(before, files, fix::recommended(repairs, fix::Safety::Review));
    // A notice says that something is left, and what is upstream stays as it is.
    if (plan.edits.empty() || !plan.notices.isEmpty() || !plan.upstreamPatches().empty()) {
        return;
    }
    const ChangedFiles mended(files, plan.changes());
    const Analysis after = withFolder({}, mended);
    std::vector<fix::Repair> left = fix::repairsIn(after, 0);
    std::erase_if(left, [](const fix::Repair &repair) { return repair.onlyDeprecated; });
    require(soundPlan(after, mended, fix::recommended(left, fix::Safety::Review)).changes().empty(),
            "A second run has nothing to mend");
}

} // namespace faultline::fuzz
