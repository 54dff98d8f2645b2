#include "bake/checks/folding.h"

#include "bake/base/cell_sort.h"
#include "bake/base/wording.h"
#include "bake/checks/map_unreached.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace mapkiln {

namespace {

const PackedLevel* levelOfFinding(const Finding& finding, const Map& map) {
    return map.settings.packing.levelAt(finding.cells.front());
}

/// The cells that entities stand on and warps end on, in reading order.
std::vector<Cell> occupiedCells(const Map& map) {
    std::vector<Cell> cells;
    for (const auto& [id, entity] : named(map.entities)) {
        if (entity.info().affectsPlay && !entity.isAnywhere()) {
            cells.insert(cells.end(), entity.cells.begin(), entity.cells.end());
        }
        if (entity.to()) {
            cells.push_back(*entity.to());
        }
    }
    sortAndDeduplicate(cells);
    return cells;
}

Finding scenerySummary(const Cause& cause, std::span<const Finding> findings, const Map& map) {
    std::set<const PackedLevel*> levels;
    std::size_t cellCount = 0;
    const Finding* largest = &findings[cause.members.front()];
    for (const std::size_t member : cause.members) {
        const Finding& pocket = findings[member];
        levels.insert(levelOfFinding(pocket, map));
        cellCount += pocket.cells.size();
        largest = pocket.cells.size() > largest->cells.size() ? &pocket : largest;
    }
    return {FindingCode::Scenery, Severity::Warning,
            fmt::format("{} in {}, with {} in all, are sealed off and hold nothing, as scenery does. The "
                        "largest has {} at {}.",
                        counted(cause.members.size(), "pocket"), counted(levels.size(), "map"),
                        counted(cellCount, "open cell"), counted(largest->cells.size(), "cell"),
                        map.nameOf(largest->cells.front())),
            largest->cells, largest->accepted};
}

/// A pocket may run through several joined levels.
std::set<const PackedLevel*> levelsOfPocket(const Finding& pocket, const Map& map) {
    std::set<const PackedLevel*> levels;
    const PackedLevel* level = nullptr;
    for (const Cell cell : pocket.cells) {
        if (level == nullptr || !level->area.contains(cell)) {
            levels.insert(level = map.settings.packing.levelAt(cell));
        }
    }
    return levels;
}

UnreachedLevels::Levels unreachedAmong(std::span<const Finding> findings, const Map& map) {
    UnreachedLevels::Levels levels;
    for (const Finding& finding : findings) {
        if (finding.code == FindingCode::MapUnreached) {
            levels.insert(levelOfFinding(finding, map));
        }
    }
    return levels;
}

class CauseFolder {
public:
    CauseFolder(std::span<const Finding> findings, const Map& map)
        : findings_(findings), map_(map), isGame_(map.settings.packing.levels().size() > 1),
          occupied_(isGame_ ? occupiedCells(map) : std::vector<Cell>()),
          reasons_(map, unreachedAmong(findings, map)) {}

    void add(Cause cause) {
        if (const std::size_t home = homeOf(cause.headline(findings_)); home < folded_.size()) {
            std::ranges::copy(cause.members, std::back_inserter(folded_[home].members));
        } else {
            folded_.push_back(std::move(cause));
        }
    }

    std::vector<Cause> finish() && {
        for (Cause& cause : folded_) {
            std::ranges::sort(cause.members);
        }
        for (const auto& [accepted, index] : scenery_) {
            if (Cause& cause = folded_[index]; cause.members.size() > 1) {
                cause.summary = scenerySummary(cause, findings_, map_);
            }
        }
        for (const auto& [group, index] : groups_) {
            folded_[index].summary = summaryOfGroup(folded_[index]);
        }
        std::stable_partition(folded_.begin(), folded_.end(), [&](const Cause& cause) {
            return cause.headline(findings_).code != FindingCode::Scenery;
        });
        return std::move(folded_);
    }

private:
    /// Nothing if the cause has only one map.
    std::optional<Finding> summaryOfGroup(const Cause& cause) const {
        constexpr std::size_t kMostNamed = 20;
        UnreachedLevels::Levels levels;
        std::vector<std::string> names;
        for (const std::size_t member : cause.members) {
            if (findings_[member].code == FindingCode::MapUnreached) {
                levels.insert(levelOfFinding(findings_[member], map_));
                names.push_back(levelOfFinding(findings_[member], map_)->name());
            }
        }
        if (names.size() < 2) {
            return std::nullopt;
        }
        if (names.size() > kMostNamed) {
            names[kMostNamed - 1] = fmt::format("{} more", names.size() - kMostNamed + 1);
            names.resize(kMostNamed);
        }
        Finding summary = cause.headline(findings_);
        summary.message = fmt::format("The maps {} and {}, which warps join, are never reached: {}.",
                                      fmt::join(names.begin(), names.end() - 1, ", "), names.back(),
                                      reasons_.whyUnreached(levels));
        return summary;
    }

