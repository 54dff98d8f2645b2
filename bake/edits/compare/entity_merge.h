#pragma once

#include "bake/edits/compare/fields.h"
#include "bake/map/entity_clashes.h"

#include <set>

namespace mapkiln {

/// Three-way merge of two sides' entities, by id and then field by field. A conflict keeps ours, and adds a
/// line to `conflicts`. Call the three steps in order.
template <typename Position>
class EntityMerge {
public:
    using Collection = BasicEntities<Position>;
    using NameOf = std::function<std::string(const Position&)>;

    EntityMerge(const Collection& ours, std::vector<std::string>& conflicts)
        : ours_(ours), merged_(ours), conflicts_(conflicts) {}

    void takeChanges(const Collection& base, const Collection& theirs, const NameOf& nameOf) {
        std::set<EntityId> ids;
        for (const Collection* side : {&base, &theirs}) {
            for (const auto& [id, entity] : *side) {
                ids.insert(id);
            }
        }
        Collection renamed;
        for (const EntityId& id : ids) {
            const Version was = findEntity(base, id);
            const Version their = findEntity(theirs, id);
            if (was == their) {
                continue;
            }
            Version our = findEntity(ours_, id);
            if (!id.isNamed()) {
                mergeNumbered(id, our, was, their, nameOf);
            } else if (our && !was && our->cells != their->cells) {
                // Each side has placed something new, and the editor gave both the same id.
                renamed.emplace(id, *their);
            } else if (!(our && was && their && mergeFields(*our, *was, *their))) {
                mergeValue(
                    fmt::format("the entity \"{}\"", id.name()), our, was, their,
                    [&](const Version& entity) { return entity ? describe(*entity, nameOf) : "nothing"; },
                    conflicts_);
            }
            setEntity(merged_, id, our);
        }
        for (UnusedIds unused; const auto& [id, entity] : renamed) {
            merged_.emplace(unused.find(merged_, id), entity);
        }
    }

    /// Undoes their changes to entities that clash, until no clash is left.
    void undoClashes(const NameOf& nameOf) {
        std::set<EntityId> undone;
        do {
            undone.clear();
            BasicEntityClaims<Position> claims;
            for (const auto& [id, entity] : merged_) {
                const std::optional<BasicClash<Position>> clash = claims.add(id, entity);
                if (clash && !undone.contains(clash->first) && !undone.contains(clash->second)) {
                    conflicts_.push_back(describe(*clash, merged_, nameOf(clash->cell)));
                    undone.insert({clash->first, clash->second});
                }
            }
            for (const EntityId& id : undone) {
                setEntity(merged_, id, findEntity(ours_, id));
            }
        } while (!undone.empty());
    }

    /// Undoes their changes to a numbered type if two of it would share a cell, and returns the result.
    Collection finish(const NameOf& nameOf) {
        for (const EntityTypeInfo& info : kNumberedTypes) {
            if (const std::optional<Position> shared = sharedCell(merged_, info.type)) {
                conflicts_.push_back(
                    fmt::format("{}s: each side moved one to {}", info.name, nameOf(*shared)));
                copyNumbered(ours_, info.type, merged_);
            }
        }
        return std::move(merged_);
    }

private:
    /// Empty if that side does not have the entity.
    using Version = std::optional<BasicEntity<Position>>;

    /// Each part of a start or a nest merges, or conflicts, on its own.
    void mergeNumbered(const EntityId& id, Version& our, const Version& was, const Version& their,
                       const NameOf& nameOf) {
        if (!(our && was && their)) {
            mergeValue(
                toString(id), our, was, their,
                [&](const Version& entity) { return entity ? nameOf(entity->cell()) : "nothing"; },
                conflicts_);
            return;
        }
        mergeValue(toString(id), our->cell(), was->cell(), their->cell(), nameOf, conflicts_);
        for (const EntityField* field : our->info().fields) {
            mergeValue(titleOf(*field, id), (*our)[*field], (*was)[*field], (*their)[*field],
                       valueText<Position>, conflicts_);
        }
    }

    /// Returns false, changing nothing, if the two sides changed one field in different ways.
    static bool mergeFields(BasicEntity<Position>& our, const BasicEntity<Position>& was,
                            const BasicEntity<Position>& their) {
        BasicEntity<Position> merged = our;
        bool isClean = our.type == was.type && their.type == was.type &&
                       takeTheirChange(merged.cells, was.cells, their.cells) &&
                       takeTheirChange(merged.foreignKeys, was.foreignKeys, their.foreignKeys);
        for (const EntityField* field : our.info().fields) {
            isClean = isClean && takeTheirChange(merged[*field], was[*field], their[*field]);
        }
        if (isClean) {
            our = std::move(merged);
        }
        return isClean;
    }

    const Collection& ours_;
    Collection merged_;
    std::vector<std::string>& conflicts_;
};

} // namespace mapkiln
