#include "GraphCommand.h"

#include "Console.h"
#include "graph/Building.h"
#include "layout/Captions.h"
#include "report/GraphReport.h"

namespace faultline {

GraphCommand::GraphCommand()
    : Command(tr("Writes the dependency graph of a run or a module folder, with what became of each resource."),
              {Shared::Output, Shared::NoRedact, Shared::Version, Shared::Rules})
    , m_run(QStringLiteral("run"),
            tr("The run to show, counted from 1. By default the first that has a finding, or else the last."),
            tr("NUMBER"))
    , m_focus(QStringLiteral("focus"),
              tr("Show only the failure, what it needs and what it blocked, with modules and instances folded."))
    , m_bookkeeping(QStringLiteral("bookkeeping"),
                    tr("Also show variables, outputs, providers and Terraform's own steps."))
{
    offerFormats({GraphFormat::Dot, GraphFormat::Svg, GraphFormat::Json});
    parser().addOptions({m_run, m_focus, m_bookkeeping});
    parser().addPositionalArgument(tr("PATH"), tr("A log, plan JSON, a module folder, or - for standard input."),
                                   tr("PATH..."));
}

Result<ExitStatus> GraphCommand::run()
{
    return analyzePaths().and_then([this](const Analysis &analysis) {
        return chosenRun(analysis)
            .and_then([&](std::optional<std::size_t> runIndex) { return render(analysis, runIndex); })
            .and_then([&](const std::string &bytes) { return deliver(analysis, bytes); })
            .transform([] { return ExitStatus::Clean; });
    });
}

Result<std::optional<std::size_t>> GraphCommand::chosenRun(const Analysis &analysis)
{
    const std::size_t count = analysis.runs.size();
    if (parser().isSet(m_run)) {
        const std::size_t number = parser().value(m_run).toULongLong();
        if (number < 1 || number > count) {
            return misuse(tr("There is no run '%1'; the inputs hold %n run(s).", nullptr, static_cast<int>(count))
                              .arg(parser().value(m_run)));
        }
        return number - 1;
    }
    const auto found =
        std::ranges::find_if(analysis.findings, [](const Finding &finding) { return finding.run.has_value(); });
    if (found != analysis.findings.end()) {
        return found->run;
    }
    return count > 0 ? std::optional(count - 1) : std::nullopt;
}

Result<std::string> GraphCommand::render(const Analysis &analysis, std::optional<std::size_t> runIndex)
{
    const bool focused = parser().isSet(m_focus);
    graph::Folding folding{.scope = focused ? graph::Folding::Scope::Failure : graph::Folding::Scope::Whole,
                           .bookkeeping = parser().isSet(m_bookkeeping),
                           .unfoldsAll = !focused};
    if (format<GraphFormat>() != GraphFormat::Svg) {
        folding.keepsImplied = true;
        folding.maxItems = std::numeric_limits<std::size_t>::max();
    }
    return graph::buildGraph(analysis, runIndex).and_then([&](const graph::Graph &graph) -> Result<std::string> {
        if (graph.nodes.empty()) {
            return fail(tr("The inputs name no resources. A graph needs a trace, plan JSON or a module folder."));
        }
        if (graph.isCutShort || (graph.origin != graph::Origin::Dump && graph.origin != graph::Origin::Folder)) {
            console::complain(layout::captions::aboutOrigin(graph, {}));
        }
        const Result<layout::Mask> mask = redacts() ? redactingMask(analysis, graph) : layout::Mask(layout::unmasked);
        return mask.transform(
            [&](const layout::Mask &masked) { return graphReport(graph, folding, format<GraphFormat>(), masked); });
    });
}

} // namespace faultline
