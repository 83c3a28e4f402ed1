#include "Browser.h"
#include "Reports.h"
#include "base/Text.h"
#include "fix/FixPlan.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextDocument>
#include <QTextList>

#include <rapidcheck.h>
#include <valijson/adapters/qtjson_adapter.hpp>
#include <valijson/schema_parser.hpp>
#include <valijson/validator.hpp>

using namespace faultline;
using test::rendered;
using test::saying;

/// Holds each format to what its readers make of it.
class FormatsTest : public QObject
{
    Q_OBJECT

    static QJsonObject jsonOf(const Analysis &analysis, ReportFormat format = ReportFormat::Json)
    {
        return QJsonDocument::fromJson(QByteArray::fromStdString(rendered(analysis, {.format = format}))).object();
    }

    /// The published schema allows members to be added later. Here none may go undescribed.
    static QString violationsIn(const QJsonObject &result)
    {
        QFile file(QStringLiteral(FAULTLINE_SCHEMA));
        const QByteArray source = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        const QByteArray strict =
            QByteArray(source).replace("\"required\":", "\"additionalProperties\": false, \"required\":");
        valijson::Schema schema;
        valijson::SchemaParser().populateSchema(
            valijson::adapters::QtJsonAdapter(QJsonDocument::fromJson(strict).object()), schema);
        valijson::ValidationResults results;
        valijson::Validator().validate(schema, valijson::adapters::QtJsonAdapter(result), &results);
        std::string violations;
        for (const auto &error : results) {
            violations += text::join(error.context, "") + ": " + error.description + '\n';
        }
        return QString::fromStdString(violations);
    }

    /// What a reader of GitHub's Markdown makes of the report, but for its words.
    static QString markdownStructureOf(const Analysis &analysis)
    {
        // Qt's reader loses its way in blocks of HTML.
        static const QRegularExpression ownTags(u"^(<details><summary>[^<]*</summary>|</details>|<sub>[^<]*</sub>)$"_qs,
                                                QRegularExpression::MultilineOption);
        QTextDocument document;
        document.setMarkdown(
            QString::fromStdString(rendered(analysis, {.format = ReportFormat::Markdown})).remove(ownTags));
        QStringList structure;
        for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
            const QTextBlockFormat format = block.blockFormat();
            if (format.hasProperty(QTextFormat::BlockCodeFence) || format.nonBreakableLines()) {
                continue;
            }
            structure << u"heading %1, quote %2, indent %3"_qs.arg(format.headingLevel())
                             .arg(format.intProperty(QTextFormat::BlockQuoteLevel))
                             .arg(block.textList() ? block.textList()->format().indent() : 0);
            for (const QTextLayout::FormatRange &range : block.textFormats()) {
                const QTextCharFormat &style = range.format;
                if (style.isAnchor() || style.isImageFormat() || style.fontItalic() || style.fontStrikeOut()
                    || style.fontUnderline()) {
                    structure << block.text();
                }
            }
        }
        return structure.join(u'\n');
    }

    Analysis moduleWith(std::string_view source) const
    {
        return test::analyzePaths({QFileInfo(test::writeFile(m_folder, u"my module/main.tf"_qs, source)).path()});
    }

    static Analysis demo()
    {
        return test::analyzePaths(
            {QStringLiteral(FAULTLINE_DEMO "/apply.log"), QStringLiteral(FAULTLINE_DEMO "/shop")});
    }

    static QByteArray pageOf(const Analysis &analysis)
    {
        return QByteArray::fromStdString(rendered(analysis, {.format = ReportFormat::Html}));
    }

    QTemporaryDir m_folder;

