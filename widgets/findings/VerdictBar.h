#pragma once

#include "common/Selection.h"

#include <QTimer>
#include <QWidget>

class QComboBox;
class QLabel;

namespace faultline {

class IconLabel;
class RunsModel;

/// Says in one sentence how the chosen run ended, and offers the others.
class VerdictBar : public QWidget
{
    Q_OBJECT

public:
    explicit VerdictBar(Selection &selection, QWidget *parent = nullptr);

private:
    void showChoice();

    Selection &m_selection;
    RunsModel *m_runs;
    QComboBox *m_picker;
    IconLabel *m_outcome;
    QLabel *m_verdict;
    QLabel *m_growing;
    QLabel *m_product;
    QTimer m_quiet;
};

} // namespace faultline
