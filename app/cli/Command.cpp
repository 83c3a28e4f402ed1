#include "Command.h"

#include "Console.h"
#include "base/Text.h"

namespace faultline {

Command::Command(const QString &description, std::initializer_list<Shared> options)
    : m_rules(QStringLiteral("rules"), tr("Also load the *.toml rules in this folder. May be repeated."), tr("DIR"))
    , m_version(
          QStringLiteral("terraform-version"),
          tr("Check module folders against this version, such as 0.11 or 1.9.2. Without it, the version is inferred."),
          tr("VERSION"))
    , m_colour(QStringLiteral("color"), tr("Colour the text. By default only on a terminal, unless NO_COLOR is set."),
               QStringLiteral("auto|always|never"), QStringLiteral("auto"))
    , m_output({QStringLiteral("o"), QStringLiteral("output")}, tr("Write to this file, not to standard output."),
               tr("FILE"))
    , m_noRedact(QStringLiteral("no-redact"), tr("Do not mask secrets and user names."))
    , m_help({QStringLiteral("h"), QStringLiteral("help")}, tr("Show this help."))
{
    m_parser.setApplicationDescription(description);
    add(m_help);
    const std::array shared{m_rules, m_version, m_colour, m_output, m_noRedact};
    for (const Shared option : options) {
        add(shared.at(static_cast<std::size_t>(option)));
    }
}

Result<ExitStatus> Command::exec(const QStringList &arguments)
{
    m_verb = arguments.front();
    if (!m_parser.parse(arguments)) {
        return misuse(m_parser.errorText());
    }
    if (m_parser.isSet(m_help)) {
        // The parser's own first line has no place for a verb.
        const QString usage = tr("Usage: faultline-cli %1 ").arg(m_verb);
        const QString help = m_parser.helpText();
        return console::print((usage + help.sliced(help.lastIndexOf(u"[options]"))).toStdString()).transform([] {
            return ExitStatus::Clean;
        });
    }
    return checkChoices().and_then([this] { return run(); });
}

TextStyle Command::style() const
{
    const TextStyle automatic = outputPath() ? TextStyle() : console::style();
    const QString when = m_parser.value(m_colour);
    return {.colour = when == u"auto" ? automatic.colour : when == u"always", .width = automatic.width};
}

std::optional<QString> Command::outputPath() const
{
    const bool given = std::ranges::any_of(
        m_output.names(), [this](const QString &name) { return m_parser.optionNames().contains(name); });
    return given && m_parser.value(m_output) != u"-" ? std::optional(m_parser.value(m_output)) : std::nullopt;
}

Result<void> Command::deliver(const Analysis &analysis, std::string_view bytes) const
{
    const std::optional<QString> path = outputPath();
    return path ? writeOutput(analysis, *path, bytes) : console::print(bytes);
}

Result<Catalogue> Command::loadRules() const
{
    return Catalogue::load(Catalogue::userFolders() + m_parser.values(m_rules));
}

Result<std::optional<config::VersionRange>> Command::statedVersion() const
{
    const QString stated = m_parser.value(m_version);
    const auto version = config::VersionRange::parse(stated.toStdString());
    if (m_parser.isSet(m_version) && !version) {
        return misuse(tr("\"%1\" is no version. Write one like 0.11 or 1.9.2.").arg(stated));
    }
    return version;
}

Result<Analysis> Command::analyzePaths() const
{
    const QStringList paths = m_parser.positionalArguments();
    if (paths.isEmpty()) {
        return misuse(tr("Name a log or a module folder, or - for standard input."));
    }
    return statedVersion().and_then([&](const std::optional<config::VersionRange> &version) {
        return loadRules().and_then([&](const Catalogue &catalogue) {
            return openPaths(paths, {}).and_then(
                [&](const Opened &opened) { return analyze(opened, catalogue, {}, {.version = version}); });
        });
    });
}

std::unexpected<Failure> Command::misuse(const QString &problem) const
{
    return fail(tr("%1 See 'faultline-cli %2 --help'.").arg(problem, m_verb));
}

void Command::addFormatOption(const std::vector<std::string_view> &names)
{
    const QString first = text::toQString(names.front());
    add({QStringLiteral("format"), tr("The form of the output; %1 by default.").arg(first),
         text::toQString(text::join({names.begin(), names.end()}, "|")), first});
}

void Command::add(const QCommandLineOption &option)
{
    m_offered << option;
    m_parser.addOption(option);
}

/// Where an option has a default, the name of its value lists what it may be.
Result<void> Command::checkChoices() const
{
    for (const QCommandLineOption &option : m_offered) {
        const QStringList choices = option.valueName().split(u'|');
        if (!option.defaultValues().isEmpty() && !choices.contains(m_parser.value(option))) {
            return misuse(tr("--%1 can't be '%2'; choose from %3.")
                              .arg(option.names().constFirst(), m_parser.value(option), choices.join(tr(", "))));
        }
    }
    return {};
}

} // namespace faultline
