#include "bake/base/wording.h"
#include "bake/map/entity_clashes.h"
#include "editor/core/workspace.h"

#include <fmt/format.h>

#include <algorithm>

namespace mapkiln {

namespace {

/// What the gestures of the entity tool have in common.
class EntityDrag : public Drag {
public:
    using Drag::Drag;

protected:
    const Map& map() const { return workspace().map(); }

    static Plan refusal(std::vector<Cell> footprint, std::string why) {
        return {{}, {}, std::move(footprint), {}, std::move(why)};
    }

    /// One of the chosen type, with the field values that were last chosen.
    Entity newEntity(std::vector<Cell> cells, std::optional<Cell> to = {}) const {
        Entity entity(workspace().entityTypeToPlace(), std::move(cells));
        const auto& chosen = workspace().settings().fieldValues;
        for (const EntityField* field : entity.info().fields) {
            if (const auto value = chosen.find(field->role); value != chosen.end()) {
                entity[*field] = value->second;
            }
        }
        entity.setTo(to);
        return entity;
    }

    /// Makes the entities `after`, and selects one, unless entities would clash.
    Plan changing(const std::string& verb, const EntityId& id, const Entities& after,
                  std::vector<Cell> footprint) const {
        if (const std::optional<Clash> clash = findClash(after)) {
            return refusal(std::move(footprint), capitalised(ruleBrokenBy(*clash, after)));
        }
        Marks marks = workspace().marks();
        marks.selection.reset();
        marks.entity = id;
        const std::string label = fmt::format("{} {}", verb, id.name());
        return {label, Patch::between(map().entities, after), std::move(footprint), std::move(marks), label};
    }
};

/// A rectangle of the chosen type.
class PlacingArea final : public EntityDrag {
public:
    using EntityDrag::EntityDrag;

    Plan moveTo(const Pointer& pointer) override {
        Entity entity = newEntity({});
        for (const Cell raw : CellRect::spanning(press().cell, pointer.cell)) {
            if (const std::optional<Cell> cell = geometry().locate(raw)) {
                entity.cells.push_back(*cell);
            }
        }
        entity.sortCells();
        const auto isWall = [&](Cell cell) { return terrain()[cell] == Tile::Wall; };
        // A door is drawn across a gap, or else cut into a wall.
        if (entity.info().affectsPlay && !std::ranges::all_of(entity.cells, isWall)) {
            std::erase_if(entity.cells, isWall);
        }
        Entities after = map().entities;
        const EntityId id = unusedId(
            after, entity.type == EntityType::Item ? entity.item() : std::string(toString(entity.type)));
        after[id] = entity;
        Plan plan = changing("Place", id, after, entity.cells);
        if (!plan.patch.empty() && entity.info().affectsPlay) {
            plan.patch = plan.patch.then(Patch::painting(terrain(), entity.cells, Tile::Open));
        }
        return plan;
    }
};

/// A warp from the press to the pointer and, for stairs, another back.
class PlacingWarp final : public EntityDrag {
public:
    using EntityDrag::EntityDrag;

    Plan moveTo(const Pointer& pointer) override {
        const bool isPair = workspace().settings().placesStairs;
        const Cell from = *geometry().locate(press().cell);
        const std::optional<Cell> to = geometry().locate(pointer.cell);
        if (!to || to == from) {
            return refusal({from},
                           isPair ? "Drag to the other end of the stairs" : "Drag to where the warp ends");
        }
        if (terrain()[from] == Tile::Wall || terrain()[*to] == Tile::Wall) {
            return refusal({from, *to}, "Both ends must be open");
        }
        Entities after = map().entities;
        const EntityId id =
            unusedId(after, isPair ? "stairs" : std::string(toString(workspace().entityTypeToPlace())));
        after[id] = newEntity({from}, to);
        if (isPair) {
            after.emplace(unusedId(after, id), newEntity({*to}, from));
        }
        return changing("Place", id, after, {from, *to});
    }
};

/// Selects, moves, copies or deletes the entity under the press.
class HoldingEntity final : public EntityDrag {
public:
    HoldingEntity(const Workspace& workspace, const Pointer& press, EntityId id)
        : EntityDrag(workspace, press), id_(std::move(id)) {}

