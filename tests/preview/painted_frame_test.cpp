#include "formats/models/art.h"
#include "preview/frame/frame_builder.h"
#include "preview/frame/picking.h"
#include "tests/support/painted_maps.h"
#include "tests/support/support.h"

using namespace mapkiln;

TEST_CASE("A stroke of paint redraws only nearby shadows, and they equal fresh ones") {
    Map map = generateMap(kRooms, {{3, 3}, {17, 12}}, 1);
    for (const char* name : {"Canal", "Castle", "Forest", "Townhouses"}) {
        paintArea(map, {{0, 0}, {1, 1}}, builtInStyle(name));
    }
    const auto library = std::make_shared<const MeshLibrary>(loadArt(map.settings.art, {}).library);
    const auto shadowsOf = [&](Scenery& scenery) {
        scenery.follow(Game(map).world(), library, {}, std::make_shared<const TownPaint>(map));
        return scenery.shadowMap();
    };
    Scenery kept;
    const auto first = shadowsOf(kept);
    paintArea(map, {{20, 11}, {2, 2}}, builtInStyle("Canal"));
    int redrawn = 0;
    for (const CellRect& texels : shadowsOf(kept)->changesSince(first->revision())) {
        redrawn += texels.size.area();
    }
    CHECK(redrawn > 0);
    CHECK(redrawn < first->heights().size().area() / 20);
    Random random(2);
    for (int edit = 0; edit < 25; ++edit) {
        anyPaintEdit(map, random).applyTo(map);
        shadowsOf(kept);
    }
    Scenery fresh;
    CHECK(shadowsOf(kept)->heights() == shadowsOf(fresh)->heights());
}

TEST_CASE("Water is drawn as merged ground, in its tint, and hides nothing from the pointer") {
    Map map = drawnMap({"......", "######", "######", "######"}, {6, 4});
    Style water = builtInStyle("Water");
    water.walls.tint = Colour::hex(0x80FF80);
    paintArea(map, {{0, 1}, {6, 3}}, water);
    const Game game(map);
    const auto paint = std::make_shared<const TownPaint>(map);
    const auto library = std::make_shared<const MeshLibrary>(loadArt(map.settings.art, {}).library);
    const Frame frame = FrameBuilder().build({.game = game,
                                              .camera = {{3, 2, 0}, 100, 30, 0, 36, {1280, 720}},
                                              .library = library,
                                              .paint = paint});
    std::vector<int> tintedAreas;
    for (const DrawBatch& batch : frame.batches) {
        for (const DrawInstance& instance : batch.instances) {
            if (batch.shading == Shading::Ground && instance.data[0] == packedTint(water.walls.tint)) {
                tintedAreas.push_back(instance.placement.halfLength * instance.placement.halfWidth /
                                      (128 * 128));
            }
        }
    }
    CHECK(tintedAreas == std::vector{18});

    const Camera low{{3, 1, 0}, 10, 70, 0, 36, {1280, 720}};
    const Pixel shore = low.pixelOf({2.5, 0.5, 0});
    CHECK(cellAtPixel(game, low, library->town, {}, shore) != Cell{2, 0});
    CHECK(cellAtPixel(game, low, library->town, {}, shore, paint.get()) == Cell{2, 0});
}
