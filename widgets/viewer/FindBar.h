#pragma once

#include "common/BackgroundJob.h"
#include "search/LineSet.h"
#include "search/Matcher.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QLineEdit;

namespace faultline {

class TextView;

/// Searches the lines that a view shows as the user types, and moves it from match to match.
class FindBar : public QWidget
{
    Q_OBJECT

public:
    explicit FindBar(TextView &view, QWidget *parent = nullptr);

    QAction *findAction() const { return m_find; }
    QAction *nextAction() const { return m_next; }
    QAction *previousAction() const { return m_previous; }

    /// Searches again, without moving the view. To be called when the view's lines have changed.
    void refresh();
    /// The same when they have only grown. The hits stay until there are newer ones.
    void catchUp();

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    /// Where to go from the cursor's line.
    enum class Move { Nowhere, Nearest, Next, Previous };

    void open();
    void dismiss();
    void search(Move move);
    void scan();
    void takeHits(LineSet hits, bool complete);
    void step(Move move);
    /// Makes the pending move, unless its hit is yet to be found.
    void go();
    void showCount();
    void showStatus(const QString &status, bool problem = false);

    TextView &m_view;
    QLineEdit *m_text;
    QLabel *m_status;
    QAction *m_find;
    QAction *m_next;
    QAction *m_previous;
    QAction *m_matchCase;
    QAction *m_regex;

    QTimer m_typingPause;
    BackgroundJob m_job;
    std::optional<Matcher> m_matcher; ///< Unset while there is nothing to look for.
    LineSet m_hits;
    bool m_complete = false; ///< The search for the present text has reached the end.
    int m_percent = 0;
    Move m_pendingMove = Move::Nowhere;
};

} // namespace faultline
