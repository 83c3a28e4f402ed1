#include "timeline/OperationsModel.h"

#include "base/Text.h"
#include "common/Look.h"
#include "layout/Captions.h"

#include <numeric>

namespace faultline {

void OperationsModel::setTimes(std::shared_ptr<const RunTimes> times)
{
    beginResetModel();
    m_times = std::move(times);
    m_order.resize(m_times ? m_times->run->operations.size() : 0);
    arrange();
    endResetModel();
}

int OperationsModel::rowOf(std::size_t operation) const
{
    return static_cast<int>(std::ranges::find(m_order, operation) - m_order.begin());
}

int OperationsModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_order.size());
}

int OperationsModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QString OperationsModel::textOf(std::size_t index, int column) const
{
    const Operation &operation = m_times->run->operations[index];
    const graph::Schedule::Bar &bar = m_times->schedule.bars[index];
    switch (column) {
    case ResourceColumn:
        return text::toQString(operation.address.text());
    case ActionColumn:
        return operation.action ? layout::captions::name(*operation.action) : QString();
    case StateColumn:
        return operation.state == Operation::State::Unknown
                   ? QString()
                   : layout::captions::name(layout::captions::stateOf(operation));
    case StartColumn:
        return m_times->schedule.origin && bar.isPlaced ? layout::captions::duration(bar.time.from) : QString();
    default:
        return layout::captions::duration(operation);
    }
}

QVariant OperationsModel::data(const QModelIndex &index, int role) const
{
    const std::size_t operation = m_order[index.row()];
    switch (role) {
    case Qt::DisplayRole:
        return textOf(operation, index.column());
    case Qt::ToolTipRole:
        return plainToolTip(
            layout::captions::about(m_times->run->operations[operation], m_times->schedule.bars[operation]));
    case Qt::TextAlignmentRole:
        return (Qt::AlignVCenter | (index.column() >= StartColumn ? Qt::AlignRight : Qt::AlignLeft)).toInt();
    default:
        return {};
    }
}

QVariant OperationsModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole) {
        return {};
    }
    return QStringList{tr("Resource"), tr("Action"), tr("Result"), tr("Start"), tr("Duration")}.value(section);
}

void OperationsModel::sort(int column, Qt::SortOrder order)
{
    beginResetModel();
    m_sortColumn = column;
    m_sortOrder = order;
    arrange();
    endResetModel();
}

void OperationsModel::arrange()
{
    std::ranges::iota(m_order, 0);
    const auto by = [this](auto key) {
        std::ranges::stable_sort(m_order, [&](std::size_t a, std::size_t b) {
            const Operation &first = m_times->run->operations[m_sortOrder == Qt::AscendingOrder ? a : b];
            const Operation &second = m_times->run->operations[m_sortOrder == Qt::AscendingOrder ? b : a];
            return first.*key < second.*key;
        });
    };
    switch (m_sortColumn) {
    case ResourceColumn:
        by(&Operation::address);
        break;
    case ActionColumn:
        by(&Operation::action);
        break;
    case StateColumn:
        by(&Operation::state);
        break;
    case StartColumn:
        by(&Operation::start);
        break;
    default:
        by(&Operation::duration);
    }
}

} // namespace faultline
