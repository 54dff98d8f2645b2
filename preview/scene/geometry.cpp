#include "preview/scene/geometry.h"

#include <QVector2D>

namespace mapkiln {

namespace {

QVector4D fractionsOf(Colour colour) {
    return QVector4D(colour.red, colour.green, colour.blue, colour.alpha) / 255;
}

QVector3D withYUp(const std::array<std::int8_t, 4>& bytes) {
    return QVector3D(bytes[0], bytes[2], bytes[1]) / 127;
}

} // namespace

void MeshGeometry::setMesh(const TexturedMesh& mesh) {
    struct Corner {
        QVector3D position;
        QVector3D normal;
        QVector4D colour;
        QVector2D atlasPoint;
    };
    // Index the mesh, so that identical vertices are shaded once.
    TexturedMesh distinct;
    std::vector<Corner> corners;
    std::vector<std::uint32_t> order;
    for (std::size_t index = 0; index < mesh.size(); ++index) {
        // Swapping two axes flips the winding, so reverse each triangle.
        const TexturedVertex& vertex = mesh[index / 3 * 3 + 2 - index % 3];
        const auto recent = distinct.end() - std::min<std::ptrdiff_t>(std::ssize(distinct), 12);
        order.push_back(
            static_cast<std::uint32_t>(std::find(recent, distinct.end(), vertex) - distinct.begin()));
        if (order.back() == distinct.size()) {
            distinct.push_back(vertex);
            corners.push_back({withYUp(vertex.vertex.position), withYUp(vertex.vertex.normal),
                               fractionsOf(vertex.vertex.colour),
                               QVector2D(vertex.u, vertex.v) / TexturedVertex::kAtlasEdge});
        }
    }
    const auto bytesOf = [](const auto& values) {
        return QByteArray(reinterpret_cast<const char*>(values.data()),
                          static_cast<qsizetype>(std::span(values).size_bytes()));
    };
    clear();
    setStride(sizeof(Corner));
    addAttribute(Attribute::PositionSemantic, 0, Attribute::F32Type);
    addAttribute(Attribute::NormalSemantic, sizeof(QVector3D), Attribute::F32Type);
    addAttribute(Attribute::ColorSemantic, 2 * sizeof(QVector3D), Attribute::F32Type);
    addAttribute(Attribute::TexCoordSemantic, offsetof(Corner, atlasPoint), Attribute::F32Type);
    addAttribute(Attribute::IndexSemantic, 0, Attribute::U32Type);
    setVertexData(bytesOf(corners));
    setIndexData(bytesOf(order));
    setBounds({-1, -1, -1}, {1, 1, 1});
    update();
}

void InstanceTable::setInstances(std::span<const DrawInstance> instances) {
    entries_ =
        QByteArray(static_cast<qsizetype>(instances.size() * sizeof(InstanceTableEntry)), Qt::Uninitialized);
    auto* entry = reinterpret_cast<InstanceTableEntry*>(entries_.data());
    for (const auto& [one, data] : instances) {
        const float cos = static_cast<float>(one.cos) / 16384;
        const float sin = static_cast<float>(one.sin) / 16384;
        const float length = one.halfLength;
        const float width = one.halfWidth;
        // The tint goes in the custom data, because Qt combines instance and vertex colours in its own way.
        *entry++ = {QVector4D(length * cos, 0, -width * sin, static_cast<float>(one.x)) / 256,
                    QVector4D(0, one.halfHeight, 0, one.height) / 256,
                    QVector4D(length * sin, 0, width * cos, static_cast<float>(one.y)) / 256,
                    {1, 1, 1, 1},
                    {data[0], data[1], data[2], data[3]}};
    }
    markDirty();
}

QByteArray InstanceTable::getInstanceBuffer(int* instanceCount) {
    *instanceCount = static_cast<int>(entries_.size() / static_cast<qsizetype>(sizeof(InstanceTableEntry)));
    return entries_;
}

} // namespace mapkiln
