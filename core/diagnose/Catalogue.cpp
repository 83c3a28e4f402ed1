#include "diagnose/Catalogue.h"

#include "base/Text.h"
#include "base/WorkerPool.h"
#include "diagnose/RuleFile.h"
#include "diagnose/RuleMatcher.h"

#include <QCoreApplication>
#include <QDir>
#include <QStandardPaths>
#include <QtConcurrentMap>

namespace faultline {
namespace {

/// A translation is found by the rule's id and the English text, so a text that has changed stays in English.
void translateProse(Rule &rule)
{
    const auto translated = [&rule](const std::string &english) {
        return QCoreApplication::translate(rule.id.c_str(), english.c_str()).toStdString();
    };
    // A rule that has no translation costs one look-up.
    if (translated(rule.templates.title) != rule.templates.title) {
        for (std::string *prose : proseOf(rule.templates)) {
            *prose = translated(*prose);
        }
    }
}

Result<void> addRuleFolder(const QString &path, bool builtIn, std::map<std::string, Rule> &rules)
{
    const QDir folder(path);
    if (!folder.exists()) {
        return fail(QCoreApplication::translate("Catalogue", "The rule folder %1 does not exist.")
                        .arg(QDir::toNativeSeparators(path)));
    }
    QStringList files;
    for (const QString &name : folder.entryList(QDir::Files, QDir::Name)) {
        if (name.endsWith(u".toml")) {
            files << folder.filePath(name);
        }
    }
    // Parsing the catalogue is most of the time that a small diagnosis takes.
    for (Result<std::vector<Rule>> &read :
         QtConcurrent::blockingMapped<std::vector<Result<std::vector<Rule>>>>(workerPool(), files, readRuleFile)) {
        if (!read) {
            return std::unexpected(read.error());
        }
        for (Rule &rule : *read) {
            // The tests compile the built-in rules.
            if (const QStringList problems = builtIn ? QStringList() : syntaxProblems(rule); !problems.isEmpty()) {
                return fail(QStringLiteral("%1:%2: %3")
                                .arg(text::toQString(rule.file), QString::number(rule.line), problems.front()));
            }
            rule.builtIn = builtIn;
            if (builtIn) {
                translateProse(rule);
            }
            rules.insert_or_assign(std::string(rule.id), std::move(rule));
        }
    }
    return {};
}

} // namespace

Catalogue::Catalogue(std::vector<Rule> rules)
    : m_matcher(std::make_shared<const RuleMatcher>(std::move(rules)))
{}

Result<Catalogue> Catalogue::load(const QStringList &folders)
{
    std::map<std::string, Rule> byId;
    Result<void> added = addRuleFolder(QStringLiteral(":/rules"), true, byId);
    for (const QString &folder : folders) {
        added = added.and_then([&] { return addRuleFolder(folder, false, byId); });
    }
    return added.transform([&] {
        std::vector<Rule> rules;
        rules.reserve(byId.size());
        for (auto &[id, rule] : byId) {
            rules.push_back(std::move(rule));
        }
        return Catalogue(std::move(rules));
    });
}

QString Catalogue::userFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + QStringLiteral("/faultline/rules");
}

QStringList Catalogue::userFolders()
{
    return QDir(userFolder()).exists() ? QStringList(userFolder()) : QStringList();
}

const std::vector<Rule> &Catalogue::rules() const
{
    return m_matcher->rules();
}

const Rule *Catalogue::find(std::string_view id) const
{
    const auto found = std::ranges::lower_bound(rules(), id, {}, &Rule::id);
    return found != rules().end() && found->id == id ? &*found : nullptr;
}

} // namespace faultline
