#include "bake/edits/design/repeat.h"
#include "bake/edits/fixes/fix_list.h"
#include "bake/edits/fixes/nest_goals.h"

#include <set>

namespace mapkiln {

namespace {

void placeNests(Entities& entities, std::span<const Cell> cells) {
    for (auto cell = cells.begin(); auto& [id, nest] : numbered(entities, EntityType::Nest)) {
        nest.cell() = *cell++;
    }
}

/// Nests that move as one: a nest, and its copies under the map's symmetry.
struct NestSet {
    std::vector<std::size_t> nests;
    /// Takes the first nest's cell to each nest's.
    std::vector<Flip> flips;
};

struct Arrangement {
    std::vector<Cell> nests;
    double shortfall = 0;
    /// How far the nests have moved in all, with a penalty for narrow places.
    int upheaval = 0;
    std::set<std::size_t> moved = {};

    bool isBetterThan(const Arrangement& other) const {
        return std::tie(shortfall, upheaval) < std::tie(other.shortfall, other.upheaval);
    }
};

/// Beam search, by the number of nests moved. An arrangement is extended by each set of nests that counts
/// toward a figure, and by the nearest set that does not, moved to its best cell.
class NestSearch {
public:
    NestSearch(const FixContext& context, const Target& target)
        : context_(context), map_(context.baked.map()), goals_(map_, target), original_(map_.nests()) {
        findSets();
        findSites();
    }

    /// Nothing if no arrangement is found.
    std::optional<Arrangement> run() && {
        std::optional<Arrangement> best;
        for (const Target& aim : goals_.aims(original_)) {
            if (best && best->moved.size() <= 1) {
                break;
            }
            goals_.aimAt(aim);
            if (std::optional<Arrangement> fewer = search(best ? best->moved.size() - 1 : original_.size())) {
                best = std::move(fewer);
            }
        }
        return best;
    }

private:
    std::optional<Arrangement> search(std::size_t maxMoved) const {
        constexpr std::size_t kBeamWidth = 8;
        // Indexed by the number of nests moved.
        std::vector<std::vector<Arrangement>> beams(original_.size() + 1);
        beams[0].push_back({original_, goals_.shortfallWith(goals_.stepsTo(original_), {})});
        for (std::size_t count = 0; count <= maxMoved; ++count) {
            std::vector<Arrangement> beam = std::move(beams[count]);
            std::ranges::stable_sort(beam, &Arrangement::isBetterThan);
            if (!beam.empty() && beam.front().shortfall == 0) {
                return beam.front();
            }
            // Different orders of moving the same nests would otherwise fill the beam.
            std::set<std::set<std::size_t>> taken;
            // A deep search is narrowed, so that a target which cannot be met is soon given up.
            const std::size_t width = count <= kBeamWidth ? kBeamWidth : 1;
            for (const Arrangement& arrangement : beam) {
                if (count < maxMoved && taken.size() < width && taken.insert(arrangement.moved).second) {
                    extend(arrangement, beams);
                }
            }
        }
        return std::nullopt;
    }

    void findSets() {
        std::vector<bool> isTaken(original_.size());
        for (std::size_t nest = 0; nest < original_.size(); ++nest) {
            if (isTaken[nest]) {
                continue;
            }
            NestSet set{{nest}, {Flip::None}};
            isTaken[nest] = true;
            for (const Flip flip : infoOf(map_.settings.design.symmetry).flips) {
                const Cell copy = flipped(original_[nest], flip, map_.geometry().cells());
                for (std::size_t other = nest + 1; other < original_.size(); ++other) {
                    if (!isTaken[other] && original_[other] == copy) {
                        isTaken[other] = true;
                        set.nests.push_back(other);
                        set.flips.push_back(flip);
                        break;
                    }
                }
            }
            if (std::ranges::none_of(
                    set.nests, [&](std::size_t any) { return context_.protection[original_[any]] != 0; })) {
                sets_.push_back(std::move(set));
            }
        }
    }

