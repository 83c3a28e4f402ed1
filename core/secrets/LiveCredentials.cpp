#include "secrets/LiveCredentials.h"

#include "secrets/LogRedaction.h"
#include "secrets/ValueSyntax.h"

#include <array>
#include <set>

namespace faultline {
namespace {

constexpr std::size_t mostCredentials = 20;

/// Masking errs on the side of caution; a warning has to be surer than that.
bool looksLive(const Secret &secret)
{
    if (secret.kind == SecretKind::PrivateKey) {
        return !secret.continues;
    }
    const std::string value = text::lower(secret.value);
    const std::string name = text::lower(secret.name);
    const bool madeUp = std::ranges::any_of(std::array{"xxxx", "***", "...", "…", "example.", "examplekey", "changeme",
                                                       "dummy", "redacted", "placeholder", "your", "${"},
                                            [&](std::string_view word) { return value.contains(word); });
    // Such tokens only keep a request from being carried out twice.
    const bool idempotency = text::endsWithAny(name, "clienttoken", "changetoken", "locktoken");
    const bool signedJwt = secret.name != "JWT" || std::ranges::count(value, '.') >= 2;
    const std::size_t shortest = secret.kind == SecretKind::Password ? 8 : 16;
    return (secret.kind == SecretKind::Password || secret.kind == SecretKind::Token) && value.size() >= shortest
           && (secret.kind == SecretKind::Password || !text::containsAny<' ', ':'>(value)) && looksRandom(secret.value)
           && !madeUp && !idempotency && signedJwt && !name.contains("hash");
}

} // namespace

std::vector<LiveCredential> findLiveCredentials(const LogText &log)
{
    std::vector<LiveCredential> live;
    std::set<std::string, std::less<>> seen;
    for (const LogStretch &stretch : sampleOf(log)) {
        for (const Secret &secret : findSecrets(stretch.text)) {
            if (live.size() < mostCredentials && !seen.contains(secret.value) && looksLive(secret)) {
                seen.emplace(secret.value);
                const std::string_view before(stretch.text.data(), secrets::offsetIn(stretch.text, secret.value));
                live.push_back({secret.kind, std::string(secrets::tailOf(secret.name, 60)),
                                stretch.first + countLineFeeds(before)});
            }
        }
    }
    std::ranges::stable_sort(live, {}, &LiveCredential::line);
    return live;
}

} // namespace faultline
