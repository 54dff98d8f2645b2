#pragma once

#include "bake/base/progress.h"
#include "bake/figures/subjects.h"
#include "bake/paths/steps.h"

namespace mapkiln {

/// What can be said of a start or a district without playing.
struct ExactFigures {
    FigureSubject subject;
    /// The steps to every nest, shortest first. Here and below, no way is `kUnreachable`.
    std::vector<Steps> nestSteps;
    /// The steps to the nearest cell of each district, in the order of their ids.
    std::vector<Steps> districtSteps;
    std::optional<int> waysOut;
};

/// The starts, and then the districts.
std::vector<ExactFigures> exactFiguresOf(const Map& map, const Progress& progress = {});

/// The same for only the subjects that the map's exact targets are about, and with the ways out only if one
/// counts them.
std::vector<ExactFigures> figuresForTargets(const Map& map);

/// The mean steps to the nearest `count` nests. Infinite if fewer can be reached.
double meanOfNearest(std::span<const Steps> nestSteps, int count);
int nestsWithin(std::span<const Steps> nestSteps, Steps distance);

} // namespace mapkiln
