#include "formats/writing/atomic_file_writer.h"
#include "formats/writing/replace_files.h"
#include "formats/writing/save_map.h"
#include "tests/support/catch.h"
#include "tests/support/maps.h"
#include "tests/support/support.h"

#include <sys/stat.h>
#include <sys/xattr.h>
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
    CHECK(now.st_uid == 1234);
    CHECK(now.st_gid == 5678);
}

TEST_CASE("A replaced file keeps its access control list, and gains none from its folder") {
    // Version 2, then the owner, user 1234, the group, the mask and others, as Linux stores them.
    const std::string list("\2\0\0\0"
                           "\1\0\6\0\xFF\xFF\xFF\xFF"
                           "\2\0\6\0\xD2\4\0\0"
                           "\4\0\4\0\xFF\xFF\xFF\xFF"
                           "\x10\0\6\0\xFF\xFF\xFF\xFF"
                           "\x20\0\0\0\xFF\xFF\xFF\xFF",
                           44);
    const TempFolder scratch;
    const std::string listed = scratch.write("listed", "old");
    const std::string plain = scratch.write("plain", "old");
    if (setxattr(listed.c_str(), "system.posix_acl_access", list.data(), list.size(), 0) != 0) {
        std::cout << "skipped: this file system has no access control lists\n";
        return;
    }
    const auto listAfterWriting = [](const std::string& path) {
        FileStore().write({path, OutputKind::Other, "new"});
        std::string value(100, '\0');
        value.resize(std::max<ssize_t>(
            getxattr(path.c_str(), "system.posix_acl_access", value.data(), value.size()), 0));
        return value;
    };
    CHECK(listAfterWriting(listed) == list);
    REQUIRE(setxattr((scratch / "").c_str(), "system.posix_acl_default", list.data(), list.size(), 0) == 0);
    CHECK_THAT(listAfterWriting(plain), IsEmpty());
}

TEST_CASE("A file with another hard link is refused, and so is the rest of its set") {
    const TempFolder scratch;
    std::filesystem::create_hard_link(scratch.write("one", "old"), scratch / "two");
    const std::vector<Output> outputs{{scratch / "first", OutputKind::Other, "new"},
                                      {scratch / "one", OutputKind::Other, "new"}};
    CHECK_THROWS_AS(FileStore().write(outputs), FileError);
    CHECK(readFile(scratch / "one").bytes == "old");
    CHECK(std::filesystem::hard_link_count(scratch / "two") == 2);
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
