#include "report/HtmlValues.h"

#include "base/Text.h"
#include "report/Phrases.h"
#include "report/Printable.h"
#include "report/Wording.h"

namespace faultline::html {
namespace {

constexpr std::size_t mostRows = 200;

std::vector<std::string_view> linesIn(std::string_view content)
{
    std::vector<std::string_view> lines;
    while (!content.empty()) {
        lines.push_back(text::trimEnd(text::takeLine(content)));
    }
    return lines;
}

std::string_view roleOfMark(char mark)
{
    constexpr std::string_view marks = "+-~";
    constexpr auto roles = std::to_array<std::string_view>({"added", "removed", "altered", ""});
    return roles.at(std::min(marks.find(mark), marks.size()));
}

} // namespace

Data Values::text(std::string_view bytes, std::size_t most)
{
    const std::string shown = printable(clipped(bytes, most));
    m_spent += kainjow::mustache::html_escape(shown).size() + markupOfValue;
    return shown.empty() ? Data(false) : Data(shown);
}

Data Values::prose(std::string_view advice)
{
    List spans;
    const std::string shown = clipped(advice, longestProse);
    for (const wording::Span &span : wording::spans(shown)) {
        spans.emplace_back(Object{{"words", text(span.text)}, {"isCode", span.code}});
    }
    return spans.empty() ? Data(false) : Data("spans", spans);
}

Data Values::lines(std::span<const std::string> texts)
{
    return table(texts, 20, [this](const std::string &line) { return text(line, longestLine); });
}

Data Values::addresses(std::span<const ResourceFact> facts, std::size_t most)
{
    return table(facts, most, [this](const ResourceFact &fact) { return text(fact.address.text(), longestLine); });
}

Data Values::figure(const std::optional<ReportFigure> &drawing)
{
    if (!drawing) {
        return false;
    }
    const bool fits = m_spent + drawing->svg.size() < pageBytes;
    m_spent += fits ? drawing->svg.size() : 0;
    return Object{{"svg", fits ? Data(drawing->svg) : Data(false)},
                  {"caption", text(fits ? drawing->caption : Phrases::noRoom())}};
}

Object Values::tableOf(const List &rows, std::size_t leftOut)
{
    return {{"rows", rows}, {"more", text(leftOut > 0 ? Phrases::more(leftOut) : "")}};
}

Object Values::row(std::string_view gutter, std::string_view line, std::string_view role, std::optional<Syntax> syntax)
{
    const std::string shown = clipped(line, longestLine);
    List pieces;
    for (const ColouredPiece &piece : syntax ? coloured(shown, *syntax) : std::vector{ColouredPiece{shown}}) {
        pieces.emplace_back(Object{{"words", text(piece.text)},
                                   {"ink", piece.role.empty() ? Data(false) : Data(std::string(piece.role))}});
    }
    return {{"gutter", text(gutter)}, {"role", text(role)}, {"pieces", pieces}};
}

Object Values::listing(const LogExcerpt &excerpt, std::string_view place)
{
    LineNumber next = excerpt.first;
    const auto rowOf = [&](const std::string &line) {
        const LineNumber at = std::exchange(next, next + 1);
        const bool cited = excerpt.cited.contains(excerpt.cited.input, at);
        return row(std::to_string(at.value()), line, cited ? "cited" : "around", Syntax::Log);
    };
    const std::int64_t unread = excerpt.cited.last - excerpt.first + 1 - std::ssize(excerpt.lines);
    return {{"caption", text(place)},
            {"lines", table(excerpt.lines, mostRows, rowOf, std::max<std::int64_t>(unread, 0))}};
}

Object Values::listing(const SourceExcerpt &source)
{
    const auto rowOf = [&](const SourceLine &line) {
        return row(std::to_string(line.number), line.text, line.number == source.line ? "cited" : "", Syntax::Code);
    };
    return {
        {"caption", text(source.isTrail ? Phrases::onTheWay(Phrases::position(source)) : Phrases::position(source))},
        {"lines", table(source.lines, mostRows, rowOf)}};
}

Object Values::listing(std::string_view caption, std::string_view content, Syntax syntax)
{
    constexpr std::size_t mostLines = 60;
    return {{"caption", text(caption)}, {"lines", table(linesIn(content), mostLines, [&](std::string_view line) {
                                             return row({}, line, {}, syntax);
                                         })}};
}

Object Values::diffListing(std::string_view diff)
{
    std::vector<std::string_view> rows = linesIn(diff);
    std::erase_if(rows,
                  [](std::string_view line) { return text::startsWithAny(line, "diff --git ", "--- a/", "--- \"a/"); });
    const auto rowOf = [this](std::string_view line) {
        if (text::consume(line, "+++ b/") || text::startsWithAny(line, "+++ \"b/", "@@", "\\")) {
            return row(" ", line, line.starts_with("@@") ? "around" : "heading", std::nullopt);
        }
        const std::string_view mark = line.empty() ? " " : line.substr(0, 1);
        return row(mark, line.substr(std::min<std::size_t>(line.size(), 1)), roleOfMark(mark.front()), Syntax::Code);
    };
    return {{"caption", false}, {"lines", table(rows, mostRows, rowOf)}};
}

Object Values::change(const ChangeListing &change, bool open)
{
    const auto rowOf = [this](const ChangeRow &one) {
        return row({&one.mark, 1}, textOf(one), one.isRemark ? "around" : roleOfMark(one.mark), std::nullopt);
    };
    m_spent += 4 * markupOfValue;
    return {{"action", change.losesData ? std::string("loses") : std::string(nameOf(change.action))},
            {"symbol", text(change.symbol)},
            {"actionName", text(change.actionName)},
            {"address", text(change.address, longestLine)},
            {"open", open},
            {"hasBody", !change.remarks.empty() || !change.rows.empty()},
            {"remarks", table(change.remarks, 10, [this](const std::string &remark) { return prose(remark); })},
            {"caption", false},
            {"lines", table(change.rows, mostRows, rowOf, change.rowsLeftOut)}};
}

} // namespace faultline::html
