#include "base/Text.h"
#include "log/Terminal.h"
#include "support/Fixtures.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

#include <rapidcheck.h>

using namespace faultline;
using namespace faultline::test;

class DiagnosticsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void readsEachStyle_data();
    void readsEachStyle();
    void keepsTheSnippetAndValues();
    void seesThroughEnvelopes_data();
    void seesThroughEnvelopes();
    void colourNeverShows();
    void anyMixOfFragmentsIsReadWithinItsLines();
};

namespace {

/// One line for each diagnostic, in the log's order: `address @file:line message`.
QStringList diagnosticsIn(const std::string &log)
{
    std::multimap<LogSpan, QString> found;
    for (const Finding &finding : analyzeText(log).findings) {
        for (const Diagnostic &diagnostic : finding.diagnostics) {
            std::string line = diagnostic.severity == Severity::Warning ? "warning " : "";
            line += diagnostic.address ? diagnostic.address->text() + ' ' : "";
            line +=
                diagnostic.file ? '@' + *diagnostic.file + ':' + std::to_string(diagnostic.line.value_or(0)) + ' ' : "";
            found.emplace(diagnostic.span, text::toQString(line + text::collapse(diagnostic.message())));
        }
    }
    QStringList lines;
    for (const auto &[span, line] : found) {
        lines << line;
    }
    return lines;
}

constexpr std::string_view boxedLog = R"(acme_queue.jobs: Creating...
╷
│ Error: Queue was not made
│ 
│   with acme_queue.jobs,
│   on queues.tf line 4, in resource "acme_queue" "jobs":
│    4: resource "acme_queue" "jobs" {
│ 
│ The platform said "no" and gave no reason for it, which is not the first time
│ that it has done so.
╵
)";

std::string withPrefix(std::string_view log, const std::function<std::string(std::string_view, int)> &wrap)
{
    std::string wrapped;
    for (int number = 10; !log.empty(); ++number) {
        wrapped += wrap(text::takeLine(log), number) + '\n';
    }
    return wrapped;
}

std::string asJsonString(std::string_view content)
{
    const QByteArray array = QJsonDocument(QJsonArray{text::toQString(content)}).toJson(QJsonDocument::Compact);
    return array.sliced(1).chopped(1).toStdString();
}

std::string replaced(std::string_view log, const char *what, const char *with)
{
    return QByteArray(log.data(), std::ssize(log)).replace(what, with).toStdString();
}

} // namespace

/// Each file under data/diagnostics has cases: `=== name`, a log, then a `--> ` line for each diagnostic.
void DiagnosticsTest::readsEachStyle_data()
{
    QTest::addColumn<QByteArray>("log");
    QTest::addColumn<QStringList>("expected");
    for (const QFileInfo &info : QDir(dataPath(QStringLiteral("diagnostics"))).entryInfoList(QDir::Files)) {
        QFile file(info.filePath());
        QVERIFY(file.open(QIODevice::ReadOnly));
        for (const QString &block :
             QString::fromUtf8(file.readAll()).split(QStringLiteral("=== "), Qt::SkipEmptyParts)) {
            QStringList parts = block.trimmed().split(QStringLiteral("\n--> "));
            const QString log = parts.takeFirst();
            QTest::newRow(qUtf8Printable(log.section(u'\n', 0, 0))) << log.section(u'\n', 1).toUtf8() << parts;
        }
    }
}

void DiagnosticsTest::readsEachStyle()
{
    QFETCH(QByteArray, log);
    QFETCH(QStringList, expected);
    QCOMPARE(diagnosticsIn(log.toStdString()).join(u'\n'), expected.join(u'\n'));
}

void DiagnosticsTest::keepsTheSnippetAndValues()
{
    const Analysis analysis =
        analyzeText("\nError: Invalid index\n\n  on main.tf line 9, in locals:\n   9:   a = var.z[3]\n"
                    "    |----------------\n    | var.z is empty tuple\n\nNo such element.\n");
    const Diagnostic &diagnostic = analysis.findings.at(0).diagnostics.at(0);
    QCOMPARE(diagnostic.context, "locals");
    QCOMPARE(diagnostic.snippet, (std::vector<SourceLine>{{9, "  a = var.z[3]"}}));
    QCOMPARE(diagnostic.values, std::vector<std::string>{"var.z is empty tuple"});
    QCOMPARE(diagnostic.span, (LogSpan{0, LineNumber(2), LineNumber(9)}));
}

