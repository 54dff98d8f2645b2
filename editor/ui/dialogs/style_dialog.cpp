#include "editor/ui/dialogs/style_dialog.h"

#include "bake/map/styles.h"
#include "editor/core/art_edits.h"
#include "editor/ui/dialogs/dialogs.h"
#include "editor/ui/dialogs/surface_form.h"
#include "editor/ui/files/style_folder.h"
#include "editor/ui/jobs/background_job.h"
#include "editor/ui/jobs/modal_job.h"
#include "editor/ui/look/fields.h"
#include "editor/ui/look/widgets.h"
#include "editor/ui/panels/panels.h"

#include <QFormLayout>
#include <QGroupBox>
#include <QLineEdit>
#include <QPushButton>

namespace mapkiln {

namespace {

constexpr QSize kStylePreviewSize(280, 220);

class StyleDialog final : public QDialog {
public:
    StyleDialog(QWidget* parent, EditorModel& model, Style style, std::optional<StyleId> id)
        : QDialog(parent), model_(model), style_(std::move(style)), id_(id) {
        setWindowTitle(tr("Style"));
        name_->setObjectName("style-name");
        name_->setText(qt(style_.name));
        auto* trees = new NumberField<>(model);
        trees->setObjectName("style-trees");
        trees->setRange(0, 100);
        trees->setSuffix("%");
        trees->setValue(style_.trees);
        trees->setToolTip(tr("The corners that have a tree. The game's own is %1%. Without floor meshes, a "
                             "style can only thin the game's trees.")
                              .arg(kGameTreePercent));
        auto* joins = new QLineEdit(qt(style_.joins));
        joins->setPlaceholderText(tr("Only itself"));
        joins->setToolTip(tr(
            "Styles that share this word join up with each other. The built-in ones use water and stone."));
        preview_->setFixedSize(kStylePreviewSize);
        notes_->setObjectName("style-notes");
        notes_->setAlignment(Qt::AlignTop);

        auto* side = new QFormLayout;
        side->addRow(tr("Name"), name_);
        side->addRow(tr("Trees"), trees);
        side->addRow(tr("Joins"), joins);
        side->addRow(preview_);
        side->addRow(inScrollArea(notes_));
        auto* layout = new QGridLayout(this);
        layout->addLayout(side, 0, 0, 2, 1);
        for (const bool isWall : {true, false}) {
            auto* group = new QGroupBox(isWall ? tr("On walls") : tr("On floor"));
            (new QVBoxLayout(group))
                ->addWidget(
                    new SurfaceForm(model, style_.surface(isWall), isWall, [this] { showPreview(); }));
            layout->addWidget(group, isWall ? 0 : 1, 1);
        }
        layout->setColumnStretch(1, 1);
        layout->addWidget(dialogButtons(*this, id ? tr("Change") : tr("Add to the Map")), 2, 0, 1, 2);

        connect(trees, &QSpinBox::valueChanged, this, [this](int percent) { style_.trees = percent; });
        connect(joins, &QLineEdit::textChanged, this,
                [this](const QString& word) { style_.joins = word.simplified().toStdString(); });
        showPreview();
    }

    void accept() override {
        finishTyping();
        style_.name = name_->text().simplified().toStdString();
        ArtSettings art = model_.map().settings.art;
        const std::optional<StyleId> id = id_ ? id_ : unusedStyleId(art.styles);
        if (!id) {
            showError(this, tr("The style was not added."), noRoomForStyle());
        } else if (style_.name.empty() || styleNamed(art.styles, style_.name).value_or(*id) != *id) {
            showError(this, tr("Each style needs a name of its own."), {});
        } else {
            art.styles[*id] = style_;
            model_.editArt((id_ ? "Change the style " : "Add the style ") + style_.name, std::move(art));
            PaintSettings paint = model_.workspace().settings().paint;
            paint.isOn = true;
            paint.style = style_;
            model_.workspace().setPaint(std::move(paint));
            QDialog::accept();
        }
    }

private:
    void showPreview() {
        const ArtSettings settings{model_.artSettings().gameFolder, {}, {{1, style_}}};
        job_.start([this, settings, folder = model_.folder()](const Progress& progress) {
            return
                [this, style = settings.styles.at(1),
                 art = loadArt(settings, folder, ArtScope::BodiesAndTown, progress)] { showArt(style, art); };
        });
    }

    void showArt(const Style& style, const Art& art) {
        preview_->setPixmap(thumbnailPixmap(style, art.library.town, kStylePreviewSize, devicePixelRatio()));
        QStringList lines;
        for (const PaintReport& paint : art.paintReports) {
            if (paint.report.error) {
                lines.prepend(tr("Error: %1").arg(paint.report.error->what()));
            }
            for (const FileNote& note : paint.report.notes) {
                lines.append(
                    tr("%1: %2").arg(nameOf(pathFromUtf8(paint.mesh.model.file).filename()), qt(note.text)));
            }
        }
        notes_->setText(lines.join('\n'));
    }

    EditorModel& model_;
    Style style_;
    std::optional<StyleId> id_;
    QLineEdit* name_ = new QLineEdit;
    QLabel* preview_ = new QLabel;
    QLabel* notes_ = noteLabel();
    BackgroundJob job_{[this](const QString& cause) { notes_->setText(tr("Error: %1").arg(cause)); }};
};

} // namespace

void askAndEditStyle(QWidget* parent, EditorModel& model, const Style& style, std::optional<StyleId> id) {
    StyleDialog(parent, model, style, id).exec();
}

void askAndMakeStyleOfKit(QWidget* parent, EditorModel& model) {
    const std::vector<std::filesystem::path> files = askForModels(parent, model);
    if (files.size() > Surface::kMaxMeshes) {
        showError(parent, QObject::tr("No style was made."),
                  QObject::tr("Choose at most %1 models.").arg(Surface::kMaxMeshes));
        return;
    }
    Style style;
    if (!files.empty() && runModalJob(QObject::tr("Reading the models…"),
                                      [&, folder = model.folder()](const Progress& progress) {
                                          style = styleOfKit(files, folder, progress);
                                      })) {
        style.name = unusedStyleName(model.map().settings.art.styles, style.name);
        askAndEditStyle(parent, model, style);
    }
}

QPixmap thumbnailPixmap(const Style& style, const TownTable& table, QSize size, qreal pixelRatio) {
    const QSize drawn = size * pixelRatio * 2;
    const Picture picture = thumbnailOf(style, table, {drawn.width(), drawn.height()});
    const QImage image(reinterpret_cast<const uchar*>(picture.values().data()), drawn.width(), drawn.height(),
                       QImage::Format_RGBA8888);
    QPixmap pixmap =
        QPixmap::fromImage(image.scaled(size * pixelRatio, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    pixmap.setDevicePixelRatio(pixelRatio);
    return pixmap;
}

} // namespace mapkiln
