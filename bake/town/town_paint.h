#pragma once

#include "bake/art/mesh_library.h"
#include "bake/map/map.h"

namespace mapkiln {

/// The game's spatial hash.
constexpr std::uint32_t gameHashOf(Cell cell) {
    return static_cast<std::uint32_t>(cell.x) * 73856093U ^ static_cast<std::uint32_t>(cell.y) * 19349663U;
}

/// What paint changes of the game's choice for a cell.
struct Coat {
    static constexpr std::int16_t kGamesMesh = -1;
    static constexpr std::int8_t kGamesTurns = -1;

    /// An index into `TownPaint::meshes`.
    std::int16_t mesh = kGamesMesh;
    std::int8_t turns = kGamesTurns;
    Colour tint = kNoTint;

    bool operator==(const Coat&) const = default;
};

/// Whether a corner has a tree.
enum class TreeRule : std::uint8_t { AsTheGame, Never, Always };

/// A map's paint, worked out for each cell: the one source of what the preview draws and what is baked. A
/// player can toggle walls, so each cell has a coat for a wall and a coat for floor. Both go by the map's own
/// walls for their neighbours.
class TownPaint {
public:
    /// Nothing is painted.
    TownPaint() = default;
    /// Given the paint of a similar map, works out only the cells beside those that differ.
    explicit TownPaint(const Map& map, const TownPaint* earlier = nullptr);

    bool empty() const { return cells_.size().area() == 0; }
    /// Every mesh that the map's styles can ask for.
    std::span<const PaintMeshKey> meshes() const { return meshes_; }
    /// Those of them that some cell has, in the same order.
    std::vector<PaintMeshKey> usedMeshes() const;

    Coat coatAt(Cell cell, bool isWall) const {
        return empty() ? Coat{} : cells_[cell].coats[isWall ? 1 : 0];
    }
    /// For the cell's north-west corner.
    TreeRule treeAt(Cell cell) const { return empty() ? TreeRule::AsTheGame : cells_[cell].tree; }

    /// The cells whose coats or tree may differ from those of a paint of the same world.
    std::vector<Cell> changesFrom(const TownPaint& other) const;

    bool operator==(const TownPaint&) const = default;

private:
    /// All that a cell's paint takes from the map.
    struct Input {
        StyleId style = kNoStyle;
        CellValue turn = 0;
        bool isWall = false;
        bool isNest = false;

        bool operator==(const Input&) const = default;
    };

    struct Finish {
        /// For floor, and for a wall.
        std::array<Coat, 2> coats;
        TreeRule tree = TreeRule::AsTheGame;

        bool operator==(const Finish&) const = default;
    };

    class Painter;

    Geometry geometry_;
    Symmetry symmetry_ = Symmetry::None;
    Styles styles_;
    std::vector<PaintMeshKey> meshes_;
    Grid<Input> inputs_;
    Grid<Finish> cells_;
};

} // namespace mapkiln
