#include "fix/Repair.h"

#include "base/Text.h"
#include "fix/Layout.h"
#include "fix/Target.h"

#include <numeric>

namespace faultline::fix {
namespace {

struct RepairWords
{
    Q_DECLARE_TR_FUNCTIONS(Repair)
};

bool isExpression(std::string_view source)
{
    const config::SourceFile file({}, "a = " + std::string(source) + " # end", config::Dialect::Hcl2);
    return file.faults().empty() && file.root().children.size() == 1
           && file.text().substr(file.root().operand().range.end) == " # end";
}

std::vector<Repair> repairsAmong(const Analysis &analysis, std::span<const std::size_t> findings,
                                 std::optional<std::size_t> onlyFolder)
{
    std::vector<Repair> repairs;
    std::map<std::string, std::size_t> positions;
    for (const std::size_t finding : findings) {
        for (const Target &target : targetsOf(analysis, analysis.findings.at(finding))) {
            if (target.folder != onlyFolder.value_or(target.folder)) {
                continue;
            }
            const std::vector<Remedy> remedies = target.remedies(*analysis.folders.at(target.folder));
            if (remedies.empty()) {
                continue;
            }
            onlyFolder = target.folder;
            const auto [position, isNew] = positions.try_emplace(target.key(remedies), repairs.size());
            if (isNew) {
                const config::Place &place = target.fault.place;
                Repair &added = repairs.emplace_back(
                    Repair{position->first, target.folder, finding, place.file->path(), place.line(), 0, true});
                std::ranges::transform(remedies, std::back_inserter(added.options), &Remedy::option);
            }
            Repair &repair = repairs[position->second];
            ++repair.places;
            repair.onlyDeprecated = repair.onlyDeprecated && target.isOnlyDeprecated();
        }
    }
    return repairs;
}

} // namespace

QString Question::problemWith(std::string_view answer) const
{
    if (text::trim(answer).empty()) {
        return RepairWords::tr("An answer is needed.");
    }
    if (text::containsAny<'\n', '\r', '\t'>(answer)) {
        return RepairWords::tr("Write it on one line, without tabs.");
    }
    switch (kind) {
    case Kind::Choice:
        return std::ranges::contains(choices, answer) ? QString() : RepairWords::tr("Choose one from the list.");
    case Kind::Name:
        return isIdentifier(answer)
                   ? QString()
                   : RepairWords::tr("A name starts with a letter and holds letters, digits, _ and -.");
    case Kind::Expression:
        return isExpression(answer) ? QString() : RepairWords::tr("This is no expression. Put text in double quotes.");
    case Kind::Text:
        break;
    }
    return {};
}

bool Repair::isDecided() const
{
    return chosen && (!options.at(*chosen).question || options[*chosen].question->problemWith(answer).isEmpty());
}

std::optional<Safety> safetyOf(const Analysis &analysis, std::size_t finding)
{
    std::optional<Safety> worst;
    bool whole = true;
    for (const Target &target : targetsOf(analysis, analysis.findings.at(finding))) {
        const std::vector<Remedy> remedies = target.remedies(*analysis.folders.at(target.folder));
        whole = whole && !remedies.empty();
        if (!remedies.empty()) {
            const bool upstream = isUpstream(target.fault.place.file->path());
            worst = std::max(worst, std::optional(upstream ? Safety::Review : remedies.front().option.safety));
        }
    }
    return worst && !whole ? Safety::Review : worst;
}

std::vector<Repair> repairsOf(const Analysis &analysis, std::size_t finding)
{
    return repairsAmong(analysis, {&finding, 1}, std::nullopt);
}

std::vector<Repair> repairsFrom(const Analysis &analysis, std::size_t finding)
{
    const std::vector<Repair> own = repairsOf(analysis, finding);
    if (own.empty()) {
        return {};
    }
    std::vector<std::size_t> findings{finding};
    for (std::size_t other = 0; other < analysis.findings.size(); ++other) {
        if (other != finding && analysis.findings[other].upcoming) {
            findings.push_back(other);
        }
    }
    return repairsAmong(analysis, findings, own.front().folder);
}

std::vector<Repair> repairsIn(const Analysis &analysis, std::size_t folder)
{
    std::vector<std::size_t> all(analysis.findings.size());
    std::ranges::iota(all, 0);
    return repairsAmong(analysis, all, folder);
}

std::vector<Repair> recommended(std::vector<Repair> repairs, Safety limit)
{
    const auto qualifies = [limit](const Repair &repair) {
        return !repair.options.front().question && repair.options.front().safety <= limit;
    };
    const bool mendsFaults =
        std::ranges::any_of(repairs, [&](const Repair &repair) { return qualifies(repair) && !repair.onlyDeprecated; });
    for (Repair &repair : repairs) {
        if (qualifies(repair) && !(mendsFaults && repair.onlyDeprecated)) {
            repair.chosen = 0;
        }
    }
    return repairs;
}

} // namespace faultline::fix
