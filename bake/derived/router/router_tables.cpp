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

/// What the tables are made for.
struct Layout {
    Layout(AreaGraph graph, int extra, int ahead)
        : areas(std::move(graph)), extraZones(extra), zones(areas, extra), lookahead(ahead) {}

    bool isSmall() const {
        const std::size_t cells = areas.partition().graph().geometry().worldSize().area();
        return choiceBytesAtMost(areas, zones) <= cells / 3;
    }

    AreaGraph areas;
    int extraZones;
    Zones zones;
    int lookahead;
};

/// Routes may total 5% over the shortest, and that should hold for other samples than ours. So there is a
/// margin of at least two standard errors of a sample of 20 goals. Small tables can afford a wider one.
bool isShortEnough(const Layout& layout, const Detours& detours) {
    const int margin = std::max(detours.deviationPerMille / 2, layout.isSmall() ? 20 : 10);
    return detours.perMille() + margin <= 50;
}

/// Always has more areas or more zones. With a zone for each cell, no step is wasted.
/// Smaller areas gain little while their zones are coarse, so zones come first unless they cause little
/// waste. They also shorten the lookahead, so with one they come later still.
Layout refined(const Layout& layout, const Detours& detours) {
    Partition partition = layout.areas.partition();
    const std::vector<AreaId> worst = worstAreas(partition, detours);
    if (worst.empty() || (layout.lookahead == 0 ? 5 : 20) * detours.byZones > detours.wasted) {
        return {layout.areas, layout.extraZones * 3 / 2 + 1, layout.lookahead};
    }
    partition.split(worst);
    return {AreaGraph(std::move(partition)), layout.extraZones, layout.lookahead};
}

/// Looking ahead costs time in each area, and no bytes. So it begins only when the tables would be large, and
/// then from the fewest areas again.
Layout improved(const Layout& layout, const Detours& detours) {
    // A third area gains little.
    constexpr int kMaxLookahead = 2;
    Layout finer = refined(layout, detours);
    if (finer.isSmall() || layout.lookahead == kMaxLookahead) {
        return finer;
    }
    return {AreaGraph(Partition(layout.areas.partition().graph())), layout.extraZones, layout.lookahead + 1};
}

} // namespace

} // namespace mapkiln::routing

namespace mapkiln {

RouterTables bakeRouter(const Terrain& terrain, std::size_t maxChoiceBytes, const Progress& progress) {
    using namespace routing;
    const CellGraph graph(terrain);
    const Partition coarsest(graph);
    // The square root would give the smallest tables, but so few zones always waste too much.
    Layout layout(AreaGraph(coarsest), 3 * static_cast<int>(std::sqrt(coarsest.count())), 0);
    Random random(1);
    Detours detours = measureDetours(layout.areas, layout.zones, layout.lookahead, random, progress);
    while (!isShortEnough(layout, detours)) {
        Layout finer = improved(layout, detours);
        if (choiceBytesAtMost(finer.areas, finer.zones) > maxChoiceBytes) {
            break;
        }
        layout = std::move(finer);
        detours = measureDetours(layout.areas, layout.zones, layout.lookahead, random, progress);
    }
    RouterTables tables = packTables(layout.areas, layout.zones, progress);
    tables.lookahead = layout.lookahead;
    tables.excessPerMille = detours.perMille();
    return tables;
}

} // namespace mapkiln
