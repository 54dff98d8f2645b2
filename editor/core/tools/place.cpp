#include "editor/core/workspace.h"

#include <fmt/format.h>

namespace mapkiln {

namespace {

class Placing final : public Drag {
public:
    using Drag::Drag;

    Plan moveTo(const Pointer& pointer) override {
        const Setup& before = workspace().map().setup;
        Setup after = before;
        const std::optional<std::size_t> held = nearest(before);
        const std::optional<Cell> to =
            held ? geometry().locate(placeOf(after, *held) + (pointer.cell - press().cell)) : std::nullopt;
        if (!to) {
            return {};
        }
        hasMoved_ = hasMoved_ || pointer.cell != press().cell;
        const bool isStart = *held < before.starts.size();
        const std::string name =
            isStart ? fmt::format("start {}", *held) : fmt::format("nest {}", *held - before.starts.size());
        std::string label = "Move " + name;
        if (isStart && !hasMoved_) {
            Compass& facing = after.starts[*held].facing;
            facing = clockwise(press().erases ? opposite(facing) : facing);
            label = "Turn " + name;
        } else if (!isStart && *to != placeOf(after, *held) &&
                   std::count(before.nests.begin(), before.nests.end(), *to) > 0) {
            return {{}, {}, {*to}, {}, "Two nests cannot share a cell"};
        }
        placeOf(after, *held) = *to;
        return {label, Patch::between(before, after), {*to}, {}, label};
    }

private:
    /// Starts are counted first, then nests.
    static Cell& placeOf(Setup& setup, std::size_t index) {
        return index < setup.starts.size() ? setup.starts[index].cell
                                           : setup.nests[index - setup.starts.size()];
    }

    /// A marker is small when the whole world is in view, so a near miss counts.
    std::optional<std::size_t> nearest(Setup setup) const {
        int least = 3;
        std::optional<std::size_t> found;
        const std::optional<Cell> pressed = geometry().locate(press().cell);
        for (std::size_t index = 0; pressed && index < setup.starts.size() + setup.nests.size(); ++index) {
            if (const int away = geometry().manhattan(*pressed, placeOf(setup, index)); away < least) {
                least = away;
                found = index;
            }
        }
        return found;
    }

    bool hasMoved_ = false;
};

} // namespace

std::unique_ptr<Drag> beginPlace(const Workspace& workspace, const Pointer& press) {
    return std::make_unique<Placing>(workspace, press);
}

} // namespace mapkiln
