#pragma once

#include "preview/frame/frame.h"
#include "preview/frame/poses.h"
#include "preview/frame/scenery.h"

namespace mapkiln {

/// An outline that the editor draws on a cell, over everything.
struct CellMark {
    /// May be unwrapped, that is, outside the world.
    Cell cell;
    Colour colour;
};

/// Turns the state of a game into frames. It only reads the game.
class FrameBuilder {
public:
    struct Request {
        const Game& game;
        Camera camera;
        std::shared_ptr<const MeshLibrary> library;
        PreviewSettings settings = {};
        Quality quality = {};
        Motion motion = {};
        /// The cell under the pointer, which the game highlights.
        std::optional<Cell> hovered = {};
        /// Later ones are drawn over earlier ones.
        std::span<const CellMark> marks = {};
        /// A tint for each cell's floor.
        const Grid<Colour>* floorTints = nullptr;
        /// Adds a dot on each tank that is too small to see, and a silhouette of each that a building hides.
        bool marksTanks = false;
        /// Of the map that is being played. Null for none.
        std::shared_ptr<const TownPaint> paint = {};
    };

    /// Only what the camera can see is included.
    Frame build(const Request& request);

private:
    Scenery scenery_;
};

} // namespace mapkiln
