#pragma once

#include "bake/figures/subjects.h"
#include "bake/paths/steps.h"
#include "bake/proof/rules.h"

namespace mapkiln {

/// Measures a map on foot. Fences, ledges and warps count, and every lock and gate is taken as open.
class Survey {
public:
    /// The map must outlive the survey.
    explicit Survey(const Map& map);

    /// The steps to every cell from the nearest open cell of the subject.
    Grid<Steps> stepsFrom(const FigureSubject& subject) const;

    /// The separate openings by which a district can be left, apart from those that lead only into a nook. A
    /// start has those of its district, or else of its screen; in one space with no district it has no
    /// figure.
    std::optional<int> waysOut(const FigureSubject& subject) const;

private:
    using IsInside = std::function<bool(Cell)>;

    std::optional<Cell> step(Cell from, Compass direction) const;
    int waysOutOf(const CellRect& bounds, const IsInside& isInside) const;
    bool leadsOn(Cell exit, const IsInside& isInside) const;

    const Map& map_;
    /// Empty if no entity affects play.
    std::optional<DungeonRules> rules_;
};

/// The steps to the nearest of some cells, or `kUnreachable`.
Steps stepsToNearest(const Grid<Steps>& steps, std::span<const Cell> cells);
/// The steps to each of some cells, shortest first.
std::vector<Steps> sortedStepsTo(const Grid<Steps>& steps, std::span<const Cell> cells);

} // namespace mapkiln
