#include "Language.h"
#include "diagnose/AdviceWriter.h"
#include "diagnose/RuleCheck.h"
#include "io/Opening.h"
#include "report/Report.h"
#include "report/TextWriter.h"
#include "support/Fixtures.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QRegularExpression>
#include <QXmlStreamReader>

#include <ranges>

using namespace faultline;
using namespace faultline::test;
using namespace Qt::StringLiterals;

class TranslationsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase();
    void cleanup() { language::use(u"en"_s); }

    void everyTextIsTranslatedAndNoneIsStale_data() { addLanguages(language::available()); }
    void everyTextIsTranslatedAndNoneIsStale();
    void placeholdersAreThoseOfTheSource_data() { addLanguages(language::available()); }
    void placeholdersAreThoseOfTheSource();
    void theFirstLanguageThatIsAvailableIsChosen();
    void aRuleIsTranslatedOrElseStaysInEnglish();
    void aUsersRuleKeepsItsWords();
    void aJapaneseSentenceThatLacksAValueIsLeftOutAlone();
    void japaneseTextIsWrappedByItsWidth();
    void rulesDoTheSameInEveryLanguage_data() { addLanguages(language::available().mid(1)); }
    void rulesDoTheSameInEveryLanguage();
    void aReportChangesOnlyItsWords_data() { addLanguages(language::available().mid(1)); }
    void aReportChangesOnlyItsWords();

private:
    static void addLanguages(const QStringList &codes)
    {
        QTest::addColumn<QString>("code");
        for (const QString &code : codes) {
            QTest::newRow(qPrintable(code)) << code;
        }
    }

    QTemporaryDir m_folder;
};

namespace {

struct Message
{
    QString source;
    bool plural = false;
    bool finished = true;
    QStringList forms;
};

/// The messages of a Qt Linguist file, by their context, source and comment.
QMap<QString, Message> readMessages(const QString &path)
{
    QFile file(path);
    QXmlStreamReader xml(file.open(QIODevice::ReadOnly) ? &file : nullptr);
    QMap<QString, Message> messages;
    QString context;
    QString comment;
    Message message;
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::EndElement && xml.name() == u"message") {
            messages.insert(u"%1: %2 %3"_s.arg(context, message.source, std::exchange(comment, {})), message);
        }
        const QString name = xml.isStartElement() ? xml.name().toString() : QString();
        if (name == u"name") {
            context = xml.readElementText();
        } else if (name == u"message") {
            message = {.plural = xml.attributes().hasAttribute(u"numerus"_s)};
        } else if (name == u"source") {
            message.source = xml.readElementText();
        } else if (name == u"comment") {
            comment = xml.readElementText();
        } else if (name == u"translation") {
            message.finished = !xml.attributes().hasAttribute(u"type"_s);
        }
        if (name == (message.plural ? u"numerusform"_s : u"translation"_s)) {
            message.forms << xml.readElementText();
        }
    }
    return xml.hasError() ? QMap<QString, Message>() : messages;
}

QMap<QString, Message> messagesIn(const QString &code)
{
    return readMessages(QStringLiteral(FAULTLINE_TRANSLATIONS "/faultline_%1.ts").arg(code));
}

/// What a translation has to keep: arguments, template tags, HTML tags, backticks and the mark of a mnemonic.
QStringList placeholdersOf(const QString &text)
{
    static const QRegularExpression kept(uR"(%L?[1-9n]|\{\{.*?\}\}+|</?[a-z]\w*>|`|&(?=\w))"_s);
    QStringList found;
    for (const QRegularExpressionMatch &match : kept.globalMatch(text)) {
        found << match.captured();
    }
    found.sort();
    return found;
}

/// @p value without the strings that are words for people. @p key is the one that it stands under.
// NOLINTNEXTLINE(misc-no-recursion): bounded by the depth of a result
QJsonValue withoutWords(const QJsonValue &value, const QString &key = {})
{
    static const QStringList words = u"verdict title explanation inference steps text risk question"_s.split(u' ');
    if (value.isArray()) {
        QJsonArray array;
        for (const auto &element : value.toArray()) {
            array << withoutWords(element, key);
        }
        return array;
    }
    if (value.isObject()) {
        QJsonObject object;
        for (const QString &name : value.toObject().keys()) {
            object[name] = withoutWords(value[name], name);
        }
        return object;
    }
    return value.isString() && words.contains(key) ? QJsonValue() : value;
}

QByteArray demoReport(ReportFormat format)
{
    const QString demo = QStringLiteral(FAULTLINE_TRANSLATIONS "/../resources/demo/");
    const Opened opened = openPaths({demo + u"apply.log"_s, demo + u"shop"_s}, {}).value();
    const Analysis analysis = analyze(opened, Catalogue::load().value()).value();
    return QByteArray::fromStdString(renderReport(analysis, {.format = format}).value().bytes);
}

std::string titleOf(std::string_view rule, const QStringList &folders = {})
{
    return Catalogue::load(folders).value().find(rule)->templates.title;
}

} // namespace

void TranslationsTest::initTestCase()
{
    QProcess lupdate;
    lupdate.start(QStringLiteral(FAULTLINE_LUPDATE), {u"-silent"_s, QStringLiteral("@" FAULTLINE_LUPDATE_SOURCES),
                                                      u"-ts"_s, m_folder.filePath(u"source.ts"_s)});
    QVERIFY(lupdate.waitForFinished(-1));
    // Where lupdate can't tell the class, it files a text under another context than the program asks for.
    const QByteArray warnings = lupdate.readAllStandardError();
    QVERIFY2(lupdate.exitCode() == 0 && !warnings.contains(".cpp:") && !warnings.contains(".h:"), warnings.constData());
}

