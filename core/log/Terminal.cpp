#include "log/Terminal.h"

#include "base/Text.h"

#include <array>
#include <cstdint>

namespace faultline {
namespace {

using namespace std::string_view_literals;

/// What the box characters become when UTF-8 is read as Windows-1252, CP437 or CP850, and invisible spaces.
constexpr auto misreadings = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"â”‚", "│"},           {"â•·", "╷"},      {"â•µ", "╵"},      {"â”œ", "├"},           {"â”€", "─"},
    {"Γöé", "│"},           {"Γò╖", "╷"},      {"Γò╡", "╵"},      {"Γö£", "├"},           {"ΓöÇ", "─"},
    {"Ôöé", "│"},           {"ÔòÀ", "╷"},      {"ÔòÁ", "╵"},      {"Ôö£", "├"},           {"ÔöÇ", "─"},
    {"â\u0094\u0082", "│"}, {"â\u0095·", "╷"}, {"â\u0095µ", "╵"}, {"â\u0094\u009c", "├"}, {"â\u0094\u0080", "─"},
    {"\u00a0", " "},        {"\u200b", ""},    {"\ufeff", ""},
});

/// How programs and web pages spell the escape character.
constexpr std::array spelledEscapes{R"(\u001b)"sv, R"(\u001B)"sv, R"(\x1b)"sv, R"(\x1B)"sv, R"(\033)"sv,
                                    R"(\e)"sv,     "#033"sv,      "^["sv,      "ESC"sv,     "←"sv,
                                    "␛"sv,         "\ufffd"sv,    "?"sv};

constexpr bool isControl(char c)
{
    const auto byte = static_cast<unsigned char>(c);
    return (byte < 0x20 && c != '\t' && c != '\r') || byte == 0x7f;
}

/// The length of the `[1;31m` or `[0K` at the start of @p text; 0 if there is none.
std::size_t colourLength(std::string_view text)
{
    std::size_t end = 1;
    while (end < text.size() && (text::isDigit(text[end]) || text[end] == ';')) {
        ++end;
    }
    if (end == 1 || end == text.size() || (text[end] != 'm' && !text.starts_with("[0K"))) {
        return 0;
    }
    // "[10m0s elapsed]" and "[5m]" are durations.
    const std::string_view rest = text.substr(end + 1, 11);
    const bool duration = rest.starts_with(']') || (rest.contains("s elapsed") && text::isDigit(rest.front()));
    return duration ? 0 : end + 1;
}

/// The length of the control sequence that starts with the escape character at the start of @p text.
std::size_t escapeLength(std::string_view text)
{
    if (text.starts_with("\x1b[")) {
        const auto *const last = std::find_if(text.begin() + 2, text.end(), [](char c) { return c >= '@' || c < ' '; });
        return std::min<std::size_t>(last - text.begin() + 1, text.size());
    }
    if (text.starts_with("\x1b]") || text.starts_with("\x1b_")) {
        const std::size_t end = text.find_first_of("\a\x1b", 2);
        return std::min(end == std::string_view::npos ? 2 : end + (text[end] == '\a' ? 1 : 2), text.size());
    }
    return text.starts_with("\x1b(") ? std::min<std::size_t>(3, text.size()) : 1;
}

/// Whether @p line may need cleaning. Nearly every line of a large log takes only this path.
bool isSuspect(std::string_view line)
{
    constexpr std::size_t stride = 32;
    const auto suspectAt = [line](std::size_t i) {
        const auto byte = static_cast<std::uint8_t>(line[i]);
        const auto next = static_cast<std::uint8_t>(line[i + 1] - '0');
        // Without branches, so that it is vectorised.
        return static_cast<std::uint8_t>(static_cast<int>(static_cast<std::uint8_t>(byte - ' ') >= 0x5f)
                                         | (static_cast<int>(byte == '[') & static_cast<int>(next <= 9)));
    };
    std::uint8_t found = !line.empty() && isControl(line.back()) ? 1 : 0;
    std::size_t start = 0;
    for (; start + stride < line.size(); start += stride) {
        for (std::size_t i = 0; i < stride; ++i) {
            found |= suspectAt(start + i);
        }
    }
    for (; start + 1 < line.size(); ++start) {
        found |= suspectAt(start);
    }
    return found != 0;
}

void dropSpelledEscape(std::string &text)
{
    for (const std::string_view escape : spelledEscapes) {
        if (text.ends_with(escape)) {
            text.resize(text.size() - escape.size());
            // In a string inside a string, the backslash is doubled.
            text.resize(text.size() - (escape.starts_with('\\') && text.ends_with('\\') ? 1 : 0));
            return;
        }
    }
}

bool mayStartChange(char c)
{
    return c == '[' || isControl(c) || static_cast<unsigned char>(c) >= 0xC2;
}

} // namespace

std::string_view plainLine(std::string_view line, std::string &storage)
{
    if (!isSuspect(line)) {
        return line;
    }
    storage.clear();
    for (std::string_view rest = line; !rest.empty();) {
        const std::size_t plain = std::ranges::find_if(rest, mayStartChange) - rest.begin();
        storage.append(rest.substr(0, plain));
        rest.remove_prefix(plain);
        if (rest.empty()) {
            break;
        }
        std::size_t length = 1;
        if (isControl(rest.front())) {
            length = rest.front() == '\x1b' ? escapeLength(rest) : 1;
        } else if (const std::size_t colour = rest.front() == '[' ? colourLength(rest) : 0) {
            dropSpelledEscape(storage);
            length = colour;
        } else {
            const auto *const known = rest.front() == '['
                                          ? misreadings.end()
                                          : std::ranges::find_if(misreadings, [rest](const auto &misreading) {
                                                return text::startsWith(rest, misreading.first);
                                            });
            storage.append(known == misreadings.end() ? rest.substr(0, 1) : known->second);
            length = known == misreadings.end() ? 1 : known->first.size();
        }
        rest.remove_prefix(length);
    }
    return storage == line ? line : std::string_view(storage);
}

} // namespace faultline
