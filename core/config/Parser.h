#pragma once

#include "config/Lexer.h"
#include "config/SourceFile.h"

#include <QScopedValueRollback>

namespace faultline::config {

struct Parsed
{
    Node root;
    std::vector<SyntaxFault> faults;
    std::vector<ByteRange> skipped;
    std::size_t nodes = 0; ///< How many were made, also for what did not parse in the end.
};

/// The recursive-descent parser behind SourceFile. Its recursion is bounded by limits::nesting.
///
/// A fault whose meaning is plain, such as a missing comma, is noted and parsing goes on. Any other is thrown
/// to the enclosing body, which finds the start of its next entry by indentation.
class Parser
{
public:
    static Parsed parseBody(const SourceFile &file, Dialect dialect);
    static Parsed parseTemplate(const SourceFile &file, Dialect dialect);

private:
    using Kind = Node::Kind;
    using Fault = SyntaxFault::Kind;
    using Production = Node (Parser::*)();

    /// Thrown to give up on the file.
    struct Abandoned
    {
    };

    Parser(const SourceFile &file, Dialect dialect);

    // Parser.cpp
    Parsed run(Production start);
    void note(const SyntaxFault &fault);
    [[noreturn]] void failAtNextToken(Fault kind, std::string_view expected = {}) const;
    void skipSpace() { m_lexer.skipSpace(m_ignoresLineBreaks); }
    bool accept(std::string_view token);
    void expect(std::string_view token);
    QScopedValueRollback<int> descend();
    void checkLimits(int depth);
    bool isLegacy() const { return m_dialect == Dialect::Hcl1; }
    /// A node from @p begin to the end of the last token.
    Node finish(Kind kind, std::uint32_t begin, std::string_view word = {}, std::vector<Node> children = {});
    Node finishEntry(Kind kind, std::vector<Node> parts);
    Node token(Kind kind, std::string_view word);
    /// Turns the uses of @p name in @p scope into bound names.
    static void bind(Node &scope, std::string_view name);

    template <typename... Nodes>
    static std::vector<Node> nodes(Nodes... all)
    {
        std::vector<Node> list;
        list.reserve(sizeof...(all));
        (list.push_back(std::move(all)), ...);
        return list;
    }

    // ParserBodies.cpp
    Node fileBody();
    Node blockBody(ByteRange header);
    std::vector<Node> entries(std::optional<ByteRange> header);
    void entry(std::vector<Node> &entries, std::vector<Node> &parts);
    Node keyOrLabel();
    void endEntry(const Node &entry, bool oneLine);
    Node legacyValue();
    void recover(SyntaxFault fault, std::size_t faultsBefore, ByteRange parsed, bool nested);
    std::uint32_t indentationAt(std::uint32_t offset) const;
    bool atDeclaration() const;

    // ParserExpressions.cpp
    Node expression();
    Node binary(int precedence);
    Node unary();
    Node step(Node operand);
    Node primary();
    Node nameOrCall();
    Node callArgument();
    Node collection();
    Node objectItem();
    std::vector<Node> sequence(ByteRange opener, std::string_view closer, Production element);
    std::vector<Node> loopHead();
    Node finishLoop(std::uint32_t begin, std::string_view opener, std::vector<Node> parts);

    // ParserTemplates.cpp
    Node quotedString();
    Node misquotedString();
    Node heredoc();
    Node bareTemplate();
    std::vector<Node> partsUntil(std::uint32_t end);
    std::vector<Node> templateParts(std::string_view opener);
    Node literalText(bool quoted);
    void escape();
    Node interpolation();
    Node directive(std::string_view opener);
    std::string_view directiveKeyword() const;
    void openDirective();
    void closeSequence();
    Node foreignSequence(std::uint32_t begin);

    // ParserJson.cpp
    Node jsonFile();
    Node jsonValue();
    Node jsonMember();
    Node jsonString();
    std::vector<Node> jsonSequence(std::string_view closer, Production element);

    const SourceFile &m_file;
    Dialect m_dialect;
    Lexer m_lexer;
    Parsed m_parsed;
    bool m_validUtf8;
    bool m_ignoresLineBreaks = false;
    bool m_interpolating = false;
    int m_depth = 0;

    /// Set for a file that is known to be broken: a declaration in the first column closes whatever is open.
    bool m_trustsLayout = false;
    std::optional<ByteRange> m_misaligned; ///< The first block whose closing brace is left of its header.
    std::optional<std::uint32_t> m_closedAt;
};

} // namespace faultline::config
