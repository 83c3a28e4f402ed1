#pragma once

#include "model/Names.h"

#include <QSettings>

#include <array>

namespace faultline {

/// What the user can choose in the settings. What is empty or zero is left to the system.
struct Preferences
{
    enum class Theme { System, Light, Dark };

    Theme theme = Theme::System;
    int fontSize = 0; ///< In points.
    QString editorCommand;
    QString terraformPath;
    QString fontFamily;
    QString language; ///< A code such as "de".

    static Preferences readFrom(const QSettings &settings);
    void writeTo(QSettings &settings) const;

    /// Gives the whole application this theme and font.
    void applyLook() const;
    /// Only what is made afterwards speaks the language, so this is for the start.
    void applyLanguage() const;
};

constexpr auto namesOf(Preferences::Theme /*tag*/)
{
    return std::to_array<std::string_view>({"system", "light", "dark"});
}

} // namespace faultline
