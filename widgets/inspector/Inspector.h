#pragma once

#include "diagnose/Analysis.h"

#include <QScrollArea>

namespace faultline {

class Selection;
class Sheet;

/// Explains a finding, or sums up a run.
class Inspector : public QScrollArea
{
    Q_OBJECT

public:
    explicit Inspector(QWidget *parent = nullptr);

    /// Shows whatever is chosen in @p selection from now on, and leads it to the lines that the user picks.
    void follow(Selection &selection);

    /// These are offered as buttons on a finding.
    void setFindingActions(const QList<QAction *> &actions) { m_findingActions = actions; }

    /// Shows a finding that has no log behind it, or nothing.
    void showExample(std::optional<Finding> finding);

protected:
    void changeEvent(QEvent *event) override;

private:
    /// How much there is to say about the choice, part by part. It tells whether a longer log has added to that.
    std::vector<std::size_t> extent() const;
    void rebuild();
    Sheet *makeSheet() const;
    static Sheet *makeRunSheet(const Analysis &analysis, std::size_t index);

    Selection *m_selection = nullptr;
    QList<QAction *> m_findingActions;
    std::vector<std::size_t> m_extent; ///< Of the sheet that is shown.
    std::optional<Finding> m_example;
};

} // namespace faultline
