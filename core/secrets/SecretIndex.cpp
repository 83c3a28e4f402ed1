#include "secrets/SecretIndex.h"

#include "secrets/Secrets.h"
#include "secrets/ValueSyntax.h"

#include <QByteArray>

#include <array>
#include <cstdint>
#include <cstring>

namespace faultline {
namespace {

/// Anything shorter is masked only where it was found; elsewhere it is more likely chance.
constexpr std::size_t shortestSought = 4;
/// This much of a secret's start gives it away where a title or a line was cut short.
constexpr std::size_t shortestFragment = 8;
/// This much gives it away wherever it stands.
constexpr std::size_t tellingLength = 64;
constexpr unsigned beginningBits = 20;

std::uint32_t beginningOf(const char *text)
{
    std::uint32_t bytes = 0;
    static_assert(sizeof bytes == shortestSought);
    std::memcpy(&bytes, text, sizeof bytes);
    return (bytes * 0x9E3779B1U) >> (32 - beginningBits);
}

/// Also with the line feed that `echo` adds. Long secrets, which are mostly signatures, are left out.
void addBase64(const QByteArray &plain, std::vector<QByteArray> &spellings)
{
    if (plain.size() >= qsizetype{shortestFragment} && plain.size() < qsizetype{tellingLength}) {
        spellings.insert(spellings.end(), {plain.toBase64(), (plain + '\n').toBase64()});
    }
}

void addEscapings(const QByteArray &plain, std::vector<QByteArray> &spellings)
{
    const QByteArray encoded = plain.toPercentEncoding();
    QByteArray lowerHex = encoded;
    for (qsizetype at = encoded.indexOf('%'); at >= 0; at = encoded.indexOf('%', at + 1)) {
        lowerHex.replace(at, 3, encoded.sliced(at, 3).toLower());
    }
    const auto inString = [](QByteArray text) { return text.replace('\\', R"(\\)").replace('"', R"(\")"); };
    spellings.insert(spellings.end(),
                     {plain, encoded, lowerHex, QByteArray(encoded).replace("%20", "+"), encoded.toPercentEncoding(),
                      plain.toPercentEncoding("$&+,;=:@"), plain.toPercentEncoding("$&+,;="),
                      plain.toPercentEncoding("!*'()"), plain.toPercentEncoding("/"), inString(plain),
                      inString(inString(plain)), inString(plain).replace('/', R"(\/)"),
                      inString(plain).replace('&', R"(\u0026)").replace('<', R"(\u003c)").replace('>', R"(\u003e)"),
                      QByteArray(plain).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;"),
                      QByteArray(plain).replace('\'', R"('\'')")});
}

/// How @p secret may be written in a URL, a string, XML, a command or base 64.
std::vector<QByteArray> spellingsOf(std::string_view secret)
{
    const QByteArray found = QByteArrayView(secret).toByteArray();
    std::vector<QByteArray> spellings{found};
    addBase64(found, spellings);
    if (std::ranges::all_of(secret, secrets::isNameChar)) {
        return spellings;
    }
    addEscapings(found, spellings);
    QByteArray unescaped = found;
    unescaped.replace(R"(\u0026)", "&").replace(R"(\u003c)", "<").replace(R"(\u003e)", ">").replace("&amp;", "&");
    unescaped.replace(R"(\")", "\"").replace(R"(\/)", "/").replace(R"(\\)", R"(\)");
    for (const QByteArray &plain : {unescaped, QByteArray::fromPercentEncoding(found),
                                    QByteArray::fromPercentEncoding(QByteArray(found).replace('+', ' '))}) {
        if (plain != found) {
            addEscapings(plain, spellings);
            addBase64(plain, spellings);
        }
    }
    std::erase_if(spellings, [](const QByteArray &spelling) { return spelling.isEmpty() || spelling.contains('\n'); });
    return spellings;
}

/// Whether the stretch is part of a longer name. A password like `postgres` must not break up an address.
bool isInsideName(std::string_view text, std::size_t start, std::size_t end)
{
    const auto joins = [](char c) { return secrets::isNameChar(c) && c != '.'; };
    const std::string_view before = text.substr(0, start);
    return !secrets::endsAtWordBreak(before) || text::endsWithAny(before, "_", "-", ".")
           || (end < text.size() && joins(text[end]));
}

bool isDistinctive(std::string_view secret)
{
    return secret.size() >= 16 || looksRandom(secret);
}

/// Masking such a word all over a log would spoil the log, and give the word away.
bool isEverydayWord(std::string_view word)
{
    static constexpr auto words = std::to_array<std::string_view>(
        {"terraform", "tofu",  "provider", "module", "resource", "data",   "error", "plan",
         "apply",     "state", "default",  "name",   "type",     "test",   "local", "main",
         "root",      "http",  "https",    "create", "delete",   "update", "read"});
    return word.size() < 10 && std::ranges::contains(words, text::lower(word));
}

} // namespace

void SecretIndex::add(std::string_view secret, std::size_t id)
{
    m_beginnings.resize(std::size_t{1} << beginningBits);
    for (const QByteArray &spelling : spellingsOf(secret)) {
        const std::string &added = m_ids.try_emplace(spelling.toStdString(), id).first->first;
        if (added.size() >= shortestSought && !isEverydayWord(added)) {
            m_beginnings[beginningOf(added.data())] = true;
        }
    }
}

std::optional<std::size_t> SecretIndex::idOf(std::string_view spelling) const
{
    const auto known = m_ids.find(spelling);
    return known == m_ids.end() ? std::nullopt : std::optional(known->second);
}

void SecretIndex::find(std::string_view text, std::vector<Hit> &hits) const
{
    if (m_ids.empty()) {
        return;
    }
    for (std::size_t at = 0; at + shortestSought <= text.size(); ++at) {
        if (m_beginnings[beginningOf(&text[at])]) [[unlikely]] {
            // Searching all of a long secret that repeats itself would take quadratic time.
            at += std::max(findAt(text, at, hits), tellingLength) - tellingLength;
        }
    }
}

std::size_t SecretIndex::findAt(std::string_view text, std::size_t at, std::vector<Hit> &hits) const
{
    const std::string_view rest = text.substr(at);
    const auto sharedWith = [rest](std::string_view secret) {
        return rest.substr(0, std::ranges::mismatch(rest, secret).in1 - rest.begin());
    };
    std::size_t longest = 0;
    const auto consider = [&](const auto &entry) {
        const auto &[secret, id] = entry;
        const std::string_view shared = sharedWith(secret);
        const std::string_view after = rest.substr(shared.size());
        const bool cut = shared.size() >= shortestFragment
                         && (after.empty() || text::startsWithAny(after, "…", "...", "\n", "[truncated"))
                         && isDistinctive(shared);
        const bool whole = shared.size() == secret.size() && shared.size() >= shortestSought && !isEverydayWord(secret)
                           && (isDistinctive(secret) || !isInsideName(text, at, at + shared.size()));
        const bool found = cut || whole || shared.size() >= tellingLength;
        if (found) {
            hits.push_back({at, at + shared.size(), id});
            longest = std::max(longest, shared.size());
        }
        return found;
    };
    // In sorted order, the spellings that share most with the text are its two neighbours. Where the one before
    // parts from the text, a shorter spelling may still lie within what they share.
    auto next = m_ids.upper_bound(rest);
    if (next != m_ids.end()) {
        consider(*next);
    }
    while (next != m_ids.begin()) {
        if (consider(*--next)) {
            break;
        }
        const std::string_view shared = sharedWith(next->first).substr(0, next->first.size() - 1);
        next = shared.size() < shortestSought ? m_ids.begin() : m_ids.upper_bound(shared);
    }
    return longest;
}

} // namespace faultline
