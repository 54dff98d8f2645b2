#include "bake/edits/compare/link_merge.h"

#include "bake/edits/compare/common_ids.h"
#include "bake/edits/compare/design_merge.h"
#include "bake/edits/compare/entity_merge.h"
#include "bake/edits/compare/settings_merge.h"
#include "bake/edits/compare/style_merge.h"
#include "bake/world/renaming.h"

namespace mapkiln {

namespace {

using Conflicts = std::vector<std::string>;

LevelCells mergeLevelCells(MapLayer layer, const LevelCells& base, const LevelCells& ours,
                           const LevelCells& theirs, Conflicts& conflicts) {
    const LevelCells ourChanges = composedCells(reversedCells(base), ours);
    LevelCells theirChanges = composedCells(reversedCells(base), theirs);
    for (const auto& [level, changes] : ourChanges) {
        std::erase_if(theirChanges[level], [&, &level = level, &changes = changes](const CellChange& their) {
            const auto our = std::ranges::lower_bound(changes, their.cell, {}, &CellChange::cell);
            const bool isOursToo = our != changes.end() && our->cell == their.cell;
            if (isOursToo && our->after != their.after) {
                conflicts.push_back(fmt::format("the {} of {}: it was {}; ours is {}; theirs is {}",
                                                valueName(layer), toString(Place{level, their.cell}),
                                                their.before, our->after, their.after));
            }
            return isOursToo;
        });
    }
    return composedCells(ours, theirChanges);
}

void mergeHeldEntities(const Holdings& base, Holdings theirs, Holdings& merged, Conflicts& conflicts) {
    // A source's entity has three states: as the source has it, changed, and removed. The file lists only the
    // last two.
    const auto stateOf = [](const Holdings& side, const EntityId& id) {
        return std::pair(side.removed.contains(id), findEntity(side.entities, id));
    };
    const auto nameOf = [](const Place& place) { return toString(place); };
    std::set<EntityId> ids = theirs.removed;
    ids.insert(base.removed.begin(), base.removed.end());
    for (const auto& [id, entity] : named(theirs.entities)) {
        if (merged.removed.contains(id) || (isOfSource(id) && !base.entities.contains(id))) {
            ids.insert(id);
        }
    }
    for (const EntityId& id : ids) {
        auto state = stateOf(merged, id);
        mergeValue(
            fmt::format("the entity \"{}\"", id.name()), state, stateOf(base, id), stateOf(theirs, id),
            [&](const auto& any) {
                if (any.second) {
                    return describe(*any.second, nameOf);
                }
                return std::string(any.first ? "nothing" : "the source's");
            },
            conflicts);
        merged.removed.erase(id);
        if (state.first) {
            merged.removed.insert(id);
        }
        // A conflict has kept ours. Otherwise the merge below takes their entity, and can undo it if it
        // clashes.
        if (state != stateOf(theirs, id)) {
            setEntity(theirs.entities, id, findEntity(base.entities, id));
        }
    }
    const PlacedEntities ours = merged.entities;
    EntityMerge<Place> entities(ours, conflicts);
    entities.takeChanges(base.entities, theirs.entities, nameOf);
    entities.undoClashes(nameOf);
    merged.entities = entities.finish(nameOf);
}

void mergePlacedWarnings(std::span<const PlacedWarning> base, std::span<const PlacedWarning> theirs,
                         std::vector<PlacedWarning>& merged, auto mergeOne) {
    using Key = std::pair<std::string, std::vector<Place>>;
    const auto indexOf = [](std::span<const PlacedWarning> warnings) {
        std::map<Key, std::vector<ForeignKey>> index;
        for (const PlacedWarning& warning : warnings) {
            index.emplace(Key(warning.code, warning.cells), warning.foreignKeys);
        }
        return index;
    };
    auto inBase = indexOf(base);
    auto inTheirs = indexOf(theirs);
    const auto inOurs = indexOf(merged);
    std::erase_if(merged, [&](const PlacedWarning& warning) {
        const Key key(warning.code, warning.cells);
        return inBase.contains(key) && !inTheirs.contains(key);
    });
    std::ranges::copy_if(theirs, std::back_inserter(merged), [&](const PlacedWarning& warning) {
        const Key key(warning.code, warning.cells);
        return !inBase.contains(key) && !inOurs.contains(key);
    });
    for (PlacedWarning& warning : merged) {
        const Key key(warning.code, warning.cells);
        warning.foreignKeys = mergeKeys("an accepted warning's key ", inBase[key], warning.foreignKeys,
                                        inTheirs[key], mergeOne);
    }
}

/// A value that is not listed is the source's. Version 2 listed every tunable once any differed, so a stock
/// value also counts as unchanged where the other side chose another.
void mergeListed(const std::string& name, std::optional<int>& merged, std::optional<int> base,
                 std::optional<int> theirs, std::optional<int> stock, Conflicts& conflicts) {
    if (!base && merged && theirs && (merged == stock || theirs == stock)) {
        base = stock;
    }
    mergeValue(
        name, merged, base, theirs,
        [](std::optional<int> value) { return value ? std::to_string(*value) : "the source's"; }, conflicts);
}

void mergeTunables(const WorldEdits& base, const WorldEdits& theirs, WorldEdits& merged,
                   Conflicts& conflicts) {
    const bool listsAll =
        merged.tunables.size() == kTunables.size() || theirs.tunables.size() == kTunables.size();
    for (const Tunable& tunable : kTunables) {
        const std::string name(tunable.name);
        const auto valueIn = [&](const WorldEdits& side) {
            return side.tunables.contains(name) ? std::optional(side.tunables.at(name)) : std::nullopt;
        };
        std::optional<int> value = valueIn(merged);
        mergeListed(name, value, valueIn(base), valueIn(theirs),
                    listsAll ? std::optional(Tunables{}.*tunable.field) : std::nullopt, conflicts);
        merged.tunables.erase(name);
        if (value) {
            merged.tunables.emplace(name, *value);
        }
    }
}

/// Takes their additions, removals and places, and our order.
std::vector<Link::Source> mergeSources(const Link& base, const Link& ours, const Link& theirs,
                                       Conflicts& conflicts) {
    std::vector<Link::Source> merged = ours.sources;
    if (takeTheirChange(merged, base.sources, theirs.sources)) {
        return merged;
    }
    const auto find = [](const Link& side, const std::string& file) {
        const auto found = std::ranges::find(side.sources, file, &Link::Source::file);
        return found == side.sources.end() ? std::nullopt : std::optional(*found);
    };
    const auto textOf = [](const std::optional<Link::Source>& source) {
        if (!source) {
            return std::string("not linked");
        }
        return source->at ? "at " + toString(*source->at) : "linked";
    };
    std::vector<Link::Source> all = ours.sources;
    std::ranges::copy_if(theirs.sources, std::back_inserter(all),
                         [&](const Link::Source& source) { return !find(ours, source.file); });
    merged.clear();
    for (const Link::Source& any : all) {
        if (std::ranges::count(all, any.file, &Link::Source::file) > 1 ||
            std::ranges::count(theirs.sources, any.file, &Link::Source::file) > 1) {
            conflicts.push_back(fmt::format(
                "the link: both sides changed its sources, which name {} more than once", any.file));
            return ours.sources;
        }
        std::optional<Link::Source> source = find(ours, any.file);
        mergeValue("the source " + any.file, source, find(base, any.file), find(theirs, any.file), textOf,
                   conflicts);
        if (source) {
            merged.push_back(*source);
        }
    }
    if (merged.empty()) {
        conflicts.emplace_back("the link: between them, the two sides removed every source");
        return ours.sources;
    }
    return merged;
}

} // namespace

WorldEdits mergeEdits(WorldEdits base, WorldEdits ours, WorldEdits theirs, Conflicts& conflicts) {
    useCommonIds({&base.holdings, &ours.holdings, &theirs.holdings});
    const auto mergeOne = [&](const std::string& name, auto& value, const auto& was, const auto& their) {
        mergeValue(
            name, value, was, their, [](const auto& any) { return fieldText(any); }, conflicts);
    };
    const auto renumberTheirs = [&](MapLayer layer, const auto& renumbering) {
        for (auto& [level, changes] : theirs.holdings.cells[layer]) {
            std::ranges::for_each(changes,
                                  [&](CellChange& change) { change.after = renumbering[change.after]; });
        }
    };
    const StyleRenumbering styleIds =
        mergeStyles(base.art.styles, ours.art.styles, theirs.art.styles, conflicts);
    renumberTheirs(MapLayer::Styles, styleIds);
    renumberTheirs(
        MapLayer::Districts,
        mergeDesign(base.design, ours.design, withStylesRenumbered(theirs.design, styleIds), conflicts));
    Holdings& holdings = ours.holdings;
    mergeHeldEntities(base.holdings, theirs.holdings, holdings, conflicts);
    for (const MapLayer layer : kMapLayers) {
        holdings.cells[layer] = mergeLevelCells(layer, base.holdings.cells[layer], holdings.cells[layer],
                                                theirs.holdings.cells[layer], conflicts);
    }
    std::set<StyleId> painted;
    for (const auto& [level, changes] : holdings.cells[MapLayer::Styles]) {
        std::ranges::transform(changes, std::inserter(painted, painted.end()), &CellChange::after);
    }
    keepUsedStyles(base.art.styles, painted, ours.design.districts, ours.art.styles, conflicts);
    mergePlacedWarnings(base.holdings.accepted, theirs.holdings.accepted, holdings.accepted, mergeOne);
    mergeTunables(base, theirs, ours, conflicts);
    mergeListed("edge_cap", ours.edgeCap, base.edgeCap, theirs.edgeCap, std::nullopt, conflicts);
    mergeOne("save_and_quit", ours.saveAndQuit, base.saveAndQuit, theirs.saveAndQuit);
    mergeOne("high_from", ours.highGround.from, base.highGround.from, theirs.highGround.from);
    mergeOne("high_percent", ours.highGround.percent, base.highGround.percent, theirs.highGround.percent);
    ours.foreignKeys =
        mergeKeys("the key ", base.foreignKeys, ours.foreignKeys, theirs.foreignKeys, mergeOne);
    mergeArt(base.art, theirs.art, ours.art, mergeOne);
    return ours;
}

Link mergeLinks(const Link& base, const Link& ours, const Link& theirs, Conflicts& conflicts) {
    using Texts = std::vector<std::string>;
    const auto textOf = [](const Texts& values) {
        return values.empty() ? "nothing" : fmt::format("\"{}\"", fmt::join(values, "\", \""));
    };
    Link merged{mergeSources(base, ours, theirs, conflicts), ours.with, {}, ours.isProfileGuessed};
    mergeValue("the link's \"with\"", merged.with, base.with, theirs.with, textOf, conflicts);
    takeTheirChange(merged.isProfileGuessed, base.isProfileGuessed, theirs.isProfileGuessed);
    std::set<std::string> done;
    for (const Link* side : {&ours, &theirs}) {
        for (const OptionText& any : side->options) {
            const auto valuesIn = [&](const Link& link) {
                Texts values;
                for (const auto& [name, value] : link.options) {
                    if (name == any.first) {
                        values.push_back(value);
                    }
                }
                return values;
            };
            if (Texts values = valuesIn(ours); done.insert(any.first).second) {
                mergeValue("the link's option " + any.first, values, valuesIn(base), valuesIn(theirs), textOf,
                           conflicts);
                std::ranges::transform(
                    values, std::back_inserter(merged.options),
                    [&](const std::string& value) { return OptionText(any.first, value); });
            }
        }
    }
    return merged;
}

} // namespace mapkiln
