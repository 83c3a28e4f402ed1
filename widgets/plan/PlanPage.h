#pragma once

#include "common/BackgroundJob.h"
#include "plan/PlanModel.h"

#include <QStackedWidget>

class QLabel;
class QLineEdit;
class QPushButton;
class QTreeView;

namespace faultline {

class ChangePane;
class Selection;

/// The Plan tab: the chosen run's changes as a tree, and below it the one that is chosen.
class PlanPage : public QStackedWidget
{
    Q_OBJECT

public:
    explicit PlanPage(Selection &selection, QWidget *parent = nullptr);

private:
    QWidget *makeBar();
    void followRun();
    void outlinePlan();
    void showOutline(PlanOutline outline);
    /// Makes the resource that the selection is about current. Returns whether the tree has it.
    bool followAddress();
    void showCurrent();
    void goToNode(std::size_t node);
    void goToNextDataLoss();

    Selection &m_selection;
    std::shared_ptr<const Plan> m_plan;
    PlanModel m_model;
    BackgroundJob m_job;
    bool m_hasTotals = false;
    bool m_following = false; ///< The tree is being moved by the selection, not by the user.
    bool m_leading = false;   ///< The selection is being moved by the tree.

    QWidget *m_noPlan;
    QWidget *m_noChanges;
    QWidget *m_content;
    QLabel *m_summary;
    QPushButton *m_dataLoss;
    QLineEdit *m_filter;
    QTreeView *m_tree;
    ChangePane *m_pane;
};

} // namespace faultline
