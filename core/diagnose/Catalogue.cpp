#include "diagnose/Catalogue.h"

#include "base/Text.h"
#include "diagnose/RuleMatcher.h"
#include "rules/RuleBundle.h"
#include "rules/RuleFile.h"

#include <QCoreApplication>
#include <QDir>
#include <QResource>
#include <QStandardPaths>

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

/// Sorted by id.
std::vector<Rule> builtInRules()
{
    const QByteArray bundle = QResource(QStringLiteral(":/rules.bundle")).uncompressedData();
    std::vector<Rule> rules = unpackRules({bundle.begin(), bundle.end()});
    std::ranges::for_each(rules, translateProse);
    return rules;
}

/// Keeps @p rules sorted by id.
Result<void> addRuleFolder(const QString &path, std::vector<Rule> &rules)
{
    const QDir folder(path);
    if (!folder.exists()) {
        return fail(QCoreApplication::translate("Catalogue", "The rule folder %1 does not exist.")
                        .arg(QDir::toNativeSeparators(path)));
    }
    for (const QString &name : folder.entryList(QDir::Files, QDir::Name)) {
        Result<std::vector<Rule>> read =
            name.endsWith(u".toml") ? readRuleFile(folder.filePath(name)) : std::vector<Rule>();
        if (!read) {
            return std::unexpected(read.error());
        }
        for (Rule &rule : *read) {
            if (const QStringList problems = syntaxProblems(rule); !problems.isEmpty()) {
                return fail(QStringLiteral("%1:%2: %3")
                                .arg(text::toQString(rule.file), QString::number(rule.line), problems.front()));
            }
            rule.builtIn = false;
            const auto place = std::ranges::lower_bound(rules, rule.id, {}, &Rule::id);
            *(place != rules.end() && place->id == rule.id ? place : rules.emplace(place)) = std::move(rule);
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
    std::vector<Rule> rules = builtInRules();
    for (const QString &folder : folders) {
        if (const Result<void> added = addRuleFolder(folder, rules); !added) {
            return std::unexpected(added.error());
        }
    }
    return Catalogue(std::move(rules));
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
