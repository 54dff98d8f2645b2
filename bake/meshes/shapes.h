#pragma once

#include "bake/meshes/mesh.h"

#include <string_view>

namespace mapkiln {

enum class MeshId : std::uint8_t {
    // The game's own, in its order.
    Cube,
    Pylon,
    Pyramid,
    Hull,
    Turret,
    Tree,
    Arrow,
    // The town's.
    Grass,
    RoadLone,
    RoadEnd,
    RoadStraight,
    RoadBend,
    RoadJunction,
    RoadCrossing,
    Landmark,
    Cottage,
    Villa,
    Flats,
    Shop,
    Workshop,
    Silo,
    Terrace,
    Chapel,
    // The preview's.
    Tile,
    Disc,
    Block,
    Gem,
};

inline constexpr int kGameMeshCount = static_cast<int>(MeshId::Grass);
inline constexpr int kBakedMeshCount = static_cast<int>(MeshId::Tile);
inline constexpr int kMeshCount = static_cast<int>(MeshId::Gem) + 1;

constexpr int number(MeshId mesh) {
    return static_cast<int>(mesh);
}

struct MeshShape {
    /// As a map names it, to bind art to it.
    std::string_view name;
    Model (*model)();
    /// The most that art may have. What is drawn thousands of times gets fewer.
    int mostTriangles;
};

/// By `MeshId`. Only the first `kBakedMeshCount` can be bound to art.
std::span<const MeshShape> allMeshShapes();

/// By `MeshId`.
using MeshSet = std::array<Mesh, kMeshCount>;

MeshSet builtInMeshes();

} // namespace mapkiln
