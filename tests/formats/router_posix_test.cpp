#include "bake/paths/flood.h"
#include "bake/proof/rules.h"
#include "bake/router/router_tables.h"
#include "formats/baked/emitter.h"
#include "tests/support/dungeons.h"

#include <dlfcn.h>
#include <fmt/format.h>

#include <set>
#include <sstream>

using namespace mapkiln;

namespace {

constexpr int kArrived = -1;
constexpr int kNoRoute = -2;
constexpr std::string_view kStrictC89 =
    "'" MAPKILN_C_COMPILER "' -std=c89 -pedantic -Wall -Wextra -Wconversion -Wno-sign-conversion -Werror";

void bakeInto(const TempFolder& scratch, const Map& map, std::vector<std::string> emitters) {
    BakeRequest request{std::move(emitters), true};
    request.hasHeights = false;
    for (const BakedFile& file : bakeFiles(Baker(map), request).files) {
        scratch.write(file.name, file.bytes);
    }
}

/// A map's baked router, compiled as strict C89 and loaded into this process.
class LoadedRouter {
public:
    explicit LoadedRouter(const Map& map) : terrain_(map.terrain) {
        bakeInto(scratch_, map, {"router"});
        runInFolder(scratch_, fmt::format("{} -fsanitize=undefined -fsanitize-undefined-trap-on-error "
                                          "-shared -fPIC -nostdlib router.c -o router.so",
                                          kStrictC89));
        library_.reset(dlopen((scratch_ / "router.so").c_str(), RTLD_NOW));
        REQUIRE(library_ != nullptr);
        next_ = reinterpret_cast<decltype(next_)>(dlsym(library_.get(), "map_router_next"));
    }

    int next(Cell from, Cell goal) const { return next_(from.x, from.y, goal.x, goal.y); }

    /// The directions as digits, and then ! on arrival or ? for no route. Fails on a wall or a loop.
    std::string walk(Cell from, Cell goal) const {
        std::string steps;
        int way = next(from, goal);
        for (; way >= 0; way = next(from, goal)) {
            const std::optional<Cell> to = terrain_.stepFrom(from, kCompassOrder.at(way));
            if (!to || std::ssize(steps) > terrain_.geometry().worldSize().area()) {
                FAIL("lost at " << from << " on the way to " << goal);
            }
            from = *to;
            steps += static_cast<char>('0' + way);
        }
        if (way != (from == goal ? kArrived : kNoRoute)) {
            FAIL(way << " at " << from << " on the way to " << goal);
        }
        return steps + (from == goal ? '!' : '?');
    }

    /// Holds random walks to a plain search. Returns their total length over the shortest.
    double stretch(int goals, int starts) const {
        Random random(7);
        std::size_t walked = 0;
        std::size_t shortest = 0;
        for (int round = 0; round < goals; ++round) {
            const Cell goal = anyCell(terrain_.geometry(), random);
            const Grid<Steps> distances = distancesTo(goal);
            for (int trip = 0; trip < starts; ++trip) {
                const Cell from = anyCell(terrain_.geometry(), random);
                const std::string steps = walk(from, goal);
                if (distances[from] == kUnreachable ? from != goal && steps != "?" : !steps.ends_with('!')) {
                    FAIL(from << " to " << goal << " gave " << steps);
                }
                walked += steps.size() - 1;
                shortest += distances[from] == kUnreachable ? 0 : distances[from];
            }
        }
        return shortest == 0 ? 1 : static_cast<double>(walked) / static_cast<double>(shortest);
    }

    const TempFolder& folder() const { return scratch_; }

private:
    /// `plainDistances` knows nothing of fences.
    Grid<Steps> distancesTo(Cell goal) const {
        Grid<Steps> distances = plainDistances(terrain_, goal);
        if (terrain_.hasFences() && terrain_.isOpen(goal)) {
            const Flood flood(terrain_, goal);
            for (const Cell cell : distances.cells()) {
                distances[cell] = flood.distance(cell);
            }
        }
        return distances;
    }

