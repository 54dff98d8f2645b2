#include "editor/ui/playtest/drive_keys.h"

namespace mapkiln {

namespace {

int bitOf(int key) {
    switch (key) {
    case Qt::Key_W:
    case Qt::Key_Up: return Buttons{.forward = true}.bits();
    case Qt::Key_S:
    case Qt::Key_Down: return Buttons{.back = true}.bits();
    case Qt::Key_A:
    case Qt::Key_Left: return Buttons{.left = true}.bits();
    case Qt::Key_D:
    case Qt::Key_Right: return Buttons{.right = true}.bits();
    default: return 0;
    }
}

} // namespace

bool DriveKeys::handles(const QKeyEvent& event) {
    return bitOf(event.key()) != 0 &&
           (event.type() == QEvent::KeyRelease || !event.modifiers().testFlag(Qt::ControlModifier));
}

void DriveKeys::follow(const QKeyEvent& event) {
    if (event.type() == QEvent::KeyPress) {
        held_.insert(event.key());
    } else if (!event.isAutoRepeat()) {
        held_.remove(event.key());
    }
}

Buttons DriveKeys::buttons() const {
    int bits = 0;
    for (const int key : held_) {
        bits |= bitOf(key);
    }
    return Buttons::fromBits(bits);
}

} // namespace mapkiln
