#include "bake/review/finding_changes.h"

#include "bake/base/cell_search.h"
#include "bake/base/wording.h"
#include "bake/review/level_likeness.h"
#include "bake/review/pairing.h"

#include <fmt/format.h>

#include <set>

namespace mapkiln {

namespace {

/// What makes two findings of one code the same fault.
enum class FaultIdentity {
    /// The map has at most one.
    World,
    Message,
    Target,
    Level,
    /// A screen has at most one, which names its worst pair of cells.
    Screen,
    StartOrNest,
    /// The entity, and what is wrong with it. If there is none, the names in the message.
    Entity,
    /// Ground, which may shrink, split or lose walls and still be the same.
    Area,
    /// Cells, of which some may be mended.
    Cells,
    Entrances,
    Play,
};

/// There is no default, so that a new code must be given its identity.
FaultIdentity identityOf(FindingCode code) {
    using enum FindingCode;
    switch (code) {
    case EdgeCap:
    case SpawnRoom:
    case Unproved:
    case StartNeeded: return FaultIdentity::World;
    case LevelAbsent:
    case Art: return FaultIdentity::Message;
    case TargetMissed: return FaultIdentity::Target;
    case MapUnreached: return FaultIdentity::Level;
    case ByteBound:
    case Detour: return FaultIdentity::Screen;
    case StartBlocked:
    case StartCutOff:
    case NestBlocked:
    case NestCutOff: return FaultIdentity::StartOrNest;
    case EntityBlocked:
    case Unreachable:
    case UnknownName:
    case Unread:
    case WarpBroken:
    case WarpUnusable: return FaultIdentity::Entity;
    case Pocket:
    case ScreenIsland:
    case Leak:
    case DeadDoor:
    case BlindDoor: return FaultIdentity::Area;
    case Trap: return FaultIdentity::Entrances;
    case SoftLock: return FaultIdentity::Play;
    case Asymmetry:
    case Scenery:
    case StartShutIn: break;
    }
    return FaultIdentity::Cells;
}

/// Does not depend on the cells' order.
std::uint64_t digestOfCells(std::span<const Cell> cells, Cell origin = {}) {
    std::uint64_t sum = 0;
    for (const Cell cell : cells) {
        sum += hashedWith(hashedWith(0, cell.x - origin.x), cell.y - origin.y);
    }
    return sum;
}

/// The quoted parts of a message, or all of it if it has none.
std::string namesIn(const std::string& message, bool keepsDigits) {
    std::string names;
    const bool hasQuotes = message.find('"') != std::string::npos;
    for (bool isQuoted = false; const char character : message) {
        isQuoted = isQuoted != (character == '"');
        const bool isDigit = (character >= '0' && character <= '9') || character == '-';
        if (hasQuotes ? isQuoted && (keepsDigits || !isDigit) : !isDigit) {
            names += character;
        }
    }
    return names;
}

class FindingMatcher {
public:
    FindingMatcher(PerVersion<Pairing<Finding>::Things> findings, const Counterparts& counterparts)
        : counterparts_(counterparts), levels_(counterparts.levels()), pairing_(std::move(findings)) {
        for (const bool isStrict : {true, false}) {
            pairing_.pairBy(
                [&](Version version, const Finding& finding) {
                    return keyed(finding,
                                 isStrict ? strictKeyOf(version, finding) : looseKeyOf(version, finding));
                },
                // One finding counts all the unread objects of a type, so one more is a new fault.
                [](const Finding& before, const Finding& after) {
                    return after.code != FindingCode::Unread || after.cells.size() <= before.cells.size();
                });
        }
        pairing_.pairBy(
            [&](Version version, const Finding& finding) {
                return keyed(finding, shapeOf(version, finding));
            },
            [&](const Finding& before, const Finding& after) { return wasNudged(before, after); });
        for (const Finding* finding : pairing_.unpaired(Version::Before)) {
            index(*finding);
        }
        for (const auto& [before, after] : pairing_.pairs()) {
            paired_.insert({before, after});
        }
        for (auto& [code, cells] : oldCells_) {
            std::ranges::sort(cells);
        }
        for (const auto& [id, entity] : counterparts.map(Version::After).entities) {
            if (entity.isBroken() && !entity.isAnywhere()) {
                brokenWarpCells_.insert(entity.cells.begin(), entity.cells.end());
            }
        }
    }

