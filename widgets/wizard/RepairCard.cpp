#include "wizard/RepairCard.h"

#include "base/Text.h"

#include <QComboBox>
#include <QFormLayout>
#include <QGridLayout>
#include <QLabel>
#include <QRadioButton>

namespace faultline {

RepairCard::RepairCard(fix::Repair &repair, const Finding &finding, Sheet &sheet)
    : m_repair(repair)
    , m_grid(new QGridLayout(this))
{
    auto *heading = new TextBlock;
    heading->addAdvice(finding.advice.title, TextBlock::Style::Strong)
        .newParagraph(2)
        .add(dotted({wording::position(repair.file, repair.line),
                     repair.places > 1 ? tr("%Ln place(s)", nullptr, repair.places) : QString(),
                     finding.upcoming ? tr("The run has not reached it yet") : QString()}),
             TextBlock::Style::Muted);
    m_grid->setColumnStretch(1, 1);
    m_grid->addWidget(heading, 0, 0, 1, 2);
    for (std::size_t index = 0; index < repair.options.size(); ++index) {
        addOption(index, sheet);
    }
    addChoice(&(new TextBlock)->add(tr("Leave it as it is")), std::nullopt);
}

void RepairCard::addOption(std::size_t index, Sheet &sheet)
{
    const fix::Option &option = m_repair.options[index];
    const bool safe = option.safety == fix::Safety::Safe;
    const QString remarks = dotted({index == 0 && m_repair.options.size() > 1 ? tr("Recommended") : QString(),
                                    safe ? tr("Safe: it keeps the intent") : tr("Needs a look")});
    auto *words = new TextBlock;
    words->addAdvice(option.title.toStdString()).add(QStringLiteral("   ") + remarks, TextBlock::Style::Muted);
    const QAbstractButton *choice = addChoice(words, index);
    if (option.question) {
        m_grid->addWidget(makeAnswerField(*option.question, *choice), m_grid->rowCount(), 1);
    }
    if (!option.risk.isEmpty()) {
        m_grid->addWidget(sheet.makeRisk(option.risk.toStdString()), m_grid->rowCount(), 1);
    }
}

QWidget *RepairCard::makeAnswerField(const fix::Question &question, const QAbstractButton &option)
{
    auto *field = new QComboBox;
    field->setEditable(question.kind != fix::Question::Kind::Choice);
    field->setInsertPolicy(QComboBox::NoInsert);
    if (field->isEditable()) {
        field->setCompleter(nullptr); // It would change the case of what is typed.
    }
    field->setAccessibleName(question.label);
    for (const std::string &choice : question.choices) {
        field->addItem(text::toQString(choice));
    }
    field->setCurrentIndex(-1); // An answer is never guessed.
    QLabel *problem = plainLabel();

    auto *whole = new QWidget;
    auto *form = new QFormLayout(whole);
    form->setContentsMargins({});
    form->addRow(plainLabel(QString(question.label).remove(u'`')), field);
    form->addRow(QString(), problem);

    const auto update = [this, &question, &option, whole, field, problem] {
        whole->setEnabled(option.isChecked());
        problem->clear();
        if (option.isChecked()) {
            m_repair.answer = field->currentText().toStdString();
            problem->setText(question.problemWith(m_repair.answer));
            Q_EMIT changed();
        }
        problem->setHidden(problem->text().isEmpty());
    };
    connect(field, &QComboBox::currentTextChanged, this, update);
    connect(&option, &QAbstractButton::toggled, this, update);
    update();
    return whole;
}

QAbstractButton *RepairCard::addChoice(TextBlock *words, std::optional<std::size_t> index)
{
    QAbstractButton *button = outlined(new QRadioButton(this));
    button->setChecked(m_repair.chosen == index);
    words->labelFor(*button);
    connect(button, &QAbstractButton::toggled, this, [this, index](bool checked) {
        if (checked) {
            m_repair.chosen = index;
            Q_EMIT changed();
        }
    });
    const int row = m_grid->rowCount();
    m_grid->addWidget(button, row, 0, Qt::AlignTop);
    m_grid->addWidget(words, row, 1);
    return button;
}

} // namespace faultline
