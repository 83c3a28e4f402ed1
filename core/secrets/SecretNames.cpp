#include "secrets/SecretNames.h"

#include "secrets/ValueSyntax.h"

#include <array>

namespace faultline {
namespace secrets {
namespace {

/// The letters of the end of a name, without words that only say which form or which copy is meant.
std::string stemOf(std::string letters)
{
    std::erase_if(letters, [](char c) { return !text::isLetter(c); });
    for (const std::string_view qualifier : {"wo", "hash", "base", "b", "pem", "openssh", "data", "value", "string",
                                             "binary", "json", "plaintext", "prod", "staging", "dev"}) {
        letters.resize(letters.size() - (letters.ends_with(qualifier) ? qualifier.size() : 0));
    }
    return letters;
}

NameKind kindOfKey(std::string_view owner)
{
    if (text::endsWithAny(owner, "api", "app", "application", "access", "secret", "private", "account", "shared",
                          "client", "master", "primary", "secondary", "license", "auth", "encryption", "signing",
                          "subscription", "customer", "functions")) {
        return NameKind::Key;
    }
    return text::endsWithAny(owner, "public", "host", "idempotency") ? NameKind::Harmless : NameKind::Doubtful;
}

} // namespace

SecretKind secretKindOf(NameKind kind)
{
    switch (kind) {
    case NameKind::Password:
        return SecretKind::Password;
    case NameKind::Signature:
        return SecretKind::Signature;
    case NameKind::Cookie:
        return SecretKind::Cookie;
    case NameKind::Harmless:
    case NameKind::Doubtful:
        return SecretKind::Sensitive;
    case NameKind::Key:
    case NameKind::Authorization:
        break;
    }
    return SecretKind::Token;
}

NameKind kindOf(std::string_view name)
{
    const std::string end = text::lower(tailOf(name, 40));
    const std::string stem = stemOf(end);
    if (text::endsWithAny(end, "_pw", "-pw", "_pat", "-pat", "_psk")
        || text::endsWithAny(stem, "password", "passwd", "passphrase", "passcode", "pwd")
        || (stem.ends_with("pass") && !text::endsWithAny(stem, "bypass", "compass", "askpass"))) {
        return end == "oldpwd" ? NameKind::Harmless : NameKind::Password;
    }
    if (stem.ends_with("authorization")) {
        return NameKind::Authorization;
    }
    if (stem == "cookie" || text::endsWithAny(stem, "setcookie", "headercookie", "headerscookie")) {
        return NameKind::Cookie;
    }
    if (stem.ends_with("signature")) {
        return NameKind::Signature;
    }
    if (stem.ends_with("token")) {
        return text::endsWithAny(stem, "nexttoken", "pagetoken", "continuationtoken", "helptoken", "clientrequesttoken",
                                 "idempotencytoken", "creationtoken")
                   ? NameKind::Harmless
                   : NameKind::Key;
    }
    if (name == "SecureString" || stem == "sig" || stem == "auth" || name.starts_with("TF_TOKEN_")
        || text::endsWithAny(stem, "secret", "clientassertion", "basicauth", "webhookurl", "sessionid", "sessid")) {
        return NameKind::Key;
    }
    if (stem.ends_with("key")) {
        return kindOfKey(std::string_view(stem).substr(0, stem.size() - 3));
    }
    const bool hints =
        std::ranges::any_of(std::array{"password", "secret", "token", "credential", "auth", "keys", "apikey"},
                            [&](std::string_view word) { return stem.contains(word); });
    return name.starts_with("TF_VAR_") || stem.ends_with("secretid")
                   || (hints && !text::endsWithAny(stem, "id", "name", "arn", "type", "version"))
               ? NameKind::Doubtful
               : NameKind::Harmless;
}

std::vector<std::string_view> nameCues()
{
    return {"pass", "pwd",   "_pw",    "-pw",      "_pat", "-pat", "_psk",  "auth",   "cookie",
            "sig",  "token", "secret", "ssertion", "key",  "tial", "F_VAR", "ebhook", "sess"};
}

} // namespace secrets

bool isSecretName(std::string_view name)
{
    return secrets::kindOf(name) > secrets::NameKind::Doubtful;
}

} // namespace faultline
