#pragma once

#include "formats/io/files.h"
#include "sim/replay.h"

namespace mapkiln {

/// Refuses a replay with an event that cannot happen on this map.
Replay readReplay(const SourceFile& file, const Map& map);

std::string writeReplay(const Replay& replay);

} // namespace mapkiln
