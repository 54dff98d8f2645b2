#include "preview/frame/frame_builder.h"

#include "preview/frame/body_colours.h"

#include <algorithm>

namespace mapkiln {

namespace {

constexpr Colour kWhite = Colour::hex(0xFFFFFF);

/// Puts what moves into a frame.
class Cast {
public:
    Cast(const FrameBuilder::Request& request, const Stage& stage, Frame& frame)
        : game_(request.game), settings_(request.settings),
          motion_(settings_.interpolates ? request.motion : Motion{}), stage_(stage), frame_(frame) {}

    void addAll(std::span<const Cell> marked) {
        for (TankNumber tank = 0; tank < std::ssize(game_.tanks()); ++tank) {
            addTank(tank);
            addRoute(tank);
            addBolts(tank);
        }
        if (game_.swarm()) {
            addMites();
        }
        if (game_.walker()) {
            addWalker(*game_.walker());
        }
        addEffects();
        for (const Cell raw : marked) {
            if (const std::optional<Cell> cell = game_.world().geometry().locate(raw)) {
                addMark(*cell);
            }
        }
        sortGlowsAndLights();
    }

private:
    Pose pose(std::vector<std::optional<Pose>> Poses::*kind, std::size_t index, Pose now) const {
        return motion_.of(kind, index, now, game_.world().geometry());
    }

    void put(std::vector<Instance>& list, Pose at, Instance::Box box, Colour tint) const {
        if (const std::optional<Position> placed =
                stage_.placeIfSeen(at.position, 1.0 + 1.0 * box.top / kSubcells)) {
            const Heading heading = fineHeadingOf(at.angle);
            list.push_back(Instance::of(placed->x, placed->y, box, tint).turned(heading.cos, heading.sin));
        }
    }

    void addSolid(MeshId mesh, Pose at, Instance::Box box, Colour tint) {
        put(frame_.bodies[number(settings_.boxes ? MeshId::Cube : mesh)], at, box, tint);
    }

    void addDecal(Position at, int width, Colour tint) {
        put(frame_.decals, {at}, {width, width, 4, 8}, tint);
    }

    void addContactShadow(Position at, int width) {
        if (settings_.shadows != Shadows::Off) {
            addDecal(at + Delta{width / 10, -width / 14}, width, {10, 14, 30, 85});
        }
    }

    void addLight(Position at, Colour colour, double reach) {
        if (const std::optional<Position> placed = stage_.placeIfSeen(at, reach);
            placed && settings_.lights && !stage_.isFar(*placed)) {
            frame_.lights.push_back({pointOf(*placed, 0.6), colour, reach});
        }
    }

    void addTank(TankNumber number) {
        const Tank& tank = game_.tanks()[number];
        const Pose hull = pose(&Poses::hulls, number, {tank.body.position, tank.body.angle});
        const Pose turret =
            game_.swarm() ? pose(&Poses::turrets, number, {tank.body.position, tank.gun.turret}) : hull;
        constexpr Instance::Box kBox{270, 270, 4, 224};
        addSolid(MeshId::Hull, hull, kBox, kTankColours[number]);
        addSolid(MeshId::Turret, turret, kBox, kTankColours[number].toward(kWhite, 15));
        addContactShadow(hull.position, 290);
        if (tank.mode != TankMode::Unselected) {
            addSolid(MeshId::Arrow, {hull.position}, {110, 110, 300, 440}, selectionColour(tank.mode));
            addDecal(hull.position, 400, selectionColour(tank.mode).withAlpha(90));
        }
    }

    void addRoute(TankNumber number) {
        const Tank& tank = game_.tanks()[number];
        if (tank.hasGoal && tank.cell() != tank.goal) {
            put(frame_.glows, {centreOf(tank.goal)}, {130, 130, 0, 2 * kSubcells},
                kTankColours[number].withAlpha(200));
        }
        for (const Cell cell : routeOf(game_, number)) {
            addDecal(centreOf(cell), 96, routeColour(number).withAlpha(200));
        }
    }

    void addBolts(TankNumber number) {
        const auto& bolts = game_.tanks()[number].gun.bolts;
        for (std::size_t slot = 0; slot < bolts.size(); ++slot) {
            if (bolts[slot].live) {
                const Pose at = pose(&Poses::bolts, number * bolts.size() + slot,
                                     {bolts[slot].position, bolts[slot].angle});
                put(frame_.glows, at, {260, 56, 80, 136}, Colour::hex(0xFFF3B0).withAlpha(220));
                addLight(at.position, Colour::hex(0xB09A50), 2);
            }
        }
    }

    void addMites() {
        for (const Mite& mite : game_.swarm()->mites) {
            const std::optional<Position> placed =
                mite.isAlive() ? stage_.placeIfSeen(mite.body.position) : std::nullopt;
            if (!placed) {
                continue;
            }
            const Pose at = pose(&Poses::mites, mite.number, {mite.body.position, mite.body.angle});
            if (stage_.isFar(*placed)) {
                addSolid(MeshId::Tile, at, {100, 100, 4, 40}, miteColour(game_, mite));
            } else {
                addSolid(MeshId::Pyramid, at, {112, 104, 4, 72}, miteColour(game_, mite));
                if (stage_.frustum().pixelsToCellAt(pointOf(*placed)) > kLeastPixelsForMiteShadows) {
                    addContactShadow(at.position, 92);
                }
            }
        }
    }

