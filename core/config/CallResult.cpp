#include "config/Evaluator.h"

#include "base/Text.h"
#include "config/Functions.h"

namespace faultline::config {
namespace {

bool isOneOf(std::string_view name, std::initializer_list<std::string_view> names)
{
    return std::ranges::contains(names, name);
}

/// The result of `format`, where its only verb is `%s`.
std::optional<Value> formatted(std::span<const Value> arguments)
{
    if (!std::ranges::all_of(arguments, [](const Value &value) { return value.constant.has_value(); })) {
        return std::nullopt;
    }
    std::string_view rest = *arguments.front().constant;
    const bool anchored = rest.starts_with("%s") && arguments.size() > 1 && arguments[1].anchored;
    if (std::ranges::count(arguments, true, &Value::anchored) > (anchored ? 1 : 0)) {
        return std::nullopt;
    }
    std::string result;
    for (const Value &argument : arguments.subspan(1)) {
        const std::string_view before = rest.substr(0, rest.find('%'));
        rest.remove_prefix(before.size());
        if (!text::consume(rest, "%s")) {
            return std::nullopt;
        }
        result.append(before).append(*argument.constant);
    }
    Value value = Value::literal(Value::Kind::String, result.append(rest));
    value.anchored = anchored;
    return rest.contains("%") ? std::nullopt : std::optional(value);
}

std::optional<Value> merged(std::span<const Value> arguments)
{
    std::vector<Value::Member> members;
    for (const Value &argument : arguments) {
        if (argument.kind != Value::Kind::Object) {
            return std::nullopt;
        }
        std::erase_if(members, [&](const Value::Member &member) { return argument.member(member.name); });
        members.insert(members.end(), argument.members().begin(), argument.members().end());
    }
    return Value::structure(Value::Kind::Object, std::move(members));
}

} // namespace

Value callResult(std::string_view name, std::span<const Value> arguments)
{
    const Function *function = findFunction(name);
    if (!function) {
        return {};
    }
    Value result = function->resultType();
    if (arguments.empty()) {
        result.afterApply = name == "timestamp" || name == "uuid";
        return result;
    }
    const Value &first = arguments.front();
    if (name == "sensitive" || name == "nonsensitive") {
        return {.kind = first.isPrimitive() ? first.kind : Value::Kind::Unknown, .sensitive = name == "sensitive"};
    }
    if (name == "format") {
        result = formatted(arguments).value_or(result);
    } else if (name == "merge") {
        result = merged(arguments).value_or(result);
    } else if (isOneOf(name, {"toset", "tolist", "tomap"})) {
        result = Value::collection(result.kind, first.element());
    }
    // These choose among their arguments, so no one argument decides.
    if (isOneOf(name, {"try", "can", "coalesce", "coalescelist", "lookup", "element", "issensitive", "list", "map"})) {
        return result;
    }
    const auto isLate = [](const Value::Member &member) { return member.value.afterApply; };
    result.afterApply =
        std::ranges::any_of(arguments, &Value::afterApply)
        || (isOneOf(name, {"toset", "compact", "distinct"}) && std::ranges::any_of(first.members(), isLate));
    result.sensitive =
        result.sensitive || (result.kind == Value::Kind::String && std::ranges::any_of(arguments, &Value::sensitive));
    return result;
}

} // namespace faultline::config
