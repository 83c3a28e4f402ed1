#include "fix/Fixer.h"

#include "base/Text.h"

#include <ranges>

namespace faultline::fix {

Fixer::Fixer(const check::ModuleFolder &folder, const check::Fault &fault, std::string_view answer)
    : m_folder(folder)
    , m_fault(fault)
    , m_module(*fault.module)
    , m_file(*fault.place.file)
    , m_answer(text::trim(answer))
    , m_layout(m_file)
    , m_path(pathTo(fault.place))
{}

std::vector<Remedy> Fixer::run(Method method) &&
{
    (this->*method)();
    return std::move(m_remedies);
}

void Fixer::offer(Safety safety, const QString &title, const Splices &splices, const QString &risk)
{
    if (!splices.isEmpty()) {
        m_remedies.push_back({{title, safety, risk, std::nullopt}, splices});
    }
}

void Fixer::ask(const Question &question, const QString &title, const Splices &splices, const QString &risk)
{
    if (!splices.isEmpty()) {
        m_remedies.push_back({{title, Safety::Review, risk, question}, splices});
    }
}

QString Fixer::code(std::string_view source)
{
    constexpr std::size_t maxShownBytes = 200;
    return u'`' + text::toQString(text::collapse(text::head(source, maxShownBytes))).replace(u'`', u'\'') + u'`';
}

std::string_view Fixer::detail(const std::string &name) const
{
    const auto found = m_fault.details.find(name);
    return found == m_fault.details.end() ? std::string_view() : found->second;
}

const config::Node *Fixer::faultyNode() const
{
    const auto found = std::ranges::find(m_path.begin() + 1, m_path.end(), m_fault.place.range, &Node::range);
    return found == m_path.end() ? nullptr : *found;
}

const config::Node *Fixer::faultyEntry() const
{
    const auto found = std::ranges::find_if(m_path.rbegin(), m_path.rend(), [](const Node *node) {
        return node->is(Kind::Argument) || node->is(Kind::Block);
    });
    return found == m_path.rend() ? nullptr : *found;
}

const config::Node &Fixer::parentOf(const Node &node) const
{
    return **std::prev(std::ranges::find(m_path, &node));
}

config::Value Fixer::valueOf(const Node &node)
{
    return m_fault.declaration ? m_values.evaluate(node, *m_fault.declaration) : Value();
}

QString Fixer::owner() const
{
    const Declaration &declaration = *m_fault.declaration;
    return code(declaration.address.empty() ? declaration.definition.name() : declaration.address);
}

std::string Fixer::asValue(std::string_view expression) const
{
    const bool literal = expression.empty() || text::isDigit(expression.front()) || expression == "true"
                         || expression == "false" || text::startsWithAny(expression, "\"", "[", "{", "-");
    return isLegacy() && !literal ? "\"${" + std::string(expression) + "}\"" : std::string(expression);
}

Splices Fixer::wrapped(const Place &place, const Node &value, const std::string &before, const std::string &after) const
{
    const config::SourceFile &file = *place.file;
    const Node &inner = value.unwrapped();
    const bool heredoc = inner.is(Kind::Template) && inner.word.starts_with('<');
    const Place target{&file, inner.range};
    if (!isLegacy() || std::ranges::contains(pathTo(target), Kind::Interpolation, &Node::kind)) {
        const Layout layout(file);
        return Splices().surround(target, before,
                                  heredoc ? layout.laidOut('\n' + after, layout.indentAt(inner.range.begin)) : after);
    }
    // Up to 0.11, only a string or a number can stand inside an interpolation as it stood outside.
    const bool fits = !heredoc && !inner.is(Kind::Tuple) && !inner.is(Kind::Object);
    return fits ? Splices().surround(target, "\"${" + before, after + "}\"") : Splices();
}

} // namespace faultline::fix
