#include "diagnose/AdviceWriter.h"

#include "base/Text.h"
#include "rules/Template.h"

#include <QCoreApplication>

#include <set>

namespace faultline {
namespace {

constexpr std::size_t maxListed = 6;
constexpr std::size_t maxProseValueBytes = 400;

struct AdviceWords
{
    Q_DECLARE_TR_FUNCTIONS(AdviceWriter)
};

/// A value as it can stand in a sentence, where a backtick would end the code span around it.
std::string forProse(std::string_view value)
{
    std::string shown(text::head(value, maxProseValueBytes));
    std::ranges::replace(shown, '`', '\'');
    return shown.size() < value.size() ? shown + "…" : shown;
}

auto listed(const std::vector<std::string> &values)
{
    const std::size_t shown = values.size() > maxListed ? maxListed - 1 : values.size();
    QStringList items;
    for (const std::string &value : std::span(values).first(shown)) {
        items << text::toQString('`' + forProse(value) + '`');
    }
    if (shown < values.size()) {
        items << AdviceWords::tr("%1 more").arg(values.size() - shown);
    }
    const QString last = items.takeLast();
    return (items.isEmpty() ? last
                            : AdviceWords::tr("%1 and %2")
                                  .arg(items.join(AdviceWords::tr(", ", "between the items of a list")), last))
        .toStdString();
}

/// How long before @p now the Go time @p created was: `2021-09-27 00:10:27.424 +0000 UTC`.
std::optional<std::string> ageAt(const QDateTime &now, const std::string &created)
{
    static const Pattern goTime(R"((\d{4}-\d\d-\d\d)[ T](\d\d:\d\d:\d\d)\S*? ?(Z|[+-]\d{4})?(?: |$))");
    const auto groups = now.isValid() ? goTime.find(created) : std::nullopt;
    if (!groups) {
        return std::nullopt;
    }
    // Terraform writes a lock's time in UTC.
    const std::string iso =
        std::string((*groups)[1]).append("T").append((*groups)[2]).append((*groups)[3].empty() ? "Z" : (*groups)[3]);
    const QDateTime then = QDateTime::fromString(text::toQString(iso), Qt::ISODate);
    if (!then.isValid() || then > now) {
        return std::nullopt;
    }
    const auto minutes = static_cast<int>(then.secsTo(now) / 60);
    if (minutes < 1) {
        return AdviceWords::tr("less than a minute").toStdString();
    }
    if (minutes < 120) {
        return AdviceWords::tr("%n minute(s)", nullptr, minutes).toStdString();
    }
    return (minutes < 48 * 60 ? AdviceWords::tr("%n hour(s)", nullptr, minutes / 60)
                              : AdviceWords::tr("%n day(s)", nullptr, minutes / (24 * 60)))
        .toStdString();
}

bool isLacking(std::string_view filled)
{
    return filled.contains(lackingValue);
}

/// The first sentence of @p prose, with what ends it.
std::string_view firstSentence(std::string_view prose)
{
    for (const std::string_view stop : {". ", "。"}) {
        prose = prose.substr(0, std::min(prose.find(stop), prose.size()) + stop.size());
    }
    return prose;
}

std::string wholeSentences(std::string_view prose)
{
    std::string kept;
    while (!prose.empty()) {
        const std::string_view sentence = firstSentence(prose);
        kept += isLacking(sentence) ? std::string_view() : sentence;
        prose.remove_prefix(sentence.size());
    }
    return text::collapse(kept);
}

} // namespace

AdviceWriter::AdviceWriter(const RunLog &run, std::span<const Values> values)
    : m_run(run)
    , m_values(values)
{}

Advice AdviceWriter::write(const Advice &templates) const
{
    const auto fillWhole = [this](const std::string &source, Destination destination) {
        const std::string filled =
            fillTemplate(source, [this](const std::string &name) { return value(name); }, destination);
        return isLacking(filled) ? std::string() : std::string(text::trim(filled));
    };
    const std::string title = fillProse(templates.title);
    Advice advice{isLacking(title) ? std::string() : text::collapse(title),
                  wholeSentences(fillProse(templates.explanation)),
                  wholeSentences(fillProse(templates.inference)),
                  {}};
    for (const Step &source : templates.steps) {
        Step step{wholeSentences(fillProse(source.text)), fillWhole(source.command, Destination::Shell),
                  fillWhole(source.code, Destination::Code), source.language, wholeSentences(fillProse(source.risk))};
        if (source.onlyIf) {
            step.onlyIf = Answer{wholeSentences(fillProse(source.onlyIf->question)), source.onlyIf->yes};
        }
        // A step must not lose its condition.
        if (!step.text.empty() && !(step.onlyIf && step.onlyIf->question.empty())) {
            advice.steps.push_back(std::move(step));
        }
    }
    return advice;
}

bool AdviceWriter::lacksValues(const Advice &templates) const
{
    const auto lacks = [this](const std::string &source) { return isLacking(fillProse(source)); };
    return lacks(templates.title) || lacks(templates.explanation) || lacks(templates.inference)
           || std::ranges::any_of(templates.steps, lacks, &Step::text);
}

std::string AdviceWriter::fillProse(const std::string &source) const
{
    const auto shown = [this](const std::string &name) {
        const std::optional<std::string> found = value(name);
        return found && !name.starts_with("all_") ? std::optional(forProse(*found)) : found;
    };
    return fillTemplate(source, shown, Destination::Text);
}

std::optional<std::string> AdviceWriter::value(const std::string &name) const
{
    const Values &own = m_values.front();
    if (const auto found = own.find(name); found != own.end()) {
        return found->second;
    }
    if (name.starts_with("all_")) {
        const std::vector<std::string> all = allValues(name.substr(4));
        return all.empty() ? std::nullopt : std::optional(listed(all));
    }
    if (name.starts_with("several_")) {
        return allValues(name.substr(8)).size() > 1 ? std::optional("yes") : std::nullopt;
    }
    if (name == "target") {
        return own.contains("address") ? own.at("address") : "RESOURCE_ADDRESS";
    }
    if (name == "age") {
        return own.contains("created") ? ageAt(m_run.clock, own.at("created")) : std::nullopt;
    }
    return runValue(name);
}

std::optional<std::string> AdviceWriter::runValue(std::string_view name) const
{
    const bool tofu = m_run.run.tool == Tool::OpenTofu;
    if (name == "tool") {
        return tofu ? "tofu" : "terraform";
    }
    if (name == "product") {
        return tofu ? "OpenTofu" : "Terraform";
    }
    if (text::consume(name, "since_")) {
        std::string series(name);
        std::ranges::replace(series, '_', '.');
        const std::optional<Version> since = Version::parse(series);
        return since && m_run.assumedVersion() >= *since ? std::optional("yes") : std::nullopt;
    }
    return name == "version" ? m_run.run.version : std::nullopt;
}

std::vector<std::string> AdviceWriter::allValues(const std::string &name) const
{
    std::vector<std::string> all;
    std::set<std::string_view> seen;
    for (const Values &values : m_values) {
        if (const auto found = values.find(name); found != values.end() && seen.insert(found->second).second) {
            all.push_back(found->second);
        }
    }
    return all;
}

} // namespace faultline
