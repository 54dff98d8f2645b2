#pragma once

#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>

namespace mapkiln {

/// Fusion, with tabs narrow enough for the panels' names to fit, and check boxes that show in a dark theme.
class EditorStyle final : public QProxyStyle {
public:
    static constexpr const char* kName = "mapkiln";

    EditorStyle() : QProxyStyle("fusion") { setObjectName(kName); }

    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override {
        return metric == PM_TabBarTabHSpace ? 14 : QProxyStyle::pixelMetric(metric, option, widget);
    }

    /// Fusion's edge for a check box is a darker shade of the window, which a dark list hides.
    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if (element == PE_IndicatorCheckBox) {
            painter->save();
            painter->setPen(option->palette.placeholderText().color());
            painter->setBrush(Qt::NoBrush);
            painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
            painter->restore();
        }
    }
};

} // namespace mapkiln
