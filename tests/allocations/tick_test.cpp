// A program of its own, since a replaced `operator new` would hide mismatched deletes from ASan in other
// tests.
#include "sim/game.h"
#include "tests/support/support.h"

#include <atomic>
#include <cstdlib>

using namespace mapkiln;

namespace {

std::atomic<std::size_t> allocations = 0;

} // namespace

// Replacing these is the one portable way to see an allocation.
void* operator new(std::size_t size) {
    ++allocations;
    void* memory = std::malloc(std::max<std::size_t>(size, 1));
    return memory != nullptr ? memory : throw std::bad_alloc();
}
void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    ++allocations;
    return std::malloc(std::max<std::size_t>(size, 1));
}
void operator delete(void* memory) noexcept {
    std::free(memory);
}
void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}

TEST_CASE("A tick allocates nothing, within the cap or over it") {
    for (const Map& map :
         {generateMap(kTankCombat, kTankCombat.geometry, 2), openField(kTankCombat, kTankCombat.geometry)}) {
        const std::size_t atStart = allocations;
        Game game(map);
        game.apply(event::Route{0, {90, 58}});
        const std::size_t before = allocations;
        REQUIRE(before > atStart);
        for (int tick = 0; tick < 60; ++tick) {
            game.tick();
        }
        const std::size_t after = allocations;
        CHECK(after == before);
    }
}
