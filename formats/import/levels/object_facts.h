#pragma once

#include "formats/import/levels/source_property.h"

#include <array>
#include <optional>

namespace mapkiln {

/// What a rule calls objects that have neither a type nor a name.
inline constexpr std::string_view kUnnamedObjects = "unnamed";

/// What rules can see of a Tiled object, an LDtk entity or a tile: all but its shape.
struct ObjectFacts {
    std::string name = {};
    std::string type = {};
    /// What references to it hold. For a tile, its number in its set.
    std::string id = {};
    SourceProperties properties = {};
    SourceLocation location = {};

    std::string layer = {};
    /// Its level's name, without folder and extension.
    std::string map = {};
    std::string tileSet = {};
    /// Counts the level's objects of one type from 0, in the order of the file.
    int index = 0;
    bool isInHiddenLayer = false;
    /// Whether it is no object of the source's, but stands for the cells along one edge of the level.
    bool isEdge = false;
};

/// The fields that every object and tile has, besides its properties.
inline constexpr std::array<std::string_view, 8> kBuiltInFields{".name", ".type",    ".id",    ".layer",
                                                                ".map",  ".tileset", ".index", ".hidden"};
/// The types of a level's edges, in compass order.
inline constexpr std::array<std::string_view, 4> kEdgeTypes{".north", ".east", ".south", ".west"};

/// A property's or a built-in field's value, or nothing if there is no such field. An empty list is empty
/// text.
std::optional<std::string> findField(const ObjectFacts& object, const std::string& field);

/// The same, but empty if there is no such field.
std::string fieldOf(const ObjectFacts& object, const std::string& field);

/// The members of a list, which is held as JSON text; or else the value itself.
std::vector<std::string> membersOfField(const std::string& value);

/// What a rule calls the object: its type, or else its name.
std::string selectorOf(const ObjectFacts& object);

} // namespace mapkiln
