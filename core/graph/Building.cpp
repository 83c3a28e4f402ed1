#include "graph/Building.h"

#include "graph/Steps.h"

namespace faultline::graph {
namespace {

using Errors = std::vector<const Finding *>;

std::vector<Address> instancesIn(const Run &run)
{
    std::vector<Address> instances;
    for (const auto *facts : {&run.completed, &run.failed, &run.blocked, &run.unfinished}) {
        std::ranges::transform(*facts, std::back_inserter(instances), &ResourceFact::address);
    }
    std::ranges::transform(run.operations, std::back_inserter(instances), &Operation::address);
    if (run.changes) {
        std::ranges::transform(run.changes->changes, std::back_inserter(instances), &ResourceChange::address);
        std::ranges::copy(run.changes->unchanged, std::back_inserter(instances));
    }
    return instances;
}

void addNamedIn(const Errors &errors, std::vector<Address> &instances)
{
    for (const Finding *error : errors) {
        for (const Diagnostic &diagnostic : error->diagnostics) {
            if (diagnostic.address && diagnostic.address->isResource()) {
                instances.push_back(*diagnostic.address);
            }
        }
    }
    std::ranges::sort(instances);
    instances.erase(std::ranges::unique(instances).begin(), instances.end());
}

struct Root
{
    const config::Module *module = nullptr;
    std::size_t folder = 0;
};

/// The root module that declares most of @p instances; of equals, the first that has one of the @p errors.
std::optional<Root> rootFor(const Analysis &analysis, const std::vector<Address> &instances, const Errors &errors)
{
    std::optional<Root> best;
    std::pair<std::ptrdiff_t, bool> bestScore;
    for (std::size_t folder = 0; folder < analysis.folders.size(); ++folder) {
        for (const config::Module *root : analysis.folders[folder]->tree.roots()) {
            const auto declares = [root](const Address &address) { return declarationOf(*root, address) != nullptr; };
            const auto holds = [&](const Finding *error) {
                return std::ranges::any_of(error->faults, [&](FaultId id) {
                    return analysis.folders[id.folder]->faults[id.index].module == root;
                });
            };
            const std::pair score(std::ranges::count_if(instances, declares), std::ranges::any_of(errors, holds));
            if ((score.first > 0 || instances.empty()) && (!best || score > bestScore)) {
                best = {root, folder};
                bestScore = score;
            }
        }
    }
    return best;
}

Result<Graph> edgesFor(const Analysis &analysis, const Run *run, const std::optional<Root> &root,
                       const Supervisor &supervisor)
{
    for (const LogSpan &span : run ? std::span(run->spans) : std::span<const LogSpan>()) {
        Result<Graph> traced = graphInTrace(*analysis.inputs[span.input], span, *run, supervisor);
        if (!traced || std::ranges::contains(traced->nodes, Kind::Resource, &Node::kind)) {
            return traced;
        }
    }
    if (root) {
        return graphOfModule(*root->module);
    }
    return run && run->changes && !run->changes->dependencies.empty() ? graphOfPlan(*run->changes) : Graph();
}

/// A loop that forms only among the steps of an apply is in no folder, and so is taken from the error.
void fallBackOnCycleError(Graph &graph, const Finding &error)
{
    if (!error.diagnostics.empty() && tangles(graph.needs).empty()) {
        if (Graph named = graphOfCycleError(error.diagnostics.front()); named.size() > 1) {
            graph = std::move(named);
        }
    }
}

} // namespace

bool onlyDestroys(const Run &run)
{
    const auto destroys = [](const ResourceChange &change) { return change.action == Action::Destroy; };
    const bool applies = run.changes && !run.changes->changes.empty() && !run.operations.empty();
    return run.command == "destroy" || (applies && std::ranges::all_of(run.changes->changes, destroys));
}

Result<Graph> buildGraph(const Analysis &analysis, std::optional<std::size_t> runIndex, const Supervisor &supervisor)
{
    const Run *run = runIndex ? &analysis.runs[*runIndex] : nullptr;
    const std::optional<std::size_t> original = run && run->repeatOf ? run->repeatOf : runIndex;
    Errors errors;
    for (const Finding &finding : analysis.findings) {
        if (finding.run == original && finding.severity == Severity::Error) {
            errors.push_back(&finding);
        }
    }
    std::vector<Address> instances = run ? instancesIn(*run) : std::vector<Address>();
    addNamedIn(errors, instances);
    const std::optional<Root> root = rootFor(analysis, instances, errors);
    const auto cycleError = std::ranges::find(errors, Category::Cycle, &Finding::category);

    return edgesFor(analysis, run, root, supervisor).transform([&](Graph graph) {
        if (cycleError != errors.end()) {
            fallBackOnCycleError(graph, **cycleError);
        }
        settleNames(graph);
        addInstances(graph, instances);
        if ((graph.origin == Origin::Folder || graph.origin == Origin::Plan) && run && onlyDestroys(*run)) {
            graph.needs = reversed(graph.needs);
        }
        std::ranges::for_each(graph.needs, makeUnique);
        graph.folder = root.value_or(Root()).folder;
        for (Node &node : graph.nodes) {
            if (root && node.address) {
                node.declaration = declarationOf(*root->module, *node.address);
            }
        }
        if (run) {
            addFates(graph, *run);
        }
        for (const Finding *error : errors) {
            addError(graph, *error, analysis);
        }
        if (cycleError != errors.end()) {
            graph.cycle = findCycle(graph);
        }
        return graph;
    });
}

} // namespace faultline::graph
