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

bool isIdleJsonRecord(std::string_view line)
{
    if (!isJsonRecord(line)) {
        return false;
    }
    // Keys are sorted, and only the caller can come before the level.
    constexpr std::string_view key = R"(","@message":")";
    const std::size_t at = line.substr(0, 400).find(key);
    if (at == std::string_view::npos || !text::endsWithAny(line.substr(0, at), R"("trace)", R"("debug)")) {
        return false;
    }
    const std::string_view quoted = line.substr(at + key.size() - 1);
    const std::string_view firstLine = quotedAt(quoted.substr(0, quoted.find("\\n")), 0).body;
    return !mayMatter(firstLine) && !text::startsWithAny(firstLine, "panic: ", "fatal error: ");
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
            if (!m_followsRecord && raw[2] != '|') {
                m_lines.push_back({.text = text::trimEnd(raw), .number = number, .continuesRecord = true});
            }
            continue;
        }
        const std::optional<Record> record = parseRecord(raw);
        if (const std::size_t length = afterRelayed && !record ? restOfRelayedRecord(from) : 0) {
            number = siftRestOfRecord(from.substr(0, length), number);
            rest = from.substr(length);
            afterRelayed = false;
            continue;
        }
        afterRoutine = isRoutine(record) && record->head.size() <= longestOwnHead;
        afterRelayed = afterRoutine && text::startsWithAny(record->message, "provider.");
        // The last record tells how long a run that was cut off had lasted.
        if ((!(block.last && rest.empty()) && (isIdleRecord(record) || isIdleJsonRecord(raw)))
            || (!record && isGraphVertex(raw))) {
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
