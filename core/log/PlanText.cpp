#include "log/PlanText.h"

#include "base/Text.h"
#include "log/Quoting.h"
#include "plan/Consequences.h"
#include "plan/PlanWords.h"

namespace faultline {
namespace {

/// What follows @p marker in @p text; empty if it is not there.
std::string_view wordsAfter(std::string_view text, std::string_view marker)
{
    const std::size_t at = text.find(marker);
    return at == std::string_view::npos ? std::string_view() : text.substr(at + marker.size());
}

} // namespace

void PlanText::addEvent(const Event &event, const Line &line)
{
    endPart();
    if (event.kind == Event::Kind::OutputsOpened) {
        m_part = Part::Outputs;
    } else if (event.kind == Event::Kind::Planned || event.kind == Event::Kind::Noted
               || event.kind == Event::Kind::Drifted) {
        m_drifted = event.kind == Event::Kind::Drifted;
        open(*event.address, event.action, line);
    }
}

void PlanText::open(const Address &address, std::optional<Action> action, const Line &line)
{
    const std::string_view header = text::trim(line.text);
    // An instance key can hold any words.
    const std::string_view phrase = action == Action::Move ? header : header.substr(header.rfind(']') + 1);
    m_change = ResourceChange{.address = address, .action = action.value_or(Action::Update), .lines = line.span()};
    m_part = header.starts_with('#') ? Part::Reasons : Part::FlatBody;
    m_change->imported = action == Action::Import;
    m_change->deposed = phrase.contains("deposed");
    if (std::optional<Address> target = Address::parse(wordsAfter(phrase, " has moved to "))) {
        m_change->movedFrom = std::exchange(m_change->address, std::move(*target));
    } else if (action == Action::Create && phrase.contains("will not be destroyed")) {
        m_change->reasons.push_back(planwords::reason("forget"));
    } else if (phrase.contains("is tainted") || phrase.contains("(tainted")) {
        m_change->reasons.push_back(planwords::reason("tainted"));
    } else if (const std::string_view why = wordsAfter(phrase, " will be replaced"); !why.empty()) {
        m_change->reasons.emplace_back(text::trimStart(why.substr(1)));
    }
}

void PlanText::addJson(std::string_view object)
{
    if (!m_change) {
        return;
    }
    m_change->imported |= object.contains(R"("importing":)");
    m_change->movedFrom =
        Address::parse(quotedField(wordsAfter(object, R"("previous_resource":)"), R"("addr":)").value_or(""));
    if (std::string reason = planwords::reason(quotedField(object, R"("reason":)").value_or("")); !reason.empty()) {
        m_change->reasons.push_back(std::move(reason));
    }
    endPart();
}

bool PlanText::addReason(std::string_view words)
{
    if (!text::consume(words, "# ") && !words.starts_with("(because ")) {
        return false;
    }
    if (words.starts_with('(') && words.ends_with(')')) {
        words = words.substr(1, words.size() - 2);
    }
    if (text::consume(words, "moved from ")) {
        m_change->movedFrom = Address::parse(words);
    } else if (text::startsWithAny(words, "imported from ", "will be imported")) {
        m_change->imported = true;
    } else if (!words.starts_with("left over ")) {
        m_change->reasons.emplace_back(words);
    }
    return true;
}

bool PlanText::addLine(const Line &line)
{
    const std::string_view words = text::trim(line.text);
    bool taken = false;
    switch (m_part) {
    case Part::None:
        return false;
    case Part::Reasons:
        if (words.empty() || addReason(words)) {
            return !words.empty();
        }
        m_part = Part::Body;
        if (words.ends_with(" {") && (words.contains("resource \"") || words.contains("data \""))) {
            m_change->createsFirst = words.starts_with("+/-");
            return true;
        }
        [[fallthrough]];
    case Part::Body:
        m_part = words == "}" && !m_body.isNested() ? Part::None : m_part;
        taken = m_body.add(line.text, line.number);
        break;
    case Part::FlatBody:
        taken = m_body.addFlat(words, line.number);
        break;
    case Part::Outputs:
        if (m_body.isNested() || text::startsWithAny(words, "+ ", "- ", "~ ", "! ", "# ")) {
            return m_body.add(line.text, line.number);
        }
        if (!words.empty()) {
            endPart();
        }
        return false;
    }
    if (taken) {
        m_change->lines.last = line.number;
    }
    return taken;
}

void PlanText::endPart()
{
    if (m_change) {
        m_change->attributes = m_body.take();
        (m_drifted ? m_plan.drift : m_plan.changes).push_back(*std::exchange(m_change, std::nullopt));
    } else if (m_part == Part::Outputs) {
        m_plan.outputs = m_body.take();
    }
    m_part = Part::None;
}

std::shared_ptr<const Plan> PlanText::take()
{
    endPart();
    Plan plan = std::exchange(m_plan, {});
    if (plan.changes.empty() && plan.drift.empty() && plan.outputs.empty()) {
        return nullptr;
    }
    addConsequences(plan);
    return std::make_shared<const Plan>(std::move(plan));
}

} // namespace faultline
