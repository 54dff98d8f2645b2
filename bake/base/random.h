#pragma once

#include <cassert>
#include <cstdint>
#include <random>
#include <utility>
#include <vector>

namespace mapkiln {

using Seed = std::uint32_t;

/// Seeded choices that are the same on every platform. The standard fixes what mt19937 yields, but not
/// what its distributions or std::shuffle make of that.
///
/// Draw at most once in an argument list or around an operator: compilers differ in which side goes first.
class Random {
public:
    explicit Random(Seed seed) : engine_(seed) {}

    int below(int count) {
        assert(count > 0);
        return static_cast<int>(engine_() % static_cast<unsigned>(count));
    }
    int between(int least, int most) { return least + below(most - least + 1); }
    bool percent(int chance) { return below(100) < chance; }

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
