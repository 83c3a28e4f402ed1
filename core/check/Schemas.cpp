#include "check/Inspection.h"

#include "check/Spelling.h"

// NOLINTBEGIN(misc-no-recursion): bounded by limits::nesting
namespace faultline::check {
namespace {

bool isResourceMetaArgument(std::string_view name)
{
    constexpr auto names = std::to_array<std::string_view>({"_", "count", "depends_on", "for_each", "provider"});
    return std::ranges::contains(names, name);
}

std::vector<std::string> nearestIn(const BlockSchema &schema, std::string_view name)
{
    const auto attributes = std::views::keys(schema.attributes);
    std::vector<std::string_view> names(attributes.begin(), attributes.end());
    std::ranges::copy(std::views::keys(schema.blocks), std::back_inserter(names));
    return nearestNames(name, names);
}

std::vector<Entry> entriesOf(const Entry &block)
{
    std::vector<Entry> entries;
    for (const Node &node : block.value().entries()) {
        entries.push_back({block.file, &node});
    }
    return entries;
}

class SchemaChecker
{
public:
    SchemaChecker(Inspection &inspection, const Declaration &declaration)
        : m_inspection(inspection)
        , m_declaration(declaration)
    {}

    void check()
    {
        std::vector<Entry> own;
        for (const Entry &entry : m_declaration.entries) {
            const BlockSchema *meta =
                m_declaration.isResource() ? m_inspection.schemas.findMetaBlock(entry.name()) : nullptr;
            if (meta) {
                checkNested(entry, *meta, entry.name() == "lifecycle");
            } else if (!m_declaration.isResource() || !isResourceMetaArgument(entry.name())) {
                own.push_back(entry);
            }
        }
        if (const BlockSchema *schema = m_inspection.schemas.find(m_declaration)) {
            checkBody(m_declaration.definition, own, *schema,
                      !m_declaration.isResource() && m_declaration.kind != Declaration::Kind::Provider);
        }
        if (m_declaration.kind == Declaration::Kind::Resource && !m_inspection.isLegacy()
            && !m_declaration.isDamaged()) {
            checkConnections();
        }
        std::ranges::for_each(m_declaration.references, [this](const Reference &reference) { checkRead(reference); });
    }

private:
    Fault &report(Check check, const Place &place, std::string_view name)
    {
        return m_inspection.report(check, &m_declaration, place, name).with("owner", owner());
    }

    std::string_view owner() const
    {
        return m_declaration.address.empty() ? m_declaration.definition.name() : m_declaration.address;
    }

    /// HCL1 and JSON write blocks and arguments alike.
    bool tellsFormsApart(const Entry &entry) const { return !m_inspection.isLegacy() && !entry.file->isJson(); }

    /// With @p catchesNearMisses, the schema lists nearly all names, though it is not complete.
    void checkBody(const Entry &block, const std::vector<Entry> &entries, const BlockSchema &schema,
                   bool catchesNearMisses)
    {
        std::set<std::string, std::less<>> present;
        for (const Entry &entry : entries) {
            const bool dynamic = entry.name() == "dynamic" && entry.node->labels().size() == 1;
            const std::string_view name =
                dynamic ? entry.node->labels().front().plainText().value_or("") : entry.name();
            present.emplace(name);
            if (const auto nested = schema.blocks.find(name); nested != schema.blocks.end()) {
                checkNested(dynamic ? entry.find("content") : entry, *nested->second, catchesNearMisses);
            } else if (const auto attribute = schema.attributes.find(name); attribute != schema.attributes.end()) {
                checkAttribute(entry, name, attribute->second);
            } else if ((schema.complete || catchesNearMisses) && name != "dynamic" && name != "//") {
                std::vector<std::string> meant = nearestIn(schema, name);
                present.insert(meant.begin(), meant.end());
                if (schema.complete || !meant.empty()) {
                    report(Check::UnknownArgument, entry.header(), name).suggestions = std::move(meant);
                }
            }
        }
        for (const auto &[name, attribute] : schema.attributes) {
            if (attribute.required && !present.contains(name) && !m_declaration.isDamaged() && !present.contains("_")) {
                report(Check::MissingArgument, block.header(), name);
            }
        }
    }

