#include "plan/PlanReferences.h"

#include "base/Pattern.h"
#include "base/Text.h"

#include <set>

namespace faultline {
namespace {

constexpr std::size_t maxDependencies = 500'000;
constexpr std::size_t maxBlockAddress = 1024;

/// The block that a reference such as `a_b.c["k"].id` or `module.m[0].out` leads to.
std::optional<std::string> blockReferredTo(std::string_view reference)
{
    static const Pattern key(R"re(\[(?:"(?:[^"\\]|\\.)*"|[^\]]*)\])re");
    static const Pattern block(
        R"(^(?:(module\.[^.]+)(?:\.([^.]+))?|(?:data|ephemeral)\.[^.]+\.[^.]+|(?:var|local|[^.]+_[^.]+)\.[^.]+))");
    const std::string plain =
        reference.contains("[") ? key.replaceAll(std::string(reference), "") : std::string(reference);
    const auto groups = block.find(plain);
    if (!groups) {
        return std::nullopt;
    }
    const auto &[whole, call, output] = std::tie((*groups)[0], (*groups)[1], (*groups)[2]);
    return output.empty() ? std::string(whole) : std::string(call).append(".output.").append(output);
}

class ReferenceCollector
{
public:
    // NOLINTBEGIN(misc-no-recursion): bounded by JsonTree::maxDepth
    void addModule(const JsonTree &module, const std::string &prefix)
    {
        for (const JsonTree &resource : module["resources"].children) {
            addReferences(prefix + std::string(resource["address"].text), resource, prefix);
        }
        for (const JsonTree &output : module["outputs"].children) {
            addReferences(prefix + "output." + std::string(output.key), output, prefix);
        }
        for (const JsonTree &call : module["module_calls"].children) {
            const std::string name = prefix + "module." + std::string(call.key);
            if (name.size() > maxBlockAddress) {
                continue;
            }
            for (const JsonTree &argument : call["expressions"].children) {
                addReferences(name + ".var." + std::string(argument.key), argument, prefix);
            }
            for (const std::string_view whole : {"count_expression", "for_each_expression", "depends_on"}) {
                addReferences(name, call[whole], prefix);
            }
            addModule(call["module"], name + '.');
        }
    }

    std::vector<PlanDependency> take() const { return {m_dependencies.begin(), m_dependencies.end()}; }

private:
    void addReferences(const std::string &from, const JsonTree &tree, const std::string &prefix)
    {
        const bool lists = tree.key == "references" || tree.key == "depends_on";
        std::string previous;
        for (const JsonTree &child : tree.children) {
            if (!lists || child.type != JsonTree::Type::String) {
                if (child.key != "constant_value") {
                    addReferences(from, child, prefix);
                }
            } else if (const std::optional<std::string> block = blockReferredTo(child.text)) {
                // Each reference is followed by its own beginnings, which are no references to the whole module.
                if (!previous.starts_with(*block + ".output.")) {
                    add(from, prefix + *block);
                    previous = *block;
                }
            }
        }
    }
    // NOLINTEND(misc-no-recursion)

    void add(const std::string &from, const std::string &to)
    {
        if (from.size() > maxBlockAddress || m_dependencies.size() == maxDependencies) {
            return;
        }
        std::optional<Address> source = Address::parse(from);
        std::optional<Address> target = Address::parse(to);
        if (source && target && source != target) {
            m_dependencies.insert({std::move(*source), std::move(*target)});
        }
    }

    std::set<PlanDependency> m_dependencies;
};

} // namespace

std::vector<PlanDependency> dependenciesIn(const JsonTree &rootModule)
{
    ReferenceCollector collector;
    collector.addModule(rootModule, {});
    return collector.take();
}

} // namespace faultline
