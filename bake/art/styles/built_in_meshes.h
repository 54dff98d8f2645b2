#pragma once

#include "bake/art/mesh_library.h"

namespace mapkiln {

struct Sculpture;
struct Site;

/// What a built-in mesh makes of its neighbours.
enum class Joining : std::uint8_t {
    None,
    /// It joins the walls of the styles that its own joins.
    Walls,
    /// It also joins their floor, since water runs under a deck.
    Water,
    /// It joins all open cells, on its four sides.
    Floor,
    /// It has one form, and goes only where `Water` would join on every side.
    Afloat,
};

/// One of Mapkiln's own meshes for paint.
struct BuiltInPaintMesh {
    /// As files write it.
    std::string_view name;
    std::string_view title;
    Sculpture (*make)(const Site& site);
    /// Whether it is meant for walls, or else for floor.
    bool isWall = true;
    Joining joining = Joining::None;

    bool hasForms() const { return joining != Joining::None && joining != Joining::Afloat; }
    /// Level with the town's ground. No imposter is yet painted.
    TownMesh meshFor(Joins joins, const TownTable& town) const;
};

std::span<const BuiltInPaintMesh> builtInPaintMeshes();

} // namespace mapkiln
