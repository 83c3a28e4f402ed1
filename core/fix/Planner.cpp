#include "fix/PlanBuilder.h"

#include "base/Text.h"

#include <spdlog/spdlog.h>

#include <ranges>

namespace faultline::fix {
namespace {

constexpr int maxRounds = 30;
constexpr int maxAttempts = 5;
constexpr std::size_t maxEdits = 1000; ///< No further round starts once there are this many.
/// Parsed to find the edits that break the syntax. After that, all that are still suspect are left out.
constexpr std::size_t maxBytesTried = std::size_t{32} << 20;

using Position = std::pair<std::string, Draft::Origin>;
using Identity = std::tuple<Position, check::Check, std::string>;

/// A folder as it would be after the edits so far.
class EditedFiles final : public config::FileSystem
{
public:
    EditedFiles(const config::FileSystem &disk, const PlanBuilder &builder)
        : m_disk(disk)
        , m_builder(builder)
    {}

    Kind kindOf(const std::string &path) const override { return m_disk.kindOf(path); }
    Listing list(const std::string &directory) const override { return m_disk.list(directory); }
    std::string canonical(const std::string &path) const override { return m_disk.canonical(path); }
    std::optional<std::string> read(const std::string &path) const override
    {
        const std::optional<std::string> edited = m_builder.textOf(canonical(path));
        return edited ? edited : m_disk.read(path);
    }

private:
    const config::FileSystem &m_disk;
    const PlanBuilder &m_builder;
};

struct Applied
{
    Identity identity;
    Remedy remedy;
    const check::Fault *fault;
};

/// Whether @p edits, by themselves, give a configuration file more syntax faults than it has.
bool breakSyntax(std::span<const Applied *const> edits, const config::SourceFile &file, config::Dialect dialect)
{
    std::vector<Splice> splices;
    for (const Applied *edit : edits) {
        std::ranges::copy_if(edit->remedy.splices.all(), std::back_inserter(splices),
                             [&](const Splice &splice) { return splice.place.file == &file; });
    }
    std::ranges::stable_sort(splices, {}, [](const Splice &splice) { return splice.place.range; });
    std::string edited;
    std::uint32_t position = 0;
    for (const Splice &splice : splices) {
        // Only a repeat of the one before starts earlier.
        if (splice.place.range.begin >= position) {
            edited.append(file.text({position, splice.place.range.begin})).append(splice.text);
            position = splice.place.range.end;
        }
    }
    edited.append(file.text().substr(position));
    return config::SourceFile(file.path(), edited, dialect).faults().size() > file.faults().size();
}

/// Settles a plan. A remedy that leaves its fault, or breaks the syntax, is barred and the plan is made again.
class Planner
{
    Q_DECLARE_TR_FUNCTIONS(Planner)

public:
    Planner(const Analysis &analysis, const config::FileSystem &files, std::span<const Repair> repairs, Safety hidden,
            const Supervisor &supervisor)
        : m_path(analysis.moduleFolders.at(static_cast<qsizetype>(repairs.front().folder)))
        , m_original(analysis.folders.at(repairs.front().folder))
        , m_disk(files)
        , m_hidden(hidden)
        , m_supervisor(supervisor)
    {
        for (const Finding &finding : analysis.findings) {
            std::ranges::copy_if(targetsOf(analysis, finding), std::back_inserter(m_first),
                                 [&](const Target &target) { return target.folder == repairs.front().folder; });
        }
        // What only the log shows gets no second chance.
        std::ranges::stable_partition(m_first, &Target::onlyLogged);
        for (const Target &target : m_first) {
            m_decisions.emplace(target.key(target.remedies(*m_original)), nullptr);
            if (target.confirmed) {
                m_confirmed.emplace(resolved(target.fault.place.file->path()),
                                    Draft::Origin{target.fault.place.range.begin});
            }
        }
        for (const Repair &repair : repairs) {
            m_decisions[repair.key] = repair.isDecided() ? &repair : nullptr;
        }
    }

