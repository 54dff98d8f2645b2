#include "editor/core/files/autosave.h"
#include "formats/io/file_error.h"
#include "tests/support/killing.h"
#include "tests/support/support.h"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

using namespace mapkiln;

namespace {

/// Its status is 0, or 2 after a `FileError`.
pid_t inAnotherProcess(const std::function<void()>& work) {
    const pid_t child = fork();
    if (child == 0) {
        try {
            work();
        } catch (const FileError&) {
            _exit(2);
        }
        _exit(0);
    }
    REQUIRE(child > 0);
    return child;
}

} // namespace

TEST_CASE("Killed at each moment of an autosave, the copy is whole and is never taken for another map") {
    const TempFolder scratch;
    const Autosave autosave(scratch / "window");
    const Map old = generateMap(kRooms, kRooms.geometry, 1);
    const Map fresh = generateMap(kRooms, kRooms.geometry, 2);
    const std::string origin = GENERATE("old.kiln.json", "another.kiln.json", "");
    const auto startWriting = [&] {
        return inAnotherProcess([&] {
            beTraced();
            autosave.write({fresh, origin, "the new base"});
        });
    };
    int stop = 0;
    for (bool wasKilled = true; wasKilled;) {
        autosave.write({old, "old.kiln.json", "the old base"});
        ++stop;
        wasKilled = killAtStop(scratch / "", startWriting, stop) == stop;
        CAPTURE(origin, stop);
        if (!autosave.exists()) {
            // Only the copy of a map that is no longer open may go.
            REQUIRE(wasKilled);
            REQUIRE(origin != "old.kiln.json");
        } else if (autosave.read().map == fresh) {
            REQUIRE(autosave.read().path == origin);
        } else {
            REQUIRE(wasKilled);
            REQUIRE(autosave.read().map == old);
            REQUIRE(autosave.read().path == "old.kiln.json");
            REQUIRE(autosave.read().base == "the old base");
        }
    }
    CHECK(stop > 10);
}

TEST_CASE("An autosave with no room fails, and keeps the copy before it") {
    const TempFolder scratch;
    const Autosave autosave(scratch / "window");
    const Map old = generateMap(kRooms, kRooms.geometry, 1);
    autosave.write({old, "a.kiln.json", {}});
    const pid_t child = inAnotherProcess([&] {
        const rlimit room{256, 256};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &room);
        autosave.write({generateMap(kRooms, kRooms.geometry, 2), "a.kiln.json", {}});
    });
    int status = 0;
    REQUIRE(waitpid(child, &status, 0) == child);
    CHECK(WEXITSTATUS(status) == 2);
    CHECK(autosave.read().map == old);
}
