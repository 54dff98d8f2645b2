#include "bake/edits/compare/link_merge.h"
#include "formats/native/kiln_json.h"
#include "tests/support/sources.h"

#include <fmt/format.h>

using namespace mapkiln;

namespace {

/// A corridor with a start, a key, a door and an exit, in that order.
const std::string kCorridorLevel =
    tmxOf({7, 1}, csvLayerOf("Walls", {7, 1}, "0,0,0,0,0,0,1") + R"(<objectgroup name="Things">
<object id="5" type="Key" x="16" y="0" width="16" height="16"/><object id="6" type="Door" x="48" y="0" width="16" height="16"/>
<object id="7" type="Exit" x="80" y="0" width="16" height="16"/></objectgroup>)");
const std::string kSolidLevel = tmxOf({2, 1}, csvLayerOf("Walls", {2, 1}, "1,1"));

std::string linkText(const std::string& sources, const std::string& more = "", int version = 2) {
    return fmt::format(
        R"({{"format": "mapkiln-map", "version": {}, "link": {{"sources": [{}], "options": {{"screen": "none",
"rule": ["Key is item, item=key", "Door is lock, needs=key, spends=true", "Exit is goal"]}}}}{}}})",
        version, sources, more);
}

std::string keyAt(int x, const std::string& id = "Key #5", const std::string& level = "a.tmx") {
    return fmt::format(
        R"(, "entities": [{{"id": "{}", "type": "item", "item": "key", "cells": [{{"in": "{}", "runs": [[{}, 0, 1]]}}]}}])",
        id, level, x);
}

std::string keysIn(const std::string& path) {
    const Map map = loadMap(path);
    std::string text;
    for (const auto& [id, entity] : map.entities) {
        text += entity.type == EntityType::Item
                    ? fmt::format("[{}]", toString(map.settings.packing.placeOf(entity.cell())))
                    : "";
    }
    return text;
}

Outcome mergeTexts(const TempFolder& scratch, const std::string& base, const std::string& ours,
                   const std::string& theirs) {
    return mapkilnCommand({"merge", scratch.write("base", base), scratch.write("g.kiln.json", ours),
                           scratch.write("theirs", theirs), "-o", scratch / "g.kiln.json"});
}

} // namespace

TEST_CASE("A change to a source's entity stays with that entity as other levels come and go") {
    const TempFolder scratch;
    scratch.write("maps/a.tmx", kCorridorLevel);
    scratch.write("other/a.tmx", kCorridorLevel);
    scratch.write("b.tmx", kSolidLevel);
    const std::string path = scratch / "g.kiln.json";
    for (const char* id : {"Key #5", "a.tmx:Key #5"}) {
        for (const char* sources : {R"("maps/a.tmx")", R"("b.tmx", "maps/a.tmx")"}) {
            CHECK(keysIn(scratch.write("g.kiln.json", linkText(sources, keyAt(4, id)))) == "[4,0 in a.tmx]");
        }
    }
    LinkFile saved = *linkFileIn({path, writeKilnJson(loadMap(path))});
    saved.link.sources = {{"other/a.tmx"}, {"maps/a.tmx"}};
    CHECK(keysIn(scratch.write("g.kiln.json", writeLinkFile(saved))) == "[4,0 in a.tmx#2][1,0 in a.tmx]");
    saved.link.sources = {{"other/a.tmx"}};
    CHECK(keysIn(scratch.write("g.kiln.json", writeLinkFile(saved))) == "[1,0 in a.tmx]");

    const std::string removal = R"(, "removed_entities": ["Key #5"])";
    CHECK_THAT(keysIn(scratch.write("g.kiln.json", linkText(R"("b.tmx", "maps/a.tmx")", removal))),
               IsEmpty());
    scratch.write("g.kiln.json", linkText(R"("other/a.tmx", "maps/a.tmx")", removal));
    CHECK_THAT(mapkilnCommand({"check", path}).out, Contains("1 deleted object"));
    REQUIRE(mapkilnCommand({"levels", path, "--move", "?", "--to", "maps/a.tmx"}).status == 0);
    CHECK(keysIn(path) == "[1,0 in a.tmx]");
}

TEST_CASE("What is held for a renamed source is kept and reported, until it is moved or discarded") {
    const TempFolder scratch;
    scratch.write("new.tmx", kCorridorLevel);
    const std::string text =
        linkText(R"("new.tmx")", keyAt(2) + R"(, "heights": [{"in": "a.tmx", "runs": [[1, 0, 3, 12]]}],
"accepted": [{"code": "pocket", "cells": [{"in": "a.tmx", "runs": [[5, 0, 1]]}], "why": "a vault"}])");
    const std::string path = scratch.write("g.kiln.json", text);
    CHECK(mapkilnCommand({"accept", path}).out == "Accepted 0 warnings.\n");
    saveMap(loadMap(path), path);
    const Outcome checked = mapkilnCommand({"check", path, "--strict"});
    CHECK(checked.status == 1);
    CHECK_THAT(checked.out, Contains("a.tmx is not among the sources, so these are kept but not checked: 1 "
                                     "accepted warning, 3 heights, 1 item."));
    CHECK_THAT(mapkilnCommand({"convert", path, scratch / "copy.kiln.json"}).err, Contains("the copy lacks"));
    CHECK(mapkilnCommand({"levels", path, "--discard", "new.tmx"}).status == 2);
    CHECK(mapkilnCommand({"levels", path, "--move", "a.tmx", "--to", "b.tmx"}).status == 2);

    CHECK(mapkilnCommand({"levels", path, "--move", "a.tmx", "--to", "new.tmx"}).out ==
          "new.tmx: 7x1 cells at 0,0\n");
    CHECK(keysIn(path) == "[2,0 in new.tmx]");
    CHECK(int{loadMap(path).heights[{3, 0}]} == 12);
    CHECK_THAT(readFile(path).bytes, Contains(R"("why": "a vault")"));

    scratch.write("g.kiln.json", text);
    CHECK(mapkilnCommand({"levels", path, "--discard", "a.tmx"}).status == 0);
    CHECK_THAT(readFile(path).bytes, !Contains("a.tmx"));
    CHECK(mapkilnCommand({"check", path, "--strict"}).status == 0);
}

