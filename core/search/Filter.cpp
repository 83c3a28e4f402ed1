#include "search/Filter.h"

#include "base/Pattern.h"
#include "base/Text.h"
#include "io/BlockScan.h"
#include "log/Terminal.h"

#include <span>

namespace faultline {
namespace {

bool holdsWord(std::string_view line, std::string_view word)
{
    const auto isInName = [line](std::size_t at) {
        const char c = at < line.size() ? line[at] : ' ';
        return text::isLetter(c) || text::isDigit(c) || c == '_' || c == '-';
    };
    for (std::size_t at = line.find(word); at != std::string_view::npos; at = line.find(word, at + 1)) {
        if ((at == 0 || !isInName(at - 1)) && !isInName(at + word.size())) {
            return true;
        }
    }
    return false;
}

/// Whether @p line ends a record where console output and a trace were written to one file.
bool startsConsoleOutput(std::string_view line)
{
    static const Pattern progress(R"(^\S+(?: \([\w -]+\))?: (?:Still |Creat|Destr|Modif|Read|Refresh|Provision))");
    return text::startsWithAny(line, "╷", "│", "╵", "Error: ", "Warning: ", "Plan: ", "Terraform ", "OpenTofu ",
                               "Initializing ", "Apply complete", "Destroy complete", "No changes", "panic: ")
           || (line.contains(": ") && progress.foundIn(line));
}

struct LineTraits
{
    std::optional<Level> level;
    bool startsConsole = false;
    bool namesResource = false;
};

/// Takes the lines in order, and remembers the record that they belong to.
class LineSieve
{
public:
    LineSieve(Level least, std::span<const LogSpan> aboutResource)
        : m_least(least)
        , m_aboutResource(aboutResource)
    {}

    void add(const LineTraits &traits)
    {
        while (!m_aboutResource.empty() && m_aboutResource.front().last < m_line) {
            m_aboutResource = m_aboutResource.subspan(1);
        }
        const bool named = traits.namesResource || (!m_aboutResource.empty() && m_aboutResource[0].first <= m_line);
        if (traits.level) {
            m_recordPasses = named && *traits.level >= m_least;
        } else if (traits.startsConsole) {
            m_recordPasses.reset();
        }
        if (m_recordPasses.value_or(named)) {
            m_passed.append(m_line);
        }
        m_line = m_line + 1;
    }

    LineSet take() { return std::move(m_passed); }

private:
    Level m_least;
    std::span<const LogSpan> m_aboutResource;
    LineNumber m_line;
    std::optional<bool> m_recordPasses; ///< Unset within console output.
    LineSet m_passed;
};

class FilterWorker : public BlockWorker
{
public:
    FilterWorker(std::string_view resource, LineSieve &sieve)
        : m_resource(resource)
        , m_sieve(sieve)
    {}

    void prepare(const Block &block) override
    {
        m_lines.clear();
        std::string storage;
        for (std::string_view rest = block.text; !rest.empty();) {
            std::string_view line = text::takeLine(rest);
            // Most lines are records, whose level can be read as they are.
            if (const std::optional<Record> record = m_resource.empty() ? parseRecord(line) : std::nullopt) {
                m_lines.push_back({record->level, false, true});
                continue;
            }
            line = plainLine(line, storage);
            const std::optional<Level> level = levelOf(line);
            m_lines.push_back(
                {level, !level && startsConsoleOutput(line), m_resource.empty() || holdsWord(line, m_resource)});
        }
    }

    bool commit(const Block & /*block*/) override
    {
        for (const LineTraits &line : m_lines) {
            m_sieve.add(line);
        }
        return true;
    }

private:
    std::string_view m_resource;
    LineSieve &m_sieve;
    std::vector<LineTraits> m_lines;
};

} // namespace

Result<LineSet> filterLines(const Bytes &log, const Filter &filter, std::vector<LogSpan> aboutResource,
                            const Supervisor &supervisor)
{
    std::ranges::sort(aboutResource);
    LineSieve sieve(filter.least, aboutResource);
    const auto makeWorker = [&] { return std::make_unique<FilterWorker>(filter.resource, sieve); };
    return scanBlocks(log, makeWorker, supervisor).transform([&] { return sieve.take(); });
}

} // namespace faultline
