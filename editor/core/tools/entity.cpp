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

    /// Makes the dungeon `after`, and selects an entity, unless entities would clash.
    Plan changing(const std::string& verb, const DungeonId& id, const Dungeon& after,
                  std::vector<Cell> footprint) const {
        if (const std::optional<DungeonClash> clash = findClash(after)) {
            return refusal(std::move(footprint), clash->endsInLock ? "No warp may end in a lock"
                                                                   : "A cell holds one warp, lock or ledge");
        }
        Marks marks = workspace().marks();
        marks.selection.reset();
        marks.entity = id;
        const std::string label = fmt::format("{} {}", verb, id);
        return {label, Patch::between(map().dungeon, after), std::move(footprint), std::move(marks), label};
    }
};

/// A rectangle of the chosen type.
class PlacingArea final : public EntityDrag {
public:
    using EntityDrag::EntityDrag;

    Plan moveTo(const Pointer& pointer) override {
        const ToolSettings& settings = workspace().settings();
        DungeonEntity entity{settings.entityType};
        for (const Cell raw : CellRect::spanning(press().cell, pointer.cell)) {
            if (const std::optional<Cell> cell = geometry().locate(raw)) {
                entity.cells.push_back(*cell);
            }
        }
        entity.sortCells();
        const auto isWall = [&](Cell cell) { return terrain()[cell] == Tile::Wall; };
        // A door is drawn across a gap, or else cut into a wall.
        if (entity.type != DungeonType::Note && !std::ranges::all_of(entity.cells, isWall)) {
            std::erase_if(entity.cells, isWall);
        }
        if (entity.type == DungeonType::Item || entity.type == DungeonType::Lock) {
            entity.item = settings.item;
            entity.spends = entity.type == DungeonType::Lock && settings.spends;
        } else if (entity.type == DungeonType::Ledge) {
            entity.toward = settings.toward;
        }
        Dungeon after = map().dungeon;
        const DungeonId id = unusedId(
            after, entity.type == DungeonType::Item ? entity.item : std::string(toString(entity.type)));
        after[id] = entity;
        Plan plan = changing("Place", id, after, entity.cells);
        if (!plan.patch.empty() && entity.type != DungeonType::Note) {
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
        Dungeon after = map().dungeon;
        const DungeonId id = unusedId(after, isPair ? "stairs" : "warp");
        after[id] = {.type = DungeonType::Warp, .cells = {from}, .to = to};
        if (isPair) {
            after.emplace(unusedId(after, id),
                          DungeonEntity{.type = DungeonType::Warp, .cells = {*to}, .to = from});
        }
        return changing("Place", id, after, {from, *to});
    }
};

/// Selects, moves, copies or deletes the entity under the press.
class HoldingEntity final : public EntityDrag {
public:
    HoldingEntity(const Workspace& workspace, const Pointer& press, DungeonId id)
        : EntityDrag(workspace, press), id_(std::move(id)) {}

    Plan moveTo(const Pointer& pointer) override {
        Dungeon after = map().dungeon;
        const DungeonEntity held = after[id_];
        if (press().erases) {
            after.erase(id_);
            return changing("Delete", id_, after, held.cells);
        }
        const Offset offset = pointer.cell - press().cell;
        if (offset == Offset{}) {
            Plan plan = changing("Select", id_, after, held.cells);
            plan.note = fmt::format("{}: {}", id_, toString(held));
            return plan;
        }
        DungeonEntity moved = held;
        for (Cell& cell : moved.cells) {
            if (!geometry().locate(cell + offset)) {
                return refusal({}, "It would leave the world");
            }
            cell = *geometry().locate(cell + offset);
        }
        moved.sortCells();
        const DungeonId id = pointer.shift ? unusedId(after, id_) : id_;
        // The other end of a pair of stairs keeps leading here.
        for (auto& [otherId, other] : after) {
            if (!pointer.shift && held.to && other.to && other.covers(*held.to) && held.covers(*other.to)) {
                other.to = geometry().locate(*other.to + offset);
            }
        }
        after[id] = moved;
        return changing(pointer.shift ? "Place" : "Move", id, after, moved.cells);
    }

private:
    DungeonId id_;
};

class HoldingWarpEnd final : public EntityDrag {
public:
    HoldingWarpEnd(const Workspace& workspace, const Pointer& press, DungeonId id)
        : EntityDrag(workspace, press), id_(std::move(id)) {}

    Plan moveTo(const Pointer& pointer) override {
        Dungeon after = map().dungeon;
        after[id_].to = geometry().locate(pointer.cell);
        return after[id_].to ? changing("Move the end of", id_, after, {pointer.cell}) : Plan{};
    }

private:
    DungeonId id_;
};

class NotPlacing final : public EntityDrag {
public:
    using EntityDrag::EntityDrag;

    Plan moveTo(const Pointer& /*pointer*/) override {
        return refusal({}, map().profile.player == Player::Walker ? "" : "Only a rooms map has entities");
    }
};

/// The smallest, so that a key can be picked off the water that it lies on.
std::optional<DungeonId> entityAt(const Dungeon& dungeon, Cell cell) {
    std::optional<DungeonId> found;
    for (const auto& [id, entity] : dungeon) {
        if (entity.covers(cell) && (!found || entity.cells.size() < dungeon.at(*found).cells.size())) {
            found = id;
        }
    }
    return found;
}

} // namespace

std::unique_ptr<Drag> beginEntity(const Workspace& workspace, const Pointer& press) {
    const Map& map = workspace.map();
    const std::optional<Cell> cell = map.geometry().locate(press.cell);
    if (const std::optional<DungeonId> id = cell ? entityAt(map.dungeon, *cell) : std::nullopt) {
        return std::make_unique<HoldingEntity>(workspace, press, *id);
    }
    if (!cell || press.erases || map.profile.player != Player::Walker) {
        return std::make_unique<NotPlacing>(workspace, press);
    }
    for (const auto& [id, entity] : map.dungeon) {
        if (entity.to == cell) {
            return std::make_unique<HoldingWarpEnd>(workspace, press, id);
        }
    }
    if (workspace.settings().entityType == DungeonType::Warp) {
        return std::make_unique<PlacingWarp>(workspace, press);
    }
    return std::make_unique<PlacingArea>(workspace, press);
}

} // namespace mapkiln
