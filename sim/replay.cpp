#include "sim/replay.h"

#include "bake/base/wording.h"
#include "bake/map/patch.h"

namespace mapkiln {

Map ReplayStart::of(Map map) const {
    for (const auto& [cell, tile] : cells) {
        map.terrain.set(cell, tile);
    }
    if (!starts.empty()) {
        assignStarts(map.entities, starts);
    }
    if (!nests.empty()) {
        assignNests(map.entities, nests);
    }
    for (const auto& [name, value] : tunables) {
        map.settings.tunables.*findNamed(kTunables, name)->field = value;
    }
    return map;
}

std::size_t applyDueEvents(Game& game, std::span<const TimedEvent> events) {
    const auto isDue = [&](std::size_t index) {
        return index < events.size() && events[index].tick == game.now();
    };
    const auto toggleAt = [&](std::size_t index) {
        return isDue(index) ? std::get_if<event::ToggleWall>(&events[index].event) : nullptr;
    };
    std::size_t next = 0;
    while (isDue(next)) {
        if (toggleAt(next) == nullptr) {
            game.apply(events[next++].event);
            continue;
        }
        // A brush stroke or a fill is many toggles, so rebake once for all of them. A large L2 is left out:
        // the game finds the same routes without it, far sooner than it could be baked at every painted tick.
        Terrain terrain = game.world().terrain();
        for (; toggleAt(next) != nullptr; ++next) {
            terrain.set(toggleAt(next)->cell, inverted(terrain[toggleAt(next)->cell]));
        }
        PathTables tables = game.world().tables;
        tables.rebake(terrain, Patch::between(tables.terrain(), terrain).touchedScreens(terrain.geometry()),
                      game.world().setup.edgeCap, {.cpu = {}, .maxPointsAtOnce = kQuickL2Points});
        game.changeWalls(std::move(tables));
    }
    return next;
}

void playReplay(Game& game, const Replay& replay, const std::function<void(const Game&)>& watch) {
    std::span<const TimedEvent> events = replay.events;
    if (watch) {
        watch(game);
    }
    while (game.now() < replay.ticks) {
        events = events.subspan(applyDueEvents(game, events));
        game.tick();
        if (watch) {
            watch(game);
        }
    }
}

} // namespace mapkiln
