#pragma once

#include "diagnose/Analysis.h"

#include <QObject>

namespace faultline {

/// What is open and what is chosen in it. Every view follows this, and none knows another.
/// A chosen finding always belongs to the chosen run.
class Selection : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    /// Null while nothing is open.
    const std::shared_ptr<const Analysis> &analysis() const { return m_analysis; }
    std::optional<std::size_t> runIndex() const { return m_run; }
    std::optional<std::size_t> findingIndex() const { return m_finding; }
    const Run *run() const;
    const Finding *finding() const;
    /// The resource that the views should show: one that was chosen, or else the first that the finding names.
    const std::optional<Address> &address() const { return m_address; }

    /// Also chooses the finding to fix first or, without one, the last run.
    void setAnalysis(std::shared_ptr<const Analysis> analysis);

    /// Puts a newer analysis of the same inputs in place, and keeps the choice as far as that still exists.
    void updateAnalysis(std::shared_ptr<const Analysis> analysis);

    /// Puts in place the analysis of the same logs with more at their ends. Until the user has chosen something, the
    /// choice moves to the finding to fix first.
    void growAnalysis(std::shared_ptr<const Analysis> analysis);

    /// Also chooses the run's first finding, if it has one.
    void chooseRun(std::size_t run);
    void chooseFinding(std::size_t finding);
    /// Moves @p steps down the list of findings, and around its ends.
    void stepFinding(int steps);
    /// Chooses the finding or the run that holds a line which the user is already looking at.
    void chooseLine(std::size_t input, LineNumber line);
    /// These two bring a place to the front, and leave the rest as it is.
    void choosePlace(const LogSpan &place);
    void chooseSource(const SourceExcerpt &source);
    /// Also chooses a finding of the run that names this resource, if there is one. An address without instance
    /// keys stands for all instances.
    void chooseAddress(const Address &address);

Q_SIGNALS:
    void analysisChanged();
    /// Only more was written to the logs, so views keep their places. A finding may have another index now.
    void analysisGrew();
    /// The run or the finding changed. It also follows analysisChanged().
    void choiceChanged();
    /// These lines should be brought into view.
    void placeChosen(const faultline::LogSpan &place);
    void sourceChosen(const faultline::SourceExcerpt &source);
    /// The user asked to see a place, so its view should come to the front.
    void logRequested();
    void sourceRequested();
    void addressChanged();

private:
    std::optional<std::size_t> firstFindingOf(std::size_t run) const;
    std::optional<std::size_t> chosenFindingIn(const Analysis &newer) const;
    void chooseByDefault();
    /// For the user.
    void change(std::optional<std::size_t> run, std::optional<std::size_t> finding);
    void replace(std::shared_ptr<const Analysis> analysis, std::optional<std::size_t> finding);
    void leadToChoice();
    void leadLogToChoice();
    void setAddress(std::optional<Address> address);

    std::shared_ptr<const Analysis> m_analysis;
    std::optional<std::size_t> m_run;
    std::optional<std::size_t> m_finding;
    std::optional<Address> m_address;
    bool m_chosenByUser = false;
};

} // namespace faultline
