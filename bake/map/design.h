#pragma once

#include "bake/base/colours.h"
#include "bake/map/flip.h"
#include "bake/map/layers.h"
#include "bake/map/style.h"
#include "bake/map/targets.h"

#include <map>

namespace mapkiln {

/// About the centre of the world. `MirrorX` makes the east a reflection of the west.
enum class Symmetry : std::uint8_t { None, MirrorX, MirrorY, MirrorBoth, HalfTurn };

struct SymmetryInfo {
    Symmetry symmetry;
    /// As files and the command line write it.
    std::string_view name;
    std::string_view label;
    /// The flips that take a cell to its copies.
    std::span<const Flip> flips;
};

template <Flip... Flips>
inline constexpr std::array<Flip, sizeof...(Flips)> kFlipList{Flips...};

/// In the order of `Symmetry`.
inline constexpr std::array kSymmetries{
    SymmetryInfo{Symmetry::None, "none", "No symmetry", {}},
    SymmetryInfo{Symmetry::MirrorX, "mirror-x", "Mirror east and west", kFlipList<Flip::Across>},
    SymmetryInfo{Symmetry::MirrorY, "mirror-y", "Mirror north and south", kFlipList<Flip::Down>},
    SymmetryInfo{Symmetry::MirrorBoth, "mirror-both", "Mirror both ways",
                 kFlipList<Flip::Across, Flip::Down, Flip::Both>},
    SymmetryInfo{Symmetry::HalfTurn, "half-turn", "Half turn", kFlipList<Flip::Both>},
};

constexpr const SymmetryInfo& infoOf(Symmetry symmetry) {
    return kSymmetries[static_cast<std::size_t>(symmetry)];
}

constexpr std::string_view toString(Symmetry symmetry) {
    return infoOf(symmetry).name;
}

struct LinkedScreen {
    Screen screen;
    Flip flip = Flip::None;

    bool operator==(const LinkedScreen&) const = default;
};

/// Two or more screens, in order, whose insides are flipped copies of one pattern. Each keeps its own border,
/// and so its own doors.
using ScreenGroup = std::vector<LinkedScreen>;

/// A value of the districts layer, from 1 to `kMaxDistricts`.
using DistrictId = CellValue;
inline constexpr DistrictId kNoDistrict = 0;
inline constexpr DistrictId kMaxDistricts = 61;

/// A named area. Its cells are those that have its id in the districts layer.
struct District {
    /// Not empty, and no other district's.
    std::string name;
    Colour colour;
    /// If set, the symmetry paints this district wherever that one is painted, under `flip`.
    DistrictId copyOf = kNoDistrict;
    Flip flip = Flip::None;
    /// How its cells look, unless they are painted themselves.
    StyleId style = kNoStyle;

    bool operator==(const District&) const = default;
};

using Districts = std::map<DistrictId, District>;

/// A picture that the editor shows under the map.
struct ReferencePicture {
    static constexpr double kMinScale = 0.01;
    static constexpr double kMaxScale = 1000;
    static constexpr double kMaxDistance = 10'000;

    /// Relative to the map's file. Empty if there is no picture.
    std::string file;
    /// Its north-west corner, in cells.
    double x = 0;
    double y = 0;
    /// Its pixels to one cell.
    double scale = 1;
    /// From 0 to 100.
    int opacity = 50;

    bool operator==(const ReferencePicture&) const = default;
};

/// The designer's aids. None of them changes a path table or a hash.
struct Design {
    Symmetry symmetry = Symmetry::None;
    /// In order. No screen is in two groups.
    std::vector<ScreenGroup> linkedScreens;
    Districts districts;
    ReferencePicture reference;
    std::vector<Target> targets = {};

    bool operator==(const Design&) const = default;
};

} // namespace mapkiln
