#include "rules/RuleFile.h"

#include "base/Pattern.h"
#include "base/Text.h"
#include "rules/Template.h"

#include <QCoreApplication>
#include <QDir>
#include <QFile>

#include <toml++/toml.h>

namespace faultline {
namespace {

/// Reads the keys of one table. Like toml++ itself, it reports a fault by throwing toml::parse_error.
class TableReader
{
    Q_DECLARE_TR_FUNCTIONS(RuleFile)

public:
    TableReader(const toml::node &node, std::initializer_list<std::string_view> keys)
        : m_table(node.as_table())
    {
        if (!m_table) {
            reject(node, tr("A table is expected here."));
        }
        for (const auto &[key, value] : *m_table) {
            if (!std::ranges::contains(keys, key.str())) {
                reject(value, tr("There is no key named \"%1\".").arg(text::toQString(key.str())));
            }
        }
    }

    [[noreturn]] static void reject(const toml::node &node, const QString &why)
    {
        throw toml::parse_error(qUtf8Printable(why), node.source());
    }

    template <typename T>
    std::optional<T> optional(std::string_view key) const
    {
        const toml::node *node = m_table->get(key);
        return node ? std::optional(convert<T>(*node, key)) : std::nullopt;
    }

    template <typename T>
    T required(std::string_view key) const
    {
        if (!m_table->contains(key)) {
            reject(*m_table, tr("The key \"%1\" is missing.").arg(text::toQString(key)));
        }
        return *optional<T>(key);
    }

    /// The elements of an array. One value alone counts as an array of it.
    std::vector<const toml::node *> elements(std::string_view key) const
    {
        std::vector<const toml::node *> nodes;
        if (const toml::array *array = m_table->get_as<toml::array>(key)) {
            std::ranges::transform(*array, std::back_inserter(nodes), [](const toml::node &node) { return &node; });
        } else if (const toml::node *node = m_table->get(key)) {
            nodes.push_back(node);
        }
        return nodes;
    }

    template <typename T>
    std::vector<T> list(std::string_view key) const
    {
        std::vector<T> values;
        for (const toml::node *node : elements(key)) {
            values.push_back(convert<T>(*node, key));
        }
        return values;
    }

    bool contains(std::string_view key) const { return m_table->contains(key); }
    std::string text(std::string_view key) const { return optional<std::string>(key).value_or(""); }

private:
    template <typename T>
    static T convert(const toml::node &node, std::string_view key)
    {
        if constexpr (std::is_enum_v<T>) {
            if (const std::optional<T> value = fromName<T>(node.value_or(std::string_view()))) {
                return *value;
            }
            const auto names = namesOf(T{});
            reject(node,
                   tr("\"%1\" must be one of: %2.")
                       .arg(text::toQString(key), text::toQString(text::join({names.begin(), names.end()}, ", "))));
        } else {
            if (std::optional<T> value = node.value<T>()) {
                return *std::move(value);
            }
            reject(node, tr("The value of \"%1\" has the wrong type.").arg(text::toQString(key)));
        }
    }