private Q_SLOTS:
    void jsonFollowsItsSchema()
    {
        QCOMPARE(violationsIn(jsonOf(demo())), u"");
        QCOMPARE(violationsIn(jsonOf(saying("a"))), u"");
        QCOMPARE(violationsIn(jsonOf(moduleWith("locals {\n  zone = 1\n  a = local.zome\n}\n"))), u"");
        QCOMPARE(violationsIn(jsonOf(test::analyzeText("nothing"))), u"");
        QCOMPARE(violationsIn(jsonOf(test::analyzeText(test::failureThenSuccess))), u"");
        Analysis analysis = saying("a");
        for (const std::string_view name : namesOf(Category{})) {
            analysis.findings[0].category = fromName<Category>(name);
            QCOMPARE(violationsIn(jsonOf(analysis)), u"");
        }

        QJsonObject wrong = jsonOf(demo());
        wrong[u"surprise"] = 1;
        QVERIFY(violationsIn(wrong).contains(u"surprise"));
    }

    void markdownHasNoStructureButItsOwn()
    {
        const QString expected = markdownStructureOf(saying("a"));
        QVERIFY(expected.contains(u"heading 3") && expected.contains(u"indent 1"));
        const std::vector<std::string> pieces{"`",
                                              "```",
                                              "\n",
                                              "\n\n",
                                              "# ",
                                              "- ",
                                              "1. ",
                                              "> ",
                                              "*a*",
                                              "_a_",
                                              "~~a~~",
                                              "[a](b)",
                                              "![a](b)",
                                              "<a href=x>a</a>",
                                              "<img src=x>",
                                              "https://a.example",
                                              "www.a.example",
                                              "a@b.example",
                                              "\\",
                                              "|",
                                              "---",
                                              "    ",
                                              " ",
                                              "a",
                                              "&lt;"};
        QVERIFY(rc::check([&] {
            const std::string words =
                text::join(*rc::gen::container<std::vector<std::string>>(rc::gen::elementOf(pieces)), "") + 'a';
            RC_ASSERT(markdownStructureOf(saying(words)).toStdString() == expected.toStdString());
        }));
    }

    void markdownMentionsNobodyAndRunsNoQuickAction()
    {
        const std::string report = rendered(saying("/close @team #12"), {.format = ReportFormat::Markdown});
        QVERIFY(report.contains("\n\\/close `@team` `#12`\n"));
    }

    void markdownFitsIntoAComment()
    {
        Analysis analysis = saying(std::string(3000, '*'));
        analysis.findings.resize(300, Finding(analysis.findings[0]));
        const std::string report = rendered(analysis, {.format = ReportFormat::Markdown});
        QVERIFY(report.size() < 65'536);
        QVERIFY(report.contains("cut short") && report.contains("The JSON format has them all."));
    }

    void sarifFixGivesTheSameBytesAsTheFixEngine()
    {
        const QString source = u"locals {\r\n  zone = 1\r\n  a    = [\"é😀\", local.zome]\r\n}\r\n"_qs;
        const Analysis analysis = moduleWith(source.toStdString());
        const QString before = QDir::currentPath();
        QDir::setCurrent(m_folder.path());
        const QJsonValue result = jsonOf(analysis, ReportFormat::Sarif).value(u"runs")[0][u"results"][0];
        QDir::setCurrent(before);
        QCOMPARE(result[u"level"].toString(), u"error");
        const QJsonValue place = result[u"locations"][0][u"physicalLocation"];
        QCOMPARE(place[u"artifactLocation"][u"uri"].toString(), u"my%20module/main.tf");
        QCOMPARE(place[u"region"][u"startLine"].toInt(), 3);

        const QJsonValue replacement = result[u"fixes"][0][u"artifactChanges"][0][u"replacements"][0];
        const QJsonValue region = replacement[u"deletedRegion"];
        QStringList lines = source.split(u'\n');
        QCOMPARE(region[u"endLine"].toInt(), 3);
        const int column = region[u"startColumn"].toInt();
        lines[2].replace(column - 1, region[u"endColumn"].toInt() - column,
                         replacement[u"insertedContent"][u"text"].toString());
        QCOMPARE(lines.join(u'\n').toStdString(), fix::proposedFixes(analysis, 0).changes().at(0).after);
    }

    void sarifPlacesAnErrorWithoutSourceInTheLog()
    {
        const QJsonValue result =
            jsonOf(test::analyzeText("\nError: {0} [here](x)\n"), ReportFormat::Sarif).value(u"runs")[0][u"results"][0];
        QCOMPARE(result[u"locations"][0][u"physicalLocation"][u"region"][u"startLine"].toInt(), 2);
        QVERIFY(result[u"message"][u"text"].toString().startsWith(u"{{0}} [here] (x)"));
    }

    void aDiffWithASecretSaysThatItIsMasked()
    {
        const Analysis analysis = moduleWith("locals {\n  password = \"sesame\"\n  a = local.pasword\n}\n");
        for (const ReportFormat format : {ReportFormat::Markdown, ReportFormat::Html}) {
            const std::string report = rendered(analysis, {.format = format});
            QVERIFY(report.contains("a = local.password") && report.contains("do not apply it"));
            QVERIFY(!report.contains("sesame"));
        }
    }

    void aBrowserFindsNothingButTheReport()
    {
        test::Browser browser;
        QVERIFY2(browser.works(), "This test needs chromium on the PATH.");
        // Colouring adds spans to text.
        const QString inventory =
            u"[...document.querySelectorAll('*')].filter(e => !e.matches('code > span:not(:has(*))'))"
            ".map(e => e.tagName + ' ' + e.getAttributeNames()).join('\\n')"_qs;
        const QString brokenLinks =
            u"[...document.links].filter(a => !document.getElementById(a.getAttribute('href').slice(1))).length"_qs;

        QCOMPARE(browser.open(pageOf(demo()), 360), QStringList());
        QVERIFY(
            browser.evaluate(u"document.querySelector('h1').textContent"_qs).toString().startsWith(u"Apply failed"));
        QCOMPARE(browser.evaluate(u"getComputedStyle(document.body).boxSizing"_qs).toString(), u"border-box");
        QVERIFY(browser.evaluate(u"document.documentElement.scrollWidth <= innerWidth"_qs).toBool());
        QCOMPARE(browser.evaluate(brokenLinks), 0);

        const std::string attack = "\"'></title></style></svg><img src=x.png><script>console.log(1)</script>";
        QCOMPARE(browser.open(pageOf(saying(std::string(attack.size(), 'a')))), QStringList());
        const QString harmless = browser.evaluate(inventory).toString();
        const QByteArray page = pageOf(saying(attack));
        QCOMPARE(browser.open(page), QStringList());
        QCOMPARE(browser.evaluate(inventory).toString(), harmless);
        QVERIFY(browser.evaluate(u"document.body.innerText"_qs).toString().contains(text::toQString(attack)));

        // Had the text not been escaped, this test would see it, and the policy would stop it.
        const QByteArray injected = QByteArray(page).replace("</main>", QByteArray::fromStdString(attack) + "</main>");
        const QString stopped = browser.open(injected).join(u'\n');
        QVERIFY2(stopped.contains(u"Content Security Policy") && !stopped.contains(u"script: "), qPrintable(stopped));
        QVERIFY(browser.evaluate(inventory).toString() != harmless);
        const QString unguarded =
            browser.open(QByteArray(injected).replace("Content-Security-Policy", "none")).join(u'\n');
        QVERIFY2(unguarded.contains(u"request: ") && unguarded.contains(u"script: "), qPrintable(unguarded));
        QVERIFY(browser.works());
    }
};

QTEST_MAIN(FormatsTest)
#include "tst_formats.moc"
