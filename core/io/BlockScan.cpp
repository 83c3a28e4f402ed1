#include "io/BlockScan.h"

#include <QThread>

#include <condition_variable>
#include <future>
#include <optional>
#include <vector>

namespace faultline {
namespace {

/// Small enough to stay in a core's cache between the read and the scan.
constexpr std::size_t blockBytes = std::size_t{256} << 10;
constexpr qint64 maxScanThreads = 8;

/// Hands out blocks in order, and lets the threads that prepared them commit in that order.
class BlockScan
{
public:
    BlockScan(const Bytes &bytes, const Supervisor &supervisor)
        : m_bytes(bytes)
        , m_supervisor(supervisor)
    {}

    void work(BlockWorker &worker)
    {
        std::string buffer;
        while (true) {
            std::unique_lock reading(m_readMutex);
            const std::size_t ticket = m_nextTicket++;
            const Result<Block> block = readBlock(buffer);
            reading.unlock();

            if (block && !block->text.empty()) {
                worker.prepare(*block);
            }

            std::unique_lock committing(m_commitMutex);
            m_turnChanged.wait(committing, [&] { return m_turn == ticket; });
            m_finished = m_finished || !commit(worker, block);
            ++m_turn;
            m_turnChanged.notify_all();
            if (m_finished) {
                return;
            }
        }
    }

    Result<void> result() const { return m_result; }

private:
    bool commit(BlockWorker &worker, const Result<Block> &block)
    {
        if (!block) {
            m_result = std::unexpected(block.error());
            return false;
        }
        if (block->text.empty()) {
            return false;
        }
        m_supervisor.progress(block->offset + std::ssize(block->text), m_bytes.size());
        return worker.commit(*block);
    }

    /// The block is empty at the end of the log.
    Result<Block> readBlock(std::string &buffer)
    {
        const qint64 start = m_offset;
        for (std::size_t wanted = blockBytes; wanted <= maxLineBytes; wanted *= 2) {
            const Result<std::string_view> text = read(start, wanted, buffer);
            if (!text) {
                return std::unexpected(text.error());
            }
            const std::size_t length = text->size() < wanted ? text->size() : text->rfind('\n') + 1;
            if (length > 0 || text->empty()) {
                m_offset += static_cast<qint64>(length);
                return Block{text->substr(0, length), start};
            }
        }
        m_offset += qint64{maxLineBytes};
        return skipRestOfLine().transform(
            [&] { return Block{std::string_view(buffer).substr(0, maxLineBytes), start, true}; });
    }

    Result<void> skipRestOfLine()
    {
        std::string buffer;
        while (true) {
            const Result<std::string_view> text = read(m_offset, blockBytes, buffer);
            if (!text) {
                return std::unexpected(text.error());
            }
            const std::size_t throughLineFeed = text->find('\n') + 1;
            m_offset += static_cast<qint64>(throughLineFeed > 0 ? throughLineFeed : text->size());
            if (throughLineFeed > 0 || text->empty()) {
                return {};
            }
        }
    }

    Result<std::string_view> read(qint64 offset, std::size_t length, std::string &buffer) const
    {
        if (m_supervisor.cancelled()) {
            return cancellation();
        }
        length = std::min<std::size_t>(length, m_bytes.size() - offset);
        buffer.resize(std::max(buffer.size(), length));
        return m_bytes.read(offset, std::span(buffer).first(length)).transform([&](std::size_t got) {
            return std::string_view(buffer).substr(0, got);
        });
    }

    const Bytes &m_bytes;
    const Supervisor &m_supervisor;

    std::mutex m_readMutex;
    qint64 m_offset = 0;
    std::size_t m_nextTicket = 0;

    std::mutex m_commitMutex;
    std::condition_variable m_turnChanged;
    std::size_t m_turn = 0;
    bool m_finished = false;
    Result<void> m_result;
};

} // namespace

Result<void> scanBlocks(const Bytes &bytes, const BlockWorkerFactory &makeWorker, const Supervisor &supervisor)
{
    BlockScan scan(bytes, supervisor);
    const qint64 useful = bytes.size() / qint64{4 * blockBytes} + 1;
    const qint64 threads = std::min({qint64{QThread::idealThreadCount()}, maxScanThreads, useful});
    std::vector<std::future<void>> helpers;
    for (qint64 i = 1; i < threads; ++i) {
        helpers.push_back(std::async(std::launch::async, [&scan, worker = makeWorker()] { scan.work(*worker); }));
    }
    scan.work(*makeWorker());
    for (std::future<void> &helper : helpers) {
        helper.get();
    }
    return scan.result();
}

} // namespace faultline
