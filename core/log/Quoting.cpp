#include "log/Quoting.h"

#include "base/Text.h"

#include <charconv>

namespace faultline {
namespace {

/// Takes @p marker and @p digits hexadecimal digits off @p text.
std::optional<char16_t> takeHex(std::string_view &text, std::string_view marker, std::size_t digits)
{
    if (!text.starts_with(marker) || text.size() < marker.size() + digits) {
        return std::nullopt;
    }
    const char *first = &text[marker.size()];
    unsigned value = 0;
    if (std::from_chars(first, first + digits, value, 16).ptr != first + digits) {
        return std::nullopt;
    }
    text.remove_prefix(marker.size() + digits);
    return static_cast<char16_t>(value);
}

void takeEscape(std::string_view &text, std::string &result)
{
    QString units;
    while (const auto unit = takeHex(text, "\\u", 4)) {
        units += QChar(*unit);
    }
    if (!units.isEmpty()) {
        result += units.toStdString();
        return;
    }
    if (const auto byte = takeHex(text, "\\x", 2)) {
        result += static_cast<char>(*byte);
        return;
    }
    constexpr std::string_view letters = R"(nrt"'\/)";
    constexpr std::string_view meanings = "\n\r\t\"'\\/";
    const std::size_t known = text.size() > 1 ? letters.find(text[1]) : std::string_view::npos;
    result += known == std::string_view::npos ? '\\' : meanings[known];
    text.remove_prefix(known == std::string_view::npos ? 1 : 2);
}

} // namespace

Quoted quotedAt(std::string_view line, std::size_t open)
{
    const auto isEscaped = [line](std::size_t at) { return (at - line.find_last_not_of('\\', at - 1)) % 2 == 0; };
    std::size_t end = line.find(line[open], open + 1);
    while (end != std::string_view::npos && isEscaped(end)) {
        end = line.find(line[open], end + 1);
    }
    return {open, line.substr(open + 1, end - open - 1)};
}

std::vector<Quoted> quotedValues(std::string_view line)
{
    std::vector<Quoted> values;
    for (std::size_t at = text::findAny<'"', '\''>(line); at < line.size(); at = text::findAny<'"', '\''>(line, at)) {
        std::string_view before = line.substr(0, at);
        before.remove_suffix(before.ends_with('b') ? 1 : 0); // Python's bytes
        before = text::trimEnd(before);
        if (before.empty() || std::string_view("=:,[({").contains(before.back())) {
            at = values.emplace_back(quotedAt(line, at)).end();
        } else {
            ++at;
        }
    }
    return values;
}

std::string unescape(std::string_view body)
{
    std::string result;
    for (std::size_t at = body.find('\\'); at != std::string_view::npos; at = body.find('\\')) {
        result.append(body.substr(0, at));
        body.remove_prefix(at);
        takeEscape(body, result);
    }
    return result.append(body);
}

std::optional<std::string> quotedField(std::string_view line, std::string_view key)
{
    const std::size_t at = line.find(key);
    const std::string_view rest =
        at == std::string_view::npos ? std::string_view() : text::trimStart(line.substr(at + key.size()));
    return rest.starts_with('"') ? std::optional(unescape(quotedAt(rest, 0).body)) : std::nullopt;
}

} // namespace faultline