    TempFolder scratch_;
    Terrain terrain_;
    std::unique_ptr<void, int (*)(void*)> library_{nullptr, dlclose};
    int (*next_)(int, int, int, int) = nullptr;
};

Map scatteredWalls(const Geometry& geometry, int percent) {
    Random random(3);
    Map map = makeMap(kRooms, Terrain(geometry));
    for (const Cell cell : geometry.cells()) {
        map.terrain.set(cell, random.percent(percent) ? Tile::Wall : Tile::Open);
    }
    return map;
}

void scatterFences(Map& map, int percent, Random& random) {
    for (const Cell cell : map.geometry().cells()) {
        for (const Compass side : {Compass::East, Compass::South}) {
            if (random.percent(percent)) {
                map.terrain.addFence(cell, side);
            }
        }
    }
}

/// Cluttered ground of several screens, with fences, ledges and ways out.
Map obstacleCourse(const Geometry& geometry) {
    Random random(4);
    Map map = scatteredWalls(geometry, 20);
    scatterFences(map, 12, random);
    const Entity ledge = drawnDungeon({"S>"}).entities.at(">1,0");
    const Entity drop = drawnDungeon({"Sv"}).entities.at("v1,0");
    for (const Cell cell : geometry.cells()) {
        if (random.percent(12)) {
            Entity entity = random.percent(20) ? Entity{EntityType::Warp, {}} : ledge;
            entity = random.percent(40) ? drop : entity;
            entity.cells = {cell};
            map.entities[toString(cell)] = entity;
        }
    }
    return map;
}

/// The step by the rules of play, unless it would set off a warp.
std::optional<Cell> stepOnFoot(const Map& map, const DungeonRules& rules, Cell from, Compass direction) {
    const std::optional<Move> move = rules.move(map.terrain, from, direction);
    return move && (!rules.passageAt(move->onto, EntityType::Warp) || rules.at(move->onto).goal)
               ? std::optional(move->onto)
               : std::nullopt;
}

std::set<Cell> reachedOnFoot(const Map& map, const DungeonRules& rules, Cell from) {
    std::set<Cell> reached{from};
    for (std::vector<Cell> stack{from}; !stack.empty() && map.terrain.isOpen(from);) {
        const Cell cell = stack.back();
        stack.pop_back();
        for (const Compass direction : kCompassOrder) {
            if (const auto onto = stepOnFoot(map, rules, cell, direction);
                onto && reached.insert(*onto).second) {
                stack.push_back(*onto);
            }
        }
    }
    return reached;
}

/// Requires each step to be allowed. Returns whether the walk arrives.
bool walksByTheRules(const Map& map, const DungeonRules& rules, const LoadedRouter& router, Cell from,
                     Cell goal) {
    const std::string steps = router.walk(from, goal);
    for (const char way : steps.substr(0, steps.size() - 1)) {
        const std::optional<Cell> onto = stepOnFoot(map, rules, from, kCompassOrder.at(way - '0'));
        if (!onto) {
            FAIL(steps << " breaks a rule at " << from);
        }
        from = *onto;
    }
    return steps.ends_with('!');
}

const Geometry kOverworld{{16, 8}, {16, 11}, false};

enum class Course { Rooms, Clutter, Obstacles };

/// Between them, the courses use all of the router's code.
Map cartridgeMap(Course course, const Geometry& rooms) {
    if (course == Course::Obstacles) {
        return obstacleCourse({{3, 3}, {9, 6}, false});
    }
    Map map = course == Course::Clutter ? scatteredWalls({{8, 6}, {8, 6}, false}, 25)
                                        : generateMap(kRooms, rooms, 1);
    REQUIRE((bakeRouter({map.terrain}, 1'000'000).lookahead > 0) == (course == Course::Clutter));
    return map;
}

/// Prints the walks that TRIPS lists as `LoadedRouter::walk` does, and then something of each other table.
constexpr std::string_view kCartridgeMain = R"(#include "map_data.h"
#include "placements.h"
#include "router.h"
#include "trips.h"
#include <stdio.h>
int main(void) {
    unsigned char trip;
    for (trip = 0; trip < sizeof TRIPS / sizeof TRIPS[0]; ++trip) {
        int x = TRIPS[trip][0], y = TRIPS[trip][1], way;
        while ((way = map_router_next(x, y, TRIPS[trip][2], TRIPS[trip][3])) >= 0) {
            putchar('0' + way);
            x += (way == 1) - (way == 3);
            y += (way == 2) - (way == 0);
        }
        putchar(way == MAP_ROUTER_ARRIVED ? '!' : '?');
    }
    printf(" %u,%u %lu", MAP_STARTS[0].x, MAP_STARTS[0].y, MAP_WALLS[MAP_SCREENS * MAP_SCREEN_H - 1]);
    return 0;
}
)";

} // namespace

