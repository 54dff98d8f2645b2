#include "preview/frame/scenery.h"

#include <algorithm>
#include <utility>

namespace mapkiln {

namespace {

bool isRoad(MeshId mesh) {
    return mesh >= MeshId::RoadLone && mesh <= MeshId::RoadCrossing;
}

bool isBuilding(MeshId mesh) {
    return mesh == MeshId::Pylon || (mesh >= MeshId::Cottage && mesh <= MeshId::Chapel);
}

Colour multiplied(Colour a, Colour b) {
    const auto channel = [](int first, int second) {
        return static_cast<std::uint8_t>(first * second / 255);
    };
    return {channel(a.red, b.red), channel(a.green, b.green), channel(a.blue, b.blue)};
}

MeshId simplified(MeshId mesh, bool asBox, bool isFar) {
    if (asBox) {
        return MeshId::Cube;
    }
    if (isFar && mesh == MeshId::Tree) {
        return MeshId::Gem;
    }
    return isFar && isBuilding(mesh) ? MeshId::Block : mesh;
}

} // namespace

void Scenery::follow(const World& world, const std::shared_ptr<const MeshSet>& meshes,
                     const PreviewSettings& settings) {
    if (meshes != meshes_ || settings != settings_ || !town_ || town_->geometry() != world.geometry()) {
        meshes_ = meshes;
        settings_ = settings;
        std::transform(meshes->begin(), meshes->end(), fromAbove_.begin(), colourFromAbove);
        town_.emplace(world.terrain(), world.setup.nests);
        const bool hasShadows = settings.shadows != Shadows::Off && settings.town && !settings.boxes;
        shadowMap_ = hasShadows ? std::make_shared<ShadowMap>(*town_, *meshes, settings.trees) : nullptr;
    } else if (terrain_ != world.terrain() || nests_ != world.setup.nests) {
        const std::vector<CellRect> changed = town_->update(world.terrain(), world.setup.nests);
        if (shadowMap_) {
            const auto updated = std::make_shared<ShadowMap>(*shadowMap_);
            updated->update(*town_, *meshes, changed);
            shadowMap_ = updated;
        }
    } else {
        return;
    }
    terrain_ = world.terrain();
    nests_ = world.setup.nests;
    batches_.reset();
}

std::optional<std::pair<MeshId, Instance>> Scenery::dressed(MeshId mesh, Instance instance,
                                                            const PreviewSettings& settings) {
    if ((mesh == MeshId::Tree && !(settings.trees && settings.town)) || (isRoad(mesh) && !settings.town)) {
        return std::nullopt;
    }
    if (!settings.town && isBuilding(mesh)) {
        return std::pair(MeshId::Block,
                         Instance::of(instance.x, instance.y, {kSubcells, kSubcells, 0, kWallHeight},
                                      Colour::hex(0xC4CBD4)));
    }
    if (!settings.town && mesh == MeshId::Grass) {
        instance.tint = multiplied(instance.tint, Colour::hex(0x9070F0));
    }
    return std::pair(mesh, instance);
}

void Scenery::addRoadRuns(const Stage::Spot& spot, Batches& batches) const {
    const CellRect cells = town_->geometry().cellsOf(spot.screen);
    Grid<bool> done(cells.size);
    const auto isLeft = [&](const CellRect& rect) {
        for (const Cell at : rect) {
            if (!done.cells().contains(at) || done[at] ||
                town_->groundAt(cells.origin + (at - Cell{})) != Ground::Road) {
                return false;
            }
        }
        return true;
    };
    for (const Cell at : done.cells()) {
        CellRect run{at, {0, 1}};
        while (isLeft({at + Offset{run.size.width, 0}, {1, 1}})) {
            ++run.size.width;
        }
        while (!run.empty() && isLeft({at + Offset{0, run.size.height}, {run.size.width, 1}})) {
            ++run.size.height;
        }
        for (const Cell covered : run) {
            done[covered] = true;
        }
        if (!run.empty()) {
            const Instance::Box box{run.size.width * kSubcells, run.size.height * kSubcells, -8, 4};
            const Cell corner = cells.origin + (at - Cell{});
            batches[number(MeshId::Tile)].push_back(
                Instance::of(corner.x * kSubcells + box.length / 2 + spot.shift.dx,
                             corner.y * kSubcells + box.width / 2 + spot.shift.dy, box,
                             fromAbove_[number(MeshId::RoadCrossing)]));
        }
    }
}

void Scenery::addScreen(const Stage::Spot& spot, Batches& batches) const {
    const bool joinsRoads = spot.isFar && settings_.town && !settings_.boxes;
    if (joinsRoads) {
        addRoadRuns(spot, batches);
    }
    for (int kind = 0; kind < kBakedMeshCount; ++kind) {
        for (const Instance& baked : town_->of(spot.screen)[kind]) {
            const auto thing = dressed(static_cast<MeshId>(kind), baked, settings_);
            if (!thing || (joinsRoads && isRoad(thing->first))) {
                continue;
            }
            auto [mesh, instance] = *thing;
            instance.x += spot.shift.dx;
            instance.y += spot.shift.dy;
            if (const MeshId simple = simplified(mesh, settings_.boxes, spot.isFar); simple != mesh) {
                instance.tint = multiplied(instance.tint, fromAbove_[number(std::exchange(mesh, simple))]);
            }
            batches[number(mesh)].push_back(instance);
        }
    }
}

std::shared_ptr<const Batches> Scenery::batchesFor(const Stage& stage) {
    if (!batches_ || spots_ != stage.spots()) {
        spots_ = stage.spots();
        const auto batches = std::make_shared<Batches>();
        for (const Stage::Spot& spot : spots_) {
            addScreen(spot, *batches);
        }
        batches_ = batches;
    }
    return batches_;
}

} // namespace mapkiln
