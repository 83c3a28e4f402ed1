#include "fix/Fixer.h"

#include "base/Text.h"
#include "check/Spelling.h"

namespace faultline::fix {

/// Puts @p right where @p wrong stands last in the fault's place.
Splices Fixer::renamed(std::string_view wrong, std::string_view right) const
{
    if (const Node *entry = faultyEntry(); entry && entry->word == wrong && entry->header() == m_fault.place.range) {
        return m_layout.renameKey(parentOf(*entry), *entry, right);
    }
    const std::size_t start = m_fault.place.text().rfind(wrong);
    if (start == std::string_view::npos) {
        return {};
    }
    const auto begin = static_cast<std::uint32_t>(m_fault.place.range.begin + start);
    return Splices().replace(at({begin, begin + static_cast<std::uint32_t>(wrong.size())}), std::string(right));
}

void Fixer::respell()
{
    const std::vector<std::string> &meant = m_fault.suggestions;
    if (meant.empty()) {
        return;
    }
    const bool wholeAddress = m_fault.check != check::Check::UnknownOutput && !detail("address").empty();
    const std::string_view wrong = wholeAddress ? detail("address") : m_fault.subject;
    const check::Slip slip = check::slipBetween(wrong, meant.front());
    if (meant.size() > 1 || slip == check::Slip::Sibling) {
        ask({Question::Kind::Choice, tr("Which did you mean?"), meant}, tr("Correct %1").arg(code(wrong)),
            renamed(wrong, m_answer));
        return;
    }
    offer(safeIf(slip == check::Slip::Typo), tr("Change %1 to %2").arg(code(wrong), code(meant.front())),
          renamed(wrong, meant.front()),
          slip == check::Slip::Typo ? QString() : tr("It is the nearest name, but another may have been meant."));
}

void Fixer::respellModuleArgument()
{
    const auto isUsed = [address = "var." + m_fault.subject](const Declaration &declaration) {
        return std::ranges::contains(declaration.references, address, &config::Reference::address);
    };
    // Where the module uses the name, its declaration is what is missing.
    if (std::ranges::none_of(m_fault.declaration->callee->declarations, isUsed)) {
        respell();
    }
}

void Fixer::respellPath()
{
    const std::string_view path = detail("path");
    const std::string_view wrong = path.substr(path.rfind('/') + 1);
    if (!m_fault.suggestions.empty() && !wrong.empty()) {
        ask({Question::Kind::Choice, tr("Which did you mean?"), m_fault.suggestions}, tr("Correct %1").arg(code(path)),
            renamed(wrong, m_answer));
    }
}

void Fixer::qualifyName()
{
    const std::vector<std::string> &meant = m_fault.suggestions;
    if (meant.size() == 1) {
        offer(Safety::Safe, tr("Change %1 to %2").arg(code(m_fault.subject), code(meant.front())),
              Splices().replace(m_fault.place, meant.front()));
    } else if (meant.empty()) {
        escapeShellVariable();
    } else {
        ask({Question::Kind::Choice, tr("Which did you mean?"), meant}, tr("Correct %1").arg(code(m_fault.subject)),
            Splices().replace(m_fault.place, m_answer));
    }
}

bool Fixer::isPassedIn(std::string_view variable) const
{
    return m_module.assignment(variable) || std::ranges::any_of(m_module.callers, [&](const Declaration *call) {
               return static_cast<bool>(call->find(variable));
           });
}

/// Declares it after the last variable of the file that has the most, or else at the end of the fault's file.
Splices Fixer::declared(std::string_view variable) const
{
    const auto fileOf = [](const Declaration *one) { return one->definition.file; };
    Entry last{&m_file};
    std::size_t most = 0;
    for (auto rest = m_module.declarationsOf(Declaration::Kind::Variable); !rest.empty();) {
        const config::SourceFile *file = fileOf(rest.front());
        const std::size_t count =
            std::ranges::partition_point(rest, std::bind_front(std::equal_to(), file), fileOf) - rest.begin();
        if (!file->isJson() && file->faults().empty() && count >= most) {
            most = count;
            last = rest[count - 1]->definition;
        }
        rest = rest.subspan(count);
    }
    return last.file->faults().empty()
               ? Layout(*last.file).addAfter(last.node, "variable " + stringLiteral(variable) + " {}")
               : Splices();
}

void Fixer::mendUndeclaredVariable()
{
    const QString title = tr("Declare the variable %1").arg(code(m_fault.subject));
    if (isPassedIn(m_fault.subject)) {
        offer(Safety::Safe, title, declared(m_fault.subject));
        return;
    }
    respell();
    offer(Safety::Review, title, declared(m_fault.subject),
          m_module.callers.empty() ? tr("It has no value yet, so Terraform will ask for one.")
                                   : tr("Each call of this module must then set it."));
}

void Fixer::renameDuplicate()
{
    const Node &definition = *m_fault.declaration->definition.node;
    if (m_fault.declaration->kind == Declaration::Kind::Provider) {
        return;
    }
    const Node &name = definition.labels().empty() ? definition.key() : definition.labels().back();
    ask({Question::Kind::Name, tr("New name")},
        tr("Rename the second %1 on line %2").arg(owner()).arg(m_fault.place.line()),
        Splices().replace(at(name.children.empty() ? name.range : name.operand().range), m_answer),
        tr("References keep pointing to the first. An object in the state under the old name stays with the first."));
}

void Fixer::unquoteLiteral()
{
    const bool interpolating = std::ranges::contains(m_path, Kind::Interpolation, &Node::kind);
    offer(Safety::Review, tr("Use the value of %1").arg(code(m_fault.subject)),
          Splices().replace(m_fault.place, interpolating ? m_fault.subject : asValue(m_fault.subject)),
          tr("The value changes, so the plan may update or replace what uses it."));
}

} // namespace faultline::fix