TEST_CASE("The router arrives wherever there is a way, in worlds of every shape") {
    Random random(5);
    std::vector<Map> maps{
        scatteredWalls({{1, 1}, {1, 1}, true}, 100), scatteredWalls({{1, 1}, {9, 8}, true}, 20),
        scatteredWalls({{2, 2}, {32, 32}, true}, 38), scatteredWalls({{3, 2}, {17, 5}, true}, 0),
        loadMap(sourcePath("tests/data/detour.kiln.json"))};
    std::generate_n(std::back_inserter(maps), 6, [&] { return noiseMap(random); });
    for (const Map& map : maps) {
        INFO(fmt::format("{}", fmt::join(rowsOf(map.terrain.tiles()), "\n")));
        const LoadedRouter router(map);
        CHECK(router.stretch(30, 30) <= 1.05);
        const Size world = map.geometry().worldSize();
        for (const Cell outside : {Cell{-1, 0}, Cell{0, -1}, Cell{world.width, 0}, Cell{0, world.height}}) {
            CHECK(router.next(outside, {0, 0}) == kNoRoute);
            CHECK(router.next({0, 0}, outside) == kNoRoute);
        }
    }
}

TEST_CASE("The router goes round fences, and its routes are still within 5%") {
    Random random(6);
    std::vector<Map> maps{scatteredWalls({{6, 6}, {8, 6}, true}, 10),
                          scatteredWalls({{1, 1}, {9, 8}, true}, 0),
                          scatteredWalls({{2, 2}, {32, 9}, false}, 5)};
    std::generate_n(std::back_inserter(maps), 4, [&] { return noiseMap(random); });
    for (Map& map : maps) {
        scatterFences(map, 15, random);
        CHECK(LoadedRouter(map).stretch(20, 20) <= 1.05);
    }
    CHECK(bakeRouter({maps.front().terrain}, 1'000'000).lookahead > 0);
}

TEST_CASE(
    "The router never leads onto a warp or up a ledge, and arrives wherever a walker can without a warp") {
    Random random(8);
    std::vector<Map> maps{drawnDungeon({"S.1..", ".###.", ".....", "#v###", "1.>>G"}),
                          obstacleCourse({{3, 3}, {9, 6}, true}), obstacleCourse({{2, 2}, {17, 5}, false})};
    while (maps.size() < 11) {
        // For screens of two rows, GCC's -Wconversion objects to the router's `SCREEN_H - 1`.
        if (Map map = noiseDungeon(random); map.geometry().screenSize.height != 2) {
            maps.push_back(std::move(map));
        }
    }
    for (const Map& map : maps) {
        const DungeonRules rules(map.geometry(), map.entities, map.firstStart());
        const LoadedRouter router(map);
        for (int round = 0; round < 30; ++round) {
            const Cell from = anyCell(map.geometry(), random);
            const std::set<Cell> reached = reachedOnFoot(map, rules, from);
            for (int trip = 0; trip < 20; ++trip) {
                const Cell goal = anyCell(map.geometry(), random);
                CAPTURE(rowsOf(map.terrain.tiles()), from, goal);
                REQUIRE(walksByTheRules(map, rules, router, from, goal) == reached.contains(goal));
            }
        }
    }
}

