#include "log/TraceErrors.h"

#include "base/Pattern.h"
#include "base/Text.h"
#include "log/Event.h"
#include "log/Quoting.h"

namespace faultline {
namespace {

constexpr std::size_t maxRecordLines = 2000;

/// `root.a.b` up to 0.11 and `module.a.module.b` in 0.12 both give `module.a.module.b.`.
std::string modulePrefixOf(std::string_view path)
{
    if (path.starts_with("module.")) {
        return std::string(path) + '.';
    }
    std::string prefix;
    while (text::consume(path, "root.") || text::consume(path, ".")) {
        const std::string_view name = path.substr(0, path.find('.'));
        prefix.append("module.").append(name).append(".");
        path.remove_prefix(name.size());
    }
    return prefix;
}

/// A field of a record in either text or JSON. In text, a value without spaces has no quotes.
std::string recordField(std::string_view record, const std::string &name)
{
    for (const std::string &key : {' ' + name + '=', '"' + name + "\":"}) {
        if (std::optional<std::string> value = quotedField(record, key)) {
            return *value;
        }
    }
    const std::size_t at = record.find(' ' + name + '=');
    const std::string_view rest =
        at == std::string_view::npos ? std::string_view() : record.substr(at + name.size() + 2);
    return std::string(rest.substr(0, rest.find(' ')));
}

} // namespace

void TraceErrors::addRecord(Level level, std::string_view message, const Line &line)
{
    endRecord();
    if (text::startsWithAny(message, "plugin", "provider.")
        && (message.contains(": panic: ") || message.contains(": fatal error: "))) {
        static const Pattern panic(R"(^(?:plugin: |plugin\.|provider\.)(\S+): ((?:panic|fatal error): .*))");
        if (const auto groups = panic.find(message)) {
            open(Source::Enclosing, (*groups)[2], line);
            m_passage->origin = Origin::Crash;
            m_passage->lines.push_back({"Plugin: " + std::string((*groups)[1]), line.number});
            endRecord();
        }
        return;
    }
    if (level != Level::Error) {
        return;
    }
    static const Pattern evaluation(R"((?s)^(?:(\S+): )?eval: \*?\w+\.(\w+), err: (.*))");
    std::string_view rest = message;
    if (const auto groups = evaluation.find(message)) {
        addEvaluation((*groups)[1], (*groups)[2], (*groups)[3], line);
    } else if (text::consume(rest, "vertex ") && rest.starts_with('"')) {
        const Quoted name = quotedAt(rest, 0);
        rest.remove_prefix(std::min(name.end(), rest.size()));
        if (text::consume(rest, " error: ")) {
            std::optional<Vertex> vertex = Vertex::parse(unescape(name.body));
            const bool expansion = !vertex || vertex->remark.starts_with("expand") || vertex->remark == "close";
            open(expansion ? Source::Expansion : Source::Vertex, rest, line);
            m_subject = vertex ? std::optional(std::move(vertex->address)) : std::nullopt;
        }
    } else if (message.contains("Response contains error diagnostic")) {
        addProviderDiagnostic(line);
    } else if (message.starts_with("Graph validation failed")) {
        open(Source::Other, "Graph validation failed", line, Standing::Relayed);
        endRecord();
    } else if (!text::startsWithAny(message, "AttachSchemaTransformer", "Checkpoint error")) {
        open(Source::Other, message, line, Standing::Stray);
    }
}

void TraceErrors::addEvaluation(std::string_view path, std::string_view step, std::string_view words, const Line &line)
{
    // Up to 0.11 validation is logged as an error even if it has only warnings.
    if (words.starts_with("Warnings: [")) {
        const std::size_t errors = words.rfind(". Errors: [");
        words = errors == std::string_view::npos ? std::string_view() : words.substr(errors + 11);
        words.remove_suffix(words.ends_with(']') ? 1 : 0);
    }
    if (words.empty() || words == "early exit") {
        return;
    }
    const bool enclosing = step == "EvalSequence" || step == "EvalOpFilter" || step == "EvalIf";
    open(enclosing ? Source::Enclosing : Source::Evaluation, words, line);
    m_module = modulePrefixOf(path);
    if (step == "EvalApplyPost") {
        m_subject = std::exchange(m_announced, std::nullopt);
    }
}

void TraceErrors::addProviderDiagnostic(const Line &line)
{
    const std::string summary = recordField(line.text, "diagnostic_summary");
    if (!summary.empty()) {
        open(Source::Provider, summary + "\n\n" + recordField(line.text, "diagnostic_detail"), line);
        endRecord();
    }
}

void TraceErrors::open(Source source, std::string_view words, const Line &line, Standing standing)
{
    m_source = source;
    m_subject.reset();
    m_module.clear();
    m_passage = Passage{.standing = standing, .input = line.input};
    do {
        m_passage->lines.push_back({std::string(text::takeLine(words)), line.number});
    } while (!words.empty());
}

void TraceErrors::addContinuation(const Line &line)
{
    if (m_passage && m_passage->lines.size() < maxRecordLines) {
        m_passage->lines.push_back({std::string(line.text), line.number});
    }
}

void TraceErrors::endRecord()
{
    if (m_passage) {
        for (Sighting &sighting : readPassage(*m_passage)) {
            keep(std::move(sighting));
        }
        m_passage.reset();
    }
}

void TraceErrors::keep(Sighting sighting)
{
    Diagnostic &diagnostic = sighting.diagnostic;
    if (m_subject) {
        diagnostic.address = m_subject;
    } else if (diagnostic.address && diagnostic.address->modulePrefix().empty()) {
        diagnostic.address = diagnostic.address->inModule(m_module);
    }
    const bool seen = !m_seen.insert(diagnostic.summary).second;
    if (seen && (m_source == Source::Enclosing || m_source == Source::Expansion || m_source == Source::Other)) {
        return;
    }
    if (const auto claimed = m_unaddressed.lower_bound(diagnostic.summary);
        m_source == Source::Vertex && claimed != m_unaddressed.end() && claimed->first == diagnostic.summary) {
        // The provider's record has the detail, and the vertex's has the address.
        Diagnostic &earlier = m_sightings[claimed->second].diagnostic;
        earlier.address = diagnostic.address;
        earlier.span = diagnostic.span;
        m_unaddressed.erase(claimed);
        return;
    }
    if (m_source == Source::Provider) {
        m_unaddressed.emplace(diagnostic.summary, m_sightings.size());
    }
    m_sightings.push_back(std::move(sighting));
}

std::vector<Sighting> TraceErrors::take()
{
    endRecord();
    return std::exchange(*this, {}).m_sightings;
}

} // namespace faultline
