#include "tests/support/support.h"

#include "bake/base/wording.h"
#include "cli/command.h"
#include "editor/core/document.h"
#include "formats/import/grids/text_grid.h"
#include "formats/import/rules/bare_grid.h"
#include "formats/io/json_reader.h"
#include "formats/maps/map_format.h"
#include "formats/writing/save_map.h"

#include <fmt/format.h>

#include <cstdlib>
#include <deque>
#include <fstream>
#include <iostream>
#include <set>
#include <sstream>
#include <thread>

namespace mapkiln {

namespace {

std::string outputOf(const TempFolder& scratch, const std::string& command) {
    const int status = runShell(fmt::format("({}) >'{}' 2>&1", command, scratch / "output"));
    std::string output = readFile(scratch / "output").bytes;
    INFO(command << '\n' << output);
    REQUIRE(status == 0);
    return output;
}

JsonValue expectedFaults() {
    return JsonValue::parse(readFile(sourcePath("tests/data/faults/expected.json")));
}

} // namespace

TestPath sourcePath(const std::string& relative) {
    return {std::filesystem::absolute(MAPKILN_SOURCE_DIR) / relative};
}

std::optional<TestPath> outsideCase(const std::string& relative) {
    TestPath path{std::filesystem::absolute(MAPKILN_OUTSIDE_CASES) / relative};
    if (!std::filesystem::exists(path)) {
        std::cout << "skipped: " << relative << " is absent\n";
        return std::nullopt;
    }
    return path;
}

TempFolder::TempFolder()
    : folder_(std::filesystem::temp_directory_path() /
              fmt::format("mapkiln-test-{:x}", std::random_device()())) {
    std::filesystem::create_directories(folder_);
}

TempFolder::~TempFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(folder_, ignored);
}

std::string TempFolder::write(const std::string& name, std::string_view bytes) const {
    const std::filesystem::path path = folder_ / pathFromUtf8(name);
    std::filesystem::create_directories(path.parent_path());
    REQUIRE(std::ofstream(path, std::ios::binary).write(bytes.data(), std::ssize(bytes)).flush().good());
    return *this / name;
}

Map loadMap(const std::filesystem::path& path, const ImportOptions& options) {
    return importMap(readFile(path), options).map;
}

std::vector<std::string> saveMap(const Map& map, const std::filesystem::path& path) {
    FileStore files;
    files.allowReplacing(path, contentsOf(path));
    return saveMap(files, map, path, formatToWrite(path)).lost;
}

Outcome mapkilnCommand(std::vector<std::string> arguments) {
    std::ostringstream out;
    std::ostringstream err;
    const ExitStatus status = runCommandLine(std::move(arguments), {out, err});
    return {static_cast<int>(status), out.str(), err.str()};
}

void skipWithout(const std::string& program) {
    if (runShell("command -v " + program + " >/dev/null") != 0) {
        FAIL("skipped: " << program << " is not installed");
    }
}

std::string runInFolder(const TempFolder& scratch, const std::string& command) {
    return outputOf(TempFolder(), fmt::format("cd '{}' && {}", scratch / "", command));
}

std::string compileAndRunC(const TempFolder& scratch, const std::vector<std::string>& sources) {
    return outputOf(
        scratch, fmt::format("cd '{}' && '{}' -std=c11 -Wall -Wextra -Werror -I. {} -o program && ./program",
                             scratch / "", MAPKILN_C_COMPILER, fmt::join(sources, " ")));
}

Map drawnMap(const std::vector<std::string>& rows, Size screen, bool wraps) {
    Map map = importMap({"drawn.txt", fmt::format("{}", fmt::join(rows, "\n"))},
                        {.screenSize = screen, .wraps = wraps})
                  .map;
    map.settings.guessedStart.reset();
    return map;
}

std::vector<std::string> rowsOf(const Tiles& tiles) {
    std::vector<std::string> rows(tiles.size().height);
    for (int y = 0; y < tiles.size().height; ++y) {
        rows[y] = textRow(tiles, y);
    }
    return rows;
}

std::string faultPath(const std::string& name) {
    return toUtf8(sourcePath("tests/data/faults/" + name));
}

Map faultyMap(const std::string& name) {
    ImportOptions options;
    if (const std::optional<JsonValue> arguments = expectedFaults()[name].find("args")) {
        REQUIRE(arguments->dump() == R"(["--screen", "32x24"])");
        options.screenSize = Size{32, 24};
    }
    return loadMap(faultPath(name), options);
}

std::vector<std::string> faultyMapNames() {
    return expectedFaults().keys();
}

Map noiseMap(Random& random) {
    const Geometry geometry{{random.between(1, 4), random.between(1, 3)},
                            {random.between(1, 7), random.between(1, 6)},
                            random.percent(50)};
    const int walls = random.between(5, 55);
    Map map = makeMap(kRooms, Terrain(geometry));
    for (const Cell cell : geometry.cells()) {
        map.terrain.set(cell, random.percent(walls) ? Tile::Wall : Tile::Open);
    }
    return map;
}

Patch changing(Cell cell, Tile tile) {
    Patch patch;
    patch.cells[MapLayer::Walls] = {
        {cell, static_cast<CellValue>(inverted(tile)), static_cast<CellValue>(tile)}};
    return patch;
}

Cell anyCell(const Geometry& geometry, Random& random) {
    return {random.below(geometry.worldSize().width), random.below(geometry.worldSize().height)};
}

Grid<Steps> plainDistances(const Terrain& terrain, Cell from, std::optional<CellRect> area) {
    Grid<Steps> distances(terrain.geometry().worldSize(), kUnreachable);
    std::deque<Cell> queue;
    if (terrain.isOpen(from)) {
        distances[from] = 0;
        queue.push_back(from);
    }
    for (; !queue.empty(); queue.pop_front()) {
        for (const Compass direction : kCompassOrder) {
            const Cell raw = queue.front() + stepToward(direction);
            if (terrain.isWall(raw) || (area && !area->contains(raw))) {
                continue;
            }
            if (const Cell next = *terrain.geometry().locate(raw); distances[next] == kUnreachable) {
                distances[next] = distances[queue.front()] + 1;
                queue.push_back(next);
            }
        }
    }
    return distances;
}

void awaitL2(Document& document) {
    while (document.awaitsJobs()) {
        document.pollJobs();
        std::this_thread::yield();
    }
}

std::vector<std::string> codesOf(const Baker& baked, Severity severity) {
    std::set<std::string> codes;
    for (const Finding& finding : baked.findings()) {
        if (finding.severity == severity) {
            codes.emplace(toString(finding.code));
        }
    }
    return {codes.begin(), codes.end()};
}

} // namespace mapkiln