    Plan moveTo(const Pointer& pointer) override {
        Entities after = map().entities;
        const Entity held = after[id_];
        if (press().erases) {
            after.erase(id_);
            return changing("Delete", id_, after, held.cells);
        }
        const Offset offset = pointer.cell - press().cell;
        if (offset == Offset{}) {
            Plan plan = changing("Select", id_, after, held.cells);
            plan.note = fmt::format("{}: {}", id_.name(), toString(held));
            return plan;
        }
        Entity moved = held;
        for (Cell& cell : moved.cells) {
            if (!geometry().locate(cell + offset)) {
                return refusal({}, "It would leave the world");
            }
            cell = *geometry().locate(cell + offset);
        }
        moved.sortCells();
        const EntityId id = pointer.shift ? unusedId(after, id_) : id_;
        // The other end of a pair of stairs keeps leading here.
        for (auto& [otherId, other] : after) {
            if (!pointer.shift && held.to() && other.to() && other.covers(*held.to()) &&
                held.covers(*other.to())) {
                other.setTo(geometry().locate(*other.to() + offset));
            }
        }
        after[id] = moved;
        return changing(pointer.shift ? "Place" : "Move", id, after, moved.cells);
    }

private:
    EntityId id_;
};

class HoldingWarpEnd final : public EntityDrag {
public:
    HoldingWarpEnd(const Workspace& workspace, const Pointer& press, EntityId id)
        : EntityDrag(workspace, press), id_(std::move(id)) {}

    Plan moveTo(const Pointer& pointer) override {
        Entities after = map().entities;
        after[id_].setTo(geometry().locate(pointer.cell));
        const std::optional<Cell> end = after[id_].to();
        if (!end || terrain()[*end] == Tile::Wall) {
            return end ? refusal({*end}, "A warp cannot end in a wall")
                       : refusal({}, "A warp must end inside the world");
        }
        return changing("Move the end of", id_, after, {*end});
    }

private:
    EntityId id_;
};

class NotPlacing final : public EntityDrag {
public:
    using EntityDrag::EntityDrag;

    Plan moveTo(const Pointer& /*pointer*/) override { return {}; }
};

/// The smallest, so that a key can be picked off the water that it lies on.
std::optional<EntityId> entityAt(const Entities& entities, Cell cell) {
    std::optional<EntityId> found;
    for (const auto& [id, entity] : named(entities)) {
        if (entity.covers(cell) && (!found || entity.cells.size() < entities.at(*found).cells.size())) {
            found = id;
        }
    }
    return found;
}

} // namespace

std::unique_ptr<Drag> beginEntity(const Workspace& workspace, const Pointer& press) {
    const Map& map = workspace.map();
    const std::optional<Cell> cell = map.geometry().locate(press.cell);
    if (const std::optional<EntityId> id = cell ? entityAt(map.entities, *cell) : std::nullopt) {
        return std::make_unique<HoldingEntity>(workspace, press, *id);
    }
    if (!cell || press.erases) {
        return std::make_unique<NotPlacing>(workspace, press);
    }
    for (const auto& [id, entity] : map.entities) {
        if (entity.to() == cell) {
            return std::make_unique<HoldingWarpEnd>(workspace, press, id);
        }
    }
    if (std::ranges::count(infoOf(workspace.entityTypeToPlace()).fields, FieldKind::Position,
                           &EntityField::kind) > 0) {
        return std::make_unique<PlacingWarp>(workspace, press);
    }
    return std::make_unique<PlacingArea>(workspace, press);
}

} // namespace mapkiln
