#pragma once

#include "tests/support/support.h"

namespace mapkiln {

/// A `rooms` map of one screen, drawn with # and . and these. Each entity's id is its character and its cell,
/// as in "k3,0".
///
///     S start       G goal      M marker     ^ > v < ledges
///     k key         D door, which spends a key
///     r raft        ~ water, which needs a raft
///     * + -         switches that toggle, set and clear the flag "red"
///     R B           gates that are open when red is on, and when it is off
///     1 to 9, each twice: stairs
Map drawnDungeon(const std::vector<std::string>& rows);

/// A small map with random walls and entities, which may overlap and stand on walls. Its start is open.
Map noiseDungeon(Random& random);

/// The same with switches and gates. In some, the player can save and quit.
Map noiseDungeonWithSwitches(Random& random);

/// One of every kind of entity, some of several cells, with awkward text.
Map everyKindOfEntity();

} // namespace mapkiln
