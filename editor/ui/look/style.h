#pragma once

#include <QProxyStyle>

namespace mapkiln {

/// Fusion, with tabs narrow enough for the panels' names to fit.
class EditorStyle final : public QProxyStyle {
public:
    static constexpr const char* kName = "mapkiln";

    EditorStyle() : QProxyStyle("fusion") { setObjectName(kName); }

    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override {
        return metric == PM_TabBarTabHSpace ? 14 : QProxyStyle::pixelMetric(metric, option, widget);
    }
};

} // namespace mapkiln
