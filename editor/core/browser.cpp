#include "editor/core/browser.h"

#include <algorithm>
#include <array>

namespace mapkiln {

namespace {

/// Rectangles round the levels, joined until no two touch.
std::vector<CellRect> sheetsOf(const Packing& packing) {
    std::vector<CellRect> sheets;
    for (const PackedLevel& level : packing.levels()) {
        CellRect area = level.area;
        const auto touches = [&](const CellRect& sheet) { return !area.inset(-1).within(sheet).empty(); };
        for (auto other = std::ranges::find_if(sheets, touches); other != sheets.end();
             other = std::ranges::find_if(sheets, touches)) {
            area = boundsOf(std::array{area.origin, area.last(), other->origin, other->last()});
            sheets.erase(other);
        }
        sheets.push_back(area);
    }
    return sheets;
}

} // namespace

void Browser::follow(const Map& map) {
    if (packing_ == map.settings.packing && world_ == map.geometry().cells()) {
        return;
    }
    packing_ = map.settings.packing;
    world_ = map.geometry().cells();
    // Across the wrap, levels touch that are far apart in the grid.
    sheets_ = map.geometry().wraps ? std::vector<CellRect>{} : sheetsOf(packing_);
    std::erase_if(trail_, [&](const Place& place) { return !packing_.cellOf(place); });
    if (packing_.levels().empty()) {
        place_.reset();
    } else if (level() == nullptr) {
        place_ = packing_.placeOf(map.firstStart());
    }
}

CellRect Browser::sheetAt(Cell cell) const {
    const auto sheet =
        std::ranges::find_if(sheets_, [&](const CellRect& area) { return area.contains(cell); });
    return hasSheets() && sheet != sheets_.end() ? sheet->within(world_) : world_;
}

void Browser::show(Cell cell) {
    if (packing_.levelAt(cell) != nullptr) {
        place_ = packing_.placeOf(cell);
    }
}

void Browser::leave(Cell cell) {
    if (const PackedLevel* left = packing_.levelAt(cell); left != nullptr || level() != nullptr) {
        trail_.push_back(packing_.placeOf(left != nullptr ? cell : level()->area.centre()));
    }
}

std::optional<Cell> Browser::goBack() {
    if (trail_.empty()) {
        return std::nullopt;
    }
    place_ = trail_.back();
    trail_.pop_back();
    return packing_.cellOf(*place_);
}

std::optional<Patch> confinedTo(const CellRect& sheet, Patch patch) {
    const auto isOn = [&](Cell cell) { return sheet.contains(cell); };
    for (const MapLayer layer : kMapLayers) {
        std::erase_if(patch.cells[layer], [&](const CellChange& change) { return !isOn(change.cell); });
    }
    const auto keepsCells = [](const EntityChange& change) {
        return change.before && change.after && change.before->cells == change.after->cells;
    };
    std::erase_if(patch.entities, [&](const EntityChange& change) {
        return change.before && !keepsCells(change) && std::ranges::none_of(change.before->cells, isOn);
    });
    const auto leaves = [&](const EntityChange& change) {
        const std::optional<Cell> end = change.after ? change.after->to() : std::nullopt;
        return (change.after && !keepsCells(change) && !std::ranges::all_of(change.after->cells, isOn)) ||
               (end && !isOn(*end) && !(change.before && change.before->to() == end));
    };
    return std::ranges::any_of(patch.entities, leaves) ? std::nullopt : std::optional(std::move(patch));
}

const Entity* warpFrom(Cell cell, const Entities& entities) {
    for (const auto& [id, entity] : named(entities)) {
        if (entity.to() && !entity.isAnywhere() && entity.covers(cell)) {
            return &entity;
        }
    }
    return nullptr;
}

} // namespace mapkiln
