#pragma once

#include "layout/Gantt.h"
#include "timeline/RunTimes.h"
#include "timeline/TimeChart.h"

class QScrollBar;

namespace faultline {

/// A bar for each operation. Qt Charts draws the axis; the bars are painted over it, since a chart's own would each
/// be an item of its scene.
class GanttChart : public TimeChart
{
    Q_OBJECT

public:
    enum class Rows {
        Named,    ///< All, each high enough for its name.
        Fitted,   ///< Those in the time window, as low as it takes to show them at once.
        Critical, ///< The critical path.
    };

    explicit GanttChart(QWidget *parent = nullptr);

    /// @p times may be null.
    void setTimes(std::shared_ptr<const RunTimes> times);
    /// The same for more of the run that is shown. The view stays where it is.
    void growTimes(std::shared_ptr<const RunTimes> times);
    void setRows(Rows rows);

    std::optional<std::size_t> current() const { return m_current; }
    /// Also brings @p operation into view.
    void setCurrent(std::size_t operation);
    /// Around the current bar if that is in view.
    void zoomIn(qreal factor);

    /// What is in view, in a drawing's units. There must be times.
    layout::Gantt gantt() const;

Q_SIGNALS:
    void operationChosen(std::size_t operation);
    void operationActivated(std::size_t operation);

protected:
    void drawForeground(QPainter *painter, const QRectF &exposed) override;
    bool viewportEvent(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;

private:
    void refresh() override;
    std::optional<std::size_t> operationAt(QPointF position) const;
    void stepRows(std::ptrdiff_t steps);
    void scrollToCurrent();

    QScrollBar *m_scrollBar;
    std::shared_ptr<const RunTimes> m_times;
    Rows m_kind = Rows::Named;
    std::vector<std::size_t> m_rows;
    qreal m_rowHeight = layout::Gantt::fullRowHeight;
    std::optional<std::size_t> m_current;
};

} // namespace faultline
