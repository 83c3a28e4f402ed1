#include "fuzz/Targets.h"

#include <QDir>
#include <QTest>

using namespace faultline;

/// Replays the files in inputs/TARGET: seeds, and what once broke a target, cut down and named after the cause.
class FuzzedTest : public QObject
{
    Q_OBJECT

    static void addInputs(const QString &target)
    {
        QTest::addColumn<QByteArray>("input");
        const QDir folder(QStringLiteral(FAULTLINE_FUZZ_INPUTS "/") + target);
        QVERIFY(!folder.isEmpty());
        for (const QString &name : folder.entryList(QDir::Files)) {
            QFile file(folder.filePath(name));
            QVERIFY(file.open(QIODevice::ReadOnly));
            QTest::newRow(qUtf8Printable(name)) << file.readAll();
        }
    }

    static void replay(void (*target)(std::string_view))
    {
        QFETCH(QByteArray, input);
        QVERIFY_THROWS_NO_EXCEPTION(target(input.toStdString()));
    }

private Q_SLOTS:
    void logReader_data() { addInputs(u"log"_qs); }
    void logReader() { replay(fuzz::logReader); }
    void hclParser_data() { addInputs(u"hcl"_qs); }
    void hclParser() { replay(fuzz::hclParser); }
    void planParser_data() { addInputs(u"plan"_qs); }
    void planParser() { replay(fuzz::planParser); }
    void fixers_data() { addInputs(u"fix"_qs); }
    void fixers() { replay(fuzz::fixers); }
};

QTEST_GUILESS_MAIN(FuzzedTest)
#include "tst_fuzzed.moc"
