#include "formats/game/set_up.h"

#include "formats/game/generator_script.h"
#include "formats/game/source_edits.h"

namespace mapkiln {

GameSetUp setUpOf(const GameFolder& game, const GameKind& kind, bool needsPaint) {
    GameSetUp setUp;
    std::vector<std::string> bakedTables{"src/map_data.c"};
    if (kind.hasMeshes) {
        bakedTables.emplace_back("src/mesh_data.c");
    }
    const SourceFile script = readFile(game.root / "gen.sh");
    setUp.changes.push_back(withoutGenerators(script, bakedTables));
    if (const std::optional<SourceLocation> bake = findBakeCommand(script)) {
        setUp.notes.push_back(
            {toString(script.path, *bake),
             "the game's build runs mapkiln here, and what that bakes replaces what was shipped; "
             "delete the line to build with no Mapkiln installed"});
    }
    setUp.changes.push_back(withPlacementsApplied(readFile(game.sources() / "sim.c")));
    if (kind.profile.hasSwarm) {
        setUp.changes.push_back(withSwarmAtFirstStart(readFile(game.sources() / "mites.c")));
    }
    if (needsPaint) {
        setUp.changes.push_back(withPaintDrawn(readFile(game.townLayout())));
    }
    std::erase_if(setUp.changes, [](const TextChange& change) { return change.replacements.empty(); });
    return setUp;
}

std::string diffOf(const GameSetUp& setUp, const GameFolder& game) {
    std::string diff;
    for (const TextChange& change : setUp.changes) {
        diff += change.diff(toUtf8(change.file.path.lexically_relative(game.root)));
    }
    return diff;
}

} // namespace mapkiln
