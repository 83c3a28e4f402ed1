#include "graph/GraphCanvas.h"

#include "base/Text.h"
#include "common/BackgroundJob.h"
#include "graph/Minimap.h"
#include "graph/PainterSurface.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include <cmath>

namespace faultline {
namespace {

constexpr qreal readableScale = 0.8;
constexpr qreal sketchScale = 0.35;
constexpr qreal errorMarkPixels = 9;
constexpr qreal largestScale = 3;
constexpr qreal keyboardPan = 80;
constexpr int minimapMargin = 8;
/// With more in view than this, painting them in full would be felt.
constexpr std::ptrdiff_t maxLinksInFull = 600;

/// The middle of a view that is @p extent long, as near to @p wanted as shows no needless blank.
qreal withinRange(qreal wanted, qreal extent, qreal low, qreal high)
{
    return extent >= high - low ? (low + high) / 2 : std::clamp(wanted, low + extent / 2, high - extent / 2);
}

QPointF directionOf(int key)
{
    return {(key == Qt::Key_Right ? 1.0 : 0) - (key == Qt::Key_Left ? 1 : 0),
            (key == Qt::Key_Down ? 1.0 : 0) - (key == Qt::Key_Up ? 1 : 0)};
}

} // namespace

GraphCanvas::GraphCanvas(QWidget *parent)
    : QWidget(parent)
    , m_minimap(new Minimap(this))
{
    setAccessibleName(tr("Dependency graph"));
    setFocusPolicy(Qt::StrongFocus);
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Base);
    setMinimumHeight(120);
    m_minimap->hide();
    connect(m_minimap, &Minimap::pointChosen, this, [this](QPointF point) {
        m_wasMoved = true;
        lookAt(point);
    });
}

void GraphCanvas::setPicture(std::shared_ptr<const layout::Picture> picture, Framing framing)
{
    m_minimap->setPicture(picture.get());
    releaseInBackground(std::exchange(m_picture, std::move(picture)));
    m_emphasis = {};
    m_wasMoved &= framing == Framing::Kept;
    if (m_wasMoved) {
        lookAt(m_middle);
    } else {
        frameCurrent();
    }
}

void GraphCanvas::setCurrent(graph::NodeId box, std::vector<graph::NodeId> way)
{
    const bool isFirst = !m_emphasis.current;
    m_emphasis.current = box;
    m_emphasis.way = std::move(way);
    const QRectF &rect = m_picture->boxes[box].rect;
    if (isFirst && !m_wasMoved) {
        frameCurrent();
    } else if (!isFirst && !inView().contains(rect) && !m_dragFrom) {
        lookAt(rect.center());
    }
    update();
}

void GraphCanvas::setMatches(std::vector<graph::NodeId> boxes)
{
    m_emphasis.matches = std::move(boxes);
    update();
}

void GraphCanvas::zoomBy(qreal factor)
{
    const QRectF view = rect();
    const QPointF current = m_emphasis.current ? placeOf(*m_emphasis.current).center() : view.center();
    zoomAt(view.contains(current) ? current : view.center(), factor);
}

void GraphCanvas::fit()
{
    if (m_picture) {
        zoomAt({}, std::min(fittingScale(), drawingScale(*this)) / m_scale);
    }
}

QRectF GraphCanvas::placeOf(graph::NodeId box) const
{
    return fromPicture().mapRect(m_picture->boxes[box].rect);
}

QTransform GraphCanvas::fromPicture() const
{
    return QTransform::fromTranslate(width() / 2.0, height() / 2.0)
        .scale(m_scale, m_scale)
        .translate(-m_middle.x(), -m_middle.y());
}

QRectF GraphCanvas::inView() const
{
    return fromPicture().inverted().mapRect(QRectF(rect()));
}

qreal GraphCanvas::fittingScale() const
{
    return std::min(std::max(width(), 1) / m_picture->bounds.width(),
                    std::max(height(), 1) / m_picture->bounds.height());
}

std::optional<graph::NodeId> GraphCanvas::boxAt(QPointF position) const
{
    return m_picture ? m_picture->boxAt(fromPicture().inverted().map(position)) : std::nullopt;
}

std::optional<graph::NodeId> GraphCanvas::neighbourTowards(QPointF direction) const
{
    const graph::NodeId current = *m_emphasis.current;
    const graph::Adjacency &needs = m_picture->folded.needs;
    std::optional<graph::NodeId> best;
    std::pair<bool, qreal> bestCost;
    for (graph::NodeId box = 0; box < m_picture->boxes.size(); ++box) {
        const QPointF offset = m_picture->boxes[box].rect.center() - m_picture->boxes[current].rect.center();
        const qreal ahead = QPointF::dotProduct(offset, direction);
        const qreal aside = (offset - ahead * direction).manhattanLength();
        // Sideways, the row comes first; up and down, the edges.
        const bool preferred = direction.y() == 0 ? aside < 1
                                                  : std::ranges::binary_search(needs[box], current)
                                                        || std::ranges::binary_search(needs[current], box);
        if (const std::pair cost(!preferred, ahead + aside); ahead > 1 && (!best || cost < bestCost)) {
            best = box;
            bestCost = cost;
        }
    }
    return best;
}

