#include "config/ModuleTree.h"

#include "base/Parallel.h"
#include "base/Text.h"
#include "config/Downloads.h"
#include "config/Limits.h"
#include "config/VersionInference.h"

#include <atomic>
#include <set>

namespace faultline::config {
namespace {

bool holds(const FileSystem::Listing &listing, const std::string &name)
{
    return std::ranges::binary_search(listing.files, name);
}

std::vector<std::string> configurationFiles(const FileSystem::Listing &listing, bool readsTofu)
{
    std::vector<std::string> names;
    for (const std::string &name : listing.files) {
        const std::string json = name.ends_with(".json") ? ".json" : "";
        const std::string_view plain = std::string_view(name).substr(0, name.size() - json.size());
        const auto hidden = [&] {
            return holds(listing, std::string(plain.substr(0, plain.size() - 2)) + "tofu" + json);
        };
        if (!name.starts_with('.')
            && (plain.ends_with(".tf") ? !(readsTofu && hidden()) : readsTofu && plain.ends_with(".tofu"))) {
            names.push_back(name);
        }
    }
    return names;
}

/// In the order in which Terraform applies them.
std::vector<std::string> automaticValueFiles(const FileSystem::Listing &listing)
{
    std::vector<std::string> names;
    std::ranges::copy_if(listing.files, std::back_inserter(names), [](const std::string &name) {
        return name == "terraform.tfvars" || name == "terraform.tfvars.json" || name.ends_with(".auto.tfvars")
               || name.ends_with(".auto.tfvars.json");
    });
    std::ranges::stable_partition(names, [](const std::string &name) { return !name.contains(".auto."); });
    return names;
}

class ModuleReader
{
public:
    ModuleReader(const FileSystem &files, const ReadOptions &options, const Supervisor &supervisor)
        : m_files(files)
        , m_options(options)
        , m_supervisor(supervisor)
    {}

    ModuleTree read()
    {
        discover();
        link();
        // The version decides how to parse, but is itself inferred from a first parse.
        std::vector<Dialect> parsedAs;
        std::ranges::transform(m_tree.modules, std::back_inserter(parsedAs), &Module::dialect);
        inferVersions(m_tree, m_files, m_options.version);
        for (std::size_t index = 0; index < parsedAs.size(); ++index) {
            if (m_tree.modules[index]->dialect() != parsedAs[index]) {
                m_unparsed.push_back(m_tree.modules[index].get());
            }
        }
        if (!m_unparsed.empty()) {
            std::ranges::for_each(m_unparsed, [this](const Module *module) { refund(*module); });
            link();
        }
        markFragments();
        std::ranges::sort(m_tree.modules, {}, &Module::directory);
        m_tree.truncated = m_tree.truncated || isPastLimits();
        std::ranges::sort(m_tree.recursiveCalls);
        return std::move(m_tree);
    }

private:
    bool isPastLimits() const { return m_bytesRead > limits::folderBytes || m_nodesMade > limits::folderNodes; }

    /// A module that is parsed again counts once.
    void refund(const Module &module)
    {
        for (const auto *files : {&module.files, &module.valueFiles}) {
            for (const auto &file : *files) {
                m_bytesRead -= file->text().size();
                m_nodesMade -= file->nodeCount();
            }
        }
    }

    void discover()
    {
        std::deque<std::string> pending{"."};
        for (std::size_t seen = 0; !pending.empty() && !m_supervisor.cancelled(); ++seen, pending.pop_front()) {
            if (seen == limits::directories) {
                m_tree.truncated = true;
                return;
            }
            const std::string &directory = pending.front();
            moduleAt(directory, m_options.version);
            for (const std::string &name : m_listings.at(directory).directories) {
                if (!name.starts_with('.') && name != "node_modules") {
                    pending.push_back(joinPath(directory, name));
                }
            }
        }
    }

    /// Null for a directory without configuration. A new module is parsed by the next parsePending().
    Module *moduleAt(const std::string &directory, const TargetVersion &version)
    {
        const auto [known, isNew] = m_modules.try_emplace(directory);
        if (!isNew) {
            return known->second;
        }
        const FileSystem::Listing &listing = m_listings[directory] = m_files.list(directory);
        if (!configurationFiles(listing, m_options.readsTofu).empty()) {
            known->second = m_tree.modules.emplace_back(std::make_unique<Module>()).get();
            known->second->directory = directory;
            known->second->version = version;
            m_unparsed.push_back(known->second);
        }
        return known->second;
    }

