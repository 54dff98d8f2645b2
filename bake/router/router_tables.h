#pragma once

#include "bake/base/progress.h"
#include "bake/router/walkable_ground.h"

namespace mapkiln {

/// What the small router reads. The baked `router.c` describes each table.
struct RouterTables {
    using Table = std::vector<std::uint32_t>;

    /// An exit's low three bits are a compass direction, or this for a neighbour in the same screen.
    static constexpr std::uint32_t kInside = 4;

    std::vector<std::uint8_t> planes;
    // By screen.
    Table firstPlane;
    Table planeCount;
    Table firstArea;
    // By area.
    Table zone;
    Table place;
    Table firstExit;
    Table firstChoice;
    Table choiceBits;
    // By zone.
    Table zoneSize;
    Table firstConnected;

    Table exits;
    std::vector<std::uint8_t> choices;

    // Empty if no fence parts two open cells.
    std::vector<std::uint8_t> fences;
    Table firstFence;

    /// The one-way steps that join two parts. A part is a set of cells joined by two-way steps. The parts
    /// that such steps touch are numbered from 1.
    struct OneWay {
        Table x;
        Table y;
        Table direction;
        Table fromPart;
        Table toPart;
        /// By zone, or 0.
        Table partOfZone;
        std::uint32_t partCount = 0;
    } oneWay;

    /// How many areas after the walker's own the router searches.
    int lookahead = 0;
    /// How much longer than the shortest a sample of routes was, in thousandths.
    int excessPerMille = 0;
};

/// Starts from the fewest areas, and adds areas, zones and lookahead until a sample of routes is short
/// enough, or until the choices could outgrow `maxChoiceBytes`. The result depends on the ground alone.
RouterTables bakeRouter(const WalkableGround& ground, std::size_t maxChoiceBytes,
                        const Progress& progress = {});

} // namespace mapkiln
