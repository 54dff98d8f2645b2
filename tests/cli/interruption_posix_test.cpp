#include "formats/io/baked_banner.h"
#include "formats/maps/map_format.h"
#include "tests/cli/program.h"
#include "tests/support/killing.h"

#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <fstream>

using namespace mapkiln;

namespace {

using Contents = std::map<std::string, std::string>;

Contents filesIn(const std::string& folder) {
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
        std::filesystem::create_directories(scratch_ / "out");
        REQUIRE(run().status == 0);
        fresh_ = filesIn(scratch_ / "out");
        for (const auto& [name, bytes] : fresh_) {
            // It begins as a bake's output does, or a bake would refuse to replace it.
            old_[name] =
                (name.ends_with(".d") ? "a: " : std::string(kBakedBanner)) + "what " + name + " held before";
        }
    }

    Outcome run(rlim_t mostFileBytes = RLIM_INFINITY) const {
        return runCapped(scratch_, command_, RLIMIT_FSIZE, mostFileBytes);
    }
    int killAt(int stop, int signal = SIGKILL) const {
        return killAtStop(
            scratch_ / "out", [this] { return startProgram(scratch_, command_, beTraced); }, stop, signal);
    }

    /// With standard output and error going to a pipe that nobody reads, as after `| head -1`.
    void runIntoClosedPipe() const {
        const pid_t child = startProgram(scratch_, command_, [] {
            std::array<int, 2> ends{};
            if (pipe(ends.data()) == 0) {
                close(ends[0]);
                dup2(ends[1], STDOUT_FILENO);
                dup2(ends[1], STDERR_FILENO);
            }
        });
        REQUIRE(waitpid(child, nullptr, 0) == child);
    }

    /// Abandoned temporary files stay.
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
        Contents found = filesIn(scratch_ / "out");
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
    TempFolder scratch_;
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
            REQUIRE(litter <= rewrite.tally().old);
            insideAWrite += std::min(litter, 1);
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

TEST_CASE("With no room to write, the program says so, and leaves every old file and no litter") {
    for (const std::vector<std::string>& command : kRewrites) {
        const Rewrite rewrite(command);
        for (const rlim_t room : {512, 4096}) {
            rewrite.putOldFilesBack();
            const Outcome outcome = rewrite.run(room);
            CAPTURE(command.front(), room, outcome.err);
            CHECK(outcome.status == 2);
            CHECK_THAT(outcome.err, Contains("error: cannot write it: File too large"));
            CHECK(rewrite.tally().fresh == 0);
            CHECK(rewrite.tally().litter == 0);
        }
    }
}

TEST_CASE("Ctrl+C at any moment of a bake leaves all the old files or all the new, and no litter") {
    const Rewrite bake(kRewrites.back());
    int leftOld = 0;
    int leftNew = 0;
    for (int stop = 1; leftNew < 12; stop += kIsSanitized ? 23 : 3) {
        bake.putOldFilesBack();
        bake.killAt(stop, SIGINT);
        const Rewrite::Tally tally = bake.tally();
        CAPTURE(stop);
        REQUIRE((tally.old == 0 || tally.fresh == 0));
        REQUIRE(tally.litter == 0);
        ++(tally.old == 0 ? leftNew : leftOld);
    }
    CHECK(leftOld > 0);
}

TEST_CASE("A bake whose output is cut off writes all of its files") {
    const Rewrite bake(kRewrites.back());
    bake.putOldFilesBack();
    bake.runIntoClosedPipe();
    CHECK(bake.tally().old == 0);
}
