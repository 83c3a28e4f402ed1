#pragma once

#include "base/Supervisor.h"
#include "io/Pipe.h"

#include <QDateTime>
#include <QStringList>

#include <vector>

namespace faultline {

/// What a file was like when it was read.
struct FileStamp
{
    qint64 size = 0;
    QDateTime modified; ///< Invalid if there was no such file.

    static FileStamp of(const QString &path);
    bool operator==(const FileStamp &) const = default;
};

/// The text of one log, unpacked and decoded.
struct OpenedLog
{
    QString name;
    QString path;
    std::shared_ptr<const Bytes> bytes;

    // What catchUp() needs.
    std::shared_ptr<const Pipe> pipe; ///< Where more may come from.
    std::optional<FileStamp> stamp;   ///< Set if the file holds just this log.
    std::size_t digest = 0;           ///< See digestOf().
    QString fate;                     ///< A translated sentence, if the file was since deleted or replaced.
};

struct Opened
{
    std::vector<OpenedLog> logs;
    std::vector<OpenedLog> schemas; ///< Output of `providers schema -json`.
    QStringList moduleFolders;      ///< Folders with configuration in them.
    QStringList notices;            ///< What was cut short or passed over, in translated sentences.
};

/// How long opening waits for a pipe.
enum class PipeWait {
    ToTheEnd,
    ForFirstLines, ///< catchUp() gives the rest. Anything but plain text is still read to its end.
};

/// Opens files, archives, folders, and `-` for standard input. The kind of a file comes from its content.
/// A folder gives any logs in it, unless it holds configuration and a log is named beside it.
Result<Opened> openPaths(const QStringList &paths, const Supervisor &supervisor, PipeWait wait = PipeWait::ToTheEnd);

/// Whether @p path is a folder with Terraform or OpenTofu configuration in it, at any depth.
bool isModuleFolder(const QString &path);

/// Opens text that was pasted or dropped.
Result<Opened> openText(const QString &name, const QByteArray &content, const Supervisor &supervisor);

/// A hash of the first @p length bytes: of all of them if they are few, or else of evenly spread samples.
std::size_t digestOf(const Bytes &bytes, qint64 length);

} // namespace faultline
