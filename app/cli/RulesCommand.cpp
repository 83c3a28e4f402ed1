#include "RulesCommand.h"

#include "Console.h"
#include "report/RuleAudit.h"
#include "report/RuleListing.h"

namespace faultline {

RulesCommand::RulesCommand()
    : Command(tr("Lists the rules, shows one, or checks your own."), {Shared::Rules, Shared::Colour})
    , m_check(QStringLiteral("check"),
              tr("Run the example and the near miss of each of your rules, or of all if you have none."))
{
    offerFormats({ReportFormat::Text, ReportFormat::Json});
    parser().addOption(m_check);
    parser().addPositionalArgument(tr("ID"), tr("Only this rule."), tr("[ID]"));
}

Result<ExitStatus> RulesCommand::run()
{
    const QStringList ids = parser().positionalArguments();
    if (ids.size() > 1) {
        return misuse(tr("Name one rule at most."));
    }
    return loadRules().and_then([&](const Catalogue &catalogue) -> Result<ExitStatus> {
        const Rule *rule = ids.isEmpty() ? nullptr : catalogue.find(ids.front().toStdString());
        if (!ids.isEmpty() && !rule) {
            return fail(tr("There is no rule '%1'. 'faultline-cli rules' lists them all.").arg(ids.front()));
        }
        return parser().isSet(m_check) ? check(catalogue, rule) : list(catalogue, rule);
    });
}

Result<ExitStatus> RulesCommand::list(const Catalogue &catalogue, const Rule *rule) const
{
    std::string listing;
    if (format<ReportFormat>() == ReportFormat::Json) {
        listing = rulesJson(rule ? std::span(rule, 1) : std::span(catalogue.rules()), catalogue);
    } else {
        const TextStyle textStyle = style();
        listing = rule ? ruleText(*rule, catalogue, textStyle) : catalogueText(catalogue, textStyle);
    }
    return console::print(listing).transform([] { return ExitStatus::Clean; });
}

Result<ExitStatus> RulesCommand::check(const Catalogue &catalogue, const Rule *rule) const
{
    const RuleAudit audit = RuleAudit::of(catalogue, rule);
    return console::print(format<ReportFormat>() == ReportFormat::Json ? audit.json() : audit.text()).transform([&] {
        return audit.problems.empty() ? ExitStatus::Clean : ExitStatus::FoundErrors;
    });
}

} // namespace faultline
