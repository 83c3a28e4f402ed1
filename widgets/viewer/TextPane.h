#pragma once

#include "common/BackgroundJob.h"
#include "viewer/TextView.h"

namespace faultline {

class FindBar;

/// A text view with what any reader expects of it: find, copy, go to line and wrapping.
class TextPane : public QWidget
{
    Q_OBJECT

public:
    explicit TextPane(const QString &accessibleName, QWidget *parent = nullptr);

    TextView &view() const { return *m_view; }
    /// Shows @p lines, and searches them if the find bar is open. Without @p styler, the last one stays.
    void setLines(ShownLines lines, std::unique_ptr<LineStyler> styler = nullptr);
    /// See TextView::growLines().
    void growLines(ShownLines lines);

    QList<QAction *> clipboardActions() const { return {m_copy, m_selectAll}; }
    /// Find, Find Next and Find Previous.
    QList<QAction *> findActions() const;
    QAction *goToLineAction() const { return m_goToLine; }
    QAction *wrapAction() const { return m_wrap; }

Q_SIGNALS:
    void lineRequested(faultline::LineNumber line);
    void failed(const QString &message);
    void textChanged();

private:
    void askForLine();
    void copy();

    TextView *m_view;
    FindBar *m_findBar;
    QAction *m_copy;
    QAction *m_selectAll;
    QAction *m_goToLine;
    QAction *m_wrap;
    BackgroundJob m_copying;
};

} // namespace faultline
