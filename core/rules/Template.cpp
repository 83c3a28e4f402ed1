#include "rules/Template.h"

#include "base/Text.h"

#include <kainjow/mustache.hpp>

namespace faultline {
namespace {

bool isShellWord(std::string_view word)
{
    return !word.empty() && std::ranges::all_of(word, [](char c) {
        return text::isLetter(c) || text::isDigit(c) || std::string_view("_@%+=:,./-").contains({&c, 1});
    });
}

std::string stringEscaped(const std::string &value)
{
    std::string escaped;
    for (const char c : value) {
        if (c == '"' || c == '\\') {
            escaped += '\\';
        }
        escaped += c;
    }
    return escaped;
}

} // namespace

std::string fillTemplate(const std::string &source, const ValueSource &values, Destination destination)
{
    // Mustache prints nothing for a value that is lacking, which would leave a sentence or a command wrong.
    // So each tag's value is looked up here, and such a tag is replaced by a mark.
    kainjow::mustache::data data;
    std::string marked;
    std::string_view rest = source;
    for (std::size_t open = rest.find("{{"); open != std::string_view::npos; open = rest.find("{{")) {
        const bool raw = rest.substr(open).starts_with("{{{");
        const std::size_t braces = raw ? 3 : 2;
        const std::string_view tag = rest.substr(open, std::min(rest.find("}}", open), rest.size()) + braces - open);
        std::string_view name = text::trim(tag.substr(braces, tag.size() - 2 * braces));
        const bool section = text::consume(name, "#") || text::consume(name, "^") || text::consume(name, "/");

        std::optional<std::string> value = values(std::string(name));
        // Unquoted, anything else would be more than text to a shell.
        const bool usable = value && !(raw && destination == Destination::Shell && !isShellWord(*value));
        if (value) {
            data.set(std::string(name), *value);
        }
        marked.append(rest.substr(0, open)).append(section || usable ? tag : std::string_view(&lackingValue, 1));
        rest.remove_prefix(open + tag.size());
    }
    if (marked.empty()) {
        return source;
    }
    kainjow::mustache::mustache mustache(marked.append(rest));
    mustache.set_custom_escape([destination](const std::string &value) {
        if (destination == Destination::Shell) {
            return shellQuoted(value);
        }
        return destination == Destination::Code ? stringEscaped(value) : value;
    });
    return mustache.render(data);
}

std::string templateError(const std::string &source)
{
    return kainjow::mustache::mustache(source).error_message();
}

std::string shellQuoted(const std::string &word)
{
    if (isShellWord(word)) {
        return word;
    }
    std::string quoted = "'";
    for (const char c : word) {
        quoted += c == '\'' ? std::string(R"('\'')") : std::string(1, c);
    }
    return quoted + '\'';
}

} // namespace faultline
