#include "secrets/Redactor.h"

#include "secrets/ValueSyntax.h"

namespace faultline {
namespace {

constexpr bool isSeparator(char c)
{
    return c == '/' || c == '\\';
}

constexpr bool isUserNameChar(char c)
{
    return text::isAlphanumeric(c) || c == '.' || c == '_' || c == '-' || c == '@' || c == '~'
           || static_cast<unsigned char>(c) >= 0x80;
}

/// Takes a user's name off @p text. On Windows it may hold a space.
std::string_view takeUserName(std::string_view &text, bool windows)
{
    const std::string_view all = text;
    text::takeWhile(text, isUserNameChar);
    if (std::string_view rest = text; windows && text::consume(rest, " ")) {
        text::takeWhile(rest, isUserNameChar);
        text = !rest.empty() && isSeparator(rest.front()) ? rest : text;
    }
    return all.substr(0, all.size() - text.size());
}

/// Copies @p text, and has @p appendHome write in place of each home folder.
std::string replaceHomes(std::string_view text, void (*appendHome)(std::string &done))
{
    if (!text.contains("home") && !text.contains("sers")) {
        return std::string(text);
    }
    std::string done;
    for (std::string_view rest = text; !rest.empty();) {
        done += text::takeWhile(rest, [](char c) { return !isSeparator(c); });
        const std::string_view from = rest;
        const std::string_view separator = text::takeWhile(rest, isSeparator);
        const bool drive = done.size() >= 2 && done.back() == ':' && text::isLetter(done[done.size() - 2])
                           && (done.size() == 2 || !text::isLetter(done[done.size() - 3]));
        std::string_view path = rest;
        const bool home =
            text::consume(path, "home") || text::consume(path, "Users") || (drive && text::consume(path, "users"));
        const bool folder = home && !text::takeWhile(path, isSeparator).empty();
        const std::string_view parent = from.substr(0, from.size() - path.size());
        // Anywhere else, `home` is a folder of a project or a part of a URL.
        const bool atRoot = done.empty() || !isUserNameChar(done.back())
                            || (folder && text::isAlphanumeric(done.back()) && secrets::endsAtWordBreak(done));
        const bool mounted = text::endsWithAny(done, "/c", "/var", "/usr", "/export", "/mnt", "/host", "/data");
        const bool isHost = done.ends_with(':') && separator == "//";
        if (!folder || !(atRoot || mounted) || isHost || takeUserName(path, drive).empty()) {
            done += separator;
            continue;
        }
        if (mounted || separator == "///") {
            done.append(parent).append("USER");
        } else {
            done.resize(done.size() - (drive ? 2 : 0));
            appendHome(done);
        }
        rest = path;
    }
    return done;
}

/// The quotation mark that is open at the end of @p command; 0 if there is none.
char openQuote(std::string_view command)
{
    char quote = 0;
    for (std::size_t at = 0; at < command.size(); ++at) {
        const char c = command[at];
        if (c == '\\' && quote != '\'') {
            ++at;
        } else if (c == quote) {
            quote = 0;
        } else if (quote == 0 && (c == '\'' || c == '"')) {
            quote = c;
        }
    }
    return quote;
}

} // namespace

std::string withoutUserNames(std::string_view text)
{
    return replaceHomes(text, [](std::string &done) { done += '~'; });
}

std::string commandWithoutUserNames(std::string_view command)
{
    return replaceHomes(command, [](std::string &done) {
        if (const char quote = openQuote(done)) {
            done += quote == '"' ? "$HOME" : R"('"$HOME"')";
        } else {
            done += done.empty() || done.ends_with(' ') ? "~" : R"("$HOME")";
        }
    });
}

} // namespace faultline
