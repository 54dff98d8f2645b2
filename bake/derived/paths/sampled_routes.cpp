#include "bake/derived/paths/sampled_routes.h"

#include "bake/base/random.h"
#include "bake/derived/paths/flood.h"
#include "bake/derived/paths/regions.h"

#include <algorithm>
#include <utility>

namespace mapkiln {

SampledRoutes::SampledRoutes(const Terrain& terrain, const Progress& progress)
    : terrain_(terrain), regionSizes_(terrain.tiles().size()) {
    constexpr int kMaxDistances = 2'000'000;
    const Size world = terrain.tiles().size();
    const int count = std::clamp(kMaxDistances / world.area(), 6, 100);

    // Stratified sampling: each source is drawn from its own share of the region's cells.
    Random random(1);
    const Regions regions(terrain);
    std::vector<std::vector<Cell>> sources(count);
    for (int region = 0; region < regions.count(); ++region) {
        const std::vector<Cell> cells = regions.cellsOf(Regions::Id{region});
        const int size = static_cast<int>(cells.size());
        for (int sample = 0; sample < count; ++sample) {
            sources[sample].push_back(cells[(sample * size + random.below(size)) / count]);
        }
        for (const Cell cell : cells) {
            regionSizes_[cell] = size;
        }
    }
    for (const std::vector<Cell>& seeds : sources) {
        progress.throwIfCancelled();
        Grid<Steps>& distances = samples_.emplace_back(world, kUnreachable);
        for (const Cell seed : seeds) {
            distances[seed] = 0;
        }
        spreadDistances(terrain_, distances, seeds);
        for (const Steps steps : distances.values()) {
            total_ += steps == kUnreachable ? 0 : steps;
        }
    }
}

Steps SampledRoutes::viaNeighbour(const Grid<Steps>& distances, Cell cell) const {
    Steps best = kUnreachable;
    for (const Compass direction : kCompassOrder) {
        if (const std::optional<Cell> next = terrain_.openNeighbour(cell, direction)) {
            best = std::min(best, distances[*next] + 1);
        }
    }
    return best;
}

/// Decremental BFS (Ramalingam and Reps): forgets the distances that depended on the new walls, then works
/// those out again from their neighbours.
std::vector<SampledRoutes::Affected> SampledRoutes::update(Grid<Steps>& distances,
                                                           std::span<const Cell> walled) const {
    std::vector<Affected> affected;
    const auto forget = [&](Cell cell) {
        affected.emplace_back(cell, std::exchange(distances[cell], kUnreachable));
    };
    std::for_each(walled.begin(), walled.end(), forget);
    for (std::size_t head = 0; head < affected.size(); ++head) {
        const auto [cell, before] = affected[head];
        for (const Compass direction : kCompassOrder) {
            const std::optional<Cell> next = terrain_.openNeighbour(cell, direction);
            if (next && distances[*next] == before + 1 && viaNeighbour(distances, *next) > before + 1) {
                forget(*next);
            }
        }
    }
    std::vector<Cell> seeds;
    for (const auto& [cell, before] : std::span(affected).subspan(walled.size())) {
        distances[cell] = viaNeighbour(distances, cell);
        if (distances[cell] != kUnreachable) {
            seeds.push_back(cell);
        }
    }
    spreadDistances(terrain_, distances, std::move(seeds));
    return affected;
}

void SampledRoutes::setAll(std::span<const Cell> cells, Tile tile) {
    for (const Cell cell : cells) {
        terrain_.set(cell, tile);
    }
}

RouteHarm SampledRoutes::harmOfWalling(std::span<const Cell> cells) {
    RouteHarm harm;
    setAll(cells, Tile::Wall);
    for (Grid<Steps>& distances : samples_) {
        if (std::any_of(cells.begin(), cells.end(), [&](Cell cell) { return distances[cell] == 0; })) {
            continue;
        }
        int lost = 0;
        for (const auto& [cell, before] : update(distances, cells)) {
            const Steps after = std::exchange(distances[cell], before);
            if (after != kUnreachable) {
                harm.growth += (after - before) / total_;
            } else if (terrain_[cell] == Tile::Open) {
                ++lost;
            }
        }
        if (lost > 0) {
            // It is the smaller side that is said to be cut off.
            harm = {0, std::min(lost, regionSizes_[cells.front()] - static_cast<int>(cells.size()) - lost)};
            break;
        }
    }
    setAll(cells, Tile::Open);
    return harm;
}

void SampledRoutes::wall(std::span<const Cell> cells) {
    setAll(cells, Tile::Wall);
    for (Grid<Steps>& distances : samples_) {
        update(distances, cells);
    }
}

} // namespace mapkiln
