#pragma once

#include "preview/frame/frame.h"
#include "preview/frame/stage.h"
#include "sim/world.h"

namespace mapkiln {

inline constexpr int kWallHeight = 160;

/// The town and its shadows for the world being played, kept until that world or the view changes.
class Scenery {
public:
    void follow(const World& world, const std::shared_ptr<const MeshSet>& meshes,
                const PreviewSettings& settings);

    /// Of the screens that are seen.
    std::shared_ptr<const Batches> batchesFor(const Stage& stage);
    std::shared_ptr<const ShadowMap> shadowMap() const { return shadowMap_; }

    /// A thing of the town as the settings draw it, if it is shown at all.
    static std::optional<std::pair<MeshId, Instance>> dressed(MeshId mesh, Instance instance,
                                                              const PreviewSettings& settings);

private:
    /// From far off, a screen's roads are a few plain rectangles.
    void addRoadRuns(const Stage::Spot& spot, Batches& batches) const;
    void addScreen(const Stage::Spot& spot, Batches& batches) const;

    std::optional<Terrain> terrain_;
    std::vector<Cell> nests_;
    std::optional<Town> town_;
    std::shared_ptr<const MeshSet> meshes_;
    std::array<Colour, kMeshCount> fromAbove_;
    PreviewSettings settings_;
    std::shared_ptr<const ShadowMap> shadowMap_;
    std::vector<Stage::Spot> spots_;
    std::shared_ptr<const Batches> batches_;
};

} // namespace mapkiln
