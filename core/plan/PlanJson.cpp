#include "plan/PlanJson.h"

#include "base/Pattern.h"
#include "base/Text.h"
#include "plan/Consequences.h"
#include "plan/JsonDiff.h"
#include "plan/PlanReferences.h"
#include "plan/PlanWords.h"

#include <QCoreApplication>

namespace faultline {
namespace {

/// A plan is read into memory whole.
constexpr qint64 maxPlanBytes = qint64{1} << 30;
constexpr std::size_t maxPlanAttributes = 4'000'000;

class PlanJsonReader
{
public:
    explicit PlanJsonReader(const LogSpan &span)
        : m_run{.command = "plan", .outcome = Outcome::Succeeded, .spans = {span}}
    {}

    void add(JsonTree member)
    {
        if (member.key == "resource_changes" || member.key == "resource_drift") {
            addResource(member, member.key == "resource_drift");
        } else if (member.key == "output_changes") {
            for (const JsonTree &output : member.children) {
                if (output["actions"].at(0).text != "no-op") {
                    std::ranges::move(m_diff.ofOutput(output), std::back_inserter(m_plan.outputs));
                }
            }
        } else if (member.key == "configuration") {
            m_plan.dependencies = dependenciesIn(member["root_module"]);
            for (const JsonTree &variable : member["root_module"]["variables"].children) {
                if (variable["sensitive"].isTrue()) {
                    m_sensitiveVariables.push_back(variable.key);
                }
            }
            noteSensitiveVariables();
        } else if (member.key == "variables") {
            m_variables = std::move(member);
            noteSensitiveVariables();
        } else if (member.key == "terraform_version") {
            m_run.version = member.text;
        } else if (member.key == "errored" && member.isTrue()) {
            m_run.outcome = Outcome::Failed;
        }
    }

    bool isTooLarge() const { return m_attributes + m_plan.outputs.size() > maxPlanAttributes; }

    Run finish()
    {
        for (std::vector<ResourceChange> *changes : {&m_plan.changes, &m_plan.drift}) {
            for (ResourceChange &change : *changes) {
                m_diff.hideCopies(change.attributes);
            }
        }
        m_diff.hideCopies(m_plan.outputs);
        addConsequences(m_plan);
        m_run.plan = countsOf(m_plan);
        m_run.changes = std::make_shared<const Plan>(std::move(m_plan));
        return std::move(m_run);
    }

private:
    /// Their marks are in the configuration and their values in `variables`; either may come first.
    void noteSensitiveVariables()
    {
        if (!m_variables.isNull()) {
            for (const std::string_view name : std::exchange(m_sensitiveVariables, {})) {
                m_diff.noteSensitive(m_variables[name]);
            }
        }
    }

    static bool forgetsOld(const JsonTree &change)
    {
        const std::vector<JsonTree> &actions = change["actions"].children;
        return actions.size() > 1 && std::ranges::contains(actions, "forget", &JsonTree::text);
    }

    static std::optional<Action> actionOf(const JsonTree &resource)
    {
        const JsonTree &change = resource["change"];
        const std::string_view first = change["actions"].at(0).text;
        if (change["actions"].children.size() > 1) {
            return forgetsOld(change) ? Action::Create : Action::Replace;
        }
        if (first != "no-op") {
            return first == "delete" ? Action::Destroy : fromName<Action>(first);
        }
        if (!change["importing"].isNull()) {
            return Action::Import;
        }
        return resource["previous_address"].isNull() ? std::nullopt : std::optional(Action::Move);
    }

    void addResource(const JsonTree &resource, bool drifted)
    {
        // OpenTofu states its version under Terraform's name.
        const std::string_view provider = resource["provider_name"].text;
        if (!m_run.tool && provider.starts_with("registry.")) {
            m_run.tool = provider.starts_with("registry.opentofu.org/") ? Tool::OpenTofu : Tool::Terraform;
        }
        const JsonTree &details = resource["change"];
        std::optional<Address> address = Address::parse(resource["address"].text);
        const std::optional<Action> action = actionOf(resource);
        if (!address || (drifted && (!action || action == Action::Move))) {
            return;
        }
        if (!action) {
            m_plan.unchanged.push_back(std::move(*address));
            return;
        }
        const LogSpan &whole = m_run.spans.front();
        ResourceChange change{.address = std::move(*address),
                              .action = *action,
                              .lines = {whole.input, whole.first, whole.first},
                              .movedFrom = Address::parse(resource["previous_address"].text),
                              .imported = !details["importing"].isNull(),
                              .deposed = !resource["deposed"].isNull(),
                              .createsFirst = action == Action::Replace && details["actions"].at(0).text == "create",
                              .attributes = m_diff.ofResource(details)};
        if (std::string reason = planwords::reason(forgetsOld(details) ? "forget" : resource["action_reason"].text);
            !reason.empty()) {
            change.reasons.push_back(std::move(reason));
        }
        m_attributes += change.attributes.size();
        (drifted ? m_plan.drift : m_plan.changes).push_back(std::move(change));
    }

    Run m_run;
    Plan m_plan;
    JsonDiff m_diff;
    JsonTree m_variables;
    std::vector<std::string_view> m_sensitiveVariables;
    std::size_t m_attributes = 0;
};

} // namespace

bool isPlanJson(const Bytes &bytes)
{
    // A fence, a comment or the command may come first. The second form is a plan whose keys were sorted.
    static const Pattern start(
        R"re(^(?:\s*(?:```|#|//|\$ |\[command\])[^{\n]*\n)*)re"
        R"re(\s*\{\s*(?:(?:"(?:format|terraform)_version":\s*"[^"]*",\s*)+)re"
        R"re("(?:variables|planned_values|resource_changes|resource_drift)"|"(?:applyable|configuration)"|"checks":\s*\[))re");
    return start.foundIn(bytes.slice(0, 1024));
}

Result<Run> readPlanJson(const Bytes &bytes, const LogSpan &span, const Supervisor &supervisor)
{
    if (bytes.size() > maxPlanBytes) {
        return fail(QCoreApplication::translate("PlanJson", "It is larger than %1 GiB.").arg(maxPlanBytes >> 30));
    }
    PlanJsonReader reader(span);
    const auto take = [&](JsonTree member) {
        reader.add(std::move(member));
        return !supervisor.cancelled() && !reader.isTooLarge();
    };
    const Result<void> read = readJsonMembers(bytes,
                                              {"terraform_version", "variables", "resource_drift", "resource_changes",
                                               "output_changes", "configuration", "errored"},
                                              take);
    if (reader.isTooLarge()) {
        return fail(
            QCoreApplication::translate("PlanJson", "It changes more than %L1 attributes.").arg(maxPlanAttributes));
    }
    return read.transform([&] { return reader.finish(); });
}

} // namespace faultline
