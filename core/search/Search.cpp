#include "search/Search.h"

#include "base/Text.h"
#include "io/LineIndex.h"
#include "log/Terminal.h"

namespace faultline {
namespace {

/// Whether @p lines can be searched as they are: printable ASCII, with no reset code whose escape was lost.
bool isPlainAscii(std::string_view lines)
{
    constexpr std::size_t stride = 128;
    // Without branches, so that it is vectorised.
    const auto flag = [](bool condition) { return static_cast<std::uint8_t>(condition); };
    const auto isOdd = [flag](char c) {
        return static_cast<std::uint8_t>(flag(static_cast<std::uint8_t>(c - ' ') >= 0x5f) & flag(c != '\n')
                                         & flag(c != '\t'));
    };
    for (; lines.size() >= stride + 2; lines.remove_prefix(stride)) {
        std::uint8_t found = 0;
        for (std::size_t i = 0; i < stride; ++i) {
            const auto reset = flag(lines[i] == '[') & flag(lines[i + 1] == '0') & flag(lines[i + 2] == 'm');
            found |= static_cast<std::uint8_t>(isOdd(lines[i]) | reset);
        }
        if (found != 0) {
            return false;
        }
    }
    return std::ranges::none_of(lines, isOdd) && !lines.contains("[0m");
}

struct SearchProgress
{
    std::function<void(const LineSet &)> soFar;
    LineSet hits;
    LineNumber nextLine;
};

class SearchWorker : public BlockWorker
{
public:
    SearchWorker(const Matcher &matcher, const LineSet *within, SearchProgress &progress)
        : m_matcher(matcher)
        , m_within(within)
        , m_progress(progress)
    {}

    void prepare(const Block &block) override
    {
        const std::string_view lines = isPlainAscii(block.text) ? block.text : cleaned(block.text);
        m_hits.clear();
        m_lineCount = 0;
        std::size_t counted = 0;
        std::string_view rest = lines;
        while (const auto line = m_matcher.takeMatchingLine(rest)) {
            const std::size_t start = line->data() - lines.data();
            m_lineCount += countLineFeeds(lines.substr(counted, start - counted));
            counted = start;
            m_hits.push_back(m_lineCount);
        }
        m_lineCount += countLineFeeds(lines.substr(counted)) + (lines.ends_with('\n') ? 0 : 1);
    }

    bool commit(const Block & /*block*/) override
    {
        const std::int64_t before = m_progress.hits.size();
        for (const std::int64_t hit : m_hits) {
            if (const LineNumber line = m_progress.nextLine + hit; !m_within || m_within->contains(line)) {
                m_progress.hits.append(line);
            }
        }
        if (m_progress.soFar && m_progress.hits.size() > before) {
            m_progress.soFar(m_progress.hits);
        }
        m_progress.nextLine = m_progress.nextLine + m_lineCount;
        return true;
    }

private:
    std::string_view cleaned(std::string_view lines)
    {
        m_cleaned.clear();
        for (std::string storage; !lines.empty();) {
            std::string_view line = text::takeLine(lines);
            line.remove_suffix(line.ends_with('\r') ? 1 : 0);
            m_cleaned.append(m_matcher.isVerbatim() ? line : plainLine(line, storage)).push_back('\n');
        }
        return m_cleaned;
    }

    const Matcher &m_matcher;
    const LineSet *m_within;
    SearchProgress &m_progress;

    std::string m_cleaned;
    std::vector<std::int64_t> m_hits; ///< Counted from the block's first line.
    std::int64_t m_lineCount = 0;
};

} // namespace

Result<LineSet> searchLines(const Bytes &log, const Matcher &matcher, const LineSet *within,
                            const Supervisor &supervisor, const std::function<void(const LineSet &)> &soFar)
{
    SearchProgress progress{soFar};
    const auto makeWorker = [&] { return std::make_unique<SearchWorker>(matcher, within, progress); };
    return scanBlocks(log, makeWorker, supervisor).transform([&] { return std::move(progress.hits); });
}

} // namespace faultline
