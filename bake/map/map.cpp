#include "bake/map/map.h"

namespace mapkiln {

Setup stockSetup(const Profile& profile) {
    Setup setup;
    setup.edgeCap = profile.edgeCap;
    if (!profile.isTankCombat) {
        setup.starts = {Start{}};
        return setup;
    }
    setup.starts = {{{1, 7}, Compass::East},
                    {{18, 7}, Compass::East},
                    {{10, 1}, Compass::South},
                    {{10, 13}, Compass::North}};
    if (profile.hasSwarm) {
        for (const Screen screen : profile.geometry.screens()) {
            if (screen != Screen{0, 0}) {
                setup.nests.push_back(profile.geometry.cellAt(screen, {10, 13}));
            }
        }
    }
    return setup;
}

Map makeMap(const Profile& profile, Terrain terrain) {
    assert(!profile.isTankCombat || terrain.geometry() == profile.geometry);
    return {profile, std::move(terrain), stockSetup(profile), {}};
}

} // namespace mapkiln
