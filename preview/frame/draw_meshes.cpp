#include "preview/frame/draw_meshes.h"

#include "bake/art/fit.h"
#include "bake/art/mesh_builder.h"
#include "bake/art/raster.h"

#include <functional>
#include <set>

namespace mapkiln {

namespace {

constexpr Colour kPlainWhite = Colour::hex(0xFFFFFF);

MeshBuilder openBelow() {
    return MeshBuilder(MeshBuilder::Undersides::Open);
}

Mesh boxIn(Colour colour) {
    return quantise(
        MeshBuilder(MeshBuilder::Undersides::Closed).prism(square(1, -1), 1, colour, colour).model());
}

Mesh tileIn(Colour colour) {
    return quantise(openBelow().patch(square(1, 1), colour).model());
}

/// In the order of `PreviewShape`.
std::array<Mesh, 5> previewShapes() {
    constexpr double kInside = 0.84;
    const Outline waist = polygon(4, 1, {});
    return {boxIn(kPlainWhite), tileIn(kPlainWhite),
            quantise(openBelow().patch(polygon(12, 1, {0, 0, 1}), kPlainWhite).model()),
            quantise(openBelow()
                         .loft(waist, polygon(4, 0, {0, 0, 1}), kPlainWhite)
                         .loft(waist, polygon(4, 0, {0, 0, -1}), kPlainWhite)
                         .model()),
            quantise(openBelow()
                         .patch(rectangle(-1, -1, 1, -kInside, 1), kPlainWhite)
                         .patch(rectangle(-1, kInside, 1, 1, 1), kPlainWhite)
                         .patch(rectangle(-1, -kInside, -kInside, kInside, 1), kPlainWhite)
                         .patch(rectangle(kInside, -kInside, 1, kInside, 1), kPlainWhite)
                         .model())};
}

Colour colourFromAbove(const Mesh& mesh) {
    return meanColour(project(mesh, kFromAbove, 32)).value_or(kPlainWhite);
}

Bounds extentOf(const Mesh& mesh) {
    Model model;
    for (std::size_t first = 0; first < mesh.size(); first += 3) {
        model.push_back(triangleAt(mesh, first));
    }
    return boundsOf(model);
}

Mesh pyramidLike(const Mesh& mesh) {
    const Bounds bounds = extentOf(mesh);
    const Vector middle = bounds.centre();
    return quantise(openBelow()
                        .loft(polygon(4, std::max(bounds.size().x, bounds.size().y) / 2,
                                      {middle.x, middle.y, bounds.low.z}),
                              polygon(4, 0, {middle.x, middle.y, bounds.high.z}), colourFromAbove(mesh))
                        .model());
}

Mesh squareLike(const Mesh& mesh) {
    const auto [low, high] = extentOf(mesh);
    return quantise(
        openBelow()
            .patch(rectangle(low.x, low.y, high.x, high.y, (low.z + high.z) / 2), colourFromAbove(mesh))
            .model());
}

Mesh cornerOf(const Mesh& block) {
    const Grid<Hit> fromAbove = project(block, kFromAbove, 8);
    double height = 0;
    for (const Hit& hit : fromAbove.values()) {
        height += (hit.face != nullptr ? hit.nearness : -1) / fromAbove.size().area();
    }
    const std::optional<Colour> walls = meanColour(project(block, {{1, 0, 0}, {0, 0, -1}, {0, 1, 0}}, 8));
    Model model =
        openBelow().prism(square(1, -1), height, walls.value_or(kNoFace), colourFromAbove(block)).model();
    std::erase_if(model, [](const Triangle& triangle) { return dot(triangle.outward(), {1, 1, 1}) < 0; });
    return quantise(model);
}

TownMesh atEveryDetail(const Mesh& mesh, int halfHeight) {
    return {mesh, untextured(mesh), mesh, halfHeight};
}

void makePlain(TownTable& town) {
    const TownMesh floor = atEveryDetail(tileIn(Colour::hex(0x4A525C)), 3);
    town[town.grass] = floor;
    for (std::size_t kind = 0; kind < kRoadKindCount; ++kind) {
        town[town.road(static_cast<RoadKind>(kind))] = floor;
    }
    for (int number = 0; number < town.buildingCount; ++number) {
        town[town.building(number)] =
            atEveryDetail(boxIn(Colour::hex(0xC4CBD4)), DrawMeshes::kPlainWallHeight / 2);
    }
}

void makeBoxes(MeshLibrary& library) {
    for (Mesh& mesh : library.bodies.meshes) {
        mesh = boxIn(colourFromAbove(mesh));
    }
    for (TownMesh& mesh : library.town.meshes) {
        mesh = atEveryDetail(boxIn(colourFromAbove(mesh.full)), mesh.halfHeight);
    }
}

/// Keeps the first of any triangles with the same corners. The game shows the first; Qt would show the last.
TexturedMesh withoutDuplicates(const TexturedMesh& mesh) {
    TexturedMesh kept;
    std::set<std::array<std::array<std::int8_t, 4>, 3>> seen;
    for (auto first = mesh.begin(); first != mesh.end(); first += 3) {
        std::array corners{first[0].vertex.position, first[1].vertex.position, first[2].vertex.position};
        std::sort(corners.begin(), corners.end());
        if (seen.insert(corners).second) {
            kept.insert(kept.end(), first, first + 3);
        }
    }
    return kept;
}

bool isPlainTile(const Mesh& mesh) {
    const auto isCorner = [&](const Vertex& vertex) {
        return std::abs(vertex.position[0]) == 127 && std::abs(vertex.position[1]) == 127 &&
               vertex.position[2] == mesh.front().position[2] && vertex.colour == mesh.front().colour;
    };
    return mesh.size() == 6 && std::all_of(mesh.begin(), mesh.end(), isCorner);
}

} // namespace

DrawMeshes::DrawMeshes(MeshLibrary library, const PreviewSettings& settings) : library_(std::move(library)) {
    if (!settings.town) {
        makePlain(library_.town);
    }
    if (settings.boxes) {
        makeBoxes(library_);
    }
    for (const Mesh& shape : previewShapes()) {
        shapes_.push_back(add(untextured(shape)));
    }
    for (const Mesh& mesh : library_.bodies.meshes) {
        const Mesh far = &mesh == &library_.bodies[BodyMesh::Tree] ? pyramidLike(mesh) : squareLike(mesh);
        bodies_.push_back({add(untextured(mesh)), add(untextured(settings.boxes ? mesh : far))});
    }
    for (const TownMesh& mesh : library_.town.meshes) {
        town_.push_back({add(untextured(mesh.full)), add(mesh.imposter), add(untextured(mesh.block)),
                         add(untextured(cornerOf(mesh.block)))});
        meshes_[static_cast<std::size_t>(town_.back().back())].isTwoSided = false;
    }
}

DrawMeshId DrawMeshes::add(const TexturedMesh& baked) {
    TexturedMesh vertices = withoutDuplicates(baked);
    const auto same = std::find_if(meshes_.begin(), meshes_.end(),
                                   [&](const DrawMesh& mesh) { return mesh.vertices == vertices; });
    const DrawMeshId id{static_cast<int>(same - meshes_.begin())};
    if (same == meshes_.end()) {
        Mesh plain;
        std::transform(vertices.begin(), vertices.end(), std::back_inserter(plain),
                       std::mem_fn(&TexturedVertex::vertex));
        const bool isTextured = std::any_of(vertices.begin(), vertices.end(),
                                            [](const TexturedVertex& corner) { return corner.u >= 0; });
        meshes_.push_back({std::move(vertices), isTextured, showsBackFaces(plain),
                           !isTextured && isPlainTile(plain), extentOf(plain).high.z});
    }
    return id;
}

double DrawMeshes::meanBuildingTriangles() const {
    const TownTable& town = library_.town;
    double vertices = 0;
    for (int number = 0; number < town.buildingCount; ++number) {
        vertices += static_cast<double>(town[town.building(number)].full.size());
    }
    return vertices / 3 / town.buildingCount;
}

} // namespace mapkiln
