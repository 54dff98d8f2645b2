#pragma once

#include "tests/support/small_game.h"

#include <fmt/format.h>

namespace mapkiln {

/// A town and its inn, with one old fault: the town's second door leads nowhere.
struct TwoMaps : SmallGame {
    TwoMaps() {
        aimInnDoorAt("inn");
        addMap("inn", {"...", "..."}, doorAt({1, 1}, "town", {0, 1}));
        link({"--start", "town:1,1"}, {kDoorRule});
    }

    void aimInnDoorAt(const std::string& map) const {
        addMap("town", {".....", "....."}, doorAt({0, 0}, map, {1, 0}) + doorAt({4, 1}, "nowhere", {0, 0}));
    }
};

/// A shell command that puts the program under test first on the PATH.
inline std::string findingMapkiln() {
    return fmt::format(R"(export PATH='{}':"$PATH"; )",
                       std::filesystem::path(MAPKILN_PROGRAM).parent_path().string());
}

} // namespace mapkiln
