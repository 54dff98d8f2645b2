// The half of world_edits.h that goes from places to the packed grid.
#include "bake/map/entity_clashes.h"
#include "bake/map/key_owners.h"
#include "bake/world/renaming.h"
#include "bake/world/source_ids.h"
#include "bake/world/world_edits.h"

namespace mapkiln {

namespace {

/// A level that is present gets its lasting id and its current name, however it was referred to.
LevelId currentIdOf(const LevelId& id, const Packing& packing) {
    const PackedLevel* level = packing.find(id);
    return level != nullptr ? level->id : id;
}

class EntityLayer {
public:
    EntityLayer(const Sources& sources, Map& map)
        : sources_(sources), ids_(sources), given_(sources.given->map.entities), map_(map) {}

    void lay(const Holdings& holdings) {
        map_.entities = given_;
        for (const EntityId& kept : holdings.removed) {
            if (const EntityId id = ids_.shown(kept, nullptr); map_.entities.erase(id) == 0) {
                map_.settings.absent.removed.insert(id);
            }
        }
        for (const auto& [kept, placed] : holdings.entities) {
            const EntityId id = ids_.shown(kept, &placed.cell().level);
            std::optional<Entity> entity = locate(placed, sources_.packing, map_.geometry());
            if (entity && (id.isNamed() ? allows(map_.profile, placed.type) : given_.contains(id)) &&
                !laid_.contains(id)) {
                map_.entities[id] = std::move(*entity);
                laid_.emplace(id, kept);
            } else {
                map_.settings.absent.entities.emplace(kept, placed);
            }
        }
        setAsideClashes(holdings);
        if (laid_.contains(startId(0))) {
            map_.settings.guessedStart.reset();
        }
        for (const auto& [id, kept] : laid_) {
            if (map_.settings.link && findEntity(given_, id) == map_.entities.at(id)) {
                map_.settings.link->pinned.insert(id);
            }
        }
    }

private:
    /// The sources' entities never clash with each other, so undoing edits ends every clash.
    void setAsideClashes(const Holdings& holdings) {
        for (std::vector<EntityId> clashing = clashingIds(); !clashing.empty(); clashing = clashingIds()) {
            for (const EntityId& id : clashing) {
                if (const auto laid = laid_.extract(id)) {
                    map_.settings.absent.entities.emplace(laid.mapped(), holdings.entities.at(laid.mapped()));
                    setEntity(map_.entities, id, findEntity(given_, id));
                }
            }
        }
    }

    std::vector<EntityId> clashingIds() const {
        std::vector<EntityId> ids;
        for (EntityClaims claims; const auto& [id, entity] : map_.entities) {
            if (const std::optional<Clash> clash = claims.add(id, entity)) {
                ids.push_back(laid_.contains(clash->second) ? clash->second : clash->first);
            }
        }
        for (const EntityTypeInfo& info : kNumberedTypes) {
            const std::optional<Cell> shared = sharedCell(map_.entities, info.type);
            for (const auto& [id, entity] : numbered(map_.entities, info.type)) {
                if (entity.cell() == shared) {
                    ids.push_back(id);
                }
            }
        }
        std::erase_if(ids, [&](const EntityId& id) { return !laid_.contains(id); });
        return ids;
    }

    const Sources& sources_;
    SourceIds ids_;
    const Entities& given_;
    Map& map_;
    /// The id that each entity which was laid is kept under, by the id that it is shown with.
    std::map<EntityId, EntityId> laid_;
};

void layWarning(const PlacedWarning& placed, const Packing& packing, Map& map) {
    AcceptedWarning warning{placed.code, {}};
    for (const Place& place : placed.cells) {
        const std::optional<Cell> cell = locate(place, packing, map.geometry());
        if (!cell) {
            map.settings.absent.accepted.push_back(placed);
            return;
        }
        warning.cells.push_back(*cell);
    }
    std::sort(warning.cells.begin(), warning.cells.end());
    for (const auto& [key, value] : placed.foreignKeys) {
        map.settings.foreignKeys.emplace_back(pathOfKey(ownerOf(warning), key), value);
    }
    map.settings.accepted.push_back(std::move(warning));
}

} // namespace

std::optional<Cell> locate(const Place& place, const Packing& packing, const Geometry& geometry) {
    const std::optional<Cell> cell = packing.cellOf(place);
    return cell && geometry.contains(*cell) ? cell : std::nullopt;
}

std::optional<Entity> locate(const PlacedEntity& entity, const Packing& packing, const Geometry& geometry) {
    std::optional<Entity> located =
        convertPositions<Cell>(entity, [&](const Place& place) { return locate(place, packing, geometry); });
    return located && located->cells.size() == entity.cells.size() ? located : std::nullopt;
}

LocatedCells locate(const LevelCells& cells, const Sources& sources) {
    LocatedCells located;
    for (const auto& [id, changes] : cells) {
        Place place{currentIdOf(id, sources.packing), {}};
        std::vector<CellChange> absent;
        for (const CellChange& change : changes) {
            place.cell = change.cell;
            if (const std::optional<Cell> cell =
                    locate(place, sources.packing, sources.given->map.geometry())) {
                located.present.emplace_back(*cell, change.after);
            } else {
                absent.push_back(change);
            }
        }
        located.absent = composedCells(std::move(located.absent), {{place.level, absent}});
    }
    return located;
}

void layBesideLayers(const WorldEdits& edits, const Sources& sources, Map& map) {
    Settings& settings = map.settings;
    PerLayer<LevelCells> absentCells = std::move(settings.absent.cells);
    settings = sources.given->map.settings;
    settings.absent.cells = std::move(absentCells);
    settings.packing = sources.packingInMap();
    settings.link = sources.link;
    if (settings.link) {
        settings.link->pinned.clear();
    }
    for (const Tunable& tunable : kTunables) {
        if (const auto value = edits.tunables.find(std::string(tunable.name));
            value != edits.tunables.end()) {
            settings.tunables.*tunable.field = value->second;
        }
    }
    settings.edgeCap =
        map.profile.hasFixedShape ? settings.edgeCap : edits.edgeCap.value_or(settings.edgeCap);
    settings.saveAndQuit = edits.saveAndQuit;
    settings.highGround = edits.highGround;
    settings.art = edits.art;
    settings.design = edits.design;
    settings.foreignKeys = edits.foreignKeys;
    EntityLayer(sources, map).lay(edits.holdings);
    for (const PlacedWarning& warning : edits.holdings.accepted) {
        layWarning(warning, sources.packing, map);
    }
}

Map laidOver(const WorldEdits& edits, const Sources& sources) {
    Map map = sources.given->map;
    for (const MapLayer layer : kMapLayers) {
        LocatedCells located = locate(edits.holdings.cells[layer], sources);
        for (const auto& [cell, value] : located.present) {
            map.setValue(layer, cell, value);
        }
        map.settings.absent.cells[layer] = std::move(located.absent);
    }
    layBesideLayers(edits, sources, map);
    return map;
}

} // namespace mapkiln
