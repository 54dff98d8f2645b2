#pragma once

#include "bake/art/mesh_library.h"
#include "preview/frame/look.h"

namespace mapkiln {

/// The game's three levels of detail, plus `Corner` for cells only a few pixels wide: a block's top and its
/// east and south walls, rotated to face the camera.
enum class Detail : std::uint8_t { Full, Imposter, Block, Corner };

/// Shapes that only the preview draws. All are white.
enum class PreviewShape : std::uint8_t { Cube, Tile, Disc, Gem, Outline };

/// An index into `DrawMeshes`.
enum class DrawMeshId : int {};

struct DrawMesh {
    TexturedMesh vertices;
    bool isTextured = false;
    /// Whether the mesh's back faces can be seen, and so may not be culled.
    bool isTwoSided = false;
    /// A single square of one colour, so adjacent instances can be merged.
    bool isPlainTile = false;
    /// The height of its highest point, from -1 to 1.
    double top = 0;
};

/// Every mesh that a frame can draw: a mesh library with the preview settings applied.
class DrawMeshes {
public:
    /// The height of a wall when the town is off, in subcells.
    static constexpr int kPlainWallHeight = 160;

    DrawMeshes(MeshLibrary library, const PreviewSettings& settings);

    const MeshLibrary& library() const { return library_; }
    std::size_t size() const { return meshes_.size(); }
    const DrawMesh& operator[](DrawMeshId id) const { return meshes_[static_cast<std::size_t>(id)]; }

    DrawMeshId of(PreviewShape shape) const { return shapes_[static_cast<std::size_t>(shape)]; }
    /// With `isFar`, returns a stand-in: a pyramid or square of the same size and mean colour.
    DrawMeshId of(BodyMesh mesh, bool isFar = false) const {
        return bodies_[static_cast<std::size_t>(mesh)][isFar ? 1 : 0];
    }
    DrawMeshId of(TownMeshId mesh, Detail detail) const {
        return town_[static_cast<std::size_t>(mesh)][static_cast<std::size_t>(detail)];
    }

    double meanBuildingTriangles() const;

private:
    /// Identical meshes share an id, and so a draw call.
    DrawMeshId add(const TexturedMesh& baked);

    MeshLibrary library_;
    std::vector<DrawMesh> meshes_;
    std::vector<DrawMeshId> shapes_;
    std::vector<std::array<DrawMeshId, 2>> bodies_;
    std::vector<std::array<DrawMeshId, 4>> town_;
};

} // namespace mapkiln
