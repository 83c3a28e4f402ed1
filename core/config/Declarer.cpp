#include "config/Module.h"

#include "config/References.h"

#include <algorithm>
#include <ranges>

namespace faultline::config {
namespace {

struct Declarable
{
    std::string_view keyword;
    Declaration::Kind kind;
    std::string_view prefix;
};

constexpr auto declarables = std::to_array<Declarable>({
    {"variable", Declaration::Kind::Variable, "var."},
    {"locals", Declaration::Kind::Local, "local."},
    {"output", Declaration::Kind::Output, "output."},
    {"resource", Declaration::Kind::Resource, ""},
    {"data", Declaration::Kind::DataSource, "data."},
    {"ephemeral", Declaration::Kind::Ephemeral, "ephemeral."},
    {"module", Declaration::Kind::ModuleCall, "module."},
    {"provider", Declaration::Kind::Provider, "provider."},
    {"terraform", Declaration::Kind::Settings, ""},
    {"check", Declaration::Kind::Check, "check."},
});

bool isOverrideFile(const SourceFile &file)
{
    std::string_view name = std::string_view(file.path()).substr(file.path().rfind('/') + 1);
    name.remove_suffix(name.ends_with(".json") ? 5 : 0);
    name = name.substr(0, name.rfind('.'));
    return name == "override" || name.ends_with("_override");
}

} // namespace

/// Turns the top-level entries of one file into declarations.
class Declarer
{
public:
    Declarer(Module &module, const SourceFile &file)
        : m_module(module)
        , m_file(file)
        , m_overrides(isOverrideFile(file))
    {}

    // NOLINTBEGIN(misc-no-recursion): bounded by limits::nesting
    void addBlock(const Node &block)
    {
        const auto known = topLevelBlocks().find(block.word);
        const bool wellFormed =
            known != topLevelBlocks().end()
            && (nestsLabels() ? block.labels().size() <= known->second || known->second == 0
                              : block.is(Node::Kind::Block) && block.labels().size() == known->second);
        if (!wellFormed) {
            m_module.misfits.push_back({&m_file, &block});
        } else if (const auto *type = std::ranges::find(declarables, block.word, &Declarable::keyword);
                   type != declarables.end()) {
            gather(*type, block, {}, known->second);
        }
    }

private:
    using Labels = std::vector<std::string_view>;

    /// JSON and HCL1 may spell labels as the keys of nested objects.
    bool nestsLabels() const { return m_file.isJson() || m_module.dialect() == Dialect::Hcl1; }

    void gather(const Declarable &type, const Node &entry, Labels labels, std::size_t wanted)
    {
        for (const Node &label : entry.labels()) {
            labels.push_back(label.plainText().value_or(""));
        }
        const Node &value = entry.value();
        for (const Node &body : value.is(Node::Kind::Tuple) ? std::span(value.children) : std::span(&value, 1)) {
            if (labels.size() >= wanted) {
                addBody(type, entry, labels, body);
                continue;
            }
            for (const Node &inner : body.entries()) {
                if (!inner.value().is(Node::Kind::Object) && !inner.value().is(Node::Kind::Tuple)) {
                    continue;
                }
                Labels longer = labels;
                longer.push_back(inner.word);
                gather(type, inner, std::move(longer), wanted);
            }
        }
    }

    void addBody(const Declarable &type, const Node &entry, const Labels &labels, const Node &body)
    {
        std::vector<Entry> entries;
        for (const Node &inner : body.entries()) {
            if (type.kind == Declaration::Kind::Check && inner.word == "data") {
                addBlock(inner);
            } else if (inner.word != "//") {
                entries.push_back({&m_file, &inner});
            }
        }
        if (type.kind != Declaration::Kind::Local) {
            add(type, entry, labels, std::move(entries));
            return;
        }
        for (const Entry &local : entries) {
            add(type, *local.node, {local.name()}, {local});
        }
    }
    // NOLINTEND(misc-no-recursion)

    void add(const Declarable &type, const Node &entry, const Labels &labels, std::vector<Entry> entries)
    {
        Declaration declaration{.kind = type.kind,
                                .address = std::string(type.prefix),
                                .module = &m_module,
                                .definition = {&m_file, &entry},
                                .entries = std::move(entries)};
        if (!labels.empty()) {
            declaration.name = labels.back();
            if (labels.size() == 2) {
                declaration.type = labels.front();
                declaration.address.append(declaration.type).append(".");
            }
            declaration.address.append(declaration.name);
        }
        if (type.kind == Declaration::Kind::Provider && declaration.find("alias")) {
            declaration.address.append(".").append(declaration.find("alias").plainText());
        }
        if (const auto base = m_module.m_byAddress.find(declaration.address);
            m_overrides && base != m_module.m_byAddress.end()) {
            merge(*base->second, declaration);
            return;
        }
        Declaration &added = m_module.declarations.emplace_back(std::move(declaration));
        m_module.m_byAddress.emplace(added.address, &added);
    }

    static void merge(Declaration &base, const Declaration &override)
    {
        const auto names = std::ranges::to<std::unordered_set>(std::views::transform(override.entries, &Entry::name));
        std::erase_if(base.entries, [&](const Entry &entry) { return names.contains(entry.name()); });
        base.entries.insert(base.entries.end(), override.entries.begin(), override.entries.end());
    }

    Module &m_module;
    const SourceFile &m_file;
    bool m_overrides;
};

const std::map<std::string_view, std::size_t> &topLevelBlocks()
{
    static const std::map<std::string_view, std::size_t> blocks{
        {"action", 2},   {"atlas", 0},    {"check", 1},     {"data", 2},    {"ephemeral", 2}, {"import", 0},
        {"language", 0}, {"locals", 0},   {"module", 1},    {"moved", 0},   {"output", 1},    {"provider", 1},
        {"removed", 0},  {"resource", 2}, {"terraform", 0}, {"variable", 1}};
    return blocks;
}

void Module::declare()
{
    m_byAddress.clear();
    declarations.clear();
    misfits.clear();
    for (const bool overrides : {false, true}) {
        for (const auto &file : files) {
            if (isOverrideFile(*file) != overrides) {
                continue;
            }
            Declarer declarer(*this, *file);
            for (const Node &block : file->root().entries()) {
                declarer.addBlock(block);
            }
        }
    }
    index();
    for (Declaration &declaration : declarations) {
        declaration.references = referencesIn(declaration);
    }
}

} // namespace faultline::config
