#include "editor/ui/panels/flags_form.h"

#include "bake/map/wiring.h"
#include "bake/overlays/entity_colours.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QHeaderView>
#include <QTreeWidget>

#include <utility>

namespace mapkiln {

namespace {

class FlagsForm final : public QWidget {
public:
    explicit FlagsForm(EditorModel& model) : model_(model) {
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->setSpacing(4);
        layout->addWidget(maySave_);
        layout->addWidget(table_);
        maySave_->setObjectName("save-and-quit");
        maySave_->setToolTip(tr("The player resumes at the start, and keeps what was taken and opened"));
        table_->setObjectName("flags");
        table_->setHeaderLabels({tr("Flag or item"), tr("Show as on"), tr("Quitting resets")});
        table_->setRootIsDecorated(false);
        table_->setSelectionMode(QAbstractItemView::NoSelection);
        table_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);

        connect(maySave_, &QCheckBox::clicked, this, [this](bool isAllowed) { changeSaving({isAllowed}); });
        connect(table_, &QTreeWidget::itemChanged, this, &FlagsForm::takeCheck);
        connect(&model, &EditorModel::panelsDue, this, &FlagsForm::refresh);
        connect(&model, &EditorModel::shownNamesChanged, this, &FlagsForm::refresh);
        refresh();
    }

private:
    enum Column { NameColumn, ShownColumn, ResetsColumn };

    void changeSaving(SaveAndQuit saving) {
        Settings settings = model_.map().settings;
        settings.saveAndQuit = std::move(saving);
        model_.edit("Change saving and quitting", Patch::between(model_.map().settings, settings));
    }

    void takeCheck(const QTreeWidgetItem* row, int column) {
        const std::string name = row->text(NameColumn).toStdString();
        const bool isChecked = row->checkState(column) == Qt::Checked;
        if (column == ShownColumn) {
            model_.showName(name, isChecked);
            return;
        }
        SaveAndQuit saving = model_.map().settings.saveAndQuit;
        saving.resets.erase(name);
        if (isChecked) {
            saving.resets.insert(name);
        }
        changeSaving(std::move(saving));
    }

    /// Rows are reused and never deleted, since a click on a row may be what caused the refresh.
    void refresh() {
        const Map& map = model_.map();
        const SaveAndQuit& saving = map.settings.saveAndQuit;
        std::set<std::string> flags = flagsIn(map.entities);
        flags.insert(saving.resets.begin(), saving.resets.end());
        std::set<std::string> names = flags;
        for (const auto& [id, entity] : map.entities) {
            if (entity.type == EntityType::Gate) {
                std::ranges::copy(namesAskedBy(entity), std::inserter(names, names.end()));
            }
        }
        const QSignalBlocker blocker(table_);
        const auto stateOf = [](bool isChecked) { return isChecked ? Qt::Checked : Qt::Unchecked; };
        for (int index = 0; index < std::max(table_->topLevelItemCount(), static_cast<int>(names.size()));
             ++index) {
            QTreeWidgetItem* row = index < table_->topLevelItemCount() ? table_->topLevelItem(index)
                                                                       : new QTreeWidgetItem(table_);
            row->setHidden(index >= std::ssize(names));
        }
        for (int index = 0; const std::string& name : names) {
            QTreeWidgetItem* row = table_->topLevelItem(index++);
            row->setText(NameColumn, qt(name));
            row->setData(NameColumn, Qt::DecorationRole, qt(colourOfName(name)));
            row->setCheckState(ShownColumn, stateOf(model_.shownNames().contains(name)));
            row->setData(ResetsColumn, Qt::CheckStateRole,
                         flags.contains(name) ? QVariant(stateOf(saving.resets.contains(name))) : QVariant());
        }
        constexpr int kMaxRowsShown = 4;
        table_->setColumnHidden(ResetsColumn, !saving.isAllowed);
        table_->setVisible(!names.empty());
        table_->setFixedHeight(table_->header()->sizeHint().height() + 2 * table_->frameWidth() +
                               std::min(static_cast<int>(names.size()), kMaxRowsShown) *
                                   std::max(table_->sizeHintForRow(0), 0));
        maySave_->setChecked(saving.isAllowed);
    }

    EditorModel& model_;
    QCheckBox* maySave_ = new QCheckBox(tr("The player can save and quit"));
    QTreeWidget* table_ = new QTreeWidget;
};

} // namespace

QWidget* flagsForm(EditorModel& model) {
    return new FlagsForm(model);
}

} // namespace mapkiln
