#include "bake/art/binding.h"

#include "bake/art/blocks.h"
#include "bake/art/fit.h"
#include "bake/art/imposters.h"
#include "bake/art/lighten.h"
#include "bake/art/road_sides.h"
#include "bake/art/simplify.h"
#include "bake/base/wording.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace mapkiln {

namespace {

int budgetOf(const BoundModel& bound) {
    return bound.binding.budget.value_or(bound.slot.budget);
}

void noteTriangles(BoundModel& bound, const Mesh& mesh) {
    const std::size_t kept = mesh.size() / 3;
    if (std::ssize(bound.model) > budgetOf(bound)) {
        bound.notes.push_back(fmt::format("simplified from {} to {} triangles, for a budget of {}",
                                          bound.model.size(), kept, budgetOf(bound)));
    } else if (const auto withArea =
                   std::count_if(bound.model.begin(), bound.model.end(),
                                 [](const Triangle& triangle) { return length(triangle.outward()) > 0; });
               std::cmp_less(kept, withArea)) {
        bound.notes.push_back(fmt::format("{} of its {} triangles are kept; the rest are too thin to store "
                                          "at the game's precision of 255 steps per axis",
                                          kept, withArea));
    }
}

/// Hull and turret share a box, and so are fitted together.
Model fittedBody(BoundModel& bound, std::span<const BoundModel> all) {
    Model whole;
    std::optional<Vector> pivot;
    for (const BoundModel& other : all) {
        if (&other == &bound || (bound.slot.partner() != nullptr && other.slot.partner() != nullptr)) {
            whole.insert(whole.end(), other.model.begin(), other.model.end());
            pivot = other.pivot ? other.pivot : pivot;
        }
    }
    const Bounds inFile = boundsOf(whole);
    Model model = bound.model;
    fitToUnitBox(model, inFile, pivot);
    model = simplify(model, budgetOf(bound));
    if (const double scale = bound.binding.scale; scale != 1) {
        fitToUnitBox(whole, inFile, pivot);
        const auto [low, high] = boundsOf(whole);
        const double across = std::min(scale, 1 / std::max({-low.x, -low.y, high.x, high.y, 1e-9}));
        const double up = std::min(scale, 2 / std::max(high.z + 1, 1e-9));
        moveCorners(model, [&](Vector at) {
            return Vector{at.x * across, at.y * across, (at.z + 1) * up - 1};
        });
        if (std::min(across, up) < scale) {
            bound.notes.push_back(fmt::format(
                "it cannot outgrow its box, so it is scaled by {:.3g} across and {:.3g} up", across, up));
        }
    }
    return model;
}

/// The half height, in subcells, that keeps the model's proportions when it is `cellsWide`.
int halfHeightOf(BoundModel& bound, int minHalfHeight, double cellsWide = 1) {
    constexpr int kMaxHalfHeight = 1024;
    const Vector size = boundsOf(bound.model).size();
    const double wanted = 128 * cellsWide * bound.binding.scale * size.z / std::max({size.x, size.y, 1e-30});
    if (wanted > kMaxHalfHeight) {
        bound.notes.push_back(fmt::format("it would be {:.1f} cells high, and is squashed to {}",
                                          wanted / 128, kMaxHalfHeight / 128));
    }
    return std::max(static_cast<int>(std::lround(std::min(wanted, 1.0 * kMaxHalfHeight))), minHalfHeight);
}

/// Simplifies before stretching to fill the box, so that errors are measured at the proportions that will be
/// drawn.
Model simplifyAndStretch(const BoundModel& bound, int budget) {
    Model model = bound.model;
    fitToUnitBox(model, boundsOf(model));
    model = simplify(model, budget);
    stretchToUnitBox(model);
    return model;
}

/// The ground is seen only from above, so a tile with no upward face must have been exported inside out.
void turnFacesUp(BoundModel& bound) {
    const auto anyFaces = [&](double up) {
        return std::any_of(bound.model.begin(), bound.model.end(),
                           [up](const Triangle& triangle) { return triangle.outward().z * up > 0; });
    };
    if (anyFaces(-1) && !anyFaces(1)) {
        for (Triangle& triangle : bound.model) {
            std::swap(triangle.corners[1], triangle.corners[2]);
        }
        bound.notes.emplace_back("its faces point down, so they are flipped");
    }
}

TownMesh boundGround(BoundModel& bound, const TownTable& town) {
    turnFacesUp(bound);
    constexpr int kMinHalfHeight = 3;
    const bool setsLevel = bound.slot.idIn(town) == town.firstRoad;
    const int level = town.groundLevel();
    int halfHeight = halfHeightOf(bound, setsLevel ? kMinHalfHeight : level / 2);
    if (bound.slot.role == MeshRole::Grass && halfHeight > level) {
        bound.notes.push_back(fmt::format(
            "the game draws grass as thick as road_lone, so it is flattened from {} to {} subcells",
            2 * halfHeight, level));
    } else if (setsLevel && halfHeight > 16) {
        bound.notes.push_back(fmt::format(
            "the game draws all grass as thick as this tile, {} subcells, which would bury the mites",
            2 * halfHeight));
    }
    halfHeight = bound.slot.role == MeshRole::Grass ? std::max(level / 2, 1) : halfHeight;
    return groundTile(simplifyAndStretch(bound, budgetOf(bound)), halfHeight,
                      setsLevel ? 2 * halfHeight : level);
}

/// The part of a cell, from -1 to 1 each way, that a piece of a kit covers. A kit lays its pieces out round
/// their origins, so the origin is the cell's centre if it is inside the piece.
Bounds footprintOfPiece(const Model& model) {
    const auto [low, high] = boundsOf(model);
    const Vector centre = low.x < 0 && high.x > 0 && low.y < 0 && high.y > 0 ? Vector{} : (low + high) * 0.5;
    const double reach =
        std::max({centre.x - low.x, centre.y - low.y, high.x - centre.x, high.y - centre.y, 1e-30});
    return {(low - centre) * (1 / reach), (high - centre) * (1 / reach)};
}

TownMesh boundStanding(BoundModel& bound, const TownTable& town, const Bounds& footprint) {
    const double widest = std::max(footprint.size().x, footprint.size().y) / 2;
    const int halfHeight = halfHeightOf(bound, std::max(town.groundLevel(), 1), widest);
    const auto fitted = [&](int budget) {
        Model model = simplifyAndStretch(bound, budget);
        const double across = std::min(bound.binding.scale, 1.0);
        moveCorners(model, [&](Vector corner) {
            const Vector placed = footprint.centre() + times(corner, footprint.size() * 0.5);
            return Vector{placed.x * across, placed.y * across, corner.z};
        });
        return model;
    };
    Model model = fitted(budgetOf(bound));
    if (budgetOf(bound) >= 2 * kBaseTriangles && !quantise(model).empty() && exposesFloor(model)) {
        if (std::ssize(model) + kBaseTriangles > budgetOf(bound)) {
            model = fitted(budgetOf(bound) - kBaseTriangles);
        }
        const Mesh& grass = town[town.grass].block;
        addBase(model, halfHeight, town.groundLevel(), grass.empty() ? Colour{} : grass.front().colour);
        bound.notes.emplace_back(
            "the floor of its cell would show, and the game draws no ground there, so it is given a base");
    }
    return standingMesh(model, halfHeight);
}

TownMesh boundBuilding(BoundModel& bound, const TownTable& town) {
    return boundStanding(bound, town, {{-1, -1, -1}, {1, 1, 1}});
}

void turnAsBound(BoundModel& bound) {
    if (const int turn = bound.binding.turn; turn != 0) {
        moveCorners(bound.model, [&](Vector corner) { return turned(corner, turn); });
        bound.pivot = bound.pivot ? std::optional(turned(*bound.pivot, turn)) : std::nullopt;
    }
}

/// Hull and turret are lightened as one, so that they still match.
void lightenTinted(std::span<BoundModel> models) {
    const auto isLightened = [](const BoundModel& bound) {
        return bound.slot.isTinted() && !bound.binding.keepsColours;
    };
    std::map<std::string, std::vector<BoundModel*>> groups;
    for (BoundModel& bound : models) {
        if (isLightened(bound)) {
            groups[bound.slot.partner() != nullptr ? "" : bound.slot.name].push_back(&bound);
        }
    }
    for (const auto& [name, group] : groups) {
        std::vector<Model*> parts;
        std::ranges::transform(group, std::back_inserter(parts),
                               [](BoundModel* bound) { return &bound->model; });
        for (BoundModel* bound : lightenForTint(parts) ? group : std::vector<BoundModel*>{}) {
            bound->notes.emplace_back(
                R"(it is lightened so that the game's tint shows; "own_colours" keeps its colours)");
        }
    }
}

void setRoadSides(BoundModel& bound, TownTable& town) {
    const auto kind = static_cast<RoadKind>(bound.slot.number);
    const Sides sides = bound.binding.sides.value_or(kBuiltInRoadSides[bound.slot.number]);
    town.roadSides[bound.slot.number] = sides;
    if (const std::optional<Sides> seen = apparentRoadSides(town[town.road(kind)].full, sides);
        seen && seen != sides) {
        bound.notes.push_back(
            fmt::format("its road seems to leave by the {}, but its sides are set to the {}", toString(*seen),
                        toString(sides)));
    }
}

void bindBody(BodyTable& bodies, BoundModel& bound, std::span<const BoundModel> all) {
    if (Mesh mesh = quantise(fittedBody(bound, all)); !mesh.empty()) {
        bound.isUsed = true;
        noteTriangles(bound, mesh);
        bodies.meshes[bound.slot.number] = std::move(mesh);
    }
}

void bindTownMesh(TownTable& town, BoundModel& bound) {
    if (TownMesh mesh = (bound.slot.role < MeshRole::Building ? boundGround : boundBuilding)(bound, town);
        !mesh.full.empty()) {
        bound.isUsed = true;
        noteTriangles(bound, mesh.full);
        town[*bound.slot.idIn(town)] = std::move(mesh);
        if (bound.slot.role == MeshRole::Road) {
            setRoadSides(bound, town);
        }
    }
}

} // namespace

