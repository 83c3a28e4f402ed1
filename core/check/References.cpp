#include "check/Inspection.h"

#include "base/Text.h"
#include "check/Spelling.h"

namespace faultline::check {
namespace {

bool isBuiltInRoot(std::string_view root)
{
    constexpr auto roots = std::to_array<std::string_view>({"action", "path", "resource", "terraform", "tofu"});
    return std::ranges::contains(roots, root);
}

class ReferenceChecker
{
public:
    ReferenceChecker(Inspection &inspection, const Declaration &scope, const Reference &reference)
        : m_inspection(inspection)
        , m_module(inspection.module)
        , m_scope(scope)
        , m_reference(reference)
        , m_name(std::string_view(reference.address).substr(reference.address.rfind('.') + 1))
    {}

    void check()
    {
        const std::string_view root = m_reference.root();
        if (m_reference.target) {
            if (checkInstanceKey()) {
                checkOutput();
            }
        } else if (root == "count" || root == "each" || root == "self") {
            checkContext();
        } else if (!isBuiltInRoot(root) && !m_module.mayHide(m_name)) {
            checkUndeclared();
        }
    }

private:
    Fault &report(Check check, std::string_view subject)
    {
        Fault &fault = m_inspection.report(check, &m_scope, m_reference.place, subject);
        fault.tentative = m_reference.generated;
        return fault.with("address", m_reference.address);
    }

    /// In JSON, the iterator of a dynamic block can't be told from a resource type.
    bool isJson() const { return m_reference.place.file->isJson(); }

    void checkUndeclared()
    {
        const std::string_view root = m_reference.root();
        if (root == m_reference.address) {
            if (!isJson()) {
                checkBareName();
            }
        } else if (root == "var") {
            Fault &fault = reportUndeclared(Check::UndeclaredVariable, Declaration::Kind::Variable);
            if (const Entry value = m_module.assignment(m_name)) {
                fault.with("assigned", value.file->path()).trail = {value.header()};
                fault.suggestions.clear();
            }
        } else if (root == "local") {
            reportUndeclared(Check::UndeclaredLocal, Declaration::Kind::Local);
        } else if (root == "module") {
            reportUndeclared(Check::UndeclaredModule, Declaration::Kind::ModuleCall);
        } else if (!isJson() || root == "data") {
            report(Check::UndeclaredResource, m_name).suggestions = nearestAddresses();
        }
    }

    Fault &reportUndeclared(Check check, Declaration::Kind kind)
    {
        Fault &fault = report(check, m_name);
        for (const std::string &name : nearestNames(m_name, m_module, kind, &m_scope)) {
            fault.suggestions.push_back(std::string(m_reference.root()) + '.' + name);
        }
        if (fault.suggestions.empty()) {
            fault.suggestions = namesakes();
        }
        return fault;
    }

    /// The variable and the local value that have this very name.
    std::vector<std::string> namesakes() const
    {
        std::vector<std::string> addresses;
        for (const std::string_view prefix : {"var.", "local."}) {
            if (const Declaration *namesake = m_module.find(prefix, m_name); namesake && namesake != &m_scope) {
                addresses.push_back(namesake->address);
            }
        }
        return addresses;
    }

    std::vector<std::string> nearestAddresses() const
    {
        std::string_view managed = m_reference.address;
        if (const Declaration *other = m_module.find(text::consume(managed, "data.") ? "" : "data.", managed)) {
            return {other->address};
        }
        if (std::vector<std::string> same = namesakes();
            !same.empty() && text::startsWithAny(m_reference.address, "variable.", "variables.")) {
            return same;
        }
        std::vector<std::string> qualified;
        for (const std::string_view prefix : {"var.", "local.", "module."}) {
            if (m_module.find(prefix, m_reference.root())) {
                qualified.push_back(std::string(prefix) + m_reference.address);
            }
        }
        if (!qualified.empty()) {
            return qualified;
        }
        std::vector<std::string_view> addresses;
        for (const Declaration &declaration : std::views::take(m_module.declarations, 2 * maxCandidates)) {
            using enum Declaration::Kind;
            if (&declaration != &m_scope && declaration.kind != Output && declaration.kind != Provider) {
                addresses.push_back(declaration.address);
            }
        }
        const bool sawAll = m_module.declarations.size() <= 2 * maxCandidates;
        return sawAll ? nearestNames(m_reference.address, addresses) : std::vector<std::string>();
    }

