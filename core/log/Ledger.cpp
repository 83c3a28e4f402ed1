#include "log/Ledger.h"

namespace faultline {
namespace {

std::vector<ResourceFact> facts(const std::map<Address, LogSpan> &resources)
{
    std::vector<ResourceFact> list;
    list.reserve(resources.size());
    for (const auto &[address, span] : resources) {
        list.push_back({address, span});
    }
    return list;
}

} // namespace

void Ledger::record(const Event &event, const LogSpan &span)
{
    const Address &address = *event.address;
    switch (event.kind) {
    case Event::Kind::Planned:
        m_plan.try_emplace(address, PlannedChange{*event.action, span});
        return;
    case Event::Kind::Skipped:
        m_skipped.try_emplace(address, span);
        return;
    default:
        break;
    }
    const auto [entry, isNew] = m_operations.try_emplace(address);
    Work &operation = entry->second;
    if (event.kind != Event::Kind::Running || isNew) {
        // A late "Still creating" or a provisioner's last line does not start it again.
        operation.open = event.kind != Event::Kind::Finished;
        operation.span = span;
    }
    operation.finished += event.kind == Event::Kind::Finished ? 1 : 0;
    operation.imported |= event.action == Action::Import;
    operation.errored |= event.kind == Event::Kind::Errored;
    m_applied |= !address.isData() && !address.local().starts_with("ephemeral.");
    m_changedObjects |=
        event.kind == Event::Kind::Finished && event.action != Action::Update && event.action != Action::Read;
}

bool Ledger::keepsTo(const Ledger &other) const
{
    return std::ranges::all_of(m_operations, [&](const auto &entry) {
        return entry.first.isData() || entry.second.imported || other.m_plan.contains(entry.first);
    });
}

bool Ledger::isOpen(const Address &address) const
{
    const auto found = m_operations.find(address);
    return found != m_operations.end() && found->second.open;
}

std::size_t Ledger::operationsSharedWith(const Ledger &other) const
{
    return std::ranges::count_if(m_operations,
                                 [&](const auto &entry) { return other.m_operations.contains(entry.first); });
}

std::map<Address, LogSpan> Ledger::blocked(const Ledger &trace) const
{
    if (m_plan.empty() || !m_applied) {
        return trace.m_skipped;
    }
    std::map<Address, LogSpan> blocked;
    for (const auto &[address, change] : m_plan) {
        const auto operation = m_operations.find(address);
        const int finished = operation == m_operations.end() ? 0 : operation->second.finished;
        if (finished < (change.action == Action::Replace ? 2 : 1)) {
            const auto skipped = trace.m_skipped.find(address);
            blocked.emplace(address, skipped == trace.m_skipped.end() ? change.span : skipped->second);
        }
    }
    return blocked;
}

void Ledger::settle(Run &run, const std::vector<const Diagnostic *> &errors, const Ledger &trace, bool planOnly) const
{
    const bool stopped = run.outcome == Outcome::Failed || run.outcome == Outcome::Interrupted;
    std::map<Address, LogSpan> failed;
    std::size_t unaddressed = 0;
    for (const Diagnostic *error : errors) {
        const std::optional<Address> &address = error->address;
        if (address && address->isResource() && (!planOnly || address->isData())) {
            failed.try_emplace(*address, error->span);
        }
        unaddressed += address ? 0 : 1;
    }

    std::map<Address, LogSpan> open;
    for (const auto &[address, operation] : m_operations) {
        if (operation.errored) {
            failed.try_emplace(address, operation.span);
        } else if (operation.open && !failed.contains(address) && run.outcome != Outcome::Succeeded) {
            open.emplace(address, operation.span);
        }
    }
    // A failed operation prints no last line. But neither does one whose line was not pasted, or that a crash
    // cut off, so there must be an error for each.
    if (stopped && open.size() <= unaddressed) {
        failed.merge(open);
    }

    std::map<Address, LogSpan> neverStarted = stopped && !planOnly ? blocked(trace) : std::map<Address, LogSpan>();
    std::erase_if(neverStarted,
                  [&](const auto &entry) { return failed.contains(entry.first) || open.contains(entry.first); });

    for (const auto &[address, operation] : m_operations) {
        if (operation.finished > 0 && !failed.contains(address) && !open.contains(address)
            && !neverStarted.contains(address)) {
            run.completed.push_back({address, operation.span});
        }
    }
    run.failed = facts(failed);
    run.blocked = facts(neverStarted);
    run.unfinished = facts(open);
}

} // namespace faultline