    /// Returns nothing for an old fault. One that has grown says so, and is placed where it grew.
    std::optional<Finding> ifNew(const Finding& finding) {
        if (paired_.contains(&finding)) {
            return std::nullopt;
        }
        const FaultIdentity identity = identityOf(finding.code);
        if (identity == FaultIdentity::Entrances) {
            return hasOldEntrances(finding) ? std::nullopt : std::optional(finding);
        }
        if (identity != FaultIdentity::Area && identity != FaultIdentity::Cells) {
            return finding;
        }
        std::vector<Cell> gained;
        std::ranges::copy_if(finding.cells, std::back_inserter(gained),
                             [&](Cell cell) { return !claimOldCell(finding.code, cell); });
        if (gained.size() == finding.cells.size()) {
            return finding;
        }
        if (identity == FaultIdentity::Area) {
            gained = withoutClearedGround(gained, finding.cells);
        }
        if (gained.empty()) {
            return std::nullopt;
        }
        Finding grown = finding;
        grown.origin = gained.front();
        grown.message += fmt::format(" It has grown by {}, from {}.", counted(gained.size(), "cell"),
                                     counterparts_.map(Version::After).nameOf(gained.front()));
        return grown;
    }

    /// Call it after `ifNew` has seen every later finding.
    bool isGone(const Finding& finding) const { return !paired_.contains(&finding); }

private:
    using Key = std::optional<std::string>;

    static Key keyed(const Finding& finding, const Key& key) {
        return key ? Key(fmt::format("{} {} {}", toString(finding.code), toString(finding.severity), *key))
                   : std::nullopt;
    }

    std::string levelKey(Version version, const Finding& finding) const {
        const LevelPair* pair = finding.place() ? levels_.at(version, *finding.place()) : nullptr;
        return pair != nullptr ? std::to_string(pair - levels_.all().data()) : "";
    }

    std::string cellsKey(Version version, const Finding& finding) const {
        return std::to_string(digestOfCells(levels_.inLater(version, finding.cells)));
    }

    std::string entitiesKey(Version version, const Finding& finding) const {
        std::set<std::ptrdiff_t> pairs;
        for (const EntityId& id : finding.entities) {
            pairs.insert(&counterparts_.pairOf(version, id) - counterparts_.entities().data());
        }
        return fmt::format("{}", fmt::join(pairs, ","));
    }

    /// A warp that ended in a wall is the same fault if it ends on the same wall, or by the same numbers.
    std::string entityFaultKey(Version version, const Finding& finding, bool isStrict) const {
        if (finding.entities.empty()) {
            const bool isUnread = finding.code == FindingCode::Unread;
            return namesIn(counterparts_.inLaterNames(version, finding.message), isStrict || isUnread) +
                   (isUnread ? "" : levelKey(version, finding)) +
                   (isStrict ? cellsKey(version, finding) : "");
        }
        const Entity& entity = counterparts_.map(version).entities.at(finding.entities.front());
        std::string fault = entity.when();
        if (finding.code == FindingCode::WarpBroken) {
            fault = counterparts_.brokenEndOf(version, entity);
        } else if (finding.code == FindingCode::EntityBlocked && finding.origin) {
            const Cell end = finding.cells.front();
            const LevelPair* pair = levels_.at(version, end);
            fault = isStrict || pair == nullptr
                        ? cellsKey(version, finding)
                        : fmt::format("{} in {}", toString((*pair)[version]->ownCell(end)),
                                      pair - levels_.all().data());
        }
        return entitiesKey(version, finding) + ' ' + fault;
    }

