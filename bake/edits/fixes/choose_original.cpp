#include "bake/edits/design/originals.h"
#include "bake/edits/fixes/fix_list.h"

namespace mapkiln {

std::vector<ProposedFix> takeEachAsOriginal(const FixContext& context) {
    const Map& map = context.baked.map();
    std::vector<ProposedFix> fixes;
    for (const Asymmetry& asymmetry : asymmetriesOf(map)) {
        if (asymmetry.cells == context.finding.cells && asymmetry.message == context.finding.message) {
            for (auto& [title, patch] : waysToMend(map, asymmetry)) {
                fixes.push_back({std::move(title), std::move(patch)});
            }
        }
    }
    return fixes;
}

} // namespace mapkiln
