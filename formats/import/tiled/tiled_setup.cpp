#include "formats/import/tiled/tiled_setup.h"

#include "bake/base/wording.h"
#include "bake/map/entity_clashes.h"
#include "formats/import/rules/bare_grid.h"
#include "formats/import/walls/world_walls.h"
#include "formats/io/png.h"
#include "formats/io/text_lines.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace mapkiln {

namespace {

/// The properties of a map that are named as ours.
struct OwnProperties {
    std::filesystem::path file;
    SourceProperties all;

    const SourceProperty* find(std::string_view name) const {
        const auto found = all.find(std::string(kOwnPrefix).append(name));
        return found == all.end() ? nullptr : &found->second;
    }

    int number(std::string_view name, int min, int max, int fallback) const {
        const SourceProperty* property = find(name);
        if (property == nullptr) {
            return fallback;
        }
        const bool isFlag = max == 1 && (property->value == "true" || property->value == "false");
        const std::optional<int> value =
            isFlag ? static_cast<int>(property->value == "true") : numberIn<int>(property->value);
        if (!value || *value < min || *value > max) {
            throw FileError(
                file, property->location,
                fmt::format("the property mapkiln.{} must be a whole number from {} to {}", name, min, max));
        }
        return *value;
    }

    std::optional<MapShape> shape(Size grid) const {
        const SourceProperty* property = find("profile");
        if (property == nullptr) {
            return std::nullopt;
        }
        const Profile* profile = findNamed(kProfiles, property->value);
        if (profile == nullptr) {
            throw FileError(file, property->location,
                            "the property mapkiln.profile must be one of " + namesOf(kProfiles));
        }
        Geometry geometry = profile->geometry;
        geometry.screenSize = {number("screen_width", 1, kMaxSide, geometry.screenSize.width),
                               number("screen_height", 1, kMaxSide, geometry.screenSize.height)};
        geometry.wraps = number("wrap", 0, 1, geometry.wraps ? 1 : 0) == 1;
        geometry.oneSpace = number("one_space", 0, 1, 0) == 1 ? std::optional(grid) : std::nullopt;
        return MapShape{*profile, geometry};
    }

    void noteUnknown(SourceInfo& source) const {
        constexpr std::array kKnown{"profile", "screen_width", "screen_height",
                                    "wrap",    "one_space",    "edge_cap"};
        for (const auto& [name, property] : all) {
            const std::string own = name.starts_with(kOwnPrefix) ? name.substr(kOwnPrefix.size()) : "profile";
            if (findNamed(kTunables, own) == nullptr &&
                std::find(kKnown.begin(), kKnown.end(), own) == kKnown.end()) {
                source.note(fmt::format("the property {} on line {} is not one of Mapkiln's, and is ignored",
                                        name, property.location.line));
            }
        }
    }
};

/// For an object named like "start 0".
std::optional<EntityId> entityNamed(const std::string& name) {
    for (const EntityTypeInfo& info : kNumberedTypes) {
        const std::string prefix = std::string(info.name) + ' ';
        if (const auto number = lowerCase(name).starts_with(prefix)
                                    ? numberIn<std::uint16_t>(name.substr(prefix.size()))
                                    : std::nullopt) {
            return EntityId{info.type, *number};
        }
    }
    return std::nullopt;
}

void takeMarker(const PlacedObject& marker, const EntityId& id, const std::filesystem::path& file, Map& map) {
    const auto fail = [&](const std::string& cause) {
        throw FileError(file, marker.location, fmt::format("the object '{}' {}", marker.name, cause));
    };
    const bool isNextStart = map.profile.player == Player::Walker && id.type() == EntityType::Start &&
                             id.number() > 0 && map.entities.contains(startId(id.number() - 1));
    if (!map.entities.contains(id) && !isNextStart) {
        fail(fmt::format("is one too many: {} has {}, numbered from 0", map.profile.name,
                         numbered(map.entities, id.type()).size()));
    }
    if (!map.geometry().contains(marker.cell)) {
        fail("is outside the world");
    }
    Entity entity(id.type(), {marker.cell});
    for (const EntityField* field : entity.info().fields) {
        const auto given = marker.properties.find(std::string(field->key));
        if (given == marker.properties.end() || given->second.value.empty()) {
            continue;
        }
        if (!isValidText(*field, given->second.value)) {
            fail(fmt::format("{} {}, and not {}", field->verb, given->second.value, choicesText(*field)));
        }
        entity[*field] = parseField(*field, given->second.value);
    }
    map.entities[id] = std::move(entity);
}

bool applyTiledSetup(const OwnProperties& own, BareGrid& grid, Map& map) {
    own.noteUnknown(grid.source);
    // In anyone else's map, an object called "start 1" could mean anything.
    if (!grid.shape || grid.shape->profile != map.profile) {
        return false;
    }
    std::set<EntityId> seen;
    for (const PlacedObject& marker : grid.objects) {
        if (const std::optional<EntityId> id = entityNamed(marker.name);
            id && !marker.type.starts_with(kOwnPrefix)) {
            if (!seen.insert(*id).second) {
                throw FileError(own.file, marker.location,
                                fmt::format("there are two objects named '{}'", marker.name));
            }
            takeMarker(marker, *id, own.file, map);
        }
    }
    if (const std::optional<Cell> shared = sharedCell(map.entities, EntityType::Nest)) {
        throw FileError(own.file, own.find("profile")->location,
                        fmt::format("two nests are at {}, and they never share a cell", toString(*shared)));
    }
    for (const Tunable& tunable : kTunables) {
        int& value = map.settings.tunables.*tunable.field;
        value = own.number(tunable.name, tunable.min, tunable.max, value);
    }
    if (!map.profile.hasFixedShape && map.geometry().hasScreens()) {
        map.settings.edgeCap = own.number("edge_cap", 0, kMaxEdgePoints, map.settings.edgeCap);
    }
    return seen.contains(startId(0));
}

} // namespace

std::vector<std::pair<std::string, std::string>> tiledPropertiesOf(const Map& map) {
    std::vector<std::pair<std::string, std::string>> properties{
        {"mapkiln.profile", std::string(map.profile.name)}};
    const auto add = [&](std::string_view name, int value) {
        properties.emplace_back("mapkiln." + std::string(name), std::to_string(value));
    };
    if (!map.geometry().hasScreens()) {
        add("one_space", 1);
        add("wrap", map.geometry().wraps ? 1 : 0);
    } else if (!map.profile.hasFixedShape) {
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

std::vector<TiledObject> tiledMarkersOf(const Map& map) {
    std::vector<TiledObject> markers;
    for (const auto& [id, entity] : numbered(map.entities)) {
        markers.push_back(tiledPointAt(static_cast<int>(markers.size()) + 1, toString(id), entity.cell()));
        markers.back().properties = tiledPropertiesOf(entity);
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
    std::vector<std::string> lost = lostBesidesPlacements(map);
    if (losesEntityKeysInTiled(map.entities)) {
        lost.emplace_back("keys added to entities, other than text");
    }
    return lost;
}

SourceWorld readTiledMap(const AnyLevelReader& read, const SourceFile& file, const ImportOptions& options) {
    OwnProperties own{file.path, {}};
    SourceWorld world =
        wallsOfWorld(read, file, options, [&](const SourceLevel& level) { own.all = level.properties; });
    world.shape = own.shape(world.bounds().size);
    world.applySetup = [own = std::move(own)](BareGrid& grid, Map& map) {
        return applyTiledSetup(own, grid, map);
    };
    return world;
}

} // namespace mapkiln
