#include "bake/edits/design/paint_edits.h"

#include "bake/map/styles.h"

namespace mapkiln {

std::optional<Patch> paintingCells(const Map& map, std::span<const Cell> rawCells, const Style* style,
                                   std::optional<Compass> front) {
    Styles styles = map.settings.art.styles;
    const std::optional<StyleId> id = style != nullptr ? adoptStyle(styles, *style) : kNoStyle;
    if (!id) {
        return std::nullopt;
    }
    Patch patch = Patch::filling(map, MapLayer::Styles, rawCells, *id)
                      .then(Patch::filling(map, MapLayer::Turns, rawCells,
                                           front && style != nullptr ? turnToward(*front) : 0));
    if (styles.size() != map.settings.art.styles.size() && !patch.empty()) {
        patch.settings = {map.settings, map.settings};
        patch.settings->after.art.styles = std::move(styles);
    }
    return patch;
}

std::optional<Patch> paintingDistrict(const Map& map, DistrictId district, const Style* style) {
    Settings after = map.settings;
    const std::optional<StyleId> id = style != nullptr ? adoptStyle(after.art.styles, *style) : kNoStyle;
    if (!id) {
        return std::nullopt;
    }
    const DistrictId copyOf = after.design.districts.at(district).copyOf;
    const DistrictId original = copyOf == kNoDistrict ? district : copyOf;
    for (auto& [otherId, other] : after.design.districts) {
        if (otherId == original || other.copyOf == original) {
            other.style = *id;
        }
    }
    return Patch::between(map.settings, after);
}

Patch removingStyle(const Map& map, StyleId id) {
    Settings after = map.settings;
    after.art.styles.erase(id);
    for (auto& [districtId, district] : after.design.districts) {
        district.style = district.style == id ? kNoStyle : district.style;
    }
    LevelCells& absent = after.absent.cells[MapLayer::Styles];
    for (auto& [level, changes] : absent) {
        std::erase_if(changes, [&](const CellChange& change) { return change.after == id; });
    }
    std::erase_if(absent, [](const auto& entry) { return entry.second.empty(); });
    std::vector<Cell> cells;
    for (const Cell cell : map.styles.empty() ? CellRect{} : map.geometry().cells()) {
        if (map.styles[cell] == id) {
            cells.push_back(cell);
        }
    }
    return paintingCells(map, cells, nullptr)->then(Patch::between(map.settings, after));
}

} // namespace mapkiln
