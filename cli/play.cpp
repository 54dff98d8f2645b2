#include "cli/arguments.h"
#include "cli/progress_bar.h"
#include "formats/native/replay_json.h"
#include "formats/reports/trace_tsv.h"
#include "sim/state_hash.h"

#include <fmt/core.h>

namespace mapkiln {

namespace {

class PlayBack final : public Command {
public:
    Help help() const override {
        return {"play", "Run a replay and print the state's hash",
                "mapkiln play world.kiln.json --replay patrol.replay.json"};
    }

    std::vector<Parameter> parameters() override {
        return map_.with({{"--replay", "The ticks to run, and the events in them", &replay_, "FILE", true},
                          {"--trace", "Print the hashes of every tick, separated by tabs", &trace_}});
    }

    ExitStatus run(const Console& console, FileStore& files) const override {
        const Map map = map_.load(console, files).map;
        const Replay replay = readReplay(readFile(replay_), map);
        Game game(replay.opening.of(map));
        if (trace_) {
            console.out << traceHeader(game);
            playReplay(game, replay, [&](const Game& played) { console.out << traceRow(played); });
            return ExitStatus::Fine;
        }
        ProgressBar(console, ProgressBar::Where::OnlyOnTerminal).run([&](const Progress& progress) {
            playReplay(game, replay,
                       [&](const Game& played) { progress.report(played.now() / (replay.ticks + 1.0)); });
        });
        const std::string state = game.swarm() ? fmt::format(" state {:08x}", stateHashes(game).state) : "";
        console.out << fmt::format("tick {}{} motion {:08x}\n", game.now(), state, motionHash(game));
        if (game.walker()) {
            console.out << "walker " << describePosition(map.geometry(), game.walker()->feet) << '\n';
            if (game.walker()->player) {
                console.out << toString(*game.walker()->player) << '\n';
            }
        }
        if (replay.hash && replay.hash != finalHash(game)) {
            console.err << fmt::format(
                "{}: note: the final hash was {:08x} when it was recorded, so the map has changed since\n",
                toUtf8(replay_), *replay.hash);
        }
        return ExitStatus::Fine;
    }

private:
    MapArgument map_;
    std::filesystem::path replay_;
    bool trace_ = false;
};

} // namespace

std::unique_ptr<Command> playCommand() {
    return std::make_unique<PlayBack>();
}

} // namespace mapkiln
