#include "editor/core/level_problems.h"

#include <algorithm>
#include <set>

namespace mapkiln {

namespace {

std::span<const std::size_t> countedMembersOf(const Cause& cause) {
    const bool isScenery = cause.summary && cause.summary->code == FindingCode::Scenery;
    return std::span(cause.members).first(isScenery ? 0 : cause.members.size());
}

} // namespace

std::vector<LevelProblems> problemsByLevel(const ProblemList& problems, const Packing& packing) {
    std::vector<LevelProblems> levels(packing.levels().size());
    for (const Cause& cause : problems.causes) {
        std::set<const PackedLevel*> counted;
        for (const std::size_t member : countedMembersOf(cause)) {
            const Finding& finding = problems.findings[member];
            if (const PackedLevel* level = finding.place() ? packing.levelAt(*finding.place()) : nullptr) {
                LevelProblems& own = levels[level - packing.levels().data()];
                if (counted.insert(level).second) {
                    const FindingCounts one = countFindings({&finding, 1});
                    own.counts = {own.counts.errors + one.errors, own.counts.warnings + one.warnings,
                                  own.counts.accepted + one.accepted};
                }
                own.isUnreached = own.isUnreached || finding.code == FindingCode::MapUnreached;
            }
        }
    }
    return levels;
}

ProblemList problemsWithin(const ProblemList& problems, const CellRect& area) {
    ProblemList within{problems.findings, {}, problems.newOpenings};
    const auto isWithin = [&](std::size_t member) {
        const std::optional<Cell> place = problems.findings[member].place();
        return place && area.contains(*place);
    };
    for (const Cause& cause : problems.causes) {
        const std::span<const std::size_t> members = countedMembersOf(cause);
        if (!members.empty() && std::ranges::all_of(members, isWithin)) {
            within.causes.push_back(cause);
            continue;
        }
        for (const std::size_t member : members) {
            if (isWithin(member)) {
                within.causes.push_back({std::nullopt, {member}});
            }
        }
    }
    return within;
}

} // namespace mapkiln
