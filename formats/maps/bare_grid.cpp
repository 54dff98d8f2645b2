#include "formats/maps/bare_grid.h"

#include "bake/derived/paths/regions.h"

#include <fmt/core.h>

namespace mapkiln {

namespace {

std::optional<Profile> tankProfileOfSize(Size grid) {
    for (const Profile& profile : kProfiles) {
        if (profile.hasFixedShape && profile.geometry.worldSize() == grid) {
            return profile;
        }
    }
    return std::nullopt;
}

Geometry roomsGeometry(Size grid, const ImportOptions& options, const std::filesystem::path& file) {
    const Size screen =
        options.screenSize.value_or(tankProfileOfSize(grid).value_or(kRooms).geometry.screenSize);
    const Size count{(grid.width + screen.width - 1) / screen.width,
                     (grid.height + screen.height - 1) / screen.height};
    if (count.width > kMaxSide || count.height > kMaxSide) {
        throw FileError(
            file, fmt::format("a {} grid makes {} screens of {}, and the limit is {}: use larger screens",
                              toString(grid), toString(count), toString(screen),
                              toString(Size{kMaxSide, kMaxSide})));
    }
    return {count, screen, options.wraps};
}

Cell startOfRooms(const Terrain& terrain) {
    const Regions regions(terrain);
    return regions.count() == 0 ? Cell{} : regions.cellsOf(regions.largest()).front();
}

} // namespace

UnknownScreenSize::UnknownScreenSize(const std::filesystem::path& file, Size grid)
    : FileError(file, fmt::format(
                          "a {} grid is not the size of a Tank Combat world ({} or {}); give the size of its "
                          "screens, as in --screen 16x12",
                          toString(grid), toString(kTankCombat.geometry.worldSize()),
                          toString(kTankCombat4x4.geometry.worldSize()))),
      grid_(grid) {}

Map mapFromGrid(const Tiles& grid, const ImportOptions& options, const std::filesystem::path& file) {
    std::optional<Profile> profile = options.profile;
    if (!profile) {
        profile = options.screenSize ? kRooms : tankProfileOfSize(grid.size());
    }
    if (!profile) {
        throw UnknownScreenSize(file, grid.size());
    }
    const Geometry geometry =
        profile->hasFixedShape ? profile->geometry : roomsGeometry(grid.size(), options, file);
    if (!geometry.contains(grid.cells().last())) {
        throw FileError(file, fmt::format("a {} grid does not fit the {} world of {}", toString(grid.size()),
                                          toString(geometry.worldSize()), profile->name));
    }
    Map map = makeMap(*profile, Terrain(geometry, Tile::Wall));
    map.terrain.paste(grid, {0, 0});
    if (!profile->compilesInPlacements) {
        map.entities[startId(0)].cell = startOfRooms(map.terrain);
    }
    return map;
}

Import importGrid(BareGrid grid, const ImportOptions& options, const std::filesystem::path& file) {
    Import import{mapFromGrid(grid.tiles, options, file), std::move(grid.source)};
    if (const Size world = import.map.geometry().worldSize(); world != grid.tiles.size()) {
        import.source.notes.push_back(fmt::format("the {} grid is padded with walls to {}",
                                                  toString(grid.tiles.size()), toString(world)));
    }
    return import;
}

std::vector<std::string> lostInBareGrid(const Map& map) {
    std::vector<std::string> lost = lostIn(map, map.profile);
    if (!map.profile.hasFixedShape) {
        lost.insert(lost.begin(), "the screen size");
    }
    return lost;
}

std::vector<std::string> lostBesidesPlacements(const Map& map) {
    std::vector<std::string> lost;
    if (!map.settings.accepted.empty()) {
        lost.emplace_back("accepted warnings");
    }
    if (map.heightMap() != HeightMap()) {
        lost.emplace_back("heights");
    }
    if (!map.protection.empty()) {
        lost.emplace_back("protected cells");
    }
    if (!map.settings.art.empty()) {
        lost.emplace_back("art");
    }
    if (!map.settings.foreignKeys.empty()) {
        lost.emplace_back("keys added by others");
    }
    return lost;
}

std::vector<std::string> lostIn(const Map& map, const Profile& readAs) {
    Entities plain = stockEntities(map.profile);
    if (!map.profile.compilesInPlacements) {
        plain[startId(0)].cell = startOfRooms(map.terrain);
    }
    std::vector<std::string> lost;
    const auto loses = [&](bool differs, const char* what) {
        if (differs) {
            lost.emplace_back(what);
        }
    };
    loses(map.profile != readAs, "the profile");
    loses(!readAs.hasFixedShape && map.geometry().wraps, "the wrap");
    loses(map.starts() != plain.ofKind(EntityKind::Start), "starts");
    loses(map.nests() != plain.cellsOf(EntityKind::Nest), "nests");
    loses(map.settings.tunables != Tunables{}, "tunables");
    loses(map.settings.edgeCap != map.profile.edgeCap, "the edge-point cap");
    const std::vector<std::string> rest = lostBesidesPlacements(map);
    lost.insert(lost.end(), rest.begin(), rest.end());
    return lost;
}

} // namespace mapkiln
