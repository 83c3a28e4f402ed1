#include "secrets/Secrets.h"
#include "secrets/ValueSyntax.h"

#include <array>

namespace faultline {
namespace {

using secrets::isHexDigit;
using secrets::offsetIn;
using secrets::tailOf;

bool isIpv4(std::string_view word)
{
    for (int part = 0; part < 4; ++part) {
        const std::string_view digits = text::takeWhile(word, text::isDigit);
        if (digits.size() > 3 || text::toInt(digits).value_or(256) > 255 || (part < 3 && !text::consume(word, "."))) {
            return false;
        }
    }
    return word.empty();
}

bool isIpv6(std::string_view word)
{
    const auto colons = std::ranges::count(word, ':');
    const bool longGroup = !std::ranges::search_n(word, 5, true, {}, isHexDigit).empty();
    return (colons == 7 || (colons >= 2 && colons < 7 && word.contains("::"))) && word.size() >= 6 && !longGroup
           && std::ranges::any_of(word, text::isDigit)
           && std::ranges::all_of(word, [](char c) { return c == ':' || isHexDigit(c); });
}

/// Whether the host is one that everybody uses: a registry, documentation, or a cloud's API.
bool isSharedHost(const std::string &host)
{
    static constexpr auto domains = std::to_array<std::string_view>(
        {"terraform.io", "opentofu.org", "hashicorp.com", "golang.org", "k8s.io", "kubernetes.io", "go.uber.org",
         "opentelemetry.io", "aws.amazon.com", "cloud.google.com", "developers.google.com", "microsoft.com",
         "microsoftonline.com", "w3.org", "gruntwork.io", "terragrunt.com"});
    static constexpr auto hosts = std::to_array<std::string_view>(
        {"localhost", "github.com", "api.github.com", "gitlab.com", "bitbucket.org", "management.azure.com",
         "api.digitalocean.com", "api.cloudflare.com", "docker.io", "ghcr.io", "gopkg.in", "aka.ms", "googleapis.com",
         "metadata.google.internal"});
    const auto dots = std::ranges::count(host, '.');
    // A bucket's or a database's own name makes one label more.
    const bool awsService = host.ends_with(".amazonaws.com") && (dots == 2 || (dots == 3 && !host.contains(".s3")));
    return awsService || (host.ends_with(".googleapis.com") && dots == 2) || std::ranges::contains(hosts, host)
           || std::ranges::any_of(domains, [&](std::string_view domain) {
                  return host.ends_with(domain) && (host == domain || host[host.size() - domain.size() - 1] == '.');
              });
}

/// Tells a host's name from a file's and from a reference by its last label.
bool looksLikeHost(std::string_view word)
{
    static constexpr auto lastLabels = std::to_array<std::string_view>(
        {"ai",    "app",         "at",     "au",   "aws", "be",       "biz",      "br", "ca",  "ch", "cloud", "cn",
         "co",    "com",         "consul", "corp", "cz",  "de",       "dev",      "dk", "edu", "es", "eu",    "fi",
         "fr",    "gov",         "ie",     "il",   "in",  "internal", "intranet", "io", "it",  "jp", "kr",    "lan",
         "local", "localdomain", "mil",    "mx",   "net", "nl",       "no",       "nz", "org", "pt", "ru",    "se",
         "sg",    "svc",         "tech",   "ua",   "uk",  "us",       "xyz",      "za"});
    static_assert(std::ranges::is_sorted(lastLabels));
    const std::size_t dot = word.contains("_") ? std::string_view::npos : word.rfind('.');
    return dot != std::string_view::npos && word.size() >= 5 && text::isLetter(word.back())
           && std::ranges::binary_search(lastLabels, std::string_view(text::lower(word.substr(dot + 1))))
           && !word.contains("provider.")
           && !text::startsWithAny(word, "var.", "local.", "module.", "data.", "each.", "self.", "output.");
}

/// Reads a text word by word, where dots and hyphens are part of a word.
class IdentityReader
{
public:
    IdentityReader(std::string_view text, std::vector<Secret> &found)
        : m_text(text)
        , m_found(found)
    {}

    void read()
    {
        const auto isJoiner = [](char c) { return c == '.' || c == '-'; };
        for (std::string_view rest = m_text; !rest.empty();) {
            text::takeWhile(rest, [](char c) { return !secrets::isNameChar(c); });
            std::string_view word = secrets::withoutEscape(m_text, text::takeWhile(rest, secrets::isNameChar));
            text::takeWhile(word, isJoiner);
            while (!word.empty() && isJoiner(word.back())) {
                word.remove_suffix(1);
            }
            if (!word.empty()) {
                m_before = m_text.substr(0, offsetIn(m_text, word));
                m_after = m_text.substr(m_before.size() + word.size());
                readWord(word);
            }
        }
    }

private:
    void add(std::string_view value, SecretKind kind) { m_found.push_back({value, kind}); }

