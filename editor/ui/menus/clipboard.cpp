#include "editor/ui/menus/clipboard.h"

#include "formats/io/file_error.h"
#include "formats/maps/text_grid.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace mapkiln {

namespace {

/// The same rows, but with walls in the gaps where the plain text has floor.
constexpr const char* kGapsType = "application/x-mapkiln-gaps";

} // namespace

void copyToClipboard(const Piece& piece) {
    auto* data = new QMimeData;
    data->setText(qt(writeTextGrid(piece.tiles(Tile::Open))));
    data->setData(kGapsType, QByteArray::fromStdString(writeTextGrid(piece.tiles(Tile::Wall))));
    QGuiApplication::clipboard()->setMimeData(data);
}

std::optional<Piece> pieceOnClipboard(EditorModel& model) {
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    try {
        const Tiles plain =
            readTextGrid({"clipboard", data != nullptr ? data->text().toStdString() : ""}).tiles;
        const Tiles gaps = data->hasFormat(kGapsType)
                               ? readTextGrid({"clipboard", data->data(kGapsType).toStdString()}).tiles
                               : plain;
        Piece piece = Piece::of(plain);
        for (const Cell at : plain.cells().within(gaps.cells())) {
            if (plain[at] != gaps[at]) {
                piece.values[at].reset();
            }
        }
        return piece;
    } catch (const FileError& error) {
        emit model.said(QObject::tr("Nothing to paste: %1").arg(error.what()));
        return std::nullopt;
    }
}

} // namespace mapkiln
