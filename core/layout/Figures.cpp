#include "layout/Figures.h"

#include "base/Text.h"
#include "layout/Gantt.h"
#include "layout/SvgSurface.h"

#include <QCoreApplication>
#include <QStringList>

#include <numeric>

namespace faultline::layout {
namespace {

class Figures
{
    Q_DECLARE_TR_FUNCTIONS(Figures)
};

constexpr std::size_t maxFigureBoxes = 60;
constexpr std::size_t maxFigureBars = 40;
constexpr qreal figureMargin = 10;
constexpr qreal minFigureWidth = 420;
constexpr qreal maxFigureWidth = 1400;
constexpr qreal timelineWidth = 820;
constexpr qreal timelineNamesWidth = 320;
constexpr qreal axisHeight = 20;

QRectF legendArea(const Picture &picture)
{
    const qreal width = std::max(picture.bounds.width(), minFigureWidth) - 2 * figureMargin;
    return {picture.bounds.center().x() - width / 2, picture.bounds.bottom(), width, picture.legend.heightFor(width)};
}

/// The operations that matter most, in their order.
std::vector<std::size_t> barsToShow(const Run &run, const graph::Schedule &schedule)
{
    std::vector<std::size_t> rows(schedule.bars.size());
    std::ranges::iota(rows, 0);
    std::ranges::stable_sort(rows, std::greater(), [&](std::size_t index) {
        const graph::Schedule::Bar &bar = schedule.bars[index];
        return std::tuple(run.operations[index].state == Operation::State::Failed, bar.isCritical, bar.time.length());
    });
    rows.erase(std::ranges::next(rows.begin(), maxFigureBars, rows.end()), rows.end());
    std::ranges::sort(rows);
    return rows;
}

void drawAxis(Surface &surface, const Gantt &gantt)
{
    for (const auto &[time, label] : ticksIn(gantt.window, gantt.plot.width())) {
        const qreal x = gantt.xOf(time);
        surface.line(std::array{QPointF(x, gantt.plot.top()), QPointF(x, gantt.plot.bottom())}, {Tone::Border});
        surface.text({x - 40, gantt.plot.bottom(), 80, axisHeight}, label, {Tone::Muted, 11, false, Qt::AlignHCenter});
    }
}

} // namespace

QRectF boundsWithLegend(const Picture &picture)
{
    return picture.bounds | legendArea(picture).adjusted(-figureMargin, 0, figureMargin, figureMargin);
}

void drawWithLegend(Surface &surface, const Picture &picture)
{
    draw(surface, picture);
    picture.legend.draw(surface, legendArea(picture));
}

Figure figureOf(const graph::Graph &graph, const Picture &picture, const Mask &mask)
{
    QStringList caption{captions::aboutOrigin(graph, picture.folded)};
    if (graph.cycle) {
        caption << captions::aboutCycle(graph, mask);
    }
    QStringList description = caption;
    for (const graph::Item &item : picture.folded.items) {
        if (graph.nodes[item.members.front()].state <= graph::State::Blocked
            && description.size() < qsizetype{maxFigureBoxes}) {
            description << captions::about(graph, item, mask);
        }
    }
    SvgSurface surface;
    drawWithLegend(surface, picture);
    return {surface.finish(boundsWithLegend(picture), Figures::tr("Dependency graph"), description.join(u' ')),
            caption.join(u' ')};
}

std::optional<Figure> failureFigure(const graph::Graph &graph, const Mask &mask)
{
    if (graph.origin == graph::Origin::Nowhere || !graph::hasFailure(graph)) {
        return std::nullopt;
    }
    graph::Folding folding{.maxItems = maxFigureBoxes};
    Picture picture = pictureOf(graph, folding, mask);
    while (picture.bounds.width() > maxFigureWidth && folding.maxItems > 1) {
        folding.maxItems = std::min(folding.maxItems, picture.boxes.size()) * 4 / 5;
        picture = pictureOf(graph, folding, mask);
    }
    return figureOf(graph, picture, mask);
}

std::optional<Figure> timelineFigure(const Run &run, const graph::Graph &graph, const Mask &mask)
{
    const graph::Schedule schedule = graph::scheduleOf(run, graph);
    if (schedule.criticalPath.empty()) {
        return std::nullopt;
    }
    const std::vector<std::size_t> rows = barsToShow(run, schedule);
    const QRectF plot(timelineNamesWidth, schedule.stages.empty() ? 0 : Gantt::stageHeight,
                      timelineWidth - timelineNamesWidth, static_cast<qreal>(rows.size()) * Gantt::fullRowHeight);
    const Gantt gantt{.run = &run,
                      .schedule = &schedule,
                      .rows = rows,
                      .plot = plot,
                      .namesWidth = timelineNamesWidth,
                      .window = wholeWindow(schedule),
                      .mask = mask};
    const Legend legend = legendOf(run, schedule);
    const QRectF below(0, plot.bottom() + axisHeight, timelineWidth, legend.heightFor(timelineWidth));
    SvgSurface surface;
    drawAxis(surface, gantt);
    gantt.draw(surface);
    legend.draw(surface, below);

    QString caption = captions::about(schedule);
    if (const auto leftOut = static_cast<int>(schedule.bars.size() - rows.size()); leftOut > 0) {
        caption += u' ' + Figures::tr("%n operation(s) left out.", nullptr, leftOut);
    }
    QStringList description{caption};
    for (const std::size_t index : rows) {
        description << text::toQString(
            mask(captions::about(run.operations[index], schedule.bars[index]).toStdString()));
    }
    const QRectF view(QPointF(-figureMargin, -figureMargin),
                      below.bottomRight() + QPointF(3 * figureMargin, figureMargin));
    return Figure{surface.finish(view, Figures::tr("Timeline"), description.join(u' ')), caption};
}

} // namespace faultline::layout
