#pragma once

#include "formats/native/foreign_keys.h"

#include <string>
#include <string_view>
#include <vector>

namespace mapkiln {

// The keys that a whole map and a linked map have in common.

inline constexpr std::string_view kMapFormatName = "mapkiln-map";
inline constexpr int kMapVersion = 3;

/// Reads whichever of `edge_cap`, `tunables`, `high_ground` and `art` are there.
void readSettings(const JsonValue& root, Map& map);
/// Collects other tools' keys from inside those.
void takeForeignSettings(const JsonValue& root, ForeignKeyReader& foreign);

std::string writeTunables(const Tunables& tunables, ForeignKeyWriter& foreign);
/// Appends `high_ground` and `art`, where the map has them.
void addOptionalSettings(const Settings& settings, ForeignKeyWriter& foreign,
                         std::vector<JsonMember>& members);

} // namespace mapkiln
