#include "fix/Layout.h"

#include "base/Text.h"
#include "config/Lexer.h"
#include "config/References.h"

#include <ranges>

namespace faultline::fix {
namespace {

constexpr int maxLinesSampled = 300; ///< For the step of indentation, which each fault of a file asks for.

bool isBlank(char c)
{
    return c == ' ' || c == '\t';
}

/// In characters, as `fmt` aligns them.
std::size_t widthOf(std::string_view line)
{
    return std::ranges::count_if(line, [](char c) { return (static_cast<unsigned char>(c) & 0xC0U) != 0x80U; });
}

/// A block that lacks its brace ends with its last entry, which may itself end with one.
bool isClosed(const config::SourceFile &file, const config::Node &body)
{
    return file.text(body.range).ends_with('}') && (body.children.empty() || body.value().range.end < body.range.end);
}

config::Lexer lexerIn(const config::SourceFile &file, ByteRange range)
{
    config::Lexer lexer(file.text().substr(0, range.end));
    lexer.moveTo(range.begin);
    return lexer;
}

} // namespace

Layout::Layout(const config::SourceFile &file)
    : m_file(file)
    , m_newline(file.text().substr(file.lineRange(1).end).starts_with('\r') ? "\r\n" : "\n")
    , m_step("  ")
{
    for (int line = 1; line < std::min(file.lineCount(), maxLinesSampled); ++line) {
        const std::string_view outer = indentAt(file.lineRange(line).begin);
        const std::string_view inner = indentAt(file.lineRange(line + 1).begin);
        if (file.text(file.lineRange(line)).ends_with('{') && inner.size() > outer.size()) {
            m_step = inner.substr(outer.size());
            break;
        }
    }
}

std::string_view Layout::indentAt(std::uint32_t offset) const
{
    std::string_view line = m_file.text(m_file.lineRange(m_file.lineAt(offset)));
    return text::takeWhile(line, isBlank);
}

std::string Layout::laidOut(std::string_view lines, std::string_view indent) const
{
    std::string result;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        if (lines[index] == '\n') {
            result.append(m_newline).append(lines.substr(index + 1).starts_with('\n') ? "" : indent);
        } else {
            result.append(lines[index] == '\t' ? m_step : lines.substr(index, 1));
        }
    }
    return result;
}

Splices Layout::addArgument(const Node &holder, std::string_view name, std::string_view value) const
{
    const Node &body = holder.is(Node::Kind::Object) ? holder : holder.value();
    const std::string assignment = "= " + std::string(value);
    const auto reversed = std::views::reverse(body.children);
    const auto anchor = std::ranges::find(reversed, Node::Kind::Argument, &Node::kind);
    const bool onItsOwnLine = anchor != reversed.end() && breaksLine({body.range.begin, anchor->range.begin});
    if (const auto next = onItsOwnLine ? lineAfter(anchor->range.end) : std::nullopt) {
        const std::string_view indent = indentAt(anchor->range.begin);
        const bool aligns = isAligned(body) && !breaksLine(anchor->range) && !value.contains("\n");
        const std::size_t width = indent.size() + widthOf(name);
        const std::size_t column = std::max(width + 1, aligns ? equalsColumn(*anchor).value_or(0) : 0);
        const std::string line = std::string(name).append(column - width, ' ').append(assignment)
                                 + (commaIn({anchor->range.end, *next}) ? "," : "");
        return Splices().insertWhole(m_file, *next, std::string(indent) + laidOut(line, indent).append(m_newline));
    }
    const std::string line = std::string(name) + ' ' + assignment;
    const std::string_view indent = indentAt(holder.range.begin);
    if (holder.is(Node::Kind::Block) || breaksLine(body.range) || value.contains("\n")) {
        const bool joinsOne =
            body.children.size() == 1 && anchor != reversed.end() && !breaksLine(body.range) && !value.contains("\n");
        const std::size_t width = std::max(widthOf(name), joinsOne ? widthOf(m_file.text(anchor->key().range)) : 0);
        return addLast(body, indent, std::string(name).append(width - widthOf(name) + 1, ' ') + assignment);
    }
    return body.children.empty() ? Splices().replace(at(spaceBefore(body.range.end - 1)), ' ' + line + ' ')
                                 : Splices().insert(m_file, body.children.back().range.end, ", " + line);
}

Splices Layout::addBlock(const Node &block, std::string_view lines) const
{
    const Node &body = block.value();
    return addLast(body, indentAt(block.range.begin), (body.children.empty() ? "" : "\n") + std::string(lines));
}

