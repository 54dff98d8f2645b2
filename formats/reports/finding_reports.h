#pragma once

#include "bake/baker/baker.h"
#include "bake/baker/player_routes.h"
#include "formats/import/levels/import.h"

#include <filesystem>

namespace mapkiln {

/// The place in the sources where a finding is mended. `file` is the map that was opened.
FilePlace sourcePlaceOf(const Finding& finding, const Map& map, const std::filesystem::path& file,
                        const SourceInfo& source);

std::string checkReportJson(const Baker& baked, std::span<const Finding> all, const SourceInfo& source);

/// A line for each cause that is not accepted, in the manner of a compiler, and a note of what follows from
/// it. A long run of one code is cut short.
std::string findingLines(const Baker& baked, std::span<const Finding> findings,
                         const std::filesystem::path& file, const SourceInfo& source, bool inColour);
/// The map's figures against their limits, and the count of findings.
std::string checkSummary(const Baker& baked, const FindingCounts& counts);

/// The routes are lists of cells, empty where there is no path.
std::string routeReportJson(const PlayerRoutes& routes);

} // namespace mapkiln
