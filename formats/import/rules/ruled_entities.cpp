#include "formats/import/rules/ruled_entities.h"

#include "bake/base/cell_search.h"
#include "bake/base/wording.h"
#include "formats/import/levels/plain_names.h"
#include "formats/import/rules/entity_placer.h"
#include "formats/import/rules/switch_wiring.h"
#include "formats/import/rules/unread_objects.h"
#include "formats/import/rules/warp_table.h"
#include "formats/io/named_files.h"
#include "formats/io/text_lines.h"

#include <fmt/format.h>

#include <algorithm>

namespace mapkiln {

namespace {

bool appliesTo(const ImportRule& rule, const Profile& profile) {
    return !rule.makesEntity() || allows(profile, rule.type);
}

/// Null unless the rule has map=@FIELD.
const std::string* mapFieldOf(const ImportRule& rule) {
    const auto map = rule.keys.find("map");
    return map != rule.keys.end() ? map->second.wholeField() : nullptr;
}

/// A misspelt field would leave every door open, and the proof would pass.
void requireFields(const ImportRule& rule, const BareGrid& grid) {
    std::vector<std::string> wanted = rule.fieldsUsed();
    const auto isNeverSet = [&](const std::string& field) {
        const auto lacks = [&](const FieldTest& test) {
            return test.kind == FieldTest::Kind::Lacks && test.field.written() == field;
        };
        const std::string* map = mapFieldOf(rule);
        return std::ranges::any_of(rule.selector.tests, lacks) || (map != nullptr && *map == field);
    };
    std::erase_if(wanted, [&](const std::string& field) {
        return std::ranges::count(kBuiltInFields, field) > 0 || isNeverSet(field);
    });
    std::set<std::string> known;
    const PlacedObject* first = nullptr;
    for (const PlacedObject& object : grid.objects) {
        if (wanted.empty() || object.tileRule || !rule.selector.names(object)) {
            continue;
        }
        first = first == nullptr ? &object : first;
        for (const auto& [name, property] : object.properties) {
            known.insert(name);
            std::erase(wanted, name);
        }
    }
    // Only some maps have a neighbour, and a game may have none yet.
    if (first != nullptr && !wanted.empty() && !first->isEdge) {
        throw FileError(grid.source.origins[first->part].file, first->location,
                        fmt::format("the rule '{}' names the field \"{}\", which no {} has; they have {}",
                                    rule.text, wanted.front(), rule.selector.head,
                                    known.empty() ? "none" : quotedList({known.begin(), known.end()})));
    }
}

/// The rest of a sentence about the object, or empty if the value is sound.
std::string faultOfBoolean(std::string_view key, const std::string& value) {
    return value.empty() || value == "true" || value == "false"
               ? ""
               : fmt::format("has {}={}, which must be true or false", key, value);
}

std::string faultOfWarpOptions(const RuleMatch& match) {
    for (const auto& [key, value] : match.values) {
        if (std::string fault =
                key == "pixels" || key == kOptionalField.key ? faultOfBoolean(key, value) : "";
            !fault.empty()) {
            return fault;
        }
    }
    return "";
}

class EntityMaker {
public:
    EntityMaker(std::span<const ImportRule> rules, BareGrid& grid, Map& map, EntityPlacer& placer,
                WarpEndFinder& ends)
        : rules_(rules), grid_(grid), map_(map), placer_(placer), ends_(ends), tallies_(rules.size()) {}

    void run() {
        for (const ImportRule& rule : rules_) {
            if (appliesTo(rule, map_.profile)) {
                requireFields(rule, grid_);
            }
        }
        std::vector<std::vector<const PlacedObject*>> runs(rules_.size());
        for (const PlacedObject& object : grid_.objects) {
            object.tileRule ? runs[*object.tileRule].push_back(&object) : takeObject(object);
        }
        for (std::size_t rule = 0; rule < rules_.size(); ++rule) {
            if (appliesTo(rules_[rule], map_.profile) && !rules_[rule].ignoredField) {
                takeTiles(rule, runs[rule]);
                noteTally(rule);
            }
        }
        std::move(wiring_).applyTo(map_);
    }

private:
    struct Tally {
        int fitted = 0;
        int withEmptyField = 0;
        int tilesInWalls = 0;
        bool hasMapField = false;
    };

    void takeObject(const PlacedObject& object) {
        std::optional<RuleMatch> passedOver;
        for (std::size_t rule = 0; rule < rules_.size(); ++rule) {
            const bool applies = appliesTo(rules_[rule], map_.profile) && !rules_[rule].selector.isForTiles;
            std::optional<RuleMatch> match = applies ? matchOf(rules_, rule, object) : std::nullopt;
            if (!match) {
                continue;
            }
            ++tallies_[rule].fitted;
            if (const std::string* field = mapFieldOf(rules_[rule])) {
                tallies_[rule].hasMapField |= findField(object, *field).has_value();
            }
            if (!match->emptyKey.empty()) {
                passedOver = std::move(match);
            } else if (rules_[rule].effect == RuleEffect::Ignored && namesMap(passedOver)) {
                break;
            } else {
                return rules_[rule].makesEntity() ? addEach(*match, object) : void();
            }
        }
        if (namesMap(passedOver)) {
            addEach(*passedOver, object);
        } else if (passedOver && !object.isEdge) {
            ++tallies_[passedOver->rule].withEmptyField;
        }
    }

