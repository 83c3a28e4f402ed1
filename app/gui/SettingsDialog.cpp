#include "gui/SettingsDialog.h"

#include "Language.h"
#include "gui/Preferences.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFontDatabase>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>

namespace faultline {

SettingsDialog::SettingsDialog(QSettings &settings, QWidget *parent)
    : QDialog(parent)
{
    const Preferences present = Preferences::readFrom(settings);
    setWindowTitle(tr("Settings"));

    auto *languages = new QComboBox;
    languages->setObjectName("language");
    languages->addItem(tr("As the desktop"), QString());
    for (const QString &code : language::available()) {
        // Qt would say "American English".
        languages->addItem(code == u"en" ? QStringLiteral("English") : QLocale(code).nativeLanguageName(), code);
    }
    languages->setCurrentIndex(std::max(languages->findData(present.language), 0));
    auto *languageNote = new QLabel(
        tr("A new language takes effect at the next start.\nThe translations were made by a language model."));

    auto *theme = new QComboBox;
    theme->setObjectName("theme");
    theme->addItems({tr("As the desktop"), tr("Light"), tr("Dark")});
    theme->setCurrentIndex(static_cast<int>(present.theme));

    auto *fontFamily = new QComboBox;
    fontFamily->setObjectName("fontFamily");
    fontFamily->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    fontFamily->setMinimumContentsLength(24);
    fontFamily->addItem(tr("As the desktop"), QString());
    for (const QString &family : QFontDatabase::families()) {
        if (!QFontDatabase::isPrivateFamily(family)) {
            fontFamily->addItem(family, family);
        }
    }
    fontFamily->setCurrentIndex(std::max(fontFamily->findData(present.fontFamily), 0));

    auto *fontSize = new QComboBox;
    fontSize->addItem(tr("As the desktop"), 0);
    for (const int points : {8, 9, 10, 11, 12, 14, 16, 18}) {
        fontSize->addItem(tr("%L1 points").arg(points), points);
    }
    fontSize->setCurrentIndex(std::max(fontSize->findData(present.fontSize), 0));

    auto *editor = new QLineEdit(present.editorCommand);
    editor->setObjectName("editor");
    editor->setPlaceholderText(tr("The desktop's; or such as %1").arg(u"code --goto {file}:{line}"));
    editor->setMinimumWidth(editor->fontMetrics().horizontalAdvance(editor->placeholderText()) * 11 / 10);

    auto *terraform = new QLineEdit(present.terraformPath);
    terraform->setPlaceholderText(tr("terraform or tofu, from PATH"));

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto *form = new QFormLayout(this);
    form->addRow(tr("&Language:"), languages);
    form->addRow(QString(), languageNote);
    form->addRow(tr("&Theme:"), theme);
    form->addRow(tr("&Font:"), fontFamily);
    form->addRow(tr("Font &size:"), fontSize);
    form->addRow(tr("&Editor command:"), editor);
    form->addRow(tr("Terraform &program:"), terraform);
    form->addRow(buttons);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::accepted, this, [=, &settings] {
        const Preferences chosen{static_cast<Preferences::Theme>(theme->currentIndex()),
                                 fontSize->currentData().toInt(),
                                 editor->text().trimmed(),
                                 terraform->text().trimmed(),
                                 fontFamily->currentData().toString(),
                                 languages->currentData().toString()};
        chosen.writeTo(settings);
        chosen.applyLook();
    });
}

} // namespace faultline
