#include "bake/derived/router/router_tables.h"

#include "bake/derived/router/detours.h"
#include "bake/derived/router/packing.h"

#include <algorithm>
#include <cmath>

namespace mapkiln::routing {

namespace {

/// The areas that waste most: enough to cover two thirds of the waste, but at most a third of them.
std::vector<AreaId> worstAreas(const Partition& partition, const Detours& detours) {
    std::vector<AreaId> areas;
    std::int64_t waste = 0;
    for (AreaId area = 0; area < partition.count(); ++area) {
        if (partition.canSplit(area)) {
            areas.push_back(area);
            waste += detours.byArea[area];
        }
    }
    std::ranges::stable_sort(areas, std::greater(), [&](AreaId area) {
        return std::pair(detours.byArea[area], partition.nodesOf(area).size());
    });
    std::size_t count = 0;
    for (std::int64_t covered = 0; 3 * count < areas.size() && 3 * covered <= 2 * waste; ++count) {
        covered += detours.byArea[areas[count]];
    }
    areas.resize(count);
    return areas;
}

/// The areas and zones that the tables are made for.
struct Layout {
    Layout(AreaGraph graph, int extra) : areas(std::move(graph)), extraZones(extra), zones(areas, extra) {}

    AreaGraph areas;
    int extraZones;
    Zones zones;
};

/// Routes may total 5% over the shortest, and that should hold for other samples than ours. So there is a
/// margin of at least two standard errors of a sample of 20 goals. Small tables can afford a wider one.
bool isShortEnough(const Layout& layout, const Detours& detours) {
    const std::size_t cells = layout.areas.partition().graph().geometry().worldSize().area();
    const bool isSmall = choiceBytesAtMost(layout.areas, layout.zones) <= cells / 3;
    const int margin = std::max(detours.deviationPerMille / 2, isSmall ? 20 : 10);
    return detours.perMille() + margin <= 50;
}

/// Always has more areas or more zones. With a zone for each cell, no step is wasted.
/// Smaller areas gain little while their zones are coarse, so zones come first unless they cause little
/// waste.
Layout refined(const Layout& layout, const Detours& detours) {
    Partition partition = layout.areas.partition();
    const std::vector<AreaId> worst = worstAreas(partition, detours);
    if (worst.empty() || 5 * detours.byZones > detours.wasted) {
        return {layout.areas, layout.extraZones * 3 / 2 + 1};
    }
    partition.split(worst);
    return {AreaGraph(std::move(partition)), layout.extraZones};
}

} // namespace

} // namespace mapkiln::routing

namespace mapkiln {

RouterTables bakeRouter(const Terrain& terrain, std::size_t maxChoiceBytes, const Progress& progress) {
    using namespace routing;
    const CellGraph graph(terrain);
    const Partition coarsest(graph);
    // The square root would give the smallest tables, but so few zones always waste too much.
    Layout layout(AreaGraph(coarsest), 3 * static_cast<int>(std::sqrt(coarsest.count())));
    Random random(1);
    Detours detours = measureDetours(layout.areas, layout.zones, random, progress);
    while (!isShortEnough(layout, detours)) {
        Layout finer = refined(layout, detours);
        if (choiceBytesAtMost(finer.areas, finer.zones) > maxChoiceBytes) {
            break;
        }
        layout = std::move(finer);
        detours = measureDetours(layout.areas, layout.zones, random, progress);
    }
    RouterTables tables = packTables(layout.areas, layout.zones, progress);
    tables.excessPerMille = detours.perMille();
    return tables;
}

} // namespace mapkiln
