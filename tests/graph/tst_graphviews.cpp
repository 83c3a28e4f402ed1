#include "common/Banner.h"
#include "common/EmptyView.h"
#include "common/Selection.h"
#include "graph/GraphCanvas.h"
#include "graph/GraphPage.h"
#include "graph/Minimap.h"
#include "support/Fixtures.h"
#include "support/Widgets.h"
#include "timeline/GanttChart.h"
#include "timeline/LoadChart.h"
#include "timeline/TimelinePage.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QTableView>

using namespace faultline;
using namespace faultline::test;
using namespace Qt::StringLiterals;

class GraphViewsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { BackgroundJob::pool().waitForDone(); }

    void buildsNothingUntilItIsShown()
    {
        Selection selection;
        GraphPage page(selection);
        open(selection, {u"failed/trace.log.gz"_s});
        settle();
        QVERIFY(!child<GraphCanvas>(page).picture());
        show(page);
        QCOMPARE(child<GraphCanvas>(page).picture()->boxes.size(), 4U);

        selection.setAnalysis(std::make_shared<const Analysis>(analyzeText("Error: no resources here\n")));
        settle();
        QVERIFY(child<EmptyView>(page).isVisible());
        QVERIFY(!child<GraphCanvas>(page).picture());
    }

    void keysLeadFromTheFailureToWhatItBlocked()
    {
        Selection selection;
        GraphPage page(selection);
        open(selection, {u"failed/plain.log"_s, u"failed/module"_s});
        show(page);
        auto &canvas = child<GraphCanvas>(page);
        QCOMPARE(currentName(canvas), selection.address()->text());

        QTest::keyClick(&canvas, Qt::Key_Down);
        QTest::keyClick(&canvas, Qt::Key_Down);
        QCOMPARE(selection.address()->text(), "terraform_data.announce");
        QCOMPARE(canvas.emphasis().way.size(), 3U);
        QVERIFY(child<QLabel>(page, "aboutNode").text().contains(u"waited for module.region"));

        std::optional<LogSpan> place;
        std::optional<SourceExcerpt> source;
        connect(&selection, &Selection::placeChosen, this, [&](const LogSpan &span) { place = span; });
        connect(&selection, &Selection::sourceChosen, this, [&](const SourceExcerpt &excerpt) { source = excerpt; });
        QTest::keyClick(&canvas, Qt::Key_Return);
        QVERIFY(place && lineAt(selection, *place).contains("terraform_data.announce"));
        QTest::keyClick(&canvas, Qt::Key_S);
        QVERIFY(source);
        QCOMPARE(source->file, "main.tf");
        QCOMPARE(selection.analysis()->folders[0]->file("main.tf")->text(source->range),
                 "resource \"terraform_data\" \"announce\"");
    }

    void widensToShowWhatIsChosen()
    {
        Selection selection;
        GraphPage page(selection);
        open(selection, {u"failed/trace.log.gz"_s});
        show(page);
        auto &canvas = child<GraphCanvas>(page);
        selection.chooseAddress(*Address::parse("time_sleep.cdn"));
        settle();
        QCOMPARE(currentName(canvas), "time_sleep.cdn");
        QCOMPARE(child<QComboBox>(page).currentText(), u"Whole graph");

        const graph::NodeId below = *canvas.emphasis().current - 1;
        QTest::mouseClick(&canvas, Qt::LeftButton, {}, canvas.placeOf(below).center().toPoint());
        QCOMPARE(selection.address()->text(), "terraform_data.cdn_purge");
    }

    void foldsAndUnfolds()
    {
        Selection selection;
        GraphPage page(selection);
        open(selection, {u"failed/trace.log.gz"_s});
        show(page);
        auto &canvas = child<GraphCanvas>(page);
        QTest::keyClick(&canvas, Qt::Key_Backspace);
        settle();
        QCOMPARE(currentName(canvas), "module.region[\"eu.west 1\"]");
        QCOMPARE(canvas.picture()->boxes.size(), 2U);
        QTest::mouseDClick(&canvas, Qt::LeftButton, {}, canvas.placeOf(*canvas.emphasis().current).center().toPoint());
        settle();
        QCOMPARE(canvas.picture()->boxes.size(), 4U);

        action(page, u"Show Variables").trigger();
        settle();
        QVERIFY(std::ranges::contains(canvas.picture()->folded.items, "root", &graph::Item::name));
    }

    void searchOpensGroupsAndZoomKeepsThemInView()
    {
        Selection selection;
        GraphPage page(selection);
        selection.setAnalysis(std::make_shared<const Analysis>(analyzeText(applyOf(300))));
        show(page);
        auto &canvas = child<GraphCanvas>(page);
        QCOMPARE(canvas.picture()->boxes.size(), 1U);
        QVERIFY(!child<Minimap>(page).isVisible());

        QTest::keyClick(&canvas, Qt::Key_F, Qt::ControlModifier);
        QTest::keyClicks(QApplication::focusWidget(), u"HOST[25"_s);
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        settle();
        QCOMPARE(currentName(canvas), "a_b.host[250]");
        QCOMPARE(canvas.emphasis().matches.size(), 11U);
        const auto inView = [&](graph::NodeId box) { return QRectF(canvas.rect()).contains(canvas.placeOf(box)); };
        QVERIFY(inView(*canvas.emphasis().current) && !inView(0));

        auto &minimap = child<Minimap>(page);
        QVERIFY(minimap.isVisible());
        QTest::mouseClick(&minimap, Qt::LeftButton, {}, {1, 1});
        QVERIFY(inView(0) && !inView(299));
        action(page, u"Fit").trigger();
        QVERIFY(inView(0) && inView(299) && !minimap.isVisible());
    }

    void exportsEachFormat()
    {
        Selection selection;
        GraphPage page(selection);
        open(selection, {u"cycle/module"_s});
        show(page);
        QVERIFY(child<QLabel>(page, "aboutNode").text().contains(u"main.tf, line"));
        const QTemporaryDir folder;
        for (const auto &[name, start] :
             {std::pair(u"a.svg"_s, "<svg"), {u"a.PNG"_s, "\x89PNG"}, {u"a.dot"_s, "digraph"}}) {
            page.exportTo(folder.filePath(name));
            settle();
            QFile file(folder.filePath(name));
            QVERIFY(file.open(QIODevice::ReadOnly));
            QVERIFY(file.readAll().startsWith(start));
        }
        page.exportTo(folder.filePath(u"missing/a.svg"_s));
        settle();
        QVERIFY(child<Banner>(page).message().contains(u"can't be written"));
    }

    void timelineFollowsAndLeadsTheSelection()
    {
        Selection selection;
        TimelinePage page(selection);
        auto &table = child<QTableView>(page);
        const QAbstractItemModelTester tester(table.model());
        open(selection, {u"clean/ui.jsonl"_s, u"clean/module"_s});
        show(page);
        auto &chart = child<GanttChart>(page);
        QVERIFY(child<LoadChart>(page).isVisible());
        QCOMPARE(table.model()->index(0, 0).data().toString(), u"time_sleep.database");

        table.selectRow(1);
        QCOMPARE(selection.address()->text(), "time_sleep.cdn");
        selection.chooseAddress(*Address::parse("time_sleep.app"));
        QCOMPARE(selection.run()->operations[chart.current().value()].address.text(), "time_sleep.app");
        QCOMPARE(table.currentIndex().siblingAtColumn(0).data().toString(), u"time_sleep.app");

        child<QComboBox>(page).setCurrentText(u"Critical path"_s);
        QTest::keyClick(&chart, Qt::Key_Home);
        QCOMPARE(selection.address()->text(), "time_sleep.network");
        std::optional<LogSpan> place;
        connect(&selection, &Selection::placeChosen, this, [&](const LogSpan &span) { place = span; });
        const QPointF second = chart.gantt().plot.topLeft() + QPointF(10, 1.5 * chart.gantt().rowHeight);
        QTest::mouseDClick(chart.viewport(), Qt::LeftButton, {}, second.toPoint());
        QVERIFY(place && lineAt(selection, *place).contains("time_sleep.database: Creating"));

        action(table, u"Sort by Resource").trigger();
        QCOMPARE(table.model()->index(0, 0).data().toString(), u"null_resource.image");
    }

    void chartsZoomTogether()
    {
        Selection selection;
        TimelinePage page(selection);
        open(selection, {u"clean/ui.jsonl"_s});
        show(page);
        auto &chart = child<GanttChart>(page);
        const graph::Interval whole = chart.timeWindow();
        QTest::keyClick(&chart, Qt::Key_Plus);
        QVERIFY(chart.timeWindow().length() < whole.length());
        const Duration from = chart.timeWindow().from;
        QTest::keyClick(&chart, Qt::Key_Right);
        QVERIFY(chart.timeWindow().from > from);
        QCOMPARE(child<LoadChart>(page).timeWindow(), chart.timeWindow());
        for (const QChartView *view : page.findChildren<QChartView *>()) {
            QVERIFY(std::abs(view->chart()->plotArea().left() - chart.gantt().plot.left()) <= 1);
            QVERIFY(std::abs(view->chart()->plotArea().right() - chart.gantt().plot.right()) <= 1);
        }
        QTest::keyClick(&chart, Qt::Key_0);
        QCOMPARE(chart.timeWindow(), whole);
    }

    void showsManyOperationsWithoutAClock()
    {
        Selection selection;
        TimelinePage page(selection);
        selection.setAnalysis(std::make_shared<const Analysis>(analyzeText(applyOf(2000))));
        show(page);
        auto &chart = child<GanttChart>(page);
        QVERIFY(child<QLabel>(page, "timelineSummary").text().contains(u"no clock times"));
        QVERIFY(!child<LoadChart>(page).isVisible());
        QCOMPARE(chart.gantt().rows.size(), 2000U);

        child<QComboBox>(page).setCurrentText(u"By name"_s);
        QTest::keyClick(&chart, Qt::Key_End);
        QVERIFY(chart.gantt().rows.size() < 40);
        QCOMPARE(chart.gantt().rows.back(), 1999U);
    }

