#pragma once

#include "log/JsonDiagnostics.h"
#include "log/PassageCollector.h"
#include "log/RunSplitter.h"

namespace faultline {

/// Tells what each line of one process is: a trace record, JSON, klog, progress or part of a diagnostic.
class RunReader
{
public:
    explicit RunReader(std::optional<std::string> unit);
    RunReader(const RunReader &other);
    RunReader &operator=(const RunReader &) = delete;
    ~RunReader() = default;

    Within add(const Line &line);

    std::size_t diagnosticCount() const { return m_runs.diagnosticCount(); }

    /// Gives all the runs. A trace's last one reaches to @p end.
    std::vector<RunLog> finish(std::optional<LineNumber> end);

private:
    void connectParts();
    bool addJson(const Line &line);
    void addRecord(const Record &record, const Line &line);
    bool addKlog(const Line &line);
    void addConsole(const Line &line);
    void addEvent(const Event &event, const Line &line);

    RunSplitter m_runs;
    PassageCollector m_passages;
    JsonDiagnostics m_json;
    bool m_inRecord = false; ///< A line that is nothing else continues the last record.
};

} // namespace faultline
