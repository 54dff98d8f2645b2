#include "bake/base/job.h"
#include "bake/base/parallel_for.h"
#include "bake/edits/fixes/fix_all.h"
#include "sim/statistics/batch.h"
#include "tests/support/catch.h"
#include "tests/support/support.h"

#include <thread>

using namespace mapkiln;

TEST_CASE("A job reports its progress, and stops when it is cancelled") {
    Job<void> job([](const Progress& progress) {
        while (true) {
            progress.report(0.25);
            std::this_thread::yield();
        }
    });
    while (job.percent() != 25) {
        std::this_thread::yield();
    }
    CHECK_FALSE(job.isDone());
    job.cancel();
    CHECK_THROWS_AS(job.take(), Cancelled);
}

TEST_CASE("An exception on any thread of a job reaches whoever takes the result") {
    const std::size_t failing = GENERATE(0U, 1U, 7U);
    Job<void> job([failing](const Progress& /*progress*/) {
        parallelFor(8, 3, [failing](std::size_t index) {
            if (index == failing) {
                throw std::bad_alloc();
            }
        });
    });
    CHECK_THROWS_AS(job.take(), std::bad_alloc);
}

TEST_CASE("Fixing and batch playtests can be cancelled") {
    const Progress cancelled;
    cancelled.cancel();
    CHECK_THROWS_AS(fixAll(Baker(faultyMap("wall-on-nest.txt")), {}, FixGoal::FewestCells, cancelled),
                    Cancelled);
    CHECK_THROWS_AS(playBatch(generateMap(kRooms, kRooms.geometry, 1), {4, 1'000'000, 2}, cancelled),
                    Cancelled);
}
