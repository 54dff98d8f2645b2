#include "bake/map/entity_clashes.h"
#include "editor/core/workspace.h"

#include <fmt/format.h>

namespace mapkiln {

namespace {

class Placing final : public Drag {
public:
    using Drag::Drag;

    Plan moveTo(const Pointer& pointer) override {
        const Entities& before = workspace().map().entities;
        const std::optional<EntityId> held = nearest();
        const std::optional<Cell> to =
            held ? geometry().locate(before.at(*held).cell() + (pointer.cell - press().cell)) : std::nullopt;
        if (!to) {
            return {};
        }
        hasMoved_ = hasMoved_ || pointer.cell != press().cell;
        const bool turns = before.at(*held).direction() && !hasMoved_;

        Entities after = before;
        Entity& entity = after[*held];
        entity.cell() = *to;
        if (turns) {
            entity.turn(
                [this](Compass facing) { return clockwise(press().erases ? opposite(facing) : facing); });
        }
        if (sharedCell(after, entity.type)) {
            return {{}, {}, {*to}, {}, fmt::format("Two {}s cannot share a cell", entity.info().name)};
        }
        const std::string label = (turns ? "Turn " : "Move ") + toString(*held);
        return {label, Patch::between(before, after), {*to}, {}, label};
    }

private:
    /// A marker is small when the whole world is in view, so a near miss counts.
    std::optional<EntityId> nearest() const {
        int min = 3;
        std::optional<EntityId> found;
        const std::optional<Cell> pressed = geometry().locate(press().cell);
        for (const auto& [id, entity] : numbered(workspace().map().entities)) {
            if (pressed && geometry().manhattan(*pressed, entity.cell()) < min) {
                min = geometry().manhattan(*pressed, entity.cell());
                found = id;
            }
        }
        return found;
    }

    bool hasMoved_ = false;
};

} // namespace

std::unique_ptr<Drag> beginPlace(const Workspace& workspace, const Pointer& press) {
    return std::make_unique<Placing>(workspace, press);
}

} // namespace mapkiln
