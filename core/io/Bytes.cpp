#include "io/Bytes.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QDir>
#include <QTemporaryFile>

#include <atomic>
#include <mutex>

namespace faultline {
namespace {

constexpr qint64 maxSpoolInMemory = qint64{8} << 20;

std::unique_ptr<QBuffer> openBuffer(const QByteArray &content)
{
    auto buffer = std::make_unique<QBuffer>();
    buffer->setData(content);
    buffer->open(QIODevice::ReadWrite | QIODevice::Unbuffered);
    return buffer;
}

auto spoolFailure(const QIODevice &device)
{
    return fail(QCoreApplication::translate("Spool", "A temporary file in %1 can't be written: %2.")
                    .arg(QDir::tempPath(), device.errorString()));
}

std::uint64_t newLineage()
{
    static std::atomic<std::uint64_t> count;
    return ++count;
}

} // namespace

struct Bytes::Store
{
    void hold(std::unique_ptr<QIODevice> opened)
    {
        device = std::move(opened);
        // The thread that opened it is a pool's, and may be gone before this is destroyed.
        device->moveToThread(nullptr);
    }

    std::mutex mutex;
    std::unique_ptr<QIODevice> device;
};

Bytes::Bytes(std::unique_ptr<QIODevice> device)
    : m_store(std::make_shared<Store>())
    , m_size(device->size())
    , m_lineage(newLineage())
{
    m_store->hold(std::move(device));
}

std::shared_ptr<const Bytes> Bytes::inMemory(const QByteArray &content)
{
    return std::make_shared<const Bytes>(openBuffer(content));
}

Result<std::size_t> Bytes::read(qint64 offset, std::span<char> buffer) const
{
    const qint64 wanted = std::min<qint64>(std::ssize(buffer), m_size - offset);
    if (wanted <= 0) {
        return 0;
    }
    const std::scoped_lock lock(m_store->mutex);
    QIODevice &device = *m_store->device;
    const qint64 got = device.seek(offset) ? device.read(buffer.data(), wanted) : -1;
    if (got < 0) {
        return fail(device.errorString());
    }
    return static_cast<std::size_t>(got);
}

std::string Bytes::slice(qint64 offset, std::size_t length) const
{
    std::string content(std::min<std::size_t>(length, std::max<qint64>(m_size - offset, 0)), '\0');
    content.resize(read(offset, content).value_or(0));
    return content;
}

std::shared_ptr<const Bytes> Bytes::asExtensionOf(const Bytes &earlier) const
{
    auto extension = std::make_shared<Bytes>(*this);
    extension->m_lineage = earlier.m_lineage;
    return extension;
}

Spool::Spool()
    : m_content(openBuffer({}))
{}

Result<void> Spool::append(std::string_view data)
{
    Bytes::Store &store = *m_content.m_store;
    const std::scoped_lock lock(store.mutex);
    const auto *buffer = qobject_cast<const QBuffer *>(store.device.get());
    if (buffer && m_content.size() + std::ssize(data) > maxSpoolInMemory) {
        auto file = std::make_unique<QTemporaryFile>(QDir::temp().filePath(QStringLiteral("faultline")));
        if (!file->open() || file->write(buffer->data()) != buffer->size()) {
            return spoolFailure(*file);
        }
        store.hold(std::move(file));
    }
    QIODevice &device = *store.device;
    auto *file = qobject_cast<QFile *>(&device);
    if (!device.seek(m_content.size()) || device.write(data.data(), std::ssize(data)) != std::ssize(data)
        || (file && !file->flush())) {
        return spoolFailure(device);
    }
    m_content.m_size += std::ssize(data);
    return {};
}

} // namespace faultline
