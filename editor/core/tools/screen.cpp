#include "editor/core/screen_edits.h"
#include "editor/core/workspace.h"

#include <algorithm>

namespace mapkiln {

namespace {

class ScreenPicking final : public Drag {
public:
    using Drag::Drag;

    Plan moveTo(const Pointer& pointer) override {
        const std::optional<Cell> pressed = geometry().locate(press().cell);
        const std::optional<Cell> pointed = geometry().locate(pointer.cell);
        if (!pressed || !pointed) {
            return {};
        }
        const Screen from = geometry().screenOf(*pressed);
        const Screen to = geometry().screenOf(*pointed);
        Marks marks = workspace().marks();
        marks.selection = Piece::of(workspace().map(), geometry().cellsOf(to));
        if (const std::optional<Piece>& earlier = workspace().marks().selection;
            earlier && from == to && pointer.shift) {
            std::vector<Cell> cells = earlier->cells();
            std::ranges::copy(marks.selection->cells(), std::back_inserter(cells));
            marks.selection = Piece::of(workspace().map(), cells);
        } else {
            marks.firstScreen = to;
        }
        Plan plan{{}, {}, marks.selection->cells(), marks};
        if (from != to) {
            plan.label = pointer.shift ? "Copy screen" : "Swap screens";
            plan.note = plan.label;
            plan.patch = pointer.shift ? copyingScreen(workspace().map(), from, to)
                                       : swappingScreens(workspace().map(), from, to);
        }
        return plan;
    }
};

} // namespace

std::unique_ptr<Drag> beginScreen(const Workspace& workspace, const Pointer& press) {
    return std::make_unique<ScreenPicking>(workspace, press);
}

} // namespace mapkiln
