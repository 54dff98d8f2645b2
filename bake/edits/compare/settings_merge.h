#pragma once

#include "bake/map/settings.h"

namespace mapkiln {

// The parts of a three-way merge that whole maps and links have in common. `mergeOne` takes a name, the value
// to merge into, and the base's and their values.

std::vector<ForeignKey> mergeKeys(const std::string& kind, const std::vector<ForeignKey>& base,
                                  std::vector<ForeignKey> merged, const std::vector<ForeignKey>& theirs,
                                  auto mergeOne) {
    using ByName = std::map<std::string, std::string>;
    const ByName inOurs(merged.begin(), merged.end());
    ByName inBase(base.begin(), base.end());
    ByName inTheirs(theirs.begin(), theirs.end());
    for (const auto& key : theirs) {
        if (!inOurs.contains(key.first)) {
            merged.emplace_back(key.first, "");
        }
    }
    for (auto& [name, value] : merged) {
        mergeOne(kind + name, value, inBase[name], inTheirs[name]);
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

} // namespace mapkiln
