#pragma once

#include "base/Result.h"

#include <QIODevice>

#include <memory>
#include <span>
#include <string>

namespace faultline {

/// The content of a file or a paste, readable at any offset from any thread.
/// It is read, never mapped: a mapped log that is truncated would kill the process.
class Bytes
{
public:
    /// @p device is open and seekable. What is appended to it later is not seen.
    explicit Bytes(std::unique_ptr<QIODevice> device);

    static std::shared_ptr<const Bytes> inMemory(const QByteArray &content);

    qint64 size() const { return m_size; }

    /// Fills @p buffer as far as the content goes, and returns how far that is.
    Result<std::size_t> read(qint64 offset, std::span<char> buffer) const;

    /// Up to @p length bytes; fewer if the file has shrunk or can't be read.
    std::string slice(qint64 offset, std::size_t length) const;

    /// Whether this is known to be @p earlier, or that with more at its end.
    bool extends(const Bytes &earlier) const { return m_lineage == earlier.m_lineage && m_size >= earlier.m_size; }
    /// This content, which the caller has found to start with all of @p earlier.
    std::shared_ptr<const Bytes> asExtensionOf(const Bytes &earlier) const;

private:
    friend class Spool;
    struct Store;

    std::shared_ptr<Store> m_store;
    qint64 m_size;
    std::uint64_t m_lineage;
};

/// Collects content that can't be read in place: a pipe, an unpacked archive, decoded UTF-16.
/// Small content stays in memory; more goes to a private temporary file that is deleted with the last Bytes.
class Spool
{
public:
    Spool();

    Result<void> append(std::string_view data);
    /// What has come so far. It can be read while more is appended.
    std::shared_ptr<const Bytes> bytes() const { return std::make_shared<const Bytes>(m_content); }

private:
    Bytes m_content;
};

} // namespace faultline
