#include "base/Pattern.h"
#include "base/Text.h"
#include "log/Clock.h"
#include "log/Event.h"

namespace faultline {
namespace {

using Kind = Event::Kind;

struct Phrase
{
    std::string_view start;
    Kind kind;
    std::optional<Action> action = {};
    std::string_view command = {};
};

/// What follows `ADDRESS: `.
constexpr auto progressPhrases = std::to_array<Phrase>({
    {"Still creating", Kind::Running, Action::Create},
    {"Still modifying", Kind::Running, Action::Update},
    {"Still destroying", Kind::Running, Action::Destroy},
    {"Still reading", Kind::Running, Action::Read},
    {"Still ", Kind::Running},
    {"Refreshing state", Kind::Refreshing},
    {"Creating...", Kind::Started, Action::Create},
    {"Modifying...", Kind::Started, Action::Update},
    {"Destroying...", Kind::Started, Action::Destroy},
    {"Importing...", Kind::Started, Action::Import},
    {"Reading...", Kind::Started, Action::Read},
    {"Creation complete", Kind::Finished, Action::Create},
    {"Modifications complete", Kind::Finished, Action::Update},
    {"Destruction complete", Kind::Finished, Action::Destroy},
    {"Import complete", Kind::Finished, Action::Import},
    {"Read complete", Kind::Finished, Action::Read},
    {"Creation errored", Kind::Errored, Action::Create},
    {"Modifications errored", Kind::Errored},
    {"Destruction errored", Kind::Errored},
    {"Read errored", Kind::Errored},
    {"Plan to create", Kind::Planned, Action::Create},
    {"Plan to update", Kind::Planned, Action::Update},
    {"Plan to replace", Kind::Planned, Action::Replace},
    {"Plan to delete", Kind::Planned, Action::Destroy},
    {"Plan to read", Kind::Planned, Action::Read},
    {"Plan to move", Kind::Noted, Action::Move},
    {"Plan to import", Kind::Noted, Action::Import},
    {"Plan to remove", Kind::Noted, Action::Forget},
    {"Plan to forget", Kind::Noted, Action::Forget},
    {"Plan to ", Kind::Boundary},
    {"Provisioning ", Kind::Running},
    {"(", Kind::Running},
    {"Refresh complete", Kind::Boundary},
    {"Refreshing...", Kind::Refreshing},
    {"Drift detected (update", Kind::Drifted, Action::Update},
    {"Drift detected (delete", Kind::Drifted, Action::Destroy},
    {"Drift detected", Kind::Boundary},
    {"Preparing import", Kind::Boundary},
    {"Importing from ID", Kind::Boundary},
    {"Import prepared", Kind::Boundary},
    {"Open", Kind::Boundary},
    {"Renew", Kind::Boundary},
    {"Clos", Kind::Boundary},
    {"Configuration unknown", Kind::Boundary},
    {"Deferred due to", Kind::Boundary},
});

/// What follows `# ADDRESS ` in a plan.
constexpr auto planPhrases = std::to_array<Phrase>({
    {"will be created", Kind::Planned, Action::Create},
    {"will be updated", Kind::Planned, Action::Update},
    {"must be replaced", Kind::Planned, Action::Replace},
    {"is tainted", Kind::Planned, Action::Replace},
    {"will be replaced", Kind::Planned, Action::Replace},
    {"will be destroyed", Kind::Planned, Action::Destroy},
    {"will be read", Kind::Planned, Action::Read},
    {"will be imported", Kind::Noted, Action::Import},
    {"will no longer be managed", Kind::Noted, Action::Forget},
    {"will be removed from", Kind::Noted, Action::Forget},
    {"has moved to", Kind::Noted, Action::Move},
    {"has changed", Kind::Drifted, Action::Update},
    {"has been changed", Kind::Drifted, Action::Update},
    {"has been deleted", Kind::Drifted, Action::Destroy},
    {"will ", Kind::Boundary},
    {"has ", Kind::Boundary},
});

/// What precedes an address in a plan of 0.11 or earlier.
constexpr auto planSymbols = std::to_array<Phrase>({
    {"+ ", Kind::Planned, Action::Create},
    {"~ ", Kind::Planned, Action::Update},
    {"-/+ ", Kind::Planned, Action::Replace},
    {"- ", Kind::Planned, Action::Destroy},
    {"<= ", Kind::Planned, Action::Read},
});

/// Whole lines. Where one begins with the product's name, that is left out here.
constexpr auto linePhrases = std::to_array<Phrase>({
    {"Initializing the backend", Kind::InitStarted},
    {"Initializing modules", Kind::InitStarted},
    {"Initializing provider plugins", Kind::InitStarted},
    {"Upgrading modules", Kind::InitStarted},
    {" has been successfully initialized", Kind::InitDone},
    {"Refreshing Terraform state", Kind::Refreshing},
    {" used the selected providers", Kind::PlanOpened},
    {"An execution plan has been generated", Kind::PlanOpened},
    {"The Terraform execution plan has been generated", Kind::PlanOpened},
    {" will perform the following actions", Kind::PlanOpened},
    {"No changes. ", Kind::NoChanges},
    {"Note: You didn't ", Kind::PlanDone},
    {"Saved the plan to", Kind::PlanDone},
    {"This plan was saved to", Kind::PlanDone},
    {"Planning failed.", Kind::PlanFailed},
    {" planned the following actions, but", Kind::PlanFailed},
    {"Apply complete!", Kind::Succeeded, {}, "apply"},
    {"Destroy complete!", Kind::Succeeded, {}, "destroy"},
    {"Import successful!", Kind::Succeeded, {}, "import"},
    {"Success! The configuration is valid", Kind::Succeeded, {}, "validate"},
    {"Success! ", Kind::Succeeded},
    {"Interrupt received", Kind::Interrupted},
    {"Two interrupts received", Kind::Interrupted},
    {"Apply cancelled.", Kind::Interrupted},
    {"Destroy cancelled.", Kind::Interrupted},
    {" does not automatically rollback", Kind::Boundary},
    {"Acquiring state lock.", Kind::Locking},
    {"Releasing state lock.", Kind::Boundary},
    {"Changes to Outputs:", Kind::OutputsOpened},
    {"Outputs:", Kind::Boundary},
    {"Do you want to perform", Kind::Asking},
    {"Do you really want to destroy", Kind::Asking},
    {"For more help on using this command", Kind::Boundary},
    {"Failure! ", Kind::Boundary},
    {"```", Kind::Boundary},
    {"~~~", Kind::Boundary},
    {"</", Kind::Boundary},
    {"──────────", Kind::Boundary},
    {"[Pipeline] ", Kind::Boundary},
    {"section_", Kind::Boundary},
    {"make: ", Kind::Boundary},
    {"make[", Kind::Boundary},
    {"Cleaning up ", Kind::Boundary},
    {"Uploading artifacts", Kind::Boundary},
    {"Finishing: ", Kind::Boundary},
    {"script returned exit code", Kind::Boundary},
    {"PLAY RECAP", Kind::Boundary},
    {"❯❯ Run Summary", Kind::Boundary},
});

template <std::size_t Count>
std::optional<Event> matchPhrase(const std::array<Phrase, Count> &phrases, std::string_view text,
                                 std::optional<Address> address = {})
{
    const auto found =
        std::ranges::find_if(phrases, [text](const Phrase &p) { return text::startsWith(text, p.start); });
    if (found == phrases.end()) {
        return std::nullopt;
    }
    Event event{.kind = found->kind, .name = std::string(found->command), .action = found->action};
    event.address = std::move(address);
    return event;
}

/// Takes a remark such as ` (deposed object 1a2b)` off @p text.
std::string_view takeRemark(std::string_view &text)
{
    const std::string_view remark = text.starts_with(" (") ? text.substr(0, text.find(')') + 1) : std::string_view();
    text.remove_prefix(remark.size());
    return remark;
}

/// The time in `Creation complete after 1m2s [id=x]` or in `Still creating... [id=x, 10s elapsed]`.
std::optional<Duration> elapsedIn(std::string_view phrase)
{
    if (phrase.starts_with("Still ")) {
        phrase = phrase.substr(0, phrase.rfind(" elapsed"));
        return parseDuration(phrase.substr(phrase.find_last_of(" [(") + 1));
    }
    constexpr std::string_view after = " after ";
    const std::size_t at = phrase.substr(0, 32).find(after);
    phrase.remove_prefix(at == std::string_view::npos ? phrase.size() : at + after.size());
    return parseDuration(phrase.substr(0, phrase.find(' ')));
}

std::optional<Event> progressEvent(std::string_view line)
{
    std::optional<Address> address = Address::take(line);
    if (!address || !address->isResource()) {
        return std::nullopt;
    }
    const std::string_view remark = takeRemark(line);
    if (!text::consume(line, ":")) {
        return std::nullopt;
    }
    if (remark.ends_with("-exec)") || remark == " (file)" || remark == " (chef)") {
        return Event{.kind = Kind::Running, .address = std::move(address)};
    }
    line = text::trimStart(line);
    std::optional<Event> event = matchPhrase(progressPhrases, line, std::move(address));
    if (event && (event->action || event->kind == Kind::Errored)) {
        event->elapsed = elapsedIn(line);
    }
    return event;
}

std::optional<Event> plannedEvent(std::string_view line)
{
    std::optional<Event> legacy = matchPhrase(planSymbols, line);
    if (!legacy && !line.starts_with("# ")) {
        return std::nullopt;
    }
    line.remove_prefix(line.find(' ') + 1);
    std::optional<Address> address = Address::take(line);
    takeRemark(line);
    if (!address || !address->isResource()) {
        return std::nullopt;
    }
    if (!legacy) {
        std::optional<Event> event = matchPhrase(planPhrases, text::trimStart(line), std::move(address));
        // A replacement that only forgets the old object is, in effect, a creation.
        if (event && event->action == Action::Replace && line.contains("will not be destroyed")) {
            event->action = Action::Create;
        }
        return event;
    }
    takeRemark(line);
    legacy->address = std::move(address);
    return line.empty() ? legacy : std::nullopt;
}

std::optional<Event> totalsEvent(std::string_view line)
{
    if (!line.starts_with("Plan: ")) {
        return std::nullopt;
    }
    static const Pattern totals(R"((\d{1,9}) to add, (\d{1,9}) to change, (\d{1,9}) to destroy)");
    const auto groups = totals.find(line);
    if (!groups) {
        return std::nullopt;
    }
    const auto count = [&](std::size_t group) { return text::toInt((*groups)[group]).value_or(0); };
    return Event{.kind = Kind::PlanTotals, .totals = {count(1), count(2), count(3)}};
}

std::optional<Event> commandEvent(std::string_view line)
{
    // Prose names commands too: without a prompt, only flags or one word may follow, and nothing may precede.
    static const Pattern command(
        R"re(^(\s*(?:[^\s│#].{0,160}[$#%>] ?|[$#%>+] ?|(?:.{0,160} )?(?:❯|➜|λ|»|→) +(?:\S+ +){0,3}?|Run |\[command\]|running (?:'sh -c' )?["']|Running command:? ))?)re"
        R"re((?:\w+=\S* +)*"?(?:\S*[/\\])?(terraform|tofu|terragrunt|kubectl|kubeadm)(?:[-_]?\d[\w.-]*|\.exe|-bin)?"? +)re"
        R"re((?:(?:-\S+|run-all|run|with args) +\[?)*([a-z][a-z-]+)(.*))re");
    static const Pattern subcommand("^(?:init|plan|apply|destroy|validate|import|refresh|test|output|state|get|show|"
                                    "taint|untaint|workspace|force-unlock|fmt|providers|console|graph|login|query)$");
    static const Pattern arguments(R"(^(?: +-.*| +\S+)?[\s`]*$)");
    static const Pattern prompt(R"(^(?:\$ \S|\[?[\w.-]+@[\w.-]+[: ].{0,100}[$#](?: |$)|PS [A-Z]:\\.*>))");
    const auto groups = command.find(line);
    if (!groups || ((*groups)[1].empty() && !arguments.foundIn((*groups)[4]))) {
        return prompt.foundIn(line) ? std::optional(Event{}) : std::nullopt;
    }
    const std::string_view program = (*groups)[2];
    if (program.starts_with("kube")) {
        return Event{.kind = Kind::OtherCommand, .name = std::string(program)};
    }
    if (!subcommand.foundIn((*groups)[3])) {
        return (*groups)[1].empty() ? std::nullopt : std::optional(Event{});
    }
    const bool destroys = (*groups)[3] == "apply" && ((*groups)[4]).contains(" -destroy");
    Event event{.kind = Kind::Command, .name = std::string(destroys ? "destroy" : (*groups)[3])};
    if (program != "terragrunt") {
        event.tool = program == "tofu" ? Tool::OpenTofu : Tool::Terraform;
    }
    return event;
}

std::optional<Event> sentenceEvent(std::string_view line)
{
    const std::optional<Tool> tool = toolNamedIn(line.substr(0, 9));
    std::string_view rest = line;
    if (text::consume(rest, "Terraform") || text::consume(rest, "OpenTofu")) {
        static const Pattern version(R"(^ v?(\d+\.\d+\.\d+[\w.+-]*)(?:$| on \w+_\w+| \+ provider))");
        if (const auto groups = version.find(rest)) {
            return Event{.kind = Kind::Version, .tool = tool, .name = std::string((*groups)[1])};
        }
    }
    if (line.starts_with("Initializing OpenTofu")) {
        return Event{.tool = Tool::OpenTofu};
    }
    std::optional<Event> event = matchPhrase(linePhrases, rest);
    if (event) {
        event->tool = tool;
    }
    return event;
}

std::optional<Event> testEvent(std::string_view line)
{
    if (!line.contains("... ")) {
        return std::nullopt;
    }
    static const Pattern test(R"(^(?:run ".*"|\S+\.t(?:f|ofu)test\.\w+)\.\.\. (?:in progress|pass|fail|skip|tearing))");
    return test.foundIn(line) ? std::optional(Event{.kind = Kind::Arguments, .name = "test"}) : std::nullopt;
}

} // namespace

std::optional<Tool> toolNamedIn(std::string_view text)
{
    if (text.contains("OpenTofu")) {
        return Tool::OpenTofu;
    }
    return text.contains("Terraform") ? std::optional(Tool::Terraform) : std::nullopt;
}

std::optional<Event> consoleEvent(std::string_view line)
{
    const std::string_view trimmed = text::trim(line);
    if (trimmed.empty()) {
        return std::nullopt;
    }
    for (const auto read : {progressEvent, plannedEvent, totalsEvent, sentenceEvent, testEvent}) {
        if (std::optional<Event> event = read(trimmed)) {
            return event;
        }
    }
    const bool mayBeCommand = text::containsAny<'$', '@', '>'>(line) || line.contains("terra") || line.contains("tofu")
                              || line.contains("kube");
    return mayBeCommand ? commandEvent(text::head(text::trimEnd(line), 1000)) : std::nullopt;
}

} // namespace faultline
