#pragma once

#include "bake/map/entity_types.h"

#include <algorithm>
#include <functional>
#include <vector>

namespace mapkiln {

/// A key that another tool added to the map file, and its value as JSON text. It is saved unchanged.
using ForeignKey = std::pair<std::string, std::string>;

/// Something placed in a world. `Position` says where: a cell of one grid, or anything else that is ordered.
template <typename Position>
struct BasicEntity {
    using Value = BasicFieldValue<Position>;

    EntityType type = EntityType::Marker;
    /// In order, with no repeats, and never empty in a map.
    std::vector<Position> cells;
    /// One for each field of the type.
    std::vector<Value> values;
    std::vector<ForeignKey> foreignKeys;

    BasicEntity() = default;
    /// The fields that come after `given` have their initial values.
    template <typename... Values>
    BasicEntity(EntityType ofType, std::vector<Position> onCells, Values... given)
        : type(ofType), cells(std::move(onCells)), values{Value(std::move(given))...} {
        for (const EntityField* field : info().fields.subspan(values.size())) {
            values.push_back(parseField<Position>(*field, field->initial));
        }
    }

    const EntityTypeInfo& info() const { return infoOf(type); }
    bool controlsPassage() const { return info().controlsPassage && !isOptional(); }

    /// The first cell, which is the only one of a start or a nest.
    const Position& cell() const { return cells.front(); }
    Position& cell() { return cells.front(); }
    bool covers(const Position& position) const {
        return std::binary_search(cells.begin(), cells.end(), position);
    }
    /// Puts the cells in order, and removes repeats.
    void sortCells() {
        std::sort(cells.begin(), cells.end());
        cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
    }

    bool has(const EntityField& field) const { return indexOf(field) < values.size(); }
    /// The type must have the field.
    const Value& operator[](const EntityField& field) const { return values.at(indexOf(field)); }
    Value& operator[](const EntityField& field) { return values.at(indexOf(field)); }

    /// The name of what an item gives or a lock needs. Empty for other types.
    const std::string& item() const { return textOf(has(kItemField) ? kItemField : kNeedsField); }
    /// The name of a switch's flag. Empty for other types.
    const std::string& flag() const { return textOf(kFlagField); }
    /// For a switch.
    SwitchAction action() const {
        return static_cast<SwitchAction>(std::ranges::find(kSwitchChoices, textOf(kDoesField)) -
                                         kSwitchChoices.begin());
    }
    /// A gate's condition, as it is written. Empty for other types.
    const std::string& when() const { return textOf(kWhenField); }
    /// Whether it is a lock that uses its item up.
    bool spends() const { return isOn(kSpendsField); }

    /// Whether it is a warp that the player may take or walk past. Any number of those may share a cell.
    bool isOptional() const { return isOn(kOptionalField) || isAnywhere(); }
    bool isAnywhere() const { return isOn(kAnywhereField); }
    /// Whether it is a warp whose source names an end that is not there. Such a warp leads nowhere.
    bool isBroken() const { return has(kBrokenField) && !to() && !isOmitted(kBrokenField); }
    bool isWayOut() const { return type == EntityType::Warp && !to() && !isBroken(); }
    /// Whether files leave this field of the entity out.
    bool isOmitted(const EntityField& field) const {
        return field.mayBeOmitted && valueText((*this)[field]) == field.initial;
    }

    /// The field that is a position, such as where a warp ends. Empty if the warp leads out of the map, or
    /// the type has no such field.
    std::optional<Position> to() const {
        const auto* end = firstValue<std::optional<Position>>(*this);
        return end != nullptr ? *end : std::nullopt;
    }
    /// Does nothing if the type has no such field.
    void setTo(std::optional<Position> position) {
        if (auto* end = firstValue<std::optional<Position>>(*this)) {
            *end = std::move(position);
        }
    }

    /// The field that is a direction, such as a start's facing, if the type has one.
    std::optional<Compass> direction() const {
        const Compass* value = firstValue<Compass>(*this);
        return value != nullptr ? std::optional(*value) : std::nullopt;
    }
    /// Replaces the direction, if there is one, with `turned` of it.
    template <typename Turned>
    void turn(Turned turned) {
        if (Compass* value = firstValue<Compass>(*this)) {
            *value = turned(*value);
        }
    }

    bool operator==(const BasicEntity&) const = default;

private:
    const std::string& textOf(const EntityField& field) const {
        static const std::string kNone;
        return has(field) ? std::get<std::string>((*this)[field]) : kNone;
    }
    bool isOn(const EntityField& field) const { return has(field) && std::get<bool>((*this)[field]); }

    std::size_t indexOf(const EntityField& field) const {
        return std::ranges::find(info().fields, &field) - info().fields.begin();
    }

    template <typename Held, typename Self>
    static auto firstValue(Self& self) -> decltype(std::get_if<Held>(self.values.data())) {
        for (auto& value : self.values) {
            if (auto* held = std::get_if<Held>(&value)) {
                return held;
            }
        }
        return nullptr;
    }
};

using Entity = BasicEntity<Cell>;

/// Returns a cell's position after an edit that moves cells, or nothing if the cell was removed.
using CellMove = std::function<std::optional<Cell>(Cell)>;

/// Puts each position in the entity through `convert`, which returns a `To`, or nothing for a position that
/// has no counterpart. Such cells are left out. Returns nothing if all the cells are, or a warp's end is.
template <typename To, typename From, typename Convert>
std::optional<BasicEntity<To>> convertPositions(const BasicEntity<From>& entity, const Convert& convert) {
    BasicEntity<To> converted;
    converted.type = entity.type;
    converted.foreignKeys = entity.foreignKeys;
    for (const From& cell : entity.cells) {
        if (std::optional<To> kept = convert(cell)) {
            converted.cells.push_back(std::move(*kept));
        }
    }
    converted.sortCells();
    const auto convertValue = [&]<typename Held>(const Held& held) -> BasicFieldValue<To> {
        if constexpr (std::is_same_v<Held, std::optional<From>>) {
            return held ? std::optional<To>(convert(*held)) : std::nullopt;
        } else {
            return held;
        }
    };
    for (const BasicFieldValue<From>& value : entity.values) {
        converted.values.push_back(std::visit(convertValue, value));
    }
    if (converted.cells.empty() || converted.to().has_value() != entity.to().has_value()) {
        return std::nullopt;
    }
    return converted;
}

/// "lock at 3,4, spends key", for an entity whose positions are their names.
std::string toString(const BasicEntity<std::string>& entity, std::size_t cellCount);

/// The same, where `nameOf` gives a position's name.
template <typename Position, typename NameOf>
std::string describe(BasicEntity<Position> entity, const NameOf& nameOf) {
    const std::size_t cellCount = entity.cells.size();
    entity.cells.resize(1);
    return toString(convertPositions<std::string>(entity, nameOf).value(), cellCount);
}

std::string toString(const Entity& entity);

} // namespace mapkiln
