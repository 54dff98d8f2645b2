#include "preview/frame/town_batches.h"

#include <utility>

namespace mapkiln {

namespace {

Instance shifted(Instance instance, Delta shift) {
    instance.x += shift.dx;
    instance.y += shift.dy;
    return instance;
}

/// Stretches the instance on a rectangle's north-west cell to cover the whole rectangle.
Instance stretched(const Instance& corner, Size cells, int top) {
    return Instance::of(corner.x + (cells.width - 1) * kSubcells / 2,
                        corner.y + (cells.height - 1) * kSubcells / 2,
                        {cells.width * kSubcells, cells.height * kSubcells, 0, top}, corner.tint);
}

/// Adds one screen of the town.
class ScreenBatcher {
public:
    ScreenBatcher(const TownRequest& request, const WorldLayout::VisibleScreen& seen,
                  const SolidSink& addSolid, BatchSorter& batches)
        : request_(request), meshes_(*request.scenery.meshes()), table_(meshes_.library().town),
          town_(request.scenery.town()), seen_(seen),
          cells_(town_.geometry().cellsOf(seen.screen)), shift_{seen.shift.dx * kSubcells,
                                                                seen.shift.dy * kSubcells},
          isFar_(!request.quality.isFull && request.layout.isFar(centreOf(cells_.centre() + seen.shift))),
          detail_(chooseDetail()), hasMergedGrass_(isFar_ && detail_ == Detail::Block &&
                                                   meshes_[meshes_.of(table_.grass, detail_)].isPlainTile),
          addSolid_(addSolid), batches_(batches), tiles_(cells_.size) {}

    void add(GroundLight& groundLight) {
        // From near to far, so that hidden pixels fail the depth test before they are shaded.
        const Vector ahead = request_.layout.frustum().ahead();
        for (const Cell step : CellRect{{}, cells_.size}) {
            addCell({ahead.x >= 0 ? cells_.origin.x + step.x : cells_.last().x - step.x,
                     ahead.y >= 0 ? cells_.origin.y + step.y : cells_.last().y - step.y});
        }
        if (groundCells_.empty()) {
            return;
        }
        const CellRect bounds = boundsOf(groundCells_);
        const GroundLight::Patch patch =
            groundLight.add({bounds.origin + seen_.shift, bounds.size}, seen_.shift,
                            seen_.pixelsPerCell * (request_.quality.isFull ? 2 : 1));
        const std::array<float, 4> data = patch.dataFor(groundTint());
        for (const Cell cell : bounds) {
            if (const std::optional<Tile>& tile = tileAt(cell)) {
                const DrawMeshId mesh = tile->mesh;
                const std::array<float, 4> tinted =
                    tile->instance.tint == kNoTint
                        ? data
                        : patch.dataFor(
                              colourOf(times(channelsOf(groundTint()), channelsOf(tile->instance.tint))));
                batches_.add(
                    mesh, Shading::Ground,
                    {meshes_[mesh].isPlainTile ? takeRectangle(cell, bounds) : tile->instance, tinted});
            }
        }
        if (hasMergedGrass_) {
            // A little lower than the roads.
            const Instance corner = shifted(town_.at(bounds.origin, table_).instance, shift_);
            batches_.add(meshes_.of(table_.grass, detail_), Shading::Ground,
                         {stretched(corner, bounds.size, table_.groundLevel() - 2), data});
        }
    }

private:
    struct Tile {
        DrawMeshId mesh{};
        Instance instance;
    };

    Detail chooseDetail() const {
        const Detail detail = gameDetailAt(seen_.distance / request_.quality.detail, request_.viewport);
        // In daylight, simple buildings keep each level for one step further.
        constexpr double kMaxSimpleTriangles = 200;
        if (request_.settings.look == Look::Game || isFar_ ||
            meshes_.meanBuildingTriangles() > kMaxSimpleTriangles) {
            return detail;
        }
        return detail == Detail::Block ? Detail::Imposter : Detail::Full;
    }

    /// In daylight the screens form a faint chequerboard, so that their borders are visible.
    Colour groundTint() const {
        const bool isShaded =
            request_.settings.look == Look::Daylight && (seen_.screen.column + seen_.screen.row) % 2 == 1;
        return Colour::hex(isShaded ? 0xF0F2F0 : 0xFFFFFF);
    }

    std::optional<Tile>& tileAt(Cell cell) { return tiles_[Cell{} + (cell - cells_.origin)]; }

    bool isVisible(const Instance& instance) const {
        const int radius = 3 * instance.halfWidth / 2 + instance.halfHeight + 32;
        return request_.layout.frustum().sees(
            pointOf({instance.x, instance.y}, 1.0 * instance.height / kSubcells), 1.0 * radius / kSubcells);
    }

    /// A struck building jumps from corner to corner. Its shadow stays still.
    Delta shakeOf(Cell cell) const {
        for (const Shake& shake : request_.effects.shakes.entries) {
            if (shake.timer > 0 && shake.cell == cell) {
                const int size = 2 * shake.timer;
                return {(shake.timer & 1) != 0 ? size : -size, (shake.timer & 2) != 0 ? size : -size};
            }
        }
        return {};
    }

