#include "config/Parser.h"

#include "base/Text.h"

// NOLINTBEGIN(misc-no-recursion): bounded by limits::nesting
namespace faultline::config {

Node Parser::jsonFile()
{
    m_ignoresLineBreaks = true;
    Node root = jsonValue();
    skipSpace();
    if (!m_lexer.atEnd()) {
        failAtNextToken(Fault::StrayText);
    }
    return root;
}

Node Parser::jsonValue()
{
    const auto deeper = descend();
    skipSpace();
    const std::uint32_t begin = m_lexer.position();
    if (m_lexer.consume("{")) {
        return finish(Kind::Object, begin, {}, jsonSequence("}", &Parser::jsonMember));
    }
    if (m_lexer.consume("[")) {
        return finish(Kind::Tuple, begin, {}, jsonSequence("]", &Parser::jsonValue));
    }
    if (m_lexer.at("\"")) {
        return jsonString();
    }
    if (m_lexer.consumeKeyword("true") || m_lexer.consumeKeyword("false")) {
        return token(Kind::Bool, m_lexer.since(begin));
    }
    if (m_lexer.consumeKeyword("null")) {
        return token(Kind::Null, m_lexer.since(begin));
    }
    if (!text::isDigit(m_lexer.peek(m_lexer.at("-") ? 1 : 0))) {
        failAtNextToken(Fault::ValueExpected);
    }
    m_lexer.consume("-");
    m_lexer.takeNumber(Dialect::Hcl2);
    return token(Kind::Number, m_lexer.since(begin));
}

Node Parser::jsonMember()
{
    skipSpace();
    if (!m_lexer.at("\"")) {
        failAtNextToken(Fault::TokenExpected, "\"");
    }
    Node key = jsonString();
    expect(":");
    Node value = jsonValue();
    return finishEntry(Kind::Argument, nodes(std::move(key), std::move(value)));
}

/// Whether a string is a template depends on where it stands, so one that fails as a template is only unknown.
/// So is one with escapes, whose interpolations have no exact ranges.
Node Parser::jsonString()
{
    const std::uint32_t begin = m_lexer.position();
    const std::string_view quote = m_lexer.take(1);
    Lexer end = m_lexer;
    while (!end.at(quote)) {
        if (end.atLineEnd()) {
            throw SyntaxFault{Fault::UnclosedString, {begin, end.position()}, "\""};
        }
        end.take(end.at("\\") ? 2 : 1);
    }
    const std::string_view content = end.since(begin + 1);
    std::optional<std::vector<Node>> parts;
    if (!content.contains("${") && !content.contains("%{")) {
        parts = nodes(token(Kind::Text, m_lexer.take(content.size())));
    } else if (!content.contains("\\")) {
        try {
            parts = partsUntil(end.position());
        } catch (const SyntaxFault &) {
            parts.reset();
        }
        m_parsed.faults.clear();
    }
    m_lexer.moveTo(end.position() + 1);
    return parts ? finish(Kind::Template, begin, quote, std::move(*parts)) : finish(Kind::Invalid, begin);
}

std::vector<Node> Parser::jsonSequence(std::string_view closer, Production element)
{
    std::vector<Node> elements;
    if (accept(closer)) {
        return elements;
    }
    do {
        elements.push_back((this->*element)());
    } while (accept(",") && !(isLegacy() && text::trimStart(m_lexer.rest()).starts_with(closer)));
    if (!accept(closer)) {
        failAtNextToken(Fault::TokenExpected, m_lexer.at("\"") ? "," : closer);
    }
    return elements;
}

} // namespace faultline::config
// NOLINTEND(misc-no-recursion)
