#include "cli/arguments.h"
#include "cli/progress_bar.h"
#include "formats/reports/batch/reports.h"
#include "sim/replay.h"

#include <fmt/format.h>

#include <utility>

namespace mapkiln {

namespace {

class BatchPlaytest final : public Command {
public:
    Help help() const override {
        return {"playtest", "Play many seeds with patrolling tanks, and report how the map plays",
                "mapkiln playtest world.kiln.json --seeds 16 --report playtest.html"};
    }

    std::vector<Parameter> parameters() override {
        return map_.with(
            {{"--seeds", fmt::format("How many games (default: {})", seeds_), &seeds_, "N"},
             {"--ticks", fmt::format("Ticks per game (default: {})", ticks_), &ticks_, "N"},
             {"--threads", "How many threads (default: one per core); results do not depend on it", &threads_,
              "N"},
             {"--against", "Also play this map, on the same seeds and trips, and report what changed from it",
              &against_, "OTHER"},
             {"--json", "Print the report as JSON", &json_},
             {"--report", "Also write a page with heat maps", &report_, "OUT.html"}});
    }

    ExitStatus run(const Console& console, FileStore& files) const override {

        const BatchPlan plan{parseNumber(seeds_, "--seeds", 1, 65535),
                             static_cast<Tick>(parseNumber(ticks_, "--ticks", 1, kMaxReplayTicks)),
                             threads_.empty() ? 0 : parseNumber(threads_, "--threads", 1, 1024)};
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
        return ExitStatus::Fine;
    }

private:
    MapArgument map_;
    std::string seeds_ = std::to_string(BatchPlan().seeds);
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
