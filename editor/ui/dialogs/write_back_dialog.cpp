#include "bake/base/wording.h"
#include "editor/core/files/conflicts.h"
#include "editor/ui/dialogs/dialogs.h"
#include "editor/ui/editor_model.h"
#include "editor/ui/look/widgets.h"
#include "formats/inspect/inspection.h"
#include "formats/native/linked_map.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QObject>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QStringList>
#include <QWidget>

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

namespace mapkiln {

namespace {

/// Shows which files would change, or why none can.
class WriteBackDialog final : public QDialog {
public:
    static constexpr int kUnlink = 2;

    WriteBackDialog(QWidget* parent, const Document& document)
        : QDialog(parent), document_(document), buttons_(dialogButtons(*this, tr("Write to Source"))) {
        setWindowTitle(tr("Write to Source"));
        outcome_->setReadOnly(true);
        auto* form = new QFormLayout(this);
        form->addRow(plainLabel(tr("To go into the source: %1. Nothing else there changes.")
                                    .arg(qt(toString(Patch::between(document.base()->import.map.terrain,
                                                                    document.map().terrain))))));
        form->addRow(tr("Tile for &walls"), wall_);
        form->addRow(tr("Tile for &floor"), floor_);
        form->addRow(outcome_);
        form->addRow(buttons_);
        for (QComboBox* box : {wall_, floor_}) {
            box->setEditable(true);
            box->addItems(usedTiles());
            box->lineEdit()->setPlaceholderText(tr("The commonest of its kind nearby"));
            connect(box, &QComboBox::currentTextChanged, this, &WriteBackDialog::replan);
        }
        if (document.map().settings.link) {
            QPushButton* unlink = buttons_->addButton(tr("&Unlink"), QDialogButtonBox::ActionRole);
            unlink->setToolTip(
                tr("Makes this a map with its own walls, which no longer follows the source."));
            connect(unlink, &QPushButton::clicked, this, [this] { done(kUnlink); });
        }
        resize(560, 300);
        replan();
    }

    TileChoice choice() const {
        const auto textOf = [](const QComboBox* box) {
            return box->currentText().isEmpty() ? std::nullopt
                                                : std::optional(box->currentText().toStdString());
        };
        return {textOf(wall_), textOf(floor_)};
    }

private:
    QStringList usedTiles() const {
        const DiskVersion& base = *document_.base();
        QStringList labels{""};
        try {
            for (const Inspection::Layer& layer : contentsOfMap(base.file, base.options).layers) {
                for (const Inspection::Value& value :
                     std::ranges::count(base.import.source.layers, layer.name) > 0
                         ? layer.values
                         : std::vector<Inspection::Value>{}) {
                    labels.append(qt(value.label));
                }
            }
        } catch (const FileError&) {
            // The plan shows the same error, and a tile can still be typed.
        }
        return labels;
    }

    void replan() {
        QStringList lines;
        bool canWrite = true;
        try {
            const WriteBack plan = planWriteBack(document_.base()->import, document_.map().terrain, choice());
            for (const Rewrite& rewrite : plan.files) {
                lines.append(tr("Changes %1").arg(nameOf(rewrite.before.path)));
            }
            for (const std::string& note : plan.notes) {
                lines.append(tr("Note: %1.").arg(qt(note)));
            }
        } catch (const FileError& error) {
            lines.append(error.what());
            canWrite = false;
        }
        outcome_->setPlainText(lines.join('\n'));
        buttons_->button(QDialogButtonBox::Ok)->setEnabled(canWrite);
    }

    const Document& document_;
    QComboBox* wall_ = new QComboBox;
    QComboBox* floor_ = new QComboBox;
    QPlainTextEdit* outcome_ = new QPlainTextEdit;
    QDialogButtonBox* buttons_;
};

} // namespace

bool askAndWriteBack(QWidget* parent, EditorModel& model) {
    Document& document = model.workspace().editDocument();
    if (!document.base() || document.base()->import.source.sources.empty() || !document.hasWallEdits()) {
        emit model.said(QObject::tr("There are no changed walls to write to a source"));
        return false;
    }
    WriteBackDialog dialog(parent, document);
    const int answer = dialog.exec();
    if (answer == WriteBackDialog::kUnlink) {
        model.edit("Unlink", Patch::between(model.map().settings, unlinked(model.map()).settings));
    } else if (answer == QDialog::Accepted) {
        try {
            emit model.said(
                QObject::tr("Wrote the walls to %1")
                    .arg(qt(counted(writeWallsBack(document, dialog.choice()).files.size(), "file"))));
        } catch (const FileError& error) {
            showError(parent, QObject::tr("The walls were not written. Your edits are still here."),
                      error.what());
            return false;
        }
    }
    return answer != QDialog::Rejected;
}

} // namespace mapkiln
