#include "sim/swarm/swarm.h"

namespace mapkiln {

namespace {

/// Whether each body, at these subcells from the corner of its cell, is over open floor. It answers no for a
/// body that reaches out of its cell on both axes.
MiteMask areOverOpenFloor(MiteMask x, MiteMask y, MiteLanes openCells) {
    constexpr std::int16_t kLow = kMiteHalfWidth;
    constexpr std::int16_t kHigh = kSubcells - 1 - kMiteHalfWidth;
    const LaneDirections out{
        .north = (y < kLow), .east = (x > kHigh), .south = (y > kHigh), .west = (x < kLow)};
    const MiteLanes touched = inLanes(out.north, bitOf(Compass::North)) |
                              inLanes(out.east, bitOf(Compass::East)) |
                              inLanes(out.south, bitOf(Compass::South)) |
                              inLanes(out.west, bitOf(Compass::West)) | inEveryLane(kOwnCellBit);
    return ((touched & ~openCells) == 0) & ~((out.north | out.south) & (out.east | out.west));
}

/// `driveBody` for those of a group that stand, turn on the spot, or go straight along an axis over open
/// floor without crossing the world's edge, as nearly all do. Returns the others.
MiteMask driveTogether(Swarm& swarm, MiteGroup group, const MoveLimits& limits, Size world) {
    Mites& mites = swarm.mites;
    const MiteLanes buttons = mites.buttons[group];
    const MiteMask forward = buttons == kForwardBit;
    const MiteMask left = buttons == kLeftBit;
    const MiteMask right = buttons == kRightBit;

    const LaneDirections ahead = LaneDirections::ofFacings(mites.angle[group] / kAnglesPerFacing);
    const MiteLanes dx =
        inLanes(forward & ahead.east, limits.speed) - inLanes(forward & ahead.west, limits.speed);
    const MiteLanes dy =
        inLanes(forward & ahead.south, limits.speed) - inLanes(forward & ahead.north, limits.speed);
    const MiteLanes x = mites.x[group] + dx;
    const MiteLanes y = mites.y[group] + dy;
    const MiteMask isInside =
        (x < inEveryLane(world.width * kSubcells)) & (y < inEveryLane(world.height * kSubcells));
    const MiteMask isClear =
        areOverOpenFloor(std::bit_cast<MiteMask>(mites.x[group] % kSubcells + dx),
                         std::bit_cast<MiteMask>(mites.y[group] % kSubcells + dy), swarm.openCells[group]);

    const MiteMask isPlain = (mites.blocked[group] == 0) &
                             ((buttons == 0) | left | right | (forward & ahead.any() & isInside & isClear));
    mites.angle.set(group, isPlain,
                    mites.angle[group] + inLanes(right, limits.turnRate) - inLanes(left, limits.turnRate));
    mites.x.set(group, isPlain, x);
    mites.y.set(group, isPlain, y);
    mites.movedX.set(group, isPlain, dx);
    mites.movedY.set(group, isPlain, dy);
    return ~isPlain;
}

} // namespace

void driveMites(Swarm& swarm, const World& world) {
    const Tunables& tuned = world.tunables();
    const MoveLimits limits{kMiteHalfWidth, tuned.miteSpeed, tuned.miteTurn, tuned.scrapeScale};
    const Size size = world.geometry().worldSize();
    MiteSet::fromGroups([&](MiteGroup group) {
        return driveTogether(swarm, group, limits, size);
    }).forEach([&](MiteNumber mite) {
        Body body = swarm.mites.body(mite);
        driveBody(body, limits, world.terrain());
        swarm.mites.setBody(mite, body);
    });
}

} // namespace mapkiln
