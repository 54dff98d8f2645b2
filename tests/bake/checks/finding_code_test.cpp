#include "bake/baker/baker.h"
#include "bake/edits/compare/merge.h"
#include "formats/native/kiln_json.h"
#include "tests/support/catch.h"
#include "tests/support/dungeons.h"

namespace mapkiln {

TEST_CASE("The table of finding codes is in the order of their numbers") {
    for (int number = 0; const FindingCodeInfo& info : kFindingCodes) {
        CAPTURE(info.name);
        CHECK(static_cast<int>(info.code) == number++);
    }
}

TEST_CASE("An accepted warning with an unknown code accepts nothing, and is saved and merged unchanged") {
    const Map base = drawnDungeon({"S.#.#."});
    Map theirs = base;
    theirs.settings.accepted = {{"pocket", {{5, 0}}}, {"no-longer-a-code", {{3, 0}}}};
    CHECK(toString(countFindings(Baker(theirs).findings())) == "0 errors, 1 warning (1 accepted)");

    Map ours = base;
    ours.settings.accepted = {{"pocket", {{5, 0}}}};
    const std::string merged = writeKilnJson(mergeMaps(base, ours, theirs).map);
    CHECK(merged == writeKilnJson(theirs));
    CHECK_THAT(merged, Contains(R"({"code": "no-longer-a-code", "cells": [[3, 0]]})"));
    CHECK(writeKilnJson(readKilnJson({"a.kiln.json", merged}, {}).map) == merged);
}

} // namespace mapkiln
