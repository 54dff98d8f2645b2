#include "formats/inspect/wall_suggestions.h"

#include "formats/import/levels/plain_names.h"

#include <fmt/format.h>

#include <algorithm>

namespace mapkiln {

namespace {

/// Prefers layers named for walls, then the one with the most solid tiles, then those that mention walls.
void suggestLayers(const Inspection& inspection, ImportOptions& options) {
    const auto takeLayers = [&](bool (*isNamed)(std::string_view)) {
        for (const Inspection::Layer& layer : inspection.layers) {
            if (layer.count > 0 && isNamed(layer.name)) {
                options.layers.push_back(layer.name);
            }
        }
        return !options.layers.empty();
    };
    if (!options.layers.empty() || inspection.layers.empty() || takeLayers(isNamedForWalls)) {
        return;
    }
    if (const auto most = std::ranges::max_element(inspection.layers, {}, &Inspection::Layer::solidCount);
        most->solidCount > 0 && !options.walls) {
        options.layers = {most->name};
        options.walls = WallValues::parse(WallValues::kSolid);
    } else {
        takeLayers(mentionsWalls);
    }
}

/// Where some of a layer's values are named for walls and some are not, takes the first kind.
void suggestValues(const Inspection& inspection, ImportOptions& options) {
    std::vector<std::string> walls;
    std::size_t all = 0;
    for (const Inspection::Layer& layer : inspection.layers) {
        if (options.layers.empty() || std::ranges::count(options.layers, layer.name) > 0) {
            all += layer.values.size();
            for (const Inspection::Value& value : layer.values) {
                if (value.label.find(':') == std::string::npos && mentionsWalls(value.label)) {
                    walls.push_back(value.label);
                }
            }
        }
    }
    if (!options.walls && !walls.empty() && walls.size() < all) {
        options.walls = WallValues::parse(fmt::format("{}", fmt::join(walls, ",")));
    }
}

/// A layer or a type of object that may be the walls of some maps.
struct WallSign {
    /// From the plainest sign to the weakest. A layer named "Walls" is often only their picture.
    enum class Kind { CollisionLayer, WalkingLayer, ObjectType, ObjectLayer, WallLayer, SolidTiles, Mention };

    Kind kind;
    OptionText option;
    const Inspection::LevelSet* levels;
};

WallSign::Kind signKindOf(const Inspection::Layer& layer) {
    if (!isNamedForWalls(layer.name)) {
        return isNamedForWalking(layer.name) ? WallSign::Kind::WalkingLayer : WallSign::Kind::Mention;
    }
    if (layer.kind == SourceLayer::Kind::Objects) {
        return WallSign::Kind::ObjectLayer;
    }
    return lettersOf(layer.name).find("wall") == std::string::npos ? WallSign::Kind::CollisionLayer
                                                                   : WallSign::Kind::WallLayer;
}

std::vector<WallSign> wallSignsIn(const Inspection& inspection) {
    std::vector<WallSign> signs;
    for (const Inspection::Layer& layer : inspection.layers) {
        if (!layer.levels.empty() && (mentionsWalls(layer.name) || isNamedForWalking(layer.name))) {
            signs.push_back({signKindOf(layer), {"layer", layer.name}, &layer.levels});
        }
    }
    for (const Inspection::ObjectType& type : inspection.objectTypes) {
        if (isCalledWall(type.name)) {
            signs.push_back(
                {WallSign::Kind::ObjectType, {"rule", quotedForRule(type.name) + " is wall"}, &type.levels});
        }
    }
    if (!inspection.levelsWithSolidTiles.empty()) {
        signs.push_back({WallSign::Kind::SolidTiles,
                         {"walls", std::string(WallValues::kSolid)},
                         &inspection.levelsWithSolidTiles});
    }
    return signs;
}

/// A layer such as "Walkable2" beside "Walkable" is usually what a script puts in the other's place.
void dropAlternativeLayers(std::vector<WallSign>& signs) {
    const std::vector<WallSign> all = signs;
    std::erase_if(signs, [&](const WallSign& sign) {
        return sign.kind == WallSign::Kind::WalkingLayer &&
               std::ranges::any_of(all, [&](const WallSign& other) {
                   return other.kind == sign.kind && other.levels->size() > sign.levels->size() &&
                          other.levels->contains(*sign.levels->begin());
               });
    });
}

/// The plainest kind of sign that nearly as many maps have as any other, and those maps.
std::pair<WallSign::Kind, Inspection::LevelSet> leadingKindOf(std::span<const WallSign> signs) {
    std::map<WallSign::Kind, Inspection::LevelSet> levelsOfKind;
    std::size_t most = 0;
    for (const WallSign& sign : signs) {
        levelsOfKind[sign.kind].insert(sign.levels->begin(), sign.levels->end());
        most = std::max(most, sign.kind == WallSign::Kind::Mention ? 0 : levelsOfKind[sign.kind].size());
    }
    return *std::ranges::find_if(levelsOfKind,
                                 [&](const auto& kind) { return 4 * kind.second.size() >= 3 * most; });
}

} // namespace

void suggestWallsOfFile(const Inspection& inspection, ImportOptions& options) {
    suggestLayers(inspection, options);
    suggestValues(inspection, options);
}

void suggestWallsOfGame(const Inspection& inspection, ImportOptions& options) {
    std::vector<WallSign> signs = wallSignsIn(inspection);
    dropAlternativeLayers(signs);
    if (options.walls || std::ranges::count(options.rules, RuleEffect::Wall, &ImportRule::effect) > 0) {
        return;
    }
    if (options.layers.empty() && !signs.empty()) {
        const auto [leading, served] = leadingKindOf(signs);
        for (const WallSign& sign : signs) {
            const auto unserved = std::ranges::count_if(
                *sign.levels, [&levels = served](std::size_t level) { return !levels.contains(level); });
            const bool fillsGap = std::max(sign.kind, leading) <= WallSign::Kind::WallLayer &&
                                  2 * unserved > std::ssize(*sign.levels);
            if ((sign.kind == leading || fillsGap) && std::ssize(options.rules) < kRuleLimit.max / 2) {
                options.set(sign.option);
            }
        }
    }
    if (!options.layers.empty() || signs.empty()) {
        suggestValues(inspection, options);
    }
}

} // namespace mapkiln
