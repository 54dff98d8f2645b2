#include "editor/core/art_edits.h"
#include "editor/ui/dialogs/style_dialog.h"
#include "editor/ui/look/icons.h"
#include "editor/ui/look/widgets.h"
#include "editor/ui/panels/binding_form.h"
#include "editor/ui/panels/panels.h"
#include "editor/ui/panels/turntable.h"
#include "formats/game/game_folder.h"
#include "formats/io/relative_path.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QHeaderView>
#include <QPushButton>
#include <QTreeWidget>

namespace mapkiln {

namespace {

/// The game's folder, the list of meshes, and the form for the chosen one.
class MeshPanel final : public QWidget {
public:
    explicit MeshPanel(EditorModel& model) : model_(model), form_(new BindingForm(model)) {
        list_->setObjectName("meshes");
        list_->setHeaderLabels({tr("Mesh"), tr("Tris")});
        list_->setRootIsDecorated(false);
        list_->setIconSize({26, 26});
        list_->setMinimumHeight(60);
        list_->setSelectionMode(QAbstractItemView::ExtendedSelection);
        list_->header()->setStretchLastSection(false);
        list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
        list_->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
        game_->setObjectName("game-art");

        auto* gameRow = new QHBoxLayout;
        gameRow->addWidget(game_, 1);
        gameRow->addWidget(keepGame_);
        gameRow->addWidget(button(tr("Game's Art…"),
                                  tr("Choose the game's folder, to draw and bake with its own meshes"),
                                  [this] { chooseGameFolder(); }));
        gameRow->addWidget(clearGame_);
        gameRow->addWidget(button(tr("Make a Style…"),
                                  tr("Choose a kit's models, to paint parts of the town with"),
                                  [this] { askAndMakeStyleOfKit(this, model_); }));
        auto* modelRow = new QHBoxLayout;
        modelRow->addWidget(
            button(tr("Choose a Model…"),
                   tr("With several meshes selected, choose several models to assign them in turn"),
                   [this] { chooseModels(); }));
        modelRow->addWidget(unbind_);
        auto* layout = new QGridLayout(this);
        layout->setContentsMargins(6, 4, 6, 4);
        layout->setSpacing(4);
        layout->addLayout(gameRow, 0, 0, 1, 2);
        layout->addWidget(gameError_, 1, 0, 1, 2);
        layout->addWidget(list_, 2, 0);
        layout->addLayout(modelRow, 3, 0);
        layout->addWidget(inScrollArea(form_), 2, 1, 2, 1);
        layout->setColumnStretch(0, 1);
        layout->setColumnMinimumWidth(1, form_->minimumSizeHint().width() + 16);

        connect(list_, &QTreeWidget::itemSelectionChanged, this, &MeshPanel::showChoice);
        connect(&model, &EditorModel::artChanged, this, &MeshPanel::refresh);
        refresh();
        list_->setCurrentItem(list_->topLevelItem(static_cast<int>(BodyMesh::Hull)));
    }

private:
    QPushButton* button(const QString& text, const QString& help, const std::function<void()>& perform) {
        auto* made = new QPushButton(text);
        made->setToolTip(help);
        connect(made, &QPushButton::clicked, this, perform);
        return made;
    }

    std::vector<MeshSlot> selected() const {
        std::vector<MeshSlot> chosen;
        for (int row = 0; row < list_->topLevelItemCount(); ++row) {
            if (list_->topLevelItem(row)->isSelected()) {
                chosen.push_back(meshSlots()[row]);
            }
        }
        return chosen;
    }

    void showRow(QTreeWidgetItem& row, const MeshSlot& slot) {
        const Art& art = model_.art();
        const Mesh* mesh = slot.meshIn(art.library);
        const auto report = art.reports.find(slot.name);
        const bool isBound = report != art.reports.end();
        row.setHidden(mesh == nullptr && !isBound);
        if (row.isHidden()) {
            return;
        }
        row.setIcon(0, Turntable::iconOf(slot, art.library));
        row.setText(0, qt(slot.title));
        row.setToolTip(0, tr("%1, which a map calls \"%2\"").arg(qt(slot.title), qt(slot.name)));
        QFont font = list_->font();
        font.setBold(isBound);
        row.setFont(0, font);
        row.setText(1, QString::number(mesh != nullptr ? mesh->size() / 3 : 0));
        row.setIcon(1, isBound && report->second.error ? QIcon(icon("error").pixmap(16)) : QIcon());
    }

