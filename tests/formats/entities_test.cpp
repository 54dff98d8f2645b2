#include "formats/inspect/inspection.h"
#include "formats/maps/map_format.h"
#include "formats/native/kiln_json.h"
#include "formats/native/linked_map.h"
#include "tests/support/dungeons.h"

#include <fmt/format.h>

using namespace mapkiln;

namespace {

std::string withEntities(const std::string& entities) {
    return R"({"format": "mapkiln-map", "version": 2, "profile": "rooms",
"geometry": {"screens": [1, 1], "screen_size": [4, 1], "wrap": false}, "starts": [{"cell": [0, 0], "facing": "east"}],
"screens": [{"at": [0, 0], "rows": ["...."]}], "entities": [
)" + entities +
           "]}";
}

ImportOptions withRules(const std::vector<std::string>& rules, ImportOptions options = {}) {
    for (const std::string& rule : rules) {
        options.set({"rule", rule});
    }
    return options;
}

/// One row of cells 10 pixels wide. Tile 1 is a wall, and 2 is water.
std::string tmxWithObjects(const std::string& cells, const std::string& objects) {
    return fmt::format(R"(<map orientation="orthogonal" width="{0}" height="1" tilewidth="10" tileheight="10">
<tileset firstgid="1" name="t"><tile id="1" type="water"/></tileset>
<layer name="Walls" width="{0}" height="1"><data encoding="csv">{1}</data></layer>
<objectgroup name="Things">{2}</objectgroup></map>)",
                       std::ranges::count(cells, ',') + 1, cells, objects);
}

std::string tmxThing(int id, const std::string& type, int x,
                     const std::map<std::string, std::string>& fields = {}) {
    std::string properties;
    for (const auto& [name, value] : fields) {
        properties += fmt::format(R"(<property name="{}" value="{}"/>)", name, value);
    }
    return fmt::format(
        R"(<object id="{}" type="{}" x="{}" y="0" width="10" height="10"><properties>{}</properties></object>)",
        id, type, 10 * x, properties);
}

std::string refusalBy(const std::function<void()>& attempt) {
    try {
        attempt();
    } catch (const std::exception& error) {
        return error.what();
    }
    return "";
}

std::string notesOf(const Import& import) {
    std::string lines;
    for (const std::string& note : import.source.noteTexts()) {
        lines += note + "\n";
    }
    return lines;
}

std::size_t pocketsIn(const Map& map) {
    const Baker baked(map);
    return std::ranges::count(baked.findings(), FindingCode::Pocket, &Finding::code);
}

/// Keys are spent, and a raft is not.
std::vector<std::string> answered(std::vector<std::string> rules) {
    for (std::string& rule : rules) {
        if (rule.ends_with('?')) {
            rule.replace(rule.size() - 1, 1, rule.starts_with("tiles") ? "false" : "true");
        }
    }
    return rules;
}

} // namespace

TEST_CASE("Entities go to our own format and to Tiled, and back") {
    const TempFolder scratch;
    const Map map = everyKindOfEntity();
    for (const char* name : {"a.kiln.json", "a.tmx", "a.tmj"}) {
        CHECK_THAT(saveMap(map, scratch / name), IsEmpty());
        CHECK(loadMap(scratch / name) == map);
    }
    CHECK(std::ranges::count(saveMap(map, scratch / "a.csv"), "entities") == 1);

    // Switches and gates have a frozen file of their own.
    Map older = map;
    older.entities.erase("crystal");
    older.entities.erase("portcullis");
    CHECK(writeKilnJson(older) == readFile(sourcePath("tests/data/frozen/version-3.kiln.json")).bytes);
    CHECK(loadMap(sourcePath("tests/data/frozen/version-2-entities.kiln.json")) == older);
}

TEST_CASE("An entity that is copied in Tiled becomes one of its own") {
    const std::string lock =
        R"(<object id="{}" name="door" type="mapkiln.lock" x="{}" y="0" width="10" height="10">
<properties><property name="needs" value="key"/></properties></object>)";
    const auto locksAt = [&](int second) {
        return importMap({"a.tmx", tmxWithObjects("0,0,0", fmt::format(fmt::runtime(lock), 1, 10) +
                                                               fmt::format(fmt::runtime(lock), 2, second))});
    };
    const Map apart = locksAt(20).map;
    CHECK(named(apart.entities).size() == 2);
    CHECK_THAT(notesOf(locksAt(20)), Contains("becomes 'door-2'"));
    CHECK_THAT(refusalBy([&] { locksAt(10); }), Contains("are both at 1,0"));
}

