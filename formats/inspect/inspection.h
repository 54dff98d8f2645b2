#pragma once

#include "formats/import/levels/level.h"

#include <cstdint>
#include <set>
#include <string>
#include <vector>

namespace mapkiln {

/// What another tool's file holds, over all its levels, and how its walls might be read.
struct Inspection {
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
    };

    std::string format;
    std::vector<std::string> levels = {};
    std::vector<Layer> layers = {};
    std::vector<Set> tileSets = {};
    std::vector<ObjectType> objectTypes = {};
    std::vector<OptionText> suggested = {};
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

} // namespace mapkiln
