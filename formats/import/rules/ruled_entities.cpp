#include "formats/import/rules/ruled_entities.h"

#include "bake/base/cell_search.h"
#include "bake/base/wording.h"
#include "bake/map/entity_clashes.h"
#include "formats/import/levels/level.h"
#include "formats/import/levels/plain_names.h"
#include "formats/import/levels/rule_matching.h"
#include "formats/import/rules/level_finder.h"
#include "formats/import/rules/unread_objects.h"
#include "formats/io/json_reader.h"
#include "formats/io/text_lines.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace mapkiln {

namespace {

using RuleValues = std::map<std::string, std::string>;

/// What the field that a rule gives for this key refers to, where the field's type says.
std::span<const PropertyTarget> targetsOf(const EntityRule& rule, const std::string& key,
                                          const PlacedObject& object) {
    const auto written = rule.keys.find(key);
    const auto found = written != rule.keys.end() && written->second.starts_with('@')
                           ? object.properties.find(written->second.substr(1))
                           : object.properties.end();
    return found == object.properties.end() ? std::span<const PropertyTarget>() : found->second.targets;
}

bool hasField(const EntityRule& rule, const std::string& key, FieldKind kind) {
    return std::ranges::any_of(infoOf(rule.type).fields, [&](const EntityField* field) {
        return field->key == key && field->kind == kind;
    });
}

/// An empty flag is off, and an empty map is the object's own.
bool mayBeEmpty(const EntityRule& rule, const std::string& key) {
    return key == "map" || hasField(rule, key, FieldKind::Boolean);
}

/// Returns nothing if a field that the rule needs is empty.
std::optional<RuleValues> valuesFor(const EntityRule& rule, const PlacedObject& object) {
    RuleValues values;
    for (const auto& [key, written] : rule.keys) {
        values[key] = written.starts_with('@') ? fieldOf(object, written.substr(1)) : written;
        // Tiled writes a reference to nothing as 0.
        if ((values[key].empty() && !mayBeEmpty(rule, key)) ||
            (values[key] == "0" && hasField(rule, key, FieldKind::Position))) {
            return std::nullopt;
        }
    }
    return values;
}

/// Tiled numbers the objects of each map from 1.
bool isIdOnlyUniqueInLevel(const PlacedObject& object) {
    return numberIn<int>(object.id).has_value();
}

/// Whether a player must cross several of the cells to pass them: none has a way in and another way out.
/// `cells` is sorted.
bool isSeveralCellsDeep(std::span<const Cell> cells, const Terrain& terrain) {
    return cells.size() > 1 && std::ranges::none_of(cells, [&](Cell cell) {
               return std::ranges::count_if(kCompassOrder, [&](Compass side) {
                          const std::optional<Cell> next = terrain.stepFrom(cell, side);
                          return next && !std::ranges::binary_search(cells, *next);
                      }) > 1;
           });
}

class EntityMaker {
public:
    EntityMaker(std::span<const EntityRule> rules, BareGrid& grid, const std::filesystem::path& file,
                Map& map)
        : rules_(rules), grid_(grid), parts_(grid.source.packing.levels()), file_(file), map_(map),
          passages_(map.entities), count_(named(map.entities).size()), tallies_(rules.size()) {
        for (const PlacedObject& object : grid.objects) {
            byReference_[object.id].push_back(&object);
            byReference_[object.name].push_back(&object);
        }
    }

