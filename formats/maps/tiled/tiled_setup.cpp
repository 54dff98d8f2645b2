#include "formats/maps/tiled/tiled_setup.h"

#include "bake/base/wording.h"
#include "formats/io/png.h"
#include "formats/io/text_lines.h"
#include "formats/maps/bare_grid.h"

#include <fmt/format.h>

#include <cmath>
#include <set>

namespace mapkiln {

namespace {

const TiledMap::Property* ownProperty(const TiledMap& tiled, std::string_view name) {
    const auto found = tiled.properties.find("mapkiln." + std::string(name));
    return found == tiled.properties.end() ? nullptr : &found->second;
}

int numberProperty(const TiledMap& tiled, std::string_view name, int min, int max, int fallback) {
    const TiledMap::Property* property = ownProperty(tiled, name);
    const std::optional<int> number = property == nullptr ? fallback : numberIn<int>(property->value);
    if (!number || *number < min || *number > max) {
        throw FileError(
            tiled.file, property->location,
            fmt::format("the property mapkiln.{} must be a whole number from {} to {}", name, min, max));
    }
    return *number;
}

std::optional<Profile> ownProfile(const TiledMap& tiled) {
    const TiledMap::Property* property = ownProperty(tiled, "profile");
    if (property == nullptr) {
        return std::nullopt;
    }
    const Profile* profile = findNamed(kProfiles, property->value);
    if (profile == nullptr) {
        throw FileError(tiled.file, property->location,
                        "the property mapkiln.profile must be one of " + namesOf(kProfiles));
    }
    return *profile;
}

void takeMarker(const TiledMap& tiled, const TiledMap::Marker& marker, Cell corner, Map& map) {
    const EntityKind kind = marker.name.starts_with("start ") ? EntityKind::Start : EntityKind::Nest;
    const auto number =
        numberIn<std::size_t>(std::string_view(marker.name).substr(marker.name.find(' ') + 1));
    const auto fail = [&](const std::string& cause) {
        throw FileError(tiled.file, marker.location, fmt::format("the object '{}' {}", marker.name, cause));
    };
    if (const std::size_t count = map.entities.ofKind(kind).size(); *number >= count) {
        fail(fmt::format("is one too many: {} has {}, numbered from 0", map.profile.name, count));
    }
    const double x = std::floor(marker.x / tiled.tileSize.width) - corner.x;
    const double y = std::floor(marker.y / tiled.tileSize.height) - corner.y;
    const Size world = map.geometry().worldSize();
    if (const bool isInside = x >= 0 && y >= 0 && x < world.width && y < world.height; !isInside) {
        fail("is outside the world");
    }
    const Cell cell{static_cast<int>(x), static_cast<int>(y)};
    const std::optional<Compass> facing =
        marker.facing.empty() || !traitsOf(kind).hasFacing ? Compass::East : compassNamed(marker.facing);
    if (!facing) {
        fail("must face north, east, south or west");
    }
    map.entities[{kind, static_cast<int>(*number)}] = {cell, *facing};
}

bool isOurs(const TiledMap::Marker& marker) {
    const std::string_view name = marker.name;
    return (name.starts_with("start ") || name.starts_with("nest ")) &&
           numberIn<std::size_t>(name.substr(name.find(' ') + 1));
}

} // namespace

std::vector<std::pair<std::string, std::string>> tiledPropertiesOf(const Map& map) {
    std::vector<std::pair<std::string, std::string>> properties{
        {"mapkiln.profile", std::string(map.profile.name)}};
    const auto add = [&](std::string_view name, int value) {
        properties.emplace_back("mapkiln." + std::string(name), std::to_string(value));
    };
    if (!map.profile.hasFixedShape) {
        add("screen_width", map.geometry().screenSize.width);
        add("screen_height", map.geometry().screenSize.height);
        add("wrap", map.geometry().wraps ? 1 : 0);
        add("edge_cap", map.settings.edgeCap);
    }
    for (const Tunable& tunable : kTunables) {
        if (map.settings.tunables.*tunable.field != Tunables{}.*tunable.field) {
            add(tunable.name, map.settings.tunables.*tunable.field);
        }
    }
    return properties;
}

std::vector<TiledMap::Marker> tiledMarkersOf(const Map& map) {
    std::vector<TiledMap::Marker> markers;
    for (const auto& [id, entity] : map.entities) {
        markers.push_back({toString(id), (entity.cell.x + 0.5) * kTiledTileSide,
                           (entity.cell.y + 0.5) * kTiledTileSide,
                           std::string(traitsOf(id.kind).hasFacing ? toString(entity.facing) : "")});
    }
    return markers;
}

std::string tiledTilesetPng() {
    Picture tile({kTiledTileSide, kTiledTileSide});
    for (const Cell at : tile.cells()) {
        tile[at] = Colour::hex(tile.cells().isRim(at) ? 0x232A33 : 0x39434F);
    }
    return writePng(tile);
}

std::vector<std::string> lostInTiled(const Map& map) {
    return lostBesidesPlacements(map);
}

ImportOptions withTiledShape(const TiledMap& tiled, const ImportOptions& options) {
    const std::optional<Profile> profile = ownProfile(tiled);
    if (!profile) {
        return options;
    }
    Geometry geometry = profile->geometry;
    geometry.screenSize = {numberProperty(tiled, "screen_width", 1, kMaxSide, geometry.screenSize.width),
                           numberProperty(tiled, "screen_height", 1, kMaxSide, geometry.screenSize.height)};
    geometry.wraps = numberProperty(tiled, "wrap", 0, 1, geometry.wraps ? 1 : 0) == 1;
    return options.orElse(*profile, geometry);
}

void applyTiledSetup(const TiledMap& tiled, Cell corner, Map& map) {
    // In anyone else's map, an object called "start 1" could mean anything.
    if (ownProfile(tiled) != map.profile) {
        return;
    }
    std::set<std::string> seen;
    for (const TiledMap::Marker& marker : tiled.markers) {
        if (isOurs(marker) && !seen.insert(marker.name).second) {
            throw FileError(tiled.file, marker.location,
                            fmt::format("there are two objects named '{}'", marker.name));
        }
        if (isOurs(marker)) {
            takeMarker(tiled, marker, corner, map);
        }
    }
    if (const std::optional<Cell> shared = map.entities.sharedCell(EntityKind::Nest)) {
        throw FileError(tiled.file, tiled.location,
                        fmt::format("two nests are at {}, and they never share a cell", toString(*shared)));
    }
    for (const Tunable& tunable : kTunables) {
        int& value = map.settings.tunables.*tunable.field;
        value = numberProperty(tiled, tunable.name, tunable.min, tunable.max, value);
    }
    if (!map.profile.hasFixedShape) {
        map.settings.edgeCap = numberProperty(tiled, "edge_cap", 0, kMaxEdgePoints, map.settings.edgeCap);
    }
}

} // namespace mapkiln
