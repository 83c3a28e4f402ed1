#include "secrets/Finders.h"
#include "secrets/ValueSyntax.h"

#include <array>

namespace faultline::secrets {
namespace {

constexpr auto npos = std::string_view::npos;

struct TokenShape
{
    std::string_view issuer;
    std::string_view prefix;
    std::size_t shortest;         ///< With the prefix.
    std::string_view punctuation; ///< What it may hold besides letters and digits.
    SecretKind kind = SecretKind::Token;
};

// clang-format off
constexpr auto tokenShapes = std::to_array<TokenShape>({
    {"AWS", "AKIA", 20, "", SecretKind::KeyId}, {"AWS", "ASIA", 20, "", SecretKind::KeyId},
    {"AWS", "ABIA", 20, "", SecretKind::KeyId}, {"AWS", "ACCA", 20, "", SecretKind::KeyId},
    {"AWS", "IQoJb3", 40, "+/=%"}, {"AWS", "FwoGZX", 40, "+/=%"}, {"AWS", "FQoGZX", 40, "+/=%"},
    {"AWS", "FQoDYX", 40, "+/=%"}, {"AWS", "AgoJb3", 40, "+/=%"}, {"AWS", "AQoDYX", 40, "+/=%"},
    {"Google", "AIza", 39, "_-"}, {"Google", "ya29.", 25, "_-."}, {"Google", "GOCSPX-", 25, "_-"},
    {"Google", "1//0", 40, "_-"},
    {"Alibaba", "LTAI", 16, "", SecretKind::KeyId},
    {"DigitalOcean", "dop_v1_", 40}, {"DigitalOcean", "doo_v1_", 40}, {"DigitalOcean", "dor_v1_", 40},
    {"GitHub", "ghp_", 24}, {"GitHub", "gho_", 24}, {"GitHub", "ghu_", 24}, {"GitHub", "ghs_", 24},
    {"GitHub", "ghr_", 24}, {"GitHub", "github_pat_", 40, "_"},
    {"GitLab", "glpat-", 24, "_-."}, {"GitLab", "glptt-", 24, "_-"}, {"GitLab", "glrt-", 24, "_-"},
    {"GitLab", "gldt-", 24, "_-"}, {"GitLab", "glcbt-", 24, "_-"},
    {"Slack", "xoxb-", 20, "-"}, {"Slack", "xoxp-", 20, "-"}, {"Slack", "xoxa-", 20, "-"}, {"Slack", "xoxs-", 20, "-"},
    {"Slack", "xapp-", 20, "-"}, {"Slack", "hooks.slack.com/services/", 45, "/"},
    {"Discord", "discord.com/api/webhooks/", 60, "/_-"},
    {"Telegram", "api.telegram.org/bot", 45, ":_-"},
    {"Vault", "hvs.", 24, "_-"}, {"Vault", "hvb.", 24, "_-"}, {"Vault", "hvr.", 24, "_-"},
    {"Stripe", "sk_live_", 24}, {"Stripe", "sk_test_", 24}, {"Stripe", "rk_live_", 24}, {"Stripe", "whsec_", 24},
    {"Anthropic", "sk-ant-", 40, "_-"}, {"OpenAI", "sk-proj-", 40, "_-"}, {"Hugging Face", "hf_", 36},
    {"SendGrid", "SG.", 60, "_-."}, {"npm", "npm_", 36}, {"PyPI", "pypi-AgE", 50, "_-"},
    {"Docker Hub", "dckr_pat_", 30, "_-"}, {"Databricks", "dapi", 36}, {"Grafana", "glsa_", 40, "_"},
    {"New Relic", "NRAK-", 30}, {"Tailscale", "tskey-", 30, "-"},
    {"JWT", "eyJ", 30, "_-.="}, // Or other JSON in base 64, such as a registry's login.
    {"age", "AGE-SECRET-KEY-1", 60, "", SecretKind::PrivateKey},
    {"PEM", "LS0tLS1CRUdJTi", 60, "+/=", SecretKind::Sensitive}, // In base 64: a key or a certificate.
});
// clang-format on

/// The secret half of an AWS key has no mark of its own, but tends to follow its id.
void findSecretHalf(std::string_view after, std::vector<Secret> &found)
{
    constexpr std::size_t reach = 160;
    for (std::string_view rest = after; !rest.empty() && offsetIn(after, rest) < reach;) {
        const auto inKey = [](char c) { return isBase64Char(c) && c != '='; };
        rest.remove_prefix(1);
        std::string_view ahead = rest.substr(0, reach);
        const std::string_view word = text::takeWhile(ahead, inKey);
        rest.remove_prefix(word.size());
        if (const std::string_view key = withoutEscape(after, word); key.size() == 40 && looksGenerated(key)) {
            found.push_back({key, SecretKind::Token, "AWS"});
        }
    }
}

std::size_t readPrefixedToken(std::string_view text, std::size_t at, std::vector<Secret> &found)
{
    const std::string_view from = text.substr(at);
    const auto *shape =
        std::ranges::find_if(tokenShapes, [from](const TokenShape &one) { return text::startsWith(from, one.prefix); });
    if (shape == tokenShapes.end() || !endsAtWordBreak(text.substr(0, at))) {
        return at;
    }
    std::string_view rest = from.substr(shape->prefix.size());
    text::takeWhile(rest, [&](char c) { return text::isAlphanumeric(c) || shape->punctuation.contains(c); });
    std::string_view token = from.substr(0, offsetIn(from, rest));
    token.remove_suffix(token.ends_with('.') ? 1 : 0);
    if (token.size() < shape->shortest) {
        return at;
    }
    found.push_back({token, shape->kind, shape->issuer});
    if (shape->kind == SecretKind::KeyId) {
        findSecretHalf(rest, found);
    }
    return at + token.size();
}

std::size_t readMarkedToken(std::string_view text, std::size_t at, std::vector<Secret> &found)
{
    const bool hcp = text::startsWith(text.substr(at), ".atlasv1.");
    if (!hcp && !text::startsWithAny(text.substr(at), "7Q~", "8Q~")) {
        return at;
    }
    const std::string_view token =
        withoutEscape(text, runAround(text, at, [](char c) { return isNameChar(c) || c == '~'; }));
    if (token.size() >= 34) {
        found.push_back({token, SecretKind::Token, hcp ? "HCP Terraform" : "Microsoft Entra"});
    }
    return offsetIn(text, token) + token.size();
}

/// Go's `user:PASSWORD@tcp(host)/database`, which has no scheme. @p before ends at the `@`.
void findDataSourcePassword(std::string_view before, std::vector<Secret> &found)
{
    std::string_view login = tailOf(before, 200);
    login.remove_prefix(login.find_last_of(" \t\n\"'") + 1);
    if (const std::size_t colon = login.find(':');
        colon != npos && !isStandIn(login.substr(colon + 1)) && !login.contains("://")) {
        found.push_back({login.substr(colon + 1), SecretKind::Password, "URL"});
    }
}

std::size_t readUrlPassword(std::string_view text, std::size_t at, std::vector<Secret> &found)
{
    if (text::startsWith(text.substr(at), "@tcp(")) {
        findDataSourcePassword(text.substr(0, at), found);
    }
    constexpr std::size_t longestAuthority = 2048;
    std::string_view rest = text.substr(at, longestAuthority);
    if (!text::consume(rest, "://") && !text::consume(rest, R"(:\/\/)")) {
        return at;
    }
    rest = rest.substr(0, rest.find("://"));
    const std::string_view url = text::takeWhile(rest, [](char c) { return !text::isSpace(c) && c != '"'; });
    const std::size_t first = url.find('@');
    if (first == npos) {
        return at;
    }
    // People paste passwords with @, / or # into URLs, which is often why the run failed.
    const std::string_view authority = url.substr(0, url.find('/', first));
    const bool endsInHost = authority.find_first_of(".:", authority.rfind('@')) != npos;
    const std::string_view user = url.substr(0, (endsInHost ? authority : url).rfind('@'));
    const std::size_t colon = user.find(':');
    const std::string_view password = user.substr(colon == npos ? 0 : colon + 1);
    const std::string_view port = password.substr(0, text::findAny<'/', '\\'>(password));
    const bool inPath = user.find('/') < colon || (port != password && text::toInt(port));
    const bool token = !user.contains('/') && user.size() >= 20 && looksRandom(user);
    if (colon == npos ? token : !inPath && !isStandIn(password)) {
        found.push_back({password, colon == npos ? SecretKind::Token : SecretKind::Password, "URL"});
    }
    if (const std::string_view name = user.substr(0, colon);
        colon != npos && !inPath && (name.size() >= 32 || looksGenerated(name))) {
        found.push_back({name, SecretKind::Token, "URL"}); // As in TOKEN:x-oauth-basic@.
    }
    return at;
}

} // namespace

Finder prefixedTokens()
{
    Finder finder{.read = readPrefixedToken};
    std::ranges::transform(tokenShapes, std::back_inserter(finder.cues), &TokenShape::prefix);
    return finder;
}

Finder markedTokens()
{
    return {{".atlasv1.", "7Q~", "8Q~"}, readMarkedToken};
}

Finder urlPasswords()
{
    return {{"@tcp(", "://", R"(:\/\/)"}, readUrlPassword};
}

} // namespace faultline::secrets
