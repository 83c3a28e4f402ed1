#include "secrets/ValueSyntax.h"

#include <utility>

namespace faultline::secrets {
namespace {

using text::consume;
using text::takeWhile;

constexpr bool isColourParameter(char c)
{
    return text::isDigit(c) || c == ';';
}

bool consumeColour(std::string_view &text)
{
    std::string_view rest = text;
    if (!consume(rest, "\x1b[") && !consume(rest, R"(\u001b[)")) {
        return false;
    }
    takeWhile(rest, isColourParameter);
    consume(rest, "m");
    text = rest;
    return true;
}

/// How many bytes at the start of @p word finish the escape or the colour code that @p before ends in.
std::size_t escapeLength(std::string_view before, std::string_view word)
{
    if (before.ends_with('\\')) {
        return word.starts_with("u00") ? 5 : std::size_t{text::startsWithAny(word, "n", "r", "t")};
    }
    if (before.ends_with('%')) {
        return word.size() >= 2 && isHexDigit(word[0]) && isHexDigit(word[1]) ? 2 : 0;
    }
    if (!before.ends_with('[') && !before.ends_with(';')) {
        return 0;
    }
    before = tailOf(before, 24);
    before = before.substr(0, before.find_last_not_of("0123456789;") + 1);
    const std::size_t digits = takeWhile(word, text::isDigit).size();
    return text::endsWithAny(before, "\x1b[", R"(\u001b[)") && word.starts_with('m') ? digits + 1 : 0;
}

} // namespace

bool isUuid(std::string_view word)
{
    return std::ranges::equal(word, std::string_view("00000000-0000-0000-0000-000000000000"),
                              [](char c, char form) { return form == '-' ? c == '-' : isHexDigit(c); });
}

std::string_view withoutEscape(std::string_view text, std::string_view word)
{
    return word.substr(std::min(word.size(), escapeLength(text.substr(0, offsetIn(text, word)), word)));
}

bool endsAtWordBreak(std::string_view before)
{
    before = tailOf(before, 32);
    return withoutEscape(before, runAround(before, before.size(), text::isAlphanumeric)).empty();
}

bool skipBlanks(std::string_view &text)
{
    bool blank = false;
    do {
        blank |= !takeWhile(text, [](char c) { return c == ' ' || c == '\t'; }).empty();
    } while (consumeColour(text));
    return blank;
}

bool consumeMark(std::string_view &text, char mark)
{
    std::string_view rest = text;
    if (consume(rest, "%") || consume(rest, R"(\u00)") || consume(rest, R"(\\u00)")) {
        constexpr std::string_view hex = "0123456789abcdef";
        const auto code = static_cast<unsigned char>(mark);
        if (text::lower(rest.substr(0, 2)) == std::string{hex[code >> 4U], hex[code & 0xFU]}) {
            text = rest.substr(2);
            return true;
        }
    }
    return consume(text, {&mark, 1});
}

std::string_view takeQuote(std::string_view &text)
{
    const std::size_t at = text.substr(0, 8).find_first_not_of('\\');
    const bool plain = at != std::string_view::npos && (text[at] == '"' || text[at] == '\'');
    const std::string_view all = text;
    if (plain) {
        text.remove_prefix(at + 1);
    } else {
        consume(text, "%22") || consume(text, "&quot;") || consume(text, "&#34;");
    }
    return all.substr(0, all.size() - text.size());
}

std::string_view takeQuoted(std::string_view &text, std::string_view quote)
{
    // Each level of escaping doubles the backslashes, so their number tells the closing mark from an inner one.
    const bool encoded = quote.back() != '"' && quote.back() != '\'';
    std::size_t backslashes = 0;
    std::size_t length = 0;
    for (; length < text.size() && text[length] != '\n' && text[length] != '\r'; ++length) {
        if (encoded ? text::startsWith(text.substr(length), quote)
                    : text[length] == quote.back() && backslashes % (2 * quote.size()) == quote.size() - 1) {
            const std::string_view value = text.substr(0, encoded ? length : length + 1 - quote.size());
            text.remove_prefix(value.size() + quote.size());
            return value;
        }
        backslashes = text[length] == '\\' ? backslashes + 1 : 0;
    }
    return std::exchange(text, text.substr(length)).substr(0, length);
}

std::string_view takeBare(std::string_view &text)
{
    const auto endsAt = [](std::string_view rest) {
        if (consumeMark(rest, '&') || consume(rest, ";") || consume(rest, ",")) {
            consume(rest, "amp;");
            return !takeWhile(rest, isNameChar).empty() && consumeMark(rest, '=');
        }
        return text::isSpace(rest.front()) || (rest.front() != '%' && !takeQuote(rest).empty())
               || text::startsWithAny(rest, "`", "</", "\x1b", R"(\n)", R"(\r)", R"(\\n)", R"(\\r)", R"(\u001b)",
                                      R"(\u003c/)");
    };
    std::size_t length = 0;
    while (length < text.size() && (text::isAlphanumeric(text[length]) || !endsAt(text.substr(length)))) {
        ++length;
    }
    const std::string_view value = text.substr(0, length);
    const std::string_view trimmed = value.substr(0, value.find_last_not_of(".,;:)]}&") + 1);
    text.remove_prefix(trimmed.size());
    return trimmed;
}

std::string_view takeValue(std::string_view &text)
{
    const std::string_view quote = takeQuote(text);
    return quote.empty() ? takeBare(text) : takeQuoted(text, quote);
}

} // namespace faultline::secrets
