#include "fix/Fixer.h"

#include "base/Text.h"
#include "config/References.h"

namespace faultline::fix {
namespace {

using config::Node;

/// The literal part of @p value at @p path, such as `.rules[0]`; null where it is not written out.
const Node *partAt(const Node *value, std::string_view path)
{
    while (value && !path.empty()) {
        const std::string_view step = path.substr(0, path.find_first_of(".[", 1));
        path.remove_prefix(step.size());
        const Node &whole = value->unwrapped();
        if (step.starts_with('.')) {
            const Node *entry = whole.find(step.substr(1));
            value = entry ? &entry->value() : nullptr;
        } else {
            const auto index = static_cast<std::size_t>(text::toInt(step.substr(1, step.size() - 2)).value_or(-1));
            value = whole.is(Node::Kind::Tuple) && index < whole.children.size() ? &whole.children[index] : nullptr;
        }
    }
    return value;
}

/// What stands for each element of a sequence: its members, or the one that stands for all.
bool allElements(const config::Value &sequence, bool (*holds)(const config::Value &))
{
    return !sequence.members().empty() && std::ranges::all_of(sequence.members(), holds, &config::Value::Member::value);
}

} // namespace

void Fixer::mendType()
{
    const auto isSequence = [](std::string_view type) { return text::startsWithAny(type, "list", "set"); };
    const auto isPrimitive = [](std::string_view type) { return type == "string" || type == "number"; };
    const std::string_view part = detail("part");
    if (isSequence(detail("expected")) && isPrimitive(detail("found"))) {
        if (const Node *value = partAt(faultyNode(), part)) {
            addBrackets(*value);
        }
    } else if (isSequence(detail("found")) && !isSequence(detail("expected")) && part.ends_with(']') && !isLegacy()) {
        const Node *list = partAt(faultyNode(), part.substr(0, part.rfind('[')));
        if (list && list->is(Kind::Tuple) && !list->children.empty()) {
            removeBrackets(*list);
        }
    }
}

/// Up to 0.11, a variable without a type or default that is used as a list most likely lacks only its type.
bool Fixer::declareAsList(const Node &value)
{
    const Declaration *variable = isLegacy() ? m_module.find(config::addressOf(value.unwrapped())) : nullptr;
    if (!variable || variable->kind != Declaration::Kind::Variable || variable->find("type")
        || variable->find("default") || !variable->definition.value().is(Kind::Object)
        || variable->definition.file->isJson()) {
        return false;
    }
    offer(Safety::Review, tr("Declare %1 as a list").arg(code(variable->address)),
          Layout(*variable->definition.file).addArgument(*variable->definition.node, "type", stringLiteral("list")),
          tr("Whatever sets it must then give a list."));
    return true;
}

void Fixer::addBrackets(const Node &value)
{
    const Value known = valueOf(value);
    const std::string content = known.constant.value_or("");
    if (value.word.starts_with('<') || value.is(Kind::Tuple) || content.starts_with('[')) {
        return;
    }
    if (m_fault.check == check::Check::FunctionArgumentType && !known.constant && declareAsList(value)) {
        return;
    }
    if (value.plainText() == "") {
        offer(Safety::Review, tr("Use an empty list"), Splices().replace(at(value.range), "[]"));
        return;
    }
    const bool inValueFile =
        std::ranges::contains(m_module.valueFiles, &m_file, [](const auto &one) { return one.get(); });
    const bool separated = content.contains(",") || value.unwrapped().word == "join";
    if (separated && !inValueFile && detail("default").empty()) {
        offer(Safety::Review, tr("Split the text at its commas"), wrapped(m_fault.place, value, "split(\",\", ", ")"));
    }
    const bool needsCall =
        isLegacy() && std::ranges::contains(pathTo(at(value.range)), Kind::Interpolation, &Node::kind);
    const bool certain = known.isPrimitive() && !separated && m_fault.check != check::Check::FunctionArgumentType;
    offer(safeIf(certain), tr("Make it a list of one element"),
          Splices().surround(at(value.range), needsCall ? "list(" : "[", needsCall ? ")" : "]"),
          certain ? QString() : tr("This is wrong if the value stands for several."));
}

void Fixer::removeBrackets(const Node &list)
{
    const Node &element = list.operand();
    const Node &inner = element.unwrapped();
    const auto isKnownList = [this](const Node &one) { return valueOf(one).isSequence(); };
    const Safety safety = safeIf(std::ranges::any_of(list.children, isKnownList));
    // Without the brackets, a comment or a line break could end the expression.
    const bool plain =
        list.children.size() == 1 && m_layout.commentsIn({list.range.begin, element.range.begin}).empty()
        && m_layout.commentsIn({element.range.end, list.range.end}).empty()
        && (!m_layout.breaksLine(inner.range) || inner.is(Kind::Call) || inner.is(Kind::Tuple) || inner.is(Kind::For));
    if (plain) {
        offer(
            safety, tr("Remove the brackets around the list"),
            Splices().remove(at({list.range.begin, inner.range.begin})).remove(at({inner.range.end, list.range.end})));
    } else {
        offer(safety, tr("Flatten the lists into one"), Splices().surround(at(list.range), "flatten(", ")"));
    }
}

void Fixer::listJoinArguments()
{
    const auto call = std::ranges::find_if(m_path.rbegin(), m_path.rend(), [this](const Node *node) {
        return node->is(Kind::Call) && node->word == "join" && node->range.begin < m_fault.place.range.begin;
    });
    if (call == m_path.rend()) {
        return;
    }
    // `join` takes several lists, so those that are lists already stay as they are.
    const std::span<const Node> arguments = std::span((*call)->children).subspan(1);
    if (arguments.size() == 1 && !valueOf(arguments.front()).constant && declareAsList(arguments.front())) {
        return;
    }
    const auto isLoose = [&](std::size_t index) {
        return index < arguments.size() && !valueOf(arguments[index]).isCollection();
    };
    bool certain = arguments.size() > 1;
    Splices splices;
    for (std::size_t index = 0; index < arguments.size(); ++index) {
        if (!isLoose(index)) {
            continue;
        }
        const Node &argument = arguments[index];
        const Value value = valueOf(argument);
        certain = certain && value.isPrimitive();
        // The `list` of 0.11 takes no numbers.
        const bool converts = isLegacy() && value.isPrimitive() && value.kind != Value::Kind::String;
        const std::string_view opener = isLegacy() ? "list(" : "[";
        const std::string_view closer = isLegacy() ? ")" : "]";
        splices.surround(at(argument.range),
                         std::string(isLoose(index - 1) ? "" : opener).append(converts ? "\"${" : ""),
                         std::string(converts ? "}\"" : "").append(isLoose(index + 1) ? "" : closer));
    }
    offer(safeIf(certain), tr("Pass the strings to `join` as a list"), splices,
          certain ? QString() : tr("This is wrong for any of them that is a list already."));
}

/// The elements of a list outside any string, as lists for 0.11's `join`.
std::string Fixer::legacyListArguments(const Node &list)
{
    std::vector<std::string> lists;
    bool open = false;
    for (const Node &element : list.children) {
        const Node &inner = element.unwrapped();
        const std::string source = inner.is(Kind::Number) ? stringLiteral(inner.word) : std::string(textOf(inner));
        const bool isList = valueOf(element).isSequence();
        if (!isList && open) {
            lists.back().insert(lists.back().size() - 1, ", " + source);
        } else {
            lists.push_back(isList ? source : "list(" + source + ')');
        }
        open = !isList;
    }
    return lists.empty() ? "list()" : text::join(lists, ", ");
}

void Fixer::joinCollection()
{
    const Node *value = faultyNode();
    if (!value) {
        return;
    }
    const Value known = valueOf(*value);
    const bool nested = std::ranges::any_of(known.members(), &Value::isCollection, &Value::Member::value);
    // Any text will do for these, which only notice changes.
    const Safety safety = safeIf(m_fault.subject == "triggers" || m_fault.subject == "keepers");
    const QString joins = tr("Join the list into one string");
    if (isLegacy() && value->is(Kind::Tuple)) {
        if (m_layout.commentsIn(value->range).empty() || !m_layout.breaksLine(value->range)) {
            offer(safety, joins,
                  Splices().replace(m_fault.place, "\"${join(\",\", " + legacyListArguments(*value) + ")}\""));
        }
        return;
    }
    if ((known.isSequence() || text::startsWithAny(detail("found"), "list", "set")) && !nested) {
        offer(safety, joins, wrapped(m_fault.place, *value, "join(\",\", ", ")"));
    }
    offer(safety, tr("Encode the value as JSON"), wrapped(m_fault.place, *value, "jsonencode(", ")"));
}

void Fixer::convertForEach()
{
    const Node *value = faultyNode();
    const Value known = value ? valueOf(*value) : Value();
    if (!value || known.isPrimitive() || known.isMapping() || value->unwrapped().word == "toset") {
        return;
    }
    const auto readsAttribute = [](const config::Reference &reference) {
        return reference.address == "each.value" && reference.steps[0];
    };
    if (allElements(known, [](const Value &one) { return one.isMapping(); })
        || std::ranges::any_of(m_fault.declaration->references, readsAttribute)) {
        const auto keyedBy = [&](const std::string &attribute) {
            return wrapped(m_fault.place, *value, "{ for item in ", " : item." + attribute + " => item }");
        };
        Question question{Question::Kind::Name, tr("Attribute that tells the elements apart")};
        if (!known.members().empty()) {
            std::ranges::transform(known.members().front().value.members(), std::back_inserter(question.choices),
                                   &Value::Member::name);
        }
        const QString risk = tr("The keys become part of the addresses, so each must be unique and stay the same.");
        if (std::ranges::contains(question.choices, "name")) {
            offer(Safety::Review, tr("Make a map with `name` as the key"), keyedBy("name"), risk);
        }
        ask(question, tr("Make a map for %1 with a key of your choice").arg(owner()), keyedBy(m_answer), risk);
    } else if (allElements(known, [](const Value &one) { return one.kind == Value::Kind::Number; })) {
        offer(Safety::Review, tr("Convert the numbers to a set of strings"),
              wrapped(m_fault.place, *value, "toset([for number in ", " : tostring(number)])"),
              tr("`each.value` is then a string."));
    } else {
        const bool strings = allElements(known, [](const Value &one) { return one.kind == Value::Kind::String; });
        offer(safeIf(strings), tr("Convert the list with `toset`"), wrapped(m_fault.place, *value, "toset(", ")"),
              strings ? tr("Repeated elements count once.") : tr("This works only if the elements are strings."));
    }
}

void Fixer::readFile()
{
    const Node *value = faultyNode();
    if (!value) {
        return;
    }
    // A variable that is named for the content was given the path by its caller.
    Entry origin{&m_file, faultyEntry()};
    const Declaration *variable = m_module.find(config::addressOf(value->unwrapped()));
    if (variable && variable->kind == Declaration::Kind::Variable && variable->name.ends_with("pem")
        && m_module.callers.size() == 1 && m_module.callers.front()->find(variable->name)) {
        origin = m_module.callers.front()->find(variable->name);
    }
    offer(Safety::Review, tr("Pass the content of the file, with `file`"),
          wrapped(origin.at(origin.value()), origin.value(), "file(", ")"),
          tr("The file must exist before Terraform runs, and its content is kept in the state."));
}

} // namespace faultline::fix
