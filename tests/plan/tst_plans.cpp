#include "base/Pattern.h"
#include "base/Text.h"
#include "common/Selection.h"
#include "diagnose/RunComparison.h"
#include "plan/ChangePane.h"
#include "plan/ComparisonButton.h"
#include "plan/FindingChanges.h"
#include "plan/PlanPage.h"
#include "support/Fixtures.h"
#include "support/Widgets.h"

#include <QAbstractItemModelTester>
#include <QCheckBox>
#include <QFile>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QSignalSpy>
#include <QTreeView>

#include <rapidcheck.h>

using namespace faultline;
using namespace faultline::test;

class PlansTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void everyFormGivesTheSameChanges_data();
    void everyFormGivesTheSameChanges();
    void longStringsAreComparedByLine_data();
    void longStringsAreComparedByLine();
    void textWithoutIndentationReadsTheSame();
    void oldPlansAreRead();
    void driftImportsAndLostDataAreNoted();
    void sensitiveValuesNeverEnterTheModel();
    void planJsonGivesTheChainAndTheReferences();
    void planJsonJoinsItsRun();
    void planJsonMayFollowItsCommandOrStandInAFence();
    void damagedPlanJsonIsRefused();
    void aLineDiffRebuildsBothSides();
    void shuffledPlanLinesKeepTheTreeSound();
    void aStaleValueIsNamed();
    void whatTheNextPlanChangesTellsTheDrift_data();
    void whatTheNextPlanChangesTellsTheDrift();
    void driftAcrossFilesNeedsAnOrder();
    void runsAreCompared();
    void thePageFollowsTheSelection();
    void thePageLeadsToLostData();

private:
    static QString recorded(const char *name) { return dataPath(QStringLiteral("plans/") + QString::fromLatin1(name)); }
    static std::string contentOf(const QString &path);
    static const ResourceChange &changeOf(const Run &run, std::string_view address);
    static std::string printed(const ResourceChange &change, Unchanged unchanged = Unchanged::Folded);
    static std::string applying(std::string_view plan, std::string_view totals);
    static std::string roleStory();
    static std::string failingApply(std::initializer_list<std::string_view> failed, std::string_view done);
};

std::string PlansTest::contentOf(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : std::string();
}

const ResourceChange &PlansTest::changeOf(const Run &run, std::string_view address)
{
    for (std::size_t i = 0; run.changes && i < run.changes->changes.size(); ++i) {
        if (run.changes->changes[i].address.text() == address) {
            return run.changes->changes[i];
        }
    }
    qFatal("no change of %s", std::string(address).c_str());
}

std::string PlansTest::printed(const ResourceChange &change, Unchanged unchanged)
{
    std::string all;
    for (const ChangeRow &row : rowsOf(change.attributes, unchanged)) {
        if (!row.isRemark) {
            all += row.mark + std::string(row.depth + 1, ' ') + row.text + (row.forcesReplacement ? " !\n" : "\n");
        }
    }
    return all;
}

std::string PlansTest::applying(std::string_view plan, std::string_view totals)
{
    return "$ terraform apply\nTerraform will perform the following actions:\n" + std::string(plan)
           + "Plan: " + std::string(totals) + ".\nshop_policy.main: Modifying... [id=p1]\n"
           + "shop_policy.main: Modifications complete after 1s [id=p1]\nApply complete! Resources: 0 added.\n";
}

std::string PlansTest::roleStory()
{
    const auto chart = [](std::string_view role) {
        return R"("replicas: 1\nimage: shop\nport: 80\nprobe: true\nrole: )" + std::string(role)
               + R"(\nlabels: {}\n",)";
    };
    return applying(R"(# shop_role.web must be replaced
-/+ resource "shop_role" "web" {
~ arn = "arn:role/web-0001" -> (known after apply)
~ prefix = "web-" -> "www-" # forces replacement
}
)",
                    "1 to add, 0 to change, 1 to destroy")
           + applying("# shop_chart.web will be updated in-place\n~ resource \"shop_chart\" \"web\" {\n~ values = [\n- "
                          + chart("arn:role/web-0001") + "\n+ " + chart("arn:role/www-0002") + "\n]\n}\n",
                      "0 to add, 1 to change, 0 to destroy");
}

std::string PlansTest::failingApply(std::initializer_list<std::string_view> failed, std::string_view done)
{
    std::string log = "$ terraform apply\n" + std::string(done) + ": Creating...\n" + std::string(done)
                      + ": Creation complete after 1s [id=1]\n";
    for (const std::string_view address : failed) {
        log += "\nError: the moon is wrong for " + std::string(address.substr(5, 1)) + "\n\n  with "
               + std::string(address) + ",\n\n";
    }
    return log;
}

