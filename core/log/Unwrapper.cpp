#include "log/Unwrapper.h"

#include "base/Pattern.h"
#include "base/Text.h"
#include "log/Anchor.h"
#include "log/Quoting.h"
#include "log/Record.h"
#include "log/Terminal.h"

namespace faultline {
namespace {

constexpr std::size_t maxEnvelopes = 32;
constexpr std::size_t maxRememberedBytes = 240;
constexpr int maxStringDepth = 3;

/// The length of a prefix by which a wrapper marks a line as its own error or warning; 0 if there is none.
std::size_t complaintPrefixLength(std::string_view line)
{
    static const Pattern marked(
        R"(^\s*(?:(?:\S*\d:\d\d\S* )?##\[(?:error|warning)\]|::error[^:]*::|(?:ERRO|FATA)\[\d+\] |)"
        R"(\d\d:\d\d:\d\d\.\d+ (?:ERROR|WARN) +(?:\[\S+\] )?|(?:time=\S+ )?level=(?:error|fatal) (?:\S+=\S+ )*?msg="?|)"
        R"((?:ERROR|FATAL) ))");
    const auto groups = marked.find(line.substr(0, 200));
    return groups ? (*groups)[0].size() : 0;
}

bool isBulletOrComment(std::string_view marks)
{
    return marks == "*" || marks == "-" || marks == "#" || marks == "//";
}

/// Whether the anchor that @p body holds, if any, is at the start of one of its lines.
bool holdsOutput(std::string_view body, bool multiLine)
{
    if (!multiLine) {
        const std::string content = unescape(body.substr(0, 200));
        const auto anchor = findAnchor(text::trimStart(content));
        return anchor && anchor->offset == 0;
    }
    static const Pattern lineAnchor(
        R"((?:^|\\n|: )(?:\\t|\s)*(?:╷|│|\\u2577|\\u2502|\\xe2\\x9[45]|Error[: ]|Warning: |)"
        R"(\d+ error(?:s|\(s\))? occurred|panic: |[IWEF]\d{4} \d\d:|[\w.\[\]-]+: Creating\.\.\.))");
    return lineAnchor.foundIn(body);
}

/// Puts back the line breaks of a diagnostic that a web page ran into one line.
std::optional<std::string> withLineBreaks(std::string_view line)
{
    if (line.size() > 40 && line.substr(8).contains("│")) {
        static const Pattern flatBox("(?:Error|Warning): .*│.*│");
        static const Pattern margin(R"((\xe2[\x94\x95][\x82\xb5\xb7]))"); // │, ╵ or ╷
        if (flatBox.foundIn(line)) {
            return margin.replaceAll(std::string(line), "\n\\1");
        }
    }
    if (line.contains('*') && (line.contains("occurred: *") || line.contains("occurred:  *"))) {
        static const Pattern bullet(R"(\s+\* )");
        return bullet.replaceAll(std::string(line), "\n* ");
    }
    if (line.starts_with("[{")) {
        static const Pattern nextRecord(R"(\}, ?\{"@)");
        return nextRecord.replaceAll(std::string(line.substr(1)), "}\n{\"@");
    }
    if (line.contains("%0A") && line.contains("Error: ")) {
        static const Pattern encodedBreak("(?:%0D)?%0A");
        return encodedBreak.replaceAll(std::string(line), "\n");
    }
    if (line.contains("\\n")) {
        static const Pattern spelledBreak(R"(^[^"]*\\n(?:│|Error: |\\n +(?:on|with) |\\n(?:\\t)?\* ))");
        if (spelledBreak.foundIn(line)) {
            return unescape(line);
        }
    }
    return std::nullopt;
}

bool hasMarkup(std::string_view line)
{
    return line.contains("](http") || (line.contains('&') && (line.contains("&quot;") || line.contains("&#34;")));
}

