#include "fix/Storage.h"

#include "base/Platform.h"

#include <QDir>
#include <QSaveFile>

namespace faultline::fix {

Storage &Storage::disk()
{
    static Storage storage;
    return storage;
}

Result<void> Storage::write(const QString &path, std::string_view content, Access access)
{
    QSaveFile file(path);
    bool done = file.open(QIODevice::WriteOnly);
    if (const QFileInfo old(path); done && old.exists()) {
        platform::giveOwnerOf(old, file);
    }
    done = done && (access == Access::AsBefore || file.setPermissions(QFile::ReadOwner | QFile::WriteOwner));
    // commit() does not notice that its own flush has failed.
    done =
        done && file.write(content.data(), std::ssize(content)) == std::ssize(content) && file.flush() && file.commit();
    if (done) {
        return {};
    }
    // A write that a full disk cuts short sets no error on the file.
    const QString cause = file.error() == QFile::NoError ? platform::lastError() : file.errorString();
    return fail(tr("%1 can't be written: %2.").arg(QDir::toNativeSeparators(path), cause));
}

Result<void> Storage::rename(const QString &from, const QString &to)
{
    QFile file(from);
    return file.rename(to)
               ? Result<void>()
               : fail(tr("%1 can't be renamed: %2.").arg(QDir::toNativeSeparators(from), file.errorString()));
}

Result<void> Storage::remove(const QString &path)
{
    QFile file(path);
    return file.remove() ? Result<void>()
                         : fail(tr("%1 can't be removed: %2.").arg(QDir::toNativeSeparators(path), file.errorString()));
}

} // namespace faultline::fix
