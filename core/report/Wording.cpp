#include "report/Wording.h"

#include "base/Text.h"

#include <QCoreApplication>

namespace faultline::wording {
namespace {

class Wording
{
    Q_DECLARE_TR_FUNCTIONS(Wording)
};

} // namespace

QString runLabel(const Analysis &analysis, std::size_t run)
{
    const Run &facts = analysis.runs.at(run);
    QString what = QString::fromStdString(facts.command.value_or(""));
    if (facts.unit) {
        const QString unit = QString::fromStdString(*facts.unit);
        what = what.isEmpty() ? unit : Wording::tr("%1 in %2").arg(what, unit);
    }
    const QString number = QString::number(run + 1);
    const QString end =
        facts.repeatOf ? Wording::tr("repeats run %1").arg(*facts.repeatOf + 1) : name(facts.outcome).toLower();
    return what.isEmpty() ? Wording::tr("Run %1 (%2)").arg(number, end)
                          : Wording::tr("Run %1: %2 (%3)").arg(number, what, end);
}

QString product(const Run &run)
{
    const QString version = QString::fromStdString(run.version.value_or(""));
    if (!run.tool) {
        return version.isEmpty() ? version : Wording::tr("Version %1").arg(version);
    }
    return (run.tool == Tool::OpenTofu ? QStringLiteral("OpenTofu %1") : QStringLiteral("Terraform %1"))
        .arg(version)
        .trimmed();
}

QString plan(const PlanCounts &counts)
{
    return Wording::tr("%L1 to add, %L2 to change, %L3 to destroy")
        .arg(counts.add)
        .arg(counts.change)
        .arg(counts.destroy);
}

QString occurrences(const Finding &finding)
{
    const auto count = static_cast<int>(finding.diagnostics.size());
    if (count == 0) {
        return {};
    }
    switch (finding.severity) {
    case Severity::Error:
        return Wording::tr("%Ln error(s)", nullptr, count);
    case Severity::Warning:
        return Wording::tr("%Ln warning(s)", nullptr, count);
    case Severity::Note:
        return Wording::tr("%Ln message(s)", nullptr, count);
    }
    Q_UNREACHABLE();
}

QString position(std::string_view file, std::optional<int> line)
{
    return line ? text::toQString(file) + u':' + QString::number(*line) : text::toQString(file);
}

QString condition(const Answer &answer)
{
    return (answer.yes ? Wording::tr("%1 Only if the answer is yes:") : Wording::tr("%1 Only if the answer is no:"))
        .arg(QString::fromStdString(answer.question));
}

QString name(Severity severity)
{
    switch (severity) {
    case Severity::Error:
        return Wording::tr("Error");
    case Severity::Warning:
        return Wording::tr("Warning");
    case Severity::Note:
        return Wording::tr("Note");
    }
    Q_UNREACHABLE();
}

QString name(Category category)
{
    switch (category) {
    case Category::Usage:
        return Wording::tr("Usage");
    case Category::Syntax:
        return Wording::tr("Syntax");
    case Category::Version:
        return Wording::tr("Version");
    case Category::ModuleInstall:
        return Wording::tr("Module installation");
    case Category::ProviderInstall:
        return Wording::tr("Provider installation");
    case Category::Credentials:
        return Wording::tr("Credentials");
    case Category::Backend:
        return Wording::tr("State and backend");
    case Category::Schema:
        return Wording::tr("Schema");
    case Category::Reference:
        return Wording::tr("Reference");
    case Category::Input:
        return Wording::tr("Input");
    case Category::Type:
        return Wording::tr("Type");
    case Category::Cycle:
        return Wording::tr("Dependency cycle");
    case Category::UnknownValue:
        return Wording::tr("Unknown value");
    case Category::ProviderBug:
        return Wording::tr("Provider bug");
    case Category::Lifecycle:
        return Wording::tr("Lifecycle");
    case Category::Permission:
        return Wording::tr("Permission");
    case Category::Quota:
        return Wording::tr("Quota");
    case Category::Rejected:
        return Wording::tr("Rejected value");
    case Category::Conflict:
        return Wording::tr("Conflict");
    case Category::NotFound:
        return Wording::tr("Not found");
    case Category::Cluster:
        return Wording::tr("Cluster");
    case Category::Network:
        return Wording::tr("Network");
    case Category::Provisioner:
        return Wording::tr("Provisioner");
    case Category::Timeout:
        return Wording::tr("Timeout");
    case Category::Drift:
        return Wording::tr("Drift");
    }
    Q_UNREACHABLE();
}

QString name(Confidence confidence)
{
    switch (confidence) {
    case Confidence::Certain:
        return Wording::tr("Certain");
    case Confidence::Likely:
        return Wording::tr("Likely");
    case Confidence::Possible:
        return Wording::tr("Possible");
    }
    Q_UNREACHABLE();
}

QString name(Outcome outcome)
{
    switch (outcome) {
    case Outcome::Failed:
        return Wording::tr("Failed");
    case Outcome::Succeeded:
        return Wording::tr("Succeeded");
    case Outcome::Interrupted:
        return Wording::tr("Interrupted");
    case Outcome::Unknown:
        return Wording::tr("Outcome unknown");
    }
    Q_UNREACHABLE();
}

QString name(Retry retry)
{
    switch (retry) {
    case Retry::Yes:
        return Wording::tr("Running it again is likely to help.");
    case Retry::No:
        return Wording::tr("Running it again unchanged will not help.");
    case Retry::Maybe:
        return Wording::tr("Running it again may help.");
    }
    Q_UNREACHABLE();
}

QString checkedAs(const config::TargetVersion &version)
{
    const QString range = QString::fromStdString(version.range.text());
    const QString file = QString::fromStdString(version.file);
    switch (version.source) {
    case config::TargetVersion::Source::None:
        return Wording::tr("Checked as version %1, since nothing shows another.").arg(range);
    case config::TargetVersion::Source::Stated:
        return Wording::tr("Checked as version %1, as you asked.").arg(range);
    case config::TargetVersion::Source::Log:
        return Wording::tr("Checked as version %1, from the log.").arg(range);
    case config::TargetVersion::Source::RequiredVersion:
        return Wording::tr("Checked as version %1, from required_version in %2.").arg(range, file);
    case config::TargetVersion::Source::Syntax:
        return Wording::tr("Checked as version %1, from the syntax of %2.").arg(range, file);
    case config::TargetVersion::Source::VersionFile:
    case config::TargetVersion::Source::LockFile:
    case config::TargetVersion::Source::State:
        return Wording::tr("Checked as version %1, from %2.").arg(range, file);
    }
    Q_UNREACHABLE();
}

std::vector<Span> spans(std::string_view advice)
{
    std::vector<Span> result;
    std::size_t plain = 0;
    for (std::size_t open = advice.find('`'); open != std::string_view::npos; open = advice.find('`', open + 1)) {
        const std::size_t close = advice.find_first_of("`\n", open + 1);
        if (close != std::string_view::npos && advice[close] == '`' && close > open + 1) {
            result.push_back({advice.substr(plain, open - plain), false});
            result.push_back({advice.substr(open + 1, close - open - 1), true});
            open = close;
            plain = close + 1;
        }
    }
    result.push_back({advice.substr(plain), false});
    std::erase_if(result, [](const Span &span) { return span.text.empty(); });
    return result;
}

} // namespace faultline::wording
