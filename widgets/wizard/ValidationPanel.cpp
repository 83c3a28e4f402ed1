#include "wizard/ValidationPanel.h"

#include "base/Text.h"
#include "common/Actions.h"
#include "common/Icons.h"
#include "report/Wording.h"

#include <QDir>
#include <QLayout>

namespace faultline {

ValidationPanel::ValidationPanel(fix::Validation validation, QWidget *parent)
    : Sheet(parent)
    , m_validation(std::move(validation))
    , m_run(makeAction(this, tr("Run This Command"), {}, "play"))
    , m_stop(makeAction(this, tr("Stop"), {}, "close"))
{
    layout()->setContentsMargins({});
    m_stop->setEnabled(false);
    addText().add(tr("It runs in %1, starts the providers that are installed there, and changes nothing.")
                      .arg(QDir::toNativeSeparators(QDir(m_validation.directory).absolutePath())));
    addCard().add((QStringList(QDir::toNativeSeparators(m_validation.program)) + m_validation.arguments).join(u' '),
                  TextBlock::Style::Code);
    addButtons({m_run, m_stop});

    connect(m_run, &QAction::triggered, this, &ValidationPanel::run);
    connect(m_stop, &QAction::triggered, &m_process, &QProcess::kill);
    connect(&m_process, &QProcess::finished, this, &ValidationPanel::readResult);
    connect(&m_process, &QProcess::stateChanged, this, [this](QProcess::ProcessState state) {
        m_run->setEnabled(state == QProcess::NotRunning);
        m_stop->setEnabled(state != QProcess::NotRunning);
    });
    connect(&m_process, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart) {
            showResult(icons::of(Severity::Error), tr("It can't be started: %1").arg(m_process.errorString()));
        }
    });
}

ValidationPanel::~ValidationPanel()
{
    m_process.disconnect(this);
    m_process.kill();
    m_process.waitForFinished();
}

void ValidationPanel::run()
{
    m_reading.cancel();
    showResult(icons::named("retry"), tr("Running…"));
    m_process.setWorkingDirectory(m_validation.directory);
    m_process.setProcessEnvironment(m_validation.environment);
    m_process.setProcessChannelMode(QProcess::MergedChannels);
    m_process.setStandardInputFile(QProcess::nullDevice());
    m_process.start(m_validation.program, m_validation.arguments);
}

void ValidationPanel::readResult(int exitCode, QProcess::ExitStatus status)
{
    if (status == QProcess::CrashExit) {
        showResult(icons::of(Outcome::Interrupted), tr("It was stopped before it ended."));
        return;
    }
    m_reading.start(
        [output = m_process.readAll()](const Supervisor &supervisor) {
            return openText(QStringLiteral("validate"), output, supervisor).and_then([&](const Opened &opened) {
                return Catalogue::load().and_then(
                    [&](const Catalogue &rules) { return analyze(opened, rules, supervisor); });
            });
        },
        // Old releases print nothing for a valid module.
        [this, exitCode](Result<Analysis> analysis) {
            showFindings(std::move(analysis).value_or(Analysis()), exitCode == 0);
        });
}

void ValidationPanel::showFindings(const Analysis &analysis, bool passed)
{
    Sheet &sheet = showResult(icons::of(passed ? Outcome::Succeeded : Outcome::Failed),
                              passed ? tr("The configuration is valid.") : tr("The validation failed."));
    for (const Finding &finding : std::span(analysis.findings).first(std::min(analysis.findings.size(), maxListed))) {
        TextBlock &words =
            sheet.addText(icons::of(finding.severity)).addAdvice(finding.advice.title, TextBlock::Style::Strong);
        for (const Diagnostic &first : std::span(finding.diagnostics).first(finding.diagnostics.empty() ? 0 : 1)) {
            if (first.file && first.line) {
                words.add(QStringLiteral("   ") + wording::position(*first.file, first.line), TextBlock::Style::Muted);
            }
            words.newParagraph(2).add(text::toQString(text::collapse(first.message())));
        }
    }
    sheet.addRemainder(sheet.addText(), maxListed, analysis.findings.size());
}

Sheet &ValidationPanel::showResult(const QIcon &icon, const QString &words)
{
    delete m_result;
    m_result = new Sheet;
    m_result->layout()->setContentsMargins({});
    m_result->addText(icon).add(words);
    addWidget(m_result);
    return *m_result;
}

} // namespace faultline
