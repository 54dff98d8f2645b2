#include "formats/native/link_json.h"

#include "bake/map/entity_clashes.h"
#include "formats/import/levels/plain_names.h"
#include "formats/import/rules/bare_grid.h"
#include "formats/io/option_text.h"
#include "formats/native/anchored_cells.h"
#include "formats/native/entity_json.h"
#include "formats/native/layer_rows.h"
#include "formats/native/linked_map.h"
#include "formats/native/placement_json.h"
#include "formats/native/settings_json.h"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <string_view>
#include <vector>

namespace mapkiln {

namespace {

std::vector<JsonValue> itemsAt(const JsonValue& object, std::string_view key,
                               const Limit& limit = kJsonValueLimit) {
    return object.find(key) ? object[key].items(limit) : std::vector<JsonValue>{};
}

Link::Source readLinkSource(const JsonValue& entry) {
    if (entry.isString()) {
        return {entry.string()};
    }
    entry.allowOnly({"file", "at"});
    const std::vector<JsonValue> at = entry["at"].items(2);
    return {entry["file"].string(), Cell{at[0].integer(-9999, 9999), at[1].integer(-9999, 9999)}};
}

Link readLink(const JsonValue& object, int version) {
    object.allowOnly({"sources", "with", "options", "profile_is_guessed"});
    Link link;
    std::ranges::transform(object["sources"].items(kLinkedSourceLimit), std::back_inserter(link.sources),
                           readLinkSource);
    if (link.sources.empty()) {
        object["sources"].fail("a link needs at least one source");
    }
    std::ranges::transform(itemsAt(object, "with", kLinkedSourceLimit), std::back_inserter(link.with),
                           &JsonValue::string);
    for (const JsonValue& member :
         object.find("options") ? object["options"].members() : std::vector<JsonValue>{}) {
        for (const JsonValue& value :
             (member.key() == "layer" || member.key() == "rule") && !member.isString()
                 ? member.items(member.key() == "rule" ? kRuleLimit : kLayerLimit)
                 : std::vector{member}) {
            const OptionText option(member.key(), member.key() == "wrap" ? "" : value.plainText());
            try {
                ImportOptions().set(option);
            } catch (const UsageError& error) {
                value.fail(error.what());
            }
            if (member.key() != "wrap" || value.boolean()) {
                link.options.push_back(option);
            }
        }
    }
    // Version 2 let the size of any source choose the profile.
    link.isProfileGuessed =
        object.find("profile_is_guessed")
            ? object["profile_is_guessed"].boolean()
            : version == 2 && std::ranges::none_of(link.options, [](const OptionText& option) {
                  return option.first == "profile" || option.first == "screen";
              });
    return link;
}

std::string writeLink(const Link& link) {
    std::vector<JsonMember> members{
        {"sources", jsonListOf(link.sources, [](const Link::Source& source) {
             return source.at ? jsonLine({{"file", jsonQuoted(source.file)}, {"at", writeCell(*source.at)}})
                              : jsonQuoted(source.file);
         })}};
    if (!link.with.empty()) {
        members.emplace_back("with", jsonListOf(link.with, jsonQuoted));
    }
    std::vector<std::string> layers;
    std::vector<std::string> rules;
    std::vector<JsonMember> options;
    for (const auto& [name, value] : link.options) {
        if (name == "layer" || name == "rule") {
            (name == "layer" ? layers : rules).push_back(jsonQuoted(value));
        } else {
            options.emplace_back(name, name == "wrap" ? "true" : jsonQuoted(value));
        }
    }
    if (!layers.empty()) {
        options.insert(options.begin(), {"layer", fmt::format("[{}]", fmt::join(layers, ", "))});
    }
    if (!rules.empty()) {
        options.emplace_back("rule", jsonList(rules));
    }
    members.emplace_back("options", rules.empty() ? jsonLine(options) : jsonObject(options));
    if (link.isProfileGuessed) {
        members.emplace_back("profile_is_guessed", "true");
    }
    return jsonObject(members);
}

std::string keyOfType(EntityType type) {
    return std::string(toString(type)) + 's';
}

void readNumbered(const JsonValue& root, EntityType type, AnchoredCellReader& anchored, Import& import) {
    Map& map = import.map;
    for (const JsonValue& entry : itemsAt(root, keyOfType(type))) {
        entry.allowOnly({"number", "in", "id", "cell", "facing"});
        const EntityId id{type, entry["number"].integer(0)};
        if (!map.entities.contains(id)) {
            entry.fail(fmt::format("{} has no {}", map.profile.name, toString(id)));
        }
        if (const std::optional<Cell> cell = anchored.cell(entry)) {
            map.entities[id] = readNumberedEntity(entry, type, *cell);
            // It stays in the file even if the source comes to agree.
            map.settings.link->given.entities.erase(id);
            std::erase_if(import.source.notes, [&](const std::string& note) {
                return id == startId(0) &&
                       (note.starts_with(kStartGuessNote) || note.starts_with("the start is "));
            });
        }
    }
    if (const std::optional<Cell> shared = sharedCell(map.entities, type)) {
        root.fail(fmt::format("two {} are at {}, and they never share a cell", keyOfType(type),
                              map.nameOf(*shared)));
    }
}

void addNumbered(const Map& map, EntityType type, std::vector<JsonMember>& members) {
    std::vector<std::string> moved;
    for (const auto& [id, entity] : numbered(map.entities, type)) {
        if (findEntity(map.settings.link->given.entities, id) != entity) {
            moved.push_back(
                writeNumberedEntity(id, entity, membersOfAnchoredCell(entity.cell(), map.settings.packing)));
        }
    }
    if (!moved.empty()) {
        members.emplace_back(keyOfType(type), jsonList(moved));
    }
}

/// The file lists only the entities that differ from those which the sources give.
void readNamedChanges(const JsonValue& root, AnchoredCellReader& anchored, Map& map) {
    for (const JsonValue& id : itemsAt(root, "removed_entities", kEntityLimit)) {
        map.entities.erase(id.string());
    }
    if (const std::optional<JsonValue> list = root.find("entities")) {
        const PositionReader<Cell> cells{[&](const JsonValue& value) { return anchored.cells(value); },
                                         [&](const JsonValue& value) { return anchored.cell(value); }};
        for (auto& [id, entity] : readEntities(*list, cells)) {
            map.entities[id] = std::move(entity);
        }
        requireValidEntities(map, *list);
    }
}

void noteOverriddenEntities(Import& import) {
    std::vector<std::string> ids;
    for (const auto& [id, given] : named(import.map.settings.link->given.entities)) {
        if (const auto found = import.map.entities.find(id);
            found == import.map.entities.end() || found->second != given) {
            ids.push_back(id.name());
        }
    }
    if (!ids.empty()) {
        import.source.note(fmt::format(
            "this file changes or removes entities of its sources, so what is checked differs from them: {}",
            quotedList(ids)));
    }
}

void addNamedChanges(const Map& map, std::vector<JsonMember>& members) {
    Entities changed;
    std::vector<std::string> removed;
    for (const EntityChange& change :
         Patch::between(map.settings.link->given.entities, map.entities).entities) {
        if (!change.id.isNamed()) {
            continue;
        }
        if (change.after) {
            changed[change.id] = *change.after;
        } else {
            removed.push_back(change.id.name());
        }
    }
    const Packing& packing = map.settings.packing;
    if (!changed.empty()) {
        members.emplace_back(
            "entities",
            writeEntities<Cell>(
                changed, {[&](std::span<const Cell> cells) { return writeAnchoredCells(cells, packing); },
                          [&](Cell cell) { return jsonLine(membersOfAnchoredCell(cell, packing)); }}));
    }
    if (!removed.empty()) {
        members.emplace_back("removed_entities", jsonListOf(removed, jsonQuoted));
    }
}

} // namespace

Import readLinkedMap(const JsonValue& root, const std::filesystem::path& file) {
    Import import = importLink(readLink(root["link"], root["version"].integer()), file);
    Map& map = import.map;
    AnchoredCellReader anchored(import, file);
    ForeignKeyReader foreign(file, kMapVersion);
    for (const EntityTypeInfo& info : kNumberedTypes) {
        readNumbered(root, info.type, anchored, import);
    }
    readNamedChanges(root, anchored, map);
    noteOverriddenEntities(import);
    readSettings(root, map);
    takeForeignSettings(root, foreign);
    for (const JsonValue& entry : itemsAt(root, "accepted")) {
        const AcceptedWarning warning{entry["code"].string(), anchored.cells(entry["cells"])};
        if (!warning.cells.empty() || entry["cells"].items().empty()) {
            map.settings.accepted.push_back(warning);
            foreign.take(entry, ownerOf(warning), {"code", "cells"});
        }
    }
    for (const LayerRows& form : kLayerRows) {
        for (const auto& [cell, value] :
             root.find(form.key)
                 ? anchored.values(root[form.key], static_cast<int>(form.characters.size()) - 1)
                 : std::vector<CellAssignment>{}) {
            map.setValue(form.layer, cell, value);
        }
    }
    foreign.take(root, "",
                 {"format", "version", "starts", "nests", "edge_cap", "tunables", "high_ground", "art",
                  "accepted", "heights", "protected_cells", "removed_entities"});
    map.settings.foreignKeys = foreign.keys();
    return import;
}

std::string writeLinkedMap(const Map& map) {
    const Settings& settings = map.settings;
    ForeignKeyWriter foreign(map);
    std::vector<JsonMember> members{{"format", jsonQuoted(kMapFormatName)},
                                    {"version", std::to_string(kMapVersion)},
                                    {"link", writeLink(*settings.link)}};
    for (const EntityTypeInfo& info : kNumberedTypes) {
        addNumbered(map, info.type, members);
    }
    addNamedChanges(map, members);
    if (settings.edgeCap != settings.link->given.edgeCap) {
        members.emplace_back("edge_cap", std::to_string(settings.edgeCap));
    }
    if (settings.tunables != settings.link->given.tunables || foreign.hasAny("tunables")) {
        members.emplace_back("tunables", writeTunables(settings.tunables, foreign));
    }
    addOptionalSettings(settings, foreign, members);
    members.emplace_back(
        "accepted", jsonListOf(settings.accepted, [&](const AcceptedWarning& warning) {
            return jsonLine(foreign.after({{"code", jsonQuoted(warning.code)},
                                           {"cells", writeAnchoredCells(warning.cells, settings.packing)}},
                                          ownerOf(warning)));
        }));
    for (const LayerRows& form : kLayerRows) {
        std::vector<CellAssignment> values;
        for (const Cell cell : map.geometry().cells()) {
            if (const CellValue value = map.valueAt(form.layer, cell); value != 0) {
                values.emplace_back(cell, value);
            }
        }
        if (!values.empty()) {
            members.emplace_back(form.key, writeAnchoredCells(values, settings.packing));
        }
    }
    return jsonObject(foreign.after(std::move(members), "")) + '\n';
}

} // namespace mapkiln
