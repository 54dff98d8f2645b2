#pragma once

#include "bake/derived/paths/route_field.h"
#include "sim/swarm/mite.h"

namespace mapkiln {

/// The destinations that mites can route to. The game has a fixed number of slots: one per nest, and the rest
/// for hunters' destinations. A mite whose destination has no slot steers by Manhattan distance.
class RouteSlots {
public:
    static constexpr int kCount = 128;

    struct Slot {
        std::optional<Cell> cell;
        RouteField field;
    };

    explicit RouteSlots(const World& world);

    /// Assigns slots to the hunters' destinations, then frees the unused slots.
    void update(std::span<const Mite> mites, const World& world);
    /// After a wall edit: empties all but the nests' slots.
    void fitTo(const PathTables& tables);
    void moveNest(NestNumber nest, Cell cell) { slots_[nest].cell = cell; }

    /// Null if the destination has no slot.
    const RouteField* routesTo(Cell destination, const PathTables& tables, Flood& search);

    std::span<const Slot> all() const { return slots_; }
    /// The number of distinct destinations in use, with or without a slot, and its highest value so far.
    int active() const { return active_; }
    int peak() const { return peak_; }

private:
    std::span<Slot> huntSlots() { return std::span(slots_).subspan(kNestCount); }
    void assignSlot(Cell destination);

    std::array<Slot, kCount> slots_;
    int active_ = 0;
    int peak_ = 0;

    enum class Use : std::uint8_t { None, Nest, Hunt };
    Grid<Use> uses_;
};

} // namespace mapkiln
