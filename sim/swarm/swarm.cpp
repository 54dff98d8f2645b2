#include "sim/swarm/swarm.h"

#include <bitset>

namespace mapkiln {

namespace {

std::uint16_t openCellsAt(PackedCell cell, const Terrain& terrain) {
    const auto isOpen = [&](PackedCell at) {
        return static_cast<unsigned>(terrain[unpack(at)] == Tile::Open);
    };
    const CellBlock block(cell, terrain.tiles().size());
    unsigned open = isOpen(cell) * kOwnCellBit;
    for (const Compass direction : kCompassOrder) {
        open |= isOpen(block.toward(direction)) * bitOf(direction);
    }
    return static_cast<std::uint16_t>(open);
}

} // namespace

Swarm::Swarm(const World& world, Flood& search)
    : occupancy(world.geometry()), routeSlots(world), gossipIndex(world.geometry().worldSize()) {
    assert(world.geometry().wraps && world.geometry().worldSize().width <= kMaxSwarmSide &&
           world.geometry().worldSize().height <= kMaxSwarmSide);
    scatter(*this, kFirstSeed, world, search);
    takeCensus(*this, world.terrain());
}

void Swarm::fitTo(const PathTables& tables, const Terrain& before) {
    routeSlots.fitTo(tables);
    const int height = before.tiles().size().height;
    std::bitset<kMaxSwarmSide> isRowStale;
    for (int y = 0; y < height; ++y) {
        if (!tables.terrain().hasSameRow(before, y)) {
            isRowStale.set(floorMod(y - 1, height)).set(y).set((y + 1) % height);
        }
    }
    for (MiteNumber mite = 0; mite < kMiteCount; ++mite) {
        if (const PackedCell place = occupancy.places()[mite];
            place != PackedCell::None && isRowStale[unpack(place).y]) {
            openCells[mite] = openCellsAt(place, tables.terrain());
        }
    }
}

void Swarm::enter(MiteNumber mite, const Terrain& terrain) {
    const PackedCell cell = mites.cell[mite];
    occupancy.enter(mite, cell);
    gossipIndex.announce(mite, cell, occupancy);
    openCells[mite] = openCellsAt(cell, terrain);
}

} // namespace mapkiln
