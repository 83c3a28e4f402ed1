#include "check/ModuleFolder.h"

#include "check/Inspection.h"

#include <set>

namespace faultline::check {
namespace {

using Family = void (*)(Inspection &);

constexpr auto structuralFamilies = std::to_array<Family>(
    {checkSyntax, checkDeclarations, checkVersions, checkModuleCalls, checkReferences, checkCycles});
constexpr auto valueFamilies =
    std::to_array<Family>({checkVariableValues, checkCalls, checkTypes, checkFiles, checkSchemas});

std::deque<Fault> runFamilies(std::span<const Family> families, Inspection inspection)
{
    for (const Family family : families) {
        family(inspection);
    }
    return std::move(inspection.faults);
}

auto positionOf(const Fault &fault)
{
    return std::tie(fault.place.file->path(), fault.place.range, fault.check, fault.subject);
}

class FolderChecker
{
public:
    FolderChecker(ModuleFolder &folder, const FileSystem &files, const Schemas &schemas)
        : m_folder(folder)
        , m_files(files)
        , m_schemas(schemas)
        , m_surroundings(files)
    {}

    void check(const Module &module)
    {
        const auto run = [&](std::span<const Family> families, Evaluator &values) {
            return runFamilies(families, {m_folder.tree, module, m_files, m_schemas, m_folder.sideFiles, m_surroundings,
                                          values, m_dependencies});
        };
        keep(run(structuralFamilies, m_declared));
        m_folder.tree.truncated = m_folder.tree.truncated || m_dependencies.isExhausted();
        if (isFull()) {
            return;
        }
        // What only presumed inputs show is tentative. Most modules show nothing, and need no second pass.
        std::deque<Fault> presumed = run(valueFamilies, m_presumed);
        if (!presumed.empty()) {
            keep(run(valueFamilies, m_declared));
            for (Fault &fault : presumed) {
                fault.tentative = true;
            }
            keep(std::move(presumed));
        }
    }

    bool isFull() const { return m_folder.faults.size() == ModuleFolder::maxFaults; }

private:
    void keep(std::deque<Fault> faults)
    {
        for (Fault &fault : faults) {
            // Only what surely fails is worth a word in code that the user does not own.
            const bool wanted = !fault.tentative || !fault.module->isDownloaded();
            if (wanted && !isFull() && m_seen.emplace(positionOf(fault)).second) {
                m_folder.faults.push_back(std::move(fault));
            }
        }
    }

    ModuleFolder &m_folder;
    const FileSystem &m_files;
    const Schemas &m_schemas;
    Surroundings m_surroundings;
    Evaluator m_declared{Evaluator::Inputs::Declared};
    Evaluator m_presumed{Evaluator::Inputs::Presumed};
    Dependencies m_dependencies;
    std::set<std::tuple<std::string, ByteRange, Check, std::string>> m_seen;
};

} // namespace

const SourceFile *SideFiles::open(const FileSystem &files, const std::string &path, Dialect dialect,
                                  SourceFile::Form form)
{
    const auto [known, isNew] = m_files.try_emplace({path, dialect, form});
    if (std::optional<std::string> content = isNew ? files.read(path) : std::nullopt) {
        known->second = std::make_unique<const SourceFile>(path, std::move(content), dialect, form);
    }
    return known->second.get();
}

const SourceFile *SideFiles::find(std::string_view path) const
{
    const auto found = m_files.lower_bound({std::string(path), {}, {}});
    return found != m_files.end() && std::get<0>(found->first) == path ? found->second.get() : nullptr;
}

const SourceFile *ModuleFolder::file(std::string_view path) const
{
    const SourceFile *configuration = tree.file(path);
    return configuration ? configuration : sideFiles.find(path);
}

Result<ModuleFolder> checkFolder(const FileSystem &files, const ReadOptions &options, const Schemas &schemas,
                                 const Supervisor &supervisor)
{
    Result<ModuleTree> tree = readModules(files, options, supervisor);
    if (!tree) {
        return std::unexpected(tree.error());
    }
    ModuleFolder folder{.tree = std::move(*tree), .options = options, .schemas = schemas};
    FolderChecker checker(folder, files, schemas);
    for (const auto &module : folder.tree.modules) {
        if (supervisor.cancelled()) {
            return cancellation();
        }
        if (!checker.isFull()) {
            checker.check(*module);
        }
    }
    std::ranges::sort(folder.faults, {}, positionOf);
    return folder;
}

} // namespace faultline::check
