#include "log/JsonDiagnostics.h"

#include "base/Pattern.h"
#include "base/Text.h"
#include "log/Passage.h"
#include "log/Quoting.h"

namespace faultline {

std::optional<std::size_t> JsonDiagnostics::opensIn(std::string_view text)
{
    static const Pattern opening(R"re("diagnostic(?:s": ?\[|": ?\{))re");
    const auto groups = text.contains("\"diagnostic") ? opening.find(text) : std::nullopt;
    return groups ? std::optional<std::size_t>((*groups)[0].end() - text.begin() - 1) : std::nullopt;
}

bool JsonDiagnostics::add(const Line &line)
{
    const std::string_view json = text::trimStart(line.text);
    if (const std::optional<std::size_t> bracket = opensIn(json)) {
        m_announced.reset();
        close();
        m_active = true;
        m_inList = json[*bracket] == '[';
        scan(json.substr(*bracket), line);
        return true;
    }
    if (json.starts_with(R"("@message": "Error: )")) {
        close();
        const std::string message = quotedField(json, R"("@message":)").value_or("");
        m_announced = Sighting{{.summary = message.substr(message.find(' ') + 1), .span = line.span()}, Standing::Bare};
        return true;
    }
    if (m_announced && text::startsWithAny(json, R"("@module")", R"("@timestamp")")) {
        return true;
    }
    const bool continues =
        text::containsAny<'"', '{', '}', '[', ']'>(json.substr(0, 1)) && !json.contains("\"@level\"");
    if (m_active && continues) {
        scan(json, line);
        return true;
    }
    close();
    return false;
}

void JsonDiagnostics::close()
{
    finishObject();
    m_active = false;
    if (std::optional<Sighting> cut = std::exchange(m_announced, std::nullopt)) {
        m_deliver(std::move(*cut));
    }
}

void JsonDiagnostics::scan(std::string_view json, const Line &line)
{
    for (std::size_t at = 0; m_active && at < json.size(); ++at) {
        if (m_current) {
            m_current->diagnostic.span.last = line.number;
        }
        if (json[at] == '"') {
            const Quoted string = quotedAt(json, at);
            at = string.end() - 1;
            if (text::trimStart(json.substr(std::min(string.end(), json.size()))).starts_with(':')) {
                m_key = string.body;
            } else {
                setField(unescape(string.body));
            }
        } else if (text::isDigit(json[at])) {
            const std::size_t end = std::min(json.find_first_not_of("0123456789.", at), json.size());
            const std::string_view number = json.substr(at, end - at);
            setField(std::string(number.substr(0, number.find('.'))));
            at = end - 1;
        } else if (json[at] == '{' && m_depth++ == 0) {
            m_current = Sighting{.diagnostic = {.span = line.span()}, .voice = line.voice + 1};
        } else if (json[at] == '}' && --m_depth <= 0) {
            finishObject();
            m_active = m_inList;
        } else if (json[at] == ']' && m_depth == 0) {
            m_active = false;
        }
    }
}

void JsonDiagnostics::setField(const std::string &value)
{
    if (!m_current) {
        return;
    }
    Diagnostic &diagnostic = m_current->diagnostic;
    if (m_key == "severity") {
        diagnostic.severity = value == "warning" ? Severity::Warning : Severity::Error;
    } else if (m_key == "summary" && m_depth == 1) {
        diagnostic.summary = text::trim(value);
    } else if (m_key == "detail") {
        diagnostic.detail = text::trim(value);
    } else if (m_key == "address") {
        diagnostic.address = Address::parse(value);
    } else if (m_key == "filename" && !value.starts_with('<')) {
        diagnostic.file = value;
    } else if (const auto number = m_key == "line" ? text::toInt(value) : std::nullopt) {
        // Of the range's start and end, which may come in either order.
        diagnostic.line = std::min(*number, diagnostic.line.value_or(*number));
    } else if (m_key == "context") {
        diagnostic.context = value;
    } else if (m_key == "code") {
        m_code = value;
    } else if (m_key == "traversal") {
        diagnostic.values.push_back(value);
    } else if (m_key == "statement" && !diagnostic.values.empty()) {
        diagnostic.values.back().append(" ").append(value);
    }
}

void JsonDiagnostics::finishObject()
{
    if (m_current && !m_current->diagnostic.message().empty()) {
        Diagnostic &diagnostic = m_current->diagnostic;
        if (diagnostic.summary.empty()) {
            std::swap(diagnostic.summary, diagnostic.detail);
        }
        diagnostic.line = diagnostic.file ? diagnostic.line : std::nullopt;
        for (std::string_view code = m_code; diagnostic.line && *diagnostic.line < 1'000'000'000 && !code.empty();) {
            const int number = *diagnostic.line + static_cast<int>(diagnostic.snippet.size());
            diagnostic.snippet.push_back({number, std::string(text::takeLine(code))});
        }
        locateByWords(diagnostic);
        m_deliver(std::move(*m_current));
    }
    m_current.reset();
    m_code.clear();
    m_depth = 0;
}

} // namespace faultline
