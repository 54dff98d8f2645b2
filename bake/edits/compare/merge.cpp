#include "bake/edits/compare/merge.h"

#include "bake/edits/compare/settings.h"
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

using Keys = std::vector<std::pair<std::string, std::string>>;

Keys mergeKeys(const std::string& kind, const Keys& base, Keys merged, const Keys& theirs, auto mergeOne) {
    const auto valueIn = [](const Keys& keys, const std::string& name) {
        const auto found =
            std::find_if(keys.begin(), keys.end(), [&](const auto& key) { return key.first == name; });
        return found == keys.end() ? std::string() : found->second;
    };
    for (const auto& key : theirs) {
        if (valueIn(merged, key.first).empty()) {
            merged.emplace_back(key.first, "");
        }
    }
    for (auto& [name, value] : merged) {
        mergeOne(kind + name, value, valueIn(base, name), valueIn(theirs, name));
    }
    std::erase_if(merged, [](const auto& key) { return key.second.empty(); });
    return merged;
}

void mergeArt(const ArtSettings& base, const ArtSettings& theirs, ArtSettings& merged, auto mergeOne) {
    mergeOne("the game's art", merged.gameFolder, base.gameFolder, theirs.gameFolder);
    const auto bindingIn = [](const ArtSettings& art, const std::string& mesh) {
        return art.bindings.contains(mesh) ? art.bindings.at(mesh) : ArtBinding{};
    };
    for (const auto& [mesh, binding] : theirs.bindings) {
        merged.bindings.try_emplace(mesh);
    }
    for (auto& [mesh, binding] : merged.bindings) {
        mergeOne("the art for " + mesh, binding, bindingIn(base, mesh), bindingIn(theirs, mesh));
    }
    std::erase_if(merged.bindings, [](const auto& entry) { return entry.second == ArtBinding{}; });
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
    for (const Cell cell : base.geometry().cells()) {
        if (Metres height = ours.setup.relief.at(cell);
            theirs.setup.relief.at(cell) != base.setup.relief.at(cell)) {
            mergeOne("the height of " + toString(cell), height, base.setup.relief.at(cell),
                     theirs.setup.relief.at(cell));
            merge.map.setup.relief.set(cell, height, base.geometry().worldSize());
        }
    }
    mergeAccepted(base.setup, theirs.setup, merge.map.setup.accepted);
    merge.map.foreignKeys =
        mergeKeys("the key ", base.foreignKeys, ours.foreignKeys, theirs.foreignKeys, mergeOne);
    mergeArt(base.setup.art, theirs.setup.art, merge.map.setup.art, mergeOne);

    std::vector<Cell> nests = merge.map.setup.nests;
    std::sort(nests.begin(), nests.end());
    if (const auto shared = std::adjacent_find(nests.begin(), nests.end()); shared != nests.end()) {
        merge.conflicts.push_back(fmt::format("nests: each side moved one to {}", toString(*shared)));
        merge.map.setup.nests = ours.setup.nests;
    }
    return merge;
}

} // namespace mapkiln
