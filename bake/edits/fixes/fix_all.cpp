#include "bake/edits/fixes/fix_all.h"

#include "bake/derived/checks/causes.h"
#include "bake/edits/fixes/dungeon_guard.h"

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
            baked_.apply(step->planned.patch, options_);
            result_.patch = result_.patch.then(step->planned.patch);
            for (const CellChange& change : step->planned.patch.walls()) {
                changesMade_.emplace(change.cell, change.newTile());
            }
            result_.steps.push_back(std::move(*step));
        }
        dropRedundantChanges();
        result_.left = targets();
        std::copy_if(result_.left.begin(), result_.left.end(),
                     std::back_inserter(result_.protectedFromFixing),
                     [&](const Finding& finding) { return needsProtectedCells(baked_, finding, progress_); });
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
        if (std::find(onlyCodes_.begin(), onlyCodes_.end(), kStartShutIn) != onlyCodes_.end()) {
            for (const Cause& cause : causesOf(baked_.findings(), baked_.map(), baked_.reach())) {
                if (cause.summary) {
                    found.push_back(*cause.summary);
                }
            }
        }
        return found;
    }

    bool isWorthTrying(const Finding& finding, const PlannedFix& planned) const {
        const bool addsErrors = planned.after.errors > countFindings(baked_.findings()).errors;
        // One fix can undo another. Requiring each step to make a new change guarantees termination.
        const auto isNew = [&](const CellChange& change) {
            return !changesMade_.contains({change.cell, change.newTile()});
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
        for (PlannedFix& planned : planFixes(baked_, finding, options_)) {
            if (isWorthTrying(finding, planned) && (!best || cost(planned) < cost(best->planned))) {
                best = FixAllResult::Step{finding, std::move(planned)};
            }
        }
        return best;
    }

    std::optional<FixAllResult::Step> nextStep() {
        const auto fixOrder = [](const Finding& finding) {
            return std::find_if(allFixes().begin(), allFixes().end(),
                                [&](const Fix& fix) { return fix.code == finding.code; });
        };
        std::vector<Finding> findings = targets();
        const auto done = static_cast<double>(result_.steps.size());
        progress_.report(done / (done + static_cast<double>(findings.size()) + 1));
        std::stable_sort(findings.begin(), findings.end(),
                         [&](const Finding& a, const Finding& b) { return fixOrder(a) < fixOrder(b); });
        for (const Finding& finding : findings) {
            if (std::find(unfixable_.begin(), unfixable_.end(), finding) != unfixable_.end()) {
                continue;
            }
            if (std::optional<FixAllResult::Step> step = bestFix(finding)) {
                return step;
            }
            unfixable_.push_back(finding);
        }
        return std::nullopt;
    }

    void dropRedundantChanges() {
        // Each trial costs a rebake. Large patches come from closing crossings, where every cell is needed.
        constexpr std::size_t kMaxTrials = 256;
        if (result_.steps.size() < 2 || result_.patch.walls().size() > kMaxTrials) {
            return;
        }
        const auto problemCounts = [&] {
            const FindingCounts counts = countFindings(baked_.findings());
            return std::array{counts.errors, counts.warnings, static_cast<int>(targets().size()),
                              baked_.reach().regions().openCells() - baked_.reach().cellCount()};
        };
        for (const CellChange& change : std::vector(result_.patch.walls())) {
            progress_.throwIfCancelled();
            Patch single;
            single.cells[MapLayer::Walls] = {change};
            if (!keepsGatesInForce(baked_.map(), single.reversed())) {
                continue;
            }
            const std::array with = problemCounts();
            baked_.apply(single.reversed());
            if (const std::array without = problemCounts();
                std::equal(without.begin(), without.end(), with.begin(), std::less_equal<>())) {
                result_.patch = result_.patch.then(single.reversed());
            } else {
                baked_.apply(single);
            }
        }
    }

    Baker baked_;
    std::span<const std::string> onlyCodes_;
    FixGoal goal_;
    const Progress& progress_;
    BakeOptions options_{.cpu = {}, .progress = progress_.cancellationOnly()};
    FixAllResult result_;
    std::set<std::pair<Cell, Tile>> changesMade_;
    std::vector<Finding> unfixable_;
};

} // namespace

FixAllResult fixAll(const Baker& baked, std::span<const std::string> onlyCodes, FixGoal goal,
                    const Progress& progress) {
    return Fixer(baked, onlyCodes, goal, progress).run();
}

} // namespace mapkiln
