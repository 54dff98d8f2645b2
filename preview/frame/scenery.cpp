#include "preview/frame/scenery.h"

namespace mapkiln {

void Scenery::follow(const World& world, const std::shared_ptr<const MeshLibrary>& library,
                     const PreviewSettings& settings) {
    if (library != library_ || settings != settings_ || !town_ || town_->geometry() != world.geometry()) {
        library_ = library;
        settings_ = settings;
        meshes_ = std::make_shared<DrawMeshes>(*library, settings);
        town_.emplace(world.terrain(), world.setup.nests);
        shadowMap_ = settings.shadows == Shadows::Off
                         ? nullptr
                         : std::make_shared<ShadowMap>(*town_, meshes_->library(), settings);
    } else if (terrain_ != world.terrain() || nests_ != world.setup.nests) {
        const std::vector<Cell> changed = town_->update(world.terrain(), world.setup.nests);
        if (shadowMap_ && !changed.empty()) {
            // A frame that still has the map must not see it change.
            if (shadowMap_.use_count() > 1) {
                shadowMap_ = std::make_shared<ShadowMap>(*shadowMap_);
            }
            shadowMap_->update(*town_, meshes_->library(), changed);
        }
    } else {
        return;
    }
    terrain_ = world.terrain();
    nests_ = world.setup.nests;
}

} // namespace mapkiln
