#pragma once

#include "bake/world/sources.h"

namespace mapkiln {

/// A level for which a map holds something that has no cell in its sources as they are now.
struct AbsentLevel {
    LevelId id;
    /// If so, the level is there, but has shrunk, is covered, or has no room for an entity.
    bool isPresent;
    /// "1 start, 2 entities and 5 heights".
    std::string contents;
};

std::vector<AbsentLevel> absentLevelsOf(const Map& map);

/// Gives what is held for an absent level to the same cells of another. Where that has a value of its own,
/// its own stays.
Map withAbsentLevelMoved(Map map, const Sources& sources, const LevelId& from, const LevelId& to);
Map withAbsentLevelDiscarded(Map map, const LevelId& level);

} // namespace mapkiln
