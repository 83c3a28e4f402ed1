#include "report/GraphReport.h"

#include "layout/Figures.h"
#include "report/JsonWriter.h"
#include "report/Printable.h"
#include "report/ReportMasking.h"

#include <QByteArray>

namespace faultline {
namespace {

const graph::Node &leadingNode(const graph::Graph &graph, const graph::Item &item)
{
    return graph.nodes[item.members.front()];
}

std::string graphAsJson(const graph::Graph &graph, const graph::FoldedGraph &folded, const layout::Mask &mask)
{
    std::vector<std::string> ids;
    std::vector<std::pair<std::size_t, std::size_t>> edges;
    for (const graph::Item &item : folded.items) {
        for (const graph::NodeId needed : folded.needs[ids.size()]) {
            edges.emplace_back(ids.size(), needed);
        }
        ids.push_back(mask(item.name));
    }
    JsonWriter json;
    json.object([&] {
        auto id = ids.begin();
        json.key("nodes").objects(folded.items, [&](const graph::Item &item) {
            const graph::Node &node = leadingNode(graph, item);
            json.member("id", *id++);
            json.member("state", node.state == graph::State::Untouched ? std::nullopt : std::optional(node.state));
            json.member("action", item.isGroup() ? std::nullopt : node.action);
        });
        json.key("edges").objects(edges, [&](const auto &edge) {
            json.member("from", ids[edge.first]);
            json.member("to", ids[edge.second]);
        });
    });
    return std::move(json).finish();
}

std::string quotedForDot(std::string_view words)
{
    std::string quoted = "\"";
    for (const char c : printable(words)) {
        quoted += c == '"' || c == '\\' || c == '\n' ? "\\" : "";
        quoted += c == '\n' ? 'n' : c;
    }
    return quoted + '"';
}

std::string_view dotStyleOf(graph::State state)
{
    switch (state) {
    case graph::State::Failed:
    case graph::State::Faulty:
        return R"(, color="#c9252d", penwidth=2)";
    case graph::State::Blocked:
        return R"(, color="#9a6700", style=dashed)";
    case graph::State::Completed:
        return R"(, color="#1a7f37")";
    default:
        return "";
    }
}

std::string graphAsDot(const graph::Graph &graph, const graph::FoldedGraph &folded, const layout::Mask &mask)
{
    std::string dot = "digraph dependencies {\n  rankdir=BT\n  node [shape=box, fontname=\"sans-serif\"]\n";
    std::vector<std::string> ids;
    for (const graph::Item &item : folded.items) {
        const graph::State state = leadingNode(graph, item).state;
        std::string label = mask(item.name);
        dot.append("  ").append(ids.emplace_back(quotedForDot(label)));
        if (state != graph::State::Untouched) {
            label += '\n' + layout::captions::name(state).toStdString();
        }
        // Graphviz would read `&amp;` in a label as one character.
        label = QByteArray::fromStdString(label).replace('&', "&amp;").toStdString();
        dot.append(item.form == graph::Item::Form::Junction ? " [shape=point" : " [label=" + quotedForDot(label));
        dot.append(dotStyleOf(state)).append("]\n");
    }
    for (std::size_t item = 0; item < ids.size(); ++item) {
        for (const graph::NodeId needed : folded.needs[item]) {
            dot.append("  ").append(ids[item]).append(" -> ").append(ids[needed]).append("\n");
        }
    }
    return dot + "}\n";
}

} // namespace

Result<layout::Mask> redactingMask(const Analysis &analysis, const graph::Graph &graph)
{
    const auto masker = std::make_shared<ReportMasker>(Masking::Secrets);
    if (const Result<void> learnt = masker->learnFromWholeLogs(analysis, {}); !learnt) {
        return std::unexpected(learnt.error());
    }
    masker->learn(analysis);
    for (const graph::Node &node : graph.nodes) {
        masker->learn(node.name);
    }
    return [masker](std::string_view name) { return masker->mask(name); };
}

std::string graphReport(const graph::Graph &graph, const graph::Folding &folding, GraphFormat format,
                        const layout::Mask &mask)
{
    switch (format) {
    case GraphFormat::Dot:
        return graphAsDot(graph, graph::fold(graph, folding), mask);
    case GraphFormat::Json:
        return graphAsJson(graph, graph::fold(graph, folding), mask);
    case GraphFormat::Svg:
        break;
    }
    return layout::figureOf(graph, layout::pictureOf(graph, folding, mask), mask).svg;
}

} // namespace faultline
