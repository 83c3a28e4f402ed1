#include "gui/Fixing.h"

#include "common/Actions.h"
#include "common/Banner.h"
#include "fix/Journal.h"
#include "gui/Investigation.h"
#include "gui/Preferences.h"
#include "wizard/FixWizard.h"

#include <QMessageBox>

namespace faultline {

Fixing::Fixing(Investigation &investigation, const QSettings &settings, Banner &banner, QObject *parent)
    : QObject(parent)
    , m_investigation(investigation)
    , m_settings(settings)
    , m_banner(banner)
    , m_fix(makeAction(this, tr("Fi&x…"), Qt::CTRL | Qt::Key_Return, "wrench"))
    , m_fixAll(makeAction(this, tr("Fix A&ll…"), Qt::CTRL | Qt::SHIFT | Qt::Key_Return))
    , m_undo(makeAction(this, tr("&Undo the Last Fix")))
{
    const Selection &selection = m_investigation.selection();
    connect(m_fix, &QAction::triggered, this, [this, &selection] { openWizard(selection.findingIndex()); });
    connect(m_fixAll, &QAction::triggered, this, [this] { openWizard(std::nullopt); });
    connect(m_undo, &QAction::triggered, this, &Fixing::undo);
    connect(&selection, &Selection::choiceChanged, this, &Fixing::updateActions);
    connect(&selection, &Selection::analysisGrew, this, &Fixing::updateActions);
    connect(&selection, &Selection::analysisChanged, &m_preparing, &BackgroundJob::cancel);
    connect(&selection, &Selection::analysisChanged, this, &Fixing::rereadJournals);
    updateActions();

    m_recovering.start([](const Supervisor &) { return fix::Journal::recoverAll(); },
                       [this](const QStringList &sentences) {
                           if (!sentences.isEmpty()) {
                               // A banner would give way to whatever is being opened.
                               auto *box = new QMessageBox(QMessageBox::Warning, tr("An Unfinished Fix"),
                                                           sentences.join(u'\n'), QMessageBox::Ok, m_banner.window());
                               box->setTextFormat(Qt::PlainText);
                               box->setAttribute(Qt::WA_DeleteOnClose);
                               box->open();
                           }
                       });
}

void Fixing::updateActions()
{
    const Selection &selection = m_investigation.selection();
    const Analysis *analysis = selection.analysis().get();
    const bool hasEdit = selection.finding() && fix::safetyOf(*analysis, *selection.findingIndex());
    const bool hasFolder = analysis && !analysis->folders.empty();
    m_fix->setText(hasEdit ? tr("Fi&x…") : tr("&Walk Through…"));
    m_fix->setIconText(hasEdit ? tr("Fix…") : tr("Walk Through…"));
    m_fix->setEnabled(hasEdit || (selection.finding() && !selection.finding()->advice.steps.empty()));
    m_fixAll->setEnabled(hasFolder && !analysis->findings.empty());
    m_undo->setEnabled(hasFolder && canUndoIn(analysis->moduleFolders.at(static_cast<qsizetype>(folderIndex()))));
}

bool Fixing::canUndoIn(const QString &folder)
{
    if (!m_canUndo.contains(folder)) {
        m_canUndo.insert(folder, fix::Journal(folder).canUndo());
    }
    return m_canUndo.value(folder);
}

void Fixing::rereadJournals()
{
    m_canUndo.clear();
    updateActions();
}

void Fixing::openWizard(std::optional<std::size_t> finding)
{
    const FixSession start{.analysis = m_investigation.selection().analysis(),
                           .finding = finding,
                           .analyzeAgain = [subject = m_investigation.subject()](
                                               const Supervisor &watch) { return Subject(subject).analyze(watch); },
                           .terraformPath = Preferences::readFrom(m_settings).terraformPath};
    m_preparing.start(
        [start, folder = folderIndex()](const Supervisor &) {
            FixSession session = start;
            session.repairs = fix::recommended(start.finding ? fix::repairsFrom(*start.analysis, *start.finding)
                                                             : fix::repairsIn(*start.analysis, folder),
                                               fix::Safety::Safe);
            return session;
        },
        [this](FixSession session) {
            if (session.repairs.empty() && !session.finding) {
                m_banner.showMessage(Severity::Note,
                                     tr("No edit mends any of these findings. Each has its own steps."));
                return;
            }
            auto *wizard = new FixWizard(std::move(session), m_investigation.selection(), m_banner.window());
            wizard->setAttribute(Qt::WA_DeleteOnClose);
            connect(wizard, &FixWizard::filesChanged, &m_investigation, &Investigation::refresh);
            connect(wizard, &FixWizard::filesChanged, this, &Fixing::rereadJournals);
            wizard->open();
        });
}

void Fixing::undo()
{
    const QString folder =
        m_investigation.selection().analysis()->moduleFolders.at(static_cast<qsizetype>(folderIndex()));
    m_undo->setEnabled(false);
    m_undoing.start([folder](const Supervisor &) { return fix::Journal(folder).undo(); },
                    [this](const Result<std::vector<fix::FileChange>> &undone) {
                        if (undone) {
                            m_investigation.refresh();
                        } else {
                            m_banner.showMessage(Severity::Error, undone.error().message);
                        }
                        rereadJournals();
                    });
}

std::size_t Fixing::folderIndex() const
{
    const Finding *finding = m_investigation.selection().finding();
    return finding && !finding->sources.empty() ? finding->sources.front().folder : 0;
}

} // namespace faultline
