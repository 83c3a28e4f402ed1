#include "check/Inspection.h"

#include "base/Text.h"
#include "check/Spelling.h"
#include "config/Functions.h"

namespace faultline::check {
namespace {

constexpr int maxLocalsFollowed = 16;
constexpr std::size_t maxTemplatesInDirectory = 1000;

bool readsFile(const Node &node)
{
    return node.is(Node::Kind::Call) && !node.children.empty() && findFunction(node.word)
           && (node.word == "templatefile"
               || (node.word.starts_with("file") && node.word != "fileexists" && node.word != "fileset"));
}

class FileChecker
{
public:
    FileChecker(Inspection &inspection, const Declaration &scope)
        : m_inspection(inspection)
        , m_scope(scope)
    {}

    void check()
    {
        forEachExpression(m_scope, [this](const Site &site) {
            if (readsFile(site.node) && site.guard != Guard::Caught && !m_inspection.isFull()) {
                checkRead(site);
            }
        });
        if (m_scope.type == "template_file" || m_scope.type == "template_dir") {
            checkTemplateResource();
        }
        if (m_scope.isResource()) {
            std::ranges::for_each(m_scope.entries, [this](const Entry &entry) { checkPem(entry); });
        }
    }

private:
    Value valueOf(const Node &node) const { return m_inspection.values.evaluate(node, m_scope); }

    /// A path that does not start with `path.module` is relative to wherever Terraform runs.
    std::optional<std::string> pathIn(const Value &value) const
    {
        if (value.kind != Value::Kind::String || value.constant.value_or("").empty()) {
            return std::nullopt;
        }
        if (value.anchored) {
            return joinPath(".", *value.constant);
        }
        const bool relative = !text::startsWithAny(*value.constant, "/", "~", "\\") && !value.constant->contains(":");
        return relative && m_scope.module->callers.empty()
                   ? std::optional(joinPath(m_scope.module->directory, *value.constant))
                   : std::nullopt;
    }

    void checkRead(const Site &site)
    {
        const Node &argument = site.node.operand();
        const Value value = valueOf(argument);
        const std::optional<std::string> path = pathIn(value);
        if (!path) {
            return;
        }
        if (m_inspection.files.kindOf(*path) != FileSystem::Kind::Missing) {
            if (site.node.word == "templatefile" && site.node.children.size() == 2) {
                checkTemplateFile(*path, valueOf(site.node.value()), site.entry.at(site.node.value()));
            }
        } else if (site.guard == Guard::None && !m_scope.module->isFragment) {
            Fault &fault = m_inspection.reportValue(Check::MissingFile, m_scope, site.entry.at(argument),
                                                    path->substr(path->rfind('/') + 1));
            fault.with("path", *path).suggestions = m_inspection.surroundings.namesNear(*path, FileSystem::Kind::File);
            fault.tentative = path->starts_with("..") || (!value.anchored && !m_scope.module->isDeployed())
                              || m_inspection.surroundings.isIgnoredByGit(*path);
        }
    }

    /// The expression that @p start is, or that the local values which it names are.
    const Node &definitionOf(const Node &start) const
    {
        const Node *node = &start.unwrapped();
        for (int followed = 0; followed < maxLocalsFollowed; ++followed) {
            const Declaration *local = m_scope.module->find(addressOf(*node));
            if (!local || local->kind != Declaration::Kind::Local) {
                break;
            }
            node = &local->entries.front().value().unwrapped();
        }
        return *node;
    }

    void checkTemplateResource()
    {
        if (m_scope.isDamaged() || std::ranges::count(m_scope.entries, "vars", &Entry::name) > 1) {
            return;
        }
        const Entry vars = m_scope.find("vars");
        const Value given = vars ? valueOf(vars.value()) : Value{Value::Kind::Object};
        const Place place = vars ? vars.header() : m_scope.definition.header();
        if (const Entry directory = m_scope.find("source_dir")) {
            for (const std::string &path : filesUnder(pathIn(valueOf(directory.value())))) {
                checkTemplateFile(path, given, place);
            }
        }
        const Entry source = m_scope.find("template");
        if (!source) {
            return;
        }
        const Node &origin = definitionOf(source.value());
        if (const auto path =
                readsFile(origin) && origin.word == "file" ? pathIn(valueOf(origin.operand())) : std::nullopt) {
            checkTemplateFile(*path, given, place);
        } else if (origin.is(Node::Kind::Template)) {
            // What Terraform puts in before the provider reads it is not known, and stands for plain text.
            const Dialect dialect = m_scope.module->dialect();
            std::string content;
            for (const Node &part : origin.children) {
                content += part.is(Node::Kind::Text) ? decodedText(part, origin, dialect) : "0";
            }
            const SourceFile inlined({}, content, dialect, SourceFile::Form::Template);
            checkTemplateNames(inlined, firstUsesIn(inlined), given, place, source.header());
        }
    }

