#include "bake/art/styles/sculptures.h"

namespace mapkiln {

namespace {

constexpr Colour kWindow = Colour::hex(0x3F5E80);
constexpr Colour kPantile = Colour::hex(0xD4603C);
constexpr Colour kRoofSlate = Colour::hex(0x66748C);

struct HousePlan {
    Colour walls;
    Colour roof;
    /// Of frames, beams and barge boards.
    Colour trim;
    Colour door;
    int storeys = 2;
    double storeyHeight = 0.66;
    double roofHeight = 0.8;
    /// The windows across one storey.
    int bays = 3;
    bool showsGable = true;
    bool isTimbered = false;
    bool hasChimney = true;
    double doorWidth = 0.32;
    double half = 0.88;

    double eaves() const { return storeys * storeyHeight + 0.08; }
};

Sketch window(double x, double y, double sill, Colour frame) {
    const double glass = x + 2 * Sketch::kRelief;
    return Sketch()
        .pane(x + Sketch::kRelief, y - 0.17, y + 0.17, sill, sill + 0.42, frame)
        .pane(glass, y - 0.125, y - 0.015, sill + 0.05, sill + 0.37, kWindow)
        .pane(glass, y + 0.015, y + 0.125, sill + 0.05, sill + 0.37, kWindow);
}

/// The wall that faces east.
Sketch facade(const HousePlan& plan, bool hasDoor) {
    const double x = plan.half;
    const double relief = x + Sketch::kRelief;
    const double bay = 2 * plan.half / plan.bays;
    Sketch wall =
        Sketch().pane(x, -x, x, 0, 0.12, shaded(kSett, 0.9)).pane(x, -x, x, 0.12, plan.eaves(), plan.walls);
    for (int storey = 0; storey < plan.storeys; ++storey) {
        const double floor = 0.06 + storey * plan.storeyHeight;
        if (storey > 0) {
            wall.pane(relief, -x, x, floor - 0.03, floor + 0.03, plan.trim);
        }
        for (int index = 0; index < plan.bays; ++index) {
            if (const double y = (index + 0.5) * bay - x;
                storey > 0 || !hasDoor || std::abs(y) > plan.doorWidth / 2 + 0.2) {
                wall.add(window(x, y, floor + plan.storeyHeight - 0.52, plan.trim));
            }
        }
    }
    for (int post = 0; post <= plan.bays && plan.isTimbered; ++post) {
        const double y = post * (2 * x - 0.08) / plan.bays - x;
        wall.pane(relief, y, y + 0.08, 0.12, plan.eaves(), plan.trim);
    }
    if (const double side = plan.doorWidth / 2; hasDoor) {
        const double lintel = plan.storeyHeight - 0.06;
        wall.pane(relief + Sketch::kRelief, -side - 0.05, side + 0.05, 0, lintel + 0.05, plan.trim)
            .pane(relief + 2 * Sketch::kRelief, -side, side, 0, lintel, plan.door)
            .box({x, -side - 0.08, 0}, {1, side + 0.08, 0.06}, kWhitewash);
    }
    return wall;
}

/// Half of a roof whose ridge runs east and west: its south slope, and its east gable.
Sketch halfRoof(const HousePlan& plan) {
    constexpr int kCourses = 5;
    const double out = plan.half + 0.09;
    const double end = plan.half + 0.04;
    const double eaves = plan.eaves();
    const double ridge = eaves + plan.roofHeight;
    Sketch roof;
    for (int course = 0; course < kCourses; ++course) {
        const auto at = [&](double x, int line) {
            return Vector{x, out * (kCourses - line) / kCourses, eaves + plan.roofHeight * line / kCourses};
        };
        roof.patch({at(-end, course), at(end, course), at(end, course + 1), at(-end, course + 1)},
                   shaded(plan.roof, course % 2 == 0 ? 0.95 : 1.05));
    }
    const double gable = end + Sketch::kRelief;
    return roof
        .face({{-end, out, eaves - 0.05}, {end, out, eaves - 0.05}, {end, out, eaves}, {-end, out, eaves}},
              {0, 1, 0}, plan.trim)
        .face({{end, -out, eaves - 0.05},
               {end, out, eaves - 0.05},
               {end, out, eaves},
               {end, 0, ridge},
               {end, -out, eaves}},
              {1, 0, 0}, plan.trim)
        .face(
            {{gable, 0.16 - out, eaves + 0.02}, {gable, out - 0.16, eaves + 0.02}, {gable, 0, ridge - 0.12}},
            {1, 0, 0}, plan.walls)
        .pane(gable + Sketch::kRelief, -0.1, 0.1, eaves + 0.14, eaves + 0.14 + 0.3 * plan.roofHeight,
              kWindow);
}

Sculpture house(const HousePlan& plan) {
    const double eaves = plan.eaves();
    const double ridge = eaves + plan.roofHeight;
    const double out = plan.half + 0.05;
    const int roofTurn = plan.showsGable ? 0 : 90;
    Sketch roof = Sketch()
                      .add(halfRoof(plan))
                      .add(halfRoof(plan), 180)
                      .box({-out, -0.05, ridge - 0.05}, {out, 0.05, ridge + 0.03}, shaded(plan.roof, 0.8));
    if (plan.hasChimney) {
        roof.box({-0.6, 0.2, eaves}, {-0.34, 0.46, ridge + 0.14}, Colour::hex(0xB5705A))
            .box({-0.54, 0.26, ridge}, {-0.4, 0.4, ridge + 0.22}, kIron);
    }
    const Sketch front = facade(plan, true);
    const Sketch side = facade(plan, false);
    const double half = plan.half;
    const Sketch gable =
        Sketch()
            .face({{half, -half, eaves}, {half, half, eaves}, {half, 0, ridge}}, {1, 0, 0}, plan.walls)
            .patch({{-half, half, eaves}, {half, half, eaves}, {half, 0, ridge}, {-half, 0, ridge}},
                   plan.roof);
    return {
        Sketch().base(kFlagstone).add(front).add(side, 90).add(side, 180).add(side, 270).add(roof, roofTurn),
        groundIn(kFlagstone)
            .prism(square(half, 0), eaves, plan.walls, kNoFace)
            .add(gable, roofTurn)
            .add(gable, roofTurn + 180)};
}

} // namespace

Sculpture sculptRedTownhouse(const Site& /*site*/) {
    return house({.walls = Colour::hex(0xC9644E),
                  .roof = kRoofSlate,
                  .trim = kWhitewash,
                  .door = Colour::hex(0x2F6B5A),
                  .storeys = 3,
                  .storeyHeight = 0.6});
}

Sculpture sculptBlueTownhouse(const Site& /*site*/) {
    return house({.walls = Colour::hex(0x7FB2DB),
                  .roof = kPantile,
                  .trim = kWhitewash,
                  .door = kDarkTimber,
                  .roofHeight = 0.95});
}

Sculpture sculptYellowTownhouse(const Site& /*site*/) {
    return house({.walls = Colour::hex(0xF2C866),
                  .roof = Colour::hex(0xB54E3A),
                  .trim = kWhitewash,
                  .door = kWindow,
                  .storeyHeight = 0.74});
}

Sculpture sculptWhiteTownhouse(const Site& /*site*/) {
    return house({.walls = kWhitewash,
                  .roof = Colour::hex(0xE08447),
                  .trim = Colour::hex(0x5E9C8C),
                  .door = kSignalRed,
                  .showsGable = false});
}

Sculpture sculptThatchedCottage(const Site& /*site*/) {
    return house({.walls = kWhitewash,
                  .roof = Colour::hex(0xD6B266),
                  .trim = kDarkTimber,
                  .door = Colour::hex(0x4A7FB5),
                  .storeys = 1,
                  .storeyHeight = 0.72,
                  .roofHeight = 0.9,
                  .showsGable = false,
                  .isTimbered = true,
                  .half = 0.84});
}

Sculpture sculptTimberedHouse(const Site& /*site*/) {
    return house({.walls = Colour::hex(0xF5E6C4),
                  .roof = Colour::hex(0xA85A3E),
                  .trim = kDarkTimber,
                  .door = kSignalRed,
                  .storeyHeight = 0.6,
                  .roofHeight = 0.9,
                  .isTimbered = true,
                  .half = 0.84});
}

Sculpture sculptStoneCottage(const Site& /*site*/) {
    return house({.walls = Colour::hex(0xC4BDB0),
                  .roof = Colour::hex(0x6F8F6A),
                  .trim = kWhitewash,
                  .door = kDarkTimber,
                  .storeys = 1,
                  .storeyHeight = 0.8,
                  .roofHeight = 0.7,
                  .bays = 2,
                  .half = 0.8});
}

Sculpture sculptBrickWarehouse(const Site& /*site*/) {
    return house({.walls = Colour::hex(0xB56A4E),
                  .roof = kRoofSlate,
                  .trim = Colour::hex(0xE0D2B8),
                  .door = Colour::hex(0x2F6B5A),
                  .storeyHeight = 0.82,
                  .roofHeight = 0.55,
                  .hasChimney = false,
                  .doorWidth = 0.9,
                  .half = 0.9});
}

Sculpture sculptBoatShed(const Site& /*site*/) {
    return house({.walls = Colour::hex(0xB8453A),
                  .roof = Colour::hex(0x9AA5B0),
                  .trim = kWhitewash,
                  .door = kDarkTimber,
                  .storeys = 1,
                  .storeyHeight = 1.05,
                  .roofHeight = 0.6,
                  .bays = 2,
                  .isTimbered = true,
                  .hasChimney = false,
                  .doorWidth = 1.1,
                  .half = 0.9});
}

} // namespace mapkiln
