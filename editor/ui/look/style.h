#pragma once

#include <QProxyStyle>

namespace mapkiln {

/// Fusion, with tabs narrow enough for the panels' names to fit, and flat scroll bars. Fusion's own take
/// longer to paint than a brush event takes to bake and check.
class EditorStyle final : public QProxyStyle {
public:
    static constexpr const char* kName = "mapkiln";

    EditorStyle() : QProxyStyle("fusion") { setObjectName(kName); }

    using QProxyStyle::polish;
    void polish(QWidget* widget) override;
    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override;
    QRect subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                         const QWidget* widget) const override;
    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                            const QWidget* widget) const override;
};

} // namespace mapkiln
