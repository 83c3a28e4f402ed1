#include "config/Downloads.h"
#include "config/Evaluator.h"
#include "config/ModuleTree.h"
#include "config/References.h"

#include "base/Text.h"
#include "config/SoundRanges.h"
#include "support/Fixtures.h"

#include <QCryptographicHash>
#include <QProcess>
#include <QTest>

#include <rapidcheck.h>

using namespace faultline;
using namespace faultline::config;
using Fault = SyntaxFault::Kind;

namespace {

ModuleTree treeOf(std::string_view bundle)
{
    return *readModules(MemoryFiles(bundle));
}

std::string repeated(std::string_view piece, int times)
{
    return QByteArray(piece.data(), std::ssize(piece)).repeated(times).toStdString();
}

/// A valid expression. Each of its parts is added to @p parts.
// NOLINTNEXTLINE(misc-no-recursion): bounded by depth
std::string anyExpression(int depth, std::vector<std::string> &parts)
{
    std::string expression =
        depth == 0 ? *rc::gen::element<std::string>("1.5", "true", "var.a", "\"é \\\" $${x}\"", "a.b[*].c", "[]")
                   : *rc::gen::element<std::string>("(@ + @)", "f(@, /* ) */ @)", "[@,\r\n\t@, # ]\n]", "\"a${@}b\"",
                                                    "{ k = @, (@) : 1 }", "(@ ? @ : null)", "[for k, v in @ : @]",
                                                    "(<<-E1\n  %{ if @ }x%{ endif }\n  E1\n)", "x[@]");
    const std::string marker = "E" + std::to_string(depth);
    expression = QString::fromStdString(expression).replace(u"E1"_qs, text::toQString(marker)).toStdString();
    for (std::size_t hole = expression.find('@'); hole != std::string::npos; hole = expression.find('@')) {
        expression.replace(hole, 1, anyExpression(depth - 1, parts));
    }
    return parts.emplace_back(expression);
}

} // namespace

class ConfigTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void acceptsWhatTheDialectAllows_data();
    void acceptsWhatTheDialectAllows();
    void reportsAFaultOnceAndReadsOn_data();
    void reportsAFaultOnceAndReadsOn();
    void givesUpOnDeepNesting_data();
    void givesUpOnDeepNesting();
    void endsOnAnyInputWithSoundRanges();
    void rangesAreExact();
    void infersTheVersion_data();
    void infersTheVersion();
    void evaluates_data();
    void evaluates();
    void findsDownloadedModules_data();
    void findsDownloadedModules();
    void splitsSources();
    void readsEachDirectoryOnceAndFollowsNoLoop();
    void readsNoPipe();
    void leadsToDefinitions();
};

void ConfigTest::acceptsWhatTheDialectAllows_data()
{
    QTest::addColumn<QByteArray>("source");
    QTest::addColumn<bool>("inHcl1");
    QTest::addColumn<bool>("inHcl2");
    const auto row = [](const char *source, bool inHcl1, bool inHcl2) {
        QTest::newRow(source) << QByteArray(source) << inHcl1 << inHcl2;
    };
    row("a \"b\" { c = [1, -2.5e3, \"${d(\"}\")}\",] } // e", true, true);
    row("a = <<-EOT\r\n  \"${b}\" \\d\r\n  EOT\r\n/* c\n */ größe = true", true, true);
    row("a\n{ b = 1, c = 2 }", true, false);
    row("\"a\" = 0x1F b.c = { d { e = 1 } }", true, false);
    row("a = \"${b.1c.*.d} %{x} $${e(\"f\")}\"", true, false);
    row("a = b.c[0] ? null : { for k, v in d : k => v... if !v }", false, true);
    row("a = provider::p::f(b...)", false, true);
    row("a = \"${[1][0]}\"", false, true);
    row("\ufeffa = \"%{ for b in c ~}${b}%{ endfor }\"", false, true);
    row("a \"b${c}\" {}", true, false);
    row("a = 1 +\n2", false, false);
    row("a { b = 1", false, false);
}

