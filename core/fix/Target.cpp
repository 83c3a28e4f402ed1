#include "fix/Target.h"

#include "base/Text.h"

namespace faultline::fix {
namespace {

using check::Check;

Fixer::Method methodFor(Check check)
{
    static const std::map<Check, Fixer::Method> methods{
        {Check::ValueExpected, &Fixer::unescapeQuotes},
        {Check::TokenExpected, &Fixer::addEquals},
        {Check::MissingComma, &Fixer::addComma},
        {Check::SingleQuotes, &Fixer::straightenQuotes},
        {Check::CurlyQuotes, &Fixer::straightenQuotes},
        {Check::InvalidEscape, &Fixer::doubleBackslash},
        {Check::ForeignInterpolation, &Fixer::escapeSequence},
        {Check::QuotedName, &Fixer::unquoteName},
        {Check::LineLayout, &Fixer::breakLines},
        {Check::BadEncoding, &Fixer::removeByteOrderMark},
        {Check::ShellVariable, &Fixer::escapeShellVariable},
        {Check::UnknownTopLevel, &Fixer::respell},
        {Check::InvalidType, &Fixer::respell},
        {Check::ValueForUndeclared, &Fixer::respell},
        {Check::UndeclaredLocal, &Fixer::respell},
        {Check::UndeclaredResource, &Fixer::respell},
        {Check::UndeclaredModule, &Fixer::respell},
        {Check::UnknownOutput, &Fixer::respell},
        {Check::UnknownFunction, &Fixer::respell},
        {Check::UnknownAttribute, &Fixer::respell},
        {Check::UnknownArgument, &Fixer::respell},
        {Check::UnknownModuleArgument, &Fixer::respellModuleArgument},
        {Check::BareName, &Fixer::qualifyName},
        {Check::UndeclaredVariable, &Fixer::mendUndeclaredVariable},
        {Check::DuplicateDeclaration, &Fixer::renameDuplicate},
        {Check::ModuleNotFound, &Fixer::respellPath},
        {Check::MissingFile, &Fixer::respellPath},
        {Check::QuotedLiteral, &Fixer::unquoteLiteral},
        {Check::MissingInstanceKey, &Fixer::addInstanceKey},
        {Check::UnexpectedInstanceKey, &Fixer::removeInstanceKey},
        {Check::OutputNeedsSplat, &Fixer::addSplat},
        {Check::MissingModuleArgument, &Fixer::addArgument},
        {Check::MissingArgument, &Fixer::addArgument},
        {Check::ReservedVariable, &Fixer::renameReservedVariable},
        {Check::UntypedVariable, &Fixer::addVariableType},
        {Check::SensitiveOutput, &Fixer::markSensitive},
        {Check::ConnectionHost, &Fixer::addHost},
        {Check::VariableType, &Fixer::mendType},
        {Check::ArgumentType, &Fixer::mendType},
        {Check::FunctionArgumentType, &Fixer::mendType},
        {Check::RedundantBrackets, &Fixer::mendType},
        {Check::JoinNeedsList, &Fixer::listJoinArguments},
        {Check::CollectionInStringMap, &Fixer::joinCollection},
        {Check::ForEachType, &Fixer::convertForEach},
        {Check::PathForPem, &Fixer::readFile},
        {Check::TemplateVariable, &Fixer::mendTemplateVariable},
        {Check::QuotedType, &Fixer::unquoteType},
        {Check::QuotedReference, &Fixer::unquoteReference},
        {Check::RemovedFunction, &Fixer::replaceRemovedFunction},
        {Check::ProviderVersion, &Fixer::moveProviderVersion},
        {Check::ShouldBeBlock, &Fixer::makeBlock},
        {Check::ShouldBeArgument, &Fixer::makeArgument},
    };
    const auto found = methods.find(check);
    return found == methods.end() ? nullptr : found->second;
}

bool isDeprecation(Check check)
{
    return check == Check::QuotedType || check == Check::QuotedReference || check == Check::RemovedFunction
           || check == Check::ProviderVersion;
}

} // namespace

std::vector<Remedy> Target::remedies(const check::ModuleFolder &checked, std::string_view answer) const
{
    // The other fixers write the native syntax.
    if (!method || (fault.place.file->isJson() && method != &Fixer::respell)) {
        return {};
    }
    std::vector<Remedy> all = Fixer(checked, fault, answer).run(method);
    for (Remedy &remedy : all) {
        // The fault may not happen with the inputs that the user really gives.
        if (fault.tentative && !confirmed && !isOnlyDeprecated()) {
            remedy.option.safety = Safety::Review;
        }
    }
    return all;
}

std::string Target::key(std::span<const Remedy> remedies) const
{
    std::string all = fault.module->directory;
    for (const Remedy &remedy : remedies) {
        const Option &option = remedy.option;
        all.append("\n").append(option.title.toStdString()).append("\n").append(nameOf(option.safety));
        all.append(option.question ? option.question->label.toStdString() : "");
    }
    return all;
}

bool Target::isOnlyDeprecated() const
{
    const bool removed = fault.check == Check::RemovedFunction && fault.module->version.range.surelyFrom(0, 15);
    return isDeprecation(fault.check) && fault.tentative && !confirmed && !removed;
}

Target targetFor(const check::Fault &fault)
{
    return {fault, methodFor(fault.check)};
}

std::vector<Target> targetsOf(const Analysis &analysis, const Finding &finding)
{
    std::vector<Target> targets;
    for (const FaultId &id : finding.faults) {
        Target &target = targets.emplace_back(targetFor(analysis.folders.at(id.folder)->faults.at(id.index)));
        target.folder = id.folder;
        target.confirmed = finding.run && finding.severity == Severity::Error;
    }
    if (finding.diagnostics.empty() || finding.severity != Severity::Error) {
        return targets;
    }
    const auto isKnown = [&](std::string_view file, std::uint32_t offset) {
        return std::ranges::any_of(targets, [&](const Target &target) {
            return target.fault.place.range.begin == offset && target.fault.place.file->path() == file;
        });
    };
    for (const SourceExcerpt &source : finding.sources) {
        if (source.isTrail || isKnown(source.file, source.range.begin)) {
            continue;
        }
        for (const check::Fault &fault : loggedFaults(analysis, finding, source)) {
            if (!isKnown(fault.place.file->path(), fault.place.range.begin)) {
                targets.push_back({fault, methodFor(fault.check), source.folder, true, true});
            }
        }
    }
    if (std::optional<Target> block = targets.empty() ? stateTarget(analysis, finding) : std::nullopt) {
        targets.push_back(std::move(*block));
    }
    return targets;
}

bool isUpstream(std::string_view path)
{
    return text::startsWithAny(path, "../", ".terraform/") || path.contains("/.terraform/") || path.contains(":/");
}

} // namespace faultline::fix