    /// A nest on a border would block a door, and one beside a start would meet a target only in name.
    void findSites() {
        constexpr int kLeastCellsFromStart = 3;
        const Geometry& geometry = map_.geometry();
        const std::vector<Start> starts = map_.starts();
        isSite_ = Grid<bool>(geometry.worldSize());
        for (const Cell cell : geometry.cells()) {
            isSite_[cell] = map_.terrain.isOpen(cell) && context_.baked.reach().contains(cell) &&
                            context_.protection[cell] == 0 &&
                            geometry.cellsOf(geometry.screenOf(cell)).inset(1).contains(cell) &&
                            std::ranges::all_of(starts, [&](const Start& start) {
                                return geometry.chebyshev(start.cell, cell) >= kLeastCellsFromStart;
                            });
            if (isSite_[cell]) {
                sites_.push_back(cell);
            }
        }
    }

    int upheavalOf(Cell from, Cell to) const {
        // Mites that hatch in a corridor jam it.
        constexpr int kNarrowPenalty = 12;
        const auto openSides = std::ranges::count_if(
            kCompassOrder, [&](Compass side) { return map_.terrain.stepFrom(to, side).has_value(); });
        return map_.geometry().manhattan(from, to) + (openSides < 3 ? kNarrowPenalty : 0);
    }

    /// The sites in order of upheaval, for a nest that stands on `from`.
    const std::vector<Cell>& sitesNearestTo(Cell from) const {
        std::vector<Cell>& sorted = sitesByNest_[from];
        if (sorted.empty()) {
            std::vector<std::pair<int, Cell>> ranked;
            ranked.reserve(sites_.size());
            for (const Cell site : sites_) {
                ranked.emplace_back(upheavalOf(from, site), site);
            }
            std::sort(ranked.begin(), ranked.end());
            std::ranges::transform(ranked, std::back_inserter(sorted), &std::pair<int, Cell>::second);
        }
        return sorted;
    }

    static std::vector<Cell> without(const std::vector<Cell>& nests, const NestSet& set) {
        std::vector<Cell> rest;
        for (std::size_t nest = 0; nest < nests.size(); ++nest) {
            if (std::ranges::find(set.nests, nest) == set.nests.end()) {
                rest.push_back(nests[nest]);
            }
        }
        return rest;
    }

    void extend(const Arrangement& from, std::vector<std::vector<Arrangement>>& beams) const {
        const std::vector<Steps> horizons = goals_.horizons(goals_.stepsTo(from.nests));
        // Sets that count toward no figure differ only in how far they must go, so one search serves them
        // all.
        std::map<std::vector<Flip>, std::vector<const NestSet*>> spares;
        std::vector<std::vector<const NestSet*>> choices;
        for (const NestSet& set : sets_) {
            if (!from.moved.contains(set.nests.front())) {
                (counts(set, horizons) ? choices.emplace_back() : spares[set.flips]).push_back(&set);
            }
        }
        for (auto& [flips, sets] : spares) {
            choices.push_back(std::move(sets));
        }
        for (const std::vector<const NestSet*>& alike : choices) {
            context_.progress.throwIfCancelled();
            std::optional<Arrangement> next = bestMove(from, *alike.front());
            if (next && alike.size() > 1) {
                const Cell site = next->nests[alike.front()->nests.front()];
                next = bestMove(from, **std::ranges::min_element(alike, {}, [&](const NestSet* set) {
                                    return distanceFrom(*set, site);
                                }));
            }
            if (next) {
                beams[next->moved.size()].push_back(std::move(*next));
            }
        }
    }

    int distanceFrom(const NestSet& set, Cell site) const {
        int nearest = kUnreachable;
        for (const std::size_t nest : set.nests) {
            nearest = std::min(nearest, map_.geometry().manhattan(original_[nest], site));
        }
        return nearest;
    }

