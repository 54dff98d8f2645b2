#include "bake/edits/fixes/mend.h"

#include <algorithm>
#include <set>

namespace mapkiln {

namespace {

class Mender {
public:
    Mender(Baker baked, std::span<const std::string> onlyCodes, Aim aim, const Progress& progress)
        : baked_(std::move(baked)), onlyCodes_(onlyCodes), aim_(aim), progress_(progress) {}

    Mending run() && {
        while (std::optional<Mending::Step> step = nextStep()) {
            baked_.apply(step->remedy.patch);
            mending_.patch = mending_.patch.then(step->remedy.patch);
            for (const CellChange& change : step->remedy.patch.walls()) {
                made_.emplace(change.cell, change.newTile());
            }
            mending_.steps.push_back(std::move(*step));
        }
        dropNeedlessCells();
        mending_.left = targets();
        return std::move(mending_);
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

    bool isWorthTrying(const Finding& finding, const Remedy& remedy) const {
        const bool addsErrors = remedy.after.errors > countFindings(baked_.findings()).errors;
        // One fix can bring back what another cured. Each step must make a change never made before, so it
        // ends.
        const auto isNew = [&](const CellChange& change) {
            return !made_.contains({change.cell, change.newTile()});
        };
        return !(addsErrors && finding.severity == Severity::Warning) &&
               (remedy.patch.walls().empty() ||
                std::any_of(remedy.patch.walls().begin(), remedy.patch.walls().end(), isNew));
    }

    std::optional<Mending::Step> bestRemedy(const Finding& finding) const {
        const auto cost = [&](const Remedy& remedy) {
            return std::pair(aim_ == Aim::FewestFindings ? remedy.after.errors + remedy.after.warnings : 0,
                             remedy.patch.walls().size());
        };
        std::optional<Mending::Step> best;
        for (Remedy& remedy : remediesFor(baked_, finding, {}, progress_)) {
            if (isWorthTrying(finding, remedy) && (!best || cost(remedy) < cost(best->remedy))) {
                best = Mending::Step{finding, std::move(remedy)};
            }
        }
        return best;
    }

    std::optional<Mending::Step> nextStep() {
        const auto turn = [](const Finding& finding) {
            return std::find_if(allFixes().begin(), allFixes().end(),
                                [&](const Fix& fix) { return fix.code == finding.code; });
        };
        std::vector<Finding> findings = targets();
        const auto done = static_cast<double>(mending_.steps.size());
        progress_.report(done / (done + static_cast<double>(findings.size()) + 1));
        std::stable_sort(findings.begin(), findings.end(),
                         [&](const Finding& a, const Finding& b) { return turn(a) < turn(b); });
        for (const Finding& finding : findings) {
            if (std::find(hopeless_.begin(), hopeless_.end(), finding) != hopeless_.end()) {
                continue;
            }
            if (std::optional<Mending::Step> step = bestRemedy(finding)) {
                return step;
            }
            hopeless_.push_back(finding);
        }
        return std::nullopt;
    }

    void dropNeedlessCells() {
        // Each trial is a rebake, and a large patch is closed crossings, of which none is spare.
        constexpr std::size_t kMostTrials = 256;
        if (mending_.steps.size() < 2 || mending_.patch.walls().size() > kMostTrials) {
            return;
        }
        const auto standing = [&] {
            const FindingCounts counts = countFindings(baked_.findings());
            return std::array{counts.errors, counts.warnings, static_cast<int>(targets().size()),
                              baked_.reach().regions().openCells() - baked_.reach().cellCount()};
        };
        for (const CellChange& change : std::vector(mending_.patch.walls())) {
            progress_.throwIfCancelled();
            Patch forth;
            forth.cells[MapLayer::Walls] = {change};
            const std::array with = standing();
            baked_.apply(forth.reversed());
            if (const std::array without = standing();
                std::equal(without.begin(), without.end(), with.begin(), std::less_equal<>())) {
                mending_.patch = mending_.patch.then(forth.reversed());
            } else {
                baked_.apply(forth);
            }
        }
    }

    Baker baked_;
    std::span<const std::string> onlyCodes_;
    Aim aim_;
    const Progress& progress_;
    Mending mending_;
    std::set<std::pair<Cell, Tile>> made_;
    std::vector<Finding> hopeless_;
};

} // namespace

Mending mend(const Baker& baked, std::span<const std::string> onlyCodes, Aim aim, const Progress& progress) {
    return Mender(baked, onlyCodes, aim, progress).run();
}

} // namespace mapkiln