private:
    static void open(Selection &selection, const QStringList &names)
    {
        QStringList paths;
        std::ranges::transform(names, std::back_inserter(paths),
                               [](const QString &name) { return dataPath(u"graph/"_s + name); });
        selection.setAnalysis(std::make_shared<const Analysis>(analyzePaths(paths)));
    }

    /// Waits for the work in the background, and for any that its result starts.
    static void settle()
    {
        for (int round = 0; round < 3; ++round) {
            BackgroundJob::pool().waitForDone();
            QCoreApplication::processEvents();
        }
    }

    static void show(QWidget &page)
    {
        page.resize(590, 560);
        page.show();
        QVERIFY(QTest::qWaitForWindowActive(&page));
        page.setFocus();
        settle();
    }

    static std::string currentName(const GraphCanvas &canvas)
    {
        return canvas.picture()->folded.items[canvas.emphasis().current.value()].name;
    }

    static QByteArray lineAt(const Selection &selection, const LogSpan &span)
    {
        return QByteArray::fromStdString(selection.analysis()->inputs[span.input]->lines(span.first, 1).front());
    }

    static std::string applyOf(int hosts)
    {
        std::string log;
        for (int host = 0; host < hosts; ++host) {
            const std::string address = "a_b.host[" + std::to_string(host) + ']';
            log.append(address).append(": Creating...\n").append(address).append(": Creation complete after 3s\n");
        }
        return log;
    }
};

QTEST_MAIN(GraphViewsTest)
#include "tst_graphviews.moc"
