#include "formats/import/rules/bare_grid.h"

#include "formats/import/levels/plain_names.h"
#include "formats/import/rules/ruled_entities.h"
#include "formats/import/rules/start_choice.h"
#include "formats/import/rules/tiled_entities.h"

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

Geometry oneSpaceGeometry(Size grid, bool wraps, const std::filesystem::path& file) {
    const Geometry geometry = Geometry::ofOneSpace(grid, wraps);
    if (wraps && geometry.worldSize() != grid) {
        throw FileError(
            file, fmt::format(
                      "a {} grid cannot wrap, since it does not divide into at most {} equal screens a side",
                      toString(grid), kMaxSide));
    }
    return geometry;
}

/// A game that marks its own start is not Tank Combat, whatever its size.
bool marksOwnStart(const BareGrid& grid) {
    return std::ranges::any_of(grid.objects, [](const PlacedObject& object) {
        return startRankOf(object.name, object.type) && !object.name.starts_with("start ");
    });
}

void layFencing(Cell cell, CellValue fencing, Sides barredEntries, Terrain& terrain) {
    for (const Compass side : kCompassOrder) {
        if (fencesIn(fencing).has(side)) {
            terrain.addFence(cell, side);
        }
        if (barredExitsIn(fencing).has(side)) {
            terrain.barExit(cell, side);
        }
        if (const std::optional<Cell> beside = terrain.geometry().neighbour(cell, side);
            beside && barredEntries.has(side)) {
            terrain.barExit(*beside, opposite(side));
        }
    }
}

void layFences(BareGrid& grid, Map& map) {
    Terrain& terrain = map.terrain;
    if (grid.fences.empty() && grid.barredEntries.empty()) {
        return;
    }
    if (!map.profile.allowsFences()) {
        grid.source.note(fmt::format(
            "a {} map has no fences, so shapes that cover no cell's centre block nothing", map.profile.name));
        return;
    }
    for (const Cell cell : grid.tiles.cells()) {
        if (grid.fences[cell] != 0 || grid.barredEntries[cell] != 0) {
            layFencing(cell, grid.fences[cell], {grid.barredEntries[cell]}, terrain);
        }
    }
    map.entities.at(startId(0)).cell() = guessedStart(terrain);
}

void placeStart(BareGrid& grid, bool isPlaced, const ImportOptions& options,
                const std::filesystem::path& file, Map& map) {
    Cell& start = map.entities.at(startId(0)).cell();
    std::vector<Cell> chosen;
    chosen.reserve(options.starts.size());
    for (const std::string& text : options.starts) {
        chosen.push_back(startNamed(text, grid, file));
    }
    std::ranges::copy(ruledStartsIn(grid, options.rules), std::back_inserter(chosen));
    kStartLimit.check(chosen.size(), file);
    if (!chosen.empty()) {
        placeStarts(chosen, map);
    } else if (isPlaced || map.profile.compilesInPlacements) {
        return;
    } else if (const PlacedObject* object = startObjectIn(grid)) {
        start = object->cell;
    } else {
        map.settings.guessedStart = hasSeveralLargeAreas(map.terrain) ? std::optional(start) : std::nullopt;
        grid.source.note(fmt::format("nothing marks the start, so it is guessed to be {}, in the largest "
                                     "open area; --start sets it",
                                     map.nameOf(start)),
                         ImportNote::Topic::Start);
    }
}

std::vector<std::string> lostIn(const Map& map, const Profile& readAs) {
    Entities plain = stockEntities(map.profile);
    if (!map.profile.compilesInPlacements) {
        plain.at(startId(0)).cell() = guessedStart(map.terrain);
    }
    std::vector<std::string> lost;
    const auto loses = [&](bool differs, const char* what) {
        if (differs) {
            lost.emplace_back(what);
        }
    };
    loses(map.profile != readAs, "the profile");
    loses(!readAs.hasFixedShape && map.geometry().wraps, "the wrap");
    loses(map.starts() != startsIn(plain), "starts");
    loses(map.nests() != nestsIn(plain), "nests");
    loses(!named(map.entities).empty(), "entities");
    loses(map.settings.tunables != Tunables{}, "tunables");
    loses(map.settings.edgeCap != map.profile.edgeCap && map.geometry().hasScreens(), "the edge-point cap");
    const std::vector<std::string> rest = lostBesidesPlacements(map);
    lost.insert(lost.end(), rest.begin(), rest.end());
    return lost;
}

} // namespace

