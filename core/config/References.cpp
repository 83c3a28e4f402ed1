#include "config/References.h"

#include "base/Text.h"

#include <ranges>

namespace faultline::config {
namespace {

constexpr std::size_t maxTrail = 8;
constexpr std::size_t maxReferencesForTrail = 10'000; ///< Of one declaration, since each fault in it looks at all.

std::size_t addressLength(std::string_view root)
{
    return root == "data" || root == "ephemeral" ? 3 : 2;
}

/// Whether the entry @p name, directly in a declaration, holds no expression.
bool isStaticIn(const Declaration &declaration, std::string_view name)
{
    switch (declaration.kind) {
    case Declaration::Kind::Variable:
        return name != "validation";
    case Declaration::Kind::Output:
        return name == "type" || name == "description";
    case Declaration::Kind::ModuleCall:
        return name == "providers";
    case Declaration::Kind::Settings:
        return true;
    default:
        return declaration.isResource() && name == "provider";
    }
}

bool isStaticChild(std::span<const Node *const> ancestors, const Node &child)
{
    const Node &parent = *ancestors.back();
    if (parent.is(Node::Kind::Call)) {
        return parent.word == "convert" && &child != &parent.operand();
    }
    if (!parent.is(Node::Kind::Object)) {
        return false;
    }
    const std::string_view block = ancestors[ancestors.size() - 2]->word;
    return (block == "lifecycle" && (child.word == "ignore_changes" || child.word == "action_trigger"))
           || (block == "provisioner" && (child.word == "when" || child.word == "on_failure"))
           || (block == "dynamic" && child.word == "iterator");
}

Guard guardOf(const Node &parent, const Node &child)
{
    switch (parent.kind) {
    case Node::Kind::Call:
        return parent.word == "try" || parent.word == "can" ? Guard::Caught : Guard::None;
    case Node::Kind::Binary:
        return parent.word == "&&" || parent.word == "||" ? Guard::Conditional : Guard::None;
    case Node::Kind::Conditional:
        return &child == &parent.operand() ? Guard::None : Guard::Conditional;
    case Node::Kind::For:
        return (&child == &parent.operand() || (&child - 1)->is(Node::Kind::Word)) ? Guard::None : Guard::Conditional;
    default:
        return parent.is(Node::Kind::Block) && parent.word == "content" ? Guard::Conditional : Guard::None;
    }
}

// NOLINTNEXTLINE(misc-no-recursion): bounded by limits::nesting
void visitBelow(const Entry &entry, std::vector<const Node *> &path, Guard guard,
                const std::function<void(const Site &)> &visit)
{
    const Node &parent = *path.back();
    for (const Node &child : parent.children) {
        if (isStaticChild(path, child)) {
            continue;
        }
        const Guard own = std::max(guard, guardOf(parent, child));
        visit({child, entry, path, own});
        path.push_back(&child);
        visitBelow(entry, path, own, visit);
        path.pop_back();
    }
}

Reference referenceFrom(const Site &name)
{
    Reference reference{name.place(), std::string(name.node.word)};
    const Node *last = &name.node;
    auto outer = name.ancestors.rbegin();
    const auto continues = [&] { return (*outer)->isStep() && &(*outer)->operand() == last; };
    for (std::size_t length = 1;
         length < addressLength(name.node.word) && continues() && (*outer)->is(Node::Kind::Attribute); ++length) {
        last = *outer++;
        reference.address.append(".").append(last->word);
    }
    reference.place.range = last->range;
    if ((*outer)->is(Node::Kind::Interpolation) && (*std::next(outer))->children.size() > 1) {
        reference.text = *std::next(outer);
    }
    for (const Node *&step : reference.steps) {
        if (continues()) {
            step = last = *outer++;
        }
    }
    return reference;
}

/// The entries that give the target of @p reference its value, each with the declaration that holds it.
std::vector<std::pair<const Declaration *, Entry>> originsOf(const Reference &reference)
{
    const Declaration &target = *reference.target;
    std::vector<std::pair<const Declaration *, Entry>> origins;
    if (target.kind == Declaration::Kind::Local) {
        origins.emplace_back(&target, target.entries.front());
    } else if (const Declaration *output = outputReadBy(reference)) {
        origins.emplace_back(output, output->find("value"));
    } else if (target.kind == Declaration::Kind::Variable) {
        origins.emplace_back(nullptr, target.definition);
        // Of several calls, it is not known which one is meant.
        if (const auto &callers = target.module->callers; callers.size() == 1) {
            origins.emplace_back(callers.front(), callers.front()->find(target.name));
        } else if (callers.empty()) {
            origins.emplace_back(nullptr, target.module->assignment(target.name));
        }
    }
    std::erase_if(origins, [](const auto &origin) { return !origin.second; });
    return origins;
}

} // namespace

void forEachExpression(const Declaration &declaration, const std::function<void(const Site &)> &visit)
{
    std::vector<const Node *> path;
    for (const Entry &entry : declaration.entries) {
        if (!isStaticIn(declaration, entry.name())) {
            path = {entry.node};
            visitBelow(entry, path, Guard::None, visit);
        }
    }
}

// NOLINTNEXTLINE(misc-no-recursion): bounded by limits::nesting
void forEachNode(const Node &node, const std::function<void(const Node &)> &visit)
{
    visit(node);
    for (const Node &child : node.children) {
        forEachNode(child, visit);
    }
}

std::string addressOf(const Node &node)
{
    if (!node.is(Node::Kind::Attribute)) {
        return {};
    }
    const Node &middle = node.operand();
    const bool three = middle.is(Node::Kind::Attribute);
    const Node &root = three ? middle.operand() : middle;
    if (!root.is(Node::Kind::Name) || addressLength(root.word) != (three ? 3U : 2U)) {
        return {};
    }
    std::string address(root.word);
    if (three) {
        address.append(".").append(middle.word);
    }
    return address.append(".").append(node.word);
}

std::string_view leadingAddress(std::string_view text)
{
    std::size_t end = text.find('.');
    for (std::size_t more = addressLength(text.substr(0, end)) - 1; more > 0 && end != std::string_view::npos; --more) {
        end = text.find_first_of(".[", end + 1);
    }
    return text.substr(0, end);
}

std::vector<Reference> referencesIn(const Declaration &declaration)
{
    std::vector<Reference> references;
    forEachExpression(declaration, [&](const Site &site) {
        if (site.node.is(Node::Kind::Name)) {
            references.push_back(referenceFrom(site));
        } else if (site.parent().is(Node::Kind::Tuple) && site.entry.name() == "depends_on"
                   && declaration.kind != Declaration::Kind::Local && site.node.plainText()) {
            references.push_back({site.place(), std::string(leadingAddress(*site.node.plainText()))});
        } else {
            return;
        }
        Reference &reference = references.back();
        reference.entry = site.entry.node;
        reference.guard = site.guard;
        reference.generated = std::ranges::any_of(
            site.ancestors, [](const Node *node) { return node->is(Node::Kind::Block) && node->word == "content"; });
        if (!reference.address.empty() && !text::startsWithAny(reference.address, "output.", "provider.")) {
            reference.target = declaration.module->find(reference.address);
        }
    });
    return references;
}

const Declaration *outputReadBy(const Reference &reference)
{
    const Node *attribute = reference.attribute();
    const bool known = reference.target && reference.target->callee && attribute;
    return known ? reference.target->callee->find("output.", attribute->word) : nullptr;
}

std::vector<Place> trailOf(const Declaration &declaration, const Place &place)
{
    std::vector<Place> trail;
    std::vector<std::pair<const Declaration *, Place>> pending{{&declaration, place}};
    for (std::size_t next = 0; next < pending.size(); ++next) {
        const auto [holder, within] = pending[next];
        for (const Reference &reference : std::views::take(holder->references, maxReferencesForTrail)) {
            if (!reference.target || reference.place.file != within.file
                || !within.range.contains(reference.place.range)) {
                continue;
            }
            for (const auto &[scope, origin] : originsOf(reference)) {
                if (trail.size() == maxTrail || std::ranges::contains(trail, origin.header())) {
                    continue;
                }
                trail.push_back(origin.header());
                if (scope) {
                    pending.emplace_back(scope, origin.at(origin.value()));
                }
            }
        }
    }
    return trail;
}

} // namespace faultline::config
