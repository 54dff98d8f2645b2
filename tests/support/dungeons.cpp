#include "tests/support/dungeons.h"

#include "bake/map/entity_clashes.h"

#include <algorithm>

namespace mapkiln {

namespace {

std::string noiseCondition(Random& random, int depth) {
    const int form = random.below(depth == 0 ? 3 : 7);
    if (form < 3) {
        constexpr std::array kTests{"red", "red",      "red",  "blue",      "blue",
                                    "key", "key >= 2", "raft", "raft >= 2", "red >= 0"};
        return std::string(random.percent(35) ? "not " : "") +
               kTests[random.below(random.percent(50) ? 5 : kTests.size())];
    }
    const std::string left = noiseCondition(random, depth - 1);
    const std::string both = left + (form % 2 == 0 ? " and " : " or ") + noiseCondition(random, depth - 1);
    return random.percent(50) ? both : (random.percent(50) ? "not (" : "(") + both + ')';
}

Entity noiseEntity(EntityType type, const Geometry& geometry, Random& random) {
    Entity entity{type, {anyCell(geometry, random)}};
    while (random.percent(30)) {
        const Cell beside = entity.cells.back() + stepToward(kCompassOrder[random.below(4)]);
        entity.cells.push_back(random.percent(20) ? anyCell(geometry, random)
                                                  : geometry.locate(beside).value_or(entity.cells.back()));
    }
    entity.sortCells();
    if (entity.type == EntityType::Item || entity.type == EntityType::Lock) {
        entity[entity.type == EntityType::Item ? kItemField : kNeedsField] =
            random.percent(70) ? "key" : "raft";
        if (entity.has(kSpendsField)) {
            entity[kSpendsField] = random.percent(entity.item() == "key" ? 90 : 10);
        }
    } else if (entity.type == EntityType::Warp && random.percent(90)) {
        entity.setTo(anyCell(geometry, random));
    } else if (entity.type == EntityType::Ledge) {
        entity[kTowardField] = kCompassOrder[random.below(4)];
    } else if (entity.type == EntityType::Switch) {
        entity[kFlagField] = random.percent(70) ? "red" : "blue";
        entity[kDoesField] = std::string(kSwitchChoices[random.below(3)]);
    } else if (entity.type == EntityType::Gate) {
        entity[kWhenField] = noiseCondition(random, random.below(3));
    }
    return entity;
}

} // namespace

Map drawnDungeon(const std::vector<std::string>& rows) {
    const std::map<char, Entity> kinds{{'G', {EntityType::Goal, {}}},
                                       {'M', {EntityType::Marker, {}}},
                                       {'k', {EntityType::Item, {}, "key"}},
                                       {'D', {EntityType::Lock, {}, "key", true}},
                                       {'r', {EntityType::Item, {}, "raft"}},
                                       {'~', {EntityType::Lock, {}, "raft", false}},
                                       {'*', {EntityType::Switch, {}, "red", "toggle"}},
                                       {'+', {EntityType::Switch, {}, "red", "set"}},
                                       {'-', {EntityType::Switch, {}, "red", "clear"}},
                                       {'R', {EntityType::Gate, {}, "red"}},
                                       {'B', {EntityType::Gate, {}, "not red"}}};
    const Size size{static_cast<int>(rows.front().size()), static_cast<int>(rows.size())};
    Map map = makeMap(kRooms, Terrain({{1, 1}, size}));
    const auto signAt = [&](Cell cell) { return rows[cell.y][cell.x]; };
    for (const Cell cell : map.geometry().cells()) {
        const char sign = signAt(cell);
        Entity entity;
        if (kinds.contains(sign)) {
            entity = kinds.at(sign);
        } else if (const std::size_t arrow = std::string_view("^>v<").find(sign);
                   arrow != std::string_view::npos) {
            entity = {EntityType::Ledge, {}, kCompassOrder[arrow]};
        } else if (sign >= '1' && sign <= '9') {
            entity = {EntityType::Warp, {}};
            for (const Cell other : map.geometry().cells()) {
                entity.setTo(other != cell && signAt(other) == sign ? other : entity.to());
            }
        } else {
            map.terrain.set(cell, sign == '#' ? Tile::Wall : Tile::Open);
            map.entities.at(startId(0)).cell() = sign == 'S' ? cell : map.firstStart();
            continue;
        }
        entity.cells = {cell};
        map.entities[sign + toString(cell)] = entity;
    }
    return map;
}

Map noiseDungeon(Random& random) {
    const int width = random.between(2, 7);
    const Size size{width, random.between(1, 5)};
    Map map = makeMap(kRooms, Terrain({{1, 1}, size, random.percent(20)}));
    for (const int density = random.between(0, 35); const Cell cell : map.geometry().cells()) {
        map.terrain.set(cell, random.percent(density) ? Tile::Wall : Tile::Open);
    }
    map.terrain.set(map.entities.at(startId(0)).cell() = anyCell(map.geometry(), random), Tile::Open);
    constexpr std::array kTypes{EntityType::Item, EntityType::Item,  EntityType::Item,
                                EntityType::Lock, EntityType::Lock,  EntityType::Lock,
                                EntityType::Warp, EntityType::Ledge, EntityType::Marker};
    for (int left = random.between(2, 11); left > 0; --left) {
        const Entity entity = noiseEntity(
            left == 1 || random.percent(3) ? EntityType::Goal : kTypes[random.below(kTypes.size())],
            map.geometry(), random);
        const EntityId id = "e" + std::to_string(left);
        if (map.entities[id] = entity; findClash(map.entities)) {
            map.entities.erase(id);
        }
    }
    return map;
}

Map noiseDungeonWithSwitches(Random& random) {
    Map map = noiseDungeon(random);
    for (int left = random.between(2, 7); left > 0; --left) {
        const EntityId id = "s" + std::to_string(left);
        map.entities[id] =
            noiseEntity(left % 2 == 0 ? EntityType::Gate : EntityType::Switch, map.geometry(), random);
        if (findClash(map.entities)) {
            map.entities.erase(id);
        }
    }
    if (random.percent(25)) {
        map.settings.saveAndQuit = {true, random.percent(50) ? std::set<std::string>{"red"}
                                                             : std::set<std::string>{}};
    }
    return map;
}

Map everyKindOfEntity() {
    Map map = drawnDungeon({"S.k.D.1#1.G", "..r.#v.#...", "....#..#.M."});
    map.entities["lake \"Süd\" <&> $@^ ?\?/"] = {EntityType::Lock, {{0, 1}, {0, 2}, {1, 2}}, "raft", false};
    map.entities["crystal"] = {EntityType::Switch, {{3, 2}}, "or else", "toggle"};
    map.entities["portcullis"] = {EntityType::Gate, {{5, 2}}, R"(not "or else" or key >= 2)"};
    map.entities["way out"] = {EntityType::Warp, {{10, 2}}};
    map.entities["start 0"] = {EntityType::Note, {{7, 1}}, "two\nlines"};
    map.entities["k2,0"].foreignKeys = {{"sprite", R"("gold")"}};
    return map;
}

} // namespace mapkiln
