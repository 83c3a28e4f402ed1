#pragma once

#include "graph/Schedule.h"

#include <QChartView>

class QAbstractSeries;
class QCategoryAxis;
class QValueAxis;

namespace faultline {

/// A chart along a run's time, which the user can zoom and pan. Charts of one width line up.
class TimeChart : public QChartView
{
    Q_OBJECT

public:
    /// The time in view.
    graph::Interval timeWindow() const { return m_window; }
    /// It is kept within the whole.
    void setTimeWindow(graph::Interval window);
    /// Also shows all of @p whole.
    void setWhole(graph::Interval whole);
    bool isZoomed() const { return m_window != m_whole; }
    /// Keeps @p anchor where it is.
    void zoomBy(qreal factor, Duration anchor);

Q_SIGNALS:
    void timeWindowChanged(faultline::graph::Interval window);

protected:
    /// @p margins are around the plot, in a drawing's units. The room for names is added on the left.
    TimeChart(QAbstractSeries *series, QMarginsF margins, QWidget *parent);

    QCategoryAxis &timeAxis() const { return *m_timeAxis; }
    QValueAxis &valueAxis() const { return *m_valueAxis; }
    QRectF plot() const;
    bool isDragging() const { return m_dragFrom.has_value(); }
    void panBy(qreal pixels);

    void resizeEvent(QResizeEvent *event) override;
    void changeEvent(QEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;

private:
    /// The window, the size or the colours have changed.
    virtual void refresh() = 0;

    void applyLook();
    void showWindow();
    void alignPlot();
    Duration timeAcross(qreal pixels) const;

    QCategoryAxis *m_timeAxis;
    QValueAxis *m_valueAxis;
    QMarginsF m_margins;
    graph::Interval m_whole{.to = std::chrono::seconds(1)};
    graph::Interval m_window = m_whole;
    std::optional<std::pair<qreal, Duration>> m_dragFrom; ///< The pointer's place, and the window's start.
};

} // namespace faultline