TEST_CASE("A bad entity is refused at its line") {
    const std::string lock =
        R"({"id": "a", "type": "lock", "needs": "key", "spends": true, "cells": [[1, 0]]},)"
        "\n";
    for (const auto& [entity, words] : std::vector<std::pair<std::string, std::string>>{
             {R"({"id": "b", "type": "ledge", "toward": "east", "cells": [[1, 0]]})",
              R"(lock "a" and the ledge "b")"},
             {R"({"id": "b", "type": "warp", "to": [1, 0], "cells": [[2, 0]]})",
              R"(warp "b" ends in the lock "a")"},
             {R"({"id": "a", "type": "goal", "cells": [[2, 0]]})", "two entities have the id"},
             {R"({"id": "b", "type": "door", "cells": [[2, 0]]})", "the types are goal"},
             {R"({"id": "b", "type": "goal", "cells": []})", "at least one cell"},
             {R"({"id": "b", "type": "goal", "cells": [[4, 0]]})", "outside"},
             {R"({"id": "b", "type": "item", "cells": [[2, 0]]})", "item"},
             {R"({"id": "b", "type": "ledge", "toward": "up", "cells": [[2, 0]]})", "toward north"}}) {
        const SourceFile file{"a.kiln.json", withEntities(lock + entity)};
        const std::string refusal = refusalBy([&] { importMap(file); });
        CHECK_THAT(refusal, Contains("a.kiln.json:5:"));
        CHECK_THAT(refusal, Contains(words));
    }
}

TEST_CASE("A rule that is not one says what is wrong") {
    for (const auto& [rule, words] : std::vector<std::pair<std::string, std::string>>{
             {"Door", "a rule such as"},
             {"Door is hatch", "not one of goal"},
             {"Door is lock", "must have needs="},
             {"Door is lock, needs=a", "must have spends=true"},
             {"Door is lock, needs=a, colour=red", "has no 'colour'"},
             {"Door is lock, needs", "KEY=VALUE"},
             {"Door with =open is goal", "FIELD=VALUE"},
             {"Pad is warp, x=1", "to=, or x= and y="},
             {"Door with .colour=red is goal", "not one of the built-in fields .name"},
             {"/(/ is goal", "not a regular expression"},
             {"/door is goal", "must end in / or /i"},
             {"/(.*)/ is item, item=$2", "no capture $2"},
             {"Pad is warp, to=a, at=b", "only one of those"},
             {"Pad is warp, to=a, offset=far", "keep, or a number"},
             {"Pad is warp, to=a, broken=yes", "has no 'broken'"},
             {"Rock is wall, sides=north", "or any other key"},
             {"tiles 3 is fence", "must have sides="},
             {"tiles 3 is one-sided, enter=sideways", "a list of north"}}) {
        CHECK_THAT(refusalBy([text = rule] { ImportRule::parse(text); }), Contains(words));
    }
}

TEST_CASE("Rules make entities of objects and tiles, and inspect suggests them") {
    const SourceFile file{"a.tmx", tmxWithObjects("0,0,2,2,0,0,0,1,0,0",
                                                  tmxThing(1, "Player", 0) +
                                                      tmxThing(2, "Item", 1, {{"type", "raft"}}) +
                                                      tmxThing(3, "Door", 4, {{"lockedWith", ""}}) +
                                                      tmxThing(4, "Teleporter", 6, {{"destination", "5"}}) +
                                                      tmxThing(5, "Pad", 8) + tmxThing(6, "Exit", 9))};
    const std::vector<std::string> rules = inspect(file, {}).rules;
    CHECK(inspect(file, {}).ignoreRules == std::vector<std::string>{"Pad is ignored"});
    CHECK_THROWS_WITH(withRules(rules), Contains("spends=true, if it uses the item up"));
    CHECK(rules == std::vector<std::string>{"Item is item, item=@type",
                                            "Door is lock, needs=@lockedWith, spends=?",
                                            "Teleporter is warp, to=@destination", "Exit is goal",
                                            "tiles water is lock, needs=raft, spends=?"});
    const Import import = importMap(file, withRules({"Ghost is marker"}, withRules(answered(rules))));
    CHECK_THAT(import.map.settings.unread, IsEmpty());
    CHECK(import.map.entities.at("lock 2,0") == Entity{EntityType::Lock, {{2, 0}, {3, 0}}, "raft", false});
    CHECK(import.map.entities.at("Teleporter #4").to() == Cell{8, 0});
    CHECK(prove(import.map, import.map.firstStart()).solution.value().steps.size() == 7);
    CHECK_THAT(notesOf(import), Contains("passes over 1 of 1 object, where a field is empty"));
    CHECK_THAT(notesOf(import), Contains("'Ghost is marker' fits nothing"));
}