    void readWord(std::string_view word)
    {
        if (secrets::isUuid(word)) {
            if (isNamed({"subscription", "tenant", "client", "object", "principal", "application", "microsoftonline",
                         "windows.net", "directory"})) {
                add(word, SecretKind::Account);
            }
        } else if (text::isDigit(word.front()) && word.size() <= 15 && isIpv4(word)) {
            if (!text::startsWithAny(word, "127.", "0.", "169.254.", "255.")) {
                add(word, SecretKind::IpAddress);
            }
        } else if (text::startsWith(word, "ocid1.") || isOwner(word)) {
            add(word, SecretKind::Account);
        } else if (!readEmail(word) && !readHost(word)) {
            readIpv6(word);
            readAccountNumbers(word);
        }
    }

    /// Whether what stands just before the word holds one of @p names, and is no request's id.
    bool isNamed(std::initializer_list<std::string_view> names) const
    {
        std::string_view near = tailOf(m_before, 32);
        near.remove_prefix(near.substr(0, near.size() - std::min<std::size_t>(near.size(), 3)).find_last_of(",\n") + 1);
        const std::string lower = text::lower(near);
        return !lower.contains("req") && !lower.contains("correlation")
               && std::ranges::any_of(names, [&](std::string_view name) { return lower.contains(name); });
    }

    /// Whether one of @p ends stands right before the word. It is asked of every word, so it fails fast.
    bool follows(std::initializer_list<std::string_view> ends) const
    {
        return std::ranges::any_of(ends, [this](std::string_view end) {
            return m_before.size() >= end.size() && m_before.back() == end.back() && m_before.ends_with(end);
        });
    }

    /// A Google project or organisation, a Cloudflare account, or an organisation in HCP Terraform.
    bool isOwner(std::string_view word) const
    {
        return word.size() >= 4
               && (follows({"s/", "p/"}) ? follows({"projects/", "organizations/", "billingAccounts/", "accounts/",
                                                    "app.terraform.io/app/"})
                                         : follows({"t=", " \"", ":\""})
                                               && follows({"project=", "project = \"", "roject \"", "project_id = \"",
                                                           "organization = \"", R"("project":")", R"("project": ")"}));
    }

    bool readEmail(std::string_view domain)
    {
        const std::size_t mark = follows({"%40"}) ? 3 : std::size_t{m_before.ends_with('@')};
        const std::string_view before = tailOf(m_before, 80);
        if (mark == 0 || !text::isLetter(domain.back())) {
            return false;
        }
        const std::string_view head = before.substr(0, before.size() - mark);
        const std::string_view user = secrets::withoutEscape(
            m_text, secrets::runAround(head, head.size(), [](char c) { return secrets::isNameChar(c) || c == '+'; }));
        const std::string_view lead = head.substr(0, head.size() - user.size());
        if (user.empty() || user == "git" || lead.substr(lead.rfind(' ') + 1).contains("://")) {
            return false;
        }
        // A lock's holder is user@machine.
        if (!domain.contains(".") && !text::endsWithAny(text::trimEnd(lead), "Who:", R"("Who":")")) {
            return false;
        }
        add(m_text.substr(offsetIn(m_text, user), user.size() + mark + domain.size()), SecretKind::Email);
        return true;
    }

    bool readHost(std::string_view word)
    {
        const bool placed =
            follows({"://", "tcp: lookup ", "%2F%2F"}) && !follows({"file://", "unix://"}) && !m_after.starts_with('@');
        const bool named = follows({"Host: "}) ? word.contains(".") : looksLikeHost(word) && !follows({"]."});
        // Forums turn the names of files into links.
        if (!(placed || named) || isSharedHost(text::lower(word)) || text::endsWithAny(word, ".tf", ".tf.in")) {
            return false;
        }
        add(word, SecretKind::Host);
        return true;
    }

    void readIpv6(std::string_view word)
    {
        if (word.size() > 4 || !m_after.starts_with(':') || m_before.ends_with(':')) {
            return;
        }
        std::string_view rest = m_text.substr(m_before.size(), 48);
        std::string_view address = text::takeWhile(rest, [](char c) { return c == ':' || text::isAlphanumeric(c); });
        address.remove_suffix(address.ends_with(':') && !address.ends_with("::") ? 1 : 0);
        if (isIpv6(address)) {
            add(address, SecretKind::IpAddress);
        }
    }

    /// AWS accounts and Google projects have twelve digits, and stand in the names of buckets and roles too.
    void readAccountNumbers(std::string_view word)
    {
        for (std::string_view rest = word; rest.size() >= 12;) {
            const std::string_view part = text::takeWhile(rest, text::isAlphanumeric);
            const std::string_view through = word.substr(0, offsetIn(word, rest));
            if (part.size() == 12 && std::ranges::all_of(part, text::isDigit)
                && !secrets::isUuid(tailOf(through, 36))) {
                add(part, SecretKind::Account);
            }
            rest.remove_prefix(rest.empty() ? 0 : 1);
        }
    }

    std::string_view m_text;
    std::string_view m_before;
    std::string_view m_after;
    std::vector<Secret> &m_found;
};

} // namespace

void findIdentities(std::string_view text, std::vector<Secret> &found)
{
    IdentityReader(text, found).read();
}

} // namespace faultline
