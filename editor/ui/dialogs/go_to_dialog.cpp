#include "editor/ui/dialogs/dialogs.h"

#include <QComboBox>
#include <QFormLayout>
#include <QSpinBox>

namespace mapkiln {

std::optional<CellRect> askWhereToGo(QWidget* parent, const Geometry& geometry) {
    QDialog dialog(parent);
    dialog.setWindowTitle(QObject::tr("Go To"));
    auto* kind = new QComboBox;
    kind->addItems({QObject::tr("World cell"), QObject::tr("Screen")});
    auto* x = new QSpinBox;
    auto* y = new QSpinBox;
    auto* form = new QFormLayout(&dialog);
    form->addRow(QObject::tr("Go to a"), kind);
    form->addRow("&x", x);
    form->addRow("&y", y);
    form->addRow(dialogButtons(dialog, QObject::tr("Go")));
    const auto setRanges = [&] {
        const Size size = kind->currentIndex() == 0 ? geometry.worldSize() : geometry.screenCount;
        x->setMaximum(size.width - 1);
        y->setMaximum(size.height - 1);
    };
    QObject::connect(kind, &QComboBox::currentIndexChanged, &dialog, setRanges);
    setRanges();
    x->setFocus();
    x->selectAll();
    if (dialog.exec() != QDialog::Accepted) {
        return std::nullopt;
    }
    return kind->currentIndex() == 0 ? CellRect::around({x->value(), y->value()}, 0)
                                     : geometry.cellsOf({x->value(), y->value()});
}

} // namespace mapkiln
