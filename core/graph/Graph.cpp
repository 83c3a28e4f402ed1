#include "graph/Graph.h"

#include "base/Text.h"
#include "log/Event.h"
#include "log/Quoting.h"

namespace faultline::graph {
namespace {

Kind kindOf(const Vertex &vertex)
{
    const std::string_view local = vertex.address.local();
    const bool itself = vertex.remark.empty() || text::startsWithAny(vertex.remark, "expand", "prepare state");
    if (vertex.address.isResource()) {
        const bool works = text::startsWithAny(vertex.remark, "destroy", "orphan", "deposed", "forget");
        return itself || works ? Kind::Resource : Kind::Bookkeeping;
    }
    if (!itself || local.empty()) {
        return Kind::Bookkeeping;
    }
    return local.starts_with("provider") ? Kind::Provider : Kind::Value;
}

/// Up to 0.8, an instance is `a.b #1`.
std::string withIndexInBrackets(std::string_view name)
{
    const std::size_t mark = name.find(" #");
    if (mark == std::string_view::npos || text::containsAny<'(', '"'>(name.substr(0, mark))) {
        return std::string(name);
    }
    std::string_view rest = name.substr(mark + 2);
    const std::string_view index = text::takeWhile(rest, text::isDigit);
    return std::string(name.substr(0, mark)).append("[").append(index).append("]").append(rest);
}

} // namespace

bool Node::destroys() const
{
    return text::startsWithAny(remark, "destroy", "orphan", "deposed");
}

NodeId Graph::add(std::string_view name)
{
    const auto [known, isNew] = m_ids.try_emplace(withIndexInBrackets(name), size());
    if (isNew) {
        Node &node = nodes.emplace_back(Node{.name = known->first});
        needs.emplace_back();
        if (std::optional<Vertex> vertex = Vertex::parse(node.name)) {
            node.kind = kindOf(*vertex);
            node.address = std::move(vertex->address);
            node.remark = std::move(vertex->remark);
        }
    }
    return known->second;
}

std::optional<NodeId> Graph::find(std::string_view name) const
{
    const auto found = m_ids.find(name);
    return found == m_ids.end() ? std::nullopt : std::optional(found->second);
}

void Graph::rename(NodeId id, const std::string &name)
{
    if (m_ids.try_emplace(name, id).second) {
        m_ids.erase(std::exchange(nodes[id].name, name));
    }
}

void Graph::link(NodeId from, NodeId to)
{
    if (from != to) {
        needs[from].push_back(to);
    }
}

std::optional<NodeId> Graph::nodeOf(const Address &address) const
{
    const bool mayBeBlock = !find(address.text());
    const auto isMeant = [&](const Address &other) {
        return other == address
               || (mayBeBlock && other.type() == address.type() && other.withoutKeys() == address.text());
    };
    std::optional<NodeId> best;
    for (NodeId id = 0; id < size(); ++id) {
        const Node &node = nodes[id];
        if (node.kind != Kind::Bookkeeping && node.address && (!best || node.state < nodes[*best].state)
            && isMeant(*node.address)) {
            best = id;
        }
    }
    return best;
}

std::vector<NodeId> Graph::wayToFailure(NodeId blocked) const
{
    if (nodes[blocked].state != State::Blocked) {
        return {};
    }
    return shortestPath(needs, blocked, [this](NodeId id) { return nodes[id].hasError(); });
}

std::vector<std::string_view> modulesOf(std::string_view name)
{
    std::vector<std::string_view> modules;
    for (std::size_t at = 0; name.substr(at).starts_with("module."); ++at) {
        at = std::min(text::findAny<'.', '[', ' '>(name, at + std::string_view("module.").size()), name.size());
        modules.push_back(name.substr(0, at));
        if (name.substr(at).starts_with('[')) {
            const std::size_t keyEnd = name.substr(at).starts_with("[\"") ? quotedAt(name, at + 1).end() : at;
            at = std::min(name.find(']', keyEnd), name.size() - 1) + 1;
            modules.push_back(name.substr(0, at));
        }
        if (!name.substr(at).starts_with('.')) {
            break;
        }
    }
    return modules;
}

} // namespace faultline::graph
