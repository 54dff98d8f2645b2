#include "editor/ui/files/file_watch.h"
#include "editor/ui/look/fields.h"
#include "editor/ui/look/widgets.h"
#include "editor/ui/panels/design_panels.h"
#include "editor/ui/panels/panels.h"
#include "formats/io/relative_path.h"

#include <QFileDialog>
#include <QFormLayout>
#include <QImageReader>
#include <QPushButton>

namespace mapkiln {

namespace {

class ReferencePanel final : public QWidget {
public:
    explicit ReferencePanel(EditorModel& model) : model_(model) {
        auto* choose = new QPushButton(tr("Choose…"));
        auto* row = new QHBoxLayout;
        for (QPushButton* button : {choose, fit_, remove_}) {
            row->addWidget(button);
        }
        state_->setObjectName("reference-state");
        form_->setVerticalSpacing(3);
        form_->addRow(row);
        form_->addRow(state_);
        constexpr double kFar = ReferencePicture::kMaxDistance;
        addNumber("x", tr("West edge"), tr(" cells"), &ReferencePicture::x, {-kFar, kFar});
        addNumber("y", tr("North edge"), tr(" cells"), &ReferencePicture::y, {-kFar, kFar});
        addNumber("scale", tr("Scale"), tr(" pixels to a cell"), &ReferencePicture::scale,
                  {ReferencePicture::kMinScale, ReferencePicture::kMaxScale});
        addNumber("opacity", tr("Opacity"), " %", &ReferencePicture::opacity, {0, 100});

        connect(choose, &QPushButton::clicked, this, &ReferencePanel::chooseFile);
        connect(fit_, &QPushButton::clicked, this, [this] {
            change("Fit the reference picture", fitted(picture(), model_.referenceImage().size()));
        });
        connect(remove_, &QPushButton::clicked, this, [this] { change("Remove the reference picture", {}); });
        connect(&model, &EditorModel::documentChanged, this, [this] {
            if (path() != loaded_) {
                load();
            }
        });
        load();
    }

private:
    const ReferencePicture& picture() const { return model_.map().settings.design.reference; }
    std::filesystem::path mapFolder() const { return model_.document().path().parent_path(); }
    std::filesystem::path path() const {
        return picture().file.empty() ? "" : resolved(picture().file, mapFolder());
    }

    template <typename Number>
    void addNumber(const QString& id, const QString& label, const QString& unit,
                   Number ReferencePicture::*field, std::pair<Number, Number> range) {
        using Box = std::conditional_t<std::is_integral_v<Number>, QSpinBox, QDoubleSpinBox>;
        auto* box = new NumberField<Box>(model_);
        box->setObjectName("reference-" + id);
        box->setRange(range.first, range.second);
        box->setSuffix(unit);
        form_->addRow(label, box);
        connect(box, &Box::valueChanged, this, [this, field](Number value) {
            ReferencePicture changed = picture();
            changed.*field = value;
            change("Adjust the reference picture", changed);
        });
        const auto refresh = [this, box, field] {
            const QSignalBlocker blocker(box);
            box->setValue(picture().*field);
            box->setEnabled(!picture().file.empty());
        };
        connect(&model_, &EditorModel::settingsChanged, box, refresh);
        refresh();
    }

    void change(const std::string& label, const ReferencePicture& changed) {
        Settings settings = model_.map().settings;
        settings.design.reference = changed;
        model_.edit(label, Patch::between(model_.map().settings, settings));
    }

    /// As large as the world has room for, and in its middle.
    ReferencePicture fitted(ReferencePicture changed, QSizeF pixels) const {
        const Size world = model_.map().unpaddedSize();
        changed.scale = std::clamp(std::max(pixels.width() / world.width, pixels.height() / world.height),
                                   ReferencePicture::kMinScale, ReferencePicture::kMaxScale);
        changed.x = (world.width - pixels.width() / changed.scale) / 2;
        changed.y = (world.height - pixels.height() / changed.scale) / 2;
        return changed;
    }

    void chooseFile() {
        QStringList patterns;
        for (const QByteArray& format : QImageReader::supportedImageFormats()) {
            patterns.append("*." + format);
        }
        QFileDialog dialog(this, tr("Choose a Reference Picture"), nameOf(mapFolder()),
                           tr("Pictures (%1)").arg(patterns.join(' ')));
        dialog.setFileMode(QFileDialog::ExistingFile);
        if (dialog.exec() != QDialog::Accepted) {
            return;
        }
        const QString file = dialog.selectedFiles().front();
        QImageReader reader(file);
        reader.setAutoTransform(true);
        if (const QImage image = reader.read(); image.isNull()) {
            showError(this, tr("The picture could not be read."), file + ": " + reader.errorString());
        } else {
            change("Set the reference picture",
                   fitted({rebased(file.toStdString(), {}, mapFolder())}, image.size()));
        }
    }

    void load() {
        loaded_ = path();
        const std::vector files =
            loaded_.empty() ? std::vector<std::filesystem::path>{} : std::vector{loaded_};
        watch_.watch(files);
        model_.workspace().files().noteInputs(files);
        QImageReader reader(nameOf(loaded_));
        reader.setAutoTransform(true);
        // Opening a pipe would never return.
        const QImage image = QFileInfo(nameOf(loaded_)).isFile() ? reader.read() : QImage();
        const QString failure =
            tr("The reference picture %1 is missing, or cannot be read.").arg(qt(picture().file));
        state_->setText(
            loaded_.empty() ? tr("A sketch or a plan to draw over. It lies under the walls.")
            : image.isNull()
                ? failure
                : tr("%1, of %2 × %3 pixels").arg(qt(picture().file)).arg(image.width()).arg(image.height()));
        if (!loaded_.empty() && image.isNull()) {
            emit model_.said(failure);
        }
        fit_->setEnabled(!image.isNull());
        remove_->setEnabled(!loaded_.empty());
        model_.setReferenceImage(image.convertToFormat(QImage::Format_ARGB32_Premultiplied));
    }

    EditorModel& model_;
    QFormLayout* form_ = new QFormLayout(this);
    QLabel* state_ = noteLabel();
    QPushButton* fit_ = new QPushButton(tr("Fit to the World"));
    QPushButton* remove_ = new QPushButton(tr("Remove"));
    std::filesystem::path loaded_;
    FileWatch watch_{[this] { load(); }};
};

} // namespace

QWidget* referencePanel(EditorModel& model) {
    return inScrollArea(new ReferencePanel(model));
}

} // namespace mapkiln