Splices Layout::addLast(const Node &body, std::string_view indent, std::string_view lines) const
{
    if (!isClosed(m_file, body)) {
        return {};
    }
    const bool laidOutAlready = !body.children.empty() && breaksLine({body.range.begin, body.operand().range.begin});
    const std::string inner =
        laidOutAlready ? std::string(indentAt(body.operand().range.begin)) : std::string(indent).append(m_step);
    Splices splices;
    if (!body.children.empty() && !laidOutAlready) {
        splices.replace(at(spaceBefore(body.operand().range.begin)), laidOut("\n", inner));
    }
    return splices.replace(at(spaceBefore(body.range.end - 1)),
                           laidOut('\n' + std::string(lines), inner) + laidOut("\n", indent));
}

Splices Layout::addAfter(const Node *block, std::string_view lines) const
{
    const auto end = static_cast<std::uint32_t>(m_file.text().size());
    const std::uint32_t offset = block ? lineAfter(block->range.end).value_or(end) : end;
    const bool endsLine = m_file.text().substr(0, offset).ends_with('\n');
    return Splices().insertWhole(
        m_file, offset, laidOut(endsLine ? '\n' + std::string(lines) + '\n' : "\n\n" + std::string(lines), {}));
}

Splices Layout::addBefore(const Node &block, std::string_view lines) const
{
    std::uint32_t offset = block.range.begin;
    for (int line = m_file.lineAt(offset) - 1;
         line > 1 && text::startsWithAny(m_file.text(m_file.lineRange(line)), "#", "//"); --line) {
        offset = m_file.lineRange(line).begin;
    }
    // Comments from the first line on may be a licence, which stays on top.
    const bool topmost = m_file.lineAt(offset) == 2 && text::startsWithAny(m_file.text(), "#", "//");
    return Splices().insert(m_file, topmost ? block.range.begin : offset, laidOut(std::string(lines) + "\n\n", {}));
}

Splices Layout::removeEntry(const Node &entry) const
{
    const int first = m_file.lineAt(entry.range.begin);
    const ByteRange before{m_file.lineRange(first).begin, entry.range.begin};
    std::optional<std::uint32_t> next = lineAfter(entry.range.end);
    if (!next || !text::trim(m_file.text(before)).empty() || !commentsIn({entry.range.end, *next}).empty()) {
        std::string_view rest = m_file.text().substr(entry.range.end);
        const auto end = static_cast<std::uint32_t>(entry.range.end + text::takeWhile(rest, isBlank).size());
        const bool empties = rest.starts_with('}') && text::trimEnd(m_file.text(before)).ends_with('{');
        return Splices().remove(at({empties ? spaceBefore(entry.range.begin).begin : entry.range.begin, end}));
    }
    // An empty line must not be left at the start of a block.
    const bool opens = text::trimEnd(m_file.text({0, before.begin})).ends_with('{');
    if (opens && text::trim(m_file.text(m_file.lineRange(m_file.lineAt(*next)))).empty()) {
        next = lineAfter(*next).value_or(*next);
    }
    return Splices().remove(at({before.begin, *next}));
}

Splices Layout::renameKey(const Node &body, const Node &entry, std::string_view name) const
{
    const Node &key = entry.key();
    const ByteRange word = key.children.empty() ? key.range : key.operand().range;
    const std::optional<std::size_t> column = equalsColumn(entry);
    const auto sharesColumn = [&](const Node &other) {
        return std::abs(&other - &entry) == 1 && equalsColumn(other) == column;
    };
    if (!column || !key.is(Node::Kind::Word) || std::ranges::none_of(body.children, sharesColumn)) {
        return Splices().replace(at(word), std::string(name));
    }
    const std::size_t width = indentAt(key.range.begin).size() + widthOf(name);
    return Splices().replace(at({word.begin, static_cast<std::uint32_t>(m_file.text().find('=', word.end))}),
                             std::string(name).append(std::max(*column, width + 1) - width, ' '));
}

Splices Layout::oneEntryALine(const Node &body, std::string_view indent) const
{
    if (!isClosed(m_file, body)) {
        return {};
    }
    const std::vector<Node> &entries = body.children;
    const bool oneLiner = entries.size() == 1 && entries.front().is(Node::Kind::Argument)
                          && !breaksLine({body.range.begin, entries.front().range.begin})
                          && !breaksLine({entries.front().range.end, body.range.end});
    Splices splices;
    for (std::size_t index = 0; !entries.empty() && index <= entries.size(); ++index) {
        const bool last = index == entries.size();
        const ByteRange gap{index == 0 ? body.range.begin + 1 : entries[index - 1].range.end,
                            last ? body.range.end - 1 : entries[index].range.begin};
        if (const std::optional<std::uint32_t> comma = commaIn(gap)) {
            splices.remove(at({*comma, *comma + 1}));
        }
        if (!oneLiner && !breaksLine(gap)) {
            splices.replace(at(spaceBefore(gap.end)), laidOut(last ? "\n" : "\n\t", indent));
        }
    }
    return splices;
}

