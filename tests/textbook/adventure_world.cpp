#include "tests/textbook/adventure_world.h"

#include <algorithm>

namespace mapkiln {

namespace {

class AdventureBuilder {
public:
    AdventureBuilder(const AdventureRecipe& recipe, Seed seed)
        : recipe_(recipe), random_(seed),
          map_(makeMap(kRooms, Terrain({recipe.screens, {16, 11}}, Tile::Wall))) {
        for (const Screen screen : map_.geometry().screens()) {
            for (const Cell cell : map_.geometry().cellsOf(screen).inset(1)) {
                map_.terrain.set(cell, Tile::Open);
            }
        }
        map_.entities.at(startId(0)).cell() = {1, 1};
    }

    /// The last two rows of screens are the dungeons.
    Map build() && {
        const int rows = recipe_.screens.height - 2;
        const int width = recipe_.screens.width / recipe_.dungeons;
        const std::vector<Screen> outside =
            grow({{0, 0}, {recipe_.screens.width, rows}}, recipe_.otherItems / 2, "");
        for (int item = recipe_.otherItems / 2; item < recipe_.otherItems; ++item) {
            add({EntityType::Item, {anyCellOf(outside)}, "treasure"});
        }
        for (int dungeon = 0; dungeon < recipe_.dungeons; ++dungeon) {
            const std::string key = recipe_.sharesKeys ? "key" : "key " + std::to_string(dungeon);
            const std::vector<Screen> rooms = grow({{dungeon * width, rows}, {width, 2}}, recipe_.doors, key);
            const std::array ends{anyCellOf(outside), anyCellOf({rooms.front()})};
            add({EntityType::Warp, {ends[0]}, ends[1]});
            add({EntityType::Warp, {ends[1]}, ends[0]});
            if (recipe_.hasPit && dungeon == 0) {
                const Cell pit = anyCellOf(outside);
                add({EntityType::Warp, {pit}, anyCellOf({rooms.back()})});
            }
            const std::string prize = "prize " + std::to_string(dungeon);
            add({EntityType::Item, {anyCellOf({rooms.back()})}, prize});
            // The goal is at the end of a corridor, behind a lock for each prize.
            add({EntityType::Lock, {{3 + dungeon, 2}}, prize, false});
        }
        for (const Cell cell : CellRect{{3, 1}, {recipe_.dungeons + 2, 3}}) {
            map_.terrain.set(cell, cell.y == 2 && cell.x <= 3 + recipe_.dungeons ? Tile::Open : Tile::Wall);
        }
        add({EntityType::Goal, {{3 + recipe_.dungeons, 2}}});
        // Last, so that the rest of the world is the same with them and without.
        for (std::size_t dungeon = 1; recipe_.hasSwitches && dungeon < doorways_.size(); ++dungeon) {
            addSwitches(doorways_[dungeon], std::to_string(dungeon));
        }
        return std::move(map_);
    }

private:
    struct Doorway {
        Screen from;
        Screen to;
        /// On the side of `from`. A lock may be here.
        Cell cell;
        Offset inward;
    };

    /// Each gate is on the far side of a doorway. A crystal is in the room before each of its gates.
    void addSwitches(std::vector<Doorway> doorways, const std::string& suffix) {
        random_.shuffle(doorways);
        for (int index = 0; index < 8; ++index) {
            const auto& [from, to, cell, inward] = doorways.at(index);
            const Cell gate = cell + inward;
            if (index < 4) {
                const std::string door = "shut-" + std::to_string(index) + '-' + suffix;
                // Coming out passes the plate too, so the lever's flag overrides the plate's.
                add({EntityType::Gate,
                     {gate},
                     std::string("not ").append(door).append(" or lever-").append(door)});
                add({EntityType::Switch, {gate + inward}, door, "set"});
                add({EntityType::Switch, {anyCellOf({to})}, "lever-" + door, "set"});
            } else {
                const std::string crystal = "crystal-" + std::to_string(index / 2) + '-' + suffix;
                add({EntityType::Gate, {gate}, index % 2 == 0 ? crystal : "not " + crystal});
                add({EntityType::Switch, {anyCellOf({from})}, crystal, "toggle"});
            }
        }
    }

    /// Joins the screens of an area in a random tree, with some of its doors locked. With no `key`, each lock
    /// has an item of its own that is kept.
    std::vector<Screen> grow(const CellRect& area, int locks, const std::string& key) {
        doorways_.emplace_back();
        std::vector<Screen> joined{{area.origin.x, area.origin.y}};
        for (int left = area.size.area() - 1; left > 0;) {
            const Screen from = joined[random_.below(static_cast<int>(joined.size()))];
            const Compass side = kCompassOrder[random_.below(4)];
            const Cell next = Cell{from.column, from.row} + stepToward(side);
            if (!area.contains(next) || std::ranges::count(joined, Screen{next.x, next.y}) > 0) {
                continue;
            }
            const Cell door = map_.geometry().side(from, side).centre();
            map_.terrain.set(door, Tile::Open);
            map_.terrain.set(door + stepToward(side), Tile::Open);
            if (random_.below(left--) < locks) {
                const std::string item = key.empty() ? "tool " + std::to_string(locks) : key;
                add({EntityType::Lock, {door}, item, !key.empty()});
                add({EntityType::Item,
                     {anyCellOf(recipe_.isFair && !key.empty() ? std::vector{from} : joined)},
                     item});
                --locks;
            }
            joined.push_back({next.x, next.y});
            doorways_.back().push_back({from, joined.back(), door, stepToward(side)});
        }
        return joined;
    }

    Cell anyCellOf(const std::vector<Screen>& screens) {
        for (;;) {
            const Screen screen = screens[random_.below(static_cast<int>(screens.size()))];
            const int x = random_.between(2, 13);
            if (const Cell cell = map_.geometry().cellAt(screen, {x, random_.between(5, 8)});
                !occupies(map_.entities, cell)) {
                return cell;
            }
        }
    }

    void add(const Entity& entity) {
        map_.entities[unusedId(map_.entities, std::string(toString(entity.type)))] = entity;
    }

    AdventureRecipe recipe_;
    Random random_;
    Map map_;
    /// Those of the overworld, and then of each dungeon.
    std::vector<std::vector<Doorway>> doorways_;
};

} // namespace

Map adventureWorld(const AdventureRecipe& recipe, Seed seed) {
    return AdventureBuilder(recipe, seed).build();
}

} // namespace mapkiln
