#include "io/Following.h"
#include "log/LogReader.h"
#include "report/Report.h"
#include "support/Fixtures.h"
#include "support/Writers.h"

#include <QDirIterator>

#include <rapidcheck.h>

#include <format>

using namespace faultline;
using namespace faultline::test;
using namespace Qt::StringLiterals;

/// What is found in a log does not depend on the pieces in which it comes.
class ReadingTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { qputenv("RC_PARAMS", qgetenv("RC_PARAMS") + " max_success=4"); }
    void blocksAndThreadsMakeNoDifference_data() { addRecordings(); }
    void blocksAndThreadsMakeNoDifference();
    void aLogReadAsItGrowsGivesWhatOneReadingDoes_data() { addRecordings(); }
    void aLogReadAsItGrowsGivesWhatOneReadingDoes();
    void onlyWhatIsNewIsRead();
    void aFileIsFollowedThroughTruncationRotationAndDeletion();
    void aPipeIsFollowedToItsEnd();
    void waitingForASilentPipeCanBeCancelled();
    void theWriterOfADroppedPipeCanGoOn();
    void aGlimpseHasTheFirstLinesButNeverAPlan();

private:
    static void addRecordings();
};

namespace {

using Bookmarks = std::vector<std::shared_ptr<const Bookmark>>;

/// A log that is kept up with, as the window does it.
struct Followed
{
    explicit Followed(const QString &path)
        : opened(openPaths({path}, {}, PipeWait::ForFirstLines).value())
    {}

    bool catchUp() { return faultline::catchUp(opened.logs.front(), {}).value(); }
    Analysis analyze() { return faultline::analyze(opened, builtInRules(), {}, {.bookmarks = &bookmarks}).value(); }

    Opened opened;
    Bookmarks bookmarks;
};

Opened openedOf(std::shared_ptr<const Bytes> bytes)
{
    return {.logs = {{.name = u"log"_s, .bytes = std::move(bytes)}}};
}

/// The result, with the times and places that it leaves out.
std::string describe(const Analysis &analysis)
{
    std::string all = renderReport(analysis, {ReportFormat::Json, Masking::None}).value().bytes;
    const auto add = [&all](const auto &stretch) {
        all += std::format("{} {} {} {}\n", stretch.lines.first.value(), stretch.lines.last.value(),
                           stretch.start.value_or(ClockTime()).time_since_epoch().count(),
                           stretch.end.value_or(ClockTime()).time_since_epoch().count());
    };
    for (const Run &run : analysis.runs) {
        all += std::format("run {} {}\n", run.spans.front().first.value(), run.spans.front().last.value());
        std::ranges::for_each(run.operations, add);
        std::ranges::for_each(run.phases, add);
        std::ranges::for_each(run.retries, add);
    }
    for (const Finding &finding : analysis.findings) {
        all += std::format("{} exchanges\n", finding.exchanges.size());
    }
    return all + std::format("{} lines", analysis.inputs.front()->lineCount());
}

std::string firstError(const Analysis &analysis)
{
    return analysis.findings.empty() ? std::string() : analysis.findings.front().diagnostics.at(0).summary;
}

template <typename T>
T anyIn(T from, T to)
{
    return *rc::gen::resize(100, rc::gen::inRange(from, to));
}

} // namespace

