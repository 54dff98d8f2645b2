#pragma once

#include "preview/frame/poses.h"
#include "preview/frame/scenery.h"

namespace mapkiln {

inline constexpr int kTankHeight = 150;

/// Turns the state of a game into frames. It only reads the game.
class FrameBuilder {
public:
    struct Request {
        const Game& game;
        Camera camera;
        std::shared_ptr<const MeshSet> meshes;
        PreviewSettings settings = {};
        Motion motion = {};
        /// Cells to light up, such as the one under the pointer. They may be in raw coordinates.
        std::span<const Cell> marked = {};
        /// A colour to lay on each cell's floor.
        const Grid<Colour>* wash = nullptr;
    };

    /// Only what the camera can see is included.
    Frame build(const Request& request);

private:
    Scenery scenery_;
};

} // namespace mapkiln
