#include "check/ModuleFolder.h"
#include "check/Spelling.h"

#include "base/Text.h"
#include "support/Fixtures.h"

#include <QFile>
#include <QRegularExpression>
#include <QTest>

using namespace faultline;

namespace {

check::ModuleFolder checked(const QString &bundle, const config::Schemas &schemas = {})
{
    return *check::checkFolder(config::MemoryFiles(bundle.toStdString()), {}, schemas);
}

/// Each fault as its line and its check, with `?` for a tentative one.
QStringList faultsIn(const check::ModuleFolder &folder)
{
    QStringList lines;
    for (const check::Fault &fault : folder.faults) {
        const config::SourceFile &file = *fault.place.file;
        lines << text::toQString(file.text(file.lineRange(fault.place.line()))) + u' '
                     + text::toQString(nameOf(fault.check)) + (fault.tentative ? u"?"_qs : QString());
    }
    lines.sort();
    return lines;
}

/// The same for the faults that comments in @p bundle ask for.
QStringList faultsMarkedIn(const QString &bundle)
{
    static const QRegularExpression marked(u"^.*# ([a-z? -]+).*$"_qs, QRegularExpression::MultilineOption);
    QStringList lines;
    for (const QRegularExpressionMatch &match : marked.globalMatch(bundle)) {
        for (const QString &name : match.captured(1).split(u' ', Qt::SkipEmptyParts)) {
            lines << match.captured() + u' ' + name;
        }
    }
    lines.sort();
    return lines;
}

/// @p count pieces, in which %1 is the number of the piece and %2 that of the one before.
QString chain(const QString &piece, int count)
{
    QString all;
    for (int number = 1; number <= count; ++number) {
        all += piece.arg(QString::number(number), QString::number(number - 1));
    }
    return all;
}

} // namespace

class ChecksTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void everyCheckHasOneRule();
    void findsTheMarkedFaultsAndNoOthers_data();
    void findsTheMarkedFaultsAndNoOthers();
    void offersAllEquallyNearNames();
    void offersNamesWithinTwoEdits_data();
    void offersNamesWithinTwoEdits();
    void onlyWholeWordsOfABrokenPartMayBeDeclarations();
    void aSchemaFileKnowsEveryName();
    void survivesWhatIsPastTheLimits_data();
    void survivesWhatIsPastTheLimits();
};

void ChecksTest::everyCheckHasOneRule()
{
    for (const std::string_view name : namesOf(check::Check{})) {
        QVERIFY2(std::ranges::count(test::builtInRules().rules(), std::optional(name), &Rule::check) == 1,
                 std::string(name).c_str());
    }
}

void ChecksTest::findsTheMarkedFaultsAndNoOthers_data()
{
    QTest::addColumn<QString>("bundle");
    QFile file(test::dataPath(u"modules.txt"_qs));
    QVERIFY(file.open(QIODevice::ReadOnly));
    for (const QString &module : QString::fromUtf8(file.readAll()).split(u"=== "_qs, Qt::SkipEmptyParts)) {
        QTest::newRow(qUtf8Printable(module.section(u'\n', 0, 0))) << module.section(u'\n', 1);
    }
}

void ChecksTest::findsTheMarkedFaultsAndNoOthers()
{
    QFETCH(QString, bundle);
    QCOMPARE(faultsIn(checked(bundle)).join(u'\n'), faultsMarkedIn(bundle).join(u'\n'));
}

void ChecksTest::offersAllEquallyNearNames()
{
    const check::ModuleFolder folder =
        checked(u"locals {\n  zone_a = 1\n  zone_b = 2\n  zones_ab = local.zone_c.id\n}"_qs);
    QCOMPARE(folder.faults.size(), 1U);
    QCOMPARE(folder.faults.front().place.text(), "local.zone_c");
    QCOMPARE(text::join(folder.faults.front().suggestions, " "), "local.zone_a local.zone_b");
}

void ChecksTest::offersNamesWithinTwoEdits_data()
{
    QTest::addColumn<QByteArray>("name");
    QTest::addColumn<QByteArray>("nearest");
    for (const auto &[name, nearest] : {std::pair("Sub-Net", "sub_net"),
                                        {"usb_nte", "sub_net"},
                                        {"sub_nest", "sub_net sub_nets"},
                                        {"xxsub_net", "sub_net"},
                                        {"xxxsub_net", ""},
                                        {"zoen", "zone"},
                                        {"ozen", ""}}) {
        QTest::newRow(name) << QByteArray(name) << QByteArray(nearest);
    }
}

void ChecksTest::offersNamesWithinTwoEdits()
{
    QFETCH(QByteArray, name);
    const auto nearest = check::nearestNames(name.toStdString(), {"sub_net", "sub_nets", "zone", "sub_net"});
    QTEST(QByteArray::fromStdString(text::join(nearest, " ")), "nearest");
}

