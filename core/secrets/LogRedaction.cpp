#include "secrets/LogRedaction.h"

#include "base/Text.h"

#include <QCoreApplication>

namespace faultline {
namespace {

/// A key or a here-document that starts in a block ends within this reach.
constexpr std::size_t lookAheadBytes = std::size_t{16} << 10;
/// A line or a JSON document has to fit in memory whole.
constexpr std::size_t longestUnitMiB = 256;
constexpr std::int64_t sampledStretches = 32;

/// The line that @p block holds only the start of.
Result<std::string> wholeLine(const Bytes &log, const Block &block)
{
    std::string line(block.text);
    while (line.size() <= longestUnitMiB << 20U) {
        const std::string piece = log.slice(block.offset + std::ssize(line), maxLineBytes);
        const std::size_t end = piece.find('\n');
        line.append(piece, 0, end == std::string::npos ? end : end + 1);
        if (piece.empty() || end != std::string::npos) {
            return line;
        }
    }
    return fail(QCoreApplication::translate("LogRedaction", "A line is longer than %1 MiB, so it can't be redacted.")
                    .arg(longestUnitMiB));
}

/// Does the costly part of a job for each block in parallel, and the rest in order.
template <typename Prepare, typename Commit>
Result<void> forEachBlock(const Bytes &log, const Supervisor &supervisor, Prepare prepare, Commit commit)
{
    Result<void> result;
    using Prepared = std::invoke_result_t<Prepare, std::string &, qint64>;
    class Worker : public BlockWorker
    {
    public:
        Worker(const Bytes &bytes, const Prepare &first, const Commit &then, Result<void> &outcome)
            : m_log(bytes)
            , m_prepare(first)
            , m_commit(then)
            , m_result(outcome)
        {}

        void prepare(const Block &block) override
        {
            m_text = block.cut ? wholeLine(m_log, block) : std::string(block.text);
            m_prepared = m_text ? m_prepare(*m_text, block.offset) : Prepared();
        }

        bool commit(const Block & /*block*/) override
        {
            m_result = m_text.and_then([this](const std::string &) { return m_commit(m_prepared); });
            return m_result.has_value();
        }

    private:
        const Bytes &m_log;
        const Prepare &m_prepare;
        const Commit &m_commit;
        Result<void> &m_result;
        Result<std::string> m_text;
        Prepared m_prepared;
    };
    return scanBlocks(
               log, [&] { return std::make_unique<Worker>(log, prepare, commit, result); }, supervisor)
        .and_then([&] { return result; });
}

/// In an indented plan, a value and the mark that makes it sensitive can be any number of blocks apart.
bool isIndentedDocument(const Bytes &log)
{
    const std::string head = log.slice(0, 200);
    return text::startsWithAny(head, "{\n", "{\r\n") && head.contains("_version\"");
}

/// Reports the progress of one of two passes.
Supervisor halfOf(const Supervisor &whole, int pass)
{
    return {whole.cancelled, [&whole, pass](qint64 done, qint64 all) { whole.progress(pass * all + done, 2 * all); }};
}

} // namespace

Result<void> learnFromLog(Redactor &redactor, const Bytes &log, const Supervisor &supervisor)
{
    if (isIndentedDocument(log)) {
        if (log.size() > qint64{longestUnitMiB << 20U}) {
            return fail(QCoreApplication::translate("LogRedaction", "A plan or state of over %1 MiB can't be redacted.")
                            .arg(longestUnitMiB));
        }
        redactor.learn(log.slice(0, log.size()));
        return {};
    }
    const auto find = [&](std::string &text, qint64 offset) {
        const std::string ahead = log.slice(offset + std::ssize(text), lookAheadBytes);
        text.append(ahead, 0, ahead.rfind('\n') + 1);
        return redactor.find(text);
    };
    return forEachBlock(log, supervisor, find, [&](const std::vector<Secret> &secrets) {
        redactor.learn(secrets);
        return Result<void>();
    });
}

Result<void> redactLog(Redactor &redactor, const Bytes &log, const Sink &sink, const Supervisor &supervisor)
{
    const auto mask = [&](const std::string &text, qint64) { return withoutUserNames(redactor.maskLearnt(text)); };
    return learnFromLog(redactor, log, halfOf(supervisor, 0)).and_then([&] {
        return isIndentedDocument(log) ? sink(mask(log.slice(0, log.size()), 0))
                                       : forEachBlock(log, halfOf(supervisor, 1), mask, sink);
    });
}

std::vector<LogStretch> sampleOf(const LogText &log)
{
    if (const qint64 size = log.bytes().size(); size <= wholeSampleBytes) {
        return {{LineNumber(), log.bytes().slice(0, size)}};
    }
    const std::vector<LineNumber> &all = log.index().stretchesWithValues();
    const std::size_t count =
        sampleHasAllValues(log) ? all.size() : std::min<std::size_t>(all.size(), sampledStretches);
    std::vector<LogStretch> sample;
    LineNumber next;
    for (std::size_t i = 0; i < count; ++i) {
        const LineNumber first = all[i * (all.size() - 1) / std::max<std::size_t>(count - 1, 1)];
        if (sample.empty() || first != next) {
            sample.push_back({first});
        }
        sample.back().text.append(text::join(log.lines(first, LineIndex::stretchLines), "\n")).push_back('\n');
        next = first + LineIndex::stretchLines;
    }
    return sample;
}

bool sampleHasAllValues(const LogText &log)
{
    const std::int64_t few = sampledStretches + log.lineCount() / LineIndex::stretchLines / 100;
    return log.bytes().size() <= wholeSampleBytes
           || (log.kind() == LogText::Kind::Log && std::ssize(log.index().stretchesWithValues()) <= few);
}

} // namespace faultline
