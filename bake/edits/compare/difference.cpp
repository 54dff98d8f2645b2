#include "bake/edits/compare/difference.h"

#include "bake/base/wording.h"
#include "bake/edits/compare/settings.h"

#include <set>

namespace mapkiln {

std::vector<Finding> findingsNotIn(std::span<const Finding> findings, std::span<const Finding> list) {
    const auto identity = [](const Finding& finding) {
        const bool isOfWorld =
            finding.code == "edge-cap" || finding.code == "spawn-room" || finding.code == "custom-placement";
        return std::pair(finding.code, isOfWorld ? std::vector<Cell>{} : finding.cells);
    };
    std::set<std::pair<std::string, std::vector<Cell>>> known;
    for (const Finding& finding : list) {
        known.insert(identity(finding));
    }
    std::vector<Finding> others;
    std::copy_if(findings.begin(), findings.end(), std::back_inserter(others),
                 [&](const Finding& finding) { return !known.contains(identity(finding)); });
    return others;
}

Difference differenceOf(const Baker& before, const Baker& after) {
    const Map& old = before.map();
    const Map& now = after.map();
    Difference difference{{},
                          {},
                          findingsNotIn(before.findings(), after.findings()),
                          findingsNotIn(after.findings(), before.findings())};
    const auto compare = [&](const std::string& name, const auto& was, const auto& is) {
        if (was != is) {
            difference.settings.push_back(
                fmt::format("{}: {} -> {}", name, shownSetting(was), shownSetting(is)));
        }
    };
    compare("shape", shapeOf(old), shapeOf(now));
    if (old.geometry().worldSize() == now.geometry().worldSize()) {
        Terrain alike(now.geometry());
        alike.paste(old.terrain.tiles(), {0, 0});
        difference.walls = Patch::between(alike, now.terrain);
        std::map<Screen, int> raised;
        for (const Cell cell : now.geometry().cells()) {
            if (old.setup.relief.at(cell) != now.setup.relief.at(cell)) {
                ++raised[now.geometry().screenOf(cell)];
            }
        }
        for (const auto& [screen, count] : raised) {
            difference.settings.push_back(
                fmt::format("screen {}: the height of {} changed", toString(screen), counted(count, "cell")));
        }
    }
    if (old.profile == now.profile) {
        forEachSetting(compare, old.setup, now.setup);
    }
    if (old.setup.accepted != now.setup.accepted) {
        difference.settings.emplace_back("the accepted warnings differ");
    }
    if (old.setup.art != now.setup.art) {
        difference.settings.emplace_back("the art differs");
    }
    if (old.foreignKeys != now.foreignKeys) {
        difference.settings.emplace_back("keys added by others differ");
    }
    return difference;
}

} // namespace mapkiln
