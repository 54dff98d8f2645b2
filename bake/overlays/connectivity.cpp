#include "bake/base/wording.h"
#include "bake/overlays/overlay.h"
#include "bake/overlays/palette.h"
#include "bake/paths/choke_points.h"

namespace mapkiln {

Drawing drawRegions(const Baker& baked, std::optional<Cell> /*focus*/) {
    constexpr std::array kPockets{kOrange, kReddishPurple, kYellow, kVermilion};
    const Reach& reach = baked.reach();
    Drawing drawing(baked.map().geometry());
    int pockets = 0;
    for (int index = 0; index < reach.regions().count(); ++index) {
        const Regions::Id region{index};
        const Colour tint = region == reach.reachable()
                                ? kSkyBlue.withAlpha(110)
                                : kPockets[pockets++ % kPockets.size()].withAlpha(230);
        for (const Cell cell : reach.regions().cellsOf(region)) {
            drawing.tints[cell] = tint;
        }
    }
    drawing.legend = {{kSkyBlue, "Reachable: " + counted(reach.cellCount(), "cell")},
                      {kOrange, "Unreachable (other colours): " + counted(pockets, "pocket")}};
    return drawing;
}

Drawing drawChokePoints(const Baker& baked, std::optional<Cell> /*focus*/) {
    // In a maze nearly every cell is a choke point, so highlight those that cut off many cells.
    const int majorCells = baked.map().geometry().screenSize.area() / 2;
    Drawing drawing(baked.map().geometry());
    int major = 0;
    int minor = 0;
    for (const ChokePoint& point : chokePoints(baked.map().terrain)) {
        ++(point.cutsOff >= majorCells ? major : minor);
        drawing.tints[point.cell] = point.cutsOff >= majorCells ? kOrange : kSkyBlue.withAlpha(130);
    }
    drawing.legend = {
        {kOrange, "Cuts off " + counted(majorCells, "cell") + " or more: " + std::to_string(major)},
        {kSkyBlue, "Cuts off fewer: " + std::to_string(minor)}};
    return drawing;
}

} // namespace mapkiln
