#include "viewer/TextView.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QScopedValueRollback>

namespace faultline {

TextView::TextView(QWidget *parent)
    : QAbstractScrollArea(parent)
    , m_painter(font(), palette(), 0)
    , m_scrollBar(new MarkedScrollBar(m_layout))
{
    setFrameShape(NoFrame);
    setVerticalScrollBar(m_scrollBar);
    // Scroll bars that came and went would change the wrapping, or the rows, that decide on them.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setCursor(Qt::IBeamCursor);
    connect(m_scrollBar, &QAbstractSlider::actionTriggered, this, &TextView::followScrollAction);
    restyle();
}

void TextView::setLines(ShownLines lines)
{
    const bool sameLog = lines.log && m_layout.lines().log && lines.log->extends(*m_layout.lines().log);
    const bool cursorWasShown = sameLog && isOnScreen(m_cursor.position.line);
    const LineNumber top = sameLog && !m_layout.isEmpty() ? topLine() : LineNumber();
    if (!sameLog) {
        m_marks.clear();
        m_tinted.clear();
        m_revealedThrough.reset();
        setViewCursor({});
    }
    m_layout.setLines(std::move(lines));
    m_top = m_layout.isEmpty() ? Row() : m_layout.rowOf({top});
    m_scrollBar->setMarks(m_marks);
    if (cursorWasShown && !m_revealedThrough) {
        m_revealedThrough = m_cursor.position.line;
    }
    restyle();
}

void TextView::setLines(ShownLines lines, std::unique_ptr<LineStyler> styler)
{
    m_layout.setStyler(std::move(styler));
    m_layout.setColors(Colors(palette()));
    setLines(std::move(lines));
}

void TextView::growLines(ShownLines lines)
{
    if (m_layout.isEmpty() || lines.count() == 0) {
        setLines(std::move(lines));
        return;
    }
    // A finding that was brought into view stays there.
    const bool tails = bottomRow() == m_layout.lastRow() && !(m_revealedThrough && isTinted(*m_revealedThrough));
    m_layout.setLines(std::move(lines));
    if (tails) {
        m_revealedThrough.reset();
        m_top = m_layout.lastRow();
    }
    m_top.index = std::min(m_top.index, m_layout.lastRow().index);
    m_scrollBar->setMarks(m_marks);
    restyle();
}

void TextView::setMarks(std::vector<LineMark> marks)
{
    m_marks = std::move(marks);
    m_scrollBar->setMarks(m_marks);
}

void TextView::setTint(std::vector<LogSpan> spans, Severity severity)
{
    std::ranges::sort(spans, {}, &LogSpan::first);
    for (std::size_t i = 1; i < spans.size(); ++i) {
        spans[i].last = std::max(spans[i].last, spans[i - 1].last);
    }
    m_tinted = std::move(spans);
    m_tint = severity;
    viewport()->update();
}

void TextView::setMatcher(std::optional<Matcher> matcher)
{
    m_layout.setMatcher(std::move(matcher));
    viewport()->update();
}

void TextView::setWrapping(bool wrapping)
{
    if (!m_revealedThrough && isOnScreen(m_cursor.position.line)) {
        m_revealedThrough = m_cursor.position.line;
    }
    m_wrapping = wrapping;
    setHorizontalScrollBarPolicy(wrapping ? Qt::ScrollBarAlwaysOff : Qt::ScrollBarAlwaysOn);
    relayout();
}

void TextView::selectAll()
{
    if (!m_layout.isEmpty()) {
        setViewCursor(ViewCursor::aroundAll(m_layout));
    }
}

void TextView::scrollToEnd()
{
    if (!m_layout.isEmpty()) {
        m_revealedThrough.reset();
        scrollTo(m_layout.lastRow());
    }
}

void TextView::reveal(LineNumber first, LineNumber last)
{
    setViewCursor(ViewCursor::at({first}));
    m_revealedThrough = last;
    scrollToRevealed();
}

void TextView::reveal(TextPosition position)
{
    setViewCursor(ViewCursor::at(position));
    m_revealedThrough = position.line;
    scrollToRevealed();
}

void TextView::restore(LineNumber top, TextPosition position)
{
    if (!m_layout.isEmpty()) {
        const DisplayLine line = m_layout.line(lines().indexOf(position.line));
        setViewCursor(ViewCursor::at({line.number, std::min(position.column, line.text.size())}));
        m_revealedThrough.reset();
        scrollTo(m_layout.rowOf({top}));
    }
}

void TextView::revealMatch(LineNumber line)
{
    if (!m_layout.isEmpty()) {
        const ColumnRange match = m_layout.line(lines().indexOf(line)).matches.value(0);
        setViewCursor({{line, match.start}, {line, match.end}});
        m_revealedThrough = line;
        scrollToRevealed();
    }
}

bool TextView::isOnScreen(LineNumber line) const
{
    return !m_layout.isEmpty() && lines().contains(line) && lines().at(m_top.index) <= line
           && line <= lines().at(bottomRow().index);
}

bool TextView::isTinted(LineNumber line) const
{
    const auto span = std::ranges::lower_bound(m_tinted, line, {}, &LogSpan::last);
    return span != m_tinted.end() && span->first <= line;
}

void TextView::changeEvent(QEvent *event)
{
    QAbstractScrollArea::changeEvent(event);
    if (event->type() == QEvent::FontChange || event->type() == QEvent::PaletteChange) {
        restyle();
    }
}

void TextView::keyPressEvent(QKeyEvent *event)
{
    if (const auto moved = m_layout.isEmpty() ? std::nullopt : m_cursor.after(*event, m_layout, pageRows())) {
        moveCursorForUser(*moved);
    } else {
        event->ignore();
    }
}

void TextView::mouseDoubleClickEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton && !m_layout.isEmpty()) {
        const TextPosition position = positionAt(event->pos());
        moveCursorForUser(ViewCursor::aroundWord(m_layout.line(lines().indexOf(position.line)), position.column));
    }
}

