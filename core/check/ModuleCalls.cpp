#include "check/Inspection.h"

#include "base/Text.h"
#include "check/Spelling.h"
#include "config/Downloads.h"

namespace faultline::check {
namespace {

constexpr std::size_t manyDownloads = 5;

bool isRequired(const Declaration &variable)
{
    return !variable.find("default") && !variable.isDamaged() && variable.module->find(variable.address) == &variable;
}

/// Whether no caller can set a variable of this name.
bool isReserved(std::string_view name, const VersionRange &version)
{
    if (version.dialect() == Dialect::Hcl1) {
        return name == "source" || (version.surelyFrom(0, 11) && isModuleMetaArgument(name, version));
    }
    return isModuleMetaArgument(name, version) || name == "locals";
}

void checkSource(Inspection &inspection, const Declaration &call)
{
    const Entry source = call.find("source");
    if (!source) {
        if (!call.isDamaged()) {
            inspection.report(Check::MissingArgument, &call, call.definition.header(), "source")
                .with("owner", call.address);
        }
        return;
    }
    const Place place = source.at(source.value());
    const std::optional<std::string> directory = localSourceOf(call);
    if (std::ranges::binary_search(inspection.tree.recursiveCalls, &call)) {
        inspection.report(Check::ModuleCallsItself, &call, place, call.name);
    } else if (!directory || call.callee || inspection.module.isFragment) {
        return;
    } else if (const FileSystem::Kind kind = inspection.files.kindOf(*directory); kind == FileSystem::Kind::Missing) {
        Fault &fault =
            inspection.report(Check::ModuleNotFound, &call, place, call.name).with("path", source.plainText());
        fault.suggestions = inspection.surroundings.namesNear(*directory, FileSystem::Kind::Directory);
        fault.trail = {call.definition.header()};
        // The folder may be a copy of a part of a repository.
        fault.tentative = directory->starts_with("..");
    } else if (kind == FileSystem::Kind::File && looksLikeSymlink(inspection.files.read(*directory).value_or(""))) {
        inspection.report(Check::SymlinkAsText, &call, place, source.plainText()).with("link", *directory);
    }
}

void checkArguments(Inspection &inspection, const Declaration &call, std::span<const Declaration *const> required)
{
    const Module &callee = *call.callee;
    std::set<std::string> misspelt;
    for (const Entry &argument : call.entries) {
        const std::string_view name = argument.name();
        if (inspection.isFull() || isModuleMetaArgument(name, inspection.version()) || name == "_"
            || callee.mayHide(name)) {
            continue;
        }
        if (!callee.find("var.", name)) {
            Fault &fault = inspection.report(Check::UnknownModuleArgument, &call, argument.header(), name);
            fault.with("module", call.name).suggestions = nearestNames(name, callee, Declaration::Kind::Variable);
            std::erase_if(fault.suggestions,
                          [&](const std::string &other) { return static_cast<bool>(call.find(other)); });
            misspelt.insert(fault.suggestions.begin(), fault.suggestions.end());
        } else if (argument.node->is(Node::Kind::Block) && !inspection.isLegacy()) {
            inspection.report(Check::ShouldBeArgument, &call, argument.header(), name).with("owner", call.address);
        }
    }
    for (const Declaration *variable : required) {
        if (!call.find(variable->name) && !call.isDamaged() && !misspelt.contains(std::string(variable->name))
            && !isReserved(variable->name, inspection.version())) {
            inspection.report(Check::MissingModuleArgument, &call, call.definition.header(), variable->name)
                .with("module", call.name)
                .trail = {variable->definition.header()};
        }
    }
}

void checkReservedNames(Inspection &inspection)
{
    const auto &callers = inspection.module.callers;
    for (const Declaration &variable : inspection.declarationsOf(Declaration::Kind::Variable)) {
        // 0.11 accepts the declaration, and fails only where a value has to arrive.
        const auto sets = [&](const Declaration *call) { return isRequired(variable) || call->find(variable.name); };
        if (!isReserved(variable.name, inspection.version()) || inspection.module.find(variable.address) != &variable
            || (inspection.isLegacy() && std::ranges::none_of(callers, sets))) {
            continue;
        }
        Fault &fault =
            inspection.report(Check::ReservedVariable, &variable, variable.definition.header(), variable.name);
        for (const Declaration *call : callers) {
            const Entry argument = call->find(variable.name);
            fault.trail.push_back(argument ? argument.header() : call->definition.header());
        }
    }
}

/// Each call of a remote module clones its whole repository.
void checkDownloads(Inspection &inspection)
{
    std::map<std::string, std::vector<const Declaration *>> callsByPackage;
    for (const Declaration &call : inspection.declarationsOf(Declaration::Kind::ModuleCall)) {
        const std::string_view source = call.find("source").plainText();
        if (text::startsWithAny(source, "git::", "git@", "github.com/", "bitbucket.org/", "hg::")) {
            callsByPackage[splitSource(source).first].push_back(&call);
        }
    }
    for (const auto &[package, calls] : callsByPackage) {
        if (calls.size() >= manyDownloads) {
            Fault &fault = inspection.report(Check::RepeatedDownload, calls.front(),
                                             calls.front()->find("source").header(), package);
            fault.with("count", std::to_string(calls.size()));
            for (const Declaration *call : std::span(calls).subspan(1)) {
                fault.trail.push_back(call->find("source").header());
            }
        }
    }
}

/// Checks the value that @p given, which stands in @p scope, has for @p variable.
void checkAssignment(Inspection &inspection, const Declaration &variable, const Declaration &scope, const Entry &given)
{
    const Value value = inspection.values.evaluate(given.value(), scope);
    const auto mismatch = mismatchOf(value, inspection.values.declaredType(variable), variable.module->dialect());
    if (!mismatch || (inspection.isLegacy() && !mismatch->path.empty())) {
        return;
    }
    const bool untyped = !variable.find("type") && !variable.find("default");
    Fault &fault = inspection.reportMismatch(untyped ? Check::UntypedVariable : Check::VariableType, scope,
                                             given.at(given.value()), variable.name, *mismatch);
    fault.with("module", &scope == &variable ? "" : scope.name).with("default", given.name() == "default" ? "yes" : "");
    fault.trail.insert(fault.trail.begin(), variable.definition.header());
    if (untyped) {
        fault.with("found", value.isSequence() ? "list" : "map");
        std::swap(fault.place, fault.trail.front());
    }
}

} // namespace

void checkModuleCalls(Inspection &inspection)
{
    std::map<const Module *, std::vector<const Declaration *>> required;
    for (const Declaration &call : inspection.declarationsOf(Declaration::Kind::ModuleCall)) {
        if (inspection.isFull()) {
            return;
        }
        checkSource(inspection, call);
        if (!call.callee) {
            continue;
        }
        const auto [variables, isNew] = required.try_emplace(call.callee);
        if (isNew) {
            std::ranges::copy_if(call.callee->declarationsOf(Declaration::Kind::Variable),
                                 std::back_inserter(variables->second),
                                 [](const Declaration *variable) { return isRequired(*variable); });
        }
        checkArguments(inspection, call, variables->second);
    }
    checkReservedNames(inspection);
    checkDownloads(inspection);
}

void checkVariableValues(Inspection &inspection)
{
    const Module &module = inspection.module;
    for (const Declaration &declaration : module.declarations) {
        if (declaration.kind == Declaration::Kind::Variable) {
            for (const Entry &given : {declaration.find("default"),
                                       module.callers.empty() ? module.assignment(declaration.name) : Entry()}) {
                if (given) {
                    checkAssignment(inspection, declaration, declaration, given);
                }
            }
        }
        for (const Entry &argument : declaration.callee ? declaration.entries : std::span<const Entry>()) {
            const Declaration *variable = declaration.callee->find("var.", argument.name());
            if (variable && !isModuleMetaArgument(argument.name(), inspection.version())) {
                checkAssignment(inspection, *variable, declaration, argument);
            }
        }
    }
}

} // namespace faultline::check
