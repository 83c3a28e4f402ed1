#include "config/Parser.h"

#include "config/Limits.h"

#include <QByteArrayView>

#include <algorithm>

namespace faultline::config {

Parser::Parser(const SourceFile &file, Dialect dialect)
    : m_file(file)
    , m_dialect(dialect)
    , m_lexer(file.text())
    , m_validUtf8(QByteArrayView(file.text()).isValidUtf8())
{}

Parsed Parser::parseBody(const SourceFile &file, Dialect dialect)
{
    if (file.isJson()) {
        return Parser(file, dialect).run(&Parser::jsonFile);
    }
    if (Parsed parsed = Parser(file, dialect).run(&Parser::fileBody); parsed.faults.empty()) {
        return parsed;
    }
    Parser parser(file, dialect);
    parser.m_trustsLayout = true;
    return parser.run(&Parser::fileBody);
}

Parsed Parser::parseTemplate(const SourceFile &file, Dialect dialect)
{
    return Parser(file, dialect).run(&Parser::bareTemplate);
}

Parsed Parser::run(Production start)
{
    try {
        m_parsed.root = (this->*start)();
    } catch (const SyntaxFault &fault) {
        m_parsed.faults.push_back(fault);
    } catch (const Abandoned &) {
        m_parsed.skipped.clear();
    }
    std::ranges::stable_sort(m_parsed.faults, {}, &SyntaxFault::range);
    return std::move(m_parsed);
}

void Parser::note(const SyntaxFault &fault)
{
    m_parsed.faults.push_back(fault);
    if (m_parsed.faults.size() >= limits::syntaxFaults) {
        throw Abandoned();
    }
}

void Parser::failAtNextToken(Fault kind, std::string_view expected) const
{
    if (m_lexer.at("/*")) {
        throw SyntaxFault{Fault::UnclosedString, {m_lexer.position(), m_lexer.position() + 2}, "*/"};
    }
    const ByteRange next = m_lexer.nextToken();
    throw SyntaxFault{kind, next.size() > 0 ? next : ByteRange{m_lexer.tokenEnd(), m_lexer.tokenEnd()}, expected};
}

bool Parser::accept(std::string_view token)
{
    skipSpace();
    return m_lexer.consume(token);
}

void Parser::expect(std::string_view token)
{
    if (!accept(token)) {
        failAtNextToken(Fault::TokenExpected, token);
    }
}

QScopedValueRollback<int> Parser::descend()
{
    checkLimits(m_depth + 1);
    return QScopedValueRollback(m_depth, m_depth + 1);
}

void Parser::checkLimits(int depth)
{
    if (depth > limits::nesting || m_parsed.nodes > limits::fileNodes) {
        m_parsed.faults = {{Fault::NotRead, m_lexer.nextToken()}};
        throw Abandoned();
    }
}

Node Parser::finish(Kind kind, std::uint32_t begin, std::string_view word, std::vector<Node> children)
{
    // Chains of operators and attributes grow the tree without recursion.
    const int height = children.empty() ? 1 : std::ranges::max_element(children, {}, &Node::height)->height + 1;
    ++m_parsed.nodes;
    checkLimits(height);
    return {kind,
            static_cast<std::uint16_t>(height),
            {begin, std::max(begin, m_lexer.tokenEnd())},
            word,
            std::move(children)};
}

Node Parser::finishEntry(Kind kind, std::vector<Node> parts)
{
    const std::uint32_t begin = parts.front().range.begin;
    const std::string_view name = parts.front().plainText().value_or("");
    return finish(kind, begin, name, std::move(parts));
}

Node Parser::token(Kind kind, std::string_view word)
{
    return finish(kind, m_lexer.position() - static_cast<std::uint32_t>(word.size()), word);
}

// NOLINTNEXTLINE(misc-no-recursion): bounded by limits::nesting
void Parser::bind(Node &scope, std::string_view name)
{
    if (scope.is(Kind::Name) && scope.word == name) {
        scope.kind = Kind::BoundName;
    }
    for (Node &child : scope.children) {
        bind(child, name);
    }
}

} // namespace faultline::config
