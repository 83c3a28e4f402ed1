#pragma once

#include "check/Dependencies.h"
#include "check/ModuleFolder.h"
#include "check/Surroundings.h"
#include "config/Evaluator.h"
#include "config/References.h"

#include <ranges>

namespace faultline::check {

using namespace config;

/// What a family of checks is given to look at one module, and where it leaves its faults.
struct Inspection
{
    const ModuleTree &tree;
    const Module &module;
    const FileSystem &files;
    const Schemas &schemas;
    SideFiles &sideFiles;
    Surroundings &surroundings;
    Evaluator &values;
    Dependencies &dependencies;
    std::deque<Fault> faults;

    const VersionRange &version() const { return module.version.range; }
    bool isLegacy() const { return module.dialect() == Dialect::Hcl1; }
    /// Once this holds, checks skip their costly parts.
    bool isFull() const { return faults.size() >= ModuleFolder::maxFaults; }

    auto declarationsOf(Declaration::Kind kind) const
    {
        return std::views::transform(module.declarationsOf(kind),
                                     [](const Declaration *one) -> auto & { return *one; });
    }

    Fault &report(Check check, const Declaration *declaration, const Place &place, std::string_view subject = {});
    /// Reports a fault in the value at @p place, with the trail by which it got there.
    Fault &reportValue(Check check, const Declaration &declaration, const Place &place, std::string_view subject);
    Fault &reportMismatch(Check check, const Declaration &declaration, const Place &place, std::string_view subject,
                          const Mismatch &mismatch);
    void reportSyntax(const SourceFile &file, const SyntaxFault &fault);
};

// These need no values.
void checkSyntax(Inspection &inspection);
void checkDeclarations(Inspection &inspection);
void checkVersions(Inspection &inspection);
void checkModuleCalls(Inspection &inspection);
void checkReferences(Inspection &inspection);
void checkCycles(Inspection &inspection);

// These run with presumed inputs, and if they find anything, again with declared ones.
void checkVariableValues(Inspection &inspection);
void checkCalls(Inspection &inspection);
void checkTypes(Inspection &inspection);
void checkFiles(Inspection &inspection);
void checkSchemas(Inspection &inspection);

} // namespace faultline::check
