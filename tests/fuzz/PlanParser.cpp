#include "fuzz/Targets.h"

#include "plan/AppliedPlan.h"
#include "plan/ChangeRows.h"
#include "plan/Consequences.h"
#include "plan/PlanJson.h"
#include "plan/PlanWords.h"

#include <set>

namespace faultline::fuzz {
namespace {

void requireSoundAttributes(std::span<const AttributeChange> attributes)
{
    int deepest = 0;
    for (const AttributeChange &attribute : attributes) {
        require(attribute.depth <= deepest, "An attribute lies inside the one before it, or further out");
        deepest = attribute.depth + 1;
        for (const PlanValue *value : {&attribute.before, &attribute.after}) {
            require(value->form != PlanValue::Form::Sensitive || value->text.empty(), "No sensitive value is kept");
        }
    }
    for (const Unchanged unchanged : {Unchanged::Folded, Unchanged::Shown}) {
        for (const ChangeRow &row : rowsOf(attributes, unchanged)) {
            require(row.depth >= 0 && !row.text.contains('\n'), "A row is one line");
        }
    }
}

} // namespace

void planParser(std::string_view input)
{
    const Result<Run> run = readPlanJson(*Bytes::inMemory(QByteArrayView(input).toByteArray()), {}, {});
    if (!run) {
        require(!run.error().message.isEmpty(), "A refusal gives its reason");
        return;
    }
    const Plan &plan = *run->changes;
    const AppliedPlan applied(plan);
    requireSoundAttributes(plan.outputs);
    for (const ResourceChange &change : plan.drift) {
        requireSoundAttributes(change.attributes);
        const ResourceChange *owner = applied.ownerOfStaleValueIn(change);
        require(!owner || owner->address != change.address, "A stale value is another resource's");
    }
    for (const ResourceChange &change : plan.changes) {
        requireSoundAttributes(change.attributes);
        require(Address::parse(change.address.text()) == change.address, "An address reads back");
        require(!planwords::remarks(change).contains(QString()), "A remark says something");
        std::set<std::size_t> followers;
        for (const Follower &follower : followersOf(plan, change.address)) {
            require(follower.index < plan.changes.size() && followers.insert(follower.index).second,
                    "A change follows a replacement once");
        }
    }
}

} // namespace faultline::fuzz
