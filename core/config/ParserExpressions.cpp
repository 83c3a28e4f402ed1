#include "config/Parser.h"

#include "base/Text.h"

// NOLINTBEGIN(misc-no-recursion): bounded by limits::nesting
namespace faultline::config {
namespace {

struct Operator
{
    std::size_t length = 0;
    int precedence = 0; ///< Higher binds tighter; 0 for what is no operator.
};

Operator operatorAt(const Lexer &lexer)
{
    const char first = lexer.peek();
    const char second = lexer.peek(1);
    switch (first) {
    case '|':
        return {2, second == first ? 1 : 0};
    case '&':
        return {2, second == first ? 2 : 0};
    case '=':
    case '!':
        return {2, second == '=' ? 3 : 0};
    case '<':
    case '>':
        return {second == '=' ? 2U : 1U, second == first ? 0 : 4};
    case '+':
    case '-':
        return {1, 5};
    case '*':
    case '%':
        return {1, 6};
    case '/':
        return {1, second == '*' ? 0 : 6};
    default:
        return {};
    }
}

bool startsValue(const Lexer &lexer)
{
    return lexer.atIdentifier() || text::isDigit(lexer.peek()) || lexer.curlyQuote() > 0
           || text::startsWithAny(lexer.rest(), "\"", "'", "[", "{", "(", "<<");
}

} // namespace

Node Parser::expression()
{
    const auto deeper = descend();
    Node condition = binary(1);
    if (m_lexer.peek() != '?') {
        return condition;
    }
    const std::uint32_t begin = condition.range.begin;
    const std::string_view mark = m_lexer.take(1);
    Node yes = expression();
    expect(":");
    Node no = expression();
    return finish(Kind::Conditional, begin, mark, nodes(std::move(condition), std::move(yes), std::move(no)));
}

Node Parser::binary(int precedence)
{
    Node left = unary();
    for (Operator next = operatorAt(m_lexer); next.precedence >= precedence; next = operatorAt(m_lexer)) {
        const std::uint32_t begin = left.range.begin;
        const std::string_view sign = m_lexer.take(next.length);
        Node right = binary(next.precedence + 1);
        left = finish(Kind::Binary, begin, sign, nodes(std::move(left), std::move(right)));
    }
    return left;
}

/// Leaves the lexer at the next token.
Node Parser::unary()
{
    skipSpace();
    const std::uint32_t begin = m_lexer.position();
    if (m_lexer.peek() == '-' || m_lexer.peek() == '!') {
        const auto deeper = descend();
        const std::string_view sign = m_lexer.take(1);
        return finish(Kind::Unary, begin, sign, nodes(unary()));
    }
    Node term = primary();
    for (skipSpace(); m_lexer.peek() == '[' || (m_lexer.peek() == '.' && m_lexer.peek(1) != '.'); skipSpace()) {
        term = step(std::move(term));
    }
    return term;
}

Node Parser::step(Node operand)
{
    const std::uint32_t begin = operand.range.begin;
    if (m_lexer.consume("[")) {
        const QScopedValueRollback lineBreaks(m_ignoresLineBreaks, true);
        const bool splat = accept("*");
        std::vector<Node> parts = nodes(std::move(operand));
        if (!splat) {
            parts.push_back(expression());
        }
        expect("]");
        return finish(splat ? Kind::Splat : Kind::Index, begin, {}, std::move(parts));
    }
    m_lexer.take(1);
    if (accept("*")) {
        return finish(Kind::Splat, begin, {}, nodes(std::move(operand)));
    }
    // Up to 0.11 a name may start with a digit.
    const std::string_view name = isLegacy() || m_lexer.atIdentifier() ? m_lexer.takeWord() : m_lexer.takeDigits();
    if (name.empty()) {
        failAtNextToken(Fault::ValueExpected);
    }
    if (std::ranges::all_of(name, text::isDigit)) {
        return finish(Kind::Index, begin, {}, nodes(std::move(operand), token(Kind::Number, name)));
    }
    return finish(Kind::Attribute, begin, name, nodes(std::move(operand)));
}

Node Parser::primary()
{
    const std::uint32_t begin = m_lexer.position();
    const char first = m_lexer.peek();
    if (first == '"') {
        return quotedString();
    }
    if (m_lexer.atIdentifier()) {
        return nameOrCall();
    }
    if (text::isDigit(first)) {
        return token(Kind::Number, m_lexer.takeNumber(m_dialect));
    }
    if (first == '[' || first == '{') {
        Node literal = collection();
        if (isLegacy() && m_interpolating) {
            note({Fault::NewerSyntax, literal.range});
        }
        return literal;
    }
    if (m_lexer.consume("(")) {
        const QScopedValueRollback lineBreaks(m_ignoresLineBreaks, true);
        Node inner = expression();
        if (!m_lexer.consume(")")) {
            throw SyntaxFault{Fault::UnclosedBracket, {begin, begin + 1}, ")", m_lexer.nextToken()};
        }
        return finish(Kind::Parentheses, begin, {}, nodes(std::move(inner)));
    }
    if (m_lexer.at("<<")) {
        return heredoc();
    }
    if (first != '\'' && m_lexer.curlyQuote() == 0) {
        failAtNextToken(Fault::ValueExpected);
    }
    return misquotedString();
}

Node Parser::nameOrCall()
{
    const std::uint32_t begin = m_lexer.position();
    do {
        m_lexer.takeWord();
    } while (m_lexer.consume("::"));
    const std::string_view name = m_lexer.since(begin);
    if (accept("(")) {
        const QScopedValueRollback lineBreaks(m_ignoresLineBreaks, true);
        return finish(Kind::Call, begin, name, sequence({begin, m_lexer.position()}, ")", &Parser::callArgument));
    }
    if (name == "true" || name == "false") {
        return finish(Kind::Bool, begin, name);
    }
    return finish(name == "null" ? Kind::Null : Kind::Name, begin, name);
}

Node Parser::callArgument()
{
    Node argument = expression();
    const std::uint32_t begin = argument.range.begin;
    if (m_lexer.consume("...")) {
        return finish(Kind::Expansion, begin, {}, nodes(std::move(argument)));
    }
    return argument;
}

Node Parser::collection()
{
    const std::uint32_t begin = m_lexer.position();
    const std::string_view opener = m_lexer.take(1);
    const bool object = opener == "{";
    const std::string_view closer = object ? "}" : "]";
    const QScopedValueRollback lineBreaks(m_ignoresLineBreaks, true);
    skipSpace();
    if (!m_lexer.consumeKeyword("for")) {
        m_ignoresLineBreaks = !object;
        return finish(object ? Kind::Object : Kind::Tuple, begin, {},
                      sequence({begin, begin + 1}, closer, object ? &Parser::objectItem : &Parser::expression));
    }
    std::vector<Node> parts = loopHead();
    expect(":");
    parts.push_back(expression());
    if (object) {
        expect("=>");
        parts.push_back(expression());
        accept("...");
        skipSpace();
    }
    if (m_lexer.consumeKeyword("if")) {
        parts.push_back(expression());
    }
    expect(closer);
    return finishLoop(begin, opener, std::move(parts));
}

Node Parser::objectItem()
{
    Node key = expression();
    if (key.is(Kind::Name) || key.is(Kind::Bool) || key.is(Kind::Null)) {
        key.kind = Kind::Word;
    }
    if (!accept(":")) {
        expect("=");
    }
    Node value = expression();
    return finishEntry(Kind::Argument, nodes(std::move(key), std::move(value)));
}

/// The elements up to and with @p closer. Where line breaks count, they separate elements as commas do.
std::vector<Node> Parser::sequence(ByteRange opener, std::string_view closer, Production element)
{
    std::vector<Node> elements;
    bool separated = true;
    for (m_lexer.skipSpace(true); !m_lexer.consume(closer); m_lexer.skipSpace(true)) {
        if (m_lexer.atEnd() || atDeclaration() || std::string_view(")]}=").contains(m_lexer.rest().substr(0, 1))) {
            throw SyntaxFault{Fault::UnclosedBracket, opener, closer, m_lexer.nextToken()};
        }
        if (!separated) {
            if (!startsValue(m_lexer)) {
                failAtNextToken(Fault::TokenExpected, ",");
            }
            note({Fault::MissingComma, elements.back().range, ",", m_lexer.nextToken()});
        }
        elements.push_back((this->*element)());
        separated = accept(",") || m_lexer.atLineEnd();
    }
    return elements;
}

/// The variables and the collection that follow `for`.
std::vector<Node> Parser::loopHead()
{
    std::vector<Node> parts;
    do {
        skipSpace();
        if (!m_lexer.atIdentifier()) {
            failAtNextToken(Fault::ValueExpected);
        }
        parts.push_back(token(Kind::Word, m_lexer.takeWord()));
    } while (parts.size() < 2 && accept(","));
    skipSpace();
    if (!m_lexer.consumeKeyword("in")) {
        failAtNextToken(Fault::TokenExpected, "in");
    }
    parts.push_back(expression());
    return parts;
}

Node Parser::finishLoop(std::uint32_t begin, std::string_view opener, std::vector<Node> parts)
{
    const std::size_t variables = parts[1].is(Kind::Word) ? 2 : 1;
    for (Node &result : std::span(parts).subspan(variables + 1)) {
        for (const Node &variable : std::span(parts).first(variables)) {
            bind(result, variable.word);
        }
    }
    return finish(Kind::For, begin, opener, std::move(parts));
}

} // namespace faultline::config
// NOLINTEND(misc-no-recursion)