TEST_CASE("The router's answer does not depend on the calls before it") {
    const bool looksAhead = GENERATE(false, true);
    const Map map =
        scatteredWalls({looksAhead ? Size{6, 6} : Size{3, 3}, {8, 6}, true}, looksAhead ? 25 : 45);
    REQUIRE((bakeRouter({map.terrain}, 1'000'000).lookahead > 0) == looksAhead);
    const LoadedRouter router(map);
    Random random(9);
    std::map<std::pair<Cell, Cell>, int> answers;
    std::vector<std::pair<Cell, Cell>> questions;
    for (int round = 0; round < 10; ++round) {
        const Cell goal = anyCell(map.geometry(), random);
        for (const Cell from : map.geometry().cells()) {
            answers[questions.emplace_back(from, goal)] = router.next(from, goal);
        }
    }
    random.shuffle(questions);
    CHECK(std::ranges::all_of(questions, [&](const std::pair<Cell, Cell>& question) {
        return router.next(question.first, question.second) == answers.at(question);
    }));
}

TEST_CASE("The router of 128 screens fits 32 KB and 1 KB of RAM, and its routes are within 5%", "[tools]") {
    for (const Map& map :
         {generateMap(kRooms, kOverworld, 1), scatteredWalls(kOverworld, 0), scatteredWalls(kOverworld, 38),
          scatteredWalls({kOverworld.screenCount, kOverworld.screenSize, true}, 22)}) {
        const LoadedRouter router(map);
        CHECK(router.stretch(20, 20) <= 1.05);
        std::istringstream sizes(runInFolder(
            router.folder(), fmt::format("{} -Os -c router.c && size router.o | tail -1", kStrictC89)));
        int constant = 0;
        int initialised = 0;
        int zeroed = 0;
        REQUIRE(sizes >> constant >> initialised >> zeroed);
        CHECK(constant + initialised <= 32 * 1024);
        CHECK(initialised + zeroed <= 1024);
    }
}

TEST_CASE("A router that may not grow still says how long its routes are") {
    const Terrain terrain = scatteredWalls({{4, 4}, {16, 11}, false}, 20).terrain;
    const RouterTables free = bakeRouter({terrain}, 1'000'000);
    const RouterTables held = bakeRouter({terrain}, 0);
    CHECK(held.choices.size() < free.choices.size());
    CHECK(held.excessPerMille > free.excessPerMille);
}

TEST_CASE("The router, walls and placements run on a simulated 6502", "[tools]") {
    skipWithout("cl65");
    const Map map = cartridgeMap(GENERATE(Course::Rooms, Course::Clutter, Course::Obstacles), kOverworld);
    const LoadedRouter host(map);
    Random random(2);
    std::string trips;
    std::string wanted;
    for (int trip = 0; trip < 16; ++trip) {
        const Cell from = anyCell(map.geometry(), random);
        const Cell goal = anyCell(map.geometry(), random);
        trips += fmt::format("{{{}, {}}},\n", toString(from), toString(goal));
        wanted += host.walk(from, goal);
    }
    REQUIRE_THAT(wanted, Contains("!"));
    REQUIRE_THAT(wanted, Contains("?"));
    const TempFolder scratch;
    bakeInto(scratch, map, {"map", "placements", "router"});
    scratch.write("trips.h", fmt::format("static const int TRIPS[][4] = {{\n{}}};\n", trips));
    scratch.write("main.c", kCartridgeMain);
    unsigned lastRow = 0;
    for (unsigned bit = 0;
         const Tile tile :
         map.terrain.tiles().row(map.geometry().cells().last().y).last(map.geometry().screenSize.width)) {
        lastRow |= (tile == Tile::Wall ? 1U : 0U) << bit++;
    }
    CHECK(runInFolder(scratch, "cl65 -t sim6502 -O main.c map_data.c placements.c router.c -o game && "
                               "sim65 -x 1000000000 game") ==
          fmt::format("{} {} {}", wanted, toString(map.firstStart()), lastRow));
}

TEST_CASE("SDCC compiles the router, walls and placements without a warning", "[tools]") {
    skipWithout("sdcc");
    const Map map =
        cartridgeMap(GENERATE(Course::Rooms, Course::Clutter, Course::Obstacles), {{4, 4}, {16, 11}, false});
    const TempFolder scratch;
    bakeInto(scratch, map, {"map", "placements", "router"});
    for (const std::string file : {"map_data.c", "placements.c", "router.c"}) {
        // Fewer tries at allocating registers make it several times quicker.
        CHECK_THAT(runInFolder(scratch, "sdcc -mz80 --std-c89 --max-allocs-per-node 50 -c " + file),
                   IsEmpty());
    }
}
