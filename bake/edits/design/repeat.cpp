#include "bake/edits/design/repeat.h"

#include "bake/map/copies.h"
#include "bake/map/entity_clashes.h"

#include <set>

namespace mapkiln {

namespace {

std::vector<CellChange> repeatedInLayer(const Map& map, const Copies& copies, MapLayer layer,
                                        const std::vector<CellChange>& changes,
                                        std::span<const Cell> leading) {
    const auto valueAfter = [&](Cell cell) {
        const auto change = std::ranges::lower_bound(changes, cell, {}, &CellChange::cell);
        return change != changes.end() && change->cell == cell ? change->after : map.valueAt(layer, cell);
    };
    std::vector<CellAssignment> assignments;
    std::set<Cell> done;
    for (const CellChange& change : changes) {
        if (done.contains(change.cell)) {
            continue;
        }
        std::vector<CellAssignment> values = copies.valuesFrom(layer, change.cell, change.after);
        const auto leader = std::ranges::find_if(values, [&](const CellAssignment& copy) {
            return std::ranges::binary_search(leading, copy.first);
        });
        if (leader != values.end() && leader->first != change.cell) {
            values = copies.valuesFrom(layer, leader->first, valueAfter(leader->first));
        }
        for (const CellAssignment& copy : values) {
            done.insert(copy.first);
            assignments.push_back(copy);
        }
    }
    return Patch::assigning(map, layer, std::move(assignments)).cells[layer];
}

/// Starts and nests cannot be added, so a move is repeated by those that stand at the copies of its
/// beginning.
class PlacementMover {
public:
    PlacementMover(const Map& map, const Copies& copies, Entities& after)
        : map_(map), copies_(copies), after_(after) {}

    void moveSet(const EntityId& id, const Entity& to) {
        if (!moved_.insert(id).second) {
            return;
        }
        after_[id] = to;
        const Entity& from = map_.entities.at(id);
        for (const Reflection& reflect : copies_.bySymmetry(from.cell())) {
            if (const std::optional<EntityId> partner =
                    reflect.flip == Flip::None ? std::nullopt : unmovedAt(reflect(from))) {
                moved_.insert(*partner);
                after_[*partner] = reflect(to);
            }
        }
    }

    void moveLinked(const Entity& from, const Entity& to) {
        const std::array ends{from.cell(), to.cell()};
        for (const Reflection& reflect : copies_.reflectionsOf(ends)) {
            const bool isByLink = reflect.from != copies_.space() && reflect(from.cell()) != from.cell();
            if (const std::optional<EntityId> partner = isByLink ? unmovedAt(reflect(from)) : std::nullopt) {
                moveSet(*partner, reflect(to));
            }
        }
    }

private:
    /// Of several starts on the cell, takes one that also faces the right way.
    std::optional<EntityId> unmovedAt(const Entity& wanted) const {
        std::optional<EntityId> found;
        for (const auto& [id, entity] : numbered(map_.entities, wanted.type)) {
            if (entity.cell() == wanted.cell() && !moved_.contains(id) &&
                (!found || areAlike(entity, wanted))) {
                found = id;
            }
        }
        return found;
    }

    const Map& map_;
    const Copies& copies_;
    Entities& after_;
    std::set<EntityId> moved_;
};

/// Removes the copies of each entity as it was, and adds copies of it as it is. A copy keeps its name.
class EntityRepeater {
public:
    EntityRepeater(const Copies& copies, Entities& after) : copies_(copies), after_(after) {}

    void repeat(std::span<const EntityChange> changes) {
        std::vector<const EntityChange*> leaders;
        for (const EntityChange& change : changes) {
            // If one patch changes an entity and its copy, the first decides for both.
            if (change.before && change.after &&
                std::ranges::any_of(leaders, [&](const EntityChange* leader) {
                    return leader->before && leader->after && !areAlike(*leader->before, *change.before) &&
                           isCopyOf(*change.before, *leader->before);
                })) {
                continue;
            }
            leaders.push_back(&change);
            setEntity(after_, change.id, change.after);
            own_.insert(change.id);
        }
        std::vector<std::vector<EntityId>> freedIds;
        freedIds.reserve(leaders.size());
        for (const EntityChange* change : leaders) {
            freedIds.push_back(change->before ? removeCopies(*change->before, leaders)
                                              : std::vector<EntityId>{});
        }
        for (std::size_t index = 0; index < leaders.size(); ++index) {
            if (leaders[index]->after) {
                addCopies(leaders[index]->id, *leaders[index]->after, freedIds[index]);
            }
        }
    }

private:
    bool isCopyOf(const Entity& copy, const Entity& original) const {
        return copy.type == original.type &&
               std::ranges::any_of(copies_.reflectionsOf(original), [&](const Reflection& reflect) {
                   return areAlike(reflect(original), copy);
               });
    }

