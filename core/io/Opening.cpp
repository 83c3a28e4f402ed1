#include "io/Opening.h"

#include "base/Pattern.h"
#include "io/Archive.h"

#include <QCoreApplication>
#include <QDir>
#include <QDirIterator>
#include <QFile>
#include <QHash>
#include <QStringDecoder>

#include <algorithm>

namespace faultline {
namespace {

constexpr std::size_t copyBytes = std::size_t{1} << 20;
constexpr std::size_t probeBytes = 8192;
constexpr int maxArchiveDepth = 3;
constexpr qsizetype maxFolderLogs = 1000;

bool looksBinary(std::string_view head)
{
    // Logs hold the controls from bell to carriage return, and escape.
    const auto controls = std::ranges::count_if(head, [](unsigned char c) { return c < 7 || (c > 13 && c < 27); });
    return controls > 2 && controls * 33 > std::ssize(head);
}

bool isProviderSchemas(const Bytes &bytes)
{
    static const Pattern start(R"re(^\s*\{\s*(?:"format_version":\s*"[^"]*",\s*)?"provider_schemas":)re");
    return start.foundIn(bytes.slice(0, probeBytes));
}

/// Whether @p bytes has a whole line, and is no document or archive, of which a part would be of no use.
bool hasFirstLines(const Bytes &bytes)
{
    static const Pattern wholeLine(R"(\S.*\n)");
    static const Pattern document(R"re(^\s*\{\s*(?:$|"format_version"|"provider_schemas"))re");
    const std::string head = bytes.slice(0, probeBytes);
    return (head.size() == probeBytes || wholeLine.foundIn(head)) && !document.foundIn(head) && !looksBinary(head)
           && !QStringConverter::encodingForData(head) && !isArchive(bytes);
}

/// The files under @p folder that match, in name order. Hidden folders and links to folders are not entered.
QStringList filesUnder(const QString &folder, const QStringList &patterns, qsizetype most)
{
    QStringList files;
    for (QDirIterator it(folder, patterns, QDir::Files, QDirIterator::Subdirectories);
         files.size() < most && it.hasNext();) {
        files << it.next();
    }
    files.sort();
    return files;
}

class Opener
{
    Q_DECLARE_TR_FUNCTIONS(Opener)

public:
    explicit Opener(const Supervisor &supervisor, PipeWait wait = PipeWait::ToTheEnd)
        : m_supervisor(supervisor)
        , m_wait(wait)
    {}

    Result<void> addPaths(const QStringList &paths)
    {
        QStringList folders;
        for (const QString &path : paths) {
            if (QFileInfo(path).isDir()) {
                folders << path;
            } else if (Result<void> added = addFile(path); !added) {
                return added;
            }
        }
        const bool logNamed = !m_opened.logs.empty();
        for (const QString &folder : folders) {
            if (Result<void> added = addFolder(folder, logNamed); !added) {
                return added;
            }
        }
        if (!m_opened.schemas.empty() && m_opened.moduleFolders.isEmpty()) {
            return fail(tr("%1 holds provider schemas. Open it together with a module folder.")
                            .arg(m_opened.schemas.front().name));
        }
        return {};
    }

    // NOLINTNEXTLINE(misc-no-recursion): bounded by maxArchiveDepth
    Result<void> add(OpenedLog log, int depth = 0)
    {
        const std::string head = log.bytes->slice(0, probeBytes);
        if (const auto encoding = QStringConverter::encodingForData(head)) {
            return decode(*log.bytes, *encoding).and_then([&](const std::shared_ptr<const Bytes> &decoded) {
                log.bytes = decoded;
                return addText(log);
            });
        }
        if (depth < maxArchiveDepth && isArchive(*log.bytes)) {
            return addArchive(log, depth);
        }
        if (looksBinary(head)) {
            return fail(
                tr("%1 is a binary file, not a log. Logs are UTF-8, or UTF-16 with a byte order mark.").arg(log.name));
        }
        return addText(log);
    }

