#include "secrets/Finders.h"
#include "secrets/SecretNames.h"
#include "secrets/ValueSyntax.h"

#include <utility>

namespace faultline::secrets {
namespace {

using text::consume;
using text::takeWhile;

/// What follows a doubtful name is searched again, so a bound on it keeps the time linear.
constexpr std::size_t doubtfulReach = 4096;

/// Whether @p value reads as an HCL reference, call or collection rather than as a literal.
bool isExpression(std::string_view value)
{
    const std::string_view root = takeWhile(value, [](char c) { return isNameChar(c) && c != '.'; });
    const bool known = root == "var" || root == "local" || root == "data" || root == "module" || root == "each"
                       || root == "self" || root == "ephemeral" || root == "dependency" || root.contains("_");
    return value.starts_with('.') ? known : text::startsWithAny(value, "(", "[", "{");
}

NameKind kindAfter(std::string_view before, std::string_view name)
{
    if (before.ends_with("Help ")) {
        return NameKind::Harmless; // Google's "Help Token" names a request.
    }
    return name == "code" && text::endsWithAny(before, "?", "&") ? NameKind::Doubtful : kindOf(name);
}

/// Reads what follows one name in a text.
class NamedValue
{
public:
    NamedValue(std::string_view text, std::string_view name, std::vector<Secret> &found)
        : m_before(text.substr(0, offsetIn(text, name)))
        , m_name(name)
        , m_kind(kindAfter(m_before, name))

        , m_rest(text.substr(m_before.size() + name.size(), m_kind > NameKind::Doubtful ? text.size() : doubtfulReach))
        , m_found(found)
    {}

    /// Returns the text that is left to search.
    std::string_view read()
    {
        const std::string_view after = m_rest;
        if (m_name.starts_with('-') && m_kind != NameKind::Harmless) {
            readOption();
        } else if (m_name == "Bearer" || m_name == "bearer" || m_name == "Basic") {
            m_kind = NameKind::Key;
            const std::string_view token = skipBlanks(m_rest) || consume(m_rest, "%20") ? takeBare(m_rest) : "";
            const bool isField = token.substr(0, token.find_last_not_of('=')).contains("=");
            addIf(!isField && (m_name == "Basic" ? looksGenerated(token) : looksRandom(token)), token);
        }
        if (m_kind != NameKind::Harmless && !m_settled) {
            m_rest = after;
            readField();
        }
        // The value of a doubtful name may be a structure with telling names in it.
        return m_settled || m_kind > NameKind::Doubtful ? m_rest : after;
    }

private:
    enum class Form {
        Pair,       ///< `name=value`
        Assignment, ///< `name = value`
        Label,      ///< `name: value`, which is also how errors are chained
    };

    void addIf(bool isSecret, std::string_view value)
    {
        const auto isKeyInUrl = [&] {
            return text::endsWithAny(m_before, "?", "&") && value.size() >= 20 && looksRandom(value)
                   && !text::containsAny<'/', '.'>(value);
        };
        if (isSecret && !isStandIn(value) && (m_kind > NameKind::Doubtful || looksGenerated(value) || isKeyInUrl())) {
            m_found.push_back({value, secretKindOf(m_kind), m_name});
            m_settled = true;
        }
    }

    void readField()
    {
        if (readElement()) {
            return;
        }
        const std::string_view after = m_rest;
        const bool quotedName = !takeQuote(m_rest).empty();
        consume(m_rest, quotedName ? "]" : "");
        const bool spaced = skipBlanks(m_rest);
        if (m_rest.starts_with("==")) {
            return;
        }
        if (consume(m_rest, "=>") || consumeMark(m_rest, '=')) {
            readValue(spaced || quotedName ? Form::Assignment : Form::Pair);
        } else if (consumeMark(m_rest, ':')) {
            readValue(Form::Label);
        } else if (text::startsWithAny(m_rest, "is \"", R"(is \")")) {
            consume(m_rest, "is");
            readValue(Form::Assignment);
        } else if (quotedName || text::endsWithAny(m_before, "name: ", "key: ")) {
            readLaterValues({"default", "value", "Value"});
        } else if (spaced) {
            readSentence(std::exchange(m_rest, after));
        }
    }

