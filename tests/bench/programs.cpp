#include "formats/maps/map_format.h"
#include "tests/bench/largest_world.h"
#include "tests/bench/suite.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <filesystem>
#include <fstream>
#include <stdexcept>

namespace mapkiln {

namespace {

using Command = std::vector<std::string>;

void writeMap(const Map& map, const std::string& path) {
    std::ofstream(path, std::ios::binary) << formatToWrite(path).write(map);
}

Seconds runToEnd(Command command) {
    std::vector<char*> words;
    for (std::string& word : command) {
        words.push_back(word.data());
    }
    words.push_back(nullptr);
    posix_spawn_file_actions_t quietly;
    posix_spawn_file_actions_init(&quietly);
    posix_spawn_file_actions_addopen(&quietly, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    posix_spawn_file_actions_adddup2(&quietly, STDOUT_FILENO, STDERR_FILENO);
    int status = -1;
    const Seconds time = timed([&] {
        if (pid_t child = 0; posix_spawnp(&child, words[0], &quietly, nullptr, words.data(), environ) == 0) {
            waitpid(child, &status, 0);
        }
    });
    posix_spawn_file_actions_destroy(&quietly);
    if (status != 0) {
        throw std::runtime_error(command[0] + " failed");
    }
    return time;
}

/// A child of this process would report this one's peak if that were higher, so GNU time stands between.
double peakMegabytes(Command command) {
    command.insert(command.begin(), {"time", "-f", "%M", "-o", scratchFile("peak.txt")});
    runToEnd(command);
    double kibibytes = 0;
    std::ifstream(scratchFile("peak.txt")) >> kibibytes;
    return kibibytes * 1024 / 1e6;
}

void addProgram(const std::string& name, const Command& command) {
    measure(name, [command](benchmark::State& state) {
        // A bake leaves unchanged files alone, and that would be less work.
        std::filesystem::remove_all(scratchFile("out"));
        state.counters["peak MB"] = peakMegabytes(command);
        std::filesystem::remove_all(scratchFile("out"));
        return runToEnd(command);
    });
}

void addAtBothSizes(const std::string& name, const std::string& verb, const Command& options) {
    for (const std::string size : {"8x8", "32x20"}) {
        Command command{MAPKILN_PROGRAM, verb, scratchFile(size + ".kiln.json")};
        command.insert(command.end(), options.begin(), options.end());
        addProgram(std::string("Process: ").append(name).append(", ").append(size), command);
    }
    compare("32x20 against 8x8: " + name, "Process: " + name + ", 32x20", "Process: " + name + ", 8x8");
}

/// 1,000 x 1,000 cells in two layers, and 10,000 tile objects that inherit from their tiles and classes.
std::string largeTiledMap() {
    constexpr int kSide = 1000;
    std::string floor;
    std::string walls;
    std::string objects;
    for (const Cell cell : CellRect{{}, {kSide, kSide}}) {
        const char* comma = cell == Cell{} ? "" : ",";
        floor += fmt::format("{}2", comma);
        walls += fmt::format("{}{}", comma, cell.x % 4 == 3 && cell.y % 4 == 3 ? 1 : 0);
        if (cell.x % 10 == 0 && cell.y % 10 == 0) {
            objects += fmt::format(
                R"(<object id="{}" gid="3" x="{}" y="{}" width="16" height="16"><properties><property name="count" type="int" value="2"/></properties></object>)",
                cell.y * kSide + cell.x + 1, 16 * cell.x, 16 * cell.y + 16);
        }
    }
    return fmt::format(
        R"(<map orientation="orthogonal" width="{0}" height="{0}" tilewidth="16" tileheight="16">
<tileset firstgid="1" name="t" tilewidth="16" tileheight="16" tilecount="3">
<tile id="2" type="Chest"><properties><property name="item" value="coin"/></properties></tile></tileset>
<layer name="Floor" width="{0}" height="{0}"><data encoding="csv">{1}</data></layer>
<layer name="Walls" width="{0}" height="{0}"><data encoding="csv">{2}</data></layer>
<objectgroup name="Things">{3}</objectgroup></map>)",
        kSide, floor, walls, objects);
}

void addOnLargeTiledMap() {
    std::filesystem::create_directories(scratchFile("tiled"));
    std::ofstream(scratchFile("tiled/large.tmx")) << largeTiledMap();
    std::ofstream(scratchFile("tiled/game.tiled-project"))
        << R"({"folders": ["."], "propertyTypes": [{"name": "Chest", "type": "class",
"members": [{"name": "locked", "type": "bool", "value": false}]}]})";
    addProgram("Process: check, large Tiled map", {MAPKILN_PROGRAM, "check", scratchFile("tiled/large.tmx")});
}

/// Two runs of each are enough, as only their memory is of interest.
void addOnLargestWorld() {
    const std::string map = scratchFile("largest.kiln.json");
    writeMap(largestWorld(), map);
    for (Command command :
         std::vector<Command>{{"check", map},
                              {"route", map, "2,2", "520,520"},
                              {"render", map, "-o", scratchFile("largest.png")},
                              {"diff", map, map},
                              {"merge", map, map, map, "-o", scratchFile("merged.kiln.json")},
                              {"bake", map, "--emit", "map", "-o", scratchFile("out")}}) {
        const std::string name = "Process: " + command.front() + ", largest world";
        command.insert(command.begin(), MAPKILN_PROGRAM);
        measure(
            name,
            [command](benchmark::State& state) {
                return timed([&] { state.counters["peak MB"] = peakMegabytes(command); });
            },
            2);
    }
}

} // namespace

void addProgramBenchmarks() {
    writeMap(usualWorld(), scratchFile("8x8.tmx"));
    writeMap(usualWorld(), scratchFile("8x8.kiln.json"));
    writeMap(largeWorld(), scratchFile("32x20.kiln.json"));
    setenv("QT_QPA_PLATFORM", "offscreen", 1);
    // Tiled gets settings of its own: no extensions, and no requests for news or updates.
    setenv("XDG_CONFIG_HOME", scratchFile("config").c_str(), 1);
    std::filesystem::create_directories(scratchFile("config/mapeditor.org"));
    std::ofstream(scratchFile("config/mapeditor.org/tiled.conf"))
        << "[Install]\nCheckForUpdates=false\nDisplayNews=false\n";
    addProgram("Process: bake TMX",
               {MAPKILN_PROGRAM, "bake", scratchFile("8x8.tmx"), "-o", scratchFile("out")});
    addProgram("Process: Tiled exports TMX",
               {"tiled", "--export-map", "json", scratchFile("8x8.tmx"), scratchFile("exported.tmj")});
    compare("Baking a TMX, against Tiled's export", "Process: Tiled exports TMX", "Process: bake TMX");

    addAtBothSizes("load and save", "convert", {scratchFile("copy.kiln.json")});
    addAtBothSizes("check", "check", {});
    addAtBothSizes("bake bin", "bake", {"--emit", "bin", "-o", scratchFile("out")});
    addOnLargeTiledMap();
    addOnLargestWorld();
}

} // namespace mapkiln
