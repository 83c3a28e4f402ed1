#include "base/Pattern.h"
#include "secrets/Finders.h"
#include "secrets/SecretNames.h"
#include "secrets/ValueSyntax.h"

namespace faultline::secrets {
namespace {

void addPassword(std::string_view value, std::string_view name, std::vector<Secret> &found)
{
    if (!isStandIn(value)) {
        found.push_back({value, SecretKind::Password, name});
    }
}

/// `-var 'name=two words'`, also in a list of arguments. @p rest follows the option.
void readVariable(std::string_view before, std::string_view option, std::string_view &rest, std::vector<Secret> &found)
{
    const bool inOneString = rest.starts_with('=') && before.ends_with('"');
    takeQuote(rest);
    text::consume(rest, ",") || text::consume(rest, "=");
    skipBlanks(rest);
    const std::string_view quote = inOneString ? "\"" : takeQuote(rest);
    const std::string_view name = text::takeWhile(rest, isNameChar);
    if (!text::consume(rest, "=") || text::startsWithAny(rest, "{", "[")) {
        return;
    }
    std::string_view value = quote.empty() ? takeValue(rest) : takeQuoted(rest, quote);
    if (const std::string_view inner = takeQuote(value); !inner.empty()) {
        value = takeQuoted(value, inner);
    }
    // Passing a value on the command line is a common way to keep it out of the repository.
    const bool surely = isSecretName(name) || looksGenerated(value);
    if (!isStandIn(value) && (surely || option == "-var")) {
        found.push_back({.value = value, .kind = secretKindOf(kindOf(name)), .name = name, .onlyHere = !surely});
    }
}

/// curl's `-u USER:VALUE`.
void readLogin(std::string_view option, std::string_view &rest, std::vector<Secret> &found)
{
    text::consume(rest, "=") || skipBlanks(rest);
    std::string_view login = takeValue(rest);
    text::takeWhile(login, [](char c) { return c != ':'; });
    if (text::consume(login, ":") && !login.starts_with("//") && !text::toInt(login)) {
        addPassword(login, option, found);
    }
}

/// `-p`, after a command that takes a password so. @p rest follows those two bytes.
void readShortOption(std::string_view before, std::string_view &rest, std::vector<Secret> &found)
{
    std::string_view command = tailOf(before, 200);
    command.remove_prefix(command.find_last_of("\n;|&") + 1);
    const auto runs = [command](std::string_view program) { return command.contains(program); };
    if (runs("mysql ") || runs("mysqldump ") || runs("mariadb ")
        || ((runs("sshpass ") || runs(" login ") || runs("mongo")) && skipBlanks(rest))) {
        const std::string_view value = takeValue(rest);
        const bool isPort = value.size() <= 5 && text::toInt(value);
        addPassword(isPort ? std::string_view() : value, "-p", found);
    }
}

/// `echo VALUE | ... --password-stdin`. @p before ends where that option starts.
void readPipedPassword(std::string_view before, std::vector<Secret> &found)
{
    static const Pattern echo(R"((?:echo(?: -n)?|printf(?: \S*%s\S*)?) +([^|\n]+)\|[^|\n]*$)");
    if (const auto groups = echo.find(tailOf(before, 4000))) {
        std::string_view piped = (*groups)[1];
        addPassword(takeValue(piped), "--password-stdin", found);
    }
}

/// `IDENTIFIED BY 'VALUE'` and `PASSWORD 'VALUE'`.
void readSql(std::string_view keyword, std::string_view &rest, std::vector<Secret> &found)
{
    text::consume(rest, " BY");
    if (skipBlanks(rest) && text::startsWithAny(rest, "'", R"(\')")) {
        addPassword(takeValue(rest), keyword, found);
    }
}

std::size_t readArgument(std::string_view text, std::size_t at, std::vector<Secret> &found)
{
    const std::string_view word = withoutEscape(text, runAround(text, at + 1, isNameChar));
    const std::string_view before = text.substr(0, offsetIn(text, word));
    std::string_view rest = text.substr(before.size() + word.size());
    if (word == "-var" || word == "--var" || word == "-backend-config") {
        readVariable(before, word.substr(word.starts_with("--") ? 1 : 0), rest, found);
    } else if (word == "-u" || word == "--user") {
        readLogin(word, rest, found);
    } else if (word == "--password-stdin") {
        readPipedPassword(before, found);
    } else if (word.starts_with("-p")) {
        rest = text.substr(before.size() + 2);
        readShortOption(before, rest, found);
    } else if (word == "IDENTIFIED" || word == "PASSWORD") {
        readSql(word, rest, found);
    }
    return std::max(offsetIn(text, rest), before.size() + word.size());
}

} // namespace

Finder commandArguments()
{
    return {{"-var", "-backend", " -u", "--user", " -p", "-stdin", "IFIED", "SSWORD"}, readArgument};
}

} // namespace faultline::secrets
