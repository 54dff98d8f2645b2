#include "formats/io/files.h"
#include "formats/maps/map_format.h"
#include "formats/sources/write_back.h"
#include "tests/cli/program.h"
#include "tests/support/catch.h"
#include "tests/support/support.h"

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

using namespace mapkiln;

TEST_CASE("A write that fails half way leaves the old file whole, and says so") {
    const TempFolder scratch;
    const std::string path = scratch.write("a.txt", "#.\n");
    rlimit before{};
    getrlimit(RLIMIT_FSIZE, &before);
    const rlimit little{4096, before.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &little);
    const Outcome outcome = mapkilnCommand({"new", path, "--force"});
    setrlimit(RLIMIT_FSIZE, &before);
    std::signal(SIGXFSZ, handler);
    CHECK(outcome.status == 2);
    CHECK_THAT(outcome.err, Contains("a.txt: error: cannot write it"));
    CHECK(contentsOf(path) == "#.\n");
    CHECK(std::distance(std::filesystem::directory_iterator(scratch / ""), {}) == 1);
}

TEST_CASE("A command that has written its file does not exit 2 when it cannot print") {
    const TempFolder scratch;
    const pid_t child =
        startProgram(scratch, {"fix", sourcePath("samples/rooms.kiln.json"), "-o", "out.kiln.json"},
                     [] { dup2(open("/dev/full", O_WRONLY), STDOUT_FILENO); });
    int status = 0;
    REQUIRE(waitpid(child, &status, 0) == child);
    CHECK(WEXITSTATUS(status) == 3);
    CHECK_THAT(scratch / "out.kiln.json", Exists());
}

TEST_CASE("A write to many files in many folders needs few descriptors") {
    const TempFolder scratch;
    std::vector<std::string> link{"link", "-o", scratch / "a.kiln.json"};
    for (int number = 0; number < 60; ++number) {
        link.push_back(scratch.write(std::to_string(number) + "/level.txt", "...#.\n"));
    }
    REQUIRE(mapkilnCommand(link).status == 0);
    Import import = importMap(readFile(scratch / "a.kiln.json"));
    Terrain edited = import.map.terrain;
    for (const Cell cell : edited.geometry().cells()) {
        edited.set(cell, Tile::Wall);
    }
    const WriteBack plan = planWriteBack(import, edited);
    rlimit before{};
    getrlimit(RLIMIT_NOFILE, &before);
    const rlimit few{32, before.rlim_max};
    setrlimit(RLIMIT_NOFILE, &few);
    CHECK_NOTHROW(FileStore().rewrite(plan.files));
    setrlimit(RLIMIT_NOFILE, &before);
    CHECK(readFile(scratch / "59/level.txt").bytes == "#####\n");
}

TEST_CASE("A working folder that has gone gives a message, and no abort") {
    const TempFolder scratch;
    const std::string said =
        runInFolder(scratch, "mkdir gone && cd gone && rmdir ../gone && { '" MAPKILN_PROGRAM
                             "' new a.kiln.json; echo status $?; }");
    CHECK_THAT(said, Contains("the working folder cannot be used"));
    CHECK_THAT(said, Contains("status 2"));
}
