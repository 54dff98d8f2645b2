// The sizes, heights, colours and lights here are the game's, except those used only in the daylight look.
#include "preview/frame/bodies.h"

#include "preview/frame/body_colours.h"

#include <algorithm>

namespace mapkiln {

namespace {

/// Makes a box from a centre height and half-extents, which is how the game specifies sizes.
constexpr Instance::Box centredAt(int height, int halfLength, int halfWidth, int halfHeight) {
    return {2 * halfLength, 2 * halfWidth, height - halfHeight, height + halfHeight};
}

struct LightShape {
    int height;
    int radius;
};

class BodyPlacer {
public:
    explicit BodyPlacer(const BodiesRequest& request)
        : request_(request), game_(request.game), isDaylight_(request.settings.look == Look::Daylight),
          ground_(request.meshes.library().town.groundLevel()) {}

    Bodies place() && {
        for (TankNumber tank = 0; tank < std::ssize(game_.tanks()); ++tank) {
            addTank(tank);
            addRoute(tank);
            addBolts(tank);
        }
        for (const Mite& mite : game_.mites()) {
            if (mite.isAlive()) {
                addMite(mite);
            }
        }
        if (game_.walker()) {
            addWalker(*game_.walker());
        }
        for (const Burst& burst : game_.effects().bursts.entries) {
            if (burst.timer > 0) {
                addBurst(burst);
            }
        }
        if (request_.hovered && !isDaylight_) {
            addTranslucent({centreOf(*request_.hovered)}, centredAt(39, 122, 122, 4), {255, 255, 255, 140});
        }
        std::stable_sort(
            bodies_.translucents.begin(), bodies_.translucents.end(),
            [](const Instance& a, const Instance& b) { return a.y + a.height < b.y + b.height; });
        return std::move(bodies_);
    }

private:
    Pose pose(std::vector<std::optional<Pose>> Poses::*kind, std::size_t index, Pose now) const {
        return request_.motion.of(kind, index, now, game_.world().geometry());
    }

    /// The game draws hulls and mites along its 32 headings.
    Pose bodyPose(std::vector<std::optional<Pose>> Poses::*kind, std::size_t index, const Body& body) const {
        const Pose at = pose(kind, index, {body.position, body.angle});
        return {at.position, isDaylight_ ? at.angle : angleOf(facingOf(at.angle))};
    }

    std::optional<Instance> instanceAt(Pose at, Instance::Box box, Colour tint) const {
        const std::optional<Position> placed =
            request_.layout.placeIfVisible(at.position, 1.0 * (box.length + box.top) / kSubcells);
        const Heading heading = fineHeadingOf(at.angle);
        return placed ? std::optional(
                            Instance::of(placed->x, placed->y, box, tint).turned(heading.cos, heading.sin))
                      : std::nullopt;
    }

    bool isFar(Position placed) const { return !request_.quality.isFull && request_.layout.isFar(placed); }

    void addSolid(DrawMeshId mesh, Pose at, Instance::Box box, Colour tint) {
        if (const std::optional<Instance> instance = instanceAt(at, box, tint)) {
            bodies_.solids.push_back({mesh, *instance, isFar({instance->x, instance->y})});
        }
    }

    DrawMeshId meshFor(BodyKind kind, bool isSmall = false) const {
        return request_.meshes.of(request_.meshes.library().bodies.meshFor(kind), isSmall);
    }

    void addTranslucent(Pose at, Instance::Box box, Colour colour) {
        if (const std::optional<Instance> instance = instanceAt(at, box, colour)) {
            bodies_.translucents.push_back(*instance);
        }
    }

    void addDecal(Position at, int width, Colour colour) {
        if (const std::optional<Instance> disc =
                instanceAt({at}, {width, width, ground_ + 2, ground_ + 6}, colour)) {
            bodies_.decals.push_back(*disc);
        }
    }

    /// In the game nothing that moves casts a shadow.
    void addContactShadow(Position at, int width) {
        if (isDaylight_ && request_.settings.shadows != Shadows::Off) {
            addDecal(at + Delta{width / 10, -width / 14}, width, {10, 14, 30, 85});
        }
    }

    void addLight(Position at, LightShape shape, Colour colour, double strength) {
        const float radius = static_cast<float>(shape.radius) / kSubcells;
        const std::optional<Position> placed =
            request_.layout.placeIfVisible(at, radius + 1.0 * shape.height / kSubcells);
        if (placed && request_.settings.lights) {
            const auto floats = [](Vector v) {
                return std::array{static_cast<float>(v.x), static_cast<float>(v.y), static_cast<float>(v.z)};
            };
            const double gain = lightingOf(request_.settings.look).pointLightGain * strength / 255;
            bodies_.lights.push_back({floats(pointOf(*placed, 1.0 * shape.height / kSubcells)), radius,
                                      floats(channelsOf(colour) * gain), 1 / radius});
        }
    }

