#include "editor/core/workspace.h"

namespace mapkiln {

namespace {

class Probing final : public Drag {
public:
    using Drag::Drag;

    Plan moveTo(const Pointer& pointer) override {
        const std::optional<Cell> pressed = geometry().locate(press().cell);
        const std::optional<Cell> pointed = geometry().locate(pointer.cell);
        if (!pressed || !pointed) {
            return {};
        }
        Marks marks = workspace().marks();
        std::optional<Probe>& probe = marks.probe;
        constexpr int kGrabDistance = 2;
        const int offFrom = probe ? geometry().manhattan(*pressed, probe->from) : kGrabDistance + 1;
        const int offTo = probe ? geometry().manhattan(*pressed, probe->to) : kGrabDistance + 1;
        if (press().erases) {
            probe.reset();
        } else if (std::min(offFrom, offTo) <= kGrabDistance) {
            (offFrom < offTo ? probe->from : probe->to) = *pointed;
        } else if (probe && probe->from == probe->to && pressed == pointed) {
            probe->to = *pointed;
        } else {
            probe = Probe{*pressed, *pointed};
        }
        return {{}, {}, {*pointed}, std::move(marks)};
    }
};

} // namespace

std::unique_ptr<Drag> beginProbe(const Workspace& workspace, const Pointer& press) {
    return std::make_unique<Probing>(workspace, press);
}

} // namespace mapkiln
