#include "fix/Fixer.h"

#include "base/Pattern.h"
#include "base/Text.h"

namespace faultline::fix {
namespace {

/// A path in the flat notation of 0.11, such as `tags.kubernetes.io/role` or `rule.0.port`, as a reference.
std::optional<std::string> asReference(std::string_view flat)
{
    static const Pattern plain(R"(^[\w-]+(?:\.[A-Za-z_][\w-]*|\[\d+\]|\["[^"\\$%]*"\])*$)");
    static const Pattern index(R"(\.(\d+)(\.|$))");
    static const Pattern mapKey(R"(^(\w*(?:tags|labels|annotations|metadata))\.([^"\\*%#]+)$)");
    if (const auto groups = mapKey.find(flat);
        groups && !isIdentifier((*groups)[2]) && !text::isDigit((*groups)[2].front())) {
        return std::string((*groups)[1]) + '[' + stringLiteral((*groups)[2]) + ']';
    }
    std::string reference = index.replaceAll(std::string(flat), "[\\1]\\2");
    return plain.foundIn(reference) && !text::isDigit(reference.front()) ? std::optional(reference) : std::nullopt;
}

/// The block @p header around @p lines.
std::string nested(std::string_view header, std::string_view lines)
{
    static const Pattern lineBreak("\n");
    return std::string(header) + " {" + lineBreak.replaceAll('\n' + std::string(lines), "\n\t") + "\n}";
}

} // namespace

void Fixer::unquoteType()
{
    const std::string &name = m_fault.subject;
    std::string type = name;
    if (name == "list" || name == "map") {
        // Up to 0.11 every number was a string, but elements could be lists and maps too.
        const Declaration &variable = *m_fault.declaration;
        std::vector<Value> given;
        for (const Entry &entry : {variable.find("default"), m_module.assignment(variable.name)}) {
            given.push_back(entry ? valueOf(entry.value()) : Value{Value::Kind::Null});
        }
        for (const Declaration *call : m_module.callers) {
            const Entry argument = call->find(variable.name);
            given.push_back(argument ? m_values.evaluate(argument.value(), *call) : Value{Value::Kind::Null});
        }
        const auto isFlat = [](const Value &value) {
            return value.kind == Value::Kind::Null
                   || (value.parts && std::ranges::all_of(value.members(), &Value::isPrimitive, &Value::Member::value));
        };
        const auto hasElements = [](const Value &value) { return !value.members().empty(); };
        type += std::ranges::all_of(given, isFlat) && std::ranges::any_of(given, hasElements) ? "(string)" : "(any)";
    } else if (!Question{Question::Kind::Expression}.problemWith(name).isEmpty()) {
        return;
    }
    offer(Safety::Safe, tr("Write the type without quotes"), Splices().replace(m_fault.place, type));
}

void Fixer::unquoteReference()
{
    const Node *node = faultyNode();
    if (!node || node->children.empty()) {
        return;
    }
    const std::string decoded = config::decodedText(node->operand(), *node, m_module.dialect());
    std::string_view flat = decoded;
    if (flat == "*") {
        const Node &list = parentOf(*node);
        if (detail("argument") == "ignore_changes" && list.is(Kind::Tuple) && list.children.size() == 1) {
            offer(Safety::Safe, tr("Write `all` in place of the wildcard"), Splices().replace(at(list.range), "all"));
        }
        return;
    }
    const bool wildcard = text::endsWithAny(flat, ".%", ".#", ".*");
    flat.remove_suffix(wildcard ? 2 : 0);
    if (const std::optional<std::string> reference = asReference(flat)) {
        const bool widens = wildcard && detail("argument") == "ignore_changes";
        offer(safeIf(!widens), tr("Write the reference without quotes"), Splices().replace(m_fault.place, *reference),
              widens ? tr("Changes to all of its elements are then ignored.") : QString());
    }
}

/// Turns the arguments of `map` into the entries of an object. Nothing where a comment stands inside a pair.
Splices Fixer::mapToObject(const Node &call) const
{
    Splices splices;
    for (std::size_t index = 0; index + 1 < call.children.size(); index += 2) {
        const Node &key = call.children[index];
        const Node &value = call.children[index + 1];
        const ByteRange gap{key.range.end, value.range.begin};
        if (!m_layout.commentsIn(gap).empty()) {
            return {};
        }
        // A bare key would be taken for a name, and a line break would end a value.
        const bool bare = !key.is(Kind::Template) && !key.is(Kind::Parentheses);
        const bool broken = m_layout.breaksLine(value.range) && (value.is(Kind::Conditional) || value.is(Kind::Binary));
        const bool padded = m_file.text(gap).starts_with(", ") && !m_layout.breaksLine(gap);
        const std::string padding(padded ? m_file.text(gap).substr(1) : " ");
        splices.insert(m_file, key.range.begin, bare ? "(" : "")
            .replace(at(gap), (bare ? ")" : "") + padding + (broken ? "= (" : "= "))
            .insert(m_file, value.range.end, broken ? ")" : "");
    }
    return splices;
}

void Fixer::replaceRemovedFunction()
{
    const Node *call = faultyNode();
    if (!call || !call->is(Kind::Call)) {
        return;
    }
    const bool isList = m_fault.subject == "list";
    const Place opener =
        at({call->range.begin, static_cast<std::uint32_t>(m_file.text().find('(', call->range.begin) + 1)});
    const Place closer = at({call->range.end - 1, call->range.end});
    const bool expands = !call->children.empty() && call->value().is(Kind::Expansion);
    if (expands) {
        if (const ByteRange dots{call->value().operand().range.end, call->value().range.end};
            isList && call->children.size() == 1) {
            offer(Safety::Safe, tr("Replace `list` with `tolist`"),
                  Splices().replace(opener, "tolist(").remove(at(dots)));
        }
    } else if (isList) {
        offer(Safety::Safe, tr("Replace `list` with `tolist`"),
              Splices().replace(opener, "tolist([").replace(closer, "])"));
    } else if (Splices splices = mapToObject(*call);
               call->children.size() % 2 == 0 && (!splices.isEmpty() || call->children.empty())) {
        const auto space = [&](ByteRange gap) { return call->children.empty() || gap.size() > 0 ? "" : " "; };
        const ByteRange inside =
            call->children.empty() ? ByteRange() : ByteRange{call->operand().range.begin, call->value().range.end};
        splices.replace(opener, std::string("tomap({") + space({opener.range.end, inside.begin}))
            .replace(closer, space({inside.end, closer.range.begin}) + std::string("})"));
        offer(Safety::Safe, tr("Replace `map` with `tomap`"), splices);
    }
}

/// Adds @p constraint to what the module requires of @p provider. Nothing if that is stated in an unknown way.
std::optional<Splices> Fixer::requiredVersion(std::string_view provider, std::string_view constraint) const
{
    Entry settings;
    Entry providers;
    Entry firstProvider;
    for (const Declaration &declaration : m_module.declarations) {
        if (declaration.kind == Declaration::Kind::Provider && !firstProvider
            && !declaration.definition.file->isJson()) {
            firstProvider = declaration.definition;
        } else if (declaration.kind == Declaration::Kind::Settings) {
            settings = settings ? settings : declaration.definition;
            providers = providers ? providers : declaration.find("required_providers");
        }
    }
    const Entry holder = providers ? providers : settings;
    if (holder ? holder.file->isJson() || !holder.node->is(Kind::Block) || !holder.value().is(Kind::Object)
               : !firstProvider) {
        return std::nullopt;
    }
    const Layout layout(*(holder ? holder : firstProvider).file);
    const std::string version = stringLiteral(constraint);
    if (const Entry known = providers.find(provider)) {
        const Entry stated = known.value().is(Kind::Object) ? known.find("version") : known;
        if (!stated) {
            return layout.addArgument(*known.node, "version", version).alone();
        }
        const std::string_view old = stated.plainText();
        if (old.empty()) {
            return std::nullopt;
        }
        return std::string_view(", " + std::string(old) + ',').contains(", " + std::string(constraint) + ',')
                   ? Splices()
                   : Splices().insert(*stated.file, stated.value().range.end - 1, ", " + std::string(constraint));
    }
    // This is the source that Terraform assumes without one.
    const std::string object =
        "{\n\tsource  = " + stringLiteral("hashicorp/" + std::string(provider)) + "\n\tversion = " + version + "\n}";
    if (providers) {
        return layout.addArgument(*providers.node, provider, object).alone();
    }
    const std::string block = nested("required_providers", std::string(provider) + " = " + object);
    if (settings) {
        return layout.addBlock(*settings.node, block);
    }
    return layout.addBefore(*firstProvider.node, nested("terraform", block));
}

void Fixer::moveProviderVersion()
{
    const Node *argument = faultyNode();
    const std::string_view constraint = detail("constraint");
    if (const auto required =
            argument && !constraint.empty() ? requiredVersion(m_fault.subject, constraint) : std::nullopt) {
        offer(Safety::Safe, tr("Move the version to `required_providers`"),
              m_layout.removeEntry(*argument).add(*required));
    }
}

} // namespace faultline::fix
