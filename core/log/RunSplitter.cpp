#include "log/RunSplitter.h"

#include "base/Pattern.h"
#include "base/Text.h"
#include "log/Clock.h"
#include "log/ErrorTree.h"

#include <QHashFunctions>

namespace faultline {
namespace {

/// Diagnostics with more text than this between them come from different pastes.
constexpr std::size_t linesBetweenPastes = 20;
constexpr std::size_t maxStrays = 200;
constexpr std::size_t maxClusterMessages = 2000;

} // namespace

RunSplitter::RunSplitter(std::optional<std::string> unit)
    : m_unit(std::move(unit))
{}

bool RunSplitter::startsNewRun(const Event &event) const
{
    using Kind = Event::Kind;
    switch (event.kind) {
    case Kind::Command:
    case Kind::OtherCommand:
        return m_progress.started || m_current.hasTrace;
    case Kind::Banner:
        return m_progress.started || m_current.hasTrace || (m_current.run.version && !m_current.run.command);
    case Kind::InitStarted:
    case Kind::Refreshing:
    case Kind::PlanOpened:
        return m_progress.closed || m_progress.planned || m_current.console.applied();
    case Kind::Planned:
    case Kind::Noted:
    case Kind::Drifted:
    case Kind::Started:
        return m_progress.closed;
    case Kind::Succeeded:
    case Kind::NoChanges:
        return m_progress.closed && m_current.run.command != "test";
    default:
        return false;
    }
}

void RunSplitter::addEvent(const Event &event, const Line &line)
{
    using Kind = Event::Kind;
    if (startsNewRun(event)) {
        startRun(line.span());
    }
    Run &run = m_current.run;
    run.tool = event.tool ? event.tool : run.tool;
    m_planText.addEvent(event, line);
    if (event.kind == Kind::Boundary || event.kind == Kind::OutputsOpened) {
        return;
    }
    // A lock can be the first sign of the next run, but is too weak a one to end this.
    if (!m_progress.closed) {
        m_current.consoleTimes.advance(event.time ? event.time : clockIn(line.envelope), line.span());
        m_current.consoleTimes.record(event);
    }
    if (event.kind == Kind::Locking || event.kind == Kind::Asking) {
        return;
    }
    extendTo(line.span());
    if (event.kind != Kind::Command && event.kind != Kind::Version) { // Prompts differ between pastes.
        m_current.fingerprint = qHashMulti(m_current.fingerprint, std::hash<std::string_view>()(text::trim(line.text)));
    }

    switch (event.kind) {
    case Kind::Command:
    case Kind::Arguments:
        run.command = event.name;
        return;
    case Kind::Banner:
    case Kind::Version:
        run.version = event.name;
        return;
    case Kind::OtherCommand:
        run = Run{.spans = run.spans};
        return;
    default:
        break;
    }
    m_current.hasConsole = true;
    m_progress.started = true;
    if (std::exchange(m_progress.strays, 0) > 0) {
        // The run went on, so that text was not its error.
        std::erase_if(m_current.sightings,
                      [](const Sighting &sighting) { return sighting.standing == Standing::Stray; });
    }
    if (event.address && event.kind != Kind::Refreshing && event.kind != Kind::Noted && event.kind != Kind::Drifted) {
        m_current.console.record(event, line.span());
    }
    noteOutcome(event);
}

void RunSplitter::noteOutcome(const Event &event)
{
    Run &run = m_current.run;
    const auto succeed = [&](std::string_view command) {
        if (!run.command && !command.empty()) {
            run.command = command;
        }
        run.outcome = Outcome::Succeeded;
        m_progress.closed = true;
    };
    switch (event.kind) {
    case Event::Kind::InitStarted:
        m_progress.initializing = true;
        return;
    case Event::Kind::InitDone:
        // Terragrunt and others run init on their own before the command that was asked for.
        if (run.command.value_or("init") == "init") {
            succeed("init");
        }
        break;
    case Event::Kind::PlanTotals:
        run.plan = event.totals;
        m_progress.planned = true;
        run.outcome = run.command == "plan" ? Outcome::Succeeded : run.outcome;
        break;
    case Event::Kind::NoChanges:
        run.plan = PlanCounts();
        run.outcome = Outcome::Succeeded;
        m_progress.planned = true;
        break;
    case Event::Kind::PlanDone:
        succeed("plan");
        break;
    case Event::Kind::PlanFailed:
        m_current.planFailed = true;
        break;
    case Event::Kind::Succeeded:
        succeed(event.name);
        break;
    case Event::Kind::Interrupted:
        run.outcome = Outcome::Interrupted;
        break;
    case Event::Kind::Started:
        // A plan with no last line, then its apply.
        if (m_current.console.applied() && run.command == "plan") {
            run.command.reset();
            run.outcome = Outcome::Unknown;
        }
        break;
    default:
        break;
    }
    m_progress.initializing = false;
}

void RunSplitter::addRecord(const Record &record, const std::optional<Event> &event, const Line &line)
{
    using Kind = Event::Kind;
    endRecord();
    const bool timed = event && countsInTrace(*event);
    if (!event) {
        m_traceErrors.addRecord(record.level, record.message, line);
        m_http.addRecord(record, line);
    } else if (event->kind == Kind::Banner) {
        addEvent(*event, line);
        m_current.hasTrace = true;
        noteClock(record.head);
    } else if (event->kind == Kind::Arguments) {
        m_current.run.command = event->name;
    } else if (event->kind == Kind::Interrupted) {
        m_current.run.outcome = Outcome::Interrupted;
    } else if (event->kind == Kind::WalkFailed) {
        m_current.walkFailed = true;
    } else if (event->kind == Kind::Ended) {
        m_current.run.reachedEnd = true;
    } else if (event->kind == Kind::Walk) {
        m_current.run.reachedEnd = false;
        m_progress.applying = event->name == "Apply" || event->name == "Destroy";
        m_current.planFailed = !m_progress.applying;
    } else if (event->address && event->kind != Kind::Walked && timed) {
        if (event->kind == Kind::Errored) {
            m_traceErrors.announce(*event->address);
        }
        m_current.trace.record(*event, line.span());
    }
    m_current.logsEnds |= record.level == Level::Trace;
    m_current.traceTimes.advance(clockIn(record.head), line.span());
    if (timed) {
        m_current.traceTimes.record(*event);
    } else if (record.level == Level::Error) {
        m_current.traceTimes.markError(traceErrorEvent(record.message));
    }
    extendTo(line.span());
}

void RunSplitter::addContinuation(const Line &line)
{
    m_traceErrors.addContinuation(line);
    m_http.addContinuation(line.text);
}

void RunSplitter::endRecord()
{
    m_traceErrors.endRecord();
    m_http.endRecord();
}

bool RunSplitter::countsInTrace(const Event &event) const
{
    switch (event.kind) {
    case Event::Kind::Entered:
        return m_current.assumedVersion() < Version{{0, 12}};
    case Event::Kind::Walked:
        return m_progress.applying;
    case Event::Kind::Finished:
        return m_current.trace.isOpen(*event.address);
    case Event::Kind::Skipped:
        return m_progress.applying || event.action == Action::Destroy;
    default:
        return true;
    }
}

void RunSplitter::addKlog(const KlogLine &klog, const LogSpan &span)
{
    if (m_progress.closed && m_progress.clusterMessages.empty()) {
        startRun(span);
    }
    // A component repeats its complaint every second or so.
    if (klog.level == Level::Error && (klog.fatal || m_progress.clusterMessages.size() < maxClusterMessages)
        && m_progress.clusterMessages.emplace(klog.message).second) {
        addSighting({{.origin = Origin::Cluster, .summary = std::string(klog.message), .span = span},
                     klog.fatal ? Standing::Stated : Standing::Background});
    }
    m_progress.strayLines = 0;
}

bool RunSplitter::addPlanLine(const Line &line)
{
    const bool printing = !m_current.console.plan().empty() && !m_progress.planned && !m_current.console.applied();
    return m_planText.addLine(line) || printing;
}

void RunSplitter::addPassage(const Passage &passage)
{
    const std::string &first = passage.lines.front().text;
    const LogSpan start{passage.input, passage.lines.front().number, passage.lines.front().number};
    // Warnings can follow a run's closing line. Anything else after it is about another command.
    const bool afterSuccess =
        m_current.run.outcome == Outcome::Succeeded && m_progress.closed && passage.severity == Severity::Error;
    const bool stated = passage.standing == Standing::Stated || passage.standing == Standing::Bare;
    // An old report has only one heading.
    if (afterSuccess
        || (stated && m_progress.closed && (isTreeHeading(first) || m_progress.strayLines > linesBetweenPastes))) {
        startRun(start);
    }
    if (passage.standing == Standing::Stray) {
        m_progress.strayLines += passage.lines.size();
        if (++m_progress.strays > maxStrays) {
            return;
        }
    } else {
        m_progress.strayLines = 0;
    }
    noteStyle(passage);
    for (Sighting &sighting : readPassage(passage)) {
        addSighting(std::move(sighting));
    }
}

void RunSplitter::noteStyle(const Passage &passage)
{
    const std::string &first = passage.lines.front().text;
    if (isTreeHeading(first) && !passage.boxed) {
        const bool applying = first.starts_with("Error applying");
        m_current.legacyStyle |=
            applying
            || text::startsWithAny(first, "Error running plan", "Error downloading modules", "Error loading modules",
                                   "Error loading config:", "Error getting plugins");
        m_current.planFailed = !applying;
        m_current.run.command = applying ? m_current.run.command.value_or("apply") : m_current.run.command;
    }
    m_current.legacyStyle |= passage.standing != Standing::Stray && isErrorTree(passage)
                             && (first.ends_with("error(s) occurred:") || !first.ends_with(':'))
                             && !isTreeHeading(first);
}

void RunSplitter::addSighting(Sighting sighting)
{
    const Diagnostic &diagnostic = sighting.diagnostic;
    if (sighting.standing != Standing::Stray) {
        const bool stated = sighting.standing == Standing::Stated || sighting.standing == Standing::Bare;
        m_progress.closed |= stated && diagnostic.severity == Severity::Error;
        m_progress.started = true;
        m_current.fingerprint =
            qHashMulti(m_current.fingerprint, std::hash<std::string>()(diagnostic.message()),
                       std::hash<std::string>()(diagnostic.address ? diagnostic.address->text() : ""),
                       diagnostic.line.value_or(0));
        if (const std::string words = m_current.run.tool ? std::string() : diagnostic.message();
            words.contains("OpenTofu") || words.contains("registry.opentofu.org")) {
            m_current.run.tool = Tool::OpenTofu;
        }
        extendTo(diagnostic.span);
    }
    m_current.sightings.push_back(std::move(sighting));
}

void RunSplitter::noteClock(std::string_view text)
{
    static const Pattern time(R"(\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(?:\.\d+)?(?:Z|[+-]\d\d:?\d\d))");
    if (const auto groups = m_current.clock.isValid() ? std::nullopt : time.find(text)) {
        m_current.clock = QDateTime::fromString(text::toQString((*groups)[0]), Qt::ISODateWithMs);
    }
}

void RunSplitter::extendTo(const LogSpan &span)
{
    std::vector<LogSpan> &spans = m_current.run.spans;
    if (spans.empty()) {
        spans.push_back(span);
    }
    spans.front().first = std::min(spans.front().first, span.first);
    spans.front().last = std::max(spans.front().last, span.last);
}

void RunSplitter::startRun(const LogSpan &at)
{
    if (m_current.hasTrace && !m_unit) {
        extendTo({at.input, at.first - 1, at.first - 1});
        m_current.run.reachedEnd = true;
    }
    endRun();
}

void RunSplitter::endRun()
{
    for (Sighting &sighting : m_traceErrors.take()) {
        // A whole trace shows its errors in known forms; in an excerpt, any [ERROR] record may be the one.
        if (sighting.standing != Standing::Stray || (!m_current.hasTrace && !m_current.hasConsole)) {
            m_current.sightings.push_back(std::move(sighting));
        }
    }
    Run &run = m_current.run;
    run.changes = m_planText.take();
    m_current.http = m_http.take(m_current.sightings);
    if (!run.command && m_progress.initializing) {
        run.command = "init";
    }
    if (m_current.console.applied()) {
        run.command = run.command.value_or("apply");
        if (m_current.console.plan().empty() && !m_runs.empty() && m_runs.back().run.command == "plan") {
            m_current.console.inheritPlan(m_runs.back().console);
            run.changes = m_runs.back().run.changes;
        }
    }
    if (run.spans.empty() && !m_current.sightings.empty()) {
        run.spans.push_back(m_current.sightings.front().diagnostic.span);
    }
    const bool empty = !m_current.isActive() && m_current.sightings.empty() && !m_current.trace.hasOperations()
                       && m_current.http.places.empty();
    if (!run.spans.empty() && !empty && run.command != "version") {
        run.unit = m_unit;
        m_earlierDiagnostics += m_current.sightings.size();
        m_runs.push_back(std::move(m_current));
    }
    m_current = {};
    m_progress = {};
}

std::vector<RunLog> RunSplitter::finish(std::optional<LineNumber> end)
{
    if (end && m_current.hasTrace) {
        m_current.run.spans.front().last = *end;
    }
    endRun();
    return std::move(m_runs);
}

} // namespace faultline
