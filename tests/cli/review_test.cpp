#include "bake/overlays/palette.h"
#include "formats/io/json_reader.h"
#include "formats/io/png.h"
#include "tests/support/git.h"
#include "tests/support/small_game.h"

#include <fmt/format.h>

namespace mapkiln {

namespace {

/// A town with an inn and a shop, and four old faults: a broken door, a pocket, a trap and an unreached map.
struct ReviewedGame : SmallGame {
    const std::vector<std::string> townRows{".#.#.#.#....", "..........#.", "....#....#.#"};
    const std::string oldFaults = doorAt({4, 0}, "nowhere", {0, 0}) + doorAt({6, 0}, "pit", {0, 0});
    const std::string shopDoor = doorAt({2, 0}, "shop", {1, 0});

    ReviewedGame() {
        addMap("town", townRows, doorAt({0, 0}, "inn", {1, 1}) + shopDoor + oldFaults);
        addMap("inn", {"#...#", ".....", "#.#.."}, doorAt({1, 2}, "town", {0, 1}));
        addMap("shop", {"..."}, doorAt({0, 0}, "town", {2, 1}));
        addMap("pit", {".."});
        addMap("attic", {".#.", "..."});
        link({"--start", "town:5,1"}, {kDoorRule});
        commitAll(folder);
    }

