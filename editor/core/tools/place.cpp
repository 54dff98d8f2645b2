#include "bake/map/copies.h"
#include "bake/map/entity_clashes.h"
#include "bake/map/spares.h"
#include "editor/core/workspace.h"

#include <fmt/format.h>

namespace mapkiln {

namespace {

/// Moves the start or nest under the press, with the others if it is one of those selected.
class MovingPlacements final : public Drag {
public:
    MovingPlacements(const Workspace& workspace, const Pointer& press, EntityId held)
        : Drag(workspace, press), held_(std::move(held)) {}

    Plan moveTo(const Pointer& pointer) override {
        const Entities& before = workspace().map().entities;
        Marks marks = workspace().marks();
        if (press().shift) {
            if (marks.placements.erase(held_) == 0) {
                marks.placements.insert(held_);
            }
            return {{}, {}, {before.at(held_).cell()}, std::move(marks), "Select " + toString(held_)};
        }
        if (!marks.placements.contains(held_)) {
            marks.placements = {held_};
        }
        hasMoved_ = hasMoved_ || pointer.cell != press().cell;
        const bool turns = before.at(held_).direction() && !hasMoved_;
        Entities after = before;
        std::vector<Cell> footprint;
        for (const EntityId& id : leadersAmong(marks.placements)) {
            const std::optional<Cell> to =
                geometry().locate(before.at(id).cell() + (pointer.cell - press().cell));
            if (!to) {
                return {};
            }
            footprint.push_back(after[id].cell() = *to);
        }
        if (turns) {
            after[held_].turn(
                [this](Compass facing) { return clockwise(press().erases ? opposite(facing) : facing); });
        }
        if (sharedCell(after, EntityType::Nest)) {
            return {{}, {}, std::move(footprint), {}, "Two nests cannot share a cell"};
        }
        const std::string label =
            turns ? "Turn " + toString(held_)
            : marks.placements.size() == 1
                ? "Move " + toString(held_)
                : fmt::format("Move {} and {} more", toString(held_), marks.placements.size() - 1);
        const bool isAlone = std::ranges::binary_search(unmatched(workspace().map(), held_.type()), held_);
        return {label, Patch::between(before, after), std::move(footprint), std::move(marks),
                label + (isAlone ? ", which is in no full set" : "")};
    }

private:
    /// Of selected ones that are mirror images, the nearest follows the pointer, and the symmetry moves the
    /// others.
    std::vector<EntityId> leadersAmong(const std::set<EntityId>& selected) const {
        const Map& map = workspace().map();
        std::vector<EntityId> ids(selected.begin(), selected.end());
        std::ranges::stable_sort(ids, {}, [&](const EntityId& id) {
            const Offset away = map.entities.at(id).cell() - map.entities.at(held_).cell();
            return std::pair(id != held_, std::abs(away.dx) + std::abs(away.dy));
        });
        const Copies copies = workspace().isAlone() ? Copies() : Copies(map);
        std::set<std::pair<EntityType, Cell>> followers;
        std::vector<EntityId> leaders;
        for (const EntityId& id : ids) {
            const Cell cell = map.entities.at(id).cell();
            if (!followers.contains({id.type(), cell})) {
                leaders.push_back(id);
                for (const Reflection& reflect : copies.bySymmetry(cell)) {
                    if (reflect.flip != Flip::None) {
                        followers.emplace(id.type(), reflect(cell));
                    }
                }
            }
        }
        return leaders;
    }

    EntityId held_;
    bool hasMoved_ = false;
};

/// Selects the starts and nests in a rectangle.
class SelectingPlacements final : public Drag {
public:
    using Drag::Drag;

    Plan moveTo(const Pointer& pointer) override {
        Marks marks = workspace().marks();
        if (!press().shift) {
            marks.placements.clear();
        }
        if (pointer.cell == press().cell) {
            return {{}, {}, {}, std::move(marks)};
        }
        const Piece area = Piece::of(workspace().map(), CellRect::spanning(press().cell, pointer.cell));
        for (const auto& [id, entity] : numbered(workspace().map().entities)) {
            if (area.covers(geometry(), entity.cell())) {
                marks.placements.insert(id);
            }
        }
        const std::string note = fmt::format("{} selected", marks.placements.size());
        return {{}, {}, area.cells(), std::move(marks), note};
    }
};

std::optional<EntityId> placementNear(const Map& map, const Pointer& pointer) {
    const std::optional<Cell> pressed = map.geometry().locate(pointer.cell);
    int least = pointer.slack + 1;
    std::optional<EntityId> found;
    for (const auto& [id, entity] : numbered(map.entities)) {
        if (pressed && map.geometry().manhattan(*pressed, entity.cell()) < least) {
            least = map.geometry().manhattan(*pressed, entity.cell());
            found = id;
        }
    }
    return found;
}

} // namespace

std::unique_ptr<Drag> beginPlace(const Workspace& workspace, const Pointer& press) {
    if (const std::optional<EntityId> held = placementNear(workspace.map(), press)) {
        return std::make_unique<MovingPlacements>(workspace, press, *held);
    }
    return std::make_unique<SelectingPlacements>(workspace, press);
}

} // namespace mapkiln
