#include "formats/import/ldtk/ldtk_entities.h"

#include "formats/import/ldtk/ldtk_json.h"

#include <fmt/format.h>

#include <algorithm>

namespace mapkiln::ldtk {

namespace {

/// Returns the value's text, and adds what it refers to.
std::string readFieldValue(const JsonValue& value, const SourceLayer& layer,
                           std::vector<PropertyTarget>& targets) {
    if (value.isObject() && value.find("entityIid")) {
        targets.emplace_back(ObjectReference{textAt(value, "entityIid"), textAt(value, "levelIid")});
        return textAt(value, "entityIid");
    }
    if (value.isObject() && value.find("cx") && value.find("cy")) {
        // A Point is a cell of its entity's own layer.
        const SourcePoint cell{numberAt(value, "cx"), numberAt(value, "cy")};
        targets.emplace_back(layer.offset + SourcePoint{(cell.x + 0.5) * layer.cellSize.width,
                                                        (cell.y + 0.5) * layer.cellSize.height});
        return fmt::format("{},{}", cell.x, cell.y);
    }
    return value.plainText();
}

SourceProperty propertyOfField(const JsonValue& field, const SourceLayer& layer) {
    SourceProperty property{"", field.location()};
    const std::optional<JsonValue> value = givenIn(field, "__value");
    if (value && value->isList()) {
        std::vector<std::string> members;
        for (const JsonValue& member : value->items(kTiledPartLimit)) {
            if (!member.isNull()) {
                members.push_back(readFieldValue(member, layer, property.targets));
            }
        }
        property.value = listValue(members);
    } else if (value) {
        property.value = readFieldValue(*value, layer, property.targets);
    }
    return property;
}

/// Along one axis, the middle of the part of the entity that lies in its grid cell. The walls' cells may be
/// smaller than the entity layer's, and the middle of the whole cell may then miss the entity.
double standingPlace(double cell, int cellSide, double entityStart, double entitySide) {
    const double from = std::max(cell * cellSide, entityStart);
    const double to = std::min((cell + 1) * cellSide, entityStart + entitySide);
    return from < to ? (from + to) / 2 : (cell + 0.5) * cellSide;
}

} // namespace

SourceObject entityOf(const JsonValue& entity, const SourceLayer& layer) {
    SourceObject object{{"", textAt(entity, "__identifier"), textAt(entity, "iid"), {}, entity.location()}};
    for (const JsonValue& field : listAt(entity, "fieldInstances", kTiledPartLimit)) {
        object.properties[textAt(field, "__identifier")] = propertyOfField(field, layer);
    }
    const Size cell = layer.cellSize;
    const SourcePoint size{numberAt(entity, "width", cell.width), numberAt(entity, "height", cell.height)};
    const SourcePoint pivot = pairAt(entity, "__pivot");
    const SourcePoint corner = pairAt(entity, "px") + SourcePoint{-pivot.x * size.x, -pivot.y * size.y};
    const SourcePoint grid = pairAt(entity, "__grid");
    object.anchor = {standingPlace(grid.x, cell.width, corner.x, size.x),
                     standingPlace(grid.y, cell.height, corner.y, size.y)};
    object.shape = SourceObject::Shape::Polygon;
    object.corners = {corner, corner + SourcePoint{size.x, 0}, corner + size,
                      corner + SourcePoint{0, size.y}};
    return object;
}

} // namespace mapkiln::ldtk
