#include "common/Selection.h"

#include "common/BackgroundJob.h"

namespace faultline {
namespace {

template <typename T, typename Predicate>
std::optional<std::size_t> indexWhere(const std::vector<T> &items, Predicate predicate)
{
    const auto found = std::ranges::find_if(items, predicate);
    return found == items.end() ? std::nullopt : std::optional<std::size_t>(found - items.begin());
}

std::optional<Address> firstAddressIn(const Finding *finding)
{
    const auto named = [](const Diagnostic &diagnostic) { return diagnostic.address.has_value(); };
    const auto index = finding ? indexWhere(finding->diagnostics, named) : std::nullopt;
    return index ? finding->diagnostics[*index].address : std::nullopt;
}

} // namespace

const Run *Selection::run() const
{
    return m_run ? &m_analysis->runs[*m_run] : nullptr;
}

const Finding *Selection::finding() const
{
    return m_finding ? &m_analysis->findings[*m_finding] : nullptr;
}

void Selection::setAnalysis(std::shared_ptr<const Analysis> analysis)
{
    m_chosenByUser = false;
    replace(std::move(analysis), std::nullopt);
    leadToChoice();
}

void Selection::updateAnalysis(std::shared_ptr<const Analysis> analysis)
{
    const std::optional<std::size_t> same = chosenFindingIn(*analysis);
    replace(std::move(analysis), same);
    leadLogToChoice();
}

void Selection::growAnalysis(std::shared_ptr<const Analysis> analysis)
{
    const std::optional<std::size_t> same = chosenFindingIn(*analysis);
    const bool lostFinding = m_finding && !same;
    const std::optional<std::size_t> run = m_run;
    std::shared_ptr<const Analysis> previous = std::exchange(m_analysis, std::move(analysis));
    if (m_chosenByUser && (same || (run && *run < m_analysis->runs.size()))) {
        m_finding = same ? same : firstFindingOf(*run);
    } else {
        chooseByDefault();
    }
    Q_EMIT analysisGrew();
    if (lostFinding || m_finding != same || m_run != run) {
        Q_EMIT choiceChanged();
        setAddress(firstAddressIn(finding()));
        if (!m_chosenByUser && finding() && finding()->severity == Severity::Error) {
            leadToChoice();
        }
    }
    releaseInBackground(std::move(previous));
}

void Selection::replace(std::shared_ptr<const Analysis> analysis, std::optional<std::size_t> finding)
{
    std::shared_ptr<const Analysis> previous = std::exchange(m_analysis, std::move(analysis));
    chooseByDefault();
    if (finding) {
        m_finding = finding;
        m_run = this->finding()->run;
    }
    m_address = firstAddressIn(this->finding());
    Q_EMIT analysisChanged();
    Q_EMIT choiceChanged();
    Q_EMIT addressChanged();
    releaseInBackground(std::move(previous));
}

std::optional<std::size_t> Selection::chosenFindingIn(const Analysis &newer) const
{
    const Finding *chosen = finding();
    if (!chosen) {
        return std::nullopt;
    }
    // A title can count instances, so a finding of the log is known by where it starts.
    const auto isChosen = [chosen](const Finding &candidate) {
        const bool logged = !chosen->diagnostics.empty() && !candidate.diagnostics.empty();
        const auto startOf = [](const Finding &one) {
            return std::pair(one.diagnostics.front().span.input, one.diagnostics.front().span.first);
        };
        return candidate.run == chosen->run
               && (logged ? startOf(candidate) == startOf(*chosen) && candidate.rule == chosen->rule
                          : candidate.advice.title == chosen->advice.title);
    };
    const bool inPlace = *m_finding < newer.findings.size() && isChosen(newer.findings[*m_finding]);
    return inPlace ? m_finding : indexWhere(newer.findings, isChosen);
}

void Selection::chooseByDefault()
{
    m_run.reset();
    m_finding.reset();
    if (m_analysis && !m_analysis->findings.empty()) {
        m_finding = 0;
        m_run = finding()->run;
    } else if (m_analysis && !m_analysis->runs.empty()) {
        m_run = m_analysis->runs.size() - 1;
    }
}

void Selection::chooseRun(std::size_t run)
{
    change(run, firstFindingOf(run));
    leadToChoice();
}

void Selection::chooseFinding(std::size_t finding)
{
    change(m_analysis->findings.at(finding).run, finding);
    leadToChoice();
}

void Selection::stepFinding(int steps)
{
    if (const std::ptrdiff_t count = m_analysis ? std::ssize(m_analysis->findings) : 0; count > 0) {
        const std::ptrdiff_t next = m_finding ? static_cast<std::ptrdiff_t>(*m_finding) + steps : 0;
        chooseFinding((next % count + count) % count);
    }
}

void Selection::chooseLine(std::size_t input, LineNumber line)
{
    const auto holdsLine = [=](const LogSpan &span) { return span.contains(input, line); };
    const auto findingHoldsLine = [&](const Finding &candidate) {
        return std::ranges::any_of(candidate.diagnostics, holdsLine, &Diagnostic::span)
               || std::ranges::any_of(candidate.evidence, holdsLine);
    };
    const auto runHoldsLine = [&](const Run &candidate) { return std::ranges::any_of(candidate.spans, holdsLine); };

    // Findings can share lines, and runs can interleave, so the present choice gets the benefit of the doubt.
    if (!m_analysis || (finding() && findingHoldsLine(*finding()))) {
        return;
    }
    if (const auto found = indexWhere(m_analysis->findings, findingHoldsLine)) {
        change(m_analysis->findings[*found].run, found);
    } else if (const auto other = indexWhere(m_analysis->runs, runHoldsLine);
               other && !(run() && runHoldsLine(*run()))) {
        change(other, firstFindingOf(*other));
    }
}

void Selection::choosePlace(const LogSpan &place)
{
    Q_EMIT logRequested();
    Q_EMIT placeChosen(place);
}

void Selection::chooseSource(const SourceExcerpt &source)
{
    Q_EMIT sourceRequested();
    Q_EMIT sourceChosen(source);
}

void Selection::chooseAddress(const Address &address)
{
    const auto isAbout = [&](const Diagnostic &diagnostic) { return diagnostic.isAbout(address.text()); };
    const auto namesIt = [&](const Finding &candidate) {
        return candidate.run == m_run && std::ranges::any_of(candidate.diagnostics, isAbout);
    };
    const auto found = finding() && namesIt(*finding()) ? m_finding : indexWhere(m_analysis->findings, namesIt);
    if (found) {
        m_chosenByUser = true;
        if (std::exchange(m_finding, found) != found) {
            Q_EMIT choiceChanged();
        }
        Q_EMIT placeChosen(std::ranges::find_if(finding()->diagnostics, isAbout)->span);
    }
    setAddress(address);
}

void Selection::setAddress(std::optional<Address> address)
{
    if (m_address != address) {
        m_address = std::move(address);
        Q_EMIT addressChanged();
    }
}

std::optional<std::size_t> Selection::firstFindingOf(std::size_t run) const
{
    return indexWhere(m_analysis->findings, [run](const Finding &candidate) { return candidate.run == run; });
}

void Selection::change(std::optional<std::size_t> run, std::optional<std::size_t> finding)
{
    m_chosenByUser = true;
    if (m_run != run || m_finding != finding) {
        m_run = run;
        m_finding = finding;
        Q_EMIT choiceChanged();
        setAddress(firstAddressIn(this->finding()));
    }
}

void Selection::leadToChoice()
{
    leadLogToChoice();
    if (finding() && !finding()->sources.empty()) {
        Q_EMIT sourceChosen(finding()->sources.front());
    }
}

void Selection::leadLogToChoice()
{
    if (const auto spans = finding() ? finding()->spans() : std::vector<LogSpan>(); !spans.empty()) {
        Q_EMIT placeChosen(spans.front());
    } else if (run()) {
        const LogSpan &whole = run()->spans.front();
        Q_EMIT placeChosen({whole.input, whole.first, whole.first});
    }
}

} // namespace faultline
