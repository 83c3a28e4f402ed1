#pragma once

#include "base/Result.h"
#include "base/Supervisor.h"
#include "config/FileSystem.h"
#include "config/Module.h"

namespace faultline::config {

struct ReadOptions
{
    TargetVersion version; ///< What the user or the log says, if anything.
    bool readsTofu = true; ///< Whether `x.tofu` is read, and hides `x.tf`.
};

/// Every module in an opened folder, and those that they call. Each directory is in it once, however often it is
/// called, and no chain of Declaration::callee loops.
struct ModuleTree
{
    std::vector<std::unique_ptr<Module>> modules; ///< Sorted by directory. Never changed once they are read.
    /// Calls that lead back to their own module, and so are not followed. Sorted as pointers.
    std::vector<const Declaration *> recursiveCalls;
    bool truncated = false; ///< A limit was reached, so some modules are missing.

    /// The modules that no other calls, the topmost first.
    std::vector<const Module *> roots() const;
    /// The version of the first root. Each module has its own.
    TargetVersion version() const;
    /// A configuration or value file.
    const SourceFile *file(std::string_view path) const;
    /// The declaration in which @p place starts; null if there is none.
    const Declaration *declarationAt(const Place &place) const;
    /// The header of what the reference at @p offset names: a variable, local value, resource, module call or
    /// output. For an argument of a module call, it is the variable.
    std::optional<Place> definitionAt(const SourceFile &file, std::uint32_t offset) const;
};

/// Finds, parses and links the modules. It fails only when it is cancelled.
Result<ModuleTree> readModules(const FileSystem &files, const ReadOptions &options = {},
                               const Supervisor &supervisor = {});

/// The directory that a module call names, if its source is a local path.
std::optional<std::string> localSourceOf(const Declaration &call);

} // namespace faultline::config