Map mapFromGrid(const Tiles& grid, const ImportOptions& options, const std::filesystem::path& file) {
    std::optional<Profile> profile = options.profile;
    const bool isRooms = options.screenSize || options.isOneSpace;
    if (!profile) {
        profile = isRooms ? kRooms : tankProfileOfSize(grid.size()).value_or(kRooms);
    }
    Geometry geometry = profile->geometry;
    if (!profile->hasFixedShape) {
        const bool hasScreens = !options.isOneSpace && (options.screenSize || options.profile);
        geometry = hasScreens ? roomsGeometry(grid.size(), options, file)
                              : oneSpaceGeometry(grid.size(), options.wraps, file);
        geometry.hasDiagonals = options.hasDiagonals;
    }
    if (!geometry.contains(grid.cells().last())) {
        throw FileError(file, fmt::format("a {} grid does not fit the {} world of {}", toString(grid.size()),
                                          toString(geometry.worldSize()), profile->name));
    }
    Map map = makeMap(*profile, Terrain(geometry, Tile::Wall));
    map.terrain.paste(grid, {0, 0});
    if (!profile->compilesInPlacements) {
        map.entities.at(startId(0)).cell() = guessedStart(map.terrain);
    }
    return map;
}

Import importGrid(BareGrid grid, const ImportOptions& options, const std::filesystem::path& file) {
    ImportOptions wanted = grid.shape ? options.orElse(grid.shape->profile, grid.shape->geometry) : options;
    const bool isShapeOpen = !wanted.profile && !wanted.screenSize && !wanted.isOneSpace;
    wanted.isOneSpace =
        wanted.isOneSpace || (isShapeOpen && (grid.sizeClue == SizeClue::None || !options.starts.empty() ||
                                              !options.warpTables.empty() || options.hasDiagonals ||
                                              !options.rules.empty() || marksOwnStart(grid)));
    Map map = mapFromGrid(grid.tiles, wanted, file);
    layFences(grid, map);
    SourceInfo& source = grid.source;
    if (!source.packing.isTrivial()) {
        map.settings.packing = source.packing;
    }
    source.isProfileGuessed = isShapeOpen && map.profile.hasFixedShape && grid.sizeClue == SizeClue::Guess;
    if (const std::optional<Profile> tank = tankProfileOfSize(grid.tiles.size());
        tank && isShapeOpen && grid.sizeClue == SizeClue::None && !marksOwnStart(grid)) {
        source.note(fmt::format("this {} map is read as one space; --profile {} reads it as that game's",
                                toString(grid.tiles.size()), tank->name));
    }
    if (const Size world = map.geometry().worldSize();
        world != grid.tiles.size() && map.geometry().hasScreens()) {
        source.note(fmt::format("the {} grid is padded with walls to {}", toString(grid.tiles.size()),
                                toString(world)));
    }
    if (const auto walls = std::ranges::count(grid.tiles.values(), Tile::Wall);
        (walls == 0 && !map.terrain.hasFences()) || walls == grid.tiles.size().area()) {
        source.note(
            walls == 0
                ? "every cell is open"
                : "every cell is a wall; --walls says which values are, and mapkiln inspect lists them");
    }
    placeStart(grid, grid.applySetup && grid.applySetup(grid, map), options, file, map);
    takeTiledEntities(grid, map);
    addRuledEntities(options, grid, file, map);
    return {std::move(map), std::move(source)};
}

std::vector<std::string> lostInBareGrid(const Map& map) {
    std::vector<std::string> lost = lostIn(map, map.profile);
    if (!map.profile.hasFixedShape &&
        (map.geometry().hasScreens() || tankProfileOfSize(*map.geometry().oneSpace))) {
        lost.insert(lost.begin(), map.geometry().hasScreens() ? "the screen size" : "that it has no screens");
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
    if (!exposedFences(map.terrain, map.geometry().cells()).empty()) {
        lost.emplace_back("fences");
    }
    if (map.terrain.hasUnevenSteps()) {
        lost.emplace_back(map.geometry().hasDiagonals ? "diagonal steps" : "one-sided cells");
    }
    if (!map.protection.empty()) {
        lost.emplace_back("protected cells");
    }
    if (map.settings.saveAndQuit.isAllowed) {
        lost.emplace_back("saving and quitting");
    }
    if (!map.settings.unread.empty()) {
        lost.emplace_back("what was not read from the source");
    }
    const ArtSettings& art = map.settings.art;
    if (!art.gameFolder.empty() || !art.bindings.empty()) {
        lost.emplace_back("art");
    }
    if (!art.styles.empty() || !map.turns.empty()) {
        lost.emplace_back("paint");
    }
    const Design& design = map.settings.design;
    for (const auto& [isUsed, name] : {std::pair(design.symmetry != Symmetry::None, "the symmetry"),
                                       std::pair(!design.linkedScreens.empty(), "linked screens"),
                                       std::pair(!design.districts.empty(), "districts"),
                                       std::pair(!design.reference.file.empty(), "the reference picture")}) {
        if (isUsed) {
            lost.emplace_back(name);
        }
    }
    if (!map.settings.foreignKeys.empty()) {
        lost.emplace_back("keys added by others");
    }
    return lost;
}

std::vector<std::string> lostInScreens(const Map& map, const Profile& readAs) {
    std::vector<std::string> lost = lostIn(map, readAs);
    if (!map.geometry().hasScreens()) {
        lost.emplace_back("that it has no screens");
    }
    return lost;
}

} // namespace mapkiln
