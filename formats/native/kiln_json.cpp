#include "formats/native/kiln_json.h"

#include "bake/base/wording.h"
#include "formats/import/grids/text_grid.h"
#include "formats/import/levels/source_world.h"
#include "formats/import/rules/bare_grid.h"
#include "formats/import/rules/start_choice.h"
#include "formats/io/format_version.h"
#include "formats/io/json_writer.h"
#include "formats/native/design_json.h"
#include "formats/native/entity_json.h"
#include "formats/native/layer_rows.h"
#include "formats/native/link_json.h"
#include "formats/native/link_reading.h"
#include "formats/native/placement_json.h"
#include "formats/native/settings_json.h"
#include "formats/native/style_json.h"

#include <fmt/core.h>

#include <set>

namespace mapkiln {

namespace {

Size readSize(const JsonValue& value, int most = kMaxSide) {
    const std::vector<JsonValue> pair = value.items(2);
    return {pair[0].integer(1, most), pair[1].integer(1, most)};
}

Profile readProfile(const JsonValue& value) {
    const Profile* profile = findNamed(kProfiles, value.string());
    if (profile == nullptr) {
        value.fail(fmt::format("unknown profile {}; the profiles are {}", value.dump(), namesOf(kProfiles)));
    }
    return *profile;
}

Geometry readGeometry(const JsonValue& value, const Profile& profile, int version) {
    const bool mayBeLarge = version >= 3 && value.find("one_space");
    Geometry geometry{readSize(value["screens"], mayBeLarge ? kMaxPackedSide / kMaxSide : kMaxSide),
                      readSize(value["screen_size"]), value["wrap"].boolean()};
    const auto isTooFine = [](int count, int side) { return count > kMaxSide && side < kMaxSide - 1; };
    if (isTooFine(geometry.screenCount.width, geometry.screenSize.width) ||
        isTooFine(geometry.screenCount.height, geometry.screenSize.height)) {
        value.fail(fmt::format("more than {} screens a side must each be at least {} cells long", kMaxSide,
                               kMaxSide - 1));
    }
    if (geometry.worldSize().area() > kPackedCellLimit.max) {
        value.fail(fmt::format("this world is over the limit of {} cells", kPackedCellLimit.max));
    }
    geometry.hasDiagonals = version >= 3 && value.find("diagonal") && value["diagonal"].boolean();
    if (const std::optional<JsonValue> space = version >= 2 ? value.find("one_space") : std::nullopt) {
        geometry.oneSpace = {space->items(2)[0].integer(1, geometry.worldSize().width),
                             space->items(2)[1].integer(1, geometry.worldSize().height)};
    }
    if (profile.hasFixedShape && geometry != profile.geometry) {
        value.fail(fmt::format(
            "a {} world is {} screens of {} and wraps; other shapes need the rooms profile", profile.name,
            toString(profile.geometry.screenCount), toString(profile.geometry.screenSize)));
    }
    return geometry;
}

void readRow(const JsonValue& value, const CellRect& cells, Terrain& terrain,
             Grid<SourceLocation>& locations) {
    const std::string& row = value.string();
    if (const std::size_t odd = row.find_first_not_of("#."); odd != std::string::npos) {
        value.fail(fmt::format(
            "character {} of this row is not a cell; use # for a wall and . for open floor", odd + 1));
    }
    if (std::ssize(row) != cells.size.width) {
        value.fail(fmt::format("this row has {}, but a screen is {} wide", counted(row.size(), "cell"),
                               cells.size.width));
    }
    const SourceLocation quote = value.location();
    for (const Cell cell : cells) {
        locations[cell] = {quote.line, quote.column + 1 + cell.x - cells.origin.x};
        terrain.set(cell, row[cell.x - cells.origin.x] == '#' ? Tile::Wall : Tile::Open);
    }
}

Screen screenAt(const JsonValue& entry, const Geometry& geometry) {
    const std::vector<JsonValue> at = entry["at"].items(2);
    return {at[0].integer(0, geometry.screenCount.width - 1),
            at[1].integer(0, geometry.screenCount.height - 1)};
}

Terrain readScreens(const JsonValue& list, const Geometry& geometry, Grid<SourceLocation>& locations) {
    Terrain terrain(geometry);
    locations = Grid<SourceLocation>(geometry.worldSize());
    std::set<Screen> seen;
    for (const JsonValue& entry : list.items()) {
        const Screen screen = screenAt(entry, geometry);
        if (!seen.insert(screen).second) {
            entry.fail(fmt::format("screen {} is given twice", toString(screen)));
        }
        const std::vector<JsonValue> rows = entry["rows"].items(geometry.screenSize.height);
        for (int y = 0; y < geometry.screenSize.height; ++y) {
            readRow(rows[y], {geometry.cellAt(screen, {0, y}), {geometry.screenSize.width, 1}}, terrain,
                    locations);
        }
    }
    for (const Screen screen : geometry.screens()) {
        if (!seen.contains(screen)) {
            list.fail(fmt::format("screen {} is missing", toString(screen)));
        }
    }
    return terrain;
}

void readAccepted(const JsonValue& list, Map& map) {
    for (const JsonValue& entry : list.items()) {
        AcceptedWarning warning{entry["code"].string(), {}};
        for (const JsonValue& cell : entry["cells"].items()) {
            warning.cells.push_back(readCell(cell, map.geometry()));
        }
        std::sort(warning.cells.begin(), warning.cells.end());
        map.settings.accepted.push_back(std::move(warning));
    }
}

/// The screens must already have been read and validated.
void readLayer(const JsonValue& screens, const LayerRows& form, Map& map) {
    const Geometry& geometry = map.geometry();
    for (const JsonValue& entry : screens.items()) {
        if (!entry.find(form.key)) {
            continue;
        }
        const std::vector<JsonValue> rows = entry[form.key].items(geometry.screenSize.height);
        for (const Cell cell : geometry.cellsOf(screenAt(entry, geometry))) {
            const JsonValue& row = rows[geometry.localOf(cell).y];
            const std::string characters = row.string();
            const std::size_t value = std::ssize(characters) == geometry.screenSize.width
                                          ? form.characters.find(characters[geometry.localOf(cell).x])
                                          : std::string_view::npos;
            if (value == std::string_view::npos) {
                row.fail(fmt::format("a row of {} is {} characters: {}", form.key, geometry.screenSize.width,
                                     form.explanation));
            }
            if (value != 0 && !map.mayEdit(form.layer)) {
                row.fail(fmt::format("a {} map has no {}; they need the rooms profile", map.profile.name,
                                     form.key));
            }
            map.setValue(form.layer, cell, form.with(map.valueAt(form.layer, cell), value));
            if (form.layer == MapLayer::Districts && value != 0 && map.districtAt(cell) == nullptr) {
                row.fail(fmt::format(
                    R"(this row has cells of district {}, which is not among the "districts")", value));
            }
            if (form.layer == MapLayer::Styles) {
                requireStyle(row, static_cast<StyleId>(value), map.settings.art.styles);
            }
        }
    }
}

KeyOwner ownerOfStart(std::size_t number) {
    return fmt::format("start {}", number);
}

/// The map must already have been read. Keys are collected in the order in which they are saved.
ForeignKeyReader foreignKeysIn(const JsonValue& root, const Map& map, const std::filesystem::path& file) {
    ForeignKeyReader foreign(file, root["version"].integer());
    foreign.take(root["geometry"], "geometry", {"screens", "screen_size", "wrap"});
    for (std::size_t number = 0; const JsonValue& start : root["starts"].items()) {
        foreign.take(start, ownerOfStart(number++), {"cell", "facing"});
    }
    takeForeignSettings(root, foreign);
    for (std::size_t number = 0; const JsonValue& warning : root.find("accepted")
                                                                ? root["accepted"].items()
                                                                : std::vector<JsonValue>{}) {
        foreign.take(warning, ownerOf(map.settings.accepted[number++]), {"code", "cells"});
    }
    foreign.take(root, "",
                 {"format", "version", "profile", "geometry", "edge_cap", "starts", "nests", "tunables",
                  "accepted", "art", "high_ground", "screens"});
    std::map<Screen, JsonValue> screens;
    for (const JsonValue& entry : root["screens"].items()) {
        screens.emplace(screenAt(entry, map.geometry()), entry);
    }
    for (const auto& [screen, entry] : screens) {
        foreign.take(entry, ownerOf(screen), {"at", "rows", "heights"});
    }
    return foreign;
}

int versionOfMap(const JsonValue& root) {
    if (const std::optional<JsonValue> format = root.find("format");
        !format || format->dump() != jsonQuoted(kMapFormatName)) {
        format.value_or(root).fail(
            fmt::format(R"(this is not a Mapkiln map, which has "format": "{}")", kMapFormatName));
    }
    requireVersionUpTo(kMapVersion, root["version"]);
    return root["version"].integer();
}

Map readMap(const JsonValue& root, int version, Grid<SourceLocation>& locations) {
    const Profile profile = readProfile(root["profile"]);
    Map map = makeMap(
        profile, readScreens(root["screens"], readGeometry(root["geometry"], profile, version), locations));
    readStarts(root["starts"], map);
    // Only version 1 requires these.
    for (const std::string_view key : {"edge_cap", "nests", "tunables", "accepted"}) {
        const std::optional<JsonValue> value = version == 1 ? root[key] : root.find(key);
        if (value && (key == "nests" || key == "accepted")) {
            (key == "nests" ? readNests : readAccepted)(*value, map);
        }
    }
    readSettings(root, map);
    map.settings.design = readDesign(root, map.geometry().screenCount, map.settings.art.styles);
    if (version >= 3) {
        readAssumptions(root, map);
    }
    if (const std::optional<JsonValue> list = version >= 2 ? root.find("entities") : std::nullopt) {
        map.entities.merge(readEntities(*list, gridCellReader(map.geometry()), version));
        requireValidEntities(map, *list);
    }
    for (const LayerRows& form : kLayerRows) {
        if (version >= form.sinceVersion) {
            readLayer(root["screens"], form, map);
        }
    }
    return map;
}

Import readWholeMap(const JsonValue& root, int version, const std::filesystem::path& file) {
    SourceInfo source;
    Map map = readMap(root, version, source.locations);
    const ForeignKeyReader foreign = foreignKeysIn(root, map, file);
    map.settings.foreignKeys = foreign.keys();
    if (const std::optional<std::string> note = foreign.note()) {
        source.note(*note);
    }
    return {std::move(map), std::move(source)};
}

std::vector<JsonMember> membersOf(const AcceptedWarning& warning) {
    return {{"code", jsonQuoted(warning.code)}, {"cells", jsonCells(warning.cells)}};
}

std::vector<JsonMember> membersOf(const Geometry& geometry) {
    std::vector<JsonMember> members{
        {"screens", jsonPair(geometry.screenCount.width, geometry.screenCount.height)},
        {"screen_size", jsonPair(geometry.screenSize.width, geometry.screenSize.height)},
        {"wrap", geometry.wraps ? "true" : "false"}};
    if (geometry.oneSpace) {
        members.emplace_back("one_space", jsonPair(geometry.oneSpace->width, geometry.oneSpace->height));
    }
    if (geometry.hasDiagonals) {
        members.emplace_back("diagonal", "true");
    }
    return members;
}

std::vector<JsonMember> membersOf(const Map& map, Screen screen) {
    const Terrain& terrain = map.terrain;
    const Tiles tiles = terrain.copy(terrain.geometry().cellsOf(screen));
    std::vector<std::string> rows;
    rows.reserve(tiles.size().height);
    for (int y = 0; y < tiles.size().height; ++y) {
        rows.push_back(jsonQuoted(textRow(tiles, y)));
    }
    std::vector<JsonMember> members{{"at", jsonPair(screen.column, screen.row)}, {"rows", jsonList(rows)}};
    for (const LayerRows& form : kLayerRows) {
        std::vector<std::string> values(tiles.size().height);
        bool isUsed = false;
        for (const Cell cell : map.geometry().cellsOf(screen)) {
            const std::size_t value = form.numberOf(map.valueAt(form.layer, cell));
            values[map.geometry().localOf(cell).y] += form.characters[value];
            isUsed = isUsed || value > 0;
        }
        if (isUsed) {
            members.emplace_back(form.key, jsonListOf(values, jsonQuoted));
        }
    }
    return members;
}

} // namespace

Import readKilnJson(const SourceFile& file, const ImportOptions& options) {
    const JsonValue root = JsonValue::parse(file);
    const int version = versionOfMap(root);
    Import import = version >= 2 && root.find("link") ? readLinkedMap(root, file.path, options.cache)
                                                      : readWholeMap(root, version, file.path);
    auto& [map, source] = import;

    const Geometry& geometry = map.geometry();
    const ImportOptions wanted = options.orElse(map.profile, geometry);
    const bool sameScreens =
        geometry.hasScreens() ? wanted.screenSize == geometry.screenSize : wanted.isOneSpace;
    if (wanted.profile != map.profile ||
        (!map.profile.hasFixedShape && (!sameScreens || (options.wraps && !geometry.wraps)))) {
        source.note("the options ask for another shape of world, so only the walls are kept");
        BareGrid grid{map.unpaddedTiles(), std::move(source)};
        addFences(map.terrain.fences(), grid.tiles.cells(), grid.tiles.size(), grid.fences);
        return importGrid(std::move(grid), wanted, file.path);
    }
    source.isProfileGuessed = source.isProfileGuessed && !options.profile;
    if (options.hasDiagonals && !geometry.hasDiagonals) {
        source.note("--diagonal has no effect for this format (Mapkiln map)");
    }
    if (!options.starts.empty()) {
        std::vector<Cell> cells;
        cells.reserve(options.starts.size());
        for (const std::string& start : options.starts) {
            cells.push_back(startNamed(start, {map.terrain.tiles(), {.packing = source.packing}}, file.path));
        }
        placeStarts(cells, map);
    }
    return import;
}

std::optional<LinkFile> linkFileIn(const SourceFile& file) {
    const JsonValue root = JsonValue::parse(file);
    return versionOfMap(root) >= 2 && root.find("link") ? std::optional(readLinkFile(root, file.path))
                                                        : std::nullopt;
}

std::string writeKilnJson(const Map& map) {
    if (map.settings.link) {
        return writeLinkFile({*map.settings.link, editsOf(map, Sources::of(map))});
    }
    ForeignKeyWriter foreign(map.settings.foreignKeys);
    std::vector<std::string> starts;
    for (const Start& start : map.starts()) {
        starts.push_back(jsonLine(foreign.after(membersOfStart(start), ownerOfStart(starts.size()))));
    }
    const auto writeAccepted = [&](const AcceptedWarning& warning) {
        return jsonLine(foreign.after(membersOf(warning), ownerOf(warning)));
    };
    const auto writeScreen = [&](Screen screen) {
        return jsonLine(foreign.after(membersOf(map, screen), ownerOf(screen)));
    };
    std::vector<JsonMember> members{
        {"format", jsonQuoted(kMapFormatName)},
        {"version", std::to_string(kMapVersion)},
        {"profile", jsonQuoted(map.profile.name)},
        {"geometry", jsonLine(foreign.after(membersOf(map.geometry()), "geometry"))},
        {"edge_cap", std::to_string(map.settings.edgeCap)},
        {"starts", jsonList(starts)},
        {"nests", jsonListOf(map.nests(), writeCell)},
        {"tunables", writeTunables(map.settings.tunables, foreign)},
        {"accepted", jsonListOf(map.settings.accepted, writeAccepted)},
    };
    if (!named(map.entities).empty()) {
        members.emplace_back("entities", writeEntities(map.entities, gridCellWriter()));
    }
    addAssumptions(map, members);
    addOptionalSettings(map.settings, foreign, members);
    addDesign(map.settings.design, members);
    members = foreign.after(std::move(members), "");
    members.emplace_back("screens", jsonListOf(map.geometry().screens(), writeScreen));
    return jsonObject(members) + '\n';
}

} // namespace mapkiln
