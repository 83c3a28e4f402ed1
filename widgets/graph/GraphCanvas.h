#pragma once

#include "layout/Picture.h"

#include <QWidget>

namespace faultline {

class Minimap;

/// Shows a picture of a graph, to be panned and zoomed. One of its boxes can be the current one.
class GraphCanvas : public QWidget
{
    Q_OBJECT

public:
    enum class Framing {
        Fresh, ///< As much around the current box as can be read.
        Kept,  ///< Where the user has panned and zoomed to, if they have.
    };

    explicit GraphCanvas(QWidget *parent = nullptr);

    /// Null if there is none.
    const layout::Picture *picture() const { return m_picture.get(); }
    void setPicture(std::shared_ptr<const layout::Picture> picture, Framing framing = Framing::Fresh);

    const layout::Emphasis &emphasis() const { return m_emphasis; }
    /// Also brings @p box into view. @p way is lit up.
    void setCurrent(graph::NodeId box, std::vector<graph::NodeId> way);
    /// @p boxes are sorted.
    void setMatches(std::vector<graph::NodeId> boxes);

    void zoomBy(qreal factor);
    void fit();
    /// Where @p box is in this widget.
    QRectF placeOf(graph::NodeId box) const;

Q_SIGNALS:
    /// The user moved to a box.
    void boxChosen(faultline::graph::NodeId box);
    /// The user double-clicked the current box, or pressed Enter.
    void activated();

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;

private:
    QTransform fromPicture() const;
    QRectF inView() const;
    qreal fittingScale() const;
    std::optional<graph::NodeId> boxAt(QPointF position) const;
    /// The box to move to from the current one: one that an edge joins, or else the nearest.
    std::optional<graph::NodeId> neighbourTowards(QPointF direction) const;

    void frameCurrent();
    void zoomAt(QPointF position, qreal factor);
    void lookAt(QPointF middle);
    void panBy(QPointF pixels);

    std::shared_ptr<const layout::Picture> m_picture;
    layout::Emphasis m_emphasis;
    Minimap *m_minimap;
    qreal m_scale = 1;
    QPointF m_middle;        ///< The point of the picture that is in the middle of the widget.
    bool m_wasMoved = false; ///< By the user, so a new size must not frame it anew.
    std::optional<QPointF> m_dragFrom;
};

} // namespace faultline