void TextView::mouseMoveEvent(QMouseEvent *event)
{
    if (m_dragScroll.isActive() && !m_layout.isEmpty()) {
        m_dragPoint = event->pos();
        setViewCursor({m_cursor.anchor, positionAt(m_dragPoint)});
    }
}

void TextView::mousePressEvent(QMouseEvent *event)
{
    constexpr int dragScrollMilliseconds = 40;
    if (event->button() != Qt::LeftButton || m_layout.isEmpty()) {
        return;
    }
    m_dragPoint = event->pos();
    m_dragScroll.start(dragScrollMilliseconds, this);
    const TextPosition position = positionAt(m_dragPoint);
    moveCursorForUser({event->modifiers().testFlag(Qt::ShiftModifier) ? m_cursor.anchor : position, position});
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        m_dragScroll.stop();
        Q_EMIT followRequested();
    }
}

void TextView::mouseReleaseEvent(QMouseEvent * /*event*/)
{
    m_dragScroll.stop();
}

void TextView::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(viewport());
    m_painter.paintBackground(painter, viewport()->rect());
    if (m_layout.isEmpty()) {
        painter.setPen(Colors(palette()).muted);
        painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap,
                         lines().filter ? tr("No line passes the filter.") : m_placeholder);
        return;
    }
    QRect area(0, 0, viewport()->width(), m_painter.rowHeight());
    for (Row row = m_top; area.top() < viewport()->height(); area.translate(0, area.height())) {
        const DisplayLine line = m_layout.line(row.index);
        const RowMarks marks{isTinted(line.number) ? std::optional(m_tint) : std::nullopt, m_cursor, hasFocus()};
        m_painter.paintRow(painter, area, line, shownColumns(line, row.part), row.part == 0, marks);
        if (const Row painted = std::exchange(row, m_layout.advance(row, 1)); row == painted) {
            break;
        }
    }
}

void TextView::resizeEvent(QResizeEvent * /*event*/)
{
    relayout();
}

void TextView::scrollContentsBy(int /*dx*/, int dy)
{
    if (!m_movingScrollBars && !m_layout.isEmpty()) {
        m_revealedThrough.reset();
        const bool dragged = dy != 0 && m_scrollBar->value() != m_scrollBar->valueOf(m_top);
        scrollTo(dragged ? m_scrollBar->rowAt(m_scrollBar->value()) : m_top);
    }
}

void TextView::timerEvent(QTimerEvent *event)
{
    if (event->timerId() != m_dragScroll.timerId()) {
        QAbstractScrollArea::timerEvent(event);
    } else if (!viewport()->rect().contains(m_dragPoint) && !m_layout.isEmpty()) {
        setViewCursor({m_cursor.anchor, positionAt(m_dragPoint)});
        scrollToCursor();
    }
}

void TextView::wheelEvent(QWheelEvent *event)
{
    const QPoint turn = event->angleDelta();
    if (std::abs(turn.x()) > std::abs(turn.y())) {
        QAbstractScrollArea::wheelEvent(event);
        return;
    }
    // A touchpad turns by much less than a row at a time.
    const std::div_t rows =
        std::div(m_wheelRemainder - turn.y() * QApplication::wheelScrollLines(), QWheelEvent::DefaultDeltasPerStep);
    m_wheelRemainder = rows.rem;
    scrollBy(rows.quot);
}

