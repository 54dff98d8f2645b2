#include "bake/edits/design/even_spread.h"

#include "bake/base/cell_search.h"
#include "bake/paths/steps.h"

#include <limits>
#include <map>

namespace mapkiln {

namespace {

/// The walking distances from each free cell to the others. A row is searched for when it is first needed.
class AreaDistances {
public:
    AreaDistances(const Terrain& terrain, std::span<const Cell> cells)
        : terrain_(terrain), cells_(cells), indexAt_(terrain.tiles().size(), -1),
          steps_(terrain.tiles().size(), kUnreachable) {
        for (int index = 0; const Cell cell : cells) {
            indexAt_[cell] = index++;
        }
    }

    /// By the free cells' indices. A cell that cannot be walked to is `kUnreachable`.
    const std::vector<Steps>& from(Cell source) {
        const auto [row, isNew] = rows_.try_emplace(source, cells_.size(), kUnreachable);
        if (!isNew) {
            return row->second;
        }
        steps_[source] = 0;
        std::size_t left = cells_.size();
        for (search_.restartAt(source); !search_.isDone() && left > 0;) {
            if (const int index = indexAt_[search_.next()]; index >= 0) {
                row->second[index] = steps_[search_.next()];
                --left;
            }
            search_.expandNext([&](Cell cell, Compass side) { return terrain_.stepFrom(cell, side); },
                               [&](Cell cell, Cell onto) {
                                   const bool isUnseen = steps_[onto] == kUnreachable;
                                   steps_[onto] = isUnseen ? steps_[cell] + 1 : steps_[onto];
                                   return isUnseen;
                               });
        }
        for (const Cell cell : search_.reached()) {
            steps_[cell] = kUnreachable;
        }
        return row->second;
    }

private:
    const Terrain& terrain_;
    std::span<const Cell> cells_;
    Grid<int> indexAt_;
    Grid<Steps> steps_;
    CellSearch search_;
    std::map<Cell, std::vector<Steps>> rows_;
};

/// For each site, the indices of the free cells that are nearer to it than to any other.
std::vector<std::vector<std::size_t>> sharesOf(std::span<const Cell> sites, std::size_t cellCount,
                                               AreaDistances& distances) {
    std::vector<std::pair<Steps, std::size_t>> nearest(cellCount, {kUnreachable, 0});
    for (std::size_t site = 0; site < sites.size(); ++site) {
        const std::vector<Steps>& row = distances.from(sites[site]);
        for (std::size_t index = 0; index < cellCount; ++index) {
            nearest[index] = std::min(nearest[index], {row[index], site});
        }
    }
    std::vector<std::vector<std::size_t>> shares(sites.size());
    for (std::size_t index = 0; index < cellCount; ++index) {
        if (nearest[index].first != kUnreachable) {
            shares[nearest[index].second].push_back(index);
        }
    }
    return shares;
}

/// The cell of a share with the least squared distance to a sample of its cells. The sample is drawn from one
/// fixed subset of the area, so that later rounds reuse its searches.
std::size_t middleOfShare(std::span<const std::size_t> share, std::span<const Cell> free, std::size_t stride,
                          AreaDistances& distances) {
    std::vector<std::size_t> sample;
    // Fibonacci hashing, since every nth cell in reading order may lie in one column.
    std::ranges::copy_if(share, std::back_inserter(sample), [&](std::size_t index) {
        return (static_cast<std::uint32_t>(index) * 2654435769U) <=
               std::numeric_limits<std::uint32_t>::max() / stride;
    });
    if (sample.empty()) {
        return share[share.size() / 2];
    }
    std::vector<std::int64_t> costs(share.size());
    for (const std::size_t source : sample) {
        const std::vector<Steps>& row = distances.from(free[source]);
        for (std::size_t place = 0; place < share.size(); ++place) {
            costs[place] += std::int64_t{row[share[place]]} * row[share[place]];
        }
    }
    return share[std::ranges::min_element(costs) - costs.begin()];
}

} // namespace

std::vector<Cell> spreadEvenly(const Terrain& terrain, std::span<const Cell> free,
                               std::span<const Cell> fixed, std::size_t count) {
    AreaDistances distances(terrain, free);
    std::vector<Cell> sites(fixed.begin(), fixed.end());
    std::vector<Steps> toNearest(free.size(), kUnreachable);
    for (std::size_t site = 0; site < fixed.size() + count; ++site) {
        if (site == sites.size()) {
            sites.push_back(free[std::ranges::max_element(toNearest) - toNearest.begin()]);
        }
        std::ranges::transform(toNearest, distances.from(sites[site]), toNearest.begin(),
                               [](Steps a, Steps b) { return std::min(a, b); });
    }
    constexpr int kMaxRounds = 12;
    constexpr std::size_t kSamplesPerSite = 24;
    const std::size_t stride = std::max<std::size_t>(free.size() / (kSamplesPerSite * sites.size()), 1);
    std::vector<Cell> before;
    for (int round = 0; round < kMaxRounds && sites != before; ++round) {
        before = sites;
        const auto shares = sharesOf(before, free.size(), distances);
        for (std::size_t site = fixed.size(); site < sites.size(); ++site) {
            sites[site] = free[middleOfShare(shares[site], free, stride, distances)];
        }
    }
    return {sites.begin() + std::ssize(fixed), sites.end()};
}

} // namespace mapkiln
