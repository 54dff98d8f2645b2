#include "bake/edits/compare/merge.h"

#include "bake/edits/compare/entity_merge.h"
#include "bake/edits/compare/fields.h"
#include "bake/map/patch.h"

#include <algorithm>
#include <map>
#include <set>

namespace mapkiln {

namespace {

void mergeAccepted(const Settings& base, const Settings& theirs, std::vector<AcceptedWarning>& merged) {
    const AcceptedIndex inBase(base.accepted);
    const AcceptedIndex inTheirs(theirs.accepted);
    std::erase_if(merged, [&](const AcceptedWarning& warning) {
        return inBase.contains(warning) && !inTheirs.contains(warning);
    });
    std::set<std::pair<std::string, std::vector<Cell>>> taken;
    for (const auto& [code, cells] : merged) {
        taken.emplace(code, cells);
    }
    for (const AcceptedWarning& warning : theirs.accepted) {
        if (!inBase.contains(warning) && taken.emplace(warning.code, warning.cells).second) {
            merged.push_back(warning);
        }
    }
}

/// The link, without what was read through it.
std::optional<Link> recipeOf(const Map& map) {
    std::optional<Link> link = map.settings.link;
    if (link) {
        link->given = {};
    }
    return link;
}

using Keys = std::vector<std::pair<std::string, std::string>>;

Keys mergeKeys(const std::string& kind, const Keys& base, Keys merged, const Keys& theirs, auto mergeOne) {
    using ByName = std::map<std::string, std::string>;
    const ByName inOurs(merged.begin(), merged.end());
    ByName inBase(base.begin(), base.end());
    ByName inTheirs(theirs.begin(), theirs.end());
    for (const auto& key : theirs) {
        if (!inOurs.contains(key.first)) {
            merged.emplace_back(key.first, "");
        }
    }
    for (auto& [name, value] : merged) {
        mergeOne(kind + name, value, inBase[name], inTheirs[name]);
    }
    std::erase_if(merged, [](const auto& key) { return key.second.empty(); });
    return merged;
}

void mergeArt(const ArtSettings& base, const ArtSettings& theirs, ArtSettings& merged, auto mergeOne) {
    mergeOne("the game's art", merged.gameFolder, base.gameFolder, theirs.gameFolder);
    const auto bindingIn = [](const ArtSettings& art, const std::string& mesh) {
        return art.bindings.contains(mesh) ? art.bindings.at(mesh) : ArtBinding{};
    };
    for (const auto& [mesh, binding] : theirs.bindings) {
        merged.bindings.try_emplace(mesh);
    }
    for (auto& [mesh, binding] : merged.bindings) {
        mergeOne("the art for " + mesh, binding, bindingIn(base, mesh), bindingIn(theirs, mesh));
    }
    std::erase_if(merged.bindings, [](const auto& entry) { return entry.second == ArtBinding{}; });
}

void mergeLayer(MapLayer layer, std::span<const CellChange> theirs, Map& merged, auto mergeOne) {
    for (const auto& [cell, before, after] : theirs) {
        CellValue value = merged.valueAt(layer, cell);
        // Most cells are changed by one side only, so skip formatting a conflict name for them.
        mergeOne(value == before ? std::string()
                                 : fmt::format("the {} of {}", valueName(layer), toString(cell)),
                 value, before, after);
        merged.setValue(layer, cell, value);
    }
}

} // namespace

bool canMerge(const Map& base, const Map& ours, const Map& theirs) {
    return (MapShape::of(ours) == MapShape::of(base) && MapShape::of(theirs) == MapShape::of(base)) ||
           ours == base || theirs == base || ours == theirs;
}

Merge mergeMaps(const Map& base, const Map& ours, const Map& theirs) {
    if (ours == base || theirs == base || ours == theirs) {
        return {ours == base ? theirs : ours, {}};
    }
    if (!canMerge(base, ours, theirs)) {
        return {
            ours,
            {fmt::format(
                "the shape of the world: it was {}; ours is {}; theirs is {}. None of their changes is taken",
                toString(MapShape::of(base)), toString(MapShape::of(ours)), toString(MapShape::of(theirs)))}};
    }

    Merge merge{ours, {}};
    const auto mergeOne = [&](const std::string& name, auto& value, const auto& was, const auto& their) {
        mergeValue(
            name, value, was, their, [](const auto& any) { return fieldText(any); }, merge.conflicts);
    };
    const Patch changes = Patch::between(base, theirs);
    Settings& settings = merge.map.settings;
    const auto gridNameOf = [](Cell cell) { return toString(cell); };
    EntityMerge<Cell> entities(ours.entities, merge.conflicts);
    entities.takeChanges(base.entities, theirs.entities, gridNameOf);
    entities.undoClashes([&](Cell cell) { return ours.nameOf(cell); });
    forEachSetting(mergeOne, settings, base.settings, theirs.settings);
    for (const MapLayer layer : kMapLayers) {
        mergeLayer(layer, changes.cells[layer], merge.map, mergeOne);
    }
    mergeAccepted(base.settings, theirs.settings, settings.accepted);
    settings.foreignKeys = mergeKeys("the key ", base.settings.foreignKeys, ours.settings.foreignKeys,
                                     theirs.settings.foreignKeys, mergeOne);
    if (recipeOf(ours) == recipeOf(base)) {
        settings.link = theirs.settings.link;
        settings.packing = theirs.settings.packing;
    } else if (recipeOf(theirs) != recipeOf(base) && recipeOf(theirs) != recipeOf(ours)) {
        merge.conflicts.emplace_back("the link: both sides changed its sources or options");
    }
    mergeArt(base.settings.art, theirs.settings.art, settings.art, mergeOne);
    merge.map.entities = entities.finish(gridNameOf);
    return merge;
}

} // namespace mapkiln
