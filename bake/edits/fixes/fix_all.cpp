#include "bake/edits/fixes/fix_all.h"

#include "bake/checks/causes.h"
#include "bake/edits/fixes/counts_without_l2.h"
#include "bake/edits/fixes/dungeon_guard.h"
#include "bake/map/copies.h"
#include "bake/paths/longest_route.h"

#include <algorithm>
#include <set>

namespace mapkiln {

namespace {

class Fixer {
public:
    Fixer(Baker& baked, std::span<const FindingCode> onlyCodes, FixGoal goal, const Progress& progress)
        : baked_(baked), onlyCodes_(onlyCodes), goal_(goal), progress_(progress) {}

    void choose(std::span<const Finding> findings, std::string_view title) {
        title_ = title;
        for (const Finding& finding : findings) {
            chosen_[finding.code].insert(finding.cells.begin(), finding.cells.end());
        }
    }

    FixAllResult run() && {
        baked_.finishProof(options_.progress);
        findEveryTarget();
        for (StepList steps = nextSteps(); !steps.empty(); steps = nextSteps()) {
            Patch patch;
            for (FixAllResult::Step& step : steps) {
                patch = patch.then(step.planned.patch);
                result_.steps.push_back(std::move(step));
            }
            apply(patch);
            result_.patch = result_.patch.then(patch);
            for (const CellChange& change : patch.walls()) {
                changesMade_.emplace(change.cell, change.newTile());
            }
            for (const EntityChange& change : patch.entities) {
                entitiesChanged_.insert(change.id);
            }
        }
        dropRedundantChanges();
        result_.counts = countEveryFinding(baked_, options_.progress);
        result_.left = targets();
        std::copy_if(result_.left.begin(), result_.left.end(),
                     std::back_inserter(result_.protectedFromFixing),
                     [&](const Finding& finding) { return needsProtectedCells(baked_, finding, progress_); });
        return std::move(result_);
    }

private:
    using StepList = std::vector<FixAllResult::Step>;

    bool isAskedFor(FindingCode code) const {
        return std::find(onlyCodes_.begin(), onlyCodes_.end(), code) != onlyCodes_.end();
    }

    bool isChosen(const Finding& finding) const {
        const auto cells = chosen_.find(finding.code);
        return chosen_.empty() ||
               (cells != chosen_.end() &&
                (infoOf(finding.code).isWorldWide || std::ranges::any_of(finding.cells, [&](Cell cell) {
                     return cells->second.contains(cell);
                 })));
    }

    /// Stock nests are compiled into the game, and another tool's file takes only walls back. So unless the
    /// user picks the fix, such a nest is opened and not moved.
    bool isAllowed(const ProposedFix& fix, const Finding& finding) const {
        const Map& map = baked_.map();
        if (!title_.empty()) {
            return fix.title == title_;
        }
        return finding.code != FindingCode::NestBlocked || fix.patch.entities.empty() ||
               (map.settings.packing.levels().empty() && map.nests() != nestsIn(stockEntities(map.profile)));
    }

    void findEveryTarget() {
        if (isAskedFor(FindingCode::Detour)) {
            baked_.finishL2(options_.progress);
        }
        findEveryError(baked_, options_.progress);
    }

    void apply(const Patch& patch) {
        baked_.apply(patch, options_);
        findEveryTarget();
    }

    std::vector<Finding> targets() const {
        std::vector<Finding> found;
        std::copy_if(baked_.findings().begin(), baked_.findings().end(), std::back_inserter(found),
                     [&](const Finding& finding) {
                         return onlyCodes_.empty()
                                    ? finding.severity == Severity::Error
                                    : !finding.accepted && isAskedFor(finding.code) && isChosen(finding);
                     });
        if (isAskedFor(FindingCode::StartShutIn)) {
            for (const Cause& cause : causesOf(baked_.findings(), baked_.map(), baked_.reach())) {
                if (cause.summary) {
                    found.push_back(*cause.summary);
                }
            }
        }
        return found;
    }

