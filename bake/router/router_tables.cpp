#include "bake/router/router_tables.h"

#include "bake/router/detours.h"
#include "bake/router/packing.h"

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

/// What the tables are made for, and how a sample of routes fares with it.
struct Layout {
    Layout(AreaGraph graph, int extra, int ahead)
        : areas(std::move(graph)), extraZones(extra), zones(areas, extra), lookahead(ahead) {}

    bool isSmall() const {
        const std::size_t cells = areas.partition().graph().geometry().worldSize().area();
        return choiceBytesAtMost(areas, zones) <= cells / 3;
    }

    void measure(Random& random, const Progress& progress) {
        sampler = random;
        detours = measureDetours(areas, zones, lookahead, random, progress);
    }

    AreaGraph areas;
    int extraZones;
    Zones zones;
    int lookahead;
    /// The generator as it was before measuring, to draw the same routes again.
    Random sampler{0};
    Detours detours;
};

/// Routes may total 5% over the shortest, and that should hold for other samples than ours. So there is a
/// margin of at least two standard errors of a sample of 20 goals. Small tables can afford a wider one.
bool isShortEnough(const Layout& layout) {
    const int margin = std::max(layout.detours.deviationPerMille / 2, layout.isSmall() ? 20 : 10);
    return layout.detours.perMille() + margin <= 50;
}

/// Whether coarse zones cause more than this share of the wasted steps.
bool zonesWasteOver(int percent, const Detours& detours) {
    return 100 * detours.byZones > percent * detours.wasted;
}

/// Always has more areas or more zones. With a zone for each cell, no step is wasted.
/// Smaller areas gain little while their zones are coarse, so zones come first unless they cause little
/// waste. Smaller areas also shorten a lookahead, so with one, zones must cause even less.
Layout refined(const Layout& layout) {
    Partition partition = layout.areas.partition();
    const std::vector<AreaId> worst = worstAreas(partition, layout.detours);
    if (worst.empty() || zonesWasteOver(layout.lookahead == 0 ? 20 : 5, layout.detours)) {
        return {layout.areas, layout.extraZones * 3 / 2 + 1, layout.lookahead};
    }
    partition.split(worst);
    return {AreaGraph(std::move(partition)), layout.extraZones, layout.lookahead};
}

/// Whether looking one area further ahead saves a tenth of the waste on the same routes. It does where
/// doorways are wide and the ground is cluttered, and not in a maze.
bool gainsByLookingAhead(const Layout& layout, const Progress& progress) {
    Random sampler = layout.sampler;
    const Detours further =
        measureDetours(layout.areas, layout.zones, layout.lookahead + 1, sampler, progress);
    return 10 * further.wasted <= 9 * layout.detours.wasted;
}

} // namespace

} // namespace mapkiln::routing

namespace mapkiln {

RouterTables bakeRouter(const WalkableGround& ground, std::size_t maxChoiceBytes, const Progress& progress) {
    using namespace routing;
    const CellGraph graph(ground.terrain);
    const Partition coarsest(graph, ground.oneWaySteps.empty() ? Pockets::Merged : Pockets::Separate);
    // The square root would give the smallest tables, but so few zones always waste too much.
    Layout layout(AreaGraph(coarsest), 3 * static_cast<int>(std::sqrt(coarsest.count())), 0);
    Random random(1);
    layout.measure(random, progress);
    // A third area gains little.
    int maxLookahead = 2;
    while (!isShortEnough(layout)) {
        Layout next = refined(layout);
        // Looking ahead costs time in each area, and no bytes. So it begins only when the tables would be
        // large, and then from the fewest areas again.
        if (!next.isSmall() && layout.lookahead < maxLookahead && !zonesWasteOver(20, layout.detours)) {
            if (gainsByLookingAhead(layout, progress)) {
                next = {AreaGraph(coarsest), layout.extraZones, layout.lookahead + 1};
            } else {
                maxLookahead = layout.lookahead;
            }
        }
        if (choiceBytesAtMost(next.areas, next.zones) > maxChoiceBytes) {
            break;
        }
        layout = std::move(next);
        layout.measure(random, progress);
    }
    RouterTables tables = packTables(layout.areas, layout.zones, progress);
    packFences(ground.terrain, tables);
    tables.oneWay = packOneWaySteps(ground.oneWaySteps, layout.areas.partition(), layout.zones);
    tables.lookahead = layout.lookahead;
    tables.excessPerMille = layout.detours.perMille();
    return tables;
}

} // namespace mapkiln
