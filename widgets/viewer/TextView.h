#pragma once

#include "viewer/MarkedScrollBar.h"
#include "viewer/RowPainter.h"

#include <QAbstractScrollArea>
#include <QBasicTimer>

namespace faultline {

/// Shows a log or a source file of any size. It holds only a position and a cursor, and reads the rows on the screen as
/// it paints.
class TextView : public QAbstractScrollArea
{
    Q_OBJECT

public:
    explicit TextView(QWidget *parent = nullptr);

    const ShownLines &lines() const { return m_layout.lines(); }
    /// Keeps the place if only the filter changes.
    void setLines(ShownLines lines);
    /// Shows another text, which @p styler colours.
    void setLines(ShownLines lines, std::unique_ptr<LineStyler> styler);
    /// Shows the same lines with more after them. A view that is at the end stays at the end.
    void growLines(ShownLines lines);
    /// What to say while there is no text.
    void setPlaceholder(const QString &text) { m_placeholder = text; }
    void setMarks(std::vector<LineMark> marks);
    /// Tints the lines of @p spans, all of which are in this log.
    void setTint(std::vector<LogSpan> spans, Severity severity);
    /// Highlights what @p matcher matches.
    void setMatcher(std::optional<Matcher> matcher);
    void setWrapping(bool wrapping);

    const ViewCursor &viewCursor() const { return m_cursor; }
    void selectAll();
    void scrollToEnd();
    /// Puts the cursor on @p first, and brings as much as fits up to @p last into view.
    void reveal(LineNumber first, LineNumber last);
    /// Selects the first match in @p line and brings it into view.
    void revealMatch(LineNumber line);

    /// Puts the cursor at @p position, and brings it into view.
    void reveal(TextPosition position);

    /// These two need a text with lines.
    LineNumber topLine() const { return lines().at(m_top.index); }
    TextPosition positionAt(QPoint point) const;
    /// Puts the cursor at @p position with @p top as the first line on the screen.
    void restore(LineNumber top, TextPosition position);

    bool isOnScreen(LineNumber line) const;
    bool isTinted(LineNumber line) const;

Q_SIGNALS:
    void cursorChanged();
    /// The user put the cursor on @p line.
    void lineChosen(faultline::LineNumber line);
    /// The user put the cursor somewhere by a click with Ctrl.
    void followRequested();

protected:
    void changeEvent(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void scrollContentsBy(int dx, int dy) override;
    void timerEvent(QTimerEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;

private:
    int pageRows() const;
    int pageColumns() const;
    Row bottomRow() const;
    ColumnRange shownColumns(const DisplayLine &line, qsizetype part) const;

    void restyle();
    void relayout();
    void scrollTo(Row top);
    void scrollBy(std::int64_t rows);
    void scrollToRevealed();
    void scrollToCursor();
    void followScrollAction(int action);
    void setViewCursor(const ViewCursor &cursor);
    void moveCursorForUser(const ViewCursor &cursor);

    RowLayout m_layout;
    RowPainter m_painter;
    MarkedScrollBar *m_scrollBar;
    QString m_placeholder;
    bool m_wrapping = true;
    Row m_top;
    bool m_movingScrollBars = false;
    /// The last of the revealed lines. They stay in view through changes of size, until the user moves on.
    std::optional<LineNumber> m_revealedThrough;
    int m_wheelRemainder = 0;

    ViewCursor m_cursor;
    QBasicTimer m_dragScroll;
    QPoint m_dragPoint;

    std::vector<LineMark> m_marks;
    std::vector<LogSpan> m_tinted; ///< Sorted by both ends.
    Severity m_tint = Severity::Error;
};

} // namespace faultline