    void addWalker(const Walker& walker) {
        const Pose at{pose(&Poses::walkers, 0, {walker.feet}).position,
                      angleOf(bearingOf({walker.facing.east, walker.facing.south}))};
        addSolid(MeshId::Gem, at, {Walker::kWidth, Walker::kWidth, -30, 210}, kWalkerColour);
        addSolid(MeshId::Cube, at, {84, 84, 172, Walker::kHeight}, Colour::hex(0xF6CBA5));
        addSolid(MeshId::Cube, {at.position + fineHeadingOf(at.angle).times(40), at.angle},
                 {20, 64, 210, 232}, Colour::hex(0x30343C));
        addContactShadow(at.position, Walker::kWidth);
    }

    void addEffects() {
        for (const Burst& burst : game_.effects().bursts.entries) {
            if (burst.timer > 0) {
                const int size = 90 + 26 * (Burst::kTicks - burst.timer);
                const Colour colour = Colour::hex(burst.kind == BurstKind::Kill ? 0xFFA53C : 0xF2EEE4);
                put(frame_.glows, {burst.position}, {size, size, 70 - size / 2, 70 + size / 2},
                    colour.withAlpha(230 * burst.timer / Burst::kTicks));
                addLight(burst.position, Colour{}.toward(colour, 100 * burst.timer / Burst::kTicks), 2.5);
            }
        }
        for (const Shake& shake : game_.effects().shakes.entries) {
            if (shake.timer > 0 && game_.world().terrain().isWall(shake.cell)) {
                addShaking(shake);
            }
        }
    }

    /// A slightly larger copy hides the building that stands still, so the town need not be uploaded again.
    void addShaking(const Shake& shake) {
        const auto [kind, standing] = Town::buildingAt(shake.cell);
        auto [mesh, copy] = *Scenery::dressed(kind, standing, settings_);
        const int sway = (shake.timer % 4 < 2 ? 1 : -1) * shake.timer;
        const Position placed = stage_.place({copy.x + sway, copy.y - sway / 2});
        copy.x = placed.x;
        copy.y = placed.y;
        for (std::int16_t* half : {&copy.halfLength, &copy.halfWidth, &copy.halfHeight}) {
            *half = static_cast<std::int16_t>(*half + shake.timer + 2);
        }
        frame_.bodies[number(settings_.boxes ? MeshId::Cube : mesh)].push_back(copy);
    }

    void addMark(Cell cell) {
        const auto [kind, standing] = Town::buildingAt(cell);
        const Instance building = Scenery::dressed(kind, standing, settings_)->second;
        const int level = game_.world().terrain().isWall(cell) ? building.height + building.halfHeight : 6;
        constexpr int kHalf = kSubcells / 2;
        for (const Compass side : kCompassOrder) {
            const Offset out = stepToward(side);
            put(frame_.bodies[number(MeshId::Cube)],
                {centreOf(cell) + Delta{out.dx * kHalf, out.dy * kHalf}, angleOf(facingOf(side))},
                {20, kSubcells + 20, level, level + 14}, kWhite);
        }
    }

    void sortGlowsAndLights() {
        const auto away = [](Point from, Point point) { return dot(point - from, point - from); };
        const Point eye = frame_.camera.eye();
        std::sort(frame_.glows.begin(), frame_.glows.end(), [&](const Instance& a, const Instance& b) {
            return away(eye, a.place({})) > away(eye, b.place({}));
        });
        const Point target = frame_.camera.target;
        std::sort(frame_.lights.begin(), frame_.lights.end(), [&](const PointLight& a, const PointLight& b) {
            return away(target, a.at) < away(target, b.at);
        });
        frame_.lights.resize(std::min(frame_.lights.size(), kMostLights));
    }

    static constexpr double kLeastPixelsForMiteShadows = 20;

    const Game& game_;
    const PreviewSettings& settings_;
    Motion motion_;
    const Stage& stage_;
    Frame& frame_;
};

/// One tile for each run of one colour along a screen's row.
void addWash(const Grid<Colour>& wash, const CellRect& cells, Delta shift, std::vector<Instance>& tiles) {
    for (const Cell cell : cells) {
        if (wash[cell].alpha == 0) {
            continue;
        }
        if (cell.x > cells.origin.x && wash[cell + Offset{-1, 0}] == wash[cell]) {
            tiles.back().x += kSubcells / 2;
            tiles.back().halfLength = static_cast<std::int16_t>(tiles.back().halfLength + kSubcells / 2);
        } else {
            const Position middle = centreOf(cell) + shift;
            tiles.push_back(Instance::of(middle.x, middle.y, {kSubcells, kSubcells, 2, 6}, wash[cell]));
        }
    }
}

} // namespace

Frame FrameBuilder::build(const Request& request) {
    const World& world = request.game.world();
    const Stage stage(request.camera, world.geometry());
    scenery_.follow(world, request.meshes, request.settings);
    Frame frame{request.camera, request.meshes, scenery_.batchesFor(stage)};
    frame.shadowMap = scenery_.shadowMap();
    frame.softShadows = request.settings.shadows == Shadows::Soft;
    frame.wraps = world.geometry().wraps;
    if (request.wash != nullptr && request.wash->size() == world.geometry().worldSize()) {
        for (const Stage::Spot& spot : stage.spots()) {
            addWash(*request.wash, world.geometry().cellsOf(spot.screen), spot.shift, frame.washes);
        }
    }
    Cast(request, stage, frame).addAll(request.marked);
    return frame;
}

} // namespace mapkiln
