#include "secrets/Finders.h"
#include "secrets/ValueSyntax.h"

#include <utility>

namespace faultline::secrets {
namespace {

constexpr std::size_t pemWidth = 64;
constexpr std::size_t openSshWidth = 70;
constexpr std::size_t azureKeyLength = 88;
/// A long key with a long prefix on each line still fits.
constexpr std::size_t longestBlock = std::size_t{32} << 10;

bool endsLine(std::string_view after)
{
    skipBlanks(after);
    return after.empty() || text::startsWithAny(after, "\n", "\r", "\\", "&#", "-----END");
}

/// Unlike a hash in hexadecimal or a path.
bool looksLikeKeyMaterial(std::string_view word)
{
    return std::ranges::count_if(word, text::isUpper) * 8 >= std::ssize(word) && looksRandom(word)
           && std::ranges::any_of(word, [](char c) { return c >= 'g' && c <= 'z'; });
}

/// Finds keys by their width alone. Only every so many bytes need a look, since no shorter stretch counts.
void findUnmarkedKeys(std::string_view text, std::vector<Secret> &found)
{
    constexpr std::size_t longestPrefix = 200;
    std::optional<std::size_t> lastEnd;
    for (std::size_t at = pemWidth - 1; at < text.size(); at += pemWidth) {
        const std::string_view run = runAround(text, at, isBase64Char);
        if (run.size() < pemWidth) {
            continue;
        }
        std::string_view word = withoutEscape(text, run);
        const std::size_t end = offsetIn(text, run) + run.size();
        word.remove_prefix(word.substr(0, word.size() - 2).rfind('=') + 1);
        if (word.size() == azureKeyLength && word.ends_with("==") && looksLikeKeyMaterial(word)
            && !text::endsWithAny(text.substr(0, offsetIn(text, word)), "sha512-", "sha512:")) {
            found.push_back({word, SecretKind::Sensitive, "Azure"});
        } else if ((word.size() == pemWidth || word.size() == openSshWidth) && endsLine(text.substr(end))
                   && looksLikeKeyMaterial(word)) {
            found.push_back(
                {word, SecretKind::Sensitive, {}, lastEnd && offsetIn(text, word) - *lastEnd < longestPrefix});
            lastEnd = end;
        }
        at = end;
    }
}

/// @p body follows the mark that starts a key, and is @p closed if it reaches the mark that ends it.
void findLinesOfKey(std::string_view body, bool closed, std::vector<Secret> &found)
{
    bool continues = false;
    std::string_view last;
    for (std::string_view rest = body; !rest.empty();) {
        text::takeWhile(rest, [](char c) { return !isBase64Char(c); });
        const std::string_view word = withoutEscape(body, text::takeWhile(rest, isBase64Char));
        if (word.size() >= (endsLine(rest) ? 16 : 40) && looksLikeKeyMaterial(word)) {
            found.push_back({word, SecretKind::PrivateKey, {}, std::exchange(continues, true)});
            last = {};
        } else if (last.empty() && !word.empty() && endsLine(rest)) {
            last = word;
        }
    }
    if (closed && continues && !last.empty()) {
        found.push_back({last, SecretKind::PrivateKey, {}, true}); // The last line of a key is short.
    }
}

} // namespace

void findPrivateKeys(std::string_view text, std::vector<Secret> &found)
{
    constexpr std::string_view opening = "BEGIN ";
    std::size_t done = 0;
    for (std::size_t at = text.find(opening); at != std::string_view::npos; at = text.find(opening, at + 1)) {
        if (at < done || !text::endsWithAny(text.substr(0, at), "---", "--- ")) {
            continue;
        }
        findUnmarkedKeys(text.substr(done, at - done), found);
        const std::string_view body =
            text.substr(at, text.substr(at, longestBlock).find(opening, 1)).substr(0, longestBlock);
        const std::string_view label = body.substr(0, 60);
        const std::size_t end = std::min(body.find("-----END"), body.find("---- END"));
        const bool closed = end != std::string_view::npos;
        if (label.substr(0, label.find('-')).contains("PRIVATE KEY")) {
            findLinesOfKey(body.substr(0, end), closed, found);
        }
        // What may be a certificate without its end is taken for a key.
        done = at + (closed ? end : 0);
    }
    findUnmarkedKeys(text.substr(done), found);
}

} // namespace faultline::secrets
