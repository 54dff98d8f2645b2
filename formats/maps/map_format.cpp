#include "formats/maps/map_format.h"

#include "formats/maps/bare_grid.h"
#include "formats/maps/kiln_json.h"
#include "formats/maps/text_grid.h"

#include <fmt/format.h>

namespace mapkiln {

std::span<const MapFormat> mapFormats() {
    static const std::array kFormats{
        MapFormat{"Mapkiln map",
                  {".kiln.json", ".json"},
                  readKilnJson,
                  writeKilnJson,
                  [](const Map& /*map*/) { return std::vector<std::string>(); }},
        MapFormat{"Text grid", {".txt"}, readTextMap, writeTextMap, lostInBareGrid},
    };
    return kFormats;
}

const MapFormat& formatOf(const std::filesystem::path& path) {
    std::string name = path.filename().string();
    std::transform(name.begin(), name.end(), name.begin(),
                   [](unsigned char letter) { return static_cast<char>(std::tolower(letter)); });
    std::vector<std::string_view> known;
    for (const MapFormat& format : mapFormats()) {
        if (std::any_of(format.endings.begin(), format.endings.end(),
                        [&](std::string_view ending) { return name.ends_with(ending); })) {
            return format;
        }
        known.push_back(format.endings.front());
    }
    throw FileError(path, fmt::format("the name of a map must end in one of {}", fmt::join(known, ", ")));
}

Map loadMap(const std::filesystem::path& path, const ImportOptions& options) {
    const SourceFile file = readFile(path);
    return formatOf(path).read(file, options);
}

std::vector<std::string> saveMap(const Map& map, const std::filesystem::path& path) {
    const MapFormat& format = formatOf(path);
    writeFile(path, format.write(map));
    return format.loses(map);
}

} // namespace mapkiln