/// Undoes what Markdown and HTML do to text: `[main.tf](http://main.tf/)` and `&quot;`.
std::string withoutMarkup(std::string_view line)
{
    static const Pattern autoLink(R"(\[([^\]\s]+)\]\(https?://[^)\s]*\))");
    QString text = text::toQString(autoLink.replaceAll(std::string(line), "\\1"));
    for (const auto &[entity, character] :
         {std::pair(u"&quot;", u'"'), {u"&#34;", u'"'}, {u"&#39;", u'\''}, {u"&lt;", u'<'}, {u"&gt;", u'>'}}) {
        text.replace(QString::fromUtf16(entity), QChar(character));
    }
    return text.toStdString();
}

} // namespace

void Unwrapper::add(const Line &line)
{
    m_followsRecord = line.followsRecord;
    if (m_within == Within::Verbatim && line.text.starts_with("      ")) {
        deliver(line);
    } else if (hasMarkup(line.text)) {
        unwrapText(line, withoutMarkup(line.text), 0);
    } else if (text::trimEnd(line.text).contains('\r')) {
        unwrapText(line, line.text, 0);
    } else {
        unwrap(line, 0);
    }
}

// NOLINTBEGIN(misc-no-recursion): bounded by maxStringDepth
void Unwrapper::unwrap(Line line, int depth)
{
    // A record's own time must not be taken for an envelope.
    const std::optional<Record> record = parseRecord(line.text);
    if (record && record->prefix().empty()) {
        deliver(line);
        return;
    }
    Peeled peeled = peelKnown(record ? record->prefix() : line.text);
    if (!peeled.quoted) {
        if (depth < maxStringDepth && unwrapStrings(line, peeled.length, depth)) {
            return;
        }
        peeled = learnPrefix(line.text, peeled.length).value_or(peeled);
    }
    const std::string_view whole = line.text;
    if (peeled.length > 0) {
        line.envelope = whole.substr(0, peeled.length);
        line.text = whole.substr(peeled.length);
        line.voice += peeled.voice;
    }
    if (text::trimStart(line.envelope).starts_with('|')) {
        line.text = line.text.substr(0, line.text.find_last_not_of("| \t\r") + 1);
    }
    const bool mayGoDeeper = depth < maxStringDepth;
    if (mayGoDeeper && peeled.quoted) {
        unwrapText(line, unescape(quotedAt(whole, peeled.length - 1).body), depth + 1);
    } else if (const std::optional<std::string> broken = mayGoDeeper ? withLineBreaks(line.text) : std::nullopt) {
        unwrapText(line, *broken, maxStringDepth);
    } else {
        deliver(line);
    }
}

bool Unwrapper::unwrapStrings(const Line &line, std::size_t known, int depth)
{
    const std::string_view rest = line.text.substr(known);
    const bool hasBreaks = rest.contains("\\n");
    if (!text::containsAny<'"', '\''>(rest) || m_within == Within::Json
        || (m_within == Within::Message && !m_afterBlank && !hasBreaks) || rest.contains(R"("@message")")
        || rest.contains(R"("summary":)")) {
        return false;
    }
    const std::vector<Quoted> values = quotedValues(rest);
    // A plan or a source line assigns its strings.
    if (values.empty() || rest.substr(0, values.front().open).ends_with(" = ")) {
        return false;
    }
    // A string that the tool's own line quotes is part of that line.
    const std::optional<Anchor> anchor = findAnchor(rest);
    if (anchor ? anchor->offset < values.front().open && (anchor->offset < 8 || !hasBreaks) : !hasBreaks) {
        return false;
    }
    std::vector<Quoted> outputs;
    for (const Quoted &value : values) {
        const bool multiLine = value.body.contains("\\n");
        if ((multiLine || !hasBreaks) && outputs.size() < 64 && holdsOutput(value.body, multiLine)) {
            outputs.push_back(value);
        }
    }
    // Ansible and others give the same output under several keys.
    for (const Quoted &output : outputs) {
        const bool repeated = std::ranges::any_of(outputs, [&](const Quoted &other) {
            return (other.body.size() > output.body.size() || other.open < output.open)
                   && other.body.contains(output.body);
        });
        if (repeated && hasBreaks) {
            continue;
        }
        Line inner = line;
        inner.envelope = line.text.substr(0, known + output.open + 1);
        const Shape shape(text::head(inner.envelope, maxRememberedBytes));
        inner.voice += shape.hash() + (hasBreaks && outputs.size() > 1 ? output.open : 0);
        if (inner.envelope.size() <= maxRememberedBytes) {
            remember({shape, true});
        }
        unwrapText(inner, unescape(output.body), depth + 1);
    }
    return !outputs.empty();
}

