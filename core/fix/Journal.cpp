#include "fix/Journal.h"

#include "base/Text.h"
#include "config/FileSystem.h"
#include "fix/Target.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLockFile>
#include <QStandardPaths>

namespace faultline::fix {
namespace {

constexpr int journalVersion = 1;
constexpr qsizetype maxRecords = 20;
constexpr int lockWaitMs = 2000;

// A record's state is the end of its name, so that changing it needs no room on the disk.
constexpr QStringView pendingState = u".pending"; ///< Its files must go back to what they were.
constexpr QStringView appliedState = u".applied";

QString inState(const QString &record, QStringView state)
{
    return record.first(record.lastIndexOf(u'.')).append(state);
}

std::string recordText(const QString &folder, std::span<const FileChange> changes)
{
    const auto encoded = [](const std::string &bytes) {
        return QString::fromLatin1(QByteArray::fromStdString(bytes).toBase64());
    };
    QJsonArray files;
    for (const FileChange &change : changes) {
        files << QJsonObject{{QStringLiteral("path"), text::toQString(change.path)},
                             {QStringLiteral("before"), encoded(change.before)},
                             {QStringLiteral("after"), encoded(change.after)}};
    }
    return QJsonDocument(QJsonObject{{QStringLiteral("version"), journalVersion},
                                     {QStringLiteral("folder"), folder},
                                     {QStringLiteral("files"), files}})
        .toJson()
        .toStdString();
}

} // namespace

QString Journal::defaultHome()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + QStringLiteral("/faultline/undo");
}

Journal::Journal(const QString &folder, const QString &home, Storage &storage)
    : m_folder(QFileInfo(folder).canonicalFilePath())
    , m_directory(home + u'/'
                  + QString::fromLatin1(
                      QCryptographicHash::hash(m_folder.toUtf8(), QCryptographicHash::Sha256).toHex().first(32)))
    , m_storage(storage)
{}

Result<void> Journal::apply(std::span<const FileChange> changes)
{
    if (changes.empty()) {
        return {};
    }
    return exclusively([&] { return recover().and_then([&](const QStringList &) { return applyRecorded(changes); }); });
}

bool Journal::canUndo() const
{
    return !records(appliedState).isEmpty();
}

Result<std::vector<FileChange>> Journal::undo()
{
    const auto nothing = fail(tr("There is nothing to undo in %1.").arg(QDir::toNativeSeparators(m_folder)));
    if (!m_directory.exists()) {
        return nothing;
    }
    std::vector<FileChange> changes;
    const Result<void> undone = exclusively([&]() -> Result<void> {
        // An apply or undo that was cut off is the last one, so taking that back is all there is to do.
        const QStringList pending = records(pendingState);
        const QStringList candidates = pending.isEmpty() ? records(appliedState) : pending;
        const Result<Record> record = candidates.isEmpty() ? nothing : read(candidates.constLast());
        if (!record) {
            return std::unexpected(record.error());
        }
        changes = record->changes;
        return pending.isEmpty() ? undoRecorded(candidates.constLast(), changes)
                                 : recover().transform([](const QStringList &) {});
    });
    return undone.transform([&] { return std::move(changes); });
}

QStringList Journal::recoverAll(const QString &home)
{
    QStringList sentences;
    for (const QFileInfo &directory : QDir(home).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        const QFileInfoList pending =
            QDir(directory.filePath()).entryInfoList({u'*' + pendingState.toString()}, QDir::Files);
        if (pending.isEmpty()) {
            continue;
        }
        const Result<void> recovered = read(pending.constFirst().filePath()).and_then([&](const Record &record) {
            // The folder may be on a drive that is not mounted now.
            Journal journal(record.folder, home);
            return journal.m_folder.isEmpty() ? Result<void>() : journal.exclusively([&] {
                return journal.recover().transform([&](const QStringList &more) { sentences << more; });
            });
        });
        if (!recovered) {
            sentences << recovered.error().message;
        }
    }
    return sentences;
}

Result<Journal::Record> Journal::read(const QString &path)
{
    QFile file(path);
    const QJsonDocument document =
        QJsonDocument::fromJson(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray());
    if (document[u"version"].toInt() > journalVersion) {
        return fail(tr("The undo record %1 is from a newer Faultline.").arg(QDir::toNativeSeparators(path)));
    }
    Record record{document[u"folder"].toString()};
    bool whole = document[u"version"].toInt() == journalVersion;
    const QJsonArray files = document[u"files"].toArray();
    for (const QJsonValue entry : files) {
        const auto decoded = [&](QStringView name) {
            const auto bytes = QByteArray::fromBase64Encoding(entry[name].toString().toLatin1(),
                                                              QByteArray::AbortOnBase64DecodingErrors);
            whole = whole && entry[name].isString() && bytes;
            return bytes.decoded.toStdString();
        };
        record.changes.push_back({entry[u"path"].toString().toStdString(), decoded(u"before"), decoded(u"after")});
    }
    if (!whole || files.isEmpty()) {
        return fail(tr("The undo record %1 is damaged or can't be read. Remove it to go on without it.")
                        .arg(QDir::toNativeSeparators(path)));
    }
    return record;
}

/// The paths, the oldest first.
QStringList Journal::records(QStringView state) const
{
    QStringList paths = QDir(m_directory.path()).entryList({u'*' + state.toString()}, QDir::Files, QDir::Name);
    for (QString &name : paths) {
        name = m_directory.filePath(name);
    }
    return paths;
}

