#include "formats/reports/trace_tsv.h"

#include "sim/state_hash.h"

#include <fmt/format.h>

namespace mapkiln {

std::string traceHeader(const Game& game) {
    return game.swarm() ? "tick\tstate\tmotion\ttanks\teffects\tmites\tcrowd\tfields\trng\n"
                        : "tick\tmotion\n";
}

std::string traceRow(const Game& game) {
    std::vector<Hash> columns{motionHash(game)};
    if (game.swarm()) {
        const StateHashes hashes = stateHashes(game);
        columns = {hashes.state, motionHash(game), hashes.tanks,  hashes.effects,
                   hashes.mites, hashes.crowd,     hashes.fields, game.swarm()->dice.state()};
    }
    return fmt::format("{}\t{:08x}\n", game.now(), fmt::join(columns, "\t"));
}

} // namespace mapkiln