void PlansTest::everyFormGivesTheSameChanges_data()
{
    QTest::addColumn<QString>("path");
    for (const char *name : {"plan.txt", "plan.json", "ui.jsonl"}) {
        QTest::newRow(name) << recorded(name);
    }
}

void PlansTest::everyFormGivesTheSameChanges()
{
    QFETCH(QString, path);
    const Analysis analysis = analyzePaths({path});
    QCOMPARE(analysis.runs.size(), 1U);
    QVERIFY(!analysis.hasErrors());
    const Run &run = analysis.runs.front();
    QCOMPARE(run.plan, (PlanCounts{3, 3, 4}));
    QCOMPARE(countsOf(*run.changes), run.plan);
    QCOMPARE(run.changes->changes.size(), 9U);
    QCOMPARE(changeOf(run, "terraform_data.legacy").action, Action::Forget);
    QCOMPARE(changeOf(run, "terraform_data.new_name").movedFrom, Address::parse("terraform_data.old_name"));
    QCOMPARE(changeOf(run, "module.app.terraform_data.server").action, Action::Replace);
    QVERIFY(changeOf(run, "terraform_data.shard[1]").reasons.at(0).ends_with("out of range for count"));
}

void PlansTest::longStringsAreComparedByLine_data()
{
    QTest::addColumn<QString>("path");
    QTest::newRow("text") << recorded("plan.txt");
    QTest::newRow("json") << recorded("plan.json");
}

void PlansTest::longStringsAreComparedByLine()
{
    QFETCH(QString, path);
    const Run run = analyzePaths({path}).runs.at(0);
    const std::string script = printed(changeOf(run, "terraform_data.script"));
    QVERIFY2(script.contains("~ input = <<EOT\n   \n   replicas:\n-    - 2\n+    - 3\n   exit 0\n  EOT\n"),
             script.c_str());
    static const Pattern added(R"(\n\+ +"s3:PutObject"\n)");
    QVERIFY(added.foundIn(printed(changeOf(run, "terraform_data.policy"))));
}

void PlansTest::textWithoutIndentationReadsTheSame()
{
    std::string flat;
    const std::string indented = contentOf(recorded("plan.txt"));
    for (std::string_view rest = indented; !rest.empty();) {
        const std::string line = text::collapse(text::takeLine(rest));
        // Without indentation, nothing tells these lines of a heredoc from the real thing.
        if (!text::startsWithAny(line, "# aws_", "Error: ", "Plan: 9")) {
            flat += "| " + line + " | |\n";
        }
    }
    const Run expected = analyzeText(indented).runs.at(0);
    const Run run = analyzeText(flat).runs.at(0);
    for (const ResourceChange &change : expected.changes->changes) {
        if (change.address.text() != "terraform_data.script") {
            QCOMPARE(printed(changeOf(run, change.address.text()), Unchanged::Shown),
                     printed(change, Unchanged::Shown));
        }
    }
    QVERIFY(printed(changeOf(run, "terraform_data.script")).contains("\n-  - 2\n+  - 3\n"));
    QCOMPARE(run.changes->outputs.size(), 2U);
}

void PlansTest::oldPlansAreRead()
{
    const Run run = analyzeText(R"(Terraform will perform the following actions:

-/+ aws_vpc.main (new resource required)
      id:          "vpc-1" => <computed> (forces new resource)
      cidr_block:  "10.0.0.0/16" => "10.1.0.0/16" (forces new resource)
      tags.Name:   "a: b" => "a: b"

-/+ module.net.aws_subnet.a[0] (tainted) (new resource required)
      vpc_id:      "vpc-1" => "${aws_vpc.main.id}" (forces new resource)
      secret:      "<sensitive>" => "<sensitive>" (attribute changed)

  - aws_db_instance.old

Plan: 2 to add, 0 to change, 3 to destroy.
)")
                        .runs.at(0);
    const ResourceChange &vpc = changeOf(run, "aws_vpc.main");
    QCOMPARE(printed(vpc),
             "~ id = \"vpc-1\" → (known after apply) !\n~ cidr_block = \"10.0.0.0/16\" → \"10.1.0.0/16\" !\n");
    QCOMPARE(forcingAttributes(vpc), std::vector<std::string>{"cidr_block"});
    const ResourceChange &subnet = changeOf(run, "module.net.aws_subnet.a[0]");
    QCOMPARE(subnet.follows, vpc.address);
    QCOMPARE(subnet.reasons.size(), 1U);
    QCOMPARE(subnet.attributes.back().after.form, PlanValue::Form::Sensitive);
    QVERIFY(changeOf(run, "aws_db_instance.old").losesData);
}

