#pragma once

#include "log/LogReader.h"
#include "log/RunReader.h"
#include "log/Sieve.h"
#include "log/Unwrapper.h"

#include <map>

namespace faultline {

/// The part of reading a log that needs its blocks in order. A copy goes on from where the original stands.
class OrderedReader
{
public:
    /// @p input is the number that the spans give the log.
    explicit OrderedReader(std::size_t input);

    /// @p sieve and @p index are those of @p block.
    void add(const Block &block, const Sieve &sieve, const LineIndex &index);

    Reading finish(const OpenedLog &log) &&;

private:
    std::size_t diagnosticCount() const;
    RunReader &readerFor(const Line &line);

    std::size_t m_input;
    LineIndex m_index;
    std::map<std::string, RunReader, std::less<>> m_readers; ///< By unit.
    Unwrapper m_unwrapper;
    bool m_endedInRecord = false;
    int m_cutLines = 0;
    std::optional<std::int64_t> m_stoppedAt; ///< The last line that was read, if there were too many diagnostics.
};

} // namespace faultline
