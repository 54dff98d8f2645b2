#include "editor/ui/dialogs/size_field.h"

#include "bake/map/geometry.h"

#include <QBoxLayout>
#include <QLabel>

namespace mapkiln {

SizeField::SizeField(const QString& name, int min) : width_(new QSpinBox), height_(new QSpinBox) {
    width_->setObjectName(name + "-width");
    height_->setObjectName(name + "-height");
    for (QSpinBox* box : {width_, height_}) {
        box->setRange(min, kMaxSide);
        connect(box, &QSpinBox::valueChanged, this, &SizeField::edited);
    }
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(width_, 1);
    layout->addWidget(new QLabel("×"));
    layout->addWidget(height_, 1);
}

void SizeField::setValue(Size size) {
    const QSignalBlocker blocker(this);
    width_->setValue(size.width);
    height_->setValue(size.height);
}

} // namespace mapkiln
