#include "diagnose/RuleCheck.h"

#include "base/Text.h"
#include "check/ModuleFolder.h"
#include "diagnose/AdviceWriter.h"
#include "diagnose/Diagnosis.h"
#include "diagnose/Exposure.h"
#include "diagnose/FaultWords.h"
#include "log/LogReader.h"
#include "rules/RuleFile.h"

#include <QCoreApplication>

#include <numeric>

namespace faultline {
namespace {

struct RuleCheckWords
{
    Q_DECLARE_TR_FUNCTIONS(RuleCheck)
};

Diagnosis diagnoseModule(const std::string &bundle, const Catalogue &catalogue)
{
    const check::ModuleFolder folder = *check::checkFolder(config::MemoryFiles(bundle));
    const FaultWords words(catalogue);
    std::vector<std::size_t> all(folder.faults.size());
    std::ranges::iota(all, 0);
    Diagnosis diagnosis;
    for (const std::vector<std::size_t> &group : words.group(folder.faults, all)) {
        diagnosis.causes.emplace_back(words.causeOf(folder.faults, group)).run = diagnosis.runs.size();
        diagnosis.runs.push_back(FaultWords::runFor(folder.faults[group.front()], std::nullopt));
    }
    return diagnosis;
}

bool isStatic(const Rule &rule)
{
    return rule.check && fromName<check::Check>(*rule.check);
}

/// The samples of a static check are modules, and all others are logs.
Diagnosis diagnoseSample(const Rule &rule, const std::string &sample, const Catalogue &catalogue)
{
    if (isStatic(rule)) {
        return diagnoseModule(sample, catalogue);
    }
    const OpenedLog log{QStringLiteral("example"), {}, Bytes::inMemory(QByteArray::fromStdString(sample))};
    Result<Reading> reading = readLog(log, 0, {});
    if (!reading) {
        return {};
    }
    Diagnosis diagnosis = diagnose({std::move(reading->runs)}, catalogue);
    addExposedCredentials(diagnosis, {&reading->text, 1}, catalogue);
    return diagnosis;
}

/// The cause that @p rule recognised, by itself or as a consequence of another.
const Cause *causeOf(const Rule &rule, const Diagnosis &diagnosis)
{
    for (const Cause &cause : diagnosis.causes) {
        if (cause.rule == &rule) {
            return &cause;
        }
        if (const auto found = std::ranges::find(cause.consequences, &rule, &Cause::rule);
            found != cause.consequences.end()) {
            return &*found;
        }
    }
    return nullptr;
}

QString exampleProblem(const Rule &rule, const Catalogue &catalogue)
{
    const Diagnosis diagnosis = diagnoseSample(rule, rule.example, catalogue);
    if (const Cause *cause = causeOf(rule, diagnosis)) {
        const bool lacking = AdviceWriter(diagnosis.runs[cause->run], cause->values).lacksValues(rule.templates);
        return lacking ? RuleCheckWords::tr("A text names a value that the example lacks.") : QString();
    }
    if (diagnosis.causes.empty()) {
        return RuleCheckWords::tr("The example gives no finding.");
    }
    const Rule *other = diagnosis.causes.front().rule;
    return other ? RuleCheckWords::tr("The example is claimed by %1.").arg(text::toQString(other->id))
                 : RuleCheckWords::tr("The rule does not match its example.");
}

QString nearMissProblem(const Rule &rule, const Catalogue &catalogue)
{
    const Diagnosis diagnosis = diagnoseSample(rule, rule.nearMiss, catalogue);
    if (causeOf(rule, diagnosis)) {
        return RuleCheckWords::tr("The rule claims its near miss.");
    }
    if (isStatic(rule)) {
        const auto failing = std::ranges::find(diagnosis.causes, Severity::Error, &Cause::severity);
        return failing == diagnosis.causes.end() ? QString()
                                                 : RuleCheckWords::tr("The near miss is no working module: %1 objects.")
                                                       .arg(text::toQString(failing->rule->id));
    }
    const bool exercised = rule.check ? !diagnosis.runs.empty() : !diagnosis.causes.empty();
    return exercised ? QString() : RuleCheckWords::tr("The near miss gives no diagnostic, so it tests nothing.");
}

} // namespace

std::optional<Finding> exampleFinding(const Rule &rule, const Catalogue &catalogue)
{
    const Diagnosis diagnosis = diagnoseSample(rule, rule.example, catalogue);
    const Cause *cause = causeOf(rule, diagnosis);
    return cause ? std::optional(toFinding(*cause, diagnosis.runs[cause->run])) : std::nullopt;
}

QStringList checkRule(const Rule &rule, const Catalogue &catalogue)
{
    QStringList problems = syntaxProblems(rule);
    problems << exampleProblem(rule, catalogue) << nearMissProblem(rule, catalogue);
    for (const std::string &followed : rule.follows) {
        if (followed != "*" && !catalogue.find(followed) && !fromName<Category>(followed)) {
            problems << RuleCheckWords::tr("It follows \"%1\", which is no rule and no category.")
                            .arg(text::toQString(followed));
        }
    }
    problems.removeAll(QString());
    return problems;
}

} // namespace faultline
