#include "FixCommand.h"

#include "Console.h"
#include "base/Text.h"
#include "fix/Journal.h"
#include "report/Printable.h"
#include "secrets/Redactor.h"

namespace faultline {
namespace {

std::string colouredDiff(std::string_view patch)
{
    std::string shown;
    while (!patch.empty()) {
        const std::string_view line = text::takeLine(patch);
        const std::size_t kind =
            text::startsWithAny(line, "--- ", "+++ ") ? 0 : std::string_view(" -+@").find(line.substr(0, 1));
        const bool plain = line.starts_with(' ') || kind == std::string_view::npos;
        shown += plain ? std::string(line) + '\n'
                       : std::string("\x1b[")
                             .append(std::array{"1", "31", "32", "36"}.at(kind))
                             .append("m")
                             .append(line)
                             .append("\x1b[0m\n");
    }
    return shown;
}

std::vector<fix::FileChange> upstreamChanges(const fix::FixPlan &plan, const QString &directory)
{
    for (fix::UpstreamPatch &patch : plan.upstreamPatches()) {
        if (patch.upstream.directory == config::joinPath(".", directory.toStdString())) {
            return std::move(patch.changes);
        }
    }
    return {};
}

} // namespace

FixCommand::FixCommand()
    : Command(tr("Prints the safe fixes for a module folder as a patch, or applies them."),
              {Shared::Output, Shared::NoRedact, Shared::Version, Shared::Rules, Shared::Colour})
    , m_review(QStringLiteral("review"), tr("Add the fixes that need a look."))
    , m_write(QStringLiteral("write"), tr("Apply the fixes. 'faultline-cli undo' takes them back."))
    , m_upstream(QStringLiteral("upstream"),
                 tr("Print the patch for the downloaded or outside module in this folder instead."), tr("DIR"))
{
    parser().addOptions({m_review, m_write, m_upstream});
    parser().addPositionalArgument(tr("PATH"), tr("One module folder, and any logs and provider schemas."),
                                   tr("PATH..."));
}

Result<ExitStatus> FixCommand::run()
{
    if (parser().isSet(m_write) && (parser().isSet(m_upstream) || outputPath())) {
        return misuse(tr("--write can't be used with --upstream or --output."));
    }
    for (const QString &sentence : fix::Journal::recoverAll()) {
        tell(sentence);
    }
    return analyzePaths().and_then([this](const Analysis &analysis) {
        return analysis.folders.size() == 1 ? mend(analysis) : misuse(tr("Name exactly one module folder."));
    });
}

Result<ExitStatus> FixCommand::mend(const Analysis &analysis)
{
    const fix::Safety limit = parser().isSet(m_review) ? fix::Safety::Review : fix::Safety::Safe;
    const std::vector<fix::Repair> repairs = fix::recommended(fix::repairsIn(analysis, 0), limit);
    const Result<fix::FixPlan> plan = fix::planFixes(analysis, repairs, limit);
    if (!plan) {
        return std::unexpected(plan.error());
    }
    const bool upstream = parser().isSet(m_upstream);
    const std::vector<fix::FileChange> changes =
        upstream ? upstreamChanges(*plan, parser().value(m_upstream)) : plan->changes();
    if (upstream && changes.empty()) {
        return fail(tr("There are no fixes for %1.").arg(parser().value(m_upstream)));
    }
    const Result<void> applied =
        parser().isSet(m_write) ? fix::Journal(analysis.moduleFolders.front()).apply(changes) : Result<void>();
    return applied.and_then([&] { return show(analysis, changes); }).transform([&] {
        if (!upstream) {
            explain(*plan, repairs);
        }
        return ExitStatus::Clean;
    });
}

/// A patch holds the true bytes. What is only for reading, on a terminal or after it was applied, is redacted.
Result<void> FixCommand::show(const Analysis &analysis, std::span<const fix::FileChange> changes)
{
    const std::string patch = fix::unifiedDiff(changes);
    Redactor redactor;
    for (const fix::FileChange &change : changes) {
        redactor.learn(change.before);
    }
    const std::string masked = redacts() ? redactor.mask(patch) : patch;
    if (parser().isSet(m_write) || style().colour || (console::isTerminal() && !outputPath())) {
        return deliver(analysis, style().colour ? colouredDiff(printable(masked)) : printable(masked));
    }
    if (masked != patch) {
        tell(tr("The patch seems to hold a secret. It is not masked, since it would then not apply."));
    }
    return deliver(analysis, patch);
}

void FixCommand::explain(const fix::FixPlan &plan, std::span<const fix::Repair> repairs)
{
    const auto at = [](const std::string &file, int line, const QString &words) {
        return QStringLiteral("%1:%2: %3").arg(text::toQString(file), QString::number(line), words);
    };
    int own = 0;
    for (const fix::Edit &edit : plan.edits) {
        if (!edit.upstream) {
            ++own;
            tell(at(edit.file, edit.line,
                    edit.safety == fix::Safety::Safe
                        ? tr("%1.").arg(edit.description)
                        : tr("%1. Review this. %2").arg(edit.description, edit.risk).trimmed()));
        }
    }
    for (const fix::Repair &repair : repairs) {
        const fix::Option &option = repair.options.front();
        if (repair.chosen) {
            continue;
        }
        if (option.question) {
            tell(at(repair.file, repair.line,
                    tr("Left out, since it needs an answer that the window can ask for: %1.").arg(option.title)));
        } else if (repair.onlyDeprecated && own > 0) {
            tell(at(repair.file, repair.line,
                    tr("Left for another run, since the code is only deprecated: %1.").arg(option.title)));
        } else {
            tell(at(repair.file, repair.line, tr("Left out without --review: %1.").arg(option.title)));
        }
    }
    for (const fix::UpstreamPatch &patch : plan.upstreamPatches()) {
        tell(tr("The module %1 is not edited here. For a patch to send to its authors, add --upstream %2")
                 .arg(text::toQString(patch.upstream.source), text::toQString(patch.upstream.directory)));
    }
    std::ranges::for_each(plan.notices, [this](const QString &notice) { tell(notice); });
    if (own == 0) {
        tell(tr("No edits."));
    } else {
        tell(parser().isSet(m_write) ? tr("Applied %n edit(s). 'faultline-cli undo' takes that back.", nullptr, own)
                                     : tr("%n edit(s). Nothing is changed without --write.", nullptr, own));
    }
}

void FixCommand::tell(const QString &sentence) const
{
    const std::string words = sentence.toStdString();
    console::tell(redacts() ? withoutUserNames(Redactor().mask(words)) : words);
}

} // namespace faultline
