#include "bake/map/districts.h"

namespace mapkiln {

std::optional<DistrictId> districtNamed(const Districts& districts, std::string_view name) {
    for (const auto& [id, district] : districts) {
        if (district.name == name) {
            return id;
        }
    }
    return std::nullopt;
}

std::optional<DistrictId> unusedDistrictId(const Districts& districts) {
    for (DistrictId id = 1; id <= kMaxDistricts; ++id) {
        if (!districts.contains(id)) {
            return id;
        }
    }
    return std::nullopt;
}

std::map<DistrictId, std::vector<Cell>> cellsOfDistricts(const Map& map) {
    std::array<std::vector<Cell>, kMaxDistricts + 1> byId;
    for (const Cell cell : map.districts.empty() ? CellRect{} : map.geometry().cells()) {
        if (const DistrictId id = map.districts[cell]; id != kNoDistrict) {
            byId[id].push_back(cell);
        }
    }
    std::map<DistrictId, std::vector<Cell>> cells;
    for (const auto& [id, district] : map.settings.design.districts) {
        cells.emplace(id, std::move(byId[id]));
    }
    return cells;
}

} // namespace mapkiln