    /// `<Name>VALUE</Name>`, with any prefix and attributes.
    bool readElement()
    {
        const std::string_view before = tailOf(m_before, 16);
        const std::string_view opening =
            before.substr(0, before.ends_with(':') ? before.rfind('<') + 1 : before.size());
        if (!text::endsWithAny(opening, "<", R"(\u003c)")) {
            return false;
        }
        std::string_view rest = m_rest;
        if (const std::size_t end = rest.substr(0, 200).find('>');
            rest.starts_with(' ') && end != std::string_view::npos) {
            rest.remove_prefix(end);
        }
        if (!consumeMark(rest, '>')) {
            return false;
        }
        const bool raw = consume(rest, "<![CDATA[");
        std::size_t length = 0;
        while (length < rest.size()
               && !text::startsWithAny(rest.substr(length), raw ? "]]>" : "<", R"(\u003c)", "\n", "\r")) {
            ++length;
        }
        m_rest = rest.substr(length);
        // Before a space it is a stand-in, as in `login <token> again`.
        addIf(!rest.starts_with(' '), text::trim(rest.substr(0, length)));
        return true;
    }

    void readValue(Form form)
    {
        const bool inArn = form == Form::Label && m_before.ends_with(':') && !m_rest.starts_with(' ');
        if (inArn || (form == Form::Pair && m_rest.starts_with(' '))) {
            return;
        }
        skipBlanks(m_rest);
        if (form == Form::Label && !m_rest.starts_with("[id=")) {
            consume(m_rest, "[]string{") || consume(m_rest, "["); // Go prints a header's values as a list.
        }
        consume(m_rest, "sensitive(") || consume(m_rest, "base64encode(") || consume(m_rest, "cty.StringVal(");
        const std::string_view quote = takeQuote(m_rest);
        const bool inSentence = form == Form::Label && m_before.size() > 1 && m_before.ends_with(' ')
                                && text::isLetter(m_before[m_before.size() - 2]);
        if (m_kind == NameKind::Cookie) {
            readCookies();
        } else if (m_kind == NameKind::Authorization && readScheme()) {
            return;
        } else if (!quote.empty()) {
            readStrings(quote, m_kind == NameKind::Password || !inSentence);
        } else if (consume(m_rest, "*terraform.ResourceAttrDiff{")) {
            readLaterValues({"Old", "New"});
        } else if (m_rest.starts_with('{')) {
            readLaterValues({"value", "default"});
        } else if (!readLines()) {
            readBare(form, inSentence);
        }
    }

    void readBare(Form form, bool inSentence)
    {
        const std::string_view value = takeBare(m_rest);
        std::string_view after = m_rest;
        skipBlanks(after);
        const bool alone = !inSentence && !m_name.contains(".") && !m_before.ends_with(": ")
                           && (after.empty() || text::startsWithAny(after, "\n", "\r", "\\"));
        const bool field = !m_rest.starts_with(':') && (alone || looksRandom(value)) && !value.starts_with('[');
        addIf(form == Form::Pair || (!isExpression(value) && (form == Form::Assignment || field)), value);
        m_settled = m_settled || value.size() > doubtfulReach / 16;
    }

    /// A string, and the one that a plan changes it to.
    void readStrings(std::string_view quote, bool surely)
    {
        while (!quote.empty()) {
            const std::string_view value = takeQuoted(m_rest, quote);
            addIf(surely || looksRandom(value), value);
            skipBlanks(m_rest);
            const bool changes = consume(m_rest, "->") || consume(m_rest, "=>") || consume(m_rest, "→");
            skipBlanks(m_rest);
            quote = changes ? takeQuote(m_rest) : std::string_view();
        }
    }

    /// A here-document, or the first line of a YAML block. Any prefix may start a line, so its last word counts.
    bool readLines()
    {
        constexpr std::size_t reach = 8192;
        std::string_view rest = m_rest.substr(0, reach);
        const bool document = consume(rest, "<<");
        if (!document && !consume(rest, "|") && !consume(rest, ">")) {
            return false;
        }
        consume(rest, "-") || consume(rest, "~");
        const std::string_view end = document ? takeWhile(rest, isNameChar) : std::string_view();
        if (!text::trim(text::takeLine(rest)).empty() || (document && !rest.contains(end))) {
            return false;
        }
        for (bool first = true; !rest.empty() && (first || document); first = false) {
            const std::string_view line = text::trimEnd(text::takeLine(rest));
            if (document && line.contains(end)) {
                break;
            }
            const std::string_view word = line.substr(line.find_last_of(" \t") + 1);
            addIf(!text::containsAny<'"', '{', '}'>(word) && !line.contains("-----") && (first || looksRandom(word)),
                  word);
        }
        return true;
    }

