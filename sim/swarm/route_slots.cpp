#include "sim/swarm/route_slots.h"

namespace mapkiln {

RouteSlots::RouteSlots(const World& world) : uses_(world.geometry().worldSize()) {
    for (NestNumber nest = 0; nest < kNestCount; ++nest) {
        moveNest(nest, world.setup.nests[nest]);
    }
    fitTo(world.tables);
}

void RouteSlots::fitTo(const PathTables& tables) {
    for (Slot& slot : slots_) {
        slot.field.fitTo(tables);
    }
    for (Slot& slot : huntSlots()) {
        slot.cell = PackedCell::None;
    }
}

void RouteSlots::indexSlots() {
    for (; usedCount_ > 0; --usedCount_) {
        uses_[used_[usedCount_ - 1]] = {};
    }
    // Backwards, so that a nest that has moved onto a hunted cell takes it over.
    for (int slot = kCount - 1; slot >= 0; --slot) {
        if (const PackedCell cell = slots_[slot].cell; cell != PackedCell::None) {
            uses_[cell] = {static_cast<std::uint8_t>(slot + 1), slot < kNestCount};
            used_[usedCount_++] = cell;
        }
    }
}

void RouteSlots::assignSlot(PackedCell destination) {
    used_[usedCount_++] = destination;
    for (int slot = kNestCount; slot < kCount; ++slot) {
        if (slots_[slot].cell == PackedCell::None) {
            slots_[slot].cell = destination;
            uses_[destination].slot = static_cast<std::uint8_t>(slot + 1);
            return;
        }
    }
}

void RouteSlots::update(const Mites& mites) {
    indexSlots();
    active_ = kNestCount;
    const MiteSet hunters = MiteSet::fromGroups(
        [&](MiteGroup group) { return mites.areAlive(group) & mites.areIn(group, MiteMode::Hunt); });
    hunters.forEach([&](MiteNumber hunter) {
        if (Use& use = uses_[mites.destination[hunter]]; !use.isActive) {
            use.isActive = true;
            ++active_;
            if (use.slot == 0) {
                assignSlot(mites.destination[hunter]);
            }
        }
    });
    for (Slot& slot : huntSlots()) {
        if (slot.cell != PackedCell::None &&
            (!uses_[slot.cell].isActive || uses_[slot.cell].slot <= kNestCount)) {
            slot.cell = PackedCell::None;
        }
    }
    peak_ = std::max(peak_, active_);
}

const RouteField* RouteSlots::routesTo(PackedCell destination, const PathTables& tables, Flood& search) {
    if (uses_[destination].slot == 0) {
        return nullptr;
    }
    RouteField& field = slots_[uses_[destination].slot - 1].field;
    field.aimAt(unpack(destination), tables, search);
    return &field;
}

} // namespace mapkiln