    Key strictKeyOf(Version version, const Finding& finding) const {
        switch (identityOf(finding.code)) {
        case FaultIdentity::World: return "";
        case FaultIdentity::Message: return finding.message;
        case FaultIdentity::Target: return toString(finding.target.value());
        case FaultIdentity::Level: return levelKey(version, finding);
        case FaultIdentity::Entity: return entityFaultKey(version, finding, true);
        case FaultIdentity::Entrances:
            return entitiesKey(version, finding) + ' ' + cellsKey(version, finding);
        default: return cellsKey(version, finding);
        }
    }

    Key looseKeyOf(Version version, const Finding& finding) const {
        switch (identityOf(finding.code)) {
        case FaultIdentity::Entity: return entityFaultKey(version, finding, false);
        case FaultIdentity::Play: return finding.entities.empty() ? Key() : entitiesKey(version, finding);
        case FaultIdentity::Screen: return screenKey(levels_.inLater(version, finding.cells));
        case FaultIdentity::StartOrNest: return numberedKey(version, finding);
        default: return std::nullopt;
        }
    }

    Key screenKey(std::span<const Cell> cells) const {
        const Geometry& geometry = counterparts_.map(Version::After).geometry();
        if (std::ranges::count(cells, LevelPairs::kLostCell) > 0) {
            return std::nullopt;
        }
        const Screen screen = geometry.screenOf(cells.front());
        return screen == geometry.screenOf(cells.back()) ? toString(screen) : "between screens";
    }

    Key numberedKey(Version version, const Finding& finding) const {
        const bool isNest =
            finding.code == FindingCode::NestBlocked || finding.code == FindingCode::NestCutOff;
        for (const auto& [id, entity] :
             numbered(counterparts_.map(version).entities, isNest ? EntityType::Nest : EntityType::Start)) {
            if (entity.cell() == finding.cells.front()) {
                return toString(id);
            }
        }
        return std::nullopt;
    }

    Key shapeOf(Version version, const Finding& finding) const {
        return identityOf(finding.code) == FaultIdentity::Area
                   ? Key(fmt::format("{} {}", levelKey(version, finding),
                                     digestOfCells(finding.cells, finding.cells.front())))
                   : std::nullopt;
    }

    /// Whether an area went a short way with the walls round it, as when a house is moved or rows are put in.
    bool wasNudged(const Finding& before, const Finding& after) const {
        constexpr int kFarthest = 3;
        const LevelPair* pair = levels_.at(Version::After, after.cells.front());
        if (pair == nullptr || !pair->isInBoth()) {
            return false;
        }
        const Offset way = after.cells.front() - (before.cells.front() + pair->move);
        const Size was = pair->before->area.size;
        const Size is = pair->after->area.size;
        if (std::abs(way.dx) > kFarthest + std::abs(is.width - was.width) ||
            std::abs(way.dy) > kFarthest + std::abs(is.height - was.height)) {
            return false;
        }
        const Offset move = after.cells.front() - before.cells.front();
        for (const Cell cell : boundsOf(before.cells).inset(-1).within(pair->before->area)) {
            if (pair->after->area.contains(cell + move) &&
                counterparts_.map(Version::Before).terrain.isWall(cell) !=
                    counterparts_.map(Version::After).terrain.isWall(cell + move)) {
                return false;
            }
        }
        return true;
    }

    void index(const Finding& before) {
        for (const Cell cell : levels_.inLater(Version::Before, before.cells)) {
            oldCells_[before.code].emplace_back(cell, &before);
        }
        for (const EntityId& id :
             before.code == FindingCode::Trap ? before.entities : std::vector<EntityId>()) {
            trapOfWay_[&counterparts_.pairOf(Version::Before, id)] = &before;
        }
    }