void ConfigTest::acceptsWhatTheDialectAllows()
{
    QFETCH(QByteArray, source);
    QTEST(SourceFile("a.tf", source.toStdString(), Dialect::Hcl1).faults().empty(), "inHcl1");
    QTEST(SourceFile("a.tf", source.toStdString(), Dialect::Hcl2).faults().empty(), "inHcl2");
}

void ConfigTest::reportsAFaultOnceAndReadsOn_data()
{
    QTest::addColumn<QByteArray>("line");
    QTest::addColumn<Fault>("kind");
    QTest::addColumn<QByteArray>("marked");
    const auto row = [](const char *line, Fault kind, const char *marked) {
        QTest::newRow(line) << QByteArray(line) << kind << QByteArray(marked);
    };
    row("a = [\"x\" \"y\"]", Fault::MissingComma, "\"x\"");
    row("a = [\"x\",", Fault::UnclosedBracket, "[");
    row("a = [\"x\"", Fault::UnclosedBracket, "[");
    row("a = lower(\"x\"", Fault::UnclosedBracket, "lower(");
    row("a = \"x", Fault::UnclosedString, "\"x");
    row("a = \"${x\"", Fault::UnclosedBracket, "${");
    row("a = 'x y'", Fault::SingleQuotes, "'x y'");
    row("a = “x”", Fault::CurlyQuotes, "“x”");
    row("a = \"C:\\dir\"", Fault::InvalidEscape, "\\d");
    row("a = \"caf\xE9\"", Fault::BadEncoding, "caf\xE9");
    row("a = <<E\n${#x[@]}\nE", Fault::ForeignInterpolation, "${#x[@]}");
    row("a = <<E\n${x y}\nb = 1\n}\nE", Fault::TokenExpected, "y");
    row("a = 1;", Fault::StrayText, ";");
    row("a = 1,", Fault::LineLayout, "1,");
    row("a =", Fault::ValueExpected, "");
    row("a: 1", Fault::TokenExpected, "a");
    row("a {", Fault::UnclosedBracket, "locals");
}

void ConfigTest::reportsAFaultOnceAndReadsOn()
{
    QFETCH(QByteArray, line);
    const SourceFile file("a.tf", "locals {\n  " + line.toStdString() + "\n  z = 1\n}\noutput \"o\" {\n}\n",
                          Dialect::Hcl2);
    QCOMPARE(file.faults().size(), 1U);
    QTEST(file.faults().front().kind, "kind");
    QTEST(QByteArrayView(file.text(file.faults().front().range)).toByteArray(), "marked");
    QVERIFY(file.root().find("locals")->value().find("a"));
    QVERIFY(file.root().find("output"));
}

void ConfigTest::givesUpOnDeepNesting_data()
{
    QTest::addColumn<QByteArray>("piece");
    for (const char *piece : {"[", "(", "{a=", "f(", "\"${", "!", "1+", "a.", "1?1:"}) {
        QTest::newRow(piece) << QByteArray(piece);
    }
}

