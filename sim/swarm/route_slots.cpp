#include "sim/swarm/route_slots.h"

namespace mapkiln {

namespace {

RouteSlots::Slot* findSlot(std::span<RouteSlots::Slot> slots, std::optional<Cell> cell) {
    const auto found = std::find_if(slots.begin(), slots.end(),
                                    [&](const RouteSlots::Slot& slot) { return slot.cell == cell; });
    return found == slots.end() ? nullptr : &*found;
}

} // namespace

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
        slot.cell.reset();
    }
}

void RouteSlots::assignSlot(Cell destination) {
    if (findSlot(huntSlots(), destination) != nullptr) {
        return;
    }
    if (Slot* empty = findSlot(huntSlots(), std::nullopt)) {
        empty->cell = destination;
    }
}

void RouteSlots::update(std::span<const Mite> mites, const World& world) {
    uses_.fill(Use::None);
    for (const Cell nest : world.setup.nests) {
        uses_[nest] = Use::Nest;
    }
    active_ = kNestCount;
    for (const Mite& mite : mites) {
        if (mite.isAlive() && mite.mode == MiteMode::Hunt && uses_[*mite.destination] == Use::None) {
            uses_[*mite.destination] = Use::Hunt;
            ++active_;
            assignSlot(*mite.destination);
        }
    }
    for (Slot& slot : huntSlots()) {
        if (slot.cell && uses_[*slot.cell] != Use::Hunt) {
            slot.cell.reset();
        }
    }
    peak_ = std::max(peak_, active_);
}

const RouteField* RouteSlots::routesTo(Cell destination, const PathTables& tables, Flood& search) {
    Slot* slot = findSlot(slots_, destination);
    if (slot == nullptr) {
        return nullptr;
    }
    slot->field.aimAt(destination, tables, search);
    return &slot->field;
}

} // namespace mapkiln
