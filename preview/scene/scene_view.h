#pragma once

#include "preview/frame/frame.h"

#include <QQuickView>

namespace mapkiln {

class BoxTable;

/// A window that draws frames with Qt Quick 3D. It belongs in `QWidget::createWindowContainer`, which
/// survives being floated where a QQuickWidget does not.
class SceneView final : public QQuickView {
    Q_OBJECT

public:
    /// Why there can be no 3-D here, or nothing. Ask before making a view: without OpenGL, Qt aborts.
    static std::optional<QString> whyUnavailable();

    SceneView();

    /// Why the scene did not load, or nothing.
    std::optional<QString> whyBroken() const;

    /// The last frame is still being drawn. Handing over another now would make the caller wait for it.
    bool isBusy() const { return busy_; }
    void showFrame(const Frame& frame);

private:
    BoxTable* boxes_;
    bool busy_ = false;
};

} // namespace mapkiln