int TextView::pageRows() const
{
    return std::max(viewport()->height() / m_painter.rowHeight(), 1);
}

int TextView::pageColumns() const
{
    return m_painter.columnsIn(viewport()->width());
}

Row TextView::bottomRow() const
{
    return m_layout.advance(m_top, pageRows() - 1);
}

ColumnRange TextView::shownColumns(const DisplayLine &line, qsizetype part) const
{
    if (m_wrapping) {
        return line.part(part);
    }
    const qsizetype start = std::min<qsizetype>(horizontalScrollBar()->value(), line.text.size());
    return {start, std::min(start + pageColumns() + 2, line.text.size())};
}

TextPosition TextView::positionAt(QPoint point) const
{
    const int rows = point.y() / m_painter.rowHeight() - (point.y() < 0 ? 1 : 0);
    const Row row = m_layout.advance(m_top, rows);
    const DisplayLine line = m_layout.line(row.index);
    return {line.number, m_painter.columnAt(point.x(), line, shownColumns(line, row.part))};
}

void TextView::restyle()
{
    m_painter = RowPainter(font(), palette(), lines().log ? lines().log->lineCount() : 0);
    m_layout.setColors(Colors(palette()));
    relayout();
}

void TextView::relayout()
{
    m_layout.setWrapColumns(m_wrapping ? std::optional(pageColumns()) : std::nullopt);
    scrollTo(m_top);
    scrollToRevealed();
}

void TextView::scrollTo(Row top)
{
    const QScopedValueRollback guard(m_movingScrollBars, true);
    viewport()->update();
    if (m_layout.isEmpty()) {
        m_scrollBar->setRange(0, 0);
        return;
    }
    const Row lastTop = m_layout.advance(m_layout.lastRow(), 1 - pageRows());
    m_top = std::min(m_layout.advance(top, 0), lastTop);
    m_scrollBar->setPosition(m_top, lastTop);

    // The log's widest line is not known, so the range is that of the lines on the screen.
    qsizetype widest = 0;
    for (std::int64_t index = m_top.index, last = bottomRow().index; !m_wrapping && index <= last; ++index) {
        widest = std::max(widest, m_layout.line(index).text.size());
    }
    QScrollBar *across = horizontalScrollBar();
    across->setRange(0, m_wrapping ? 0 : std::max(static_cast<int>(widest) - pageColumns(), across->value()));
    across->setPageStep(pageColumns());
}

void TextView::scrollBy(std::int64_t rows)
{
    if (!m_layout.isEmpty()) {
        m_revealedThrough.reset();
        scrollTo(m_layout.advance(m_top, rows));
    }
}

void TextView::scrollToRevealed()
{
    if (!m_revealedThrough || m_layout.isEmpty()) {
        return;
    }
    const Row first = m_layout.rowOf(m_cursor.start());
    const Row last = m_layout.rowOf({*m_revealedThrough, std::numeric_limits<qsizetype>::max()});
    if (first < m_top || last > bottomRow()) {
        scrollTo(m_layout.advance(first, -pageRows() / 6));
    }
    const QScopedValueRollback guard(m_movingScrollBars, true);
    horizontalScrollBar()->setValue(
        m_cursor.end().column < pageColumns() ? 0 : static_cast<int>(m_cursor.start().column) - pageColumns() / 4);
    viewport()->update();
}

void TextView::scrollToCursor()
{
    m_revealedThrough.reset();
    const Row row = m_layout.rowOf(m_cursor.position);
    scrollTo(std::clamp(m_top, m_layout.advance(row, 1 - pageRows()), row));

    const int column = static_cast<int>(m_cursor.position.column);
    horizontalScrollBar()->setValue(std::clamp(horizontalScrollBar()->value(), column - pageColumns(), column - 1));
}

/// Makes the scroll bar's arrows and pages count rows, which its value can't do.
void TextView::followScrollAction(int action)
{
    switch (action) {
    case QAbstractSlider::SliderSingleStepAdd:
        scrollBy(1);
        break;
    case QAbstractSlider::SliderSingleStepSub:
        scrollBy(-1);
        break;
    case QAbstractSlider::SliderPageStepAdd:
        scrollBy(pageRows());
        break;
    case QAbstractSlider::SliderPageStepSub:
        scrollBy(-pageRows());
        break;
    default:
        break;
    }
}

void TextView::setViewCursor(const ViewCursor &cursor)
{
    m_cursor = cursor;
    viewport()->update();
    Q_EMIT cursorChanged();
}

void TextView::moveCursorForUser(const ViewCursor &cursor)
{
    setViewCursor(cursor);
    scrollToCursor();
    Q_EMIT lineChosen(cursor.position.line);
}

} // namespace faultline