    Result<FixPlan> plan()
    {
        for (int attempt = 0; attempt < maxAttempts; ++attempt) {
            const std::size_t barredBefore = m_barred.size();
            PlanBuilder builder(*m_original, [this](const std::string &path) { return resolved(path); });
            if (const Result<void> settled = settle(builder); !settled) {
                return std::unexpected(settled.error());
            }
            if (m_barred.size() == barredBefore) {
                FixPlan plan = std::move(builder).take();
                plan.folder = m_path;
                plan.notices = m_notices;
                return plan;
            }
        }
        return fail(tr("The fixes for %1 do not settle, so none is offered.").arg(QDir::toNativeSeparators(m_path)));
    }

private:
    const std::string &resolved(const std::string &path)
    {
        const auto [known, isNew] = m_resolved.try_emplace(path);
        return isNew ? known->second = m_disk.canonical(path) : known->second;
    }

    Result<void> settle(PlanBuilder &builder)
    {
        const std::size_t barredBefore = m_barred.size();
        std::shared_ptr<const check::ModuleFolder> folder = m_original;
        std::vector<Target> targets = m_first;
        m_tried.clear();
        for (int round = 0; round < maxRounds && m_tried.size() < maxEdits; ++round) {
            const std::vector<Applied> applied = applyRound(builder, *folder, targets);
            if (applied.empty() || m_barred.size() > barredBefore) {
                spdlog::debug("Fixes ended after {} rounds, with {} barred", round, m_barred.size());
                return {};
            }
            Result<check::ModuleFolder> next = check::checkFolder(EditedFiles(m_disk, builder), m_original->options,
                                                                  m_original->schemas, m_supervisor);
            if (!next) {
                return std::unexpected(next.error());
            }
            barWhatBreaksSyntax(applied, *folder, *next);
            folder = std::make_shared<const check::ModuleFolder>(std::move(*next));
            targets.clear();
            for (const check::Fault &fault : folder->faults) {
                targets.emplace_back(targetFor(fault)).confirmed = m_confirmed.contains(builder.originOf(fault.place));
            }
        }
        m_notices << tr("There may be more to mend than one plan holds. Apply this one, then fix again.");
        return {};
    }

    std::vector<Applied> applyRound(PlanBuilder &builder, const check::ModuleFolder &folder,
                                    const std::vector<Target> &targets)
    {
        std::vector<Applied> applied;
        for (const Target &target : targets) {
            const Identity identity{builder.originOf(target.fault.place), target.fault.check, target.fault.subject};
            std::vector<Remedy> remedies = target.remedies(folder);
            if (remedies.empty() || m_barred.contains(identity)) {
                continue;
            }
            const auto decision = m_decisions.find(target.key(remedies));
            const Repair *repair = decision == m_decisions.end() ? nullptr : decision->second;
            const Option &first = remedies.front().option;
            if (decision == m_decisions.end() ? first.question || first.safety > m_hidden || target.isOnlyDeprecated()
                                              : !repair) {
                continue;
            }
            const std::string_view answer = repair ? std::string_view(repair->answer) : "";
            remedies = answer.empty() ? std::move(remedies) : target.remedies(folder, answer);
            const std::size_t chosen = repair ? *repair->chosen : 0;
            if (chosen >= remedies.size()) {
                continue; // The answer changes nothing.
            }
            if (m_tried.contains(identity)) {
                bar({identity, remedies[chosen], &target.fault});
            } else if (builder.add(target, remedies[chosen], answer)) {
                applied.push_back({identity, std::move(remedies[chosen]), &target.fault});
            }
        }
        for (const Applied &one : applied) {
            m_tried.insert(one.identity);
        }
        builder.endRound();
        return applied;
    }

    void barWhatBreaksSyntax(const std::vector<Applied> &applied, const check::ModuleFolder &before,
                             const check::ModuleFolder &after)
    {
        for (const auto &module : after.tree.modules) {
            for (const auto &file : module->files) {
                const config::SourceFile *old = file->faults().empty() ? nullptr : before.tree.file(file->path());
                if (old && file->faults().size() > old->faults().size()) {
                    barCulprits(applied, *old, module->dialect());
                }
            }
        }
    }

