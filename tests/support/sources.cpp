#include "tests/support/sources.h"

#include <fmt/format.h>

#include <string_view>

namespace mapkiln {

std::string tmxOf(Size size, const std::string& inside, const std::string& attributes) {
    return fmt::format(R"(<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" width="{}" height="{}" tilewidth="16" tileheight="16" {}>
 <tileset firstgid="1" name="t" tilewidth="16" tileheight="16" tilecount="4" columns="2" margin="1" spacing="2">
  <image source="tiles.png" width="36" height="36"/>
  <tile id="1"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 </tileset>
 <!-- The designer's own note. -->
{}
</map>
)",
                       size.width, size.height, attributes, inside);
}

std::string csvLayerOf(const std::string& name, Size size, const std::string& data) {
    return fmt::format(R"(<layer name="{}" width="{}" height="{}"><data encoding="csv">{}</data></layer>)",
                       name, size.width, size.height, data);
}

std::string ldtkOf(const std::vector<LdtkLevel>& levels) {
    std::vector<std::string> texts;
    for (const LdtkLevel& level : levels) {
        std::vector<std::size_t> values;
        for (const char cell : fmt::format("{}", fmt::join(level.rows, ""))) {
            values.push_back(std::string_view(".#~").find(cell));
        }
        texts.push_back(fmt::format(
            R"({{"identifier": "{}", "iid": "id-{}", "worldX": {}, "worldY": {}, "layerInstances": [
  {{"__identifier": "Things", "__type": "Entities", "__gridSize": 8, "entityInstances": [{}]}},
  {{"__identifier": "Ground", "__type": "IntGrid", "__gridSize": 8, "__cWid": {}, "__cHei": {}, "intGridCsv": [{}]}}]}})",
            level.name, level.name.front(), 8 * level.at.x, 8 * level.at.y, level.entities,
            level.rows.front().size(), level.rows.size(), fmt::join(values, ",")));
    }
    return fmt::format(
        R"({{"defs": {{"layers": [{{"identifier": "Ground", "intGridValues": [{{"value": 1, "identifier": "walls"}}, {{"value": 2, "identifier": "water"}}]}}]}},
"levels": [{}]}})",
        fmt::join(texts, ",\n"));
}

std::string ldtkEntity(const std::string& type, Cell cell, const std::string& fields, const std::string& id) {
    return fmt::format(
        R"({{"__identifier": "{}", "iid": "{}", "__grid": [{}, {}], "px": [{}, {}], "fieldInstances": [{}]}})",
        type, id, cell.x, cell.y, 8 * cell.x, 8 * cell.y, fields);
}

} // namespace mapkiln
