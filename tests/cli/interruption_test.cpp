#include "formats/io/draft.h"
#include "formats/maps/map_format.h"
#include "tests/cli/program.h"
#include "tests/support/killing.h"

#include <fstream>

using namespace mapkiln;

namespace {

using Contents = std::map<std::string, std::string>;

Contents contentsOf(const std::string& folder) {
    Contents files;
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
        files[entry.path().filename()] = readFile(entry.path()).bytes;
    }
    return files;
}

/// A command that replaces every file of the folder `out`.
class Rewrite {
public:
    explicit Rewrite(std::vector<std::string> command) : command_(std::move(command)) {
        const Map map = generateMap(kRooms, {{4, 4}, {17, 9}, false}, 1);
        saveMap(map, scratch_ / "in.kiln.json");
        makeFolder(scratch_ / "out");
        REQUIRE(run().status == 0);
        fresh_ = contentsOf(scratch_ / "out");
        for (const auto& [name, bytes] : fresh_) {
            old_[name] = "what " + name + " held before";
        }
    }

    Outcome run(rlim_t mostFileBytes = RLIM_INFINITY) const {
        return runCapped(scratch_, command_, RLIMIT_FSIZE, mostFileBytes);
    }
    int killAt(int stop) const {
        return killAtStop(
            scratch_ / "out", [this] { return startProgram(scratch_, command_, beTraced); }, stop);
    }

    /// Drafts that are lying about stay.
    void putOldFilesBack() const {
        for (const auto& [name, bytes] : old_) {
            std::ofstream(scratch_ / ("out/" + name)) << bytes;
        }
    }

    struct Tally {
        int old = 0;
        int fresh = 0;
        int litter = 0;
    };

    /// Fails unless each file is whole.
    Tally tally() const {
        Contents found = contentsOf(scratch_ / "out");
        Tally tally;
        for (const auto& [name, bytes] : fresh_) {
            CAPTURE(name);
            REQUIRE((found[name] == bytes || found[name] == old_.at(name)));
            ++(found[name] == bytes ? tally.fresh : tally.old);
        }
        tally.litter = static_cast<int>(found.size() - fresh_.size());
        return tally;
    }

private:
    Scratch scratch_;
    std::vector<std::string> command_;
    Contents old_;
    Contents fresh_;
};

const std::vector<std::vector<std::string>> kRewrites{
    {"convert", "in.kiln.json", "out/a.kiln.json"},
    {"fix", "in.kiln.json", "-o", "out/a.kiln.json"},
    {"bake", "in.kiln.json", "-o", "out", "--emit", "map,bin", "--depfile", "out/map.d"}};

} // namespace

TEST_CASE(
    "Killed at any moment of a save or a bake, each file is the old or the new, and litter is cleared") {
    const int kills = kIsSanitized ? 15 : 100;
    Random random(8);
    for (const std::vector<std::string>& command : kRewrites) {
        CAPTURE(command.front());
        const Rewrite rewrite(command);
        // The count is of stops until no old file is left, and a few more.
        int stops = 1;
        for (rewrite.putOldFilesBack(); rewrite.killAt(stops) == stops && rewrite.tally().old > 0;) {
            rewrite.putOldFilesBack();
            stops += stops / 2 + 1;
        }
        int insideAWrite = 0;
        for (int kill = 0; kill < kills; ++kill) {
            rewrite.putOldFilesBack();
            rewrite.killAt(random.between(1, stops));
            const int litter = rewrite.tally().litter;
            REQUIRE(litter <= 1);
            insideAWrite += litter;
        }
        CHECK(insideAWrite >= kills / 10);

        rewrite.putOldFilesBack();
        rewrite.killAt(1);
        REQUIRE(rewrite.tally().litter == 1);
        REQUIRE(rewrite.run().status == 0);
        CHECK(rewrite.tally().old == 0);
        CHECK(rewrite.tally().litter == 0);
    }
}

TEST_CASE("With no room to write, the program says so, and leaves whole files and no litter") {
    for (const std::vector<std::string>& command : kRewrites) {
        const Rewrite rewrite(command);
        for (const rlim_t room : {512, 4096}) {
            rewrite.putOldFilesBack();
            const Outcome outcome = rewrite.run(room);
            CAPTURE(command.front(), room, outcome.err);
            CHECK(outcome.status == 2);
            CHECK(has(outcome.err, "error: cannot write it: File too large"));
            CHECK(rewrite.tally().old > 0);
            CHECK(rewrite.tally().litter == 0);
        }
    }
}

TEST_CASE("Writers that share a folder leave each other's drafts alone") {
    const Scratch scratch;
    Draft slow(scratch / "");
    slow.write("slow");
    scratch.write("quick.txt", "quick");
    slow.replace(scratch / "slow.txt");
    CHECK(contentsOf(scratch / "") == Contents{{"quick.txt", "quick"}, {"slow.txt", "slow"}});
}
