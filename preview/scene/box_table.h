#pragma once

#include "preview/frame/frame.h"

#include <QQuick3DInstancing>

namespace mapkiln {

/// A frame's boxes, in the form that Qt draws in one call.
class BoxTable final : public QQuick3DInstancing {
public:
    void setBoxes(std::span<const Instance> boxes);

protected:
    QByteArray getInstanceBuffer(int* instanceCount) override;

private:
    QByteArray entries_;
};

} // namespace mapkiln
