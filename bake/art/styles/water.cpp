#include "bake/art/styles/sculptures.h"

namespace mapkiln {

namespace {

constexpr Colour kWater = Colour::hex(0x2C98EA);
constexpr Colour kShallows = Colour::hex(0x5CC2F2);
constexpr Colour kFoam = Colour::hex(0xDDF4FA);
constexpr double kWaterLevel = -Sketch::kRelief;

Sketch plainWater() {
    return Sketch().patch(square(1, kWaterLevel), kWater);
}

Sketch openWater() {
    const auto ripple = [](double x, double y, double half) {
        return Outline{{x - half, y, 0}, {x, y - 0.035, 0}, {x + half, y, 0}, {x, y + 0.035, 0}};
    };
    return Sketch()
        .facets(kWaterLevel, kWater, 0.035)
        .patch(ripple(-0.2, 0.15, 0.24), kShallows)
        .patch(ripple(0.15, -0.12, 0.15), kShallows);
}

/// The line `width` from the land, through the cell's south-east quarter. Empty if there is no land there.
Outline shoreLine(Joins joins, double width) {
    const bool east = joins.sides.has(Compass::East);
    const bool south = joins.sides.has(Compass::South);
    const double in = 1 - width;
    const double bay = 1 - 1.25 * width;
    if (east != south) {
        return east ? Outline{{0, in, 0}, {0.5, bay, 0}, {1, in, 0}}
                    : Outline{{in, 0, 0}, {bay, 0.5, 0}, {in, 1, 0}};
    }
    if (!east && width == 0) {
        return {{1, 0, 0}, {1, 0.5, 0}, {1, 1, 0}, {0.5, 1, 0}, {0, 1, 0}};
    }
    Outline line;
    for (const auto& [x, y] :
         {std::pair(1.0, 0.0), {0.924, 0.383}, {0.707, 0.707}, {0.383, 0.924}, {0.0, 1.0}}) {
        line.push_back(east ? Vector{1 - width * x, 1 - width * y, 0} : Vector{in * x, in * y, 0});
    }
    return joins.corners.has(Compass::East) ? Outline{} : line;
}

/// The strip of shore between two distances from the land.
Sketch shoreBand(Joins joins, double from, double to, Colour colour) {
    Sketch band;
    for (int degrees = 0; degrees < 360; degrees += 90, joins = joins.turned().turned().turned()) {
        const Outline outer = shoreLine(joins, from);
        const Outline inner = shoreLine(joins, to);
        for (std::size_t point = 1; point < inner.size(); ++point) {
            band.add(Sketch().patch({inner[point - 1], inner[point], outer[point], outer[point - 1]}, colour),
                     degrees);
        }
    }
    return band;
}

/// A hull that points east, with a deck.
Sketch boatHull(double beam, double bow, double height, Colour paint) {
    const auto ring = [&](double scale, double z) {
        return Outline{{-0.85 * scale, -0.7 * beam * scale, z},
                       {-0.4, -beam * scale, z},
                       {bow, -beam * scale, z},
                       {0.95 * scale, 0, z},
                       {bow, beam * scale, z},
                       {-0.4, beam * scale, z},
                       {-0.85 * scale, 0.7 * beam * scale, z}};
    };
    return Sketch()
        .patch(ring(1.02, 0), kShallows)
        .loft(ring(0.75, kWaterLevel), ring(0.97, height - 0.07), paint)
        .loft(ring(0.97, height - 0.07), ring(1, height), kWhitewash, kWhitewash)
        .patch(ring(0.86, height + 1.5 * Sketch::kRelief), kTimber);
}

/// A thin wedge, so that each side has its own normal.
Sketch sail(Vector tack, Vector clew, Vector head, Colour colour) {
    const Vector belly = (tack + clew) * 0.5;
    return Sketch().loft({tack, belly + Vector{0, 0.16, 0}, clew, belly + Vector{0, -0.08, 0}},
                         {head, head, head, head}, colour);
}

} // namespace

Sculpture sculptShore(const Site& site) {
    const Sketch beach = shoreBand(site.joins, 0, 0.24, kBeach);
    return {(site.joins == Joins::all() ? openWater() : Sketch().facets(kWaterLevel, kWater, 0.035))
                .add(beach)
                .add(shoreBand(site.joins, 0.24, 0.31, kFoam))
                .add(shoreBand(site.joins, 0.31, 0.52, kShallows)),
            groundIn(kWater), plainWater().add(beach).add(shoreBand(site.joins, 0.24, 0.5, kShallows))};
}

Sculpture sculptCanal(const Site& site) {
    constexpr double kReach = 0.8;
    constexpr double kKerb = 0.12;
    constexpr Colour kCoping = Colour::hex(0xD8D2C4);
    Sculpture canal{openWater(), groundIn(kWater), plainWater()};
    for (const auto [degrees, north, south] : edgesOf(site.joins, kReach)) {
        // The south end of an edge also fills the corner that it meets, and a notch is filled by one of its
        // edges.
        const double end = south == kReach ? 1 : south;
        if (south == -kReach) {
            continue;
        }
        const int stones = std::max(static_cast<int>((end - north) / 0.45), 1);
        const double stone = (end - north) / stones;
        Sketch wall;
        wall.prism(rectangle(kReach, north, 1, end, Sketch::kBottom), kKerb, shaded(kCoping, 0.68), kNoFace);
        for (int index = 0; index < stones; ++index) {
            wall.patch(rectangle(kReach, north + index * stone, 1, north + (index + 1) * stone, kKerb),
                       mottled(kCoping, index + degrees, 0.07));
        }
        if (stones > 1) {
            wall.prism(polygon(6, 0.065, {0.9, 0, kKerb}), kLowestTop, kIron, shaded(kIron, 1.3));
            wall.patch(rectangle(kReach - 0.12, north, kReach, south, 0), shaded(kWater, 0.8));
        }
        canal.full.add(wall, degrees);
        canal.middle->add(Sketch()
                              .patch(rectangle(kReach, north, 1, end, kKerb), kCoping)
                              .face({{kReach, north, kWaterLevel},
                                     {kReach, end, kWaterLevel},
                                     {kReach, end, kKerb},
                                     {kReach, north, kKerb}},
                                    {-1, 0, 0}, shaded(kCoping, 0.68)),
                          degrees);
    }
    return canal;
}

Sculpture sculptSailingBoat(const Site& /*site*/) {
    // With the mast this high, a step of height is one subcell, and the water meets its neighbours' exactly.
    constexpr double kMast = 248.0 / 128;
    const Sketch sails =
        sail({0.1, 0, 0.5}, {-0.8, 0.12, 0.5}, {0.1, 0, kMast - 0.1}, kWhitewash)
            .add(sail({0.22, 0, 0.45}, {0.88, 0, 0.42}, {0.2, 0, 1.55}, Colour::hex(0xF2DDB0)));
    const Sketch boat = boatHull(0.4, 0.35, 0.3, kSignalRed)
                            .add(sails)
                            .box({0.12, -0.03, 0.3}, {0.18, 0.03, kMast}, kDarkTimber);
    const Sketch simple =
        Sketch()
            .loft(polygon(4, 0.4, {0, 0, kWaterLevel}),
                  {{0.9, 0, 0.3}, {0, 0.4, 0.3}, {-0.85, 0, 0.3}, {0, -0.4, 0.3}}, kSignalRed, kTimber)
            .add(sails);
    return {Sketch().facets(kWaterLevel, kWater, 0.035).add(boat, 20), groundIn(kWater).add(simple, 20),
            plainWater().add(simple, 20)};
}

Sculpture sculptBarge(const Site& /*site*/) {
    constexpr Colour kHull = Colour::hex(0x2F6B5A);
    Sketch barge = boatHull(0.46, 0.6, 0.26, kHull);
    barge.box({-0.68, -0.26, 0.26}, {-0.25, 0.26, 0.68}, kWhitewash)
        .box({-0.73, -0.31, 0.68}, {-0.2, 0.31, 0.74}, kSignalRed)
        .pane(-0.25 + Sketch::kRelief, -0.18, 0.18, 0.48, 0.62, kIron)
        .prism(polygon(6, 0.06, {-0.55, 0, 0.74}), 120.0 / 128, kIron, kIron)
        .box({-0.1, -0.28, 0.26}, {0.24, 0.06, 0.58}, Colour::hex(0xD9AE6C))
        .box({0.3, -0.1, 0.26}, {0.6, 0.22, 0.5}, Colour::hex(0xC7743F));
    const Sketch simple =
        Sketch().prism(rectangle(-0.85, -0.42, 0.8, 0.42, kWaterLevel), 0.26, kHull, kTimber);
    return {Sketch().facets(kWaterLevel, kWater, 0.035).add(barge), groundIn(kWater).add(simple),
            plainWater().add(simple).prism(rectangle(-0.7, -0.28, -0.22, 0.28, 0.26), 0.72, kWhitewash,
                                           kSignalRed)};
}

Sculpture sculptDeck(const Site& site) {
    constexpr double kTop = 0.04;
    Sculpture deck{Sketch().prism(square(1, Sketch::kBottom), kTop, kDarkTimber, kDarkTimber),
                   groundIn(kTimber), Sketch().base(kTimber)};
    // Planks in a basket weave, which looks the same however the cell is turned.
    for (int plank = 0; plank < 12; ++plank) {
        const double north = plank % 3 / 3.0;
        deck.full.add(
            Sketch().patch(rectangle(0.012, north + 0.012, 0.988, north + 0.321, kTop + Sketch::kRelief),
                           mottled(kTimber, plank, 0.08)),
            plank / 3 * 90);
    }
    for (const Compass side : kCompassOrder) {
        if (!site.joins.sides.has(side)) {
            const int degrees = 90 * (number(side) - number(Compass::East));
            Sketch rail = Sketch().box({0.88, -1, kTop}, {0.97, 1, 0.13}, kDarkTimber);
            for (const double y : {-0.6, 0.6}) {
                rail.box({0.84, y - 0.08, kTop}, {1, y + 0.08, kLowestTop}, kWhitewash);
            }
            deck.full.add(rail, degrees);
            deck.middle->add(Sketch().patch(rectangle(0.86, -1, 1, 1, 0.06), kDarkTimber), degrees);
        }
    }
    return deck;
}

} // namespace mapkiln