    /// The index of the cause that takes this headline in, which may be the next new one.
    std::size_t homeOf(const Finding& headline) {
        const std::size_t next = folded_.size();
        if (headline.code == FindingCode::MapUnreached) {
            const PackedLevel* level = levelOfFinding(headline, map_);
            return unreached_[{level, headline.accepted}] =
                       groups_.try_emplace({reasons_.groupOf(level), headline.accepted}, next).first->second;
        }
        if (headline.code == FindingCode::EntityBlocked &&
            wholeOf(headline.entities.front()) != headline.entities.front()) {
            return strips_.try_emplace(wholeOf(headline.entities.front()), next).first->second;
        }
        if (headline.code != FindingCode::Pocket || !isGame_) {
            return next;
        }
        if (const auto map = unreached_.find({levelOfFinding(headline, map_), headline.accepted});
            map != unreached_.end()) {
            return map->second;
        }
        const bool isEmpty = std::ranges::none_of(
            headline.cells, [&](Cell cell) { return std::ranges::binary_search(occupied_, cell); });
        return isEmpty && !map_.isStartGuessed() ? scenery_.try_emplace(headline.accepted, next).first->second
                                                 : next;
    }

    std::span<const Finding> findings_;
    const Map& map_;
    bool isGame_;
    std::vector<Cell> occupied_;
    UnreachedLevels reasons_;
    std::vector<Cause> folded_;
    /// Each of these four holds indices into `folded_`. Accepted findings are kept apart from the others.
    std::map<std::pair<const PackedLevel*, bool>, std::size_t> unreached_;
    std::map<std::pair<const PackedLevel*, bool>, std::size_t> groups_;
    std::map<bool, std::size_t> scenery_;
    std::map<EntityId, std::size_t> strips_;
};

} // namespace

std::vector<Cause> foldedForGame(std::vector<Cause> causes, std::span<const Finding> findings,
                                 const Map& map) {
    CauseFolder folder(findings, map);
    for (Cause& cause : causes) {
        folder.add(std::move(cause));
    }
    return std::move(folder).finish();
}

void shareAcceptanceOfUnreachedMaps(std::span<Finding> findings, const Map& map) {
    std::map<const PackedLevel*, Finding*> unreached;
    for (Finding& finding : findings) {
        if (finding.code == FindingCode::MapUnreached) {
            unreached[levelOfFinding(finding, map)] = &finding;
        }
    }
    std::vector<std::pair<Finding*, std::set<const PackedLevel*>>> pockets;
    std::map<const PackedLevel*, bool> areAllAccepted;
    for (Finding& finding : unreached.empty() ? std::span<Finding>() : findings) {
        if (finding.code == FindingCode::Pocket) {
            for (const PackedLevel* level :
                 pockets.emplace_back(&finding, levelsOfPocket(finding, map)).second) {
                areAllAccepted.try_emplace(level, true).first->second &= finding.accepted;
            }
        }
    }
    for (const auto& [level, finding] : unreached) {
        finding->accepted |= areAllAccepted[level];
    }
    for (const auto& [pocket, levels] : pockets) {
        pocket->accepted |= std::ranges::all_of(levels, [&](const PackedLevel* level) {
            return unreached.contains(level) && unreached[level]->accepted;
        });
    }
}

} // namespace mapkiln