    /// Whether a figure could change if the set were taken away.
    bool counts(const NestSet& set, std::vector<Steps> horizons) const {
        std::ranges::for_each(horizons, [](Steps& steps) { ++steps; });
        std::vector<Steps> signature;
        return std::ranges::any_of(set.nests, [&](std::size_t nest) {
            goals_.signatureOf(std::array{original_[nest]}, horizons, signature);
            return !signature.empty();
        });
    }

    /// The move of this set that leaves the least shortfall, and of those the shortest. Nothing if no move
    /// helps.
    std::optional<Arrangement> bestMove(const Arrangement& from, const NestSet& set) const {
        const std::vector<Cell> staying = without(from.nests, set);
        const NestGoals::NestSteps steps = goals_.stepsTo(staying);
        const std::vector<Steps> horizons = goals_.horizons(steps);
        Grid<bool> isFree = isSite_;
        std::ranges::for_each(staying, [&](Cell nest) { isFree[nest] = false; });

        const Cell origin = original_[set.nests.front()];
        double least = from.shortfall;
        std::vector<Cell> best;
        std::vector<Cell> cells(set.nests.size());
        std::vector<Steps> signature;
        std::set<std::vector<Steps>> tried;
        for (const Cell site : sitesNearestTo(origin)) {
            std::ranges::transform(set.flips, cells.begin(),
                                   [&](Flip flip) { return flipped(site, flip, map_.geometry().cells()); });
            if (!std::ranges::all_of(cells, [&](Cell cell) { return isFree[cell]; })) {
                continue;
            }
            goals_.signatureOf(cells, horizons, signature);
            if (!tried.insert(signature).second) {
                continue;
            }
            if (const double shortfall = goals_.shortfallWith(steps, cells); shortfall < least - kLeastGain) {
                least = shortfall;
                best = cells;
            }
        }
        if (best.empty()) {
            return std::nullopt;
        }
        std::vector<Cell> nests = from.nests;
        for (std::size_t member = 0; member < best.size(); ++member) {
            nests[set.nests[member]] = best[member];
        }
        return afterRepeating(from, nests);
    }

    /// The search knows of the symmetry, but linked screens may move still more nests.
    std::optional<Arrangement> afterRepeating(const Arrangement& from, std::span<const Cell> nests) const {
        Map map = map_;
        placeNests(map.entities, from.nests);
        Entities wanted = map.entities;
        placeNests(wanted, nests);
        repeated(map, Patch::between(map.entities, wanted)).value_or(Patch{}).applyTo(map);

        Arrangement next{map.nests(), goals_.shortfallWith(goals_.stepsTo(map.nests()), {})};
        for (std::size_t nest = 0; nest < original_.size(); ++nest) {
            if (next.nests[nest] != original_[nest]) {
                next.moved.insert(nest);
                next.upheaval += upheavalOf(original_[nest], next.nests[nest]);
            }
        }
        const bool isProgress =
            next.shortfall < from.shortfall - kLeastGain && next.moved.size() > from.moved.size();
        return isProgress ? std::optional(next) : std::nullopt;
    }

    /// Less than this is rounding.
    static constexpr double kLeastGain = 1e-10;

    const FixContext& context_;
    const Map& map_;
    NestGoals goals_;
    std::vector<Cell> original_;
    std::vector<NestSet> sets_;
    Grid<bool> isSite_;
    std::vector<Cell> sites_;
    mutable std::map<Cell, std::vector<Cell>> sitesByNest_;
};

} // namespace

Patch moveFewestNests(const FixContext& context) {
    const Map& map = context.baked.map();
    const std::optional<Target>& target = context.finding.target;
    if (!target || !isAboutNests(*target) || whyInapplicable(*target, map)) {
        return {};
    }
    const std::optional<Arrangement> found = NestSearch(context, *target).run();
    if (!found) {
        return {};
    }
    Entities entities = map.entities;
    placeNests(entities, found->nests);
    return Patch::between(map.entities, entities);
}

} // namespace mapkiln
