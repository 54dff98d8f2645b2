#pragma once

#include "bake/base/coordinates.h"

#include <QSpinBox>

namespace mapkiln {

/// A width and a height.
class SizeField final : public QWidget {
    Q_OBJECT

public:
    SizeField(const QString& name, int min);

    Size value() const { return {width_->value(), height_->value()}; }
    /// Emits nothing.
    void setValue(Size size);

signals:
    void edited();

private:
    QSpinBox* width_;
    QSpinBox* height_;
};

} // namespace mapkiln