    void run() {
        for (const EntityRule& rule : rules_) {
            if (allows(map_.profile, rule.type)) {
                requireFields(rule);
            }
        }
        for (const PlacedObject& object : grid_.objects) {
            takeObject(object);
        }
        for (std::size_t rule = 0; rule < rules_.size(); ++rule) {
            if (allows(map_.profile, rules_[rule].type) && rules_[rule].ignoredField.empty()) {
                takeTiles(rule);
                noteTally(rules_[rule], tallies_[rule]);
            }
        }
        if (allows(map_.profile, EntityType::Goal)) {
            std::ranges::move(unreadObjectsIn(grid_, rules_, warpEnds_, map_),
                              std::back_inserter(map_.settings.unread));
        }
        if (!unlinked_.empty()) {
            grid_.source.note(fmt::format("warps lead to {}, which {} not in this map; they are ways out",
                                          quotedList({unlinked_.begin(), unlinked_.end()}),
                                          unlinked_.size() == 1 ? "is" : "are"));
        }
    }

private:
    struct Tally {
        int fitted = 0;
        int withEmptyField = 0;
        int tilesInWalls = 0;
    };

    /// A misspelt field would leave every door open, and the proof would pass.
    void requireFields(const EntityRule& rule) const {
        std::set<std::string> known;
        const PlacedObject* first = nullptr;
        for (const PlacedObject& object : grid_.objects) {
            if (isNamedBy(rule, object)) {
                first = first == nullptr ? &object : first;
                for (const auto& [name, property] : object.properties) {
                    known.insert(name);
                }
            }
        }
        std::vector<std::string> wanted;
        if (rule.condition) {
            wanted.push_back(rule.condition->first);
        }
        for (const auto& [key, written] : rule.keys) {
            if (written.starts_with('@') && key != "map") {
                wanted.push_back(written.substr(1));
            }
        }
        for (const std::string& field : wanted) {
            if (first != nullptr && !known.contains(field)) {
                throw FileError(
                    grid_.source.origins[first->part].file, first->location,
                    fmt::format("the rule '{}' names the field \"{}\", which no {} has; they have {}",
                                rule.text, field, rule.object,
                                known.empty() ? "none" : quotedList({known.begin(), known.end()})));
            }
        }
    }

    /// A chest that holds a list gives each item of it.
    void addEach(const EntityRule& rule, RuleValues values, const PlacedObject& object) {
        std::string spread;
        for (const EntityField* field : infoOf(rule.type).fields) {
            if (field->kind != FieldKind::Name) {
                continue;
            }
            const std::string key(field->key);
            const std::vector<std::string> names = membersOfField(values[key]);
            if (names.empty()) {
                return;
            }
            if (field->spreadsList) {
                spread = key;
            } else if (names.size() == 1) {
                values[key] = names.front();
            } else {
                refuse(object, idOf(object),
                       fmt::format("{} {}, but a {} takes one {}", key, values[key], toString(rule.type),
                                   field->role));
            }
        }
        for (const std::string& name : membersOfField(values[spread])) {
            values[spread] = name;
            add(idOf(object), {rule.type, cellsOf(object)}, rule, values, object);
        }
    }

    void takeObject(const PlacedObject& object) {
        Tally* passedOver = nullptr;
        for (std::size_t rule = 0; rule < rules_.size(); ++rule) {
            if (!allows(map_.profile, rules_[rule].type) || !fits(rules_[rule], object)) {
                continue;
            }
            ++tallies_[rule].fitted;
            if (rules_[rule].ignores) {
                return;
            }
            if (std::optional<RuleValues> values = valuesFor(rules_[rule], object)) {
                addEach(rules_[rule], *values, object);
                return;
            }
            passedOver = &tallies_[rule];
        }
        if (passedOver != nullptr) {
            ++passedOver->withEmptyField;
        }
    }

