#include "editor/ui/look/icons.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QSvgRenderer>

#include <map>
#include <tuple>

namespace mapkiln {

namespace {

/// The icon sheet with `currentColor` substituted, as there is no other way to pass it a colour.
QSvgRenderer& sheetIn(const QColor& colour) {
    static std::map<QRgb, QSvgRenderer> sheets;
    QSvgRenderer& sheet = sheets[colour.rgb()];
    if (QFile file(":/look/icons.svg"); !sheet.isValid() && file.open(QIODevice::ReadOnly)) {
        sheet.load(file.readAll().replace("currentColor", colour.name().toLatin1()));
    }
    return sheet;
}

class SheetIcon final : public QIconEngine {
public:
    explicit SheetIcon(QString name) : name_(std::move(name)) {}

    QIconEngine* clone() const override { return new SheetIcon(name_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        const QColor colour = QApplication::palette().color(
            mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active, QPalette::Text);
        QPixmap& pixmap = pixmaps_[{colour.rgb(), size.width(), size.height()}];
        if (pixmap.isNull()) {
            pixmap = drawn(size, colour);
        }
        return pixmap;
    }

private:
    QPixmap drawn(const QSize& size, const QColor& colour) const {
        QPixmap pixmap(size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        paintIcon(painter, name_, pixmap.rect(), colour);
        return pixmap;
    }

    QString name_;
    /// By colour, width and height.
    std::map<std::tuple<QRgb, int, int>, QPixmap> pixmaps_;
};

} // namespace

void paintIcon(QPainter& painter, const QString& name, const QRectF& square, const QColor& colour) {
    // Every icon is drawn in the same square, and keeps its position within it.
    constexpr double kTile = 24;
    QSvgRenderer& sheet = sheetIn(colour);
    const QRectF bounds = sheet.boundsOnElement(name);
    const double scale = square.width() / kTile;
    sheet.render(&painter, name, QRectF(square.topLeft() + bounds.topLeft() * scale, bounds.size() * scale));
}

QIcon icon(const QString& name) {
    static std::map<QString, QIcon> icons;
    QIcon& found = icons[name];
    if (found.isNull() && sheetIn(Qt::black).elementExists(name)) {
        found = QIcon(new SheetIcon(name));
    }
    return found;
}

} // namespace mapkiln
