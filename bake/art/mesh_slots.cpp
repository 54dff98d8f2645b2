#include "bake/art/mesh_slots.h"

#include <fmt/core.h>

#include <algorithm>

namespace mapkiln {

namespace {

std::vector<MeshSlot> listSlots() {
    using enum MeshRole;
    constexpr int kLargeBudget = 4096;
    constexpr int kSmallBudget = 512;
    constexpr int kLargestStockBuilding = 1731;
    std::vector<MeshSlot> slots{{"cube", "Destination marker", Body, 0, kSmallBudget},
                                {"pylon", "Tower (unused)", Body, 1, kSmallBudget},
                                {"pyramid", "Mite", Body, 2, kSmallBudget},
                                {"hull", "Tank hull", Body, 3, kLargeBudget},
                                {"turret", "Tank turret", Body, 4, kLargeBudget},
                                {"tree", "Tree", Body, 5, kSmallBudget},
                                {"arrow", "Selection arrow", Body, 6, kLargeBudget},
                                {"grass", "Grass", Grass, 0, kSmallBudget},
                                {"road_lone", "Road, alone", Road, 0, kSmallBudget},
                                {"road_end", "Road, dead end", Road, 1, kSmallBudget},
                                {"road_straight", "Road, straight", Road, 2, kSmallBudget},
                                {"road_bend", "Road, bend", Road, 3, kSmallBudget},
                                {"road_junction", "Road, T-junction", Road, 4, kSmallBudget},
                                {"road_crossing", "Road, crossroads", Road, 5, kSmallBudget},
                                {"landmark", "Nest landmark", Landmark, 0, kLargeBudget}};
    constexpr std::array<const char*, kBuiltInBuildingCount> kNames{"cottage",  "villa", "flats",   "shop",
                                                                    "workshop", "silo",  "terrace", "chapel"};
    for (int number = 0; number < kMaxBuildings; ++number) {
        slots.push_back(
            {number < kBuiltInBuildingCount ? kNames[number] : fmt::format("building_{}", number + 1),
             fmt::format("Building {}", number + 1), Building, number, kLargestStockBuilding});
    }
    return slots;
}

} // namespace

const MeshSlot* MeshSlot::partner() const {
    if (!is(BodyMesh::Hull) && !is(BodyMesh::Turret)) {
        return nullptr;
    }
    return &meshSlots()[static_cast<std::size_t>(is(BodyMesh::Hull) ? BodyMesh::Turret : BodyMesh::Hull)];
}

std::optional<TownMeshId> MeshSlot::idIn(const TownTable& town) const {
    switch (role) {
    case MeshRole::Road: return town.road(static_cast<RoadKind>(number));
    case MeshRole::Grass: return town.grass;
    case MeshRole::Landmark: return town.landmark;
    case MeshRole::Building:
        return number < town.buildingCount ? std::optional(town.building(number)) : std::nullopt;
    case MeshRole::Body: break;
    }
    return std::nullopt;
}

const Mesh* MeshSlot::meshIn(const MeshLibrary& library) const {
    if (role == MeshRole::Body) {
        return &library.bodies.meshes[number];
    }
    const std::optional<TownMeshId> id = idIn(library.town);
    return id ? &library.town[*id].full : nullptr;
}

std::span<const MeshSlot> meshSlots(int buildingCount) {
    static const std::vector<MeshSlot> slots = listSlots();
    return std::span(slots).first(slots.size() - kMaxBuildings +
                                  std::max(buildingCount, kBuiltInBuildingCount));
}

bool bindsTownArt(const ArtSettings& art) {
    const std::span<const MeshSlot> town = townSlots();
    return std::any_of(town.begin(), town.end(),
                       [&](const MeshSlot& slot) { return art.bindings.contains(slot.name); });
}

} // namespace mapkiln
