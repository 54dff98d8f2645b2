#pragma once

#include "tests/support/support.h"

#include <string>
#include <vector>

namespace mapkiln {

/// A TMX of 16-pixel cells with a tile set "t", whose tile 1 has the property `collides`.
std::string tmxOf(Size size, const std::string& inside, const std::string& attributes = "");
std::string csvLayerOf(const std::string& name, Size size, const std::string& data);

struct LdtkLevel {
    std::string name;
    /// In cells.
    Cell at;
    std::vector<std::string> rows;
    /// The JSON of its entities, separated by commas.
    std::string entities = {};
};

/// A project whose IntGrid has the values "walls" (#) and "water" (~).
std::string ldtkOf(const std::vector<LdtkLevel>& levels);
std::string ldtkEntity(const std::string& type, Cell cell, const std::string& fields = "",
                       const std::string& id = "");

} // namespace mapkiln