TEST_CASE("A field of a door that no rule uses is unread, until a rule ignores it") {
    const SourceFile file{"a.tmx", tmxWithObjects("0,0,0,0,0,0,0,0,0,0",
                                                  tmxThing(1, "Player", 0) +
                                                      tmxThing(2, "Door", 2, {{"key", "a"}, {"count", "3"}}) +
                                                      tmxThing(3, "Door", 4, {{"kye", "boss"}}) +
                                                      tmxThing(4, "Door", 5, {{"sound", ""}}) +
                                                      tmxThing(5, "Chest", 6, {{"gold", "5"}}))};
    const ImportOptions rules = withRules({"Door is lock, needs=@key, spends=true", "Chest is marker"});
    const std::vector<Unread> unread = importMap(file, rules).map.settings.unread;
    REQUIRE(unread.size() == 2);
    CHECK_THAT(unread[0].what, Contains("'field count is ignored'"));
    CHECK(unread[1].cells == std::vector<Cell>{{4, 0}});
    const std::vector<std::string> ignores = inspect(file, {}).ignoreRules;
    CHECK(ignores == std::vector<std::string>{"field count is ignored", "field kye is ignored",
                                              "field sound is ignored"});
    CHECK_THAT(importMap(file, withRules(ignores, rules)).map.settings.unread, IsEmpty());
}

TEST_CASE("An item's tile on one cell in two layers is two items") {
    std::string text = tmxWithObjects("0,2,0,0,0,0,0,0,0,1", tmxThing(1, "Player", 0));
    text.insert(text.find("<objectgroup"), R"(<layer name="Above" width="10" height="1">
        <data encoding="csv">0,2,0,0,0,0,0,0,0,0</data></layer>)");
    const auto countBy = [&](const std::string& rule) {
        const Map map = importMap({"a.tmx", text}, withRules({rule})).map;
        return named(map.entities).size();
    };
    CHECK(countBy("tiles water is item, item=key") == 2);
    CHECK(countBy("tiles water is marker") == 1);
}