    void parsePending()
    {
        struct Job
        {
            std::string path;
            Dialect dialect;
            std::unique_ptr<const SourceFile> *result;
        };
        std::vector<Job> jobs;
        for (Module *module : m_unparsed) {
            const FileSystem::Listing &listing = m_listings.at(module->directory);
            const auto plan = [&](auto &results, const std::vector<std::string> &names) {
                results.resize(names.size());
                for (std::size_t index = 0; index < names.size(); ++index) {
                    jobs.push_back({joinPath(module->directory, names[index]), module->dialect(), &results[index]});
                }
            };
            plan(module->files, configurationFiles(listing, m_options.readsTofu));
            plan(module->valueFiles, automaticValueFiles(listing));
            module->hasLockFile = holds(listing, ".terraform.lock.hcl");
            module->isFragment = holds(listing, "terragrunt.hcl");
        }
        forEachInParallel(jobs, [this](const Job &job) {
            const bool stopped = isPastLimits() || m_supervisor.cancelled();
            std::optional<std::string> content = stopped ? std::nullopt : m_files.read(job.path);
            m_bytesRead += content ? content->size() : 0;
            *job.result = std::make_unique<const SourceFile>(job.path, std::move(content), job.dialect);
            m_nodesMade += (*job.result)->nodeCount();
        });
        forEachInParallel(m_unparsed, [](Module *module) { module->declare(); });
        m_unparsed.clear();
    }

    void link()
    {
        parsePending();
        m_tree.recursiveCalls.clear();
        m_heights.clear();
        for (const auto &module : m_tree.modules) {
            module->callers.clear();
            for (Declaration &declaration : module->declarations) {
                declaration.callee = nullptr;
            }
        }
        // Modules with downloads go first, since only they can find the remote modules that their children call.
        for (const bool downloaded : {true, false}) {
            // NOLINTNEXTLINE(modernize-loop-convert): following calls adds modules
            for (std::size_t index = 0; index < m_tree.modules.size(); ++index) {
                Module &module = *m_tree.modules[index];
                if (const Downloads downloads(m_files, module.directory); downloads.exist() == downloaded) {
                    follow(module, downloads, {}, 0);
                }
            }
        }
    }

    /// Links the calls of @p module, whose own call path from the root is @p path, and returns how many levels of
    /// modules lie below it. That is unset while the module is being followed.
    // NOLINTNEXTLINE(misc-no-recursion): bounded by limits::moduleDepth
    std::optional<int> follow(Module &module, const Downloads &downloads, const std::string &path, int depth)
    {
        if (const auto [known, isNew] = m_heights.try_emplace(&module); !isNew) {
            return known->second;
        }
        int height = 0;
        for (Declaration &call : module.declarations) {
            if (call.kind != Declaration::Kind::ModuleCall) {
                continue;
            }
            const std::string callPath = path + std::string(call.name);
            std::optional<std::string> directory = localSourceOf(call);
            if (!directory && downloads.exist()) {
                directory = downloads.directoryFor(callPath, call);
            }
            const bool tooDeep = depth == limits::moduleDepth;
            Module *callee = directory && !tooDeep ? moduleAt(m_files.canonical(*directory), module.version) : nullptr;
            m_tree.truncated = m_tree.truncated || (directory && tooDeep);
            if (!callee) {
                continue;
            }
            parsePending();
            if (const std::optional<int> below = follow(*callee, downloads, callPath + '.', depth + 1); !below) {
                m_tree.recursiveCalls.push_back(&call);
            } else if (*below >= limits::moduleDepth) {
                m_tree.truncated = true;
            } else {
                height = std::max(height, *below + 1);
                call.callee = callee;
                callee->callers.push_back(&call);
            }
        }
        return m_heights[&module] = height;
    }

    /// A directory that nothing calls, and whose files other modules link to, only holds their shared parts.
    void markFragments()
    {
        for (const auto &module : m_tree.modules) {
            for (const std::string &link : m_listings.at(module->directory).links) {
                const std::string target = m_files.canonical(joinPath(module->directory, link));
                const auto owner = m_modules.find(joinPath(target, ".."));
                if (link.ends_with(".tf") && owner != m_modules.end() && owner->second
                    && owner->second->callers.empty()) {
                    owner->second->isFragment = true;
                }
            }
        }
    }

    const FileSystem &m_files;
    const ReadOptions &m_options;
    const Supervisor &m_supervisor;
    ModuleTree m_tree;
    std::map<std::string, FileSystem::Listing> m_listings;
    std::map<std::string, Module *> m_modules;
    std::map<const Module *, std::optional<int>> m_heights;
    std::vector<Module *> m_unparsed;
    std::atomic<std::size_t> m_bytesRead = 0;
    std::atomic<std::size_t> m_nodesMade = 0;
};

} // namespace

Result<ModuleTree> readModules(const FileSystem &files, const ReadOptions &options, const Supervisor &supervisor)
{
    ModuleTree tree = ModuleReader(files, options, supervisor).read();
    if (supervisor.cancelled()) {
        return cancellation();
    }
    return tree;
}

} // namespace faultline::config
