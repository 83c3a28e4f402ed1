#include "log/LogReader.h"

#include "base/Pattern.h"
#include "base/Text.h"
#include "log/RunReader.h"
#include "log/Sieve.h"
#include "log/Unwrapper.h"
#include "plan/PlanJson.h"

#include <QCoreApplication>

#include <map>
#include <numeric>
#include <span>

namespace faultline {
namespace {

constexpr std::size_t maxUnits = 2000;
constexpr std::size_t maxDiagnostics = 250'000;

/// The Terragrunt unit, container or test that @p envelope names. Their lines are interleaved.
std::string_view unitIn(std::string_view envelope)
{
    if (!text::containsAny<'[', '|', '=', '"'>(envelope) && !envelope.starts_with("Test")) {
        return {};
    }
    static const Pattern unit(
        R"re(\[([^\]\s]+)\] (?:tofu|terraform): |\d\.\d+ [A-Z]+ +\[([^\]\s]+)\] $|\bprefix=\[?([^\]\s]+)|)re"
        R"re("(?:working-dir|prefix)":"([^"]+)"|^\[([^\]\s]*/[^\]\s]*)\] |^([a-z][\w.-]*) +\| |^(Test\S+) \d)re");
    const auto groups = unit.find(envelope);
    return groups ? *std::ranges::max_element(groups->begin() + 1, groups->end(), {}, &std::string_view::size)
                  : std::string_view();
}

/// The part of reading that needs the lines in order.
class OrderedReader
{
public:
    explicit OrderedReader(std::size_t input)
        : m_input(input)
    {}
    ~OrderedReader() = default;
    Q_DISABLE_COPY_MOVE(OrderedReader)

    void add(const Block &block, const Sieve &sieve, const LineIndex &index)
    {
        if (!m_stoppedAt && diagnosticCount() > maxDiagnostics) {
            m_stoppedAt = m_index.lineCount();
        }
        for (Line line : m_stoppedAt ? std::span<const Line>() : sieve.lines()) {
            line.followsRecord |= m_endedInRecord && line.number == LineNumber();
            line.number = line.number + m_index.lineCount();
            line.input = m_input;
            if (line.continuesRecord) {
                readerFor(line).add(line);
            } else {
                m_unwrapper.add(line);
            }
        }
        m_endedInRecord = sieve.endsInRecord();
        m_cutLines += block.cut ? 1 : 0;
        m_index.append(index);
    }

    Reading finish(const OpenedLog &log)
    {
        Reading reading;
        for (auto &[unit, reader] : m_readers) {
            std::ranges::move(
                reader->finish(unit.empty() ? std::optional(LineNumber(m_index.lineCount())) : std::nullopt),
                std::back_inserter(reading.runs));
        }
        std::ranges::stable_sort(reading.runs, {}, [](const RunLog &run) { return run.run.spans.front().first; });
        if (m_cutLines > 0) {
            reading.notices << QCoreApplication::translate("LogReader", "%n line(s) of %1 were read only up to %2 MiB.",
                                                           nullptr, m_cutLines)
                                   .arg(log.name, QString::number(maxLineBytes >> 20));
        }
        if (m_stoppedAt) {
            reading.notices << QCoreApplication::translate(
                                   "LogReader",
                                   "%1 has more than %L2 diagnostics, so it is analysed only up to line %L3.")
                                   .arg(log.name)
                                   .arg(maxDiagnostics)
                                   .arg(*m_stoppedAt);
        }
        reading.text = std::make_shared<const LogText>(log, std::move(m_index));
        for (RunLog &run : reading.runs) {
            run.http.text = reading.text;
        }
        return reading;
    }

private:
    std::size_t diagnosticCount() const
    {
        return std::transform_reduce(m_readers.begin(), m_readers.end(), std::size_t{0}, std::plus(),
                                     [](const auto &unit) { return unit.second->diagnosticCount(); });
    }

    RunReader &readerFor(const Line &line)
    {
        std::string_view unit = unitIn(line.envelope);
        unit = m_readers.size() < maxUnits || m_readers.contains(unit) ? unit : std::string_view();
        auto found = m_readers.find(unit);
        if (found == m_readers.end()) {
            const auto name = unit.empty() ? std::nullopt : std::optional<std::string>(unit);
            found = m_readers.emplace(unit, std::make_unique<RunReader>(name)).first;
        }
        return *found->second;
    }

    std::size_t m_input;
    LineIndex m_index;
    std::map<std::string, std::unique_ptr<RunReader>, std::less<>> m_readers;
    Unwrapper m_unwrapper{[this](const Line &line) { return readerFor(line).add(line); }};
    bool m_endedInRecord = false;
    int m_cutLines = 0;
    std::optional<std::int64_t> m_stoppedAt; ///< The last line that was read, if there were too many diagnostics.
};

class SiftingWorker : public BlockWorker
{
public:
    explicit SiftingWorker(OrderedReader &reader)
        : m_reader(reader)
    {}

    void prepare(const Block &block) override
    {
        m_index = LineIndex::of(block);
        m_sieve.sift(block.text);
    }

    bool commit(const Block &block) override
    {
        m_reader.add(block, m_sieve, m_index);
        return true;
    }

private:
    OrderedReader &m_reader;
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

Result<Reading> readAsLog(const OpenedLog &log, std::size_t input, const Supervisor &supervisor)
{
    OrderedReader reader(input);
    Result<void> scanned = scanBlocks(*log.bytes, [&] { return std::make_unique<SiftingWorker>(reader); }, supervisor);
    if (!scanned) {
        Failure &failure = scanned.error();
        failure.message =
            QCoreApplication::translate("LogReader", "%1 can't be read: %2.").arg(log.name, failure.message);
        return std::unexpected(failure);
    }
    return reader.finish(log);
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
            Reading reading{std::make_shared<const LogText>(log, std::move(index), LogText::Kind::PlanJson)};
            reading.runs.push_back(std::move(document));
            return reading;
        });
}

} // namespace

Result<Reading> readLog(const OpenedLog &log, std::size_t input, const Supervisor &supervisor)
{
    if (!isPlanJson(*log.bytes)) {
        return readAsLog(log, input, supervisor);
    }
    Result<Reading> plan = readAsPlan(log, input, supervisor);
    if (plan || plan.error().cancelled) {
        return plan;
    }
    // A log can begin with a plan, but what the plan's own strings hold is no run.
    Result<Reading> reading = readAsLog(log, input, supervisor);
    const auto showsRun = [](const RunLog &run) {
        return run.run.spans.front().last > LineNumber() && (run.isActive() || run.hasError({Standing::Stated}));
    };
    if (!reading || std::ranges::any_of(reading->runs, showsRun)) {
        return reading;
    }
    return fail(QCoreApplication::translate("LogReader", "%1 begins as plan JSON, but can't be read as that. %2")
                    .arg(log.name, plan.error().message));
}

} // namespace faultline
