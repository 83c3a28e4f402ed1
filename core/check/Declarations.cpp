#include "check/Inspection.h"

#include "check/Spelling.h"

namespace faultline::check {
namespace {

void checkMisfits(Inspection &inspection)
{
    for (const Entry &misfit : inspection.module.misfits) {
        // A stray brace leaves the rest of its block at the top level.
        if (!misfit.file->faults().empty() || misfit.name() == "//" || inspection.isFull()) {
            continue;
        }
        if (const auto known = topLevelBlocks().find(misfit.name()); known != topLevelBlocks().end()) {
            inspection.report(Check::BlockLabels, nullptr, misfit.header(), misfit.name())
                .with("count", std::to_string(known->second));
            continue;
        }
        const auto names = std::views::keys(topLevelBlocks());
        inspection.report(Check::UnknownTopLevel, nullptr, misfit.header(), misfit.name()).suggestions =
            nearestNames(misfit.name(), {names.begin(), names.end()});
    }
}

void checkRepeatedDeclaration(Inspection &inspection, const Declaration &declaration)
{
    const Declaration *first = inspection.module.find(declaration.address);
    // Up to 0.11 the last of two variables or outputs in different files wins.
    const bool tolerated =
        inspection.isLegacy() && !declaration.isResource() && declaration.kind != Declaration::Kind::ModuleCall
        && (declaration.kind == Declaration::Kind::Provider || first->definition.file != declaration.definition.file);
    if (first != &declaration && !declaration.name.empty() && !tolerated) {
        inspection.report(Check::DuplicateDeclaration, &declaration, declaration.definition.header(), declaration.name)
            .with("address", declaration.address)
            .trail = {first->definition.header()};
    }
}

// NOLINTNEXTLINE(misc-no-recursion): bounded by limits::nesting
void checkRepeatedArguments(Inspection &inspection, const Declaration *declaration, const Entry &holder,
                            const Node &body)
{
    std::unordered_map<std::string_view, const Node *> seen;
    for (const Node &entry : body.entries()) {
        if (entry.is(Node::Kind::Block)) {
            checkRepeatedArguments(inspection, declaration, holder, entry.value());
        } else if (const auto [first, isNew] = seen.emplace(entry.word, &entry); !isNew) {
            inspection.report(Check::DuplicateArgument, declaration, holder.at(entry.key()), entry.word).trail = {
                holder.at(first->second->key())};
        }
    }
}

void requireLiteral(Inspection &inspection, const Declaration &declaration, const Entry &entry)
{
    if (!entry || entry.file->isJson()) {
        return;
    }
    const Node *offender = nullptr;
    forEachNode(entry.value(), [&](const Node &node) {
        if (!offender && (node.is(Node::Kind::Call) || node.is(Node::Kind::Name) || !addressOf(node).empty())) {
            offender = &node;
        }
    });
    if (offender) {
        inspection.report(Check::LiteralRequired, &declaration, entry.at(*offender), entry.name());
    }
}

void checkTypeConstraint(Inspection &inspection, const Declaration &variable, const Entry &type)
{
    static const std::vector<std::string_view> modern{"any",    "bool",     "list", "map",    "number",
                                                      "object", "optional", "set",  "string", "tuple"};
    static const std::vector<std::string_view> legacy{"list", "map", "string"};
    forEachNode(type.value(), [&](const Node &node) {
        const bool quoted = &node == &type.value() && node.is(Node::Kind::Template) && node.plainText();
        if (inspection.isLegacy() ? !quoted : !node.is(Node::Kind::Name) && !node.is(Node::Kind::Call)) {
            return;
        }
        const std::vector<std::string_view> &keywords = inspection.isLegacy() ? legacy : modern;
        const std::string_view word = node.plainText().value_or(node.word);
        if (!std::ranges::contains(keywords, word)) {
            inspection.report(Check::InvalidType, &variable, type.at(node), word).suggestions =
                nearestNames(word, keywords);
        }
    });
}

void checkValueFiles(Inspection &inspection)
{
    const Module &module = inspection.module;
    if (module.valueFiles.empty()) {
        return;
    }
    // A name that the module uses is reported where it is used.
    std::unordered_set<std::string_view> used;
    for (const Declaration &declaration : module.declarations) {
        used.insert_range(std::views::transform(declaration.references, &Reference::address));
    }
    for (const auto &file : module.valueFiles) {
        for (const Node &entry : file->root().entries()) {
            const std::string address = "var." + std::string(entry.word);
            if (!inspection.isFull() && !module.find(address) && !module.mayHide(entry.word)
                && !used.contains(address)) {
                inspection.report(Check::ValueForUndeclared, nullptr, {file.get(), entry.header()}, entry.word)
                    .suggestions = nearestNames(entry.word, module, Declaration::Kind::Variable);
            }
        }
    }
}

} // namespace

void checkDeclarations(Inspection &inspection)
{
    checkMisfits(inspection);
    for (const Declaration &declaration : inspection.module.declarations) {
        checkRepeatedDeclaration(inspection, declaration);
        const Entry &definition = declaration.definition;
        if (!inspection.isLegacy() && definition.node->is(Node::Kind::Block) && !declaration.isDamaged()) {
            checkRepeatedArguments(inspection, &declaration, definition, definition.value());
        }
        if (!inspection.isLegacy() && declaration.kind == Declaration::Kind::Local
            && definition.node->is(Node::Kind::Block)) {
            inspection.report(Check::ShouldBeArgument, &declaration, definition.header(), declaration.name)
                .with("owner", "locals");
        }
        const bool repeatable = declaration.isResource() || declaration.kind == Declaration::Kind::ModuleCall;
        if (const Entry each = declaration.find("for_each"); each && repeatable && declaration.find("count")) {
            inspection.report(Check::CountWithForEach, &declaration, each.header(), "for_each").trail = {
                declaration.find("count").header()};
        }
        if (declaration.kind == Declaration::Kind::Variable) {
            requireLiteral(inspection, declaration, declaration.find("default"));
            if (const Entry type = declaration.find("type"); type && !type.file->isJson()) {
                checkTypeConstraint(inspection, declaration, type);
            }
        }
        // OpenTofu 1.8 began to allow variables here.
        if (inspection.version().surelyBefore(1, 8)) {
            if (declaration.kind == Declaration::Kind::ModuleCall) {
                requireLiteral(inspection, declaration, declaration.find("source"));
            } else if (declaration.kind == Declaration::Kind::Settings) {
                requireLiteral(inspection, declaration, declaration.find("backend"));
            }
        }
    }
    if (!inspection.isLegacy() && inspection.module.callers.empty()) {
        checkValueFiles(inspection);
    }
}

} // namespace faultline::check
