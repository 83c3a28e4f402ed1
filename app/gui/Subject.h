#pragma once

#include "diagnose/Analysis.h"

#include <QCoreApplication>
#include <QTemporaryDir>

namespace faultline {

/// All that it takes to analyse what the user has opened, on any thread.
struct Subject
{
    Q_DECLARE_TR_FUNCTIONS(Subject)

public:
    Opened opened;
    std::optional<config::VersionRange> version; ///< What the user has stated.
    /// The paths that would open the same again. Empty for text, a pipe or the demo.
    QStringList paths;
    std::shared_ptr<const QTemporaryDir> demoCopy;
    std::vector<std::shared_ptr<const Bookmark>> bookmarks; ///< How far analyze() has read each log.

    /// The built-in failure, with a copy of its module that can be fixed.
    static Result<Subject> demo(const Supervisor &supervisor);

    /// Module folders join the open logs, in place of any before them, and so do provider schemas. Logs join a
    /// folder that has none yet. Anything else takes the place of what is open.
    Result<Subject> with(const QStringList &added, const Supervisor &supervisor) const;
    Result<Subject> withText(const QString &name, const QString &text, const Supervisor &supervisor) const;

    /// The built-in rules and the user's. A mistake in theirs adds to @p notices, and keeps nobody from a log.
    static Result<Catalogue> loadRules(QStringList &notices);
    Result<Analysis> analyze(const Supervisor &supervisor);
    /// Takes in what became of the logs' files and pipes, and returns whether anything did.
    Result<bool> catchUp(const Supervisor &supervisor);

private:
    Subject joined(Subject added) const;
};

} // namespace faultline
