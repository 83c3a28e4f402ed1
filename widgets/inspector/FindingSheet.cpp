#include "inspector/FindingSheet.h"

#include "base/Text.h"
#include "common/Icons.h"
#include "http/ExchangeList.h"
#include "plan/FindingChanges.h"
#include "report/Wording.h"

#include <QFileInfo>

#include <span>

namespace faultline {
namespace {

constexpr std::size_t maxExcerpts = 3;

template <typename T>
std::span<const T> atMost(std::size_t count, const std::vector<T> &items)
{
    return std::span(items).first(std::min(count, items.size()));
}

/// What tells a diagnostic from the others of its finding.
QString subjectOf(const Diagnostic &diagnostic)
{
    if (diagnostic.address) {
        return text::toQString(diagnostic.address->text());
    }
    return diagnostic.file ? wording::position(*diagnostic.file, diagnostic.line) : QString();
}

} // namespace

FindingSheet::FindingSheet(const Finding &finding, const Analysis *analysis, const Options &options)
{
    addCause(finding, options.actions);
    if (options.withSteps) {
        addSteps(finding);
    }
    const auto trail = std::ranges::find(finding.sources, true, &SourceExcerpt::isTrail);
    addSources(finding.faults.empty() ? tr("In the source") : tr("Where to edit"), {finding.sources.begin(), trail},
               maxExcerpts);
    addSources(tr("What leads there"), {trail, finding.sources.end()}, 0);
    if (analysis && !finding.changes.empty()) {
        addPart(tr("What changed"), new FindingChanges(finding, *analysis));
    }
    addEvidence(finding, analysis);
    if (!finding.exchanges.empty()) {
        addPart(tr("HTTP"), new ExchangeList(finding));
    }
    if (finding.sources.empty()) {
        addQuotedSources(finding);
    }
    if (analysis && finding.run) {
        addImpact(finding, analysis->runs.at(*finding.run));
    }
    if (finding.rule) {
        addText().add(tr("Rule: %1").arg(text::toQString(*finding.rule)), TextBlock::Style::Muted);
    }
}

void FindingSheet::addCause(const Finding &finding, const QList<QAction *> &actions)
{
    addText().addAdvice(finding.advice.title, TextBlock::Style::Title);
    addText(icons::of(finding.severity))
        .add(dotted({finding.diagnostics.empty() ? wording::name(finding.severity) : wording::occurrences(finding),
                     finding.category ? wording::name(*finding.category) : tr("No rule knows this"),
                     finding.httpStatus ? tr("HTTP %1").arg(*finding.httpStatus) : QString(),
                     finding.confidence ? wording::name(*finding.confidence) : QString()}),
             TextBlock::Style::Muted);

    if (!actions.isEmpty()) {
        addButtons(actions);
    }
    if (finding.upcoming) {
        addCard().add(tr("Coming next: the source shows this error, and the run has not reached it yet."));
    }
    if (!finding.advice.explanation.empty()) {
        addHeading(tr("Why"));
        addText().addAdvice(text::trim(finding.advice.explanation));
    }
    if (!finding.advice.inference.empty()) {
        addCard(Qt::DashLine)
            .add(tr("Inferred, not shown by the log"), TextBlock::Style::Muted)
            .newParagraph(3)
            .addAdvice(text::trim(finding.advice.inference));
    }
}

void FindingSheet::addSteps(const Finding &finding)
{
    if (finding.retry || !finding.advice.steps.empty()) {
        addHeading(tr("What to do"));
    }
    if (finding.retry) {
        addText(icons::named("retry")).add(wording::name(*finding.retry));
    }
    for (std::size_t number = 1; const Step &step : finding.advice.steps) {
        addStep(number++, step);
    }
}

void FindingSheet::addEvidence(const Finding &finding, const Analysis *analysis)
{
    if (finding.diagnostics.empty() && (finding.evidence.empty() || !analysis)) {
        return;
    }
    addHeading(analysis ? tr("Evidence") : tr("Example"));
    if (!finding.diagnostics.empty()) {
        const Diagnostic &first = finding.diagnostics.front();
        TextBlock &quote = addCard();
        quote.add(text::toQString(first.summary), TextBlock::Style::Code);
        if (!first.detail.empty()) {
            quote.newParagraph(6).add(text::toQString(first.detail), TextBlock::Style::Code);
        }
        for (const std::string &value : atMost(maxListed, first.values)) {
            quote.newParagraph(2).add(text::toQString(value), TextBlock::Style::MutedCode);
        }
    }
    if (!analysis) {
        return;
    }
    TextBlock &list = addText();
    list.setAccessibleName(tr("Lines of the log"));
    const auto diagnostics = atMost(maxListed, finding.diagnostics);
    const auto evidence = atMost(maxListed - diagnostics.size(), finding.evidence);
    for (const Diagnostic &diagnostic : diagnostics) {
        list.newParagraph(2).addLink(placeName(diagnostic.span, *analysis), diagnostic.span);
        list.add(QStringLiteral("  ")).add(subjectOf(diagnostic), TextBlock::Style::MutedCode);
    }
    for (const LogSpan &place : evidence) {
        list.newParagraph(2).addLink(placeName(place, *analysis), place);
    }
    addRemainder(list, diagnostics.size() + evidence.size(), finding.diagnostics.size() + finding.evidence.size());
}

void FindingSheet::addQuotedSources(const Finding &finding)
{
    std::vector<SourceExcerpt> quoted;
    for (const Diagnostic &diagnostic : atMost(maxListed, finding.diagnostics)) {
        const auto isSame = [&](const SourceExcerpt &known) {
            return known.file == diagnostic.file && known.line == diagnostic.line;
        };
        if (diagnostic.file && diagnostic.line && !diagnostic.snippet.empty() && std::ranges::none_of(quoted, isSame)) {
            quoted.push_back({*diagnostic.file, *diagnostic.line, diagnostic.snippet});
        }
    }
    if (!quoted.empty()) {
        addHeading(tr("Source, as the log quotes it"));
    }
    for (const SourceExcerpt &excerpt : atMost(maxExcerpts, quoted)) {
        addCard()
            .add(wording::position(excerpt.file, excerpt.line), TextBlock::Style::Strong)
            .addSource(excerpt.lines, excerpt.line);
    }
}

void FindingSheet::addSources(const QString &heading, std::span<const SourceExcerpt> sources, std::size_t excerpts)
{
    if (sources.empty()) {
        return;
    }
    addHeading(heading);
    const auto link = [this](TextBlock &text, const SourceExcerpt &source) -> TextBlock & {
        return text.addLink(wording::position(source.file, source.line),
                            [this, source] { Q_EMIT sourceChosen(source); });
    };
    excerpts = std::min(excerpts, sources.size());
    for (const SourceExcerpt &source : sources.first(excerpts)) {
        TextBlock &card = link(addCard(), source);
        if (source.loggedLine) {
            card.add(QStringLiteral("  ") + tr("The log says line %1; the file has changed.").arg(*source.loggedLine),
                     TextBlock::Style::Muted);
        }
        card.addSource(source.lines, source.line);
    }
    if (const auto others = sources.subspan(excerpts); !others.empty()) {
        TextBlock &list = addText();
        list.setAccessibleName(heading);
        for (const SourceExcerpt &source : others.first(std::min(others.size(), maxListed))) {
            link(list.newParagraph(6), source);
            if (const auto line = std::ranges::find(source.lines, source.line, &SourceLine::number);
                line != source.lines.end()) {
                list.addCode(text::trim(line->text), "hcl");
            }
        }
        addRemainder(list, maxListed, others.size());
    }
}

void FindingSheet::addImpact(const Finding &finding, const Run &run)
{
    std::vector<bool> failedHere(run.failed.size());
    std::vector<ResourceFact> failed;
    for (const Diagnostic &diagnostic : finding.diagnostics) {
        if (diagnostic.address && diagnostic.severity == Severity::Error) {
            const auto fact = std::ranges::lower_bound(run.failed, *diagnostic.address, {}, &ResourceFact::address);
            if (fact != run.failed.end() && fact->address == diagnostic.address
                && !failedHere[fact - run.failed.begin()]) {
                failedHere[fact - run.failed.begin()] = true;
                failed.push_back(*fact);
            }
        }
    }
    addResources(tr("What failed"), failed);
    if (!finding.blocked.empty()) {
        addResources(tr("What it blocked"), finding.blocked);
    } else if (finding.severity == Severity::Error) {
        addResources(tr("Blocked by this run's failures"), run.blocked);
    }
}

QString FindingSheet::placeName(const LogSpan &place, const Analysis &analysis)
{
    const QString line = QString::number(place.first.value());
    return analysis.inputs.size() > 1
               ? tr("%1, line %2").arg(QFileInfo(analysis.inputs.at(place.input)->name()).fileName(), line)
               : tr("Line %1").arg(line);
}

} // namespace faultline
