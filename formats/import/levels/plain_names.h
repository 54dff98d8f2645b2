#pragma once

#include "bake/base/coordinates.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace mapkiln {

// What games usually call things. Case, spaces, punctuation and digits do not count.

/// The letters of a name, in lower case.
std::string lettersOf(std::string_view name);
/// Whether the letters of a name hold one of these stems.
bool mentionsAny(std::string_view name, std::initializer_list<std::string_view> stems);
/// True for "Collision layer", and false for "Wall decorations".
bool isNamedForWalls(std::string_view layer);
/// True for both of those, and for "Obstacles".
bool mentionsWalls(std::string_view name);
/// True for "Walkable" and "Passability", whose tiles are the floor in some games and the walls in others.
bool isNamedForWalking(std::string_view layer);
/// For a type of object: true for "collision-line" and "Blocker", and false for "Wall torch".
bool isCalledWall(std::string_view type);
/// True for "Teleporter" and "stairs_down".
bool mentionsWarp(std::string_view name);
/// The side of a map that a name such as "north" or "map_left" speaks of.
std::optional<Compass> sideMentionedIn(std::string_view name);
/// Whether a tile's property says that it cannot be walked on: `collides` is true, or `walkable` false.
bool marksSolid(std::string_view property, std::string_view value);
/// How plainly an object is the player's start, from 0 for the plainest. Nothing if it is not.
std::optional<int> startRankOf(std::string_view name, std::string_view type);
/// The last rank, whose objects are as often monsters as the player.
inline constexpr int kRankOfSpawn = 2;

/// Quoted and separated by commas. A long list is cut short.
std::string quotedList(const std::vector<std::string>& names, std::size_t most = 8);

} // namespace mapkiln
