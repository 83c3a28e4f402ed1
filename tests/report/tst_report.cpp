#include "Reports.h"
#include "base/Text.h"
#include "report/Report.h"
#include "report/Wording.h"
#include "support/Fixtures.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

#include <rapidcheck.h>

using namespace faultline;
using test::rendered;
using test::saying;

namespace {

constexpr std::array allFormats{ReportFormat::Text, ReportFormat::Json, ReportFormat::Markdown, ReportFormat::Sarif,
                                ReportFormat::Html};

Run applyThat(Outcome outcome)
{
    return {.command = "apply", .outcome = outcome, .spans = {{}}};
}

Finding findingOf(Severity severity, std::size_t diagnostics)
{
    return {.severity = severity, .run = 0, .diagnostics = std::vector<Diagnostic>(diagnostics)};
}

} // namespace

class ReportTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void wordsTheVerdict()
    {
        const auto verdict = [](std::vector<Run> runs, std::vector<Finding> findings = {}) {
            return wording::verdict({.runs = std::move(runs), .findings = std::move(findings)}).toUtf8();
        };
        const ResourceFact fact{*Address::parse("aws_eip.a"), {}};
        Run failed = applyThat(Outcome::Failed);
        QCOMPARE(verdict({failed}, {findingOf(Severity::Error, 1)}), "Apply failed: 1 error.");
        QCOMPARE(verdict({failed}), "Apply failed, but the log does not show the error.");
        Run repeat = failed;
        repeat.repeatOf = 0;
        QCOMPARE(verdict({failed, repeat}, {findingOf(Severity::Error, 2)}),
                 "Apply failed: 2 errors, 1 cause. The log shows this run 2 times.");
        QCOMPARE(verdict({failed, repeat, applyThat(Outcome::Succeeded)}, {findingOf(Severity::Error, 1)}),
                 "2 runs: 1 failed, 1 succeeded. 1 error.");
        failed.completed = {fact, fact};
        failed.failed = failed.blocked = {fact};
        QCOMPARE(verdict({failed}, {findingOf(Severity::Error, 2), findingOf(Severity::Error, 1)}),
                 "Apply failed: 3 errors, 2 causes. 2 done, 1 failed, 1 blocked.");
        QCOMPARE(verdict({applyThat(Outcome::Succeeded)}, {findingOf(Severity::Warning, 1)}),
                 "Apply succeeded with 1 warning.");
        QCOMPARE(verdict({applyThat(Outcome::Interrupted)}), "Apply was interrupted.");
        QCOMPARE(verdict({applyThat(Outcome::Unknown)}), "The log stops before the apply ends.");
        Run traced = applyThat(Outcome::Unknown);
        traced.reachedEnd = true;
        QCOMPARE(verdict({traced}), "The trace shows no error.");
        QCOMPARE(verdict({}), "This text holds no Terraform or OpenTofu run, and no error.");
    }

    void splitsAdviceAtBackticks()
    {
        const std::vector<wording::Span> expected{{"Run "}, {"a b", true}, {", not `c"}};
        QVERIFY(wording::spans("Run `a b`, not `c") == expected);
    }

    void wrapsProseButNotCommands()
    {
        const std::string command = "terraform import " + std::string(60, 'a') + " b";
        Analysis analysis = saying("one two three four five six seven eight nine ten eleven twelve");
        analysis.findings[0].advice.steps[0].command = command;
        const std::string report = rendered(analysis, {.style = {.width = 40}});
        QVERIFY(report.contains("  Why\n    one two three four five six seven\n    eight nine ten"));
        QVERIFY(report.contains("\n      1 │ one two"));
        QVERIFY(report.contains(command + '\n'));
    }

    void anyBytesGiveValidJson()
    {
        QVERIFY(rc::check([](const std::string &bytes) {
            const std::string json = rendered(saying(bytes + "\"\\\t."), {.format = ReportFormat::Json});
            RC_ASSERT(QJsonDocument::fromJson(QByteArray::fromStdString(json))[u"findings"].toArray().size() == 1);
        }));
    }

    void noControlCharacterReachesTheTerminal()
    {
        QVERIFY(rc::check([](const std::string &bytes) {
            const QByteArray report = QByteArray::fromStdString(rendered(saying(bytes + "\x1b]0;x\a\xc2\x9b.")));
            RC_ASSERT(report.isValidUtf8());
            RC_ASSERT(std::ranges::none_of(QString::fromUtf8(report),
                                           [](QChar c) { return c != u'\n' && c.category() == QChar::Other_Control; }));
        }));
    }

    void markupStaysText()
    {
        QVERIFY(rc::check([](const std::string &bytes) {
            const std::string html =
                rendered(saying(bytes + "\"><img src=x>`<img>`{{{style}}}"), {.format = ReportFormat::Html});
            RC_ASSERT(!html.contains("<img"));
            RC_ASSERT(html.contains("&lt;img src=x&gt;"));
        }));
    }

    void policyAllowsOnlyTheStyleSheet()
    {
        const QByteArray html = QByteArray::fromStdString(rendered(saying("a"), {.format = ReportFormat::Html}));
        const QByteArray style = html.first(html.indexOf("</style>")).sliced(html.indexOf("<style>") + 7);
        const QByteArray hash = QCryptographicHash::hash(style, QCryptographicHash::Sha256).toBase64();
        QVERIFY(html.contains("default-src 'none'; style-src 'sha256-" + hash + "';"));
    }

    void htmlIsBoundedAndSaysSo()
    {
        Analysis analysis = saying(std::string(8000, '"'));
        analysis.findings.resize(150, Finding(analysis.findings[0]));
        analysis.runs.resize(60, Run(analysis.runs[0]));
        const std::string html = rendered(analysis, {.format = ReportFormat::Html});
        QVERIFY(html.contains("Runs that this report leaves out"));
        QVERIFY(html.size() < 2'000'000);
        QVERIFY(html.contains("more findings. The JSON format has them all."));
    }

    void secretKnownFromOnePlaceIsMaskedInAll()
    {
        const std::string secret = "plum7tree42";
        Analysis analysis = saying("value " + secret + " in /home/ann/x");
        analysis.findings[0].diagnostics[0].address = Address::parse("aws_eip.a[\"" + secret + "\"]");
        analysis.findings.push_back(findingOf(Severity::Warning, 1));
        analysis.findings[1].diagnostics[0].snippet = {{3, "password = \"" + secret + '"'}};
        for (const ReportFormat format : allFormats) {
            const std::string report = rendered(analysis, {.format = format});
            QVERIFY(!report.contains(secret) && !report.contains("/ann/"));
            QVERIFY(report.contains("value REDACTED-1 in ~/x"));
            QVERIFY(rendered(analysis, {.format = format, .masking = Masking::None}).contains(secret));
        }
        const QString copied = *renderFinding(analysis, 0, ReportFormat::Text);
        QVERIFY(copied.contains(u"REDACTED-1") && !copied.contains(text::toQString(secret)));
    }

    void everyFormatShowsAStepsCondition()
    {
        Analysis analysis = saying("a");
        analysis.findings[0].advice.steps[0].onlyIf = Answer{"Is it running?", false};
        for (const ReportFormat format : allFormats) {
            QVERIFY(rendered(analysis, {.format = format}).contains("Is it running? Only if the answer is no:"));
        }
    }

    void learnsFromPartsOfTheInputsThatItDoesNotShow()
    {
        const QTemporaryDir folder;
        test::writeFile(folder, u"m/main.tf"_qs, "variable \"pin\" {\n  sensitive = true\n}\n");
        test::writeFile(folder, u"m/terraform.tfvars"_qs, "pin = \"quince\"\n");
        const QString log = test::writeFile(folder, u"a.log"_qs, "Error: neither sesame nor quince opens it\n");
        const QString other = test::writeFile(folder, u"b.log"_qs, "[DEBUG] password=sesame\n");
        const Analysis analysis = test::analyzePaths({log, other, folder.filePath(u"m"_qs)});
        for (const ReportFormat format : allFormats) {
            QVERIFY(rendered(analysis, {.format = format}).contains("neither REDACTED-1 nor REDACTED-2 opens"));
        }
    }

    void readsALargeLogAgainOnlyForAWordThatCouldBeASecret()
    {
        const auto logWith = [](const QByteArray &error) {
            const QByteArray filler = "2030-01-01T00:00:00.000Z [TRACE] vertex \"a.b\": visit complete\n";
            // The second line looks like bookkeeping, so it is not in the sample.
            return test::analyzeText((filler.repeated(2000) + "2030-01-01T00:00:00.000Z [TRACE] password=plum7tree42\n"
                                      + filler.repeated(50'000) + "\nError: " + error + '\n')
                                         .toStdString());
        };
        bool readAgain = false;
        const Supervisor watch{.progress = [&](qint64, qint64) { readAgain = true; }};
        const Analysis harmless =
            logWith("vpc-0a1b2c3d4e5f60718 of module.stack_12.aws_s3_bucket.a is not in us-east-1");
        const Analysis leaking = logWith("the server refused plum7tree42.");
        QCOMPARE(leaking.findings.size(), 1);
        for (const ReportFormat format : {ReportFormat::Text, ReportFormat::Json}) {
            readAgain = false;
            QVERIFY(renderReport(harmless, {.format = format}, watch) && !readAgain);
            QVERIFY(renderReport(leaking, {.format = format}, watch)->bytes.contains("refused REDACTED-1.")
                    && readAgain);
        }
    }

    void masksAPlainWordThatOneLineOfALargeLogGivesAway_data()
    {
        const QByteArray time = "2030-01-01T00:00:00.000Z ";
        const QByteArray bookkeeping = time + "[TRACE] vertex \"a.b\": visit complete\n";
        const QByteArray json = "{\"@level\":\"trace\",\"@message\":\"a";
        const QByteArray jsonTime = "\",\"@timestamp\":\"2030-01-01T00:00:00.000000Z\"";
        QTest::addColumn<QByteArray>("filler");
        QTest::addColumn<QByteArray>("telling");
        QTest::newRow("arguments") << bookkeeping << time + "[INFO]  CLI command args: \"-var\", \"password=§\"";
        QTest::newRow("provider") << bookkeeping << time + "[TRACE] provider.terraform-provider-a: sent: password=§";
        QTest::newRow("body") << bookkeeping << time + "[DEBUG] provider.a: sent:\n  body=\n  | {\"password\":\"§\"}";
        QTest::newRow("JSON") << json + jsonTime + "}\n" << json + jsonTime + ",\"password\":\"§\"}";
        QTest::newRow("providers all over") << time + "[TRACE] provider.a: served a request\n"
                                            << time + "[TRACE] provider.a: password=§";
        QTest::newRow("0.12") << QByteArray("2019/01/01 00:00:00 [TRACE] vertex \"a.b\": visit complete\n")
                              << QByteArray("2019/01/01 00:00:00 [TRACE] password=§");
    }

    void masksAPlainWordThatOneLineOfALargeLogGivesAway()
    {
        QFETCH(QByteArray, filler);
        QFETCH(QByteArray, telling);
        const Analysis analysis =
            test::analyzeText((filler.repeated(2200) + telling.replace("§", "plumtreehouse") + '\n'
                               + filler.repeated(40'000) + "\nError: the server refused plumtreehouse.\n")
                                  .toStdString());
        QVERIFY(renderReport(analysis, {.format = ReportFormat::Json})->bytes.contains("refused REDACTED-"));
    }

    void leavesOutTheSectionsThatAreNotChosen()
    {
        const Analysis analysis = saying("a");
        const std::string whole = rendered(analysis, {.format = ReportFormat::Html});
        const auto without = [&](Section section) {
            return rendered(analysis, {.format = ReportFormat::Html, .sections = ~Sections(section)});
        };
        for (const auto &[section, heading] : {std::pair(Section::Log, "In the log"),
                                               {Section::Resources, "Blocked"},
                                               {Section::Plan, "Planned changes"},
                                               {Section::Http, "HTTP exchange"},
                                               {Section::Timeline, "Timeline"}}) {
            QVERIFY2(whole.contains(heading) && !without(section).contains(heading), heading);
        }
    }

    void saysWhatBecameOfAFindingInTheNextRun()
    {
        const Analysis analysis = test::analyzeText(test::failureThenSuccess);
        QVERIFY(rendered(analysis).contains("Gone in run 2"));
        const auto fixedAmong = [&](std::vector<std::size_t> chosen) {
            const std::string json = rendered(analysis, {.format = ReportFormat::Json, .findings = std::move(chosen)});
            return QJsonDocument::fromJson(QByteArray::fromStdString(json))[u"comparisons"][0][u"fixed"].toArray();
        };
        QCOMPARE(fixedAmong({0, 1}), QJsonArray({0, 1}));
        QCOMPARE(fixedAmong({1}), QJsonArray{0});
    }

    void neverReplacesAnInput()
    {
        const QTemporaryDir folder;
        const QString log = test::writeFile(folder, QStringLiteral("a.log"), "Error: it broke\n");
        const QString link = folder.filePath(QStringLiteral("link"));
        QVERIFY(QFile::link(log, link));
        const Analysis analysis = test::analyzePaths({log});
        QVERIFY(!writeOutput(analysis, log, "a report"));
        QVERIFY(!writeOutput(analysis, link, "a report"));
        QCOMPARE(QFileInfo(log).size(), 16);

        const QString report = test::writeFile(folder, QStringLiteral("report.txt"), "old");
        QVERIFY(writeOutput(analysis, report, "a report"));
        QCOMPARE(QFileInfo(report).size(), 8);
    }
};

QTEST_GUILESS_MAIN(ReportTest)
#include "tst_report.moc"
