#include "http/BodyFormat.h"

#include "base/Pattern.h"
#include "base/Text.h"
#include "log/Quoting.h"

#include <QByteArrayList>

namespace faultline {
namespace {

/// Deeper levels are not indented further, so that the result stays in proportion to the body.
constexpr int maxIndentLevels = 16;

void breakLine(std::string &result, int level)
{
    result.append(result.empty() ? "" : "\n")
        .append(2 * static_cast<std::size_t>(std::clamp(level, 0, maxIndentLevels)), ' ');
}

/// No parser is used: providers cut bodies, and the order of keys and the spelling of numbers must stay.
std::string indentedJson(std::string_view json)
{
    std::string result;
    int level = 0;
    while (!(json = text::trimStart(json)).empty()) {
        const std::size_t word = std::max<std::size_t>(text::findAny<'{', '}', '[', ']', ',', ':', '"'>(json), 1);
        const std::string_view token = json.substr(0, json.starts_with('"') ? quotedAt(json, 0).end() : word);
        json.remove_prefix(token.size());
        const char first = token.front();
        const bool closes = first == '}' || first == ']';
        level -= closes ? 1 : 0;
        if (closes && !text::endsWithAny(result, "{", "[")) {
            breakLine(result, level);
        }
        result.append(text::trimEnd(token)).append(first == ':' ? " " : "");
        level += first == '{' || first == '[' ? 1 : 0;
        if ((first == '{' || first == '[' || first == ',') && !text::startsWithAny(text::trimStart(json), "}", "]")) {
            breakLine(result, level);
        }
    }
    return result;
}

std::string indentedXml(std::string_view xml)
{
    std::string result;
    int level = 0;
    bool inLeaf = false;
    while (!(xml = text::trimStart(xml)).empty()) {
        const bool isTag = xml.starts_with('<');
        const std::string_view token = xml.substr(0, isTag ? std::min(xml.find('>'), xml.size()) + 1 : xml.find('<'));
        xml.remove_prefix(token.size());
        const bool closes = token.starts_with("</");
        const bool opens = isTag && !closes && !token.ends_with("/>") && !text::startsWithAny(token, "<?", "<!");
        level -= closes ? 1 : 0;
        if (!inLeaf || (isTag && !closes)) {
            breakLine(result, level);
        }
        result.append(text::trimEnd(token));
        level += opens ? 1 : 0;
        inLeaf = opens || (inLeaf && !isTag);
    }
    return result;
}

std::string decodedForm(std::string_view form)
{
    QByteArrayList fields = QByteArray(form.data(), std::ssize(form)).replace('+', ' ').split('&');
    for (QByteArray &field : fields) {
        field = QByteArray::fromPercentEncoding(field).trimmed();
    }
    return fields.join('\n').toStdString();
}

} // namespace

std::string formatBody(std::string_view body)
{
    static const Pattern json(R"(^(?:\{\s*["}]|\[\s*["{\[\]\d]))");
    static const Pattern form(R"(^[\w.%-]+=[^\s&]*(?:&[\w.%-]+=[^\s&]*)+$)");
    body = text::trim(body);
    if (json.foundIn(body)) {
        return indentedJson(body);
    }
    if (body.starts_with('<')) {
        return indentedXml(body);
    }
    return form.foundIn(body) ? decodedForm(body) : std::string(body);
}

} // namespace faultline
