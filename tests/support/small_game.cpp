#include "tests/support/small_game.h"

#include "formats/maps/map_format.h"
#include "tests/support/sources.h"

#include <fmt/format.h>

#include <cctype>

namespace mapkiln {

namespace {

std::string propertiesXml(const TiledProperties& properties) {
    std::string xml;
    for (const auto& [name, value] : properties) {
        xml += fmt::format(R"(<property name="{}" value="{}"/>)", name, value);
    }
    return "<properties>" + xml + "</properties>";
}

} // namespace

std::string objectOn(const CellRect& cells, const std::string& type, const TiledProperties& properties,
                     const std::string& name) {
    return fmt::format(R"(<object name="{}" type="{}" x="{}" y="{}" width="{}" height="{}">{}</object>)",
                       name, type, 16 * cells.origin.x, 16 * cells.origin.y, 16 * cells.size.width,
                       16 * cells.size.height, propertiesXml(properties)) +
           '\n';
}

std::string objectAt(Cell cell, const std::string& type, const TiledProperties& properties,
                     const std::string& name) {
    return objectOn({cell, {1, 1}}, type, properties, name);
}

std::string doorAt(Cell cell, const std::string& map, Cell end) {
    return objectAt(cell, "door", {{"map", map}, {"x", std::to_string(end.x)}, {"y", std::to_string(end.y)}});
}

void SmallGame::addMap(const std::string& name, const std::vector<std::string>& rows,
                       const std::string& objects, const TiledProperties& properties) const {
    const Size size{static_cast<int>(rows.front().size()), static_cast<int>(rows.size())};
    std::string ground;
    std::string collision;
    for (const Cell cell : CellRect{{}, size}) {
        const char character = rows[cell.y][cell.x];
        ground += fmt::format("{},", std::isdigit(character) != 0 ? character - '0' + 1
                                                                  : static_cast<int>(character != ' '));
        collision += character == '#' ? "2," : "0,";
    }
    folder.write(
        "ground.tsx",
        fmt::format(
            R"(<tileset name="ground" tilewidth="16" tileheight="16" tilecount="4"><tile id="2">{}</tile><tile id="3" type="Rail"/></tileset>)",
            propertiesXml({{"enter", "up"}, {"leave", "down"}})));
    folder.write(
        "maps/" + name + ".tmx",
        fmt::format(R"(<map orientation="orthogonal" width="{}" height="{}" tilewidth="16" tileheight="16">{}
<tileset firstgid="1" source="{}"/>
{}
{}
<objectgroup name="Things">
{}</objectgroup></map>)",
                    size.width, size.height, propertiesXml(properties), folder / "ground.tsx",
                    csvLayerOf("Ground", size, ground), csvLayerOf("Collision", size, collision), objects));
}

Outcome SmallGame::link(std::vector<std::string> options, const std::vector<std::string>& rules) const {
    options.insert(options.begin(), {"link", folder / "maps", "-o", path(), "--force"});
    for (const std::string& rule : rules) {
        options.insert(options.end(), {"--rule", rule});
    }
    Outcome outcome = mapkilnCommand(options);
    INFO(outcome.err);
    REQUIRE(outcome.status == 0);
    return outcome;
}

Import SmallGame::load(const ImportOptions& options) const {
    return importMap(readFile(path()), options);
}

Outcome SmallGame::check(const std::vector<std::string>& options) const {
    std::vector<std::string> arguments{"check", path()};
    arguments.insert(arguments.end(), options.begin(), options.end());
    return mapkilnCommand(arguments);
}

std::string SmallGame::findings() const {
    const Baker baked(load().map);
    std::string lines;
    for (const Finding& finding : baked.findings()) {
        if (finding.code != FindingCode::Pocket) {
            lines += fmt::format("{} at {}\n", toString(finding.code),
                                 finding.place() ? baked.map().nameOf(*finding.place()) : "no cell");
        }
    }
    return lines;
}

std::string SmallGame::warps() const {
    const Map map = load().map;
    std::string lines;
    for (const auto& [id, warp] : named(map.entities)) {
        if (warp.type == EntityType::Warp) {
            const std::string noEnd = warp.isBroken() ? valueText(warp[kBrokenField]) : "out";
            lines +=
                fmt::format("{} > {}\n", map.nameOf(warp.cell()), warp.to() ? map.nameOf(*warp.to()) : noEnd);
        }
    }
    return lines;
}

bool SmallGame::reaches(const std::string& cell) const {
    const Map map = load().map;
    return Reach(map).contains(map.settings.packing.cellNamed(cell).value());
}

void linkSmallTown(const SmallGame& game) {
    const std::vector<std::string> room{"########", "#......#", "#......#", "#......#", "########"};
    game.addMap("town", room, doorAt({2, 1}, "inn", {3, 2}) + doorAt({5, 1}, "cellar", {1, 1}));
    game.addMap("inn", room, doorAt({3, 3}, "town", {2, 2}));
    game.addMap("cellar", room);
    game.addMap("attic", room);
    game.link({"--start", "town.tmx:1,3"}, {kDoorRule});
}

} // namespace mapkiln
