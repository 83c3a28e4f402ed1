#include "report/Wording.h"

#include <QCoreApplication>

namespace faultline::wording {
namespace {

class Verdict
{
    Q_DECLARE_TR_FUNCTIONS(Verdict)

public:
    /// Counts the findings of @p run, or of all runs.
    Verdict(const Analysis &analysis, std::optional<std::size_t> run)
        : m_hasFolder(!analysis.moduleFolders.isEmpty())
    {
        for (const Finding &finding : analysis.findings) {
            m_upcoming += finding.upcoming ? 1 : 0;
            if (run ? finding.run != run : !finding.run && !analysis.runs.empty()) {
                continue;
            }
            // A finding that no diagnostic states still counts once.
            const int count = std::max(1, static_cast<int>(finding.diagnostics.size()));
            m_errors += finding.severity == Severity::Error ? count : 0;
            m_causes += finding.severity == Severity::Error ? 1 : 0;
            m_warnings += finding.severity == Severity::Warning ? count : 0;
        }
    }

    QString ofRun(const Run &run) const
    {
        return run.repeatOf ? tr("This is run %1 again.").arg(*run.repeatOf + 1)
                            : sentences(outcome(run), progress(run));
    }

    QString ofRuns(const std::vector<Run> &runs) const
    {
        if (runs.empty()) {
            return tally().isEmpty() && !m_hasFolder ? tr("This text holds no Terraform or OpenTofu run, and no error.")
                                                     : found();
        }
        const auto repeats =
            static_cast<int>(std::ranges::count_if(runs, [](const Run &run) { return run.repeatOf.has_value(); }));
        const int distinct = static_cast<int>(runs.size()) - repeats;
        if (distinct == 1) {
            return sentences(ofRun(runs.front()),
                             repeats ? tr("The log shows this run %Ln time(s).", nullptr, repeats + 1) : QString());
        }
        QStringList parts;
        const auto add = [&](Outcome outcome, const QString &words) {
            const auto ended = [outcome](const Run &run) { return !run.repeatOf && run.outcome == outcome; };
            addCount(parts, words, std::ranges::count_if(runs, ended));
        };
        add(Outcome::Failed, tr("%L1 failed", "runs"));
        add(Outcome::Interrupted, tr("%L1 interrupted"));
        add(Outcome::Succeeded, tr("%L1 succeeded"));
        add(Outcome::Unknown, tr("%L1 without a known outcome"));
        return sentences(tr("%Ln run(s): %1.", nullptr, distinct).arg(parts.join(tr(", "))),
                         tally().isEmpty() ? QString() : tr("%1.").arg(tally()));
    }

    QString withUpcoming(const QString &verdict) const
    {
        return sentences(verdict,
                         m_upcoming ? tr("The source has %Ln more error(s) to come.", nullptr, m_upcoming) : QString());
    }

private:
    static QString sentences(const QString &first, const QString &second)
    {
        return second.isEmpty() ? first : first + u' ' + second;
    }

    static void addCount(QStringList &parts, const QString &words, qint64 count)
    {
        if (count > 0) {
            parts << words.arg(count);
        }
    }

    static QString progress(const Run &run)
    {
        if (run.completed.empty() && run.blocked.empty() && run.unfinished.empty()) {
            return {}; // The number that failed would only repeat the number of errors.
        }
        QStringList parts;
        addCount(parts, tr("%L1 done"), std::ssize(run.completed));
        addCount(parts, tr("%L1 failed", "resources"), std::ssize(run.failed));
        addCount(parts, tr("%L1 blocked"), std::ssize(run.blocked));
        addCount(parts, tr("%L1 unfinished"), std::ssize(run.unfinished));
        return tr("%1.").arg(parts.join(tr(", ")));
    }

    /// The errors and their causes, or else the warnings, or else nothing.
    QString tally() const
    {
        if (m_errors == 0) {
            return m_warnings ? tr("%Ln warning(s)", nullptr, m_warnings) : QString();
        }
        const QString errors = tr("%Ln error(s)", nullptr, m_errors);
        return m_errors == 1 ? errors : errors + tr(", ") + tr("%Ln cause(s)", nullptr, m_causes);
    }

    QString found() const
    {
        if (m_errors > 0) {
            return tr("Found %1.").arg(tally());
        }
        return m_warnings ? tr("No errors, %1.").arg(tally()) : tr("No errors found.");
    }

    QString withTally(const QString &clause) const
    {
        return tally().isEmpty() ? tr("%1.").arg(clause) : tr("%1: %2.").arg(clause, tally());
    }

    QString outcome(const Run &run) const
    {
        const QString command = QString::fromStdString(run.command.value_or(""));
        const QString subject = command.isEmpty() ? tr("The run") : command.first(1).toUpper() + command.sliced(1);
        switch (run.outcome) {
        case Outcome::Failed:
            return m_errors ? withTally(tr("%1 failed").arg(subject))
                            : tr("%1 failed, but the log does not show the error.").arg(subject);
        case Outcome::Succeeded:
            if (m_errors > 0) {
                return withTally(tr("%1 succeeded, but not cleanly").arg(subject));
            }
            return m_warnings ? tr("%1 succeeded with %2.").arg(subject, tally()) : tr("%1 succeeded.").arg(subject);
        case Outcome::Interrupted:
            return withTally(tr("%1 was interrupted").arg(subject));
        case Outcome::Unknown:
            if (run.reachedEnd && m_errors == 0) {
                return m_warnings ? tr("The trace shows no error, and %1.").arg(tally())
                                  : tr("The trace shows no error.");
            }
            if ((command.isEmpty() || run.reachedEnd) && run.unfinished.empty()) {
                return found();
            }
            return withTally(command.isEmpty() ? tr("The log stops before the run ends")
                                               : tr("The log stops before the %1 ends").arg(command));
        }
        Q_UNREACHABLE();
    }

    bool m_hasFolder;
    int m_upcoming = 0;
    int m_errors = 0;
    int m_causes = 0;
    int m_warnings = 0;
};

} // namespace

QString verdict(const Analysis &analysis, std::size_t run)
{
    return Verdict(analysis, run).ofRun(analysis.runs.at(run));
}

QString verdict(const Analysis &analysis)
{
    const Verdict all(analysis, std::nullopt);
    return all.withUpcoming(all.ofRuns(analysis.runs));
}

Outcome outcome(const Analysis &analysis)
{
    if (analysis.hasErrors()) {
        return Outcome::Failed;
    }
    for (const Outcome worst : {Outcome::Failed, Outcome::Interrupted, Outcome::Unknown, Outcome::Succeeded}) {
        if (std::ranges::contains(analysis.runs, worst, &Run::outcome)) {
            return worst;
        }
    }
    return Outcome::Unknown;
}

} // namespace faultline::wording
