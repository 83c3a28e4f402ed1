#include "log/Sieve.h"

#include "base/Text.h"
#include "log/Event.h"
#include "log/Quoting.h"
#include "log/Record.h"
#include "log/Terminal.h"

namespace faultline {
namespace {

/// What stands before a record's level is no longer than this, unless something was put before the line.
constexpr std::size_t longestOwnHead = 32;
/// It closes a graph dump.
constexpr std::string_view graphRule = "  ------";

/// Whether @p record is below the level of warnings, and stands alone on its line.
bool isRoutine(const std::optional<Record> &record)
{
    // After a quote, the record may be the first of many in one string.
    return record && record->level < Level::Warning
           && (record->head.size() <= longestOwnHead || !text::containsAny<'"', '\''>(record->head));
}

bool isIdleRecord(const std::optional<Record> &record)
{
    return isRoutine(record) && !mayMatter(text::trimEnd(record->message));
}

/// Whether @p line is `  key=` or `   key=value ...`, as follows a record with a value of several lines.
bool isFieldLine(std::string_view line)
{
    const auto inKey = [](char c) { return text::isAlphanumeric(c) || c == '_' || c == '.' || c == '-' || c == '@'; };
    if (!text::consume(line, "   ") && !text::consume(line, "  ")) {
        return false;
    }
    return !text::takeWhile(line, inKey).empty() && line.starts_with('=');
}

bool isJsonRecord(std::string_view line)
{
    return text::startsWithAny(line, R"({"@level")", R"({"@caller")");
}

/// The level and the first line of a JSON record below the level of warnings.
std::optional<Record> routineJsonRecord(std::string_view line)
{
    // Keys are sorted, and only the caller can come before the level.
    constexpr std::string_view key = R"(@message":")";
    const std::size_t at = isJsonRecord(line) ? line.substr(0, 400).find(key) : std::string_view::npos;
    std::string_view head = line.substr(0, at);
    head.remove_suffix(text::endsWith(head, R"(",")") ? 3 : head.size());
    if (at == std::string_view::npos || !text::endsWithAny(head, R"("trace)", R"("debug)", R"("info)")) {
        return std::nullopt;
    }
    const std::string_view quoted = line.substr(at + key.size() - 1);
    const Level level = head.back() == 'g' ? Level::Debug : Level::Info;
    return Record{
        {}, head.back() == 'e' ? Level::Trace : level, quotedAt(quoted.substr(0, quoted.find("\\n")), 0).body};
}

/// The `-json` stream speaks at the level of INFO.
bool isIdleJsonRecord(const std::optional<Record> &record)
{
    return record && record->level < Level::Info && !mayMatter(record->message)
           && !text::startsWithAny(record->message, "panic: ", "fatal error: ");
}

/// Whether Terraform's core says @p record about its own work. Since 0.15 that names addresses and types, but no
/// values, apart from arguments and URLs.
bool isBookkeeping(const Record &record)
{
    const std::string_view head = record.head;
    const std::string_view words = record.message;
    const bool isOld = head.size() >= 10 && head[head.size() - 10] == ' '; // Its time of day is a word by itself.
    return !isOld && record.level < Level::Warning
           && !text::startsWithAny(words, "provider.", "provider:", "plugin", "backend-")
           && (record.level == Level::Trace || !(words.contains('=') || words.contains('@') || words.contains("--")));
}

/// The same for the JSON record @p line. The core's own have no module, and no fields after the time.
bool isBookkeeping(const Record &record, std::string_view line)
{
    const std::string_view tail = line.substr(line.size() - std::min<std::size_t>(line.size(), 160));
    const std::size_t time = tail.find(R"(@timestamp":)");
    return time != std::string_view::npos && !tail.substr(time).contains(',') && !tail.contains(R"(@module":)")
           && isBookkeeping(record) && (record.level == Level::Trace || !line.contains("\\n"));
}

/// @p record or @p json is that of @p line, if it starts one.
bool mayHoldValues(std::string_view line, const std::optional<Record> &record, const std::optional<Record> &json)
{
    if (record || json) {
        return record ? !isBookkeeping(*record) : !isBookkeeping(*json, line);
    }
    return !line.empty() && !text::endsWith(line, graphRule);
}

/// How much of @p text, which follows the first line of a provider's record, is the rest of that record: up to the
/// time with which it is closed. 0 if another record comes first, so that this may be console output.
std::size_t restOfRelayedRecord(std::string_view text)
{
    for (std::string_view rest = text; !rest.empty();) {
        const std::string_view line = text::takeLine(rest);
        if (parseRecord(line) || isJsonRecord(line)) {
            break;
        }
        if (line.substr(line.size() - std::min<std::size_t>(line.size(), 48)).contains(" timestamp=")) {
            return text.size() - rest.size();
        }
    }
    return 0;
}

/// Whether @p line is `NAME - *terraform.Type` in a graph dump.
bool isGraphVertex(std::string_view line)
{
    const std::size_t space = line.rfind(' ');
    return space != std::string_view::npos && line.substr(0, space).ends_with(" -")
           && text::startsWithAny(line.substr(space + 1), "*terraform.", "*tofu.", "terraform.", "tofu.");
}

} // namespace

LineNumber Sieve::siftRestOfRecord(std::string_view rest, LineNumber first)
{
    LineNumber number = first - 1;
    while (!rest.empty()) {
        const std::string_view line = text::takeLine(rest);
        number = number + 1;
        // A dump's first line comes early; fields follow the quote that closes a body.
        if (!m_followsRecord && (number - first < 2 || rest.empty() || line.contains("\" "))) {
            m_lines.push_back({.text = text::trimEnd(line), .number = number, .continuesRecord = true});
        }
    }
    return number;
}

void Sieve::noteValues(LineNumber first, LineNumber last)
{
    if (m_withValues.empty() || m_withValues.back().last + 1 != first) {
        m_withValues.push_back({.first = first});
    }
    m_withValues.back().last = last;
}

bool Sieve::startsRecord(std::string_view line)
{
    // A graph dump can be megabytes long, and each of its lines stands alone.
    if (text::startsWith(line, "  ")) {
        return !text::startsWith(line, "  | ") && !isFieldLine(line) && isGraphVertex(line) && !parseRecord(line);
    }
    return isJsonRecord(line) || parseRecord(line);
}

void Sieve::sift(const Block &block)
{
    std::string_view rest = block.text;
    m_lines.clear();
    m_withValues.clear();
    m_cleaned.clear();
    m_followsRecord = false;
    std::string storage;
    bool afterRoutine = false;
    bool afterRelayed = false;
    for (LineNumber number; !rest.empty(); number = number + 1) {
        const std::string_view from = rest;
        const std::string_view raw = text::takeLine(rest);
        // Bodies are most of what providers log.
        if (afterRoutine
            && (text::startsWithAny(raw, "  | ") || (text::startsWithAny(raw, "  ") && isFieldLine(raw)))) {
            noteValues(number, number);
            if (!m_followsRecord && raw[2] != '|') {
                m_lines.push_back({.text = text::trimEnd(raw), .number = number, .continuesRecord = true});
            }
            continue;
        }
        const std::optional<Record> record = parseRecord(raw);
        if (const std::size_t length = afterRelayed && !record ? restOfRelayedRecord(from) : 0) {
            const LineNumber last = siftRestOfRecord(from.substr(0, length), number);
            noteValues(std::exchange(number, last), last);
            rest = from.substr(length);
            afterRelayed = false;
            continue;
        }
        afterRoutine = isRoutine(record) && record->head.size() <= longestOwnHead;
        afterRelayed = afterRoutine && text::startsWithAny(record->message, "provider.");
        const std::optional<Record> json = record ? std::nullopt : routineJsonRecord(raw);
        const bool inGraph = !record && !json && isGraphVertex(raw);
        if (!inGraph && mayHoldValues(raw, record, json)) {
            noteValues(number, number);
        }
        // The last record tells how long a run that was cut off had lasted.
        if (inGraph || (!(block.last && rest.empty()) && (isIdleRecord(record) || isIdleJsonRecord(json)))) {
            m_followsRecord = true;
            continue;
        }
        std::string_view line = plainLine(raw, storage);
        if (line.data() != raw.data()) {
            if (isIdleRecord(parseRecord(line))) {
                m_followsRecord = true;
                continue;
            }
            line = m_cleaned.emplace_back(line);
        }
        m_lines.push_back({.text = line, .number = number, .followsRecord = std::exchange(m_followsRecord, false)});
    }
}

} // namespace faultline