    Opened take() { return std::move(m_opened); }

private:
    Result<void> addText(const OpenedLog &log)
    {
        if (log.bytes->size() < qint64{probeBytes}
            && QByteArray::fromStdString(log.bytes->slice(0, probeBytes)).trimmed().isEmpty()) {
            return fail(tr("%1 is empty.").arg(log.name));
        }
        (isProviderSchemas(*log.bytes) ? m_opened.schemas : m_opened.logs).push_back(log);
        return {};
    }

    Result<void> addFile(const QString &path)
    {
        const bool standardInput = path == u"-";
        const QString name = standardInput ? tr("standard input") : QDir::toNativeSeparators(path);
        const QFileInfo info(path);
        if (!standardInput && !info.exists()) {
            return fail(tr("%1 does not exist.").arg(name));
        }
        if (info.isFile() && std::exchange(m_seen[info.canonicalFilePath()], true)) {
            return {};
        }
        if (!info.isFile() || standardInput) {
            return addPipe(name, std::make_shared<const Pipe>(path, name));
        }
        // Taken first, so that what is written meanwhile counts as a change.
        const FileStamp stamp = FileStamp::of(path);
        auto file = std::make_unique<QFile>(path);
        if (!file->open(QIODevice::ReadOnly | QIODevice::Unbuffered)) {
            return fail(tr("%1 can't be read: %2.").arg(name, file->errorString()));
        }
        const std::size_t before = m_opened.logs.size();
        return add({name, info.absoluteFilePath(), std::make_shared<const Bytes>(std::move(file))}).transform([&] {
            if (m_opened.logs.size() == before + 1) {
                OpenedLog &log = m_opened.logs.back();
                log.stamp = stamp;
                log.digest = digestOf(*log.bytes, log.bytes->size());
            }
        });
    }

    Result<void> addPipe(const QString &name, const std::shared_ptr<const Pipe> &pipe)
    {
        const auto enough = [this](const Bytes &bytes) {
            return m_wait == PipeWait::ForFirstLines && hasFirstLines(bytes);
        };
        return pipe->waitFor(enough, m_supervisor).and_then([&](const Pipe::Content &content) -> Result<void> {
            if (content.failure) {
                return fail(*content.failure);
            }
            return add({name, {}, content.bytes, content.ended ? nullptr : pipe});
        });
    }

    Result<void> addFolder(const QString &folder, bool logNamed)
    {
        const QString name = QDir::toNativeSeparators(folder);
        if (!QDir(folder).isReadable()) {
            return fail(tr("The folder %1 can't be read: permission denied.").arg(name));
        }
        const bool isModule = isModuleFolder(folder);
        if (isModule) {
            m_opened.moduleFolders << folder;
            if (logNamed) {
                return {};
            }
        }
        // Beside configuration, other text files are templates and notes.
        const QString patterns = isModule ? QStringLiteral("*.log *.log.*")
                                          : QStringLiteral("*.log *.log.* *.txt *.out *.jsonl *.gz *.xz *.zst");
        const QStringList files = filesUnder(folder, patterns.split(u' '), maxFolderLogs + 1);
        if (files.size() > maxFolderLogs) {
            return fail(tr("%1 holds more than %2 logs. Open the ones that matter.").arg(name).arg(maxFolderLogs));
        }
        const std::size_t before = m_opened.logs.size();
        for (const QString &file : files) {
            if (Result<void> added = tolerate(addFile(file)); !added) {
                return added;
            }
        }
        if (isModule || m_opened.logs.size() > before) {
            return {};
        }
        return fail(tr("%1 holds no log and no configuration.").arg(name));
    }

