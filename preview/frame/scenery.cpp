#include "preview/frame/scenery.h"

#include "bake/base/cell_sort.h"

namespace mapkiln {

void Scenery::follow(const World& world, const std::shared_ptr<const MeshLibrary>& library,
                     const PreviewSettings& settings, std::shared_ptr<const TownPaint> paint) {
    if (!settings.town) {
        paint.reset();
    }
    if (library != library_ || settings != settings_ || !town_ || town_->geometry() != world.geometry()) {
        library_ = library;
        settings_ = settings;
        meshes_ = std::make_shared<DrawMeshes>(*library, settings);
        town_.emplace(world.terrain(), world.setup.nests);
        town_->repaint(paint, meshes_->library().town);
        shadowMap_ = settings.shadows == Shadows::Off
                         ? nullptr
                         : std::make_shared<ShadowMap>(*town_, meshes_->library(), settings);
    } else if (const bool isRelaid = terrain_ != world.terrain() || nests_ != world.setup.nests;
               isRelaid || paint != paint_) {
        std::vector<Cell> changed = town_->repaint(paint, meshes_->library().town);
        if (isRelaid) {
            std::ranges::copy(town_->update(world.terrain(), world.setup.nests), std::back_inserter(changed));
            sortAndDeduplicate(changed);
        }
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
    paint_ = std::move(paint);
    terrain_ = world.terrain();
    nests_ = world.setup.nests;
}

} // namespace mapkiln
