#include "editor/core/workspace.h"

namespace mapkiln {

namespace {

class Selecting final : public Drag {
public:
    enum class By { Rectangle, Wand };

    Selecting(const Workspace& workspace, const Pointer& press, By by) : Drag(workspace, press), by_(by) {}

    Plan moveTo(const Pointer& pointer) override {
        Marks marks = workspace().marks();
        const Offset offset = pointer.cell - press().cell;
        if (!press().erases && marks.selection && marks.selection->covers(geometry(), press().cell)) {
            const Piece lifted = *marks.selection;
            marks.selection = lifted.movedBy(offset);
            Patch patch = pointer.shift ? copying(workspace().map(), *marks.selection)
                                        : movePatch(workspace().map(), lifted, *marks.selection);
            if (!pointer.shift && offset != Offset{} && patch.empty() && !lifted.entities.empty()) {
                return {{}, {}, marks.selection->cells(), {}, "Its entities would clash with those there"};
            }
            return {pointer.shift ? "Copy selection" : "Move selection",
                    std::move(patch),
                    {},
                    std::move(marks),
                    offset == Offset{} ? "" : toString(Cell{} + offset)};
        }
        const Piece piece =
            by_ == By::Wand ? Piece::of(workspace().map(), sameTileArea(terrain(), press().cell))
                            : Piece::of(workspace().map(), CellRect::spanning(press().cell, pointer.cell));
        const bool deselects =
            press().erases || piece.bounds().empty() || (by_ == By::Rectangle && offset == Offset{});
        marks.selection = piece;
        if (deselects) {
            marks.selection.reset();
        }
        return {{}, {}, piece.cells(), std::move(marks), deselects ? "" : toString(piece.values.size())};
    }

private:
    By by_;
};

} // namespace

std::unique_ptr<Drag> beginSelect(const Workspace& workspace, const Pointer& press) {
    return std::make_unique<Selecting>(workspace, press, Selecting::By::Rectangle);
}

std::unique_ptr<Drag> beginWand(const Workspace& workspace, const Pointer& press) {
    return std::make_unique<Selecting>(workspace, press, Selecting::By::Wand);
}

} // namespace mapkiln
