#pragma once

#include "bake/base/sides.h"
#include "bake/map/entity_types.h"
#include "formats/import/levels/selector.h"

#include <map>

namespace mapkiln {

/// What a rule makes of its objects or tiles.
enum class RuleEffect { NewEntity, Start, WayOut, Wall, Floor, Fence, OneSided, Ignored };

/// The key by which a rule's switch refers to its gates, and the one by which a gate refers to its switches.
inline constexpr std::string_view kDoorsKey = "doors";
inline constexpr std::string_view kSwitchesKey = "switches";

/// Says what some of a source's objects or tiles are: `Door is lock, needs=@lockedWith`.
struct ImportRule {
    /// As it was written.
    std::string text;
    Selector selector = {};
    RuleEffect effect = RuleEffect::NewEntity;
    /// The type of entity, if the rule makes one. A way out is a warp.
    EntityType type = EntityType::Marker;
    /// All but `at`.
    std::map<std::string, RuleValue> keys = {};
    /// A warp's `at`, which selects the object that the warp arrives on.
    std::optional<Selector> arrival = {};
    /// For `field NAME is ignored`: the field, of objects of any type.
    std::optional<TextPattern> ignoredField = {};

    /// Throws a `UsageError` that says what is wrong.
    static ImportRule parse(const std::string& text);

    bool makesEntity() const { return effect == RuleEffect::NewEntity || effect == RuleEffect::WayOut; }
    bool makesTerrain() const { return effect >= RuleEffect::Wall && effect <= RuleEffect::OneSided; }
    /// Whether no key depends on the object.
    bool isSameForAll() const;
    /// The names of the fields that the tests and keys use, but for those given by a pattern.
    std::vector<std::string> fieldsUsed() const;
    /// Whether the tests or keys use any field that a tile set or a template may give.
    bool usesProperties() const;
    /// Whether the rule's tests or keys use this field of its objects, or the rule ignores the field.
    bool accountsFor(const std::string& field) const;
};

/// Parses "north east", "up,left", "all", "none" or "not south". Returns nothing for any other word.
std::optional<Sides> sidesNamed(std::string_view list);

/// Says what `sidesNamed` takes.
inline constexpr std::string_view kSidesHelp =
    "a list of north, east, south and west, or of up, right, down and left; all; or none";

} // namespace mapkiln
