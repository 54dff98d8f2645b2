#include "sim/replay.h"

namespace mapkiln {

void playReplay(Game& game, const Replay& replay, const std::function<void(const Game&)>& watch) {
    auto next = replay.events.begin();
    if (watch) {
        watch(game);
    }
    while (game.now() < replay.ticks) {
        for (; next != replay.events.end() && next->tick == game.now(); ++next) {
            game.apply(next->event);
        }
        game.tick();
        if (watch) {
            watch(game);
        }
    }
}

} // namespace mapkiln
