#pragma once

#include "formats/import/rules/level_finder.h"

namespace mapkiln {

/// What a guess adds to another, to read the same numbers as pixels.
inline constexpr std::string_view kInPixels = ", pixels=true";

/// Objects that one selector takes, and that one rule may make warps of.
struct ObjectKind {
    std::string selector;
    /// Whether the type, name or layer that they share is a usual word for a warp.
    bool isCalledWarp = false;
    std::vector<const PlacedObject*> objects = {};
};

/// Makes the rules that might read a game's warps, from the fields whose values name its maps.
class WarpGuesser {
public:
    explicit WarpGuesser(const BareGrid& grid);

    /// Every object is of one kind. The kinds that are called warps come first.
    const std::vector<ObjectKind>& kinds() const { return kinds_; }

    /// The most direct reading comes first: a cell, then a named place, then an arrival by origin.
    std::vector<std::string> rulesFor(const ObjectKind& kind);

private:
    bool namesMap(const std::string& text, const PlacedObject& holder);
    /// The commonest first.
    std::vector<std::string> fieldsNamingMaps(const ObjectKind& kind);
    void sortIntoKinds();
    void findArrivalsByOrigin();
    static std::vector<std::string> rulesForEdge(const ObjectKind& kind);
    std::vector<std::string> rulesForOneString(const ObjectKind& kind);

    const BareGrid& grid_;
    LevelFinder finder_;
    std::vector<ObjectKind> kinds_;
    /// Each is a value for `at`, such as "spawn with from=@.map".
    std::vector<std::string> arrivalsByOrigin_;
};

} // namespace mapkiln
