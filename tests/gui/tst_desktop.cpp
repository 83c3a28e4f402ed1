#include "Language.h"
#include "base/Logging.h"
#include "common/Banner.h"
#include "findings/FindingsView.h"
#include "gui/Fixing.h"
#include "gui/MainWindow.h"
#include "gui/Preferences.h"
#include "gui/SettingsDialog.h"
#include "support/Fixtures.h"
#include "support/Widgets.h"
#include "wizard/FixWizard.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QApplication>
#include <QComboBox>
#include <QDesktopServices>
#include <QFileOpenEvent>
#include <QFontDatabase>
#include <QLibraryInfo>
#include <QMenuBar>
#include <QStandardPaths>
#include <QTabWidget>
#include <QTest>
#include <QThreadPool>

#include <spdlog/spdlog.h>

using namespace faultline;
using namespace faultline::test;
using namespace Qt::StringLiterals;

class DesktopTest : public QObject
{
    Q_OBJECT

public Q_SLOTS:
    void browse(const QUrl &url) { m_browsed = url; }

private Q_SLOTS:
    void initTestCase()
    {
        qputenv("HOME", m_home.path().toLocal8Bit());
        QStandardPaths::setTestModeEnabled(true);
        QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    }

    void init()
    {
        m_settings.clear();
        setUpLogging();
        start();
    }

    void cleanup()
    {
        m_window.reset();
        language::use(u"en"_s);
        Preferences().applyLook();
        spdlog::drop_all();
    }

    void theChosenLanguageIsSpokenFromTheNextStart()
    {
        choose("language", u"de"_s);
        QCOMPARE(firstMenu(), u"&File");
        Preferences::readFrom(m_settings).applyLanguage();
        start();
        QCOMPARE(firstMenu(), u"&Datei");
    }

    void qtSpeaksTheLanguageToo()
    {
        if (!QFile::exists(QLibraryInfo::path(QLibraryInfo::TranslationsPath) + u"/qtbase_de.qm"_s)) {
            QSKIP("Qt's own translations are not installed");
        }
        language::use(u"de"_s);
        const SettingsDialog dialog(m_settings);
        QVERIFY(
            std::ranges::contains(dialog.findChildren<QAbstractButton *>(), u"Abbrechen"_s, &QAbstractButton::text));
    }

    void theChosenFontIsUsedAtOnce()
    {
        const QStringList families = QFontDatabase::families();
        const auto other = std::ranges::find_if(families, [](const QString &name) { return name != QFont().family(); });
        if (other == families.end()) {
            QSKIP("There is only one font");
        }
        choose("fontFamily", *other);
        QCOMPARE(QApplication::font().family(), *other);
        QCOMPARE(Preferences::readFrom(m_settings).fontFamily, *other);
    }

    void filesFromTheDockAreOpenedTogether()
    {
        const QStringList paths{writeFile(m_home, u"one.log"_s, "Error: one\n"),
                                writeFile(m_home, u"two.log"_s, "Error: two\n")};
        for (const QString &path : paths) {
            QFileOpenEvent request(path);
            QCoreApplication::sendEvent(QCoreApplication::instance(), &request);
        }
        QTRY_VERIFY(selection().analysis());
        QCOMPARE(m_window->investigation().subject().paths, paths);
    }

    void theLogFileHoldsTimesButNothingOfTheInput()
    {
        addLogFile(logFolder());
        m_window->investigation().open({writeFile(m_home, u"payroll.log"_s, "Error: payroll is locked\n")});
        QTRY_VERIFY(selection().analysis());

        QDesktopServices::setUrlHandler(u"file"_s, this, "browse");
        action(*m_window, u"Open Log Folder").trigger();
        QDesktopServices::unsetUrlHandler(u"file"_s);
        QFile file(m_browsed.toLocalFile() + u"/faultline.log"_s);
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QByteArray logged = file.readAll();
        QVERIFY(logged.contains(" ms"));
        QVERIFY(!logged.contains("payroll"));
    }