void ConfigTest::givesUpOnDeepNesting()
{
    QFETCH(QByteArray, piece);
    const SourceFile file("a.tf", "a = " + repeated(piece.toStdString(), 200'000), Dialect::Hcl2);
    QCOMPARE(file.faults().size(), 1U);
    QCOMPARE(file.faults().front().kind, Fault::NotRead);
    const SourceFile json("a.tf.json", "{\"a\": " + repeated("[{\"a\": ", 1000), Dialect::Hcl2);
    QCOMPARE(json.faults().at(0).kind, Fault::NotRead);
    QVERIFY(file.root().is(Node::Kind::Invalid));
}

void ConfigTest::endsOnAnyInputWithSoundRanges()
{
    QVERIFY(rc::check([] {
        const auto token = rc::gen::element<std::string>(
            "a", "a = ", "b {\n  ", " ", "\n", "\r\n", "\n  ", "{", "}", "[", "]", "(", ")", "\"", "'", "“", "${", "%{",
            "$${", "if ", "for ", " in ", "endif", "else", "<<E\n", "\nE\n", "\\", ",", ":", "?", ".", "*", "1", "-",
            "#", "/*", "*/", "...", "\xFF", "\nlocals {\n", "dynamic \"a\" {\n");
        const auto piece = rc::gen::weightedOneOf<std::string>({{30, token}, {1, rc::gen::arbitrary<std::string>()}});
        const auto pieces = *rc::gen::container<std::vector<std::string>>(piece);
        for (std::size_t start = 0; start < pieces.size(); start += 3) {
            const std::string source =
                text::join({pieces.begin() + static_cast<std::ptrdiff_t>(start), pieces.end()}, "");
            for (const Dialect dialect : {Dialect::Hcl1, Dialect::Hcl2}) {
                RC_ASSERT(rangesNest(SourceFile("a.tf", "a = " + source, dialect)));
                RC_ASSERT(rangesNest(SourceFile("a.tf", source, dialect)));
                RC_ASSERT(rangesNest(SourceFile("a.tf.json", "{\"a\":" + source, dialect)));
                RC_ASSERT(rangesNest(SourceFile("a.tpl", source, dialect, SourceFile::Form::Template)));
            }
        }
    }));
}

void ConfigTest::rangesAreExact()
{
    QVERIFY(rc::check([] {
        std::vector<std::string> parts;
        const SourceFile file("a.tf", "a =  " + anyExpression(*rc::gen::inRange(0, 4), parts) + " # end\n",
                              Dialect::Hcl2);
        RC_ASSERT(file.faults().empty());
        RC_ASSERT(rangesNest(file));
        forEachNode(file.root(), [&](const Node &node) { std::erase(parts, file.text(node.range)); });
        RC_ASSERT(parts == std::vector<std::string>());
    }));
}

void ConfigTest::infersTheVersion_data()
{
    QTest::addColumn<QByteArray>("bundle");
    QTest::addColumn<QByteArray>("expected");
    const auto row = [](const QByteArray &bundle, const char *expected) {
        QTest::newRow(expected) << bundle << QByteArray(expected);
    };
    const QByteArray old = "output \"a\" { value = \"${1}\" }\n";
    const auto requiring = [](const char *constraint) -> QByteArray {
        return "terraform { required_version = \"" + QByteArray(constraint) + "\" }\n";
    };
    row("variable \"a\" {}", ">= 0.12.0 default");
    row(old, "<= 0.11.x syntax");
    row(old + "locals { b = path.root }", ">= 0.12.0 syntax");
    row(old + requiring(">= 0.9"), ">= 0.9.0, <= 0.11.x syntax");
    row(old + requiring("~> 1.5.0"), "1.5.x required-version");
    row(requiring("> 1.2, != 1.4.0, < 2"), ">= 1.2.1, <= 1.x required-version");
    row("module \"m\" { source = \"./m\" }\n-- m/a.tf --\n" + requiring("~> 1.3"), ">= 1.3.0, <= 1.x required-version");
    row(old + "-- .tool-versions --\ngo 1.22.0\nterraform 1.6.2", "1.6.2 version-file");
    row(requiring(">= 1.0") + "-- .terraform-version --\n0.13.7", ">= 1.0.0 required-version");
    row(old + "-- .terraform.lock.hcl --\n", ">= 0.14.0 lock-file");
    row(old + "-- terraform.tfstate --\n{\"terraform_version\": \"0.13.5\"}", ">= 0.13.5 state");
}

void ConfigTest::infersTheVersion()
{
    QFETCH(QByteArray, bundle);
    const TargetVersion version = treeOf(bundle.toStdString()).version();
    QTEST(QByteArray::fromStdString(version.range.text() + ' ' + std::string(nameOf(version.source))), "expected");
}

void ConfigTest::evaluates_data()
{
    QTest::addColumn<QByteArray>("expression");
    QTest::addColumn<QByteArray>("declared");
    QTest::addColumn<QByteArray>("presumed");
    const auto row = [](const char *expression, const char *declared, const char *presumed = nullptr) {
        QTest::newRow(expression) << QByteArray(expression) << QByteArray(declared)
                                  << QByteArray(presumed ? presumed : declared);
    };
    row(R"("a\t${1}$${b}\u00e9")", "string a\t1${b}é");
    row("{ a = [1, \"x\"] }.a[1]", "string x");
    row("merge({ a = 1 }, { a = true }).a", "bool true");
    row("format(\"%s/x\", path.module)", "string ./x");
    row("var.region", "string", "string from-file");
    row("var.loose", "any", "list");
    row("var.rules[\"a\"].ports", "set(number)");
    row("module.m.name", "string", "string given-m");
    row("module.m[*].name", "list");
    row("var.region == \"\" ? [] : split(\",\", var.region)", "list");
    row("var.region == \"\" ? 1 : \"a\"", "any");
    row("[for region in var.loose : region][0]", "any");
    row("local.result", "any");
    row("local.changed", "number 2");
}

void ConfigTest::evaluates()
{
    QFETCH(QByteArray, expression);
    const ModuleTree tree = treeOf("locals {\n  changed = 1\n  result = " + expression.toStdString() + R"(
}
variable "region" { type = string }
variable "loose" { default = ["a"] }
variable "rules" { type = map(object({ ports = set(number) })) }
module "m" {
  source = "./m"
  name   = "given"
}
-- a_override.tf.json --
{"locals": {"changed": 2}}
-- a.auto.tfvars --
region = "from-file"
-- terraform.tfvars --
region = "earlier"
-- m/main.tf --
variable "name" { type = string }
output "name" { value = "${var.name}-m" })");
    const Declaration &result = *tree.modules.front()->find("local.result");
    const auto described = [&](Evaluator::Inputs inputs) {
        const Value value = Evaluator(inputs).evaluate(result.definition.value(), result);
        return QByteArray::fromStdString(value.typeName() + (value.constant ? ' ' + *value.constant : ""));
    };
    QTEST(described(Evaluator::Inputs::Declared), "declared");
    QTEST(described(Evaluator::Inputs::Presumed), "presumed");
}

void ConfigTest::findsDownloadedModules_data()
{
    QTest::addColumn<QByteArray>("record");
    QTest::addColumn<QByteArray>("directory");
    QTest::addColumn<bool>("found");
    const QByteArray hash = QCryptographicHash::hash("root.net-acme/net/cloud//sub", QCryptographicHash::Md5).toHex();
    const auto row = [](const char *name, const char *record, const QByteArray &directory, bool found) {
        QTest::newRow(name) << QByteArray(record) << directory << found;
    };
    row("0.12 on",
        R"("Key":"net","Source":"registry.terraform.io/acme/net/cloud//sub","Version":"2.1.0","Dir":".terraform/modules/net/sub")",
        "net/sub", true);
    row("0.11",
        R"("Key":"1.net;acme/net/cloud//sub.2.1.0","Source":"acme/net/cloud","Version":"2.1.0","Dir":".terraform/modules/ab12","Root":"v2")",
        "ab12/v2/sub", true);
    row("0.9", "", hash + "/sub", true);
    row("another version",
        R"("Key":"net","Source":"acme/net/cloud//sub","Version":"1.0.0","Dir":".terraform/modules/net/sub")", "net/sub",
        false);
    row("another source", R"("Key":"net","Source":"other/net/cloud//sub","Dir":".terraform/modules/net/sub")",
        "net/sub", false);
}

void ConfigTest::findsDownloadedModules()
{
    QFETCH(QByteArray, record);
    QFETCH(QByteArray, directory);
    const ModuleTree tree =
        treeOf("module \"net\" {\n  source = \"acme/net/cloud//sub\"\n  version = \"~> 2.0\"\n}\n"
               "-- .terraform/modules/modules.json --\n{\"Modules\":[{"
               + record.toStdString() + "}]}\n-- .terraform/modules/" + directory.toStdString() + "/main.tf --\n");
    QTEST(tree.modules.front()->find("module.net")->callee != nullptr, "found");
}

void ConfigTest::splitsSources()
{
    using Parts = std::pair<std::string, std::string>;
    QCOMPARE(splitSource("git::https://host/a.git//b/c?ref=1"), Parts("git::https://host/a.git?ref=1", "b/c"));
    QCOMPARE(splitSource("github.com/acme/tls/b/c?ref=1"), Parts("github.com/acme/tls?ref=1", "b/c"));
    QCOMPARE(splitSource("github.com/acme/tls?ref=a/b"), Parts("github.com/acme/tls?ref=a/b", ""));
}

void ConfigTest::readsEachDirectoryOnceAndFollowsNoLoop()
{
    const QTemporaryDir folder;
    test::writeFile(folder, u"one/main.tf"_qs,
                    "module \"a\" { source = \"../shared\" }\nmodule \"b\" { source = \"../shared/\" }");
    test::writeFile(folder, u"two/main.tf"_qs, "locals { hidden = 1 }");
    test::writeFile(folder, u"two/main.tofu"_qs, "module \"a\" { source = \"../shared\" }");
    test::writeFile(folder, u"shared/main.tf"_qs, "module \"again\" { source = \"./self/self\" }");
    QVERIFY(QFile::link(u"."_qs, folder.filePath(u"shared/self"_qs)));

    const ModuleTree tree = *readModules(DiskFiles(folder.path()));
    QCOMPARE(tree.modules.size(), 3U);
    QCOMPARE(tree.roots().size(), 2U);
    QCOMPARE(tree.modules[1]->callers.size(), 3U);
    QCOMPARE(tree.recursiveCalls.size(), 1U);
    QVERIFY(!tree.file("two/main.tf"));
    QVERIFY(readModules(DiskFiles(folder.path()), {}, {.cancelled = [] { return true; }}).error().cancelled);
}

void ConfigTest::readsNoPipe()
{
    const QTemporaryDir folder;
    test::writeFile(folder, u"main.tf"_qs, "locals { a = 1 }");
    QCOMPARE(QProcess::execute(u"mkfifo"_qs, {folder.filePath(u"x.tf"_qs), folder.filePath(u"terraform.tfstate"_qs)}),
             0);
    const ModuleTree tree = *readModules(DiskFiles(folder.path()));
    QVERIFY(tree.file("main.tf") && !tree.file("x.tf"));
}

void ConfigTest::leadsToDefinitions()
{
    const ModuleTree tree = treeOf(R"(module "m" {
  source = "./m"
  size   = local.n
}
locals { n = [for local in [] : local.n] }
output "o" { value = module.m.id }
-- m/main.tf --
variable "size" {}
output "id" { value = 1 })");
    const SourceFile &file = *tree.file("main.tf");
    const auto definitionOf = [&](std::string_view start) {
        const auto place = tree.definitionAt(file, static_cast<std::uint32_t>(file.text().find(start)));
        return place ? place->file->path() + ' ' + std::string(place->text()) : "none";
    };
    QCOMPARE(definitionOf("local.n\n"), "main.tf n");
    QCOMPARE(definitionOf("size"), "m/main.tf variable \"size\"");
    QCOMPARE(definitionOf("m.id"), "main.tf module \"m\"");
    QCOMPARE(definitionOf("id }"), "m/main.tf output \"id\"");
    QCOMPARE(definitionOf("local.n]"), "none");
}

QTEST_GUILESS_MAIN(ConfigTest)
#include "tst_config.moc"
