#include "fix/Fixer.h"

#include "base/Text.h"
#include "check/Spelling.h"
#include "config/Functions.h"
#include "config/References.h"

namespace faultline::fix {
namespace {

bool isZeroOrOne(const config::Node &node)
{
    const std::string_view number = node.unwrapped().plainText().value_or("");
    return number == "0" || number == "1";
}

bool isPlural(std::string_view name)
{
    return (name.ends_with('s') && !text::endsWithAny(name, "ss", "us", "dns", "alias", "redis"))
           || name.ends_with("_list");
}

bool repeatAlike(const config::Entry &a, const config::Entry &b)
{
    return text::collapse(a.at(a.value().unwrapped()).text()) == text::collapse(b.at(b.value().unwrapped()).text());
}

} // namespace

/// Whether the `count` of @p target only switches it on or off.
bool Fixer::hasOneInstance(const Declaration &target) const
{
    const Node *count = &target.find("count").value().unwrapped();
    const Declaration *named = m_module.find(config::addressOf(*count));
    if (named && named->kind == Declaration::Kind::Local) {
        count = &named->entries.front().value().unwrapped();
    } else if (const Entry fallback = named ? named->find("default") : Entry()) {
        // Up to 0.11, a boolean counts as 0 or 1.
        return fallback.value().is(Kind::Bool) || text::startsWithAny(named->name, "create", "enable");
    }
    return isZeroOrOne(*count)
           || (count->is(Kind::Conditional) && count->word == "?" && isZeroOrOne(count->children[1])
               && isZeroOrOne(count->children[2]));
}

/// The whole chain of attributes and indexes of which @p step is a part.
const config::Node &Fixer::chainEnd(const Node &step) const
{
    const Node *node = &step;
    while (parentOf(*node).isStep() && &parentOf(*node).operand() == node) {
        node = &parentOf(*node);
    }
    return *node;
}

/// Whether what is done with the chain of @p step shows that a list is meant.
bool Fixer::wantsAllInstances(const Node &step) const
{
    const Node &chain = chainEnd(step);
    const Node &user = parentOf(chain);
    if (user.is(Kind::Call)) {
        const config::Function *function = config::findFunction(user.word);
        return user.word == "length"
               || (function && function->parameterType(&chain - user.children.data()).isSequence());
    }
    const Node *entry = faultyEntry();
    return (user.is(Kind::For) && (&chain - 1)->is(Kind::Word))
           || (&entry->value().unwrapped() == &chain
               && isPlural(entry->word == "value" ? m_fault.declaration->name : entry->word));
}

Splices Fixer::keyed(const Node &step, std::string_view key) const
{
    return Splices().insert(m_file, step.operand().range.end, '[' + std::string(key) + ']');
}

/// For a reference to a block with `count` from one that has no instance of its own to go by.
void Fixer::chooseCountedInstances(const Node &step, const Declaration &target)
{
    const QString name = code(target.address);
    const Node &chain = chainEnd(step);
    const bool single = hasOneInstance(target);
    if (wantsAllInstances(step) && (!single || parentOf(chain).is(Kind::Call))) {
        offer(Safety::Review, tr("Read all instances of %1 as a list").arg(name), keyed(step, "*"));
        return;
    }
    const Entry count = target.find("count");
    if (!single && m_values.evaluate(count.value(), target).constant != "1") {
        return;
    }
    const auto guards = [&](const Node *node) {
        return node->is(Kind::Conditional) && !node->operand().range.contains(step.range);
    };
    const Entry ours = m_fault.declaration->find("count");
    const bool exists = count.plainText() == "1" || (single && std::ranges::any_of(m_path, guards));
    if (single && !exists && !ours && !m_module.version.range.surelyBefore(0, 15)
        && &faultyEntry()->value() == &chain) {
        offer(Safety::Review, tr("Read the only instance of %1, or null if there is none").arg(name),
              keyed(step, "*").surround(at(chain.range), "one(", ")"));
    }
    offer(safeIf(exists), tr("Read the only instance of %1").arg(name), keyed(step, "0"),
          exists ? QString() : tr("This fails while the count is 0, and ignores any further instances."));
}

void Fixer::addInstanceKey()
{
    const Node *step = faultyNode();
    const Declaration *target = m_module.find(detail("address"));
    if (!step || !target) {
        return;
    }
    const QString name = code(target->address);
    const bool counted = !detail("count").empty();
    if (counted && step->word == "count" && target->isResource()) {
        offer(Safety::Safe, tr("Count the instances of %1 with `length`").arg(name),
              Splices().replace(m_fault.place, "length(" + target->address + ')'));
        return;
    }
    const Entry theirs = target->find(counted ? "count" : "for_each");
    const Entry ours = m_fault.declaration->find(theirs.name());
    // A function that takes a list is given all instances, whichever block calls it.
    const bool takesAll = counted && parentOf(chainEnd(*step)).is(Kind::Call) && wantsAllInstances(*step);
    if (ours && !ours.node->range.contains(step->range)) {
        const bool alike = repeatAlike(ours, theirs) || check::mentions(ours.at(ours.value()).text(), target->address);
        if (alike || !counted || !hasOneInstance(*target)) {
            offer(safeIf(alike && !takesAll), tr("Read the instance of %1 that has the same key").arg(name),
                  keyed(*step, counted ? "count.index" : "each.key"),
                  alike ? QString() : tr("The two blocks are repeated by different expressions."));
        }
    }
    if (counted && (m_remedies.empty() || takesAll)) {
        chooseCountedInstances(*step, *target);
        std::ranges::rotate(m_remedies, takesAll ? std::prev(m_remedies.end()) : m_remedies.begin());
    }
    ask({Question::Kind::Expression, counted ? tr("Index, from 0") : tr("Key, in double quotes")},
        tr("Read one instance of %1").arg(name), keyed(*step, m_answer));
}

void Fixer::removeInstanceKey()
{
    if (const Node *step = faultyNode()) {
        const bool first = step->value().word == "0";
        offer(safeIf(first), tr("Remove the index after %1").arg(code(detail("address"))),
              Splices().remove(at({step->operand().range.end, step->range.end})),
              first ? QString()
                    : tr("If several instances were meant, the block needs `count` or `for_each` instead."));
    }
}

void Fixer::addSplat()
{
    const Node *step = faultyNode();
    const Declaration *target = m_module.find(detail("address"));
    if (!step || !target) {
        return;
    }
    // An index in brackets after a splat would pick an instance.
    const Node &chain = chainEnd(*step);
    if (textOf(chain).contains("[")) {
        return;
    }
    const QString name = code(target->address);
    const Splices splat = Splices().insert(m_file, step->operand().range.end, ".*");
    const bool single = hasOneInstance(*target);
    const auto offerList = [&] {
        offer(Safety::Review, tr("Read all instances of %1 as a list").arg(name), splat,
              tr("Whatever uses the output gets a list."));
    };
    const bool whole = &faultyEntry()->value().unwrapped() == &chain;
    const std::string count = m_values.evaluate(target->find("count").value(), *target).constant.value_or("");
    const bool several = !single && (wantsAllInstances(*step) || (whole && text::toInt(count) > 1));
    if (several) {
        offerList();
    }
    offer(safeIf(single), tr("Read the first instance of %1, or \"\" if there is none").arg(name),
          Splices(splat).surround(at(chain.range), "element(concat(", ", list(\"\")), 0)"),
          single ? QString() : tr("Any other instances are left out."));
    if (whole && !several) {
        offerList();
    }
}

} // namespace faultline::fix
