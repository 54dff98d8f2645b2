#include "bake/edits/generate/dungeon_generator.h"

#include "bake/checks/reach.h"
#include "bake/edits/generate/generator.h"
#include "bake/paths/doors.h"

#include <fmt/format.h>

#include <algorithm>

namespace mapkiln {

namespace {

enum class Entrance { Door, Water, Stairs, RedGate, BlueGate, ShuttingDoor };

/// A larger world has more of these, and the smallest has the first few.
struct EntranceOrder {
    std::array<Entrance, 8> all;
    int fewest;
};

EntranceOrder entrancesOf(DungeonKind kind) {
    using enum Entrance;
    return kind == DungeonKind::Keys
               ? EntranceOrder{{Door, Stairs, Water, Door, Door, Stairs, Door, Door}, 4}
               : EntranceOrder{{Door, Stairs, RedGate, BlueGate, Water, ShuttingDoor, Door, Door}, 6};
}

constexpr int kMinDungeonSide = 5;

/// Grows zones of screens one after another. Each has one entrance, whose item or switch lies in the zone
/// before.
class DungeonBuilder {
public:
    DungeonBuilder(const Geometry& geometry, DungeonKind kind, Random& random)
        : order_(entrancesOf(kind)), random_(random),
          map_(generateMap(kRooms, geometry, static_cast<Seed>(random.below(1 << 30)), DoorLayout::Sealed)),
          borders_(bordersOf(geometry)), zones_{{Screen{}, 0}} {
        random.shuffle(borders_);
    }

    /// Returns nothing if a zone leaves no room for the next.
    std::optional<Map> build() && {
        const int screens = map_.geometry().screenCount.area();
        const int entrances = std::clamp(screens / 4, order_.fewest, static_cast<int>(order_.all.size()));
        for (int zone = 0; zone <= entrances; ++zone) {
            if (zone > 0 && !enterZone(zone, order_.all[zone - 1])) {
                return std::nullopt;
            }
            const auto share = static_cast<std::size_t>(screens * (zone + 1) / (entrances + 1));
            while (zones_.size() < share && grow(zone)) {
            }
        }
        add("goal", {EntityType::Goal, {freeCorner(newest_)}});
        while (grow(std::nullopt)) {
        }
        addShortcuts();
        return std::move(map_);
    }

private:
    /// A border's two cells, the one in `from` first.
    struct Crossing {
        Screen from;
        Screen to;
        Compass direction;
        std::array<Cell, 2> cells;
    };

    /// It keeps clear of the corners, where stairs go.
    Crossing crossingOf(const Border& border, bool isReversed) {
        const CellRect side = map_.geometry().side(border.screen, border.side);
        const int place = random_.between(2, side.size.area() - 3);
        const Cell near = side.origin + (border.side == Compass::East ? Offset{0, place} : Offset{place, 0});
        const Cell far = *map_.geometry().neighbour(near, border.side);
        return isReversed ? Crossing{border.beyond, border.screen, opposite(border.side), {far, near}}
                          : Crossing{border.screen, border.beyond, border.side, {near, far}};
    }

    /// Opens the first unused border that is wanted, taken either way.
    std::optional<Crossing> open(const std::function<bool(Screen from, Screen to)>& isWanted) {
        for (auto border = borders_.begin(); border != borders_.end(); ++border) {
            if (const bool isForward = isWanted(border->screen, border->beyond);
                isForward || isWanted(border->beyond, border->screen)) {
                const Crossing crossing = crossingOf(*border, !isForward);
                borders_.erase(border);
                for (const Cell cell : crossing.cells) {
                    map_.terrain.set(cell, Tile::Open);
                }
                return crossing;
            }
        }
        return std::nullopt;
    }

    /// From that zone, or from any.
    std::optional<Crossing> openToNewScreen(std::optional<int> zone) {
        return open([&](Screen from, Screen to) {
            return zones_.contains(from) && !zones_.contains(to) &&
                   zones_[from] == zone.value_or(zones_[from]);
        });
    }

    bool grow(std::optional<int> zone) {
        const std::optional<Crossing> crossing = openToNewScreen(zone);
        if (crossing) {
            zones_[newest_ = crossing->to] = zones_[crossing->from];
        }
        return crossing.has_value();
    }

