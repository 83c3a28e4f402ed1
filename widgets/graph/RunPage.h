#pragma once

#include "diagnose/Analysis.h"

#include <QStackedWidget>

class QLabel;

namespace faultline {

class EmptyView;
class Selection;

/// A page about the chosen run whose content is costly to work out, so that this is done only while it is in view.
class RunPage : public QStackedWidget
{
    Q_OBJECT

protected:
    /// @p waiting says what goes on until the content is ready.
    RunPage(Selection &selection, const QString &waiting, EmptyView *empty, QWidget *parent);

    Selection &selection() const { return m_selection; }
    /// For the subclass to fill.
    QWidget *content() const { return m_content; }
    /// Ends the wait that load() began.
    void setLoaded(bool hasContent);

    void showEvent(QShowEvent *event) override;

private:
    /// Starts to work out the content, and calls setLoaded() when that is done. If there is content, the log has
    /// grown, and the user keeps their place.
    virtual void load(const std::shared_ptr<const Analysis> &analysis, std::optional<std::size_t> run) = 0;
    /// Stops any work, and lets go of the content.
    virtual void unload() = 0;
    /// Brings @p address into view. It is called only while there is content.
    virtual void showAddress(const Address &address) = 0;

    void discard();
    void followChoice();
    void followAddress();

    Selection &m_selection;
    QLabel *m_waiting;
    QWidget *m_empty;
    QWidget *m_content;
    bool m_isCurrent = false;
    bool m_isLoading = false;
    bool m_hasGrown = false; ///< Since the last load began.
    std::optional<std::size_t> m_run;
};

} // namespace faultline
