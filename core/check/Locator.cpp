#include "check/Locator.h"

#include "base/Pattern.h"
#include "base/Text.h"
#include "check/Spelling.h"
#include "config/References.h"

#include <ranges>
#include <set>

namespace faultline::check {
namespace {

using namespace config;

template <typename Container>
std::optional<typename Container::value_type> onlyOne(const Container &all)
{
    return all.size() == 1 ? std::optional(*all.begin()) : std::nullopt;
}

/// How many of their last segments two paths share.
std::size_t sharedSegments(const std::string &a, const std::string &b)
{
    const std::string left = '/' + a;
    const std::string right = '/' + b;
    const auto differs = std::ranges::mismatch(std::views::reverse(left), std::views::reverse(right)).in1;
    return static_cast<std::size_t>(std::count(left.rbegin(), differs, '/'));
}

Place trimmedLine(const SourceFile &file, int line)
{
    const ByteRange range = file.lineRange(line);
    const std::string_view content = text::trimStart(file.text(range));
    const auto begin = static_cast<std::uint32_t>(range.end - content.size());
    return {&file, {begin, begin + static_cast<std::uint32_t>(text::trimEnd(content).size())}};
}

std::string withoutSpacing(std::string_view source)
{
    text::consume(source, "\ufeff");
    std::string result(source);
    std::erase_if(result, text::isSpace);
    return result;
}

/// Whether @p place may be in the block that the log calls @p context, such as `resource "a" "b"`.
bool fitsContext(const Place &place, const std::string &context)
{
    const SourceFile &file = *place.file;
    const std::span<const Node> blocks = file.root().entries();
    const auto block =
        std::ranges::partition_point(blocks, [&](const Node &one) { return one.range.end <= place.range.begin; });
    if (context.empty() || file.isJson() || !file.faults().empty() || block == blocks.end()
        || !block->range.contains(place.range.begin)) {
        return true;
    }
    const auto bare = [](std::string header) { return std::erase(header, '"'), header; };
    return bare(withoutSpacing(context)).starts_with(bare(withoutSpacing(file.text(block->header()))));
}

/// The lines of @p files that read as the log quotes them: line number @p line, or with none, any line.
std::vector<Place> linesLike(const std::vector<const SourceFile *> &files, std::optional<int> line,
                             const std::string &quoted, const std::string &context)
{
    std::vector<Place> places;
    for (const SourceFile *file : files) {
        const int last = std::min(line.value_or(file->lineCount()), file->lineCount());
        for (int number = std::max(line.value_or(1), 1); number <= last; ++number) {
            if (const Place place = trimmedLine(*file, number);
                withoutSpacing(place.text()) == quoted && fitsContext(place, context)) {
                places.push_back(place);
            }
        }
    }
    return places;
}

/// Plain words such as "name" turn up in any message, so they count only where they are set off as a name.
bool namesArgument(const std::string &message, std::string_view argument)
{
    const std::string name(argument);
    return mentions(message, name)
           && (name.contains("_") || message.starts_with(name + ':') || message.starts_with(name + " (")
               || std::ranges::any_of(
                   std::array{'"' + name + '"', '(' + name + ')', '[' + name + ']', ": " + name + ':'},
                   [&](const std::string &form) { return message.contains(form); }));
}

/// Narrows @p place to the innermost of @p entries that @p message names, as long as that is a single one.
Place narrowed(Place place, std::vector<Entry> entries, const std::string &message)
{
    while (true) {
        std::erase_if(entries, [&](const Entry &entry) { return !namesArgument(message, entry.name()); });
        const std::optional<Entry> named = onlyOne(entries);
        if (!named) {
            return place;
        }
        place = named->at(*named->node);
        entries.clear();
        for (const Node &inner : named->value().entries()) {
            entries.push_back({named->file, &inner});
        }
    }
}

Sighted sightedIn(const Declaration &declaration, const std::string &message)
{
    return {narrowed(declaration.definition.header(), declaration.entries, message), Sighted::Precision::Declaration,
            &declaration};
}

/// A file and line that only the words of an error give.
std::optional<std::pair<std::string, int>> positionInWords(const std::string &message)
{
    static const Pattern position(R"((?:(?:parsing|loading) |\bat )(\S+\.(?:tf|tofu|tfvars)):(?: At )?(\d+))");
    const auto groups = position.find(message);
    const std::optional<int> line = groups ? text::toInt((*groups)[2]) : std::nullopt;
    return line ? std::optional(std::pair(std::string((*groups)[1]), *line)) : std::nullopt;
}

} // namespace

std::vector<Place> Sighted::trail() const
{
    return declaration ? trailOf(*declaration, place) : std::vector<Place>();
}

Locator::Locator(ModuleFolder &folder, const FileSystem &files)
    : m_folder(folder)
    , m_files(files)
    , m_roots(folder.tree.roots())
{
    for (const auto &module : folder.tree.modules) {
        m_declarations += module->declarations.size() + module->files.size();
    }
}

std::optional<Sighted> Locator::locate(const Diagnostic &diagnostic)
{
    if (m_work > maxWork) {
        return std::nullopt;
    }
    m_work += m_declarations;
    const std::string message = diagnostic.message();
    const bool positioned = diagnostic.file && diagnostic.line;
    const auto position = positioned ? std::pair(*diagnostic.file, *diagnostic.line) : positionInWords(message);
    std::optional<Sighted> sighted = position ? byLine(diagnostic, position->first, position->second) : std::nullopt;
    if (sighted && sighted->precision == Sighted::Precision::Line) {
        return sighted;
    }
    if (const Declaration *declaration = diagnostic.address ? byAddress(*diagnostic.address) : nullptr) {
        Sighted block = sightedIn(*declaration, message);
        block.loggedLine = isOutdated(diagnostic) ? diagnostic.line : std::nullopt;
        return block;
    }
    return position || diagnostic.address ? sighted : byNames(message);
}

bool Locator::isOutdated(const Diagnostic &diagnostic)
{
    return m_work <= maxWork && diagnostic.file && diagnostic.line && filesNamed(*diagnostic.file).exact.size() == 1
           && !byLine(diagnostic, *diagnostic.file, *diagnostic.line);
}

const Locator::Candidates &Locator::filesNamed(const std::string &loggedPath)
{
    const auto [known, isNew] = m_candidates.try_emplace(loggedPath);
    Candidates &candidates = known->second;
    if (!isNew) {
        return candidates;
    }
    const std::string path = joinPath(".", loggedPath);
    std::set<std::string> exact{path};
    for (const Module *root : m_roots) {
        exact.insert(joinPath(root->directory, path));
    }
    std::size_t best = 1;
    for (const auto &module : m_folder.tree.modules) {
        for (const auto &file : module->files) {
            const std::size_t shared = sharedSegments(path, file->path());
            if (shared > best) {
                best = shared;
                candidates.similar.clear();
            }
            if (shared == best) {
                candidates.similar.push_back(file.get());
            }
            if (exact.contains(file->path())) {
                candidates.exact.push_back(file.get());
            }
        }
    }
    // A log may name any path, and only what is inside the folder was opened.
    if (candidates.exact.empty() && !m_files.canonical(path).starts_with("..")) {
        const SourceFile *other = m_folder.file(path);
        other = other ? other : m_folder.sideFiles.open(m_files, path, Dialect::Hcl2, SourceFile::Form::Plain);
        candidates.exact.assign(other ? 1 : 0, other);
    }
    return candidates;
}

std::optional<Sighted> Locator::byLine(const Diagnostic &diagnostic, const std::string &path, int line)
{
    const Candidates &candidates = filesNamed(path);
    const auto quote = std::ranges::find(diagnostic.snippet, line, &SourceLine::number);
    if (quote == diagnostic.snippet.end()) {
        const auto file = onlyOne(candidates.exact.empty() ? candidates.similar : candidates.exact);
        if (!file || line < 1 || line > (*file)->lineCount()
            || !fitsContext(trimmedLine(**file, line), diagnostic.context)) {
            return std::nullopt;
        }
        const Place place = trimmedLine(**file, line);
        return Sighted{place, candidates.exact.empty() ? Sighted::Precision::Guess : Sighted::Precision::Line,
                       m_folder.tree.declarationAt(place)};
    }
    // A file of a module that is not here may well share a line with one that is.
    const bool elsewhere = candidates.exact.empty() && joinPath(".", path).contains(".terraform/modules/");
    const std::vector<const SourceFile *> &files = candidates.exact.empty() ? candidates.similar : candidates.exact;
    const std::string quoted = withoutSpacing(quote->text);
    std::vector<Place> places = linesLike(files, line, quoted, diagnostic.context);
    const bool moved = places.empty();
    if (moved && !elsewhere && !quoted.empty()) {
        for (const SourceFile *file : files) {
            m_work += file->lineCount();
        }
        places = linesLike(files, std::nullopt, quoted, diagnostic.context);
    }
    const std::optional<Place> place = onlyOne(places);
    if (!place) {
        return std::nullopt;
    }
    return Sighted{*place, Sighted::Precision::Line, m_folder.tree.declarationAt(*place),
                   moved ? std::optional(line) : std::nullopt};
}

/// An address in a module that is not here leads to the call of that module.
const Declaration *Locator::byAddress(const Address &address) const
{
    const std::string plain = address.withoutKeys();
    std::set<const Declaration *> found;
    for (const Module *root : m_roots) {
        std::string_view rest = plain;
        const Declaration *declaration = root->find(leadingAddress(rest));
        while (declaration && declaration->callee && rest.size() > declaration->address.size()) {
            rest.remove_prefix(declaration->address.size() + 1);
            declaration = declaration->callee->find(leadingAddress(rest));
        }
        if (declaration && !declaration->address.empty()) {
            if (root->directory == ".") {
                return declaration;
            }
            found.insert(declaration);
        }
    }
    return onlyOne(found).value_or(nullptr);
}

std::optional<Sighted> Locator::byNames(const std::string &message) const
{
    static const Pattern moduleVariable(R"(variable (\S+) in module (\S+) )");
    static const Pattern block(R"re((?:^|: )(module|output) "?([\w-]+)"?:)re");
    static const Pattern argument(
        R"re((?:argument named|Blocks of type) "([\w-]+)"|^([a-z]\w+)(?: \(\S+\))?: (?:\d+ error|should be|'))re");
    const auto variable = moduleVariable.find(message);
    const auto header = variable ? std::nullopt : block.find(message);
    const auto entry = variable || header ? std::nullopt : argument.find(message);
    if (!variable && !header && !entry) {
        return std::nullopt;
    }
    const auto named = [&](const Declaration &one) -> const Declaration * {
        if (variable) {
            return one.callee && one.name == (*variable)[2] ? one.callee->find("var.", (*variable)[1]) : nullptr;
        }
        const bool fits = header ? one.definition.name() == (*header)[1] && one.name == (*header)[2]
                                 : one.isResource() && one.find((*entry)[(*entry)[1].empty() ? 2 : 1]);
        return fits ? &one : nullptr;
    };
    std::set<const Declaration *> found;
    for (const auto &module : m_folder.tree.modules) {
        std::ranges::transform(module->declarations, std::inserter(found, found.end()), named);
    }
    found.erase(nullptr);
    const auto declaration = onlyOne(found);
    return declaration ? std::optional(sightedIn(**declaration, message)) : std::nullopt;
}

} // namespace faultline::check
