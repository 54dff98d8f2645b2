#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace mapkiln {

enum class FindingCode : std::uint8_t {
    ByteBound,
    EdgeCap,
    StartBlocked,
    StartCutOff,
    EntityBlocked,
    Unreachable,
    SoftLock,
    Unproved,
    UnknownName,
    ScreenIsland,
    SpawnRoom,
    NestBlocked,
    NestCutOff,
    Pocket,
    DeadDoor,
    BlindDoor,
    Detour,
    Asymmetry,
    LevelAbsent,
    StartNeeded,
    Unread,
    TargetMissed,
    WarpBroken,
    WarpUnusable,
    Trap,
    MapUnreached,
    Leak,
    /// The summary that heads a game's empty pockets. No check reports it.
    Scenery,
    /// The summary that heads the findings of a shut-in start. No check reports it.
    StartShutIn,
    /// A model that would not bake. It has no cells, and no check reports it.
    Art,
};

struct FindingCodeInfo {
    FindingCode code;
    /// As reports, `--only` and a map's accepted warnings write it.
    std::string_view name;
    /// Whether it is about the whole world, and so is the same finding whatever its cells.
    bool isWorldWide = false;
    /// Whether its JSON has the key `entities` even when it names none.
    bool alwaysListsEntities = false;
    /// Whether it is about the map's file, and never has cells. Such a finding cannot be accepted.
    bool isAboutFile = false;
};

/// In the order of `FindingCode`.
inline constexpr std::array kFindingCodes{
    FindingCodeInfo{FindingCode::ByteBound, "byte-bound"},
    FindingCodeInfo{.code = FindingCode::EdgeCap, .name = "edge-cap", .isWorldWide = true},
    FindingCodeInfo{FindingCode::StartBlocked, "start-blocked"},
    FindingCodeInfo{FindingCode::StartCutOff, "start-cut-off"},
    FindingCodeInfo{FindingCode::EntityBlocked, "entity-blocked"},
    FindingCodeInfo{FindingCode::Unreachable, "unreachable"},
    FindingCodeInfo{.code = FindingCode::SoftLock, .name = "soft-lock", .alwaysListsEntities = true},
    FindingCodeInfo{.code = FindingCode::Unproved, .name = "unproved", .alwaysListsEntities = true},
    FindingCodeInfo{FindingCode::UnknownName, "unknown-name"},
    FindingCodeInfo{FindingCode::ScreenIsland, "screen-island"},
    FindingCodeInfo{.code = FindingCode::SpawnRoom, .name = "spawn-room", .isWorldWide = true},
    FindingCodeInfo{FindingCode::NestBlocked, "nest-blocked"},
    FindingCodeInfo{FindingCode::NestCutOff, "nest-cut-off"},
    FindingCodeInfo{FindingCode::Pocket, "pocket"},
    FindingCodeInfo{FindingCode::DeadDoor, "dead-door"},
    FindingCodeInfo{FindingCode::BlindDoor, "blind-door"},
    FindingCodeInfo{FindingCode::Detour, "detour"},
    FindingCodeInfo{FindingCode::Asymmetry, "asymmetry"},
    FindingCodeInfo{.code = FindingCode::LevelAbsent, .name = "level-absent", .isAboutFile = true},
    FindingCodeInfo{FindingCode::StartNeeded, "start-needed"},
    FindingCodeInfo{FindingCode::Unread, "unread"},
    FindingCodeInfo{FindingCode::TargetMissed, "target-missed"},
    FindingCodeInfo{FindingCode::WarpBroken, "warp-broken"},
    FindingCodeInfo{FindingCode::WarpUnusable, "warp-unusable"},
    FindingCodeInfo{FindingCode::Trap, "trap"},
    FindingCodeInfo{FindingCode::MapUnreached, "map-unreached"},
    FindingCodeInfo{FindingCode::Leak, "leak"},
    FindingCodeInfo{FindingCode::Scenery, "scenery"},
    FindingCodeInfo{FindingCode::StartShutIn, "start-shut-in"},
    FindingCodeInfo{.code = FindingCode::Art, .name = "art", .isAboutFile = true},
};

constexpr const FindingCodeInfo& infoOf(FindingCode code) {
    return kFindingCodes[static_cast<std::size_t>(code)];
}

constexpr std::string_view toString(FindingCode code) {
    return infoOf(code).name;
}

} // namespace mapkiln
