#include "wizard/ClosingPage.h"

#include "common/Actions.h"
#include "common/Icons.h"
#include "fix/Journal.h"

#include <QAbstractButton>

namespace faultline {

ClosingPage::ClosingPage(FixSession &session)
    : SheetPage(session, tr("What to do next"))
    , m_undo(makeAction(this, tr("Undo the Edits"), {}, "back"))
{
    connect(m_undo, &QAction::triggered, this, &ClosingPage::undo);
}

void ClosingPage::initializePage()
{
    const std::vector<Run> &runs = session().analysis->runs;
    const std::string tool = std::ranges::contains(runs, Tool::OpenTofu, &Run::tool) ? "tofu" : "terraform";
    std::vector<Step> steps{
        {.text = tr("Read the change, and commit it.").toStdString(), .command = "git diff"},
        {.text = tr("Plan, and check that nothing is replaced or destroyed that you want to keep.").toStdString(),
         .command = tool + " plan"}};
    if (!runs.empty() && runs.back().outcome == Outcome::Failed && !runs.back().completed.empty()) {
        steps.push_back({tr("Apply again. What the failed run completed is in the state, so only the rest is done.")
                             .toStdString()});
    }
    steps.push_back({tr("If the run fails again, drop its output on Faultline.").toStdString()});

    Sheet &sheet = showSheet();
    for (std::size_t number = 1; const Step &step : steps) {
        sheet.addStep(number++, step);
    }
    sheet.addHeading(tr("Changed your mind?"));
    sheet.addText().add(tr("Undo restores the files, unless you have edited them since. It is also in the Edit menu."));
    sheet.addButtons({m_undo});
}

void ClosingPage::undo()
{
    m_undo->setEnabled(false);
    m_undoing.start([folder = session().plan->folder](const Supervisor &) { return fix::Journal(folder).undo(); },
                    [this](const Result<std::vector<fix::FileChange>> &undone) {
                        if (!undone) {
                            m_undo->setEnabled(true);
                            banner().showMessage(Severity::Error, undone.error().message);
                            return;
                        }
                        banner().hide();
                        session().applied = false;
                        wizard()->button(QWizard::BackButton)->hide();
                        showSheet()
                            .addText(icons::of(Outcome::Succeeded))
                            .add(tr("The edits are undone: the files are as they were."));
                        Q_EMIT filesChanged();
                    });
}

} // namespace faultline
