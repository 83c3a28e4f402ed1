#pragma once

#include "report/Report.h"

#include <QCommandLineParser>

namespace faultline {

enum class ExitStatus { Clean = 0, FoundErrors = 1, CouldNotRun = 2 };

/// One verb of the command line. It offers the options that several verbs share; each takes those it needs.
class Command
{
    Q_DECLARE_TR_FUNCTIONS(Command)
    Q_DISABLE_COPY_MOVE(Command)

public:
    virtual ~Command() = default;

    /// @p arguments start with the verb.
    Result<ExitStatus> exec(const QStringList &arguments);

protected:
    enum class Shared { Rules, Version, Colour, Output, NoRedact };

    Command(const QString &description, std::initializer_list<Shared> options);

    QCommandLineParser &parser() { return m_parser; }

    /// Adds `--format`. The first of @p formats is the default.
    template <typename Format>
    void offerFormats(std::initializer_list<Format> formats)
    {
        std::vector<std::string_view> names;
        std::ranges::transform(formats, std::back_inserter(names), nameOf<Format>);
        addFormatOption(names);
    }
    template <typename Format>
    Format format() const
    {
        return fromName<Format>(m_parser.value(QStringLiteral("format")).toStdString()).value();
    }

    /// What suits the output, as far as `--color` does not overrule it.
    TextStyle style() const;
    bool redacts() const { return !m_parser.isSet(m_noRedact); }
    /// Unset for standard output.
    std::optional<QString> outputPath() const;
    /// Writes @p bytes, which were made from @p analysis, to the file of `--output` or to standard output.
    Result<void> deliver(const Analysis &analysis, std::string_view bytes) const;

    /// The built-in rules, the user's, and those of `--rules`.
    Result<Catalogue> loadRules() const;
    /// That of `--terraform-version`.
    Result<std::optional<config::VersionRange>> statedVersion() const;
    /// Opens and analyses the positional arguments.
    Result<Analysis> analyzePaths() const;

    /// A failure that also points to this command's help.
    std::unexpected<Failure> misuse(const QString &problem) const;

private:
    virtual Result<ExitStatus> run() = 0;

    void addFormatOption(const std::vector<std::string_view> &names);
    void add(const QCommandLineOption &option);
    Result<void> checkChoices() const;

    QCommandLineParser m_parser;
    QString m_verb;
    QList<QCommandLineOption> m_offered;
    QCommandLineOption m_rules;
    QCommandLineOption m_version;
    QCommandLineOption m_colour;
    QCommandLineOption m_output;
    QCommandLineOption m_noRedact;
    QCommandLineOption m_help;
};

} // namespace faultline
