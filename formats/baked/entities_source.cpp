#include "formats/baked/entities_source.h"

#include "bake/map/wiring.h"
#include "formats/baked/gates_source.h"
#include "formats/io/text_lines.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace mapkiln {

namespace {

/// Octal escapes keep users' text clear of quotes, trigraphs and the templates' own marks.
std::string cLiteral(std::string_view text) {
    std::string literal = "\"";
    for (const char character : text) {
        const auto byte = static_cast<unsigned char>(character);
        const bool isPlain = byte >= ' ' && byte <= '~' &&
                             std::string_view(R"("\?$@^)").find(character) == std::string_view::npos;
        literal += isPlain ? std::string(1, character) : fmt::format("\\{:03o}", byte);
    }
    return literal + '"';
}

struct BakedEntities {
    /// Only those that affect play.
    Entities entities;
    std::vector<std::string> items;
    std::vector<std::string> flags;
    std::size_t cellCount = 0;

    explicit BakedEntities(const Map& map) : entities(map.entities) {
        std::erase_if(entities, [](const auto& entry) { return !entry.second.info().affectsPlay; });
        std::set<std::string> names;
        for (const auto& [id, entity] : entities) {
            cellCount += entity.cells.size();
            names.insert(entity.item());
            std::ranges::copy(namesAskedBy(entity), std::inserter(names, names.end()));
        }
        names.erase("");
        std::ranges::copy(flagsIn(entities), std::back_inserter(flags));
        std::ranges::set_difference(names, flags, std::back_inserter(items));
    }

    BakedConditions conditions() const { return {entities, items, flags}; }
};

std::string cIndexOf(const std::string& name, std::span<const std::string> names) {
    return name.empty() ? "$_ENTITY_NONE"
                        : std::to_string(std::ranges::lower_bound(names, name) - names.begin());
}

std::string cNameList(std::span<const std::string> names) {
    std::string list = names.empty() ? "    0,\n" : "";
    for (const std::string& name : names) {
        list += fmt::format("    {},\n", cLiteral(name));
    }
    return list;
}

} // namespace

std::string entityDeclarations(const Map& map) {
    if (map.profile.player != Player::Walker) {
        return "";
    }
    const BakedEntities baked(map);
    std::string types;
    for (const EntityTypeInfo& info : kNamedTypes) {
        if (info.affectsPlay) {
            types +=
                fmt::format("#define $_ENTITY_{} {}\n", upperCase(info.name), static_cast<int>(info.type));
        }
    }
    const auto lengthOf = [](std::size_t count) { return std::max<std::size_t>(count, 1); };
    return fmt::format(R"(
#define $_ENTITY_COUNT {}
#define $_ITEM_COUNT {}
#define $_FLAG_COUNT {}
{}#define $_SWITCH_SET 0
#define $_SWITCH_CLEAR 1
#define $_SWITCH_TOGGLE 2
/* Stands for no item, and for the end of a warp that leads out of the map. */
#define $_ENTITY_NONE 0xFFFFu

typedef struct @_entity_cell {{
    uint16_t x, y;
}} @_entity_cell;

typedef struct @_entity {{
    const char *id;
    uint32_t first_cell, cell_count; /* in $_ENTITY_CELLS */
    uint16_t item;                   /* what an item gives or a lock needs, in $_ITEM_NAMES */
    uint16_t to_x, to_y;             /* where a warp ends */
    uint8_t type;
    uint8_t spends;                  /* whether a lock uses its item up */
    uint8_t toward;                  /* a ledge's direction, numbered as a start's facing is */
    uint8_t does;                    /* what a switch does to its flag */
    uint16_t flag_or_test;           /* a switch's flag, in $_FLAG_NAMES; or a gate's first test */
}} @_entity;

extern const @_entity $_ENTITIES[{}];
extern const @_entity_cell $_ENTITY_CELLS[{}];
extern const char *const $_ITEM_NAMES[{}];
extern const char *const $_FLAG_NAMES[{}];
)",
                       baked.entities.size(), baked.items.size(), baked.flags.size(), types,
                       lengthOf(baked.entities.size()), lengthOf(baked.cellCount),
                       lengthOf(baked.items.size()), lengthOf(baked.flags.size())) +
           baked.conditions().declarations();
}

std::size_t entityBytes(const Map& map) {
    constexpr std::size_t kPointerBytes = 4;
    constexpr std::size_t kEntityBytes = 24;
    const BakedEntities baked(map);
    std::size_t bytes = 2 * sizeof(std::uint16_t) * baked.cellCount;
    for (const auto& [id, entity] : baked.entities) {
        bytes += kEntityBytes + id.name().size() + 1;
    }
    for (const std::vector<std::string>& names : {baked.items, baked.flags}) {
        for (const std::string& name : names) {
            bytes += kPointerBytes + name.size() + 1;
        }
    }
    return bytes + baked.conditions().bytes();
}

std::string entityDefinitions(const Map& map) {
    if (map.profile.player != Player::Walker) {
        return "";
    }
    const BakedEntities baked(map);
    const BakedConditions conditions = baked.conditions();
    std::string entities = baked.entities.empty() ? "    {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0},\n" : "";
    std::string cells = baked.entities.empty() ? "    {0, 0},\n" : "";
    std::size_t firstCell = 0;
    for (const auto& [id, entity] : baked.entities) {
        entities +=
            fmt::format("    {{{}, {}, {}, {}, {}, $_ENTITY_{}, {:d}, {}, {}, {}}},\n", cLiteral(id.name()),
                        firstCell, entity.cells.size(), cIndexOf(entity.item(), baked.items),
                        entity.to() ? fmt::format("{}, {}", entity.to()->x, entity.to()->y)
                                    : "$_ENTITY_NONE, $_ENTITY_NONE",
                        upperCase(toString(entity.type)), entity.spends(),
                        number(entity.direction().value_or(Compass::North)),
                        entity.type == EntityType::Switch ? static_cast<int>(entity.action()) : 0,
                        entity.type == EntityType::Gate ? std::to_string(conditions.firstTestOf(entity))
                                                        : cIndexOf(entity.flag(), baked.flags));
        firstCell += entity.cells.size();
        for (const Cell cell : entity.cells) {
            cells += fmt::format("    {{{}, {}}},\n", cell.x, cell.y);
        }
    }
    return fmt::format("\nconst @_entity $_ENTITIES[] = {{\n{}}};\n\nconst @_entity_cell $_ENTITY_CELLS[] = "
                       "{{\n{}}};\n\n"
                       "const char *const $_ITEM_NAMES[] = {{\n{}}};\n\nconst char *const $_FLAG_NAMES[] = "
                       "{{\n{}}};\n",
                       entities, cells, cNameList(baked.items), cNameList(baked.flags)) +
           conditions.definitions();
}

} // namespace mapkiln
