#pragma once

#include "formats/io/json_reader.h"
#include "sim/replay.h"

namespace mapkiln {

/// Reads a duration or a time, in ticks.
Tick readTick(const JsonValue& value);

/// Refuses a replay with an event that cannot happen on this map.
Replay readReplay(const SourceFile& file, const Map& map);

std::string writeReplay(const Replay& replay);

} // namespace mapkiln
