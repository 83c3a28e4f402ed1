#pragma once

#include <QStringList>

/// The language of Faultline's own words. Every program starts in English, or in the language that the environment
/// variable FAULTLINE_LANGUAGE names, whatever the system's locale.
namespace faultline::language {

/// The codes of the languages that Faultline speaks, such as "de". English comes first.
QStringList available();

/// The first of @p wanted that is available, or else English. "de-AT" and "de_DE.UTF-8" both ask for "de".
QString choose(const QStringList &wanted);

/// Has what is said from now on, by Qt's dialogs too, said in the available language @p code, with its number formats.
/// No other thread may be at work.
void use(const QString &code);

} // namespace faultline::language
