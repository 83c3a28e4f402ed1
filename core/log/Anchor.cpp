#include "log/Anchor.h"

#include "base/Pattern.h"
#include "base/Text.h"
#include "log/Event.h"

namespace faultline {
namespace {

/// An envelope is never longer than this.
constexpr std::size_t anchorReach = 600;

/// Where the address starts whose last type and name begin at @p typeOffset, or the bullet before it.
std::size_t addressStart(std::string_view line, std::size_t typeOffset)
{
    std::size_t start = typeOffset;
    while (start > 0) {
        const char c = line[start - 1];
        if (line.substr(0, start).ends_with("\"]") && line.substr(start).starts_with('.')) {
            start = std::min(line.rfind("[\"", start), start - 1);
        } else if (c == ']' && line.substr(start).starts_with('.')) {
            start = std::min(line.rfind('[', start), start - 1);
        } else if (text::isLetter(c) || text::isDigit(c) || c == '_' || c == '-' || c == '.') {
            --start;
        } else {
            break;
        }
    }
    // Markdown's italics are no part of it.
    start += line[start] == '_' ? 1 : 0;
    return line.substr(0, start).ends_with("* ") ? start - 2 : start;
}

} // namespace

std::optional<Anchor> findAnchor(std::string_view line)
{
    // Without groups, RE2 needs only its fastest engine; what was found is told from the match itself.
    static const Pattern anchor(
        // Sure ones.
        R"re(╷|│|╵|\{"@(?:level|caller)"|\b[IWEF]\d{4} \d\d:\d\d:\d\d\.\d+ +\d+ )re"
        R"(|(?:\d{2,4}/\d\d/\d\d |\d{4}-\d\d-\d\dT)\d\d:\d\d:\d\d\S* \[(?:TRACE|DEBUG|INFO|WARN|ERROR)\] )"
        R"(|(?:Terraform|OpenTofu) (?:will perform the|used the selected|has been successfully|does not automatically))"
        R"(|Initializing (?:the backend|modules|provider plugins)\.\.\.|Refreshing Terraform state|An execution plan has)"
        R"(|Plan: \d+ to (?:add|import), |(?:Apply|Destroy) complete! |(?:Acquiring|Releasing) state lock\. )"
        // The end of an address, and a colon.
        R"re(|(?:[a-z][a-z0-9]*_\w+|data\.\w+|provider|output)\.[\w-]+(?:\.\d+|\[\d+\]|\["(?:[^"\\]|\\.)*"\])?(?: \([\w #-]+\))?: )re"
        // Those that messages and prose quote.
        R"(|\b(?:Error|Warning|(?:fatal )?error|panic): |\bError [a-z]+ing\b|\d+ error(?:s|\(s\))? occurred:|\bon \S+ line \d+[,:])");
    const auto groups = anchor.find(line.substr(0, anchorReach));
    if (!groups) {
        return std::nullopt;
    }
    const std::string_view found = (*groups)[0];
    const std::size_t offset = found.begin() - line.begin();
    if (!found.ends_with(": ") || !found.contains(".")) {
        return Anchor{offset, !found.starts_with("Error") && !text::containsAny<':'>(found.substr(found.size() - 2))
                                  && !found.starts_with("on ")};
    }
    const std::size_t start = addressStart(line, offset);
    return Anchor{start, start > 0 && consoleEvent(line.substr(start)).has_value()};
}

} // namespace faultline
