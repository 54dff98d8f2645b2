#include "bake/paths/path_tables.h"
#include "tests/bench/suite.h"
#include "tests/textbook/textbook_bake.h"

namespace mapkiln {

namespace {

template <typename Bake>
void addBake(const std::string& name, int times, Bake bake) {
    measure(name, [times, bake](benchmark::State&) {
        std::vector<Seconds> taken(times);
        for (Seconds& time : taken) {
            time = timed([&] { benchmark::DoNotOptimize(bake()); });
        }
        return medianOf(taken);
    });
}

void addOurs(const std::string& name, const Map& map, CpuOptions cpu) {
    addBake(name, &map == &usualWorld() ? 41 : 1,
            [&map, cpu] { return PathTables(map.terrain, map.settings.edgeCap, {cpu}); });
}

} // namespace

void addWorldBenchmarks() {
    addBake("World: textbook", 3, [] { return TextbookBake(usualWorld().terrain); });
    addOurs("World: one thread", usualWorld(), {.threads = 1});
    addOurs("World: one thread, baseline vectors", usualWorld(), {VectorUnit::Baseline, 1});
    addOurs("World: two threads", usualWorld(), {.threads = 2});
    addOurs("World: one thread, 32x20", largeWorld(), {.threads = 1});
    addOurs("World: two threads, 32x20", largeWorld(), {.threads = 2});
    compare("The world, against the textbook", "World: textbook", "World: one thread");
    compare("The same with baseline vectors", "World: textbook", "World: one thread, baseline vectors");
    compare("The world, two threads against one", "World: one thread", "World: two threads");
    compare("The same for 32x20", "World: one thread, 32x20", "World: two threads, 32x20");
}

} // namespace mapkiln
