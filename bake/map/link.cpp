#include "bake/map/link.h"

#include "bake/map/given.h"

namespace mapkiln {

bool Link::hasSameGiven(const Link& other) const {
    return given == other.given || (given && other.given && *given == *other.given);
}

bool Link::operator==(const Link& other) const {
    return sources == other.sources && with == other.with && options == other.options &&
           warpTables == other.warpTables && isProfileGuessed == other.isProfileGuessed &&
           pinned == other.pinned && hasSameGiven(other);
}

} // namespace mapkiln
