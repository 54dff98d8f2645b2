#include "editor/ui/files/tile_images.h"

#include "editor/ui/canvas/cell_shapes.h"
#include "editor/ui/qt_values.h"
#include "formats/io/named_files.h"
#include "formats/sources/tile_art.h"

#include <QByteArrayView>
#include <QColor>
#include <QPainter>
#include <QRect>
#include <QRectF>
#include <QTransform>

#include <algorithm>

namespace mapkiln {

namespace {

QImage loadTileImage(const ImagePart& part) {
    QImage image;
    try {
        const SourceFile file = readRegularFile(part.file);
        image =
            QImage::fromData(QByteArrayView(file.bytes)).convertToFormat(QImage::Format_ARGB32_Premultiplied);
    } catch (const FileError&) {
        return {};
    }
    if (const QColor clear("#" + qt(part.clearColour)); clear.isValid() && !image.isNull()) {
        auto* pixels = reinterpret_cast<QRgb*>(image.bits());
        std::replace(pixels, pixels + image.sizeInBytes() / 4, clear.rgb(), QRgb{0});
    }
    return image;
}

/// Maps the unit square onto the sprite's place in the world.
QTransform transformOf(const Sprite& sprite) {
    const auto& [corner, across, down] = sprite.corners;
    QTransform flips;
    if (sprite.flipsDiagonally) {
        flips = {0, 1, 1, 0, 0, 0};
    }
    flips *= QTransform(sprite.flipsAcross ? -1 : 1, 0, 0, sprite.flipsDown ? -1 : 1,
                        sprite.flipsAcross ? 1 : 0, sprite.flipsDown ? 1 : 0);
    return flips * QTransform(across.x - corner.x, across.y - corner.y, down.x - corner.x, down.y - corner.y,
                              corner.x, corner.y);
}

} // namespace

const QImage& TileImages::whole(const ImagePart& part) {
    const auto [entry, isNew] = images_.try_emplace(toUtf8(part.file));
    if (isNew && pixels_ < kTexturePixelLimit.max) {
        entry->second = loadTileImage(part);
        pixels_ += entry->second.sizeInBytes() / 4;
    }
    return entry->second;
}

QImage TileImages::cutOut(const ImagePart& part) {
    const QImage& image = whole(part);
    const QRect area = part.area.empty() ? image.rect() : rectOf(part.area).toRect();
    return image.rect().contains(area) ? image.copy(area) : QImage();
}

std::vector<std::filesystem::path> TileImages::files() const {
    std::vector<std::filesystem::path> paths;
    std::ranges::transform(images_, std::back_inserter(paths),
                           [](const auto& entry) { return pathFromUtf8(entry.first); });
    return paths;
}

QImage paintTileArt(const SourceInfo& source, const CellRect& cells, TileImages& images,
                    const Progress& progress) {
    constexpr double kMaxPixels = 1 << 24;
    const int native = source.origins.empty() ? 1 : source.origins.front().cellSize.width;
    const int side =
        std::clamp(static_cast<int>(std::sqrt(kMaxPixels / cells.size.area())), 1, std::min(native, 64));
    QImage art;
    QPainter painter;
    std::set<std::size_t> parts;
    for (std::size_t part = 0; part < source.packing.levels().size(); ++part) {
        if (!source.packing.levels()[part].area.within(cells).empty()) {
            parts.insert(part);
        }
    }
    forEachSprite(source, parts, [&](const Sprite& sprite, std::size_t /*part*/) {
        progress.throwIfCancelled();
        const QImage& image = images.whole(sprite.image);
        if (image.isNull()) {
            return;
        }
        if (art.isNull()) {
            art = QImage(cells.size.width * side, cells.size.height * side,
                         QImage::Format_ARGB32_Premultiplied);
            art.fill(Qt::transparent);
            painter.begin(&art);
        }
        painter.setTransform(transformOf(sprite) *
                             QTransform::fromScale(side, side).translate(-cells.origin.x, -cells.origin.y));
        painter.setOpacity(sprite.opacity);
        painter.drawImage(QRectF(0, 0, 1, 1), image,
                          sprite.image.area.empty() ? QRectF(image.rect()) : rectOf(sprite.image.area));
    });
    if (painter.isActive()) {
        painter.end();
    }
    return art;
}

} // namespace mapkiln
