#include "preview/frame/style_pictures.h"

#include "bake/art/fit.h"
#include "bake/art/raster.h"
#include "bake/art/styles/built_in_meshes.h"
#include "bake/base/wording.h"
#include "bake/town/town.h"

#include <limits>

namespace mapkiln {

namespace {

/// A small map that shows the style: walls along its north and west, and floor in the rest.
Map sampleOf(Style style) {
    bool isWater = false;
    bool joinsUp = style.walls.meshes.size() > 1;
    for (StyleMesh& mesh : style.walls.meshes) {
        const BuiltInPaintMesh* builtIn = findNamed(builtInPaintMeshes(), mesh.name);
        isWater = isWater || (builtIn != nullptr && builtIn->joining == Joining::Water);
        joinsUp = joinsUp || (builtIn != nullptr && builtIn->hasForms());
        mesh.weight = 1;
    }
    const bool hasWalls = !style.walls.meshes.empty() || style.floor.meshes.empty();
    const int side = joinsUp ? 3 : 2 - static_cast<int>(style.walls.meshes.size());
    Map map = makeMap(kRooms, Terrain({{1, 1}, {side, side}}, Tile::Open));
    for (const Cell cell : map.geometry().cells()) {
        const bool isWall = hasWalls && (cell.x == 0 || cell.y <= (isWater ? 1 : 0));
        map.terrain.set(cell, isWall ? Tile::Wall : Tile::Open);
        // Water would run on under its own floor, and show no shore.
        map.setValue(MapLayer::Styles, cell, isWall || !isWater ? 1 : kNoStyle);
    }
    map.settings.art.styles[1] = std::move(style);
    return map;
}

/// The sample's triangles, in cells, and in the colours that a fixed light gives them.
Model litSample(const Map& map, TownTable table) {
    const auto paint = std::make_shared<const TownPaint>(map);
    for (const PaintMeshKey& key : paint->usedMeshes()) {
        if (const BuiltInPaintMesh* builtIn = findNamed(builtInPaintMeshes(), key.name);
            builtIn != nullptr && !table.find(key)) {
            table.meshes.push_back(builtIn->meshFor(key.joins, table));
            table.paintMeshes.push_back(key);
        }
    }
    Town town(map.terrain, {});
    town.repaint(paint, table);
    const Vector toLight = unit({0.25, 0.6, 1});
    Model model;
    for (const Cell cell : map.geometry().cells()) {
        const auto [id, instance] = town.at(cell, table);
        for (std::size_t first = 0; first < table[id].full.size(); first += 3) {
            Triangle& triangle = model.emplace_back(triangleAt(table[id].full, first));
            for (Vector& corner : triangle.corners) {
                corner = instance.place(corner);
            }
            const double light = 0.62 + 0.48 * std::max(dot(unit(triangle.outward()), toLight), 0.0);
            triangle.colour = colourOf(times(channelsOf(triangle.colour), channelsOf(instance.tint)) * light);
        }
    }
    return model;
}

} // namespace

Picture thumbnailOf(const Style& style, const TownTable& table, Size size) {
    Model model = litSample(sampleOf(style), table);
    const View view = View::from(55, 35);
    moveCorners(model, [&](Vector at) {
        return Vector{dot(at, view.right), dot(at, view.down), dot(at, view.toEye)};
    });
    const Bounds bounds = boundsOf(model);
    const double scale = std::min(size.width / bounds.size().x, size.height / bounds.size().y);
    moveCorners(model, [&](Vector at) {
        return (at - bounds.centre()) * scale + Vector{size.width / 2.0, size.height / 2.0, 0};
    });
    Picture picture(size, Colour{0, 0, 0, 0});
    Grid<double> nearest(size, std::numeric_limits<double>::lowest());
    for (const Triangle& triangle : model) {
        rasterise(triangle.corners, picture.cells(), [&](Cell pixel, double nearness) {
            if (nearness > nearest[pixel]) {
                nearest[pixel] = nearness;
                picture[pixel] = triangle.colour;
            }
        });
    }
    return picture;
}

MeshColours::MeshColours(const TownTable& table) {
    for (const TownMesh& mesh : table.meshes) {
        const Grid<Hit> fromAbove = project(mesh.full, kFromAbove, 12);
        const double aboveGround = mesh.stands() ? (table.groundLevel() + 24.0) / mesh.halfHeight - 1 : -2;
        colours_.push_back(
            meanColour(fromAbove, aboveGround).value_or(meanColour(fromAbove).value_or(kNoTint)));
    }
}

Grid<Colour> MeshColours::tintsOf(const TownPaint& paint, const Terrain& terrain,
                                  const TownTable& table) const {
    constexpr int kFloorOpacity = 80;
    std::vector<std::optional<Colour>> byCoat;
    for (const PaintMeshKey& key : paint.meshes()) {
        const std::optional<TownMeshId> id = table.find(key);
        byCoat.push_back(id ? std::optional(colours_[static_cast<std::size_t>(*id)]) : std::nullopt);
    }
    Grid<Colour> tints(paint.empty() ? Size{} : terrain.tiles().size(), Colour{0, 0, 0, 0});
    for (const Cell cell : tints.cells()) {
        const bool isWall = terrain[cell] == Tile::Wall;
        const Coat coat = paint.coatAt(cell, isWall);
        if (const std::optional<Colour> own =
                coat.mesh != Coat::kGamesMesh ? byCoat[coat.mesh] : std::nullopt) {
            tints[cell] =
                (coat.tint == kNoTint ? *own : colourOf(times(channelsOf(*own), channelsOf(coat.tint))))
                    .withAlpha(isWall ? 255 : kFloorOpacity);
        } else if (coat.tint != kNoTint) {
            tints[cell] = coat.tint.withAlpha(kFloorOpacity);
        }
    }
    return tints;
}

} // namespace mapkiln
