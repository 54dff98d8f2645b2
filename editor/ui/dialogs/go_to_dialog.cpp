#include "editor/ui/dialogs/dialogs.h"
#include "editor/ui/qt_values.h"

#include <QComboBox>
#include <QFormLayout>
#include <QSpinBox>

namespace mapkiln {

std::optional<CellRect> askWhereToGo(QWidget* parent, const Geometry& geometry, const PackedLevel* level) {
    enum Kind { OfLevel, OfWorld, WholeScreen };
    QDialog dialog(parent);
    dialog.setWindowTitle(QObject::tr("Go To"));
    auto* kind = new QComboBox;
    if (level != nullptr && level->area != geometry.cells()) {
        kind->addItem(QObject::tr("Cell of %1").arg(qt(level->name())), OfLevel);
    }
    kind->addItem(QObject::tr("World cell"), OfWorld);
    kind->addItem(QObject::tr("Screen"), WholeScreen);
    auto* x = new QSpinBox;
    auto* y = new QSpinBox;
    auto* form = new QFormLayout(&dialog);
    form->addRow(QObject::tr("Go to a"), kind);
    form->addRow("&x", x);
    form->addRow("&y", y);
    form->addRow(dialogButtons(dialog, QObject::tr("Go")));
    const auto setRanges = [&] {
        const CellRect range = kind->currentData() == OfLevel ? CellRect{level->ownOrigin, level->area.size}
                               : kind->currentData() == WholeScreen ? CellRect{{}, geometry.screenCount}
                                                                    : geometry.cells();
        x->setRange(range.origin.x, range.last().x);
        y->setRange(range.origin.y, range.last().y);
    };
    QObject::connect(kind, &QComboBox::currentIndexChanged, &dialog, setRanges);
    setRanges();
    x->setFocus();
    x->selectAll();
    if (dialog.exec() != QDialog::Accepted) {
        return std::nullopt;
    }
    if (kind->currentData() == WholeScreen) {
        return geometry.cellsOf({x->value(), y->value()});
    }
    const Cell cell{x->value(), y->value()};
    return CellRect::around(kind->currentData() == OfLevel ? level->worldCell(cell) : cell, 0);
}

} // namespace mapkiln
