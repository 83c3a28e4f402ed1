#include "gui/Subject.h"

#include "io/Following.h"

#include <QDirIterator>

namespace faultline {
namespace {

/// @p paths made absolute, or none if one of them can't be opened a second time.
QStringList lastingPaths(const QStringList &paths)
{
    QStringList lasting;
    for (const QString &path : paths) {
        const QFileInfo info(path);
        if (!info.isNativePath() || !(info.isFile() || info.isDir())) {
            return {};
        }
        lasting << info.absoluteFilePath();
    }
    return lasting;
}

QStringList joinedPaths(const QStringList &one, const QStringList &other)
{
    QStringList both = one.isEmpty() || other.isEmpty() ? QStringList() : one + other;
    both.removeDuplicates();
    return both;
}

} // namespace

Result<Subject> Subject::demo(const Supervisor &supervisor)
{
    auto copy = std::make_shared<const QTemporaryDir>();
    const QDir original(QStringLiteral(":/demo"));
    for (QDirIterator files(original.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QString target = copy->filePath(original.relativeFilePath(files.next()));
        if (!copy->isValid() || !QDir().mkpath(QFileInfo(target).path()) || !QFile::copy(files.filePath(), target)
            || !QFile::setPermissions(target, QFile::ReadOwner | QFile::WriteOwner)) {
            return fail(tr("The demo can't be copied to %1.").arg(QDir::toNativeSeparators(QDir::tempPath())));
        }
    }
    const QStringList parts{original.filePath(QStringLiteral("apply.log")), copy->filePath(QStringLiteral("shop"))};
    return openPaths(parts, supervisor).transform([&](Opened opened) {
        return Subject{.opened = std::move(opened), .demoCopy = std::move(copy)};
    });
}

Result<Subject> Subject::with(const QStringList &added, const Supervisor &supervisor) const
{
    if (opened.logs.empty() || demoCopy || !std::ranges::all_of(added, isModuleFolder)) {
        return openPaths(added, supervisor, PipeWait::ForFirstLines).transform([&](Opened other) {
            return joined({.opened = std::move(other), .paths = lastingPaths(added)});
        });
    }
    Subject both{.opened = opened, .paths = paths, .bookmarks = bookmarks};
    for (const QString &folder : lastingPaths(opened.moduleFolders)) {
        // A folder that stands alone is where the logs came from.
        if (both.paths.size() > 1) {
            both.paths.removeAll(folder);
        }
    }
    both.paths = joinedPaths(both.paths, lastingPaths(added));
    both.opened.moduleFolders = added;
    return both;
}

Result<Subject> Subject::withText(const QString &name, const QString &text, const Supervisor &supervisor) const
{
    return openText(name, text.toUtf8(), supervisor).transform([this](Opened other) {
        return joined({std::move(other)});
    });
}

Subject Subject::joined(Subject added) const
{
    const bool addsToFolder = !opened.moduleFolders.isEmpty() && added.opened.moduleFolders.isEmpty()
                              && (opened.logs.empty() || added.opened.logs.empty());
    if (!addsToFolder) {
        return added;
    }
    Subject both = *this;
    if (both.opened.logs.empty()) {
        both.opened.logs = std::move(added.opened.logs);
    }
    if (!added.opened.schemas.empty()) {
        both.opened.schemas = std::move(added.opened.schemas);
    }
    both.opened.notices << added.opened.notices;
    both.paths = joinedPaths(added.paths, paths);
    return both;
}

Result<Catalogue> Subject::loadRules(QStringList &notices)
{
    return Catalogue::load(Catalogue::userFolders()).or_else([&](const Failure &failure) {
        notices << tr("Your own rules were left out. %1").arg(failure.message);
        return Catalogue::load();
    });
}

Result<Analysis> Subject::analyze(const Supervisor &supervisor)
{
    QStringList notices;
    return loadRules(notices)
        .and_then([&](const Catalogue &rules) {
            return faultline::analyze(opened, rules, supervisor, {version, &bookmarks});
        })
        .transform([&](Analysis analysis) {
            analysis.notices << notices;
            return analysis;
        });
}

Result<bool> Subject::catchUp(const Supervisor &supervisor)
{
    bool changed = false;
    for (OpenedLog &log : opened.logs) {
        const Result<bool> caughtUp = faultline::catchUp(log, supervisor);
        if (!caughtUp) {
            return caughtUp;
        }
        changed |= *caughtUp;
    }
    return changed;
}

} // namespace faultline
