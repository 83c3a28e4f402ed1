#include "log/PlanBody.h"

#include "base/Text.h"
#include "log/Quoting.h"

namespace faultline {
namespace {

using ChangeKind = AttributeChange::Kind;
using ValueForm = PlanValue::Form;

constexpr std::size_t maxPlanDepth = 200;

ChangeKind takeMark(std::string_view &line)
{
    // Bots that post plans as diffs write ! for ~.
    const std::size_t mark =
        line.size() > 1 && line[1] == ' ' ? std::string_view("+-~!").find(line[0]) : std::string_view::npos;
    if (mark == std::string_view::npos) {
        return ChangeKind::Same;
    }
    line = text::trimStart(line.substr(2));
    return std::array{ChangeKind::Added, ChangeKind::Removed, ChangeKind::Changed, ChangeKind::Changed}.at(mark);
}

std::string takeQuoted(std::string_view &text)
{
    const Quoted quoted = quotedAt(text, 0);
    text.remove_prefix(std::min(quoted.end(), text.size()));
    return unescape(quoted.body);
}

/// Takes `name =` or a block's name off @p line. An element of a list has none.
std::string takeName(std::string_view &line)
{
    std::string_view rest = line;
    const bool quoted = rest.starts_with('"');
    const auto inName = [](char c) { return c != ' ' && c != '(' && c != '{' && c != '['; };
    std::string name = quoted ? takeQuoted(rest) : std::string(text::takeWhile(rest, inName));
    rest = text::trimStart(rest);
    if (text::consume(rest, "= ")) {
        line = text::trimStart(rest);
        return name;
    }
    if (quoted || name.empty() || !text::isLetter(name.front()) || name == "jsonencode") {
        return {};
    }
    if (rest.starts_with('"')) {
        name += ' ' + takeQuoted(rest);
        rest = text::trimStart(rest);
    }
    if (!text::startsWithAny(rest, "{", "(known ")) {
        return {};
    }
    line = rest;
    return name;
}

/// Takes a value that is whole on its line.
std::optional<PlanValue> takeValue(std::string_view &text)
{
    if (text.starts_with('"')) {
        return PlanValue{ValueForm::String, takeQuoted(text)};
    }
    if (text::startsWithAny(text, "(known ", "(sensitive", "(write-only", "(ephemeral")) {
        const bool unknown = text.starts_with("(known ");
        text.remove_prefix(std::min(text.find(')'), text.size() - 1) + 1);
        return PlanValue{unknown ? ValueForm::Unknown : ValueForm::Sensitive};
    }
    const std::string_view word = text.substr(0, text::findAny<' ', ','>(text));
    if (word.empty() || text::endsWithAny(word, "{", "[", "(") || word.starts_with("<<")) {
        return std::nullopt;
    }
    text.remove_prefix(word.size());
    return word == "null" ? PlanValue() : PlanValue{ValueForm::Literal, std::string(word)};
}

std::optional<PlanValue> takeFlatValue(std::string_view &text)
{
    // Up to 0.9 these are quoted.
    if (text::consume(text, "<computed>") || text::consume(text, "\"<computed>\"")) {
        return PlanValue{ValueForm::Unknown};
    }
    if (text::consume(text, "<sensitive>") || text::consume(text, "\"<sensitive>\"")) {
        return PlanValue{ValueForm::Sensitive};
    }
    return text.starts_with('"') ? takeValue(text) : std::nullopt;
}

bool saysForced(std::string_view remark)
{
    return remark.contains("forces replacement") || remark.contains("force replacement");
}

} // namespace

bool PlanBody::addFlat(std::string_view line, LineNumber number)
{
    line = text::trim(line);
    const std::size_t colon = line.find(": ");
    std::string_view rest = text::trimStart(line.substr(std::min(colon, line.size() - 1) + 1));
    std::optional<PlanValue> first = colon == std::string_view::npos ? std::nullopt : takeFlatValue(rest);
    if (!first) {
        return false;
    }
    AttributeChange attribute{.kind = ChangeKind::Added, .name = std::string(line.substr(0, colon)), .line = number};
    if (text::consume(rest, " => ")) {
        attribute.after = takeFlatValue(rest).value_or(PlanValue());
        const bool same = first == attribute.after && first->form == ValueForm::String;
        attribute.kind = same ? ChangeKind::Same : ChangeKind::Changed;
        attribute.before = same ? PlanValue() : std::move(*first);
    } else {
        attribute.after = std::move(*first);
    }
    attribute.forcesReplacement = rest.contains("(forces new resource)");
    m_attributes.push_back(std::move(attribute));
    return true;
}

bool PlanBody::add(std::string_view line, LineNumber number)
{
    if (m_heredoc) {
        addHeredocLine(line);
        return true;
    }
    std::string_view rest = text::trimStart(line);
    const ChangeKind kind = takeMark(rest);
    if (rest.starts_with('#')) {
        if (rest.starts_with("# At least one attribute in this block") && !m_open.empty()) {
            AttributeChange &block = m_attributes[m_open.back().index];
            (block.kind == ChangeKind::Removed ? block.before : block.after) = {ValueForm::Sensitive};
        }
        return true;
    }
    if (text::startsWithAny(rest, "}", "]", ")")) {
        close(rest.substr(1));
        return true;
    }
    const std::size_t column = line.size() - rest.size();
    const int depth = m_open.empty() ? 0 : m_open.back().innerDepth;
    AttributeChange attribute{.kind = kind, .depth = depth, .name = takeName(rest), .line = number};
    return !rest.empty() && (depth > 0 || !attribute.name.empty()) && addValues(std::move(attribute), rest, column);
}

bool PlanBody::addValues(AttributeChange attribute, std::string_view rest, std::size_t column)
{
    std::optional<PlanValue> value = takeValue(rest);
    if (value && text::consume(rest, " -> ")) {
        attribute.before = std::move(*value);
        value = takeValue(rest);
        attribute.after = value.value_or(PlanValue());
    } else if (value) {
        (attribute.kind == ChangeKind::Removed ? attribute.before : attribute.after) = std::move(*value);
    }
    attribute.forcesReplacement = saysForced(rest);
    if (!value && rest.starts_with("<<")) {
        // With its indentation a name starts in column 4 or beyond.
        m_heredoc = Heredoc{column >= 4 ? std::optional(column + 4) : std::nullopt};
    } else if (!value && m_open.size() < maxPlanDepth) {
        if (attribute.name.empty() && !m_open.empty() && m_open.back().encodesJson) {
            // The document's own bracket adds no level.
            m_attributes[m_open.back().index].forcesReplacement |= attribute.forcesReplacement;
            m_open.push_back({m_open.back().index, attribute.depth});
            return true;
        }
        m_open.push_back({m_attributes.size(), attribute.depth + 1, rest.starts_with("jsonencode(")});
    }
    m_attributes.push_back(std::move(attribute));
    return true;
}

void PlanBody::close(std::string_view rest)
{
    if (m_open.empty()) {
        return;
    }
    AttributeChange &holder = m_attributes[m_open.back().index];
    holder.forcesReplacement |= saysForced(rest);
    if (text::consume(rest, " -> ")) {
        const std::optional<PlanValue> value = takeValue(rest);
        if (!value) {
            return; // Its new value opens here, and is closed in turn.
        }
        holder.after = *value;
    }
    m_open.pop_back();
}

bool PlanBody::holdsInHeredoc(std::string_view line) const
{
    // The closing word is less deep than the text, but is no line that could be taken for anything else.
    return m_heredoc && m_heredoc->margin && line.find_first_not_of(' ') >= *m_heredoc->margin - 2;
}

void PlanBody::addHeredocLine(std::string_view line)
{
    AttributeChange &attribute = m_attributes.back();
    std::string_view words = text::trimStart(line);
    if (!holdsInHeredoc(line) && (words == "EOT" || text::startsWithAny(words, "EOT,", "EOT -> ", "EOT #"))) {
        m_heredoc.reset();
        words.remove_prefix(3);
        attribute.forcesReplacement |= saysForced(words);
        if (text::consume(words, " -> ")) {
            attribute.before = attribute.before.form == ValueForm::Absent ? attribute.after : attribute.before;
            attribute.after = takeValue(words).value_or(PlanValue());
        }
        return;
    }
    char mark = ' ';
    if (holdsInHeredoc(line)) {
        const std::size_t margin = *m_heredoc->margin;
        mark = line.size() > margin - 2 ? line[margin - 2] : ' ';
        words = line.substr(std::min(margin, line.size()));
    } else if (attribute.kind == ChangeKind::Changed && (words.size() == 1 || words.substr(0, 2).ends_with(' '))
               && text::containsAny<'+', '-'>(words.substr(0, 1))) {
        mark = words.front();
        words.remove_prefix(std::min<std::size_t>(2, words.size()));
    }
    const auto append = [words](PlanValue &value) {
        value.form = ValueForm::String;
        value.text.append(words).append("\n");
    };
    if (attribute.kind == ChangeKind::Removed || (attribute.kind == ChangeKind::Changed && mark != '+')) {
        append(attribute.before);
    }
    if (attribute.kind != ChangeKind::Removed && mark != '-') {
        append(attribute.after);
    }
}

std::vector<AttributeChange> PlanBody::take()
{
    return std::exchange(*this, {}).m_attributes;
}

} // namespace faultline
