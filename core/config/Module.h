#pragma once

#include "config/SourceFile.h"
#include "config/VersionRange.h"

#include <deque>
#include <map>
#include <memory>
#include <unordered_map>
#include <unordered_set>

namespace faultline::config {

struct Declaration;
struct Module;

/// An argument or block with its file. It is false where there is none.
struct Entry
{
    const SourceFile *file = nullptr;
    const Node *node = nullptr;

    explicit operator bool() const { return node != nullptr; }
    std::string_view name() const { return node->word; }
    const Node &value() const { return node->value(); }
    Place at(const Node &part) const { return {file, part.range}; }
    Place header() const { return {file, node->header()}; }
    /// The first entry with this name in the value.
    Entry find(std::string_view child) const { return {file, node ? value().find(child) : nullptr}; }
    /// The value if it is a plain string; else empty.
    std::string_view plainText() const { return node ? value().plainText().value_or("") : ""; }
};

/// What keeps a failure in an expression from failing the run.
enum class Guard {
    None,
    Conditional, ///< It is in a branch or a loop, which may not be evaluated.
    Caught,      ///< It is in `try` or `can`.
};

/// A use of a name in an expression.
struct Reference
{
    Place place;         ///< Of the address.
    std::string address; ///< `var.a`, `data.b.c`, `each.key`, or a name by itself.
    const Declaration *target = nullptr;
    const Node *entry = nullptr;         ///< The entry of the declaration that holds it.
    std::array<const Node *, 2> steps{}; ///< The first attributes, indexes or splats after the address.
    const Node *text = nullptr;          ///< The template in whose text it is a whole interpolation, if any.
    Guard guard = Guard::None;
    bool generated = false; ///< It is in the content of a dynamic block, which is read only if there are elements.

    std::string_view root() const { return std::string_view(address).substr(0, address.find('.')); }
    /// The attribute that is read, after any instance key; null if there is none.
    const Node *attribute() const;
};

/// A top-level block or a local value, with any override files merged into it.
struct Declaration
{
    enum class Kind { Variable, Local, Output, Resource, DataSource, Ephemeral, ModuleCall, Provider, Settings, Check };

    Kind kind = Kind::Settings;
    std::string address;   ///< `var.a`, `output.b`, `data.c.d`, `provider.aws.west`; empty for settings.
    std::string_view type; ///< Of a resource or data source.
    std::string_view name;
    const Module *module = nullptr;
    Entry definition;
    std::vector<Entry> entries; ///< For a local value, its definition.
    std::vector<Reference> references;
    const Module *callee = nullptr;   ///< Null unless this calls a module that is on disk.
    std::vector<Entry> entriesByName; ///< For find(), if there are too many to go through.

    bool isResource() const { return !type.empty(); }
    bool isRepeated() const { return find("count") || find("for_each"); }
    /// Whether a syntax fault may have hidden some of its entries.
    bool isDamaged() const;
    Entry find(std::string_view entry) const;
};

/// The configuration files of one directory.
struct Module
{
    std::string directory; ///< Relative to the opened folder, which is `.`.
    TargetVersion version;
    std::vector<std::unique_ptr<const SourceFile>> files;
    std::vector<std::unique_ptr<const SourceFile>> valueFiles; ///< The `.tfvars` that Terraform loads by itself.
    std::deque<Declaration> declarations;                      ///< Repeated ones too.
    std::vector<Entry> misfits;               ///< Top-level entries of unknown type, or with the wrong labels.
    std::vector<const Declaration *> callers; ///< Empty for a root module.
    bool hasLockFile = false;
    /// More files join these before Terraform runs: Terragrunt generates some, or these are linked from elsewhere.
    bool isFragment = false;

    Dialect dialect() const { return version.range.dialect(); }
    bool isDownloaded() const;
    /// Whether it shows signs of being run by itself, and not only of being offered for others to call.
    bool isDeployed() const;

    /// The first declaration with this address.
    const Declaration *find(std::string_view address) const;
    const Declaration *find(std::string_view prefix, std::string_view name) const;
    /// In the order of `declarations`.
    std::span<const Declaration *const> declarationsOf(Declaration::Kind kind) const;
    /// Whether a declaration of @p name could be in what was not understood or is not here.
    bool mayHide(std::string_view name) const;
    /// The entry in the value files that has the last word on a variable.
    Entry assignment(std::string_view variable) const;

    /// Fills the declarations and their references from the files.
    void declare();

private:
    /// Prepares the answers that the checks ask for once for each name or reference.
    void index();

    std::unordered_map<std::string_view, Declaration *> m_byAddress;
    std::map<Declaration::Kind, std::vector<const Declaration *>> m_byKind;
    std::unordered_map<std::string_view, Entry> m_assignments;
    std::unordered_set<std::string_view> m_wordsNotUnderstood;
    bool m_hasFileNotUnderstood = false;
    bool m_setsUpRun = false;
    friend class Declarer;
};

/// The blocks that a configuration file may hold, with the number of labels that each takes.
const std::map<std::string_view, std::size_t> &topLevelBlocks();

/// Whether @p name means something to Terraform itself in a module block, and so is passed to no variable.
bool isModuleMetaArgument(std::string_view name, const VersionRange &version);

} // namespace faultline::config
