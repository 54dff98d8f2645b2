#include "formats/io/files.h"
#include "tests/support/catch.h"
#include "tests/support/support.h"

using namespace mapkiln;

TEST_CASE("A territory stream verifies, and a forged one is caught by its tick and cell or figure") {
    const TempFolder scratch;
    const std::string map = sourcePath("samples/tank-combat.kiln.json");
    const std::string replay = scratch.write("r.json", R"({"ticks": 130, "events": []})");
    REQUIRE(mapkilnCommand({"territory", "record", map, "--replay", replay, "-o", scratch / "s"}).status ==
            0);
    CHECK(mapkilnCommand({"territory", "verify", map, "--replay", replay, scratch / "s"}).out ==
          "true: 3 updates\n");

    const std::string events =
        scratch.write("e.jsonl", R"({"type": "paint", "x": -0.5, "z": 3, "team": "blue", "radius": 0}
{"type": "paint", "x": 0, "z": 0, "team": "orange", "amount": 0.3, "radius": 0, "tick": 70})");
    REQUIRE(mapkilnCommand({"territory", "record", "--replay", events, "-o", scratch / "s"}).status == 0);
    const std::string truth = readFile(scratch / "s").bytes;
    const auto verdictOn = [&](const std::string& from, const std::string& to) {
        std::string forged = truth;
        const Outcome outcome =
            mapkilnCommand({"territory", "verify", "--replay", events,
                            scratch.write("f", forged.replace(truth.rfind(from), from.size(), to))});
        CHECK(outcome.status == 1);
        return outcome.out;
    };
    CHECK_THAT(verdictOn("[63,65,2,0]", "[63,65,1,0]"),
               Contains("f:1: false at tick 60: cell 63,65 is claimed to be orange"));
    CHECK_THAT(verdictOn("[64,64,1,0]", "[]"),
               Contains("f:2: false at tick 120: cell 64,64 is claimed to be unchanged"));
    CHECK_THAT(verdictOn(R"("neutral": 99.99)", R"("neutral": 99.9)"), Contains("coverage neutral"));
    CHECK_THAT(verdictOn(truth.substr(truth.find('\n')), ""), Contains("ends before"));
}
