#include "editor/ui/panels/panels.h"

#include <QScrollArea>

namespace mapkiln {

QWidget* inScrollArea(QWidget* contents) {
    auto* area = new QScrollArea;
    area->setWidget(contents);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    return area;
}

} // namespace mapkiln
