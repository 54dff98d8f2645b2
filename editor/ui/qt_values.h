#pragma once

#include "bake/base/colours.h"
#include "formats/io/utf8_path.h"
#include "preview/frame/camera.h"

#include <QColor>
#include <QFile>
#include <QPointF>
#include <QString>

#include <filesystem>
#include <string_view>

namespace mapkiln {

// Conversions between Mapkiln's value types and Qt's.

inline QString qt(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}
inline QColor qt(Colour colour) {
    return {colour.red, colour.green, colour.blue, colour.alpha};
}
inline QPointF qt(Pixel pixel) {
    return {pixel.x, pixel.y};
}
inline Pixel pixelOf(QPointF point) {
    return {point.x(), point.y()};
}

inline QString nameOf(const std::filesystem::path& path) {
    return qt(toUtf8(path));
}
inline std::filesystem::path pathFromQString(const QString& name) {
    return pathFromUtf8(name.toStdString());
}

} // namespace mapkiln
