#include "editor/core/tools/tool.h"

#include "bake/edits/design/nest_edits.h"
#include "editor/core/workspace.h"

#include <array>

namespace mapkiln {

const Terrain& Drag::terrain() const {
    return workspace_.map().terrain;
}

Plan Drag::painting(std::string label, std::vector<Cell> rawCells, Tile tile) const {
    const Size size = geometry().screenSize;
    const auto mirror = [&](bool across) {
        for (const Cell cell : std::vector(rawCells)) {
            const LocalCell local = geometry().localOf(cell);
            rawCells.push_back(geometry().cellAt(geometry().screenOf(cell),
                                                 across ? LocalCell{size.width - 1 - local.x, local.y}
                                                        : LocalCell{local.x, size.height - 1 - local.y}));
        }
    };
    if (workspace_.settings().mirrorAcross) {
        mirror(true);
    }
    if (workspace_.settings().mirrorDown) {
        mirror(false);
    }
    if (workspace_.paintsTown()) {
        return paintPlan(workspace_.map(), workspace_.settings().paint, std::move(rawCells),
                         tile == Tile::Open);
    }
    Patch patch = Patch::painting(terrain(), rawCells, tile);
    return {std::move(label), std::move(patch), std::move(rawCells)};
}

Patch Drag::copying(const Map& map, const Piece& piece) const {
    return pastePatch(map, piece)
        .then(workspace_.settings().copiesNests ? pastingNests(map, piece) : Patch{});
}

std::span<const Tool> allTools() {
    static constexpr std::array kTools{
        Tool{"brush", "Brush", "B", "Drag to paint walls. Shift draws a line; the right button erases.",
             beginBrush, true},
        Tool{"eraser", "Eraser", "E", "Drag to clear walls. Shift clears a line.", beginEraser, true},
        Tool{"fill", "Fill", "F",
             "Click to fill an area with walls; Shift fills beyond the screen. The right button clears "
             "connected walls.",
             beginFill, true},
        Tool{"shape", "Shape", "P",
             "Drag a rectangle or an ellipse. Shift makes a square or circle; the right button erases.",
             beginShape, true},
        Tool{"eyedropper", "Eyedropper", "I",
             "Click a cell to take up its style, and paint the town with it.", beginEyedropper},
        Tool{"door", "Door", "D",
             "Click near a border to open or close a door through it. Drag along it for a wide door.",
             beginDoor},
        Tool{"select", "Select", "R",
             "Drag a rectangle. Drag what is selected to move it, or with Shift to copy it.", beginSelect},
        Tool{"wand", "Wand", "W",
             "Click to select connected walls or floor. Drag what is selected to move it.", beginWand},
        Tool{"screen", "Screen", "S",
             "Click to select a screen; Shift adds another. Drag it onto another to swap them, or with Shift "
             "to copy it.",
             beginScreen},
        Tool{"place", "Starts and nests", "M",
             "Drag a start or a nest, or drag round many to select them; Shift adds more. Click a start to "
             "turn it.",
             beginPlace},
        Tool{"entity", "Entities", "N",
             "Click or drag to place one. Drag one to move it, or with Shift to copy it; the right button "
             "deletes it.",
             beginEntity},
        Tool{"district", "District", "A",
             "Drag a rectangle, or click a screen or the selection, to add it to the chosen district. Shift "
             "uses the brush; the right button takes cells out.",
             beginDistrict},
        Tool{"height", "Height", "H",
             "Drag to set the height of the ground, which affects only the territory score. The right button "
             "levels "
             "it.",
             beginHeight},
        Tool{"protect", "Protect", "L",
             "Drag over cells that no fix or restamp may change. The right button unprotects them.",
             beginProtect},
        Tool{"probe", "Route probe", "T",
             "Drag between two cells to see the route, or drag either end. The right button removes it.",
             beginProbe},
    };
    return kTools;
}

} // namespace mapkiln
