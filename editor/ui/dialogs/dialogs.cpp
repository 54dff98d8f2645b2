#include "editor/ui/dialogs/dialogs.h"

#include <QMessageBox>
#include <QPushButton>

namespace mapkiln {

QDialogButtonBox* dialogButtons(QDialog& dialog, const QString& accept) {
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(accept);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return buttons;
}

void showAbout(QWidget* parent) {
    QMessageBox::about(
        parent, QObject::tr("About Mapkiln"),
        QObject::tr("<h3>Mapkiln %1</h3><p>A level editor and map baker for worlds made of "
                    "screens.</p><p>Mapkiln's own code is under the MIT licence. This editor links Qt Quick "
                    "3D, and so as a whole is under the GPL, version 3. What it bakes is yours.</p>")
            .arg(MAPKILN_VERSION));
}

} // namespace mapkiln