void PlansTest::driftImportsAndLostDataAreNoted()
{
    const Run run = analyzeText(R"(Note: Objects have changed outside of Terraform

  # aws_instance.web has changed
  ~ resource "aws_instance" "web" {
      ~ tags = {
          + "a = b" = "c"
        }
    }

Terraform will perform the following actions:

  # aws_s3_bucket.logs must be replaced
  # (imported from "logs")
-/+ resource "aws_s3_bucket" "logs" {
      ~ rule { # forces replacement
          # At least one attribute in this block is (or was) sensitive,
          # so its contents will not be displayed.
        }
    }

 # aws_s3_bucket.kept must be replaced, but the existing object will not be destroyed
+/. resource "aws_s3_bucket" "kept" {
    }

  # aws_s3_bucket_policy.logs will be destroyed
  - resource "aws_s3_bucket_policy" "logs" {}

  # aws_s3_bucket.assets will be updated in-place
  # (moved from aws_s3_bucket.files)
  ~ resource "aws_s3_bucket" "assets" {
      ~ ports = 80 -> [
          + -1,
        ]
    }

Plan: 1 to import, 2 to add, 1 to change, 2 to destroy.
)")
                        .runs.at(0);
    QCOMPARE(run.changes->drift.size(), 1U);
    QCOMPARE(printed(run.changes->drift.front()), "~ tags = {\n+  a = b = \"c\"\n  }\n");
    const ResourceChange &logs = changeOf(run, "aws_s3_bucket.logs");
    QVERIFY(logs.imported && logs.losesData);
    QCOMPARE(printed(logs), "~ rule = (sensitive value) !\n");
    QVERIFY(!changeOf(run, "aws_s3_bucket_policy.logs").losesData);
    QVERIFY(!changeOf(run, "aws_s3_bucket.kept").losesData);
    QCOMPARE(countsOf(*run.changes), run.plan);
    const ResourceChange &assets = changeOf(run, "aws_s3_bucket.assets");
    QVERIFY(!assets.losesData);
    QCOMPARE(assets.movedFrom, Address::parse("aws_s3_bucket.files"));
    QCOMPARE(printed(assets), "~ ports = 80 → [\n+  -1\n  ]\n");
}

void PlansTest::sensitiveValuesNeverEnterTheModel()
{
    QVERIFY(contentOf(recorded("plan.json")).contains("fake-first-Pw41"));
    const Run run = analyzePaths({recorded("plan.json")}).runs.at(0);
    std::vector<AttributeChange> all = run.changes->outputs;
    std::ranges::copy(changeOf(run, "terraform_data.secret").attributes, std::back_inserter(all));
    QCOMPARE(std::ranges::count(all, "password", &AttributeChange::name), 3);
    for (const AttributeChange &attribute : all) {
        QVERIFY(!(attribute.before.text + attribute.after.text).contains("fake-"));
    }

    const Run nested = analyzeText(R"({"format_version":"1.2","resource_changes":[{"address":"a_b.c","change":{
        "actions":["delete","create"],"replace_paths":[["disk",1,"key"]],
        "before":{"disk":[{"size":1},{"key":"k1","size":123456789012345678901234}],"all":{"x":"s1"}},
        "after":{"disk":[{"size":1},{"key":"k2","size":2}],"all":{"x":"s2"}},"after_unknown":{"disk":[{},{"id":true}]},
        "before_sensitive":{"disk":[{},{"key":true}]},"after_sensitive":{"all":true}}}]})")
                           .runs.at(0);
    QCOMPARE(printed(changeOf(nested, "a_b.c")),
             "~ all = (sensitive value) → (sensitive value)\n~ disk = [\n~  {\n+   id = (known after apply)\n"
             "~   key = (sensitive value) → (sensitive value) !\n~   size = 123456789012345678901234 → 2\n   }\n  ]\n");
}

