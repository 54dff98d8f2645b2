#include "tests/support/painted_maps.h"

#include "bake/art/styles/built_in_styles.h"
#include "bake/base/wording.h"
#include "bake/edits/design/paint_edits.h"
#include "bake/edits/piece.h"
#include "tests/support/support.h"

namespace mapkiln {

const Style& builtInStyle(std::string_view name) {
    const Style* style = findNamed(builtInStyles(), name);
    REQUIRE(style != nullptr);
    return *style;
}

void paintArea(Map& map, const CellRect& area, const Style& style, std::optional<Compass> front) {
    paintingCells(map, Piece::of(map, area).cells(), &style, front).value().applyTo(map);
}

Patch anyPaintEdit(const Map& map, Random& random) {
    constexpr std::array kNames{"Canal", "Castle", "Forest", "Townhouses"};
    const Cell cell = anyCell(map.geometry(), random);
    const Cell dice = anyCell({{1, 1}, {6, 4}}, random);
    if (dice.x == 5) {
        return changing(cell, inverted(map.terrain[cell]));
    }
    return paintingCells(map, Piece::of(map, CellRect::around(cell, dice.y)).cells(),
                         dice.x < 4 ? &builtInStyle(kNames[dice.x]) : nullptr,
                         dice.y == 0 ? std::optional(Compass::West) : std::nullopt)
        .value();
}

} // namespace mapkiln
