#pragma once

#include "config/Module.h"

#include <set>

namespace faultline::check {

/// The dependencies that surely exist within a module. An output of a module call depends only on the arguments
/// from which the called module computes it.
class Dependencies
{
public:
    /// A declaration, or one argument of a module call.
    struct Vertex
    {
        const config::Declaration *declaration = nullptr;
        const config::Node *argument = nullptr;

        std::string name() const;
        auto operator<=>(const Vertex &) const = default;
    };

    struct Edge
    {
        const config::Reference *reference = nullptr;
        Vertex to;
    };

    std::vector<Edge> edgesFrom(const Vertex &vertex);

    /// Whether the search through called modules was given up, so that edges are missing.
    bool isExhausted() const { return m_steps > maxSteps; }

private:
    static constexpr std::size_t maxSteps = 5'000'000;

    std::span<const config::Reference> referencesOf(const Vertex &vertex);
    /// The arguments of the module call that @p reference names on which it depends, in their order in the file.
    std::vector<const config::Node *> argumentsBehind(const config::Reference &reference);
    const std::set<std::string_view> &inputsOf(const config::Declaration &output);

    std::map<const config::Declaration *, std::set<std::string_view>> m_inputs;
    /// By argument of a module call. A null argument marks a call as known.
    std::map<Vertex, std::span<const config::Reference>> m_references;
    std::size_t m_steps = 0;
};

} // namespace faultline::check
