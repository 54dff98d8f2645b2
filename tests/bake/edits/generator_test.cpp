#include "bake/edits/generate/patterns.h"
#include "formats/maps/map_format.h"
#include "tests/support/support.h"

using namespace mapkiln;

TEST_CASE("Generated worlds have no errors, pockets or dead doors") {
    Random random(5);
    for (Seed seed = 0; seed < 40; ++seed) {
        const Profile& profile = kProfiles[seed < 12 ? seed % 2 : 2];
        const Geometry anyShape{{random.between(1, 4), random.between(1, 3)},
                                {random.between(3, 32), random.between(3, 32)},
                                random.percent(50)};
        const Baker baked(generateMap(profile, profile.hasFixedShape ? profile.geometry : anyShape, seed));
        for (const Finding& finding : baked.findings()) {
            INFO("seed " << seed << ": " << finding.message);
            CHECK(finding.code == "detour");
        }
        CHECK(baked.reach().cellCount() == baked.reach().regions().openCells());
    }
    CHECK(allPatterns().size() >= 12);
}

TEST_CASE("The generator still makes the samples, on every platform") {
    CHECK(loadMap(sourcePath("samples/tank-combat.kiln.json")) ==
          generateMap(kTankCombat, kTankCombat.geometry, 1));
    CHECK(loadMap(sourcePath("samples/tank-combat-4x4.kiln.json")) ==
          generateMap(kTankCombat4x4, kTankCombat4x4.geometry, 1));
    CHECK(loadMap(sourcePath("samples/rooms.kiln.json")) == generateMap(kRooms, kRooms.geometry, 1));
}
