#pragma once

#include "formats/import/levels/level.h"

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <vector>

namespace mapkiln {

/// What another tool's files hold, over all their levels, and how they might be read.
struct Inspection {
    /// Indices into `levels`.
    using LevelSet = std::set<std::size_t>;

    struct Value {
        /// As it is in the first level that has it.
        ValueMeaning meaning;
        /// As `--walls` takes it.
        std::string label;
        ImagePart image;
        std::int64_t count = 0;
    };

    struct Layer {
        std::string name;
        SourceLayer::Kind kind;
        bool isHidden = false;
        /// The number of the layer's objects, or of its cells that are not empty.
        std::int64_t count = 0;
        std::int64_t solidCount = 0;
        /// The commonest first.
        std::vector<Value> values = {};
        /// The levels in which the layer is not empty.
        LevelSet levels = {};
    };

    struct Set {
        std::string name;
        TileValue first = 0;
        std::int64_t solidTiles = 0;
        std::string whyUnread;
    };

    struct ObjectType {
        /// The objects' type, or their name if they have no type.
        std::string name;
        int count = 0;
        std::set<std::string> properties = {};
        /// For each type of object that these refer to within their levels, a field that does so.
        std::map<std::string, std::string> fieldReferringTo = {};
        LevelSet levels = {};
    };

    /// A rule that makes warps, and how its destinations fare.
    struct WarpRule {
        std::string rule;
        int warps = 0;
        /// The warps that end on a cell of some level, and those of them that end in a wall.
        int resolved = 0;
        int inWalls = 0;
        /// The warps that lead to a map which exists, and is not among the levels.
        int waysOut = 0;
        /// The first few reasons why the other warps are broken.
        std::vector<std::string> faults = {};
        /// How many objects of each type the rule takes.
        std::map<std::string, int> types = {};
        /// Whether the rule was among the options, and is no suggestion.
        bool isGiven = false;
    };

    std::string format;
    /// The folder or pattern, if the levels are a game's. Empty for one file.
    std::string source = {};
    std::vector<std::string> levels = {};
    LevelSet levelsWithSolidTiles = {};
    std::vector<Layer> layers = {};
    std::vector<Set> tileSets = {};
    std::vector<ObjectType> objectTypes = {};
    /// For a game, these include the rules for its walls and warps.
    std::vector<OptionText> suggested = {};
    std::vector<WarpRule> warpRules = {};
    /// Guesses at which objects and tiles are entities, as `--rule` takes them. They are not among
    /// `suggested`.
    std::vector<std::string> rules = {};
    /// Rules that would ignore the other objects. Each is a claim that only the user can make.
    std::vector<std::string> ignoreRules = {};
    /// The layers that the suggested options take.
    std::vector<std::string> layersTaken = {};
    /// What reading it with those options gives, or why it cannot be read.
    std::string outcome = {};
    std::vector<std::string> notes = {};
};

/// Lists the contents alone. For a linked map, they are those of its sources.
Inspection contentsOfMap(const SourceFile& file, const ImportOptions& options);
/// Also suggests options, keeping any that are given, and tries them.
Inspection inspect(const SourceFile& file, const ImportOptions& options);
/// The same for all the maps of a folder or a pattern.
Inspection inspectGame(const std::filesystem::path& source, const ImportOptions& options);

} // namespace mapkiln
