#include "secrets/Secrets.h"

#include "base/Pattern.h"
#include "secrets/ValueSyntax.h"

#include <array>
#include <functional>

namespace faultline {

bool isStandIn(std::string_view value)
{
    static constexpr auto stockWords = std::to_array<std::string_view>(
        {"true",       "false",     "null",       "nil",      "none",     "unknown", "string",
         "value",      "empty",     "token",      "secret",   "password", "hidden",  "masked",
         "[masked]",   "sensitive", "required",   "optional", "bearer",   "basic",   "x-oauth-basic",
         "[redacted]", "[hidden]",  "[filtered]", "n/a"});
    const auto isVariableName = [](std::string_view name) {
        return std::ranges::all_of(name, [](char c) { return text::isUpper(c) || c == '_'; });
    };
    const std::string lower = text::lower(value.substr(0, 20));
    return value.find_first_not_of("*.xX- []") == std::string_view::npos || value == "…"
           || text::startsWithAny(lower, "redacted", "${", "$(", "{{", "<<", "(sensitive", "(known after",
                                  "(write-only", "(ephemeral", "<sensitive", "<computed", "%{", "-----begin ",
                                  "arn:", "projects/", "~/", "./", "../", "/home/", "/users/", "/etc/", "/var/",
                                  "/tmp/", "/run/", "/root/")
           || (value.starts_with('<') && (value.ends_with('>') || isVariableName(value.substr(1)) || lower == "<your"))
           || (value.starts_with('$') && isVariableName(value.substr(1)))
           || (value.contains("_") && isVariableName(value)) || std::ranges::contains(stockWords, lower);
}

bool looksRandom(std::string_view value)
{
    const auto letters = std::ranges::count_if(value, text::isLetter);
    const auto capitals = std::ranges::count_if(value, text::isUpper);
    const bool digits = std::ranges::any_of(value, text::isDigit);
    const bool scrambled = value.size() >= 12 && capitals * 4 > letters && capitals < letters;
    return value.size() >= 7 && letters > 0 && (digits || scrambled);
}

bool looksGenerated(std::string_view value)
{
    const auto classOf = [](char c) {
        return text::isDigit(c) ? 0 : 1 + int{text::isLetter(c)} + int{text::isUpper(c)};
    };
    if (value.size() < 12 || text::containsAny<' ', ':', '.', ',', '"', '(', '[', '{', '\\'>(value)
        || (value.size() < 32 && value.contains("/"))) {
        return false;
    }
    if (std::ranges::none_of(value, text::isUpper)
        || std::ranges::none_of(value, [&](char c) { return classOf(c) == 2; })) {
        return value.size() >= 32 && std::ranges::all_of(value, text::isAlphanumeric) && looksRandom(value);
    }
    // The kind of character changes at six places in ten in random text, and at three in `CostCenter2024`.
    std::size_t changes = 0;
    for (std::size_t i = 1; i < value.size(); ++i) {
        changes += classOf(value[i]) != classOf(value[i - 1]) ? 1 : 0;
    }
    return changes * 5 >= value.size() * 2 && looksRandom(value);
}

std::vector<std::string_view> unexplainedWords(std::string_view text)
{
    static const Pattern explained(R"(^(?:[A-Za-z_-]+[_-]\d{1,3}[a-z]?|[a-z]+-[0-9a-f]{17}|\d{4}-\d\d-\d\dT\d\d)$)");
    const auto inWord = [](char c) {
        return text::isAlphanumeric(c) || std::string_view("_-+!@#$%^&*~").contains({&c, 1});
    };
    std::vector<std::string_view> words;
    for (std::string_view rest = text; !rest.empty();) {
        const std::string_view gap = text::takeWhile(rest, std::not_fn(inWord));
        const std::string_view word = secrets::withoutEscape(text, text::takeWhile(rest, inWord));
        const bool dotted = gap == "." || (rest.size() > 1 && rest.front() == '.' && text::isAlphanumeric(rest[1]));
        if (looksRandom(word) && (!dotted || looksGenerated(word)) && !secrets::isUuid(word)
            && !explained.foundIn(word)) {
            words.push_back(word);
        }
    }
    return words;
}

} // namespace faultline
