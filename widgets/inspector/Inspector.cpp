#include "inspector/Inspector.h"

#include "common/Icons.h"
#include "common/Selection.h"
#include "inspector/FindingSheet.h"
#include "report/Wording.h"

#include <QEvent>
#include <QScrollBar>

namespace faultline {

Inspector::Inspector(QWidget *parent)
    : QScrollArea(parent)
{
    setAccessibleName(tr("Inspector"));
    setFrameShape(NoFrame);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setBackgroundRole(QPalette::Base);
}

void Inspector::follow(Selection &selection)
{
    m_selection = &selection;
    connect(m_selection, &Selection::choiceChanged, this, &Inspector::rebuild);
    connect(m_selection, &Selection::analysisGrew, this, [this] {
        // A sheet that stays keeps what the user has selected or unfolded in it.
        if (extent() != m_extent) {
            const int scrolled = verticalScrollBar()->value();
            rebuild();
            verticalScrollBar()->setValue(scrolled);
        }
    });
}

std::vector<std::size_t> Inspector::extent() const
{
    const Finding *finding = m_selection ? m_selection->finding() : nullptr;
    const Run *run = m_selection ? m_selection->run() : nullptr;
    std::vector<std::size_t> sizes;
    if (run) {
        sizes = {run->failed.size(), run->blocked.size(), run->unfinished.size(),
                 static_cast<std::size_t>(run->outcome)};
    }
    if (finding) {
        const std::size_t words = finding->diagnostics.empty() ? 0 : finding->diagnostics.front().message().size();
        sizes.append_range(std::array{words, finding->diagnostics.size(), finding->evidence.size(),
                                      finding->sources.size(), finding->exchanges.size(), finding->blocked.size()});
    } else if (run) {
        sizes.append_range(std::array{run->completed.size(), std::size_t{run->plan.has_value()}});
    }
    return sizes;
}

void Inspector::showExample(std::optional<Finding> finding)
{
    m_example = std::move(finding);
    rebuild();
}

void Inspector::changeEvent(QEvent *event)
{
    QScrollArea::changeEvent(event);
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange) {
        // Queued, because Qt is still passing the change on to the sheet's widgets.
        QMetaObject::invokeMethod(this, &Inspector::rebuild, Qt::QueuedConnection);
    }
}

void Inspector::rebuild()
{
    if (widget() && widget()->isAncestorOf(window()->focusWidget())) {
        setFocus();
    }
    m_extent = extent();
    Sheet *sheet = makeSheet();
    if (m_selection) {
        connect(sheet, &Sheet::placeChosen, m_selection, &Selection::choosePlace);
        connect(sheet, &Sheet::sourceChosen, m_selection, &Selection::chooseSource);
    }
    sheet->setBackgroundRole(QPalette::Base);
    setWidget(sheet);
}

Sheet *Inspector::makeSheet() const
{
    if (m_example) {
        return new FindingSheet(*m_example, nullptr, {});
    }
    if (m_selection && m_selection->finding()) {
        return new FindingSheet(*m_selection->finding(), m_selection->analysis().get(), {m_findingActions});
    }
    if (m_selection && m_selection->run()) {
        return makeRunSheet(*m_selection->analysis(), *m_selection->runIndex());
    }
    return new Sheet;
}

Sheet *Inspector::makeRunSheet(const Analysis &analysis, std::size_t index)
{
    const Run &run = analysis.runs.at(index);
    auto *sheet = new Sheet;
    sheet->addText().add(analysis.runs.size() > 1 ? wording::runLabel(analysis, index) : tr("Summary of the run"),
                         TextBlock::Style::Title);
    sheet->addText(icons::of(run.outcome))
        .add(dotted({wording::name(run.outcome), wording::product(run)}), TextBlock::Style::Muted);
    sheet->addText().add(wording::verdict(analysis, index));
    if (run.plan) {
        sheet->addHeading(tr("Plan"));
        sheet->addText().add(wording::plan(*run.plan));
    }
    sheet->addResources(tr("Failed"), run.failed);
    sheet->addResources(tr("Unfinished where the log stops"), run.unfinished);
    sheet->addResources(tr("Blocked"), run.blocked);
    sheet->addResources(tr("Completed"), run.completed);
    return sheet;
}

} // namespace faultline
