#include "check/Inspection.h"

#include "base/Text.h"
#include "check/Spelling.h"
#include "config/Functions.h"

namespace faultline::check {
namespace {

void reportUnknownFunction(Inspection &inspection, const Declaration &scope, const Place &name, std::size_t arguments)
{
    // What other languages call them.
    static const std::map<std::string_view, std::string_view> foreign{
        {"concatenate", "concat"}, {"count", "length"},      {"fromjson", "jsondecode"}, {"len", "length"},
        {"lowercase", "lower"},    {"size", "length"},       {"sprintf", "format"},      {"str", "tostring"},
        {"strip", "trimspace"},    {"substring", "substr"},  {"tojson", "jsonencode"},   {"tolower", "lower"},
        {"toupper", "upper"},      {"toyaml", "yamlencode"}, {"uniq", "distinct"},       {"unique", "distinct"},
        {"uppercase", "upper"}};
    std::vector<std::string_view> names;
    for (const Function &function : allFunctions()) {
        const auto [major, minor] = function.since.numbers;
        if (function.fewestArguments() <= arguments && arguments <= function.mostArguments()
            && !inspection.version().surelyBefore(major, minor)) {
            names.push_back(function.name);
        }
    }
    Fault &fault = inspection.report(Check::UnknownFunction, &scope, name, name.text());
    const auto known = foreign.find(name.text());
    fault.suggestions =
        known == foreign.end() ? nearestNames(name.text(), names) : std::vector{std::string(known->second)};
    // A release that is newer than the table may have it.
    fault.tentative = fault.suggestions.empty() && !inspection.version().surelyBefore(1, 16);
}

void checkArgumentTypes(Inspection &inspection, const Declaration &scope, const Site &site, const Function &function)
{
    const std::vector<Node> &arguments = site.node.children;
    for (std::size_t index = 0; index < arguments.size(); ++index) {
        const Value expected = function.parameterType(index);
        if (expected.kind == Value::Kind::Unknown) {
            continue;
        }
        const Value value = inspection.values.evaluate(arguments[index], scope);
        const std::optional<Mismatch> mismatch = mismatchOf(value, expected, inspection.module.dialect());
        if (!mismatch) {
            continue;
        }
        const bool separateStrings = function.name == "join" && index > 0 && value.isPrimitive();
        Place place = site.entry.at(arguments[index]);
        place.range.end = separateStrings ? arguments.back().range.end : place.range.end;
        inspection
            .reportMismatch(separateStrings ? Check::JoinNeedsList : Check::FunctionArgumentType, scope, place,
                            function.name, *mismatch)
            .with("position", std::to_string(index + 1))
            .tentative = site.guard != Guard::None && !inspection.isLegacy();
        return;
    }
}

void checkCall(Inspection &inspection, const Declaration &scope, const Site &site)
{
    const Node &call = site.node;
    std::string_view name = call.word;
    text::consume(name, "core::");
    const Place namePlace{site.entry.file,
                          {call.range.begin, call.range.begin + static_cast<std::uint32_t>(call.word.size())}};
    const Function *function = findFunction(name);
    if (!function) {
        if (!name.contains("::")) {
            reportUnknownFunction(inspection, scope, namePlace, call.children.size());
        }
        return;
    }
    const auto [major, minor] = function->since.numbers;
    if (inspection.version().surelyBefore(major, minor)) {
        inspection.report(Check::TooNew, &scope, namePlace, name)
            .with("since", std::to_string(major) + '.' + std::to_string(minor));
    } else if ((name == "list" || name == "map") && !inspection.isLegacy()) {
        inspection.report(Check::RemovedFunction, &scope, site.place(), name).with(std::string(name), "yes").tentative =
            !inspection.version().surelyFrom(0, 15);
    } else if (site.entry.file->hasFaultIn(call.range)
               || (!call.children.empty() && call.value().is(Node::Kind::Expansion))) {
        return;
    } else if (const std::size_t given = call.children.size();
               given < function->fewestArguments() || given > function->mostArguments()) {
        const bool few = given < function->fewestArguments();
        inspection.report(Check::ArgumentCount, &scope, site.place(), name)
            .with("given", std::to_string(given))
            .with(few ? "fewest" : "most",
                  std::to_string(few ? function->fewestArguments() : function->mostArguments()));
    } else {
        checkArgumentTypes(inspection, scope, site, *function);
    }
}

/// `try` hides the error of a misspelt or removed function, and then always gives its fallback.
void checkCaughtCall(Inspection &inspection, const Declaration &scope, const Site &site)
{
    const std::string_view name = site.node.word;
    const std::size_t before = inspection.faults.size();
    if (!findFunction(name) || name == "list" || name == "map") {
        checkCall(inspection, scope, site);
    }
    if (inspection.faults.size() > before) {
        Fault &fault = inspection.faults.back();
        fault.tentative = true;
        // An unknown function may be tried on purpose, for a later release.
        if (fault.check != Check::RemovedFunction && fault.suggestions.empty()) {
            inspection.faults.pop_back();
        }
    }
}

} // namespace

void checkCalls(Inspection &inspection)
{
    for (const Declaration &declaration : inspection.module.declarations) {
        forEachExpression(declaration, [&](const Site &site) {
            if (!site.node.is(Node::Kind::Call) || inspection.isFull()) {
                return;
            }
            if (site.guard == Guard::Caught) {
                checkCaughtCall(inspection, declaration, site);
            } else {
                checkCall(inspection, declaration, site);
            }
        });
    }
}

} // namespace faultline::check