    /// Tiles that touch are one entity, as a lake is. But each tile of an item is an item, even on one cell
    /// in two layers, or two keys would be one.
    void takeTiles(std::size_t rule) {
        std::multimap<Cell, const PlacedObject*> left;
        for (const PlacedObject& run : grid_.objects) {
            for (const Cell cell : run.tileRule == rule ? run.area : CellRect{}) {
                ++tallies_[rule].fitted;
                if (map_.terrain.isOpen(cell)) {
                    left.emplace(cell, &run);
                } else {
                    ++tallies_[rule].tilesInWalls;
                }
            }
        }
        while (!left.empty()) {
            const auto first = left.extract(left.begin());
            const bool merges = rules_[rule].type != EntityType::Item;
            if (merges) {
                left.erase(first.key());
            }
            const auto step = [this](Cell from, Compass direction) {
                return map_.geometry().neighbour(from, direction);
            };
            const auto takeTile = [&](Cell /*from*/, Cell onto) { return merges && left.erase(onto) > 0; };
            Entity entity(rules_[rule].type, CellSearch().run(first.key(), step, takeTile));
            entity.sortCells();
            const PlacedObject& run = *first.mapped();
            add(fmt::format("{}{} {}", levelPrefixOf(run), toString(rules_[rule].type),
                            toString(parts_[run.part].ownCell(first.key()))),
                std::move(entity), rules_[rule], rules_[rule].keys, run);
        }
    }

    std::string levelPrefixOf(const PlacedObject& object) const {
        return parts_.size() > 1 ? parts_[object.part].name() + ':' : "";
    }

    /// It is made from the source's own id, so that it stays when other objects come and go.
    std::string idOf(const PlacedObject& object) const {
        constexpr std::size_t kIdLength = 8;
        return fmt::format("{}{} #{}", isIdOnlyUniqueInLevel(object) ? levelPrefixOf(object) : "",
                           object.name.empty() ? object.type : object.name, object.id.substr(0, kIdLength));
    }

    /// A door is often drawn over the wall beside it. One that is all wall keeps its cells, for `check` to
    /// find.
    std::vector<Cell> cellsOf(const PlacedObject& object) {
        const CellRect area = object.area.within(map_.geometry().cells());
        kUnpackedCellLimit.check(cellCount_ += area.empty() ? 0 : area.size.area(), file_);
        std::vector<Cell> all;
        std::vector<Cell> open;
        for (const Cell cell : area) {
            if (!object.occupies(cell)) {
                continue;
            }
            all.push_back(cell);
            if (map_.terrain[cell] == Tile::Open) {
                open.push_back(cell);
            }
        }
        return open.empty() ? all : open;
    }

    [[noreturn]] void refuse(const PlacedObject& object, const EntityId& id, const std::string& cause) const {
        throw FileError(grid_.source.origins[object.part].file, object.location,
                        fmt::format("by the rules, \"{}\" {}", id.name(), cause));
    }

    void add(const EntityId& wanted, Entity entity, const EntityRule& rule, RuleValues values,
             const PlacedObject& object) {
        kEntityLimit.check(count_ + 1, file_);
        const EntityId id = unusedIds_.find(map_.entities, wanted);
        for (const EntityField* field : entity.info().fields) {
            entity[*field] = valueOf(*field, rule, values, object, id);
        }
        place(id, std::move(entity), object);
        if (object.tileRule || isIdOnlyUniqueInLevel(object)) {
            grid_.source.levelOfEntity[id] = object.part;
        }
    }

    FieldValue valueOf(const EntityField& field, const EntityRule& rule, RuleValues& values,
                       const PlacedObject& object, const EntityId& id) {
        const auto flag = [&](const std::string& key) {
            if (const std::string& value = values[key];
                !value.empty() && value != "true" && value != "false") {
                refuse(object, id, fmt::format("has {}={}, which must be true or false", key, value));
            }
            return values[key] == "true";
        };
        const std::string key(field.key);
        if (field.kind == FieldKind::Boolean) {
            return flag(key);
        }
        if (field.kind == FieldKind::Position) {
            return values.contains(key)
                       ? endCell(values[key], targetsOf(rule, key, object), object, id)
                       : namedCell(values, targetsOf(rule, "map", object), flag("pixels"), object, id);
        }
        const std::string text = field.choices.empty() ? values[key] : lowerCase(values[key]);
        if (!isValidText(field, text)) {
            refuse(object, id,
                   field.choices.empty()
                       ? fmt::format("has an empty {}", key)
                       : fmt::format("{} {}, and not {}", field.verb, values[key], choicesText(field)));
        }
        return parseField(field, text);
    }

