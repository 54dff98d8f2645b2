#include "formats/git/revision.h"
#include "tests/support/git.h"

namespace mapkiln {

namespace {

/// Folders end in a slash, and symbolic links in an at sign.
std::set<std::string> namesSeenIn(const std::string& folder) {
    std::set<std::string> names;
    std::error_code error;
    for (const FolderEntry& entry : fileTree().entriesOf(folder, error)) {
        names.insert(toUtf8(entry.name) + (entry.isFolder ? "/" : "") + (entry.isLink ? "@" : ""));
    }
    return names;
}

} // namespace

TEST_CASE("A revision shows the files as they were, under today's paths") {
    const TempFolder folder;
    runWithGit(folder, "ln -s gone/deep short && ln -s loop loop");
    folder.write("maps/a b\n.txt", std::string("old\0bytes", 9));
    folder.write("gone/deep/c.txt", "c");
    folder.write("empty.txt", "");
    SECTION("with SHA-1") {}
    SECTION("with SHA-256") {
        runWithGit(folder, "git init -q -b main --object-format=sha256");
    }
    commitAll(folder);
    runWithGit(folder, "rm -r gone short && ln -s maps short");
    folder.write("maps/a b\n.txt", "new");
    folder.write("maps/added.txt", "new");

    GitRevision revision(folder / "maps", "HEAD");
    {
        const ReadingFrom reading(revision);
        CHECK(readFile(folder / "maps/a b\n.txt").bytes == std::string("old\0bytes", 9));
        CHECK(readFile(folder / "short/../deep/c.txt").bytes == "c");
        CHECK(contentsOf(folder / "empty.txt") == "");
        CHECK(contentsOf(folder / "maps/added.txt") == std::nullopt);
        CHECK(contentsOf(folder / "loop") == std::nullopt);
        CHECK(namesSeenIn(folder / "") ==
              std::set<std::string>{"empty.txt", "gone/", "loop@", "maps/", "short/@"});
        CHECK_THROWS_WITH(readFile(folder / "maps/a b\n.txt", Limit{3, "bytes"}), Contains("3 bytes"));
        CHECK(readFile(folder / "gone/deep/c.txt").bytes == "c");
    }
    CHECK(readFile(folder / "maps/a b\n.txt").bytes == "new");
    CHECK(runWithGit(folder, "git stash list; git worktree list | wc -l | tr -d ' '") == "1\n");
}

TEST_CASE("A revision takes ignored and outside files from the disk, and a submodule from its own commit") {
    const TempFolder folder;
    folder.write("game/.gitignore", "bought/\n");
    folder.write("game/bought/tiles.tsx", "bought");
    folder.write("game/data/town.txt", "old");
    folder.write("outside.txt", "outside");
    runWithGit(folder, "cd game/data && git init -q -b main && git add -A && git commit -qm Data && cd .. && "
                       "git init -q -b main && git add -A 2>/dev/null && git commit -qm Game && "
                       "cd data && echo new > town.txt && git commit -qam Later");

    GitRevision revision(folder / "game", "main");
    const ReadingFrom reading(revision);
    CHECK(readFile(folder / "game/data/town.txt").bytes == "old");
    CHECK(readFile(folder / "game/bought/tiles.tsx").bytes == "bought");
    CHECK(readFile(folder / "game/data/../../outside.txt").bytes == "outside");
    CHECK(revision.isOnDisk(folder / "game/bought/tiles.tsx"));
    CHECK_FALSE(revision.isOnDisk(folder / "game/data/town.txt"));
}

TEST_CASE("A pointer to a large file is read through git's filter") {
    const TempFolder folder;
    folder.write("town.txt", "version 1\noid sha256:abc\nsize 4\n");
    folder.write(".gitattributes", "town.txt filter=large\n");
    commitAll(folder);
    runWithGit(folder, "git config filter.large.smudge 'cat >/dev/null; echo real'");
    CHECK(GitRevision(folder / "", "HEAD").bytesOf(folder / "town.txt", kFileLimit) == "real\n");
}

TEST_CASE("What is no revision is refused, and is never taken for an option of git's") {
    const TempFolder folder;
    commitAll(folder);
    for (const char* name : {"nowhere", "--all", "HEAD..HEAD", "^HEAD"}) {
        CHECK_THROWS_WITH(GitRevision(folder / "", name), Contains("has no revision"));
    }
}

} // namespace mapkiln