    Outcome review(std::vector<std::string> options = {}) const {
        options.insert(options.begin(), {"review", path(), "--against", "HEAD", "-o", folder / "out"});
        return mapkilnCommand(options);
    }
    std::string markdown() const { return readFile(folder / "out/review.md").bytes; }
};

Picture reviewPicture(const std::string& path) {
    return readPng(readFile(path), [](std::int64_t width, std::int64_t height) {
        return Size{static_cast<int>(width), static_cast<int>(height)};
    });
}

} // namespace

TEST_CASE("A review passes a game with old faults, and fails on a new one") {
    const ReviewedGame game;
    REQUIRE(game.check().status == 1);
    const Outcome same = game.review();
    CHECK(same.status == 0);
    CHECK_THAT(same.out, StartsWith("No new findings. Old findings: 0 gone, "));
    CHECK_THAT(same.out, Contains("0 maps changed"));

    game.addMap("town", game.townRows, doorAt({0, 0}, "imn", {1, 1}) + game.shopDoor + game.oldFaults);
    const Outcome typo = game.review();
    CHECK(typo.status == 1);
    CHECK_THAT(typo.out,
               Contains("town.tmx:6:2: error: The warp \"door 0,0\" at 0,0 in town.tmx leads to \"imn\""));
    CHECK_THAT(typo.out, Contains("The map inn.tmx"));
    CHECK_THAT(typo.out, !Contains("nowhere"));
    CHECK_THAT(typo.out, !Contains("attic"));
    CHECK_THAT(typo.out, !Contains("way-back"));
    CHECK_THAT(game.markdown(), Contains("| door 0,0 | 0,0 leads to 1,1 in inn.tmx | 0,0 leads to \"imn\""));
    CHECK_THAT(game.markdown(), Contains("| maps/inn.tmx | none | 11 | 0 |"));

    commitAll(game.folder);
    game.addMap("town", game.townRows, doorAt({0, 0}, "inn", {1, 1}) + game.shopDoor + game.oldFaults);
    CHECK(game.review().status == 0);
    CHECK_THAT(game.markdown(), Contains("- **Gone** The warp \"door 0,0\""));
}

TEST_CASE("Old faults stay old when their maps are renamed, moved, shifted or repacked") {
    const ReviewedGame game;
    game.addMap("a first map", {"......"}, doorAt({0, 0}, "shop", {1, 0}));
    runInFolder(game.folder,
                "cd maps && rm town.tmx && mkdir old && mv attic.tmx old/loft.tmx && mv pit.tmx hole.tmx");
    game.addMap("city", {"##############", "##.#.#.#.#....", "##..........#.", "##....#....#.#"},
                doorAt({2, 1}, "inn", {1, 1}) + doorAt({4, 1}, "shop", {1, 0}) +
                    doorAt({6, 1}, "nowhere", {0, 0}) + doorAt({8, 1}, "hole", {0, 0}));
    game.addMap("inn", {"#...#", ".....", "#.#.."}, doorAt({1, 2}, "city", {2, 2}));
    game.addMap("shop", {"..."}, doorAt({0, 0}, "city", {4, 2}) + doorAt({2, 0}, "a first map", {1, 0}));
    game.link({"--start", "city:7,2"}, {kDoorRule});

    const Outcome outcome = game.review();
    CHECK_THAT(outcome.out, StartsWith("No new findings. Old findings: 0 gone, "));
    CHECK(outcome.status == 0);
    CHECK_THAT(
        game.markdown(),
        Contains("Renamed from maps/town.tmx; resized from 12x3 to 14x4; its contents shifted by 2,1."));
    CHECK_THAT(game.markdown(), Contains("### maps/old/loft.tmx\n\nRenamed from maps/attic.tmx."));
    CHECK_THAT(game.markdown(), !Contains("### maps/inn.tmx"));
}

TEST_CASE("An old fault does not hide a new one of its kind") {
    const ReviewedGame game;
    const std::string doors = doorAt({0, 0}, "inn", {1, 1}) + game.shopDoor;
    const auto newIn = [&] {
        const Outcome outcome = game.review();
        CHECK(outcome.status == 1);
        return outcome.out;
    };
    SECTION("a second door with the same fault") {
        game.addMap("town", game.townRows, doors + doorAt({8, 0}, "nowhere", {0, 0}) + game.oldFaults);
        CHECK_THAT(newIn(), Contains("at 8,0 in town.tmx leads to \"nowhere\""));
    }
    SECTION("a broken door that is mistyped again") {
        game.addMap("town", game.townRows,
                    doors + doorAt({4, 0}, "elsewhere", {0, 0}) + doorAt({6, 0}, "pit", {0, 0}));
        CHECK_THAT(newIn(), Contains("[warp-broken]"));
    }
    SECTION("a second way into a trap") {
        game.addMap("town", game.townRows, doors + doorAt({11, 0}, "pit", {0, 0}) + game.oldFaults);
        CHECK_THAT(newIn(), Contains("[trap]"));
    }
    SECTION("another unreached map in place of the old") {
        std::filesystem::remove(game.folder / "maps/attic.tmx");
        game.addMap("cellar", {"#....#", "..##.."});
        CHECK_THAT(newIn(), Contains("The map cellar.tmx"));
    }
    SECTION("a second leak in one map") {
        game.addMap("inn", {"# ..#", ".....", "#.#.."}, doorAt({1, 2}, "town", {0, 1}));
        commitAll(game.folder);
        game.addMap("inn", {"# ..#", ".....", "#.#. "}, doorAt({1, 2}, "town", {0, 1}));
        CHECK_THAT(newIn(), Contains("It has grown by 1 cell, from 4,2 in inn.tmx. [leak]"));
    }
}

TEST_CASE("A door that breaks is one new finding, though the scenery behind it grows by its cell") {
    const SmallGame game;
    const auto aimAt = [&](const std::string& map) {
        game.addMap("town", {"....."}, doorAt({2, 0}, map, {0, 0}));
    };
    aimAt("town");
    game.link({"--start", "0,0"}, {kDoorRule});
    commitAll(game.folder);
    aimAt("tonw");
    CHECK_THAT(mapkilnCommand({"review", game.path(), "--against", "HEAD"}).out,
               Contains("New: 1 error and 0 warnings."));
}

TEST_CASE("A new warning that is accepted is shown, and does not fail the review") {
    const ReviewedGame game;
    game.addMap("draft", {"...."});
    REQUIRE(game.review().status == 1);
    REQUIRE(mapkilnCommand({"accept", game.path()}).status == 0);
    CHECK(game.review().status == 0);
    CHECK_THAT(game.markdown(), Contains("**New accepted warning** The map draft.tmx"));
}

TEST_CASE("A door whose way back no longer leads to it is pointed out, once") {
    const ReviewedGame game;
    const auto strays = [&] {
        const Outcome outcome = game.review({"--format", "github"});
        return outcome.out.substr(std::min(outcome.out.find("::notice"), outcome.out.size()));
    };
    SECTION("when the door is moved") {
        game.addMap("town", game.townRows, doorAt({8, 0}, "inn", {1, 1}) + game.shopDoor + game.oldFaults);
        CHECK_THAT(
            strays(),
            StartsWith(
                "::notice file=maps/town.tmx,line=6,col=2,title=mapkiln way-back::The warp \"door 8,0\" at "
                "8,0 in town.tmx ends at 1,1 in inn.tmx, but the way back no longer leads to it: the "
                "warp \"door 1,2\" at 1,2 in inn.tmx ends at 0,1 in town.tmx.\nNo new findings."));
        game.addMap("inn", {"#...#", ".....", "#.#.."}, doorAt({1, 2}, "town", {8, 1}));
        CHECK(strays().empty());
    }
    SECTION("when the way back is aimed at the next door") {
        game.addMap("inn", {"#...#", ".....", "#.#.."}, doorAt({1, 2}, "town", {2, 1}));
        CHECK_THAT(strays(), Contains("no longer leads to it"));
    }
    SECTION("when the way back is removed") {
        game.addMap("shop", {"..."});
        CHECK_THAT(strays(), Contains("\"door 2,0\" at 2,0 in town.tmx no longer has a way back"));
    }
    SECTION("when a door is copied") {
        game.addMap("town", game.townRows,
                    doorAt({0, 0}, "inn", {1, 1}) + doorAt({8, 0}, "inn", {1, 1}) + game.shopDoor +
                        game.oldFaults);
        CHECK_THAT(strays(), Contains("the way back does not lead to it"));
    }
}

TEST_CASE("A review's pictures are cropped, and drawn over each version's own art") {
    const SmallGame game;
    const auto drawGround = [&](Colour colour, const std::string& row) {
        game.addMap("road", {row});
        game.folder.write("ground.tsx",
                          R"(<tileset name="ground" tilewidth="16" tileheight="16" tilecount="4" columns="4">
<image source="ground.png" width="64" height="16"/></tileset>)");
        Picture sheet({64, 16}, colour);
        for (const Cell pixel : CellRect{{48, 0}, {16, 16}}) {
            sheet[pixel] = Colour::hex(0x102030);
        }
        game.folder.write("ground.png", writePng(sheet));
    };
    drawGround(Colour::hex(0x00C800), std::string(40, '.'));
    game.link({"--start", "0,0"}, {});
    commitAll(game.folder);
    drawGround(Colour::hex(0xC80000), std::string(8, '.') + '3' + std::string(28, '.') + "#..");

    CHECK(mapkilnCommand({"review", game.path(), "--against", "main", "-o", game.folder / "out"}).status ==
          1);
    const std::string markdown = readFile(game.folder / "out/review.md").bytes;
    CHECK_THAT(markdown,
               Contains("1 cell walled; 2 cells repainted. Reachable cells: 40 before, 37 after. 2 open "
                        "cells became unreachable, from 38,0."));
    CHECK_THAT(
        markdown,
        Contains(
            "| ![Before: 3,0 to 13,0](review-1-before.png) | ![After: 3,0 to 13,0](review-1-after.png) |"));
    const Picture before = reviewPicture(game.folder / "out/review-1-before.png");
    const Picture after = reviewPicture(game.folder / "out/review-1-after.png");
    REQUIRE(before.size() == Size{11 * 32, 32});
    CHECK(before[{5 * 32 + 16, 16}] == Colour::hex(0x00C800));
    CHECK(after[{5 * 32 + 16, 16}] == Colour::hex(0x102030));
    CHECK(after[{16, 16}] == Colour::hex(0xC80000));
    CHECK(reviewPicture(game.folder / "out/review-2-after.png")[{5 * 32, 16}] == kOrange);

    const std::string page = readFile(game.folder / "out/review.html").bytes;
    CHECK_THAT(page, Contains("src=\"data:image/png;base64,"));
    CHECK_THAT(page, !Contains(".png"));
}

TEST_CASE("The change that adds the link is not to blame for old faults") {
    const ReviewedGame game;
    runWithGit(game.folder, "git rm -q --cached game.kiln.json && git commit -qm Unlink");
    const Outcome outcome = game.review();
    CHECK(outcome.status == 0);
    CHECK_THAT(outcome.err, Contains("HEAD has no such link"));
    game.addMap("shop", {"..."});
    CHECK(game.review().status == 1);
}

TEST_CASE("If the revision's game cannot be read, every finding is new") {
    const ReviewedGame game;
    game.folder.write("maps/pit.tmx", "<map");
    commitAll(game.folder);
    game.addMap("pit", {".."});
    CHECK_THAT(game.review().out, Contains("nowhere"));
    CHECK_THAT(game.markdown(), Contains("cannot be read as it was in HEAD"));
}

TEST_CASE("A review can be of another revision than the working tree") {
    const ReviewedGame game;
    game.addMap("shop", {"..."});
    runWithGit(game.folder, "git switch -qc work && git commit -qam Trap && git switch -q main");
    CHECK(game.review().status == 0);
    CHECK(game.review({"--revision", "work"}).status == 1);
}

TEST_CASE("A review that cannot compare says why, and writes nothing") {
    const ReviewedGame game;
    const auto errorOf = [&](const std::string& revision) {
        const Outcome outcome =
            mapkilnCommand({"review", game.path(), "--against", revision, "-o", game.folder / "out"});
        CHECK(outcome.status == 2);
        CHECK_THAT(game.folder / "out", !Exists());
        return outcome.err;
    };
    CHECK_THAT(errorOf("mian"), Contains("has no revision \"mian\""));
    game.folder.write(".gitignore", "game.kiln.json\n");
    runWithGit(game.folder, "git rm -q --cached game.kiln.json && git commit -qm Ignore");
    CHECK_THAT(errorOf("HEAD"), Contains("git ignores this file"));
    game.folder.write("broken/.git", "gitdir: nowhere\n");
    CHECK_THAT(mapkilnCommand({"review", game.folder.write("broken/a.txt", "..\n"), "--against", "HEAD"}).err,
               Contains("git says: "));
}

TEST_CASE("A tank map's review has its budgets and targets, even after a rename") {
    const TempFolder folder;
    const std::string text = readFile(sourcePath("samples/tank-combat.kiln.json")).bytes;
    folder.write("old.kiln.json",
                 text.substr(0, text.rfind('}')) +
                     R"(, "targets": [{"figure": "nest_steps", "nearest": 1, "of": "starts", "least": 2},
                                                       {"figure": "jams", "of": "world", "most": 0}]})");
    commitAll(folder);
    runWithGit(folder, "git mv old.kiln.json new.kiln.json");
    Map map = loadMap(folder / "new.kiln.json");
    map.entities.at(nestId(0)).cell() = map.firstStart();
    saveMap(map, folder / "new.kiln.json");

    const Outcome outcome = mapkilnCommand({"review", folder / "new.kiln.json", "--against", "HEAD", "-o",
                                            folder / "out", "--seeds", "2", "--ticks", "5"});
    CHECK(outcome.status == 1);
    CHECK_THAT(outcome.out, Contains("New: 0 errors and 1 warning."));
    CHECK_THAT(outcome.out, Contains("[target-missed]"));
    const std::string markdown = readFile(folder / "out/review.md").bytes;
    CHECK_THAT(markdown, Contains("| Edge points | 200 | 200 | 255 |"));
    CHECK_THAT(markdown, Contains(" | missed: start 0 has 0"));
    CHECK_THAT(markdown, Contains("| nest 0 | nest at "));
    CHECK_THAT(markdown, !Contains("not played"));
}

