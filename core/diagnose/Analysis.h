#pragma once

#include "check/ModuleFolder.h"
#include "diagnose/Catalogue.h"
#include "io/LogText.h"
#include "model/Finding.h"

namespace faultline {

struct Bookmark;

/// All that Faultline knows about what was opened. The window, the CLI and the report only present it.
struct Analysis
{
    std::vector<std::shared_ptr<const LogText>> inputs;
    QStringList moduleFolders;
    /// For each of moduleFolders: its modules with their versions and files, and its faults.
    std::vector<std::shared_ptr<const check::ModuleFolder>> folders;
    std::vector<Run> runs;         ///< In the order of the inputs and their lines.
    std::vector<Finding> findings; ///< Errors before warnings before notes; within a run, the first to fix first.
    QStringList notices;           ///< What was cut short or passed over, in translated sentences.

    bool hasErrors() const;
};

struct AnalysisOptions
{
    /// What module folders are meant for; without it, that is inferred.
    std::optional<config::VersionRange> version;
    /// If set, analyze() leaves a bookmark here for each log, and goes on from those that it finds.
    std::vector<std::shared_ptr<const Bookmark>> *bookmarks = nullptr;
    Division division;
};

/// Reads and diagnoses what openPaths() or openText() gave. The same input always gives the same analysis.
Result<Analysis> analyze(const Opened &opened, const Catalogue &catalogue, const Supervisor &supervisor = {},
                         const AnalysisOptions &options = {});

} // namespace faultline
