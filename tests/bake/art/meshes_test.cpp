#include "bake/art/binding.h"
#include "bake/art/built_in.h"
#include "bake/art/fit.h"
#include "bake/art/mesh_builder.h"
#include "bake/art/models.h"
#include "bake/art/road_sides.h"
#include "bake/base/wording.h"
#include "tests/support/models.h"
#include "tests/support/support.h"

#include <fmt/format.h>

using namespace mapkiln;

namespace {

constexpr Colour kWalls = Colour::hex(0xE0E0C0);
constexpr Colour kRoof = Colour::hex(0xA03020);
constexpr Colour kDoor = Colour::hex(0x2040A0);

/// Two wide and three high, with its ridge along y, and a door at the south end of its east wall.
Model house() {
    Model model = MeshBuilder(MeshBuilder::Undersides::Open)
                      .prism(square(1, 0), 2, kWalls, kNoFace)
                      .loft(square(1, 2), rectangle(0, -1, 0, 1, 3), kRoof)
                      .model();
    model.push_back({{Vector{1.02, 0.2, 0}, {1.02, 0.9, 0}, {1.02, 0.9, 1}}, kDoor});
    model.push_back({{Vector{1.02, 0.2, 0}, {1.02, 0.9, 1}, {1.02, 0.2, 1}}, kDoor});
    return model;
}

struct Bound {
    MeshLibrary library = builtInLibrary();
    std::string notes;

    Bound(const std::string& mesh, const Model& model, const ArtBinding& binding = {}) {
        std::array models{BoundModel{*findNamed(meshSlots(), mesh), binding, model}};
        bindModels(library, models);
        notes = fmt::format("{}", fmt::join(models[0].notes, "\n"));
    }
};

/// What the game draws at a point of an imposter's surface.
Colour colourOn(const TownTable& town, const TexturedMesh& imposter, Vector point) {
    for (std::size_t first = 0; first < imposter.size(); first += 3) {
        const Triangle face{
            {imposter[first].vertex.at(), imposter[first + 1].vertex.at(), imposter[first + 2].vertex.at()},
            {}};
        Vector uv;
        bool isInside = std::abs(dot(point - face.corners[0], unit(face.outward()))) < 0.03;
        for (std::size_t corner = 0; corner < 3; ++corner) {
            const Vector part =
                cross(face.corners[(corner + 1) % 3] - point, face.corners[(corner + 2) % 3] - point);
            const double weight = dot(part, face.outward()) / dot(face.outward(), face.outward());
            isInside = isInside && weight >= 0;
            uv = uv + Vector{1.0 * imposter[first + corner].u, 1.0 * imposter[first + corner].v, 0} *
                          (weight / 32767);
        }
        if (isInside) {
            return town.atlas[{static_cast<int>(uv.x * town.atlas.size().width),
                               static_cast<int>(uv.y * town.atlas.size().height)}];
        }
    }
    return {0, 0, 0, 0};
}

} // namespace

TEST_CASE("Built-in meshes are whole triangles with unit normals that agree with their winding") {
    const MeshLibrary library = builtInLibrary();
    std::vector<Mesh> meshes(library.bodies.meshes.begin(), library.bodies.meshes.end());
    for (const TownMesh& mesh : library.town.meshes) {
        meshes.insert(meshes.end(), {mesh.full, mesh.block});
        CHECK(mesh.block.size() <= 3 * 14);
        CHECK(mesh.imposter.size() == mesh.block.size());
    }
    for (const Mesh& mesh : meshes) {
        REQUIRE_THAT(mesh, !IsEmpty());
        REQUIRE(mesh.size() % 3 == 0);
        for (std::size_t first = 0; first < mesh.size(); first += 3) {
            CHECK(std::abs(length(mesh[first].facing()) - 1) < 0.015);
            CHECK(dot(triangleAt(mesh, first).outward(), mesh[first].facing()) > 0);
        }
    }
}

TEST_CASE("A building gets its height back, a gabled block in its colours, and an imposter with its door") {
    const Bound bound("villa", house());
    const TownTable& town = bound.library.town;
    const TownMesh& villa = town[town.building(1)];
    CHECK(villa.halfHeight == 190);
    CHECK_THAT(bound.notes, IsEmpty());
    REQUIRE(villa.block.size() == 3 * 14);
    for (const Vertex& vertex : villa.block) {
        CHECK((vertex.normal[2] > 0) == (vertex.colour == kRoof));
        if (vertex.position[2] >= 100) {
            CHECK(vertex.position[0] == 0);
        }
    }
    CHECK(colourOn(town, villa.imposter, {1, 0.55, -0.7}) == kDoor);
    CHECK(colourOn(town, villa.imposter, {1, -0.55, -0.7}) == kWalls);
    CHECK(colourOn(town, villa.imposter, {0.55, 1, -0.7}) == kWalls);
    CHECK(colourOn(town, villa.imposter, {0.5, 0.2, 2.0 / 3}) == kRoof);

    const Bound turned("villa", house(), {.file = "", .turn = 90});
    CHECK(colourOn(turned.library.town, turned.library.town[town.building(1)].imposter, {-0.55, 1, -0.7}) ==
          kDoor);
}

