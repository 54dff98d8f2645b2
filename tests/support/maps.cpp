#include "tests/support/maps.h"

#include "bake/edits/generate/generator.h"
#include "formats/io/png.h"

namespace mapkiln {

Map twoDoors() {
    Map map = generateBareMap(kTankCombat4x4, kTankCombat4x4.geometry, 1);
    for (const Cell cell : map.geometry().cellsOf({2, 2}).inset(-1)) {
        if (!map.geometry().cellsOf({2, 2}).inset(1).contains(cell)) {
            map.terrain.set(cell, Tile::Wall);
        }
    }
    map.terrain.paste(Tiles({2, 1}, Tile::Open), {39, 33});
    map.terrain.paste(Tiles({2, 1}, Tile::Open), {59, 33});
    return map;
}

Map walled(Map map, Cell cell) {
    map.terrain.set(cell, Tile::Wall);
    return map;
}

std::string withExtraLayer(std::string tmx) {
    const std::size_t begin = tmx.find("<layer");
    std::string layer = tmx.substr(begin, tmx.find("</layer>") + std::string_view("</layer>").size() - begin);
    const std::size_t name = layer.find("name=\"") + std::string_view("name=\"").size();
    layer.replace(name, layer.find('"', name) - name, "Flowers");
    return tmx.insert(tmx.rfind("</map>"), layer + "\n");
}

Picture pictureIn(const std::string& path) {
    return readPng(readFile(path), [](std::int64_t width, std::int64_t height) {
        return Size{static_cast<int>(width), static_cast<int>(height)};
    });
}

} // namespace mapkiln
