#include "bake/edits/compare/entity_merge.h"
#include "bake/edits/piece.h"
#include "formats/native/entity_json.h"
#include "formats/native/kiln_json.h"
#include "tests/support/catch.h"
#include "tests/support/dungeons.h"

namespace mapkiln {

namespace {

/// A position that is not a cell.
using Room = std::string;

std::optional<Room> roomOf(Cell cell) {
    return "room " + toString(cell);
}

} // namespace

TEST_CASE("The table of entity types is in the order of their numbers, with valid initial values") {
    for (int number = 0; const EntityTypeInfo& info : kEntityTypes) {
        CAPTURE(info.name);
        CHECK(static_cast<int>(info.type) == number++);
        CHECK(std::ranges::count(info.fields, FieldKind::Position, &EntityField::kind) <= 1);
        CHECK_THAT(toString(Entity(info.type, {{3, 4}})), StartsWith(std::string(info.name) + " at 3,4"));
        for (const EntityField* field : info.fields) {
            REQUIRE(isValidText(*field, field->initial));
            CHECK(valueText(parseField(*field, field->initial)) == field->initial);
        }
    }
}

TEST_CASE("An entity named like a start is not that start") {
    Map map = drawnDungeon({".S.."});
    map.entities["start 0"] = {EntityType::Marker, {{3, 0}}};
    CHECK(map.firstStart() == Cell{1, 0});
    CHECK(map.starts().size() == 1);
    CHECK(named(map.entities).size() == 1);
}

TEST_CASE("Unused ids fill the gaps in order") {
    Entities entities{{"key", {}}, {"key-3", {}}};
    UnusedIds unused;
    std::vector<std::string> names;
    for (const char* wanted : {"key", "key-3", "door", "key"}) {
        const EntityId id = unused.find(entities, wanted);
        entities[id] = {};
        names.push_back(id.name());
    }
    CHECK(names == std::vector<std::string>{"key-2", "key-4", "door", "key-5"});
}

TEST_CASE("Entities convert to another type of position, and are saved and merged in it") {
    const Map map = everyKindOfEntity();
    const BasicEntities<Room> base = convertPositions<Room>(map.entities, roomOf);
    REQUIRE(base.size() == map.entities.size());
    CHECK(base.at("16,0").to().value_or("") == "room 8,0");

    const PositionWriter<Room> writer{
        [](std::span<const Room> rooms) { return jsonLineOf(rooms, jsonQuoted); }, jsonQuoted};
    const auto readRooms = [](const JsonValue& list) {
        std::vector<Room> rooms;
        std::ranges::transform(list.items(), std::back_inserter(rooms), &JsonValue::string);
        return rooms;
    };
    const SourceFile file{"rooms.json", writeEntities(base, writer)};
    CHECK(readEntities<Room>(JsonValue::parse(file), {readRooms, &JsonValue::string}) ==
          BasicEntities<Room>(named(base).begin(), base.end()));

    BasicEntities<Room> ours = base;
    BasicEntities<Room> theirs = base;
    ours.at("16,0").cells = {"cellar"};
    theirs.at("16,0").setTo("attic");
    ours.at(startId(0)).cell() = "hall";
    theirs.at(startId(0)).cell() = "porch";
    std::vector<std::string> conflicts;
    const auto nameOf = [](const Room& room) { return room; };
    EntityMerge<Room> merge(ours, conflicts);
    merge.takeChanges(base, theirs, nameOf);
    merge.undoClashes(nameOf);
    CHECK(describe(merge.finish(nameOf).at("16,0"), nameOf) == "warp at cellar, to attic");
    CHECK(conflicts == std::vector<std::string>{"start 0: it was room 0,0; ours is hall; theirs is porch"});
}

TEST_CASE("A tank map takes the notes of a pasted piece, and no other entity, and saves them") {
    const Map rooms = everyKindOfEntity();
    Map tanks = makeMap(kTankCombat, Terrain(kTankCombat.geometry));
    pastePatch(tanks, Piece::of(rooms, rooms.geometry().cells())).applyTo(tanks);
    REQUIRE(named(tanks.entities).size() == 1);
    CHECK(toString(tanks.entities.at("start 0")) == "note at 7,1, \"two\nlines\"");
    CHECK(hasStockSetup(tanks));
    CHECK(readKilnJson({"tanks.kiln.json", writeKilnJson(tanks)}, {}).map.entities == tanks.entities);
}

} // namespace mapkiln