void bindModels(MeshLibrary& library, std::span<BoundModel> models, const Progress& progress) {
    std::sort(models.begin(), models.end(), [](const BoundModel& a, const BoundModel& b) {
        return std::pair(a.slot.role, a.slot.number) < std::pair(b.slot.role, b.slot.number);
    });
    std::ranges::for_each(models, turnAsBound);
    lightenTinted(models);
    std::vector<TownMeshId> toPaint;
    BoundModel* lastWithImposter = nullptr;
    for (double done = 0; BoundModel & bound : models) {
        progress.report(done++ / static_cast<double>(models.size()));
        if (bound.slot.role == MeshRole::Body) {
            bindBody(library.bodies, bound, models);
        } else {
            bindTownMesh(library.town, bound);
        }
        if (bound.isUsed && bound.slot.role >= MeshRole::Building) {
            toPaint.push_back(*bound.slot.idIn(library.town));
            lastWithImposter = &bound;
        }
    }
    const Size atlas = library.town.atlas.size();
    paintImposters(library.town, toPaint);
    if (library.town.atlas.size() != atlas && lastWithImposter != nullptr) {
        lastWithImposter->notes.push_back(
            fmt::format("the texture atlas had no room for its imposter, so it grows from {} to {}; the "
                        "other imposters are adjusted to match",
                        toString(atlas), toString(library.town.atlas.size())));
    }
}

MeshSlot slotFor(PaintMeshKey::Fit fit) {
    return *findNamed(townSlots(), fit == PaintMeshKey::Fit::Floor ? "road_straight" : "cottage");
}

TownMesh fitPaintModel(BoundModel& bound, PaintMeshKey::Fit fit, const TownTable& town) {
    turnAsBound(bound);
    TownMesh mesh = fit == PaintMeshKey::Fit::Piece
                        ? boundStanding(bound, town, footprintOfPiece(bound.model))
                        : (fit == PaintMeshKey::Fit::Floor ? boundGround : boundBuilding)(bound, town);
    bound.isUsed = !mesh.full.empty();
    noteTriangles(bound, mesh.full);
    return mesh;
}

} // namespace mapkiln
