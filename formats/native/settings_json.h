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

/// `unread` and `guessed_start`, which keep a copy from being surer of itself than its source was.
void readAssumptions(const JsonValue& root, Map& map);
void addAssumptions(const Map& map, std::vector<JsonMember>& members);

std::string writeTunables(const Tunables& tunables, ForeignKeyWriter& foreign);
/// Appends `high_ground` and `art`, where the map has them.
void addOptionalSettings(const Settings& settings, ForeignKeyWriter& foreign,
                         std::vector<JsonMember>& members);

} // namespace mapkiln
