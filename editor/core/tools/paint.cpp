#include "bake/edits/design/paint_edits.h"
#include "bake/map/styles.h"
#include "editor/core/workspace.h"

#include <fmt/core.h>

namespace mapkiln {

namespace {

class Eyedropper final : public Drag {
public:
    using Drag::Drag;

    Plan moveTo(const Pointer& pointer) override {
        const Map& map = workspace().map();
        const std::optional<Cell> cell = geometry().locate(pointer.cell);
        const auto style = map.settings.art.styles.find(cell ? styleIdAt(map, *cell) : kNoStyle);
        if (style == map.settings.art.styles.end()) {
            return {{}, {}, {pointer.cell}, {}, "No paint"};
        }
        return {{},
                {},
                {pointer.cell},
                {},
                style->second.name,
                PaintSettings{true, style->second, frontOf(map.turns[*cell]),
                              workspace().settings().paint.cells}};
    }
};

} // namespace

Plan paintPlan(const Map& map, const PaintSettings& paint, std::vector<Cell> rawCells, bool removes) {
    std::vector<Cell> taking = rawCells;
    std::erase_if(taking, [&](Cell raw) {
        const std::optional<Cell> cell = map.geometry().locate(raw);
        return !cell ||
               paint.cells == (map.terrain.isWall(*cell) ? PaintedCells::Floor : PaintedCells::Walls);
    });
    std::optional<Patch> patch = paintingCells(map, taking, removes ? nullptr : &paint.style, paint.front);
    if (!patch) {
        return {{},
                {},
                std::move(rawCells),
                {},
                fmt::format("A map has at most {} styles; first delete one", kMaxStyles)};
    }
    return {removes ? "Remove paint" : "Paint " + paint.style.name,
            std::move(*patch),
            std::move(rawCells),
            {},
            removes ? "Remove paint" : paint.style.name};
}

std::unique_ptr<Drag> beginEyedropper(const Workspace& workspace, const Pointer& press) {
    return std::make_unique<Eyedropper>(workspace, press);
}

} // namespace mapkiln
