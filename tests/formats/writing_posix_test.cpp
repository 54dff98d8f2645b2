#include "formats/writing/file_store.h"
#include "tests/support/catch.h"
#include "tests/support/support.h"

#include <sys/stat.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/xattr.h>
#endif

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

#ifdef __linux__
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
#endif