    void leaveUnread(const EntityId& id, const Entity& entity, const std::string& why,
                     std::vector<Cell> cells) {
        map_.settings.unread.push_back(
            {fmt::format("T{} {}", titleOf(id, entity.type).substr(1), why), std::move(cells)});
    }

    /// A cell has room for one passage. The entity gives up a cell to a passage that does just the same.
    /// Giving one up to any other passage changes the game, and is never done in silence.
    void giveUpTakenCells(const EntityId& id, Entity& entity, const PlacedObject& object) {
        std::vector<Cell> lost;
        std::erase_if(entity.cells, [&](Cell cell) {
            const std::optional<EntityId> holder = passages_.holderOf(cell, entity);
            if (!holder) {
                return false;
            }
            const Entity& other = map_.entities.at(*holder);
            const bool isSame =
                other.type == entity.type && other.values == entity.values && !entity.spends();
            if (!isSame && entity.type == EntityType::Lock && other.type == EntityType::Lock) {
                refuse(object, id,
                       fmt::format("is on {}, and so is {}; a cell holds one lock, so move one of them",
                                   map_.nameOf(cell), titleOf(*holder, other.type)));
            }
            if (!isSame) {
                lost.push_back(cell);
            }
            return true;
        });
        if (!lost.empty()) {
            leaveUnread(
                id, entity,
                fmt::format("gives up {} to another {}", counted(lost.size(), "cell"), kPassageTypesText),
                lost);
        }
    }

    void place(const EntityId& id, Entity entity, const PlacedObject& object) {
        if (entity.cells.empty() || (entity.to() && !map_.geometry().contains(*entity.to()))) {
            return leaveUnread(id, entity,
                               entity.cells.empty() ? "lies outside the world, and is left out"
                                                    : "ends outside the world, and is left out",
                               entity.cells);
        }
        giveUpTakenCells(id, entity, object);
        if (entity.cells.empty()) {
            return;
        }
        if (const std::optional<Clash> clash = passages_.add(id, entity)) {
            return leaveUnread(id, entity,
                               fmt::format("ends in {}, and is left out",
                                           titleOf(clash->second, map_.entities.at(clash->second).type)),
                               entity.cells);
        }
        if (object.tileRule && entity.spends() && isSeveralCellsDeep(entity.cells, map_.terrain)) {
            leaveUnread(id, entity, "is several tiles deep, and is taken for one door that spends one item",
                        entity.cells);
        }
        map_.entities[id] = std::move(entity);
        ++count_;
    }

    std::optional<Cell> endCell(const std::string& text, std::span<const PropertyTarget> targets,
                                const PlacedObject& warp, const EntityId& id) {
        const std::vector<std::string> ends = membersOfField(text);
        if (ends.size() != 1) {
            refuse(warp, id, fmt::format("leads to {}, but a warp has one end", text));
        }
        const PropertyTarget* target = targets.empty() ? nullptr : &targets.front();
        if (const auto* point = std::get_if<SourcePoint>(target)) {
            const Size unit = grid_.source.origins[warp.part].cellSize;
            const Cell end = parts_[warp.part].worldCell(
                {floorToCell(point->x / unit.width), floorToCell(point->y / unit.height)});
            if (!parts_[warp.part].area.contains(end)) {
                refuse(
                    warp, id,
                    fmt::format("leads to {}, which is outside {}", ends.front(), parts_[warp.part].name()));
            }
            return end;
        }
        return referredCell(ends.front(), std::get_if<ObjectReference>(target) != nullptr, warp, id);
    }

