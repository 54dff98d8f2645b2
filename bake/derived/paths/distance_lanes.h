#pragma once

#include "bake/derived/paths/cpu_options.h"

#include <array>
#include <cstdint>
#include <cstring>
#include <limits>
#include <utility>

namespace mapkiln {

/// The distances from one place to as many targets as fill some cache lines. The type's greatest value means
/// no way, and sums stop there.
///
/// Both tables are baked a strip of targets at a time, by offering each place its neighbours' strips until
/// nothing falls. That is Bellman-Ford for all those targets at once, with no branch on any distance.
template <typename Distance, int VectorBytes, int CacheLines>
class alignas(64) DistanceLanes {
    static constexpr int kLanes = VectorBytes / sizeof(Distance);
    static constexpr int kParts = 64 * CacheLines / VectorBytes;

    using Lanes [[gnu::vector_size(VectorBytes)]] = Distance;
    /// As a template's argument a bare vector would lose its size.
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

    /// To the distances of a place that is so many steps away.
    [[gnu::always_inline]] void lowerTo(const DistanceLanes& other, Distance steps) {
        Lanes added;
        spread(steps, added, std::make_index_sequence<kLanes>{});
        for (int part = 0; part < kParts; ++part) {
            Lanes offer = other.parts_[part].lanes;
            lower(offer, ~added);
            lower(parts_[part].lanes, offer + added);
        }
    }

    [[gnu::always_inline]] void addStep() {
        for (Part& part : parts_) {
            lower(part.lanes, ~Lanes{} - 1);
            part.lanes += 1;
        }
    }

    /// Keeps one more than the greatest distance seen. Adding one turns "no way" into zero.
    [[gnu::always_inline]] void raiseBeyond(const DistanceLanes& other) {
        for (int part = 0; part < kParts; ++part) {
            const Lanes ours = parts_[part].lanes;
            const Lanes theirs = other.parts_[part].lanes + 1;
            parts_[part].lanes = ours > theirs ? ours : theirs;
        }
    }

    /// Gathers the differences between pairs of strips, so that they need be looked at only once.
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
    /// Given a scalar, GCC would fill a wide vector lane by lane, before it knows which unit this is for.
    template <std::size_t... Lane>
    [[gnu::always_inline]] static void spread(Distance distance, Lanes& lanes,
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

/// Calls `kernel.run<VectorBytes>()`, compiled for the unit. Only what is inlined into it gains by that.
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
