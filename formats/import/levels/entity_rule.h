#pragma once

#include "bake/map/entity_types.h"
#include "formats/import/levels/wall_values.h"

#include <map>

namespace mapkiln {

/// What a rule calls objects that have neither a type nor a name.
inline constexpr std::string_view kUnnamedObjects = "unnamed";

/// Says which of a source's objects or tiles are entities: `Door is lock, needs=@lockedWith`.
struct EntityRule {
    /// As it was written.
    std::string text;
    /// An object's type or, if it has none, its name. Empty for a rule about tiles.
    std::string object = {};
    /// A field that the object must have, and its value.
    std::optional<std::pair<std::string, std::string>> condition = {};
    std::optional<WallValues> tiles = {};
    /// Empty for every layer.
    std::string layer = {};
    /// For `field NAME is ignored`: the field, of objects of any type.
    std::string ignoredField = {};

    /// Such a rule makes no entity. It says that its objects do not affect play.
    bool ignores = false;
    EntityType type = EntityType::Marker;
    /// A value that begins with @ names a field of the object.
    std::map<std::string, std::string> keys = {};

    /// Throws a `UsageError` that says what is wrong.
    static EntityRule parse(const std::string& text);

    /// `layerName` may begin with its groups.
    bool takesTile(const std::string& layerName, const ValueMeaning& meaning) const;

    /// Whether the rule's condition or keys use this field of its objects, or the rule ignores the field.
    bool accountsFor(const std::string& field) const;
};

} // namespace mapkiln
