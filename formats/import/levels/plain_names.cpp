#include "formats/import/levels/plain_names.h"

#include "formats/io/json_reader.h"
#include "formats/io/text_lines.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace mapkiln {

namespace {

bool isOneOf(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::find(words.begin(), words.end(), word) != words.end();
}

} // namespace

std::string lettersOf(std::string_view name) {
    std::string letters = lowerCase(name);
    std::erase_if(letters, [](char character) { return character < 'a' || character > 'z'; });
    return letters;
}

bool mentionsAny(std::string_view name, std::initializer_list<std::string_view> stems) {
    return std::ranges::any_of(stems, [letters = lettersOf(name)](std::string_view stem) {
        return letters.find(stem) != std::string::npos;
    });
}

bool isNamedForWalls(std::string_view layer) {
    const std::string letters = lettersOf(layer.substr(layer.rfind('/') + 1));
    for (const std::string_view kind : {"wall", "collision", "collider", "solid"}) {
        if (letters.starts_with(kind) &&
            isOneOf(letters.substr(kind.size()), {"", "s", "layer", "slayer", "map", "mask", "tiles", "grid",
                                                  "objects", "shapes", "boxes", "rects"})) {
            return true;
        }
    }
    return false;
}

bool mentionsWalls(std::string_view name) {
    return mentionsAny(name, {"wall", "colli", "solid", "obstacle", "block", "impassable", "barrier"});
}

bool isNamedForWalking(std::string_view layer) {
    return isOneOf(lettersOf(layer.substr(layer.rfind('/') + 1)),
                   {"walkable", "walkability", "unwalkable", "nowalk", "passable", "passability"});
}

bool isCalledWall(std::string_view type) {
    const std::string letters = lettersOf(type);
    return letters.starts_with("colli") ||
           isOneOf(letters, {"wall", "solid", "blocker", "blocked", "obstacle", "impassable"});
}

bool mentionsWarp(std::string_view name) {
    return mentionsAny(name, {"warp", "teleport", "portal", "stairs", "door", "exit", "transition",
                              "transfer", "mapchange", "changemap"});
}

std::optional<Compass> sideMentionedIn(std::string_view name) {
    const std::array found{mentionsAny(name, {"north", "up", "top"}), mentionsAny(name, {"east", "right"}),
                           mentionsAny(name, {"south", "down", "bottom"}),
                           mentionsAny(name, {"west", "left"})};
    return std::ranges::count(found, true) == 1
               ? std::optional(kCompassOrder[std::ranges::find(found, true) - found.begin()])
               : std::nullopt;
}

bool marksSolid(std::string_view property, std::string_view value) {
    std::string letters = lettersOf(property);
    for (const std::string_view prefix : {"is", "has", "can", "ge"}) {
        letters.erase(0, letters.starts_with(prefix) ? prefix.size() : 0);
    }
    if (isOneOf(letters, {"walkable", "passable", "walk"})) {
        return isOneOf(lowerCase(value), {"false", "0", "no"});
    }
    return isOneOf(lowerCase(value), {"true", "1", "yes"}) &&
           isOneOf(letters, {"collides", "collide", "collision", "collidable", "collider", "solid", "wall",
                             "blocked", "blocking", "blocks", "obstacle", "impassable"});
}

std::optional<int> startRankOf(std::string_view name, std::string_view type) {
    const std::string letters = lettersOf(name);
    for (const std::string& word : {letters, lettersOf(type)}) {
        if (isOneOf(word, {"player", "playerstart", "playerspawn", "playerspawnpoint", "playerstartpoint",
                           "playerstartposition", "startplayer", "spawnplayer", "hero"})) {
            return 0;
        }
    }
    if (std::ranges::any_of(std::array{letters, lettersOf(type)}, [](const std::string& word) {
            return isOneOf(word, {"start", "startpoint", "startposition", "startpos", "startingpoint"});
        })) {
        return 1;
    }
    // A spawn with a name of its own is usually a monster's.
    return isOneOf(letters.empty() ? lettersOf(type) : letters, {"spawn", "spawnpoint"})
               ? std::optional(kRankOfSpawn)
               : std::nullopt;
}

std::string quotedList(const std::vector<std::string>& names, std::size_t most) {
    std::string list;
    for (std::size_t index = 0; index < std::min(names.size(), most); ++index) {
        list += (index == 0 ? "" : ", ") + jsonQuoted(names[index]);
    }
    return names.size() > most ? fmt::format("{} and {} more", list, names.size() - most) : list;
}

} // namespace mapkiln
