#include "log/LogReader.h"

#include "log/OrderedReader.h"
#include "plan/PlanJson.h"

#include <QCoreApplication>
#include <QDir>

namespace faultline {

struct Bookmark
{
    std::shared_ptr<const Bytes> bytes;
    std::size_t input = 0;
    OrderedReader reader; ///< It has not seen the last block, of which more may yet be written.
    Block last;           ///< Without its text,
    std::string lastText; ///< which is kept here, since the file may be truncated.
};

namespace {

class SiftingWorker : public BlockWorker
{
public:
    /// @p beforeLast is shown the last block before @p reader gets it.
    SiftingWorker(OrderedReader &reader, std::function<void(const Block &)> beforeLast)
        : m_reader(reader)
        , m_beforeLast(std::move(beforeLast))
    {}

    void prepare(const Block &block) override
    {
        m_index = LineIndex::of(block);
        m_sieve.sift(block);
    }

    bool commit(const Block &block) override
    {
        if (block.last) {
            m_beforeLast(block);
        }
        m_reader.add(block, m_sieve, m_index);
        return true;
    }

private:
    OrderedReader &m_reader;
    std::function<void(const Block &)> m_beforeLast;
    Sieve m_sieve;
    LineIndex m_index;
};

class IndexingWorker : public BlockWorker
{
public:
    explicit IndexingWorker(LineIndex &whole)
        : m_whole(whole)
    {}

    void prepare(const Block &block) override { m_index = LineIndex::of(block); }

    bool commit(const Block & /*block*/) override
    {
        m_whole.append(m_index);
        return true;
    }

private:
    LineIndex &m_whole;
    LineIndex m_index;
};

Result<Reading> readAsLog(const OpenedLog &log, std::size_t input, const Supervisor &supervisor,
                          const ReadingPlan &plan)
{
    const Bookmark *earlier = plan.from.get();
    const bool resumes = earlier && earlier->input == input && log.bytes->extends(*earlier->bytes);
    OrderedReader reader = resumes ? earlier->reader : OrderedReader(input);
    std::shared_ptr<const Bookmark> bookmark;
    const auto mark = [&](const Block &last) {
        if (plan.leavesBookmark) {
            bookmark = std::make_shared<const Bookmark>(log.bytes, input, reader,
                                                        Block{{}, last.offset, last.cut, true}, std::string(last.text));
        }
    };
    Result<void> scanned;
    if (resumes && log.bytes->size() == earlier->bytes->size()) {
        Block last = earlier->last;
        last.text = earlier->lastText;
        SiftingWorker worker(reader, [&](const Block &) { bookmark = plan.from; });
        worker.prepare(last);
        worker.commit(last);
    } else {
        scanned = scanBlocks(*log.bytes, [&] { return std::make_unique<SiftingWorker>(reader, mark); }, supervisor,
                             {resumes ? earlier->last.offset : 0, &Sieve::startsRecord, plan.division});
    }
    if (!scanned) {
        Failure &failure = scanned.error();
        failure.message =
            QCoreApplication::translate("LogReader", "%1 can't be read: %2.").arg(log.name, failure.message);
        return std::unexpected(failure);
    }
    Reading reading = std::move(reader).finish(log);
    reading.bookmark = std::move(bookmark);
    return reading;
}

Result<Reading> readAsPlan(const OpenedLog &log, std::size_t input, const Supervisor &supervisor)
{
    LineIndex index;
    return scanBlocks(
               *log.bytes, [&] { return std::make_unique<IndexingWorker>(index); }, supervisor)
        .and_then([&] { return readPlanJson(*log.bytes, {input, {}, LineNumber(index.lineCount())}, supervisor); })
        .transform([&](Run run) {
            RunLog document{.run = std::move(run), .isPlanJson = true};
            for (const ResourceChange &change : document.run.changes->changes) {
                if (change.action <= Action::Read) {
                    document.console.record(
                        {.kind = Event::Kind::Planned, .address = change.address, .action = change.action},
                        change.lines);
                }
            }
            index.noteValuesAt(LineNumber());
            Reading reading{std::make_shared<const LogText>(log, std::move(index), LogText::Kind::PlanJson)};
            reading.runs.push_back(std::move(document));
            return reading;
        });
}

} // namespace

Result<Reading> readLog(const OpenedLog &log, std::size_t input, const Supervisor &supervisor, const ReadingPlan &plan)
{
    if (!isPlanJson(*log.bytes)) {
        return readAsLog(log, input, supervisor, plan);
    }
    Result<Reading> document = readAsPlan(log, input, supervisor);
    if (document || document.error().cancelled) {
        return document;
    }
    // A log can begin with a plan, but what the plan's own strings hold is no run.
    Result<Reading> reading = readAsLog(log, input, supervisor, plan);
    const auto showsRun = [](const RunLog &run) {
        return run.run.spans.front().last > LineNumber() && (run.isActive() || run.hasError({Standing::Stated}));
    };
    if (!reading || std::ranges::any_of(reading->runs, showsRun)) {
        return reading;
    }
    return fail(QCoreApplication::translate("LogReader", "%1 begins as plan JSON, but can't be read as that. %2")
                    .arg(log.name, document.error().message));
}

std::shared_ptr<const LogText> glimpseOf(const QString &path)
{
    constexpr qint64 glimpseBytes = 64 << 10;
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly)) {
        return nullptr;
    }
    const Result<Opened> opened = openText(QDir::toNativeSeparators(path), file.read(glimpseBytes), {});
    if (!opened || opened->logs.empty() || isPlanJson(*opened->logs.front().bytes)) {
        return nullptr;
    }
    const OpenedLog &log = opened->logs.front();
    const std::string start = log.bytes->slice(0, glimpseBytes);
    return std::make_shared<const LogText>(log, LineIndex::of({std::string_view(start).substr(0, start.rfind('\n'))}));
}

} // namespace faultline