    /// One fix can undo another. Requiring each step to make a new change guarantees termination.
    bool isRepeat(const Patch& patch) const {
        if (patch.walls().empty() && !patch.entities.empty()) {
            return std::ranges::all_of(patch.entities, [&](const EntityChange& change) {
                return entitiesChanged_.contains(change.id);
            });
        }
        return !patch.walls().empty() && std::ranges::all_of(patch.walls(), [&](const CellChange& change) {
            return changesMade_.contains({change.cell, change.newTile()});
        });
    }

    std::optional<FixAllResult::Step> bestFix(const Finding& finding) const {
        std::vector<ProposedFix> fixes = proposeFixes(baked_, finding, options_.progress);
        std::erase_if(
            fixes, [&](const ProposedFix& fix) { return isRepeat(fix.patch) || !isAllowed(fix, finding); });
        const bool weighsFindings = goal_ == FixGoal::FewestFindings && fixes.size() > 1;
        std::optional<FixAllResult::Step> best;
        std::pair<int, std::size_t> leastCost;
        for (ProposedFix& fix : fixes) {
            std::pair cost(0, fix.patch.walls().size());
            // A trial costs a rebake, so it is made only if it can decide something.
            if (weighsFindings || finding.severity == Severity::Warning) {
                Baker trial = baked_;
                trial.apply(fix.patch, options_);
                findEveryError(trial, options_.progress);
                if (finding.severity == Severity::Warning &&
                    countFindings(trial.findings()).errors > countFindings(baked_.findings()).errors) {
                    continue;
                }
                const FindingCounts after =
                    weighsFindings ? countEveryFinding(trial, options_.progress) : FindingCounts{};
                cost.first = after.errors + after.warnings;
            }
            if (!best || cost < leastCost) {
                best = FixAllResult::Step{finding, std::move(fix)};
                leastCost = cost;
            }
        }
        return best;
    }

    /// Breaking up a corridor opens walls inside one screen, which changes nothing for the corridors of any
    /// other. So all those at the head of the list share one rebake.
    StepList corridorSteps(std::span<const Finding> findings) const {
        const Geometry& geometry = baked_.map().geometry();
        StepList steps;
        std::set<Screen> screens;
        for (const Finding& finding : findings) {
            if (finding.code != FindingCode::ByteBound) {
                break;
            }
            const Screen screen = geometry.screenOf(finding.cells.front());
            if (baked_.tables().l1(screen).longest().steps <= kL1Bound || !screens.insert(screen).second ||
                isUnfixable(finding)) {
                continue;
            }
            if (std::optional<FixAllResult::Step> step = bestFix(finding)) {
                steps.push_back(std::move(*step));
            }
        }
        return steps;
    }

    bool isUnfixable(const Finding& finding) const {
        return std::find(unfixable_.begin(), unfixable_.end(), finding) != unfixable_.end();
    }

    /// Steps that do not depend on each other. Empty when there is no more to do.
    StepList nextSteps() {
        const auto fixOrder = [](const Finding& finding) {
            return std::find_if(allFixes().begin(), allFixes().end(),
                                [&](const Fix& fix) { return fix.code == finding.code; });
        };
        std::vector<Finding> findings = targets();
        const auto done = static_cast<double>(result_.steps.size());
        progress_.report(done / (done + static_cast<double>(findings.size()) + 1));
        std::stable_sort(findings.begin(), findings.end(),
                         [&](const Finding& a, const Finding& b) { return fixOrder(a) < fixOrder(b); });
        // With several codes asked for, joining two regions could bring up a finding that goes first. In a
        // dungeon, two cuts that are each harmless could together lead round a lock.
        const bool mayShareRebake =
            onlyCodes_.size() <= 1 && !affectsPlay(baked_.map().entities) && Copies(baked_.map()).empty();
        if (StepList steps = mayShareRebake ? corridorSteps(findings) : StepList{}; !steps.empty()) {
            return steps;
        }
        for (const Finding& finding : findings) {
            if (isUnfixable(finding)) {
                continue;
            }
            if (std::optional<FixAllResult::Step> step = bestFix(finding)) {
                return {std::move(*step)};
            }
            unfixable_.push_back(finding);
        }
        return {};
    }

