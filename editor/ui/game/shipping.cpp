#include "editor/ui/game/shipping.h"

#include "editor/ui/dialogs/dialogs.h"
#include "editor/ui/jobs/modal_job.h"
#include "editor/ui/look/widgets.h"
#include "formats/ship/ship.h"

#include <QBoxLayout>
#include <QFontDatabase>
#include <QPlainTextEdit>

namespace mapkiln {

namespace {

bool agreesToSetUp(QWidget& parent, const Shipment& shipment) {
    QDialog dialog(&parent);
    dialog.setWindowTitle(QObject::tr("Set the Game Up"));
    QLabel* question =
        plainLabel(QObject::tr("To play your maps, %1 needs these edits, once. The originals are kept, and "
                               "mapkiln ship --restore brings them back.")
                       .arg(qt(shipment.kind.name)));
    question->setWordWrap(true);
    auto* diff = new QPlainTextEdit(qt(diffOf(shipment.setUp, shipment.game)));
    diff->setReadOnly(true);
    diff->setLineWrapMode(QPlainTextEdit::NoWrap);
    diff->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(question);
    layout->addWidget(diff);
    layout->addWidget(dialogButtons(dialog, QObject::tr("Make the Edits")));
    dialog.resize(720, 560);
    return dialog.exec() == QDialog::Accepted;
}

} // namespace

std::optional<QString> shipOpenMap(QWidget& parent, EditorModel& model, const std::filesystem::path& folder) {
    Baker baked = model.baked();
    const ShipRequest request{folder, model.document().source().parent_path()};
    std::optional<Shipment> shipment;
    const auto plan = [&](const Progress& progress) {
        baked.finishL2(progress);
        baked.finishProof(progress);
        shipment = planShipment(baked, request, progress);
    };
    if (!runModalJob(QObject::tr("Baking…"), plan) ||
        (!shipment->setUp.changes.empty() && !agreesToSetUp(parent, *shipment))) {
        return std::nullopt;
    }
    FileStore files = model.workspace().files();
    std::string report = ship(files, *shipment);
    for (const FileNote& note : shipment->baked.notes) {
        report += note.where + ": note: " + note.text + "\n";
    }
    return qt(report);
}

} // namespace mapkiln
