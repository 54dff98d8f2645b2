#include "formats/reports/batch/reports.h"
#include "tests/support/catch.h"
#include "tests/support/support.h"

using namespace mapkiln;

TEST_CASE("A batch does not depend on its threads, and its page keeps a name as text") {
    const Map map = generateMap(kTankCombat, kTankCombat.geometry, 1);
    const PlaytestBatch batch = playBatch(map, {3, 90, 1});
    const std::string page = batchHtml(map, batch, "<b>&.kiln.json");
    CHECK(page == batchHtml(map, playBatch(map, {3, 90, 3}), "<b>&.kiln.json"));
    CHECK_THAT(page, Contains("How &lt;b&gt;&amp;.kiln.json plays"));
    CHECK(batch.trials[0].kills > 0);
    CHECK(batch.trials[0].territory != batch.trials[1].territory);
}

TEST_CASE("A batch counts failed trips and stuck mites where a map has them") {
    const PlaytestBatch sealed = playBatch(faultyMap("tank2-start-sealed.txt"), {1, 620});
    CHECK(sealed.trials[0].tripsFailed == 1);
    Map buried = faultyMap("wall-on-nest.txt");
    buried.settings.tunables.senseRange = 40;
    buried.settings.tunables.firePeriod = 1;
    buried.settings.tunables.respawnTicks = 2;
    for (const Cell nest : buried.nests()) {
        buried.terrain.set(nest, Tile::Wall);
    }
    CHECK(playBatch(buried, {1, 200}).trials[0].stuckMites > 0);
}
