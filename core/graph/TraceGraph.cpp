#include "graph/Steps.h"

#include "base/Text.h"
#include "graph/TraceReaders.h"
#include "log/Quoting.h"
#include "log/Record.h"
#include "log/Terminal.h"

namespace faultline::graph {
namespace {

constexpr std::int64_t linesAtOnce = 4096;
/// Enough of a line to tell a landmark by.
constexpr std::size_t landmarkBytes = 400;

/// A record that tells where the run is with its graphs.
enum class Landmark { None, Build, Dump, Invalid, Walk, OtherWalk };

Landmark landmarkIn(std::string_view message)
{
    if (text::consume(message, "Starting graph walk: walk")) {
        return text::startsWithAny(message, "Eval", "Init") ? Landmark::OtherWalk : Landmark::Walk;
    }
    if (text::startsWithAny(message, "terraform: building graph", "building graph for walk", "Building and walking")) {
        return Landmark::Build;
    }
    if (message.starts_with("Graph validation failed")) {
        return Landmark::Invalid;
    }
    const std::string_view header = text::takeLine(message);
    const bool dump = text::startsWithAny(header, "Completed graph transform", "Graph after step");
    return dump && !header.contains("(no changes)") ? Landmark::Dump : Landmark::None;
}

/// Searches from the end, so that the walks before the last cost nothing.
class TraceSearch
{
public:
    TraceSearch(const LogText &log, const LogSpan &span, const Run &run, const Supervisor &supervisor)
        : m_log(log)
        , m_span(span)
        , m_unit(run.unit.value_or(""))
        , m_destroys(onlyDestroys(run))
        , m_supervisor(supervisor)
    {}

    Graph graph() const
    {
        const auto isEnd = [](Landmark kind) { return kind == Landmark::Walk || kind == Landmark::Invalid; };
        const std::optional<Found> end = lastBefore(m_span.last + 1, isEnd);
        const LineNumber built = end ? end->line : m_span.last + 1;
        const std::optional<Found> dump =
            end && end->kind == Landmark::Invalid ? end : lastBefore(built, [](Landmark) { return true; });
        if (end && dump && (dump->kind == Landmark::Dump || dump->kind == Landmark::Invalid)) {
            if (std::optional<Graph> whole = dumpAt(dump->line)) {
                return std::move(*whole);
            }
        }
        const std::optional<Found> start = lastBefore(built, [](Landmark kind) { return kind != Landmark::Dump; });
        EdgeReader reader(m_destroys);
        forEachLine(start ? start->line + 1 : m_span.first, [&](std::string_view line) {
            if (const std::optional<Message> message = messageIn(line)) {
                reader.read(text::trimEnd(message->text));
            }
            return true;
        });
        return std::move(reader).graph();
    }

private:
    struct Found
    {
        Landmark kind = Landmark::None;
        LineNumber line;
    };

    struct Message
    {
        std::string text;
        std::string prefix; ///< What a CI system or a wrapper put before the record.
    };

    /// Unset if @p line starts no record of this run.
    std::optional<Message> messageIn(std::string_view line) const
    {
        if (const std::optional<Record> record = parseRecord(line)) {
            const std::string_view prefix = record->prefix();
            const bool ours = prefix.empty() || prefix.contains(m_unit);
            return ours ? std::optional(Message{std::string(record->message), std::string(prefix)}) : std::nullopt;
        }
        std::optional<std::string> json = quotedField(line, R"("@message":)");
        return json ? std::optional(Message{std::move(*json)}) : std::nullopt;
    }

    std::optional<Found> lastBefore(LineNumber end, const std::function<bool(Landmark)> &wanted) const
    {
        std::string storage;
        while (end > m_span.first && !m_supervisor.cancelled()) {
            const LineNumber first = std::max(m_span.first, end - linesAtOnce);
            const std::vector<std::string> lines = m_log.lines(first, end - first, landmarkBytes);
            for (std::int64_t at = std::ssize(lines) - 1; at >= 0; --at) {
                const bool aboutGraphs = lines[at].contains("graph") || lines[at].contains("Graph");
                const auto message = aboutGraphs ? messageIn(plainLine(lines[at], storage)) : std::nullopt;
                if (const Landmark kind = message ? landmarkIn(message->text) : Landmark::None;
                    kind != Landmark::None && wanted(kind)) {
                    return Found{kind, first + at};
                }
            }
            end = first;
        }
        return std::nullopt;
    }

    /// Goes on to the end of the run, or until @p visit returns false.
    void forEachLine(LineNumber first, const std::function<bool(std::string_view)> &visit) const
    {
        std::string storage;
        for (; first <= m_span.last && !m_supervisor.cancelled(); first = first + linesAtOnce) {
            for (const std::string &line : m_log.lines(first, std::min(linesAtOnce, m_span.last - first + 1))) {
                if (!visit(plainLine(line, storage))) {
                    return;
                }
            }
        }
    }

    std::optional<Graph> dumpAt(LineNumber line) const
    {
        DumpReader reader;
        std::optional<Message> header;
        forEachLine(line, [&](std::string_view next) {
            if (header) {
                const std::string_view prefix = next.substr(0, header->prefix.size());
                const bool foreign = !prefix.empty() && !prefix.contains(m_unit);
                return foreign || (!parseRecord(next) && reader.read(next.substr(prefix.size())));
            }
            // A JSON record holds the whole dump.
            header = messageIn(next).value_or(Message());
            std::string_view rest = header->text;
            text::takeLine(rest);
            const bool continues = rest.empty();
            while (!rest.empty() && reader.read(text::takeLine(rest))) {
            }
            return continues;
        });
        return std::move(reader).whole();
    }

    const LogText &m_log;
    LogSpan m_span;
    std::string m_unit;
    bool m_destroys;
    const Supervisor &m_supervisor;
};

} // namespace

Result<Graph> graphInTrace(const LogText &log, const LogSpan &span, const Run &run, const Supervisor &supervisor)
{
    Graph graph = TraceSearch(log, span, run, supervisor).graph();
    return supervisor.cancelled() ? Result<Graph>(cancellation()) : std::move(graph);
}

} // namespace faultline::graph
