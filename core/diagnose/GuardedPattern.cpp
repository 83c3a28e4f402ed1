#include "diagnose/GuardedPattern.h"

#include "base/Text.h"

namespace faultline {
namespace {

using Stretches = std::vector<std::string>;

std::size_t shortest(const Stretches &stretches)
{
    return stretches.empty() ? 0 : std::ranges::min_element(stretches, {}, &std::string::size)->size();
}

std::size_t trigramSlot(std::string_view text, std::size_t at)
{
    const auto byte = [&](std::size_t i) { return std::size_t{static_cast<unsigned char>(text[at + i])}; };
    return (byte(0) * 1021 + byte(1) * 37 + byte(2)) % Haystack::trigramSlots;
}

bool holds(const Haystack &haystack, const std::string &stretch)
{
    for (std::size_t i = 0; i + 3 <= stretch.size(); i += 3) {
        if (!haystack.trigrams[trigramSlot(stretch, i)]) {
            return false;
        }
    }
    return haystack.lowered.contains(stretch);
}

bool isPlain(char c)
{
    return text::isLetter(c) || c == ' ';
}

/// Takes a repetition off @p source, and returns whether it lets what it repeats be absent.
std::optional<bool> takeRepetition(std::string_view &source)
{
    const bool counted = source.size() > 1 && source[0] == '{' && text::isDigit(source[1]);
    if (!counted && !text::containsAny<'*', '+', '?'>(source.substr(0, 1))) {
        return std::nullopt;
    }
    const bool optional = counted ? source[1] == '0' : source[0] != '+';
    source.remove_prefix(counted ? std::min(source.find('}'), source.size() - 1) + 1 : 1);
    text::consume(source, "?");
    return optional;
}

void skipClass(std::string_view &source)
{
    text::consume(source, "^");
    text::consume(source, "]");
    while (!source.empty() && !text::consume(source, "]")) {
        const std::size_t named = source.starts_with("[:") ? source.find(":]") + 2 : 1;
        source.remove_prefix(std::min(source.size(), source.front() == '\\' ? 2 : named));
    }
}

/// Takes one character, class or escape off @p source, and returns the character if it stands for itself.
std::optional<char> takeAtom(std::string_view &source)
{
    const char first = source.front();
    source.remove_prefix(1);
    if (first == '[') {
        skipClass(source);
        return std::nullopt;
    }
    if (first != '\\' || source.empty()) {
        return first == '.' || first == '^' || first == '$' ? std::nullopt : std::optional(first);
    }
    const char escaped = source.front();
    const bool argument = std::string_view("xpPQ").contains({&escaped, 1}) || text::isDigit(escaped);
    // What follows \x or \p is no plain text, and neither is anything else up to the next bracket or bar.
    source.remove_prefix(argument ? std::min(source.find_first_of("()|[\\"), source.size()) : 1);
    return text::isLetter(escaped) || text::isDigit(escaped) ? std::nullopt : std::optional(escaped);
}

Stretches takeAlternatives(std::string_view &source);

// NOLINTBEGIN(misc-no-recursion): as deep as a valid pattern nests
Stretches takeSequence(std::string_view &source)
{
    Stretches best;
    std::string run;

    const auto endRun = [&] {
        if (run.size() > shortest(best)) {
            best = {text::lower(run)};
        }
        run.clear();
    };
    while (!source.empty() && source.front() != '|' && source.front() != ')') {
        // Of plain letters, only the last can have a repetition after it.
        while (source.size() > 1 && isPlain(source[0]) && isPlain(source[1])) {
            run += source.front();
            source.remove_prefix(1);
        }
        Stretches group;
        std::optional<char> literal;
        if (text::consume(source, "(")) {
            if (source.starts_with('?')) {
                const std::size_t end = std::min(source.find_first_of(":>)"), source.size() - 1);
                source.remove_prefix(source[end] == ')' ? end : end + 1);
            }
            group = takeAlternatives(source);
            text::consume(source, ")");
        } else {
            literal = takeAtom(source);
        }
        const std::optional<bool> optional = takeRepetition(source);
        if (optional != true) {
            run.append(literal ? 1 : 0, literal.value_or(' '));
            if (shortest(group) > shortest(best)) {
                best = std::move(group);
            }
        }
        if (!literal || optional) {
            endRun();
        }
    }
    endRun();
    return best;
}

Stretches takeAlternatives(std::string_view &source)
{
    Stretches all;
    bool each = true;
    do {
        Stretches one = takeSequence(source);
        each = each && !one.empty();
        std::ranges::move(one, std::back_inserter(all));
    } while (text::consume(source, "|"));
    return each ? all : Stretches();
}
// NOLINTEND(misc-no-recursion)

} // namespace

std::vector<std::string> requiredStretches(std::string_view source)
{
    return takeAlternatives(source);
}

Haystack::Haystack(std::string content)
    : text(std::move(content))
    , lowered(text::lower(text))
{
    for (const std::uint16_t slot : trigramsOf(lowered)) {
        trigrams[slot] = true;
    }
}

std::vector<std::uint16_t> Haystack::trigramsOf(std::string_view lowered)
{
    std::vector<std::uint16_t> hashes(std::max<std::size_t>(lowered.size(), 2) - 2);
    for (std::size_t i = 0; i < hashes.size(); ++i) {
        hashes[i] = static_cast<std::uint16_t>(trigramSlot(lowered, i));
    }
    return hashes;
}

GuardedPattern::GuardedPattern(std::string_view source, Pattern::Case letterCase)
    : m_source(source)
    , m_case(letterCase)
    , m_stretches(requiredStretches(source))
{}

bool GuardedPattern::capture(const Haystack &haystack, std::map<std::string, std::string> &values) const
{
    const auto held = [&](const std::string &stretch) { return holds(haystack, stretch); };
    if (!m_stretches.empty() && std::ranges::none_of(m_stretches, held)) {
        return false;
    }
    std::call_once(m_compiled->once, [this] { m_compiled->pattern.emplace(m_source, m_case); });
    return m_compiled->pattern->capture(haystack.text, values);
}

std::size_t GuardedPattern::weight() const
{
    return shortest(m_stretches);
}

} // namespace faultline
