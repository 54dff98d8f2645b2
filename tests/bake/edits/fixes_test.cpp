#include "bake/checks/check.h"
#include "bake/edits/fixes/fix_all.h"
#include "bake/edits/fixes/tunnels.h"
#include "bake/edits/generate/generator.h"
#include "tests/support/support.h"

#include <utility>

using namespace mapkiln;

namespace {

const Finding& findingOf(const Baker& baked, FindingCode code) {
    const auto found = std::find_if(baked.findings().begin(), baked.findings().end(),
                                    [&](const Finding& finding) { return finding.code == code; });
    REQUIRE(found != baked.findings().end());
    return *found;
}

Baker mended(Map map, const std::vector<FindingCode>& only = {}) {
    Baker baked(std::move(map));
    baked.apply(fixAll(baked, only).patch);
    return baked;
}

} // namespace

TEST_CASE("Every kind of finding has a fix, except those that only the designer can mend") {
    const std::set needsDesigner{FindingCode::SoftLock,    FindingCode::Unproved,    FindingCode::UnknownName,
                                 FindingCode::Unread,      FindingCode::StartNeeded, FindingCode::LevelAbsent,
                                 FindingCode::WarpBroken,  FindingCode::Trap,        FindingCode::Leak,
                                 FindingCode::MapUnreached};
    for (const Check& check : allChecks()) {
        CAPTURE(toString(check.code));
        CHECK(std::any_of(allFixes().begin(), allFixes().end(), [&](const Fix& fix) {
                  return fix.code == check.code;
              }) == !needsDesigner.contains(check.code));
    }
}

TEST_CASE("Mending clears every error of every faulty map, and leaves a sound map alone") {
    for (const std::string& name : faultyMapNames()) {
        CAPTURE(name);
        const Baker before(faultyMap(name));
        const Baker after = mended(before.map());
        CHECK(countFindings(after.findings()).errors == 0);
        CHECK((after.map() == before.map()) == (countFindings(before.findings()).errors == 0));
    }
}

TEST_CASE("Each remedy is rid of its finding") {
    for (const std::string& name : faultyMapNames()) {
        const Baker before(faultyMap(name));
        std::optional<FindingCode> last;
        for (const Finding& finding : before.findings()) {
            if (std::exchange(last, finding.code) == finding.code) {
                continue;
            }
            CAPTURE(name, toString(finding.code));
            const std::vector<PlannedFix> fixes = planFixes(before, finding);
            CHECK_THAT(fixes, !IsEmpty());
            for (const PlannedFix& planned : fixes) {
                CAPTURE(planned.title);
                Baker after = before;
                after.apply(planned.patch);
                CHECK(
                    std::none_of(after.findings().begin(), after.findings().end(), [&](const Finding& left) {
                        return left.code == finding.code && left.cells == finding.cells;
                    }));
            }
        }
    }
}

TEST_CASE("A way in opens the fewest walls, through other pockets and across the wrap") {
    const Baker baked(drawnMap({"###########", "..####.#.#.", "..#########", "###########"}, {11, 4}, true));
    const std::vector<PlannedFix> fixes = planFixes(baked, findingOf(baked, FindingCode::Pocket));
    REQUIRE(fixes.size() == 2);
    CHECK(fixes[0].patch == changing({7, 1}, Tile::Open).then(changing({9, 1}, Tile::Open)));
    CHECK(fixes[1].patch == changing({6, 1}, Tile::Wall));
}

TEST_CASE("The open field comes down to the cap in one piece") {
    const Baker field(openField(kTankCombat, kTankCombat.geometry));
    const std::vector<PlannedFix> fixes = planFixes(field, findingOf(field, FindingCode::EdgeCap));
    REQUIRE(fixes.size() == 2);
    CHECK(toString(fixes[0].after) == "no problems");
    CHECK(fixAll(field, {}, FixGoal::FewestFindings).patch == fixes[0].patch);
    // 2,113 crossings must go, and each of the 128 corners that are walled takes two.
    CHECK(fixes[1].patch.walls().size() <= 2113 - 128);
    for (const PlannedFix& planned : fixes) {
        Baker after = field;
        after.apply(planned.patch);
        CHECK(after.tables().edgePoints().count() == 254);
        CHECK(after.reach().regions().count() == 1);
    }
}

TEST_CASE("Crossings that are all needed are freed by carving inside a screen") {
    Map map = drawnMap({"########", "#......#", "#.######", "#......#", "########"}, {4, 5});
    map.settings.edgeCap = 2;
    const Baker after = mended(map);
    CHECK_THAT(after.findings(), IsEmpty());

    map.settings.edgeCap = 0;
    CHECK(fixAll(Baker(map)).left.size() == 1);
}

TEST_CASE("Mending random worlds ends, without errors, and never splits one to fix a warning") {
    Random random(31);
    for (int round = 0; round < 40; ++round) {
        const Map map = noiseMap(random);
        CAPTURE(round);
        const Baker sound = mended(map);
        CHECK(countFindings(sound.findings()).errors == 0);
        const Baker whole = mended(sound.map(), {FindingCode::Pocket, FindingCode::Detour});
        CHECK(countFindings(whole.findings()).errors == 0);
        CHECK(whole.reach().regions().count() == 1);
    }
}

TEST_CASE("An accepted warning is left alone, and returns when its cells change") {
    Baker baked(drawnMap({"#########", "#...#..##", "#########"}, {9, 3}));
    baked.apply(setAccepted(baked.map().settings, findingOf(baked, FindingCode::Pocket), true));
    CHECK(countFindings(baked.findings()).accepted == 1);
    CHECK_THAT(fixAll(baked, std::vector{FindingCode::Pocket}).patch, IsEmpty());
    baked.apply(changing({7, 1}, Tile::Open));
    CHECK(countFindings(baked.findings()).warnings == 1);
}

TEST_CASE("The long corridor sample trips the byte bound, and is mended") {
    const TempFolder scratch;
    const std::string sample = sourcePath("samples/long-corridor.kiln.json");
    CHECK_THAT(mapkilnCommand({"check", sample}).out, Contains("[byte-bound]"));
    CHECK(mapkilnCommand({"fix", sample, "-o", scratch / "a.kiln.json"}).status == 0);
    CHECK(mapkilnCommand({"bake", scratch / "a.kiln.json", "-o", scratch / "out", "--emit", "bin"}).status ==
          0);
}
