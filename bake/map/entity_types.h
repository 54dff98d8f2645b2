#pragma once

#include "bake/base/colours.h"
#include "bake/map/entity_fields.h"
#include "bake/map/profile.h"

namespace mapkiln {

/// A type's number is baked into games, so a new type goes just before `Start`.
enum class EntityType : std::uint8_t {
    Goal,
    Marker,
    Item,
    Lock,
    Warp,
    Ledge,
    Note,
    Switch,
    Gate,
    Start,
    Nest
};

/// The profiles whose maps may have entities of a type.
enum class AllowedIn : std::uint8_t { AnyProfile, WalkerProfiles, SwarmProfiles };

/// What the entities of one type have in common. Files, import rules, diff, merge and the editor read it.
struct EntityTypeInfo {
    EntityType type;
    /// As files write it. The editor's icon is "entity-NAME" in `icons.svg`.
    std::string_view name;
    /// In the order in which they are saved.
    std::span<const EntityField* const> fields = {};
    /// Ends an entity's description. "{KEY}" stands for that field's value.
    std::string_view description = {};
    AllowedIn allowedIn = AllowedIn::WalkerProfiles;

    /// Whether the proof, the walker and the baked list of entities have it.
    bool affectsPlay = true;
    /// Whether it is a passage: an entity that decides who may pass. No cell has two.
    bool controlsPassage = false;
    /// Whether no warp may end on it.
    bool barsWarpEnds = false;
    /// Whether two of this type may stand on one cell.
    bool mayShareCell = true;

    /// For the menu of entities to place, which is in the order of the shortcuts.
    std::string_view help = {};
    std::string_view shortcut = {};
    /// An entity that names an item or a flag has that name's colour instead.
    Colour colour = Colour::hex(0xD5DAE1);
    /// Five rows of five dots, a byte to a row, for rendered pictures. A direction is drawn instead.
    std::uint64_t sign = 0;
};

template <const EntityField&... Fields>
inline constexpr std::array<const EntityField*, sizeof...(Fields)> kFieldList{&Fields...};

/// In the order of `EntityType`.
inline constexpr std::array kEntityTypes{
    EntityTypeInfo{.type = EntityType::Goal,
                   .name = "goal",
                   .help = "Where the game is won",
                   .shortcut = "Ctrl+6",
                   .colour = Colour::hex(0x4ADE80),
                   .sign = 0x1F1F1F1010},
    EntityTypeInfo{.type = EntityType::Marker,
                   .name = "marker",
                   .help = "Something that must be reachable, such as a chest",
                   .shortcut = "Ctrl+7",
                   .sign = 0x040E1F0E04},
    EntityTypeInfo{.type = EntityType::Item,
                   .name = "item",
                   .fields = kFieldList<kItemField>,
                   .description = "gives {item}",
                   .help = "A key, or anything else that a lock may need",
                   .shortcut = "Ctrl+1",
                   .sign = 0x0018171900},
    EntityTypeInfo{.type = EntityType::Lock,
                   .name = "lock",
                   .fields = kFieldList<kNeedsField, kSpendsField>,
                   .description = "{spends} {needs}",
                   .controlsPassage = true,
                   .barsWarpEnds = true,
                   .help = "A door, or ground that needs an item to cross",
                   .shortcut = "Ctrl+2",
                   .sign = 0x0E0A1F1B1F},
    EntityTypeInfo{.type = EntityType::Warp,
                   .name = "warp",
                   .fields = kFieldList<kToField, kOptionalField, kAnywhereField, kBrokenField>,
                   .description = "{to}",
                   .controlsPassage = true,
                   .help = "Drag from where it is to where it ends",
                   .shortcut = "Ctrl+4",
                   .colour = Colour::hex(0xB69CFF),
                   .sign = 0x0103070F1F},
    EntityTypeInfo{.type = EntityType::Ledge,
                   .name = "ledge",
                   .fields = kFieldList<kTowardField>,
                   .description = "toward {toward}",
                   .controlsPassage = true,
                   .help = "Can be crossed in one direction only",
                   .shortcut = "Ctrl+5",
                   .colour = Colour::hex(0xC9A777)},
    EntityTypeInfo{.type = EntityType::Note,
                   .name = "note",
                   .fields = kFieldList<kTextField>,
                   .description = "\"{text}\"",
                   .allowedIn = AllowedIn::AnyProfile,
                   .affectsPlay = false,
                   .help = "A label, which changes nothing",
                   .shortcut = "Ctrl+8"},
    EntityTypeInfo{.type = EntityType::Switch,
                   .name = "switch",
                   .fields = kFieldList<kFlagField, kDoesField>,
                   .description = "{does}s {flag}",
                   .help = "Sets, clears or toggles a flag when it is stepped on",
                   .shortcut = "Ctrl+9",
                   .sign = 0x0E1115110E},
    EntityTypeInfo{.type = EntityType::Gate,
                   .name = "gate",
                   .fields = kFieldList<kWhenField>,
                   .description = "open when {when}",
                   .controlsPassage = true,
                   .barsWarpEnds = true,
                   .help = "Can be entered only while a condition holds",
                   .shortcut = "Ctrl+Shift+9",
                   .sign = 0x15151F151F},
    EntityTypeInfo{.type = EntityType::Start,
                   .name = "start",
                   .fields = kFieldList<kFacingField>,
                   .description = "facing {facing}",
                   .allowedIn = AllowedIn::AnyProfile,
                   .affectsPlay = false},
    EntityTypeInfo{.type = EntityType::Nest,
                   .name = "nest",
                   .allowedIn = AllowedIn::SwarmProfiles,
                   .affectsPlay = false,
                   .mayShareCell = false},
};

/// The types that have `controlsPassage`, for messages.
inline constexpr std::string_view kPassageTypesText = "warp, lock, gate or ledge";

/// The types of which a designer places any number, each entity under a name of its own.
inline constexpr std::span<const EntityTypeInfo> kNamedTypes =
    std::span(kEntityTypes).first(static_cast<std::size_t>(EntityType::Start));
/// The types of which the profile fixes the number. Each entity has one cell, and is numbered from 0.
inline constexpr std::span<const EntityTypeInfo> kNumberedTypes =
    std::span(kEntityTypes).subspan(kNamedTypes.size());

constexpr const EntityTypeInfo& infoOf(EntityType type) {
    return kEntityTypes[static_cast<std::size_t>(type)];
}

constexpr std::string_view toString(EntityType type) {
    return infoOf(type).name;
}

/// Whether the type changes what a player can do. A marker is only looked for.
constexpr bool hasRulesOfPlay(EntityType type) {
    return infoOf(type).affectsPlay && type != EntityType::Marker;
}

/// Whether the type lets a player in or not, by what the player has done.
constexpr bool isBarrier(EntityType type) {
    return type == EntityType::Lock || type == EntityType::Gate;
}

constexpr bool allows(const Profile& profile, EntityType type) {
    switch (infoOf(type).allowedIn) {
    case AllowedIn::WalkerProfiles: return profile.player == Player::Walker;
    case AllowedIn::SwarmProfiles: return profile.hasSwarm;
    case AllowedIn::AnyProfile: break;
    }
    return true;
}

} // namespace mapkiln