    void theLogFilesStaySmall()
    {
        const QTemporaryDir folder;
        addLogFile(folder.path());
        for (int line = 0; line < 500; ++line) {
            spdlog::debug(std::string(10'000, 'x'));
        }
        const QFileInfoList files = QDir(folder.path()).entryInfoList(QDir::Files);
        QCOMPARE(files.size(), 3);
        QVERIFY(std::ranges::all_of(files, [](const QFileInfo &file) { return file.size() <= qint64{1} << 20; }));
    }

    void aLogFolderThatCannotBeMadeIsOnlyReported()
    {
        QVERIFY(QDir(logFolder()).removeRecursively());
        addLogFile(writeFile(m_home, u"plain"_s, "") + u"/logs"_s);
        QCOMPARE(spdlog::default_logger()->sinks().size(), 1U);
        action(*m_window, u"Open Log Folder").trigger();
        QVERIFY(std::ranges::any_of(m_window->findChildren<Banner *>(), [](const Banner *banner) {
            return banner->message().contains(u"can't be opened");
        }));
    }

    void whateverTakesTheFocusHasAName()
    {
        QStringList nameless;
        QVERIFY(tour([&](const QWidget &view) {
            for (QWidget *widget : view.findChildren<QWidget *>()) {
                if (isTabStop(*widget) && spokenFor(widget).isEmpty()) {
                    nameless << describe(*widget);
                }
            }
        }));
        nameless.removeDuplicates();
        QVERIFY2(nameless.isEmpty(), qPrintable(nameless.join(u'\n')));
    }

    void tabGoesThroughThePanesFromLeftToRightAndBack()
    {
        QVERIFY(openDemo());
        m_window->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&*m_window));
        QWidget &findings = child<FindingsView>(*m_window);
        auto &pages = child<QTabWidget>(*m_window);
        for (int page = 0; page < pages.count(); ++page) {
            pages.setCurrentIndex(page);
            findings.setFocus();
            QStringList panes;
            for (int presses = 0; presses < 100 && (presses == 0 || !findings.hasFocus()); ++presses) {
                QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
                const QWidget *pane = QApplication::focusWidget();
                while (pane && pane->parentWidget() != pages.parentWidget()) {
                    pane = pane->parentWidget();
                }
                if (pane && !panes.endsWith(QLatin1StringView(pane->metaObject()->className()))) {
                    panes << QLatin1StringView(pane->metaObject()->className());
                }
            }
            QCOMPARE(panes.join(u' '), u"QTabWidget faultline::Inspector faultline::FindingsView"_s);
        }
    }

    void enterLeadsThroughTheWizard()
    {
        QVERIFY(openDemo());
        child<Fixing>(*m_window).fixAllAction()->trigger();
        settle();
        auto &wizard = child<FixWizard>(*m_window);
        for (const FixSession::Page page : {FixSession::Options, FixSession::Diff, FixSession::Apply}) {
            QTest::keyClick(wizard.focusWidget(), Qt::Key_Return);
            settle();
            QCOMPARE(wizard.currentId(), page);
        }
    }

    void mnemonicsDifferWithinAMenu_data()
    {
        QTest::addColumn<QString>("code");
        for (const QString &code : language::available()) {
            QTest::newRow(qPrintable(code)) << code;
        }
    }

    void mnemonicsDifferWithinAMenu()
    {
        QFETCH(QString, code);
        language::use(code);
        start();
        QVERIFY(openDemo());
        QStringList clashes;
        auto &pages = child<QTabWidget>(*m_window);
        for (int page = 0; page < pages.count(); ++page) {
            pages.setCurrentIndex(page);
            selection().stepFinding(1); // The finding decides what the action that fixes it is called.
            clashes << clashesAmong(m_window->menuBar()->actions());
            for (const QMenu *menu : m_window->findChildren<QMenu *>()) {
                clashes << clashesAmong(menu->actions());
            }
        }
        clashes.removeDuplicates();
        QVERIFY2(clashes.isEmpty(), qUtf8Printable(clashes.join(u'\n')));
    }

private:
    static bool isTabStop(const QWidget &widget)
    {
        return widget.isVisible() && (widget.focusPolicy() & Qt::TabFocus) != 0 && !widget.focusProxy();
    }

