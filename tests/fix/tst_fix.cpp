#include "fix/Comparison.h"
#include "fix/FixPlan.h"
#include "fix/Journal.h"
#include "fix/Validation.h"

#include "base/Text.h"
#include "support/Fixtures.h"

#include <QProcess>
#include <QRegularExpression>
#include <QTest>

#include <rapidcheck.h>

using namespace faultline;
using namespace faultline::fix;

/// In a bundle, a line `-- PATH --` starts each file after `main.tf`, and `«old→new»` marks what a fix must change.
/// Real Terraform refuses or warns of each bundle in tests/data/fixes.txt, and accepts it once it is changed so.
class FixTest : public QObject
{
    Q_OBJECT

    using Files = std::map<QString, std::string>;

    /// A module folder on disk, with its analysis.
    struct Workspace
    {
        QTemporaryDir root;
        QString folder = root.filePath(u"infra"_qs);
        QString version;
        Files original;
        Analysis analysis;

        explicit Workspace(Files files, QString stated = {})
            : version(std::move(stated))
            , original(std::move(files))
        {
            QStringList paths{folder};
            if (const auto log = original.extract(u"failure.log"_qs)) {
                paths << test::writeFile(root, log.key(), log.mapped());
            }
            for (const auto &[name, content] : original) {
                test::writeFile(root, u"infra/"_qs + name, content);
            }
            analysis = analyzed(paths);
        }

        Analysis analyzed(const QStringList &paths) const
        {
            return analyze(openPaths(paths, {}).value(), test::builtInRules(), {},
                           {config::VersionRange::parse(version.toStdString())})
                .value();
        }
        FixPlan plan(Safety limit) const
        {
            return planFixes(analysis, recommended(repairsIn(analysis, 0), limit), limit).value();
        }
        Journal journal() const { return Journal(folder, root.filePath(u"undo"_qs)); }
        Files onDisk() const
        {
            Files files;
            for (const auto &[name, content] : original) {
                files[name] = config::DiskFiles(folder).read(name.toStdString()).value();
            }
            return files;
        }
    };

    enum Side { Broken = 1, Mended = 2 };

    static QString sideOf(QString bundle, Side side)
    {
        static const QRegularExpression change(u"«([^→]*)→([^»]*)»"_qs);
        return bundle.replace(change, u"\\%1"_qs.arg(side));
    }

    static Files filesOf(const QString &bundle, const QString &newline = u"\n"_qs)
    {
        Files files;
        QString name = u"main.tf"_qs;
        for (const QString &line : bundle.chopped(bundle.endsWith(u'\n') ? 1 : 0).split(u'\n')) {
            if (line.startsWith(u"-- ") && line.endsWith(u" --")) {
                files[name = line.sliced(3).chopped(3)];
            } else {
                files[name] += (line + newline).toStdString();
            }
        }
        return files;
    }

    static std::string shown(Files files)
    {
        files.erase(u"failure.log"_qs);
        std::string all;
        for (const auto &[name, content] : files) {
            all += "-- " + name.toStdString() + " --\n" + content;
        }
        return all;
    }

    /// Each starts with a line `VERSION COMMAND PROVIDERS...: NAME`.
    static QStringList cases()
    {
        QFile file(test::dataPath(u"fixes.txt"_qs));
        return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()).split(u"=== "_qs, Qt::SkipEmptyParts)
                                              : QStringList();
    }

    static std::size_t syntaxFaultsIn(const Analysis &analysis)
    {
        return std::ranges::count_if(analysis.folders.front()->faults,
                                     [](const check::Fault &fault) { return fault.check <= check::Check::NotRead; });
    }

private Q_SLOTS:
    void mendsExactly_data();
    void mendsExactly();
    void asksAndNeverGuesses_data();
    void asksAndNeverGuesses();
    void tellsSafeFromReview_data();
    void tellsSafeFromReview();
    void refusesAnswersThatWouldBreakTheFile();
    void mendsWhatIsHiddenBehindALoggedError();
    void bringsTheStateInLine_data();
    void bringsTheStateInLine();
    void eachEditCanBeLeftOut();
    void leavesOutAnEditThatWouldBreakTheSyntax();
    void mendsThousandsOfFaultsInPartsAndSaysSo();
    void offersUpstreamFaultsOnlyAsAPatch();
    void editsALinkedFileOnce();
    void gitTakesThePatch();
    void theCommandsPrintWriteAndUndo();
    void comparesBeforeAndAfter();
    void findsTheToolToValidateWith();
    void aDraftIsItsSplicesAppliedInTurn();
    void fixesSettleKeepTheSyntaxAndUndo();
};

