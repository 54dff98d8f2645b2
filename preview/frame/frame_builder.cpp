#include "preview/frame/frame_builder.h"

#include "preview/frame/bodies.h"
#include "preview/frame/light_grid.h"
#include "preview/frame/picking.h"
#include "preview/frame/town_batches.h"

namespace mapkiln {

namespace {

/// Adds one tile for each run of the same colour in a screen's row.
void addGroundTint(const Grid<Colour>& floorTints, const Scenery& scenery, const WorldLayout& layout,
                   BatchSorter& batches) {
    const int ground = scenery.meshes()->library().town.groundLevel();
    for (const WorldLayout::VisibleScreen& seen : layout.visibleScreens(0)) {
        const CellRect cells = scenery.town().geometry().cellsOf(seen.screen);
        int run = 0;
        for (const Cell cell : cells) {
            ++run;
            if (cell.x < cells.last().x && floorTints[cell + Offset{1, 0}] == floorTints[cell]) {
                continue;
            }
            const Position middle = centreOf(cell + seen.shift) + Delta{(1 - run) * kSubcells / 2, 0};
            if (floorTints[cell].alpha > 0) {
                batches.add(scenery.meshes()->of(PreviewShape::Tile), Shading::GroundTint,
                            {Instance::of(middle.x, middle.y,
                                          {run * kSubcells, kSubcells, ground, ground + 4}, floorTints[cell]),
                             premultiplied(floorTints[cell])});
            }
            run = 0;
        }
    }
}

/// Each mark lies on its cell's floor, or on the roof of a wall.
void addMarks(std::span<const CellMark> marks, const Scenery& scenery, const WorldLayout& layout,
              BatchSorter& batches) {
    const TownTable& table = scenery.meshes()->library().town;
    for (const CellMark& mark : marks) {
        const std::optional<Cell> cell = scenery.town().geometry().locate(mark.cell);
        if (const std::optional<Position> placed =
                cell ? layout.placeIfVisible(centreOf(*cell), 2) : std::nullopt) {
            const int level = scenery.town().groundAt(*cell) == Ground::Building
                                  ? 2 * scenery.town().at(*cell, table).instance.halfHeight
                                  : table.groundLevel();
            // At a distance an outline is thinner than a pixel, so fill the cell.
            batches.add(
                scenery.meshes()->of(layout.isFar(*placed) ? PreviewShape::Tile : PreviewShape::Outline),
                Shading::Mark,
                {Instance::of(placed->x, placed->y, {kSubcells, kSubcells, level - 2, level}, mark.colour),
                 premultiplied(mark.colour)});
        }
    }
}

void addTankMarks(const FrameBuilder::Request& request, const DrawMeshes& meshes, const WorldLayout& layout,
                  BatchSorter& batches) {
    constexpr double kMinPixels = 12;
    const Game& game = request.game;
    const Instance::Box box = tankBox(request.settings.look);
    for (TankNumber tank = 0; tank < std::ssize(game.tanks()); ++tank) {
        const Body& body = game.tanks()[tank].body;
        const Pose pose =
            request.motion.of(&Poses::hulls, tank, {body.position, body.angle}, game.world().geometry());
        const std::optional<Position> placed = layout.placeIfVisible(pose.position, 1);
        if (!placed) {
            continue;
        }
        const Point middle = pointOf(*placed, 0.4);
        if (const double pixels = layout.frustum().pixelsPerCellAt(middle); pixels < kMinPixels) {
            for (const auto& [share, colour] :
                 {std::pair(1.0, Colour::hex(0xFFFFFF)), std::pair(0.7, kTankColours[tank])}) {
                const int width = static_cast<int>(share * std::min(kMinPixels / pixels, 200.0) * kSubcells);
                batches.add(meshes.of(PreviewShape::Disc), Shading::Mark,
                            {Instance::of(placed->x, placed->y, {width, width, box.top - 2, box.top}, colour),
                             premultiplied(colour)});
            }
            continue;
        }
        const std::optional<Cell> inFront =
            cellAtPixel(game, request.camera, meshes.library().town, request.settings,
                        request.camera.pixelOf(middle), request.paint.get());
        // The ray goes on past the tank, and may meet a wall behind it.
        const Position eye = positionOf(request.camera.eye());
        const auto fromEye = [&](Position at) { return std::hypot(at.x - eye.x, at.y - eye.y); };
        if (inFront && game.world().terrain().isWall(*inFront) &&
            fromEye(centreOf(*inFront)) < fromEye(*placed)) {
            const Heading heading = fineHeadingOf(pose.angle);
            const Colour colour = kTankColours[tank].withAlpha(110);
            batches.add(meshes.of(meshes.library().bodies.meshFor(BodyKind::Hull), false), Shading::Mark,
                        {Instance::of(placed->x, placed->y, box, colour).turned(heading.cos, heading.sin),
                         premultiplied(colour)});
        }
    }
}

} // namespace

Frame FrameBuilder::build(const Request& request) {
    const World& world = request.game.world();
    const PreviewSettings& settings = request.settings;
    scenery_.follow(world, request.library, settings, request.paint);
    const DrawMeshes& meshes = *scenery_.meshes();
    const WorldLayout layout(request.camera, world.geometry(), settings.look);
    const Bodies bodies = placeBodies({request.game, layout, meshes, settings, request.quality,
                                       settings.interpolates ? request.motion : Motion{}, request.hovered});

    Frame frame{request.camera, settings, scenery_.meshes(), scenery_.shadowMap()};
    frame.isFullQuality = request.quality.isFull;
    BatchSorter batches(meshes);
    const LightGrid lights(bodies.lights);
    const SolidSink addSolid = [&](DrawMeshId mesh, const Instance& instance, bool isFar) {
        const std::size_t first = frame.lights.size();
        if (!isFar) {
            lights.appendReaching(instance, frame.lights);
        }
        const std::size_t count = frame.lights.size() - first;
        const Shading unlit = isFar && !meshes[mesh].isTextured ? Shading::Tiny : Shading::Solid;
        batches.add(
            mesh, count > 0 ? Shading::PointLit : unlit,
            {instance, {packedTint(instance.tint), static_cast<float>(first), static_cast<float>(count), 0}});
    };
    for (const Bodies::Solid& solid : bodies.solids) {
        addSolid(solid.mesh, solid.instance, solid.isFar);
    }
    GroundLight groundLight(frame.shadowMap.get());
    addTown({scenery_, layout, request.game.effects(), settings, request.quality, request.camera.viewport},
            addSolid, groundLight, batches);
    frame.groundLight =
        groundLight.paint(bodies.lights, 1.0 * meshes.library().town.groundLevel() / kSubcells);

    if (request.floorTints != nullptr && request.floorTints->size() == world.geometry().worldSize()) {
        addGroundTint(*request.floorTints, scenery_, layout, batches);
    }
    for (const Instance& disc : bodies.decals) {
        batches.add(meshes.of(PreviewShape::Disc), Shading::Decal, {disc, premultiplied(disc.tint)});
    }
    for (const Instance& box : bodies.translucents) {
        batches.add(meshes.of(PreviewShape::Cube), Shading::Translucent,
                    {box, lightingOf(settings.look).translucentFace(box.tint)});
    }
    addMarks(request.marks, scenery_, layout, batches);
    if (request.marksTanks) {
        addTankMarks(request, meshes, layout, batches);
    }
    frame.batches = batches.take();
    return frame;
}

} // namespace mapkiln
