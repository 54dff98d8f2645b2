#include "formats/import/walls/wall_notes.h"

#include "bake/base/wording.h"
#include "formats/import/levels/plain_names.h"
#include "formats/io/json_reader.h"

#include <fmt/format.h>

#include <algorithm>
#include <span>

namespace mapkiln {

namespace {

/// Whether the rules say which of the layer's tiles or objects are terrain.
bool isRuled(const SourceLayer& layer, std::span<const ImportRule> rules) {
    return std::ranges::any_of(rules, [&](const ImportRule& rule) {
        if (!rule.makesTerrain()) {
            return false;
        }
        return layer.kind == SourceLayer::Kind::Cells
                   ? rule.selector.isForTiles && rule.selector.takesLayer(layer.uniqueName())
                   : std::ranges::any_of(layer.objects, [&](const SourceObject& object) {
                         return rule.selector.names(object);
                     });
    });
}

std::string theLayers(const std::vector<std::string>& names) {
    return fmt::format("the layer{} {}", names.size() == 1 ? "" : "s", quotedList(names));
}

} // namespace

void WallNotes::Names::add(const std::string& name) {
    constexpr std::size_t kMaxKept = 1000;
    if (list.size() < kMaxKept && seen.insert(name).second) {
        list.push_back(name);
    }
}

void WallNotes::sawLevel(const SourceLevel& level, const LayerChoice& choice) {
    // What the levels say plainly outranks what is taken for want of anything else.
    if (!reason_ || choice.reason < *reason_) {
        reason_ = choice.reason;
        taken_ = {};
    }
    takesValues_ = choice.walls.has_value();
    hasPlainValues_ = hasPlainValues_ && level.layers.size() == 1 && level.layers.front().name.empty() &&
                      level.tileSets.empty();
    source_.hadChoice =
        source_.hadChoice ||
        std::ranges::count_if(level.layers, [&](const SourceLayer& layer) {
            return layer.kind == SourceLayer::Kind::Cells ||
                   (choice.reason != LayerChoice::Reason::OnlyOne && isNamedForWalls(layer.name));
        }) > 1;
    for (const std::size_t index : choice.layers) {
        const SourceLayer& layer = level.layers[index];
        if (choice.reason == reason_) {
            taken_.add(layer.uniqueName());
        }
        if (layer.isHidden && choice.reason != LayerChoice::Reason::ByValues) {
            hidden_.add(layer.uniqueName());
        }
        if (const Offset offset = layer.cellOffset();
            layer.kind == SourceLayer::Kind::Cells && offset != Offset{}) {
            others_.push_back(fmt::format("the layer {} has an offset, so its cells are moved by {},{}",
                                          jsonQuoted(layer.uniqueName()), offset.dx, offset.dy));
        }
    }
    for (const auto& [first, set] : level.tileSets) {
        if (!set->whyUnread.empty()) {
            unreadTileSets_.add(set->whyUnread);
        }
    }
    notePassedOver(level, choice);
    compareTileSets(level);
}

void WallNotes::notePassedOver(const SourceLevel& level, const LayerChoice& choice) {
    for (std::size_t index = 0; index < level.layers.size(); ++index) {
        const SourceLayer& layer = level.layers[index];
        const bool holdsWalls = std::ranges::any_of(layer.objects, [](const SourceObject& object) {
            return isNamedForWalls(object.type) || isNamedForWalls(object.name);
        });
        const bool isEmpty = layer.kind != SourceLayer::Kind::Cells && layer.objects.empty();
        if (!isEmpty && (holdsWalls || mentionsWalls(layer.name)) && !isRuled(layer, options_.rules) &&
            !std::ranges::binary_search(choice.layers, index)) {
            passedOver_.add(layer.uniqueName());
        }
    }
}

void WallNotes::compareTileSets(const SourceLevel& level) {
    for (const WallValues::Item& item :
         options_.walls ? options_.walls->items() : std::vector<WallValues::Item>{}) {
        if (!item.isStoredNumber() || level.tileSets.empty()) {
            continue;
        }
        const TileValue value = item.range->first;
        const std::string label = labelOf(level.meaningOf({SourceLayer::Kind::Cells, ""}, value));
        auto& [firstLabel, firstLevel] = firstMeanings_.try_emplace(value, label, level.name).first->second;
        if (firstLabel != label && !firstLevel.empty()) {
            source_.note(fmt::format(
                "the value {} is the tile {} in {}, but {} in {}; --walls SET:ID names one tile everywhere",
                value, firstLabel, std::exchange(firstLevel, ""), label, level.name));
        }
    }
}

void WallNotes::sawValue(const SourceLayer& layer, const ValueMeaning& meaning, Tile tile) {
    for (const WallValues::Item& item :
         options_.walls ? std::span(options_.walls->items()) : std::span<const WallValues::Item>()) {
        if (tile == Tile::Wall && item.matches(meaning)) {
            matchedItems_.insert(item.text);
        }
    }
    if (meaning.value == layer.emptyValue) {
        return;
    }
    if (std::cmp_less(values_.size(), kValueLimit.max)) {
        values_.try_emplace(meaning.value, labelOf(meaning).substr(0, 80));
    }
    if (tile == Tile::Open) {
        return;
    }
    withWalls_.add(layer.uniqueName());
    if (!meaning.solidBecause.empty()) {
        solidBecause_.add(meaning.solidBecause);
    }
    hasWallThatIsNotSolid_ = hasWallThatIsNotSolid_ || (!takesValues_ && meaning.solidBecause.empty());
    if (!takesValues_ && !layer.valueNames.empty()) {
        namedValues_.add(labelOf(meaning));
    }
}

void WallNotes::sawShapes(const SourceLevel& level, const SourceLayer& layer, int missed) {
    if (missed > 0) {
        others_.push_back(
            fmt::format("{} of {} in {} made no wall: points and small shapes touch no step between cells",
                        counted(missed, "object"), theLayers({layer.uniqueName()}), level.name));
    }
}

std::string WallNotes::whatWasTaken() const {
    const std::string layers = theLayers(taken_.list);
    switch (reason_.value_or(LayerChoice::Reason::Unclear)) {
    case LayerChoice::Reason::NamedForWalls:
        return fmt::format("the walls are taken from {}, named for them", layers);
    case LayerChoice::Reason::OnlyOne:
        return hasPlainValues_ ? ""
                               : fmt::format("the walls are taken from {}, the only layer of cells", layers);
    case LayerChoice::Reason::ByValues:
        if (withWalls_.list.empty()) {
            return options_.walls ? ""
                                  : "the tile sets mark some tiles as solid, and none of those is used; "
                                    "--layer takes all of a layer's tiles";
        }
        return options_.walls
                   ? fmt::format("the tiles that --walls names are in {}", theLayers(withWalls_.list))
                   : fmt::format("the walls are the tiles marked solid, by {}, in {}",
                                 fmt::join(solidBecause_.list, " or "), theLayers(withWalls_.list));
    default: return "";
    }
}

void WallNotes::noteUnmatchedValues() {
    constexpr std::size_t kMaxListed = 8;
    std::vector<std::string> present;
    for (auto entry = values_.begin(); entry != values_.end() && present.size() < kMaxListed; ++entry) {
        const std::string number = std::to_string(entry->first);
        present.push_back(entry->second == number ? number : fmt::format("{} ({})", number, entry->second));
    }
    for (const WallValues::Item& item : options_.walls->items()) {
        if (!matchedItems_.contains(item.text)) {
            source_.note(
                fmt::format("--walls {} matches no cell; {}{}{}", item.text,
                            present.empty() ? "every cell is empty" : "the values are ",
                            fmt::join(present, ", "),
                            values_.size() > present.size() ? " and more, which mapkiln inspect lists" : ""),
                options_.isOneOfMany ? ImportNote::Topic::Routine : ImportNote::Topic::Other);
        }
    }
}

void WallNotes::finish() {
    const auto noteIf = [&](bool applies, std::string text) {
        if (applies) {
            source_.note(std::move(text));
        }
    };
    source_.layers =
        reason_ == LayerChoice::Reason::ByValues && !withWalls_.list.empty() ? withWalls_.list : taken_.list;
    const std::string taken = whatWasTaken();
    const ImportNote::Topic routineInGame =
        options_.isOneOfMany ? ImportNote::Topic::Routine : ImportNote::Topic::Other;
    if (!taken.empty()) {
        source_.note(taken, routineInGame);
    }
    noteIf(!hidden_.list.empty() && reason_ != LayerChoice::Reason::Asked,
           fmt::format("{} is hidden, and is taken all the same", theLayers(hidden_.list)));
    noteIf(!passedOver_.list.empty(),
           fmt::format("{} may hold walls too, and is passed over; --layer, given for each, takes several",
                       theLayers(passedOver_.list)));
    noteIf(hasWallThatIsNotSolid_ && !solidBecause_.list.empty(),
           fmt::format("every tile is taken for a wall, though only some are marked solid, by {}; --walls "
                       "solid takes those",
                       fmt::join(solidBecause_.list, " or ")));
    noteIf(namedValues_.list.size() > 1,
           fmt::format("every value is taken for a wall: {}; --walls chooses among them",
                       quotedList(namedValues_.list)));
    const bool neededTileSets =
        options_.walls
            ? std::ranges::any_of(options_.walls->items(), [](const auto& item) { return !item.range; })
            : reason_ >= LayerChoice::Reason::ByValues;
    for (const std::string& why : unreadTileSets_.list) {
        noteIf(neededTileSets,
               "a tile set could not be read, so any solid tiles in it are not known: " + why);
    }
    if (options_.walls) {
        noteUnmatchedValues();
    }
    for (std::string& text : others_) {
        source_.note(std::move(text), ImportNote::Topic::Routine);
    }
}

} // namespace mapkiln
