#include "report/RuleListing.h"

#include "base/Text.h"
#include "diagnose/RuleCheck.h"
#include "report/JsonReport.h"
#include "report/TextReport.h"

#include <QCoreApplication>

namespace faultline {
namespace {

Finding wordsOfRule(const Rule &rule, const Catalogue &catalogue)
{
    return exampleFinding(rule, catalogue)
        .value_or(Finding{.severity = rule.severity.value_or(Severity::Error),
                          .rule = rule.id,
                          .retry = rule.retry,
                          .advice = rule.templates});
}

} // namespace

std::string catalogueText(const Catalogue &catalogue, const TextStyle &style)
{
    constexpr std::size_t categoryWidth = nameOf(Category::ProviderInstall).size();
    const auto column = [](std::string_view text, std::size_t width) {
        return std::string(text).append(width - std::min(width, text.size()) + 2, ' ');
    };
    std::size_t idWidth = 0;
    for (const Rule &rule : catalogue.rules()) {
        idWidth = std::max(idWidth, rule.id.size());
    }
    TextWriter out(style);
    for (const Rule &rule : catalogue.rules()) {
        // One line each, for grep.
        out.verbatim(
            {column(rule.id, idWidth), Ink::Strong},
            {column(nameOf(rule.category), categoryWidth) + text::collapse(wordsOfRule(rule, catalogue).advice.title)});
    }
    return std::move(out).finish();
}

std::string ruleText(const Rule &rule, const Catalogue &catalogue, const TextStyle &style)
{
    const Finding finding = wordsOfRule(rule, catalogue);
    const QString facts = QCoreApplication::translate("RuleListing", "Category %1 · tier %2 · confidence %3")
                              .arg(text::toQString(nameOf(rule.category)), text::toQString(nameOf(rule.tier)),
                                   text::toQString(nameOf(rule.confidence)));
    TextWriter out(style);
    writeHeadline(out, finding);
    out.hang({"  "}, {{facts.toStdString(), Ink::Faint}});
    out.verbatim({"  --> ", Ink::Faint}, {rule.file + ':' + std::to_string(rule.line)});
    if (!rule.example.empty()) {
        writeHeading(out, QCoreApplication::translate("RuleListing", "Example").toStdString());
        writeQuotation(out, text::trim(rule.example));
    }
    writeAdvice(out, finding);
    return std::move(out).finish();
}

std::string rulesJson(std::span<const Rule> rules, const Catalogue &catalogue)
{
    JsonWriter json;
    json.objects(rules, [&](const Rule &rule) {
        json.member("id", rule.id);
        json.member("category", rule.category);
        writeAdvice(json, wordsOfRule(rule, catalogue).advice);
        json.member("tier", rule.tier);
        json.member("confidence", rule.confidence);
        json.member("retry", rule.retry);
        json.optionalMember("example", rule.example);
        json.member("built_in", rule.builtIn);
        json.member("file", rule.file);
        json.member("line", rule.line);
    });
    return std::move(json).finish();
}

} // namespace faultline