void FixTest::mendsExactly_data()
{
    QTest::addColumn<QString>("version");
    QTest::addColumn<QString>("bundle");
    QTest::addColumn<bool>("windows");
    for (const QString &one : cases()) {
        const QString name = one.section(u'\n', 0, 0).section(u": "_qs, 1);
        QTest::newRow(qUtf8Printable(name)) << one.section(u' ', 0, 0) << one.section(u'\n', 1) << false;
        QTest::newRow(qUtf8Printable(name + u", with tabs and CRLF"_qs))
            << one.section(u' ', 0, 0) << one.section(u'\n', 1) << true;
    }
}

void FixTest::mendsExactly()
{
    QFETCH(QString, version);
    QFETCH(QString, bundle);
    QFETCH(bool, windows);
    const auto filesFor = [&](Side side) {
        static const QRegularExpression indentation(u"(?m)(?:^|\\G(?<=  ))  (?=(?:  )*\\S)"_qs);
        const QString sources = sideOf(bundle, side).section(u"-- failure.log"_qs, 0, 0);
        const QString log = bundle.section(u"-- failure.log"_qs, 1, -1, QString::SectionIncludeLeadingSep);
        return windows ? filesOf(QString(sources).replace(indentation, u"\t"_qs) + log, u"\r\n"_qs)
                       : filesOf(sources + log);
    };
    const Workspace workspace(filesFor(Broken), version);
    const FixPlan plan = workspace.plan(Safety::Review);
    QCOMPARE(plan.notices, QStringList());
    QVERIFY(workspace.journal().apply(plan.changes()));
    if (shown(workspace.onDisk()) != shown(filesFor(Mended))) {
        QFAIL(
            unifiedDiff(std::array{FileChange{"wanted", shown(filesFor(Mended)), shown(workspace.onDisk())}}).c_str());
    }
    QVERIFY(!workspace.analyzed({workspace.folder}).hasErrors());
    QVERIFY(workspace.journal().undo());
    QVERIFY(workspace.onDisk() == workspace.original);
}

void FixTest::asksAndNeverGuesses_data()
{
    QTest::addColumn<QString>("bundle");
    QTest::addColumn<QByteArray>("answer");
    const auto row = [](const char *name, const char *answer, const char *bundle) {
        QTest::newRow(name) << QString::fromUtf8(bundle) << QByteArray(answer);
    };
    row("equally near names", "local.zone_ab",
        "locals {\n  zone_ab = 1\n  zone_ac = 2\n  a = «local.zone_ax→local.zone_ab»\n}\n");
    row("the next of a series", "local.zone1", "locals {\n  zone1 = 1\n  a = «local.zone2→local.zone1»\n}\n");
    row("a variable or a local value", "var.a", "variable \"a\" {}\nlocals {\n  a = 1\n  b = «→var.»a\n}\n");
    row("a missing argument", "\"9.6\"",
        "module \"db\" {\n  source = \"./db\"«→\n  tag    = \"9.6\"»\n}\n-- db/main.tf --\nvariable \"tag\" {}\n");
    row("a missing argument in 0.11", "path.root",
        "module \"db\" {\n  source = \"./db\"«→\n  tag    = \"${path.root}\"»\n}\n-- db/main.tf --\nvariable \"tag\" {\n  type = \"string\"\n}\n");
    row("one of many instances", "1",
        "resource \"a_b\" \"c\" { count = 3 }\noutput \"id\" { value = a_b.c«→[1]».id }\n");
    row("a key for objects", "port",
        "resource \"a_b\" \"c\" {\n  for_each = «→{ for item in »[{ port = 1 }]«→ : item.port => item }»\n}\n");
    row("an unknown host", "self.ip",
        "resource \"a_b\" \"c\" {\n  connection {«→\n    host = self.ip\n  »}\n  provisioner \"file\" {}\n}\n");
    row("a repeated name", "d", "resource \"a_b\" \"c\" {}\nresource \"a_b\" \"«c→d»\" {}\n");
    row("a near file", "a.json", "locals { a = file(\"${path.module}/«a.jsno→a.json»\") }\n-- a.json --\n");
    row("a value for a template", "1",
        "locals { a = templatefile(\"${path.module}/t\", {«→ size = 1 »}) }\n-- t --\n${size}\n");
    row("an ID to import", "a\"${b}",
        "resource \"a_b\" \"c\" {}«→\n\nimport {\n  to = a_b.c\n  id = \"a\\\"$${b}\"\n}»\n-- failure.log --\n"
        "Error: the thing already exists\n\n  with a_b.c,\n  on main.tf line 1, in resource \"a_b\" \"c\":\n   1: resource \"a_b\" \"c\" {}\n");
}