void PlansTest::planJsonGivesTheChainAndTheReferences()
{
    const Run run = analyzePaths({recorded("plan.json")}).runs.at(0);
    const ResourceChange &network = changeOf(run, "terraform_data.network");
    QCOMPARE(forcingAttributes(network), std::vector<std::string>{"triggers_replace"});
    std::string chain;
    for (const Follower &follower : followersOf(*run.changes, network.address)) {
        chain += std::to_string(follower.steps) + run.changes->changes[follower.index].address.text() + ' ';
    }
    QCOMPARE(chain, "0terraform_data.subnet 1module.app.terraform_data.server ");
    const auto refers = [&](std::string_view from, std::string_view to) {
        return std::ranges::binary_search(run.changes->dependencies,
                                          PlanDependency{*Address::parse(from), *Address::parse(to)});
    };
    QVERIFY(refers("module.app.terraform_data.server", "module.app.var.subnet"));
    QVERIFY(refers("module.app.var.subnet", "terraform_data.subnet"));
    QVERIFY(!refers("terraform_data.network", "terraform_data.subnet"));
    QCOMPARE(run.changes->unchanged.size(), 1U);
}

void PlansTest::planJsonJoinsItsRun()
{
    for (const char *name : {"plan.txt", "ui.jsonl", "apply.txt"}) {
        const Analysis analysis = analyzePaths({recorded("plan.json"), recorded(name)});
        QCOMPARE(analysis.runs.size(), 1U);
        QVERIFY(!analysis.runs.front().changes->dependencies.empty());
        QVERIFY(!forcingAttributes(changeOf(analysis.runs.front(), "terraform_data.network")).empty());
    }
    QCOMPARE(analyzePaths({recorded("plan.json"), dataPath(QStringLiteral("runs/not-json/plain.log"))}).runs.size(),
             2U);
}

void PlansTest::planJsonMayFollowItsCommandOrStandInAFence()
{
    const std::string plan = "{\"format_version\":\"1.2\",\"resource_changes\":[]}\n";
    const auto kindOf = [](const std::string &input) { return test::analyzeText(input).inputs.front()->kind(); };
    QCOMPARE(kindOf("[command]/bin/terraform show -json p\n" + plan), LogText::Kind::PlanJson);
    QCOMPARE(kindOf("```json\n" + plan + "```\n"), LogText::Kind::PlanJson);
    QCOMPARE(kindOf("Error: no luck\n" + plan), LogText::Kind::Log);
    QCOMPARE(kindOf(plan + "Error: no luck\n"), LogText::Kind::Log);
}

void PlansTest::damagedPlanJsonIsRefused()
{
    const std::string whole = contentOf(recorded("plan.json"));
    const auto read = [](const std::string &content) {
        return analyze(*openText(QStringLiteral("p.json"), QByteArray::fromStdString(content), {}), builtInRules());
    };
    const std::string deep =
        R"({"format_version":"1.2","resource_changes":)" + std::string(5000, '[') + std::string(5000, ']') + '}';
    const std::string wide =
        R"({"format_version":"1.2","variables":{"a":[)" + QByteArray("0,").repeated(3'000'000).toStdString() + "0]}}";
    for (const std::string &damaged :
         {whole.substr(0, whole.size() / 2), whole.substr(0, whole.rfind('}')), deep, wide}) {
        const Result<Analysis> analysis = read(damaged);
        QVERIFY(!analysis);
        QVERIFY(analysis.error().message.startsWith(u"p.json begins as plan JSON"));
    }
    QVERIFY(read(whole + "\nError: the moon is wrong\n")->hasErrors());
}

void PlansTest::aLineDiffRebuildsBothSides()
{
    QVERIFY(rc::check([] {
        const auto anyText = [] {
            const auto lines =
                rc::gen::container<std::vector<std::string>>(rc::gen::element<std::string>("a", "b: 1", "- c"));
            return "top\n" + text::join(*lines, "\n") + "\nend\n";
        };
        const std::array change{AttributeChange{.kind = AttributeChange::Kind::Changed,
                                                .before = {PlanValue::Form::String, anyText()},
                                                .after = {PlanValue::Form::String, anyText()}}};
        std::string before;
        std::string after;
        for (const ChangeRow &row : rowsOf(change, Unchanged::Shown)) {
            before += row.inString && row.mark != '+' ? row.text + '\n' : "";
            after += row.inString && row.mark != '-' ? row.text + '\n' : "";
        }
        RC_ASSERT(before == change[0].before.text);
        RC_ASSERT(after == change[0].after.text);
    }));
}