QString Journal::absolute(const FileChange &change) const
{
    return m_folder + u'/' + text::toQString(change.path);
}

std::optional<std::string> Journal::contentOf(const FileChange &change) const
{
    QFile file(absolute(change));
    return QFileInfo(file).isFile() && file.open(QIODevice::ReadOnly) ? std::optional(file.readAll().toStdString())
                                                                      : std::nullopt;
}

Result<void> Journal::exclusively(const std::function<Result<void>()> &job) const
{
    const QString path = m_directory.path();
    if (m_folder.isEmpty()) {
        return fail(tr("The module folder is gone."));
    }
    if (!QDir().mkpath(path) || !QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner)) {
        return fail(tr("The folder for undo records, %1, can't be made.").arg(QDir::toNativeSeparators(path)));
    }
    QLockFile lock(m_directory.filePath(QStringLiteral("lock")));
    if (!lock.tryLock(lockWaitMs)) {
        return fail(lock.error() == QLockFile::LockFailedError
                        ? tr("Another Faultline is changing %1.").arg(QDir::toNativeSeparators(m_folder))
                        : tr("The folder for undo records, %1, can't be written.").arg(QDir::toNativeSeparators(path)));
    }
    return job();
}

Result<void> Journal::requireWritable(const FileChange &change) const
{
    const QFileInfo info(absolute(change));
    const QString name = QDir::toNativeSeparators(info.filePath());
    if (isUpstream(config::DiskFiles(m_folder).canonical(change.path))) {
        return fail(tr("%1 is a download or lies outside the folder, so nothing was changed.").arg(name));
    }
    // A privileged user could write it, but the mark says not to.
    if (!info.isWritable() || !(info.permissions() & (QFile::WriteOwner | QFile::WriteGroup | QFile::WriteOther))) {
        return fail(tr("%1 is read-only, so nothing was changed.").arg(name));
    }
    return {};
}

Result<void> Journal::applyRecorded(std::span<const FileChange> changes)
{
    for (const FileChange &change : changes) {
        if (contentOf(change) != change.before) {
            return fail(tr("%1 has changed since it was read, so nothing was changed.")
                            .arg(QDir::toNativeSeparators(absolute(change))));
        }
        if (Result<void> writable = requireWritable(change); !writable) {
            return writable;
        }
    }
    const QStringList earlier = records(appliedState);
    const qint64 number = earlier.isEmpty() ? 1 : QFileInfo(earlier.constLast()).baseName().toLongLong() + 1;
    const QString record = m_directory.filePath(QString::number(number).rightJustified(8, u'0').append(pendingState));
    const Result<void> applied = m_storage.write(record, recordText(m_folder, changes), Storage::Access::Private)
                                     .and_then([&] { return rewrite(changes); })
                                     .and_then([&] { return m_storage.rename(record, inState(record, appliedState)); });
    if (!applied) {
        return fail(
            applied.error().message + u' '
            + (recover() ? tr("Nothing was changed.") : tr("The files will be restored when Faultline next starts.")));
    }
    for (const QString &old : earlier.first(std::max<qsizetype>(0, earlier.size() + 1 - maxRecords))) {
        std::ignore = m_storage.remove(old); // It is tried again the next time.
    }
    return {};
}

Result<void> Journal::undoRecorded(const QString &record, std::span<const FileChange> changes)
{
    for (const FileChange &change : changes) {
        const std::optional<std::string> content = contentOf(change);
        if (content != change.after && content != change.before) {
            return fail(tr("%1 has been edited since the fix, so nothing was undone.")
                            .arg(QDir::toNativeSeparators(absolute(change))));
        }
        if (Result<void> writable = content == change.after ? requireWritable(change) : Result<void>(); !writable) {
            return writable;
        }
    }
    return m_storage.rename(record, inState(record, pendingState)).and_then([&]() -> Result<void> {
        const Result<QStringList> restored = recover();
        return restored ? Result<void>()
                        : fail(restored.error().message + u' '
                               + tr("The undo will be finished when Faultline next starts."));
    });
}

Result<void> Journal::rewrite(std::span<const FileChange> changes)
{
    for (const FileChange &change : changes) {
        // Looked at again, to keep the time in which an editor could slip in as short as it can be.
        if (contentOf(change) != change.before) {
            return fail(tr("%1 has changed since it was read.").arg(QDir::toNativeSeparators(absolute(change))));
        }
        if (Result<void> written = m_storage.write(absolute(change), change.after, Storage::Access::AsBefore);
            !written) {
            return written;
        }
    }
    return {};
}

/// Takes back what each pending record did. A file that has been edited since is left alone.
Result<QStringList> Journal::recover()
{
    QStringList sentences;
    for (const QString &path : records(pendingState)) {
        const Result<Record> record = read(path);
        if (!record) {
            return std::unexpected(record.error());
        }
        sentences << tr("A change to %1 was cut off. Its files are again as they were before the fix.")
                         .arg(QDir::toNativeSeparators(m_folder));
        std::vector<FileChange> reversed;
        for (const FileChange &change : record->changes) {
            if (const std::optional<std::string> content = contentOf(change); content == change.after) {
                reversed.push_back({change.path, change.after, change.before});
            } else if (content != change.before) {
                sentences << tr("%1 has been edited since, and was left as it is.")
                                 .arg(QDir::toNativeSeparators(absolute(change)));
            }
        }
        if (const Result<void> done = rewrite(reversed).and_then([&] { return m_storage.remove(path); }); !done) {
            return std::unexpected(done.error());
        }
    }
    return sentences;
}

} // namespace faultline::fix
