#pragma once

#include "bake/art/mesh.h"
#include "bake/art/paint_mesh.h"
#include "bake/base/picture.h"
#include "bake/base/sides.h"

namespace mapkiln {

/// The meshes of the game's first table, `mesh_data.c`, in its order.
enum class BodyMesh : std::uint8_t { Cube, Pylon, Pyramid, Hull, Turret, Tree, Arrow };
/// The kinds of object that the game draws with those meshes, in the game's order.
enum class BodyKind : std::uint8_t { Ring, Mite, Hull, Turret, Barrel, Destination };

inline constexpr std::size_t kBodyMeshCount = 7;
inline constexpr std::size_t kBodyKindCount = 6;

struct BodyTable {
    std::array<Mesh, kBodyMeshCount> meshes;
    std::array<BodyMesh, kBodyKindCount> meshForKind{BodyMesh::Arrow,  BodyMesh::Pyramid, BodyMesh::Hull,
                                                     BodyMesh::Turret, BodyMesh::Cube,    BodyMesh::Cube};

    const Mesh& operator[](BodyMesh mesh) const { return meshes[static_cast<std::size_t>(mesh)]; }
    BodyMesh meshFor(BodyKind kind) const { return meshForKind[static_cast<std::size_t>(kind)]; }

    bool operator==(const BodyTable&) const = default;
};

/// The game's 16-byte textured vertex. 32767 is the atlas's right or bottom edge, and a negative u means no
/// texture.
struct TexturedVertex {
    static constexpr int kAtlasEdge = 32767;

    Vertex vertex;
    std::int16_t u = -1;
    std::int16_t v = -1;

    bool operator==(const TexturedVertex&) const = default;
};

static_assert(sizeof(TexturedVertex) == 16);

using TexturedMesh = std::vector<TexturedVertex>;

TexturedMesh untextured(const Mesh& mesh);

/// The mesh for one cell, at its three levels of detail (LODs). Each is stretched to fill the box.
struct TownMesh {
    Mesh full;
    /// The block, textured with renders of the full mesh.
    TexturedMesh imposter;
    /// A plain box or tile, which also casts the shadow.
    Mesh block;
    /// In subcells.
    int halfHeight = 0;

    /// Whether its block has walls, and so can cast a shadow.
    bool stands() const { return block.size() > 6; }

    bool operator==(const TownMesh&) const = default;
};

/// An index into a `TownTable`.
enum class TownMeshId : int {};

/// Road tiles, by how many neighbours are road and where.
enum class RoadKind : std::uint8_t { Lone, End, Straight, Bend, Junction, Crossroads };

inline constexpr std::size_t kRoadKindCount = 6;

/// The sides that each built-in road tile connects to, before rotation.
inline constexpr std::array<Sides, kRoadKindCount> kBuiltInRoadSides{
    Sides{},
    Sides::of({Compass::East}),
    Sides::of({Compass::East, Compass::West}),
    Sides::of({Compass::East, Compass::South}),
    Sides::of({Compass::East, Compass::South, Compass::West}),
    Sides::of({Compass::North, Compass::East, Compass::South, Compass::West})};

RoadKind roadKindOf(Sides sides);

inline constexpr int kBuiltInBuildingCount = 8;
inline constexpr int kMaxBuildings = 64;
/// With their blocks, this many can be numbered in a byte, and their imposters fit an atlas 8192 pixels high.
inline constexpr int kMaxTownMeshes = 127;

/// The game's second table, `map_mesh_data.c`, with its atlas. The defaults are the stock game's.
struct TownTable {
    std::vector<TownMesh> meshes;
    TownMeshId firstRoad{0};
    TownMeshId firstBuilding{6};
    int buildingCount = kBuiltInBuildingCount;
    TownMeshId grass{14};
    TownMeshId landmark{15};
    std::array<Sides, kRoadKindCount> roadSides = kBuiltInRoadSides;
    Picture atlas;
    /// The last of the meshes, which the game's own choice never falls on.
    std::vector<PaintMeshKey> paintMeshes = {};

    const TownMesh& operator[](TownMeshId mesh) const { return meshes[static_cast<std::size_t>(mesh)]; }
    TownMesh& operator[](TownMeshId mesh) { return meshes[static_cast<std::size_t>(mesh)]; }

    TownMeshId road(RoadKind kind) const {
        return TownMeshId{static_cast<int>(firstRoad) + static_cast<int>(kind)};
    }
    TownMeshId building(int number) const { return TownMeshId{static_cast<int>(firstBuilding) + number}; }
    Sides sidesOf(RoadKind kind) const { return roadSides[static_cast<std::size_t>(kind)]; }

    TownMeshId paintMesh(std::size_t index) const {
        return TownMeshId{static_cast<int>(meshes.size() - paintMeshes.size() + index)};
    }
    /// One of the paint meshes, or of the town's own. Nothing if the table lacks it.
    std::optional<TownMeshId> find(const PaintMeshKey& key) const;

    /// The half height as the game draws it: grass uses the first road tile's height instead of its own.
    int halfHeightOf(TownMeshId mesh) const { return (*this)[mesh == grass ? firstRoad : mesh].halfHeight; }
    /// The top of the grass, in subcells.
    int groundLevel() const { return 2 * halfHeightOf(grass); }

    bool operator==(const TownTable&) const = default;
};

/// Every mesh that a map is drawn and baked with, whether built in, imported from the game, or bound to a
/// model.
struct MeshLibrary {
    BodyTable bodies;
    TownTable town;

    bool operator==(const MeshLibrary&) const = default;
};

} // namespace mapkiln
