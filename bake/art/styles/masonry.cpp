#include "bake/art/styles/sculptures.h"

namespace mapkiln {

namespace {

constexpr Colour kAshlar = Colour::hex(0xDDD6C6);
constexpr Colour kWalkway = Colour::hex(0x9A948C);
constexpr Colour kTowerRoof = Colour::hex(0x4A6FB5);
constexpr double kWallWalk = 1.3;

/// A wall that faces east, in courses of stones that are laid on a grid, so that they run on between cells.
Sketch coursedWall(double x, double north, double south, double bottom, double top) {
    constexpr double kStoneLength = 2.0 / 3;
    const int courses = static_cast<int>(std::lround((top - bottom) / 0.32));
    const double height = (top - bottom) / courses;
    Sketch wall;
    for (int course = 0; course < courses; ++course) {
        for (int stone = 0; stone < 4; ++stone) {
            const double start = -1 + (stone - 0.5 * (course % 2)) * kStoneLength;
            if (const double from = std::max(start, north), to = std::min(start + kStoneLength, south);
                from < to) {
                wall.pane(x, from, to, bottom + course * height, bottom + (course + 1) * height,
                          mottled(kAshlar, 3 * course + stone % 3, 0.08));
            }
        }
    }
    return wall;
}

/// A parapet with merlons, along the top of a wall that faces east.
Sketch battlement(double x, double north, double south, double z) {
    Sketch parapet =
        Sketch().box({x - 0.16, north, z - 0.08}, {x + 0.05, south, z + 0.14}, shaded(kAshlar, 0.95));
    for (const double y : {-0.8, -0.4, 0.0, 0.4, 0.8}) {
        if (y - 0.11 >= north && y + 0.11 <= south) {
            parapet.box({x - 0.16, y - 0.11, z + 0.14}, {x + 0.05, y + 0.11, z + 0.36},
                        shaded(kAshlar, 1.04));
        }
    }
    return parapet;
}

/// The storey that ramparts run into.
Sketch towerFoot() {
    return Sketch().addAllRound(
        coursedWall(1, -1, 1, 0, kWallWalk + 0.2).pane(1, -1, 1, Sketch::kBottom, 0, kAshlar));
}

Sketch banner(Vector foot, Colour colour) {
    return Sketch().add(Sketch()
                            .box({-0.025, -0.025, 0}, {0.025, 0.025, 0.75}, kDarkTimber)
                            .loft({{0, -0.03, 0.42}, {0, 0.03, 0.42}, {0.55, 0, 0.55}},
                                  {{0, -0.03, 0.73}, {0, 0.03, 0.73}, {0.55, 0, 0.6}}, colour, colour),
                        -30, foot);
}

/// Slabs with a darker joint between them. Each row is the places where it is cut.
Sculpture slabs(Colour colour, std::initializer_list<std::initializer_list<double>> rows) {
    constexpr double kJoint = 0.018;
    const double depth = 2.0 / static_cast<double>(rows.size());
    Sketch floor;
    int seed = 0;
    for (double north = -1; const std::initializer_list<double>& cuts : rows) {
        for (double west = -1; const double east : cuts) {
            floor.patch(rectangle(west + kJoint, north + kJoint, east - kJoint, north + depth - kJoint,
                                  Sketch::kRelief),
                        mottled(colour, seed++, 0.05));
            west = east;
        }
        north += depth;
    }
    // The joints are level with the neighbouring ground, so no crack shows. They come last, since a pixel
    // that is already covered is not shaded.
    return {floor.add(groundIn(shaded(colour, 0.8))), groundIn(shaded(colour, 0.98))};
}

} // namespace

Sculpture sculptRampart(const Site& site) {
    constexpr double kReach = 0.72;
    Sculpture rampart{Sketch().base(kSett), groundIn(kSett)};
    for (const Outline& part : insideOf(site.joins, kReach, kWallWalk)) {
        rampart.full.prism(lifted(part, 0), kWallWalk, kNoFace, kWalkway);
        rampart.block.prism(lifted(part, 0), kWallWalk + 0.14, kAshlar, kWalkway.toward(kAshlar, 45));
    }
    for (const auto [degrees, north, south] : edgesOf(site.joins, kReach)) {
        // What stands out from the wall goes a little way round an outer corner.
        const auto past = [&](double end, double outer, double by) { return end == outer ? end + by : end; };
        Sketch wall =
            coursedWall(kReach, north, south, 0, kWallWalk)
                .add(battlement(kReach, past(north, -kReach, -0.05), past(south, kReach, 0.05), kWallWalk))
                .face({{kReach + 0.14, past(north, -kReach, -0.14), 0},
                       {kReach + 0.14, past(south, kReach, 0.14), 0},
                       {kReach, south, 0.32},
                       {kReach, north, 0.32}},
                      {1, 0, 1}, shaded(kAshlar, 0.82));
        if (north < 0 && south > 0) {
            wall.pane(kReach + Sketch::kRelief, -0.04, 0.04, 0.68, 1.02, kIron);
        }
        rampart.full.add(wall, degrees);
    }
    // The neighbour may be narrower, or be shot away.
    for (const Compass side : kCompassOrder) {
        if (site.joins.sides.has(side)) {
            rampart.full.add(Sketch().pane(1, -kReach, kReach, 0, kWallWalk, kAshlar),
                             90 * (number(side) - number(Compass::East)));
        }
    }
    return rampart;
}

Sculpture sculptSquareTower(const Site& /*site*/) {
    constexpr double kHalf = 0.86;
    constexpr double kTop = 2.45;
    Sketch side = coursedWall(kHalf, -kHalf, kHalf, kWallWalk + 0.2, kTop)
                      .add(battlement(kHalf + 0.08, -0.99, 0.99, kTop));
    for (const double y : {-0.35, 0.35}) {
        side.pane(kHalf + Sketch::kRelief, y - 0.06, y + 0.06, 1.82, 2.2, kIron);
    }
    return {towerFoot()
                .loft(square(1, kWallWalk + 0.2), square(kHalf, kWallWalk + 0.36), shaded(kAshlar, 0.85))
                .addAllRound(side)
                .patch(square(0.9, kTop), kWalkway)
                .add(banner({0, 0, kTop}, kSignalRed)),
            Sketch().prism(square(1, 0), kTop + 0.14, kAshlar, kWalkway.toward(kAshlar, 45))};
}

Sculpture sculptRoundTower(const Site& /*site*/) {
    constexpr double kFoot = kWallWalk + 0.2;
    Sketch tower = towerFoot().patch(square(1, kFoot), kWalkway);
    for (int course = 0; course < 3; ++course) {
        tower.prism(polygon(12, 0.84, {0, 0, kFoot + 0.3 * course}), kFoot + 0.3 * (course + 1),
                    mottled(kAshlar, course, 0.06), kNoFace);
    }
    tower.add(Sketch().addAllRound(Sketch().pane(0.83, -0.06, 0.06, 1.82, 2.2, kIron)), 15)
        .lathe(12, {}, {{0.84, 2.35}, {0.94, 2.5}, {0.94, 2.6}}, shaded(kAshlar, 0.92))
        .lathe(12, {}, {{1, 2.58}, {0.6, 3.0}}, kTowerRoof)
        .lathe(12, {}, {{0.6, 3.0}, {0, 3.9}}, shaded(kTowerRoof, 1.1))
        .add(banner({0, 0, 3.6}, Colour::hex(0xF2C14A)));
    return {tower, Sketch()
                       .prism(square(1, 0), kFoot, kAshlar, kWalkway)
                       .prism(polygon(6, 0.9, {0, 0, kFoot}), 2.58, kAshlar, kNoFace)
                       .lathe(6, {}, {{1, 2.58}, {0, 3.8}}, kTowerRoof)};
}

Sculpture sculptLighthouse(const Site& /*site*/) {
    Sketch tower = Sketch().base(kSett).lathe(12, {}, {{1, 0}, {0.92, 0.4}}, kAshlar);
    for (int band = 0; band < 5; ++band) {
        tower.loft(polygon(12, 0.74 - 0.055 * band, {0, 0, 0.4 + 0.7 * band}),
                   polygon(12, 0.685 - 0.055 * band, {0, 0, 1.1 + 0.7 * band}),
                   band % 2 == 0 ? kWhitewash : kSignalRed);
    }
    tower.box({0.6, -0.17, 0.4}, {0.78, 0.17, 0.95}, kDarkTimber)
        .lathe(12, {}, {{0.46, 3.8}, {0.7, 3.95}, {0.7, 4.08}}, kIron)
        .prism(polygon(6, 0.4, {0, 0, 4.08}), 4.6, Colour::hex(0xFFE680), kNoFace)
        .lathe(12, {}, {{0.56, 4.6}, {0.2, 4.95}, {0, 5.25}}, kSignalRed);
    Sketch simple = groundIn(kSett).lathe(6, {}, {{0.6, 4.4}, {0, 5.2}}, kSignalRed);
    for (int band = 0; band < 5; ++band) {
        simple.loft(polygon(6, 0.8 - 0.07 * band, {0, 0, 0.88 * band}),
                    polygon(6, 0.73 - 0.07 * band, {0, 0, 0.88 * (band + 1)}),
                    band % 2 == 0 ? kWhitewash : kSignalRed);
    }
    return {tower, simple,
            Sketch().add(simple).add(
                Sketch().prism(polygon(6, 0.55, {0, 0, 4.05}), 4.4, Colour::hex(0xFFE680), kNoFace))};
}

Sculpture sculptBellTower(const Site& /*site*/) {
    constexpr double kHalf = 0.7;
    constexpr double kEaves = 3.2;
    constexpr Colour kCopper = Colour::hex(0x58B59C);
    constexpr double kFace = kHalf + Sketch::kRelief;
    Outline dial;
    for (const Vector at : polygon(12, 0.3, {})) {
        dial.push_back({kFace, at.x, 1.85 + at.y});
    }
    Sketch side = coursedWall(kHalf, -kHalf, kHalf, 0, kEaves)
                      .box({kHalf - 0.12, kHalf - 0.12, 0}, {kHalf + 0.14, kHalf + 0.14, 1.3}, kFlagstone)
                      .box({kHalf - 0.1, -kHalf - 0.05, 2.3}, {kHalf + 0.05, kHalf + 0.05, 2.4}, kWhitewash)
                      .face(dial, {1, 0, 0}, kTowerRoof)
                      .pane(kFace + Sketch::kRelief, -0.025, 0.025, 1.83, 2.1, kWhitewash)
                      .pane(kFace + Sketch::kRelief, 0, 0.18, 1.82, 1.88, kWhitewash);
    for (const double y : {-0.26, 0.26}) {
        side.pane(kFace, y - 0.13, y + 0.13, 2.52, 3.02, kIron);
    }
    const Sketch spire =
        Sketch()
            .loft(square(kHalf + 0.12, kEaves), square(0.42, kEaves + 0.4), shaded(kCopper, 0.9))
            .loft(square(0.42, kEaves + 0.4), square(0, 5.4), kCopper);
    const Sketch block = groundIn(kFlagstone).prism(square(kHalf, 0), kEaves, kAshlar, kNoFace).add(spire);
    return {
        Sketch().base(kFlagstone).addAllRound(side).pane(kFace, -0.22, 0.22, 0, 0.85, kDarkTimber).add(spire),
        block,
        Sketch().add(block).addAllRound(Sketch()
                                            .pane(kFace, -0.36, 0.36, 2.52, 3.02, kIron)
                                            .pane(kFace, -0.24, 0.24, 1.6, 2.1, kTowerRoof))};
}

Sculpture sculptFountain(const Site& /*site*/) {
    constexpr Colour kPool = Colour::hex(0x55BCE6);
    return {Sketch()
                .base(kFlagstone)
                .lathe(12, {}, {{1, 0}, {0.94, 0.1}, {0.94, 0.4}}, kAshlar)
                .patch(polygon(12, 0.78, {0, 0, 0.43}), kPool)
                .lathe(6, {}, {{0.24, 0.4}, {0.12, 0.85}, {0.5, 1.05}, {0.5, 1.1}}, kWhitewash)
                .patch(polygon(6, 0.4, {0, 0, 1.13}), kPool)
                .lathe(6, {}, {{0.05, 1.1}, {0.16, 1.5}, {0, 1.65}}, Colour::hex(0xCDEFFA)),
            groundIn(kFlagstone)
                .prism(polygon(6, 0.98, {}), 0.42, kAshlar, kPool)
                .lathe(4, {}, {{0.35, 0.42}, {0, 1.5}}, kWhitewash)};
}

Sculpture sculptPaving(const Site& /*site*/) {
    return slabs(kFlagstone, {{-0.33, 1}, {0.33, 1}, {-0.5, 0.33, 1}});
}

Sculpture sculptSetts(const Site& /*site*/) {
    return slabs(kSett, {{0, 1}, {-0.5, 0.5, 1}, {0, 1}, {-0.5, 0.5, 1}});
}

} // namespace mapkiln
