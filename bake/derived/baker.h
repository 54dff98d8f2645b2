#pragma once

#include "bake/derived/checks/check.h"
#include "bake/map/patch.h"

#include <chrono>

namespace mapkiln {

/// What a bake had to make anew, and how long it took.
struct Rebuild {
    using Duration = std::chrono::duration<double, std::milli>;

    /// Those whose L1 was baked.
    std::vector<Screen> screens;
    L2Outcome l2 = L2Outcome::Skipped;
    Duration tablesTime{};
    Duration checksTime{};
};

/// "L1 of screen 3,2 and L2 in 0.4 ms".
std::string toString(const Rebuild& rebuild);

/// Holds a map and keeps its tables and findings current. After any run of patches they are the same as
/// those of a new baker given the resulting map, once any deferred L2 has been adopted.
class Baker {
public:
    explicit Baker(Map map, const BakeOptions& options = {});

    void apply(const Patch& patch, const BakeOptions& options = {});
    /// Takes a deferred L2 and checks again, unless edits have overtaken it. Tells whether it did.
    bool adopt(std::shared_ptr<const WorldTable> l2, Rebuild::Duration took);

    /// Bakes a deferred L2 on this thread, if there is one, and adopts it.
    void finishL2(const Progress& progress);

    const Map& map() const { return map_; }
    const PathTables& tables() const { return tables_; }
    const Reach& reach() const { return reach_; }
    const std::vector<Finding>& findings() const { return findings_; }
    const Rebuild& lastRebuild() const { return rebuild_; }

private:
    using Clock = std::chrono::steady_clock;

    Baker(Map map, const BakeOptions& options, Clock::time_point began);
    void check(Clock::time_point began);

    Map map_;
    PathTables tables_;
    Reach reach_;
    std::vector<Finding> findings_;
    Rebuild rebuild_;
};

} // namespace mapkiln