void FixTest::asksAndNeverGuesses()
{
    QFETCH(QString, bundle);
    QFETCH(QByteArray, answer);
    const Workspace workspace(filesOf(sideOf(bundle, Broken)));
    QVERIFY(workspace.plan(Safety::Review).edits.empty());
    QCOMPARE(safetyOf(workspace.analysis, 0), Safety::Review);

    std::vector<Repair> repairs = repairsOf(workspace.analysis, 0);
    QCOMPARE(repairs.size(), 1U);
    repairs.front().chosen = 0;
    QVERIFY(!repairs.front().isDecided());
    repairs.front().answer = answer.toStdString();
    QVERIFY(workspace.journal().apply(planFixes(workspace.analysis, repairs, Safety::Safe)->changes()));
    QCOMPARE(shown(workspace.onDisk()), shown(filesOf(sideOf(bundle, Mended))));
}

void FixTest::tellsSafeFromReview_data()
{
    QTest::addColumn<QString>("bundle");
    QTest::addColumn<QByteArray>("safety");
    const auto row = [](const char *safety, const char *bundle) {
        QTest::newRow(text::collapse(bundle).c_str()) << QString::fromUtf8(bundle) << QByteArray(safety);
    };
    row("safe", "variable \"region\" {}\nlocals { a = var.regoin }");
    row("review", "variable \"subnet_ids\" {}\nlocals { a = var.subnet_id }");
    row("review", "locals { a = var.anything }");
    row("none", "locals { names = local.name }");
    row("safe", "locals { a = \"cd ${HOME}\" }");
    row("none", "locals { a = \"in ${somewhere}\" }");
    row("safe", "variable \"a\" { type = list(string) }\nresource \"a_b\" \"c\" { for_each = var.a }");
    row("review", "variable \"a\" { default = [\"b\"] }\nresource \"a_b\" \"c\" { for_each = var.a }");
    row("review", "locals { a = [path.root 1] }");
    row("none", "resource \"null_resource\" \"a\" {\n  triggers {}\n  triggers {}\n}");
    row("none", "locals {\n  a = local.b\n  b = local.a\n}");
    row("none", "locals {\n  a = 1\n");
}

void FixTest::tellsSafeFromReview()
{
    QFETCH(QString, bundle);
    QFETCH(QByteArray, safety);
    const Workspace workspace(filesOf(bundle));
    const std::optional<Safety> found = safetyOf(workspace.analysis, 0);
    QCOMPARE(std::string(found ? nameOf(*found) : "none"), safety.toStdString());
    QCOMPARE(workspace.plan(Safety::Safe).edits.size(), safety == "safe" ? 1U : 0U);
    QCOMPARE(proposedFixes(workspace.analysis, 0).changes(), workspace.plan(Safety::Review).changes());
}

