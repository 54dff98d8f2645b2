#pragma once

#include "bake/map/map.h"

#include <benchmark/benchmark.h>

#include <chrono>
#include <ctime>
#include <functional>
#include <string>

namespace mapkiln {

using Seconds = std::chrono::duration<double>;

/// Registers a benchmark. Each call of `once` does the work and says how long the part that counts took.
void measure(const std::string& name, std::function<Seconds(benchmark::State&)> once, int repetitions = 11);
/// Has the ratio of two benchmarks' median times printed at the end.
void compare(const std::string& label, const std::string& slower, const std::string& faster);

template <typename Work>
Seconds timed(Work work) {
    const auto began = std::chrono::steady_clock::now();
    work();
    return std::chrono::steady_clock::now() - began;
}

/// For work on one thread. Other programs disturb this less than they do the clock on the wall.
template <typename Work>
Seconds processorTimeOf(Work work) {
    const std::clock_t began = std::clock();
    work();
    return Seconds(static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC);
}

Seconds medianOf(std::vector<Seconds> times);

/// A path in the working folder of the benchmarks.
std::string scratchFile(const std::string& name);

/// A generated 8 x 8 world of about 200 edge points, and one of ten times the screens.
const Map& usualWorld();
const Map& largeWorld();

void addEditBenchmarks();
void addWorldBenchmarks();
void addDungeonBenchmarks();
void addRouteBenchmarks();
void addTickBenchmarks();
void addProgramBenchmarks();

} // namespace mapkiln
