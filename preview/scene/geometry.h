#pragma once

#include "preview/frame/frame.h"

#include <QQuick3DGeometry>
#include <QQuick3DInstancing>

namespace mapkiln {

/// A baked mesh, in the form that Qt draws. Qt's y is our z.
class MeshGeometry final : public QQuick3DGeometry {
public:
    void setMesh(const TexturedMesh& mesh);
};

/// Baked instances, in the form that Qt draws in one call.
class InstanceTable final : public QQuick3DInstancing {
public:
    void setInstances(std::span<const DrawInstance> instances);

protected:
    QByteArray getInstanceBuffer(int* instanceCount) override;

private:
    QByteArray entries_;
};

} // namespace mapkiln
