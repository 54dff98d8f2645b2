#pragma once

#include "formats/import/levels/import_rule.h"
#include "formats/import/levels/level.h"

namespace mapkiln {

/// A rule's keys, with the values that they have for one object.
using RuleValues = std::map<std::string, std::string>;

/// A rule that fits an object or a tile.
struct RuleMatch {
    /// An index into the rules.
    std::size_t rule = 0;
    Captures captures = {};
    RuleValues values = {};
    /// A key that needs a value, and whose field is empty. The rule then passes the object over.
    std::string emptyKey = {};
};

/// Whether the rule is about objects, and the object passes its selector.
bool fits(const ImportRule& rule, const ObjectFacts& object);

/// Nothing unless the object or tile passes the rule's selector. A tile is taken to be among the selector's
/// tiles.
std::optional<RuleMatch> matchOf(std::span<const ImportRule> rules, std::size_t rule,
                                 const ObjectFacts& object);

/// The first rule that fits an object and does not pass it over.
std::optional<RuleMatch> ruleOfObject(std::span<const ImportRule> rules, const ObjectFacts& object);

/// What rules can see of a layer's value.
ObjectFacts factsOfTile(const SourceLevel& level, const SourceLayer& layer, TileValue value);

/// The first rule that fits a tile and does not pass it over. An empty cell has none.
std::optional<RuleMatch> ruleOfTile(std::span<const ImportRule> rules, const SourceLevel& level,
                                    const SourceLayer& layer, TileValue value);

/// Whether a rule makes something other than a wall of the tile, which is then no wall even in a layer of
/// walls.
bool isRuledOutOfWalls(std::span<const ImportRule> rules, const SourceLevel& level, const SourceLayer& layer,
                       TileValue value);

} // namespace mapkiln
