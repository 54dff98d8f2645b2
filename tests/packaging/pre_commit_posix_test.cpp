#include "tests/packaging/two_maps.h"
#include "tests/support/git.h"

namespace mapkiln {

TEST_CASE("The pre-commit hook judges what is staged, and lets old faults through", "[tools]") {
    const TwoMaps game;
    const auto commit = [&](const std::string& options) {
        return runWithGit(game.folder, fmt::format(R"({}git commit -q {} -m Save; echo "status $?")",
                                                   findingMapkiln(), options));
    };
    runWithGit(game.folder, fmt::format("git init -q -b main && git add -A && cp '{}' .git/hooks",
                                        sourcePath("packaging/git/pre-commit").string()));
    REQUIRE(commit("") == "status 0\n");

    game.aimInnDoorAt("imn");
    CHECK(commit("--allow-empty") == "status 0\n");
    // With -a, git stages into an index of its own.
    const std::string refusal = commit("-a");
    CHECK_THAT(refusal, Contains("leads to \"imn\""));
    CHECK_THAT(refusal, !Contains("nowhere"));
    CHECK_THAT(refusal, Contains("status 1\n"));

    runWithGit(game.folder, "git add -A");
    game.aimInnDoorAt("inn");
    CHECK_THAT(commit(""), Contains("status 1\n"));
    CHECK(commit("-a --allow-empty") == "status 0\n");
}

} // namespace mapkiln
