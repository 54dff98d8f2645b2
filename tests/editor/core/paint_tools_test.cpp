#include "bake/base/wording.h"
#include "bake/map/styles.h"
#include "editor/core/workspace.h"
#include "tests/support/painted_maps.h"
#include "tests/support/support.h"

using namespace mapkiln;

namespace {

struct PaintingDesk {
    explicit PaintingDesk(const Map& map = drawnMap({"######", "#....#", "#.##.#", "######"}, {6, 4}))
        : workspace(map) {}

    void use(const char* tool, const std::vector<Cell>& cells, bool erases = false) {
        workspace.setTool(*findNamed(allTools(), tool));
        workspace.press({cells.front(), erases});
        for (const Cell cell : cells) {
            workspace.move({cell, erases});
        }
        workspace.release();
    }

    /// The first letter of each cell's style.
    std::vector<std::string> rows() const {
        const Map& map = workspace.map();
        std::vector<std::string> letters(map.geometry().worldSize().height);
        for (const Cell cell : map.geometry().cells()) {
            letters[cell.y] += map.styles[cell] == kNoStyle
                                   ? '.'
                                   : map.settings.art.styles.at(map.styles[cell]).name.front();
        }
        return letters;
    }

    Workspace workspace;
};

using PaintRows = std::vector<std::string>;

} // namespace

TEST_CASE("The brush, shape, fill and eraser paint the town and leave the walls, each as one step") {
    PaintingDesk desk;
    const Map before = desk.workspace.map();
    desk.workspace.setPaint({true, builtInStyle("Water")});
    desk.use("brush", {{0, 0}, {2, 0}, {3, 0}});
    desk.workspace.setPaint({true, builtInStyle("Hedge")});
    desk.use("fill", {{5, 3}});
    CHECK(desk.rows() == PaintRows{"WWWWHH", "H....H", "H.HH.H", "HHHHHH"});
    desk.workspace.setPaint({true, builtInStyle("Sand"), {}, PaintedCells::Floor});
    desk.use("shape", {{0, 1}, {3, 2}});
    desk.workspace.setPaint({true});
    desk.use("eraser", {{5, 0}});
    desk.use("brush", {{4, 0}}, true);
    CHECK(desk.rows() == PaintRows{"WWWW..", "HSSS.H", "HSHH.H", "HHHHHH"});
    CHECK(desk.workspace.map().terrain == before.terrain);
    CHECK(desk.workspace.document().history().steps().size() == 5);
    desk.workspace.editDocument().moveInHistory(0);
    CHECK(desk.workspace.map() == before);
}

TEST_CASE("The first stroke of a style is mirrored too, and the eyedropper picks up the mirrored turn") {
    Map map = drawnMap({"######", "#....#", "######"}, {6, 3});
    map.settings.design.symmetry = Symmetry::MirrorX;
    PaintingDesk desk(map);
    desk.workspace.setPaint({true, builtInStyle("Market"), Compass::East});
    desk.use("brush", {{0, 1}});
    CHECK(desk.rows() == PaintRows{"......", "M....M", "......"});
    desk.workspace.setPaint({});
    desk.use("eyedropper", {{5, 1}});
    CHECK(desk.workspace.settings().paint.style.name == "Market");
    CHECK(desk.workspace.settings().paint.front == Compass::West);
    CHECK(desk.workspace.paintsTown());
    CHECK(desk.workspace.document().history().steps().size() == 1);
}

TEST_CASE("A map that has every style it can hold says so, and takes no paint of another") {
    Map map = drawnMap({"###", "#.#", "###"}, {3, 3});
    while (const std::optional<StyleId> id = unusedStyleId(map.settings.art.styles)) {
        map.settings.art.styles[*id] = {std::to_string(*id)};
    }
    PaintingDesk desk(map);
    desk.workspace.setPaint({true});
    desk.use("brush", {{0, 0}});
    CHECK(desk.workspace.map() == map);
    CHECK_THAT(desk.workspace.plan().note, Contains("at most 61 styles"));
}
