#include "editor/ui/menus/clipboard.h"

#include "formats/import/grids/text_grid.h"
#include "formats/io/file_error.h"
#include "formats/native/stamp_json.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace mapkiln {

namespace {

constexpr const char* kStampType = "application/x-mapkiln-stamp";
/// What the paths in a copied piece are relative to.
constexpr const char* kClipboardFolder = "/";

} // namespace

void copyToClipboard(const EditorModel& model, const Piece& piece) {
    auto* data = new QMimeData;
    data->setText(qt(writeTextGrid(piece.tiles(Tile::Open))));
    data->setData(kStampType,
                  QByteArray::fromStdString(writeStamp(movedStamp(piece, model.folder(), kClipboardFolder))));
    QGuiApplication::clipboard()->setMimeData(data);
}

std::optional<Piece> pieceOnClipboard(EditorModel& model) {
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    try {
        if (data != nullptr && data->hasFormat(kStampType)) {
            return movedStamp(readStamp({"clipboard", data->data(kStampType).toStdString()}),
                              kClipboardFolder, model.folder());
        }
        return Piece::of(
            readTextGrid({"clipboard", data != nullptr ? data->text().toStdString() : ""}).tiles);
    } catch (const FileError& error) {
        emit model.said(QObject::tr("Nothing to paste: %1").arg(error.what()));
        return std::nullopt;
    }
}

} // namespace mapkiln
