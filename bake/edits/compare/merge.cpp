#include "bake/edits/compare/merge.h"

#include "bake/edits/compare/design_merge.h"
#include "bake/edits/compare/entity_merge.h"
#include "bake/edits/compare/fields.h"
#include "bake/edits/compare/settings_merge.h"
#include "bake/edits/compare/style_merge.h"
#include "bake/map/districts.h"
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

/// Whether each cell is the same place in both maps.
bool hasSameCells(const Map& a, const Map& b) {
    return MapShape::of(a) == MapShape::of(b) && a.settings.packing == b.settings.packing &&
           a.settings.link.has_value() == b.settings.link.has_value();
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

/// One side may have deleted a district that the other painted more of.
void keepPaintedDistricts(const Map& base, Merge& merge) {
    for (const Cell cell : merge.map.districts.empty() ? CellRect{} : base.geometry().cells()) {
        const auto was = base.settings.design.districts.find(merge.map.districts[cell]);
        if (was != base.settings.design.districts.end() && merge.map.districtAt(cell) == nullptr) {
            Districts& districts = merge.map.settings.design.districts;
            merge.conflicts.push_back(fmt::format(
                "the district \"{}\": one side deleted it, and the other painted it", was->second.name));
            const bool isNameTaken = districtNamed(districts, was->second.name).has_value();
            districts[was->first] = {was->second.name + (isNameTaken ? " (deleted)" : ""),
                                     was->second.colour};
        }
    }
}

} // namespace

bool canMerge(const Map& base, const Map& ours, const Map& theirs) {
    return (hasSameCells(ours, base) && hasSameCells(theirs, base)) || ours == base || theirs == base ||
           ours == theirs;
}

Merge mergeMaps(const Map& base, const Map& ours, const Map& theirs) {
    if (ours == base || theirs == base || ours == theirs) {
        return {ours == base ? theirs : ours, {}};
    }
    if (!canMerge(base, ours, theirs) && MapShape::of(ours) == MapShape::of(base) &&
        MapShape::of(theirs) == MapShape::of(base)) {
        return {ours,
                {"the levels: one side moved, linked or unlinked them, and the other has changes too. None "
                 "of their changes is taken"}};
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
    Patch changes = Patch::between(base, theirs);
    Settings& settings = merge.map.settings;
    const StyleRenumbering styleIds = mergeStyles(base.settings.art.styles, settings.art.styles,
                                                  theirs.settings.art.styles, merge.conflicts);
    for (CellChange& change : changes.cells[MapLayer::Styles]) {
        change.after = styleIds[change.after];
    }
    const DistrictRenumbering renumbering =
        mergeDesign(base.settings.design, settings.design,
                    withStylesRenumbered(theirs.settings.design, styleIds), merge.conflicts);
    for (CellChange& change : changes.cells[MapLayer::Districts]) {
        change.after = renumbering[change.after];
    }
    const auto gridNameOf = [](Cell cell) { return toString(cell); };
    EntityMerge<Cell> entities(ours.entities, merge.conflicts);
    entities.takeChanges(base.entities, theirs.entities, gridNameOf);
    entities.undoClashes([&](Cell cell) { return ours.nameOf(cell); });
    forEachSetting(mergeOne, settings, base.settings, theirs.settings);
    for (const MapLayer layer : kMapLayers) {
        mergeLayer(layer, changes.cells[layer], merge.map, mergeOne);
    }
    keepPaintedDistricts(base, merge);
    const std::span<const StyleId> painted = merge.map.styles.rows(0, base.geometry().worldSize().height);
    keepUsedStyles(base.settings.art.styles, {painted.begin(), painted.end()}, settings.design.districts,
                   settings.art.styles, merge.conflicts);
    if (!takeTheirChange(settings.unread, base.settings.unread, theirs.settings.unread)) {
        merge.conflicts.emplace_back("the list of what is unread: both sides changed it");
    }
    takeTheirChange(settings.guessedStart, base.settings.guessedStart, theirs.settings.guessedStart);
    mergeAccepted(base.settings, theirs.settings, settings.accepted);
    settings.foreignKeys = mergeKeys("the key ", base.settings.foreignKeys, ours.settings.foreignKeys,
                                     theirs.settings.foreignKeys, mergeOne);
    mergeArt(base.settings.art, theirs.settings.art, settings.art, mergeOne);
    merge.map.entities = entities.finish(gridNameOf);
    return merge;
}

} // namespace mapkiln
