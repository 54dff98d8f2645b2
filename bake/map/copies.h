#pragma once

#include "bake/map/map.h"

namespace mapkiln {

/// Takes cells to one of their copies: a flip about the centre of `from`, and then a move.
struct Reflection {
    Flip flip = Flip::None;
    CellRect from = {};
    Offset move = {};

    Cell operator()(Cell cell) const { return flipped(cell, flip, from) + move; }
    Entity operator()(const Entity& entity) const;
};

/// Which cells of a map are copies of each other, by its symmetry and its linked screens. Nothing else knows
/// how those two work. The map's settings must outlive it.
class Copies {
public:
    /// Every cell is alone.
    Copies() = default;
    explicit Copies(const Map& map);

    bool empty() const { return flips_.empty() && classes_.empty(); }
    /// The cells that the symmetry covers: all but the padding of one space.
    const CellRect& space() const { return space_; }
    /// Whether the cell is inside the border of a screen that shares its inside with another by a link.
    bool isLinked(Cell cell) const { return memberAt(cell) != nullptr; }

    // Each list begins with the reflection that changes nothing. Two in a list may lead to the same place.

    std::vector<Reflection> bySymmetry(Cell cell) const;
    std::vector<Reflection> reflectionsAt(Cell cell) const;
    /// A link repeats only what lies wholly inside one screen's border.
    std::vector<Reflection> reflectionsOf(std::span<const Cell> cells) const;
    std::vector<Reflection> reflectionsOf(const Entity& entity) const;

    /// The cells and all their copies, in reading order.
    std::vector<Cell> of(std::span<const Cell> cells) const;
    std::vector<Cell> of(Cell cell) const { return of({&cell, 1}); }
    /// What a cell and each of its copies hold if the cell is given this value. Lists each cell once.
    std::vector<std::pair<Cell, CellValue>> valuesFrom(MapLayer layer, Cell cell, CellValue value) const;
    /// A value as a flipped copy holds it: fences change sides, and a district becomes its counterpart.
    CellValue flippedValue(MapLayer layer, CellValue value, Flip flip) const;

private:
    struct Member {
        std::size_t group;
        Flip flip;
    };

    void joinLinkedScreens(const std::vector<ScreenGroup>& groups);
    const Member* memberAt(Cell cell) const;

    Geometry geometry_;
    CellRect space_;
    std::span<const Flip> flips_;
    const Districts* districts_ = nullptr;
    /// The groups of linked screens, joined up through the symmetry. A screen that is thereby a flipped copy
    /// of itself is listed more than once.
    std::vector<ScreenGroup> classes_;
    std::map<Screen, Member> members_;
};

/// Links go by screens, and the screens of another tool's levels move whenever the levels do.
bool canLinkScreens(const Map& map);

/// Whether copies of an entity are made and removed with it. A note is about one place, and the number of
/// starts and nests is fixed.
inline bool isRepeated(const Entity& entity) {
    return entity.info().affectsPlay;
}

/// Ignores other tools' keys.
bool areAlike(const Entity& a, const Entity& b);

/// The layer with the copies of its non-zero cells set too.
OptionalLayer withCopiesSet(OptionalLayer layer, const Map& map);

// A side of the world is given by the flip that leads there from the first side, which is in the north-west.

std::vector<Flip> sidesOf(Symmetry symmetry);
/// "west", "south-east".
std::string_view sideName(Symmetry symmetry, Flip side);
/// A cell on an axis is on both sides of it.
bool isOnSide(const Copies& copies, Cell cell, Flip side);

} // namespace mapkiln