void DiagnosticsTest::seesThroughEnvelopes_data()
{
    QTest::addColumn<QByteArray>("log");
    const auto row = [](const char *name, const std::string &log) {
        QTest::newRow(name) << QByteArray::fromStdString(log);
    };
    const std::string plainLog = replaced(replaced(replaced(boxedLog, "│ ", ""), "╷", ""), "╵", "");
    // # stands for a number that changes from line to line.
    for (const std::string_view prefix :
         {"2026-03-01T10:00:#.1234567Z ", "[2026-03-01T10:00:#.123Z] ", "10:00:#  ", "api-1  | ", "> ", "> > ", "    ",
          "Mar 01 10:00:# host deploy[41]: ", "10:00:#.120 STDERR [vpc] tofu: ",
          "TestQueue 2026-03-01T10:00:#Z logger.go:66: ", "\x1b_bk;t=17000000#\x07",
          "[Container] 2026/03/01 10:00:#.5 ", "[terraform]: ", "ERROR ", "Step 4 - \"apply\": ", "web-stack  ",
          "2026-03-01T10:00:#.123456Z 01E "}) {
        const auto wrap = [prefix](std::string_view line, int number) {
            return replaced(prefix, "#", std::to_string(number).c_str()) + std::string(line);
        };
        row(("boxed after " + std::string(prefix)).c_str(), withPrefix(boxedLog, wrap));
        row(("plain after " + std::string(prefix)).c_str(), withPrefix(plainLog, wrap));
    }
    for (const std::string_view log : {boxedLog, std::string_view(plainLog)}) {
        const auto both = [&](const char *name, const std::string &wrapped) {
            row((std::string(log == boxedLog ? "boxed " : "plain ") + name).c_str(), wrapped);
        };
        both("in a table",
             withPrefix(log, [](std::string_view line, int) { return "| " + std::string(line) + " | |"; }));
        both("in logfmt",
             withPrefix(log, [](std::string_view line, int) { return "level=error msg=" + asJsonString(line); }));
        both("in Docker's JSON", withPrefix(log, [](std::string_view line, int) {
                 return R"({"log":)" + asJsonString(std::string(line) + '\n') + R"(,"stream":"stderr"})";
             }));
        both("in a list of lines",
             withPrefix(log, [](std::string_view line, int) { return "    " + asJsonString(line) + ','; }));
        both("twice in Ansible's result",
             R"(fatal: [host]: FAILED! => {"msg": )" + asJsonString(log) + R"(, "stderr": )" + asJsonString(log) + '}');
        both("in a string in a string",
             R"({"body": )" + asJsonString(R"({"output": )" + asJsonString(log) + '}') + '}');
        both("in a Python string",
             "RuntimeError: b'" + replaced(replaced(log, "\n", "\\n"), "│", R"(\xe2\x94\x82)") + '\'');
        both("with CRLF", replaced(log, "\n", "\r\n"));
        both("with CR", replaced(log, "\n", "\r"));
        both("with colour spelt out", replaced(log, "Error: ", "←[1m\\u001b[31mError: ←[0m"));
        both("as HTML", replaced(log, "\"", "&quot;"));
    }
    row("in the wrong code page", replaced(replaced(replaced(boxedLog, "│", "Γöé"), "╷", "Γò╖"), "╵", "Γò╡"));
    row("from Windows PowerShell",
        replaced(
            plainLog, "Error: Queue was not made\n",
            "terraform : Error: Queue was not made\nAt line:1 char:1\n+ terraform apply\n+ ~~~~~~~~~~~~~~~\n    + FullyQualifiedErrorId : NativeCommandError\n"));
    row("with bars for margins", replaced(boxedLog, "│", "|"));
    row("double spaced", replaced(boxedLog, "\n", "\n\n"));
    row("run into one line", replaced(boxedLog.substr(boxedLog.find("╷")), "\n", " "));
    row("without indentation", replaced(plainLog, "\n  ", "\n"));
    row("without empty lines", replaced(plainLog, "\n\n", "\n"));
}

void DiagnosticsTest::seesThroughEnvelopes()
{
    QFETCH(QByteArray, log);
    QCOMPARE(diagnosticsIn(log.toStdString()).join(u'\n'),
             QStringLiteral(
                 "acme_queue.jobs @queues.tf:4 Queue was not made The platform said \"no\" and gave no reason for "
                 "it, which is not the first time that it has done so."));
}

void DiagnosticsTest::colourNeverShows()
{
    std::string storage;
    QCOMPARE(plainLine("\x1b[0m\x1b[1;31mError:\x1b[0m \x1b]8;;http://a\x07link\x1b[0K", storage), "Error: link");
    QCOMPARE(plainLine("a.b[0]: Still creating... [10m0s elapsed]", storage),
             "a.b[0]: Still creating... [10m0s elapsed]");
    QVERIFY(rc::check([&](const std::string &line) { RC_ASSERT(!plainLine(line, storage).contains("\x1b")); }));
}

void DiagnosticsTest::anyMixOfFragmentsIsReadWithinItsLines()
{
    QVERIFY(rc::check([] {
        const auto fragment = rc::gen::element<std::string>(
            "\n", "\n", "\n\n", "│ ", "╷", "╵", "Error: ", "Warning: ", "* ",
            "2 error(s) occurred:", "aws_a.b: ", "Creating...", "  on a.tf line 3:", "  with aws_a.b,", "\"", "'",
            "\\n", "\\", "panic: x", "goroutine 1 [running]:", "!!!!! TERRAFORM CRASH !!",
            "2020/01/01 10:00:00 [ERROR] ", "vertex \"",
            "\" error: ", "eval: *terraform.EvalX, err: ", R"({"diagnostic":{)", R"("summary":"s")", "}", "[",
            "$ terraform apply", "Apply complete! ", "\x1b[", "\r", "\xff", "text", " ", "| ", "Errors:");
        const std::string log = text::join(*rc::gen::container<std::vector<std::string>>(fragment), "") + 'x';
        const Analysis analysis = analyzeText(log);
        for (const Finding &finding : analysis.findings) {
            RC_ASSERT(!finding.advice.title.empty());
            for (const LogSpan &span : finding.spans()) {
                RC_ASSERT(span.first >= LineNumber() && span.first <= span.last);
                RC_ASSERT(span.last.value() <= analysis.inputs[0]->lineCount());
            }
        }
    }));
}

QTEST_GUILESS_MAIN(DiagnosticsTest)
#include "tst_diagnostics.moc"
