#include "Language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace faultline::language {
namespace {

constexpr QLatin1StringView translatorName("language");

void install(const QString &path)
{
    auto *translator = new QTranslator(QCoreApplication::instance());
    translator->setObjectName(translatorName);
    if (translator->load(path)) {
        QCoreApplication::installTranslator(translator);
    }
}

void useEnvironment()
{
    use(choose({qEnvironmentVariable("FAULTLINE_LANGUAGE")}));
}

} // namespace

QStringList available()
{
    return QStringLiteral(FAULTLINE_LANGUAGES).split(u',');
}

QString choose(const QStringList &wanted)
{
    const QStringList codes = available();
    for (QString name : wanted) {
        if (const QString code = name.replace(u'_', u'-').section(u'-', 0, 0); codes.contains(code)) {
            return code;
        }
    }
    return codes.first();
}

void use(const QString &code)
{
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator *>(translatorName, Qt::FindDirectChildrenOnly));
    QLocale::setDefault(QLocale(code));
    // The last to be installed is asked first. English has only plural forms, for the texts that another lacks.
    install(QStringLiteral(":/i18n/faultline_en.qm"));
    if (code != u"en") {
        install(QStringLiteral("%1/qtbase_%2.qm").arg(QLibraryInfo::path(QLibraryInfo::TranslationsPath), code));
        install(QStringLiteral(":/i18n/faultline_%1.qm").arg(code));
    }
}

Q_COREAPP_STARTUP_FUNCTION(useEnvironment)

} // namespace faultline::language
