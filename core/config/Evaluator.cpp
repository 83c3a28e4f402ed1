#include "config/Evaluator.h"

#include "base/Text.h"
#include "config/Limits.h"
#include "config/References.h"

#include <QScopedValueRollback>

#include <ranges>

// NOLINTBEGIN(misc-no-recursion): bounded by limits::evaluationDepth
namespace faultline::config {
namespace {

constexpr std::size_t maxCallersAsked = 100; ///< For each variable without a type.

/// Whether the provider makes up this attribute when it creates the resource.
bool isSetOnCreation(const Declaration &resource, std::string_view attribute)
{
    const bool random = resource.type.starts_with("random_") && (attribute == "result" || attribute == "hex");
    return resource.kind == Declaration::Kind::Resource && !resource.find(attribute)
           && (attribute == "id" || attribute == "arn" || random);
}

bool isTrue(const Entry &entry)
{
    return entry && (entry.value().word == "true" || entry.plainText() == "true");
}

Value elementAt(const Value &collection, const std::optional<std::string> &key)
{
    const Value *member = nullptr;
    if (key && collection.kind == Value::Kind::Object) {
        member = collection.member(*key);
    } else if (key && collection.kind == Value::Kind::Tuple) {
        const auto index = static_cast<std::size_t>(text::toInt(*key).value_or(-1));
        member = index < collection.members().size() ? &collection.members()[index].value : nullptr;
    }
    return member ? *member : collection.element();
}

} // namespace

bool isSplatted(const Node &node)
{
    return node.is(Node::Kind::Splat) || (node.is(Node::Kind::Attribute) && isSplatted(node.operand()));
}

Value Evaluator::evaluate(const Node &node, const Declaration &scope)
{
    if (m_depth == limits::evaluationDepth) {
        return {};
    }
    const QScopedValueRollback deeper(m_depth, m_depth + 1);
    return compute(node.unwrapped(), scope);
}

Value Evaluator::compute(const Node &node, const Declaration &scope)
{
    switch (node.kind) {
    case Node::Kind::Null:
        return {Value::Kind::Null};
    case Node::Kind::Bool:
        return Value::literal(Value::Kind::Bool, std::string(node.word));
    case Node::Kind::Number:
        return Value::literal(Value::Kind::Number, std::string(node.word));
    case Node::Kind::Template:
        return templateValue(node, scope);
    case Node::Kind::Tuple:
    case Node::Kind::Object:
        return structureValue(node, scope);
    case Node::Kind::Unary:
    case Node::Kind::Binary:
        return operation(node, scope);
    case Node::Kind::Conditional:
        return node.word == "?" ? conditional(node, scope) : Value();
    case Node::Kind::For:
        return node.word == "%{" ? Value() : Value{node.word == "[" ? Value::Kind::List : Value::Kind::Map};
    case Node::Kind::Attribute:
    case Node::Kind::Index:
    case Node::Kind::Splat:
        return step(node, scope);
    case Node::Kind::Call: {
        if (const auto known = m_known.find(&node); known != m_known.end()) {
            return known->second;
        }
        std::vector<Value> arguments;
        arguments.reserve(node.children.size());
        for (const Node &argument : node.children) {
            arguments.push_back(evaluate(argument, scope));
        }
        return m_known[&node] = callResult(node.word, arguments);
    }
    default:
        return {};
    }
}

Value Evaluator::templateValue(const Node &node, const Declaration &scope)
{
    Value whole = Value::literal(Value::Kind::String, {});
    bool exact = node.word != "<<-";
    for (const Node &part : node.children) {
        const Value value = part.is(Node::Kind::Text)
                                ? Value::literal(Value::Kind::String, decodedText(part, node, scope.module->dialect()))
                                : evaluate(part, scope);
        const bool first = &part == &node.operand();
        const bool strips = part.is(Node::Kind::Interpolation) && part.word.contains("~");
        exact = exact && value.constant && !strips && (first || !value.anchored)
                && whole.constant->size() + value.constant->size() <= limits::constantBytes;
        if (exact) {
            whole.constant->append(*value.constant);
        }
        whole.anchored = first ? value.anchored : whole.anchored;
        whole.sensitive = whole.sensitive || value.sensitive;
        whole.afterApply = whole.afterApply || value.afterApply;
    }
    if (!exact) {
        whole.constant.reset();
    }
    // Up to 0.11, a heredoc that holds only an interpolation may pass on a list.
    return scope.module->dialect() == Dialect::Hcl1 && node.word.starts_with('<') && !exact ? Value() : whole;
}

Value Evaluator::structureValue(const Node &node, const Declaration &scope)
{
    const bool object = node.is(Node::Kind::Object);
    std::vector<Value::Member> members;
    members.reserve(node.children.size());
    for (const Node &child : node.children) {
        if (object && (child.word.empty() || !child.labels().empty())) {
            return {Value::Kind::Map};
        }
        members.push_back({std::string(object ? child.word : ""), evaluate(object ? child.value() : child, scope)});
    }
    return Value::structure(object ? Value::Kind::Object : Value::Kind::Tuple, std::move(members));
}

Value Evaluator::operation(const Node &node, const Declaration &scope)
{
    const bool arithmetic = node.word.size() == 1 && std::string_view("+-*/%").contains(node.word);
    Value result{arithmetic ? Value::Kind::Number : Value::Kind::Bool};
    // One side of these may decide alone.
    if (node.word != "&&" && node.word != "||") {
        for (const Node &child : node.children) {
            const Value operand = evaluate(child, scope);
            result.sensitive = result.sensitive || (operand.sensitive && operand.isPrimitive());
            result.afterApply = result.afterApply || operand.afterApply;
        }
    }
    return result;
}

Value Evaluator::conditional(const Node &node, const Declaration &scope)
{
    const Value yes = evaluate(node.children[1], scope);
    const Value no = evaluate(node.children[2], scope);
    Value result{.sensitive =
                     m_inputs == Inputs::Presumed ? yes.sensitive || no.sensitive : yes.sensitive && no.sensitive,
                 .afterApply = evaluate(node.operand(), scope).afterApply || (yes.afterApply && no.afterApply)};
    if (yes.isMapping() && no.isMapping()) {
        result.kind = Value::Kind::Map;
    } else if (yes.kind == no.kind && yes.kind != Value::Kind::Tuple) {
        result.kind = yes.kind;
    } else if (yes.isSequence() && no.isSequence() && yes.kind != Value::Kind::Set && no.kind != Value::Kind::Set) {
        result.kind = Value::Kind::List;
    }
    return result;
}

Value Evaluator::step(const Node &node, const Declaration &scope)
{
    if (const std::string address = addressOf(node); !address.empty()) {
        return named(address, scope);
    }
    const Node &operand = node.operand();
    if (node.is(Node::Kind::Attribute)) {
        const bool keyed = operand.is(Node::Kind::Index) || operand.is(Node::Kind::Splat);
        const std::string owner = addressOf(keyed ? operand.operand() : operand);
        const Declaration *target = owner.empty() ? nullptr : scope.module->find(owner);
        if (target && (target->isResource() || target->callee) && keyed == target->isRepeated()) {
            Value value = attributeOf(*target, node.word);
            return isSplatted(node) ? Value::collection(Value::Kind::List, std::move(value)) : value;
        }
    }
    if (isSplatted(node)) {
        return {Value::Kind::List};
    }
    if (isSplatted(operand)) {
        return {};
    }
    return elementAt(evaluate(operand, scope),
                     node.is(Node::Kind::Index) ? evaluate(node.value(), scope).constant : std::string(node.word));
}

Value Evaluator::named(const std::string &address, const Declaration &scope)
{
    const Module &module = *scope.module;
    if (address == "path.module" || (address == "path.root" && module.isDeployed())) {
        return {.kind = Value::Kind::String, .constant = module.directory, .anchored = true};
    }
    if (address == "count.index") {
        return {Value::Kind::Number};
    }
    if (address == "each.key" || address.starts_with("path.") || address == "terraform.workspace") {
        return {Value::Kind::String};
    }
    // A block may have no instances, and then nothing is wrong with how it reads them.
    if (const Entry collection =
            address == "each.value" && m_inputs == Inputs::Presumed ? scope.find("for_each") : Entry()) {
        // The marker stops a `for_each` that refers to `each`.
        if (const auto [known, isNew] = m_known.try_emplace(collection.node); !isNew) {
            return known->second;
        }
        return m_known[collection.node] = evaluate(collection.value(), scope).element();
    }
    const Declaration *target = text::startsWithAny(address, "var.", "local.") ? module.find(address) : nullptr;
    return target ? declared(*target) : Value();
}

Value Evaluator::attributeOf(const Declaration &target, std::string_view attribute)
{
    if (const Declaration *output = target.callee ? target.callee->find("output.", attribute) : nullptr) {
        return declared(*output);
    }
    return isSetOnCreation(target, attribute) ? Value{.afterApply = true} : Value();
}

Value Evaluator::declared(const Declaration &declaration)
{
    // Until it is known it is unknown, which ends any cycle.
    if (const auto [known, isNew] = m_known.try_emplace(&declaration); !isNew) {
        return known->second;
    }
    Value value;
    if (declaration.kind == Declaration::Kind::Variable) {
        value = variable(declaration);
    } else if (declaration.kind == Declaration::Kind::Local) {
        value = evaluate(declaration.entries.front().value(), declaration);
    } else if (const Entry result = declaration.find("value"); result && !declaration.find("type")) {
        value = evaluate(result.value(), declaration);
    }
    value.sensitive = value.sensitive || isTrue(declaration.find("sensitive"));
    return m_known[&declaration] = value;
}

Value Evaluator::declaredType(const Declaration &variable)
{
    if (const Entry type = variable.find("type")) {
        const auto [known, isNew] = m_known.try_emplace(type.node);
        return isNew ? known->second = typeFrom(type.value()) : known->second;
    }
    if (variable.module->dialect() == Dialect::Hcl2 || variable.isDamaged()) {
        return {};
    }
    const Entry fallback = variable.find("default");
    if (fallback && fallback.value().is(Node::Kind::Tuple)) {
        const bool ofMaps = std::ranges::contains(fallback.value().children, Node::Kind::Object, &Node::kind);
        return ofMaps ? Value() : Value{Value::Kind::List};
    }
    return {fallback && fallback.value().is(Node::Kind::Object) ? Value::Kind::Map : Value::Kind::String};
}

Value Evaluator::variable(const Declaration &declaration)
{
    Value value = declaredType(declaration);
    if (value.kind == Value::Kind::String && !declaration.find("type")) {
        // Where a value shows that a collection is meant, the declaration is at fault and not each use.
        if (const Value given = collectionGivenTo(declaration); given.isCollection()) {
            const Value::Kind shape = given.isSequence() ? Value::Kind::List : Value::Kind::Map;
            return m_inputs == Inputs::Presumed ? given : Value{shape};
        }
    }
    if (m_inputs == Inputs::Declared) {
        return value;
    }
    Value input = presumedInput(declaration);
    if (const Entry type = declaration.find("type");
        value.kind == Value::Kind::Unknown && (!type || type.value().word == "any")) {
        return input;
    }
    if (value.isPrimitive() && input.isPrimitive()) {
        value.constant = input.constant;
        value.anchored = input.anchored;
        value.sensitive = input.sensitive;
    }
    value.afterApply = input.afterApply;
    return value;
}

Value Evaluator::collectionGivenTo(const Declaration &variable)
{
    for (const Declaration *call : std::views::take(variable.module->callers, maxCallersAsked)) {
        const Entry argument = call->find(variable.name);
        if (Value given = argument ? evaluate(argument.value(), *call) : Value(); given.isCollection()) {
            return given;
        }
    }
    const Entry assigned = variable.module->callers.empty() ? variable.module->assignment(variable.name) : Entry();
    return assigned ? evaluate(assigned.value(), variable) : Value();
}

Value Evaluator::presumedInput(const Declaration &variable)
{
    const Module &module = *variable.module;
    if (module.callers.size() > 1) {
        return {};
    }
    const Declaration &scope = module.callers.empty() ? variable : *module.callers.front();
    if (const Entry given = module.callers.empty() ? module.assignment(variable.name) : scope.find(variable.name)) {
        return evaluate(given.value(), scope);
    }
    const Entry fallback = variable.find("default");
    Value value = fallback ? evaluate(fallback.value(), variable) : Value();
    // An empty default only stands for "not given".
    return value.constant == "" || (value.isCollection() && value.members().empty()) ? Value() : value;
}

} // namespace faultline::config
// NOLINTEND(misc-no-recursion)
