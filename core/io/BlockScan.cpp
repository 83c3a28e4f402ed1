#include "io/BlockScan.h"

#include "base/Parallel.h"

#include <condition_variable>
#include <mutex>

namespace faultline {
namespace {

constexpr qint64 maxScanThreads = 8;

/// Hands out blocks in order, and lets the threads that prepared them commit in that order.
class BlockScan
{
public:
    BlockScan(const Bytes &bytes, const Supervisor &supervisor, const ScanPlan &plan)
        : m_bytes(bytes)
        , m_supervisor(supervisor)
        , m_plan(plan)
        , m_offset(plan.from)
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
        for (std::size_t wanted = m_plan.division.blockBytes;; wanted = std::min(2 * wanted, maxLineBytes)) {
            const Result<std::string_view> text = read(start, wanted, buffer);
            if (!text) {
                return std::unexpected(text.error());
            }
            const bool atEnd = text->size() < wanted;
            // The log's last line is left for the last block.
            const std::string_view lines = text->substr(0, text->substr(0, text->size() - 1).rfind('\n') + 1);
            const std::optional<std::size_t> record = lastRecordIn(atEnd ? *text : lines);
            const std::size_t length =
                !atEnd && wanted == maxLineBytes && record == 0 ? lines.size() : record.value_or(lines.size());
            if (length > 0 || atEnd) {
                const Block block{length > 0 ? text->substr(0, length) : *text, start, false, length == 0};
                m_offset += std::ssize(block.text);
                return block;
            }
            if (wanted == maxLineBytes) {
                m_offset += std::ssize(*text) - 1;
                return skipRestOfLine().transform(
                    [&] { return Block{*text, start, !text->ends_with('\n'), m_offset == m_bytes.size()}; });
            }
        }
    }

    /// Where the last line of @p lines starts that starts a record.
    std::optional<std::size_t> lastRecordIn(std::string_view lines) const
    {
        while (m_plan.startsRecord && !lines.empty()) {
            const std::size_t start = lines.substr(0, lines.size() - 1).rfind('\n') + 1;
            if (m_plan.startsRecord(lines.substr(start))) {
                return start;
            }
            lines = lines.substr(0, start);
        }
        return std::nullopt;
    }

    Result<void> skipRestOfLine()
    {
        std::string buffer;
        while (true) {
            const Result<std::string_view> text = read(m_offset, Division().blockBytes, buffer);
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
    const ScanPlan &m_plan;

    std::mutex m_readMutex;
    qint64 m_offset;
    std::size_t m_nextTicket = 0;

    std::mutex m_commitMutex;
    std::condition_variable m_turnChanged;
    std::size_t m_turn = 0;
    bool m_finished = false;
    Result<void> m_result;
};

} // namespace

Result<void> scanBlocks(const Bytes &bytes, const BlockWorkerFactory &makeWorker, const Supervisor &supervisor,
                        const ScanPlan &plan)
{
    BlockScan scan(bytes, supervisor, plan);
    const qint64 useful = (bytes.size() - plan.from) / static_cast<qint64>(4 * plan.division.blockBytes) + 1;
    const qint64 threads =
        plan.division.threads.value_or(std::min({qint64{QThread::idealThreadCount()}, maxScanThreads, useful}));
    runOnThreads(static_cast<int>(threads), [&] { scan.work(*makeWorker()); });
    return scan.result();
}

} // namespace faultline
