#pragma once

#include "bake/checks/check.h"
#include "bake/map/patch.h"

#include <chrono>

namespace mapkiln {

/// What a bake rebuilt, and how long it took.
struct Rebuild {
    using Duration = std::chrono::duration<double, std::milli>;

    /// The screens whose L1 was rebuilt.
    std::vector<Screen> screens;
    L2Outcome l2 = L2Outcome::Skipped;
    /// If so, skipping L2 is no fault.
    bool isOneSpace = false;
    Duration tablesTime{};
    Duration checksTime{};
};

/// A complete status-bar line of at most 62 characters, such as "Rebaked screen 3,2 in 0.1 ms".
std::string toString(const Rebuild& rebuild);

/// When the proof of a dungeon is made. Until a deferred one is adopted, the last one stands in for it.
enum class Proving { AtOnce, Deferred };

/// Holds a map and updates its tables and findings incrementally. After any sequence of patches they match a
/// full bake of the resulting map, once any deferred L2 and proof have been adopted.
class Baker {
public:
    explicit Baker(Map map, const BakeOptions& options = {}, Proving proving = Proving::AtOnce);

    void apply(const Patch& patch, const BakeOptions& options = {}, Proving proving = Proving::AtOnce);
    /// Installs a deferred L2 and reruns the checks. Returns false if edits have made that L2 stale.
    bool adopt(std::shared_ptr<const WorldTable> l2, Rebuild::Duration took);

    /// Bakes a deferred L2 on this thread, if there is one, and adopts it.
    void finishL2(const Progress& progress);

    bool awaitsProof() const { return awaitsProof_; }
    /// Installs a deferred proof and reruns the checks. It must be of the map as it is now.
    void adopt(Reach reach);
    /// For a deferred proof that will not come: stops showing the proof of an earlier map in its place.
    void dropStandInProof();
    /// Makes a deferred proof on this thread, if there is one, and adopts it.
    void finishProof(const Progress& progress);

    const Map& map() const { return map_; }
    const PathTables& tables() const { return tables_; }
    const Reach& reach() const { return reach_; }
    const std::vector<Finding>& findings() const { return findings_; }
    const Rebuild& lastRebuild() const { return rebuild_; }

private:
    using Clock = std::chrono::steady_clock;

    Baker(Map map, const BakeOptions& options, Proving proving, Clock::time_point began);
    void check(Clock::time_point began);

    Map map_;
    PathTables tables_;
    bool awaitsProof_;
    Reach reach_;
    std::vector<Finding> findings_;
    Rebuild rebuild_;
};

} // namespace mapkiln
