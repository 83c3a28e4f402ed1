#pragma once

#include "model/Plan.h"
#include "plan/JsonTree.h"

#include <unordered_set>

namespace faultline {

/// Turns the `change` objects of plan JSON into attributes. No value that is marked sensitive gets into them.
class JsonDiff
{
public:
    /// What changes in a resource. Of what stays, only its `id` and `name` are given, or all if it is imported.
    std::vector<AttributeChange> ofResource(const JsonTree &change);
    std::vector<AttributeChange> ofOutput(const JsonTree &change);

    /// Notes every string in @p value as sensitive.
    void noteSensitive(const JsonTree &value);
    /// Hides the unmarked copies that providers make of the sensitive values met so far.
    void hideCopies(std::vector<AttributeChange> &attributes) const;

private:
    /// A value with the masks that mirror its shape.
    struct Side
    {
        const JsonTree *value = &JsonTree::null();
        const JsonTree *sensitive = &JsonTree::null();
        const JsonTree *unknown = &JsonTree::null();

        Side element(std::size_t index) const;
        bool exists() const { return !value->isNull() || unknown->holdsTrue; }
        bool holdsOthers() const { return !value->children.empty() || (unknown->holdsTrue && !unknown->isTrue()); }
        bool isList() const { return (value->isNull() ? unknown : value)->type == JsonTree::Type::List; }
        /// This if it is a list or an object that holds something, as asked; else nothing.
        Side asHolder(bool list) const { return holdsOthers() && isList() == list ? *this : Side(); }
        PlanValue leaf() const;
    };
    /// The entries of `replace_paths` that lead through a place.
    using Paths = std::vector<const JsonTree *>;

    void add(std::string_view name, const Side &before, const Side &after, const Paths &paths, int depth);
    void addMembers(const Side &before, const Side &after, const Paths &paths, int depth);
    void addElements(const Side &before, const Side &after, const Paths &paths, int depth);

    std::vector<AttributeChange> takeAttributes();

    std::vector<AttributeChange> m_attributes;
    bool m_keepsAll = false;
    std::unordered_set<std::string> m_sensitive;
};

} // namespace faultline