    void addTank(TankNumber number) {
        const Tank& tank = game_.tanks()[number];
        const Colour colour = kTankColours[number];
        const Pose hull = bodyPose(&Poses::hulls, number, tank.body);
        const Pose turret =
            game_.swarm() ? pose(&Poses::turrets, number, {tank.body.position, tank.gun.turret}) : hull;
        addSolid(meshFor(BodyKind::Hull), hull, tankBox(request_.settings.look), colour);
        addSolid(meshFor(BodyKind::Turret), turret, tankBox(request_.settings.look), colour);
        addContactShadow(hull.position, 290);
        if (tank.hasGoal) {
            addSolid(meshFor(BodyKind::Destination), {centreOf(tank.goal)}, centredAt(288, 26, 26, 256),
                     colour);
        }
        if (tank.mode != TankMode::Unselected && isDaylight_) {
            addSolid(meshFor(BodyKind::Ring), {hull.position}, {110, 110, 300, 440},
                     selectionColour(tank.mode));
            addDecal(hull.position, 400, selectionColour(tank.mode).withAlpha(90));
        } else if (tank.mode != TankMode::Unselected) {
            addSolid(meshFor(BodyKind::Ring), {hull.position}, centredAt(234, 56, 56, 52), colour);
        }
    }

    void addRoute(TankNumber number) {
        constexpr int kMaxRouteCells = 400;
        for (const Cell cell : routeOf(game_, number)) {
            if (isDaylight_) {
                addDecal(centreOf(cell), 96, kRouteColours[number].withAlpha(200));
            } else if (routeCells_++ < kMaxRouteCells) {
                addTranslucent({centreOf(cell)}, centredAt(38, 106, 106, 3),
                               kRouteColours[number].withAlpha(205));
            }
        }
    }

    void addBolts(TankNumber number) {
        constexpr int kMuzzle = 143;
        constexpr int kHeight = 160;
        const auto& bolts = game_.tanks()[number].gun.bolts;
        for (std::size_t slot = 0; slot < bolts.size(); ++slot) {
            const Bolt& bolt = bolts[slot];
            if (!bolt.live || bolt.flown <= kMuzzle) {
                continue;
            }
            const Pose at = pose(&Poses::bolts, number * bolts.size() + slot, {bolt.position, bolt.angle});
            const int halfStreak =
                std::max(std::min(game_.world().tunables().boltSpeed, bolt.flown - kMuzzle) / 2, 1);
            addTranslucent({at.position + fineHeadingOf(at.angle).times(-halfStreak), at.angle},
                           centredAt(kHeight, halfStreak, 12, 16), {255, 96, 64, 170});
            addTranslucent(at, centredAt(kHeight, 24, 9, 8), {255, 244, 224, 255});
            addLight(at.position, {kHeight, 340}, {255, 120, 70}, 150);
        }
    }

    void addMite(const Mite& mite) {
        constexpr int kHeight = 74;
        const std::optional<Position> placed = request_.layout.placeIfVisible(mite.body.position, 2);
        if (!placed) {
            return;
        }
        const Pose at = bodyPose(&Poses::mites, mite.number, mite.body);
        const DrawMeshId mesh = meshFor(BodyKind::Mite, isFar(*placed));
        if (isDaylight_) {
            constexpr double kMinPixelsForShadow = 20;
            addSolid(mesh, at, {112, 104, ground_, ground_ + 68}, brightMiteColour(game_, mite));
            if (request_.layout.frustum().pixelsPerCellAt(pointOf(*placed)) > kMinPixelsForShadow) {
                addContactShadow(at.position, 92);
            }
        } else {
            constexpr std::array kStrengthByMode{38, 72, 56};
            addSolid(mesh, at, centredAt(kHeight, 40, 40, 42), miteColour(game_, mite));
            addLight(at.position, {kHeight, 300}, miteColour(game_, mite),
                     kStrengthByMode[static_cast<int>(mite.mode)]);
        }
    }

    void addWalker(const Walker& walker) {
        const Pose at{pose(&Poses::walkers, 0, {walker.feet}).position,
                      angleOf(bearingOf({walker.facing.east, walker.facing.south}))};
        const DrawMeshId cube = request_.meshes.of(PreviewShape::Cube);
        addSolid(request_.meshes.of(PreviewShape::Gem), at, {Walker::kWidth, Walker::kWidth, -30, 210},
                 kWalkerColour);
        addSolid(cube, at, {84, 84, 172, Walker::kHeight}, Colour::hex(0xF6CBA5));
        addSolid(cube, {at.position + fineHeadingOf(at.angle).times(40), at.angle}, {20, 64, 210, 232},
                 Colour::hex(0x30343C));
        addContactShadow(at.position, Walker::kWidth);
    }

    void addBurst(const Burst& burst) {
        constexpr int kOldest = Burst::kTicks - 1;
        const int age = Burst::kTicks - burst.timer;
        const int size = 22 + 9 * age;
        const bool isKill = burst.kind == BurstKind::Kill;
        addTranslucent({burst.position}, centredAt(32 + size, size, size, size),
                       (isKill ? Colour{255, 232, 150} : Colour{255, 170, 78})
                           .withAlpha(230 * (kOldest - age) / kOldest));
        addLight(burst.position, {80, 720}, isKill ? Colour{255, 226, 150} : Colour{255, 150, 60},
                 235 - 215.0 * age / kOldest);
    }

    const BodiesRequest& request_;
    const Game& game_;
    bool isDaylight_;
    int ground_;
    int routeCells_ = 0;
    Bodies bodies_;
};

} // namespace

Instance::Box tankBox(Look look) {
    return look == Look::Game ? centredAt(152, 120, 120, 120) : Instance::Box{270, 270, 6, 226};
}

Bodies placeBodies(const BodiesRequest& request) {
    return BodyPlacer(request).place();
}

} // namespace mapkiln
