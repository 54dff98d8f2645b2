#include "bake/derived/paths/machine.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace mapkiln {

std::string_view toString(VectorUnit unit) {
    return unit == VectorUnit::Avx2 ? "AVX2" : "baseline";
}

std::span<const VectorUnit> vectorUnits() {
    static constexpr std::array kUnits{VectorUnit::Baseline, VectorUnit::Avx2};
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2")) {
        return kUnits;
    }
#endif
    return std::span(kUnits).first(1);
}

int coreCount() {
    static const int count = std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
    return count;
}

void shareOut(std::size_t count, int threads, const std::function<void(std::size_t job)>& work) {
    std::atomic<std::size_t> next = 0;
    const auto takeJobs = [&] {
        for (std::size_t job = next++; job < count; job = next++) {
            work(job);
        }
    };
    std::vector<std::future<void>> helpers;
    while (helpers.size() + 1 < std::min<std::size_t>(threads, count)) {
        // With both policies, a thread that cannot be had leaves its share to the others.
        helpers.push_back(std::async(std::launch::async | std::launch::deferred, takeJobs));
    }
    takeJobs();
    for (std::future<void>& helper : helpers) {
        helper.get();
    }
}

} // namespace mapkiln