void FixTest::refusesAnswersThatWouldBreakTheFile()
{
    const Question value{Question::Kind::Expression};
    QCOMPARE(value.problemWith("[var.a, \"#\"]"), QString());
    for (const char *answer : {"", "two words", "1 # note", "1 }", "\"open", "1\nb = 2"}) {
        QVERIFY2(!value.problemWith(answer).isEmpty(), answer);
    }
    QVERIFY(!Question{Question::Kind::Name}.problemWith("a\" {").isEmpty());
    QVERIFY(!Question{.choices = {"a"}}.problemWith("b").isEmpty());
}

void FixTest::mendsWhatIsHiddenBehindALoggedError()
{
    const QString bundle =
        u"resource \"aws_instance\" \"a\" {\n  root_block_device «= →»{}\n  depends_on = [\"null_resource.b\"]\n}\n"
        "resource \"null_resource\" \"b\" {\n  triggers «→= »{ a = «→join(\",\", »[1]«→)» }\n}\n"
        "-- failure.log --\nError: Unsupported argument\n\n  on main.tf line 2, in resource \"aws_instance\" \"a\":\n"
        "   2:   root_block_device = {}\n\nAn argument named \"root_block_device\" is not expected here. "
        "Did you mean to define a block of type \"root_block_device\"?\n"_qs;
    const Workspace workspace(filesOf(sideOf(bundle, Broken)), u"0.12"_qs);
    QCOMPARE(repairsOf(workspace.analysis, 0).size(), 1U);
    const FixPlan plan =
        *planFixes(workspace.analysis, recommended(repairsFrom(workspace.analysis, 0), Safety::Safe), Safety::Safe);
    QCOMPARE(plan.edits.size(), 3U);
    QCOMPARE(plan.changes().at(0).after, filesOf(sideOf(bundle, Mended)).at(u"main.tf"_qs));
}

void FixTest::bringsTheStateInLine_data()
{
    QTest::addColumn<QString>("log");
    QTest::addColumn<QByteArray>("added");
    const QString exists =
        u"Error: creating IAM Role (ci): operation error IAM: CreateRole, https response error StatusCode: 409, "
        "EntityAlreadyExists: Role with name ci already exists.\n\n  with aws_iam_role.ci,\n"
        "  on main.tf line 1, in resource \"aws_iam_role\" \"ci\":\n   1: resource \"aws_iam_role\" \"ci\" {\n"_qs;
    const auto plan = [](const char *old) {
        return u"Terraform will perform the following actions:\n\n  # aws_iam_role.ci will be created\n"
               "  + resource \"aws_iam_role\" \"ci\" {\n    }\n\n  # %1 will be destroyed\n  # (because %1 is not in configuration)\n"
               "  - resource \"a\" \"b\" {\n    }\n\nPlan: 1 to add, 0 to change, 1 to destroy.\n\n"_qs.arg(
                   QString::fromUtf8(old));
    };
    const QByteArray import = "import {\n  to = aws_iam_role.ci\n  id = \"ci\"\n}\n";
    QTest::newRow("it exists") << exists << import;
    QTest::newRow("it was renamed") << plan("aws_iam_role.old") + exists
                                    << QByteArray("moved {\n  from = aws_iam_role.old\n  to   = aws_iam_role.ci\n}\n");
    QTest::newRow("something else goes") << plan("aws_iam_user.old") + exists << import;
}

void FixTest::bringsTheStateInLine()
{
    QFETCH(QString, log);
    QFETCH(QByteArray, added);
    const std::string role = "resource \"aws_iam_role\" \"ci\" {\n  assume_role_policy = \"{}\"\n}\n";
    const auto workspaceWith = [&](const std::string &source) {
        return Workspace({{u"main.tf"_qs, source}, {u"failure.log"_qs, log.toStdString()}});
    };
    QVERIFY(workspaceWith(role).plan(Safety::Safe).edits.empty());
    const std::string mended = workspaceWith(role).plan(Safety::Review).changes().at(0).after;
    QCOMPARE(mended, role + '\n' + added.toStdString());
    QVERIFY(workspaceWith(mended).plan(Safety::Review).edits.empty());
}

