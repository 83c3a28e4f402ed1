#include "layout/Layers.h"

#include <algorithm>
#include <limits>
#include <numeric>

namespace faultline::layout {
namespace {

using Side = std::vector<NodeId> Cell::*;

/// Sweeps from one start, and how many of them in a row may bring nothing.
constexpr int maxSweeps = 24;
constexpr int maxIdleSweeps = 6;
/// Larger graphs get fewer sweeps, so that no more cells than this are visited from one start.
constexpr std::size_t maxSweptCells = 600'000;
constexpr int maxSwapRounds = 8;
/// Comparing two cells costs the product of their edges, so a pair of hubs is left as it is.
constexpr std::size_t maxEdgePairs = 4096;

class Orderer
{
public:
    explicit Orderer(Layers &layers)
        : m_cells(layers.cells)
        , m_rows(layers.rows)
    {}

    void order()
    {
        for (const Side onward : {&Cell::below, &Cell::above}) {
            startDepthFirst(onward);
            improve(onward == &Cell::below);
        }
        m_rows = std::move(m_best);
        std::ranges::for_each(m_rows, [this](const auto &row) { renumber(row); });
    }

private:
    void renumber(const std::vector<NodeId> &row)
    {
        for (int position = 0; const NodeId cell : row) {
            m_cells[cell].position = position++;
        }
    }

    /// This draws a tree without crossings, and keeps the parts of a module together.
    void startDepthFirst(Side onward)
    {
        const Side back = onward == &Cell::below ? &Cell::above : &Cell::below;
        m_rows.assign(std::ranges::max(m_cells, {}, &Cell::layer).layer + 1, {});
        std::vector<bool> seen(m_cells.size());
        for (std::vector<NodeId> pending{0}; !pending.empty();) {
            const NodeId id = pending.back();
            pending.pop_back();
            if (!seen[id]) {
                seen[id] = true;
                const Cell &cell = m_cells[id];
                m_rows[cell.layer].push_back(id);
                pending.insert(pending.end(), (cell.*back).rbegin(), (cell.*back).rend());
                pending.insert(pending.end(), (cell.*onward).rbegin(), (cell.*onward).rend());
            }
        }
        std::ranges::for_each(m_rows, [this](const auto &row) { renumber(row); });
    }

    void improve(bool downwards)
    {
        const std::size_t sweeps = std::clamp<std::size_t>(maxSweptCells / m_cells.size(), 2, maxSweeps);
        std::int64_t fewest = keepIfBest();
        for (std::size_t sweep = 0, idle = 0; sweep < sweeps && idle < maxIdleSweeps && m_fewest > 0; ++sweep) {
            for (std::size_t step = 1; step < m_rows.size(); ++step) {
                sortByNeighbours(m_rows[downwards ? step : m_rows.size() - 1 - step],
                                 downwards ? &Cell::above : &Cell::below);
            }
            swapNeighbours(sweep % 4 >= 2);
            const std::int64_t crossings = keepIfBest();
            idle = crossings < fewest ? 0 : idle + 1;
            fewest = std::min(fewest, crossings);
            downwards = !downwards;
        }
    }

    std::int64_t keepIfBest()
    {
        const std::int64_t crossings = countCrossings();
        if (crossings < m_fewest) {
            m_fewest = crossings;
            m_best = m_rows;
        }
        return crossings;
    }

    /// Cells with no neighbour on that side keep their places.
    void sortByNeighbours(std::vector<NodeId> &row, Side side)
    {
        std::vector<std::pair<double, NodeId>> keyed;
        for (const NodeId id : row) {
            if (const std::vector<NodeId> &neighbours = m_cells[id].*side; !neighbours.empty()) {
                const double sum = std::transform_reduce(neighbours.begin(), neighbours.end(), 0.0, std::plus(),
                                                         [this](NodeId other) { return m_cells[other].position; });
                keyed.emplace_back(sum / static_cast<double>(neighbours.size()), id);
            }
        }
        std::ranges::stable_sort(keyed, {}, &std::pair<double, NodeId>::first);
        for (auto next = keyed.begin(); NodeId &id : row) {
            if (!(m_cells[id].*side).empty()) {
                id = (next++)->second;
            }
        }
        renumber(row);
    }

    /// How the edges of two neighbours cross as they stand, and how they would if swapped.
    std::pair<int, int> crossingsOf(const Cell &left, const Cell &right) const
    {
        std::pair<int, int> counts;
        for (const Side side : {&Cell::above, &Cell::below}) {
            if ((left.*side).size() * (right.*side).size() > maxEdgePairs) {
                return {};
            }
            for (const NodeId a : left.*side) {
                for (const NodeId b : right.*side) {
                    counts.first += m_cells[a].position > m_cells[b].position ? 1 : 0;
                    counts.second += m_cells[a].position < m_cells[b].position ? 1 : 0;
                }
            }
        }
        return counts;
    }

    /// Swapping where it makes no difference, if @p evenIfEqual, leads out of dead ends.
    void swapNeighbours(bool evenIfEqual)
    {
        bool gained = true;
        for (int round = 0; gained && round < maxSwapRounds; ++round) {
            gained = false;
            for (std::vector<NodeId> &row : m_rows) {
                for (std::size_t step = 1; step < row.size(); ++step) {
                    const std::size_t at = round % 2 == 0 ? step : row.size() - step;
                    const auto [now, swapped] = crossingsOf(m_cells[row[at - 1]], m_cells[row[at]]);
                    if (swapped < now || (evenIfEqual && now > 0 && swapped == now)) {
                        std::swap(m_cells[row[at - 1]].position, m_cells[row[at]].position);
                        std::swap(row[at - 1], row[at]);
                        gained |= swapped < now;
                    }
                }
            }
        }
    }

    /// Counts, in a Fenwick tree, the edges from further left that end further right.
    std::int64_t countCrossings() const
    {
        std::int64_t crossings = 0;
        std::vector<int> ends;
        for (std::size_t layer = 0; layer + 1 < m_rows.size(); ++layer) {
            const int width = static_cast<int>(m_rows[layer + 1].size());
            ends.assign(width + 1, 0);
            for (const NodeId id : m_rows[layer]) {
                for (const NodeId end : m_cells[id].below) {
                    for (int at = width - m_cells[end].position - 1; at > 0; at &= at - 1) {
                        crossings += ends[at];
                    }
                }
                for (const NodeId end : m_cells[id].below) {
                    for (int at = width - m_cells[end].position; at <= width; at += at & -at) {
                        ++ends[at];
                    }
                }
            }
        }
        return crossings;
    }

    std::vector<Cell> &m_cells;
    std::vector<std::vector<NodeId>> &m_rows;
    std::vector<std::vector<NodeId>> m_best;
    std::int64_t m_fewest = std::numeric_limits<std::int64_t>::max();
};

} // namespace

void orderRows(Layers &layers)
{
    Orderer(layers).order();
}

} // namespace faultline::layout
