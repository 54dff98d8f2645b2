#include "bake/edits/compare/difference.h"

#include "bake/base/wording.h"
#include "bake/edits/compare/alignment.h"
#include "bake/edits/compare/design_merge.h"
#include "bake/edits/compare/fields.h"
#include "bake/edits/compare/style_merge.h"
#include "bake/map/cell_move.h"
#include "bake/world/source_ids.h"
#include "bake/world/world_edits.h"

#include <set>
#include <utility>

namespace mapkiln {

namespace {

void describeLayer(MapLayer layer, std::span<const CellChange> changes, const Map& map,
                   std::vector<std::string>& lines) {
    for (const auto& [part, inPart] : changesByPart(changes, map)) {
        lines.push_back(
            fmt::format("{}: the {} of {} changed", part, valueName(layer), counted(inPart.size(), "cell")));
    }
}

void describeLevels(const Packing& old, const Packing& now, std::vector<std::string>& lines) {
    for (const PackedLevel& level : old.levels()) {
        if (now.find(level.id) == nullptr) {
            lines.push_back(fmt::format("level {}: removed", level.id.label()));
        }
    }
    for (const PackedLevel& level : now.levels()) {
        const PackedLevel* was = old.find(level.id);
        const auto textOf = [](const PackedLevel& any, const Packing& packing) {
            return fmt::format("{} at {}", toString(any.area.size),
                               toString(packing.origin() + (any.area.origin - Cell{})));
        };
        if (was == nullptr) {
            lines.push_back(fmt::format("level {}: added", level.id.label()));
        } else if (textOf(*was, old) != textOf(level, now)) {
            lines.push_back(
                fmt::format("level {}: {} -> {}", level.id.label(), textOf(*was, old), textOf(level, now)));
        }
    }
}

/// The changes to the cells that both maps have, in the newer map's grid.
Patch cellChangesByPlace(const Map& old, const Map& now) {
    const Alignment toOld(now, old);
    Patch patch;
    for (const Cell cell : now.geometry().cells()) {
        const std::optional<Cell> was = toOld(cell);
        for (const MapLayer layer : kMapLayers) {
            if (was && old.valueAt(layer, *was) != now.valueAt(layer, cell)) {
                patch.cells[layer].push_back({cell, old.valueAt(layer, *was), now.valueAt(layer, cell)});
            }
        }
    }
    return patch;
}

/// One map's entities, under ids that the other map has for the same entities.
struct EntitySide {
    explicit EntitySide(const Map& ofMap, bool usesLastingIds) : map(ofMap) {
        const std::optional<SourceIds> ids =
            usesLastingIds ? std::optional(SourceIds(Sources::of(map))) : std::nullopt;
        for (const auto& [id, entity] : map.entities) {
            shownIds.emplace(ids ? ids->lasting(id) : id, id);
        }
    }

    std::optional<Entity> find(const EntityId& id) const {
        return shownIds.contains(id) ? findEntity(map.entities, shownIds.at(id)) : std::nullopt;
    }

    std::string textOf(const std::optional<Entity>& entity, const EntityId& id) const {
        if (!entity) {
            return "nothing";
        }
        return id.isNamed() ? describe(*entity, [&](Cell cell) { return map.nameOf(cell); })
                            : map.nameOf(entity->cell());
    }

