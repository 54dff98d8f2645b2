#include "cli/arguments.h"
#include "cli/progress_bar.h"
#include "formats/reports/batch/reports.h"
#include "sim/replay.h"
#include "sim/statistics/played_targets.h"

#include <fmt/format.h>

#include <utility>

namespace mapkiln {

namespace {

class BatchPlaytest final : public Command {
public:
    Help help() const override {
        return {"playtest",
                "Play many seeds with patrolling tanks, report how the map plays, and judge its targets",
                "mapkiln playtest world.kiln.json --report playtest.html"};
    }

    std::vector<Parameter> parameters() override {
        return map_.with(
            {{"--seeds",
              "Play exactly this many games (default: until the targets and main measures are settled)",
              &seeds_, "N"},
             {"--max-seeds",
              fmt::format("Without --seeds, stop after this many games (default: {})", BatchPlan().maxSeeds),
              &maxSeeds_, "N"},
             {"--ticks", fmt::format("Ticks per game (default: {})", ticks_), &ticks_, "N"},
             {"--threads", "How many threads (default: one per core); results do not depend on it", &threads_,
              "N"},
             {"--against", "Also play this map, on the same seeds and trips, and report what changed from it",
              &against_, "OTHER"},
             {"--json", "Print the report as JSON", &json_},
             {"--report", "Also write a page with heat maps", &report_, "OUT.html"}});
    }

    ExitStatus run(const Console& console, FileStore& files) const override {
        if (!seeds_.empty() && !maxSeeds_.empty()) {
            throw UsageError("--seeds plays exactly that many games, so it cannot go with --max-seeds");
        }
        const BatchPlan plan{
            seeds_.empty() ? std::nullopt : std::optional(parseNumber(seeds_, "--seeds", 1, 65535)),
            static_cast<Tick>(parseNumber(ticks_, "--ticks", 1, kMaxReplayTicks)),
            threads_.empty() ? 0 : parseNumber(threads_, "--threads", 1, 1024),
            maxSeeds_.empty() ? BatchPlan().maxSeeds : parseNumber(maxSeeds_, "--max-seeds", 2, 65535)};
        const Map map = map_.load(console, files).map;
        const std::optional<Map> other =
            against_.empty() ? std::nullopt : std::optional(map_.load(against_, console, files).map);
        if (const std::optional<std::string> reason = other ? whyNotComparable(map, *other) : std::nullopt) {
            throw UsageError(fmt::format("{} and {} cannot be compared: {}", toUtf8(map_.path()),
                                         toUtf8(against_), *reason));
        }
        if (!report_.empty()) {
            files.checkOutput(report_, OutputKind::Other);
        }
        const PlaytestBatch batch =
            ProgressBar(console, ProgressBar::Where::Everywhere).run([&](const Progress& progress) {
                return other ? playAgainst(map, *other, plan, progress) : playBatch(map, plan, progress);
            });
        console.out << (json_ ? batchJson(map, batch) : batchText(map, batch));
        if (!report_.empty()) {
            files.write({report_, OutputKind::Other,
                         batchHtml(map, batch, toUtf8(map_.path().filename()), toUtf8(against_.filename()))});
        }
        return areAllMet(judgePlayedTargets(map, batch)) ? ExitStatus::Fine : ExitStatus::CheckFailed;
    }

private:
    MapArgument map_;
    std::string seeds_;
    std::string maxSeeds_;
    std::string ticks_ = std::to_string(BatchPlan().ticks);
    std::string threads_;
    std::filesystem::path against_;
    std::filesystem::path report_;
    bool json_ = false;
};

} // namespace

std::unique_ptr<Command> playtestCommand() {
    return std::make_unique<BatchPlaytest>();
}

} // namespace mapkiln
