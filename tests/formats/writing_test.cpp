#include "formats/writing/atomic_file_writer.h"
#include "formats/writing/replace_files.h"
#include "formats/writing/save_map.h"
#include "tests/support/catch.h"
#include "tests/support/maps.h"
#include "tests/support/support.h"

#include <sys/stat.h>
#include <unistd.h>

#include <iostream>

using namespace mapkiln;

TEST_CASE("A save through a link keeps the link, and leaves no temporary file behind") {
    const TempFolder scratch;
    std::filesystem::create_symlink(scratch.write("real.txt", "old"), scratch / "link.txt");
    saveMap(drawnMap({"#."}, {2, 1}), scratch / "link.txt");
    CHECK(std::filesystem::is_symlink(scratch / "link.txt"));
    CHECK(readFile(scratch / "real.txt").bytes == "#.\n");
    CHECK(std::distance(std::filesystem::directory_iterator(scratch / ""), {}) == 2);
}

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

TEST_CASE("A replaced file keeps its mode") {
    const TempFolder scratch;
    std::filesystem::permissions(scratch.write("a", "old"), std::filesystem::perms{0640});
    FileStore().write({scratch / "a", OutputKind::Other, "new"});
    CHECK(std::filesystem::status(scratch / "a").permissions() == std::filesystem::perms{0640});
}

TEST_CASE("A replaced file keeps its owner") {
    const TempFolder scratch;
    if (chown(scratch.write("a", "old").c_str(), 1234, 5678) != 0) {
        std::cout << "skipped: only root can give a file to another user\n";
        return;
    }
    FileStore().write({scratch / "a", OutputKind::Other, "new"});
    struct stat now {};
    REQUIRE(stat((scratch / "a").c_str(), &now) == 0);
    CHECK((now.st_uid == 1234 && now.st_gid == 5678));
}

TEST_CASE("When a rename fails, the files already replaced are put back") {
    const TempFolder scratch;
    const std::vector<Output> outputs{{scratch.write("old", "before"), OutputKind::Baked, "after"},
                                      {scratch / "sub/new", OutputKind::Baked, "after"},
                                      {scratch / "last", OutputKind::Baked, "after"}};
    CHECK_THROWS_AS(replaceFiles(outputs, [&] { scratch.write("last/in-the-way", ""); }), FileError);
    CHECK(fileHolds(scratch / "old", "before"));
    CHECK_FALSE(std::filesystem::exists(scratch / "sub"));
}

TEST_CASE("A baked file that is current is left untouched") {
    const TempFolder scratch;
    const auto bake = [&](std::string_view bytes) {
        return FileStore().write(std::vector<Output>{{scratch / "out/a.c", OutputKind::Baked, bytes}}) ==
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
    CHECK(fileHolds(scratch / "slow.txt", "slow"));
    CHECK(fileHolds(scratch / "quick.txt", "quick"));
}
