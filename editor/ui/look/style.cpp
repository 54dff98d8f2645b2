#include "editor/ui/look/style.h"

#include "editor/ui/qt_values.h"

#include <QPainter>
#include <QScrollBar>
#include <QStyleOptionSlider>

namespace mapkiln {

void EditorStyle::polish(QWidget* widget) {
    QProxyStyle::polish(widget);
    // Fusion's scroll bars are translucent, which has every widget behind them repainted.
    if (qobject_cast<QScrollBar*>(widget) != nullptr) {
        widget->setAttribute(Qt::WA_OpaquePaintEvent);
    }
}

int EditorStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const {
    return metric == PM_TabBarTabHSpace ? 14 : QProxyStyle::pixelMetric(metric, option, widget);
}

QRect EditorStyle::subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                                  const QWidget* widget) const {
    const auto* bar = qstyleoption_cast<const QStyleOptionSlider*>(option);
    if (control != CC_ScrollBar || bar == nullptr) {
        return QProxyStyle::subControlRect(control, option, part, widget);
    }
    const bool isUpright = bar->orientation == Qt::Vertical;
    const int length = isUpright ? bar->rect.height() : bar->rect.width();
    const qint64 whole = std::max<qint64>(qint64{bar->maximum} - bar->minimum + bar->pageStep, 1);
    const int handle = std::min(length, std::max(static_cast<int>(qint64{length} * bar->pageStep / whole),
                                                 pixelMetric(PM_ScrollBarSliderMin, option, widget)));
    const int start = sliderPositionFromValue(bar->minimum, bar->maximum, bar->sliderPosition,
                                              length - handle, bar->upsideDown);
    const auto between = [&](int from, int to) {
        return visualRect(bar->direction, bar->rect,
                          isUpright ? QRect(0, from, bar->rect.width(), to - from)
                                    : QRect(from, 0, to - from, bar->rect.height()));
    };
    switch (part) {
    case SC_ScrollBarGroove: return between(0, length);
    case SC_ScrollBarSubPage: return between(0, start);
    case SC_ScrollBarSlider: return between(start, start + handle);
    case SC_ScrollBarAddPage: return between(start + handle, length);
    default: return {};
    }
}

void EditorStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                                     QPainter* painter, const QWidget* widget) const {
    const auto* bar = qstyleoption_cast<const QStyleOptionSlider*>(option);
    if (control != CC_ScrollBar || bar == nullptr) {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
        return;
    }
    painter->fillRect(bar->rect, bar->palette.alternateBase());
    if (bar->maximum > bar->minimum) {
        // Blended here, since Qt hands a translucent fill to its thread pool and waits.
        const Colour groove = Colour::hex(bar->palette.alternateBase().color().rgb());
        const Colour ink = Colour::hex(bar->palette.placeholderText().color().rgb());
        painter->fillRect(
            subControlRect(control, option, SC_ScrollBarSlider, widget) - (QMargins() + 3),
            qt(groove.toward(ink, bar->state.testAnyFlags(State_MouseOver | State_Sunken) ? 90 : 60)));
    }
}

} // namespace mapkiln