    /// What a screen reader announces: the name, or the words themselves of running text.
    static QString spokenFor(QWidget *widget)
    {
        const bool isProse = qobject_cast<QTextBrowser *>(widget) != nullptr;
        return QAccessible::queryAccessibleInterface(widget)->text(isProse ? QAccessible::Value : QAccessible::Name);
    }

    // NOLINTNEXTLINE(misc-no-recursion): bounded by the depth of the widgets
    static QString describe(const QObject &object)
    {
        const QString name = QLatin1StringView(object.metaObject()->className());
        return object.parent() && !name.startsWith(u"faultline") ? name + u" in "_s + describe(*object.parent()) : name;
    }

    static QStringList clashesAmong(const QList<QAction *> &actions)
    {
        QStringList clashes;
        QMap<QKeySequence, QString> taken;
        for (const QAction *entry : actions) {
            const QKeySequence key = QKeySequence::mnemonic(entry->text());
            if (!key.isEmpty() && taken.contains(key)) {
                clashes << taken[key] + u" and "_s + entry->text();
            }
            taken[key] = entry->text();
        }
        return clashes;
    }

    /// Shows each page of the window and of the wizard, and each dialog, to @p visit.
    bool tour(const std::function<void(const QWidget &)> &visit)
    {
        visit(*m_window);
        if (!openDemo()) {
            return false;
        }
        auto &pages = child<QTabWidget>(*m_window);
        for (int page = 0; page < pages.count(); ++page) {
            pages.setCurrentIndex(page);
            settle();
            visit(*m_window);
        }
        for (const QStringView entry : {u"Export Report", u"Export Redacted", u"Settings", u"Rules"}) {
            action(*m_window, entry).trigger();
            settle();
            const std::unique_ptr<QDialog> dialog(m_window->findChild<QDialog *>());
            if (!dialog) {
                return false;
            }
            visit(*dialog);
        }
        const auto &fixing = child<Fixing>(*m_window);
        return tourWizard(*fixing.fixAction(), visit) == FixSession::Walkthrough
               && tourWizard(*fixing.fixAllAction(), visit) == FixSession::Closing;
    }

    /// Returns the page on which the wizard that @p entry opens ends.
    int tourWizard(QAction &entry, const std::function<void(const QWidget &)> &visit)
    {
        entry.trigger();
        settle();
        const std::unique_ptr<FixWizard> wizard(&child<FixWizard>(*m_window));
        for (int before = -1; std::exchange(before, wizard->currentId()) != wizard->currentId(); settle()) {
            visit(*wizard);
            wizard->button(wizard->currentPage()->isCommitPage() ? QWizard::CommitButton : QWizard::NextButton)
                ->click();
        }
        return wizard->currentId();
    }

    /// Waits for the background jobs, and for those that they lead to.
    static void settle()
    {
        for (int round = 0; round < 5; ++round) {
            BackgroundJob::pool().waitForDone();
            QTest::qWait(10);
        }
    }

    void start()
    {
        m_window.emplace(m_settings);
        m_window->show();
    }

    bool openDemo()
    {
        m_window->investigation().openDemo();
        return QTest::qWaitFor([this] { return selection().analysis() != nullptr; });
    }

    void choose(const char *setting, const QString &value)
    {
        action(*m_window, u"Settings").trigger();
        auto &box = child<QComboBox>(*m_window, setting);
        box.setCurrentIndex(box.findData(value));
        child<SettingsDialog>(*m_window).accept();
    }

    QString firstMenu() const { return m_window->menuBar()->actions().constFirst()->text(); }
    Selection &selection() { return m_window->investigation().selection(); }

    QTemporaryDir m_home;
    QSettings m_settings{m_home.filePath(u"settings.ini"_s), QSettings::IniFormat};
    std::optional<MainWindow> m_window;
    QUrl m_browsed;
};

QTEST_MAIN(DesktopTest)
#include "tst_desktop.moc"
