#include "log/RunReader.h"

#include "base/Text.h"
#include "log/Clock.h"
#include "log/Quoting.h"

namespace faultline {

RunReader::RunReader(std::optional<std::string> unit)
    : m_runs(std::move(unit))
{
    connectParts();
}

RunReader::RunReader(const RunReader &other)
    : m_runs(other.m_runs)
    , m_passages(other.m_passages)
    , m_json(other.m_json)
    , m_inRecord(other.m_inRecord)
{
    connectParts();
}

void RunReader::connectParts()
{
    m_passages.deliverTo([this](const Passage &passage) { m_runs.addPassage(passage); });
    m_json.deliverTo([this](Sighting sighting) { m_runs.addSighting(std::move(sighting)); });
}

Within RunReader::add(const Line &line)
{
    if (line.continuesRecord) {
        m_runs.addContinuation(line);
        return Within::Message;
    }
    if (line.followsRecord) {
        m_runs.endRecord();
        m_passages.interrupt();
        m_inRecord = true;
    }
    if (m_runs.planText().body().holdsInHeredoc(line.text) && !m_passages.inDiagnostic()) {
        m_runs.planText().addLine(line);
    } else if (const std::optional<Record> record = parseRecord(line.text)) {
        addRecord(*record, line);
    } else if (m_passages.addBoxed(line)) {
        m_inRecord = false;
    } else if (!addJson(line) && !addKlog(line)) {
        addConsole(line);
    }
    if (!m_inRecord) {
        m_runs.endRecord();
    }
    if (m_passages.inDiagnostic() && !line.envelope.empty()) {
        m_runs.noteClock(line.envelope);
    }
    if (m_json.isOpen()) {
        return Within::Json;
    }
    if (m_runs.planText().body().holdsInHeredoc({}) && !m_passages.inDiagnostic()) {
        return Within::Verbatim;
    }
    return m_passages.inDiagnostic() || m_inRecord ? Within::Message : Within::Nothing;
}

bool RunReader::addJson(const Line &line)
{
    const auto time = [&line] { return quotedField(line.text, R"("@timestamp":)").value_or(""); };
    if (JsonDiagnostics::opensIn(line.text)) {
        m_passages.close();
        m_runs.noteClock(time());
    }
    if (m_json.add(line)) {
        return true;
    }
    const std::optional<std::string> message = quotedField(line.text, R"("@message":)");
    if (!message) {
        return false;
    }
    std::string_view words = text::trim(*message);
    if (const std::string head = time(); !head.empty() && !line.text.contains(R"(.ui")")) {
        addRecord({head, levelOf(line.text).value_or(Level::Info), words}, line);
        return true;
    }
    Line inner = line;
    inner.text = words.substr(0, words.find('\n'));
    if (std::optional<Event> event = consoleEvent(inner.text)) {
        event->kind = event->kind == Event::Kind::Version ? Event::Kind::Banner : event->kind;
        event->time = clockIn(time());
        addEvent(*event, inner);
        m_runs.planText().addJson(line.text);
    } else if (text::consume(words, "Error: ")) {
        // The object is cut before its diagnostic, or goes on with it on another line.
        m_passages.close();
        m_runs.addSighting({{.summary = std::string(words), .span = line.span()}, Standing::Bare});
    }
    return true;
}

void RunReader::addRecord(const Record &record, const Line &line)
{
    const std::optional<Event> event = record.level == Level::Error ? std::nullopt : traceEvent(record.message);
    if (event && event->kind == Event::Kind::Banner) {
        m_passages.close();
    }
    m_passages.interrupt();
    m_inRecord = true;
    m_runs.addRecord(record, event, line);
}

bool RunReader::addKlog(const Line &line)
{
    const std::optional<KlogLine> klog = parseKlog(line.text);
    if (klog) {
        m_passages.interrupt();
        m_runs.addKlog(*klog, line.span());
    }
    return klog.has_value();
}

void RunReader::addConsole(const Line &line)
{
    if (m_passages.addHeader(line)) {
        m_inRecord = false;
        return;
    }
    std::optional<Event> event = consoleEvent(line.text);
    if (!event && line.envelope.contains("##[") && !line.envelope.contains("##[error]")) {
        event = Event{};
    }
    // Messages list resources and suggest commands, indented.
    const bool quoted = event && m_passages.inDiagnostic() && text::startsWithAny(line.text, " ", "\t")
                        && (event->kind == Event::Kind::Planned || event->kind == Event::Kind::Command);
    if (event && !quoted) {
        m_inRecord = false;
        addEvent(*event, line);
    } else if (m_inRecord) {
        m_runs.addContinuation(line);
    } else if (m_passages.inDiagnostic() || !m_runs.addPlanLine(line)) {
        m_passages.addText(line);
    }
}

void RunReader::addEvent(const Event &event, const Line &line)
{
    using Kind = Event::Kind;
    if (event.kind == Kind::Running || event.kind == Kind::Finished || event.kind == Kind::Started) {
        m_passages.interrupt();
    } else {
        m_passages.close();
    }
    m_runs.addEvent(event, line);
}

std::vector<RunLog> RunReader::finish(std::optional<LineNumber> end)
{
    m_passages.close();
    m_json.close();
    return m_runs.finish(end);
}

} // namespace faultline
