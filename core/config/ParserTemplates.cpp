#include "config/Parser.h"

#include "base/Text.h"

#include <QScopeGuard>

// NOLINTBEGIN(misc-no-recursion): bounded by limits::nesting
namespace faultline::config {
namespace {

/// Whether @p sequence starts like `${NAME:-default}`, `${#items[@]}` or `${aws:username}`.
bool looksForeign(std::string_view sequence)
{
    Lexer lexer(sequence.substr(2));
    const bool named = !lexer.takeWord().empty();
    return lexer.restOfLine().contains("}")
           && std::string_view(named ? ":%#/^,[" : "#!@*?").contains(lexer.rest().substr(0, 1));
}

} // namespace

Node Parser::quotedString()
{
    const std::uint32_t begin = m_lexer.position();
    const std::string_view quote = m_lexer.take(1);
    std::vector<Node> parts = templateParts(quote);
    if (m_lexer.at("%{")) {
        failAtNextToken(Fault::StrayText);
    }
    if (!m_lexer.consume(quote)) {
        const std::string_view open = text::trimEnd(m_lexer.since(begin));
        throw SyntaxFault{open.contains("”") ? Fault::CurlyQuotes : Fault::UnclosedString,
                          {begin, begin + static_cast<std::uint32_t>(open.size())},
                          "\""};
    }
    return finish(Kind::Template, begin, quote, std::move(parts));
}

/// A string in single or typographic quotes. Its meaning is plain, so it is read as a string.
Node Parser::misquotedString()
{
    const std::uint32_t begin = m_lexer.position();
    const bool single = m_lexer.at("'");
    const bool narrow = single || m_lexer.at("‘") || m_lexer.at("’");
    const auto closer = [&]() -> std::size_t {
        const bool fits = narrow ? m_lexer.at("'") || (!single && (m_lexer.at("‘") || m_lexer.at("’")))
                                 : m_lexer.at("\"") || m_lexer.at("“") || m_lexer.at("”");
        return fits ? std::max<std::size_t>(m_lexer.curlyQuote(), 1) : 0;
    };
    m_lexer.take(single ? 1 : m_lexer.curlyQuote());
    const std::uint32_t textBegin = m_lexer.position();
    // A quote inside an interpolation, or after a backslash, ends nothing.
    for (int braces = 0; !m_lexer.atLineEnd() && (braces > 0 || closer() == 0);) {
        braces += m_lexer.at("${") || (braces > 0 && m_lexer.at("{")) ? 1 : 0;
        braces -= braces > 0 && m_lexer.at("}") ? 1 : 0;
        m_lexer.take(text::startsWithAny(m_lexer.rest(), "${", "\\'", "\\\\") ? 2 : 1);
    }
    const std::string_view content = m_lexer.since(textBegin);
    Node literal = token(Kind::Text, content);
    const bool closed = !m_lexer.take(closer()).empty();
    const SyntaxFault fault{single ? Fault::SingleQuotes : Fault::CurlyQuotes, {begin, m_lexer.position()}};
    if (!closed) {
        throw SyntaxFault(fault);
    }
    note(fault);
    return content.contains("${") ? finish(Kind::Invalid, begin)
                                  : finish(Kind::Template, begin, {}, nodes(std::move(literal)));
}

Node Parser::heredoc()
{
    const std::uint32_t begin = m_lexer.position();
    const std::string_view opener = m_lexer.take(m_lexer.at("<<-") ? 3 : 2);
    const std::string_view marker = m_lexer.takeWord();
    const ByteRange header{begin, m_lexer.position()};
    m_lexer.consume("\r");
    if (marker.empty() || !m_lexer.consume("\n")) {
        throw SyntaxFault{Fault::StrayText, header};
    }
    Lexer end = m_lexer;
    // HCL1 also takes the marker at the end of a line of text.
    while (isLegacy() ? !text::trimEnd(end.restOfLine()).ends_with(marker) : text::trim(end.restOfLine()) != marker) {
        if (end.take(end.restOfLine().size() + 1).empty()) {
            throw SyntaxFault{Fault::UnclosedString, header, marker};
        }
    }
    if (text::trim(end.restOfLine()) != marker) {
        end.take(text::trimEnd(end.restOfLine()).size() - marker.size());
    }
    std::vector<Node> parts = partsUntil(end.position());
    m_lexer.take(text::trimEnd(m_lexer.restOfLine()).size());
    return finish(Kind::Template, begin, opener, std::move(parts));
}

Node Parser::bareTemplate()
{
    return finish(Kind::Template, 0, {}, partsUntil(static_cast<std::uint32_t>(m_file.text().size())));
}

/// The parts of a template without quotes or backslash escapes. It leaves the lexer at @p end in any case.
std::vector<Node> Parser::partsUntil(std::uint32_t end)
{
    const auto restore = qScopeGuard([this, end, whole = m_lexer] {
        m_lexer = whole;
        m_lexer.moveTo(end);
    });
    m_lexer = m_lexer.until(end);
    std::vector<Node> parts = templateParts({});
    if (!m_lexer.atEnd()) {
        failAtNextToken(Fault::StrayText);
    }
    return parts;
}

/// Stops at the end of the template, or at a directive that belongs to an enclosing one.
std::vector<Node> Parser::templateParts(std::string_view opener)
{
    const auto deeper = descend();
    const QScopedValueRollback lineBreaks(m_ignoresLineBreaks, true);
    std::vector<Node> parts;
    while (true) {
        if (m_lexer.at("${")) {
            parts.push_back(interpolation());
        } else if (!isLegacy() && m_lexer.at("%{")) {
            const std::string_view keyword = directiveKeyword();
            if (keyword == "else" || keyword == "endif" || keyword == "endfor") {
                return parts;
            }
            parts.push_back(keyword == "if" || keyword == "for" ? directive(opener)
                                                                : foreignSequence(m_lexer.position()));
        } else if (Node literal = literalText(!opener.empty()); !literal.word.empty()) {
            parts.push_back(std::move(literal));
        } else {
            return parts;
        }
    }
}

Node Parser::literalText(bool quoted)
{
    const std::uint32_t begin = m_lexer.position();
    // HCL1 counts the braces of an escaped interpolation too, and allows quotes between them.
    int openBraces = 0;
    while (!m_lexer.atEnd()) {
        const char c = m_lexer.peek();
        if (c == '$' || (c == '%' && !isLegacy())) {
            if (m_lexer.peek(1) == '{') {
                break;
            }
            const bool doubled = m_lexer.peek(1) == c;
            const bool braced = doubled && m_lexer.peek(2) == '{';
            openBraces += static_cast<int>(braced && isLegacy());
            m_lexer.take(braced || (doubled && isLegacy()) ? 2 : 1);
        } else if (quoted && c == '\\') {
            escape();
        } else if (quoted && openBraces == 0 && (c == '"' || (c == '\n' && !(isLegacy() && m_interpolating)))) {
            break;
        } else {
            openBraces -= c == '}' && openBraces > 0 ? 1 : 0;
            m_lexer.take(1);
        }
    }
    Node literal = finish(Kind::Text, begin, m_file.text({begin, m_lexer.position()}));
    if (!m_validUtf8 && !QByteArrayView(literal.word).isValidUtf8()) {
        note({Fault::BadEncoding, literal.range});
    }
    return literal;
}

void Parser::escape()
{
    const std::uint32_t begin = m_lexer.position();
    m_lexer.take(1);
    if (m_lexer.atLineEnd()) {
        return;
    }
    const std::string_view letter = m_lexer.take(1);
    bool valid = std::string_view(isLegacy() ? "nrt\"\\abfvx01234567" : "nrt\"\\").contains(letter);
    if (letter == "u" || letter == "U") {
        valid = m_lexer.rest().find_first_not_of("0123456789abcdefABCDEF") >= (letter == "u" ? 4U : 8U);
    }
    if (!valid) {
        note({Fault::InvalidEscape, {begin, m_lexer.position()}});
    }
}

Node Parser::interpolation()
{
    const QScopedValueRollback interpolating(m_interpolating, true);
    const std::uint32_t begin = m_lexer.position();
    const std::size_t faultsBefore = m_parsed.faults.size();
    try {
        m_lexer.take(2);
        m_lexer.consume("~");
        Node inner = expression();
        closeSequence();
        return finish(Kind::Interpolation, begin, m_lexer.since(begin), nodes(std::move(inner)));
    } catch (SyntaxFault &fault) {
        m_lexer.moveTo(begin);
        if (!looksForeign(m_lexer.rest())) {
            // A missing brace makes the parser read on into the text that follows.
            if (!m_lexer.restOfLine().contains("}") && m_lexer.restOfLine().ends_with('"')) {
                fault = {Fault::UnclosedBracket, {begin, begin + 2}, "}"};
            }
            throw;
        }
    }
    m_parsed.faults.resize(faultsBefore);
    return foreignSequence(begin);
}

Node Parser::foreignSequence(std::uint32_t begin)
{
    const std::size_t end = m_lexer.restOfLine().find('}');
    m_lexer.take(end == std::string_view::npos ? 2 : end + 1);
    note({Fault::ForeignInterpolation, {begin, m_lexer.position()}});
    return finish(Kind::Invalid, begin);
}

/// `%{ if }` or `%{ for }`, up to and with its end.
Node Parser::directive(std::string_view opener)
{
    const std::uint32_t begin = m_lexer.position();
    const std::string_view mark = m_lexer.rest().substr(0, 2);
    const bool loop = directiveKeyword() == "for";
    openDirective();
    std::vector<Node> parts = loop ? loopHead() : nodes(expression());
    const ByteRange header{begin, m_lexer.tokenEnd()};
    const auto addBranch = [&] {
        closeSequence();
        const std::uint32_t branchBegin = m_lexer.position();
        parts.push_back(finish(Kind::Template, branchBegin, opener, templateParts(opener)));
    };
    addBranch();
    if (!loop && directiveKeyword() == "else") {
        openDirective();
        addBranch();
    }
    if (directiveKeyword() != (loop ? "endfor" : "endif")) {
        throw SyntaxFault{Fault::UnclosedBracket, header, loop ? "%{ endfor }" : "%{ endif }"};
    }
    openDirective();
    closeSequence();
    return loop ? finishLoop(begin, mark, std::move(parts)) : finish(Kind::Conditional, begin, mark, std::move(parts));
}

std::string_view Parser::directiveKeyword() const
{
    Lexer ahead = m_lexer;
    if (!ahead.consume("%{")) {
        return {};
    }
    ahead.consume("~");
    ahead.skipSpace(true);
    return ahead.takeWord();
}

void Parser::openDirective()
{
    const std::string_view keyword = directiveKeyword();
    m_lexer.take(static_cast<std::size_t>(std::to_address(keyword.end()) - m_lexer.rest().data()));
}

void Parser::closeSequence()
{
    accept("~");
    expect("}");
}

} // namespace faultline::config
// NOLINTEND(misc-no-recursion)
