#include "base/Text.h"
#include "diagnose/GuardedPattern.h"
#include "diagnose/RuleCheck.h"
#include "diagnose/SdkEnvelope.h"
#include "rules/RuleFile.h"
#include "support/Fixtures.h"

#include <QDir>
#include <QTest>

#include <rapidcheck.h>

using namespace faultline;
using namespace faultline::test;

class RulesTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void eachRuleHoldsToItsExampleAndNearMiss();
    void theBuiltInRulesAreThoseOfTheirFiles();
    void fillsAdviceWithTheErrorsNames();
    void adviceSuitsTheRun();
    void anUnknownErrorIsKeptWhole();
    void theFirstToFixIsOnTop();
    void aUsersRuleReplacesOneWithItsId();
    void aBadRuleFileIsNamedWithItsLine_data();
    void aBadRuleFileIsNamedWithItsLine();
    void theCheckFindsARuleThatMisses();
    void readsEachSdksEnvelope_data();
    void readsEachSdksEnvelope();
    void aGuardNeverHidesAMatch();
};

namespace {

Result<Catalogue> withUserRules(std::string_view toml)
{
    const QTemporaryDir folder;
    writeFile(folder, QStringLiteral("mine.toml"), toml);
    return Catalogue::load({folder.path()});
}

std::vector<Finding> findingsWith(std::string_view toml, const char *log)
{
    return analyze(openText({}, log, {}).value(), withUserRules(toml).value()).value().findings;
}

constexpr std::string_view frozenRule = R"toml(
[[rule]]
id = "frozen"
category = "permission"
match = 'account (?P<account>.+?) is frozen'
extract = 'since (?P<created>\S+)'
group = []
title = "Frozen: {{all_account}}"
explanation = "It is frozen. That began {{age}} ago. {{#since_0_12}}New.{{/since_0_12}}{{^since_0_12}}Old.{{/since_0_12}}"
steps = [
    { text = "Thaw it.", command = "{{tool}} thaw {{account}}", code = 'name = "{{account}}"' },
    { text = "Look at it.", command = "look {{address}}" },
    { text = "Never unquoted.", command = "echo {{{account}}}" },
]

[[rule]]
id = "chilled"
category = "timeout"
match = 'got chilled'
follows = ["frozen"]
keeps_steps = true
title = "Chilled"
steps = ["Warm up."]
)toml";

} // namespace

void RulesTest::eachRuleHoldsToItsExampleAndNearMiss()
{
    QStringList problems;
    for (const Rule &rule : builtInRules().rules()) {
        for (const QString &problem : checkRule(rule, builtInRules())) {
            problems << text::toQString(rule.id) + QStringLiteral(": ") + problem;
        }
        if (rule.templates.steps.empty() || rule.templates.explanation.empty()) {
            problems << text::toQString(rule.id + ": It gives no advice.");
        }
    }
    QVERIFY2(problems.isEmpty(), qUtf8Printable(problems.join(u'\n')));
}

void RulesTest::theBuiltInRulesAreThoseOfTheirFiles()
{
    std::size_t count = 0;
    for (const QFileInfo &file : QDir(dataPath(QStringLiteral("../../resources/rules"))).entryInfoList(QDir::Files)) {
        for (Rule &rule : readRuleFile(file.filePath()).value()) {
            const Rule *bundled = builtInRules().find(rule.id);
            rule.file = ":/rules/" + file.fileName().toStdString();
            QVERIFY2(bundled && *bundled == rule, rule.id.c_str());
            ++count;
        }
    }
    QCOMPARE(builtInRules().rules().size(), count);
}