void PlansTest::shuffledPlanLinesKeepTheTreeSound()
{
    std::vector<std::string> pieces;
    const std::string plan = contentOf(recorded("plan.txt"));
    for (std::string_view rest = plan; !rest.empty();) {
        const std::string_view line = text::takeLine(rest);
        pieces.emplace_back(line);
        pieces.emplace_back(line.substr(0, line.size() * 2 / 3));
    }
    QVERIFY(rc::check([&] {
        const auto lines = *rc::gen::container<std::vector<std::string>>(rc::gen::elementOf(pieces));
        const Run run = analyzeText("  # a_b.c must be replaced\n" + text::join(lines, "\n")).runs.at(0);
        for (const ResourceChange &change : run.changes->changes) {
            int deepest = 0;
            for (const AttributeChange &attribute : change.attributes) {
                RC_ASSERT(attribute.depth <= deepest);
                deepest = attribute.depth + 1;
            }
            RC_ASSERT(rowsOf(change.attributes).empty() == change.attributes.empty());
        }
    }));
}

void PlansTest::aStaleValueIsNamed()
{
    const Analysis analysis = analyzeText(roleStory());
    QCOMPARE(analysis.findings.size(), 1U);
    const Finding &finding = analysis.findings.front();
    QCOMPARE(finding.rule, "second-apply");
    QVERIFY(finding.advice.explanation.contains("a stale value, which `shop_role.web` had"));

    const FindingChanges changes(finding, analysis);
    const QString shown = textIn(changes);
    QVERIFY(shown.contains(u"role: arn:role/www-0002"));
    QVERIFY(!shown.contains(u"replicas"));
}

void PlansTest::whatTheNextPlanChangesTellsTheDrift_data()
{
    QTest::addColumn<QByteArray>("applied");
    QTest::addColumn<QByteArray>("next");
    QTest::addColumn<QByteArray>("rule");
    const auto row = [](const char *name, const char *applied, const char *next, const char *rule) {
        QTest::newRow(name) << QByteArray(applied) << QByteArray(next) << QByteArray(rule);
    };
    const char *const created = "# a_dns.x will be created\n+ ttl = 30\n";
    row("a new object is read back otherwise", created, "~ ttl = 60 -> 30\n", "perpetual-diff");
    row("a new object is edited", created, "~ ttl = 30 -> 90\n", "");
    const char *const replaced = "# a_vm.y must be replaced\n~ ip = \"10.0.0.5\" -> (known after apply)\n";
    row("an old address is taken out", replaced, "~ to = \"10.0.0.5\" -> \"10.0.0.9\"\n", "second-apply");
    row("an old address stays", replaced, "~ to = \"10.0.0.5:80\" -> \"10.0.0.5:81\"\n", "");
    const char *const updated = "# a_vm.y will be updated in-place\n~ name = \"web-old\" -> \"web-new\"\n";
    row("a new name arrives late", updated, "~ to = \"web-old.test\" -> \"web-new.test\"\n", "second-apply");
    row("another name is chosen", updated, "~ to = \"web-old.test\" -> \"shop.test\"\n", "");
}

void PlansTest::whatTheNextPlanChangesTellsTheDrift()
{
    QFETCH(QByteArray, applied);
    QFETCH(QByteArray, next);
    QFETCH(QByteArray, rule);
    const std::string totals = "0 to add, 1 to change, 0 to destroy";
    const Analysis analysis =
        analyzeText(applying(applied.toStdString(), totals)
                    + applying("# a_dns.x will be updated in-place\n" + next.toStdString(), totals));
    QCOMPARE(analysis.findings.empty() ? "" : analysis.findings.front().rule.value(), rule.toStdString());
}

void PlansTest::driftAcrossFilesNeedsAnOrder()
{
    const auto change = [](std::string_view id) {
        return "  # shop_policy.main will be updated in-place\n  ~ resource \"shop_policy\" \"main\" {\n        id = \""
               + std::string(id) + "\"\n      ~ ttl = 60 -> 30\n    }\n";
    };
    const std::string totals = "0 to add, 1 to change, 0 to destroy";
    const QTemporaryDir folder;
    const QString first = writeFile(folder, QStringLiteral("first.log"), applying(change("p1"), totals));
    const auto findingsWith = [&](const std::string &second) {
        return analyzePaths({first, writeFile(folder, QStringLiteral("second.log"), second)}).findings;
    };
    QCOMPARE(findingsWith(applying(change("p1"), totals)).at(0).rule, "perpetual-diff");
    // Another environment, and what may be the plan that was then applied.
    QVERIFY(findingsWith(applying(change("p2"), totals)).empty());
    QVERIFY(findingsWith("$ terraform plan\n" + change("p1") + "Plan: " + totals + ".\n").empty());
}

