#include "editor/ui/look/icons.h"
#include "editor/ui/look/widgets.h"
#include "editor/ui/panels/panels.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QHeaderView>
#include <QPainter>
#include <QPushButton>
#include <QTreeWidget>

namespace mapkiln {

namespace {

/// From the front, right and above, its far faces first.
QIcon pictureOf(const Mesh& mesh) {
    constexpr int kSide = 80;
    constexpr Vector kToEye{0.62, 0.52, 0.59};
    constexpr Vector kRight{0.64, -0.77, 0};
    constexpr Vector kDown{0.45, 0.38, -0.81};
    std::multimap<double, const Vertex*> faces;
    for (std::size_t first = 0; first < mesh.size(); first += 3) {
        // What lies on a larger face may have a middle further off than its own, but is also higher.
        const Vector middle = mesh[first].at() + mesh[first + 1].at() + mesh[first + 2].at();
        if (dot(mesh[first].facing(), kToEye) > 0) {
            faces.emplace(dot(middle, kToEye) + 4 * dot(mesh[first].at(), mesh[first].facing()) + middle.z,
                          &mesh[first]);
        }
    }
    QPixmap picture(kSide, kSide);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setPen(Qt::NoPen);
    for (const auto& [depth, face] : faces) {
        QPolygonF corners;
        for (const Vertex& vertex : std::span(face, 3)) {
            corners.append(
                (QPointF(dot(vertex.at(), kRight), dot(vertex.at(), kDown)) * 0.3 + QPointF(0.5, 0.5)) *
                kSide);
        }
        painter.setBrush(qt(face->colour.toward(
            Colour{}, static_cast<int>(26 - 24 * dot(face->facing(), {0.1, 0.5, 0.86})))));
        painter.drawPolygon(corners);
    }
    return picture;
}

void fill(QTreeWidget& list, const EditorModel& model) {
    const Art& art = model.art();
    for (int mesh = 0; mesh < kBakedMeshCount; ++mesh) {
        const MeshShape& shape = allMeshShapes()[mesh];
        QTreeWidgetItem* row =
            mesh < list.topLevelItemCount() ? list.topLevelItem(mesh) : new QTreeWidgetItem(&list);
        const auto bound = model.map().setup.art.find(std::string(shape.name));
        const auto trouble = art.troubles.find(std::string(shape.name));
        const QString source =
            bound == model.map().setup.art.end() ? QObject::tr("Built in") : qt(bound->second);
        row->setIcon(0, pictureOf(art.meshes[mesh]));
        row->setText(0, qt(shape.name));
        row->setText(1, QObject::tr("%1 / %2").arg(art.meshes[mesh].size() / 3).arg(shape.mostTriangles));
        row->setIcon(2, trouble == art.troubles.end() ? QIcon() : QIcon(icon("error").pixmap(16)));
        row->setText(2, source);
        row->setData(2, Qt::UserRole, trouble == art.troubles.end() ? "" : trouble->second.what());
    }
}

void bind(EditorModel& model, const QString& mesh, const QString& file) {
    Setup setup = model.map().setup;
    setup.art.erase(mesh.toStdString());
    if (!file.isEmpty()) {
        setup.art.merge(rebased({{mesh.toStdString(), pathNamed(file).string()}}, {},
                                model.document().path().parent_path()));
    }
    model.edit("Set the art for " + mesh.toStdString(), Patch::between(model.map().setup, setup));
}

} // namespace

QWidget* meshPanel(EditorModel& model) {
    auto* list = new QTreeWidget;
    list->setObjectName("meshes");
    list->setHeaderLabels({QObject::tr("Mesh"), QObject::tr("Triangles"), QObject::tr("Art")});
    list->setRootIsDecorated(false);
    list->setIconSize({40, 40});
    list->setMinimumHeight(60);
    list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    QLabel* trouble = noteLabel();
    auto* choose = new QPushButton(QObject::tr("Choose a Model…"));
    auto* reset = new QPushButton(QObject::tr("Use the Built-In"));
    auto* panel = new QWidget;
    auto* layout = new QGridLayout(panel);
    layout->setContentsMargins(6, 4, 6, 4);
    layout->setVerticalSpacing(4);
    layout->addWidget(list, 0, 0, 1, 2);
    layout->addWidget(trouble, 1, 0, 1, 2);
    layout->addWidget(choose, 2, 0);
    layout->addWidget(reset, 2, 1);

    const auto followChoice = [=, &model] {
        trouble->setText(list->currentItem()->data(2, Qt::UserRole).toString());
        trouble->setVisible(!trouble->text().isEmpty());
        reset->setEnabled(model.map().setup.art.contains(list->currentItem()->text(0).toStdString()));
    };
    fill(*list, model);
    QObject::connect(list, &QTreeWidget::currentItemChanged, panel, followChoice);
    list->setCurrentItem(list->topLevelItem(0));
    QObject::connect(&model, &EditorModel::artChanged, panel, [=, &model] {
        fill(*list, model);
        followChoice();
    });
    QObject::connect(choose, &QPushButton::clicked, panel, [=, &model] {
        const QString file = QFileDialog::getOpenFileName(panel, QObject::tr("Choose a Model"),
                                                          nameOf(model.document().path().parent_path()),
                                                          QObject::tr("Models (*.obj *.gltf *.glb)"));
        if (!file.isEmpty()) {
            bind(model, list->currentItem()->text(0), file);
        }
    });
    QObject::connect(reset, &QPushButton::clicked, panel,
                     [=, &model] { bind(model, list->currentItem()->text(0), {}); });
    return panel;
}

} // namespace mapkiln
