#include "config/Lexer.h"

#include "base/Text.h"

namespace faultline::config {

bool Lexer::isLetterAt(std::size_t ahead) const
{
    const char c = peek(ahead);
    if (static_cast<unsigned char>(c) < 0x80) {
        return text::isLetter(c) || c == '_';
    }
    // Of the rest of Unicode, only the spaces and punctuation that come with pasted text are told from letters.
    return !text::startsWithAny(rest().substr(ahead), "\xC2", "\xE2\x80", "\xE2\x81", "\xE3\x80\x80", "\ufeff");
}

bool Lexer::atIdentifier() const
{
    return isLetterAt(0);
}

std::size_t Lexer::curlyQuote() const
{
    return text::startsWithAny(rest(), "“", "”", "‘", "’", "„") ? std::string_view("“").size() : 0;
}

ByteRange Lexer::nextToken() const
{
    Lexer ahead = *this;
    if (ahead.takeWord().empty() && !atLineEnd()) {
        ahead.take(1);
        while ((static_cast<unsigned char>(ahead.peek()) & 0xC0U) == 0x80U) {
            ahead.take(1);
        }
    }
    return {m_position, ahead.m_position};
}

Lexer Lexer::until(std::uint32_t end) const
{
    Lexer part = *this;
    part.m_text = m_text.substr(0, end);
    return part;
}

void Lexer::skipSpace(bool lineBreaks)
{
    while (true) {
        const char c = peek();
        std::size_t length = 0;
        if (text::isSpace(c)) {
            length = c != '\n' || lineBreaks ? 1 : 0;
        } else if (c == '#' || (c == '/' && peek(1) == '/')) {
            length = restOfLine().size();
        } else if (c == '/' && peek(1) == '*') {
            const std::size_t end = rest().find("*/", 2);
            length = end == std::string_view::npos ? 0 : end + 2;
        }
        if (length == 0) {
            return;
        }
        m_position += static_cast<std::uint32_t>(length);
    }
}

std::string_view Lexer::take(std::size_t bytes)
{
    const std::string_view token = m_text.substr(m_position, bytes);
    if (!token.empty()) {
        moveTo(m_position + static_cast<std::uint32_t>(token.size()));
    }
    return token;
}

bool Lexer::consume(std::string_view token)
{
    return at(token) && !take(token.size()).empty();
}

bool Lexer::consumeKeyword(std::string_view keyword)
{
    return at(keyword) && Lexer(*this).takeWord() == keyword && consume(keyword);
}

std::string_view Lexer::takeWord(bool dotted)
{
    std::size_t length = 0;
    while (isLetterAt(length) || text::isDigit(peek(length)) || peek(length) == '-'
           || (dotted && peek(length) == '.')) {
        ++length;
    }
    return take(length);
}

std::string_view Lexer::takeDigits()
{
    return take(rest().find_first_not_of("0123456789"));
}

std::string_view Lexer::takeNumber(Dialect dialect)
{
    const std::uint32_t begin = m_position;
    if (dialect == Dialect::Hcl1 && (consume("0x") || consume("0X"))) {
        takeWord();
        return since(begin);
    }
    takeDigits();
    if (peek() == '.' && (text::isDigit(peek(1)) || dialect == Dialect::Hcl1)) {
        take(1);
        takeDigits();
    }
    const std::size_t sign = peek(1) == '+' || peek(1) == '-' ? 1 : 0;
    if ((peek() == 'e' || peek() == 'E') && text::isDigit(peek(1 + sign))) {
        take(1 + sign);
        takeDigits();
    }
    return since(begin);
}

} // namespace faultline::config
