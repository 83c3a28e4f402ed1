#pragma once

#include "io/BlockScan.h"
#include "model/Location.h"

#include <optional>
#include <vector>

namespace faultline {

/// Where lines start. It keeps one line in about every 16 KiB, so a 10 GB log needs 10 MB;
/// the lines between are found by reading that stretch.
class LineIndex
{
public:
    struct Mark
    {
        LineNumber line;
        qint64 offset = 0;
    };

    static constexpr std::size_t markSpacing = std::size_t{16} << 10;
    static constexpr std::int64_t stretchLines = 256;

    /// The index of @p block alone, with its first line as line 1.
    static LineIndex of(const Block &block);

    /// Adds the index of the block that follows.
    void append(const LineIndex &next);

    /// Notes that @p line is no mere bookkeeping of a trace, so that it may hold a user's values. It must not be before
    /// any line noted so far.
    void noteValuesAt(LineNumber line);
    /// The first line of each stretch of stretchLines lines that has such a line, in order.
    const std::vector<LineNumber> &stretchesWithValues() const { return m_stretchesWithValues; }

    std::int64_t lineCount() const { return m_lineCount; }

    /// The last mark at or before @p line, and the one after that, if any. The index must not be empty.
    std::pair<Mark, std::optional<Mark>> around(LineNumber line) const;

private:
    std::vector<Mark> m_marks;
    std::vector<LineNumber> m_stretchesWithValues;
    std::int64_t m_lineCount = 0;
};

/// How many line feeds @p text holds.
std::int64_t countLineFeeds(std::string_view text);

} // namespace faultline