void GraphCanvas::frameCurrent()
{
    if (!m_picture) {
        m_minimap->hide();
        return;
    }
    // What can't be shown whole and readable is shown in part.
    const qreal natural = drawingScale(*this);
    m_scale = std::clamp(fittingScale(), readableScale * natural, natural);
    lookAt(m_emphasis.current ? m_picture->boxes[*m_emphasis.current].rect.center()
                              : QPointF(m_picture->bounds.center().x(), 0));
}

void GraphCanvas::zoomAt(QPointF position, qreal factor)
{
    if (!m_picture) {
        return;
    }
    const QPointF fixed = fromPicture().inverted().map(position);
    const qreal natural = drawingScale(*this);
    m_scale = std::clamp(m_scale * factor, std::min(fittingScale(), readableScale * natural), largestScale * natural);
    m_wasMoved = true;
    lookAt(fixed - (position - QRectF(rect()).center()) / m_scale);
}

void GraphCanvas::lookAt(QPointF middle)
{
    const QRectF &bounds = m_picture->bounds;
    m_middle = {withinRange(middle.x(), width() / m_scale, bounds.left(), bounds.right()),
                withinRange(middle.y(), height() / m_scale, bounds.top(), bounds.bottom())};
    m_minimap->setView(inView());
    m_minimap->move(width() - m_minimap->width() - minimapMargin, minimapMargin);
    m_minimap->setVisible(m_scale > fittingScale() * 1.02);
    update();
}

void GraphCanvas::panBy(QPointF pixels)
{
    if (m_picture) {
        m_wasMoved = true;
        lookAt(m_middle + pixels / m_scale);
    }
}

bool GraphCanvas::event(QEvent *event)
{
    if (event->type() == QEvent::ToolTip) {
        const auto *help = static_cast<QHelpEvent *>(event);
        const std::optional<graph::NodeId> box = boxAt(help->pos());
        QToolTip::showText(help->globalPos(),
                           box ? plainToolTip(text::toQString(m_picture->folded.items[*box].name)) : QString(), this);
        return true;
    }
    if (event->type() == QEvent::NativeGesture) {
        if (const auto *gesture = static_cast<QNativeGestureEvent *>(event);
            gesture->gestureType() == Qt::ZoomNativeGesture) {
            zoomAt(gesture->position(), 1 + gesture->value());
            return true;
        }
    }
    return QWidget::event(event);
}

void GraphCanvas::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    PainterSurface surface(painter, palette());
    if (hasFocus()) {
        surface.box(rect().adjusted(0, 0, -1, -1), 0, std::nullopt, layout::Stroke{layout::Tone::Accent});
    }
    if (!m_picture) {
        return;
    }
    m_emphasis.only = inView();
    m_emphasis.sketchMark = m_scale < sketchScale ? std::optional(errorMarkPixels / m_scale) : std::nullopt;
    const auto shown = [this](const layout::Picture::Link &link) { return link.bounds.intersects(*m_emphasis.only); };
    m_emphasis.hasPlainLinks = m_emphasis.sketchMark || std::ranges::count_if(m_picture->links, shown) > maxLinksInFull;
    painter.setRenderHint(QPainter::Antialiasing, !m_emphasis.hasPlainLinks);
    painter.setTransform(fromPicture());
    layout::draw(surface, *m_picture, m_emphasis);
}

void GraphCanvas::resizeEvent(QResizeEvent * /*event*/)
{
    if (m_picture && m_wasMoved) {
        lookAt(m_middle);
    } else {
        frameCurrent();
    }
}

void GraphCanvas::keyPressEvent(QKeyEvent *event)
{
    const QPointF direction = directionOf(event->key());
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        Q_EMIT activated();
    } else if (direction.isNull() || !m_picture) {
        QWidget::keyPressEvent(event);
    } else if (event->modifiers().testFlag(Qt::ShiftModifier) || !m_emphasis.current) {
        panBy(direction * keyboardPan);
    } else if (const std::optional<graph::NodeId> next = neighbourTowards(direction)) {
        Q_EMIT boxChosen(*next);
    }
}

void GraphCanvas::mousePressEvent(QMouseEvent *event)
{
    if (event->button() != Qt::RightButton) {
        m_dragFrom = event->position();
    }
    if (const std::optional<graph::NodeId> box = boxAt(event->position())) {
        // The box must stay under the pointer for a second click.
        m_wasMoved = true;
        Q_EMIT boxChosen(*box);
    }
}

void GraphCanvas::mouseMoveEvent(QMouseEvent *event)
{
    if (m_dragFrom) {
        setCursor(Qt::ClosedHandCursor);
        panBy(*std::exchange(m_dragFrom, event->position()) - event->position());
    }
}

void GraphCanvas::mouseReleaseEvent(QMouseEvent * /*event*/)
{
    m_dragFrom.reset();
    unsetCursor();
}

void GraphCanvas::mouseDoubleClickEvent(QMouseEvent *event)
{
    if (const std::optional<graph::NodeId> box = boxAt(event->position())) {
        Q_EMIT boxChosen(*box);
        Q_EMIT activated();
    }
}

void GraphCanvas::wheelEvent(QWheelEvent *event)
{
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        zoomAt(event->position(), std::pow(1.0018, event->angleDelta().y()));
        return;
    }
    const QPointF delta =
        event->pixelDelta().isNull() ? QPointF(event->angleDelta()) / 2 : QPointF(event->pixelDelta());
    panBy(-(event->modifiers().testFlag(Qt::ShiftModifier) ? delta.transposed() : delta));
}

} // namespace faultline
