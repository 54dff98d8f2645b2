#pragma once

#include "bake/town/instance.h"

#include <QQuick3DGeometry>
#include <QQuick3DInstancing>

namespace mapkiln {

/// A baked mesh, in the form that Qt draws. Qt's y is our z.
class MeshGeometry final : public QQuick3DGeometry {
public:
    void setMesh(const Mesh& mesh);
};

/// Baked instances, in the form that Qt draws in one call.
class InstanceTable final : public QQuick3DInstancing {
    Q_OBJECT
    Q_PROPERTY(bool isShown READ isShown NOTIFY shownChanged)

public:
    void setInstances(std::span<const Instance> instances);
    bool isShown() const { return !entries_.isEmpty(); }

signals:
    void shownChanged();

protected:
    QByteArray getInstanceBuffer(int* instanceCount) override;

private:
    QByteArray entries_;
};

} // namespace mapkiln
