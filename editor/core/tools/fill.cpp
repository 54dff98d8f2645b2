#include "bake/base/wording.h"
#include "editor/core/workspace.h"

namespace mapkiln {

namespace {

class Filling final : public Drag {
public:
    using Drag::Drag;

    Plan moveTo(const Pointer& pointer) override {
        const std::optional<Cell> first = geometry().locate(pointer.cell);
        const bool paintsTown = workspace().paintsTown();
        if (!first || (!paintsTown && terrain()[*first] == press().tile())) {
            return {"Fill", {}, {pointer.cell}};
        }
        // Nearly all the floor of a valid world is connected, so by default a fill stays in its screen.
        const std::optional<Piece>& selection = workspace().marks().selection;
        const bool inSelection = selection && selection->covers(geometry(), *first);
        const OptionalLayer& styles = workspace().map().styles;
        const auto isAllowed = [&](Cell cell) {
            if (paintsTown && styles[cell] != styles[*first]) {
                return false;
            }
            return inSelection ? selection->covers(geometry(), cell)
                               : pointer.shift || geometry().screenOf(cell) == geometry().screenOf(*first);
        };
        Plan plan = painting("Fill", sameTileArea(terrain(), pointer.cell, isAllowed), press().tile());
        plan.note = paintsTown ? plan.note : counted(plan.patch.walls().size(), "cell");
        return plan;
    }
};

} // namespace

std::unique_ptr<Drag> beginFill(const Workspace& workspace, const Pointer& press) {
    return std::make_unique<Filling>(workspace, press);
}

} // namespace mapkiln
