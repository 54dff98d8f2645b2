#include "bake/base/parallel_for.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace mapkiln {

int coreCount() {
    static const int count = std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
    return count;
}

void parallelFor(std::size_t count, int threads, const std::function<void(std::size_t index)>& work) {
    std::atomic<std::size_t> next = 0;
    const auto takeIndices = [&] {
        try {
            for (std::size_t index = next++; index < count; index = next++) {
                work(index);
            }
        } catch (...) {
            next = count;
            throw;
        }
    };
    std::vector<std::future<void>> helpers;
    while (helpers.size() + 1 < std::min<std::size_t>(threads, count)) {
        // With both launch policies, if a thread cannot be started the other threads do its work.
        helpers.push_back(std::async(std::launch::async | std::launch::deferred, takeIndices));
    }
    takeIndices();
    for (std::future<void>& helper : helpers) {
        helper.get();
    }
}

} // namespace mapkiln
