#include "check/Inspection.h"

#include "config/VersionInference.h"

namespace faultline::check {
namespace {

/// A feature of the language that has not always been there. An empty entry stands for the whole block.
struct Feature
{
    Declaration::Kind kind;
    std::string_view entry;
    std::string_view since;
};

constexpr auto features = std::to_array<Feature>({
    {Declaration::Kind::Resource, "for_each", "0.12"},
    {Declaration::Kind::Resource, "dynamic", "0.12"},
    {Declaration::Kind::ModuleCall, "count", "0.13"},
    {Declaration::Kind::ModuleCall, "for_each", "0.13"},
    {Declaration::Kind::ModuleCall, "depends_on", "0.13"},
    {Declaration::Kind::Variable, "sensitive", "0.14"},
    {Declaration::Kind::Variable, "nullable", "1.1"},
    {Declaration::Kind::Output, "precondition", "1.2"},
    {Declaration::Kind::Check, "", "1.5"},
    {Declaration::Kind::Ephemeral, "", "1.10"},
});

void checkFeatures(Inspection &inspection, const Declaration &declaration)
{
    for (const Feature &feature : features) {
        if (feature.kind != declaration.kind) {
            continue;
        }
        // Up to 0.11, any name in a module block is a variable's.
        const Entry entry = feature.entry.empty() ? declaration.definition : declaration.find(feature.entry);
        if (entry && inspection.version().newest < VersionRange::parse(feature.since)->oldest
            && !(inspection.isLegacy() && feature.kind == Declaration::Kind::ModuleCall)) {
            inspection.report(Check::TooNew, &declaration, entry.header(), entry.name()).with("since", feature.since);
        }
    }
}

void checkRequiredVersion(Inspection &inspection)
{
    const TargetVersion &target = inspection.module.version;
    for (const auto &[entry, allowed] : requiredVersions(inspection.module)) {
        if (!allowed.intersected(target.range).isEmpty() || inspection.isFull()) {
            continue;
        }
        Fault &fault = inspection.report(Check::RequiredVersion, nullptr, entry.at(entry.value()), entry.plainText());
        // Where two modules disagree, either may have to change.
        for (const Module *root : inspection.tree.roots()) {
            for (const auto &[other, range] : requiredVersions(*root)) {
                if (other.file->path() == target.file && other.node != entry.node && fault.trail.empty()) {
                    fault.with("other", other.plainText()).trail.push_back(other.at(other.value()));
                }
            }
        }
    }
}

void checkQuotedKeywords(Inspection &inspection, const Declaration &declaration, const Entry &entry)
{
    if (!entry || entry.file->isJson()) {
        return;
    }
    const Node &value = entry.value();
    const bool several = value.is(Node::Kind::Tuple) || value.is(Node::Kind::Object);
    for (const Node &element : several ? std::span(value.children) : std::span(&value, 1)) {
        for (const Node &node :
             element.is(Node::Kind::Argument) ? std::span(element.children) : std::span(&element, 1)) {
            if (!node.is(Node::Kind::Template) || !node.plainText()) {
                continue;
            }
            inspection.report(Check::QuotedReference, &declaration, entry.at(node), *node.plainText())
                .with("argument", entry.name())
                .with("wildcard", node.plainText() == "*" ? "yes" : "")
                .tentative = node.plainText() != "*" || !inspection.version().surelyFrom(0, 15);
        }
    }
}

void checkLegacyForms(Inspection &inspection, const Declaration &declaration)
{
    const VersionRange &version = inspection.version();
    if (declaration.kind == Declaration::Kind::Variable) {
        if (const Entry type = declaration.find("type"); !type.plainText().empty() && !type.file->isJson()) {
            const std::string_view name = type.plainText();
            const bool wasAllowed = name == "string" || name == "list" || name == "map";
            Fault &fault = inspection.report(Check::QuotedType, &declaration, type.at(type.value()), name);
            fault.suggestions = {std::string(name) + (wasAllowed && name != "string" ? "(string)" : "")};
            fault.tentative = wasAllowed && !version.surelyFrom(0, 15);
        }
    } else if (declaration.kind == Declaration::Kind::Provider) {
        if (const Entry constraint = declaration.find("version"); constraint && !version.surelyBefore(0, 14)) {
            inspection.report(Check::ProviderVersion, &declaration, constraint.at(*constraint.node), declaration.name)
                .with("constraint", constraint.plainText())
                .tentative = true;
        }
    } else {
        checkQuotedKeywords(inspection, declaration, declaration.find("depends_on"));
        checkQuotedKeywords(inspection, declaration,
                            declaration.find(declaration.isResource() ? "provider" : "providers"));
        for (const Entry &block : declaration.isResource() ? declaration.entries : std::span<const Entry>()) {
            if (block.name() == "lifecycle" || block.name() == "provisioner") {
                for (const std::string_view name : {"ignore_changes", "when", "on_failure"}) {
                    checkQuotedKeywords(inspection, declaration, block.find(name));
                }
            }
        }
    }
}

} // namespace

void checkVersions(Inspection &inspection)
{
    checkRequiredVersion(inspection);
    for (const Declaration &declaration : inspection.module.declarations) {
        checkFeatures(inspection, declaration);
        if (!inspection.isLegacy()) {
            checkLegacyForms(inspection, declaration);
        }
    }
}

} // namespace faultline::check
