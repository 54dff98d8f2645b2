#include "tests/bench/battle.h"
#include "tests/bench/suite.h"

#include <stdexcept>

namespace mapkiln_earlier {
std::pair<mapkiln::Seconds, std::uint32_t> playBattle();
} // namespace mapkiln_earlier

namespace mapkiln {

void addTickBenchmarks() {
    measure("Tick", [](benchmark::State&) { return playBattle().first; });
#ifdef MAPKILN_HAS_EARLIER
    measure("Tick: earlier version", [](benchmark::State&) {
        static const std::uint32_t ours = playBattle().second;
        const auto [time, hash] = mapkiln_earlier::playBattle();
        if (hash != ours) {
            throw std::logic_error("the two versions played different games");
        }
        return time;
    });
    compare("A tick, against the earlier version", "Tick: earlier version", "Tick");
#endif
}

} // namespace mapkiln
