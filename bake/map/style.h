#pragma once

#include "bake/base/colours.h"
#include "bake/map/art_binding.h"
#include "bake/map/layers.h"

#include <map>

namespace mapkiln {

/// One of the meshes that a style chooses from.
struct StyleMesh {
    static constexpr int kMaxWeight = 1000;

    /// A built-in paint mesh, or a mesh of the town's such as "grass". Empty if there is a model.
    std::string name;
    ArtBinding model = {};
    /// Its share of the cells, against the other meshes that fit.
    int weight = 1;
    /// If set, the mesh is a piece of something that joins up. It goes only where the neighbours that it
    /// joins are a rotation of these sides, and there it displaces the meshes that have no sides.
    std::optional<Sides> sides = {};

    bool operator==(const StyleMesh&) const = default;
};

/// Where the front of a mesh points. Unturned, the front is to the east.
enum class Turning : std::uint8_t { Random, ToOpen, Fixed };

struct TurningInfo {
    Turning turning;
    /// As files write it.
    std::string_view name;
    std::string_view label;
};

/// In the order of `Turning`.
inline constexpr std::array kTurnings{TurningInfo{Turning::Random, "random", "At random"},
                                      TurningInfo{Turning::ToOpen, "to-open", "To face open ground"},
                                      TurningInfo{Turning::Fixed, "fixed", "Not at all"}};

inline constexpr Colour kNoTint = Colour::hex(0xFFFFFF);

/// How a style dresses its walls, or its floor.
struct Surface {
    static constexpr std::size_t kMaxMeshes = 64;

    /// With none, the game's own choice stays, and takes the tint.
    std::vector<StyleMesh> meshes = {};
    Turning turning = Turning::Random;
    Colour tint = kNoTint;

    bool operator==(const Surface&) const = default;
};

/// The percentage of the corners in a lawn on which the game grows a tree.
inline constexpr int kGameTreePercent = 22;

/// How the cells that are painted with it look. No style changes how a map plays.
struct Style {
    /// Not empty, and no other style's in the map.
    std::string name;
    Surface walls = {};
    Surface floor = {};
    /// The percentage of corners that have a tree. A style with no floor meshes can only thin the game's.
    int trees = kGameTreePercent;
    /// Styles that share this word join up with each other. With none, a style joins only itself.
    std::string joins = {};

    const Surface& surface(bool isWall) const { return isWall ? walls : floor; }
    Surface& surface(bool isWall) { return isWall ? walls : floor; }
    bool operator==(const Style&) const = default;
};

/// A value of the styles layer, from 1 to `kMaxStyles`.
using StyleId = CellValue;
inline constexpr StyleId kNoStyle = 0;
inline constexpr StyleId kMaxStyles = 61;

using Styles = std::map<StyleId, Style>;

// A value of the turns layer says which way the front of a cell's mesh points. Zero leaves that to the style.

constexpr CellValue turnToward(Compass front) {
    return static_cast<CellValue>(number(front) + 1);
}

constexpr std::optional<Compass> frontOf(CellValue turn) {
    return turn == 0 ? std::nullopt : std::optional(kCompassOrder[turn - 1]);
}

} // namespace mapkiln
