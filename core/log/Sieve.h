#pragma once

#include "io/BlockScan.h"
#include "log/Line.h"

#include <deque>

namespace faultline {

/// Picks from a block the lines that may tell something. It needs nothing from earlier blocks, so blocks are
/// sifted in parallel; of a trace, about one line in twenty passes.
class Sieve
{
public:
    /// Forgets the previous block. The lines are without colour, and numbered from 1 within @p block.
    void sift(const Block &block);
    /// Whether nothing before @p line bears on how it and the lines after it are sifted.
    static bool startsRecord(std::string_view line);

    const std::vector<Line> &lines() const { return m_lines; }
    /// The lines that may hold a user's values, sifted out or not: all but the bookkeeping of Terraform's own core.
    const std::vector<LogSpan> &withValues() const { return m_withValues; }
    /// Whether the block ends in a record that was sifted out.
    bool endsInRecord() const { return m_followsRecord; }

private:
    /// Takes the further lines of the last record, and returns the number of the last one.
    LineNumber siftRestOfRecord(std::string_view rest, LineNumber first);

    void noteValues(LineNumber first, LineNumber last);

    std::vector<Line> m_lines;
    std::vector<LogSpan> m_withValues;
    std::deque<std::string> m_cleaned;
    bool m_followsRecord = false;
};

} // namespace faultline
