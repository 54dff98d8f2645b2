#include "preview/scene/box_table.h"

namespace mapkiln {

void BoxTable::setBoxes(std::span<const Instance> boxes) {
    // Qt's own cube is 100 units wide.
    constexpr float kCubeHalf = 50;
    const auto cells = [](int subcells) { return static_cast<float>(subcells) / kSubcells; };
    entries_.resize(0);
    for (const Instance& box : boxes) {
        const QVector3D centre(cells(box.centre.x), cells(box.centreHeight), cells(box.centre.y));
        const QVector3D half(cells(box.halfLength), cells(box.halfHeight), cells(box.halfWidth));
        const auto turn =
            static_cast<float>(qRadiansToDegrees(std::atan2(-box.heading.sin, box.heading.cos)));
        const InstanceTableEntry entry = calculateTableEntry(
            centre, half / kCubeHalf, {0, turn, 0}, QColor(box.tint.red, box.tint.green, box.tint.blue));
        entries_.append(reinterpret_cast<const char*>(&entry), sizeof entry);
    }
    markDirty();
}

QByteArray BoxTable::getInstanceBuffer(int* instanceCount) {
    *instanceCount = static_cast<int>(entries_.size() / static_cast<qsizetype>(sizeof(InstanceTableEntry)));
    return entries_;
}

} // namespace mapkiln