void PlansTest::runsAreCompared()
{
    const auto analysis = std::make_shared<const Analysis>(
        analyzeText(failingApply({"shop_a.x", "shop_b.x", "shop_c.x"}, "shop_z.x")
                    + failingApply({"shop_b.x", "shop_d.x"}, "shop_a.x") + failingApply({"moon_e.x"}, "moon_f.x")));
    QVERIFY(!compareWithEarlier(*analysis, 0));
    QVERIFY2(!compareWithEarlier(*analysis, 2), "it shares nothing with the others");
    const RunComparison comparison = compareWithEarlier(*analysis, 1).value();
    const auto only = [&](const std::vector<std::size_t> &findings) {
        return findings.size() == 1 ? analysis->findings[findings.front()].diagnostics.front().address->text() : "";
    };
    QCOMPARE(only(comparison.fixed), "shop_a.x");
    QCOMPARE(only(comparison.remaining), "shop_b.x");
    QCOMPARE(only(comparison.untested), "shop_c.x");
    QCOMPARE(only(comparison.added), "shop_d.x");

    Selection selection;
    QWidget window;
    const auto *button = new ComparisonButton(selection, &window);
    selection.setAnalysis(analysis);
    selection.chooseRun(1);
    QTRY_VERIFY(!button->isHidden());
    QCOMPARE(button->text(), u"Since run 1: 1 fixed, 1 new, 1 remaining, 1 not reached");
    action(*button->menu(), u"the moon is wrong for a").trigger();
    QCOMPARE(selection.findingIndex(), comparison.fixed.front());
    QTRY_VERIFY(button->isHidden());
}

void PlansTest::thePageFollowsTheSelection()
{
    Selection selection;
    PlanPage page(selection);
    auto &tree = child<QTreeView>(page);
    const auto &pane = child<ChangePane>(page);
    const QAbstractItemModelTester tester(tree.model());
    page.show();
    QVERIFY(!tree.isVisible());

    selection.setAnalysis(std::make_shared<const Analysis>(analyzePaths({recorded("plan.txt")})));
    QTRY_VERIFY(textIn(pane).contains(u"terraform_data.shard[1]"));
    QVERIFY(!selection.address());

    QTest::keyClick(&tree, Qt::Key_Down);
    QTest::keyClick(&tree, Qt::Key_Down);
    QCOMPARE(selection.address(), Address::parse("terraform_data.network"));
    QTRY_VERIFY(textIn(pane).contains(u"module.app.terraform_data.server"));
    const QSignalSpy places(&selection, &Selection::placeChosen);
    Q_EMIT tree.activated(tree.currentIndex());
    QCOMPARE(places.at(0).at(0).value<LogSpan>(), changeOf(*selection.run(), "terraform_data.network").lines);

    selection.chooseAddress(*Address::parse("terraform_data.script"));
    QCOMPARE(tree.currentIndex().data().toString(), u"terraform_data.script");
    QTRY_VERIFY(textIn(pane).contains(u"replicas"));
    QVERIFY(textIn(pane).contains(u"unchanged line"));
    child<QCheckBox>(page).click();
    QTRY_VERIFY(!textIn(pane).contains(u"unchanged line"));

    QTest::keyClicks(&child<QLineEdit>(page), QStringLiteral("SERVER"));
    QTRY_COMPARE(tree.model()->rowCount(), 1);
    QCOMPARE(tree.currentIndex().data().toString(), u"terraform_data.server");

    selection.setAnalysis(nullptr);
    QVERIFY(!tree.isVisible());
}

void PlansTest::thePageLeadsToLostData()
{
    Selection selection;
    PlanPage page(selection);
    page.show();
    selection.setAnalysis(std::make_shared<const Analysis>(
        analyzeText("  - aws_eip.a\n  - aws_s3_bucket.b\n  - module.m.aws_ebs_volume.c\n")));
    const auto &tree = child<QTreeView>(page);
    QTRY_COMPARE(tree.currentIndex().data().toString(), u"aws_s3_bucket.b");
    const QList<QPushButton *> buttons = page.findChildren<QPushButton *>();
    QPushButton *warning = *std::ranges::find_if(buttons, &QPushButton::isVisible);
    QVERIFY(warning->text().startsWith(u"Destroys 2 store"));
    warning->click();
    QCOMPARE(selection.address(), Address::parse("module.m.aws_ebs_volume.c"));
}

QTEST_MAIN(PlansTest)
#include "tst_plans.moc"