    void checkNested(const Entry &entry, const BlockSchema &schema, bool catchesNearMisses)
    {
        if (!entry || entry.value().is(Node::Kind::Invalid)) {
            return;
        }
        if (entry.node->is(Node::Kind::Argument) && tellsFormsApart(entry)) {
            const Node &value = entry.value().unwrapped();
            const auto isObject = [](const Node &node) { return node.is(Node::Kind::Object); };
            const bool literal =
                isObject(value) || (value.is(Node::Kind::Tuple) && std::ranges::all_of(value.children, isObject));
            report(Check::ShouldBeBlock, entry.header(), entry.name()).with("computed", literal ? "" : "yes");
        }
        if (entry.value().is(Node::Kind::Object) && !entry.file->isJson()) {
            checkBody(entry, entriesOf(entry), schema, catchesNearMisses);
        }
    }

    void checkAttribute(const Entry &entry, std::string_view name, const BlockSchema::Attribute &attribute)
    {
        if (entry.node->is(Node::Kind::Block) && tellsFormsApart(entry)) {
            if (!attribute.takesBlocks) {
                report(Check::ShouldBeArgument, entry.header(), name);
            }
            return;
        }
        if (attribute.type.kind == Value::Kind::Unknown || (attribute.takesBlocks && entry.file->isJson())) {
            return;
        }
        const Value value = m_inspection.values.evaluate(entry.value(), m_declaration);
        if (const std::optional<Mismatch> mismatch = mismatchOf(value, attribute.type, m_inspection.module.dialect())) {
            reportMismatch(entry, attribute.type, *mismatch);
        }
    }

    void reportMismatch(const Entry &entry, const Value &type, const Mismatch &mismatch)
    {
        Check check = Check::ArgumentType;
        const Node *culprit = &entry.value();
        const Node *member =
            mismatch.path.starts_with('.') ? culprit->find(std::string_view(mismatch.path).substr(1)) : nullptr;
        if (member && mismatch.found.isCollection()) {
            check = Check::CollectionInStringMap;
            culprit = &member->value();
        } else if (type.isSequence() && culprit->is(Node::Kind::Tuple) && mismatch.found.isSequence()
                   && mismatch.expected.isPrimitive()) {
            check = Check::RedundantBrackets;
        }
        m_inspection.reportMismatch(check, m_declaration, entry.at(*culprit), entry.name(), mismatch)
            .with("owner", owner())
            .with("key", member ? member->word : "")
            .with("wrap", mismatch.expected.isSequence() && mismatch.found.isPrimitive() ? "yes" : "");
    }

    /// A provisioner's connection adds to the resource's.
    void checkConnections()
    {
        const Entry shared = m_declaration.find("connection");
        bool sharedReported = false;
        for (const Entry &provisioner : m_declaration.entries) {
            if (provisioner.name() != "provisioner" || provisioner.file->isJson() || shared.find("host")) {
                continue;
            }
            const Entry own = provisioner.find("connection");
            if (own ? !own.find("host") : shared && !std::exchange(sharedReported, true)) {
                report(Check::ConnectionHost, (own ? own : shared).header(), "host");
            }
        }
    }

    void checkRead(const Reference &reference)
    {
        const Node *attribute = reference.attribute();
        const Declaration *target = reference.target;
        if (!attribute || !target || !target->isResource() || m_inspection.isLegacy()
            || (attribute == reference.steps[0] && target->isRepeated())) {
            return;
        }
        const BlockSchema *schema = m_inspection.schemas.find(*target);
        if (schema && schema->complete && reference.guard == Guard::None
            && !schema->attributes.contains(attribute->word) && !schema->blocks.contains(attribute->word)) {
            report(Check::UnknownAttribute, {reference.place.file, attribute->range}, attribute->word)
                .with("owner", target->address)
                .suggestions = nearestIn(*schema, attribute->word);
        }
    }

    Inspection &m_inspection;
    const Declaration &m_declaration;
};

} // namespace

void checkSchemas(Inspection &inspection)
{
    for (const Declaration &declaration : inspection.module.declarations) {
        if (!inspection.isFull()) {
            SchemaChecker(inspection, declaration).check();
        }
    }
}

} // namespace faultline::check
// NOLINTEND(misc-no-recursion)