void FixTest::eachEditCanBeLeftOut()
{
    const Workspace workspace(
        filesOf(u"variable \"region\" {}\nlocals {\n  a = 'x'\n  b = '${var.regoin}'\n}\n"
                "module \"m\" {\n  source = \"./m\"\n  size = [1]\n}\n-- m/a.tf --\nlocals { a = var.size }"_qs),
        u"0.12"_qs);
    const FixPlan plan = workspace.plan(Safety::Safe);
    QStringList places;
    for (const Edit &edit : plan.edits) {
        places << u"%1:%2"_qs.arg(text::toQString(edit.file)).arg(edit.line);
    }
    QCOMPARE(places.join(u' '), u"m/a.tf:2 main.tf:3 main.tf:4 main.tf:4"_qs);
    const std::vector<FileChange> some = plan.changes({0, 1, 3});
    QCOMPARE(some.size(), 1U);
    QVERIFY(some.front().after.contains("  a = 'x'\n  b = \"${var.regoin}\"\n"));
    QVERIFY(plan.changes({0, 1, 2, 3}).empty());
}

void FixTest::leavesOutAnEditThatWouldBreakTheSyntax()
{
    const Workspace workspace(filesOf(u"locals {\n  a = map(\"b\", 1\n  , \"c\", 2)\n  d = list(1)\n}"_qs), u"1.5"_qs);
    const FixPlan plan = workspace.plan(Safety::Safe);
    QCOMPARE(plan.notices.size(), 1);
    QCOMPARE(plan.changes().at(0).after, "locals {\n  a = map(\"b\", 1\n  , \"c\", 2)\n  d = tolist([1])\n}\n");
}

void FixTest::mendsThousandsOfFaultsInPartsAndSaysSo()
{
    QString source = u"locals {\n"_qs;
    for (int number = 0; number < 2100; ++number) {
        source += u"  n%1 = var.v%1\n"_qs.arg(number);
    }
    const FixPlan plan = Workspace(filesOf(source + u'}')).plan(Safety::Review);
    QCOMPARE(plan.edits.size(), check::ModuleFolder::maxFaults);
    QCOMPARE(plan.notices.size(), 1);
    QVERIFY(plan.changes().at(0).after.ends_with("variable \"v1999\" {}\n"));
}

void FixTest::offersUpstreamFaultsOnlyAsAPatch()
{
    const Workspace workspace(filesOf(
        u"module \"far\" { source = \"acme/far/cloud\" }\nmodule \"near\" { source = \"../near\" }\n"
        "-- .terraform/modules/modules.json --\n"
        "{\"Modules\":[{\"Key\":\"far\",\"Source\":\"acme/far/cloud\",\"Dir\":\".terraform/modules/far\"}]}\n"
        "-- .terraform/modules/far/main.tf --\nlocals { a = 'b' }\n-- ../near/main.tf --\nlocals { c = 'd' }"_qs));
    QCOMPARE(safetyOf(workspace.analysis, 0), Safety::Review);
    const FixPlan plan = workspace.plan(Safety::Safe);
    QVERIFY(plan.changes().empty());
    const std::vector<UpstreamPatch> patches = plan.upstreamPatches();
    QCOMPARE(patches.size(), 2U);
    QCOMPARE(patches[0].upstream.source, "../near");
    QCOMPARE(patches[1].upstream.source, "acme/far/cloud");
    QCOMPARE(unifiedDiff(patches[1].changes),
             "--- a/main.tf\n+++ b/main.tf\n@@ -1,1 +1,1 @@\n-locals { a = 'b' }\n+locals { a = \"b\" }\n");
}

void FixTest::editsALinkedFileOnce()
{
    Workspace workspace(filesOf(
        u"-- one/shared.tf --\nlocals { a = [1 2, 'b'] }\n-- two/main.tf --\n-- ../outside.tf --\nlocals { c = 'd' }"_qs));
    QVERIFY(QFile::link(u"../one/shared.tf"_qs, workspace.folder + u"/two/shared.tf"_qs));
    QVERIFY(QFile::link(u"../../outside.tf"_qs, workspace.folder + u"/two/outside.tf"_qs));
    workspace.analysis = workspace.analyzed({workspace.folder});
    const FixPlan plan = workspace.plan(Safety::Review);
    QCOMPARE(plan.changes(), (std::vector<FileChange>{
                                 {"one/shared.tf", "locals { a = [1 2, 'b'] }\n", "locals { a = [1, 2, \"b\"] }\n"}}));
    QCOMPARE(plan.upstreamPatches().size(), 1U);
}

