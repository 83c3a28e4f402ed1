#include "config/Module.h"

#include "base/Text.h"

namespace faultline::config {

const Node *Reference::attribute() const
{
    const Node *step = steps[0] && !steps[0]->is(Node::Kind::Attribute) ? steps[1] : steps[0];
    return step && step->is(Node::Kind::Attribute) ? step : nullptr;
}

bool Declaration::isDamaged() const
{
    return definition.file->hasFaultIn(definition.node->range);
}

Entry Declaration::find(std::string_view entry) const
{
    const auto found = std::ranges::find(entries, entry, &Entry::name);
    return found == entries.end() || kind == Kind::Local ? Entry() : *found;
}

bool Module::isDownloaded() const
{
    return directory.contains(".terraform/modules/");
}

bool Module::isDeployed() const
{
    const auto setsUpRun = [](const Declaration &declaration) {
        return declaration.kind == Declaration::Kind::Provider
               || (declaration.kind == Declaration::Kind::Settings
                   && (declaration.find("backend") || declaration.find("cloud")));
    };
    return callers.empty() && (hasLockFile || !valueFiles.empty() || std::ranges::any_of(declarations, setsUpRun));
}

const Declaration *Module::find(std::string_view address) const
{
    const auto found = m_byAddress.find(address);
    return found == m_byAddress.end() ? nullptr : found->second;
}

const Declaration *Module::find(std::string_view prefix, std::string_view name) const
{
    return find(std::string(prefix).append(name));
}

bool Module::mayHide(std::string_view name) const
{
    const auto mentions = [name](const Entry &misfit) { return misfit.at(*misfit.node).text().contains(name); };
    return isFragment || std::ranges::any_of(misfits, mentions)
           || std::ranges::any_of(files, [name](const auto &file) { return file->mayHide(name); });
}

Entry Module::assignment(std::string_view variable) const
{
    Entry last;
    for (const auto &file : valueFiles) {
        if (const Node *node = file->root().find(variable)) {
            last = {file.get(), node};
        }
    }
    return last;
}

bool isModuleMetaArgument(std::string_view name, const VersionRange &version)
{
    if (name == "version" || name == "providers") {
        return !version.surelyBefore(0, 11);
    }
    if (name == "count" || name == "for_each" || name == "depends_on" || name == "lifecycle") {
        return version.dialect() == Dialect::Hcl2;
    }
    return name == "source";
}

} // namespace faultline::config
