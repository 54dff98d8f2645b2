#include "bake/art/styles/built_in_styles.h"

#include "bake/art/mesh_slots.h"
#include "bake/art/styles/built_in_meshes.h"

namespace mapkiln {

namespace {

StyleMesh weighted(const char* name, int weight) {
    return {name, {}, weight};
}

StyleMesh where(const char* name, std::initializer_list<Compass> sides) {
    return {name, {}, 1, Sides::of(sides)};
}

Surface anyOf(std::vector<StyleMesh> meshes, Turning turning = Turning::Random) {
    return {std::move(meshes), turning};
}

std::vector<Style> listBuiltInStyles() {
    using enum Compass;
    const Surface deck = anyOf({{"deck"}});
    const Surface paving = anyOf({{"paving"}});
    const Surface setts = anyOf({{"setts"}}, Turning::Fixed);
    const Surface lawn = anyOf({weighted("grass", 5), {"flowers"}});
    return {
        {"Water", anyOf({{"shore"}}), deck, 0, "water"},
        {"Canal", anyOf({{"canal"}}), deck, 0, "water"},
        {"Moorings", anyOf({weighted("canal", 11), weighted("sailing_boat", 2), {"barge"}}), deck, 0,
         "water"},
        {"Quay", anyOf({weighted("crates", 4), weighted("barrels", 3), {"crane"}}, Turning::ToOpen), setts,
         0},
        {"Stone wall", anyOf({{"rampart"}}), setts, 0, "stone"},
        {"Castle",
         anyOf({{"rampart"},
                where("round_tower", {East, South}),
                where("round_tower", {}),
                where("square_tower", {East})}),
         paving, 0, "stone"},
        {"Tower", anyOf({{"square_tower"}}), paving, 0, "stone"},
        {"Hedge", anyOf({{"hedge"}}), lawn, 4},
        {"Forest", anyOf({weighted("pines", 6), weighted("oaks", 4), {"maples"}}), anyOf({{"undergrowth"}}),
         12},
        {"Farm", anyOf({weighted("haystacks", 5), {"windmill"}}, Turning::ToOpen),
         anyOf({{"field"}}, Turning::Fixed), 0},
        {"Paving", {}, paving, 0},
        {"Sand", anyOf({{"rocks"}}), anyOf({{"sand"}}), 0},
        {"Market", anyOf({{"red_stall"}, {"green_stall"}}, Turning::ToOpen), paving, 0},
        {"Townhouses",
         anyOf({{"red_townhouse"}, {"blue_townhouse"}, {"yellow_townhouse"}, {"white_townhouse"}},
               Turning::ToOpen)},
        {"Cottages",
         anyOf({weighted("thatched_cottage", 2), {"timbered_house"}, {"stone_cottage"}}, Turning::ToOpen)},
        {"Warehouses", anyOf({weighted("brick_warehouse", 2), {"boat_shed"}}, Turning::ToOpen), setts, 0},
    };
}

/// The mesh joins what the first style that uses it does, and has that style's floor.
Style styleOfOne(const BuiltInPaintMesh& mesh) {
    Style style{std::string(mesh.title) + " only"};
    style.surface(mesh.isWall) =
        anyOf({{std::string(mesh.name)}}, mesh.isWall ? Turning::ToOpen : Turning::Fixed);
    for (const Style& other : builtInStyles()) {
        if (std::ranges::count(other.surface(mesh.isWall).meshes, mesh.name, &StyleMesh::name) > 0) {
            style.joins = other.joins;
            style.floor = mesh.isWall ? other.floor : style.floor;
            style.trees = other.trees;
            break;
        }
    }
    return style;
}

std::vector<Style> listSingleMeshStyles() {
    std::vector<Style> styles;
    std::ranges::transform(builtInPaintMeshes(), std::back_inserter(styles), styleOfOne);
    for (const MeshSlot& slot : townSlots(kBuiltInBuildingCount)) {
        if (slot.role == MeshRole::Building || slot.role == MeshRole::Grass) {
            styles.push_back({slot.title + " only"});
            styles.back().surface(slot.role == MeshRole::Building) = anyOf({{slot.name}}, Turning::ToOpen);
        }
    }
    return styles;
}

} // namespace

std::span<const Style> builtInStyles() {
    static const std::vector<Style> styles = listBuiltInStyles();
    return styles;
}

std::span<const Style> singleMeshStyles() {
    static const std::vector<Style> styles = listSingleMeshStyles();
    return styles;
}

} // namespace mapkiln