    const toml::table *m_table;
};

Step readStep(const toml::node &node)
{
    if (node.is_string()) {
        return {.text = node.value_or(std::string())};
    }
    const TableReader step(node, {"text", "command", "code", "language", "risk", "if", "if_not"});
    if (step.contains("if") && step.contains("if_not")) {
        TableReader::reject(node, TableReader::tr("A step can't have both \"if\" and \"if_not\"."));
    }
    const std::optional<std::string> question = step.optional<std::string>(step.contains("if") ? "if" : "if_not");
    return {step.required<std::string>("text"),
            step.text("command"),
            step.text("code"),
            step.text("language"),
            step.text("risk"),
            question ? std::optional(Answer{*question, step.contains("if")}) : std::nullopt};
}

Rule readRule(const toml::node &node)
{
    const TableReader table(node, {"id",          "category",    "tier",    "priority", "match",      "also",  "unless",
                                   "extract",     "code",        "status",  "sdk",      "origin",     "check", "group",
                                   "follows",     "keeps_steps", "wrapper", "severity", "confidence", "retry", "title",
                                   "explanation", "inference",   "steps",   "example",  "near_miss"});
    Rule rule;
    rule.id = table.required<std::string>("id");
    rule.line = static_cast<int>(node.source().begin.line);

    rule.tier = table.optional<Tier>("tier").value_or(Tier::Specific);
    rule.priority = table.optional<int>("priority").value_or(0);
    rule.match = table.list<std::string>("match");
    rule.also = table.list<std::string>("also");
    rule.unless = table.list<std::string>("unless");
    rule.extract = table.list<std::string>("extract");
    rule.codes = table.list<std::string>("code");
    rule.statuses = table.list<int>("status");
    rule.sdk = table.optional<std::string>("sdk");
    rule.origin = table.optional<Origin>("origin");
    rule.check = table.optional<std::string>("check");
    if (!rule.check && rule.match.empty() && rule.codes.empty() && rule.statuses.empty()) {
        TableReader::reject(node, TableReader::tr("A rule needs one of \"match\", \"code\" and \"status\"."));
    }
    if (rule.sdk && !std::ranges::contains(knownSdks, *rule.sdk)) {
        TableReader::reject(node, TableReader::tr("There is no SDK named \"%1\".").arg(text::toQString(*rule.sdk)));
    }

    rule.group = table.contains("group") ? std::optional(table.list<std::string>("group")) : std::nullopt;
    rule.follows = table.list<std::string>("follows");
    rule.keepsSteps = table.optional<bool>("keeps_steps").value_or(false);
    rule.wrapper = table.optional<bool>("wrapper").value_or(false);
    rule.severity = table.optional<Severity>("severity");

    rule.category = table.required<Category>("category");
    constexpr std::array byTier{Confidence::Certain, Confidence::Likely, Confidence::Possible};
    rule.confidence = table.optional<Confidence>("confidence").value_or(byTier.at(static_cast<std::size_t>(rule.tier)));
    rule.retry = table.optional<Retry>("retry");
    rule.templates = {table.required<std::string>("title"), table.text("explanation"), table.text("inference"), {}};
    for (const toml::node *step : table.elements("steps")) {
        rule.templates.steps.push_back(readStep(*step));
    }
    rule.example = table.text("example");
    rule.nearMiss = table.text("near_miss");
    return rule;
}

} // namespace

Result<std::vector<Rule>> readRuleFile(const QString &path)
{
    const QString name = QDir::toNativeSeparators(path);
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return fail(TableReader::tr("%1 can't be read: %2.").arg(name, file.errorString()));
    }
    try {
        const QByteArray content = file.readAll();
        const toml::table document = toml::parse(std::string_view(content.begin(), content.end()));
        std::vector<Rule> rules;
        for (const toml::node *node : TableReader(document, {"rule"}).elements("rule")) {
            Rule rule = readRule(*node);
            if (std::ranges::contains(rules, rule.id, &Rule::id)) {
                TableReader::reject(
                    *node, TableReader::tr("This file already has a rule \"%1\".").arg(text::toQString(rule.id)));
            }
            rule.file = name.toStdString();
            rules.push_back(std::move(rule));
        }
        return rules;
    } catch (const toml::parse_error &error) {
        return fail(QStringLiteral("%1:%2: %3")
                        .arg(name, QString::number(error.source().begin.line), text::toQString(error.description())));
    }
}

QStringList syntaxProblems(const Rule &rule)
{
    QStringList problems;
    for (const auto *sources : {&rule.match, &rule.also, &rule.unless, &rule.extract}) {
        for (const std::string &source : *sources) {
            if (const std::string error = Pattern(source).error(); !error.empty()) {
                problems << TableReader::tr("A pattern is not valid: %1").arg(text::toQString(error));
            }
        }
    }
    const Advice &advice = rule.templates;
    std::vector<std::string> templates{advice.title, advice.explanation, advice.inference};
    for (const Step &step : advice.steps) {
        templates.insert(templates.end(),
                         {step.text, step.command, step.code, step.risk, step.onlyIf.value_or(Answer()).question});
    }
    for (const std::string &source : templates) {
        if (const std::string error = templateError(source); !error.empty()) {
            problems << TableReader::tr("A template is not valid: %1").arg(text::toQString(error));
        }
    }
    return problems;
}

std::vector<std::string *> proseOf(Advice &advice)
{
    std::vector<std::string *> prose{&advice.title, &advice.explanation, &advice.inference};
    for (Step &step : advice.steps) {
        if (step.onlyIf) {
            prose.push_back(&step.onlyIf->question);
        }
        prose.insert(prose.end(), {&step.text, &step.risk});
    }
    std::erase_if(prose, [](const std::string *text) { return text->empty(); });
    return prose;
}

} // namespace faultline
