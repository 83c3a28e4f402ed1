#pragma once

#include <QMenu>

namespace faultline {

/// The rules, the demo, Faultline's own log and the About box.
class HelpMenu : public QMenu
{
    Q_OBJECT

public:
    /// What the menu opens belongs to @p window.
    HelpMenu(QAction *demo, QWidget *window);

Q_SIGNALS:
    void failed(const QString &message);

private:
    void showRules();
    void openLogFolder();
    void showAbout();
};

} // namespace faultline
