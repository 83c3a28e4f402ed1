#include "base/Text.h"
#include "support/Fixtures.h"

#include <QTest>

using namespace faultline;

namespace {

using Files = std::map<QString, std::string_view>;

const Files &modernModule()
{
    static const Files files{{u"main.tf"_qs, R"(module "app" {
  source = "./modules/app"
  size   = local.size
}
locals {
  size = 3
}
module "far" {
  source = "acme/far/cloud"
})"},
                             {u"modules/app/main.tf"_qs, R"(variable "size" {}
resource "acme_disk" "a" {
  name    = "a"
  size_gb = var.size
}
resource "acme_disk" "b" {
  name = "a"
  zone = var.zoen
})"}};
    return files;
}

const Files &legacyModule()
{
    static const Files files{{u"main.tf"_qs, R"(module "pool" {
  source = "./pool"
  nodes  = ["a"]
})"},
                             {u"pool/main.tf"_qs, R"(variable "nodes" {}
resource "null_resource" "join" {
  triggers {
    members = "${split(",", "a,b")}"
  }
})"}};
    return files;
}

Analysis analyzeWith(const Files &files, std::string_view log)
{
    const QTemporaryDir folder;
    for (const auto &[name, content] : files) {
        test::writeFile(folder, u"infra/"_qs + name, content);
    }
    QStringList paths{folder.filePath(u"infra"_qs)};
    if (!log.empty()) {
        paths << test::writeFile(folder, u"run.log"_qs, log);
    }
    return test::analyzePaths(paths);
}

/// A line for each finding: where it is from, its places, and its trail in parentheses.
QByteArray summaryOf(const Analysis &analysis)
{
    std::vector<std::string> lines;
    for (const Finding &finding : analysis.findings) {
        std::string &line = lines.emplace_back(finding.upcoming ? "next" : "");
        line.append(finding.run ? "log" : "").append(finding.faults.empty() || finding.upcoming ? "" : "+source");
        for (const SourceExcerpt &source : finding.sources) {
            const std::string place = source.file + ':' + std::to_string(source.line);
            line += source.isTrail ? " (" + place + ')' : ' ' + place;
        }
    }
    return QByteArray::fromStdString(text::join(lines, "\n"));
}

QByteArray errorAt(const char *place, const char *block, const char *quote)
{
    return QByteArray("Error: creating disk: the size is refused\n\n  on ") + place + ", in resource \"acme_disk\" \""
           + block + "\":\n   " + quote + "\n\n";
}

} // namespace

class JoinTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void placesLoggedErrors_data();
    void placesLoggedErrors();
    void joinsErrorsThatNameNoPlace();
    void aFolderAloneShowsItsFaults();
    void saysThatAFileHasChanged();
    void theStatedVersionDecides();
    void aQuotedSourceLineRulesOutOldVersions();
    void aSchemaFileIsToldByItsContent();
};

void JoinTest::placesLoggedErrors_data()
{
    QTest::addColumn<QByteArray>("log");
    QTest::addColumn<QByteArray>("expected");
    const auto row = [](const char *name, const QByteArray &log, const QByteArray &places) {
        QTest::newRow(name) << log << QByteArray("log" + places + "\nnext modules/app/main.tf:8");
    };
    const QByteArray size = " modules/app/main.tf:4 (modules/app/main.tf:1) (main.tf:3) (main.tf:6)";
    row("by line", errorAt("modules/app/main.tf line 4", "a", "4:   size_gb = var.size"), size);
    row("from Windows", errorAt(R"(C:\ci\infra\modules\app\main.tf line 4)", "a", "4:   size_gb = var.size"), size);
    row("moved", errorAt("modules/app/main.tf line 9", "a", "9:   size_gb = var.size"), size);
    row("moved onto its twin", errorAt("modules/app/main.tf line 3", "b", "3:   name = \"a\""),
        " modules/app/main.tf:7");
    row("changed", errorAt("modules/app/main.tf line 4", "a", "4:   size_gb = 9000"), "");
    row("outside the folder", errorAt("../run.log line 1", "a", "1: Error: creating disk: the size is refused"), "");
    const QByteArray refused = "Error: creating disk: the name is fine, but size_gb is refused\n\n  with ";
    row("by address", refused + "module.app.acme_disk.a[0],\n  on <empty> line 0:\n  (source code not available)\n",
        size + " (modules/app/main.tf:2)");
    row("in an opaque module",
        refused + "module.far.acme_disk.a,\n  on .terraform/modules/far/main.tf line 2:\n   2: x\n", " main.tf:8");
    QTest::newRow("the same fault") << QByteArray(
        "Error: Reference to undeclared input variable\n\n  on modules/app/main.tf line 8, in resource "
        "\"acme_disk\" \"b\":\n   8:   zone = var.zoen\n\nAn input variable with the name \"zoen\" has not been declared.\n")
                                    << QByteArray("log+source modules/app/main.tf:8");
}

