#pragma once

#include "bake/router/area_graph.h"

namespace mapkiln::routing {

using ZoneId = std::int32_t;

/// A connected group of areas. From outside, every area of a zone is reached by one route, which aims at the
/// zone's hub.
struct Zone {
    AreaId hub = 0;
    std::vector<AreaId> areas = {};
    /// The zones that can be reached from this one, itself among them, are numbered in one run.
    ZoneId firstConnected = 0;
    int connectedCount = 0;
};

/// Groups areas into zones, so that an area needs an entry only for each zone and for each area of its own
/// zone. This is Kleinrock and Kamoun's hierarchical routing.
class Zones {
public:
    /// Makes a zone for each connected part of the world, and up to `extra` more.
    Zones(const AreaGraph& areas, int extra);

    ZoneId count() const { return static_cast<ZoneId>(zones_.size()); }
    const Zone& operator[](ZoneId zone) const { return zones_[zone]; }
    ZoneId zoneOf(AreaId area) const { return zoneOf_[area]; }
    /// The area's index among the areas of its zone.
    int placeOf(AreaId area) const { return placeOf_[area]; }

private:
    std::vector<Zone> zones_;
    std::vector<ZoneId> zoneOf_;
    std::vector<int> placeOf_;
};

} // namespace mapkiln::routing
