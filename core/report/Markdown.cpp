#include "report/Markdown.h"

#include "base/Text.h"
#include "report/Printable.h"
#include "report/Wording.h"

namespace faultline::markdown {
namespace {

/// More backticks than @p text has in a row, and at least @p fewest.
std::string fenceFor(std::string_view text, std::size_t fewest)
{
    while (!text.empty()) {
        text::takeWhile(text, [](char c) { return c != '`'; });
        fewest = std::max(fewest, text::takeWhile(text, [](char c) { return c == '`'; }).size() + 1);
    }
    std::string fence(fewest, '`');
    return fence;
}

/// Forges find mentions, references and addresses after they have parsed the text, so no escape stops them.
bool wouldLink(std::string_view word)
{
    return text::containsAny<'@', '#', '!', '~', '%', '&', '$'>(word.substr(0, word.size() - 1)) || word.contains("://")
           || text::lower(word).contains("www.") || word.starts_with("GH-");
}

std::string escaped(std::string_view text, bool startsLine)
{
    const std::string shown = printable(text);
    std::string result;
    for (std::string_view rest = shown; !rest.empty();) {
        result += text::takeWhile(rest, text::isSpace).empty() ? "" : " ";
        const std::string_view word = text::takeWhile(rest, [](char c) { return !text::isSpace(c); });
        if (!word.empty() && wouldLink(word)) {
            result += code(word);
            continue;
        }
        // What starts a line can start a list, a heading or a quick action.
        const std::size_t opening =
            startsLine && text::trim(result).empty() ? word.find_first_not_of("0123456789") : word.size();
        for (std::size_t i = 0; i < word.size(); ++i) {
            const bool special = std::string_view(R"(\`*_[]<>|~#&$)").contains(word.substr(i, 1))
                                 || (i == opening && std::string_view("-+=/.)").contains(word.substr(i, 1)));
            result.append(special ? "\\" : "").push_back(word[i]);
        }
    }
    return result;
}

} // namespace

std::string words(std::string_view text)
{
    return escaped(text, true);
}

std::string code(std::string_view text)
{
    std::string shown = printable(text);
    std::ranges::replace(shown, '\n', ' ');
    const std::string fence = fenceFor(shown, 1);
    const std::string padding = fence.size() > 1 || shown.empty() ? " " : "";
    return fence + padding + shown + padding + fence;
}

std::string prose(std::string_view advice)
{
    std::string result;
    for (const wording::Span &span : wording::spans(advice)) {
        const std::string piece = span.code ? code(span.text) : escaped(span.text, text::trim(result).empty());
        // The fences of two pieces of code must not touch.
        result.append(result.ends_with('`') && piece.starts_with('`') ? " " : "").append(piece);
    }
    return std::string(text::trim(result));
}

std::string block(std::string_view text, std::string_view language)
{
    const std::string shown = printable(text);
    const std::string fence = fenceFor(shown, 3);
    return fence + std::string(text::takeWhile(language, text::isLetter)) + '\n' + shown
           + (shown.ends_with('\n') ? "" : "\n") + fence + '\n';
}

std::string folded(std::string_view summary, std::string_view content)
{
    const std::string label = text::toQString(text::collapse(printable(summary))).toHtmlEscaped().toStdString();
    return "<details><summary>" + label + "</summary>\n\n" + std::string(content) + "\n</details>\n";
}

std::string item(std::string_view marker, std::string_view content)
{
    std::string result;
    while (!content.empty()) {
        const std::string_view line = text::takeLine(content);
        result += result.empty() ? std::string(marker) : std::string(line.empty() ? 0 : marker.size(), ' ');
        result.append(line).push_back('\n');
    }
    return result;
}

} // namespace faultline::markdown
