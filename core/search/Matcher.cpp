#include "search/Matcher.h"

#include "base/Text.h"

#include <QCoreApplication>

#include <re2/filtered_re2.h>
#include <re2/re2.h>

#include <numeric>
#include <ranges>

namespace faultline {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

/// Whether a text that holds just @p atoms can match.
bool mayMatch(const re2::FilteredRE2 &filter, const std::vector<int> &atoms)
{
    std::vector<int> possible;
    filter.AllPotentials(atoms, &possible);
    return !possible.empty();
}

/// A few ASCII texts in lower case, of which every match of @p source holds one. Empty if there are no such.
std::vector<std::string> telltalesOf(const std::string &source, const RE2::Options &options)
{
    constexpr std::size_t maxAtoms = 32;
    constexpr std::size_t maxTelltales = 6;
    re2::FilteredRE2 filter(2);
    std::vector<std::string> atoms;
    if (int id = 0; filter.Add(source, options, &id) == RE2::NoError) {
        filter.Compile(&atoms);
    }
    if (atoms.empty() || atoms.size() > maxAtoms) {
        return {};
    }
    // Each telltale costs a pass over the text, so one that is long enough to be rare is better than several.
    const auto worth = [&](int atom) {
        constexpr std::size_t rareLength = 5;
        std::vector<int> others;
        std::ranges::copy_if(std::views::iota(0, static_cast<int>(atoms.size())), std::back_inserter(others),
                             [atom](int other) { return other != atom; });
        return std::pair(atoms[atom].size() >= rareLength && !mayMatch(filter, others), atoms[atom].size());
    };
    std::vector<int> worstFirst(atoms.size());
    std::ranges::iota(worstFirst, 0);
    std::ranges::sort(worstFirst, {}, worth);

    // An atom need not be looked for as long as those left out are not enough for a match.
    std::vector<int> leftOut;
    std::vector<std::string> telltales;
    for (const int atom : worstFirst) {
        leftOut.push_back(atom);
        if (mayMatch(filter, leftOut)) {
            leftOut.pop_back();
            telltales.push_back(atoms[atom]);
        }
    }
    const auto isAscii = [](std::string_view atom) {
        return std::ranges::all_of(atom, [](unsigned char c) { return c < 0x80; });
    };
    const bool usable = telltales.size() <= maxTelltales && std::ranges::all_of(telltales, isAscii);
    return usable ? telltales : std::vector<std::string>();
}

/// Makes the two cases of a letter equal. It also confuses some punctuation, which only costs a second look.
constexpr std::uint8_t folded(char c)
{
    return static_cast<std::uint8_t>(c | 0x20);
}

/// Finds @p part in any case, many times faster than an automaton: three of its bytes are compared at once for a
/// whole stride, in a loop that compilers vectorise.
std::size_t findFolded(std::string_view text, std::string_view part)
{
    constexpr std::size_t stride = 64;
    const std::size_t middle = part.size() / 2;
    const std::size_t last = part.size() - 1;
    const auto mayStartAt = [=, a = folded(part[0]), b = folded(part[middle]), c = folded(part[last])](std::size_t i) {
        const auto difference = (folded(text[i]) ^ a) | (folded(text[i + middle]) ^ b) | (folded(text[i + last]) ^ c);
        return static_cast<char>(static_cast<std::uint8_t>(difference) == 0);
    };
    const std::size_t end = text.size() - std::min(last, text.size());
    const auto startsAt = [=](std::size_t i) {
        return std::ranges::equal(text.substr(i, part.size()), part, {}, folded, folded);
    };
    std::size_t start = 0;
    for (; start + stride <= end; start += stride) {
        std::array<char, stride> flags{};
        char promising = 0;
        for (std::size_t i = 0; i < stride; ++i) {
            flags[i] = mayStartAt(start + i);
            promising = static_cast<char>(promising | flags[i]);
        }
        const std::string_view candidates(flags.data(), promising != 0 ? stride : 0);
        for (std::size_t i = candidates.find('\1'); i != nowhere; i = candidates.find('\1', i + 1)) {
            if (startsAt(start + i)) {
                return start + i;
            }
        }
    }
    while (start < end && !startsAt(start)) {
        ++start;
    }
    return start < end ? start : nowhere;
}

/// Looks a window at a time, so that a rare part is not sought to the end for every hit of a common one.
std::size_t findAnyFolded(std::string_view text, const std::vector<std::string> &parts)
{
    constexpr std::size_t window = 2048;
    for (std::size_t start = 0; start < text.size(); start += window) {
        std::size_t first = window;
        for (const std::string &part : parts) {
            first = std::min(first, findFolded(text.substr(start, first + part.size() - 1), part));
        }
        if (first < window) {
            return start + first;
        }
    }
    return nowhere;
}

std::optional<std::string_view> firstMatch(const RE2 &expression, std::string_view text, std::size_t from)
{
    re2::StringPiece match;
    if (!expression.Match({text.data(), text.size()}, from, text.size(), RE2::UNANCHORED, &match, 1)) {
        return std::nullopt;
    }
    return std::string_view(match.data(), match.size());
}

} // namespace

Result<Matcher> Matcher::compile(const Query &query)
{
    RE2::Options options;
    options.set_log_errors(false);
    options.set_never_nl(true);
    options.set_never_capture(true);
    options.set_case_sensitive(query.matchCase);

    const std::string source = query.regex ? query.text : RE2::QuoteMeta(query.text);
    Matcher matcher;
    matcher.m_verbatim = query.verbatim;
    matcher.m_expression = std::make_shared<const RE2>("(?m)" + source, options);
    if (!matcher.m_expression->ok()) {
        // Asked again, so that the message quotes only what the user typed.
        return fail(QCoreApplication::translate("Matcher", "Not a valid regular expression: %1")
                        .arg(text::toQString(RE2(source, options).error())));
    }
    matcher.m_telltales = telltalesOf(source, options);
    return matcher;
}

std::size_t Matcher::findCandidate(std::string_view lines) const
{
    if (!m_telltales.empty()) {
        return findAnyFolded(lines, m_telltales);
    }
    // What follows the last line feed is no line, though `^$` would match there.
    lines.remove_suffix(lines.ends_with('\n') ? 1 : 0);
    const auto match = firstMatch(*m_expression, lines, 0);
    return match ? static_cast<std::size_t>(match->data() - lines.data()) : nowhere;
}

std::optional<std::string_view> Matcher::takeMatchingLine(std::string_view &lines) const
{
    while (!lines.empty()) {
        const std::size_t candidate = findCandidate(lines);
        if (candidate == nowhere) {
            break;
        }
        lines.remove_prefix(lines.substr(0, candidate).rfind('\n') + 1);
        const std::string_view line = text::takeLine(lines);
        if (m_telltales.empty() || RE2::PartialMatch({line.data(), line.size()}, *m_expression)) {
            return line;
        }
    }
    lines = {};
    return std::nullopt;
}

std::vector<std::string_view> Matcher::matchesIn(std::string_view line, std::size_t most) const
{
    std::vector<std::string_view> matches;
    for (std::size_t from = 0, tries = 0; from < line.size() && tries < most; ++tries) {
        const auto match = firstMatch(*m_expression, line, from);
        if (!match) {
            break;
        }
        if (!match->empty()) {
            matches.push_back(*match);
        }
        from = static_cast<std::size_t>(match->data() - line.data()) + std::max<std::size_t>(match->size(), 1);
    }
    return matches;
}

} // namespace faultline
