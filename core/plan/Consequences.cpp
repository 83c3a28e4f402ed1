#include "plan/Consequences.h"

#include "base/Pattern.h"
#include "base/Text.h"

#include <map>
#include <ranges>
#include <unordered_map>

namespace faultline {
namespace {

bool destroysObject(const ResourceChange &change)
{
    return !change.address.isData() && (change.action == Action::Destroy || change.action == Action::Replace);
}

/// Types are named for what they are, so their last words tell across providers.
bool holdsData(std::string_view type)
{
    static const Pattern stores(
        "_(?:bucket|database|db|db_instance|database_instance|database_cluster|volume|disk|file_system|filesystem|"
        "snapshot|dataset|queue|vault|storage_account|storage_container|storage_share|storage_table|"
        "persistent_volume(?:_claim)?(?:_v1)?|namespace_v1|stateful_set(?:_v1)?|log_group|log_analytics_workspace|"
        "kms_key|kms_crypto_key|secretsmanager_secret|secret_manager_secret|cognito_user_pool|efs_file_system|"
        "(?:dynamodb|bigquery|bigtable|keyspaces|timestreamwrite|snowflake)_table|kinesis_stream|kafka_topic|"
        "(?:rds|docdb|neptune|redshift|elasticache|memorydb|msk|alloydb|advanced)_cluster|replication_group|"
        "(?:elasticsearch|opensearch)_domain|(?:redis|spanner|bigtable|filestore|mssql_managed)_instance|redis_cache|"
        "(?:sql|mssql|mysql|postgresql|mariadb)(?:_flexible)?_server|cosmosdb_(?:account|sql_container)|"
        "(?:ecr|artifact_registry|codecommit)_repository|container_registry)$|^(?:github_repository|gitlab_project|"
        "kubernetes_namespace)$");
    return stores.foundIn(type) && !type.contains("_attached_");
}

/// The values by which others knew the object that @p change destroys: its id, ARN or generated name.
std::vector<std::string_view> lostIdentities(const ResourceChange &change)
{
    constexpr auto names = std::to_array<std::string_view>({"id", "arn", "name", "self_link", "result", "hex"});
    std::vector<std::string_view> identities;
    for (const AttributeChange &attribute : change.attributes) {
        const bool lost = attribute.kind == AttributeChange::Kind::Changed && attribute.depth == 0
                          && attribute.before.form == PlanValue::Form::String && !attribute.before.text.empty();
        if (lost && change.action == Action::Replace && std::ranges::contains(names, attribute.name)) {
            identities.push_back(attribute.before.text);
        }
    }
    return identities;
}

/// Finds the replacement that makes a value of another resource unknown.
class ReplacementIndex
{
public:
    explicit ReplacementIndex(const Plan &plan)
        : m_plan(plan)
    {
        for (const ResourceChange &change : plan.changes) {
            if (change.action == Action::Replace) {
                m_byBlock.emplace(change.address.withoutKeys(), &change);
                for (const std::string_view identity : lostIdentities(change)) {
                    const auto [entry, isNew] = m_byIdentity.try_emplace(identity, &change);
                    entry->second = entry->second == &change ? &change : nullptr;
                }
            }
        }
    }

    const ResourceChange *causeOf(const ResourceChange &change) const
    {
        bool forcedByUnknown = false;
        // The depth of the attribute that forces the replacement, while inside it.
        std::optional<int> forcing;
        for (const AttributeChange &attribute : change.attributes) {
            forcing = forcing && attribute.depth > *forcing ? forcing : std::nullopt;
            forcing = !forcing && attribute.forcesReplacement ? attribute.depth : forcing;
            if (change.action == Action::Replace && !forcing) {
                continue;
            }
            forcedByUnknown |= forcing && attribute.after.form == PlanValue::Form::Unknown;
            const auto owner = m_byIdentity.find(attribute.before.text);
            if (owner != m_byIdentity.end() && owner->second && owner->second != &change) {
                return owner->second;
            }
        }
        const bool triggered = std::ranges::any_of(
            change.reasons, [](const std::string &reason) { return reason.contains("replace_triggered_by"); });
        return forcedByUnknown || triggered ? onlyReplacedDependency(change) : nullptr;
    }

private:
    const ResourceChange *onlyReplacedDependency(const ResourceChange &change) const
    {
        const std::optional<Address> block = Address::parse(change.address.withoutKeys());
        const ResourceChange *only = nullptr;
        for (const PlanDependency &dependency :
             std::ranges::equal_range(m_plan.dependencies, block.value_or(change.address), {}, &PlanDependency::from)) {
            const auto [first, last] = m_byBlock.equal_range(dependency.to.text());
            if (first != last && (only || std::next(first) != last)) {
                return nullptr;
            }
            only = first == last ? only : first->second;
        }
        return only == &change ? nullptr : only;
    }

    const Plan &m_plan;
    std::multimap<std::string, const ResourceChange *> m_byBlock;
    std::unordered_map<std::string_view, const ResourceChange *> m_byIdentity; ///< Null where several share one.
};

} // namespace

void addConsequences(Plan &plan)
{
    const ReplacementIndex replacements(plan);
    for (ResourceChange &change : plan.changes) {
        change.losesData = destroysObject(change) && holdsData(change.address.type());
        const bool mayFollow = change.action == Action::Replace || change.action == Action::Update;
        if (const ResourceChange *cause = mayFollow ? replacements.causeOf(change) : nullptr) {
            change.follows = cause->address;
        }
    }
}

std::vector<Follower> followersOf(const Plan &plan, const Address &address)
{
    std::map<Address, std::vector<std::size_t>> direct;
    for (std::size_t index = 0; index < plan.changes.size(); ++index) {
        if (const std::optional<Address> &cause = plan.changes[index].follows;
            cause && plan.changes[index].address != address) {
            direct[*cause].push_back(index);
        }
    }
    std::vector<Follower> chain;
    std::vector<Follower> waiting;
    const auto await = [&](const Address &cause, int steps) {
        if (const auto entry = direct.extract(cause)) {
            for (const std::size_t index : entry.mapped() | std::views::reverse) {
                waiting.push_back({index, steps});
            }
        }
    };
    for (await(address, 0); !waiting.empty();) {
        chain.push_back(waiting.back());
        waiting.pop_back();
        await(plan.changes[chain.back().index].address, chain.back().steps + 1);
    }
    return chain;
}

std::vector<std::string> forcingAttributes(const ResourceChange &change)
{
    std::vector<std::string> forcing;
    std::vector<std::string> path;
    for (const AttributeChange &attribute : change.attributes) {
        path.resize(attribute.depth);
        path.push_back(attribute.name);
        // Up to 0.11 the id is said to force what others do.
        if (attribute.forcesReplacement && (attribute.name != "id" || attribute.depth > 0)) {
            std::vector<std::string> named = path;
            std::erase(named, std::string());
            if (std::string dotted = text::join(named, "."); forcing.empty() || forcing.back() != dotted) {
                forcing.push_back(std::move(dotted));
            }
        }
    }
    return forcing;
}

PlanCounts countsOf(const Plan &plan)
{
    PlanCounts counts;
    for (const ResourceChange &change : plan.changes) {
        counts.add += change.action == Action::Create || change.action == Action::Replace ? 1 : 0;
        counts.change += change.action == Action::Update ? 1 : 0;
        counts.destroy += destroysObject(change) ? 1 : 0;
    }
    return counts;
}

} // namespace faultline
