#include "model/Address.h"

#include "base/Text.h"

#include <QVarLengthArray>

#include <span>

namespace faultline {
namespace {

/// A name between dots, with the instance key in brackets that may follow it.
struct AddressStep
{
    std::string_view name;
    std::string_view key;

    bool isIndex() const { return key.empty() && std::ranges::all_of(name, text::isDigit); }
};
using AddressSteps = std::span<const AddressStep>;
using StepList = QVarLengthArray<AddressStep, 16>;

bool isNameCharacter(char c)
{
    return text::isLetter(c) || text::isDigit(c) || c == '_' || c == '-' || static_cast<unsigned char>(c) >= 0x80;
}

/// The length of the `[3]` or `["a.b"]` at the start of @p text; 0 if there is none.
std::size_t keyLength(std::string_view text)
{
    if (!text.starts_with('[')) {
        return 0;
    }
    std::size_t end = 1;
    if (text.starts_with("[\"")) {
        for (end = 2; end < text.size() && text[end] != '"'; ++end) {
            end += text[end] == '\\' ? 1 : 0;
        }
        ++end;
    } else {
        while (end < text.size() && text::isDigit(text[end])) {
            ++end;
        }
    }
    return end > 1 && end < text.size() && text[end] == ']' ? end + 1 : 0;
}

StepList takeSteps(std::string_view &text)
{
    StepList steps;
    for (std::string_view rest = text; !rest.empty() && isNameCharacter(rest.front());) {
        const std::size_t name = std::ranges::find_if_not(rest, isNameCharacter) - rest.begin();
        const std::size_t key = keyLength(rest.substr(name));
        steps.push_back({rest.substr(0, name), rest.substr(name, key)});
        text = rest = rest.substr(name + key);
        if (!text::consume(rest, ".")) {
            break;
        }
    }
    return steps;
}

bool isResourceMode(std::string_view name)
{
    return name == "data" || name == "ephemeral";
}

bool isValueKind(std::string_view name)
{
    return name == "var" || name == "output" || name == "local" || name == "check";
}

/// Spells @p steps if they name something inside one module.
std::optional<std::string> spellLocal(AddressSteps steps)
{
    const std::string_view first = steps.front().name;
    const bool provider = first == "provider" && steps.size() <= 3 && (steps.size() > 1 || !steps[0].key.empty());
    std::string index;
    if (!provider) {
        if (steps.size() > 2 && steps.back().isIndex() && !(isResourceMode(first) && steps.size() == 3)) {
            index.append("[").append(steps.back().name).append("]");
            steps = steps.first(steps.size() - 1);
        }
        // Only a data source can have a type without an underscore, as `data.http` and `data.external` do.
        const bool managed = first.contains("_") && text::isLetter(first.front());
        const std::size_t expected = isResourceMode(first) ? 3 : 2;
        if (steps.size() != expected || !steps[0].key.empty()
            || !(managed || isResourceMode(first) || isValueKind(first))) {
            return std::nullopt;
        }
    }
    std::string spelling;
    for (const AddressStep &step : steps) {
        spelling.append(spelling.empty() ? "" : ".").append(step.name).append(step.key);
    }
    return std::move(spelling) + index;
}

} // namespace

Address::Address(std::string text, std::size_t moduleLength)
    : m_text(std::move(text))
    , m_moduleLength(moduleLength)
{}

std::optional<Address> Address::take(std::string_view &text)
{
    std::string_view rest = text;
    const StepList all = takeSteps(rest);
    std::string path;
    path.reserve(all.size() > 1 ? text.size() - rest.size() : 0);
    for (AddressSteps steps = all; !steps.empty();) {
        const bool call = steps.size() > 1 && steps[0].name == "module";
        if (const auto local = call ? std::nullopt : spellLocal(steps)) {
            text = rest;
            const std::size_t moduleLength = path.size();
            return Address(std::move(path.append(*local)), moduleLength);
        }
        if (!call && (path.empty() || steps.size() < 3)) {
            return std::nullopt;
        }
        // Up to 0.11 one "module." stands for a whole path.
        const AddressStep &module = steps[call ? 1 : 0];
        path.append("module.").append(module.name).append(module.key).push_back('.');
        steps = steps.subspan(call ? 2 : 1);
    }
    if (path.empty()) {
        return std::nullopt;
    }
    path.pop_back();
    text = rest;
    return Address(path, path.size());
}

std::optional<Address> Address::parse(std::string_view text)
{
    std::optional<Address> address = take(text);
    return text.empty() ? std::move(address) : std::nullopt;
}

std::string_view Address::modulePrefix() const
{
    return std::string_view(m_text).substr(0, m_moduleLength);
}

std::string_view Address::local() const
{
    return std::string_view(m_text).substr(m_moduleLength);
}

std::string_view Address::type() const
{
    std::string_view rest = local();
    const bool moded = text::consume(rest, "data.") || text::consume(rest, "ephemeral.");
    const std::string_view name = rest.substr(0, rest.find_first_of(".["));
    return moded || name.contains("_") ? name : std::string_view();
}

std::string_view Address::provider() const
{
    std::string_view rest = local();
    if (text::consume(rest, "provider[\"")) {
        rest = rest.substr(0, rest.find('"'));
        return rest.substr(rest.rfind('/') + 1);
    }
    return text::consume(rest, "provider.") ? rest.substr(0, rest.find('.')) : type().substr(0, type().find('_'));
}

std::string Address::withoutKeys() const
{
    std::string_view rest = m_text;
    std::string block;
    for (const AddressStep &step : takeSteps(rest)) {
        block.append(block.empty() ? "" : ".").append(step.name).append(step.name == "provider" ? step.key : "");
    }
    return block;
}

Address Address::inModule(std::string_view prefix) const
{
    return {std::string(prefix) + m_text, prefix.size() + m_moduleLength};
}

} // namespace faultline
