#include "bake/edits/design/district_edits.h"

#include "bake/map/copies.h"
#include "bake/map/districts.h"

#include <fmt/format.h>

namespace mapkiln {

namespace {

/// The tanks' colours come first, since the first districts are usually their homes.
Colour colourOfDistrict(DistrictId id) {
    constexpr std::array kMore{Colour::hex(0x2FB8A6), Colour::hex(0xE8739E), Colour::hex(0xD9CC4A),
                               Colour::hex(0x6F7FE8), Colour::hex(0xB5835A), Colour::hex(0x9BB7C9),
                               Colour::hex(0xA6C94A), Colour::hex(0xD96FD0)};
    const std::size_t index = id - 1;
    return index < kTankColours.size() ? kTankColours[index]
                                       : kMore[(index - kTankColours.size()) % kMore.size()];
}

Symmetry symmetryOfFlips(std::span<const Flip> flips) {
    return std::ranges::find_if(
               kSymmetries, [&](const SymmetryInfo& info) { return std::ranges::equal(info.flips, flips); })
        ->symmetry;
}

} // namespace

Patch addingDistrict(const Map& map, const std::string& name, std::span<const Flip> flips) {
    Settings after = map.settings;
    Districts& districts = after.design.districts;
    const Symmetry symmetry = symmetryOfFlips(flips);
    DistrictId original = kNoDistrict;
    for (const Flip side : sidesOf(symmetry)) {
        const std::optional<DistrictId> id = unusedDistrictId(districts);
        if (!id) {
            return {};
        }
        const std::string stem =
            flips.empty() ? name : fmt::format("{} ({})", name, sideName(symmetry, side));
        std::string unique = stem;
        for (int number = 2; districtNamed(districts, unique); ++number) {
            unique = fmt::format("{} {}", stem, number);
        }
        districts[*id] = {unique, colourOfDistrict(*id), original, side};
        original = side == Flip::None ? *id : original;
    }
    return Patch::between(map.settings, after);
}

Patch removingDistrict(const Map& map, DistrictId id) {
    const Districts& districts = map.settings.design.districts;
    const DistrictId original = districts.at(id).copyOf == kNoDistrict ? id : districts.at(id).copyOf;
    Settings after = map.settings;
    std::vector<Cell> cleared;
    for (const auto& [other, cells] : cellsOfDistricts(map)) {
        if (other == original || districts.at(other).copyOf == original) {
            after.design.districts.erase(other);
            cleared.insert(cleared.end(), cells.begin(), cells.end());
        }
    }
    return Patch::filling(map, MapLayer::Districts, cleared, kNoDistrict)
        .then(Patch::between(map.settings, after));
}

} // namespace mapkiln