void FixTest::gitTakesThePatch()
{
    const std::string filler = std::string(6, '\n');
    const std::vector<FileChange> changes{
        {"a b/é.tf", "a\r\n" + filler + "b\r\n" + filler + "\nc", "x\r\n" + filler + "y\r\n" + filler + "\nc\nd"},
        {"quo\"te.tf", "", "new\n"},
        {"bytes.tf", "caf\xE9\n--- a/x\n", "caf\xE9\n"}};
    Files before;
    Files after;
    for (const FileChange &change : changes) {
        before[text::toQString(change.path)] = change.before;
        after[text::toQString(change.path)] = change.after;
    }
    const Workspace workspace(before);
    const QString patch = test::writeFile(workspace.root, u"fix.patch"_qs, unifiedDiff(changes));
    QCOMPARE(QProcess::execute(u"git"_qs, {u"init"_qs, u"-q"_qs, workspace.root.path()}), 0);
    QCOMPARE(QProcess::execute(u"git"_qs, {u"-C"_qs, workspace.folder, u"apply"_qs, u"--whitespace=nowarn"_qs, patch}),
             0);
    QCOMPARE(shown(workspace.onDisk()), shown(after));
}

void FixTest::theCommandsPrintWriteAndUndo()
{
    const Workspace workspace(filesOf(u"locals {\n  password = \"plum7tree42\"\n  a = 'b'\n  c = var.d\n}"_qs));
    const auto run = [&](const QString &arguments) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(u"XDG_DATA_HOME"_qs, workspace.root.filePath(u"data"_qs));
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(workspace.root.path());
        process.start(QStringLiteral(FAULTLINE_CLI), QProcess::splitCommand(arguments));
        process.waitForFinished();
        return std::pair(process.exitCode(), process.readAllStandardOutput().toStdString());
    };
    QCOMPARE(run(u"fix infra"_qs), std::pair(0, unifiedDiff(workspace.plan(Safety::Safe).changes())));
    QCOMPARE(run(u"fix infra --review"_qs), std::pair(0, unifiedDiff(workspace.plan(Safety::Review).changes())));
    QVERIFY(workspace.onDisk() == workspace.original);

    const std::string written = run(u"fix infra --write"_qs).second;
    QVERIFY(written.contains("+  a = \"b\"") && !written.contains("plum7tree42"));
    QVERIFY(shown(workspace.onDisk()).contains("\"plum7tree42\"\n  a = \"b\""));
    QCOMPARE(run(u"undo infra"_qs).first, 0);
    QVERIFY(workspace.onDisk() == workspace.original);
    QCOMPARE(run(u"undo infra"_qs).first, 2);
}

void FixTest::comparesBeforeAndAfter()
{
    const Workspace workspace(
        filesOf(u"locals {\n  a = 'b'\n  c = local.c\n}\n-- failure.log --\nError: no luck\n"_qs));
    test::writeFile(workspace.root, u"infra/main.tf"_qs, "\nlocals {\n  a = var.b\n  c = local.c\n}\n");
    const Analysis after = workspace.analyzed({workspace.folder});
    const Comparison comparison = compare(workspace.analysis, after);
    const auto rulesOf = [](const Analysis &analysis, const std::vector<std::size_t> &findings) {
        std::string rules;
        for (const std::size_t finding : findings) {
            rules += analysis.findings.at(finding).rule.value_or("unknown");
        }
        return rules;
    };
    QCOMPARE(rulesOf(workspace.analysis, comparison.gone), "source-single-quotes");
    QCOMPARE(rulesOf(workspace.analysis, comparison.remaining), "source-cycle");
    QCOMPARE(rulesOf(workspace.analysis, comparison.unverified), "unknown");
    QCOMPARE(rulesOf(after, comparison.added), "source-undeclared-variable");
}