    /// Spares those that are still wanted, as after a renaming.
    std::vector<EntityId> removeCopies(const Entity& was, std::span<const EntityChange* const> changes) {
        std::vector<EntityId> ids;
        if (std::ranges::any_of(changes, [&](const EntityChange* change) {
                return change->after && isCopyOf(was, *change->after);
            })) {
            return ids;
        }
        for (const Reflection& reflect : copies_.reflectionsOf(was)) {
            const Entity copy = reflect(was);
            const auto found = std::ranges::find_if(after_, [&](const auto& entry) {
                return !own_.contains(entry.first) && areAlike(entry.second, copy);
            });
            if (found != after_.end()) {
                ids.push_back(found->first);
                ownKeys_[found->first] = found->second.foreignKeys;
                after_.erase(found);
            }
        }
        return ids;
    }

    void addCopies(const EntityId& id, const Entity& entity, std::span<const EntityId> freedIds) {
        for (const Reflection& reflect : copies_.reflectionsOf(entity)) {
            Entity copy = reflect(entity);
            if (std::ranges::any_of(after_,
                                    [&](const auto& entry) { return areAlike(entry.second, copy); })) {
                continue;
            }
            if (!freedIds.empty()) {
                copy.foreignKeys = ownKeys_.at(freedIds.front());
            }
            after_.emplace(unused_.find(after_, freedIds.empty() ? id : freedIds.front()), std::move(copy));
            freedIds = freedIds.subspan(freedIds.empty() ? 0 : 1);
        }
    }

    const Copies& copies_;
    Entities& after_;
    std::set<EntityId> own_;
    std::map<EntityId, std::vector<ForeignKey>> ownKeys_;
    UnusedIds unused_;
};

std::optional<Entities> entitiesRepeated(const Map& map, const Copies& copies,
                                         std::span<const EntityChange> changes) {
    Entities after = map.entities;
    PlacementMover mover(map, copies, after);
    std::vector<EntityChange> toRepeat;
    for (const EntityChange& change : changes) {
        if (!change.id.isNamed()) {
            mover.moveSet(change.id, *change.after);
        } else if (isRepeated(change.after ? *change.after : *change.before)) {
            toRepeat.push_back(change);
        } else {
            setEntity(after, change.id, change.after);
        }
    }
    for (const EntityChange& change : changes) {
        if (!change.id.isNamed()) {
            mover.moveLinked(*change.before, after.at(change.id));
        }
    }
    EntityRepeater(copies, after).repeat(toRepeat);
    if (findClash(after) || sharedCell(after, EntityType::Nest)) {
        return std::nullopt;
    }
    return after;
}

} // namespace

std::optional<Patch> repeated(const Map& map, const Patch& patch, std::span<const Cell> leading) {
    const Copies copies(map);
    if (copies.empty() || patch.empty() || !patch.keepsSettingsBesideStyles() || patch.shape) {
        return patch;
    }
    Patch result;
    if (!patch.entities.empty()) {
        const std::optional<Entities> after = entitiesRepeated(map, copies, patch.entities);
        if (!after) {
            return std::nullopt;
        }
        result = Patch::between(map.entities, *after);
    }
    result.settings = patch.settings;
    std::vector<Cell> leaders;
    for (const Cell raw : leading) {
        if (const std::optional<Cell> cell = map.geometry().locate(raw)) {
            leaders.push_back(*cell);
        }
    }
    std::sort(leaders.begin(), leaders.end());
    for (const MapLayer layer : kMapLayers) {
        result.cells[layer] = repeatedInLayer(map, copies, layer, patch.cells[layer], leaders);
    }
    return result;
}

Settings withoutCopies(Settings settings) {
    settings.design.symmetry = Symmetry::None;
    settings.design.linkedScreens.clear();
    return settings;
}

} // namespace mapkiln