    /// Whether an unpaired earlier finding of this code had the cell. If so, that finding is not gone.
    bool claimOldCell(FindingCode code, Cell cell) {
        const auto& cells = oldCells_[code];
        const auto found =
            std::ranges::lower_bound(cells, cell, {}, [](const auto& old) { return old.first; });
        if (found == cells.end() || found->first != cell) {
            return false;
        }
        paired_.insert(found->second);
        return true;
    }

    /// An old area that takes in what was wall, or beyond the map's edge, harms no ground that was sound.
    /// Nor is it to blame for a broken warp's cells, which have a finding of their own.
    /// Both lists are in reading order.
    std::vector<Cell> withoutClearedGround(const std::vector<Cell>& gained,
                                           std::span<const Cell> area) const {
        std::set<Cell> cleared;
        std::vector<Cell> harmed;
        for (const Cell cell : gained) {
            const std::optional<Cell> was = levels_.across(Version::After, cell);
            if (was && counterparts_.map(Version::Before).terrain.isOpen(*was) &&
                !brokenWarpCells_.contains(cell)) {
                harmed.push_back(cell);
            } else {
                cleared.insert(cell);
            }
        }
        const auto step = [](Cell from, Compass side) { return std::optional(from + stepToward(side)); };
        CellSearch search;
        for (const Cell cell : area) {
            if (!cleared.empty() && !std::ranges::binary_search(gained, cell)) {
                search.run(cell, step, [&](Cell /*from*/, Cell onto) { return cleared.erase(onto) > 0; });
            }
        }
        harmed.insert(harmed.end(), cleared.begin(), cleared.end());
        return harmed;
    }

    /// A trap's cells are those from which the player steps into it, or onto its warps and ledges.
    bool hasOldEntrances(const Finding& trap) {
        bool isOld = true;
        std::vector<const Entity*> ways;
        for (const EntityId& id : trap.entities) {
            const EntityPair& pair = counterparts_.pairOf(Version::After, id);
            ways.push_back(&pair.after->second);
            if (const auto old = trapOfWay_.find(&pair); old != trapOfWay_.end()) {
                paired_.insert(old->second);
            } else {
                isOld = false;
            }
        }
        for (const Cell cell : trap.cells) {
            const auto isBeside = [&](const Entity* way) {
                return way->isAnywhere() || std::ranges::any_of(way->cells, [&](Cell own) {
                           return CellRect::around(own, 1).contains(cell);
                       });
            };
            isOld = (claimOldCell(trap.code, cell) || std::ranges::any_of(ways, isBeside)) && isOld;
        }
        return isOld;
    }

    const Counterparts& counterparts_;
    const LevelPairs& levels_;
    Pairing<Finding> pairing_;
    /// The findings of either version that the other has too, in whole or in part.
    std::set<const Finding*> paired_;
    /// The cells of the unpaired earlier findings, in the later version's numbers and in order.
    std::map<FindingCode, std::vector<std::pair<Cell, const Finding*>>> oldCells_;
    std::map<const EntityPair*, const Finding*> trapOfWay_;
    std::set<Cell> brokenWarpCells_;
};

Pairing<Finding>::Things addressesOf(std::span<const Finding> findings) {
    Pairing<Finding>::Things addresses;
    std::ranges::transform(findings, std::back_inserter(addresses), [](const Finding& one) { return &one; });
    return addresses;
}

} // namespace

FindingChanges changesOfFindings(std::span<const Finding> before, std::span<const Finding> after,
                                 const Counterparts& counterparts) {
    FindingMatcher matcher({addressesOf(before), addressesOf(after)}, counterparts);
    FindingChanges changes;
    for (const Finding& finding : after) {
        if (std::optional<Finding> added = matcher.ifNew(finding)) {
            changes.added.push_back(std::move(*added));
        } else if (!finding.accepted) {
            ++changes.remaining;
        }
    }
    std::ranges::copy_if(before, std::back_inserter(changes.gone),
                         [&](const Finding& finding) { return matcher.isGone(finding); });
    return changes;
}

} // namespace mapkiln
