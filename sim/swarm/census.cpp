#include "sim/swarm/swarm.h"

namespace mapkiln {

namespace {

/// Takes each living mite's cell from its position. Returns the mites that are not entered where they should
/// be.
MiteSet updateCells(Swarm& swarm) {
    static_assert(kSubcells == kPackedRow, "a position's high byte is its cell");
    Mites& mites = swarm.mites;
    return MiteSet::fromGroups([&](MiteGroup group) {
        const MiteMask alive = mites.areAlive(group);
        const MiteLanes cell = mites.x[group] / kSubcells + mites.y[group] / kSubcells * kPackedRow;
        mites.cell.set(group, alive, cell);
        return swarm.occupancy.places()[group] != (cell | inLanes(~alive, PackedCell::None));
    });
}

void relist(MiteNumber mite, Swarm& swarm, const Terrain& terrain) {
    if (const PackedCell place = swarm.occupancy.places()[mite]; place != PackedCell::None) {
        if (const MiteNumber listed = swarm.occupancy.leave(mite); listed != CellOccupancy::kNobody) {
            swarm.gossipIndex.announce(listed, place, swarm.occupancy);
        }
    }
    if (swarm.mites.isAlive(mite)) {
        swarm.enter(mite, terrain);
    }
}

/// A mite holds its reservation until it has come to rest or died.
void releaseReservations(Swarm& swarm) {
    const Mites& mites = swarm.mites;
    MiteSet::fromGroups([&](MiteGroup group) {
        return (swarm.occupancy.reservations()[group] != inEveryLane(PackedCell::None)) &
               ((mites.reserved[group] == mites.cell[group]) | ~mites.areAlive(group));
    }).forEach([&](MiteNumber mite) { swarm.occupancy.release(mite); });
}

void publishRecords(Swarm& swarm) {
    Mites& mites = swarm.mites;
    const MiteSet dead = MiteSet::fromGroups([&](MiteGroup group) { return ~mites.areAlive(group); });
    (mites.takeNewRecords() | dead).forEach([&](MiteNumber mite) {
        const Record before = std::exchange(swarm.gossipIndex.recordOf(mite), mites.record(mite));
        if (mites.isAlive(mite)) {
            swarm.gossipIndex.announce(mite, mites.cell[mite], swarm.occupancy);
        } else {
            // The game swaps its two record buffers every tick, even for dead mites, and the hash depends on
            // it.
            mites.setRecord(mite, before);
        }
    });
}

} // namespace

void takeCensus(Swarm& swarm, const Terrain& terrain) {
    const MiteSet moved = updateCells(swarm);
    publishRecords(swarm);
    moved.forEach([&](MiteNumber mite) { relist(mite, swarm, terrain); });
    releaseReservations(swarm);
}

} // namespace mapkiln