    /// Mending one syntax fault may bring more to light, so those remedies are not suspected.
    void barCulprits(const std::vector<Applied> &applied, const config::SourceFile &file, config::Dialect dialect)
    {
        const auto isHere = [&](const Splice &splice) { return splice.place.file == &file; };
        std::vector<const Applied *> suspects;
        for (const Applied &one : applied) {
            if (one.fault->check > check::Check::NotRead && std::ranges::any_of(one.remedy.splices.all(), isHere)) {
                suspects.push_back(&one);
            }
        }
        if (!barBreakingAmong(suspects, file, dialect) && file.faults().empty()) {
            std::ranges::for_each(suspects, [this](const Applied *one) { bar(*one); });
        }
    }

    /// Halves @p suspects until those are left that break the file alone, and returns whether there are any.
    // NOLINTNEXTLINE(misc-no-recursion): halves its range
    bool barBreakingAmong(std::span<const Applied *const> suspects, const config::SourceFile &file,
                          config::Dialect dialect)
    {
        if (suspects.empty() || !breakSyntax(suspects, file, dialect)) {
            return false;
        }
        m_bytesTried += file.text().size();
        if (suspects.size() == 1 || m_bytesTried > maxBytesTried) {
            std::ranges::for_each(suspects, [this](const Applied *one) { bar(*one); });
            return true;
        }
        const bool inFirstHalf = barBreakingAmong(suspects.first(suspects.size() / 2), file, dialect);
        return barBreakingAmong(suspects.subspan(suspects.size() / 2), file, dialect) || inFirstHalf;
    }

    void bar(const Applied &failed)
    {
        if (m_barred.insert(failed.identity).second) {
            m_notices << tr("This edit would not work in %1, so it is left out: %2.")
                             .arg(text::toQString(failed.fault->place.file->path()), failed.remedy.option.title);
        }
    }

    QString m_path;
    std::shared_ptr<const check::ModuleFolder> m_original;
    const config::FileSystem &m_disk;
    Safety m_hidden;
    const Supervisor &m_supervisor;
    std::vector<Target> m_first;
    std::map<std::string, const Repair *> m_decisions; ///< Null for the faults that are to be left alone.
    std::set<Position> m_confirmed;
    std::map<std::string, std::string> m_resolved;
    std::set<Identity> m_tried;
    std::set<Identity> m_barred;
    std::size_t m_bytesTried = 0;
    QStringList m_notices;
};

} // namespace

Result<FixPlan> planFixes(const Analysis &analysis, std::span<const Repair> repairs, Safety hidden,
                          const Supervisor &supervisor)
{
    if (repairs.empty()) {
        return {};
    }
    const config::DiskFiles files(analysis.moduleFolders.at(static_cast<qsizetype>(repairs.front().folder)));
    return planFixes(analysis, files, repairs, hidden, supervisor);
}

Result<FixPlan> planFixes(const Analysis &analysis, const config::FileSystem &files, std::span<const Repair> repairs,
                          Safety hidden, const Supervisor &supervisor)
{
    return repairs.empty() ? FixPlan() : Planner(analysis, files, repairs, hidden, supervisor).plan();
}

FixPlan proposedFixes(const Analysis &analysis, std::size_t finding)
{
    const std::vector<Target> targets = targetsOf(analysis, analysis.findings.at(finding));
    if (targets.empty()) {
        return {};
    }
    const std::size_t index = targets.front().folder;
    const check::ModuleFolder &folder = *analysis.folders.at(index);
    PlanBuilder builder(folder, [](const std::string &path) { return path; });
    for (const Target &target : targets) {
        const std::vector<Remedy> remedies = target.folder == index ? target.remedies(folder) : std::vector<Remedy>();
        if (!remedies.empty() && !remedies.front().option.question) {
            builder.add(target, remedies.front(), {});
        }
    }
    builder.endRound();
    FixPlan plan = std::move(builder).take();
    plan.folder = analysis.moduleFolders.at(static_cast<qsizetype>(index));
    return plan;
}

} // namespace faultline::fix
