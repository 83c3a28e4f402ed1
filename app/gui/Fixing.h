#pragma once

#include "common/BackgroundJob.h"

#include <QHash>

class QAction;
class QSettings;

namespace faultline {

class Banner;
class Investigation;

/// The ways into the wizard, and the undoing of what it or the command line has written.
class Fixing : public QObject
{
    Q_OBJECT

public:
    /// How things went is said in @p banner; the wizard belongs to its window. A write that was cut off is mended now.
    Fixing(Investigation &investigation, const QSettings &settings, Banner &banner, QObject *parent = nullptr);

    QAction *fixAction() const { return m_fix; }
    QAction *fixAllAction() const { return m_fixAll; }
    QAction *undoAction() const { return m_undo; }

private:
    void updateActions();
    /// Asks the disk once for each folder, until rereadJournals().
    bool canUndoIn(const QString &folder);
    void rereadJournals();
    void openWizard(std::optional<std::size_t> finding);
    void undo();
    /// The chosen finding's folder, or else the first.
    std::size_t folderIndex() const;

    Investigation &m_investigation;
    const QSettings &m_settings;
    Banner &m_banner;
    QAction *m_fix;
    QAction *m_fixAll;
    QAction *m_undo;
    QHash<QString, bool> m_canUndo;
    BackgroundJob m_preparing;
    BackgroundJob m_undoing;
    BackgroundJob m_recovering;
};

} // namespace faultline
