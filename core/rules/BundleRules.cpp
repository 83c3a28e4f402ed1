// A step of the build: packs the built-in rules. usage: bundle-rules BUNDLE RULE_FILE...

#include "rules/RuleBundle.h"
#include "rules/RuleFile.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QSaveFile>

#include <algorithm>

int main(int argc, char *argv[])
{
    using namespace faultline;
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    std::vector<Rule> rules;
    for (const QString &path : arguments.mid(2)) {
        Result<std::vector<Rule>> read = readRuleFile(path);
        if (!read) {
            qCritical("%s", qUtf8Printable(read.error().message));
            return 1;
        }
        for (Rule &rule : *read) {
            rule.file = ":/rules/" + QFileInfo(path).fileName().toStdString();
            rules.push_back(std::move(rule));
        }
    }
    std::ranges::sort(rules, {}, &Rule::id);
    if (const auto twin = std::ranges::adjacent_find(rules, {}, &Rule::id); twin != rules.end()) {
        qCritical("Two rules have the id %s.", twin->id.c_str());
        return 1;
    }
    QSaveFile bundle(arguments.value(1));
    if (!bundle.open(QIODevice::WriteOnly) || bundle.write(QByteArray::fromStdString(packRules(std::move(rules)))) < 0
        || !bundle.commit()) {
        qCritical("%s: %s", qUtf8Printable(bundle.fileName()), qUtf8Printable(bundle.errorString()));
        return 1;
    }
    return 0;
}
