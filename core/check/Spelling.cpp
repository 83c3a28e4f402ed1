#include "check/Spelling.h"

#include "base/Text.h"

#include <functional>
#include <numeric>

namespace faultline::check {
namespace {

constexpr std::size_t maxCandidates = 2000;
constexpr std::size_t maxComparedBytes = 128;

/// Insertions, deletions, substitutions and swaps of neighbours count one each.
std::size_t editDistance(std::string_view a, std::string_view b)
{
    std::vector<std::size_t> older(b.size() + 1);
    std::vector<std::size_t> previous(b.size() + 1);
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (std::size_t i = 1; i <= a.size(); ++i) {
        older.swap(previous);
        previous.swap(row);
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            row[j] = std::min({previous[j] + 1, row[j - 1] + 1, previous[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                row[j] = std::min(row[j], older[j - 2] + 1);
            }
        }
    }
    return row.back();
}

std::string folded(std::string_view name)
{
    std::string result = text::lower(name);
    std::ranges::replace(result, '-', '_');
    return result;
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
        if (candidate.size() + best < name.size() || name.size() + best < candidate.size()) {
            continue;
        }
        const std::size_t distance = editDistance(folded(name), folded(candidate));
        if (distance < best) {
            best = distance;
            nearest.clear();
        }
        if (distance == best && !std::ranges::contains(nearest, candidate)) {
            nearest.emplace_back(candidate);
        }
    }
    return nearest;
}

std::vector<std::string> nearestNames(std::string_view name, const config::Module &module,
                                      config::Declaration::Kind kind, const config::Declaration *except)
{
    std::vector<std::string_view> names;
    for (const config::Declaration &declaration : module.declarations) {
        if (declaration.kind == kind && &declaration != except && names.size() <= maxCandidates) {
            names.push_back(declaration.name);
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
    return editDistance(a, b) == 1 && wordIn(b).size() >= 4 ? Slip::Typo : Slip::Other;
}

bool isSetInScript(std::string_view name, std::string_view script)
{
    for (std::size_t at = script.find(name); !name.empty() && at != std::string_view::npos;
         at = script.find(name, at + 1)) {
        std::string_view before = script.substr(0, at);
        std::string_view after = script.substr(at + name.size());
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
