#pragma once

#include "bake/art/mesh_slots.h"

#include <QIcon>
#include <QTimer>
#include <QWidget>

namespace mapkiln {

/// One mesh, turning slowly on its cell, with an arrow that points forward. A drag turns it by hand. It draws
/// in software, so it needs no OpenGL.
class Turntable final : public QWidget {
public:
    Turntable();

    void setMesh(const MeshSlot& slot, const MeshLibrary& library);

    /// A small still picture.
    static QIcon iconOf(const MeshSlot& slot, const MeshLibrary& library);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    Mesh mesh_;
    /// The ratio of height to width, as the game draws it.
    double height_ = 1;
    /// Only for a road tile.
    std::optional<Sides> sides_;
    /// The camera's bearing, in degrees.
    int bearing_ = 35;
    /// Where the mouse last was, once the user has taken over.
    std::optional<int> dragX_;
    QTimer turning_;
};

} // namespace mapkiln
