#include "findings/VerdictBar.h"

#include "common/IconLabel.h"
#include "common/Icons.h"
#include "common/Look.h"
#include "plan/ComparisonButton.h"
#include "report/Wording.h"

#include <QAbstractListModel>
#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QListView>

namespace faultline {

/// Words a run only when it is shown, since a log can hold very many.
class RunsModel : public QAbstractListModel
{
public:
    using QAbstractListModel::QAbstractListModel;

    void setAnalysis(std::shared_ptr<const Analysis> analysis)
    {
        if (analysis && !analysis->runs.empty() && std::ssize(analysis->runs) == rowCount({})) {
            m_analysis = std::move(analysis);
            Q_EMIT dataChanged(index(0), index(rowCount({}) - 1));
            return;
        }
        beginResetModel();
        m_analysis = std::move(analysis);
        endResetModel();
    }

    int rowCount(const QModelIndex &parent) const override
    {
        return m_analysis && !parent.isValid() ? static_cast<int>(m_analysis->runs.size()) : 0;
    }

    QVariant data(const QModelIndex &index, int role) const override
    {
        if (index.isValid() && role == Qt::DisplayRole) {
            return wording::runLabel(*m_analysis, index.row());
        }
        if (index.isValid() && role == Qt::DecorationRole) {
            return icons::of(m_analysis->runs[index.row()].outcome);
        }
        return {};
    }

private:
    std::shared_ptr<const Analysis> m_analysis;
};

VerdictBar::VerdictBar(Selection &selection, QWidget *parent)
    : QWidget(parent)
    , m_selection(selection)
    , m_runs(new RunsModel(this))
    , m_picker(new QComboBox)
    , m_outcome(new IconLabel(20))
    , m_verdict(plainLabel())
    , m_growing(plainLabel(tr("Following the log")))
    , m_product(plainLabel())
{
    auto *list = new QListView;
    list->setUniformItemSizes(true);
    m_picker->setView(list);
    m_picker->setModel(m_runs);
    m_picker->setObjectName("runPicker");
    m_picker->setAccessibleName(tr("Run"));
    m_picker->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_picker->setMinimumContentsLength(26);

    m_verdict->setObjectName("verdict");
    m_verdict->setFont(scaledFont(font(), 1.3, QFont::DemiBold));
    m_verdict->setWordWrap(true);
    m_verdict->setTextInteractionFlags(Qt::TextSelectableByMouse);

    m_growing->setObjectName("growing");
    m_growing->setForegroundRole(QPalette::Link);
    m_growing->hide();
    m_quiet.setSingleShot(true);
    m_quiet.setInterval(std::chrono::seconds(12)); // An apply says that it is still at work every ten seconds.

    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(10, 2, 14, 10);
    row->setSpacing(10);
    row->addWidget(m_picker);
    row->addWidget(new ComparisonButton(selection));
    row->addWidget(m_outcome);
    row->addWidget(m_verdict, 1);
    row->addWidget(m_growing);
    row->addWidget(m_product);

    connect(m_picker, &QComboBox::activated, this, [this](int run) { m_selection.chooseRun(run); });
    connect(&m_selection, &Selection::analysisChanged, this, [this] { m_runs->setAnalysis(m_selection.analysis()); });
    connect(&m_selection, &Selection::analysisGrew, this, [this] {
        m_runs->setAnalysis(m_selection.analysis());
        showChoice();
        const std::vector<Run> &runs = m_selection.analysis()->runs;
        m_growing->setVisible(runs.empty() || runs.back().outcome == Outcome::Unknown);
        m_quiet.start();
    });
    connect(&m_selection, &Selection::analysisChanged, m_growing, &QWidget::hide);
    connect(&m_quiet, &QTimer::timeout, m_growing, &QWidget::hide);
    connect(&m_selection, &Selection::choiceChanged, this, &VerdictBar::showChoice);
}

void VerdictBar::showChoice()
{
    const Analysis *analysis = m_selection.analysis().get();
    const Run *run = m_selection.run();
    m_picker->setVisible(m_picker->count() > 1);
    m_outcome->setIcon(analysis ? icons::of(run ? run->outcome : wording::outcome(*analysis)) : QIcon());
    m_product->setText(run ? wording::product(*run) : QString());
    if (const auto index = m_selection.runIndex()) {
        m_picker->setCurrentIndex(static_cast<int>(*index));
        m_verdict->setText(analysis->runs.size() > 1 ? wording::verdict(*analysis, *index)
                                                     : wording::verdict(*analysis));
    } else {
        m_verdict->setText(analysis ? wording::verdict(*analysis) : QString());
    }
}

} // namespace faultline