    std::vector<std::string> filesUnder(const std::optional<std::string> &directory) const
    {
        std::vector<std::string> paths;
        std::vector<std::string> pending(directory ? 1 : 0, directory.value_or(""));
        for (std::size_t next = 0; next < pending.size() && next + paths.size() < maxTemplatesInDirectory; ++next) {
            const FileSystem::Listing listing = m_inspection.files.list(pending[next]);
            const auto inside = [parent = pending[next]](const std::string &name) { return joinPath(parent, name); };
            std::ranges::transform(listing.files, std::back_inserter(paths), inside);
            std::ranges::transform(listing.directories, std::back_inserter(pending), inside);
        }
        return paths;
    }

    void checkTemplateFile(const std::string &path, const Value &given, const Place &place)
    {
        const auto open = [&](Dialect dialect) {
            return m_inspection.sideFiles.open(m_inspection.files, path, dialect, SourceFile::Form::Template);
        };
        const SourceFile *file = open(m_scope.module->dialect());
        // The template provider has read HCL2 since its second release, whatever Terraform reads.
        if (file && m_inspection.isLegacy() && file->text().contains("%{")) {
            file = open(Dialect::Hcl2);
        }
        if (!file) {
            return;
        }
        for (const SyntaxFault &fault : m_inspection.isLegacy() ? std::span<const SyntaxFault>() : file->faults()) {
            m_inspection.reportSyntax(*file, fault);
            m_inspection.faults.back().declaration = &m_scope;
            m_inspection.faults.back().trail.push_back(place);
        }
        checkTemplateNames(*file, m_inspection.surroundings.namesUsedIn(*file), given, place, std::nullopt);
    }

    /// @p inlined is where a template that is no file stands.
    void checkTemplateNames(const SourceFile &file, std::span<const Node *const> uses, const Value &given,
                            const Place &place, std::optional<Place> inlined)
    {
        if (given.kind != Value::Kind::Object) {
            return;
        }
        std::vector<std::string_view> passed;
        for (const Value::Member &member : given.members()) {
            // Up to 0.11 a name may hold dots.
            passed.push_back(std::string_view(member.name).substr(0, member.name.find('.')));
        }
        const std::set<std::string_view> known(passed.begin(), passed.end());
        for (const Node *use : uses) {
            if (m_inspection.isFull()) {
                return;
            }
            if (!known.contains(use->word)) {
                Fault &fault = m_inspection.report(Check::TemplateVariable, &m_scope, place, use->word);
                fault.with("template", file.path()).suggestions = nearestNames(use->word, passed);
                fault.trail = {inlined.value_or(Place{&file, use->range})};
                if (const Declaration *variable = m_scope.module->find("var.", use->word)) {
                    fault.with("variable", variable->address);
                }
            }
        }
    }

    void checkPem(const Entry &entry)
    {
        const bool wantsPem =
            entry.name().ends_with("_pem")
            || ((m_scope.type == "aws_iam_server_certificate" || m_scope.type == "aws_acm_certificate")
                && (entry.name() == "private_key" || entry.name() == "certificate_body"
                    || entry.name() == "certificate_chain"));
        const std::string content = wantsPem ? valueOf(entry.value()).constant.value_or("") : "";
        const bool isPath = content.find_first_of("./") != std::string::npos && content.size() < 260
                            && content.find_first_of("\n=+") == std::string::npos && !content.contains("-----");
        if (isPath) {
            m_inspection.reportValue(Check::PathForPem, m_scope, entry.at(entry.value()), entry.name())
                .with("path", content);
        }
    }

    Inspection &m_inspection;
    const Declaration &m_scope;
};

} // namespace

void checkFiles(Inspection &inspection)
{
    for (const Declaration &declaration : inspection.module.declarations) {
        if (!inspection.isFull()) {
            FileChecker(inspection, declaration).check();
        }
    }
}

} // namespace faultline::check
