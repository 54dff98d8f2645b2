#include "bake/base/wording.h"
#include "cli/arguments.h"
#include "cli/progress_bar.h"
#include "formats/territory/stream.h"

#include <fmt/format.h>

namespace mapkiln {

namespace {

class TerritoryStream final : public Command {
public:
    Help help() const override {
        return {"territory", "Record who holds the ground each second, or verify such a record",
                "mapkiln territory record world.kiln.json --replay patrol.replay.json -o stream.jsonl"};
    }

    std::vector<Parameter> parameters() override {
        std::vector<Parameter> all = map_.with(
            {{.names = "STREAM",
              .help = "For verify: the record to check",
              .value = &stream_,
              .isOptional = true},
             {"--replay", "A replay, or a file of paint events, which needs no MAP", &replay_, "FILE", true},
             {"-o,--out", "For record: the file to write", &out_, "STREAM"}});
        all.front().isOptional = true;
        all.insert(all.begin(), {"ACTION", "record or verify", &action_});
        return all;
    }

    ExitStatus run(const Console& console, FileStore& files) const override {
        const bool records = action_ == "record" && !out_.empty() && stream_.empty();
        if (!records && !(action_ == "verify" && out_.empty() && !map_.path().empty())) {
            throw UsageError(
                "use 'record [MAP] --replay FILE -o STREAM' or 'verify [MAP] --replay FILE STREAM'");
        }

        const bool hasMap = records ? !map_.path().empty() : !stream_.empty();
        const std::optional<Map> map = hasMap ? std::optional(map_.load(console, files).map) : std::nullopt;
        if (records) {
            files.noteInputs({&replay_, 1});
            files.checkOutput(out_, OutputKind::Other);
            std::string lines;
            int count = 0;
            play(map, console, [&](const TerritoryUpdate& update) {
                lines += updateLine(update);
                ++count;
            });
            files.write({out_, OutputKind::Other, lines});
            console.err << fmt::format("wrote {}: {}\n", toUtf8(out_), counted(count, "update"));
            return ExitStatus::Fine;
        }
        std::vector<TerritoryUpdate> updates;
        play(map, console, [&](const TerritoryUpdate& update) { updates.push_back(update); });
        const std::optional<std::string> mismatch =
            firstFalseClaim(readFile(hasMap ? stream_ : map_.path(), kStreamLimit), updates);
        console.out << mismatch.value_or("true: " + counted(updates.size(), "update")) << '\n';
        return mismatch ? ExitStatus::CheckFailed : ExitStatus::Fine;
    }

private:
    void play(const std::optional<Map>& map, const Console& console,
              const std::function<void(const TerritoryUpdate&)>& onUpdate) const {
        try {
            const int wasted =
                ProgressBar(console, ProgressBar::Where::OnlyOnTerminal).run([&](const Progress& progress) {
                    return playTerritory(map, readFile(replay_), onUpdate, progress);
                });
            if (wasted > 0) {
                console.err << fmt::format("{}: note: {} fell on a wall or out of bounds\n", toUtf8(replay_),
                                           counted(wasted, "paint event"));
            }
        } catch (const WireError& error) {
            throw FileError(map_.path(), error.what());
        }
    }

    MapArgument map_;
    std::string action_;
    std::filesystem::path stream_;
    std::filesystem::path replay_;
    std::filesystem::path out_;
};

} // namespace

std::unique_ptr<Command> territoryCommand() {
    return std::make_unique<TerritoryStream>();
}

} // namespace mapkiln
