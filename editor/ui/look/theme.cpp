#include "editor/ui/look/theme.h"

#include "editor/ui/look/style.h"

#include <QApplication>
#include <QPalette>
#include <QToolTip>

namespace mapkiln {

namespace {

QPalette paletteOf(Theme theme) {
    const auto pick = [&](QRgb dark, QRgb light) { return QColor(theme == Theme::Dark ? dark : light); };
    QPalette palette(pick(0x363C46, 0xF4F5F7), pick(0x2A2F37, 0xE9EBEF));
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, pick(0xE2E6EC, 0x20252C));
        palette.setColor(QPalette::Disabled, role, pick(0x737B87, 0x9AA1AB));
    }
    palette.setColor(QPalette::PlaceholderText, pick(0x9CA5B2, 0x626A76));
    palette.setColor(QPalette::Base, pick(0x1F232A, 0xFFFFFF));
    palette.setColor(QPalette::AlternateBase, pick(0x252A31, 0xF5F6F8));
    palette.setColor(QPalette::ToolTipBase, pick(0x15181D, 0xFFFFFF));
    palette.setColor(QPalette::Highlight, pick(0x2F6FB7, 0x2F74C0));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, pick(0x6FB4FF, 0x1F62B0));
    return palette;
}

} // namespace

void applyTheme(Theme theme) {
    if (QApplication::style()->objectName() != EditorStyle::kName) {
        QApplication::setStyle(new EditorStyle);
    }
    QApplication::setPalette(paletteOf(theme));
    // Fusion's dark outlines would make an unticked box almost invisible.
    QPalette boxes = paletteOf(theme);
    boxes.setColor(QPalette::Base, theme == Theme::Dark ? QColor(0x4A5260) : boxes.base().color());
    for (const char* kind : {"QCheckBox", "QRadioButton"}) {
        QApplication::setPalette(boxes, kind);
    }
    // Fusion derives a field's outline from the window's colour, so an empty one would look like a label. It
    // does the same for a list's tick boxes.
    QPalette fields = paletteOf(theme);
    fields.setColor(QPalette::Window, theme == Theme::Dark ? QColor(0x9AA4B4) : fields.window().color());
    for (const char* kind : {"QLineEdit", "QListWidget"}) {
        QApplication::setPalette(fields, kind);
    }
    QToolTip::setPalette(paletteOf(theme));
}

Theme currentTheme() {
    return QApplication::palette().window().color().lightness() < 128 ? Theme::Dark : Theme::Light;
}

MapColours mapColours() {
    const auto pick = [isDark = currentTheme() == Theme::Dark](std::uint32_t dark, std::uint32_t light) {
        return Colour::hex(isDark ? dark : light);
    };
    return {.backdrop = pick(0x14171C, 0xD3D7DD),
            .floor = pick(0x222932, 0xFBFAF6),
            .wall = pick(0x8996A6, 0x566172),
            .screenLine = pick(0x0E1115, 0x14171C),
            .ink = pick(0xFFFFFF, 0x14171C),
            .accent = pick(0x4DB2FF, 0x0A72D8)};
}

} // namespace mapkiln