TEST_CASE("Two links merge with none of their sources there") {
    const TempFolder scratch;
    const auto heightIn = [](const char* level, int height) {
        return fmt::format(R"(, "heights": [{{"in": "{}", "runs": [[1, 0, 1, {}]]}}])", level, height);
    };
    const std::string base = linkText(R"("x/a.tmx", "y/a.tmx")");
    const Outcome clean =
        mergeTexts(scratch, base, linkText(R"("y/a.tmx", "x/a.tmx", "c.tmx")", heightIn("a.tmx", 5)),
                   linkText(R"("x/a.tmx", "y/a.tmx", "d.tmx")", heightIn("a.tmx", 7)));
    CHECK(clean.status == 0);
    CHECK_THAT(clean.err, Contains("is not checked"));
    const std::string merged = readFile(scratch / "g.kiln.json").bytes;
    CHECK_THAT(merged, Contains(R"("file": "x/a.tmx", "runs": [[1, 0, 1, 7]])"));
    CHECK_THAT(merged, Contains(R"("file": "y/a.tmx", "runs": [[1, 0, 1, 5]])"));
    CHECK(linkFileIn({"", merged})->link.sources.size() == 4);

    const auto conflictOf = [&](const std::string& ours, const std::string& theirs) {
        const Outcome outcome = mergeTexts(scratch, linkText(R"("g.world")"), linkText(R"("g.world")", ours),
                                           linkText(R"("g.world")", theirs));
        CHECK(outcome.status == 1);
        return outcome.out;
    };
    CHECK_THAT(conflictOf(heightIn("a.tmx", 5), heightIn("a.tmx", 7)),
               Contains("the height of 1,0 in a.tmx: it was 0; ours is 5; theirs is 7"));
    CHECK_THAT(conflictOf(keyAt(2), keyAt(4, "a.tmx::Key #5")),
               Contains("it was the source's; ours is item at 2,0 in a.tmx"));
    CHECK_THAT(conflictOf(R"(, "removed_entities": ["Key #5"])", keyAt(4)), Contains("ours is nothing"));
    CHECK_THAT(conflictOf(R"(, "tunables": {"tank_speed": 20})", R"(, "tunables": {"tank_speed": 21})"),
               Contains("tank_speed"));
}

TEST_CASE("A diff compares each level with itself, wherever it lies") {
    const TempFolder scratch;
    scratch.write("a.tmx", kCorridorLevel);
    scratch.write("b.tmx", kSolidLevel);
    const std::string old = scratch.write("old.kiln.json", linkText(R"("a.tmx")"));
    const std::string now = scratch.write(
        "new.kiln.json", linkText(R"("b.tmx", "a.tmx")",
                                  keyAt(2) + R"(, "heights": [{"in": "a.tmx", "runs": [[1, 0, 2, 3]]}])"));
    CHECK(mapkilnCommand({"diff", old, now}).out ==
          R"(shape: rooms, one space of 7x1 -> rooms, one space of 10x1
level b.tmx: added
level a.tmx: 7x1 at 0,0 -> 7x1 at 3,0
a.tmx: the height of 2 cells changed
entity "a.tmx:Key #5": item at 1,0, gives key -> item at 2,0 in a.tmx, gives key
new warning: The map b.tmx, with 0 open cells, is never reached: no warp leads there. [map-unreached]
)");
}

#ifndef _WIN32
TEST_CASE("A link names the same source through a symbolic link to its folder and without") {
    const TempFolder scratch;
    scratch.write("a.tmx", kCorridorLevel);
    scratch.write("real/a.tmx", kSolidLevel);
    scratch.write("real/deep/other", "");
    std::filesystem::create_directory_symlink(scratch / "real/deep", scratch / "short");
    REQUIRE(mapkilnCommand({"link", scratch / "a.tmx", "-o", scratch / "short/g.kiln.json"}).status == 0);
    for (const char* path : {"short/g.kiln.json", "real/deep/g.kiln.json"}) {
        CHECK(loadMap(scratch / path).unpaddedSize().width == 7);
    }
}
#endif

TEST_CASE("What links hold for thousands of levels and millions of cells is saved, read and merged") {
    LinkFile ours{{{{"g.world"}}}, {}};
    WorldEdits theirs;
    for (int number = 0; number < 4096; ++number) {
        const LevelId level(LevelId::Kind::File, fmt::format("maps/{}.tmx", number), "level");
        std::vector<CellChange>& cells =
            (number % 2 == 0 ? ours.edits : theirs).holdings.cells[MapLayer::Heights][level];
        for (const Cell cell : CellRect{{0, 0}, {128, 4}}) {
            cells.push_back({cell, 0, static_cast<CellValue>(1 + number % 20)});
        }
    }
    std::vector<std::string> conflicts;
    const WorldEdits merged = mergeEdits({}, linkFileIn({"", writeLinkFile(ours)})->edits, theirs, conflicts);
    CHECK_THAT(conflicts, IsEmpty());
    const LevelCells& cells = merged.holdings.cells[MapLayer::Heights];
    REQUIRE(cells.size() == 4096);
    for (const auto& [level, changes] : cells) {
        REQUIRE(changes.size() == 512);
        REQUIRE(int{changes.back().after} == 1 + std::stoi(level.text().substr(5)) % 20);
    }
}