void JoinTest::placesLoggedErrors()
{
    QFETCH(QByteArray, log);
    QFETCH(QByteArray, expected);
    QCOMPARE(summaryOf(analyzeWith(modernModule(), log.toStdString())), expected);
}

void JoinTest::joinsErrorsThatNameNoPlace()
{
    const Analysis analysis = analyzeWith(legacyModule(), R"(Error applying plan:

2 error(s) occurred:

* variable nodes in module pool should be type string, got list
* triggers: 1 error(s) decoding:

* '[members]' expected type 'string', got unconvertible type '[]interface {}'
)");
    QCOMPARE(summaryOf(analysis), "log+source pool/main.tf:1 (main.tf:3)\nlog+source pool/main.tf:4 (pool/main.tf:2)");
}

void JoinTest::aFolderAloneShowsItsFaults()
{
    const Analysis analysis = analyzeWith(modernModule(), {});
    QCOMPARE(summaryOf(analysis), "+source modules/app/main.tf:8");
    const SourceExcerpt &source = analysis.findings.front().sources.front();
    QCOMPARE(analysis.folders.at(source.folder)->file(source.file)->text(source.range), "var.zoen");
}

void JoinTest::saysThatAFileHasChanged()
{
    const auto analysisFor = [](const char *quote) {
        return analyzeWith(modernModule(), errorAt("modules/app/main.tf line 2", "a", quote).toStdString());
    };
    QCOMPARE(analysisFor("2: resource \"acme_disk\" \"a\" {").notices.size(), 0);
    QCOMPARE(analysisFor("2:   size_gb = 9000").notices.size(), 1);
    const Analysis moved = analysisFor("2:   size_gb = var.size");
    QCOMPARE(moved.notices.size(), 1);
    QCOMPARE(moved.findings.front().sources.front().loggedLine, 2);
}

void JoinTest::theStatedVersionDecides()
{
    const QTemporaryDir folder;
    test::writeFile(folder, u"main.tf"_qs, "variable \"zones\" {\n  type = \"list\"\n}\n");
    const auto failsAs = [&](std::string_view version) {
        return analyze(*openPaths({folder.path()}, {}), test::builtInRules(), {},
                       {config::VersionRange::parse(version)})
            ->hasErrors();
    };
    QVERIFY(!failsAs("0.11"));
    QVERIFY(!failsAs("0.12.31"));
    QVERIFY(failsAs("1.5"));
}

void JoinTest::aQuotedSourceLineRulesOutOldVersions()
{
    const auto dialectWith = [](std::string_view log) {
        return analyzeWith(legacyModule(), log).folders.front()->tree.version().range.dialect();
    };
    QCOMPARE(dialectWith(""), config::Dialect::Hcl1);
    QCOMPARE(dialectWith("Error: Odd\n\n  on main.tf line 3, in module \"pool\":\n   3:   nodes  = [\"a\"]\n"),
             config::Dialect::Hcl2);
}

void JoinTest::aSchemaFileIsToldByItsContent()
{
    const QTemporaryDir folder;
    test::writeFile(folder, u"main.tf"_qs, "resource \"acme_disk\" \"a\" {\n  size = 1\n}\n");
    const QString schemas = test::writeFile(
        folder, u"dump"_qs,
        R"({"format_version":"1.0","provider_schemas":{"acme":{"resource_schemas":{"acme_disk":{"block":{}}}}}})");
    QCOMPARE(summaryOf(test::analyzePaths({schemas, folder.path()})), "+source main.tf:2");
    QVERIFY(openPaths({schemas}, {}).error().message.contains(u"module folder"));
}

QTEST_GUILESS_MAIN(JoinTest)
#include "tst_join.moc"