void ChecksTest::onlyWholeWordsOfABrokenPartMayBeDeclarations()
{
    const QString bundle = u"varaible \"zone-name\" {} # unknown-top-level\nlocals {\n  a = var.zone-name\n"
                           "  b = var.one # undeclared-variable\n}"_qs;
    QCOMPARE(faultsIn(checked(bundle)), faultsMarkedIn(bundle));
}

void ChecksTest::aSchemaFileKnowsEveryName()
{
    const QString bundle = QStringLiteral(R"(resource "acme_disk" "a" { # missing-argument
  count = 1
  zonse = ["a"] # unknown-argument
  rule {}
  backup = {} # should-be-block
}
output "a" { value = acme_disk.a[0].sise } # unknown-attribute)");
    config::Schemas schemas;
    QCOMPARE(faultsIn(checked(bundle, schemas)), QStringList());
    QVERIFY(!schemas.addJson(QByteArray("{\"provider_schemas\": ").repeated(100'000)));
    QVERIFY(!schemas.addJson("{\"provider_schemas\": {"));
    QVERIFY(schemas.addJson(R"({"provider_schemas": {"acme": {"resource_schemas": {"acme_disk": {"block": {
        "attributes": {"size": {"type": "number", "required": true}, "zones": {"type": ["set", "string"]},
                       "rule": {"type": ["list", ["object", {"port": "number"}]]}},
        "block_types": {"backup": {"block": {}}}}}}}}})"));
    QCOMPARE(faultsIn(checked(bundle, schemas)), faultsMarkedIn(bundle));
}

void ChecksTest::survivesWhatIsPastTheLimits_data()
{
    QTest::addColumn<QString>("bundle");
    QTest::addColumn<int>("faults");
    QTest::addColumn<bool>("truncated");
    const auto locals = [](const QString &first, const QString &piece, int count) -> QString {
        return u"output \"a\" { value = join(\"\", [tostring(local.n%1 == 1)]) }\nlocals {\nn0 = %2\n"_qs.arg(count)
                   .arg(first)
               + chain(piece, count) + u'}';
    };
    QTest::newRow("doubling text") << locals(u"\"a\""_qs, u"n%1 = \"${local.n%2}${local.n%2}\"\n"_qs, 60) << 0 << false;
    QTest::newRow("doubling lists") << locals(u"1"_qs, u"n%1 = tolist([local.n%2, local.n%2])\n"_qs, 60) << 0 << false;
    QTest::newRow("long chain") << locals(u"1"_qs, u"n%1 = [local.n%2]\n"_qs, 100'000) << 0 << false;
    QTest::newRow("long cycle") << locals(u"local.n9999"_qs, u"n%1 = local.n%2\n"_qs, 9999) << 1 << false;
    QTest::newRow("many faults") << locals(u"1"_qs, u"n%1 = var.n%2\n"_qs, 5000) << 2000 << true;
    const QString twice =
        u"-- m%2/a.tf --\nmodule \"a\" { source = \"../m%1\" }\nmodule \"b\" { source = \"../m%1\" }\n"_qs;
    QTest::newRow("doubling modules") << chain(twice, 100) + u"-- m100/a.tf --\n"_qs << 0 << true;
    QTest::newRow("too many parts in a file") << u"a = ["_qs + u"1,"_qs.repeated(2'000'000) + u']' << 1 << false;
    // Each output is searched back to the start of the chain.
    QTest::newRow("many outputs of a long chain")
        << u"module \"m\" { source = \"./m\" }\n"_qs + chain(u"output \"o%2\" { value = module.m.o%1 }\n"_qs, 2300)
               + u"-- m/a.tf --\n"_qs + locals(u"1"_qs, u"n%1 = local.n%2\n"_qs, 2300) + u'\n'
               + chain(u"output \"o%1\" { value = local.n%2 }\n"_qs, 2300)
        << 0 << true;
    QTest::newRow("a call with many arguments")
        << u"module \"m\" {\nsource = \"./m\"\n"_qs + chain(u"v%1 = %2\n"_qs, 999) + u"}\n-- m/a.tf --\n"_qs
               + chain(u"variable \"v%2\" {} # %1\n"_qs, 999)
        << 2 << false;
}

void ChecksTest::survivesWhatIsPastTheLimits()
{
    QFETCH(QString, bundle);
    const check::ModuleFolder folder = checked(bundle);
    QTEST(static_cast<int>(folder.faults.size()), "faults");
    QTEST(folder.isTruncated(), "truncated");
}

QTEST_GUILESS_MAIN(ChecksTest)
#include "tst_checks.moc"
