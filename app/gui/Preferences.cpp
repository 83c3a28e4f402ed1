#include "gui/Preferences.h"

#include "Language.h"
#include "base/Text.h"

#include <QApplication>
#include <QFont>
#include <QLocale>
#include <QPalette>
#include <QStyle>

namespace faultline {

namespace {

constexpr QLatin1StringView themeKey("look/theme");
constexpr QLatin1StringView fontSizeKey("look/fontSize");
constexpr QLatin1StringView fontFamilyKey("look/fontFamily");
constexpr QLatin1StringView languageKey("look/language");
constexpr QLatin1StringView editorKey("programs/editor");
constexpr QLatin1StringView terraformKey("programs/terraform");

QPalette paletteOf(QColor window, QColor base, QColor text, QColor highlight)
{
    QPalette palette(window, window);
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, Qt::gray);
    }
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::AlternateBase, window);
    palette.setColor(QPalette::PlaceholderText, Qt::gray);
    palette.setColor(QPalette::Highlight, highlight);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    return palette;
}

} // namespace

Preferences Preferences::readFrom(const QSettings &settings)
{
    return {fromName<Theme>(settings.value(themeKey).toString().toStdString()).value_or(Theme::System),
            settings.value(fontSizeKey).toInt(),
            settings.value(editorKey).toString(),
            settings.value(terraformKey).toString(),
            settings.value(fontFamilyKey).toString(),
            settings.value(languageKey).toString()};
}

void Preferences::writeTo(QSettings &settings) const
{
    settings.setValue(themeKey, text::toQString(nameOf(theme)));
    settings.setValue(fontSizeKey, fontSize);
    settings.setValue(editorKey, editorCommand);
    settings.setValue(terraformKey, terraformPath);
    settings.setValue(fontFamilyKey, fontFamily);
    settings.setValue(languageKey, language);
}

void Preferences::applyLook() const
{
    static const QString systemStyle = QApplication::style()->name();
    static const QFont systemFont = QApplication::font();

    // Native styles draw some parts in the system's colours, whatever the palette.
    if (const QString style = theme == Theme::System ? systemStyle : QStringLiteral("fusion");
        style != QApplication::style()->name()) {
        QApplication::setStyle(style);
    }
    const std::array palettes{QPalette(), paletteOf(0xefefefU, Qt::white, 0x1b1b1bU, 0x2f74c0U),
                              paletteOf(0x2b2d31U, 0x1c1e21U, 0xe3e5e8U, 0x2f6bb0U)};
    QApplication::setPalette(palettes.at(static_cast<std::size_t>(theme)));

    QFont font = systemFont;
    if (!fontFamily.isEmpty()) {
        font.setFamilies({fontFamily});
    }
    if (fontSize > 0) {
        font.setPointSize(fontSize);
    }
    if (font != QApplication::font()) {
        QApplication::setFont(font);
    }
}

void Preferences::applyLanguage() const
{
    const QLocale system = QLocale::system();
    language::use(language::choose(QStringList(language) + system.uiLanguages()));
    if (language.isEmpty()) {
        QLocale::setDefault(system);
    }
}

} // namespace faultline
