#pragma once

#include "formats/import/levels/rule_matching.h"

namespace mapkiln {

/// Gives flags and conditions to the switches and gates that a source joins by references between its
/// objects. In a gate's condition, `any-switch` and `all-switches` stand for the flags of the switches that
/// it is joined to.
class SwitchWiring {
public:
    /// `id` is that of the switch or gate that the rule made of the object.
    void add(const EntityId& id, const PlacedObject& object, const RuleMatch& match);

    /// A reference that leads nowhere, or wiring that could mean two things, goes into `Settings::unread`.
    void applyTo(Map& map) &&;

private:
    struct Part {
        std::size_t level = 0;
        std::vector<std::string> references;
        /// Whether the rule gave a switch its flag.
        bool hasOwnFlag = false;
        /// A switch's gates, or a gate's switches.
        std::set<EntityId> joined = {};
    };

    std::vector<EntityId> partsNamed(const std::string& reference, std::size_t level) const;
    void followReferences(Map& map);
    void shareFlags(Map& map) const;
    void writeCondition(const EntityId& id, Map& map) const;

    std::map<EntityId, Part> parts_;
    /// By the ids and the names of their objects.
    std::multimap<std::string, EntityId> byReference_;
};

} // namespace mapkiln
