#include "bake/overlays/overlay.h"

#include <array>

namespace mapkiln {

std::span<const Overlay> allOverlays() {
    static constexpr std::array kOverlays{
        Overlay{"regions", "Regions", "Which parts of the world are connected", false, drawRegions},
        Overlay{"edges", "Edge graph",
                "Where routes cross screen borders (edge points), and the links between those crossings",
                false, drawEdgeGraph},
        Overlay{"distance", "Distance", "Steps from one cell, and the game's next step toward it", true,
                drawDistances},
        Overlay{"longest", "Longest in screen",
                "The longest route inside each screen, which must fit the game's tables", false, drawLongest},
        Overlay{"chokes", "Choke points", "Cells where one wall would split the world", false,
                drawChokePoints},
        Overlay{"rebaked", "Just rebaked", "The screens whose routes were rebaked after the last edit", false,
                drawRebaked},
        Overlay{"heights", "Heights", "High ground, which counts for more in territory", false, drawHeights},
        Overlay{"borders", "Border costs", "How many edge points the doors in each border use", false,
                drawBorderCosts},
        Overlay{"needs", "What must be held",
                "The items that it takes to get to each cell, and the shortest way to finish", false,
                drawNeeds},
    };
    return kOverlays;
}

} // namespace mapkiln