void Unwrapper::unwrapText(Line line, std::string_view content, int depth)
{
    std::string storage;
    do {
        const std::size_t end = std::min(text::findAny<'\r', '\n'>(content), content.size());
        line.text = plainLine(content.substr(0, end), storage);
        content.remove_prefix(std::min(content.size(), end + (content.substr(end).starts_with("\r\n") ? 2 : 1)));
        unwrap(line, depth);
    } while (!content.empty());
}
// NOLINTEND(misc-no-recursion)

Unwrapper::Peeled Unwrapper::peelKnown(std::string_view text) const
{
    Peeled best;
    for (const Envelope &envelope : m_envelopes) {
        const std::optional<Shape::Fit> fit = envelope.shape.fit(text);
        if (!fit || fit->length <= best.length) {
            continue;
        }
        const bool quoted = envelope.quoted && fit->whole;
        // A line that merely starts with a quotation is no item of a list of lines.
        if (quoted && envelope.shape.isDecoration()
            && quotedAt(text, fit->length - 1).end() + 1 < text::trimEnd(text).size()) {
            continue;
        }
        best = {fit->length, envelope.shape.hash(), quoted};
    }
    return best;
}

std::optional<Unwrapper::Peeled> Unwrapper::learnPrefix(std::string_view text, std::size_t known)
{
    std::size_t length = complaintPrefixLength(text);
    if (length == 0 && known > 0) {
        length = complaintPrefixLength(text.substr(known));
        length += length > 0 ? known : 0;
    }
    const bool quoted = text.substr(0, length).ends_with('"');
    const std::size_t start = std::max(known, length);
    const std::string_view rest = text.substr(start);
    if (const std::optional<Anchor> anchor = quoted ? std::nullopt : findAnchor(rest)) {
        const std::string_view extra = rest.substr(0, anchor->offset);
        const std::string_view bare = text::trim(extra);
        const Shape shape(extra);
        // Inside a diagnostic, "Error:" after a few words is more of the same message.
        const bool plausible =
            shape.looksMechanical() && !isBulletOrComment(bare)
            && (m_within == Within::Nothing || (m_afterBlank && !bare.ends_with(':')) || shape.hasTime());
        if (!bare.empty() && !bare.contains(R"("@message")") && (anchor->sure || plausible)) {
            length = start + anchor->offset;
        }
    }
    if (length <= known) {
        return std::nullopt;
    }
    const Shape shape(text.substr(0, length));
    if (length <= maxRememberedBytes) {
        remember({shape, quoted});
    }
    return Peeled{length, shape.hash(), quoted};
}

bool Unwrapper::isShellRemark(std::string_view line)
{
    // Windows PowerShell puts its own position after the first line of standard error, in the midst of a diagnostic.
    line = text::trimStart(line);
    m_inShellRemark = m_inShellRemark ? line.starts_with('+') : line.starts_with("At ") && line.contains(" char:");
    return m_inShellRemark;
}

void Unwrapper::deliver(Line line)
{
    if (isShellRemark(line.text)) {
        return;
    }
    line.text = text::trimEnd(line.text);
    line.followsRecord = std::exchange(m_followsRecord, false);
    m_within = m_deliver(line);
    m_afterBlank = line.text.empty();
}

void Unwrapper::remember(const Envelope &envelope)
{
    std::erase_if(m_envelopes, [&](const Envelope &known) { return known.shape == envelope.shape; });
    m_envelopes.insert(m_envelopes.begin(), envelope);
    if (m_envelopes.size() > maxEnvelopes) {
        m_envelopes.pop_back();
    }
}

} // namespace faultline
