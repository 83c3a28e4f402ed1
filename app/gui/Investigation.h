#pragma once

#include "common/BackgroundJob.h"
#include "common/Selection.h"
#include "gui/FolderWatcher.h"
#include "gui/Subject.h"

class QMimeData;

namespace faultline {

/// What is open, and the loading of what is to be. A load that fails or is cancelled changes nothing.
class Investigation : public QObject
{
    Q_OBJECT

public:
    explicit Investigation(QObject *parent = nullptr);

    Selection &selection() { return m_selection; }
    BackgroundJob &loading() { return m_loading; }
    const Subject &subject() const { return m_subject; }

    /// See Subject::with() for what becomes of what is open.
    void open(const QStringList &paths);
    /// Opens the files or else the text of a drop or the clipboard; @p textName is what to call text.
    void open(const QMimeData &data, const QString &textName);
    void openDemo();
    void close();

    /// Reads the module folders again. It happens by itself when they change.
    void refresh();
    void setVersion(const std::optional<config::VersionRange> &version);

    /// Whether what is added to the logs is taken in. It is, unless this turns it off.
    void setFollowing(bool following);

    static bool canOpen(const QMimeData &data);

Q_SIGNALS:
    /// The first lines of a log that takes long to open; null once that is over.
    void glimpseChanged(const std::shared_ptr<const faultline::LogText> &glimpse);
    void opened();
    void failed(const QString &message);

private:
    enum class Purpose { Open, Update, UpdateIfChanged };
    struct Loaded
    {
        Subject subject;
        std::shared_ptr<const Analysis> analysis;
        QStringList watched;
    };

    /// The first of @p paths that is a log is shown while @p gather and the analysis take their time.
    void load(Purpose purpose, std::function<Result<Subject>(const Supervisor &)> gather,
              const QStringList &paths = {});
    void adopt(Purpose purpose, Loaded loaded);
    void endLoading();

    void follow();
    void adoptGrowth(Subject subject, Result<Analysis> analysis);

    Subject m_subject;
    Selection m_selection;
    BackgroundJob m_loading;
    FolderWatcher m_watcher;
    bool m_refreshDue = false;

    QTimer m_glimpseDelay;
    std::shared_ptr<const LogText> m_glimpse;

    BackgroundJob m_catchingUp;
    QTimer m_followPause;
    bool m_following = true;
};

} // namespace faultline