void RulesTest::fillsAdviceWithTheErrorsNames()
{
    const auto findings = findingsWith(
        frozenRule, "Error: account a \"b\"; rm 'c' is frozen\nError: account d is frozen\nError: it got chilled\n");
    QCOMPARE(findings.size(), 1);
    QCOMPARE(findings[0].diagnostics.size(), 3);
    const Advice &advice = findings[0].advice;
    QCOMPARE(advice.title, "Frozen: `a \"b\"; rm 'c'` and `d`");
    QCOMPARE(advice.explanation, "It is frozen. New.");
    const std::vector<Step> steps{
        {"Thaw it.", R"(terraform thaw 'a "b"; rm '\''c'\''')", R"(name = "a \"b\"; rm 'c'")"},
        {"Look at it."},
        {"Never unquoted."},
        {"Warm up."}};
    QCOMPARE(advice.steps, steps);
}

void RulesTest::adviceSuitsTheRun()
{
    QCOMPARE(findingsWith(frozenRule, "Error applying plan:\n\n1 error(s) occurred:\n\n* a_b.c: account d is frozen\n")
                 .at(0)
                 .advice.explanation,
             "It is frozen. Old.");
    const auto findings =
        findingsWith(frozenRule, "2026-01-01T13:00:00.0Z OpenTofu will perform the following actions:\n"
                                 "2026-01-01T13:00:00.0Z Error: account d is frozen since 2026-01-01T10:00:00Z\n");
    QCOMPARE(findings.at(0).advice.explanation, "It is frozen. That began 3 hours ago. New.");
    QCOMPARE(findings[0].advice.steps.at(0).command, "tofu thaw d");
}

void RulesTest::anUnknownErrorIsKeptWhole()
{
    const Analysis analysis =
        analyzeText("Error: The moon is in Aries\n\nWait for Taurus.\n\nError: The tide is out\n");
    QCOMPARE(analysis.findings.size(), 2);
    QVERIFY(!analysis.findings[0].rule && !analysis.findings[0].category);
    QCOMPARE(analysis.findings[0].advice.title, "The moon is in Aries");
    QCOMPARE(analysis.findings[0].diagnostics.at(0).detail, "Wait for Taurus.");
}

void RulesTest::theFirstToFixIsOnTop()
{
    const Analysis analysis =
        analyzeText("Warning: Odd\n\nError: timeout while waiting for state to become 'up'\n\n"
                    "Error: ExpiredToken: The security token included in the request is expired\n");
    QCOMPARE(analysis.findings.size(), 3);
    QCOMPARE(analysis.findings[0].category, Category::Credentials);
    QCOMPARE(analysis.findings[2].severity, Severity::Warning);
}

void RulesTest::aUsersRuleReplacesOneWithItsId()
{
    const auto findings =
        findingsWith("[[rule]]\nid = 'aws-action-denied'\ncategory = 'usage'\nmatch = 'moon'\ntitle = 'Mine'\n",
                     "Error: The moon is in Aries");
    QCOMPARE(findings.at(0).advice.title, "Mine");
}

void RulesTest::aBadRuleFileIsNamedWithItsLine_data()
{
    QTest::addColumn<QByteArray>("last");
    QTest::addColumn<QByteArray>("expected");
    const auto row = [](const char *last, const char *expected) {
        QTest::newRow(last) << QByteArray(last) << QByteArray(expected);
    };
    row("match = 'a", "mine.toml:5: ");
    row("matches = 'a'", "mine.toml:5: There is no key named \"matches\".");
    row("match = 3", "mine.toml:5: The value of \"match\" has the wrong type.");
    row("match = 'a'\ntier = 'best'", "mine.toml:6: \"tier\" must be one of: specific, code, words.");
    row("match = '(a'", "mine.toml:1: A pattern is not valid");
    row("match = 'a'\nexplanation = '{{#a}}'", "mine.toml:1: A template is not valid");
    row("retry = 'no'", "mine.toml:1: A rule needs one of");
}

void RulesTest::aBadRuleFileIsNamedWithItsLine()
{
    QFETCH(QByteArray, last);
    QFETCH(QByteArray, expected);
    const Result<Catalogue> loaded =
        withUserRules("[[rule]]\nid = 'a'\ncategory = 'usage'\ntitle = 'A'\n" + last.toStdString());
    QVERIFY(!loaded);
    QVERIFY2(loaded.error().message.toUtf8().contains(expected), qUtf8Printable(loaded.error().message));
}

