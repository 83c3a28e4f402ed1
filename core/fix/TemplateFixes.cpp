#include "fix/Fixer.h"

#include "base/Text.h"
#include "check/Spelling.h"
#include "config/References.h"

namespace faultline::fix {
namespace {

/// The places at which the template in @p file uses @p name.
std::vector<config::Place> usesIn(const config::SourceFile &file, std::string_view name)
{
    std::vector<config::Place> uses;
    forEachNode(file.root(), [&](const config::Node &node) {
        if (node.is(config::Node::Kind::Name) && node.word == name) {
            uses.push_back({&file, node.range});
        }
    });
    return uses;
}

/// Nothing unless each use is a plain `${name}`.
Splices escaped(const std::vector<config::Place> &uses)
{
    Splices splices;
    for (const config::Place &use : uses) {
        if (!use.file->text({0, use.range.begin}).ends_with("${")
            || !text::startsWithAny(use.file->text().substr(use.range.end), "}", "[")) {
            return {};
        }
        splices.insert(*use.file, use.range.begin - 2, "$");
    }
    return splices;
}

} // namespace

/// Adds a value to those that the template gets.
Splices Fixer::passed(std::string_view name, std::string_view expression) const
{
    const std::string value = asValue(expression);
    if (!m_fault.declaration->type.starts_with("template_") || std::ranges::contains(m_path, Kind::Call, &Node::kind)) {
        const Node *given = faultyNode();
        if (!given) {
            return {};
        }
        return given->is(Kind::Object)
                   ? m_layout.addArgument(*given, name, value)
                   : wrapped(m_fault.place, *given, "merge(", ", { " + std::string(name) + " = " + value + " })");
    }
    const Entry vars = m_fault.declaration->find("vars");
    if (!vars) {
        return m_layout.addBlock(*m_fault.declaration->definition.node,
                                 "vars = {\n\t" + std::string(name) + " = " + value + "\n}");
    }
    if (vars.value().is(Kind::Object)) {
        return m_layout.addArgument(*vars.node, name, value);
    }
    const std::string more = isLegacy() ? "map(" + stringLiteral(name) + ", " + std::string(expression) + ')'
                                        : "{ " + std::string(name) + " = " + value + " }";
    return wrapped(m_fault.place, vars.value(), "merge(", ", " + more + ')');
}

void Fixer::mendTemplateVariable()
{
    const std::string &name = m_fault.subject;
    const config::SourceFile *source = m_fault.trail.front().file;
    const bool ownFile = source->path() == detail("template");
    const Entry inlined = m_fault.declaration->find("template");
    const std::string_view content = ownFile ? source->text() : inlined.at(inlined.value()).text();
    const std::vector<Place> uses = ownFile ? usesIn(*source, name) : std::vector<Place>();
    const Declaration *namesake = m_module.find("var.", name);
    namesake = namesake ? namesake : m_module.find("local.", name);

    const Node *given = faultyEntry() && faultyEntry()->word == "vars" && faultyEntry()->header() == m_fault.place.range
                            ? &faultyEntry()->value()
                            : faultyNode();
    const std::string meant = m_fault.suggestions.size() == 1 ? m_fault.suggestions.front() : "";
    const check::Slip slip = check::slipBetween(name, meant);
    const Node *key = given && !meant.empty() ? given->find(meant) : nullptr;
    // The key is what is misspelt if it is unused, and the module knows the name as the template spells it.
    const bool keyIsWrong =
        key && (namesake || !ownFile) && slip != check::Slip::Sibling && !check::mentions(content, meant);
    const bool forShell = !namesake && check::isShellVariable(name, content);
    if (keyIsWrong) {
        offer(safeIf(slip == check::Slip::Typo), tr("Change %1 to %2").arg(code(meant), code(name)),
              m_layout.renameKey(*given, *key, name));
    }
    if (namesake) {
        offer(Safety::Review, tr("Pass %1 to the template").arg(code(namesake->address)),
              passed(name, namesake->address),
              tr("It has the name that the template uses, but another value may have been meant."));
    }
    const bool setThere = check::isSetInScript(name, content);
    if (!meant.empty() && !keyIsWrong && !setThere && slip != check::Slip::Sibling) {
        Splices splices;
        for (const Place &use : uses) {
            splices.replace(use, meant);
        }
        offer(safeIf(slip == check::Slip::Typo && !forShell),
              tr("Change %1 to %2 in the template").arg(code(name), code(meant)), splices);
    }
    if (forShell) {
        offer(safeIf(setThere), tr("Escape %1, so that it is passed on as it is").arg(code("${" + name + '}')),
              escaped(uses), setThere ? QString() : tr("If a Terraform value was meant, the text will lack it."));
    }
    ask({Question::Kind::Expression, tr("Value of %1").arg(code(name))},
        tr("Pass a value for %1 in %2").arg(code(name), owner()), passed(name, m_answer));
}

} // namespace faultline::fix