TEST_CASE("A review says which budget a change went over") {
    const TempFolder folder;
    const auto save = [&](const std::string& secondRow) {
        Map map = drawnMap({"....", secondRow}, {2, 2});
        map.settings.edgeCap = 3;
        saveMap(map, folder / "rooms.kiln.json");
    };
    save(".##.");
    commitAll(folder);
    save("....");
    const Outcome outcome =
        mapkilnCommand({"review", folder / "rooms.kiln.json", "--against", "HEAD", "-o", folder / "out"});
    CHECK_THAT(outcome.out, Contains("[edge-cap]"));
    CHECK_THAT(readFile(folder / "out/review.md").bytes,
               Contains("| Edge points | 2 | 4, over the limit | 3 |"));
}

TEST_CASE("Check prints annotations and SARIF, with paths from the top of the repository") {
    const ReviewedGame game;
    const Outcome github = game.check({"--format", "github"});
    CHECK(github.status == 1);
    CHECK_THAT(github.out,
               StartsWith("::error file=maps/town.tmx,line=8,col=2,title=mapkiln warp-broken::The warp"));
    CHECK_THAT(github.out, Contains("\n::warning file=maps/attic.tmx,line=1,title=mapkiln map-unreached::"));

    const JsonValue log = JsonValue::parse({"", game.check({"--format", "sarif"}).out});
    CHECK(log["version"].string() == "2.1.0");
    const JsonValue first = log["runs"].items().at(0)["results"].items().at(0);
    CHECK(first["ruleId"].string() == "warp-broken");
    CHECK(first["level"].string() == "error");
    const JsonValue place = first["locations"].items().at(0)["physicalLocation"];
    CHECK(place["artifactLocation"]["uri"].string() == "maps/town.tmx");
    CHECK(place["region"]["startLine"].integer() == 8);

    const JsonValue review = JsonValue::parse({"", game.review({"--format", "sarif"}).out});
    CHECK(review["runs"].items().at(0)["results"].items().empty());
    CHECK(game.check({"--format", "xml"}).status == 2);
    CHECK(game.check({"--format", "sarif", "--json"}).status == 2);
}

