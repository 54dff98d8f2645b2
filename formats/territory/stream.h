#pragma once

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

/// Plays a replay or a file of paint events, and hands over an update after each second and at the end.
/// With no map there must be paint events, and the grid is the default one. Gives how many paint events
/// fell where nothing can be painted.
int playTerritory(const std::optional<Map>& map, const SourceFile& play,
                  const std::function<void(const TerritoryUpdate&)>& take);

/// With its line feed.
std::string updateLine(const TerritoryUpdate& update);

/// The first claim of a stream that is not so, with its file, line and tick. Nothing if it is all true.
std::optional<std::string> firstFalseClaim(const SourceFile& stream, std::span<const TerritoryUpdate> truth);

} // namespace mapkiln
