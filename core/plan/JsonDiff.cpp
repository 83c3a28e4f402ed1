#include "plan/JsonDiff.h"

#include "plan/StringDiff.h"

#include <ranges>

namespace faultline {
namespace {

/// A shorter value is too likely to be the same by chance.
constexpr std::size_t shortestSensitiveCopy = 4;
constexpr std::size_t maxReplacePaths = 100; ///< Each attribute is compared with each.

std::vector<const JsonTree *> pathsThrough(std::vector<const JsonTree *> paths, int depth, std::string_view step)
{
    std::erase_if(paths, [&](const JsonTree *path) { return path->at(depth).text != step; });
    return paths;
}

} // namespace

JsonDiff::Side JsonDiff::Side::element(std::size_t index) const
{
    return {&value->at(index), &sensitive->at(index), &unknown->at(index)};
}

PlanValue JsonDiff::Side::leaf() const
{
    if (unknown->isTrue()) {
        return {PlanValue::Form::Unknown};
    }
    if (value->isNull() || holdsOthers()) {
        return {};
    }
    if (value->type == JsonTree::Type::String) {
        return {PlanValue::Form::String, std::string(value->text)};
    }
    const std::string_view empty = isList() ? "[]" : "{}";
    return {PlanValue::Form::Literal, std::string(value->type == JsonTree::Type::Literal ? value->text : empty)};
}

std::vector<AttributeChange> JsonDiff::ofResource(const JsonTree &change)
{
    const Side before{&change["before"], &change["before_sensitive"]};
    const Side after{&change["after"], &change["after_sensitive"], &change["after_unknown"]};
    Paths paths;
    for (const JsonTree &path : std::views::take(change["replace_paths"].children, maxReplacePaths)) {
        paths.push_back(&path);
    }
    m_keepsAll = !change["importing"].isNull();
    if (before.sensitive->isTrue() || after.sensitive->isTrue()) {
        add({}, before, after, {}, 0);
    } else {
        addMembers(before.asHolder(false), after.asHolder(false), paths, 0);
    }
    return takeAttributes();
}

std::vector<AttributeChange> JsonDiff::ofOutput(const JsonTree &change)
{
    m_keepsAll = false;
    add(change.key, {&change["before"], &change["before_sensitive"]},
        {&change["after"], &change["after_sensitive"], &change["after_unknown"]}, {}, 0);
    return takeAttributes();
}

/// The buffer stays for the next change, and what is kept has no room to spare.
std::vector<AttributeChange> JsonDiff::takeAttributes()
{
    std::vector<AttributeChange> taken(std::from_range, std::views::as_rvalue(m_attributes));
    m_attributes.clear();
    return taken;
}

// NOLINTBEGIN(misc-no-recursion): bounded by JsonTree::maxDepth
void JsonDiff::add(std::string_view name, const Side &before, const Side &after, const Paths &paths, int depth)
{
    using Kind = AttributeChange::Kind;
    const bool sensitive = before.sensitive->isTrue() || after.sensitive->isTrue();
    if (sensitive) {
        noteSensitive(*before.value);
        noteSensitive(*after.value);
    }
    const bool same = before.value->hash == after.value->hash && !after.unknown->holdsTrue;
    const bool identifies = depth == 0 && (name == "id" || name == "name");
    if (same && (!after.exists() || !(m_keepsAll || identifies))) {
        return;
    }
    const Kind changed = !before.exists() ? Kind::Added : Kind::Changed;
    const std::size_t index = m_attributes.size();
    AttributeChange &attribute = m_attributes.emplace_back(same ? Kind::Same : changed, depth, std::string(name));
    attribute.kind = after.exists() ? attribute.kind : Kind::Removed;
    const auto shown = [sensitive](const Side &side) {
        return sensitive && !side.value->isNull() ? PlanValue{PlanValue::Form::Sensitive} : side.leaf();
    };
    attribute.before = same ? PlanValue() : shown(before);
    attribute.after = shown(after);

    if (!sensitive && (before.holdsOthers() || after.holdsOthers())) {
        addMembers(before.asHolder(false), after.asHolder(false), paths, depth + 1);
        addElements(before.asHolder(true), after.asHolder(true), paths, depth + 1);
    }
    // A path into a set can't be followed; then its last known step takes the blame.
    m_attributes[index].forcesReplacement =
        !paths.empty()
        && std::ranges::none_of(std::span(m_attributes).subspan(index), &AttributeChange::forcesReplacement);
}

void JsonDiff::addMembers(const Side &before, const Side &after, const Paths &paths, int depth)
{
    // The members of each are sorted, so their names are met in order.
    std::array<std::span<const JsonTree>, 3> rests{before.value->children, after.value->children,
                                                   after.unknown->children};
    const auto byFirstName = [](std::span<const JsonTree> a, std::span<const JsonTree> b) {
        return !a.empty() && (b.empty() || a.front().key < b.front().key);
    };
    for (auto least = std::ranges::min(rests, byFirstName); !least.empty();
         least = std::ranges::min(rests, byFirstName)) {
        const std::string_view name = least.front().key;
        const auto take = [name](std::span<const JsonTree> &rest) {
            const JsonTree *member = &JsonTree::null();
            for (; !rest.empty() && rest.front().key == name; rest = rest.subspan(1)) {
                member = &rest.front();
            }
            return member;
        };
        add(name, {take(rests[0]), &(*before.sensitive)[name]},
            {take(rests[1]), &(*after.sensitive)[name], take(rests[2])}, pathsThrough(paths, depth, name), depth);
    }
}

void JsonDiff::addElements(const Side &before, const Side &after, const Paths &paths, int depth)
{
    if (!before.holdsOthers() && !after.holdsOthers()) {
        return;
    }
    const auto identities = [](const Side &side) {
        std::vector<std::string> all(std::max(side.value->children.size(), side.unknown->children.size()));
        for (std::size_t i = 0; i < all.size(); ++i) {
            all[i] = side.unknown->at(i).holdsTrue ? "?" : std::to_string(side.value->at(i).hash);
        }
        return all;
    };
    const auto addPair = [&](std::optional<std::size_t> old, std::optional<std::size_t> fresh) {
        add({}, old ? before.element(*old) : Side(), fresh ? after.element(*fresh) : Side(),
            pathsThrough(paths, depth, std::to_string(fresh.value_or(old.value_or(0)))), depth);
    };
    const std::vector<std::string> olds = identities(before);
    const std::vector<std::string> news = identities(after);
    std::size_t old = 0;
    std::size_t fresh = 0;
    // Between the elements that stay, those that go are paired with those that come.
    const auto catchUp = [&](std::size_t oldEnd, std::size_t freshEnd) {
        while (old < oldEnd || fresh < freshEnd) {
            const auto from = old < oldEnd ? std::optional(old++) : std::nullopt;
            addPair(from, fresh < freshEnd ? std::optional(fresh++) : std::nullopt);
        }
    };
    std::size_t oldEnd = 0;
    std::size_t freshEnd = 0;
    for (const DiffLine &line : boundedDiff({olds.begin(), olds.end()}, {news.begin(), news.end()})) {
        if (line.kind == DiffLine::Kind::Same) {
            catchUp(oldEnd, freshEnd);
            catchUp(oldEnd + 1, freshEnd + 1);
        }
        oldEnd += line.kind == DiffLine::Kind::Added ? 0 : 1;
        freshEnd += line.kind == DiffLine::Kind::Removed ? 0 : 1;
    }
    catchUp(oldEnd, freshEnd);
}

void JsonDiff::noteSensitive(const JsonTree &value)
{
    if (value.type == JsonTree::Type::String && value.text.size() >= shortestSensitiveCopy) {
        m_sensitive.emplace(value.text);
    }
    for (const JsonTree &child : value.children) {
        noteSensitive(child);
    }
}
// NOLINTEND(misc-no-recursion)

void JsonDiff::hideCopies(std::vector<AttributeChange> &attributes) const
{
    for (AttributeChange &attribute : attributes) {
        for (PlanValue *value : {&attribute.before, &attribute.after}) {
            if (m_sensitive.contains(value->text)) {
                *value = {PlanValue::Form::Sensitive};
            }
        }
    }
}

} // namespace faultline