TEST_CASE("Binding a building leaves the other imposters and their pixels alone") {
    const TownTable town = Bound("villa", house()).library.town;
    TownTable expected = builtInTown();
    expected[town.building(1)] = town[town.building(1)];
    for (const Cell pixel : CellRect{{0, 68}, {340, 68}}) {
        expected.atlas[pixel] = town.atlas[pixel];
    }
    CHECK(town == expected);
    CHECK(town.atlas != builtInTown().atlas);
}

TEST_CASE("An atlas with no room grows, and the other imposters still show their own pixels") {
    MeshLibrary library = builtInLibrary();
    TownTable& town = library.town;
    // Two buildings share one picture, so replacing one frees nothing.
    town[town.landmark].imposter.insert(town[town.landmark].imposter.end(),
                                        town[town.building(1)].imposter.begin(),
                                        town[town.building(1)].imposter.end());
    const Vector onWall{1, 0.1, -0.9};
    const Colour before = colourOn(town, town[town.building(2)].imposter, onWall);
    std::array models{BoundModel{*findNamed(meshSlots(), "villa"), {}, house()}};
    bindModels(library, models);
    CHECK(town.atlas.size() == Size{340, 680});
    CHECK_THAT(models[0].notes.at(0), Contains("grows from 340x612 to 340x680"));
    CHECK(before.alpha == 255);
    CHECK(colourOn(town, town[town.building(2)].imposter, onWall) == before);
    CHECK(colourOn(town, town[town.building(1)].imposter, {1, 0.55, -0.7}) == kDoor);
}

TEST_CASE("A building that leaves its cell bare is given a base, within its budget") {
    const Bound bound("silo", twoColourBall(40), {.file = "", .budget = 200});
    CHECK(bound.library.town[bound.library.town.building(5)].full.size() <= 3 * 200);
    CHECK_THAT(bound.notes, Contains("given a base"));
    CHECK_THAT(bound.notes, Contains("simplified from 6400 to 200 triangles"));
}

TEST_CASE("A road tile's sides are checked against its picture") {
    const Sides northAndWest = Sides::of({Compass::North, Compass::West});
    CHECK(apparentRoadSides(quantise(roadModel(northAndWest)), Sides::of({Compass::East, Compass::South})) ==
          northAndWest);
    CHECK(apparentRoadSides(quantise(roadModel(northAndWest)), Sides::of({Compass::East})) ==
          Sides::of({Compass::West}));
    CHECK_FALSE(apparentRoadSides(quantise(grassModel()), northAndWest));
    CHECK_THAT(Bound("road_bend", roadModel(northAndWest)).notes,
               Contains("seems to leave by the north and west"));
    const Bound told("road_bend", roadModel(northAndWest), {.file = "", .sides = northAndWest});
    CHECK_THAT(told.notes, IsEmpty());
    CHECK(told.library.town.sidesOf(RoadKind::Bend) == northAndWest);
}

TEST_CASE("A body is scaled about its foot, and stops at its box") {
    const auto reach = [](double scale) {
        const Bound bound("tree", house(), {.file = "", .scale = scale});
        std::array<int, 2> max{-128, -128};
        for (const Vertex& vertex : bound.library.bodies[BodyMesh::Tree]) {
            max = {std::max<int>(max[0], vertex.position[1]), std::max<int>(max[1], vertex.position[2])};
        }
        return std::pair(max, bound.notes.find("cannot outgrow") != std::string::npos);
    };
    CHECK(reach(0.5) == std::pair(std::array{42, 0}, false));
    CHECK(reach(1.2) == std::pair(std::array{102, 127}, true));
}

TEST_CASE("A ground tile that faces down is flipped, with a note") {
    const Model down{{{Vector{0, 0, 0}, {0, 1, 0}, {1, 0, 0}}, kWalls},
                     {{Vector{1, 1, 0}, {1, 0, 0}, {0, 1, 0}}, kWalls}};
    const Bound bound("grass", down);
    CHECK_THAT(bound.notes, Contains("flipped"));
    CHECK(bound.library.town[bound.library.town.grass].full.front().facing().z == 1);
}
