#pragma once

#include "io/LineIndex.h"
#include "io/Opening.h"

namespace faultline {

/// A log whose lines can be fetched by number, from any thread. It holds an index, not the text.
class LogText
{
public:
    enum class Kind { Log, PlanJson };

    LogText(OpenedLog log, LineIndex index, Kind kind = Kind::Log);

    Kind kind() const { return m_kind; }
    /// What to call it: the path as given, `archive.zip/member.txt`, or the name of a paste.
    const QString &name() const { return m_log.name; }
    /// The file it came from; empty for a paste or a pipe.
    const QString &path() const { return m_log.path; }
    const Bytes &bytes() const { return *m_log.bytes; }
    /// Whether this is @p earlier, or that with more at its end.
    bool extends(const LogText &earlier) const { return bytes().extends(earlier.bytes()); }
    const LineIndex &index() const { return m_index; }
    std::int64_t lineCount() const { return m_index.lineCount(); }

    /// Up to @p count lines from @p first on, as they are in the log but for their line ends, each cut to
    /// @p maxBytes. Lines that the file has lost since it was indexed are empty.
    std::vector<std::string> lines(LineNumber first, std::int64_t count, std::size_t maxBytes = maxLineBytes) const;

private:
    OpenedLog m_log;
    LineIndex m_index;
    Kind m_kind;
};

} // namespace faultline
