#include "bake/edits/compare/difference.h"
#include "bake/edits/compare/merge.h"
#include "formats/native/kiln_json.h"
#include "tests/support/support.h"

using namespace mapkiln;

namespace {

std::string targetedText() {
    return readFile(sourcePath("tests/data/frozen/version-3-targets.kiln.json")).bytes;
}

Map targetedWith(const std::string& from = "", const std::string& to = "") {
    std::string text = targetedText();
    return readKilnJson({"a.kiln.json", text.replace(text.find(from), from.size(), to)}, {}).map;
}

} // namespace

TEST_CASE("A version 3 map keeps its targets, and in version 2 that key is the user's") {
    const Map map = targetedWith();
    std::vector<std::string> words;
    words.reserve(map.settings.design.targets.size());
    for (const Target& target : map.settings.design.targets) {
        words.push_back(toString(target));
    }
    CHECK(words ==
          std::vector<std::string>{"Steps to the nearest 3 nests, for each start: within 10% of each other",
                                   "Nests within 40 steps, for Keep: at least 2",
                                   "Steps to Keep, for each start: 60 to 80", "Jams: none",
                                   "Percentage of the kills, for each of Keep, Quay: 7.5 to 12.5"});
    CHECK(writeKilnJson(map) == targetedText());
    CHECK_THAT(writeKilnJson(targetedWith(R"("version": 3)", R"("version": 2)")),
               Contains(R"("own:targets")"));
}

TEST_CASE("A target that is misspelt or asks for nothing is refused") {
    CHECK_THROWS_WITH(targetedWith("nest_steps", "nest_step"), Contains("use one of nest_steps"));
    CHECK_THROWS_WITH(targetedWith("within_percent", "within"), Contains("within"));
    CHECK_THROWS_WITH(targetedWith(R"("nearest": 3)", R"("steps": 3)"), Contains("takes no"));
    CHECK_THROWS_WITH(targetedWith(R"(, "within_percent": 10)"), Contains("needs a least value"));
    CHECK_THROWS_WITH(targetedWith(R"("least": 60)", R"("least": 90)"), Contains("more than its most"));
    CHECK_THROWS_WITH(targetedWith(R"("least": 60)", R"("least": -1)"), Contains("a number from 0"));
    CHECK_THROWS_WITH(targetedWith(R"("world")", R"("starts")"), Contains("no figure of jams"));
    CHECK_THROWS_WITH(targetedWith(R"(["Keep"])", R"("Keep")"), Contains("a list of districts"));
    CHECK_THROWS_WITH(targetedWith(R"(["Keep"])", "[]"), Contains("names no district"));
}

TEST_CASE("Targets are compared and merged one by one") {
    const Map base = targetedWith();
    const Map ours = targetedWith(R"("most": 80)", R"("most": 90)");
    CHECK(differenceOf(base, ours).settings ==
          std::vector<std::string>{"target removed: Steps to Keep, for each start: 60 to 80",
                                   "target added: Steps to Keep, for each start: 60 to 90"});

    const Merge apart = mergeMaps(base, ours, targetedWith(R"("most": 0)", R"("most": 1)"));
    CHECK_THAT(apart.conflicts, IsEmpty());
    CHECK(apart.map.settings.design.targets.size() == 5);
    CHECK_THAT(writeKilnJson(apart.map), Contains(R"("most": 90})") && Contains(R"("most": 1})"));

    const Merge clash = mergeMaps(base, ours, targetedWith(R"("most": 80)", R"("most": 70)"));
    CHECK(clash.conflicts.size() == 1);
    CHECK(clash.map.settings.design.targets.size() == 5);
}
