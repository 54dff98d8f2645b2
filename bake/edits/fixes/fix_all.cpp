#include "bake/edits/fixes/fix_all.h"

#include <algorithm>
#include <set>

namespace mapkiln {

namespace {

class Fixer {
public:
    Fixer(Baker baked, std::span<const std::string> onlyCodes, FixGoal goal, const Progress& progress)
        : baked_(std::move(baked)), onlyCodes_(onlyCodes), goal_(goal), progress_(progress) {}

    FixAllResult run() && {
        while (std::optional<FixAllResult::Step> step = nextStep()) {
            baked_.apply(step->planned.patch);
            result_.patch = result_.patch.then(step->planned.patch);
            for (const CellChange& change : step->planned.patch.walls()) {
                made_.emplace(change.cell, change.newTile());
            }
            result_.steps.push_back(std::move(*step));
        }
        dropNeedlessCells();
        result_.left = targets();
        return std::move(result_);
    }

private:
    std::vector<Finding> targets() const {
        std::vector<Finding> found;
        std::copy_if(baked_.findings().begin(), baked_.findings().end(), std::back_inserter(found),
                     [&](const Finding& finding) {
                         return onlyCodes_.empty()
                                    ? finding.severity == Severity::Error
                                    : !finding.accepted && std::find(onlyCodes_.begin(), onlyCodes_.end(),
                                                                     finding.code) != onlyCodes_.end();
                     });
        return found;
    }

    bool isWorthTrying(const Finding& finding, const PlannedFix& planned) const {
        const bool addsErrors = planned.after.errors > countFindings(baked_.findings()).errors;
        // One fix can bring back what another cured. Each step must make a change never made before, so it
        // ends.
        const auto isNew = [&](const CellChange& change) {
            return !made_.contains({change.cell, change.newTile()});
        };
        return !(addsErrors && finding.severity == Severity::Warning) &&
               (planned.patch.walls().empty() ||
                std::any_of(planned.patch.walls().begin(), planned.patch.walls().end(), isNew));
    }

    std::optional<FixAllResult::Step> bestFix(const Finding& finding) const {
        const auto cost = [&](const PlannedFix& planned) {
            return std::pair(goal_ == FixGoal::FewestFindings ? planned.after.errors + planned.after.warnings
                                                              : 0,
                             planned.patch.walls().size());
        };
        std::optional<FixAllResult::Step> best;
        for (PlannedFix& planned : planFixes(baked_, finding, {}, progress_)) {
            if (isWorthTrying(finding, planned) && (!best || cost(planned) < cost(best->planned))) {
                best = FixAllResult::Step{finding, std::move(planned)};
            }
        }
        return best;
    }

    std::optional<FixAllResult::Step> nextStep() {
        const auto turn = [](const Finding& finding) {
            return std::find_if(allFixes().begin(), allFixes().end(),
                                [&](const Fix& fix) { return fix.code == finding.code; });
        };
        std::vector<Finding> findings = targets();
        const auto done = static_cast<double>(result_.steps.size());
        progress_.report(done / (done + static_cast<double>(findings.size()) + 1));
        std::stable_sort(findings.begin(), findings.end(),
                         [&](const Finding& a, const Finding& b) { return turn(a) < turn(b); });
        for (const Finding& finding : findings) {
            if (std::find(hopeless_.begin(), hopeless_.end(), finding) != hopeless_.end()) {
                continue;
            }
            if (std::optional<FixAllResult::Step> step = bestFix(finding)) {
                return step;
            }
            hopeless_.push_back(finding);
        }
        return std::nullopt;
    }

    void dropNeedlessCells() {
        // Each trial is a rebake, and a large patch is closed crossings, of which none is spare.
        constexpr std::size_t kMostTrials = 256;
        if (result_.steps.size() < 2 || result_.patch.walls().size() > kMostTrials) {
            return;
        }
        const auto standing = [&] {
            const FindingCounts counts = countFindings(baked_.findings());
            return std::array{counts.errors, counts.warnings, static_cast<int>(targets().size()),
                              baked_.reach().regions().openCells() - baked_.reach().cellCount()};
        };
        for (const CellChange& change : std::vector(result_.patch.walls())) {
            progress_.throwIfCancelled();
            Patch forth;
            forth.cells[MapLayer::Walls] = {change};
            const std::array with = standing();
            baked_.apply(forth.reversed());
            if (const std::array without = standing();
                std::equal(without.begin(), without.end(), with.begin(), std::less_equal<>())) {
                result_.patch = result_.patch.then(forth.reversed());
            } else {
                baked_.apply(forth);
            }
        }
    }

    Baker baked_;
    std::span<const std::string> onlyCodes_;
    FixGoal goal_;
    const Progress& progress_;
    FixAllResult result_;
    std::set<std::pair<Cell, Tile>> made_;
    std::vector<Finding> hopeless_;
};

} // namespace

FixAllResult fixAll(const Baker& baked, std::span<const std::string> onlyCodes, FixGoal goal,
                    const Progress& progress) {
    return Fixer(baked, onlyCodes, goal, progress).run();
}

} // namespace mapkiln
