#include "preview/frame/frame.h"

namespace mapkiln {

namespace {

constexpr Colour kWhite = Colour::hex(0xFFFFFF);
constexpr Colour kBlack = Colour::hex(0x000000);
constexpr int kHalfCell = kSubcells / 2;

/// What the camera sees, cut down to the world or, if that wraps, to one world's worth round the target.
CellRect cellsToDraw(const Camera& camera, const Geometry& geometry) {
    CellRect world = geometry.cells();
    if (geometry.wraps) {
        world.origin =
            cellOf(positionOf(camera.target)) + Offset{-world.size.width / 2, -world.size.height / 2};
    }
    return camera.visibleCells().within(world);
}

Colour miteColour(const Mite& mite, const Record& record, Tick now) {
    constexpr Tick kStaleAfter = 150;
    switch (mite.mode) {
    case MiteMode::Hunt: return Colour::hex(now - record.learnt < kStaleAfter ? 0xF03A3A : 0xA04848);
    case MiteMode::Home: return nestColour(mite.nest());
    case MiteMode::Wander: break;
    }
    return Colour::hex(0x2EC4B6);
}

class FrameBuilder {
public:
    FrameBuilder(const Game& game, const Camera& camera)
        : game_(game), geometry_(game.world().geometry()),
          drawn_(cellsToDraw(camera, geometry_)), frame_{camera, {}} {}

    Frame build(std::optional<Cell> hovered) && {
        if (drawn_.empty()) {
            return std::move(frame_);
        }
        addFloors();
        addWalls();
        for (TankNumber tank = 0; tank < std::ssize(game_.tanks()); ++tank) {
            addTank(game_.tanks()[tank], kTankColours[tank]);
            addRoute(game_.tanks()[tank], kTankColours[tank]);
        }
        if (game_.swarm()) {
            addSwarm(*game_.swarm());
            addBursts();
        }
        if (hovered) {
            const int top = game_.world().terrain().isWall(*hovered) ? kWallHeight : 0;
            add({centreOf(*hovered), top, 3, kHalfCell, kHalfCell, headingOf(Facing{}),
                 Colour::hex(0xC9D1DB)});
        }
        return std::move(frame_);
    }

private:
    void add(Instance box) {
        box.centre = nearestCopy(box.centre, frame_.camera, geometry_);
        if (drawn_.contains(cellOf(box.centre))) {
            frame_.boxes.push_back(box);
        }
    }

    void addSlab(const CellRect& cells, int bottom, int top, Colour tint) {
        const Delta half{cells.size.width * kHalfCell, cells.size.height * kHalfCell};
        const Position corner{cells.origin.x * kSubcells, cells.origin.y * kSubcells};
        frame_.boxes.push_back({corner + half, (top + bottom) / 2, (top - bottom) / 2, half.dx, half.dy,
                                headingOf(Facing{}), tint});
    }

    /// Chequered, so that the borders of screens can be seen.
    void addFloors() {
        const Screen first = geometry_.screenOf(drawn_.origin);
        const Screen last = geometry_.screenOf(drawn_.last());
        for (const Cell at : CellRect::spanning({first.column, first.row}, {last.column, last.row})) {
            const Colour tint = Colour::hex(floorMod(at.x + at.y, 2) == 0 ? 0x39434F : 0x313A45);
            addSlab(geometry_.cellsOf({at.x, at.y}).within(drawn_), -16, 0, tint);
        }
    }

    /// One box for each run of walls along a row.
    void addWalls() {
        for (int y = drawn_.origin.y; y <= drawn_.last().y; ++y) {
            for (int x = drawn_.origin.x; x <= drawn_.last().x; ++x) {
                const int first = x;
                while (x <= drawn_.last().x && game_.world().terrain().isWall({x, y})) {
                    ++x;
                }
                if (x > first) {
                    addSlab({{first, y}, {x - first, 1}}, 0, kWallHeight, Colour::hex(0xA9B2BE));
                }
            }
        }
    }

    void addTank(const Tank& tank, Colour colour) {
        const Position at = tank.body.position;
        const Heading hull = fineHeadingOf(tank.body.angle);
        const Heading turret = game_.swarm() ? fineHeadingOf(tank.gun.turret) : hull;
        add({at, 36, 32, 104, 80, hull, colour});
        add({at, 88, 22, 50, 46, turret, colour.toward(kWhite, 35)});
        add({at + turret.times(96), 90, 10, 64, 10, turret, colour.toward(kBlack, 55)});
        if (tank.mode != TankMode::Unselected) {
            const Colour mark = Colour::hex(tank.mode == TankMode::Manual ? 0xFFE14D : 0x5CF07A);
            add({at, 4, 4, 136, 112, hull, mark});
        }
        for (const Bolt& bolt : tank.gun.bolts) {
            if (bolt.live) {
                add({bolt.position, 80, 12, 70, 12, fineHeadingOf(bolt.angle), Colour::hex(0xFFF3B0)});
            }
        }
    }

    void addRoute(const Tank& tank, Colour colour) {
        if (!tank.hasGoal || tank.cell() == tank.goal) {
            return;
        }
        const Heading square = headingOf(Facing{});
        add({centreOf(tank.goal), kSubcells, kSubcells, 26, 26, square, colour});
        for (const Cell cell : gameRoute(game_.world().tables, tank.cell(), tank.goal)) {
            add({centreOf(cell), 2, 2, 36, 36, square, colour.toward(kWhite, 35)});
        }
    }

    void addSwarm(const Swarm& swarm) {
        const std::vector<Cell>& nests = game_.world().setup.nests;
        for (NestNumber nest = 0; nest < std::ssize(nests); ++nest) {
            add({centreOf(nests[nest]), 0, 2, 116, 116, headingOf(Facing{}), nestColour(nest)});
        }
        for (const Mite& mite : swarm.mites) {
            if (mite.isAlive()) {
                add({mite.body.position, 26, 26, 42, 30, fineHeadingOf(mite.body.angle),
                     miteColour(mite, swarm.recordOf(mite), game_.now())});
            }
        }
    }

    void addBursts() {
        for (const Burst& burst : game_.effects().bursts.entries) {
            if (const int size = 10 * burst.timer; size > 0) {
                add({burst.position, 70, size, size, size, headingOf(Facing{4}),
                     Colour::hex(burst.kind == BurstKind::Kill ? 0xFFB347 : 0xE8EDF2)});
            }
        }
    }

    const Game& game_;
    const Geometry& geometry_;
    CellRect drawn_;
    Frame frame_;
};

} // namespace

Position nearestCopy(Position position, const Camera& camera, const Geometry& geometry) {
    const Position target = positionOf(camera.target);
    return target + deltaBetween(geometry, wrapped(geometry, target), position);
}

Frame buildFrame(const Game& game, const Camera& camera, std::optional<Cell> hovered) {
    return FrameBuilder(game, camera).build(hovered);
}

} // namespace mapkiln
