#include "bake/compare/merge.h"

#include "bake/compare/settings.h"
#include "bake/map/patch.h"

#include <algorithm>

namespace mapkiln {

namespace {

void mergeAccepted(const Setup& base, const Setup& theirs, std::vector<AcceptedWarning>& merged) {
    const auto holds = [](const std::vector<AcceptedWarning>& list, const AcceptedWarning& warning) {
        return std::find(list.begin(), list.end(), warning) != list.end();
    };
    std::erase_if(merged, [&](const AcceptedWarning& warning) {
        return holds(base.accepted, warning) && !holds(theirs.accepted, warning);
    });
    for (const AcceptedWarning& warning : theirs.accepted) {
        if (!holds(base.accepted, warning) && !holds(merged, warning)) {
            merged.push_back(warning);
        }
    }
}

void mergeForeignKeys(const Map& base, const Map& theirs, std::vector<ForeignKey>& merged, auto mergeOne) {
    const auto valueIn = [](const std::vector<ForeignKey>& keys, const std::string& name) {
        const auto found =
            std::find_if(keys.begin(), keys.end(), [&](const ForeignKey& key) { return key.first == name; });
        return found == keys.end() ? std::string() : found->second;
    };
    for (const ForeignKey& key : theirs.foreignKeys) {
        if (valueIn(merged, key.first).empty()) {
            merged.emplace_back(key.first, "");
        }
    }
    for (auto& [name, value] : merged) {
        mergeOne("the key " + name, value, valueIn(base.foreignKeys, name),
                 valueIn(theirs.foreignKeys, name));
    }
    std::erase_if(merged, [](const ForeignKey& key) { return key.second.empty(); });
}

} // namespace

Merge mergeMaps(const Map& base, const Map& ours, const Map& theirs) {
    if (ours == base || theirs == base || ours == theirs) {
        return {ours == base ? theirs : ours, {}};
    }
    if (shapeOf(ours) != shapeOf(base) || shapeOf(theirs) != shapeOf(base)) {
        return {
            ours,
            {fmt::format(
                "the shape of the world: it was {}; ours is {}; theirs is {}. None of their changes is taken",
                shapeOf(base), shapeOf(ours), shapeOf(theirs))}};
    }
    Merge merge{ours, {}};
    for (const CellChange& change : Patch::between(base.terrain, theirs.terrain).cells) {
        merge.map.terrain.set(change.cell, change.after);
    }
    const auto mergeOne = [&](const std::string& name, auto& value, const auto& was, const auto& their) {
        if (value == was) {
            value = their;
        } else if (their != was && their != value) {
            merge.conflicts.push_back(fmt::format("{}: it was {}; ours is {}; theirs is {}", name,
                                                  shownSetting(was), shownSetting(value),
                                                  shownSetting(their)));
        }
    };
    forEachSetting(mergeOne, merge.map.setup, base.setup, theirs.setup);
    mergeAccepted(base.setup, theirs.setup, merge.map.setup.accepted);
    mergeForeignKeys(base, theirs, merge.map.foreignKeys, mergeOne);

    std::vector<Cell> nests = merge.map.setup.nests;
    std::sort(nests.begin(), nests.end());
    if (const auto shared = std::adjacent_find(nests.begin(), nests.end()); shared != nests.end()) {
        merge.conflicts.push_back(fmt::format("nests: each side moved one to {}", toString(*shared)));
        merge.map.setup.nests = ours.setup.nests;
    }
    return merge;
}

} // namespace mapkiln
