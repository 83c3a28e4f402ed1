#include "gui/HelpMenu.h"

#include "base/Logging.h"
#include "rules/RuleBrowser.h"

#include <QApplication>
#include <QDesktopServices>
#include <QDir>
#include <QMessageBox>
#include <QUrl>

namespace faultline {

HelpMenu::HelpMenu(QAction *demo, QWidget *window)
    : QMenu(tr("&Help"), window)
{
    addAction(tr("&Rules"), QKeySequence::HelpContents, this, &HelpMenu::showRules);
    addAction(demo);
    addSeparator();
    addAction(tr("Open &Log Folder"), this, &HelpMenu::openLogFolder);
    addAction(tr("&About Faultline"), this, &HelpMenu::showAbout)->setMenuRole(QAction::AboutRole);
}

void HelpMenu::showRules()
{
    auto *browser = parentWidget()->findChild<RuleBrowser *>();
    browser = browser ? browser : new RuleBrowser(parentWidget());
    browser->setAttribute(Qt::WA_DeleteOnClose);
    browser->show();
    browser->activateWindow();
}

void HelpMenu::openLogFolder()
{
    const QString folder = logFolder();
    if (!QDir(folder).exists() || !QDesktopServices::openUrl(QUrl::fromLocalFile(folder))) {
        Q_EMIT failed(
            tr("The folder of Faultline's own log, %1, can't be opened.").arg(QDir::toNativeSeparators(folder)));
    }
}

void HelpMenu::showAbout()
{
    QMessageBox::about(parentWidget(), tr("About Faultline"),
                       tr("<h3>Faultline %1</h3>"
                          "<p>Shows why a Terraform or OpenTofu run failed, and what to do about it. "
                          "It works offline: your logs never leave this computer.</p>"
                          "<p>Free software under the GNU General Public License, version 3 or later. "
                          "Built with Qt %2 and KSyntaxHighlighting.</p>"
                          "<p>The translations were made by a language model.</p>")
                           .arg(QApplication::applicationVersion(), QLatin1StringView(qVersion())));
}

} // namespace faultline
