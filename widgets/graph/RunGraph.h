#pragma once

#include "diagnose/Analysis.h"
#include "graph/Folding.h"

#include <QCoreApplication>
#include <QFont>
#include <QPalette>

namespace faultline {

/// A graph with the analysis that it points into.
struct RunGraph
{
    Q_DECLARE_TR_FUNCTIONS(RunGraph)

public:
    /// Writes it as SVG, PNG or DOT, as the suffix of @p path says, with secrets masked. It can block.
    Result<void> exportTo(const QString &path, const graph::Folding &folding, const QPalette &palette,
                          const QFont &font) const;

    /// Where the module folder declares @p node; for the start of a cycle's weak link, where it makes that link.
    std::optional<SourceExcerpt> sourceOf(graph::NodeId node) const;

    /// The node here that is @p node of @p other.
    std::optional<graph::NodeId> counterpartOf(const RunGraph &other, graph::NodeId node) const
    {
        return graph.find(other.graph.nodes[node].name);
    }

    std::shared_ptr<const Analysis> analysis;
    graph::Graph graph;
};

} // namespace faultline
