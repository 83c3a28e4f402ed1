#include "timeline/GanttChart.h"

#include "graph/PainterSurface.h"

#include <QKeyEvent>
#include <QLineSeries>
#include <QScrollBar>
#include <QToolTip>
#include <QValueAxis>

#include <numeric>

namespace faultline {
namespace {

constexpr qreal lowestNamedRow = 16;
constexpr qreal panStep = 60;

bool overlap(graph::Interval a, graph::Interval b)
{
    return a.from <= b.to && b.from <= a.to;
}

} // namespace

GanttChart::GanttChart(QWidget *parent)
    : TimeChart(new QLineSeries, {0, layout::Gantt::stageHeight + 4, 22, 24}, parent)
    , m_scrollBar(new QScrollBar(this))
{
    setAccessibleName(tr("Timeline"));
    setMinimumHeight(120);
    setViewportUpdateMode(FullViewportUpdate);
    valueAxis().hide();
    m_scrollBar->setAccessibleName(tr("Rows"));
    connect(m_scrollBar, &QScrollBar::valueChanged, viewport(), qOverload<>(&QWidget::update));
}

void GanttChart::setTimes(std::shared_ptr<const RunTimes> times)
{
    m_times = std::move(times);
    m_current.reset();
    m_rows.clear();
    m_scrollBar->setValue(0);
    if (m_times) {
        setWhole(layout::wholeWindow(m_times->schedule));
    }
}

void GanttChart::growTimes(std::shared_ptr<const RunTimes> times)
{
    const std::optional<graph::Interval> zoomedTo = isZoomed() ? std::optional(timeWindow()) : std::nullopt;
    const std::optional<std::size_t> current = m_current;
    const int scrolled = m_scrollBar->value();
    setTimes(std::move(times));
    m_current = current < m_times->schedule.bars.size() ? current : std::nullopt;
    setTimeWindow(zoomedTo.value_or(timeWindow()));
    m_scrollBar->setValue(scrolled);
}

void GanttChart::setRows(Rows rows)
{
    m_kind = rows;
    refresh();
    scrollToCurrent();
}

void GanttChart::setCurrent(std::size_t operation)
{
    m_current = operation;
    const graph::Schedule::Bar &bar = m_times->schedule.bars[operation];
    setAccessibleDescription(layout::captions::about(m_times->run->operations[operation], bar));
    if (bar.isPlaced && !overlap(bar.time, timeWindow()) && !isDragging()) {
        const Duration length = timeWindow().length();
        setTimeWindow({bar.time.from - length / 4, bar.time.from + length * 3 / 4});
    }
    scrollToCurrent();
}

void GanttChart::scrollToCurrent()
{
    if (const auto found = std::ranges::find(m_rows, m_current); found != m_rows.end()) {
        const int row = static_cast<int>(found - m_rows.begin());
        m_scrollBar->setValue(std::clamp(m_scrollBar->value(), row - m_scrollBar->pageStep() + 1, row));
    }
    viewport()->update();
}

void GanttChart::zoomIn(qreal factor)
{
    const graph::Interval view = timeWindow();
    const graph::Interval around = m_current && overlap(m_times->schedule.bars[*m_current].time, view)
                                       ? m_times->schedule.bars[*m_current].time
                                       : view;
    zoomBy(factor, std::clamp(around.from + around.length() / 2, view.from, view.to));
}

void GanttChart::refresh()
{
    if (!m_times) {
        return;
    }
    const graph::Schedule &schedule = m_times->schedule;
    if (m_kind == Rows::Critical) {
        m_rows = schedule.criticalPath;
    } else {
        m_rows.resize(schedule.bars.size());
        std::ranges::iota(m_rows, 0);
    }
    if (m_kind == Rows::Fitted) {
        std::erase_if(m_rows, [&](std::size_t index) { return !overlap(schedule.bars[index].time, timeWindow()); });
    }
    const qreal room = plot().height() / drawingScale(*this);
    const int count = static_cast<int>(m_rows.size());
    m_rowHeight = std::clamp(room / std::max(count, 1), m_kind == Rows::Fitted ? 0 : lowestNamedRow,
                             layout::Gantt::fullRowHeight);
    const int page = std::max(1, static_cast<int>(room / m_rowHeight + 0.01));
    m_scrollBar->setPageStep(page);
    m_scrollBar->setRange(0, std::max(0, count - page));
    m_scrollBar->setVisible(count > page);
    const int barWidth = m_scrollBar->sizeHint().width();
    m_scrollBar->setGeometry(width() - barWidth, qRound(plot().top()), barWidth, qRound(plot().height()));
}

layout::Gantt GanttChart::gantt() const
{
    const qreal scale = drawingScale(*this);
    const std::span rows = std::span(m_rows).subspan(m_scrollBar->value());
    return {.run = m_times->run.get(),
            .schedule = &m_times->schedule,
            .rows = rows.first(std::min<std::size_t>(rows.size(), m_scrollBar->pageStep())),
            .rowHeight = m_rowHeight,
            .plot = {plot().topLeft() / scale, plot().size() / scale},
            .namesWidth = plot().left() / scale,
            .window = timeWindow(),
            .current = m_current};
}

std::optional<std::size_t> GanttChart::operationAt(QPointF position) const
{
    return m_times ? gantt().operationAt(position.y() / drawingScale(*this)) : std::nullopt;
}

void GanttChart::drawForeground(QPainter *painter, const QRectF & /*exposed*/)
{
    PainterSurface surface(*painter, palette());
    if (hasFocus()) {
        surface.box(rect().adjusted(0, 0, -1, -1), 0, std::nullopt, layout::Stroke{layout::Tone::Accent});
    }
    if (m_times) {
        painter->setRenderHint(QPainter::Antialiasing);
        painter->scale(drawingScale(*this), drawingScale(*this));
        gantt().draw(surface);
    }
}

bool GanttChart::viewportEvent(QEvent *event)
{
    if (event->type() != QEvent::ToolTip) {
        return TimeChart::viewportEvent(event);
    }
    const auto *help = static_cast<QHelpEvent *>(event);
    QString words;
    if (const std::optional<std::size_t> index = operationAt(help->pos())) {
        words = plainToolTip(layout::captions::about(m_times->run->operations[*index], m_times->schedule.bars[*index]));
    }
    QToolTip::showText(help->globalPos(), words, this);
    return true;
}

void GanttChart::stepRows(std::ptrdiff_t steps)
{
    if (!m_rows.empty()) {
        const auto found = std::ranges::find(m_rows, m_current);
        const std::ptrdiff_t row = (found == m_rows.end() ? -1 : found - m_rows.begin()) + steps;
        Q_EMIT operationChosen(m_rows[std::clamp<std::ptrdiff_t>(row, 0, std::ssize(m_rows) - 1)]);
    }
}

void GanttChart::keyPressEvent(QKeyEvent *event)
{
    const std::ptrdiff_t page = m_scrollBar->pageStep();
    const std::map<int, std::ptrdiff_t> steps{{Qt::Key_Up, -1},
                                              {Qt::Key_Down, 1},
                                              {Qt::Key_PageUp, -page},
                                              {Qt::Key_PageDown, page},
                                              {Qt::Key_Home, -std::ssize(m_rows)},
                                              {Qt::Key_End, std::ssize(m_rows)}};
    const int key = event->key();
    if (steps.contains(key)) {
        stepRows(steps.at(key));
    } else if (key == Qt::Key_Left || key == Qt::Key_Right) {
        panBy(key == Qt::Key_Left ? -panStep : panStep);
    } else if ((key == Qt::Key_Return || key == Qt::Key_Enter) && m_current) {
        Q_EMIT operationActivated(*m_current);
    } else {
        event->ignore();
    }
}

void GanttChart::wheelEvent(QWheelEvent *event)
{
    const QPoint delta = event->angleDelta();
    if (m_scrollBar->maximum() > 0 && event->modifiers() == Qt::NoModifier
        && std::abs(delta.y()) > std::abs(delta.x())) {
        m_scrollBar->event(event);
        event->accept();
    } else {
        TimeChart::wheelEvent(event);
    }
}

void GanttChart::mousePressEvent(QMouseEvent *event)
{
    TimeChart::mousePressEvent(event);
    if (const std::optional<std::size_t> operation = operationAt(event->position())) {
        Q_EMIT operationChosen(*operation);
    }
}

void GanttChart::mouseDoubleClickEvent(QMouseEvent *event)
{
    if (const std::optional<std::size_t> operation = operationAt(event->position())) {
        Q_EMIT operationActivated(*operation);
    }
}

} // namespace faultline
