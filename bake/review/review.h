#pragma once

#include "bake/baker/baker.h"
#include "bake/figures/judgement.h"
#include "bake/review/finding_changes.h"
#include "bake/review/ways_back.h"

namespace mapkiln {

/// One version of a map, checked.
struct CheckedMap {
    Baker baked;
    /// The baker's findings, and those that need files or games: art and played targets.
    std::vector<Finding> findings;
    /// One for each target. A played target that was not played has no readings and is unsettled.
    std::vector<Judgement> judgements;
};

/// What a change did to one level. The cells are the later version's, and both versions have them.
struct LevelChange {
    const LevelPair* level = nullptr;
    std::vector<Cell> walled = {};
    std::vector<Cell> opened = {};
    /// The changes to the layers other than the walls.
    PerLayer<std::vector<Cell>> edited = {};
    /// Where the game's art differs. Only the sources can tell, so `Review` leaves it empty.
    std::vector<Cell> repainted = {};
    /// The cells that are open in both versions and reachable in only one.
    std::vector<Cell> cutOff = {};
    std::vector<Cell> joined = {};
    PerVersion<int> reachableCells = {};
    std::vector<const EntityPair*> entities = {};
    std::vector<const StrayDoor*> strayDoors = {};
    /// The findings that are gone from the earlier version, and those that are new in the later.
    PerVersion<std::vector<Finding>> findings = {};

    /// Whether the level itself was changed.
    bool isEdited() const;
    /// Whether it was changed, or a change elsewhere has had an effect on it.
    bool isAffected() const;
};

/// What a change did to a map. Both versions must outlive it.
struct Review {
    /// With no earlier version, every finding is new and no level is compared.
    Review(const CheckedMap* before, const CheckedMap& after);
    Review(const Review&) = delete;
    Review& operator=(const Review&) = delete;

    /// The new findings that are not accepted.
    FindingCounts newCounts() const { return countFindings(findings.added); }

    PerVersion<const CheckedMap*> versions;
    std::optional<Counterparts> counterparts;
    FindingChanges findings;
    std::vector<StrayDoor> strayDoors;
    /// One for each pair of levels.
    std::vector<LevelChange> levels;
    /// A line for each changed setting.
    std::vector<std::string> settings;
};

} // namespace mapkiln
