#include "base/Text.h"
#include "log/Event.h"
#include "log/HttpRecord.h"
#include "log/Quoting.h"

namespace faultline {
namespace {

/// The event of a resource instance. Other vertices, and an instance's bookkeeping ones, have none.
std::optional<Event> instanceEvent(Event::Kind kind, std::string_view vertexName)
{
    std::optional<Vertex> vertex = Vertex::parse(vertexName);
    if (!vertex || !vertex->address.isResource()) {
        return std::nullopt;
    }
    const bool destroys = text::startsWithAny(vertex->remark, "destroy", "orphan", "deposed");
    if (!destroys && !vertex->remark.empty()) {
        return std::nullopt;
    }
    return Event{.kind = kind,
                 .address = std::move(vertex->address),
                 .action = destroys ? std::optional(Action::Destroy) : std::nullopt};
}

/// @p change is such as `Create change`.
std::optional<Event> applyingEvent(std::string_view name, std::string_view change)
{
    std::optional<Event> event = instanceEvent(Event::Kind::Started, name);
    if (event) {
        const std::string word = text::lower(change.substr(0, change.find(' ')));
        // A replacement's second half is logged by the name of the whole.
        const bool creates = word == "deletethencreate" || word == "createthendelete";
        event->action = word == "delete" ? Action::Destroy : fromName<Action>(creates ? "create" : word);
    }
    return event;
}

std::optional<Event> quotedInstanceEvent(Event::Kind kind, std::string_view quotedName)
{
    return quotedName.starts_with('"') ? instanceEvent(kind, unescape(quotedAt(quotedName, 0).body)) : std::nullopt;
}

std::optional<Event> argumentsEvent(std::string_view list)
{
    Event event{.kind = Event::Kind::Arguments};
    const std::vector<Quoted> arguments = quotedValues(list);
    for (std::size_t i = 1; i < arguments.size(); ++i) {
        const std::string_view argument = arguments[i].body;
        if (event.name.empty() && !argument.starts_with('-')) {
            event.name = argument;
        } else if (event.name == "apply" && argument == "-destroy") {
            event.name = "destroy";
        }
    }
    if (event.name.empty()) {
        event.name = "version";
    }
    return event;
}

std::optional<Event> milestoneEvent(std::string_view message)
{
    static constexpr auto milestones = std::to_array<std::pair<std::string_view, Event::Kind>>({
        {"backend/local: requesting state lock", Event::Kind::Locking},
        {"backend/local: reading remote state", Event::Kind::Locked},
        {R"(command: asking for input: "\nDo you )", Event::Kind::Asking},
        {"backend/local: plan operation completed", Event::Kind::Ended},
        {"statemgr.Filesystem: unlocking ", Event::Kind::Ended},
    });
    const auto *const found =
        std::ranges::find_if(milestones, [message](const auto &one) { return text::startsWith(message, one.first); });
    return found == milestones.end() ? std::nullopt : std::optional(Event{.kind = found->second});
}

} // namespace

std::optional<Vertex> Vertex::parse(std::string_view name)
{
    std::optional<Address> address = Address::take(name);
    if (!address || !(name.empty() || (text::consume(name, " (") && name.ends_with(')')))) {
        return std::nullopt;
    }
    return Vertex{std::move(*address), std::string(name.substr(0, name.find(')')))};
}

bool mayMatter(std::string_view message)
{
    if (message.empty()) {
        return false;
    }
    if (text::startsWithAny(message, "vertex ")) {
        return text::endsWithAny(message, ": visit complete");
    }
    if (mayBeHttp(Relayed::parse(message).words)) {
        return true;
    }
    if (text::startsWithAny(message, "plugin", "provider.")) {
        // Relayed text follows the plugin's name; up to 0.10 there are two names.
        for (int names = 0; names < 2; ++names) {
            message.remove_prefix(std::min(message.find(' '), message.size() - 1) + 1);
            if (text::startsWithAny(message, "panic: ", "fatal error: ")) {
                return true;
            }
            if (message.empty()) {
                break;
            }
        }
        return false;
    }
    if (text::startsWithAny(message, "Terraform version", "OpenTofu version", "CLI args", "Starting ",
                            "dag/walk: upstream", "dag/walk: walking ", "backend/local: ", "command: asking",
                            "statemgr.Filesystem: unl", "[walkApply] ", "[walkDestroy] ")) {
        return true;
    }
    // The rest begin with a resource's address.
    const std::size_t colon = text::isUpper(message.front()) ? std::string_view::npos : message.find(':');
    return colon != std::string_view::npos
           && text::startsWithAny(message.substr(colon), ": applying the planned", ": apply errored");
}

std::optional<Event> traceErrorEvent(std::string_view message)
{
    return text::consume(message, "vertex ") ? quotedInstanceEvent(Event::Kind::Errored, message) : std::nullopt;
}

std::optional<Event> traceEvent(std::string_view message)
{
    using Kind = Event::Kind;
    std::string_view rest = message;
    if (text::consume(rest, "vertex ")) {
        return rest.ends_with(": visit complete") ? quotedInstanceEvent(Kind::Finished, rest) : std::nullopt;
    }
    if (text::consume(rest, "Terraform version: ") || text::consume(rest, "OpenTofu version: ")) {
        return Event{
            .kind = Kind::Banner, .tool = toolNamedIn(message), .name = std::string(rest.substr(0, rest.find(' ')))};
    }
    if (text::consume(rest, "CLI args: ")) {
        return argumentsEvent(rest);
    }
    if (text::consume(rest, "Starting graph walk: walk")) {
        return Event{.kind = Kind::Walk, .name = std::string(rest)};
    }
    if (text::consume(rest, "Starting apply for ")) {
        return instanceEvent(Kind::Started, rest);
    }
    if (text::consume(rest, "dag/walk: upstream of ")
        || text::consume(rest, "dag/walk: upstream errored, not walking ")) {
        return rest.starts_with(R"("root")") ? Event{.kind = Kind::WalkFailed}
                                             : quotedInstanceEvent(Kind::Skipped, rest);
    }
    if (text::consume(rest, "[walkApply] ") || text::consume(rest, "[walkDestroy] ")) {
        if (text::consume(rest, "Entering eval tree: ")) {
            return instanceEvent(Kind::Entered, rest);
        }
        return text::consume(rest, "Exiting eval tree: ") ? instanceEvent(Kind::Finished, rest) : std::nullopt;
    }
    if (text::consume(rest, "dag/walk: walking ")) {
        return quotedInstanceEvent(Kind::Walked, rest);
    }
    constexpr std::string_view applying = ": applying the planned ";
    if (const std::size_t at = rest.find(applying); at != std::string_view::npos) {
        return applyingEvent(rest.substr(0, at), rest.substr(at + applying.size()));
    }
    if (const std::size_t at = rest.find(": apply errored"); at != std::string_view::npos) {
        return instanceEvent(Kind::Errored, rest.substr(0, at));
    }
    if (rest.ends_with(": Stop called, initiating interrupt sequence")) {
        return Event{.kind = Kind::Interrupted};
    }
    return milestoneEvent(rest);
}

} // namespace faultline
