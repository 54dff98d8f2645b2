#pragma once

#include "tests/support/support.h"

#include <map>

namespace mapkiln {

enum class StandIn { Small, Flat, Solid };

/// A folder laid out as one of the three versions of Tank Combat is, with the places that shipping edits. Its
/// `build.sh` runs `gen.sh` and compiles `game`, which prints what it was built with.
class StandInGame : public TempFolder {
public:
    explicit StandInGame(StandIn kind = StandIn::Solid);

    std::string root() const { return *this / "game"; }
    std::string read(const std::string& name) const;
    void replace(const std::string& name, std::string_view from, std::string_view to) const;
    /// A checksum for every file and folder of the game's.
    std::map<std::string, std::size_t> contents() const;
    /// Builds the game, and returns what it prints.
    std::string play() const;
};

} // namespace mapkiln
