#include "fix/Fixer.h"

#include "base/Text.h"
#include "check/Spelling.h"

namespace faultline::fix {

void Fixer::addComma()
{
    const std::string_view before = m_fault.place.text();
    const Place &next = m_fault.trail.front();
    const bool apart = m_layout.breaksLine({m_fault.place.range.end, next.range.begin});
    const bool betweenLiterals = text::endsWithAny(before, "\"", "]", "}") && next.text() != "(";
    const bool inObject = faultyNode() && faultyNode()->is(Kind::Argument);
    // Nothing may follow the end of a heredoc on its line.
    const bool heredoc = before.starts_with("<<");
    offer(safeIf(apart || betweenLiterals || inObject), tr("Add the missing comma"),
          Splices().insert(m_file, heredoc ? next.range.begin : m_fault.place.range.end, heredoc ? ", " : ","),
          apart || betweenLiterals || inObject ? QString() : tr("An operator may be missing instead."));
}

void Fixer::addEquals()
{
    const ByteRange line = m_file.lineRange(m_fault.place.line());
    const auto [begin, end] = m_fault.place.range;
    if (detail("expected") != "=" || end > line.end) {
        return;
    }
    const std::string_view before = m_file.text({line.begin, begin});
    if (m_fault.place.text() == "{" && isIdentifier(text::trim(before))) {
        offer(Safety::Review, tr("Assign %1 with `=`").arg(code(before)),
              Splices().insert(m_file, begin, before.ends_with(' ') ? "= " : " = "),
              tr("An object can't hold a block. What holds it may have to be a block instead."));
    } else if (isIdentifier(m_fault.place.text()) && m_file.text({end, line.end}).starts_with(": ")) {
        offer(Safety::Safe, tr("Write `=` in place of the colon"), Splices().replace(at({end, end + 1}), " ="));
    }
}

void Fixer::straightenQuotes()
{
    const auto [begin, end] = m_fault.place.range;
    const std::string_view string = m_fault.place.text();
    const QString title = tr("Use straight double quotes");
    if (string.starts_with('"')) {
        const auto closer = static_cast<std::uint32_t>(begin + string.find("”"));
        offer(safeIf(string.find("”") == string.rfind("”")), title,
              Splices().replace(at({closer, closer + static_cast<std::uint32_t>(std::size("”") - 1)}), "\""));
        return;
    }
    const auto lengthOf = [](bool curly) { return curly ? static_cast<std::uint32_t>(std::size("“") - 1) : 1U; };
    const std::uint32_t opener = lengthOf(!string.starts_with('\''));
    const std::uint32_t closer = lengthOf(!text::endsWithAny(string, "'", "\""));
    if (string.size() < opener + closer || !text::endsWithAny(string, "'", "\"", "“", "”", "‘", "’")) {
        return;
    }
    Splices splices;
    splices.replace(at({begin, begin + opener}), "\"").replace(at({end - closer, end}), "\"");
    int braces = 0;
    bool escapes = false;
    for (std::uint32_t offset = begin + opener; offset < end - closer; ++offset) {
        const std::string_view rest = m_file.text({offset, end});
        if (braces > 0 || (rest.starts_with('{') && m_file.text()[offset - 1] == '$')) {
            braces += rest.starts_with('{') ? 1 : 0;
            braces -= rest.starts_with('}') ? 1 : 0;
        } else if (rest.starts_with('\\')) {
            escapes = true;
            splices.remove(at({offset, offset + (rest.starts_with("\\'") ? 1 : 0)}));
            ++offset;
        } else if (rest.starts_with('"')) {
            splices.insert(m_file, offset, "\\");
        }
    }
    offer(safeIf(!escapes), title, splices,
          escapes ? tr("In double quotes, a backslash starts an escape.") : QString());
}

void Fixer::doubleBackslash()
{
    offer(Safety::Review, tr("Double the backslash"), Splices().insert(m_file, m_fault.place.range.begin, "\\"),
          tr("Any `\\n`, `\\r` or `\\t` in the string stays an escape."));
}

/// Up to 0.6, and in JSON, an interpolation is escaped like the string around it.
void Fixer::unescapeQuotes()
{
    const ByteRange line = m_file.lineRange(m_fault.place.line());
    const std::uint32_t begin = m_fault.place.range.begin;
    if (!m_file.text({begin, line.end}).starts_with("\\\"") || !m_file.text({line.begin, begin}).contains("${")) {
        return;
    }
    Splices splices;
    bool inString = false;
    for (std::uint32_t offset = begin; offset < line.end; ++offset) {
        const std::string_view rest = m_file.text({offset, line.end});
        if (rest.starts_with('}') && !inString) {
            offer(Safety::Review, tr("Remove the backslashes before the quotes inside `${...}`"), splices);
            return;
        }
        if (text::startsWithAny(rest, "\\\"", "\\\\")) {
            inString = inString != rest.starts_with("\\\"");
            splices.remove(at({offset, offset + 1}));
            ++offset;
        }
    }
}

void Fixer::escapeSequence()
{
    const std::string_view sequence = m_fault.place.text();
    // `${var[0}` and `%{ iff }` are as likely to be mistyped HCL.
    const bool plain = sequence.ends_with('}') && !text::startsWithAny(sequence, "%{ ", "%{~")
                       && (!sequence.contains("[") || sequence.contains("]"));
    offer(safeIf(plain), tr("Escape %1, so that it is passed on as it is").arg(code(sequence)),
          Splices().insert(m_file, m_fault.place.range.begin, std::string(sequence.substr(0, 1))));
}

void Fixer::escapeShellVariable()
{
    const auto sequence = std::ranges::find(m_path.rbegin(), m_path.rend(), Kind::Interpolation, &Node::kind);
    if (sequence == m_path.rend() || (*sequence)->word != "${" + m_fault.subject + '}') {
        return;
    }
    const std::string_view script = text::head(textOf(parentOf(**sequence)), check::maxScriptBytes);
    const bool certain = check::isShellVariable(m_fault.subject, script);
    const std::string_view argument = faultyEntry()->word;
    if (certain || script.contains("#!") || argument == "command" || argument == "inline" || argument == "user_data"
        || argument == "template") {
        offer(safeIf(certain), tr("Escape %1, so that it is passed on as it is").arg(code((*sequence)->word)),
              Splices().insert(m_file, (*sequence)->range.begin, "$"),
              certain ? QString() : tr("If a Terraform value was meant, the text will lack it."));
    }
}

bool Fixer::shouldBeMap(const Node &block) const
{
    return std::ranges::any_of(m_folder.faults, [place = at(block.header())](const check::Fault &other) {
        return other.check == check::Check::ShouldBeArgument && other.place == place;
    });
}

void Fixer::unquoteName()
{
    const Node *entry = faultyEntry();
    if (!entry || !faultyNode()) {
        return;
    }
    const Node *block = m_path.size() > 3 ? &parentOf(parentOf(*entry)) : nullptr;
    if (block && shouldBeMap(*block)) {
        return; // The quotes are right once that is mended.
    }
    if (isIdentifier(entry->word)) {
        offer(Safety::Safe, tr("Remove the quotes around the name"),
              Splices().replace(m_fault.place, std::string(entry->word)));
    } else if (block && block->labels().empty() && &parentOf(*block) != m_path.front()) {
        offer(Safety::Review, tr("Assign %1 with `=`").arg(code(block->word)),
              Splices().insert(m_file, block->key().range.end, " ="), tr("Only a map can have such keys."));
    }
}

void Fixer::breakLines()
{
    const Node *entry = faultyEntry();
    if (entry && entry->is(Kind::Block) && entry->header() == m_fault.place.range) {
        const ByteRange gap{m_fault.place.range.end, entry->value().range.begin};
        std::string opening = " {";
        for (const std::string_view comment : m_layout.commentsIn(gap)) {
            opening.append(" ").append(comment);
        }
        offer(Safety::Safe, tr("Open the block on the line of its header"),
              Splices().replace(at({gap.begin, gap.end + 1}), opening));
        return;
    }
    // The fault starts on the last byte of an entry.
    const std::uint32_t end = m_fault.place.range.begin + 1;
    const std::vector<const Node *> path = pathTo(at({end - 1, end}));
    const auto culprit = std::ranges::find_if(path.begin() + 1, path.end(), [end](const Node *node) {
        return node->range.end == end && (node->is(Kind::Argument) || node->is(Kind::Block));
    });
    if (culprit == path.end()) {
        return;
    }
    const QString title = tr("Put each argument on its own line, without a comma");
    if (culprit == path.begin() + 1) {
        const ByteRange comma{m_fault.place.range.end - 1, m_fault.place.range.end};
        offer(Safety::Safe, title, m_file.text(comma) == "," ? Splices().remove(at(comma)) : Splices());
        return;
    }
    const Node &block = **(culprit - 2);
    if (!shouldBeMap(block) && std::ranges::none_of(block.value().children, [](const Node &one) {
            return one.value().is(Kind::Invalid);
        })) {
        offer(Safety::Safe, title, m_layout.oneEntryALine(block.value(), m_layout.indentAt(block.range.begin)));
    }
}

void Fixer::removeByteOrderMark()
{
    if (m_fault.place.range.begin == 0 && m_fault.place.text() == "\ufeff") {
        offer(Safety::Safe, tr("Remove the byte order mark"), Splices().remove(m_fault.place));
    }
}

} // namespace faultline::fix