    /// Looks in the warp's own level first, as Tiled's ids are unique only there. Plain text may be an id or
    /// a name.
    std::optional<Cell> referredCell(const std::string& reference, bool isId, const PlacedObject& warp,
                                     const EntityId& id) {
        std::vector<const PlacedObject*> found = byReference_[reference];
        std::erase_if(found, [&](const PlacedObject* other) { return isId && other->id != reference; });
        const auto isElsewhere = [&](const PlacedObject* other) { return other->part != warp.part; };
        if (numberIn<int>(reference) || !std::ranges::all_of(found, isElsewhere)) {
            std::erase_if(found, isElsewhere);
        }
        found.erase(std::unique(found.begin(), found.end()), found.end());
        if (found.size() > 1) {
            refuse(warp, id,
                   fmt::format("leads to \"{}\", and {} have that name", reference,
                               counted(found.size(), "object")));
        }
        if (found.empty()) {
            unlinked_.insert(reference);
            return std::nullopt;
        }
        warpEnds_.insert(selectorOf(*found.front()));
        return found.front()->cell;
    }

    std::optional<Cell> namedCell(RuleValues& values, std::span<const PropertyTarget> files, bool inPixels,
                                  const PlacedObject& warp, const EntityId& id) {
        const std::string& level = values["map"];
        const auto* file = files.size() == 1 ? std::get_if<std::filesystem::path>(&files.front()) : nullptr;
        const std::vector<std::size_t> found =
            file != nullptr ? levels_.withFile(*file) : levels_.named(level, warp.part);
        if (found.size() > 1) {
            refuse(warp, id,
                   fmt::format("leads to \"{}\", which may be {} or {}", level, parts_[found[0]].name(),
                               parts_[found[1]].name()));
        }
        if (found.empty()) {
            unlinked_.insert(level);
            return std::nullopt;
        }
        const auto part = parts_.begin() + static_cast<std::ptrdiff_t>(found.front());
        const std::optional<double> x = numberIn<double>(values["x"]);
        const std::optional<double> y = numberIn<double>(values["y"]);
        if (!x || !y) {
            refuse(warp, id,
                   fmt::format("leads to {},{}, which must be two numbers", values["x"], values["y"]));
        }
        const Size unit = inPixels ? grid_.source.origins[part - parts_.begin()].cellSize : Size{1, 1};
        const Cell end = part->worldCell({floorToCell(*x / unit.width), floorToCell(*y / unit.height)});
        if (!part->area.contains(end)) {
            refuse(warp, id,
                   fmt::format("leads to {},{}, which is outside {}{}", values["x"], values["y"],
                               part->name(), inPixels ? "" : "; pixels=true reads them as pixels"));
        }
        return end;
    }

    void noteTally(const EntityRule& rule, const Tally& tally) {
        const auto note = [&](const std::string& what) {
            grid_.source.note(fmt::format("the rule '{}' {}", rule.text, what));
        };
        if (tally.fitted == 0) {
            note("fits nothing");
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

    std::span<const EntityRule> rules_;
    BareGrid& grid_;
    std::span<const PackedLevel> parts_;
    const std::filesystem::path& file_;
    Map& map_;
    PassageCells passages_;
    UnusedIds unusedIds_;
    LevelFinder levels_{grid_.source};
    std::size_t count_;
    std::vector<Tally> tallies_;
    std::map<std::string, std::vector<const PlacedObject*>> byReference_;
    std::set<std::string> unlinked_;
    std::set<std::string> warpEnds_;
    std::int64_t cellCount_ = 0;
};

} // namespace

void addRuledEntities(std::span<const EntityRule> rules, BareGrid& grid, const std::filesystem::path& file,
                      Map& map) {
    if (!std::ranges::all_of(rules, [&](const EntityRule& rule) { return allows(map.profile, rule.type); })) {
        grid.source.note(fmt::format("a {} map has no entities but notes, so the other rules are ignored",
                                     map.profile.name));
    }
    if (!rules.empty()) {
        EntityMaker(rules, grid, file, map).run();
    }
}

} // namespace mapkiln
