#include "export/LogDialog.h"

#include "export/MaskingPanel.h"
#include "secrets/LogRedaction.h"

#include <QComboBox>
#include <QFormLayout>

namespace faultline {

LogDialog::LogDialog(const Analysis &analysis, QWidget *parent)
    : ExportDialog(tr("Export Redacted Log"), parent)
    , m_logs(analysis.inputs)
    , m_choice(new QComboBox)
{
    m_choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const auto &log : m_logs) {
        m_choice->addItem(log->name());
    }
    auto *choices = new QFormLayout;
    choices->addRow(tr("&Log:"), m_choice);
    arrange(choices, 0);
    resize(640, 420);

    connect(m_choice, &QComboBox::currentIndexChanged, this, &LogDialog::followChoice);
    followChoice();
}

const std::shared_ptr<const LogText> &LogDialog::log() const
{
    return m_logs.at(m_choice->currentIndex());
}

Masking LogDialog::masking() const
{
    return maskingPanel().masking();
}

void LogDialog::followChoice()
{
    maskingPanel().preview([log = log()](Masking masking, const Supervisor &supervisor) {
        Redactor redactor(masking);
        return learnFromLog(redactor, log->bytes(), supervisor).transform([&] { return redactor.known(); });
    });
}

} // namespace faultline
