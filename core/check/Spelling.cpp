#include "check/Spelling.h"

#include "base/Text.h"

#include <functional>
#include <ranges>

namespace faultline::check {
namespace {

constexpr std::size_t maxComparedBytes = 128;
constexpr std::size_t maxSuggestions = 20;
constexpr std::size_t maxAssignedBytes = 1024;

char foldedLetter(char c)
{
    if (text::isUpper(c)) {
        return static_cast<char>(c - 'A' + 'a');
    }
    return c == '-' ? '_' : c;
}

/// Insertions, deletions, substitutions and swaps of neighbours count one each. Case does not, nor `-` for `_`.
// NOLINTNEXTLINE(misc-no-recursion): bounded by edits
bool isWithin(std::size_t edits, std::string_view a, std::string_view b)
{
    if (std::max(a.size(), b.size()) - std::min(a.size(), b.size()) > edits) {
        return false;
    }
    const std::size_t same = std::ranges::mismatch(a, b, {}, foldedLetter, foldedLetter).in1 - a.begin();
    a.remove_prefix(same);
    b.remove_prefix(same);
    if (a.empty() || b.empty() || edits == 0) {
        return a.empty() || b.empty();
    }
    const bool swapped = a.size() > 1 && b.size() > 1 && foldedLetter(a[0]) == foldedLetter(b[1])
                         && foldedLetter(a[1]) == foldedLetter(b[0]);
    return isWithin(edits - 1, a.substr(1), b.substr(1)) || isWithin(edits - 1, a.substr(1), b)
           || isWithin(edits - 1, a, b.substr(1)) || (swapped && isWithin(edits - 1, a.substr(2), b.substr(2)));
}

std::string folded(std::string_view name)
{
    return std::ranges::to<std::string>(std::views::transform(name, foldedLetter));
}

} // namespace

std::vector<std::string> nearestNames(std::string_view name, const std::vector<std::string_view> &candidates)
{
    std::vector<std::string> nearest;
    if (candidates.size() > maxCandidates || name.size() > maxComparedBytes) {
        return nearest;
    }
    std::size_t best = name.size() < 5 ? 1 : 2;
    for (const std::string_view candidate : candidates) {
        if (!isWithin(best, name, candidate)) {
            continue;
        }
        for (; best > 0 && isWithin(best - 1, name, candidate); --best) {
            nearest.clear();
        }
        if (nearest.size() < maxSuggestions && !std::ranges::contains(nearest, candidate)) {
            nearest.emplace_back(candidate);
        }
    }
    return nearest;
}

std::vector<std::string> nearestNames(std::string_view name, const config::Module &module,
                                      config::Declaration::Kind kind, const config::Declaration *except)
{
    std::vector<std::string_view> names;
    for (const config::Declaration *declaration : std::views::take(module.declarationsOf(kind), maxCandidates + 2)) {
        if (declaration != except) {
            names.push_back(declaration->name);
        }
    }
    return nearestNames(name, names);
}

Slip slipBetween(std::string_view wrong, std::string_view meant)
{
    const std::string a = folded(wrong);
    const std::string b = folded(meant);
    if (a == b) {
        return Slip::Typo;
    }
    // The word in which they first differ.
    const auto differs = static_cast<std::size_t>(std::ranges::mismatch(a, b).in1 - a.begin());
    const auto wordIn = [differs](std::string_view name) {
        name.remove_prefix(name.substr(0, differs).find_last_of("_.") + 1);
        return name.substr(0, name.find_first_of("_."));
    };
    const auto digitsIn = [](std::string name) { return std::erase_if(name, std::not_fn(text::isDigit)), name; };
    if (digitsIn(a) != digitsIn(b) || (wordIn(a).size() <= 1 && wordIn(b).size() <= 1)) {
        return Slip::Sibling;
    }
    return isWithin(1, a, b) && wordIn(b).size() >= 4 ? Slip::Typo : Slip::Other;
}

bool isSetInScript(std::string_view name, std::string_view script)
{
    script = text::head(script, maxScriptBytes);
    for (std::size_t at = script.find(name); !name.empty() && at != std::string_view::npos;
         at = script.find(name, at + 1)) {
        std::string_view before = script.substr(0, at);
        std::string_view after = script.substr(at + name.size(), maxAssignedBytes);
        const bool startsWord =
            before.empty() || text::isSpace(before.back()) || text::endsWithAny(before, "\"", ";", "(", "\\n");
        // `port=${port}` only passes a value on.
        const bool assigned =
            text::consume(after, "=") && !mentions(after.substr(0, after.find_first_of(";&\n")), name);
        if (startsWord && (assigned || text::endsWithAny(before, "for ", "read ", "read -r "))) {
            return true;
        }
    }
    return false;
}

bool isShellVariable(std::string_view name, std::string_view script)
{
    const auto isLower = [](char c) { return text::isLetter(c) && !text::isUpper(c); };
    return std::ranges::none_of(name, isLower) || isSetInScript(name, script);
}

bool mentions(std::string_view text, std::string_view name)
{
    const auto continuesAt = [text](std::size_t index) {
        const char c = index < text.size() ? text[index] : ' ';
        return text::isLetter(c) || text::isDigit(c) || c == '_' || c == '-';
    };
    for (std::size_t at = text.find(name); !name.empty() && at != std::string_view::npos;
         at = text.find(name, at + 1)) {
        if (!continuesAt(at - 1) && !continuesAt(at + name.size())) {
            return true;
        }
    }
    return false;
}

} // namespace faultline::check
