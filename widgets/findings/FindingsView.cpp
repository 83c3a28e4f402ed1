#include "findings/FindingsView.h"

#include "common/Look.h"
#include "findings/FindingDelegate.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>

namespace faultline {

FindingsView::FindingsView(Selection &selection, QWidget *parent)
    : QListView(parent)
    , m_selection(selection)
    , m_model(new FindingsModel(this))
{
    setAccessibleName(tr("Findings"));
    setFrameShape(NoFrame);
    setModel(m_model);
    new FindingDelegate(this);

    const auto choose = [this](const QModelIndex &index) { m_selection.chooseFinding(index.row()); };
    // A click on the current finding leads back to its lines.
    connect(this, &QListView::clicked, this, choose);
    connect(this, &QListView::activated, this, choose);
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, [this, choose](const QItemSelection &rows) {
        if (!rows.isEmpty() && m_selection.findingIndex() != static_cast<std::size_t>(rows.first().top())) {
            choose(rows.first().topLeft());
        }
    });
    connect(&m_selection, &Selection::analysisChanged, this, &FindingsView::showAnalysis);
    connect(&m_selection, &Selection::analysisGrew, this, [this] {
        const int scrolled = verticalScrollBar()->value();
        showAnalysis();
        showChoice();
        verticalScrollBar()->setValue(scrolled);
    });
    connect(&m_selection, &Selection::choiceChanged, this, &FindingsView::showChoice);
}

void FindingsView::keyPressEvent(QKeyEvent *event)
{
    // QListView would copy the title, without redaction.
    if (event->matches(QKeySequence::Copy)) {
        Q_EMIT copyRequested();
    } else {
        QListView::keyPressEvent(event);
    }
}

void FindingsView::paintEvent(QPaintEvent *event)
{
    QListView::paintEvent(event);
    if (m_model->rowCount() == 0) {
        QPainter painter(viewport());
        painter.setPen(Colors(palette()).muted);
        painter.drawText(viewport()->rect().adjusted(16, 0, -16, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("No errors or warnings were found."));
    }
}

void FindingsView::showAnalysis()
{
    // Measuring more titles than this would hold up the window.
    constexpr int maxMeasured = 150;
    m_model->setAnalysis(m_selection.analysis());
    setUniformItemSizes(m_model->rowCount() > maxMeasured);
}

void FindingsView::showChoice()
{
    if (const auto finding = m_selection.findingIndex()) {
        selectionModel()->setCurrentIndex(m_model->index(static_cast<int>(*finding)),
                                          QItemSelectionModel::ClearAndSelect);
    } else {
        selectionModel()->clear();
    }
}

} // namespace faultline
