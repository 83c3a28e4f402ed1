#pragma once

#include "common/BackgroundJob.h"
#include "common/Selection.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace faultline {

class FilterBar;
class LineSet;
class TextPane;
class TextView;

/// The log viewer with its controls. It ties the view to the selection.
class LogPage : public QWidget
{
    Q_OBJECT

public:
    explicit LogPage(Selection &selection, QWidget *parent = nullptr);

    TextPane &pane() const { return *m_pane; }
    QList<QAction *> findingActions() const { return {m_nextFinding, m_previousFinding}; }

Q_SIGNALS:
    void failed(const QString &message);

private:
    enum class Filtering { Anew, CatchingUp };

    void arrange();
    void showAnalysis();
    void showGrowth();
    void showInput(std::size_t input);
    void showPlace(const LogSpan &place);
    void tintFinding();
    void applyFilter();
    void filter(Filtering why);
    void showLines(std::shared_ptr<const LineSet> passed);

    Selection &m_selection;
    std::size_t m_input = 0;
    std::optional<LineNumber> m_openedAt; ///< The first place that this analysis led to.
    bool m_hasGrown = false;

    QComboBox *m_inputs;
    FilterBar *m_filterBar;
    QLabel *m_filterStatus;
    TextPane *m_pane;
    TextView *m_view;

    QAction *m_previousFinding;
    QAction *m_nextFinding;

    BackgroundJob m_filtering;
    Filtering m_filteringFor = Filtering::Anew;
};

} // namespace faultline
