#include "graph/RunPage.h"

#include "common/EmptyView.h"
#include "common/Look.h"
#include "common/Selection.h"

#include <QLabel>

namespace faultline {

RunPage::RunPage(Selection &selection, const QString &waiting, EmptyView *empty, QWidget *parent)
    : QStackedWidget(parent)
    , m_selection(selection)
    , m_waiting(plainLabel(waiting))
    , m_empty(empty)
    , m_content(new QWidget)
{
    m_waiting->setAlignment(Qt::AlignCenter);
    addWidget(m_empty);
    addWidget(m_waiting);
    addWidget(m_content);
    connect(&selection, &Selection::analysisChanged, this, &RunPage::discard);
    connect(&selection, &Selection::analysisGrew, this, [this] {
        m_hasGrown = true;
        followChoice();
    });
    connect(&selection, &Selection::choiceChanged, this, &RunPage::followChoice);
    connect(&selection, &Selection::addressChanged, this, &RunPage::followAddress);
}

void RunPage::setLoaded(bool hasContent)
{
    m_isLoading = false;
    if (QWidget *front = hasContent ? m_content : m_empty; currentWidget() != front) {
        const bool hadFocus = hasFocus();
        setCurrentWidget(front);
        setFocusProxy(hasContent ? m_content : nullptr);
        if (hadFocus) {
            setFocus();
        }
        followAddress();
    }
    followChoice();
}

void RunPage::showEvent(QShowEvent *event)
{
    QStackedWidget::showEvent(event);
    followChoice();
    followAddress();
}

void RunPage::discard()
{
    const bool hadFocus = m_content->isAncestorOf(window()->focusWidget());
    setFocusProxy(nullptr);
    if (hadFocus) {
        setFocus();
    }
    setCurrentWidget(m_empty);
    m_isCurrent = false;
    m_isLoading = false;
    unload();
}

void RunPage::followChoice()
{
    if (m_isCurrent && m_run != m_selection.runIndex()) {
        discard();
    }
    // A load is left to finish, or a log that grows fast would never be shown.
    if ((!m_isCurrent || (m_hasGrown && !m_isLoading)) && isVisible() && m_selection.analysis()) {
        if (!std::exchange(m_isCurrent, true)) {
            setCurrentWidget(m_waiting);
        }
        m_isLoading = true;
        m_hasGrown = false;
        m_run = m_selection.runIndex();
        load(m_selection.analysis(), m_run);
    }
}

void RunPage::followAddress()
{
    if (isVisible() && currentWidget() == m_content && m_selection.address()) {
        showAddress(*m_selection.address());
    }
}

} // namespace faultline