    void checkBareName()
    {
        std::vector<std::string> meant = namesakes();
        if (m_reference.text
            && (meant.empty() || isSetInScript(m_name, m_reference.place.file->text(m_reference.text->range)))) {
            report(Check::ShellVariable, m_name);
        } else {
            report(Check::BareName, m_name).suggestions = std::move(meant);
        }
    }

    void checkContext()
    {
        const std::string_view root = m_reference.root();
        const std::string_view entry = m_reference.entry->word;
        const std::string_view needed = root == "each" ? "for_each" : "count";
        bool available = m_scope.find(needed) && entry != needed;
        if (root == "self") {
            available = entry == "provisioner" || entry == "connection" || entry == "lifecycle";
        } else if (root == "count" && m_inspection.isLegacy()) {
            available = m_scope.isResource() && entry != needed;
        }
        if (!available && !m_scope.isDamaged() && !(isJson() && root == "each")) {
            report(Check::OutOfContext, root).with(std::string(root), "yes").trail = {m_scope.definition.header()};
        }
    }

    /// False if the reference names no instance.
    bool checkInstanceKey()
    {
        const Declaration &target = *m_reference.target;
        const Node *step = m_reference.steps[0];
        const bool isModule = target.kind == Declaration::Kind::ModuleCall;
        if (!step || !(target.isResource() || isModule) || target.isDamaged() || m_reference.entry->word == "lifecycle"
            || (isModule && m_reference.guard == Guard::Caught)) {
            return true;
        }
        const Entry count = target.find("count");
        const Entry repetition = count ? count : target.find("for_each");
        Check check = Check::MissingInstanceKey;
        if (m_inspection.isLegacy()) {
            if (isModule || !count || count.plainText() == "1" || m_scope.kind != Declaration::Kind::Output
                || !step->is(Node::Kind::Attribute) || step->word == "count") {
                return true;
            }
            check = Check::OutputNeedsSplat;
        } else if (!repetition) {
            if (!step->is(Node::Kind::Index) || !isInstanceKey(step->value(), isModule)) {
                return true;
            }
            check = Check::UnexpectedInstanceKey;
        } else if (!step->is(Node::Kind::Attribute)) {
            return true;
        } else if (isModule && !count && (!outputReadBy(m_reference) || m_reference.steps[1])) {
            return false; // The attribute may be the key.
        }
        Fault &fault = report(check, target.name).with("attribute", step->word).with(count ? "count" : "each", "yes");
        fault.place.range = step->range;
        fault.trail = {repetition ? repetition.header() : target.definition.header()};
        return false;
    }

    /// A computed or quoted index may also name an attribute.
    bool isInstanceKey(const Node &key, bool ofModule) const
    {
        const std::string address = addressOf(key);
        return key.is(Node::Kind::Number) || (key.plainText() && !ofModule)
               || (m_reference.guard == Guard::None && (address == "count.index" || address == "each.key")
                   && !ofModule);
    }

    void checkOutput()
    {
        const Module *callee = m_reference.target->callee;
        const Node *attribute = m_reference.attribute();
        const bool keyed = attribute != m_reference.steps[0];
        if (!callee || !attribute || m_reference.guard == Guard::Caught || outputReadBy(m_reference)
            || (!m_inspection.isLegacy() && keyed != m_reference.target->isRepeated())
            || callee->mayHide(attribute->word)) {
            return;
        }
        Fault &fault = report(Check::UnknownOutput, attribute->word);
        fault.place.range = {attribute->range.end - static_cast<std::uint32_t>(attribute->word.size()),
                             attribute->range.end};
        fault.suggestions = nearestNames(attribute->word, *callee, Declaration::Kind::Output);
    }

