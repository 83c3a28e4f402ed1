#include "log/OrderedReader.h"

#include "base/Pattern.h"
#include "base/Text.h"

#include <QCoreApplication>

#include <ranges>
#include <span>

namespace faultline {
namespace {

constexpr std::size_t maxUnits = 2000;
constexpr std::size_t maxDiagnostics = 250'000;

/// The Terragrunt unit, container or test that @p envelope names. Their lines are interleaved.
std::string_view unitIn(std::string_view envelope)
{
    if (!text::containsAny<'[', '|', '=', '"'>(envelope) && !envelope.starts_with("Test")) {
        return {};
    }
    static const Pattern unit(
        R"re(\[([^\]\s]+)\] (?:tofu|terraform): |\d\.\d+ [A-Z]+ +\[([^\]\s]+)\] $|\bprefix=\[?([^\]\s]+)|)re"
        R"re("(?:working-dir|prefix)":"([^"]+)"|^\[([^\]\s]*/[^\]\s]*)\] |^([a-z][\w.-]*) +\| |^(Test\S+) \d)re");
    const auto groups = unit.find(envelope);
    return groups ? *std::ranges::max_element(groups->begin() + 1, groups->end(), {}, &std::string_view::size)
                  : std::string_view();
}

} // namespace

OrderedReader::OrderedReader(std::size_t input)
    : m_input(input)
{}

void OrderedReader::add(const Block &block, const Sieve &sieve, const LineIndex &index)
{
    if (!m_stoppedAt && diagnosticCount() > maxDiagnostics) {
        m_stoppedAt = m_index.lineCount();
    }
    m_unwrapper.deliverTo([this](const Line &line) { return readerFor(line).add(line); });
    for (Line line : m_stoppedAt ? std::span<const Line>() : sieve.lines()) {
        line.followsRecord |= m_endedInRecord && line.number == LineNumber();
        line.number = line.number + m_index.lineCount();
        line.input = m_input;
        if (line.continuesRecord) {
            readerFor(line).add(line);
        } else {
            m_unwrapper.add(line);
        }
    }
    for (const LogSpan &span : sieve.withValues()) {
        for (LineNumber line = span.first; line < span.last; line = line + LineIndex::stretchLines) {
            m_index.noteValuesAt(line + m_index.lineCount());
        }
        m_index.noteValuesAt(span.last + m_index.lineCount());
    }
    m_endedInRecord = sieve.endsInRecord();
    m_cutLines += block.cut ? 1 : 0;
    m_index.append(index);
}

Reading OrderedReader::finish(const OpenedLog &log) &&
{
    Reading reading;
    for (auto &[unit, reader] : m_readers) {
        const auto end = unit.empty() ? std::optional(LineNumber(m_index.lineCount())) : std::nullopt;
        reading.runs.append_range(reader.finish(end) | std::views::as_rvalue);
    }
    std::ranges::stable_sort(reading.runs, {}, [](const RunLog &run) { return run.run.spans.front().first; });
    if (m_cutLines > 0) {
        reading.notices << QCoreApplication::translate("LogReader", "%n line(s) of %1 were read only up to %2 MiB.",
                                                       nullptr, m_cutLines)
                               .arg(log.name, QString::number(maxLineBytes >> 20));
    }
    if (m_stoppedAt) {
        reading.notices << QCoreApplication::translate(
                               "LogReader", "%1 has more than %L2 diagnostics, so it is analysed only up to line %L3.")
                               .arg(log.name)
                               .arg(maxDiagnostics)
                               .arg(*m_stoppedAt);
    }
    reading.text = std::make_shared<const LogText>(log, std::move(m_index));
    for (RunLog &run : reading.runs) {
        run.http.text = reading.text;
    }
    return reading;
}

std::size_t OrderedReader::diagnosticCount() const
{
    const auto counts = m_readers | std::views::values | std::views::transform(&RunReader::diagnosticCount);
    return std::ranges::fold_left(counts, std::size_t{0}, std::plus());
}

RunReader &OrderedReader::readerFor(const Line &line)
{
    std::string_view unit = unitIn(line.envelope);
    unit = m_readers.size() < maxUnits || m_readers.contains(unit) ? unit : std::string_view();
    auto found = m_readers.find(unit);
    if (found == m_readers.end()) {
        found = m_readers.emplace(unit, unit.empty() ? std::nullopt : std::optional<std::string>(unit)).first;
    }
    return found->second;
}

} // namespace faultline
