#include "formats/native/link_json.h"

#include "formats/native/art_json.h"
#include "formats/native/design_json.h"
#include "formats/native/entity_json.h"
#include "formats/native/layer_rows.h"
#include "formats/native/link_sources_json.h"
#include "formats/native/place_json.h"
#include "formats/native/settings_json.h"
#include "formats/native/style_json.h"

namespace mapkiln {

namespace {

void readHeldEntities(const JsonValue& root, PlaceReader& reader, Holdings& holdings) {
    for (const JsonValue& id : root.itemsAt("removed_entities", kEntityLimit)) {
        holdings.removed.emplace(id.string());
    }
    if (const std::optional<JsonValue> list = root.find("entities")) {
        holdings.entities = readEntities<Place>(
            *list, {[&](const JsonValue& value) { return reader.places(value); }, PlaceReader::place},
            root["version"].integer());
    }
    for (const EntityTypeInfo& info : kNumberedTypes) {
        for (const JsonValue& entry : root.itemsAt(listKeyOf(info.type))) {
            entry.allowOnly({"number", "in", "file", "id", "cell", "facing"});
            holdings.entities[{info.type, entry["number"].integer(0)}] =
                readNumberedEntity(entry, info.type, PlaceReader::place(entry));
        }
    }
}

void addHeldEntities(const Holdings& holdings, std::vector<JsonMember>& members) {
    for (const EntityTypeInfo& info : kNumberedTypes) {
        if (const auto entities = numbered(holdings.entities, info.type); !entities.empty()) {
            members.emplace_back(listKeyOf(info.type), jsonListOf(entities, [](const auto& entry) {
                                     return writeNumberedEntity(entry.first, entry.second,
                                                                membersOfPlace(entry.second.cell()));
                                 }));
        }
    }
    if (!named(holdings.entities).empty()) {
        members.emplace_back(
            "entities", writeEntities<Place>(holdings.entities, {writePlaces, [](const Place& place) {
                                                                     return jsonLine(membersOfPlace(place));
                                                                 }}));
    }
    if (!holdings.removed.empty()) {
        members.emplace_back("removed_entities", jsonListOf(holdings.removed, [](const EntityId& id) {
                                 return jsonQuoted(id.name());
                             }));
    }
}

PlacedWarning readPlacedWarning(const JsonValue& entry, PlaceReader& reader) {
    PlacedWarning warning{entry["code"].string(), reader.places(entry["cells"])};
    for (const JsonValue& member : entry.members()) {
        if (member.key() != "code" && member.key() != "cells") {
            warning.foreignKeys.emplace_back(member.key(), member.dump());
        }
    }
    return warning;
}

std::string writePlacedWarning(const PlacedWarning& warning) {
    std::vector<JsonMember> members{{"code", jsonQuoted(warning.code)},
                                    {"cells", writePlaces(warning.cells)}};
    members.insert(members.end(), warning.foreignKeys.begin(), warning.foreignKeys.end());
    return jsonLine(members);
}

void readOwnSettings(const JsonValue& root, WorldEdits& edits) {
    // Any profile that lets a map choose every setting would do.
    Map map = makeMap(kRooms, Terrain(kRooms.geometry));
    readSettings(root, map);
    edits.edgeCap = root.find("edge_cap") ? std::optional(map.settings.edgeCap) : std::nullopt;
    edits.saveAndQuit = map.settings.saveAndQuit;
    edits.highGround = map.settings.highGround;
    edits.art = map.settings.art;
    edits.design = readDesign(root, {kMaxSide, kMaxSide}, edits.art.styles);
    for (const Tunable& tunable : kTunables) {
        if (root.find("tunables") && root["tunables"].find(tunable.name)) {
            edits.tunables.emplace(tunable.name, map.settings.tunables.*tunable.field);
        }
    }
}

void addOwnSettings(const WorldEdits& edits, ForeignKeyWriter& foreign, std::vector<JsonMember>& members) {
    if (edits.edgeCap) {
        members.emplace_back("edge_cap", std::to_string(*edits.edgeCap));
    }
    std::vector<JsonMember> tunables;
    for (const Tunable& tunable : kTunables) {
        if (const auto value = edits.tunables.find(std::string(tunable.name));
            value != edits.tunables.end()) {
            tunables.emplace_back(tunable.name, std::to_string(value->second));
        }
    }
    if (!tunables.empty()) {
        members.emplace_back("tunables", jsonObject(foreign.after(tunables, "tunables")));
    }
    Settings settings;
    settings.saveAndQuit = edits.saveAndQuit;
    settings.highGround = edits.highGround;
    settings.art = edits.art;
    addOptionalSettings(settings, foreign, members);
    addDesign(edits.design, members);
}

} // namespace

std::string listKeyOf(EntityType type) {
    return std::string(toString(type)) + 's';
}

LinkFile readLinkFile(const JsonValue& root, const std::filesystem::path& file) {
    const int version = root["version"].integer();
    LinkFile read{readLink(root["link"], version), {}};
    Holdings& holdings = read.edits.holdings;
    PlaceReader reader(file);
    readHeldEntities(root, reader, holdings);
    readOwnSettings(root, read.edits);
    for (const JsonValue& entry : root.itemsAt("accepted")) {
        holdings.accepted.push_back(readPlacedWarning(entry, reader));
    }
    for (const LayerRows& form : kLayerRows) {
        if (const std::optional<JsonValue> list = root.find(form.key);
            list && !form.isFromSources && version >= form.sinceVersion) {
            holdings.cells[form.layer] = reader.cells(*list, static_cast<int>(form.characters.size()) - 1);
        }
    }
    for (const auto& [level, changes] : holdings.cells[MapLayer::Styles]) {
        for (const CellChange& change : changes) {
            requireStyle(root["paint"], change.after, read.edits.art.styles);
        }
    }
    ForeignKeyReader foreign(file, version);
    takeForeignSettings(root, foreign);
    foreign.take(root, "",
                 {"format", "version", "starts", "nests", "edge_cap", "tunables", "high_ground", "art",
                  "accepted", "heights", "protected_cells", "removed_entities"});
    read.edits.foreignKeys = foreign.keys();
    return read;
}

std::string writeLinkFile(const LinkFile& file) {
    const Holdings& holdings = file.edits.holdings;
    ForeignKeyWriter foreign(file.edits.foreignKeys);
    std::vector<JsonMember> members{{"format", jsonQuoted(kMapFormatName)},
                                    {"version", std::to_string(kMapVersion)},
                                    {"link", writeLink(file.link)}};
    addHeldEntities(holdings, members);
    addOwnSettings(file.edits, foreign, members);
    members.emplace_back("accepted", jsonListOf(holdings.accepted, writePlacedWarning));
    for (const LayerRows& form : kLayerRows) {
        if (!form.isFromSources && !holdings.cells[form.layer].empty()) {
            members.emplace_back(form.key, writeLevelCells(holdings.cells[form.layer]));
        }
    }
    return jsonObject(foreign.after(std::move(members), "")) + '\n';
}

// A run cannot have the value 0, so a new tile is saved as its value plus one.

LinkFile readUnsavedLink(const SourceFile& file) {
    const JsonValue root = JsonValue::parse(file);
    LinkFile read = readLinkFile(root["map"], file.path);
    LevelCells& walls = read.edits.holdings.cells[MapLayer::Walls] =
        PlaceReader(file.path).cells(root["walls"], 2);
    for (auto& [level, changes] : walls) {
        for (CellChange& change : changes) {
            --change.after;
            change.before = static_cast<CellValue>(inverted(change.newTile()));
        }
    }
    return read;
}

std::string writeUnsavedLink(const LinkFile& file) {
    LevelCells walls = file.edits.holdings.cells[MapLayer::Walls];
    for (auto& [level, changes] : walls) {
        std::ranges::for_each(changes, [](CellChange& change) { ++change.after; });
    }
    return jsonObject({{"map", writeLinkFile(file)}, {"walls", writeLevelCells(walls)}});
}

} // namespace mapkiln
