#pragma once

#include "bake/map/map.h"

namespace mapkiln {

std::optional<DistrictId> districtNamed(const Districts& districts, std::string_view name);
/// The lowest id that no district has, or nothing if all are taken.
std::optional<DistrictId> unusedDistrictId(const Districts& districts);

/// The cells of each district, in reading order. A district that is not painted has an empty list.
std::map<DistrictId, std::vector<Cell>> cellsOfDistricts(const Map& map);

} // namespace mapkiln