    /// A warp that names a map and lacks the rest of its end is broken, and not merely something else.
    bool namesMap(const std::optional<RuleMatch>& match) const {
        return match && match->values.contains("map") && !match->values.at("map").empty() &&
               !rules_[match->rule].keys.at("map").isConstant();
    }

    /// A chest that holds a list gives each item of it.
    void addEach(RuleMatch match, const PlacedObject& object) {
        const ImportRule& rule = rules_[match.rule];
        const EntityId id = placer_.idOf(object);
        std::string spread;
        for (const EntityField* field : infoOf(rule.type).fields) {
            if (field->kind != FieldKind::Name || !match.values.contains(std::string(field->key))) {
                continue;
            }
            std::string& value = match.values[std::string(field->key)];
            const std::vector<std::string> names = membersOfField(value);
            if (names.empty()) {
                return;
            }
            if (field->spreadsList) {
                spread = field->key;
            } else if (names.size() == 1) {
                value = names.front();
            } else {
                placer_.refuse(object, id,
                               fmt::format("{} {}, but a {} takes one {}", field->key, value,
                                           toString(rule.type), field->role));
            }
        }
        const CellRect bounds = rule.type == EntityType::Warp
                                    ? grid_.source.packing.levels()[object.part].area
                                    : map_.geometry().cells();
        for (const std::string& name : membersOfField(match.values[spread])) {
            match.values[spread] = name;
            add(id, placer_.cellsOf(object, bounds), match, object);
        }
    }

    /// Tiles that touch and have the same values are one entity, as a lake is. But each tile of an item is an
    /// item, even on one cell in two layers, or two keys would be one.
    void takeTiles(std::size_t rule, std::span<const PlacedObject* const> runs) {
        std::map<RuleValues, std::multimap<Cell, const PlacedObject*>> byValues;
        for (const PlacedObject* run : runs) {
            tallies_[rule].fitted += run->area.size.area();
            auto& alike = byValues[matchOf(rules_, rule, run->facts()).value().values];
            for (const Cell cell : rules_[rule].makesEntity() ? run->area : CellRect{}) {
                if (map_.terrain.isOpen(cell)) {
                    alike.emplace(cell, run);
                } else {
                    ++tallies_[rule].tilesInWalls;
                }
            }
        }
        for (auto& [values, tiles] : byValues) {
            while (!tiles.empty()) {
                takeFirstTiles(rule, tiles);
            }
        }
    }

    void takeFirstTiles(std::size_t rule, std::multimap<Cell, const PlacedObject*>& left) {
        const auto first = left.extract(left.begin());
        const bool merges = rules_[rule].type != EntityType::Item;
        if (merges) {
            left.erase(first.key());
        }
        const auto step = [this](Cell from, Compass direction) {
            return map_.geometry().neighbour(from, direction);
        };
        const auto takeTile = [&](Cell /*from*/, Cell onto) { return merges && left.erase(onto) > 0; };
        std::vector<Cell> cells = CellSearch().run(first.key(), step, takeTile);
        std::sort(cells.begin(), cells.end());
        PlacedObject whole = *first.mapped();
        whole.area = boundsOf(cells);
        add(fmt::format("{}{} {}", placer_.prefixOf(whole.part), toString(rules_[rule].type),
                        toString(grid_.source.packing.levels()[whole.part].ownCell(first.key()))),
            std::move(cells), matchOf(rules_, rule, whole.facts()).value(), whole);
    }

    void add(const EntityId& id, std::vector<Cell> cells, const RuleMatch& match,
             const PlacedObject& object) {
        const ImportRule& rule = rules_[match.rule];
        Entity entity(rule.type, std::move(cells));
        if (const std::string fault = entity.has(kToField) ? faultOfWarpOptions(match) : ""; !fault.empty()) {
            return placer_.placeWarp(id, std::move(entity), {.whyBroken = fault}, object,
                                     definitionOf(object));
        }
        if (entity.has(kFlagField)) {
            entity[kFlagField] = id.name();
        }
        for (const EntityField* field : entity.info().fields) {
            if (const auto given = match.values.find(std::string(field->key));
                given != match.values.end() && field->kind != FieldKind::Position) {
                entity[*field] = valueOf(*field, given->second, object, id);
            }
        }
        if (entity.has(kToField)) {
            addWarp(id, std::move(entity), match, object);
        } else if (rule.type == EntityType::Switch || rule.type == EntityType::Gate) {
            wiring_.add(placer_.place(id, std::move(entity), object), object, match);
        } else {
            placer_.place(id, std::move(entity), object);
        }
    }

