#include "formats/native/link_reading.h"

#include "bake/map/entity_clashes.h"
#include "bake/world/source_ids.h"
#include "formats/import/levels/plain_names.h"
#include "formats/native/entity_json.h"
#include "formats/native/link_json.h"
#include "formats/native/linked_map.h"
#include "formats/native/settings_json.h"

#include <fmt/format.h>

namespace mapkiln {

namespace {

/// An entity whose cells are all there, and which still cannot be placed, is a fault of the file's.
void refuseMisfits(const JsonValue& root, const Map& map, const Sources& sources) {
    if (root.find("edge_cap")) {
        Map capped = map;
        readSettings(root, capped);
    }
    for (const EntityTypeInfo& info : kNumberedTypes) {
        for (const JsonValue& entry : root.itemsAt(listKeyOf(info.type))) {
            if (const EntityId id{info.type, entry["number"].integer()}; !map.entities.contains(id)) {
                entry.fail(fmt::format("{} has no {}", map.profile.name, toString(id)));
            }
        }
    }
    if (map.settings.absent.entities.empty()) {
        return;
    }
    Map tried = map;
    const SourceIds ids(sources);
    for (const auto& [id, placed] : map.settings.absent.entities) {
        if (const std::optional<Entity> entity = locate(placed, sources.packing, map.geometry())) {
            tried.entities[ids.shown(id, &placed.cell().level)] = *entity;
        }
    }
    for (const EntityTypeInfo& info : kNumberedTypes) {
        if (const std::optional<Cell> shared = sharedCell(tried.entities, info.type)) {
            root.fail(fmt::format("two {} are at {}, and they never share a cell", listKeyOf(info.type),
                                  map.nameOf(*shared)));
        }
    }
    if (const std::optional<JsonValue> list = root.find("entities")) {
        requireValidEntities(tried, *list);
    }
}

void noteOverriddenEntities(Import& import) {
    std::vector<std::string> ids;
    for (const auto& [id, given] : named(import.map.settings.link->given->map.entities)) {
        if (findEntity(import.map.entities, id) != given) {
            ids.push_back(id.name());
        }
    }
    if (!ids.empty()) {
        import.source.note(fmt::format(
            "this file changes or removes entities of its sources, so what is checked differs from them: {}",
            quotedList(ids)));
    }
}

} // namespace

Import readLinkedMap(const JsonValue& root, const std::filesystem::path& file,
                     std::shared_ptr<SourceCache> cache) {
    const LinkFile read = readLinkFile(root, file);
    Import import = importLink(read.link, file, std::move(cache));
    const Sources sources = Sources::of(import.map);
    import.map = laidOver(read.edits, sources);
    refuseMisfits(root, import.map, sources);
    if (read.edits.holdings.entities.contains(startId(0)) &&
        !import.map.settings.absent.entities.contains(startId(0))) {
        std::erase_if(import.source.notes,
                      [](const ImportNote& note) { return note.topic == ImportNote::Topic::Start; });
    }
    noteOverriddenEntities(import);
    return import;
}

} // namespace mapkiln
