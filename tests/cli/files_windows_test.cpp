#include "formats/io/platform.h"
#include "formats/writing/file_store.h"
#include "tests/cli/program.h"
#include "tests/support/catch.h"

#include <fstream>
#include <future>
#include <thread>

using namespace mapkiln;

namespace {

std::string withBackslashes(std::string path) {
    std::ranges::replace(path, '/', '\\');
    return path;
}

} // namespace

TEST_CASE("A link has forward slashes and the disk's letter case, however its sources were typed") {
    const TempFolder scratch;
    scratch.write("Game/Maps/Cave.txt", "..#.\n");
    std::string source = withBackslashes(scratch / "game/MAPS/cave.txt");
    source.front() = static_cast<char>(std::tolower(source.front()));
    REQUIRE(mapkilnCommand({"link", source, "-o", withBackslashes(scratch / "GAME/a.kiln.json")}).status ==
            0);
    CHECK_THAT(readFile(scratch / "Game/a.kiln.json").bytes, Contains(R"("Maps/Cave.txt")"));
}

TEST_CASE("A depfile names a drive as Make and Ninja expect, and needs no symbolic link") {
    const TempFolder scratch;
    const std::string map = scratch.write("my maps (old)/a.txt", "....\n");
    REQUIRE(runProgram(scratch, {"bake", withBackslashes(map), "-o", R"(out\baked)", "--emit", "map",
                                 "--depfile", "a.d", "--stamp", R"(out\a.stamp)"})
                .status == 0);
    const std::string rules = readFile(scratch / "a.d").bytes;
    CHECK_THAT(rules, Contains("out/a.stamp: " + map.substr(0, 3)));
    CHECK_THAT(rules, Contains(R"(/my\ maps\ (old)/a.txt)"));
}

TEST_CASE("A file's time is kept more finely than to the second") {
    const TempFolder scratch;
    const std::string path = scratch.write("a", "");
    const auto time = std::chrono::floor<std::chrono::seconds>(std::chrono::file_clock::now()) -
                      std::chrono::milliseconds(1250);
    platform::setModificationTime(path, time);
    CHECK((platform::modificationTime(path) - time).count() == 0);
}

TEST_CASE("An input is not written over under a name in another letter case") {
    const TempFolder scratch;
    const std::vector<std::filesystem::path> inputs{pathFromUtf8(scratch.write("höhle.bin", "input"))};
    FileStore files;
    files.noteInputs(inputs);
    CHECK_THROWS_AS(files.write({pathFromUtf8(scratch / "HÖHLE.BIN"), OutputKind::Other, "output"}),
                    WriteConflict);
    CHECK(contentsOf(inputs.front()) == "input");
}

TEST_CASE("Two outputs whose names differ only in letter case are refused") {
    const TempFolder scratch;
    const std::vector<Output> outputs{{scratch / "a.h", OutputKind::Other, "one"},
                                      {scratch / "A.h", OutputKind::Other, "two"}};
    CHECK_THROWS_WITH(FileStore().write(outputs), Contains("two outputs have this name"));
    CHECK_THAT(scratch / "a.h", !Exists());
}

TEST_CASE("A file that another program keeps open is refused, and the rest of its set is put back") {
    const TempFolder scratch;
    const std::vector<Output> outputs{{scratch.write("first", "old"), OutputKind::Other, "new"},
                                      {scratch.write("held", "old"), OutputKind::Other, "new"}};
    const std::ifstream holder(outputs.back().path);
    CHECK_THROWS_WITH(FileStore().write(outputs),
                      Contains("held: cannot write it: another program has it open"));
    CHECK(contentsOf(scratch / "first") == "old");
    CHECK(contentsOf(scratch / "held") == "old");
    CHECK(std::distance(std::filesystem::directory_iterator(scratch / ""), {}) == 2);
}

TEST_CASE("A file that another program has open for a moment is replaced") {
    const TempFolder scratch;
    const std::string from = scratch.write("new", "new");
    std::ifstream holder(scratch.write("held", "old"));
    std::future<void> renaming =
        std::async(std::launch::async, [&] { platform::renameOver(from, scratch / "held"); });
    renaming.wait_for(std::chrono::milliseconds(50));
    holder.close();
    CHECK_NOTHROW(renaming.get());
    CHECK(contentsOf(scratch / "held") == "new");
}

TEST_CASE("A read-only file, a network path and a drive that is not there are refused") {
    const TempFolder scratch;
    const auto bake = [](const std::string& path) { FileStore().write({path, OutputKind::Baked, "new"}); };
    const std::string kept = scratch.write("kept", "old");
    std::filesystem::permissions(kept, std::filesystem::perms::owner_read);
    CHECK_THROWS_WITH(bake(kept), Contains("Permission denied"));
    std::filesystem::permissions(kept, std::filesystem::perms::owner_all);
    CHECK_THROWS_WITH(platform::finalPath(R"(\\share\maps\a.h)"), Contains("give the share a drive letter"));
    CHECK_THROWS_WITH(bake("B:/baked/a.h"), Contains("cannot write it"));
}
