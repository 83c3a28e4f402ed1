#include "io/Following.h"

#include <QCoreApplication>

namespace faultline {
namespace {

class Following
{
    Q_DECLARE_TR_FUNCTIONS(Following)

public:
    static bool withPipe(OpenedLog &log)
    {
        const Pipe::Content content = log.pipe->content();
        const bool grew = content.bytes->size() > log.bytes->size();
        log.bytes = content.bytes;
        log.fate = content.failure.value_or(QString());
        log.pipe = content.ended ? nullptr : log.pipe;
        return grew || content.ended;
    }

    static Result<bool> withFile(OpenedLog &log, const Supervisor &supervisor)
    {
        const FileStamp stamp = FileStamp::of(log.path);
        const FileStamp before = *std::exchange(log.stamp, stamp);
        if (before == stamp) {
            return false;
        }
        if (!stamp.modified.isValid()) {
            log.fate = tr("%1 was deleted or moved. This is what it held.").arg(log.name);
            return true;
        }
        const Result<Opened> opened = openPaths({log.path}, supervisor);
        if (!opened && opened.error().cancelled) {
            return cancellation();
        }
        if (!opened || opened->logs.size() != 1) {
            log.fate = tr("%1 was emptied or overwritten, and holds no log now. The findings are about what it held.")
                           .arg(log.name);
            return true;
        }
        adopt(log, opened->logs.front(), stamp.size > before.size);
        return true;
    }

private:
    static void adopt(OpenedLog &log, const OpenedLog &now, bool fileGrew)
    {
        const qint64 known = log.bytes->size();
        const bool extends = now.bytes->size() >= known && digestOf(*now.bytes, known) == log.digest;
        // Of a large file that kept its size, the samples can't tell what was edited.
        log.bytes = extends && fileGrew ? now.bytes->asExtensionOf(*log.bytes) : now.bytes;
        log.fate = extends ? QString() : tr("%1 was started anew. This is what it holds now.").arg(log.name);
        log.stamp = now.stamp;
        log.digest = now.digest;
    }
};

} // namespace

Result<bool> catchUp(OpenedLog &log, const Supervisor &supervisor)
{
    if (log.pipe) {
        return Following::withPipe(log);
    }
    return log.stamp ? Following::withFile(log, supervisor) : false;
}

} // namespace faultline
