#include "bake/review/level_pairs.h"

#include "bake/review/level_likeness.h"

#include <algorithm>
#include <set>

namespace mapkiln {

namespace {

Packing levelsOrWholeOf(const Map& map) {
    if (map.settings.packing.levels().empty()) {
        return Packing({{LevelId(), map.geometry().cells()}});
    }
    return map.settings.packing;
}

/// How many characters two names share at their starts and ends.
std::ptrdiff_t nameLikeness(const std::string& one, const std::string& other) {
    return (std::ranges::mismatch(one, other).in1 - one.begin()) +
           (std::mismatch(one.rbegin(), one.rend(), other.rbegin(), other.rend()).first - one.rbegin());
}

/// The shift that keeps every cell's own numbers.
Offset usualShift(const PackedLevel& before, const PackedLevel& after) {
    return before.ownOrigin - after.ownOrigin;
}

/// Finds the earlier self of each later level.
class LevelMatcher {
public:
    LevelMatcher(PerVersion<const Map*> maps, const PerVersion<Packing>& packings) : maps_(maps) {
        for (const Version version : kVersions) {
            for (const PackedLevel& level : packings[version].levels()) {
                left_[version].insert(&level);
            }
        }
        if (left_.before.size() == 1 && left_.after.size() == 1) {
            match(*left_.before.begin(), *left_.after.begin());
        }
        for (const PackedLevel& level : packings.after.levels()) {
            match(packings.before.find(level.id), &level);
        }
        matchByContents();
        // A file that went to another folder is itself, however much it was edited.
        for (const PackedLevel& level : packings.after.levels()) {
            match(packings.before.find(LevelId::named(level.name())), &level);
        }
    }

    const PackedLevel* earlierOf(const PackedLevel& level) const {
        const auto found = earlier_.find(&level);
        return found != earlier_.end() ? found->second : nullptr;
    }
    const std::set<const PackedLevel*>& gone() const { return left_.before; }

private:
    using Shapes = std::map<const PackedLevel*, LevelShape>;
    /// The best sorts first: by distance, and then by the likeness of the names.
    using Candidate = std::tuple<double, std::ptrdiff_t, const PackedLevel*, const PackedLevel*>;

    void match(const PackedLevel* before, const PackedLevel* after) {
        if (left_.before.contains(before) && left_.after.contains(after)) {
            earlier_[after] = before;
            left_.before.erase(before);
            left_.after.erase(after);
        }
    }

    void matchBest(std::vector<Candidate> candidates) {
        std::ranges::sort(candidates);
        for (const auto& [distance, unlikeness, before, after] : candidates) {
            match(before, after);
        }
    }

    /// As git finds renamed files: equal contents first, and then the most similar, unless there are too many
    /// to compare.
    void matchByContents() {
        constexpr std::size_t kMaxComparisons = 2500;
        constexpr double kFarthestRename = 1.0 / 3;
        PerVersion<Shapes> shapes;
        std::map<std::uint64_t, PerVersion<std::vector<const PackedLevel*>>> byDigest;
        for (const Version version : kVersions) {
            for (const PackedLevel* level : left_[version]) {
                const auto shape = shapes[version].try_emplace(level, *maps_[version], *level).first;
                byDigest[shape->second.digest()][version].push_back(level);
            }
        }
        for (const auto& [digest, alike] : byDigest) {
            std::vector<Candidate> candidates;
            for (const PackedLevel* before : alike.before) {
                for (const PackedLevel* after : alike.after) {
                    candidates.emplace_back(0, -nameLikeness(before->name(), after->name()), before, after);
                }
            }
            matchBest(std::move(candidates));
        }
        if (left_.before.size() * left_.after.size() > kMaxComparisons) {
            return;
        }
        std::vector<Candidate> candidates;
        for (const PackedLevel* before : left_.before) {
            for (const PackedLevel* after : left_.after) {
                const LevelShape& was = shapes.before.at(before);
                const LevelShape& is = shapes.after.at(after);
                if (const double distance = was.distanceTo(is, was.shiftTo(is, usualShift(*before, *after)));
                    distance <= kFarthestRename) {
                    candidates.emplace_back(distance, -nameLikeness(before->name(), after->name()), before,
                                            after);
                }
            }
        }
        matchBest(std::move(candidates));
    }

    PerVersion<const Map*> maps_;
    /// The levels that have no partner yet.
    PerVersion<std::set<const PackedLevel*>> left_;
    std::map<const PackedLevel*, const PackedLevel*> earlier_;
};

} // namespace

LevelPairs::LevelPairs(const Map& before, const Map& after)
    : packings_{levelsOrWholeOf(before), levelsOrWholeOf(after)}, worlds_{before.geometry().cells(),
                                                                          after.geometry().cells()} {
    const LevelMatcher matcher({&before, &after}, packings_);
    for (const PackedLevel& level : packings_.after.levels()) {
        LevelPair& pair = pairs_.emplace_back(LevelPair{{matcher.earlierOf(level), &level}});
        if (pair.isInBoth()) {
            const Offset shift =
                LevelShape(before, *pair.before).shiftTo({after, level}, usualShift(*pair.before, level));
            pair.move = (level.area.origin + shift) - pair.before->area.origin;
        }
    }
    for (const PackedLevel* level : matcher.gone()) {
        pairs_.push_back({{level, nullptr}});
    }
    for (const Version version : kVersions) {
        const std::span<const PackedLevel> levels = packings_[version].levels();
        pairOfLevel_[version].resize(levels.size());
        for (std::size_t index = 0; index < pairs_.size(); ++index) {
            if (const PackedLevel* level = pairs_[index][version]) {
                pairOfLevel_[version][level - levels.data()] = index;
            }
        }
    }
}

const LevelPair* LevelPairs::at(Version version, Cell cell) const {
    const PackedLevel* level = packings_[version].levelAt(cell);
    return level != nullptr ? &pairs_[pairOfLevel_[version][level - packings_[version].levels().data()]]
                            : nullptr;
}

std::optional<Cell> LevelPairs::across(Version from, Cell cell, const LevelPair* pair) const {
    const Version to = from == Version::Before ? Version::After : Version::Before;
    if (pair == nullptr) {
        const Cell there = cell + (packings_[from].origin() - packings_[to].origin());
        return worlds_[to].contains(there) && at(to, there) == nullptr ? std::optional(there) : std::nullopt;
    }
    const Cell there = cell + (from == Version::Before ? pair->move : Offset{-pair->move.dx, -pair->move.dy});
    return pair->isInBoth() && (*pair)[to]->area.contains(there) && worlds_[to].contains(there)
               ? std::optional(there)
               : std::nullopt;
}

std::optional<Cell> LevelPairs::across(Version from, Cell cell) const {
    return across(from, cell, at(from, cell));
}

std::vector<Cell> LevelPairs::inLater(Version from, std::span<const Cell> cells) const {
    std::vector<Cell> later(cells.begin(), cells.end());
    const LevelPair* pair = nullptr;
    for (Cell& cell : from == Version::Before ? std::span(later) : std::span<Cell>()) {
        pair = pair != nullptr && pair->before->area.contains(cell) ? pair : at(from, cell);
        cell = across(from, cell, pair).value_or(kLostCell);
    }
    return later;
}

} // namespace mapkiln
