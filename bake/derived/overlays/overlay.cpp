#include "bake/derived/overlays/overlay.h"

#include <array>

namespace mapkiln {

std::span<const Overlay> allOverlays() {
    static constexpr std::array kOverlays{
        Overlay{"regions", "Regions", "The parts of the world that are joined up", false, drawRegions},
        Overlay{"edges", "Edge graph", "Edge points, and the links that L2 is baked from", false,
                drawEdgeGraph},
        Overlay{"distance", "Distance", "Steps from one cell, and the game's next step toward it", true,
                drawDistances},
        Overlay{"longest", "Longest in screen", "Each screen's longest distance, which L1 must hold", false,
                drawLongest},
        Overlay{"chokes", "Choke points", "Cells where one wall would split the world", false,
                drawChokePoints},
        Overlay{"rebaked", "Just rebaked", "The screens whose L1 the last edit rebaked", false, drawRebaked},
        Overlay{"heights", "Heights", "High ground, which counts for more in territory", false, drawHeights},
    };
    return kOverlays;
}

} // namespace mapkiln
