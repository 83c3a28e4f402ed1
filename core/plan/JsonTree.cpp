#include "plan/JsonTree.h"

#include "base/Text.h"

#include <QCoreApplication>
#include <QHashFunctions>

#include <simdjson.h>

namespace faultline {
namespace {

namespace ondemand = simdjson::ondemand;

/// Builds trees. Children gather on one stack, so that each holder allocates once.
class TreeBuilder
{
public:
    JsonTree build(ondemand::value value, std::string_view key, int depth)
    {
        m_values = 0;
        return treeOf(value, key, depth);
    }

private:
    // NOLINTNEXTLINE(misc-no-recursion): bounded by JsonTree::maxDepth
    JsonTree treeOf(ondemand::value value, std::string_view key, int depth)
    {
        if (depth > JsonTree::maxDepth) {
            throw simdjson::simdjson_error(simdjson::DEPTH_ERROR);
        }
        if (++m_values > JsonTree::maxValues) {
            throw simdjson::simdjson_error(simdjson::CAPACITY);
        }
        JsonTree tree{.key = key};
        const std::ptrdiff_t first = std::ssize(m_stack);
        switch (value.type().value()) {
        case ondemand::json_type::object:
            tree.type = JsonTree::Type::Object;
            for (auto field : value.get_object()) {
                const std::string_view name = field.unescaped_key();
                m_stack.push_back(treeOf(field.value(), name, depth + 1));
            }
            if (const auto members = std::span(m_stack).subspan(first);
                !std::ranges::is_sorted(members, {}, &JsonTree::key)) {
                std::ranges::sort(members, {}, &JsonTree::key);
            }
            break;
        case ondemand::json_type::array:
            tree.type = JsonTree::Type::List;
            for (auto element : value.get_array()) {
                m_stack.push_back(treeOf(element.value(), {}, depth + 1));
            }
            break;
        case ondemand::json_type::string:
            tree.type = JsonTree::Type::String;
            tree.text = value.get_string().value();
            break;
        case ondemand::json_type::null:
            return tree;
        default:
            // As spelt, since Terraform's numbers have any size.
            tree.type = JsonTree::Type::Literal;
            tree.text = text::trimEnd(value.raw_json_token());
            tree.holdsTrue = tree.text == "true";
            if (tree.text.empty() || !std::ranges::all_of(tree.text, isInLiteral)) {
                throw simdjson::simdjson_error(simdjson::NUMBER_ERROR);
            }
        }
        tree.children.assign(std::make_move_iterator(m_stack.begin() + first), std::make_move_iterator(m_stack.end()));
        m_stack.resize(first);

        const std::hash<std::string_view> hashOf;
        tree.hash = qHashMulti(0, static_cast<int>(tree.type), hashOf(tree.text));
        for (const JsonTree &child : tree.children) {
            tree.hash = qHashMulti(tree.hash, hashOf(child.key), child.hash);
            tree.holdsTrue |= child.holdsTrue;
        }
        return tree;
    }

    static bool isInLiteral(char c) { return text::isAlphanumeric(c) || c == '-' || c == '+' || c == '.'; }

    std::vector<JsonTree> m_stack;
    std::size_t m_values = 0;
};

bool giveMember(std::string_view name, ondemand::value value, const std::function<bool(JsonTree)> &take)
{
    TreeBuilder builder;
    if (value.type().value() != ondemand::json_type::array) {
        return take(builder.build(value, name, 1));
    }
    for (auto element : value.get_array()) {
        if (!take(builder.build(element.value(), name, 2))) {
            return false;
        }
    }
    return true;
}

} // namespace

const JsonTree &JsonTree::null()
{
    static const JsonTree nothing;
    return nothing;
}

const JsonTree &JsonTree::operator[](std::string_view name) const
{
    const auto found = std::ranges::lower_bound(children, name, {}, &JsonTree::key);
    return type == Type::Object && found != children.end() && found->key == name ? *found : null();
}

const JsonTree &JsonTree::at(std::size_t index) const
{
    return type == Type::List && index < children.size() ? children[index] : null();
}

Result<void> readJsonMembers(const Bytes &bytes, std::initializer_list<std::string_view> names,
                             const std::function<bool(JsonTree)> &take)
{
    simdjson::padded_string content(bytes.size());
    const Result<std::size_t> length = bytes.read(0, {content.data(), content.size()});
    if (!length) {
        return std::unexpected(length.error());
    }
    std::string_view json = text::trimEnd({content.data(), *length});
    json.remove_prefix(std::min(json.find('{'), json.size()));
    json.remove_suffix(json.ends_with("```") ? 3 : 0);
    try {
        ondemand::parser parser;
        ondemand::document document =
            parser.iterate(json.data(), json.size(), json.size() + simdjson::SIMDJSON_PADDING);
        for (auto field : document.get_object()) {
            const std::string_view name = field.unescaped_key();
            if (std::ranges::contains(names, name) && !giveMember(name, field.value(), take)) {
                return cancellation();
            }
        }
        // Only a place past the end is no place.
        if (document.current_location().error() == simdjson::SUCCESS) {
            throw simdjson::simdjson_error(simdjson::TRAILING_CONTENT);
        }
    } catch (const simdjson::simdjson_error &error) {
        return fail(error.error() == simdjson::CAPACITY
                        ? QCoreApplication::translate("PlanJson", "One of its parts holds more than %L1 values.")
                              .arg(JsonTree::maxValues)
                        : QString::fromUtf8(error.what()));
    }
    return {};
}

} // namespace faultline
