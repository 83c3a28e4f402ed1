#include "config/Module.h"

#include "base/Text.h"

#include <ranges>

namespace faultline::config {
namespace {

constexpr std::size_t mostEntriesUnsorted = 16;

/// The runs of ASCII letters, digits and underscores.
std::vector<std::string_view> wordsIn(std::string_view rest)
{
    const auto isInWord = [](char c) { return text::isAlphanumeric(c) || c == '_'; };
    std::vector<std::string_view> words;
    while (text::takeWhile(rest, std::not_fn(isInWord)), !rest.empty()) {
        words.push_back(text::takeWhile(rest, isInWord));
    }
    return words;
}

bool setsUpRun(const Declaration &declaration)
{
    return declaration.kind == Declaration::Kind::Provider
           || (declaration.kind == Declaration::Kind::Settings
               && (declaration.find("backend") || declaration.find("cloud")));
}

} // namespace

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
    if (!entriesByName.empty()) {
        const auto first = std::ranges::lower_bound(entriesByName, entry, {}, &Entry::name);
        return first != entriesByName.end() && first->name() == entry ? *first : Entry();
    }
    const auto found = std::ranges::find(entries, entry, &Entry::name);
    return found == entries.end() || kind == Kind::Local ? Entry() : *found;
}

bool Module::isDownloaded() const
{
    return directory.contains(".terraform/modules/");
}

bool Module::isDeployed() const
{
    return callers.empty() && (hasLockFile || !valueFiles.empty() || m_setsUpRun);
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

std::span<const Declaration *const> Module::declarationsOf(Declaration::Kind kind) const
{
    const auto found = m_byKind.find(kind);
    return found == m_byKind.end() ? std::span<const Declaration *const>() : found->second;
}

bool Module::mayHide(std::string_view name) const
{
    const auto isThere = [this](std::string_view word) { return m_wordsNotUnderstood.contains(word); };
    return isFragment || m_hasFileNotUnderstood
           || (!m_wordsNotUnderstood.empty() && std::ranges::all_of(wordsIn(name), isThere));
}

Entry Module::assignment(std::string_view variable) const
{
    const auto found = m_assignments.find(variable);
    return found == m_assignments.end() ? Entry() : found->second;
}

void Module::index()
{
    m_byKind.clear();
    for (Declaration &declaration : declarations) {
        m_byKind[declaration.kind].push_back(&declaration);
        if (declaration.entries.size() > mostEntriesUnsorted) {
            declaration.entriesByName = declaration.entries;
            std::ranges::stable_sort(declaration.entriesByName, {}, &Entry::name);
        }
    }
    m_setsUpRun = std::ranges::any_of(declarations, setsUpRun);

    m_assignments.clear();
    for (const auto &file : std::views::reverse(valueFiles)) {
        for (const Node &entry : file->root().entries()) {
            m_assignments.try_emplace(entry.word, file.get(), &entry);
        }
    }

    m_wordsNotUnderstood.clear();
    for (const Entry &misfit : misfits) {
        m_wordsNotUnderstood.insert_range(wordsIn(misfit.at(*misfit.node).text()));
    }
    for (const auto &file : files) {
        for (const ByteRange range : file->skipped()) {
            m_wordsNotUnderstood.insert_range(wordsIn(file->text(range)));
        }
    }
    m_hasFileNotUnderstood =
        std::ranges::any_of(files, [](const auto &file) { return file->root().is(Node::Kind::Invalid); });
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
