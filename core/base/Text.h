#pragma once

#include <QString>

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// Operations on text as logs hold it: bytes that are usually, but not surely, UTF-8.
namespace faultline::text {

constexpr bool isDigit(char c)
{
    return c >= '0' && c <= '9';
}

constexpr bool isUpper(char c)
{
    return c >= 'A' && c <= 'Z';
}

constexpr bool isLetter(char c)
{
    return isUpper(c) || (c >= 'a' && c <= 'z');
}

constexpr bool isAlphanumeric(char c)
{
    return isLetter(c) || isDigit(c);
}

constexpr bool isSpace(char c)
{
    return c == ' ' || c == '\t' || c == '\r' || c == '\n';
}

constexpr std::string_view trimStart(std::string_view text)
{
    while (!text.empty() && isSpace(text.front())) {
        text.remove_prefix(1);
    }
    return text;
}

constexpr std::string_view trimEnd(std::string_view text)
{
    while (!text.empty() && isSpace(text.back())) {
        text.remove_suffix(1);
    }
    return text;
}

constexpr std::string_view trim(std::string_view text)
{
    return trimEnd(trimStart(text));
}

/// As std::string_view::find_first_of, which calls memchr for each byte of the text.
template <char... Wanted>
constexpr std::size_t findAny(std::string_view text, std::size_t from = 0)
{
    for (; from < text.size(); ++from) {
        if (((text[from] == Wanted) || ...)) {
            return from;
        }
    }
    return std::string_view::npos;
}

template <char... Wanted>
constexpr bool containsAny(std::string_view text)
{
    return findAny<Wanted...>(text) != std::string_view::npos;
}

/// As std::string_view::starts_with, for the many tests that each line of a log goes through: with a literal it
/// compiles to a comparison of words, and with a table a wrong first byte costs no call.
Q_ALWAYS_INLINE constexpr bool startsWith(std::string_view text, std::string_view start)
{
    return start.empty()
           || (text.size() >= start.size() && text.front() == start.front()
               && std::char_traits<char>::compare(text.data(), start.data(), start.size()) == 0);
}

Q_ALWAYS_INLINE constexpr bool endsWith(std::string_view text, std::string_view end)
{
    text.remove_prefix(text.size() - std::min(text.size(), end.size()));
    return startsWith(text, end);
}

Q_ALWAYS_INLINE constexpr bool startsWithAny(std::string_view text, const auto &...starts)
{
    return (startsWith(text, starts) || ...);
}

Q_ALWAYS_INLINE constexpr bool endsWithAny(std::string_view text, const auto &...ends)
{
    return (endsWith(text, ends) || ...);
}

/// Takes the characters that @p belongs accepts off the start of @p text, and returns them.
template <typename Predicate>
constexpr std::string_view takeWhile(std::string_view &text, Predicate belongs)
{
    const std::string_view taken = text.substr(0, std::ranges::find_if_not(text, belongs) - text.begin());
    text.remove_prefix(taken.size());
    return taken;
}

/// Takes @p prefix off @p text if it is there.
Q_ALWAYS_INLINE constexpr bool consume(std::string_view &text, std::string_view prefix)
{
    const bool found = startsWith(text, prefix);
    text.remove_prefix(found ? prefix.size() : 0);
    return found;
}

/// Takes the first line off @p text and returns it without its line feed.
constexpr std::string_view takeLine(std::string_view &text)
{
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    return line;
}

/// The start of @p text, at most @p bytes long, and not cut inside a character.
std::string_view head(std::string_view text, std::size_t bytes);

/// Trims, and reduces each run of white space to one space.
std::string collapse(std::string_view text);

/// Lower-cases ASCII letters only, so that offsets stay valid.
std::string lower(std::string_view text);

std::string join(const std::vector<std::string> &parts, std::string_view separator);

/// The value of @p digits if all of it is a number that fits.
std::optional<int> toInt(std::string_view digits);

inline QString toQString(std::string_view text)
{
    return QString::fromUtf8(text.data(), std::ssize(text));
}

} // namespace faultline::text