    void refresh() {
        for (int row = 0; const MeshSlot& slot : meshSlots()) {
            showRow(row < list_->topLevelItemCount() ? *list_->topLevelItem(row)
                                                     : *new QTreeWidgetItem(list_),
                    slot);
            ++row;
        }
        const std::string folder = model_.artSettings().gameFolder;
        game_->setText(folder.empty() ? tr("Built-in shapes") : qt(folder));
        keepGame_->setVisible(!model_.gameArtOverride().empty());
        clearGame_->setVisible(!folder.empty());
        gameError_->setText(model_.art().gameError ? tr("Error: %1").arg(model_.art().gameError->what())
                                                   : "");
        gameError_->setVisible(model_.art().gameError.has_value());
        showChoice();
    }

    void showChoice() {
        const std::vector<MeshSlot> chosen = selected();
        unbind_->setEnabled(std::any_of(chosen.begin(), chosen.end(), [this](const MeshSlot& slot) {
            return model_.map().settings.art.bindings.contains(slot.name);
        }));
        if (!chosen.empty()) {
            form_->showSlot(chosen.front());
        }
    }

    void setGameFolder(const std::filesystem::path& folder) {
        ArtSettings art = model_.map().settings.art;
        art.gameFolder = rebased(toUtf8(folder), {}, model_.folder());
        model_.editArt(folder.empty() ? "Use the built-in shapes" : "Use the game's art", art);
        // Where that changed nothing in the map, the folder from the command line would still be in force.
        if (!model_.gameArtOverride().empty()) {
            model_.setGameArtOverride({});
        }
    }

    void chooseGameFolder() {
        const QString folder =
            QFileDialog::getExistingDirectory(this, tr("Choose the Game's Folder"), nameOf(model_.folder()));
        if (folder.isEmpty()) {
            return;
        }
        if (GameFolder::at(pathFromQString(folder))) {
            setGameFolder(pathFromQString(folder));
        } else {
            showError(this, tr("%1 is not the game's folder.").arg(folder),
                      tr("The game's folder must contain src/mesh_data.c, src/map_mesh_data.c and "
                         "town_atlas.png."));
        }
    }

    void chooseModels() {
        const std::vector<MeshSlot> chosen = selected();
        QFileDialog dialog(this, tr("Choose a Model"),
                           lastFolder_.isEmpty() ? nameOf(model_.folder()) : lastFolder_,
                           tr("Models (*.obj *.gltf *.glb)"));
        dialog.setFileMode(chosen.size() > 1 ? QFileDialog::ExistingFiles : QFileDialog::ExistingFile);
        if (chosen.empty() || dialog.exec() != QDialog::Accepted) {
            return;
        }
        const QStringList files = dialog.selectedFiles();
        lastFolder_ = QFileInfo(files.front()).path();
        ArtSettings art = model_.map().settings.art;
        for (int turn = 0; const MeshSlot& slot : chosen) {
            art = withModel(art, slot, pathFromQString(files[turn++ % files.size()]), model_.folder());
        }
        model_.editArt("Set the art for " + (chosen.size() == 1 ? chosen.front().title : "several meshes"),
                       art);
    }

    void unbind() {
        ArtSettings art = model_.map().settings.art;
        for (const MeshSlot& slot : selected()) {
            art.bindings.erase(slot.name);
        }
        model_.editArt("Remove art", art);
    }

    EditorModel& model_;
    QString lastFolder_;
    QLabel* game_ = hintLabel();
    QLabel* gameError_ = noteLabel();
    QPushButton* keepGame_ =
        button(tr("Save in the Map"), tr("This folder was given on the command line, and is not in the map"),
               [this] { setGameFolder(model_.gameArtOverride()); });
    QPushButton* clearGame_ =
        button(tr("Use Built-In"), tr("Go back to Mapkiln's own shapes"), [this] { setGameFolder({}); });
    QTreeWidget* list_ = new QTreeWidget;
    QPushButton* unbind_ =
        button(tr("Remove"), tr("Go back to the game's mesh, or the built-in one"), [this] { unbind(); });
    BindingForm* form_;
};

} // namespace

QWidget* meshPanel(EditorModel& model) {
    return new MeshPanel(model);
}

} // namespace mapkiln
