#pragma once

#include "bake/paths/route_field.h"
#include "sim/swarm/mites.h"

namespace mapkiln {

/// The destinations that mites can route to. The game has a fixed number of slots: one per nest, and the rest
/// for hunters' destinations. A mite whose destination has no slot steers by Manhattan distance.
class RouteSlots {
public:
    static constexpr int kCount = 128;

    struct Slot {
        PackedCell cell = PackedCell::None;
        RouteField field;
    };

    explicit RouteSlots(const World& world);

    /// Assigns slots to the hunters' destinations, then frees the unused slots.
    void update(const Mites& mites);
    /// After a wall edit: empties all but the nests' slots.
    void fitTo(const PathTables& tables);
    void moveNest(NestNumber nest, Cell cell) { slots_[nest].cell = pack(cell); }

    /// Null if the destination had no slot at the last `update`.
    const RouteField* routesTo(PackedCell destination, const PathTables& tables, Flood& search);

    std::span<const Slot> all() const { return slots_; }
    /// The number of distinct destinations in use, with or without a slot, and its highest value so far.
    int active() const { return active_; }
    int peak() const { return peak_; }

private:
    /// What the last `update` found of one cell.
    struct Use {
        /// The slot's index plus one, or zero.
        std::uint8_t slot;
        bool isActive;
    };

    std::span<Slot> huntSlots() { return std::span(slots_).subspan(kNestCount); }
    void indexSlots();
    void assignSlot(PackedCell destination);

    std::array<Slot, kCount> slots_;
    int active_ = 0;
    int peak_ = 0;
    PackedGrid<Use> uses_;
    /// The cells that have a use, so that they can be cleared without clearing the world.
    std::array<PackedCell, kCount + kMiteCount> used_{};
    int usedCount_ = 0;
};

} // namespace mapkiln
