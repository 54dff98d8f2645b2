#include "tests/packaging/two_maps.h"
#include "tests/support/git.h"

namespace mapkiln {

namespace {

/// The branch `work` breaks the inn's door. Since it began, `main` has gained a map that has no way in, and
/// `trial` merges the two as GitHub does for a pull request.
struct PullRequest : TwoMaps {
    PullRequest() {
        commitAll(folder);
        aimInnDoorAt("imn");
        runWithGit(folder,
                   "git tag fork && git switch -qc work && git commit -qam Typo && git switch -q main");
        addMap("attic", {".."});
        commitAll(folder);
        runWithGit(folder, "git switch -qc trial && git merge -q --no-edit work");
    }

    /// Runs the step in a shallow clone of the branch, as the checkout action leaves one.
    std::string review(const std::string& branch, const std::string& variables) const {
        return runWithGit(
            runner,
            fmt::format(
                R"({0}id() {{ git -C '{1}' rev-parse "$1"; }}; )"
                R"(git clone -q --depth 1 --no-tags -b {2} 'file://{1}' code && )"
                R"(GAME=code/game.kiln.json REPORT=out/report GITHUB_STEP_SUMMARY=summary.md {3} '{4}'; )"
                R"(echo "status $?")",
                findingMapkiln(), folder / "", branch, variables,
                sourcePath("packaging/github/review.sh").string()));
    }

    TempFolder runner;
};

} // namespace

TEST_CASE("The GitHub Action blames a change for its own faults alone", "[tools]") {
    const PullRequest request;
    std::string log;
    SECTION("in a trial merge, whose event names an older base") {
        log = request.review("trial", "BASE=$(id fork) TIP=$(id work)");
    }
    SECTION("on the pull request's own branch") {
        log = request.review("work", "BASE=$(id main) TIP=$(id work)");
    }
    SECTION("on a new branch that was pushed") {
        log = request.review("work", "BASE=main");
    }
    SECTION("against a revision that is given") {
        log = request.review("trial", "AGAINST=origin/main BASE=$(id fork)");
    }
    CHECK_THAT(log, StartsWith("::error file=maps/town.tmx,line="));
    CHECK_THAT(log, Contains("leads to \"imn\""));
    CHECK_THAT(log, Contains("Old findings: 0 gone"));
    CHECK_THAT(log, !Contains("nowhere"));
    CHECK_THAT(log, !Contains("The map attic"));
    CHECK_THAT(log, Contains("status 1\n"));

    CHECK_THAT(readFile(request.runner / "out/report/review.md").bytes, Contains(".png"));
    const std::string summary = readFile(request.runner / "summary.md").bytes;
    CHECK_THAT(summary, Contains("### maps/town.tmx"));
    CHECK_THAT(summary, !Contains(".png"));
}

TEST_CASE("The GitHub Action passes a change with no new fault, and fails if it cannot compare", "[tools]") {
    const PullRequest request;
    SECTION("no change") {
        CHECK_THAT(request.review("main", "BASE=main"), Contains("status 0\n"));
    }
    SECTION("no such revision") {
        const std::string log = request.review("work", "AGAINST=mian");
        CHECK_THAT(log, Contains("::error title=mapkiln review::Cannot find the commit"));
        CHECK_THAT(log, Contains("status 2\n"));
    }
    SECTION("a checkout that lacks the pull request") {
        const std::string log = request.review("main", "BASE=$(id main) TIP=$(id work)");
        CHECK_THAT(log, Contains("does not hold the pull request's last commit"));
        CHECK_THAT(log, Contains("status 2\n"));
    }
    SECTION("no such game") {
        const std::string log = request.review("work", "BASE=main GAME=code/lost.kiln.json");
        CHECK_THAT(log, Contains("::error title=mapkiln review::The game could not be reviewed"));
        CHECK_THAT(log, Contains("status 2\n"));
    }
}

TEST_CASE("The GitHub Action builds mapkiln again when its sources change, and never if it is there",
          "[tools]") {
    const TempFolder action;
    for (const char* script : {"packaging/github/program.sh", "scripts/common.sh"}) {
        action.write(script, readFile(sourcePath(script)).bytes);
    }
    runInFolder(action,
                "mkdir bake cli cmake docs formats sim tools && touch CMakeLists.txt CMakePresets.json && "
                "ln -s $(which bash dirname find sort xargs sha256sum uname) tools");
    const auto key = [&](const std::string& setUp) {
        return runInFolder(action,
                           R"(export PATH="$PWD/tools"; )" + setUp + "bash packaging/github/program.sh key");
    };
    const std::string first = key("");
    CHECK_THAT(first, StartsWith("key=mapkiln-"));
    action.write("docs/review.md", "changed");
    CHECK(key("") == first);
    action.write("cli/review.cpp", "changed");
    CHECK(key("") != first);
    CHECK_THAT(key(findingMapkiln()), IsEmpty());
}

} // namespace mapkiln
