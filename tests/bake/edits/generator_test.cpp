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
            CHECK(finding.code == FindingCode::Detour);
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

TEST_CASE("A new world is sealed, or has the fewest doors, or has centred doors") {
    const TempFolder scratch;
    const auto made = [&](const std::string& doors, const std::string& profile = "tank-combat") {
        const std::string path = scratch / (doors + profile + ".kiln.json");
        REQUIRE(mapkilnCommand({"new", path, "--doors", doors, "--profile", profile}).status == 0);
        return Baker(loadMap(path));
    };
    CHECK(made("sealed").tables().edgePoints().count() == 0);
    const Baker fewest = made("fewest");
    CHECK(fewest.tables().edgePoints().count() == 2 * 63);
    CHECK_THAT(fewest.findings(), IsEmpty());

    // All 128 borders would be one edge point over the cap.
    const Baker centred = made("centred");
    CHECK(centred.tables().edgePoints().count() == 2 * 112);
    CHECK(countFindings(centred.findings()).errors == 0);
    for (const EdgePoint& point : centred.tables().edgePoints().all()) {
        if (point.local.x != 10) {
            CHECK(point.local.y == 7);
        }
    }
    CHECK(made("centred", "tank-combat-4x4").tables().edgePoints().count() == 2 * 32);
    CHECK_THAT(mapkilnCommand({"new", scratch / "a.kiln.json", "--doors", "many"}).err,
               Contains("--doors takes random, sealed"));
    CHECK(mapkilnCommand({"new", scratch / "a.kiln.json", "--doors", "sealed", "--empty"}).status == 2);
}