void RulesTest::theCheckFindsARuleThatMisses()
{
    const Catalogue catalogue =
        withUserRules("[[rule]]\nid = 'a'\ncategory = 'usage'\ntitle = 'A'\nmatch = 'moon'\n"
                      "example = 'Error: The tide is out'\nnear_miss = 'Error: The moon is up'\n")
            .value();
    QCOMPARE(checkRule(*catalogue.find("a"), catalogue).size(), 2);
}

void RulesTest::readsEachSdksEnvelope_data()
{
    QTest::addColumn<QByteArray>("message");
    QTest::addColumn<QByteArray>("expected");
    const auto row = [](const char *message, const char *expected) {
        QTest::newRow(expected) << QByteArray(message) << QByteArray(expected);
    };
    row("making it: operation error Route 53: GetZone, https response error StatusCode: 404, RequestID: r-1, NoSuchZone: gone",
        "code=NoSuchZone operation=GetZone request_id=r-1 sdk=aws service=Route 53 status=404");
    row("Error making LaunchThing: InvalidThing.NotFound: gone status code: 400, request id: 0123-4567",
        "code=InvalidThing.NotFound request_id=0123-4567 sdk=aws status=400");
    row(R"(network.NetsClient#Create: Failure sending request: StatusCode=409 -- Original Error: Code="InUse" Message="busy")",
        "code=InUse operation=Create sdk=azure service=network.NetsClient status=409");
    row("making it: unexpected status 403 (403 Forbidden) with error: AuthorizationFailed: no",
        "code=AuthorizationFailed sdk=azure status=403");
    row("making it: googleapi: Error 403: Slow down, please, rateLimitExceeded",
        "code=rateLimitExceeded sdk=google status=403");
    row("404-NotAuthorizedOrNotFound, no", "code=NotAuthorizedOrNotFound sdk=oci status=404");
    row(R"(unexpected response code '403': {"error": "quota_exceeded"})", "code=quota_exceeded status=403");
    row("dial tcp 10.0.0.1:443: exit status 127 after 500 tries", "");
}

void RulesTest::readsEachSdksEnvelope()
{
    QFETCH(QByteArray, message);
    QFETCH(QByteArray, expected);
    std::vector<std::string> values;
    for (const auto &[name, value] : readSdkEnvelope(message.toStdString(), {})) {
        values.push_back(std::string(name).append("=").append(value));
    }
    QCOMPARE(QByteArray::fromStdString(text::join(values, " ")), expected);
}

void RulesTest::aGuardNeverHidesAMatch()
{
    QVERIFY(rc::check([] {
        const auto piece =
            rc::gen::element<std::string>("a", "B", "ab", "?", "*", "+", "|", "(?:a|bc)", "(?P<n>b)", "(?i)", "[a|]",
                                          "\\.", "\\b", "{0,2}", "{2}", ".", "\\x61", "(a|)");
        const std::string source =
            text::join(*rc::gen::resize(6, rc::gen::container<std::vector<std::string>>(piece)), "");
        const Pattern plain(source, Pattern::Case::Ignored);
        const GuardedPattern guarded(source);
        for (int i = 0; i < 30; ++i) {
            const Haystack haystack(
                *rc::gen::resize(8, rc::gen::container<std::string>(rc::gen::element('a', 'A', 'b', 'c', '.'))));
            std::map<std::string, std::string> values;
            RC_ASSERT(guarded.capture(haystack, values) == plain.foundIn(haystack.text));
        }
    }));
    QCOMPARE(requiredStretches(R"(\w+ is (?:not|never) Authori[sz]ed)"), std::vector<std::string>{" authori"});
}

QTEST_GUILESS_MAIN(RulesTest)
#include "tst_rules.moc"
