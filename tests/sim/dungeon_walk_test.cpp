#include "bake/proof/story.h"
#include "formats/native/replay_json.h"
#include "sim/walk_script.h"
#include "tests/support/dungeons.h"

using namespace mapkiln;

namespace {

const DungeonPlayer& playerAfter(Game& game, Stride stride, int ticks) {
    game.apply(event::Walk{stride});
    for (int tick = 0; tick < ticks; ++tick) {
        game.tick();
    }
    return game.walker()->player.value();
}

} // namespace

TEST_CASE("The walker stops at a shut lock, spends a key on it, and cannot climb a ledge") {
    Game game(drawnDungeon({"kS.D.>.G"}));
    CHECK(playerAfter(game, {1, 0}, 60).cell() == Cell{2, 0});
    CHECK(game.walker()->feet.x == 3 * kSubcells - Walker::kWidth / 2);
    CHECK(toString(playerAfter(game, {-1, 0}, 60)) == "Holds key");
    CHECK(toString(playerAfter(game, {1, 0}, 66)) == "Holds nothing");
    CHECK(playerAfter(game, {-1, 0}, 60).cell() == Cell{6, 0});
    CHECK(toString(playerAfter(game, {1, 0}, 60)) == "Reached the goal in 10 steps, holding nothing");
    CHECK(playerAfter(game, {-1, 0}, 60).cell() == Cell{7, 0});
}

TEST_CASE("The walker passes over an optional warp, and takes it by stopping or by walking against a wall") {
    Map map = drawnDungeon({"S...#..G"});
    for (const auto& [from, to] : {std::pair(1, 5), std::pair(3, 5), std::pair(5, 3)}) {
        Entity warp{EntityType::Warp, {Cell{from, 0}}, Cell{to, 0}};
        warp[kOptionalField] = true;
        map.entities.emplace("warp-" + std::to_string(from), warp);
    }
    Game game(map);
    CHECK(playerAfter(game, {1, 0}, 20).cell() == Cell{2, 0});
    CHECK(playerAfter(game, {1, 0}, 18).cell() == Cell{5, 0});
    CHECK(playerAfter(game, {}, 10).cell() == Cell{5, 0});
    CHECK(playerAfter(game, {-1, 0}, 7).cell() == Cell{3, 0});
    CHECK(playerAfter(game, {-1, 0}, 20).cell() == Cell{1, 0});
    CHECK(playerAfter(game, {}, 1).cell() == Cell{5, 0});

    Game walked(map);
    playReplay(walked, replayOfWalk(map, prove(map, map.firstStart()).solution.value().steps));
    CHECK(walked.walker()->player->outcome() == DungeonPlayer::Outcome::Won);
}

TEST_CASE("The walker follows any play cell for cell, and its replay saves") {
    Random random(4);
    int plays = 0;
    for (int world = 0; world < 200; ++world) {
        const Map map = noiseDungeon(random);
        const Proof proof = prove(map, map.firstStart());
        for (const std::optional<Play>& play : {proof.solution, proof.softLock}) {
            if (play) {
                ++plays;
                Game game(map);
                playReplay(game, readReplay({"a", writeReplay(replayOfWalk(map, play->steps))}, map));
                CHECK(game.walker()->player->steps() == std::ssize(play->steps));
                CHECK(cellOf(game.walker()->feet) == recordOf(*play, *proof.graph).cells.back());
            }
        }
    }
    CHECK(plays > 80);
}

TEST_CASE("What the walker has taken counts in the hash, and a note does not") {
    const auto hashOn = [](const Map& map) {
        Game game(map);
        playReplay(game, {30, {{0, event::Walk{{1, 0}}}}});
        return motionHash(game);
    };
    Map plain = drawnDungeon({"S....."});
    const Hash before = hashOn(plain);
    plain.entities["note"] = {EntityType::Note, {{1, 0}}};
    CHECK(hashOn(plain) == before);
    CHECK(hashOn(drawnDungeon({"Sk...."})) != before);
}
