#pragma once

#include <cassert>
#include <cstdint>
#include <random>
#include <utility>
#include <vector>

namespace mapkiln {

using Seed = std::uint32_t;

/// Seeded random numbers that are the same on every platform. The standard specifies the output of mt19937,
/// but not that of its distributions or of std::shuffle.
///
/// Call it at most once per argument list or operator expression: evaluation order differs between compilers.
class Random {
public:
    explicit Random(Seed seed) : engine_(seed) {}

    int below(int count) {
        assert(count > 0);
        return static_cast<int>(engine_() % static_cast<unsigned>(count));
    }
    int between(int min, int max) { return min + below(max - min + 1); }
    bool percent(int chance) { return below(100) < chance; }

    /// Fisher-Yates shuffle.
    template <typename T>
    void shuffle(std::vector<T>& items) {
        for (int left = static_cast<int>(items.size()); left > 1; --left) {
            std::swap(items[left - 1], items[below(left)]);
        }
    }

private:
    std::mt19937 engine_;
};

} // namespace mapkiln
