#include "layout/Layers.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace faultline::layout {
namespace {

constexpr qreal minLayerGap = 30;
constexpr qreal maxLayerGap = 160;
constexpr qreal gapBetweenParts = 26;
constexpr qreal portSpacing = 14;
/// Past this many passages of arrows through layers, the remaining long arrows take the direct way.
constexpr std::size_t maxPassages = 300'000;

/// Boxes that arrows join, numbered anew so that every arrow leads to a higher number.
struct Part
{
    std::vector<NodeId> boxes;
    std::vector<std::size_t> curves;
    std::vector<Arrow> arrows;
    QSizeF size;
};

std::vector<Part> splitIntoParts(std::size_t count, std::span<const Arrow> arrows)
{
    graph::Adjacency before(count);
    std::vector<NodeId> leaders(count);
    std::ranges::iota(leaders, 0);
    const auto leaderOf = [&](NodeId node) {
        while (leaders[node] != node) {
            node = leaders[node] = leaders[leaders[node]];
        }
        return node;
    };
    for (const Arrow &arrow : arrows) {
        before[arrow.then].push_back(arrow.first);
        const NodeId a = leaderOf(arrow.first);
        const NodeId b = leaderOf(arrow.then);
        leaders[std::max(a, b)] = std::min(a, b);
    }

    std::vector<Part> parts(count);
    std::vector<NodeId> numbers(count);
    for (const NodeId node : graph::postOrder(before)) {
        std::vector<NodeId> &boxes = parts[leaderOf(node)].boxes;
        numbers[node] = static_cast<NodeId>(boxes.size());
        boxes.push_back(node);
    }
    for (std::size_t curve = 0; curve < arrows.size(); ++curve) {
        Part &part = parts[leaderOf(arrows[curve].first)];
        const auto [upper, lower] = std::minmax(numbers[arrows[curve].first], numbers[arrows[curve].then]);
        part.curves.push_back(curve);
        part.arrows.push_back({upper, lower});
    }
    std::erase_if(parts, [](const Part &part) { return part.boxes.empty(); });
    return parts;
}

/// Lays one part out, with its top left at the origin.
class PartArranger
{
public:
    PartArranger(const Part &part, std::span<const QSizeF> sizes)
        : m_part(part)
        , m_sizes(sizes)
    {
        const std::vector<int> layers = assignLayers(part.boxes.size(), part.arrows);
        for (std::size_t box = 0; box < layers.size(); ++box) {
            m_layers.cells.push_back({.layer = layers[box], .width = sizes[part.boxes[box]].width()});
        }
        std::ranges::for_each(part.arrows, [this](const Arrow &arrow) { thread(arrow); });
        orderRows(m_layers);
        placeCells(m_layers);
        stackRows();
    }

    QSizeF writeTo(Arrangement &result, std::span<const Arrow> arrows) const
    {
        for (NodeId box = 0; box < m_part.boxes.size(); ++box) {
            result.boxes[m_part.boxes[box]] = rectOf(box);
        }
        for (std::size_t arrow = 0; arrow < m_chains.size(); ++arrow) {
            Curve &curve = result.curves[m_part.curves[arrow]] = curveAlong(m_chains[arrow]);
            if (m_part.boxes[m_chains[arrow].front()] != arrows[m_part.curves[arrow]].first) {
                std::ranges::reverse(curve);
            }
        }
        qreal width = 0;
        for (const Cell &cell : m_layers.cells) {
            width = std::max(width, cell.x + cell.width / 2);
        }
        return {width, m_bands.back().bottom};
    }

private:
    struct Band
    {
        qreal top = 0;
        qreal bottom = 0;
    };

    /// Gives @p arrow a cell in each layer that it passes.
    void thread(const Arrow &arrow)
    {
        std::vector<Cell> &cells = m_layers.cells;
        std::vector<NodeId> &chain = m_chains.emplace_back(1, arrow.first);
        const int passages = cells[arrow.then].layer - cells[arrow.first].layer - 1;
        if (passages > 0 && cells.size() + passages > m_part.boxes.size() + maxPassages) {
            chain.push_back(arrow.then);
            return;
        }
        for (int passage = 0; passage <= passages; ++passage) {
            const NodeId last = chain.back();
            const NodeId next = chain.emplace_back(passage < passages ? static_cast<NodeId>(cells.size()) : arrow.then);
            if (passage < passages) {
                cells.push_back({.layer = cells[last].layer + 1});
            }
            cells[last].below.push_back(next);
            cells[next].above.push_back(last);
        }
    }