    /// Rotates a `Detail::Corner` instance so that its two walls face the camera.
    Instance facingEye(const Instance& instance) const {
        const Vector toEye = request_.layout.eye() - pointOf({instance.x, instance.y});
        const int along = toEye.y >= 0 ? 16384 : -16384;
        return (toEye.x >= 0) == (toEye.y >= 0) ? instance.turned(along, 0) : instance.turned(0, along);
    }

    void addCell(Cell cell) {
        if (const std::optional<Instance> tree = town_.treeAt(cell);
            tree && request_.settings.showsTrees() && isVisible(shifted(*tree, shift_))) {
            addSolid_(meshes_.of(BodyMesh::Tree, isFar_), shifted(*tree, shift_), isFar_);
        }
        const Ground ground = town_.groundAt(cell);
        TownInstance placed = town_.at(cell, table_);
        placed.instance = shifted(placed.instance, shift_);
        if (!isVisible(placed.instance)) {
            return;
        }
        const bool isPainted = town_.isPainted(cell);
        const bool stands = isPainted ? table_[placed.mesh].stands() : ground >= Ground::Building;
        if (isFar_ && ground == Ground::Road && !isPainted) {
            placed.mesh = table_.road(RoadKind::Straight);
            placed.instance.height = placed.instance.halfHeight =
                static_cast<std::int16_t>(table_.halfHeightOf(placed.mesh));
        }
        const DrawMeshId mesh = meshes_.of(placed.mesh, detail_);
        // A kerb can use the ground's light map, but a lamp post on a road tile cannot.
        constexpr int kHighestKerb = 24;
        if (stands && isFar_ && detail_ == Detail::Block) {
            addSolid_(meshes_.of(placed.mesh, Detail::Corner), facingEye(placed.instance), true);
        } else if (const Delta shake = stands || ground == Ground::Building ? shakeOf(cell) : Delta{};
                   stands || shake.dx != 0) {
            addSolid_(mesh, shifted(placed.instance, shake), isFar_);
        } else if ((1 + meshes_[mesh].top) * placed.instance.halfHeight >
                   table_.groundLevel() + kHighestKerb) {
            addSolid_(mesh, placed.instance, isFar_);
        } else {
            tileAt(cell) = hasMergedGrass_ && ground == Ground::Grass && !isPainted
                               ? std::nullopt
                               : std::optional(Tile{mesh, placed.instance});
            groundCells_.push_back(cell);
        }
    }

    /// Greedy meshing: takes the widest run of matching tiles from a cell, then as many rows as match.
    Instance takeRectangle(Cell corner, const CellRect& bounds) {
        const Tile first = *tileAt(corner);
        const auto isAlike = [&](Cell cell) {
            const std::optional<Tile>& tile = tileAt(cell);
            return tile && tile->mesh == first.mesh &&
                   tile->instance.halfHeight == first.instance.halfHeight &&
                   tile->instance.tint == first.instance.tint;
        };
        // Above merged grass all roads match and blocks hide their cells, so only grass and paint end a
        // rectangle of road.
        const bool isFarRoad = hasMergedGrass_ && !town_.isPainted(corner);
        const auto fits = [&](const CellRect& rect) {
            for (const Cell cell : rect) {
                if (!bounds.contains(cell) ||
                    !(isFarRoad ? town_.groundAt(cell) != Ground::Grass && !town_.isPainted(cell)
                                : isAlike(cell))) {
                    return false;
                }
            }
            return true;
        };
        Size size{1, 1};
        while (fits({corner + Offset{size.width, 0}, {1, 1}})) {
            ++size.width;
        }
        while (fits({corner + Offset{0, size.height}, {size.width, 1}})) {
            ++size.height;
        }
        for (const Cell cell : CellRect{corner, size}) {
            tileAt(cell).reset();
        }
        return stretched(first.instance, size, 2 * first.instance.halfHeight);
    }

    const TownRequest& request_;
    const DrawMeshes& meshes_;
    const TownTable& table_;
    const Town& town_;
    const WorldLayout::VisibleScreen& seen_;
    CellRect cells_;
    Delta shift_;
    bool isFar_;
    Detail detail_;
    /// At a distance all the grass is merged into one quad, which lies under everything else.
    bool hasMergedGrass_;
    const SolidSink& addSolid_;
    BatchSorter& batches_;
    /// The visible road and grass tiles not yet added.
    Grid<std::optional<Tile>> tiles_;
    std::vector<Cell> groundCells_;
};

} // namespace

Detail gameDetailAt(double distance, Size viewport) {
    const double fullUpTo = std::max(13.47, 32.12 * viewport.height / viewport.width);
    if (distance <= fullUpTo) {
        return Detail::Full;
    }
    return distance <= 2.5 * fullUpTo ? Detail::Imposter : Detail::Block;
}

void addTown(const TownRequest& request, const SolidSink& addSolid, GroundLight& groundLight,
             BatchSorter& batches) {
    std::vector<WorldLayout::VisibleScreen> screens =
        request.layout.visibleScreens(tallestIn(request.scenery.meshes()->library().town));
    std::stable_sort(screens.begin(), screens.end(),
                     [](const auto& a, const auto& b) { return a.distance < b.distance; });
    for (const WorldLayout::VisibleScreen& seen : screens) {
        ScreenBatcher(request, seen, addSolid, batches).add(groundLight);
    }
}

} // namespace mapkiln
