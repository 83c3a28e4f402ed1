#include "io/Archive.h"

#include <QCoreApplication>

#include <archive.h>
#include <archive_entry.h>

#include <algorithm>

namespace faultline {
namespace {

/// libarchive reading from Bytes.
class ArchiveReader
{
    Q_DECLARE_TR_FUNCTIONS(ArchiveReader)

public:
    explicit ArchiveReader(const Bytes &bytes)
        : m_bytes(bytes)
    {
        // Named one by one, because some of the other filters start programs.
        for (const auto support : {archive_read_support_filter_bzip2, archive_read_support_filter_gzip,
                                   archive_read_support_filter_xz, archive_read_support_filter_zstd,
                                   archive_read_support_format_tar, archive_read_support_format_zip_streamable,
                                   archive_read_support_format_empty, archive_read_support_format_raw}) {
            support(handle());
        }
        m_status = archive_read_open(handle(), this, nullptr, &ArchiveReader::feed, nullptr);
        if (m_status == ARCHIVE_OK) {
            m_status = archive_read_next_header(handle(), &m_entry);
        }
    }
    ~ArchiveReader() = default;
    Q_DISABLE_COPY_MOVE(ArchiveReader)

    bool isPacked() const { return m_status < ARCHIVE_WARN || archive_filter_count(handle()) > 1 || hasMembers(); }

    Result<Unpacked> readAll(UnpackBudget &budget, const Supervisor &supervisor)
    {
        Unpacked unpacked;
        while (m_status == ARCHIVE_OK || m_status == ARCHIVE_WARN) {
            if (--budget.members < 0) {
                return fail(tr("It holds too many files. Unpack it, and open the ones that matter."));
            }
            if (archive_entry_filetype(m_entry) == AE_IFREG) {
                const QString name = hasMembers() ? QString::fromUtf8(archive_entry_pathname(m_entry)) : QString();
                const auto content = readMember(budget, supervisor);
                if (!content) {
                    return std::unexpected(content.error());
                }
                unpacked.members.push_back({name, *content});
            }
            if (m_status >= ARCHIVE_WARN) {
                m_status = archive_read_next_header(handle(), &m_entry);
            }
        }
        if (m_status != ARCHIVE_EOF) {
            const char *reason = archive_error_string(handle());
            unpacked.damage = reason ? QString::fromUtf8(reason) : tr("unexpected end");
            if (std::ranges::all_of(unpacked.members, [](const auto &member) { return member.bytes->size() == 0; })) {
                return fail(tr("It is cut short or damaged (%1).").arg(unpacked.damage));
            }
        }
        std::ranges::stable_sort(unpacked.members, std::less(), &ArchiveMember::name);
        return unpacked;
    }

private:
    archive *handle() const { return m_handle.get(); }

    bool hasMembers() const
    {
        const int format = archive_format(handle()) & ARCHIVE_FORMAT_BASE_MASK;
        return format == ARCHIVE_FORMAT_TAR || format == ARCHIVE_FORMAT_ZIP;
    }

    Result<std::shared_ptr<const Bytes>> readMember(UnpackBudget &budget, const Supervisor &supervisor)
    {
        Spool spool;
        const void *data = nullptr;
        std::size_t length = 0;
        la_int64_t offset = 0;
        while ((m_status = archive_read_data_block(handle(), &data, &length, &offset)) == ARCHIVE_OK) {
            budget.bytes -= static_cast<qint64>(length);
            if (budget.bytes < 0) {
                return fail(tr("It unpacks to far more than a log of its size would."));
            }
            if (supervisor.cancelled()) {
                return cancellation();
            }
            if (const Result<void> written = spool.append({static_cast<const char *>(data), length}); !written) {
                return std::unexpected(written.error());
            }
            supervisor.progress(m_offset, m_bytes.size());
        }
        // A wrong checksum is only a warning to libarchive.
        m_status = m_status == ARCHIVE_EOF ? ARCHIVE_OK : ARCHIVE_FAILED;
        return spool.bytes();
    }

    static la_ssize_t feed(archive * /*handle*/, void *self, const void **data)
    {
        auto &reader = *static_cast<ArchiveReader *>(self);
        const Result<std::size_t> length = reader.m_bytes.read(reader.m_offset, reader.m_buffer);
        reader.m_offset += static_cast<qint64>(length.value_or(0));
        *data = reader.m_buffer.data();
        return length ? static_cast<la_ssize_t>(*length) : ARCHIVE_FATAL;
    }

    const Bytes &m_bytes;
    qint64 m_offset = 0;
    std::vector<char> m_buffer = std::vector<char>(std::size_t{64} << 10);
    std::unique_ptr<archive, decltype(&archive_read_free)> m_handle{archive_read_new(), archive_read_free};
    archive_entry *m_entry = nullptr;
    int m_status = ARCHIVE_OK;
};

} // namespace

UnpackBudget UnpackBudget::forArchive(qint64 packedSize)
{
    // Traces pack to between a fifteenth and a hundredth of their size.
    return {(qint64{128} << 20) + 300 * packedSize, 10'000};
}

bool isArchive(const Bytes &bytes)
{
    return ArchiveReader(bytes).isPacked();
}

Result<Unpacked> unpack(const Bytes &bytes, UnpackBudget &budget, const Supervisor &supervisor)
{
    return ArchiveReader(bytes).readAll(budget, supervisor);
}

} // namespace faultline
