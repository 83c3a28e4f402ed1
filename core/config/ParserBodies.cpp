#include "config/Parser.h"

#include "base/Text.h"

// NOLINTBEGIN(misc-no-recursion): bounded by limits::nesting
namespace faultline::config {
namespace {

/// The word that ends the heredoc which @p line opens; empty if it opens none.
std::string_view heredocOpenedBy(std::string_view line)
{
    const std::size_t opener = line.rfind("<<");
    Lexer lexer(opener == std::string_view::npos ? "" : text::trimEnd(line.substr(opener + 2)));
    lexer.consume("-");
    const std::string_view marker = lexer.takeWord();
    return lexer.atEnd() ? marker : std::string_view();
}

bool startsEntry(std::string_view line)
{
    Lexer lexer(line);
    if (!lexer.atIdentifier()) {
        return false;
    }
    lexer.takeWord(true);
    lexer.skipSpace(false);
    return lexer.at("=") || lexer.at("{") || (text::trimEnd(line).ends_with('{') && !lexer.at("("))
           || (lexer.at("\"") && line.contains("{"));
}

} // namespace

Node Parser::fileBody()
{
    if (m_lexer.consume("\ufeff") && isLegacy()) {
        note({Fault::BadEncoding, {0, m_lexer.position()}});
    }
    std::vector<Node> all = entries(std::nullopt);
    m_lexer.moveTo(m_lexer.position());
    return finish(Kind::Object, 0, {}, std::move(all));
}

Node Parser::blockBody(ByteRange header)
{
    const std::uint32_t begin = m_lexer.position();
    m_lexer.take(1);
    std::vector<Node> all = entries(header);
    if (m_lexer.consume("}")) {
        if (m_trustsLayout && !m_misaligned && indentationAt(m_lexer.position() - 1) < indentationAt(header.begin)) {
            m_misaligned = header;
        }
    } else if (std::exchange(m_closedAt, m_lexer.position()) != m_lexer.position()) {
        note({Fault::UnclosedBracket, header, "}", std::exchange(m_misaligned, std::nullopt)});
    }
    return finish(Kind::Object, begin, {}, std::move(all));
}

std::vector<Node> Parser::entries(std::optional<ByteRange> header)
{
    const auto deeper = descend();
    const QScopedValueRollback lineBreaks(m_ignoresLineBreaks, isLegacy());
    m_lexer.skipSpace(false);
    const bool oneLine = header && !m_lexer.atLineEnd();
    std::vector<Node> all;
    while (true) {
        m_lexer.skipSpace(true);
        if (m_lexer.atEnd() || (header && (m_lexer.peek() == '}' || atDeclaration()))) {
            return all;
        }
        const std::uint32_t begin = m_lexer.position();
        const std::size_t faultsBefore = m_parsed.faults.size();
        std::vector<Node> parts;
        try {
            entry(all, parts);
            endEntry(all.back(), oneLine && all.size() == 1);
        } catch (const SyntaxFault &fault) {
            if (header && indentationAt(begin) <= indentationAt(header->begin)) {
                throw; // The layout does not show where this body goes on.
            }
            const std::vector<Node> &kept = parts.empty() ? all : parts;
            recover(fault, faultsBefore, {begin, std::max(begin, kept.empty() ? 0 : kept.back().range.end)},
                    header.has_value());
            if (!parts.empty()) {
                // What was being defined stays known, though not its content.
                const Kind kind = parts.size() == 1 ? Kind::Argument : Kind::Block;
                parts.push_back(finish(Kind::Invalid, parts.back().range.end));
                all.push_back(finishEntry(kind, std::move(parts)));
            }
        }
    }
}

/// Adds an argument or a block to @p entries. After a fault, @p parts holds its key and labels.
void Parser::entry(std::vector<Node> &entries, std::vector<Node> &parts)
{
    parts.reserve(2);
    parts.push_back(keyOrLabel());
    const ByteRange key = parts.front().range;
    if (parts.front().is(Kind::Template) && !isLegacy()) {
        note({Fault::QuotedName, key});
    }
    if (accept("=")) {
        parts.push_back(isLegacy() ? legacyValue() : expression());
        entries.push_back(finishEntry(Kind::Argument, std::exchange(parts, {})));
        return;
    }
    while (m_lexer.atIdentifier() || m_lexer.at("\"") || m_lexer.at("'") || m_lexer.curlyQuote() > 0) {
        parts.push_back(keyOrLabel());
        if (const Node &label = parts.back(); label.is(Kind::Template) && !label.plainText() && !isLegacy()) {
            note({Fault::StrayText, label.range});
        }
        skipSpace();
    }
    const ByteRange header{key.begin, m_lexer.tokenEnd()};
    const bool lineBreak = m_lexer.atLineEnd();
    m_lexer.skipSpace(true);
    if (!m_lexer.at("{")) {
        throw SyntaxFault{Fault::TokenExpected, header, m_depth > 1 ? "=" : "{"};
    }
    if (lineBreak) {
        note({Fault::LineLayout, header});
    }
    Node body = blockBody(header);
    if (parts.front().word == "dynamic" && parts.size() == 2) {
        const Node *iterator = body.find("iterator");
        const std::string_view name =
            (iterator ? iterator->value() : parts.back()).plainText().value_or(iterator ? iterator->value().word : "");
        for (Node &child : body.children) {
            if (child.word != "for_each") {
                bind(child, name);
            }
        }
    }
    parts.push_back(std::move(body));
    entries.push_back(finishEntry(Kind::Block, std::exchange(parts, {})));
}

Node Parser::keyOrLabel()
{
    if (m_lexer.atIdentifier()) {
        return token(Kind::Word, m_lexer.takeWord(isLegacy()));
    }
    if (m_lexer.at("'") || m_lexer.curlyQuote() > 0) {
        return misquotedString();
    }
    if (!m_lexer.at("\"")) {
        failAtNextToken(Fault::StrayText);
    }
    return quotedString();
}

void Parser::endEntry(const Node &entry, bool oneLine)
{
    if (m_closedAt == m_lexer.position()) {
        return;
    }
    const bool comma = accept(",");
    skipSpace();
    const bool closes = m_lexer.at("}");
    if (isLegacy() || (!comma && (oneLine ? closes && entry.is(Kind::Argument) : m_lexer.atLineEnd()))) {
        return;
    }
    if (!comma && !(closes && m_depth > 1) && !m_lexer.atLineEnd() && !startsEntry(m_lexer.restOfLine())) {
        failAtNextToken(Fault::StrayText);
    }
    const bool noted = !m_parsed.faults.empty() && m_parsed.faults.back().kind == Fault::LineLayout
                       && m_file.lineAt(m_parsed.faults.back().range.end) == m_file.lineAt(entry.range.end);
    if (!noted) {
        note({Fault::LineLayout, {entry.range.end - 1, m_lexer.tokenEnd()}});
    }
}

/// HCL1 has only literals outside its strings.
Node Parser::legacyValue()
{
    const auto deeper = descend();
    skipSpace();
    const ByteRange first = m_lexer.nextToken();
    if (m_lexer.at("{")) {
        return blockBody(first);
    }
    if (m_lexer.consume("[")) {
        return finish(Kind::Tuple, first.begin, {}, sequence(first, "]", &Parser::legacyValue));
    }
    if (text::isDigit(m_lexer.peek(m_lexer.at("-") ? 1 : 0))) {
        m_lexer.consume("-");
        m_lexer.takeNumber(m_dialect);
        return token(Kind::Number, m_lexer.since(first.begin));
    }
    if (!m_lexer.atIdentifier() && !m_lexer.at("(") && !m_lexer.at("!")) {
        return primary();
    }
    const QScopedValueRollback lineBreaks(m_ignoresLineBreaks, false);
    Node value = expression();
    if (!value.is(Kind::Bool)) {
        note({Fault::NewerSyntax, value.range});
    }
    return value;
}

/// Notes one fault for the entry of which @p parsed is kept, and moves to the next entry or the end of the body.
void Parser::recover(SyntaxFault fault, std::size_t faultsBefore, ByteRange parsed, bool nested)
{
    const std::uint32_t entryBegin = parsed.begin;
    // A comma seems to be missing wherever a bracket is. Any other earlier fault is the cause of this one.
    const auto earlier =
        std::ranges::find_if(m_parsed.faults.begin() + static_cast<std::ptrdiff_t>(faultsBefore), m_parsed.faults.end(),
                             [](const SyntaxFault &one) { return one.kind != Fault::MissingComma; });
    if (earlier != m_parsed.faults.end()) {
        fault = *earlier;
    }
    m_parsed.faults.resize(faultsBefore);
    note(fault);

    const std::uint32_t indentation = indentationAt(entryBegin);
    const int faultLine = m_file.lineAt(std::max(fault.range.begin, parsed.end));
    auto resume = static_cast<std::uint32_t>(m_file.text().size());
    std::string_view heredocEnd;
    for (int number = m_file.lineAt(entryBegin); number <= m_file.lineCount(); ++number) {
        const ByteRange range = m_file.lineRange(number);
        const std::string_view line = text::trim(m_file.text(range));
        if (!heredocEnd.empty()) {
            heredocEnd = line == heredocEnd ? std::string_view() : heredocEnd;
            continue;
        }
        const std::uint32_t own = indentationAt(range.begin);
        if (number > faultLine
            && (line.starts_with('}') ? nested && own < indentation : own <= indentation && startsEntry(line))) {
            resume = range.begin;
            break;
        }
        heredocEnd = heredocOpenedBy(line);
    }
    m_parsed.skipped.push_back({entryBegin, resume});
    m_lexer.moveTo(resume);
    if (m_lexer.atEnd() || atDeclaration()) {
        m_closedAt = resume; // The closing braces were among what was skipped.
    }
}

std::uint32_t Parser::indentationAt(std::uint32_t offset) const
{
    const std::string_view line = m_file.text(m_file.lineRange(m_file.lineAt(offset)));
    return static_cast<std::uint32_t>(line.size() - text::trimStart(line).size());
}

bool Parser::atDeclaration() const
{
    return m_trustsLayout && m_file.text().substr(0, m_lexer.position()).ends_with('\n')
           && text::startsWithAny(m_lexer.rest(), "resource \"", "data \"", "variable \"", "output \"", "module \"",
                                  "provider \"", "locals {", "terraform {");
}

} // namespace faultline::config
// NOLINTEND(misc-no-recursion)