    void addWarp(const EntityId& id, Entity warp, const RuleMatch& match, const PlacedObject& object) {
        const ImportRule& rule = rules_[match.rule];
        const WarpEnd end = rule.effect == RuleEffect::WayOut
                                ? WarpEnd{}
                                : ends_.endOf(object, rule, match, std::string(kToField.key));
        const FilePlace definition = definitionOf(object);
        if (!match.values.contains("offset") || !end.cell || warp.cells.empty() ||
            map_.terrain.isWall(warp.cell())) {
            return placer_.placeWarp(id, std::move(warp), end, object, definition);
        }
        std::vector<WarpPart> parts = ends_.partsOfStrip(object, warp.cells, end, match.values.at("offset"));
        for (WarpPart& part : parts) {
            const Offset offset = part.cells.front() - object.area.origin;
            warp.cells = std::move(part.cells);
            placer_.placeWarp(
                parts.size() > 1 ? partOfStrip(id, offset.dy * object.area.size.width + offset.dx) : id, warp,
                part.end, object, definition);
        }
    }

    FilePlace definitionOf(const PlacedObject& object) const {
        return {grid_.source.origins[object.part].file, object.location};
    }

    FieldValue valueOf(const EntityField& field, const std::string& given, const PlacedObject& object,
                       const EntityId& id) const {
        if (field.kind == FieldKind::Boolean) {
            if (const std::string fault = faultOfBoolean(field.key, given); !fault.empty()) {
                placer_.refuse(object, id, fault);
            }
            return given == "true";
        }
        std::string text = field.choices.empty() ? given : lowerCase(given);
        if (const std::optional<Sides> sides =
                field.kind == FieldKind::Direction ? sidesNamed(text) : std::nullopt) {
            const auto* side =
                std::ranges::find(kCompassOrder, *sides, [](Compass one) { return Sides::of({one}); });
            text = side != kCompassOrder.end() ? toString(*side) : text;
        }
        if (field.kind == FieldKind::Condition && !isValidText(field, text)) {
            placer_.refuse(object, id,
                           fmt::format("has the faulty condition '{}': {}", text, *whyNoCondition(text)));
        }
        if (!isValidText(field, text)) {
            placer_.refuse(object, id,
                           field.choices.empty()
                               ? fmt::format("has an empty {}", field.key)
                               : fmt::format("{} {}, and not {}", field.verb, given, choicesText(field)));
        }
        return parseField(field, text);
    }

    void noteTally(std::size_t rule) {
        const Tally& tally = tallies_[rule];
        const auto note = [&](const std::string& what) {
            grid_.source.note(fmt::format("the rule '{}' {}", rules_[rule].text, what),
                              ImportNote::Topic::Rules);
        };
        if (tally.fitted == 0 && !grid_.terrainRulesUsed.contains(rule)) {
            note("fits nothing");
        }
        if (const std::string* field = mapFieldOf(rules_[rule]);
            field != nullptr && tally.fitted > 0 && !tally.hasMapField && !rules_[rule].selector.isForTiles) {
            note(fmt::format("leads to no other map, as nothing that it fits has the field \"{}\"", *field));
        }
        if (tally.withEmptyField > 0) {
            note(fmt::format("passes over {} of {}, where a field is empty", tally.withEmptyField,
                             counted(tally.fitted, "object")));
        }
        if (tally.tilesInWalls > 0) {
            note(fmt::format("passes over {} of {}, where another layer has a wall", tally.tilesInWalls,
                             counted(tally.fitted, "tile")));
        }
    }

    std::span<const ImportRule> rules_;
    BareGrid& grid_;
    Map& map_;
    EntityPlacer& placer_;
    WarpEndFinder& ends_;
    SwitchWiring wiring_;
    std::vector<Tally> tallies_;
};

} // namespace

void addRuledEntities(const ImportOptions& options, BareGrid& grid, const std::filesystem::path& file,
                      Map& map) {
    const std::span<const ImportRule> rules = options.rules;
    const bool hasWalker = allows(map.profile, EntityType::Warp);
    if (!hasWalker &&
        (!options.warpTables.empty() ||
         !std::ranges::all_of(rules, [&](const ImportRule& rule) { return appliesTo(rule, map.profile); }))) {
        grid.source.note(fmt::format("a {} map has no entities but notes, so the other rules are ignored",
                                     map.profile.name),
                         ImportNote::Topic::Rules);
    }
    if (rules.empty() && options.warpTables.empty()) {
        return;
    }
    EntityPlacer placer(grid, file, map);
    WarpEndFinder ends(grid);
    EntityMaker(rules, grid, map, placer, ends).run();
    for (NamedFiles files(file); const std::filesystem::path& table :
                                 hasWalker ? options.warpTables : std::vector<std::filesystem::path>{}) {
        addWarpsOfTable(files.readAt(table), grid, placer, ends, map);
    }
    if (hasWalker && !rules.empty()) {
        std::ranges::move(unreadObjectsIn(grid, rules, ends.arrivalTypes(), map),
                          std::back_inserter(map.settings.unread));
    }
    if (const std::set<std::string>& unlinked = ends.unlinked(); !unlinked.empty()) {
        grid.source.note(fmt::format("warps lead to {}, which {} not in this map; they are ways out",
                                     quotedList({unlinked.begin(), unlinked.end()}),
                                     unlinked.size() == 1 ? "is" : "are"),
                         ImportNote::Topic::Rules);
    }
}

} // namespace mapkiln
