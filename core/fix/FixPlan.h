#pragma once

#include "fix/Draft.h"
#include "fix/Patch.h"
#include "fix/Repair.h"

namespace faultline::fix {

/// Code that is not the user's to edit here: a download, or a file outside the opened folder.
struct Upstream
{
    std::string directory; ///< The root of its package, relative to the opened folder.
    std::string source;    ///< As the call of its module names it; the directory if no call does.

    auto operator<=>(const Upstream &) const = default;
};

/// What can be kept or left out by itself. Its pieces may lie in several files.
struct Edit
{
    QString description;
    Safety safety = Safety::Safe;
    QString risk;                     ///< May be empty.
    std::string file;                 ///< Of the fault, or of the first piece if that is in another.
    int line = 0;                     ///< In the file as it was read.
    std::optional<Upstream> upstream; ///< If set, it is never applied, only offered as a patch.
};

struct UpstreamPatch
{
    Upstream upstream;
    std::vector<FileChange> changes; ///< Their paths are relative to the package.
};

/// Edits to the files of one folder, after which the checks find nothing more that was to be mended.
struct FixPlan
{
    /// Indexes into edits.
    using Skipped = std::set<std::size_t>;

    QString folder;
    std::vector<Edit> edits;             ///< By file and line.
    std::map<std::string, Draft> drafts; ///< By path, relative to the folder and without links.
    QStringList notices;                 ///< What could not be mended after all.

    /// What the edits that are neither skipped nor upstream do to the files.
    std::vector<FileChange> changes(const Skipped &skipped = {}) const;
    std::vector<UpstreamPatch> upstreamPatches(const Skipped &skipped = {}) const;
};

/// Applies the decided @p repairs in memory and checks the folder again, until nothing changes. A fault that only
/// then appears is mended too, if its recommended option asks nothing and is no riskier than @p hidden.
/// The repairs must be of one folder. It reads the folder several times, so it can block.
Result<FixPlan> planFixes(const Analysis &analysis, std::span<const Repair> repairs, Safety hidden,
                          const Supervisor &supervisor = {});
/// The same, with the folder read from @p files.
Result<FixPlan> planFixes(const Analysis &analysis, const config::FileSystem &files, std::span<const Repair> repairs,
                          Safety hidden, const Supervisor &supervisor = {});

/// The recommended edits of one finding alone, as a report shows them. It reads no file.
FixPlan proposedFixes(const Analysis &analysis, std::size_t finding);

} // namespace faultline::fix
