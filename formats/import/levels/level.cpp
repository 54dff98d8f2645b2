#include "formats/import/levels/level.h"

#include "formats/io/utf8_path.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace mapkiln {

int floorToCell(double cells) {
    constexpr double kFarthest = 1 << 28;
    return std::isnan(cells) ? 0 : static_cast<int>(std::floor(std::clamp(cells, -kFarthest, kFarthest)));
}

ImagePart TileSet::imageOf(TileValue id) const {
    if (const auto tile = tiles.find(id); tile != tiles.end() && !tile->second.image.file.empty()) {
        return tile->second.image;
    }
    if (columns < 1 || sheet.file.empty()) {
        return {};
    }
    const auto along = [&](TileValue index, int side) {
        return floorToCell(margin + index * (1.0 * side + spacing));
    };
    return {sheet.file,
            {{along(id % columns, tileSize.width), along(id / columns, tileSize.height)}, tileSize},
            sheet.clearColour};
}

Offset SourceLayer::cellOffset() const {
    return {floorToCell(offset.x / cellSize.width + 0.5), floorToCell(offset.y / cellSize.height + 0.5)};
}

std::string SourceLevel::bareName() const {
    return id.empty() ? toUtf8(file.stem()) : name;
}

void SourceLevel::labelObjects() {
    const std::string map = bareName();
    std::map<std::string, int> countOfType;
    for (SourceLayer& layer : layers) {
        for (SourceObject& object : layer.objects) {
            object.layer = layer.uniqueName();
            object.map = map;
            object.index = countOfType[selectorOf(object)]++;
            object.isInHiddenLayer = layer.isHidden;
        }
    }
}

void SourceLevel::numberSharedNames() {
    std::map<std::string, std::vector<SourceLayer*>> byName;
    for (const SourceLayer::Kind kind : {SourceLayer::Kind::Cells, SourceLayer::Kind::Objects}) {
        for (SourceLayer& layer : layers) {
            if (layer.kind == kind) {
                byName[layer.name].push_back(&layer);
            }
        }
    }
    for (const auto& [shared, sharers] : byName) {
        const bool firstIsAlone = sharers.size() == 1 || sharers[0]->kind != sharers[1]->kind;
        for (std::size_t nth = firstIsAlone ? 1 : 0; nth < sharers.size(); ++nth) {
            sharers[nth]->suffix = fmt::format("#{}", nth + 1);
        }
    }
}

std::pair<const TileSet*, TileValue> SourceLevel::tileOf(TileValue value) const {
    const auto next = tileSets.upper_bound(value);
    if (next == tileSets.begin() || value == 0) {
        return {nullptr, 0};
    }
    return {std::prev(next)->second.get(), value - std::prev(next)->first};
}

ValueMeaning SourceLevel::meaningOf(const SourceLayer& layer, TileValue value) const {
    ValueMeaning meaning{value};
    if (const auto named = layer.valueNames.find(value); named != layer.valueNames.end()) {
        meaning.names = {named->second};
    }
    if (const auto [set, number] = tileOf(value); set != nullptr) {
        meaning.setNames = set->names;
        meaning.id = number;
        if (const auto tile = set->tiles.find(number); tile != set->tiles.end()) {
            meaning.names = tile->second.names;
            meaning.solidBecause = tile->second.solidBecause;
        }
    }
    return meaning;
}

std::string labelOf(const ValueMeaning& meaning) {
    const bool isInSet = !meaning.setNames.empty();
    const std::vector<std::string>& names = isInSet ? meaning.setNames : meaning.names;
    // A comma would end the entry.
    if (names.empty() || names.front().empty() || names.front().find(',') != std::string::npos) {
        return std::to_string(meaning.value);
    }
    return isInSet ? fmt::format("{}:{}", names.front(), meaning.id) : names.front();
}

} // namespace mapkiln
