#include "config/ModuleTree.h"

#include "base/Text.h"
#include "config/References.h"

namespace faultline::config {
namespace {

const Declaration *declarationNamedAt(const Declaration &scope, const SourceFile &file, std::uint32_t offset)
{
    for (const Reference &reference : scope.references) {
        if (reference.place.file != &file) {
            continue;
        }
        if (reference.place.range.contains(offset)) {
            return reference.target;
        }
        if (const Node *attribute = reference.attribute();
            attribute && attribute->range.contains(offset) && offset >= attribute->operand().range.end) {
            const Declaration *output = outputReadBy(reference);
            return output ? output : reference.target;
        }
    }
    for (const Entry &entry : scope.entries) {
        if (scope.callee && entry.file == &file && entry.node->key().range.contains(offset)) {
            return scope.callee->find("var.", entry.name());
        }
    }
    return nullptr;
}

} // namespace

std::vector<const Module *> ModuleTree::roots() const
{
    std::vector<const Module *> found;
    for (const auto &module : modules) {
        if (module->callers.empty()) {
            found.push_back(module.get());
        }
    }
    std::ranges::stable_sort(found, {}, [](const Module *module) {
        return std::pair(module->directory != ".", std::ranges::count(module->directory, '/'));
    });
    return found;
}

TargetVersion ModuleTree::version() const
{
    const std::vector<const Module *> all = roots();
    return all.empty() ? TargetVersion() : all.front()->version;
}

const SourceFile *ModuleTree::file(std::string_view path) const
{
    for (const auto &module : modules) {
        for (const auto *list : {&module->files, &module->valueFiles}) {
            if (const auto found = std::ranges::find(*list, path, &SourceFile::path); found != list->end()) {
                return found->get();
            }
        }
    }
    return nullptr;
}

const Declaration *ModuleTree::declarationAt(const Place &place) const
{
    const std::string directory = joinPath(place.file->path(), "..");
    const auto module = std::ranges::lower_bound(modules, directory, {}, &Module::directory);
    if (module == modules.end()) {
        return nullptr;
    }
    const auto found = std::ranges::find_if((*module)->declarations, [&](const Declaration &declaration) {
        return declaration.definition.file == place.file
               && declaration.definition.node->range.contains(place.range.begin);
    });
    return found == (*module)->declarations.end() ? nullptr : &*found;
}

std::optional<Place> ModuleTree::definitionAt(const SourceFile &file, std::uint32_t offset) const
{
    for (const auto &module : modules) {
        for (const Declaration &declaration : module->declarations) {
            if (const Declaration *named = declarationNamedAt(declaration, file, offset)) {
                return named->definition.header();
            }
        }
    }
    return std::nullopt;
}

std::optional<std::string> localSourceOf(const Declaration &call)
{
    const std::string_view source = call.find("source").plainText();
    if (!text::startsWithAny(source, "./", "../", ".\\", "..\\") && source != "." && source != "..") {
        return std::nullopt;
    }
    return joinPath(call.module->directory, source);
}

} // namespace faultline::config
