#include "viewer/FindBar.h"

#include "common/Actions.h"
#include "search/Search.h"
#include "viewer/TextView.h"

#include <QDeadlineTimer>
#include <QHBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

namespace faultline {

FindBar::FindBar(TextView &view, QWidget *parent)
    : QWidget(parent)
    , m_view(view)
    , m_text(new QLineEdit)
    , m_status(plainLabel())
    , m_find(makeAction(this, tr("&Find…"), QKeySequence::Find, "find"))
    , m_next(makeAction(this, tr("Find &Next"), {}, "down"))
    , m_previous(makeAction(this, tr("Find Pre&vious"), {}, "up"))
    , m_matchCase(makeAction(this, tr("Match Case"), Qt::ALT | Qt::Key_C, "case"))
    , m_regex(makeAction(this, tr("Regular Expression"), Qt::ALT | Qt::Key_R, "regex"))
{
    m_next->setShortcuts(QKeySequence::FindNext);
    m_previous->setShortcuts(QKeySequence::FindPrevious);
    m_text->setPlaceholderText(tr("Find"));
    m_text->setAccessibleName(m_text->placeholderText());
    m_text->setObjectName("findText");
    m_status->setObjectName("findStatus");
    m_status->setWordWrap(true);
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QAction *close = makeAction(this, tr("Close the Find Bar"), {}, "close");

    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(6, 4, 6, 4);
    row->setSpacing(2);
    row->addWidget(m_text, 1);
    for (QAction *action : {m_matchCase, m_regex, m_previous, m_next}) {
        row->addWidget(toolButton(action));
    }
    row->addSpacing(6);
    row->addWidget(m_status, 1);
    row->addWidget(toolButton(close));
    hide();

    m_typingPause.setSingleShot(true);
    m_typingPause.setInterval(std::chrono::milliseconds(120));
    connect(&m_typingPause, &QTimer::timeout, this, [this] { search(Move::Nearest); });
    connect(m_text, &QLineEdit::textChanged, &m_typingPause, qOverload<>(&QTimer::start));
    for (QAction *option : {m_matchCase, m_regex}) {
        option->setCheckable(true);
        connect(option, &QAction::toggled, this, [this] { search(Move::Nearest); });
    }
    connect(m_find, &QAction::triggered, this, &FindBar::open);
    connect(m_next, &QAction::triggered, this, [this] { step(Move::Next); });
    connect(m_previous, &QAction::triggered, this, [this] { step(Move::Previous); });
    connect(close, &QAction::triggered, this, &FindBar::dismiss);
    connect(&m_view, &TextView::cursorChanged, this, &FindBar::showCount);
    connect(&m_job, &BackgroundJob::progressChanged, this, [this](int progress) {
        m_percent = progress * 100 / BackgroundJob::fullProgress;
        showCount();
    });
}

void FindBar::refresh()
{
    search(Move::Nowhere);
}

void FindBar::catchUp()
{
    if (m_matcher && !m_job.isRunning()) {
        scan();
    }
}

void FindBar::keyPressEvent(QKeyEvent *event)
{
    if (event->matches(QKeySequence::Cancel)) {
        dismiss();
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        step(event->modifiers().testFlag(Qt::ShiftModifier) ? Move::Previous : Move::Next);
    } else {
        QWidget::keyPressEvent(event);
    }
}

void FindBar::open()
{
    if (isHidden()) {
        show();
        refresh();
    }
    m_text->setFocus();
    m_text->selectAll();
}

void FindBar::dismiss()
{
    m_view.setFocus();
    hide();
    refresh();
}

void FindBar::search(Move move)
{
    m_typingPause.stop();
    m_job.cancel();
    m_matcher.reset();
    m_hits = {};
    m_complete = false;
    m_percent = 0;
    m_view.setMatcher(std::nullopt);
    showStatus({});
    if (isHidden() || m_text->text().isEmpty() || !m_view.lines().log) {
        return;
    }
    const Result<Matcher> compiled = Matcher::compile(
        {m_text->text().toStdString(), m_regex->isChecked(), m_matchCase->isChecked(), m_view.lines().verbatim});
    if (!compiled) {
        showStatus(compiled.error().message, true);
        return;
    }
    m_matcher = *compiled;
    m_view.setMatcher(m_matcher);
    m_pendingMove = move;
    scan();
}

void FindBar::scan()
{
    const auto work = [this, lines = m_view.lines(), matcher = *m_matcher,
                       streams = !m_complete](const Supervisor &supervisor, const BackgroundJob::Post &post) {
        constexpr std::chrono::milliseconds pause(40);
        QDeadlineTimer next(0);
        return searchLines(lines.log->bytes(), matcher, lines.filter.get(), supervisor, [&](const LineSet &hits) {
            if (streams && next.hasExpired()) {
                post([this, hits] { takeHits(hits, false); });
                next.setRemainingTime(pause);
            }
        });
    };
    m_job.start(work, [this, searched = m_view.lines()](Result<LineSet> hits) {
        if (!hits) {
            m_matcher.reset();
            showStatus(hits.error().message, true);
            return;
        }
        takeHits(std::move(*hits), true);
        if (searched.log != m_view.lines().log || searched.filter != m_view.lines().filter) {
            catchUp();
        }
    });
}

void FindBar::takeHits(LineSet hits, bool complete)
{
    m_hits = std::move(hits);
    m_complete = complete;
    go();
}

void FindBar::step(Move move)
{
    if (isHidden() || m_text->text().isEmpty()) {
        open();
    }
    if (m_typingPause.isActive()) {
        search(move == Move::Next ? Move::Nearest : move);
    } else {
        m_pendingMove = move;
        go();
    }
}

void FindBar::go()
{
    const std::int64_t count = m_hits.size();
    const LineNumber from = m_view.viewCursor().position.line + (m_pendingMove == Move::Next ? 1 : 0);
    const std::int64_t before = m_hits.countBefore(from);
    const std::int64_t index = before - (m_pendingMove == Move::Previous ? 1 : 0);
    // Only a complete search can wrap around, or know that it has passed the cursor without a hit after it.
    if (m_complete || (before < count && index >= 0)) {
        if (std::exchange(m_pendingMove, Move::Nowhere) != Move::Nowhere && count > 0) {
            m_view.revealMatch(m_hits.at((index + count) % count));
        }
    }
    showCount();
}

void FindBar::showCount()
{
    if (!m_matcher) {
        return;
    }
    const LineNumber line = m_view.viewCursor().position.line;
    if (!m_complete) {
        showStatus(tr("Searching… %1%, matching lines so far: %L2").arg(m_percent).arg(m_hits.size()));
    } else if (m_hits.size() == 0) {
        showStatus(tr("No matches"), true);
    } else if (m_hits.contains(line)) {
        showStatus(tr("%L1 of %L2").arg(m_hits.countBefore(line) + 1).arg(m_hits.size()));
    } else {
        showStatus(tr("Matching lines: %L1").arg(m_hits.size()));
    }
}

void FindBar::showStatus(const QString &status, bool problem)
{
    QPalette ink;
    if (problem) {
        ink.setColor(QPalette::WindowText, Colors(palette()).error);
    }
    m_status->setPalette(ink);
    m_status->setText(status);
}

} // namespace faultline