TEST_CASE("Names from maps stay text in every report") {
    const ReviewedGame game;
    const std::string name = "&lt;script&gt;[a](b) *c* | @d :e: www.f {0} 100%&#10;::error::g\xFF";
    game.addMap("x, y%<b>", {".."},
                objectAt({0, 0}, "door", {{"map", "void"}, {"x", "0"}, {"y", "0"}}, name));

    const Outcome text = game.review();
    CHECK_THAT(text.out + text.err, !Contains("\n::"));
    const std::string joiner = "\xE2\x81\xA0";
    CHECK_THAT(game.markdown(),
               Contains(fmt::format(R"(\<script\>\[a\](b) \*c\* \| @{0}d :{0}e: www\.f)", joiner)));
    CHECK_THAT(game.markdown(), Contains(R"(### maps/x, y%\<b\>.tmx)"));
    const std::string page = readFile(game.folder / "out/review.html").bytes;
    CHECK_THAT(page, Contains("&lt;script&gt;"));
    CHECK_THAT(page, !Contains("<script"));
    CHECK_THAT(page + game.markdown(), !Contains("\xFF"));

    const std::string github = game.review({"--format", "github"}).out;
    CHECK_THAT(github, StartsWith("::error file=maps/x%2C y%25<b>.tmx,"));
    CHECK_THAT(github, Contains("100%25\xEF\xBF\xBD::error::g\xEF\xBF\xBD"));
    const JsonValue log = JsonValue::parse({"", game.review({"--format", "sarif"}).out});
    const JsonValue result = log["runs"].items().at(0)["results"].items().at(0);
    CHECK_THAT(result["message"]["text"].string(), Contains(R"(\[a\](b) *c* | @d :e: www.f {{0}})"));
    CHECK_THAT(result.dump(), Contains("maps/x%2C%20y%25%3Cb%3E.tmx"));
}

} // namespace mapkiln
