#include "tests/support/dungeons.h"

#include <algorithm>

namespace mapkiln {

namespace {

DungeonEntity noiseEntity(DungeonType type, const Geometry& geometry, Random& random) {
    DungeonEntity entity{type, {anyCell(geometry, random)}};
    while (random.percent(30)) {
        const Cell beside = entity.cells.back() + stepToward(kCompassOrder[random.below(4)]);
        entity.cells.push_back(random.percent(20) ? anyCell(geometry, random)
                                                  : geometry.locate(beside).value_or(entity.cells.back()));
    }
    entity.sortCells();
    if (entity.type == DungeonType::Item || entity.type == DungeonType::Lock) {
        entity.item = random.percent(70) ? "key" : "raft";
        entity.spends = entity.type == DungeonType::Lock && random.percent(entity.item == "key" ? 90 : 10);
    } else if (entity.type == DungeonType::Warp && random.percent(90)) {
        entity.to = anyCell(geometry, random);
    } else if (entity.type == DungeonType::Ledge) {
        entity.toward = kCompassOrder[random.below(4)];
    }
    return entity;
}

} // namespace

Map drawnDungeon(const std::vector<std::string>& rows) {
    const std::map<char, DungeonEntity> kinds{{'G', {DungeonType::Goal}},
                                              {'M', {DungeonType::Marker}},
                                              {'k', {DungeonType::Item, {}, "key"}},
                                              {'D', {DungeonType::Lock, {}, "key", true}},
                                              {'r', {DungeonType::Item, {}, "raft"}},
                                              {'~', {DungeonType::Lock, {}, "raft"}}};
    const Size size{static_cast<int>(rows.front().size()), static_cast<int>(rows.size())};
    Map map = makeMap(kRooms, Terrain({{1, 1}, size}));
    const auto signAt = [&](Cell cell) { return rows[cell.y][cell.x]; };
    for (const Cell cell : map.geometry().cells()) {
        const char sign = signAt(cell);
        DungeonEntity entity;
        if (kinds.contains(sign)) {
            entity = kinds.at(sign);
        } else if (const std::size_t arrow = std::string_view("^>v<").find(sign);
                   arrow != std::string_view::npos) {
            entity = {.type = DungeonType::Ledge, .toward = kCompassOrder[arrow]};
        } else if (sign >= '1' && sign <= '9') {
            entity.type = DungeonType::Warp;
            for (const Cell other : map.geometry().cells()) {
                entity.to = other != cell && signAt(other) == sign ? other : entity.to;
            }
        } else {
            map.terrain.set(cell, sign == '#' ? Tile::Wall : Tile::Open);
            map.entities[startId(0)].cell = sign == 'S' ? cell : map.firstStart();
            continue;
        }
        entity.cells = {cell};
        map.dungeon[sign + toString(cell)] = entity;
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
    map.terrain.set(map.entities[startId(0)].cell = anyCell(map.geometry(), random), Tile::Open);
    constexpr std::array kTypes{DungeonType::Item, DungeonType::Item,  DungeonType::Item,
                                DungeonType::Lock, DungeonType::Lock,  DungeonType::Lock,
                                DungeonType::Warp, DungeonType::Ledge, DungeonType::Marker};
    for (int left = random.between(2, 11); left > 0; --left) {
        const DungeonEntity entity = noiseEntity(
            left == 1 || random.percent(3) ? DungeonType::Goal : kTypes[random.below(kTypes.size())],
            map.geometry(), random);
        const DungeonId id = "e" + std::to_string(left);
        if (map.dungeon[id] = entity; findClash(map.dungeon)) {
            map.dungeon.erase(id);
        }
    }
    return map;
}

Map everyKindOfEntity() {
    Map map = drawnDungeon({"S.k.D.1#1.G", "..r.#v.#...", "....#..#.M."});
    map.dungeon["lake \"Süd\" <&> $@^ ?\?/"] = {DungeonType::Lock, {{0, 1}, {0, 2}, {1, 2}}, "raft"};
    map.dungeon["way out"] = {DungeonType::Warp, {{10, 2}}};
    map.dungeon["start 0"] = {.type = DungeonType::Note, .cells = {{7, 1}}, .text = "two\nlines"};
    map.dungeon["k2,0"].foreignKeys = {{"sprite", R"("gold")"}};
    return map;
}

} // namespace mapkiln