    // NOLINTNEXTLINE(misc-no-recursion): bounded by maxArchiveDepth
    Result<void> addArchive(const OpenedLog &archive, int depth)
    {
        if (depth == 0) {
            m_unpackBudget = UnpackBudget::forArchive(archive.bytes->size());
        }
        Result<Unpacked> unpacked = unpack(*archive.bytes, m_unpackBudget, m_supervisor);
        if (!unpacked) {
            Failure failure = unpacked.error();
            failure.message = tr("%1 can't be unpacked. %2").arg(archive.name, failure.message);
            return std::unexpected(failure);
        }
        if (std::ranges::any_of(unpacked->members, [](const auto &member) { return member.name == u"tfplan"; })) {
            return fail(
                tr("%1 is a saved plan, not a log. Open what \"show -json\" makes of it, or what the plan or the apply printed.")
                    .arg(archive.name));
        }
        if (!unpacked->damage.isEmpty()) {
            m_opened.notices << tr("%1 is cut short or damaged (%2). What could be read is shown.")
                                    .arg(archive.name, unpacked->damage);
        }
        const std::size_t before = m_opened.logs.size();
        for (const ArchiveMember &member : unpacked->members) {
            const QString name = member.name.isEmpty() ? archive.name : archive.name + u'/' + member.name;
            Result<void> added = add({name, archive.path, member.bytes}, depth + 1);
            if (unpacked->members.size() == 1 || !tolerate(added)) {
                return added;
            }
        }
        if (m_opened.logs.size() == before) {
            return fail(tr("The archive %1 holds no log.").arg(archive.name));
        }
        return {};
    }

    /// One bad file among many is noted and passed over.
    Result<void> tolerate(const Result<void> &added)
    {
        if (added || added.error().cancelled) {
            return added;
        }
        m_opened.notices << tr("Passed over: %1").arg(added.error().message);
        return {};
    }

    Result<std::shared_ptr<const Bytes>> decode(const Bytes &bytes, QStringConverter::Encoding encoding) const
    {
        QStringDecoder decoder(encoding);
        Spool spool;
        for (qint64 offset = 0; offset < bytes.size(); offset += qint64{copyBytes}) {
            if (m_supervisor.cancelled()) {
                return cancellation();
            }
            m_supervisor.progress(offset, bytes.size());
            const QByteArray piece = QString(decoder(bytes.slice(offset, copyBytes))).toUtf8();
            if (const Result<void> written = spool.append({piece.begin(), piece.end()}); !written) {
                return std::unexpected(written.error());
            }
        }
        return spool.bytes();
    }

    const Supervisor &m_supervisor;
    PipeWait m_wait;
    Opened m_opened;
    QHash<QString, bool> m_seen;
    UnpackBudget m_unpackBudget;
};

} // namespace

FileStamp FileStamp::of(const QString &path)
{
    const QFileInfo info(path);
    return info.isFile() ? FileStamp{info.size(), info.fileTime(QFile::FileModificationTime)} : FileStamp();
}

std::size_t digestOf(const Bytes &bytes, qint64 length)
{
    constexpr qint64 samples = 16;
    constexpr qint64 sampleBytes = 4096;
    const qint64 each = std::min(length, sampleBytes);
    std::size_t digest = 0;
    for (qint64 sample = 0; sample < samples; ++sample) {
        const std::string content = bytes.slice((length - each) * sample / (samples - 1), each);
        digest = qHash(QByteArrayView(content), digest);
    }
    return digest;
}

Result<Opened> openPaths(const QStringList &paths, const Supervisor &supervisor, PipeWait wait)
{
    Opener opener(supervisor, wait);
    return opener.addPaths(paths).transform([&] { return opener.take(); });
}

bool isModuleFolder(const QString &path)
{
    return !filesUnder(path, QStringLiteral("*.tf *.tf.json *.tofu *.tofu.json").split(u' '), 1).isEmpty();
}

Result<Opened> openText(const QString &name, const QByteArray &content, const Supervisor &supervisor)
{
    Opener opener(supervisor);
    return opener.add({name, {}, Bytes::inMemory(content)}).transform([&] { return opener.take(); });
}

} // namespace faultline
