#pragma once

#include "bake/paths/cpu_options.h"

#include <array>
#include <cstdint>
#include <cstring>
#include <limits>
#include <utility>

namespace mapkiln {

/// The distances from one node to a batch of targets, one per SIMD lane, filling `CacheLines` cache lines.
/// The type's maximum means unreachable, and additions saturate there.
///
/// L1 and L2 are both baked one batch of targets at a time, by relaxing each node against its neighbours
/// until no distance decreases. This is Bellman-Ford for the whole batch at once, with no branch on any
/// distance.
template <typename Distance, int VectorBytes, int CacheLines>
class alignas(64) DistanceLanes {
    static constexpr int kLanes = VectorBytes / sizeof(Distance);
    static constexpr int kParts = 64 * CacheLines / VectorBytes;

    using Lanes [[gnu::vector_size(VectorBytes)]] = Distance;
    /// A wrapper, because a bare vector type loses its size attribute when used as a template argument.
    struct Part {
        Lanes lanes;
    };

public:
    static constexpr int kTargets = kParts * kLanes;
    static constexpr Distance kNone = std::numeric_limits<Distance>::max();

    [[gnu::always_inline]] void clear() {
        for (Part& part : parts_) {
            part.lanes = ~Lanes{};
        }
    }

    Distance operator[](int target) const { return parts_[target / kLanes].lanes[target % kLanes]; }
    void set(int target, Distance distance) { parts_[target / kLanes].lanes[target % kLanes] = distance; }

    [[gnu::always_inline]] void copyTo(Distance* out, int first, int count) const {
        if (count == kTargets) {
            std::memcpy(out, parts_.data(), sizeof parts_);
        } else {
            std::memcpy(out, reinterpret_cast<const Distance*>(parts_.data()) + first,
                        count * sizeof(Distance));
        }
    }

    [[gnu::always_inline]] void lowerTo(const DistanceLanes& other) {
        for (int part = 0; part < kParts; ++part) {
            lower(parts_[part].lanes, other.parts_[part].lanes);
        }
    }

    /// Relaxes against a node that is `steps` away: `min(this, other + steps)` in each lane.
    [[gnu::always_inline]] void lowerTo(const DistanceLanes& other, Distance steps) {
        Lanes added;
        broadcast(steps, added, std::make_index_sequence<kLanes>{});
        for (int part = 0; part < kParts; ++part) {
            Lanes candidate = other.parts_[part].lanes;
            lower(candidate, ~added);
            lower(parts_[part].lanes, candidate + added);
        }
    }

    [[gnu::always_inline]] void addStep() {
        for (Part& part : parts_) {
            lower(part.lanes, ~Lanes{} - 1);
            part.lanes += 1;
        }
    }

    /// Tracks the maximum distance plus one in each lane. Adding one wraps "unreachable" to zero.
    [[gnu::always_inline]] void trackMaxPlusOne(const DistanceLanes& other) {
        for (int part = 0; part < kParts; ++part) {
            const Lanes ours = parts_[part].lanes;
            const Lanes theirs = other.parts_[part].lanes + 1;
            parts_[part].lanes = ours > theirs ? ours : theirs;
        }
    }

    /// Accumulates before-and-after differences, so that a sweep tests for change only once.
    class Changes {
    public:
        [[gnu::always_inline]] void note(const DistanceLanes& before, const DistanceLanes& after) {
            for (int part = 0; part < kParts; ++part) {
                bits_.lanes |= before.parts_[part].lanes ^ after.parts_[part].lanes;
            }
        }

        [[gnu::always_inline]] bool any() const {
            std::array<std::uint64_t, VectorBytes / sizeof(std::uint64_t)> words{};
            std::memcpy(words.data(), &bits_, sizeof words);
            std::uint64_t all = 0;
            for (const std::uint64_t word : words) {
                all |= word;
            }
            return all != 0;
        }

    private:
        Part bits_{};
    };

private:
    /// Uses a shuffle because GCC would expand a scalar lane by lane, before it knows the target instruction
    /// set.
    template <std::size_t... Lane>
    [[gnu::always_inline]] static void broadcast(Distance distance, Lanes& lanes,
                                                 std::index_sequence<Lane...> /*all*/) {
        const Lanes first{distance};
        lanes = __builtin_shufflevector(first, first, (0 * Lane)...);
    }

    [[gnu::always_inline]] static void lower(Lanes& lanes, const Lanes& other) {
        const Lanes ours = lanes;
        const Lanes theirs = other;
        lanes = ours < theirs ? ours : theirs;
    }

    std::array<Part, kParts> parts_;
};

#ifdef __x86_64__
template <typename Kernel>
[[gnu::target("avx2"), gnu::flatten]] void runWithAvx2(Kernel& kernel) {
    kernel.template run<32>();
}
#endif

/// Calls `kernel.run<VectorBytes>()`, compiled for `unit`. Only code inlined into it uses that instruction
/// set.
template <typename Kernel>
void runWith([[maybe_unused]] VectorUnit unit, Kernel&& kernel) {
#ifdef __x86_64__
    if (unit == VectorUnit::Avx2) {
        runWithAvx2(kernel);
        return;
    }
#endif
    kernel.template run<16>();
}

} // namespace mapkiln