    const Map& map;
    std::map<EntityId, EntityId> shownIds;
};

void describeEntity(const EntityId& id, const EntitySide& old, const EntitySide& now, const Alignment& toNow,
                    std::vector<std::string>& lines) {
    const std::optional<Entity> before = old.find(id);
    const std::optional<Entity> after = now.find(id);
    const std::optional<Entity> aligned = before ? convertPositions<Cell>(*before, toNow) : std::nullopt;
    if (before && after && aligned == after && before->cells.size() == after->cells.size()) {
        return;
    }
    const EntityId& shown = (after ? now : old).shownIds.at(id);
    const std::string title = id.isNamed() ? fmt::format("entity \"{}\"", shown.name()) : toString(id);
    const bool hasSameCells = aligned && after && aligned->cells == after->cells;
    if (const std::string was = old.textOf(before, id), is = now.textOf(after, id);
        was != is && (id.isNamed() || !hasSameCells)) {
        lines.push_back(fmt::format("{}: {} -> {}", title, was, is));
    } else if (id.isNamed()) {
        lines.push_back(fmt::format("{}: its {} differ", title, hasSameCells ? "own keys" : "cells"));
    }
    for (const EntityField* field :
         before&& after && !id.isNamed() ? before->info().fields : std::span<const EntityField* const>()) {
        if ((*before)[*field] != (*after)[*field]) {
            lines.push_back(fmt::format("{}: {} -> {}", titleOf(*field, id), valueText((*before)[*field]),
                                        valueText((*after)[*field])));
        }
    }
}

void describeEntities(const Map& old, const Map& now, bool isNamed, std::vector<std::string>& lines) {
    const Alignment toNow(old, now);
    const bool usesLastingIds = toNow.goesByPlace() && old.settings.link && now.settings.link;
    const EntitySide before(old, usesLastingIds);
    const EntitySide after(now, usesLastingIds);
    std::map<EntityId, EntityId> all = before.shownIds;
    all.insert(after.shownIds.begin(), after.shownIds.end());
    for (const auto& [id, shown] : all) {
        if (id.isNamed() == isNamed) {
            describeEntity(id, before, after, toNow, lines);
        }
    }
}

bool acceptsAlike(const Map& old, const Map& now) {
    const Alignment toNow(old, now);
    std::vector<AcceptedWarning> accepted = old.settings.accepted;
    for (AcceptedWarning& warning : accepted) {
        warning = movedWarning(warning, toNow).value_or(AcceptedWarning{});
        std::sort(warning.cells.begin(), warning.cells.end());
    }
    return accepted == now.settings.accepted;
}

} // namespace

std::vector<Finding> findingsNotIn(std::span<const Finding> findings, std::span<const Finding> list) {
    const auto identity = [](const Finding& finding) {
        const FindingCodeInfo& info = infoOf(finding.code);
        return std::tuple(
            finding.code, info.isWorldWide || finding.target ? std::vector<Cell>{} : finding.cells,
            finding.target ? toString(*finding.target) : (info.isAboutFile ? finding.message : ""));
    };
    std::set<std::tuple<FindingCode, std::vector<Cell>, std::string>> known;
    for (const Finding& finding : list) {
        known.insert(identity(finding));
    }
    std::vector<Finding> others;
    std::copy_if(findings.begin(), findings.end(), std::back_inserter(others),
                 [&](const Finding& finding) { return !known.contains(identity(finding)); });
    return others;
}

std::vector<std::pair<std::string, std::vector<CellChange>>>
changesByPart(std::span<const CellChange> changes, const Map& map) {
    std::vector<std::pair<std::string, std::vector<CellChange>>> parts;
    if (!map.settings.packing.isTrivial()) {
        for (auto& [level, inLevel] : byLevel(changes, map.settings.packing)) {
            parts.emplace_back(level.label(), std::move(inLevel));
        }
        return parts;
    }
    std::map<Screen, std::vector<CellChange>> byScreen;
    std::map<std::string, std::vector<CellChange>> byDistrict;
    for (const CellChange& change : changes) {
        const District* district = map.districtAt(change.cell);
        (district != nullptr ? byDistrict[district->name] : byScreen[map.geometry().screenOf(change.cell)])
            .push_back(change);
    }
    parts.assign(byDistrict.begin(), byDistrict.end());
    for (auto& [screen, inScreen] : byScreen) {
        parts.emplace_back("screen " + toString(screen), std::move(inScreen));
    }
    return parts;
}

Difference differenceOf(const Map& old, const Map& now) {
    const Alignment toNow(old, now);
    const std::vector<Finding> before = toNow.aligned(Baker(old).findings());
    const std::vector<Finding> after = Baker(now).findings();
    Difference difference{{}, {}, findingsNotIn(before, after), findingsNotIn(after, before)};
    const auto compare = [&](const std::string& name, const auto& was, const auto& is) {
        if (was != is) {
            difference.settings.push_back(fmt::format("{}: {} -> {}", name, fieldText(was), fieldText(is)));
        }
    };
    compare("shape", toString(MapShape::of(old)), toString(MapShape::of(now)));
    if (toNow.goesByPlace() &&
        old.settings.packing.levels().size() + now.settings.packing.levels().size() > 2) {
        describeLevels(old.settings.packing, now.settings.packing, difference.settings);
    }
    if (toNow.goesByPlace() || old.geometry().worldSize() == now.geometry().worldSize()) {
        Patch patch = toNow.goesByPlace() ? cellChangesByPlace(old, now) : Patch::between(old, now);
        difference.walls.cells[MapLayer::Walls] = std::exchange(patch.cells[MapLayer::Walls], {});
        for (const MapLayer layer : kMapLayers) {
            describeLayer(layer, patch.cells[layer], now, difference.settings);
        }
    }
    if (old.profile == now.profile) {
        describeEntities(old, now, false, difference.settings);
        forEachSetting(compare, old.settings, now.settings);
    }
    describeEntities(old, now, true, difference.settings);
    std::ranges::move(describeDesignChanges(old.settings.design, now.settings.design),
                      std::back_inserter(difference.settings));
    if (!toNow.goesByPlace() && old.settings.unread != now.settings.unread) {
        difference.settings.emplace_back("what is unread differs");
    }
    if (old.settings.absent != now.settings.absent) {
        difference.settings.emplace_back("what is held for absent levels differs");
    }
    if (!acceptsAlike(old, now)) {
        difference.settings.emplace_back("the accepted warnings differ");
    }
    if (const auto& was = old.settings.link, &is = now.settings.link;
        was && is && std::tie(was->with, was->options) != std::tie(is->with, is->options)) {
        difference.settings.emplace_back("the link's options differ");
    }
    std::ranges::move(describeStyleChanges(old.settings.art.styles, now.settings.art.styles),
                      std::back_inserter(difference.settings));
    if (const ArtSettings& was = old.settings.art, &is = now.settings.art;
        std::tie(was.gameFolder, was.bindings) != std::tie(is.gameFolder, is.bindings)) {
        difference.settings.emplace_back("the art differs");
    }
    if (old.settings.foreignKeys != now.settings.foreignKeys) {
        difference.settings.emplace_back("keys added by other tools differ");
    }
    return difference;
}

} // namespace mapkiln
