#include "bake/world/world_edits.h"

#include "bake/map/key_owners.h"
#include "bake/map/patch.h"
#include "bake/world/renaming.h"
#include "bake/world/source_ids.h"

namespace mapkiln {

namespace {

/// Whether an entity is held though it is as the sources give it. A guessed start that the user has confirmed
/// is.
bool isPinned(const EntityId& id, const Map& map, const Sources& sources) {
    return (map.settings.link && map.settings.link->pinned.contains(id)) ||
           (id == startId(0) && sources.given->map.isStartGuessed() && !map.isStartGuessed());
}

void holdEntities(const Map& map, const Sources& sources, Holdings& holdings) {
    const SourceIds ids(sources);
    const Entities& given = sources.given->map.entities;
    const auto placeOf = [&](Cell cell) { return sources.packing.placeOf(cell); };
    UnusedIds unused;
    for (const auto& [id, entity] : map.entities) {
        const auto original = given.find(id);
        if (original != given.end() && original->second == entity && !isPinned(id, map, sources)) {
            continue;
        }
        // An edit of a start or of a source's entity supersedes an absent one. A new entity only shares a
        // name.
        holdings.entities.insert_or_assign(original != given.end() ? ids.lasting(id)
                                                                   : unused.find(holdings.entities, id),
                                           *convertPositions<Place>(entity, placeOf));
    }
    for (const auto& [id, entity] : named(given)) {
        if (!map.entities.contains(id)) {
            holdings.removed.insert(ids.lasting(id));
        }
    }
}

void holdWarnings(const Settings& settings, const Packing& packing, WorldEdits& edits) {
    std::map<KeyOwner, std::vector<ForeignKey>> keysOfWarnings;
    for (const auto& [path, value] : settings.foreignKeys) {
        if (const auto [owner, key] = ownerAndKeyOf(path); isWarning(owner)) {
            keysOfWarnings[owner].emplace_back(key, value);
        } else {
            edits.foreignKeys.emplace_back(path, value);
        }
    }
    std::vector<PlacedWarning> present;
    for (const AcceptedWarning& warning : settings.accepted) {
        PlacedWarning& placed = present.emplace_back(PlacedWarning{warning.code, {}});
        std::ranges::transform(warning.cells, std::back_inserter(placed.cells),
                               [&](Cell cell) { return packing.placeOf(cell); });
        std::sort(placed.cells.begin(), placed.cells.end());
        if (auto keys = keysOfWarnings.empty() ? decltype(keysOfWarnings)::node_type()
                                               : keysOfWarnings.extract(ownerOf(warning))) {
            placed.foreignKeys = std::move(keys.mapped());
        }
    }
    edits.holdings.accepted.insert(edits.holdings.accepted.begin(), present.begin(), present.end());
}

} // namespace

LevelCells byLevel(std::span<const CellChange> changes, const Packing& packing) {
    LevelCells cells;
    for (const auto& [cell, before, after] : changes) {
        const Place place = packing.placeOf(cell);
        cells[place.level].push_back({place.cell, before, after});
    }
    return cells;
}

WorldEdits editsBesideLayers(const Map& map, const Sources& sources) {
    const Settings& settings = map.settings;
    const Settings& given = sources.given->map.settings;
    WorldEdits edits{
        .holdings = {{}, settings.absent.entities, settings.absent.removed, settings.absent.accepted},
        .edgeCap = settings.edgeCap == given.edgeCap ? std::nullopt : std::optional(settings.edgeCap),
        .saveAndQuit = settings.saveAndQuit,
        .highGround = settings.highGround,
        .art = settings.art,
        .design = settings.design};
    // Another tool's key among the tunables is told from a misspelling only where all of ours are listed.
    const bool listsAll = std::ranges::any_of(settings.foreignKeys, [](const ForeignKey& key) {
        return ownerAndKeyOf(key.first).first == "tunables";
    });
    for (const Tunable& tunable : kTunables) {
        if (listsAll || settings.tunables.*tunable.field != given.tunables.*tunable.field) {
            edits.tunables.emplace(tunable.name, settings.tunables.*tunable.field);
        }
    }
    holdEntities(map, sources, edits.holdings);
    holdWarnings(settings, sources.packing, edits);
    return edits;
}

WorldEdits editsOf(const Map& map, const Sources& sources) {
    WorldEdits edits = editsBesideLayers(map, sources);
    const Patch patch = Patch::between(sources.given->map, map);
    for (const MapLayer layer : kMapLayers) {
        edits.holdings.cells[layer] =
            composedCells(map.settings.absent.cells[layer], byLevel(patch.cells[layer], sources.packing));
    }
    return edits;
}

} // namespace mapkiln
