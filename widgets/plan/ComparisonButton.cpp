#include "plan/ComparisonButton.h"

#include "base/Text.h"
#include "common/Icons.h"
#include "common/Look.h"
#include "common/Selection.h"

#include <QMenu>

#include <span>

namespace faultline {

ComparisonButton::ComparisonButton(Selection &selection, QWidget *parent)
    : QToolButton(parent)
    , m_selection(selection)
{
    setPopupMode(InstantPopup);
    setMenu(new QMenu(this));
    setToolTip(tr("What became of the findings of the run before"));
    hide();
    connect(&selection, &Selection::analysisChanged, this, [this] {
        m_run.reset();
        m_job.cancel();
        hide();
    });
    connect(&selection, &Selection::analysisGrew, this, [this] {
        menu()->clear(); // Its findings may have other indexes now.
        m_run.reset();
        compare();
    });
    connect(&selection, &Selection::choiceChanged, this, &ComparisonButton::compare);
    compare();
}

void ComparisonButton::compare()
{
    if (std::exchange(m_run, m_selection.runIndex()) == m_selection.runIndex()) {
        return;
    }
    m_job.start([analysis = m_selection.analysis(),
                 run = m_run](const Supervisor &) { return run ? compareWithEarlier(*analysis, *run) : std::nullopt; },
                [this](const std::optional<RunComparison> &comparison) {
                    if (comparison) {
                        present(*comparison);
                    }
                    setVisible(comparison.has_value());
                });
}

void ComparisonButton::present(const RunComparison &comparison)
{
    menu()->clear();
    QStringList counts;
    const auto list = [&](const std::vector<std::size_t> &findings, const QString &count) {
        constexpr std::size_t maxListed = 10;
        if (findings.empty()) {
            return;
        }
        counts << count;
        // Some styles show no text in a section.
        menu()->addSeparator();
        menu()->addAction(count)->setEnabled(false);
        for (const std::size_t index : std::span(findings).first(std::min(findings.size(), maxListed))) {
            const Finding &finding = m_selection.analysis()->findings[index];
            const QString title = text::toQString(finding.advice.title).remove(u'`');
            menu()->addAction(
                icons::of(finding.severity),
                withoutMnemonics(fontMetrics().elidedText(title, Qt::ElideMiddle, 36 * fontMetrics().height())), this,
                [this, index] { m_selection.chooseFinding(index); });
        }
    };
    const auto size = [](const std::vector<std::size_t> &findings) { return static_cast<int>(findings.size()); };
    list(comparison.fixed, tr("%Ln fixed", nullptr, size(comparison.fixed)));
    list(comparison.added, tr("%Ln new", nullptr, size(comparison.added)));
    list(comparison.remaining, tr("%Ln remaining", nullptr, size(comparison.remaining)));
    list(comparison.untested, tr("%Ln not reached", nullptr, size(comparison.untested)));
    setText(tr("Since run %L1: %2").arg(comparison.earlier + 1).arg(counts.join(u", ")));
}

} // namespace faultline
