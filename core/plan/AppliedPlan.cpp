#include "plan/AppliedPlan.h"

#include "base/Text.h"

#include <set>

namespace faultline {
namespace {

/// Each is searched for in every changed value.
constexpr std::size_t maxOldValues = 200;
/// A shorter one is too likely to be part of another value by chance.
constexpr std::size_t shortestOldValue = 6;

bool isSameChange(const ResourceChange &a, const ResourceChange &b)
{
    const auto essence = [](const AttributeChange *one) { return std::tie(one->name, one->before, one->after); };
    return std::ranges::equal(ownChanges(a), ownChanges(b), {}, essence, essence);
}

/// Whether @p later only sets values again that @p creation had set.
bool restores(const ResourceChange &creation, const ResourceChange &later)
{
    const auto essence = [](const AttributeChange &one) { return std::tie(one.depth, one.name, one.after.text); };
    std::set<decltype(essence(AttributeChange()))> created;
    for (const AttributeChange &attribute : creation.attributes) {
        created.insert(essence(attribute));
    }
    const std::vector<const AttributeChange *> own = ownChanges(later);
    return std::ranges::any_of(own, [](const AttributeChange *one) { return !one->after.text.empty(); })
           && std::ranges::all_of(own, [&](const AttributeChange *one) {
                  return one->kind != AttributeChange::Kind::Removed && created.contains(essence(*one));
              });
}

/// The id of the object that an update leaves in place, if the plan shows it.
std::string_view keptId(const ResourceChange &change)
{
    const auto id = std::ranges::find_if(change.attributes, [](const AttributeChange &one) {
        return one.depth == 0 && one.name == "id" && one.kind == AttributeChange::Kind::Same;
    });
    return id == change.attributes.end() ? std::string_view() : id->after.text;
}

} // namespace

std::vector<const AttributeChange *> ownChanges(const ResourceChange &change)
{
    std::vector<const AttributeChange *> own;
    std::optional<int> unknownDepth;
    for (const AttributeChange &attribute : change.attributes) {
        if (unknownDepth && attribute.depth > *unknownDepth) {
            continue;
        }
        unknownDepth = attribute.after.form == PlanValue::Form::Unknown ? std::optional(attribute.depth) : std::nullopt;
        if (attribute.kind != AttributeChange::Kind::Same && !unknownDepth) {
            own.push_back(&attribute);
        }
    }
    return own;
}

AppliedPlan::AppliedPlan(const Plan &plan)
{
    for (const ResourceChange &change : plan.changes) {
        m_changes.emplace(change.address, &change);
        for (const AttributeChange &attribute : change.attributes) {
            // An update often leaves a value unknown that then stays as it was.
            const bool gone = change.action == Action::Replace || !attribute.after.text.empty();
            if (attribute.kind == AttributeChange::Kind::Changed && gone && m_oldValues.size() < maxOldValues
                && attribute.before.text.size() >= shortestOldValue) {
                m_oldValues.push_back({attribute.before.text, attribute.after.text, &change});
            }
        }
    }
    // An ARN says more than the name in it.
    std::ranges::stable_sort(m_oldValues, std::greater(), [](const OldValue &value) { return value.text.size(); });
}

AppliedPlan::Relation AppliedPlan::relationTo(const ResourceChange &later) const
{
    const auto found = m_changes.find(later.address);
    if (found == m_changes.end()) {
        return Relation::Untouched;
    }
    const ResourceChange &done = *found->second;
    if (done.action != Action::Update && done.action != Action::Replace) {
        return done.action == Action::Create && restores(done, later) ? Relation::SameChange : Relation::Untouched;
    }
    if (!keptId(done).empty() && !keptId(later).empty() && keptId(done) != keptId(later)) {
        return Relation::OtherObject;
    }
    return isSameChange(done, later) ? Relation::SameChange : Relation::OtherChange;
}

const ResourceChange *AppliedPlan::ownerOfStaleValueIn(const ResourceChange &later) const
{
    const std::vector<const AttributeChange *> own = ownChanges(later);
    const auto holds = [&own](PlanValue AttributeChange::*side, std::string_view value) {
        return std::ranges::any_of(own, [&](const AttributeChange *one) { return (one->*side).text.contains(value); });
    };
    for (const OldValue &old : m_oldValues) {
        if (old.owner->address != later.address && holds(&AttributeChange::before, old.text)
            && (old.successor.empty() ? !holds(&AttributeChange::after, old.text)
                                      : holds(&AttributeChange::after, old.successor))) {
            return old.owner;
        }
    }
    return nullptr;
}

} // namespace faultline
