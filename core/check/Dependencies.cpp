#include "check/Dependencies.h"

#include "config/References.h"

#include <ranges>

// NOLINTBEGIN(misc-no-recursion): bounded by limits::moduleDepth
namespace faultline::check {

std::string Dependencies::Vertex::name() const
{
    return argument ? declaration->address + '.' + std::string(argument->word) : declaration->address;
}

std::vector<Dependencies::Edge> Dependencies::edgesFrom(const Vertex &vertex)
{
    using enum config::Declaration::Kind;
    std::vector<Edge> edges;
    const config::Declaration &from = *vertex.declaration;
    if (from.kind == Variable) {
        return edges;
    }
    for (const config::Reference &reference : referencesOf(vertex)) {
        // Whether these order anything depends on the version and on when they run.
        const std::string_view entry = reference.entry->word;
        const bool doubtful =
            from.isResource() && (entry == "provisioner" || entry == "connection" || entry == "lifecycle");
        const config::Declaration *target = reference.target;
        if (!target || doubtful) {
            continue;
        }
        if (target->kind != ModuleCall) {
            edges.push_back({&reference, {target}});
            continue;
        }
        for (const config::Node *argument : argumentsBehind(reference)) {
            edges.push_back({&reference, {target, argument}});
        }
    }
    return edges;
}

std::span<const config::Reference> Dependencies::referencesOf(const Vertex &vertex)
{
    const std::vector<config::Reference> &all = vertex.declaration->references;
    if (!vertex.argument) {
        return all;
    }
    if (m_references.try_emplace({vertex.declaration}).second) {
        const auto shareEntry = [](const config::Reference &a, const config::Reference &b) {
            return a.entry == b.entry;
        };
        for (const auto &ofEntry : std::views::chunk_by(all, shareEntry)) {
            m_references[{vertex.declaration, ofEntry.front().entry}] = ofEntry;
        }
    }
    return m_references[vertex];
}

std::vector<const config::Node *> Dependencies::argumentsBehind(const config::Reference &reference)
{
    const config::Declaration &call = *reference.target;
    std::vector<const config::Node *> arguments;
    const auto add = [&](std::string_view name) {
        if (const config::Entry argument = call.find(name)) {
            arguments.push_back(argument.node);
        }
    };
    if (call.module->dialect() == config::Dialect::Hcl2) {
        add("count");
        add("for_each");
    }
    if (const config::Declaration *output = outputReadBy(reference); output && !isExhausted()) {
        const std::set<std::string_view> &inputs = inputsOf(*output);
        m_steps += inputs.size();
        std::ranges::for_each(inputs, add);
    }
    std::ranges::stable_sort(arguments, {}, &config::Node::range);
    return arguments;
}

const std::set<std::string_view> &Dependencies::inputsOf(const config::Declaration &output)
{
    const auto [known, isNew] = m_inputs.try_emplace(&output);
    std::set<Vertex> seen;
    for (std::vector<Vertex> pending(isNew ? 1 : 0, {&output}); !pending.empty() && !isExhausted();) {
        const Vertex vertex = pending.back();
        pending.pop_back();
        if (vertex.declaration->kind == config::Declaration::Kind::Variable) {
            known->second.insert(vertex.declaration->name);
        }
        m_steps += 1 + referencesOf(vertex).size();
        for (const Edge &edge : edgesFrom(vertex)) {
            if (seen.insert(edge.to).second) {
                pending.push_back(edge.to);
            }
        }
    }
    return known->second;
}

} // namespace faultline::check
// NOLINTEND(misc-no-recursion)
