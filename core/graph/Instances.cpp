#include "graph/Steps.h"

#include "base/Text.h"

#include <set>

namespace faultline::graph {
namespace {

bool isResource(const Node &node)
{
    return node.kind == Kind::Resource && node.address;
}

/// The block that @p instance belongs to, or the module that stands for all that is in it.
std::optional<NodeId> blockOf(const Graph &graph, const Address &instance)
{
    const std::string block = instance.withoutKeys();
    if (const auto own = graph.find(block); own && graph.nodes[*own].kind == Kind::Resource) {
        return own;
    }
    for (const std::string_view module : modulesOf(block)) {
        if (const auto call = graph.find(module); call && graph.nodes[*call].kind == Kind::Module) {
            return call;
        }
    }
    return std::nullopt;
}

/// Two nodes of bookkeeping take the edges of @p block, so that these are not multiplied by the instances.
void replaceByInstances(Graph &graph, NodeId block, const std::vector<const Address *> &instances)
{
    const std::string name = graph.nodes[block].name;
    graph.rename(block, name + " (close)");
    const NodeId start = graph.add(name + " (expand)");
    graph.nodes[block].kind = graph.nodes[start].kind = Kind::Bookkeeping;
    for (const NodeId needed : std::exchange(graph.needs[block], {})) {
        graph.link(start, needed);
    }
    for (const Address *address : instances) {
        const NodeId instance = graph.add(address->text());
        graph.link(instance, start);
        graph.link(block, instance);
    }
}

} // namespace

void settleNames(Graph &graph)
{
    const auto expands = [](const Node &node) { return text::startsWithAny(node.remark, "expand", "prepare"); };
    std::set<std::string> withInstances;
    std::set<std::string> withKeys;
    for (const Node &node : graph.nodes) {
        if (isResource(node) && !expands(node)) {
            const std::string &block = *withInstances.insert(node.address->withoutKeys()).first;
            if (block != node.address->text()) {
                withKeys.insert(block);
            }
        }
    }
    for (NodeId id = 0; id < graph.size(); ++id) {
        Node &node = graph.nodes[id];
        if (isResource(node) && !node.destroys()
            && (expands(node) ? withInstances : withKeys).contains(node.address->text())) {
            node.kind = Kind::Bookkeeping;
        } else if (node.kind != Kind::Bookkeeping && node.address) {
            graph.rename(id, node.address->text());
        }
    }
}

void addInstances(Graph &graph, const std::vector<Address> &instances)
{
    std::map<NodeId, std::vector<const Address *>> byBlock;
    for (const Address &instance : instances) {
        if (graph.find(instance.text())) {
            continue;
        }
        // Where `count` was added to a resource, the block's name is also that of an instance.
        const std::optional<NodeId> block = blockOf(graph, instance);
        if (block && graph.nodes[*block].address
            && !std::ranges::binary_search(instances, *graph.nodes[*block].address)) {
            byBlock[*block].push_back(&instance);
        } else {
            graph.add(instance.text());
        }
    }
    for (const auto &[block, ofBlock] : byBlock) {
        replaceByInstances(graph, block, ofBlock);
    }
}

} // namespace faultline::graph