TEST_CASE("Rules join switches and gates by their references") {
    const auto ruled = [](const std::vector<std::string>& rules) {
        const SourceFile file{
            "a.tmx", tmxWithObjects("0,0,0,0,0,0,0,0,0,0",
                                    tmxThing(1, "Player", 0) + tmxThing(2, "Plate", 1, {{"door", "5"}}) +
                                        tmxThing(3, "Lever", 2, {{"door", "5"}}) +
                                        tmxThing(5, "Door", 4, {{"by", "[2,3]"}, {"if", "red or"}}))};
        return importMap(file, withRules({"field * is ignored", "* is ignored"}, withRules(rules))).map;
    };
    const std::string plate = "Plate is switch, does=set, doors=@door";
    const std::string lever = "Lever is switch, does=clear, doors=@door";
    const Map shared = ruled({plate, lever, "Door is gate, when=not any-switch"});
    CHECK(shared.entities.at("Plate #2").flag() == shared.entities.at("Lever #3").flag());
    CHECK(shared.entities.at("Door #5").when() == R"(not "Lever #3")");
    CHECK_THAT(shared.settings.unread, IsEmpty());

    const Map both = ruled({"Plate is switch, does=set", "Lever is switch, does=toggle, flag=up",
                            "Door is gate, switches=@by, when=key or all-switches"});
    CHECK(both.entities.at("Door #5").when() == R"(key or ("Plate #2" and up))");
    CHECK_THAT(both.settings.unread, IsEmpty());

    CHECK_THAT(ruled({plate}).settings.unread.at(0).what, Contains("which no rule makes a gate"));
    CHECK_THAT(ruled({plate, "Door is gate, when=red"}).settings.unread.at(0).what,
               Contains("has neither any-switch"));
    CHECK_THAT(
        ruled({plate, lever + ", flag=up", "Door is gate, when=any-switch"}).settings.unread.at(0).what,
        Contains("different flags"));
    CHECK_THROWS_WITH(ruled({"Door is gate, when=@if"}), Contains("expected a name at the end"));
    CHECK_THROWS_WITH(ruled({"Door is gate, when=a b"}), Contains("at character 3"));
    CHECK_THROWS_WITH(ruled({"Plate is item, item=up", lever + ", flag=up"}),
                      Contains("both a flag and an item"));
}

TEST_CASE("A rule refuses a field that no object has, and takes each member of a list") {
    const SourceFile file{
        "a.tmx",
        tmxWithObjects("0,0,0", tmxThing(1, "Chest", 1, {{"holds", "[&quot;bow&quot;, &quot;key&quot;]"}}) +
                                    tmxThing(2, "Chest", 2, {{"holds", "[]"}}))};
    const auto by = [&](const std::string& rule) {
        const Entities all = importMap(file, withRules({rule})).map.entities;
        return Entities(named(all).begin(), all.end());
    };
    const Entities items = by("Chest is item, item=@holds");
    REQUIRE(items.size() == 2);
    CHECK(items.begin()->second.item() == "bow");
    CHECK(items.rbegin()->second.item() == "key");
    CHECK_THAT(refusalBy([&] { by("Chest is item, item=@Holds"); }),
               Contains(R"(which no Chest has; they have "holds")"));
    CHECK_THAT(refusalBy([&] { by("Chest is lock, needs=@holds, spends=true"); }),
               Contains("a lock takes one item"));
}

TEST_CASE("A link keeps its rules and only its own changes to entities, and warps join its maps") {
    const TempFolder scratch;
    const auto warp = [](int id, int x, const std::string& map) {
        return tmxThing(id, "warp", x, {{"map", map}, {"x", "1"}, {"y", "0"}});
    };
    const std::vector<std::filesystem::path> sources{
        scratch.write("town.tmx", tmxWithObjects("0,0,0", tmxThing(1, "Player", 1) + warp(2, 2, "cave") +
                                                              warp(3, 0, "sea"))),
        scratch.write("cave.tmx", tmxWithObjects("0,0,0", tmxThing(1, "Chest", 0)))};
    scratch.write("sea.tmx", tmxWithObjects("0,0,0", ""));
    const std::string path = scratch / "a.kiln.json";
    Import import =
        linkTo(sources, withRules({"warp is warp, map=@map, x=@x, y=@y", "Chest is marker"}), path);
    CHECK_THAT(notesOf(import),
               Contains(R"(warps lead to "sea", which is not in this map; they are ways out)"));
    CHECK(pocketsIn(import.map) == 0);
    CHECK_THAT(writeKilnJson(import.map), !Contains("entities"));

    import.map.entities["goal"] = {EntityType::Goal,
                                   { *import.map.settings.packing.cellNamed("cave.tmx:2,0") }};
    REQUIRE(import.map.entities.erase("cave.tmx:Chest #1") == 1);
    saveMap(import.map, path);
    CHECK(loadMap(path) == import.map);
    CHECK_THAT(mapkilnCommand({"solve", path}).err, Contains(R"(differs from them: "cave.tmx:Chest #1")"));
    scratch.write("town.tmx", tmxWithObjects("0,0,0,0,0", tmxThing(1, "Player", 1) + warp(2, 4, "cave")));
    const Map grown = loadMap(path);
    CHECK(grown.nameOf(grown.entities.at("goal").cells.front()) == "2,0 in cave.tmx");
    CHECK(named(grown.entities).size() == 2);
    CHECK(prove(grown, grown.firstStart()).solution.value().steps.size() == 4);
}

TEST_CASE("With the suggested rules, real games can be finished and lose the pockets that warps reach") {
    const std::optional<std::filesystem::path> games = outsideCase("games");
    if (!games) {
        return;
    }
    const auto suggestedFor = [](const SourceFile& file, const std::vector<std::string>& first = {}) {
        Inspection inspection = inspect(file, {});
        // The sample's buttons hang on walls, where nobody can step on them.
        std::erase_if(inspection.rules, [](const std::string& rule) {
            return rule.ends_with("does=?") || rule.ends_with("any-switch");
        });
        ImportOptions options;
        for (const OptionText& option : inspection.suggested) {
            options.set(option);
        }
        return withRules(answered(inspection.rules), withRules(first, options));
    };
    const SourceFile topDown = readFile(*games / "ldtk/Typical_TopDown_example.ldtk");
    Map map = importMap(topDown, suggestedFor(topDown, {"Item with type=Rifle is goal"})).map;
    CHECK(prove(map, map.firstStart()).canBeFinished);
    map.entities.at("Item #c3c403c0").cells = map.entities.at("Item #32ec4110").cells;
    CHECK(!prove(map, map.firstStart()).canBeFinished);

    const SourceFile demo = readFile(*games / "ldtk/Entities.ldtk");
    CHECK(pocketsIn(importMap(demo).map) == 1);
    CHECK(pocketsIn(importMap(demo, withRules({"Teleporter is warp, to=@destination"})).map) == 0);
}

TEST_CASE("An object that no rule covers leaves the map unproved, in a copy too, until it is ignored") {
    const TempFolder scratch;
    const std::string path = scratch.write(
        "a.tmx", tmxWithObjects("0,0,0,0,0,0", tmxThing(1, "Player", 0) +
                                                   tmxThing(2, "Door", 1, {{"colour", "blue"}}) +
                                                   tmxThing(3, "Barrier", 2) + tmxThing(4, "Barrier", 3) +
                                                   tmxThing(5, "", 4) + tmxThing(6, "Exit", 5)));
    std::vector<std::string> solve{"solve",  path,
                                   "--rule", "Exit is goal",
                                   "--rule", "Door with colour=red is lock, needs=key, spends=true"};
    const Outcome unsure = mapkilnCommand(solve);
    CHECK(unsure.status == 1);
    CHECK_THAT(unsure.out, StartsWith("Not proved.") && Contains(R"(2 objects of the type "Barrier")") &&
                               Contains(R"("Door")") && Contains("'unnamed is ignored'") &&
                               !Contains("Player"));

    std::vector<std::string> convert = solve;
    convert.front() = "convert";
    convert.insert(convert.begin() + 2, scratch / "copy.kiln.json");
    REQUIRE(mapkilnCommand(convert).status == 0);
    CHECK(mapkilnCommand({"solve", scratch / "copy.kiln.json"}).out == unsure.out);

    for (const char* rule : {"Barrier is ignored", "Door is ignored", "unnamed is ignored"}) {
        solve.insert(solve.end(), {"--rule", rule});
    }
    CHECK(mapkilnCommand(solve).status == 0);
    CHECK_THAT(loadMap(path).settings.unread, IsEmpty());
}

TEST_CASE("No lock, ledge or key is dropped or merged to make a map fit") {
    const auto read = [](const std::string& things) {
        return importMap({"a.tmx", tmxWithObjects("0,2,2,0,0", things)},
                         withRules({"Door is lock, needs=@key, spends=true", "Drop is ledge, toward=east",
                                    "tiles water is item, item=key"}))
            .map;
    };
    const Map keys = read("");
    CHECK(named(keys.entities).size() == 2);
    const std::string door = tmxThing(1, "Door", 3, {{"key", "bow"}});
    for (const char* key : {"bow", "lamp"}) {
        CHECK_THROWS_WITH(read(door + tmxThing(2, "Door", 3, {{"key", key}})),
                          Contains("a cell holds one lock"));
    }
    CHECK_THAT(read(door + tmxThing(2, "Drop", 3)).settings.unread.at(0).what, Contains("gives up 1 cell"));
    CHECK_THAT(read(tmxThing(1, "Drop", 3) + tmxThing(2, "Drop", 3)).settings.unread, IsEmpty());
}

TEST_CASE("Lock tiles one behind another are not taken for one door in silence") {
    const auto unread = [](const std::string& tiles, const std::string& spends) {
        return importMap({"a.tmx", tmxWithObjects(tiles, tmxThing(1, "Player", 0))},
                         withRules({"tiles water is lock, needs=key, spends=" + spends}))
            .map.settings.unread;
    };
    CHECK_THAT(unread("0,2,2,0", "true").at(0).what, Contains("several tiles deep"));
    CHECK_THAT(unread("0,2,2,0", "false"), IsEmpty());
    CHECK_THAT(unread("0,2,0,2,0", "true"), IsEmpty());
}