    bool makesRouteTooLong(const CellChange& change) const {
        const Geometry& geometry = baked_.map().geometry();
        const LocalCell local = geometry.localOf(change.cell);
        Tiles screen = baked_.map().terrain.copy(geometry.cellsOf(geometry.screenOf(change.cell)));
        screen[{local.x, local.y}] = change.newTile();
        return geometry.hasScreens() && longestRouteIn(screen).steps > kL1Bound;
    }

    Patch changesToCopiesOf(Cell cell) const {
        const std::vector<Cell> cells = Copies(baked_.map()).of(cell);
        Patch patch;
        std::ranges::copy_if(
            result_.patch.walls(), std::back_inserter(patch.cells[MapLayer::Walls]),
            [&](const CellChange& change) { return std::ranges::binary_search(cells, change.cell); });
        return patch;
    }

    void dropRedundantChanges() {
        // Each trial costs a rebake. Large patches come from closing crossings, where every cell is needed.
        constexpr std::size_t kMaxTrials = 256;
        if (result_.steps.size() < 2 || result_.patch.walls().size() > kMaxTrials) {
            return;
        }
        const auto problemCounts = [&] {
            const FindingCounts counts = countEveryFinding(baked_, options_.progress);
            return std::array{counts.errors, counts.warnings, static_cast<int>(targets().size()),
                              baked_.reach().regions().openCells() - baked_.reach().cellCount()};
        };
        std::array with = problemCounts();
        for (const CellChange& change : std::vector(result_.patch.walls())) {
            progress_.throwIfCancelled();
            const Patch undo = changesToCopiesOf(change.cell).reversed();
            if (undo.empty() || undo.walls().front().cell != change.cell ||
                !keepsPassagesInForce(baked_.map(), undo)) {
                continue;
            }
            // That would be a new error, with none to trade it for.
            if (with.front() == 0 && makesRouteTooLong(undo.walls().front())) {
                continue;
            }
            Baker before = baked_;
            apply(undo);
            if (const std::array without = problemCounts();
                std::equal(without.begin(), without.end(), with.begin(), std::less_equal<>())) {
                result_.patch = result_.patch.then(undo);
                with = without;
            } else {
                baked_ = std::move(before);
            }
        }
    }

    Baker& baked_;
    std::span<const FindingCode> onlyCodes_;
    std::map<FindingCode, std::set<Cell>> chosen_;
    std::string_view title_;
    FixGoal goal_;
    const Progress& progress_;
    BakeOptions options_ = fixingBakeOptions(progress_.cancellationOnly());
    FixAllResult result_;
    std::set<std::pair<Cell, Tile>> changesMade_;
    std::set<EntityId> entitiesChanged_;
    std::vector<Finding> unfixable_;
};

} // namespace

FixAllResult fixAll(const Baker& baked, std::span<const FindingCode> onlyCodes, FixGoal goal,
                    const Progress& progress) {
    Baker copy = baked;
    return fixAllInPlace(copy, onlyCodes, goal, progress);
}

FixAllResult fixChosen(Baker& baked, std::span<const Finding> chosen, std::string_view title,
                       const Progress& progress) {
    std::vector<FindingCode> codes;
    for (const Finding& finding : chosen) {
        if (std::ranges::count(codes, finding.code) == 0) {
            codes.push_back(finding.code);
        }
    }
    Fixer fixer(baked, codes, FixGoal::FewestCells, progress);
    fixer.choose(chosen, title);
    return std::move(fixer).run();
}

FixAllResult fixAllInPlace(Baker& baked, std::span<const FindingCode> onlyCodes, FixGoal goal,
                           const Progress& progress) {
    return Fixer(baked, onlyCodes, goal, progress).run();
}

} // namespace mapkiln
