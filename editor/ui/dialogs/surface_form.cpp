#include "editor/ui/dialogs/surface_form.h"

#include "bake/art/mesh_slots.h"
#include "bake/art/styles/built_in_meshes.h"
#include "bake/base/wording.h"
#include "editor/ui/look/fields.h"
#include "formats/io/relative_path.h"

#include <QBoxLayout>
#include <QColorDialog>
#include <QComboBox>
#include <QFileDialog>
#include <QHeaderView>
#include <QMenu>
#include <QPushButton>
#include <QTreeWidget>

namespace mapkiln {

namespace {

QString titleOfMesh(const StyleMesh& mesh) {
    if (const BuiltInPaintMesh* builtIn = findNamed(builtInPaintMeshes(), mesh.name)) {
        return qt(builtIn->title);
    }
    const MeshSlot* slot = findNamed(townSlots(), mesh.name);
    return slot != nullptr ? qt(slot->title) : nameOf(pathFromUtf8(mesh.model.file).filename());
}

/// The data of each choice is the sides' bits, or -1 for a mesh that goes anywhere.
QComboBox* sidesChoice(std::optional<Sides> chosen) {
    constexpr std::array kPieces{"Alone", "End", "Straight", "Corner", "Junction", "Crossing"};
    auto* box = new QComboBox;
    box->setToolTip(QObject::tr(
        "For a piece of something that joins up: the sides that the unturned mesh meets its neighbours on"));
    box->addItem(QObject::tr("Anywhere"), -1);
    for (std::size_t kind = 0; kind < kRoadKindCount; ++kind) {
        for (Sides sides = kBuiltInRoadSides[kind]; box->findData(int{sides.bits}) < 0;
             sides = sides.turned()) {
            QString letters;
            for (const Compass side : kCompassOrder) {
                letters += sides.has(side) ? " " + qt(toString(side)).left(1).toUpper() : "";
            }
            box->addItem(kPieces[kind] + letters, int{sides.bits});
        }
    }
    box->setCurrentIndex(box->findData(chosen ? int{chosen->bits} : -1));
    return box;
}

} // namespace

std::vector<std::filesystem::path> askForModels(QWidget* parent, const EditorModel& model) {
    QFileDialog dialog(parent, QObject::tr("Choose the Models"), nameOf(model.folder()),
                       QObject::tr("Models (*.obj *.gltf *.glb)"));
    dialog.setFileMode(QFileDialog::ExistingFiles);
    std::vector<std::filesystem::path> files;
    for (const QString& file : dialog.exec() == QDialog::Accepted ? dialog.selectedFiles() : QStringList()) {
        files.push_back(pathFromQString(file));
    }
    return files;
}

SurfaceForm::SurfaceForm(EditorModel& model, Surface& surface, bool isWall, std::function<void()> onChange)
    : model_(model), surface_(surface), onChange_(std::move(onChange)), list_(new QTreeWidget),
      tint_(new QPushButton(tr("Tint…"))) {
    list_->setObjectName(isWall ? "wall-meshes" : "floor-meshes");
    list_->setHeaderLabels({tr("Mesh"), tr("Weight"), tr("Goes"), tr("Turn")});
    list_->setRootIsDecorated(false);
    list_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    list_->header()->setStretchLastSection(false);
    list_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    auto* addModels = new QPushButton(tr("Add Models…"));
    auto* remove = new QPushButton(tr("Remove"));
    auto* turning = new QComboBox;
    for (const TurningInfo& info : kTurnings) {
        turning->addItem(tr("Turned %1").arg(qt(info.label).toLower()));
    }
    turning->setCurrentIndex(static_cast<int>(surface.turning));
    auto* row = new QHBoxLayout;
    for (QWidget* control :
         std::initializer_list<QWidget*>{addModels, builtInButton(isWall), remove, turning, tint_}) {
        row->addWidget(control);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(list_);
    layout->addLayout(row);

    connect(addModels, &QPushButton::clicked, this, [this] {
        for (const std::filesystem::path& file : askForModels(this, model_)) {
            add({"", {rebased(toUtf8(file), {}, model_.folder())}});
        }
    });
    connect(remove, &QPushButton::clicked, this, &SurfaceForm::removeChosen);
    connect(tint_, &QPushButton::clicked, this, &SurfaceForm::chooseTint);
    connect(turning, &QComboBox::currentIndexChanged, this, [this](int index) {
        surface_.turning = static_cast<Turning>(index);
        onChange_();
    });
    refill();
}

QPushButton* SurfaceForm::builtInButton(bool isWall) {
    auto* button = new QPushButton(tr("Add Built-In"));
    auto* menu = new QMenu(button);
    const auto offer = [&](std::string_view name) {
        const StyleMesh mesh{std::string(name)};
        menu->addAction(titleOfMesh(mesh), this, [this, mesh] { add(mesh); });
    };
    for (const BuiltInPaintMesh& mesh : builtInPaintMeshes()) {
        if (mesh.isWall == isWall) {
            offer(mesh.name);
        }
    }
    menu->addSeparator();
    for (const MeshSlot& slot : townSlots()) {
        if (slot.idIn(model_.library()->town) &&
            (isWall ? slot.role == MeshRole::Building : slot.role < MeshRole::Building)) {
            offer(slot.name);
        }
    }
    button->setMenu(menu);
    return button;
}

void SurfaceForm::refill() {
    list_->clear();
    for (std::size_t index = 0; index < surface_.meshes.size(); ++index) {
        addRow(index);
    }
    QPixmap swatch(14, 14);
    swatch.fill(qt(surface_.tint));
    tint_->setIcon(swatch);
}

void SurfaceForm::addRow(std::size_t index) {
    const StyleMesh& mesh = surface_.meshes[index];
    auto* row = new QTreeWidgetItem(list_, {titleOfMesh(mesh)});
    const auto addNumber = [&](int column, std::pair<int, int> range, int value,
                               void (*set)(StyleMesh&, int)) {
        auto* field = new NumberField<>(model_);
        field->setRange(range.first, range.second);
        field->setValue(value);
        list_->setItemWidget(row, column, field);
        connect(field, &QSpinBox::valueChanged, this, [this, index, set](int typed) {
            set(surface_.meshes[index], typed);
            onChange_();
        });
        return field;
    };
    addNumber(1, {1, StyleMesh::kMaxWeight}, mesh.weight,
              [](StyleMesh& changed, int weight) { changed.weight = weight; });
    if (mesh.name.empty()) {
        QSpinBox* turn = addNumber(3, {-360, 360}, mesh.model.turn,
                                   [](StyleMesh& changed, int degrees) { changed.model.turn = degrees; });
        turn->setSingleStep(90);
        turn->setSuffix("°");
        turn->setToolTip(tr("Clockwise, seen from above. A mesh's front should be to the east."));
    }
    QComboBox* sides = sidesChoice(mesh.sides);
    list_->setItemWidget(row, 2, sides);
    connect(sides, &QComboBox::currentIndexChanged, this, [this, index, sides] {
        const int bits = sides->currentData().toInt();
        surface_.meshes[index].sides =
            bits < 0 ? std::nullopt : std::optional(Sides{static_cast<std::uint8_t>(bits)});
        onChange_();
    });
}

void SurfaceForm::add(const StyleMesh& mesh) {
    if (surface_.meshes.size() == Surface::kMaxMeshes) {
        emit model_.said(tr("A list has at most %1 meshes.").arg(Surface::kMaxMeshes));
        return;
    }
    surface_.meshes.push_back(mesh);
    addRow(surface_.meshes.size() - 1);
    onChange_();
}

void SurfaceForm::removeChosen() {
    finishTyping();
    for (int row = list_->topLevelItemCount() - 1; row >= 0; --row) {
        if (list_->topLevelItem(row)->isSelected()) {
            surface_.meshes.erase(surface_.meshes.begin() + row);
        }
    }
    refill();
    onChange_();
}

void SurfaceForm::chooseTint() {
    if (const QColor colour =
            QColorDialog::getColor(qt(surface_.tint), this, tr("White Leaves the Colours Alone"));
        colour.isValid()) {
        surface_.tint = Colour::hex(colour.rgb());
        refill();
        onChange_();
    }
}

} // namespace mapkiln
