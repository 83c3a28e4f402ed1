#include "graph/TraceReaders.h"

#include "base/Text.h"
#include "log/Quoting.h"

namespace faultline::graph {
namespace {

/// Splits the list of a `references:` record. Spaces also occur in keys, and before remarks and old indexes.
std::vector<std::string_view> namesInList(std::string_view list)
{
    std::vector<std::string_view> names;
    std::size_t start = 0;
    for (std::size_t at = 0; at < list.size(); ++at) {
        if (list[at] == '"') {
            at = quotedAt(list, at).end() - 1;
        } else if (list[at] == '(') {
            at = std::min(list.find(')', at), list.size());
        } else if (list[at] == ' ' && !text::startsWithAny(list.substr(at), " (", " #")) {
            names.push_back(list.substr(start, at - start));
            start = at + 1;
        }
    }
    if (start < list.size()) {
        names.push_back(list.substr(start));
    }
    return names;
}

std::optional<std::string> takeQuotedName(std::string_view &text)
{
    if (!text.starts_with('"')) {
        return std::nullopt;
    }
    const Quoted name = quotedAt(text, 0);
    text.remove_prefix(std::min(name.end(), text.size()));
    return unescape(name.body);
}

} // namespace

bool DumpReader::read(std::string_view line)
{
    line = text::trimEnd(line);
    std::string_view name = text::trimStart(line);
    if (name.empty() || name == "------") {
        return name.empty();
    }
    const std::size_t indent = line.size() - name.size();
    if (const std::size_t type = name.rfind(" - ");
        type != std::string_view::npos && !text::containsAny<' ', '"'>(name.substr(type + 3))) {
        name = name.substr(0, type);
    }
    const NodeId node = m_graph.add(name);
    m_listed.resize(m_graph.size());
    if (m_vertex && indent > m_indent) {
        m_graph.link(*m_vertex, node);
    } else {
        m_vertex = node;
        m_indent = indent;
        m_listed[node] = true;
    }
    return true;
}

std::optional<Graph> DumpReader::whole() &&
{
    if (m_graph.size() < 2 || std::ranges::contains(m_listed, false)) {
        return std::nullopt;
    }
    // A finished graph has one vertex that waits for all others. Only old releases don't always call it `root`.
    const NodeId top = m_graph.find("root").value_or(postOrder(m_graph.needs).back());
    const bool rooted = m_graph.nodes[top].name == "root"
                            ? !m_graph.needs[top].empty()
                            : !std::ranges::contains(reachedFrom(m_graph.needs, std::array{top}), false);
    m_graph.origin = Origin::Dump;
    return rooted ? std::optional(std::move(m_graph)) : std::nullopt;
}

void EdgeReader::read(std::string_view message)
{
    // Later references are those within one resource.
    m_walking |= message.starts_with("Starting graph walk");
    text::consume(message, "dag/walk: ");
    if (text::consume(message, "added edge: ")) {
        readWait(message, m_walked);
    } else if (text::consume(message, "vertex ")) {
        readWait(message, better());
    } else if (!m_walking && text::consume(message, "ReferenceTransformer: ")) {
        readReferences(message);
    }
}

Graph EdgeReader::graph() &&
{
    better().origin = Origin::TraceLines;
    return std::move(better());
}

NodeId EdgeReader::add(Graph &target, std::string_view name) const
{
    constexpr std::string_view remark = " (destroy)";
    const bool merges = m_destroys && &target == &m_referenced && name.ends_with(remark);
    return target.add(name.substr(0, name.size() - (merges ? remark.size() : 0)));
}

void EdgeReader::readWait(std::string_view message, Graph &target) const
{
    const std::optional<std::string> name = takeQuotedName(message);
    const bool waits = text::consume(message, " waiting on ") || text::consume(message, " is waiting for ")
                       || text::consume(message, ", waiting for: ");
    const std::optional<std::string> awaited = waits && message.ends_with('"') ? takeQuotedName(message) : std::nullopt;
    // Each resource's own small graph has a root as well.
    if (name && awaited && name != "root") {
        const NodeId from = add(target, *name);
        target.link(from, add(target, *awaited));
    }
}

void EdgeReader::readReferences(std::string_view message)
{
    const std::optional<std::string> name = takeQuotedName(message);
    if (name && text::consume(message, " references: [") && message.ends_with(']')) {
        const NodeId from = add(m_referenced, *name);
        for (const std::string_view target : namesInList(message.substr(0, message.size() - 1))) {
            const NodeId to = add(m_referenced, target);
            m_referenced.link(m_destroys ? to : from, m_destroys ? from : to);
        }
    }
}

} // namespace faultline::graph
