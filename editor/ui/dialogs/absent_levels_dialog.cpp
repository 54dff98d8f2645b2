#include "bake/world/absent_levels.h"
#include "editor/ui/dialogs/dialogs.h"
#include "editor/ui/editor_model.h"
#include "editor/ui/look/widgets.h"
#include "editor/ui/panels/panels.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QGridLayout>
#include <QStringListModel>

namespace mapkiln {

void askAboutAbsentLevels(QWidget* parent, EditorModel& model) {
    constexpr int kDiscard = 1;
    constexpr int kFirstMove = 2;
    model.workspace().release();
    const std::vector<AbsentLevel> absent = absentLevelsOf(model.map());
    if (absent.empty()) {
        emit model.said(QObject::tr("The map holds nothing for an absent level"));
        return;
    }
    const std::optional<Sources> sources = model.document().sources();
    QStringList texts{QObject::tr("Keep"), QObject::tr("Discard")};
    for (const PackedLevel& level : sources ? sources->packing.levels() : std::span<const PackedLevel>()) {
        texts.append(QObject::tr("Move to %1").arg(qt(level.id.label())));
    }

    QDialog dialog(parent);
    dialog.setWindowTitle(QObject::tr("Absent Levels"));
    auto* choices = new QStringListModel(texts, &dialog);
    auto* list = new QWidget;
    auto* rows = new QGridLayout(list);
    std::vector<QComboBox*> boxes;
    for (const AbsentLevel& level : absent) {
        const int row = rows->rowCount();
        QLabel* label = plainLabel(qt(level.id.label() + ": " + level.contents));
        label->setWordWrap(true);
        rows->addWidget(label, row, 0);
        rows->addWidget(boxes.emplace_back(new QComboBox), row, 1);
        boxes.back()->setModel(choices);
    }
    rows->setColumnStretch(0, 1);
    rows->setRowStretch(rows->rowCount(), 1);
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(noteLabel(QObject::tr(
        "The sources have no cells for these. What you keep comes back when its level does. If a level was "
        "renamed, move what is held for it to the new name.")));
    layout->addWidget(inScrollArea(list));
    layout->addWidget(dialogButtons(dialog, QObject::tr("OK")));
    dialog.resize(620, 280);
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }

    Map map = model.map();
    for (std::size_t index = 0; index < absent.size(); ++index) {
        if (const int choice = boxes[index]->currentIndex(); choice == kDiscard) {
            map = withAbsentLevelDiscarded(std::move(map), absent[index].id);
        } else if (choice >= kFirstMove) {
            map = withAbsentLevelMoved(std::move(map), *sources, absent[index].id,
                                       sources->packing.levels()[choice - kFirstMove].id);
        }
    }
    model.edit("Settle absent levels", Patch::between(model.map(), map));
}

} // namespace mapkiln