void FixTest::findsTheToolToValidateWith()
{
    const Workspace workspace(filesOf(u"-- live/main.tf --\nmodule \"m\" { source = \"../m\" }\n-- m/main.tf --\n"_qs));
    const auto restore = qScopeGuard([path = qgetenv("PATH")] { qputenv("PATH", path); });
    qputenv("PATH", workspace.root.filePath(u"bin"_qs).toLocal8Bit());
    QVERIFY(!validationFor(workspace.analysis, 0, "m/main.tf"));
    const QString tofu = test::writeFile(workspace.root, u"bin/tofu"_qs, "");
    QVERIFY(QFile::setPermissions(tofu, QFile::ReadOwner | QFile::ExeOwner));
    const Validation validation = validationFor(workspace.analysis, 0, "m/main.tf").value();
    QCOMPARE(validation.program, tofu);
    QVERIFY(!validationFor(workspace.analysis, 0, "m/main.tf", u"terraform"_qs));
    QCOMPARE(validation.arguments.join(u' '), u"validate -no-color -json"_qs);
    QCOMPARE(validation.directory, workspace.folder + u"/live"_qs);
}

void FixTest::aDraftIsItsSplicesAppliedInTurn()
{
    QVERIFY(rc::check([] {
        std::string expected = *rc::gen::string<std::string>();
        Draft draft(expected);
        std::set<std::size_t> edits;
        for (const std::string &replacement : *rc::gen::resize(12, rc::gen::arbitrary<std::vector<std::string>>())) {
            const auto size = static_cast<std::uint32_t>(expected.size());
            const std::uint32_t begin = *rc::gen::inRange(0U, size + 1);
            const ByteRange range{begin, *rc::gen::inRange(begin, std::min(begin + 6, size) + 1)};
            draft.splice(range, replacement, edits.size());
            edits.insert(edits.size());
            RC_ASSERT(draft.text() == expected.replace(begin, range.size(), replacement));
        }
        RC_ASSERT(draft.text(edits) == draft.original());
    }));
}

/// Takes a known case, mends some of its faults beforehand, and damages it further at random.
void FixTest::fixesSettleKeepTheSyntaxAndUndo()
{
    const QStringList all = cases();
    QVERIFY(rc::check([&] {
        const auto below = [](qsizetype limit) { return *rc::gen::resize(100, rc::gen::inRange<qsizetype>(0, limit)); };
        const QString &one = all[below(all.size())];
        QString bundle;
        for (const QString &part : one.section(u'\n', 1).split(u'»')) {
            bundle += sideOf(part.contains(u'«') ? part + u'»' : part, below(4) == 0 ? Mended : Broken);
        }
        Files files = filesOf(bundle, below(2) == 0 ? u"\n"_qs : u"\r\n"_qs);
        std::string &main = files.at(u"main.tf"_qs);
        for (qsizetype damage = below(4); damage > 0; --damage) {
            constexpr auto pieces =
                std::to_array({"", " ", "\n", "\t", ",", "x", "\"", "'", "/* é */", " # c\n", "[", "}", "${"});
            main.replace(below(std::ssize(main)), below(2), pieces.at(below(pieces.size())));
        }
        Workspace workspace(files, one.section(u' ', 0, 0));
        const std::size_t syntaxFaults = syntaxFaultsIn(workspace.analysis);
        const FixPlan plan = workspace.plan(Safety::Review);
        RC_ASSERT(workspace.journal().apply(plan.changes()).has_value());
        RC_LOG() << shown(workspace.original) << unifiedDiff(plan.changes());

        workspace.analysis = workspace.analyzed({workspace.folder});
        RC_ASSERT(syntaxFaultsIn(workspace.analysis) <= syntaxFaults);
        std::vector<Repair> again = repairsIn(workspace.analysis, 0);
        std::erase_if(again, [](const Repair &repair) { return repair.onlyDeprecated; });
        RC_ASSERT(
            unifiedDiff(planFixes(workspace.analysis, recommended(again, Safety::Review), Safety::Review)->changes())
            == "");
        RC_ASSERT(plan.changes().empty() || workspace.journal().undo().has_value());
        RC_ASSERT(workspace.onDisk() == workspace.original);
    }));
}

QTEST_GUILESS_MAIN(FixTest)
#include "tst_fix.moc"
