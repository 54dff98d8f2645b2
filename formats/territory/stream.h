#pragma once

#include "bake/base/progress.h"
#include "formats/io/files.h"
#include "formats/territory/wire.h"

#include <functional>

namespace mapkiln {

/// One line of a stream.
struct TerritoryUpdate {
    Tick tick = 0;
    WireBytes delta;
    Coverage coverage;
};

/// Plays a replay or a file of paint events, and calls `onUpdate` after each second and at the end. Without a
/// map, the file must be paint events and the default grid is used. Returns how many paint events landed on a
/// wall or out of bounds.
int playTerritory(const std::optional<Map>& map, const SourceFile& play,
                  const std::function<void(const TerritoryUpdate&)>& onUpdate, const Progress& progress = {});

/// The update as a line of a stream, ending in a line feed.
std::string updateLine(const TerritoryUpdate& update);

/// Describes the stream's first mismatch, with its file, line and tick. Returns nothing if it all matches.
std::optional<std::string> firstFalseClaim(const SourceFile& stream, std::span<const TerritoryUpdate> truth);

} // namespace mapkiln
