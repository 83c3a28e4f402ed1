#include "log/Shape.h"

#include "base/Text.h"

#include <QHashFunctions>

#include <array>

namespace faultline {
namespace {

/// Hours, minutes and seconds.
constexpr int numbersInATime = 3;

bool isWordCharacter(char c)
{
    return text::isLetter(c) || text::isDigit(c) || c == '_';
}

bool isAmong(std::string_view word, std::string_view spacedList)
{
    return word.size() < 8 && spacedList.contains(std::string(" ").append(word).append(" "));
}

} // namespace

Shape::Shape(std::string_view prefix)
    : m_trailingSpaces(prefix.size() - text::trimEnd(prefix).size())
{
    for (prefix = text::trim(prefix); !prefix.empty();) {
        const auto [kind, token] = takeToken(prefix);
        m_tokens.push_back({kind, kind == Kind::Mark || kind == Kind::Word ? std::string(token) : std::string()});
    }
}

std::pair<Shape::Kind, std::string_view> Shape::takeToken(std::string_view &text)
{
    const auto take = [&text](Kind kind, std::size_t length) {
        const std::string_view token = text.substr(0, length);
        text.remove_prefix(length);
        return std::pair(kind, token);
    };
    if (text::isSpace(text.front())) {
        return take(Kind::Space, text.size() - text::trimStart(text).size());
    }
    if (const std::size_t close = text.front() == '[' ? text.substr(0, 200).find(']') : std::string_view::npos;
        close != std::string_view::npos) {
        return take(Kind::Bracket, close + 1);
    }
    const std::string_view word(text.begin(), std::ranges::find_if_not(text, isWordCharacter));
    if (word.empty()) {
        return take(Kind::Mark, 1);
    }
    if (std::ranges::any_of(word, text::isDigit)) {
        return take(Kind::Number, word.size());
    }
    if (isAmong(word, " ERROR ERRO error WARN WARNING warn warning INFO info DEBUG DEBU debug TRACE FATAL FATA fatal "
                      "STDOUT STDERR stdout stderr ")) {
        return take(Kind::Level, word.size());
    }
    return take(isAmong(word, " Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec ") ? Kind::Month : Kind::Word,
                word.size());
}

std::optional<Shape::Fit> Shape::fit(std::string_view line) const
{
    std::string_view rest = text::trimStart(line);
    std::optional<Fit> leadingTime;
    int numbers = 0;
    for (const Token &expected : m_tokens) {
        if (rest.empty()) {
            // An empty line often loses the end of its prefix.
            return &expected == m_tokens.data() ? std::nullopt : std::optional(Fit{line.size()});
        }
        const std::size_t offset = line.size() - rest.size();
        const auto [kind, token] = takeToken(rest);
        if (kind != expected.kind || (!expected.text.empty() && token != expected.text)) {
            return leadingTime;
        }
        numbers += kind == Kind::Number ? 1 : 0;
        if (kind == Kind::Space && numbers >= numbersInATime) {
            leadingTime = Fit{offset + 1};
            numbers = 0;
        }
    }
    const std::size_t spaces = rest.size() - text::trimStart(rest).size();
    if (m_trailingSpaces > 0 && spaces == 0 && !rest.empty() && !isDecoration()) {
        return leadingTime;
    }
    return Fit{line.size() - rest.size() + std::min(spaces, m_trailingSpaces), true};
}

bool Shape::looksMechanical() const
{
    if (m_tokens.empty()) {
        return false;
    }
    const Token &last = m_tokens.back();
    const bool closed = last.kind == Kind::Word ? m_trailingSpaces > 1 : !isAmong(last.text, " . , ( ) - / ");
    return isDecoration() || (closed && std::ranges::count(m_tokens, Kind::Word, &Token::kind) <= (hasTime() ? 8 : 2));
}

bool Shape::isDecoration() const
{
    return std::ranges::all_of(m_tokens, [](const Token &token) {
        return token.kind == Kind::Mark || token.kind == Kind::Space || token.text == "_";
    });
}

bool Shape::hasTime() const
{
    const std::array<Token, 3> minutes{{{Kind::Mark, ":"}, {Kind::Number, {}}, {Kind::Mark, ":"}}};
    return !std::ranges::search(m_tokens, minutes).empty();
}

std::size_t Shape::hash() const
{
    std::size_t seed = 0;
    for (const Token &token : m_tokens) {
        seed = qHashMulti(seed, static_cast<int>(token.kind), std::hash<std::string>()(token.text));
    }
    return seed;
}

} // namespace faultline
