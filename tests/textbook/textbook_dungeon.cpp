#include "tests/textbook/textbook_dungeon.h"

#include <algorithm>
#include <unordered_map>

namespace mapkiln {

namespace {

struct WholeState {
    Cell cell;
    std::uint64_t used = 0;
    bool hasWon = false;
    bool hasLeft = false;

    bool operator==(const WholeState&) const = default;
};

struct WholeStateHash {
    std::size_t operator()(const WholeState& state) const {
        return state.used * 0x9E3779B97F4A7C15 + std::size_t{1031} * state.cell.y + state.cell.x;
    }
};

class PlainRules {
public:
    explicit PlainRules(const Map& map)
        : terrain_(map.terrain), start_(map.firstStart()), onCell_(map.geometry().worldSize()) {
        for (const auto& [id, entity] : named(map.entities)) {
            for (const Cell cell : entity.cells) {
                onCell_[cell].push_back(entities_.size());
            }
            isOpenAtStart_.push_back(entity.type == EntityType::Lock && entity.covers(map.firstStart()));
            entities_.push_back(entity);
        }
    }

    WholeState arrive(WholeState state, Cell cell) const {
        state.cell = cell;
        for (const std::size_t index : onCell_[cell]) {
            state.used |= entities_[index].type == EntityType::Item ? std::uint64_t{1} << index : 0;
            state.hasWon = state.hasWon || entities_[index].type == EntityType::Goal;
        }
        return state;
    }

    WholeState comingBack(WholeState state) const {
        state.hasLeft = false;
        return arrive(state, start_);
    }

    /// Returns nothing if the step is not allowed.
    std::optional<WholeState> step(WholeState state, Compass direction, std::set<Cell>& visited) const {
        const std::optional<Cell> onto = terrain_.stepFrom(state.cell, direction);
        if (state.hasWon || state.hasLeft || !onto || !obeysLedges(state.cell, direction) ||
            !obeysLedges(*onto, direction)) {
            return std::nullopt;
        }
        const Entity* warp = nullptr;
        for (const std::size_t index : onCell_[*onto]) {
            const Entity& entity = entities_[index];
            if (entity.type == EntityType::Lock && !isOpenAtStart_[index] && (state.used >> index & 1) == 0) {
                if (countOf(entity.item(), state.used) == 0) {
                    return std::nullopt;
                }
                state.used |= std::uint64_t{1} << index;
            }
            warp = entity.type == EntityType::Warp ? &entity : warp;
        }
        state = arrive(state, *onto);
        if (warp != nullptr && !state.hasWon) {
            if (warp->to() && terrain_[*warp->to()] == Tile::Wall) {
                return std::nullopt;
            }
            visited.insert(*onto);
            state.hasLeft = !warp->to();
            return state.hasLeft ? state : arrive(state, *warp->to());
        }
        return state;
    }

private:
    bool obeysLedges(Cell cell, Compass direction) const {
        return std::ranges::none_of(onCell_[cell], [&](std::size_t index) {
            return entities_[index].type == EntityType::Ledge && entities_[index].direction() != direction;
        });
    }

    int countOf(const std::string& item, std::uint64_t used) const {
        int count = 0;
        for (std::size_t index = 0; index < entities_.size(); ++index) {
            if (const Entity& entity = entities_[index]; (used >> index & 1) != 0 && entity.item() == item) {
                count += (entity.type == EntityType::Item ? 1 : 0) - (entity.spends() ? 1 : 0);
            }
        }
        return count;
    }

    const Terrain& terrain_;
    Cell start_;
    std::vector<Entity> entities_;
    std::vector<bool> isOpenAtStart_;
    Grid<std::vector<std::size_t>> onCell_;
};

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
        return std::move(map_);
    }

private:
    /// Joins the screens of an area in a random tree, with some of its doors locked. With no `key`, each lock
    /// has an item of its own that is kept.
    std::vector<Screen> grow(const CellRect& area, int locks, const std::string& key) {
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
};

std::vector<bool> statesLeadingTo(std::vector<std::size_t> ends,
                                  const std::vector<std::vector<std::size_t>>& previous) {
    std::vector<bool> leads(previous.size());
    while (!ends.empty()) {
        const std::size_t state = ends.back();
        ends.pop_back();
        if (!leads[state]) {
            leads[state] = true;
            ends.insert(ends.end(), previous[state].begin(), previous[state].end());
        }
    }
    return leads;
}

} // namespace

TextbookDungeon::TextbookDungeon(const Map& map) {
    const PlainRules rules(map);
    std::vector<WholeState> states{rules.arrive({}, map.firstStart())};
    std::unordered_map<WholeState, std::size_t, WholeStateHash> numbers{{states.front(), 0}};
    std::vector<int> distances{0};
    std::vector<std::vector<std::size_t>> previous(1);
    std::vector<std::size_t> winning;
    const auto addStep = [&](std::size_t from, const WholeState& next) {
        const auto [known, isNew] = numbers.try_emplace(next, states.size());
        if (isNew) {
            states.push_back(next);
            distances.push_back(distances[from] + 1);
            previous.emplace_back();
        }
        previous[known->second].push_back(from);
    };
    const auto search = [&](std::size_t first, std::set<Cell>& visited, bool comesBack) {
        for (std::size_t from = first; from < states.size(); ++from) {
            const WholeState state = states[from];
            visited.insert(state.cell);
            if (state.hasWon) {
                winning.push_back(from);
            } else if (state.hasLeft && comesBack) {
                addStep(from, rules.comingBack(state));
            }
            for (const Compass direction : kCompassOrder) {
                if (const auto next = rules.step(state, direction, visited)) {
                    addStep(from, *next);
                }
            }
        }
    };
    search(0, reachable, false);
    steps = winning.empty() ? std::nullopt : std::optional(distances[winning.front()]);
    stateCount = states.size();
    // Coming back in only shows that a player is not stuck. It reaches nothing that counts.
    for (std::size_t from = 0; from < stateCount; ++from) {
        if (states[from].hasLeft) {
            addStep(from, rules.comingBack(states[from]));
        }
    }
    std::set<Cell> uncounted;
    search(stateCount, uncounted, true);
    const std::vector<bool> canWin = statesLeadingTo(winning, previous);
    for (std::size_t state = 0; steps && !softLockSteps && state < stateCount; ++state) {
        softLockSteps =
            canWin[state] || states[state].hasLeft ? std::nullopt : std::optional(distances[state]);
    }
}

Map adventureWorld(const AdventureRecipe& recipe, Seed seed) {
    return AdventureBuilder(recipe, seed).build();
}

} // namespace mapkiln