    bool enterZone(int zone, Entrance entrance) {
        const Screen last = newest_;
        if (entrance == Entrance::Stairs) {
            std::vector<Screen> free = map_.geometry().screens();
            std::erase_if(free, [&](Screen screen) { return zones_.contains(screen); });
            zones_[newest_ = free[random_.below(static_cast<int>(free.size()))]] = zone;
            const std::array ends{freeCorner(last), freeCorner(newest_)};
            add("stairs-down", {EntityType::Warp, {ends[0]}, ends[1]});
            add("stairs-up", {EntityType::Warp, {ends[1]}, ends[0]});
            return true;
        }
        // Water may be anywhere, so that the player has to go back to it. A door elsewhere could take the
        // wrong key.
        const bool isAnywhere = entrance == Entrance::Water || entrance == Entrance::RedGate;
        const std::optional<Crossing> crossing =
            openToNewScreen(isAnywhere ? std::nullopt : std::optional(zone - 1));
        if (crossing) {
            zones_[newest_ = crossing->to] = zone;
            furnish(entrance, *crossing, last);
        }
        return crossing.has_value();
    }

    /// `before` is a screen of the zone before.
    void furnish(Entrance entrance, const Crossing& crossing, Screen before) {
        const std::vector<Cell> doorway(crossing.cells.begin(), crossing.cells.end());
        if (entrance == Entrance::ShuttingDoor) {
            add("shutting-door", {EntityType::Gate, {doorway[0]}, "not inside or boss"});
            add("threshold", {EntityType::Switch, {doorway[1]}, "inside", "set"});
            add("boss", {EntityType::Switch, {freeCell(crossing.to)}, "boss", "set"});
        } else if (entrance == Entrance::RedGate || entrance == Entrance::BlueGate) {
            const bool isRed = entrance == Entrance::RedGate;
            add("crystal", {EntityType::Switch, {freeCell(before)}, "red", "toggle"});
            add(isRed ? "red-gate" : "blue-gate", {EntityType::Gate, doorway, isRed ? "red" : "not red"});
        } else {
            const bool isDoor = entrance == Entrance::Door;
            const std::string item = isDoor ? "key" : "raft";
            add(item, {EntityType::Item, {freeCell(before)}, item});
            add(isDoor ? "door" : "water", {EntityType::Lock, doorway, item, isDoor});
        }
    }

    void addShortcuts() {
        if (const std::optional<Crossing> back =
                open([&](Screen from, Screen to) { return zones_[from] > zones_[to] + 1; })) {
            add("ledge", {EntityType::Ledge, {back->cells.begin(), back->cells.end()}, back->direction});
        }
        for (int loops = map_.geometry().screenCount.area() / 5; loops > 0; --loops) {
            open([&](Screen from, Screen to) { return from != to && zones_[from] == zones_[to]; });
        }
    }

    Cell anyFree(std::vector<Cell> cells) {
        std::erase_if(cells, [&](Cell cell) {
            return map_.terrain[cell] == Tile::Wall || occupies(map_.entities, cell) ||
                   cell == map_.firstStart();
        });
        return cells[random_.below(static_cast<int>(cells.size()))];
    }

    /// A screen has an open ring inside its wall, and there is a way round each corner of that.
    Cell freeCorner(Screen screen) {
        const CellRect ring = map_.geometry().cellsOf(screen).inset(1);
        return anyFree(
            {ring.origin, {ring.last().x, ring.origin.y}, {ring.origin.x, ring.last().y}, ring.last()});
    }

    Cell freeCell(Screen screen) {
        std::vector<Cell> cells;
        for (const Cell cell : map_.geometry().cellsOf(screen).inset(1)) {
            cells.push_back(cell);
        }
        return anyFree(std::move(cells));
    }

    void add(const EntityId& id, Entity entity) {
        entity.sortCells();
        map_.entities.emplace(unusedId(map_.entities, id), std::move(entity));
    }

    EntranceOrder order_;
    Random& random_;
    Map map_;
    std::vector<Border> borders_;
    std::map<Screen, int> zones_;
    Screen newest_;
};

bool isFaultless(const Map& map) {
    const Reach reach(map);
    const Proof& proof = *reach.proof();
    return proof.isComplete && proof.canBeFinished && !proof.hasSoftLock &&
           reach.cellCount() == reach.regions().openCells();
}

} // namespace

std::optional<std::string> whyNoDungeonFits(const Geometry& geometry, DungeonKind kind) {
    const int fewest = entrancesOf(kind).fewest;
    if (geometry.screenCount.area() > fewest &&
        std::min(geometry.screenSize.width, geometry.screenSize.height) >= kMinDungeonSide) {
        return std::nullopt;
    }
    return fmt::format("a dungeon needs at least {} screens, with sides of at least {}", fewest + 1,
                       kMinDungeonSide);
}

Map generateDungeon(const Geometry& geometry, Seed seed, DungeonKind kind) {
    assert(!whyNoDungeonFits(geometry, kind));
    Random random(seed);
    for (;;) {
        if (std::optional<Map> map = DungeonBuilder(geometry, kind, random).build();
            map && isFaultless(*map)) {
            return std::move(*map);
        }
    }
}

} // namespace mapkiln