    /// Keeps the scheme of an Authorization header, which says how the client tried to sign in.
    bool readScheme()
    {
        std::string_view rest = m_rest;
        const std::string scheme = text::lower(takeWhile(rest, isNameChar));
        if (!consume(rest, " ") || scheme.size() > 20 || (looksRandom(scheme) && !scheme.starts_with("aws4"))) {
            return false;
        }
        if (scheme.starts_with("aws4") || scheme == "digest" || scheme == "signature" || rest.starts_with("token=")) {
            return true; // Named fields follow, which are read one by one.
        }
        m_rest = rest;
        const std::string_view value = takeBare(m_rest);
        addIf(scheme == "bearer" || scheme == "basic" || scheme == "token" || looksRandom(value), value);
        return true;
    }

    void readCookies()
    {
        do {
            const std::string name = text::lower(takeWhile(m_rest, isNameChar));
            if (!consume(m_rest, "=")) {
                return;
            }
            takeQuote(m_rest);
            const bool attribute = text::startsWithAny(name, "path", "domain", "expires", "max-age", "samesite");
            addIf(!attribute, takeBare(m_rest));
            takeQuote(m_rest);
        } while (consume(m_rest, "; ") || consume(m_rest, ";"));
    }

    /// `--password VALUE`
    void readOption()
    {
        if (skipBlanks(m_rest) && !m_rest.starts_with('-')) {
            const bool quoted = text::startsWithAny(m_rest, "\"", "'", "\\");
            const std::string_view value = takeValue(m_rest);
            addIf(m_kind == NameKind::Password || quoted || looksRandom(value), value);
        }
    }

    /// "invalid token VALUE", and a provider's "expected password to be long, got VALUE".
    void readSentence(std::string_view rest)
    {
        constexpr std::string_view given = ", got ";
        std::string_view line = rest.substr(0, 300);
        line = text::takeLine(line);
        if (const std::size_t at = line.find(given); line.starts_with("to ") && at != std::string_view::npos) {
            rest.remove_prefix(at + given.size());
            const std::string_view value = takeValue(rest);
            addIf(value.size() > 3, value);
            return;
        }
        takeQuote(rest);
        const std::string_view value = takeBare(rest);
        addIf(
            looksGenerated(value)
                || (m_kind == NameKind::Password && m_name == "password" && looksRandom(value) && !value.contains(".")),
            value);
    }

    /// `variable "password" { default = "VALUE" }`, `{"name": "PASSWORD", "value": "VALUE"}` and the like.
    void readLaterValues(std::initializer_list<std::string_view> fields)
    {
        constexpr std::size_t reach = 300;
        const std::string_view block = m_rest.substr(0, std::min(reach, m_rest.substr(0, reach).find('}')));
        for (const std::string_view field : fields) {
            if (const std::size_t at = block.find(field); at != std::string_view::npos) {
                std::string_view rest = m_rest.substr(at + field.size(), 8192);
                takeQuote(rest);
                skipBlanks(rest);
                const bool label = consume(rest, ":");
                const bool assigned = label || consume(rest, "=");
                skipBlanks(rest);
                const std::string_view quote = takeQuote(rest);
                addIf(assigned && (!quote.empty() || (label && m_before.ends_with(": "))),
                      quote.empty() ? takeBare(rest) : takeQuoted(rest, quote));
            }
        }
    }

    std::string_view m_before;
    std::string_view m_name;
    NameKind m_kind;
    std::string_view m_rest;
    bool m_settled = false; ///< What was read needs no further look.
    std::vector<Secret> &m_found;
};

std::size_t readNamedValue(std::string_view text, std::size_t at, std::vector<Secret> &found)
{
    const std::string_view word = runAround(text, at + 1, isNameChar);
    const std::string_view name = withoutEscape(text, word);
    return name.empty() ? at : offsetIn(text, NamedValue(text, name, found).read());
}

} // namespace

Finder namedValues()
{
    Finder finder{nameCues(), readNamedValue};
    finder.cues.insert(finder.cues.end(), {"Bearer", "Basic", "?code", "&code"});
    return finder;
}

} // namespace faultline::secrets
