#pragma once

#include "bake/map/map.h"

namespace mapkiln {

/// A start or a district, as something to take figures of.
struct FigureSubject {
    Scope scope = Scope::Starts;
    /// Its place among the map's starts, or among its districts.
    std::size_t index = 0;
    /// "start 0", or the district's name.
    std::string name;
    /// A start's cell, or all of a district's, in reading order.
    std::vector<Cell> cells;
};

/// In the order of their numbers or ids. The world is one subject, with no cells.
std::vector<FigureSubject> subjectsOf(const Map& map, Scope scope);

/// Returns an error message if the map lacks something that the target names or needs.
std::optional<std::string> whyInapplicable(const Target& target, const Map& map);

/// Whether the target is about this subject.
bool concerns(const Target& target, const FigureSubject& subject);

} // namespace mapkiln
