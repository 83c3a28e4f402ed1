#include "io/LineIndex.h"

#include <algorithm>

namespace faultline {

std::int64_t countLineFeeds(std::string_view text)
{
    // A fixed length and a one-byte sum are what compilers need to vectorise this at -O2.
    constexpr std::size_t stride = 128;
    std::int64_t count = 0;
    for (; text.size() >= stride; text.remove_prefix(stride)) {
        std::uint8_t inStride = 0;
        for (std::size_t i = 0; i < stride; ++i) {
            inStride = static_cast<std::uint8_t>(inStride + (text[i] == '\n' ? 1 : 0));
        }
        count += inStride;
    }
    return count + std::ranges::count(text, '\n');
}

LineIndex LineIndex::of(const Block &block)
{
    LineIndex index;
    for (std::size_t start = 0; start < block.text.size();) {
        index.m_marks.push_back({LineNumber() + index.m_lineCount, block.offset + static_cast<qint64>(start)});
        const std::size_t end = std::min(block.text.find('\n', start + markSpacing), block.text.size() - 1);
        // The stretch's last byte ends a line, whether or not it is a line feed.
        index.m_lineCount += countLineFeeds(block.text.substr(start, end - start)) + 1;
        start = end + 1;
    }
    return index;
}

void LineIndex::append(const LineIndex &next)
{
    for (const Mark &mark : next.m_marks) {
        m_marks.push_back({mark.line + m_lineCount, mark.offset});
    }
    m_lineCount += next.m_lineCount;
}

void LineIndex::noteValuesAt(LineNumber line)
{
    const LineNumber first = line - (line - LineNumber()) % stretchLines;
    if (m_stretchesWithValues.empty() || m_stretchesWithValues.back() != first) {
        m_stretchesWithValues.push_back(first);
    }
}

std::pair<LineIndex::Mark, std::optional<LineIndex::Mark>> LineIndex::around(LineNumber line) const
{
    const auto after = std::ranges::upper_bound(m_marks, line, {}, &Mark::line);
    return {*std::prev(after), after == m_marks.end() ? std::nullopt : std::optional(*after)};
}

} // namespace faultline
