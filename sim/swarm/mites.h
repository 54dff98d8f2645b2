#pragma once

#include "sim/swarm/mite_set.h"

#include <iterator>
#include <utility>

namespace mapkiln {

inline constexpr int kForwardBit = Buttons{.forward = true}.bits();
inline constexpr int kLeftBit = Buttons{.left = true}.bits();
inline constexpr int kRightBit = Buttons{.right = true}.bits();

/// Every mite's state as a structure of arrays, so that a rule reads only the fields that it needs, for
/// several mites at once.
class Mites {
public:
    // A `Body`, field by field.
    MiteField<std::uint16_t> x;
    MiteField<std::uint16_t> y;
    MiteField<Angle> angle;
    /// `Buttons::bits`.
    MiteField<std::uint16_t> buttons;
    /// `Blocked::bits`.
    MiteField<std::uint16_t> blocked;
    MiteField<std::int16_t> movedX;
    MiteField<std::int16_t> movedY;

    MiteField<MiteMode> mode;
    /// A hunter's is always the cell of its record.
    MiteField<PackedCell> destination;
    /// As of the last census.
    MiteField<PackedCell> cell;
    /// The cell it is stepping to, or its own when at rest.
    MiteField<PackedCell> reserved;
    MiteField<std::uint16_t> deadTimer;

    bool isAlive(MiteNumber mite) const { return deadTimer[mite] == 0; }
    MiteMask areAlive(MiteGroup group) const { return deadTimer[group] == 0; }
    MiteMask areIn(MiteGroup group, MiteMode wanted) const { return mode[group] == inEveryLane(wanted); }

    Position position(MiteNumber mite) const { return {x[mite], y[mite]}; }
    Body body(MiteNumber mite) const {
        return {position(mite),
                angle[mite],
                Buttons::fromBits(buttons[mite]),
                Blocked::fromBits(blocked[mite]),
                {movedX[mite], movedY[mite]}};
    }
    void setPosition(MiteNumber mite, Position position) {
        x[mite] = static_cast<std::uint16_t>(position.x);
        y[mite] = static_cast<std::uint16_t>(position.y);
    }
    void setButtons(MiteNumber mite, Buttons held) {
        buttons[mite] = static_cast<std::uint16_t>(held.bits());
    }
    void setBody(MiteNumber mite, const Body& body) {
        setPosition(mite, body.position);
        angle[mite] = body.angle;
        setButtons(mite, body.buttons);
        blocked[mite] = static_cast<std::uint16_t>(body.blocked.bits());
        movedX[mite] = static_cast<std::int16_t>(body.lastMove.dx);
        movedY[mite] = static_cast<std::int16_t>(body.lastMove.dy);
    }

    Record record(MiteNumber mite) const { return {recordCell_[mite], learnt_[mite]}; }
    void setRecord(MiteNumber mite, Record record) {
        recordCell_[mite] = record.cell;
        learnt_[mite] = record.learnt;
        newRecords_.add(mite);
    }
    /// The mites whose records were set since the last call.
    MiteSet takeNewRecords() { return std::exchange(newRecords_, {}); }

    /// Takes a record that names a cell, and heads for that cell.
    void hunt(MiteNumber mite, Record record) {
        setRecord(mite, record);
        mode[mite] = MiteMode::Hunt;
        destination[mite] = record.cell;
    }

    /// Makes a mite new: alive, at rest on its anchor, with an empty record.
    void spawn(MiteNumber mite, Cell at, Angle facing) {
        setBody(mite, {anchorOf(mite, at), facing, {}, {}, {}});
        mode[mite] = MiteMode::Wander;
        destination[mite] = PackedCell::None;
        cell[mite] = pack(at);
        reserved[mite] = pack(at);
        deadTimer[mite] = 0;
        setRecord(mite, {});
    }

    Mite operator[](MiteNumber mite) const {
        return {mite, mode[mite], body(mite), unpack(cell[mite]), deadTimer[mite], record(mite)};
    }

private:
    MiteField<PackedCell> recordCell_;
    std::vector<Tick> learnt_ = std::vector<Tick>(kMiteCount);
    MiteSet newRecords_;
};

/// All the mites or none, as a range of `Mite` values.
class MiteRange {
public:
    struct Iterator {
        using iterator_category = std::input_iterator_tag;
        using value_type = Mite;
        using difference_type = std::ptrdiff_t;
        using pointer = void;
        using reference = Mite;

        const Mites* mites;
        MiteNumber number;

        Mite operator*() const { return (*mites)[number]; }
        Iterator& operator++() {
            ++number;
            return *this;
        }
        bool operator==(const Iterator&) const = default;
    };

    MiteRange() = default;
    explicit MiteRange(const Mites& mites) : mites_(&mites) {}

    std::size_t size() const { return mites_ != nullptr ? kMiteCount : 0; }
    Iterator begin() const { return {mites_, 0}; }
    Iterator end() const { return {mites_, static_cast<MiteNumber>(size())}; }

private:
    const Mites* mites_ = nullptr;
};

} // namespace mapkiln
