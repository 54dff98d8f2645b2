#include "formats/writing/atomic_file_writer.h"
#include "formats/writing/replace_files.h"
#include "formats/writing/save_map.h"
#include "tests/support/catch.h"
#include "tests/support/maps.h"
#include "tests/support/support.h"

using namespace mapkiln;

TEST_CASE(
    "A map is not written over a file that has changed since it was read, until that version is given up") {
    const TempFolder scratch;
    const std::string path = scratch / "a.kiln.json";
    saveMap(twoDoors(), path);
    FileStore files;
    files.noteRead(readFile(path), importMap(readFile(path)));
    const auto save = [&] { saveMap(files, walled(twoDoors(), {5, 5}), path, formatToWrite(path)); };

    saveMap(walled(twoDoors(), {6, 5}), path);
    CHECK_THROWS_AS(save(), WriteConflict);
    files.allowReplacing(path, contentsOf(path));
    saveMap(walled(twoDoors(), {7, 5}), path);
    CHECK_THROWS_AS(save(), WriteConflict);
    CHECK(loadMap(path) == walled(twoDoors(), {7, 5}));

    files.allowReplacing(path, contentsOf(path));
    save();
    CHECK(loadMap(path) == walled(twoDoors(), {5, 5}));
}

TEST_CASE("A map that appears at an output's path during the work is not written over") {
    const TempFolder scratch;
    FileStore files;
    files.checkOutput(scratch / "a.txt", OutputKind::Map);
    scratch.write("a.txt", "#.\n");
    CHECK_THROWS_AS(files.write({scratch / "a.txt", OutputKind::Map, ".#\n"}), WriteConflict);
}

TEST_CASE("A file with another hard link is refused, and so is the rest of its set") {
    const TempFolder scratch;
    std::filesystem::create_hard_link(scratch.write("one", "old"), scratch / "two");
    const std::vector<Output> outputs{{scratch / "first", OutputKind::Other, "new"},
                                      {scratch / "one", OutputKind::Other, "new"}};
    CHECK_THROWS_AS(FileStore().write(outputs), FileError);
    CHECK(readFile(scratch / "one").bytes == "old");
    CHECK(platform::hardLinkCount(scratch / "two") == 2);
    CHECK(contentsOf(scratch / "first").value_or("absent") == "absent");
}

TEST_CASE("When a rename fails, the files already replaced are put back") {
    const TempFolder scratch;
    const std::vector<Output> outputs{{scratch.write("old", "before"), OutputKind::Other, "after"},
                                      {scratch / "sub/new", OutputKind::Baked, "after"},
                                      {scratch / "last", OutputKind::Baked, "after"}};
    CHECK_THROWS_AS(replaceFiles(outputs, [&] { scratch.write("last/in-the-way", ""); }), FileError);
    CHECK(contentsOf(scratch / "old") == "before");
    CHECK_THAT(scratch / "sub", !Exists());
}

TEST_CASE("A baked file that is current is left untouched") {
    const TempFolder scratch;
    const auto bake = [&](std::string_view bytes) {
        return FileStore().write(std::vector<Output>{{scratch / "out/a.bin", OutputKind::Baked, bytes}}) ==
               std::vector{true};
    };
    CHECK(bake("one"));
    CHECK_FALSE(bake("one"));
    CHECK(bake("two"));
}

TEST_CASE("Writers that share a folder leave each other's temporary files alone") {
    const TempFolder scratch;
    AtomicFileWriter slow(scratch / "slow.txt", "slow");
    FileStore().write({scratch / "quick.txt", OutputKind::Other, "quick"});
    slow.commit();
    CHECK(contentsOf(scratch / "slow.txt") == "slow");
    CHECK(contentsOf(scratch / "quick.txt") == "quick");
}
