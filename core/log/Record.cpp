#include "log/Record.h"

#include "base/Text.h"
#include "log/Klog.h"

namespace faultline {
namespace {

/// CI systems put their own time and tags first, but not more than this.
constexpr std::size_t maxRecordHead = 200;

Q_ALWAYS_INLINE std::optional<Level> takeLevelTag(std::string_view &text)
{
    if (text::consume(text, "[TRACE]")) {
        return Level::Trace;
    }
    if (text::consume(text, "[DEBUG]")) {
        return Level::Debug;
    }
    if (text::consume(text, "[INFO]")) {
        return Level::Info;
    }
    if (text::consume(text, "[WARN]")) {
        return Level::Warning;
    }
    return text::consume(text, "[ERROR]") || text::consume(text, "[ERR]") ? std::optional(Level::Error) : std::nullopt;
}

/// Whether @p head ends in a space after a word with a time of day in it.
bool endsWithTime(std::string_view head)
{
    constexpr std::size_t shortestTail = std::string_view("00:00:00 ").size();
    constexpr std::size_t longestTail = std::string_view("00:00:00.000000000+00:00 ").size();
    if (head.size() < shortestTail || head.back() != ' ') {
        return false;
    }
    const std::size_t first = head.size() - std::min(longestTail, head.size());
    for (std::size_t end = head.size() - 1; end > first && head[end - 1] != ' '; --end) {
        const std::size_t at = end - 1;
        if (at + shortestTail <= head.size() && head[at + 2] == ':' && head[at + 5] == ':') {
            return text::isDigit(head[at + 1]) && text::isDigit(head[at + 7]);
        }
    }
    return false;
}

/// Where the level stands if @p line starts with the time as Terraform writes it in UTC, or else 0. Nearly every
/// line of a trace does, and this tells without a search.
std::size_t usualLevelPlace(std::string_view line)
{
    constexpr std::size_t place = std::string_view("0000-00-00T00:00:00.000Z ").size();
    const bool usual = line.size() > place && line[place] == '[' && line[place - 1] == ' ' && line[place - 2] == 'Z'
                       && line[10] == 'T' && line[13] == ':' && line[16] == ':' && text::isDigit(line[0]);
    return usual ? place : 0;
}

std::optional<Level> jsonLevelOf(std::string_view line)
{
    constexpr std::string_view key = R"("@level":")";
    const std::size_t at = line.find(key);
    if (at == std::string_view::npos) {
        return std::nullopt;
    }
    const std::size_t level = std::string_view("tdiwe").find(line.substr(at + key.size(), 1));
    return level == std::string_view::npos ? Level::Trace : static_cast<Level>(level);
}

} // namespace

std::string_view Record::prefix() const
{
    const auto withoutLastWord = [](std::string_view text) {
        text.remove_suffix(1);
        return text.substr(0, text.find_last_of(" \"'") + 1);
    };
    // Up to 0.14 the date is a word of its own.
    const std::string_view rest = withoutLastWord(head);
    return rest.size() > 4 && rest[rest.size() - 4] == '/' ? withoutLastWord(rest) : rest;
}

std::optional<Record> parseRecord(std::string_view line)
{
    if (const std::size_t place = usualLevelPlace(line)) {
        std::string_view rest = line.substr(place);
        if (const std::optional<Level> level = takeLevelTag(rest)) {
            return Record{line.substr(0, place), *level, text::trimStart(rest)};
        }
    }
    const std::string_view start = line.substr(0, maxRecordHead);
    for (std::size_t at = start.find('['); at != std::string_view::npos; at = start.find('[', at + 1)) {
        std::string_view rest = line.substr(at);
        if (const auto level = takeLevelTag(rest); level && endsWithTime(line.substr(0, at))) {
            const std::string_view head = line.substr(0, at);
            // A provisioner's command, or a message that quotes it, may log in the same form.
            const bool quotation = at > 32 && (head.contains("│") || head.contains("-exec): "));
            return quotation || text::startsWith(head, "│")
                       ? std::nullopt
                       : std::optional(Record{head, *level, text::trimStart(rest)});
        }
    }
    return std::nullopt;
}

std::optional<Level> levelOf(std::string_view line)
{
    if (const auto record = parseRecord(line)) {
        return record->level;
    }
    if (const auto klog = parseKlog(line)) {
        return klog->level;
    }
    return jsonLevelOf(line);
}

} // namespace faultline
