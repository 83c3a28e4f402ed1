#pragma once

#include "gui/Investigation.h"
#include "gui/RecentItems.h"

#include <QFileDialog>
#include <QMainWindow>

class QStackedWidget;

namespace faultline {

class Banner;
class Fixing;
class HelpMenu;
class ResultsPage;
class Sharing;
class StartPage;
class TextView;

/// Holds the menus and the pages, and passes what is dropped on it to the investigation.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    /// The layout and the recent items are kept in @p settings, which must outlive the window.
    explicit MainWindow(QSettings &settings, QWidget *parent = nullptr);
    ~MainWindow() override;

    Investigation &investigation() { return m_investigation; }

protected:
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dragLeaveEvent(QDragLeaveEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void arrange();
    void addMenus();
    void connectParts();
    void showAnalysis();
    void showPage();
    void showNotices();
    void showRecentItems();
    void askForPaths(const QString &title, QFileDialog::FileMode mode);

    QSettings &m_settings;
    Investigation m_investigation;
    RecentItems m_recent;
    QStringList m_notices; ///< Those that were shown last.

    QAction *m_openLog;
    QAction *m_openFolder;
    QAction *m_paste;
    QAction *m_demo;
    QAction *m_close;
    QAction *m_follow;
    QMenu *m_recentMenu;
    HelpMenu *m_help;

    Banner *m_banner;
    QStackedWidget *m_pages;
    StartPage *m_start;
    TextView *m_glimpse;
    ResultsPage *m_results;
    Sharing *m_sharing;
    Fixing *m_fixing;
};

} // namespace faultline
