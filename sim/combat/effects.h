#pragma once

#include "sim/position.h"

#include <array>

namespace mapkiln {

enum class BurstKind : std::uint8_t { Kill, Impact };

struct Burst {
    static constexpr int kTicks = 8;

    Position position;
    int timer = 0;
    BurstKind kind = BurstKind::Kill;
};

struct Shake {
    static constexpr int kTicks = 12;

    Cell cell;
    int timer = 0;
};

/// A ring buffer: new entries overwrite the oldest. An expired entry keeps its other values.
template <typename Effect, int Count>
struct EffectRing {
    std::array<Effect, Count> entries;
    int cursor = 0;

    void add(const Effect& effect) {
        entries[cursor] = effect;
        cursor = (cursor + 1) % Count;
    }

    void age() {
        for (Effect& effect : entries) {
            effect.timer = std::max(effect.timer - 1, 0);
        }
    }
};

struct Effects {
    EffectRing<Burst, 256> bursts;
    EffectRing<Shake, 32> shakes;

    void burst(Position position, BurstKind kind) { bursts.add({position, Burst::kTicks, kind}); }

    void shake(Cell cell) {
        for (Shake& running : shakes.entries) {
            if (running.timer > 0 && running.cell == cell) {
                running.timer = Shake::kTicks;
                return;
            }
        }
        shakes.add({cell, Shake::kTicks});
    }
};

} // namespace mapkiln
