#include "sim/territory/territory.h"

#include <algorithm>
#include <utility>

namespace mapkiln {

void Territory::Layers::add(const Layer& layer) {
    if (count == kCapacity) {
        dropOldest();
    }
    list[(first + count++) % kCapacity] = layer;
    totals[static_cast<int>(layer.team)] += layer.amount;
}

void Territory::Layers::dropOldest() {
    totals[static_cast<int>(oldest().team)] -= oldest().amount;
    first = static_cast<std::uint8_t>((first + 1) % kCapacity);
    --count;
}

Territory::Territory(const TerritoryRules& rules)
    : rules_(rules), states_(rules.size), paintable_(rules.size.area()) {}

std::optional<Cell> Territory::cellAt(GroundPoint point) const {
    // In half cells, so that a grid with odd sides is centred too.
    const auto along = [&](Millimetres fromMiddle, int cells) {
        const Millimetres doubled = 2 * fromMiddle + cells * rules_.cellSize;
        return doubled < 0 ? -1
                           : static_cast<int>(std::min<Millimetres>(doubled / (2 * rules_.cellSize), cells));
    };
    const Cell cell{along(point.x - rules_.origin.x, size().width),
                    along(point.z - rules_.origin.z, size().height)};
    return states_.cells().contains(cell) ? std::optional(cell) : std::nullopt;
}

Coverage Territory::coverage() const {
    const auto share = [&](std::int64_t hundredths) {
        return paintable_ == 0 ? 0 : static_cast<int>((100 * hundredths + paintable_ / 2) / paintable_);
    };
    constexpr int kOrange = static_cast<int>(Owner::Orange);
    constexpr int kBlue = static_cast<int>(Owner::Blue);
    return {share(100 * cells_[kOrange]), share(100 * cells_[kBlue]),
            share(100 * (paintable_ - cells_[kOrange] - cells_[kBlue])), share(weights_[kOrange]),
            share(weights_[kBlue])};
}

void Territory::paint(Cell centre, const Paint& paint) {
    // Clip to one copy of a wrapping grid, or a cell could get two layers.
    const CellRect reach = rules_.wraps
                               ? CellRect{centre + Offset{-size().width / 2, -size().height / 2}, size()}
                               : states_.cells();
    for (const Cell raw : CellRect::around(centre, paint.radius).within(reach)) {
        const Offset offset = raw - centre;
        const Cell cell{floorMod(raw.x, size().width), floorMod(raw.y, size().height)};
        if (offset.dx * offset.dx + offset.dy * offset.dy <= paint.radius * paint.radius &&
            states_[cell].isPaintable) {
            addLayer(cell, paint);
        }
    }
}

void Territory::paintEach(std::span<const Cell> cells, Team team) {
    // The layers of a whole world do not fit the nearest caches, and waiting for them is most of the cost.
    // Asking for them all at once would overflow the processor's queue of loads.
    constexpr std::size_t kAhead = 6;
    for (std::size_t at = 0; at < cells.size() + 2 * kAhead; ++at) {
        if (at < cells.size()) {
            __builtin_prefetch(&states_[cells[at]]);
        }
        if (const std::size_t next = at - kAhead; next < cells.size() && states_[cells[next]].layers >= 0) {
            const Layers& layers = layers_[states_[cells[next]].layers];
            __builtin_prefetch(&layers.totals);
            __builtin_prefetch(&layers.list[Layers::kCapacity / 2]);
            __builtin_prefetch(&layers.list.back());
        }
        if (const std::size_t now = at - 2 * kAhead; now < cells.size() && states_[cells[now]].isPaintable) {
            addLayer(cells[now], {.team = team, .radius = 0});
        }
    }
}

void Territory::addLayer(Cell cell, const Paint& paint) {
    if (states_[cell].layers < 0) {
        states_[cell].layers = static_cast<int>(layers_.size());
        layers_.emplace_back();
    }
    layers_[states_[cell].layers].add({now_, static_cast<std::uint16_t>(paint.amount), paint.team});
    updateOwner(cell);
}

void Territory::updateOwner(Cell cell) {
    constexpr int kOwnershipThreshold = 100;
    Layers& layers = layers_[states_[cell].layers];
    if (rules_.lifetime && layers.count > 0 && !std::exchange(layers.awaitsExpiry, true)) {
        expiries_.emplace(layers.oldest().painted + *rules_.lifetime, cell);
    }
    const int orange = layers.total(Team::Orange);
    const int blue = layers.total(Team::Blue);
    if (std::max(orange, blue) <= kOwnershipThreshold) {
        changeOwner(cell, Owner::Neutral);
    } else if (orange == blue) {
        changeOwner(cell, Owner::Contested);
    } else {
        changeOwner(cell, orange > blue ? Owner::Orange : Owner::Blue);
    }
}

void Territory::advanceTo(Tick now) {
    now_ = now;
    while (!expiries_.empty() && expiries_.top().first <= now) {
        const Cell cell = expiries_.top().second;
        expiries_.pop();
        Layers& layers = layers_[states_[cell].layers];
        layers.awaitsExpiry = false;
        if (layers.count > 0) {
            while (layers.count > 0 && layers.oldest().painted + *rules_.lifetime <= now) {
                layers.dropOldest();
            }
            updateOwner(cell);
        }
    }
}

void Territory::changeOwner(Cell cell, Owner owner) {
    if (const Owner before = std::exchange(states_[cell].owner, owner); before != owner) {
        --cells_[static_cast<int>(before)];
        ++cells_[static_cast<int>(owner)];
        weights_[static_cast<int>(before)] -= heightMap_.percentAt(cell);
        weights_[static_cast<int>(owner)] += heightMap_.percentAt(cell);
        listAsChanged(cell);
    }
}

void Territory::listAsChanged(Cell cell) {
    if (!std::exchange(states_[cell].isListedAsChanged, true)) {
        changed_.push_back(cell);
    }
}

void Territory::dropPaint(Cell cell) {
    if (states_[cell].layers >= 0) {
        Layers& layers = layers_[states_[cell].layers];
        layers.count = 0;
        layers.totals = {};
    }
    changeOwner(cell, Owner::Neutral);
}

void Territory::setPaintable(Cell cell, bool isPaintable) {
    if (std::exchange(states_[cell].isPaintable, isPaintable) != isPaintable) {
        paintable_ += isPaintable ? 1 : -1;
        dropPaint(cell);
    }
}

void Territory::setHeightMap(const HeightMap& heightMap) {
    for (const Cell cell : heightMap == heightMap_ ? CellRect{} : states_.cells()) {
        if (const int gain = heightMap.percentAt(cell) - heightMap_.percentAt(cell); gain != 0) {
            weights_[static_cast<int>(ownerOf(cell))] += gain;
            listAsChanged(cell);
        }
    }
    heightMap_ = heightMap;
}

std::vector<Cell> Territory::takeChanges() {
    std::vector<Cell> changes;
    for (const Cell cell : std::exchange(changed_, {})) {
        CellState& state = states_[cell];
        const auto percent = static_cast<std::uint8_t>(heightMap_.percentAt(cell));
        if (state.reportedOwner != state.owner || state.reportedPercent != percent) {
            changes.push_back(cell);
        }
        state.isListedAsChanged = false;
        state.reportedOwner = state.owner;
        state.reportedPercent = percent;
    }
    std::sort(changes.begin(), changes.end());
    return changes;
}

} // namespace mapkiln
