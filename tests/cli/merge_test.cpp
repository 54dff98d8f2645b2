#include "formats/io/files.h"
#include "tests/support/catch.h"
#include "tests/support/maps.h"
#include "tests/support/support.h"

#include <fmt/format.h>

using namespace mapkiln;

namespace {

Outcome merged(const TempFolder& scratch, const Map& base, const Map& ours, const Map& theirs) {
    saveMap(base, scratch / "base.kiln.json");
    saveMap(ours, scratch / "ours.kiln.json");
    saveMap(theirs, scratch / "theirs.kiln.json");
    return mapkilnCommand({"merge", scratch / "base.kiln.json", scratch / "ours.kiln.json",
                           scratch / "theirs.kiln.json", "-o", scratch / "out.kiln.json"});
}

/// A git repository with one map, set up as the manual says.
class Repository {
public:
    Repository() {
        scratch_.write(".gitattributes", "*.kiln.json merge=mapkiln\n");
        run("git init -b one && git config user.name test && git config user.email test && git add . && git "
            "commit -m first && "
            "git config merge.mapkiln.driver \"'" MAPKILN_PROGRAM "' merge %O %A %B -o %A --name %P\" && "
            "git config merge.mapkiln.recursive binary");
    }

    bool succeeds(const std::string& commands) const {
        return runShell(fmt::format("cd '{}' && export HOME=$PWD && ({}) >'{}' 2>&1", scratch_ / "", commands,
                                    logs_ / "output")) == 0;
    }
    void run(const std::string& commands) const { REQUIRE(succeeds(commands)); }
    std::string output() const { return readFile(logs_ / "output").bytes; }

    void commit(const Map& map) const {
        saveMap(map, scratch_ / "w.kiln.json");
        run("git add . && git commit -m map");
    }
    Map map() const { return loadMap(scratch_ / "w.kiln.json"); }

private:
    TempFolder scratch_;
    TempFolder logs_;
};

Map withTankSpeed(int speed) {
    Map map = twoDoors();
    map.settings.tunables.tankSpeed = speed;
    return map;
}

} // namespace

TEST_CASE("merge joins edits to one row, names a conflict, and reports an error that neither side had") {
    const TempFolder scratch;
    const Map base = twoDoors();
    CHECK(merged(scratch, base, walled(base, {5, 5}), walled(base, {6, 5})).status == 0);
    CHECK(loadMap(scratch / "out.kiln.json") == walled(walled(base, {5, 5}), {6, 5}));

    Map ours = base;
    Map theirs = walled(base, {6, 5});
    ours.entities.at(startId(0)).cell() = {2, 2};
    theirs.entities[startId(0)] = {EntityType::Start, {{3, 3}}, Compass::North};
    const Outcome conflict = merged(scratch, base, ours, theirs);
    CHECK(conflict.status == 1);
    CHECK_THAT(conflict.out, Contains("conflict: start 0: it was 1,7; ours is 2,2; theirs is 3,3"));
    CHECK(loadMap(scratch / "out.kiln.json").starts()[0] == Start{{2, 2}, Compass::North});

    const Outcome sealed = merged(scratch, base, walled(base, {40, 33}), walled(base, {59, 33}));
    CHECK(sealed.status == 1);
    CHECK_THAT(sealed.out, Contains("[screen-island]"));
}

TEST_CASE("merge works as git's merge driver") {
    const Repository git;
    git.commit(twoDoors());
    git.run("git branch two");
    git.commit(walled(twoDoors(), {5, 5}));
    git.run("git checkout two");
    git.commit(walled(twoDoors(), {6, 5}));
    git.run("git merge --no-edit one");
    CHECK(git.map() == walled(walled(twoDoors(), {5, 5}), {6, 5}));
}

TEST_CASE("A criss-cross merge of two values for one setting stops, and names the map") {
    const Repository git;
    git.commit(twoDoors());
    git.run("git branch two");
    git.commit(withTankSpeed(20));
    git.run("git tag first && git checkout two");
    git.commit(withTankSpeed(30));
    // Each branch merges the other and keeps its own value, so the next merge has two bases.
    git.run("git tag second && git merge --no-edit -s ours first && git checkout one && git merge --no-edit "
            "-s ours second");
    CHECK_FALSE(git.succeeds("git merge --no-edit two"));
    CHECK_THAT(git.output(),
               Contains("w.kiln.json: conflict: tank_speed: it was 16; ours is 20; theirs is 30"));
    CHECK_THAT(git.output(), !Contains(".merge_file"));
}

TEST_CASE("A map that both branches added is a conflict that says so") {
    const Repository git;
    git.run("git branch two");
    git.commit(withTankSpeed(20));
    git.run("git checkout two");
    git.commit(withTankSpeed(30));
    CHECK_FALSE(git.succeeds("git merge --no-edit one"));
    CHECK_THAT(git.output(), Contains("w.kiln.json: conflict: both sides added this map"));
    CHECK(git.map() == withTankSpeed(30));
}

TEST_CASE("merge says which side it cannot read") {
    const TempFolder scratch;
    saveMap(twoDoors(), scratch / "a.kiln.json");
    const Outcome outcome =
        mapkilnCommand({"merge", scratch / "a.kiln.json", scratch / "a.kiln.json", scratch.write("temp", "{"),
                        "-o", scratch / "a.kiln.json", "--name", "w.kiln.json"});
    CHECK(outcome.status == 2);
    CHECK_THAT(outcome.err, StartsWith("w.kiln.json:1:"));
    CHECK_THAT(outcome.err, Contains("error: in theirs: "));
}
