// Runs the benchmarks in a shuffled order, several times each, and prints the ratios of their medians.
#include "bake/edits/generate/generator.h"
#include "bake/paths/edge_points.h"
#include "tests/bench/suite.h"

#include <fmt/core.h>

#include <filesystem>

namespace mapkiln {

namespace {

struct Comparison {
    std::string label;
    std::string slower;
    std::string faster;
};

std::vector<Comparison>& comparisons() {
    static std::vector<Comparison> all;
    return all;
}

class RatioReporter : public benchmark::ConsoleReporter {
public:
    RatioReporter() : ConsoleReporter(OO_None) {}

    void ReportRuns(const std::vector<Run>& runs) override {
        for (const Run& run : runs) {
            if (run.aggregate_name == "median") {
                medians_[run.run_name.function_name] = run;
            }
        }
    }

    void Finalize() override {
        fmt::print("{:48}{:>12}\n", "Median", "ms");
        for (const auto& [name, run] : medians_) {
            fmt::print("{:48}{:12.4f}", name, run.GetAdjustedRealTime());
            for (const auto& [counter, value] : run.counters) {
                fmt::print("  {} {:.1f}", counter, value.value);
            }
            fmt::print("\n");
        }
        fmt::print("\n{:48}{:>12}\n", "Ratio", "times");
        for (const auto& [label, slower, faster] : comparisons()) {
            if (medians_.contains(slower) && medians_.contains(faster)) {
                fmt::print("{:48}{:12.2f}\n", label,
                           medians_[slower].GetAdjustedRealTime() / medians_[faster].GetAdjustedRealTime());
            }
        }
    }

private:
    std::map<std::string, Run> medians_;
};

} // namespace

void measure(const std::string& name, std::function<Seconds(benchmark::State&)> once, int repetitions) {
    benchmark::RegisterBenchmark(name.c_str(),
                                 [once = std::move(once)](benchmark::State& state) {
                                     while (state.KeepRunning()) {
                                         state.SetIterationTime(once(state).count());
                                     }
                                 })
        ->UseManualTime()
        ->Unit(benchmark::kMillisecond)
        ->Iterations(1)
        ->Repetitions(repetitions);
}

void compare(const std::string& label, const std::string& slower, const std::string& faster) {
    comparisons().push_back({label, slower, faster});
}

Seconds medianOf(std::vector<Seconds> times) {
    std::sort(times.begin(), times.end());
    return times[times.size() / 2];
}

std::string scratchFile(const std::string& name) {
    const std::filesystem::path folder =
        std::filesystem::path(MAPKILN_PROGRAM).parent_path().parent_path() / "bench";
    std::filesystem::create_directories(folder);
    return (folder / name).string();
}

const Map& usualWorld() {
    static const Map map = generateMap(kTankCombat, kTankCombat.geometry, 1);
    return map;
}

const Map& largeWorld() {
    static const Map map = generateMap(kRooms, {{32, 20}, kTankCombat.geometry.screenSize, true}, 1);
    return map;
}

} // namespace mapkiln

int main(int argc, char** argv) {
    using namespace mapkiln;
    std::string shuffle = "--benchmark_enable_random_interleaving=true";
    std::vector<char*> arguments(argv, argv + argc);
    arguments.insert(arguments.begin() + 1, shuffle.data());
    int count = argc + 1;
    benchmark::Initialize(&count, arguments.data());
    if (benchmark::ReportUnrecognizedArguments(count, arguments.data())) {
        return 2;
    }
    benchmark::AddCustomContext("Edge points", fmt::format("{} in 8x8, {} in 32x20",
                                                           EdgePoints(usualWorld().terrain).count(),
                                                           EdgePoints(largeWorld().terrain).count()));
    addEditBenchmarks();
    addWorldBenchmarks();
    addDungeonBenchmarks();
    addRouteBenchmarks();
    addTickBenchmarks();
    addProgramBenchmarks();
    RatioReporter reporter;
    benchmark::RunSpecifiedBenchmarks(&reporter);
    return 0;
}