void TranslationsTest::everyTextIsTranslatedAndNoneIsStale()
{
    QFETCH(QString, code);
    const QMap<QString, Message> wanted = readMessages(m_folder.filePath(u"source.ts"_s));
    QMap<QString, Message> present = messagesIn(code);
    QVERIFY(!wanted.isEmpty());

    QStringList problems;
    for (const auto &[key, source] : wanted.asKeyValueRange()) {
        if (code == u"en" && !source.plural) {
            continue;
        }
        const Message message = present.take(key);
        if (message.source.isEmpty()) {
            problems << u"missing: "_s + key;
        } else if (!message.finished || message.forms.isEmpty() || message.forms.contains(QString())) {
            problems << u"unfinished: "_s + key;
        }
    }
    for (const QString &key : present.keys()) {
        problems << u"stale: "_s + key;
    }
    QVERIFY2(problems.isEmpty(), qUtf8Printable(u"See docs/translating.md.\n"_s + problems.join(u'\n')));
}

void TranslationsTest::placeholdersAreThoseOfTheSource()
{
    QFETCH(QString, code);
    QStringList problems;
    for (const Message &message : messagesIn(code)) {
        for (const QString &form : message.forms) {
            if (message.finished && placeholdersOf(form) != placeholdersOf(message.source)) {
                problems << message.source + u" -> "_s + form;
            }
        }
    }
    QVERIFY2(problems.isEmpty(), qUtf8Printable(problems.join(u'\n')));
}

void TranslationsTest::theFirstLanguageThatIsAvailableIsChosen()
{
    QCOMPARE(language::choose({u"en-US"_s, u"de"_s}), u"en");
    QCOMPARE(language::choose({u"fr-FR"_s, u"de-AT"_s, u"en"_s}), u"de");
    QCOMPARE(language::choose({QString(), u"ja_JP.UTF-8"_s}), u"ja");
    QCOMPARE(language::choose({u"C"_s, u"../de"_s}), u"en");
}

void TranslationsTest::aRuleIsTranslatedOrElseStaysInEnglish()
{
    const std::string untranslated = titleOf("etcd-full");
    language::use(u"de"_s);
    QVERIFY(titleOf("state-lock-held").contains("gesperrt"));
    QCOMPARE(titleOf("etcd-full"), untranslated);
}

void TranslationsTest::aUsersRuleKeepsItsWords()
{
    const std::string english = titleOf("state-lock-held");
    const QTemporaryDir folder;
    writeFile(folder, u"own.toml"_s,
              "[[rule]]\nid = 'state-lock-held'\ncategory = 'backend'\nmatch = 'x'\ntitle = '''" + english + "'''\n");
    language::use(u"de"_s);
    QCOMPARE(titleOf("state-lock-held", {folder.path()}), english);
}

void TranslationsTest::aJapaneseSentenceThatLacksAValueIsLeftOutAlone()
{
    const RunLog run;
    const std::vector<Values> none(1);
    const Advice advice =
        AdviceWriter(run, none).write({.explanation = "前の文です。{{name}} がありません。後の文です。"});
    QCOMPARE(advice.explanation, std::string("前の文です。後の文です。"));
}

void TranslationsTest::japaneseTextIsWrappedByItsWidth()
{
    TextWriter out({.width = 20});
    out.hang({}, {{"前の文です。次の文は、これです。"}});
    QCOMPARE(std::move(out).finish(), std::string("前の文です。\n次の文は、これです。\n"));
}

void TranslationsTest::rulesDoTheSameInEveryLanguage()
{
    QFETCH(QString, code);
    const Catalogue english = Catalogue::load().value();
    language::use(code);
    const Catalogue translated = Catalogue::load().value();
    const auto deeds = [](const Rule &rule, const Catalogue &catalogue) {
        std::string all;
        for (const Step &step : exampleFinding(rule, catalogue).value().advice.steps) {
            all +=
                step.command + '\n' + step.code + (step.risk.empty() ? "\n" : "risk\n") + (step.onlyIf ? "if\n" : "\n");
        }
        return all;
    };
    int count = 0;
    for (const auto &[original, rule] : std::views::zip(english.rules(), translated.rules())) {
        if (rule.templates.title != original.templates.title) {
            QCOMPARE(checkRule(rule, translated), QStringList());
            if (!rule.example.empty()) {
                QCOMPARE(deeds(rule, translated), deeds(original, english));
            }
            ++count;
        }
    }
    QVERIFY(count > 0);
}

void TranslationsTest::aReportChangesOnlyItsWords()
{
    QFETCH(QString, code);
    const QJsonObject english = QJsonDocument::fromJson(demoReport(ReportFormat::Json)).object();
    language::use(code);
    const QJsonObject translated = QJsonDocument::fromJson(demoReport(ReportFormat::Json)).object();
    QVERIFY(translated != english);
    QCOMPARE(withoutWords(translated), withoutWords(english));
    QVERIFY(demoReport(ReportFormat::Html).contains("<html lang=\"" + code.toLatin1() + "\">"));
}

QTEST_GUILESS_MAIN(TranslationsTest)
#include "tst_translations.moc"