    Inspection &m_inspection;
    const Module &m_module;
    const Declaration &m_scope;
    const Reference &m_reference;
    std::string_view m_name;
};

/// A string that spells a reference to something declared here is a literal, and was hardly meant as one.
void checkQuotedLiteral(Inspection &inspection, const Declaration &scope, const Site &site)
{
    const std::string_view text = site.node.is(Node::Kind::Template) ? site.node.plainText().value_or("") : "";
    if (!text.contains(".") || text.find_first_of(" /:\n") != std::string_view::npos
        || site.entry.name() == "depends_on"
        || (site.parent().is(Node::Kind::Argument) && &site.parent().key() == &site.node)) {
        return;
    }
    const std::string_view address = leadingAddress(text);
    const Declaration *target = inspection.module.find(address);
    if (target
        && (target->kind == Declaration::Kind::Variable || target->kind == Declaration::Kind::Local
            || ((target->isResource() || target->kind == Declaration::Kind::ModuleCall) && address != text))) {
        inspection.report(Check::QuotedLiteral, &scope, site.place(), text).tentative = true;
    }
}

/// `${1}` is valid, but in a script it was hardly meant to give the number.
void checkShellParameter(Inspection &inspection, const Declaration &scope, const Site &site)
{
    const Node &sequence = site.node;
    if (sequence.is(Node::Kind::Interpolation) && sequence.word.size() == 4 && sequence.operand().is(Node::Kind::Number)
        && text::trimStart(site.parent().operand().word).starts_with("#!")) {
        inspection.report(Check::ShellVariable, &scope, site.entry.at(sequence.operand()), sequence.operand().word)
            .tentative = true;
    }
}

/// The module call over whose instances the loop variable @p name ranges at @p site; null if it ranges over anything
/// else.
const Declaration *callBoundTo(std::string_view name, const Site &site, const Module &module)
{
    for (auto outer = site.ancestors.rbegin(); outer != site.ancestors.rend(); ++outer) {
        const std::vector<Node> &parts = (*outer)->children;
        const auto collection =
            std::ranges::find_if_not(parts, [](const Node &part) { return part.is(Node::Kind::Word); });
        const auto variable = std::ranges::find(parts.begin(), collection, name, &Node::word);
        if ((*outer)->is(Node::Kind::For) && variable != collection) {
            const bool isValue = variable + 1 == collection && !collection->range.contains(site.node.range);
            const Declaration *call = isValue ? module.find(addressOf(*collection)) : nullptr;
            return call && call->callee && call->isRepeated() ? call : nullptr;
        }
        if ((*outer)->is(Node::Kind::Block) && (*outer)->word == "dynamic") {
            break; // Its iterator may be the name.
        }
    }
    return nullptr;
}

void checkOutputInLoop(Inspection &inspection, const Declaration &declaration, const Site &site)
{
    const Node &read = site.node;
    if (!read.is(Node::Kind::Attribute) || !read.operand().is(Node::Kind::BoundName) || site.guard == Guard::Caught) {
        return;
    }
    const Declaration *call = callBoundTo(read.operand().word, site, inspection.module);
    if (call && !call->callee->find("output.", read.word) && !call->callee->mayHide(read.word)) {
        const ByteRange name{read.range.end - static_cast<std::uint32_t>(read.word.size()), read.range.end};
        Fault &fault = inspection.report(Check::UnknownOutput, &declaration, {site.entry.file, name}, read.word);
        fault.with("address", call->address).suggestions =
            nearestNames(read.word, *call->callee, Declaration::Kind::Output);
        fault.tentative = true; // The call may have no instance.
    }
}

} // namespace

void checkReferences(Inspection &inspection)
{
    for (const Declaration &declaration : inspection.module.declarations) {
        for (const Reference &reference : declaration.references) {
            if (!inspection.isFull() && !reference.address.empty()) {
                ReferenceChecker(inspection, declaration, reference).check();
            }
        }
        forEachExpression(declaration, [&](const Site &site) {
            if (inspection.isFull()) {
                return;
            }
            checkQuotedLiteral(inspection, declaration, site);
            checkShellParameter(inspection, declaration, site);
            checkOutputInLoop(inspection, declaration, site);
        });
    }
}

} // namespace faultline::check
