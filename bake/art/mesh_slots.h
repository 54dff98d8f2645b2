#pragma once

#include "bake/art/mesh_library.h"
#include "bake/map/art_settings.h"

#include <string>

namespace mapkiln {

/// In binding order: grass takes its height from a road, and a building takes its base from the grass.
enum class MeshRole : std::uint8_t { Body, Road, Grass, Building, Landmark };

/// A mesh that a model can be bound to.
struct MeshSlot {
    /// The name used in map files and baked enumerators.
    std::string name;
    /// The name shown in the editor.
    std::string title;
    MeshRole role = MeshRole::Body;
    /// Which body mesh, kind of road or building.
    int number = 0;
    /// The default triangle budget. Meshes drawn thousands of times get a smaller one.
    int budget = 0;

    bool is(BodyMesh mesh) const { return role == MeshRole::Body && number == static_cast<int>(mesh); }
    /// Whether the game multiplies its colours by a team's, a mite's or a nest's.
    bool isTinted() const {
        return role == MeshRole::Landmark ||
               (role == MeshRole::Body && !is(BodyMesh::Tree) && !is(BodyMesh::Pylon));
    }
    /// The turret for the hull, the hull for the turret, and otherwise null. The two are drawn with the same
    /// centre and size.
    const MeshSlot* partner() const;
    /// Nothing for a body, and for a building that the table does not have.
    std::optional<TownMeshId> idIn(const TownTable& town) const;
    /// The full mesh, or null.
    const Mesh* meshIn(const MeshLibrary& library) const;
};

/// In the order of the `town` bake's enumerators. The eight built-in buildings are always among them.
std::span<const MeshSlot> meshSlots(int buildingCount = kMaxBuildings);

/// Those of the slots that are in the town's table.
inline std::span<const MeshSlot> townSlots(int buildingCount = kMaxBuildings) {
    return meshSlots(buildingCount).subspan(kBodyMeshCount);
}

bool bindsTownArt(const ArtSettings& art);

} // namespace mapkiln