    /// Arrows that go far sideways get more room to do it in.
    void stackRows()
    {
        qreal top = 0;
        for (const std::vector<NodeId> &row : m_layers.rows) {
            qreal height = 0;
            qreal sideways = 0;
            for (const NodeId id : row) {
                const Cell &cell = m_layers.cells[id];
                height = std::max(height, id < m_part.boxes.size() ? m_sizes[m_part.boxes[id]].height() : 0);
                for (const NodeId other : cell.below) {
                    sideways = std::max(sideways, std::abs(m_layers.cells[other].x - cell.x));
                }
            }
            m_bands.push_back({top, top + height});
            top += height + std::min(minLayerGap + std::round(sideways / 14), maxLayerGap);
        }
    }

    QRectF rectOf(NodeId box) const
    {
        const Cell &cell = m_layers.cells[box];
        const QSizeF size = m_sizes[m_part.boxes[box]];
        const Band &band = m_bands[cell.layer];
        return {QPointF(cell.x - size.width() / 2, (band.top + band.bottom - size.height()) / 2), size};
    }

    /// The arrows on one side of a box meet it side by side, in the order of where they come from.
    qreal portOf(const Cell &box, const std::vector<NodeId> &neighbours, const Cell &other) const
    {
        const auto count = static_cast<qreal>(neighbours.size());
        if (count < 2 || count * portSpacing > 2 * box.width) {
            return box.x;
        }
        const auto further =
            std::ranges::count_if(neighbours, [&](NodeId id) { return m_layers.cells[id].position < other.position; });
        return box.x + (static_cast<qreal>(further) - (count - 1) / 2) * std::min(portSpacing, box.width / (count + 1));
    }

    /// It bends only between layers, where there are no boxes.
    Curve curveAlong(const std::vector<NodeId> &chain) const
    {
        const std::vector<Cell> &cells = m_layers.cells;
        const Cell &first = cells[chain.front()];
        const Cell &last = cells[chain.back()];
        Curve curve{{portOf(first, first.below, cells[chain[1]]), rectOf(chain.front()).bottom()}};
        const auto leadTo = [&curve](qreal x, qreal y) {
            if (const QPointF from = curve.back(); y > from.y()) {
                const qreal middle = (from.y() + y) / 2;
                curve.insert(curve.end(), {{from.x(), middle}, {x, middle}, {x, y}});
            }
        };
        leadTo(curve.back().x(), m_bands[first.layer].bottom);
        for (const NodeId id : std::span(chain).subspan(1, chain.size() - 2)) {
            leadTo(cells[id].x, m_bands[cells[id].layer].top);
            leadTo(cells[id].x, m_bands[cells[id].layer].bottom);
        }
        const qreal arrival = portOf(last, last.above, cells[chain[chain.size() - 2]]);
        leadTo(arrival, m_bands[last.layer].top);
        leadTo(arrival, rectOf(chain.back()).top());
        return curve;
    }

    const Part &m_part;
    std::span<const QSizeF> m_sizes;
    Layers m_layers;
    std::vector<std::vector<NodeId>> m_chains;
    std::vector<Band> m_bands;
};

/// Sets the parts in rows, the largest first, so that the whole is about square.
void pack(std::vector<Part> &parts, Arrangement &result)
{
    std::ranges::stable_sort(parts, std::greater(), [](const Part &part) { return part.boxes.size(); });
    qreal area = 0;
    qreal widest = 0;
    for (const Part &part : parts) {
        area += (part.size.width() + gapBetweenParts) * (part.size.height() + gapBetweenParts);
        widest = std::max(widest, part.size.width());
    }
    const qreal rowWidth = std::max(widest, 1.3 * std::sqrt(area));
    QPointF corner;
    result.size = {0, 0};
    for (const Part &part : parts) {
        if (corner.x() + part.size.width() > rowWidth) {
            corner = {0, result.size.height() + gapBetweenParts};
        }
        for (const NodeId box : part.boxes) {
            result.boxes[box].translate(corner);
        }
        for (const std::size_t curve : part.curves) {
            std::ranges::for_each(result.curves[curve], [corner](QPointF &point) { point += corner; });
        }
        result.size = result.size.expandedTo(part.size + QSizeF(corner.x(), corner.y()));
        corner.rx() += part.size.width() + gapBetweenParts;
    }
}

} // namespace

Arrangement inLayers(std::span<const QSizeF> sizes, std::span<const Arrow> arrows)
{
    Arrangement result{std::vector<QRectF>(sizes.size()), std::vector<Curve>(arrows.size())};
    std::vector<Part> parts = splitIntoParts(sizes.size(), arrows);
    for (Part &part : parts) {
        part.size = PartArranger(part, sizes).writeTo(result, arrows);
    }
    pack(parts, result);
    return result;
}

} // namespace faultline::layout