Splices Layout::reindent(const Node &node, std::string_view from, std::string_view to) const
{
    std::vector<ByteRange> texts;
    forEachNode(node, [&](const Node &part) {
        if (part.is(Node::Kind::Template) && breaksLine(part.range)) {
            texts.push_back(part.range);
        }
    });
    Splices splices;
    for (int line = m_file.lineAt(node.range.begin) + 1; line <= m_file.lineAt(node.range.end - 1); ++line) {
        const ByteRange range = m_file.lineRange(line);
        if (m_file.text(range).starts_with(from) && range.size() > 0
            && std::ranges::none_of(texts, [&](ByteRange text) { return text.contains(range.begin); })) {
            splices.replace(at({range.begin, range.begin + static_cast<std::uint32_t>(from.size())}), std::string(to));
        }
    }
    return splices;
}

std::vector<std::string_view> Layout::commentsIn(ByteRange gap) const
{
    std::vector<std::string_view> comments;
    for (config::Lexer lexer = lexerIn(m_file, gap); !lexer.atEnd();) {
        if (lexer.at("#") || lexer.at("//")) {
            comments.push_back(text::trimEnd(lexer.take(lexer.restOfLine().size())));
        } else if (lexer.at("/*")) {
            comments.push_back(lexer.take(std::min(lexer.rest().find("*/", 2), lexer.rest().size()) + 2));
        } else {
            lexer.take(1);
        }
    }
    return comments;
}

std::optional<std::uint32_t> Layout::commaIn(ByteRange gap) const
{
    config::Lexer lexer = lexerIn(m_file, gap);
    lexer.skipSpace(true);
    return lexer.at(",") ? std::optional(lexer.position()) : std::nullopt;
}

bool Layout::breaksLine(ByteRange range) const
{
    return m_file.lineAt(range.begin) != m_file.lineAt(range.end);
}

ByteRange Layout::spaceBefore(std::uint32_t offset) const
{
    return {static_cast<std::uint32_t>(text::trimEnd(m_file.text({0, offset})).size()), offset};
}

/// The start of the next line, if only a comma and comments stand between @p offset and it.
std::optional<std::uint32_t> Layout::lineAfter(std::uint32_t offset) const
{
    config::Lexer lexer = lexerIn(m_file, {offset, static_cast<std::uint32_t>(m_file.text().size())});
    lexer.skipSpace(false);
    lexer.consume(",");
    lexer.skipSpace(false);
    return lexer.consume("\n") ? std::optional(lexer.position()) : std::nullopt;
}

/// Unset unless @p entry starts its line, and only spaces stand between its key and its `=`.
std::optional<std::size_t> Layout::equalsColumn(const Node &entry) const
{
    const std::uint32_t lineStart = m_file.lineRange(m_file.lineAt(entry.range.begin)).begin;
    const std::size_t equals = m_file.text().find_first_not_of(' ', entry.key().range.end);
    if (!entry.is(Node::Kind::Argument)
        || !m_file.text().substr(std::min(equals, m_file.text().size())).starts_with('=')
        || lineStart + indentAt(lineStart).size() != entry.range.begin) {
        return std::nullopt;
    }
    return widthOf(m_file.text({lineStart, static_cast<std::uint32_t>(equals)}));
}

/// Whether no two one-line arguments on neighbouring lines show that the author does not align.
bool Layout::isAligned(const Node &body) const
{
    const auto differ = [this](const Node &upper, const Node &lower) {
        return m_file.lineAt(upper.range.begin) + 1 == m_file.lineAt(lower.range.end) && equalsColumn(upper)
               && equalsColumn(lower) && equalsColumn(upper) != equalsColumn(lower);
    };
    return std::ranges::adjacent_find(body.children, differ) == body.children.end();
}

std::vector<const config::Node *> pathTo(const config::Place &place)
{
    std::vector<const config::Node *> path{&place.file->root()};
    while (true) {
        const std::vector<config::Node> &children = path.back()->children;
        const auto next = std::ranges::partition_point(children, [&](const config::Node &child) {
            return child.range.end < place.range.end || child.range.end == place.range.begin;
        });
        if (next == children.end() || !next->range.contains(place.range)) {
            return path;
        }
        path.push_back(&*next);
    }
}

bool isIdentifier(std::string_view name)
{
    config::Lexer lexer(name);
    return lexer.atIdentifier() && lexer.takeWord() == name;
}

std::string stringLiteral(std::string_view content)
{
    std::string result = "\"";
    for (; !content.empty(); content.remove_prefix(1)) {
        if (text::startsWithAny(content, "\"", "\\")) {
            result += '\\';
        } else if (text::startsWithAny(content, "${", "%{")) {
            result += content.front();
        }
        result += content.front();
    }
    return result + '"';
}

} // namespace faultline::fix
