#include "secrets/Finders.h"
#include "secrets/ValueSyntax.h"

namespace faultline::secrets {
namespace {

constexpr int deepestNesting = 48;

/// Takes one JSON value off @p text, or as much of it as is there: logs cut documents anywhere.
std::string_view takeJson(std::string_view &text)
{
    text = text::trimStart(text);
    const std::string_view all = text;
    int depth = 0;
    do {
        if (const std::string_view quote = "\""; text::consume(text, quote)) {
            takeQuoted(text, quote);
        } else if (!text.empty() && std::string_view("{[]}").contains(text.substr(0, 1))) {
            depth += text.front() == '{' || text.front() == '[' ? 1 : -1;
            text.remove_prefix(1);
        } else {
            text::takeWhile(text, [depth](char c) {
                return c != '"' && c != '{' && c != '[' && c != ']' && c != '}' && (depth > 0 || c != ',');
            });
        }
    } while (depth > 0 && !text.empty());
    return text::trimEnd(all.substr(0, all.size() - text.size()));
}

/// The members of an object or the elements of an array, as views of the text.
class JsonParts
{
public:
    struct Part
    {
        std::string_view name; ///< Empty for an element.
        std::string_view value;
    };

    explicit JsonParts(std::string_view json)
    {
        const bool object = text::consume(json, "{");
        for (bool more = object || text::consume(json, "["); more; more = text::consume(json, ",")) {
            std::string_view name = object ? takeJson(json) : std::string_view();
            name = name.size() >= 2 ? name.substr(1, name.size() - 2) : std::string_view();
            json = text::trimStart(json);
            if (object && !text::consume(json, ":")) {
                break;
            }
            m_parts.push_back({name, takeJson(json)});
            json = text::trimStart(json);
        }
        std::ranges::stable_sort(m_parts, {}, &Part::name);
    }

    const std::vector<Part> &all() const { return m_parts; }

    /// Empty if there is no such member.
    std::string_view operator[](std::string_view name) const
    {
        const auto part = std::ranges::lower_bound(m_parts, name, {}, &Part::name);
        return part != m_parts.end() && part->name == name ? part->value : std::string_view();
    }

private:
    std::vector<Part> m_parts;
};

class SensitiveWalk
{
public:
    explicit SensitiveWalk(std::vector<Secret> &found)
        : m_found(found)
    {}

    // NOLINTNEXTLINE(misc-no-recursion): bounded by deepestNesting
    void visit(std::string_view name, std::string_view json, int depth)
    {
        if (depth > deepestNesting || !json.contains("sensitive")) {
            return;
        }
        const JsonParts parts(json);
        addMarked(name, parts["before"], parts["before_sensitive"], depth);
        addMarked(name, parts["after"], parts["after_sensitive"], depth);
        addMarked(name, parts["values"], parts["sensitive_values"], depth);
        for (const std::string_view value :
             {parts["value"], parts["default"], JsonParts(parts["expression"])["constant_value"]}) {
            addMarked(name, value, parts["sensitive"], depth);
        }
        addAttributes(parts["attributes"], parts["sensitive_attributes"], depth);
        if (const std::string_view configuration = parts["configuration"]; !configuration.empty()) {
            const JsonParts root{JsonParts{configuration}["root_module"]};
            const JsonParts declared(root["variables"]);
            const JsonParts given(parts["variables"]);
            for (const auto &[variable, value] : given.all()) {
                addMarked(variable, JsonParts(value)["value"], JsonParts(declared[variable])["sensitive"], depth);
            }
        }
        for (const JsonParts::Part &part : parts.all()) {
            visit(part.name, part.value, depth + 1);
        }
    }

private:
    /// @p marks has the shape of @p json, with `true` for each sensitive part.
    // NOLINTNEXTLINE(misc-no-recursion): bounded by deepestNesting
    void addMarked(std::string_view name, std::string_view json, std::string_view marks, int depth)
    {
        if (json.empty() || depth > deepestNesting || !marks.contains("true")) {
            return;
        }
        if (marks == "true" && !text::startsWithAny(json, "{", "[")) {
            const std::string_view value = text::consume(json, "\"") ? takeQuoted(json, "\"") : json;
            if (!value.empty() && !value.starts_with("REDACTED-") && value != "null" && value != "true"
                && value != "false" && !text::containsAny<'\n', '\r'>(value)) {
                m_found.push_back({value, SecretKind::Sensitive, name});
            }
            return;
        }
        const JsonParts parts(json);
        const JsonParts marked(marks);
        for (std::size_t i = 0; i < parts.all().size(); ++i) {
            const auto &[key, value] = parts.all()[i];
            const std::string_view inOrder = i < marked.all().size() ? marked.all()[i].value : std::string_view();
            const std::string_view own = key.empty() ? inOrder : marked[key];
            addMarked(key.empty() ? name : key, value, marks == "true" ? marks : own, depth + 1);
        }
    }

    /// A state file lists paths. All of an attribute is taken if a path leads into it.
    void addAttributes(std::string_view json, std::string_view paths, int depth)
    {
        const JsonParts attributes(paths.empty() ? paths : json);
        const JsonParts list(paths);
        std::vector<std::string_view> names;
        for (const JsonParts::Part &path : list.all()) {
            const JsonParts steps(path.value);
            std::string_view name = steps.all().empty() ? "" : JsonParts(steps.all().front().value)["value"];
            names.push_back(text::consume(name, "\"") ? takeQuoted(name, "\"") : name);
        }
        std::ranges::sort(names);
        for (const auto &[name, value] : attributes.all()) {
            addMarked(name, value, std::ranges::binary_search(names, name) ? "true" : "", depth);
        }
    }

    std::vector<Secret> &m_found;
};

/// Each of these members comes before any nested one, so the last brace starts its object.
std::size_t readDocument(std::string_view text, std::size_t at, std::vector<Secret> &found)
{
    if (!text::startsWithAny(text.substr(at), R"("format_version":)", R"("terraform_version":)", R"("sensitive":)")) {
        return at;
    }
    const std::string_view before = tailOf(text.substr(0, at), 80);
    const std::size_t brace = before.rfind('{');
    if (brace == std::string_view::npos) {
        return at;
    }
    std::string_view rest = text.substr(offsetIn(text, before) + brace);
    SensitiveWalk(found).visit({}, takeJson(rest), 0);
    return offsetIn(text, rest);
}

} // namespace

Finder sensitiveValues()
{
    return {{R"("format_version")", R"("terraform_version")", R"("sensitive")"}, readDocument};
}

} // namespace faultline::secrets
