#include "graph/RunGraph.h"

#include "diagnose/Sources.h"
#include "graph/PainterSurface.h"
#include "layout/Figures.h"
#include "report/GraphReport.h"
#include "report/Output.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImage>
#include <QPainter>

#include <cmath>

namespace faultline {
namespace {

constexpr qreal maxImageSide = 16'000;
constexpr qreal maxImagePixels = 40e6;

/// At twice the size on the screen, or less where that would be too large.
std::string asPng(const layout::Picture &picture, const QPalette &palette, const QFont &font)
{
    const QRectF bounds = layout::boundsWithLegend(picture);
    const qreal scale = std::min({2.0, maxImageSide / bounds.width(), maxImageSide / bounds.height(),
                                  std::sqrt(maxImagePixels / bounds.width() / bounds.height())});
    QImage image((bounds.size() * scale).toSize().expandedTo({1, 1}), QImage::Format_RGB32);
    image.fill(Colors(palette).background);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(font);
    painter.scale(scale, scale);
    painter.translate(-bounds.topLeft());
    PainterSurface surface(painter, palette);
    layout::drawWithLegend(surface, picture);
    painter.end();

    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    image.save(&buffer, "PNG");
    return buffer.data().toStdString();
}

} // namespace

Result<void> RunGraph::exportTo(const QString &path, const graph::Folding &folding, const QPalette &palette,
                                const QFont &font) const
{
    const std::string suffix = QFileInfo(path).suffix().toLower().toStdString();
    const Result<layout::Mask> mask = redactingMask(*analysis, graph);
    if (!mask) {
        return std::unexpected(mask.error());
    }
    if (suffix == "png") {
        return writeOutput(*analysis, path, asPng(layout::pictureOf(graph, folding, *mask), palette, font));
    }
    if (const std::optional<GraphFormat> format = fromName<GraphFormat>(suffix)) {
        return writeOutput(*analysis, path, graphReport(graph, folding, *format, *mask));
    }
    return fail(tr("The graph was not saved. Choose a name that ends in .svg, .png or .dot."));
}

std::optional<SourceExcerpt> RunGraph::sourceOf(graph::NodeId node) const
{
    SourceList sources;
    if (graph.cycle && graph.cycle->reference && graph.cycle->ring.front() == node) {
        sources.addPlace(graph.folder, *graph.cycle->reference);
    } else if (const config::Declaration *declaration = graph.nodes[node].declaration) {
        sources.addPlace(graph.folder, declaration->definition.header());
    } else {
        return std::nullopt;
    }
    return std::move(sources).take().front();
}

} // namespace faultline