void ReadingTest::addRecordings()
{
    QTest::addColumn<QByteArray>("log");
    const auto contentOf = [](const QString &path) {
        const std::shared_ptr<const Bytes> bytes = openPaths({path}, {}).value().logs.at(0).bytes;
        return QByteArray::fromStdString(bytes->slice(0, bytes->size()));
    };
    const QDir runs(dataPath(u"runs"_s));
    for (QDirIterator files(runs.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QString path = files.next();
        QTest::newRow(qUtf8Printable(runs.relativeFilePath(path))) << contentOf(path);
    }
    const QByteArray trace = contentOf(runs.filePath(u"throttled/trace.log.gz"_s));
    QTest::newRow("a cut trace, another and console output")
        << trace.first(trace.indexOf('\n', trace.size() / 2) + 1) + contentOf(runs.filePath(u"not-json/trace.log.gz"_s))
               + contentOf(runs.filePath(u"not-json/plain.log"_s));
    // Only its last line shows that the lines before it are no console output.
    QTest::newRow("relayed records that quote errors")
        << QByteArray("2024-05-01T10:00:00.000Z [DEBUG] provider.aws: the script said:\nError: not ours\n"
                      "and then it ended: timestamp=2024-05-01T10:00:00.000Z\n")
               .repeated(300);
    QTest::newRow("bodies that quote errors")
        << QByteArray(
               "2024-05-01T10:00:00.000Z [DEBUG] provider.aws: HTTP Response Received:\n  http.response.body=\n"
               "  | Error: not ours\n  | 2024-05-01T10:00:00.000Z [ERROR] nor is this\n   http.status_code=200\n")
               .repeated(300);
}

void ReadingTest::blocksAndThreadsMakeNoDifference()
{
    QFETCH(QByteArray, log);
    const Opened opened = openedOf(Bytes::inMemory(log));
    const auto readIn = [&](const Division &division) {
        return describe(analyze(opened, builtInRules(), {}, {.division = division}).value());
    };
    const std::string atOnce = readIn({maxLineBytes, 1});
    QVERIFY(rc::check([&] { RC_ASSERT(readIn({anyIn<std::size_t>(1, 3000), anyIn(1, 5)}) == atOnce); }));
}

void ReadingTest::aLogReadAsItGrowsGivesWhatOneReadingDoes()
{
    QFETCH(QByteArray, log);
    QVERIFY(rc::check([&] {
        Spool spool;
        Bookmarks bookmarks;
        Analysis followed;
        std::string_view rest(log.begin(), log.end());
        for (int step = anyIn(2, 6); step > 0 && !rest.empty(); --step) {
            const auto length = anyIn<std::size_t>(1, rest.size() + 1);
            RC_ASSERT(spool.append(rest.substr(0, length)).has_value());
            rest.remove_prefix(length);
            followed = analyze(openedOf(spool.bytes()), builtInRules(), {}, {.bookmarks = &bookmarks}).value();
        }
        RC_ASSERT(describe(followed) == describe(analyze(openedOf(spool.bytes()), builtInRules()).value()));
    }));
}

void ReadingTest::onlyWhatIsNewIsRead()
{
    const QTemporaryDir folder;
    const QByteArray progress = QByteArray("aws_eip.a: Still creating... [10s elapsed]\n").repeated(20'000);
    const QString path = writeFile(folder, u"apply.log"_s, progress.toStdString());
    Followed log(path);
    log.analyze();
    QVERIFY(!log.catchUp());

    append(path, "Error: out of addresses\n");
    QVERIFY(log.catchUp());
    qint64 firstRead = 0;
    const Supervisor watch{.progress = [&](qint64 done, qint64) { firstRead = firstRead > 0 ? firstRead : done; }};
    const Analysis analysis = analyze(log.opened, builtInRules(), watch, {.bookmarks = &log.bookmarks}).value();
    QCOMPARE(firstError(analysis), "out of addresses");
    QVERIFY(firstRead >= progress.size());
}

void ReadingTest::aFileIsFollowedThroughTruncationRotationAndDeletion()
{
    const QTemporaryDir folder;
    const QString path = writeFile(folder, u"apply.log"_s, "Error: the first\n");
    Followed log(path);
    const Analysis first = log.analyze();
    const auto isNow = [&log](std::string_view error, QStringView notice) {
        const bool changed = log.catchUp();
        const Analysis analysis = log.analyze();
        return changed && firstError(analysis) == error && analysis.notices.join(u'\n').contains(notice);
    };

    QVERIFY(QFile::resize(path, 0));
    QVERIFY(isNow("the first", u"was emptied"));
    append(path, "Error: the second, which is longer\n");
    QVERIFY(isNow("the second, which is longer", u"started anew"));
    QVERIFY(!log.analyze().inputs[0]->extends(*first.inputs[0]));

    QVERIFY(QFile::rename(path, path + u".1"_s));
    QVERIFY(isNow("the second, which is longer", u"deleted or moved"));
    QVERIFY(!log.catchUp());
    writeFile(folder, u"apply.log"_s, "Error: the thi");
    QVERIFY(isNow("the thi", u"started anew"));

    append(path, "rd\n");
    QVERIFY(log.catchUp());
    QCOMPARE(firstError(log.analyze()), "the third");
    QCOMPARE(log.analyze().notices, QStringList());
}

void ReadingTest::aPipeIsFollowedToItsEnd()
{
    NamedPipe pipe;
    pipe.write("aws_eip.a: Creating...\n");
    Followed log(pipe.path());
    const Analysis first = log.analyze();
    QCOMPARE(first.runs.at(0).unfinished.size(), 1);

    pipe.write("Error: out of addresses\n");
    pipe.close();
    QTRY_VERIFY((log.catchUp(), !log.opened.logs[0].pipe));
    QCOMPARE(firstError(log.analyze()), "out of addresses");
    QVERIFY(log.analyze().inputs[0]->extends(*first.inputs[0]));
}

void ReadingTest::waitingForASilentPipeCanBeCancelled()
{
    const NamedPipe pipe;
    int asked = 0;
    const Result<Opened> opened = openPaths({pipe.path()}, {[&] { return ++asked > 2; }});
    QVERIFY(!opened && opened.error().cancelled);
}

void ReadingTest::theWriterOfADroppedPipeCanGoOn()
{
    NamedPipe pipe;
    pipe.write("aws_eip.a: Creating...\n");
    QCOMPARE(Followed(pipe.path()).opened.logs.size(), 1);
    // This is more than a pipe holds, so it returns only if somebody reads.
    QVERIFY(pipe.write(std::string(std::size_t{2} << 20, '\n')));
}

void ReadingTest::aGlimpseHasTheFirstLinesButNeverAPlan()
{
    const QString trace = dataPath(u"runs/provider-killed/trace.log.gz"_s);
    const std::shared_ptr<const LogText> glimpse = glimpseOf(trace);
    QVERIFY(glimpse && glimpse->lineCount() > 100);
    QCOMPARE(glimpse->lines({}, glimpse->lineCount()),
             analyzePaths({trace}).inputs[0]->lines({}, glimpse->lineCount()));
    QVERIFY(!glimpseOf(dataPath(u"plans/plan.json"_s)));
    QVERIFY(!glimpseOf(dataPath(u"plans"_s)));
}

QTEST_GUILESS_MAIN(ReadingTest)
#include "tst_reading.moc"
