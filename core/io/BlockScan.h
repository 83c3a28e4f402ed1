#pragma once

#include "base/Supervisor.h"
#include "io/Bytes.h"

#include <optional>

namespace faultline {

/// A longer line is read only this far.
constexpr std::size_t maxLineBytes = std::size_t{4} << 20;

/// Whole lines of a log. The last has no line feed if the log ends there, or if it is cut.
struct Block
{
    std::string_view text;
    qint64 offset = 0;
    bool cut = false;  ///< The one line here is longer than maxLineBytes.
    bool last = false; ///< It is the log's last line or record, of which more may yet be written.
};

/// One thread's share of a scan. It is given a block to prepare, then commits it, then gets another.
class BlockWorker
{
public:
    BlockWorker() = default;
    virtual ~BlockWorker() = default;
    Q_DISABLE_COPY_MOVE(BlockWorker)

    /// Runs beside other workers. The block's text stays valid until commit() returns.
    virtual void prepare(const Block &block) = 0;
    /// Runs alone, and in the blocks' order. Returns whether the scan should go on.
    virtual bool commit(const Block &block) = 0;
};

/// It is called on each worker's own thread.
using BlockWorkerFactory = std::function<std::unique_ptr<BlockWorker>()>;

/// How a scan divides its work. No result depends on it.
struct Division
{
    std::size_t blockBytes = std::size_t{256} << 10; ///< Small enough to stay in a core's cache.
    std::optional<int> threads;                      ///< By default, as many as are of use.
};

struct ScanPlan
{
    qint64 from = 0; ///< Where an earlier scan's last block started.
    /// If set, a block ends before a line for which this holds, so that records up to maxLineBytes stay whole.
    bool (*startsRecord)(std::string_view line) = nullptr;
    Division division;
};

/// Reads @p bytes once, on several cores if it is large, in memory that does not grow with its size.
Result<void> scanBlocks(const Bytes &bytes, const BlockWorkerFactory &makeWorker, const Supervisor &supervisor,
                        const ScanPlan &plan = {});

} // namespace faultline
