#include "config/Syntax.h"

#include "base/Text.h"

namespace faultline::config {
namespace {

/// Takes what follows a backslash off @p rest, and returns what it stands for.
std::string takeEscape(std::string_view &rest)
{
    const char letter = rest.front();
    rest.remove_prefix(1);
    if (letter == 'u' || letter == 'U') {
        const std::string_view digits = rest.substr(0, letter == 'u' ? 4 : 8);
        rest.remove_prefix(digits.size());
        const char32_t code = QByteArrayView(digits).toUInt(nullptr, 16);
        return QString::fromUcs4(&code, 1).toStdString();
    }
    const std::size_t control = std::string_view("nrt").find(letter);
    return {control == std::string_view::npos ? letter : "\n\r\t"[control]};
}

} // namespace

const Node *Node::find(std::string_view name) const
{
    const std::span<const Node> all = entries();
    const auto found = std::ranges::find(all, name, &Node::word);
    return found == all.end() ? nullptr : &*found;
}

std::optional<std::string_view> Node::plainText() const
{
    if (is(Kind::Word) || is(Kind::Number)) {
        return word;
    }
    if (!is(Kind::Template) || children.size() > 1) {
        return std::nullopt;
    }
    if (children.empty()) {
        return std::string_view();
    }
    return operand().is(Kind::Text) ? std::optional(operand().word) : std::nullopt;
}

const Node &Node::unwrapped() const
{
    const Node *node = this;
    while (node->is(Kind::Parentheses) || node->is(Kind::Interpolation)
           || (node->is(Kind::Template) && node->children.size() == 1 && node->operand().is(Kind::Interpolation))) {
        node = &node->operand();
    }
    return *node;
}

std::string decodedText(const Node &part, const Node &whole, Dialect dialect)
{
    const bool quoted = whole.word == "\"";
    std::string decoded;
    for (std::string_view rest = part.word; !rest.empty();) {
        if (quoted && rest.size() > 1 && text::consume(rest, "\\")) {
            decoded += takeEscape(rest);
            continue;
        }
        const bool doubled =
            dialect == Dialect::Hcl1 ? rest.starts_with("$$") : text::startsWithAny(rest, "$${", "%%{");
        decoded += rest.front();
        rest.remove_prefix(doubled ? 2 : 1);
    }
    return decoded;
}

} // namespace faultline::config
