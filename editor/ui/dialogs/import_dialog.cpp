#include "bake/map/patch.h"
#include "editor/ui/dialogs/dialogs.h"
#include "editor/ui/dialogs/size_field.h"
#include "editor/ui/dialogs/thumbnail.h"
#include "editor/ui/look/widgets.h"
#include "editor/ui/qt_values.h"
#include "formats/maps/bare_grid.h"
#include "formats/maps/layers.h"
#include "formats/maps/map_format.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace mapkiln {

namespace {

/// Shows the map that the choices so far would make.
class ImportDialog final : public QDialog {
public:
    ImportDialog(QWidget* parent, const SourceFile& file)
        : QDialog(parent), file_(file), buttons_(dialogButtons(*this, tr("Import"))) {
        setWindowTitle(tr("Import %1").arg(nameOf(file.path.filename())));
        layer_->setObjectName("layer");
        walls_->setObjectName("walls");
        walls_->setPlaceholderText(tr("Any non-empty tile, or a list such as 1,5-9"));
        world_->setPlaceholderText(tr("The first world"));
        depth_->setRange(-99, 99);
        gaps_->addItems({tr("Wall"), tr("Open floor")});
        profile_->addItem(tr("Detect from the file"));
        for (const Profile& profile : kProfiles) {
            profile_->addItem(qt(profile.summary));
        }
        screenSize_->setValue({16, 12});
        layOut(formatOf(file).has);

        for (QComboBox* box : {layer_, gaps_, profile_}) {
            connect(box, &QComboBox::currentIndexChanged, this, &ImportDialog::reread);
        }
        for (QLineEdit* line : {walls_, world_}) {
            connect(line, &QLineEdit::textChanged, this, &ImportDialog::reread);
        }
        connect(depth_, &QSpinBox::valueChanged, this, &ImportDialog::reread);
        connect(screenSize_, &SizeField::edited, this, &ImportDialog::reread);
        connect(wraps_, &QCheckBox::toggled, this, &ImportDialog::reread);
        reread();
    }

    const ImportOptions& options() const { return options_; }

private:
    void layOut(const MapFormat::Has& has) {
        auto* form = new QFormLayout;
        form->setHorizontalSpacing(12);
        const auto offer = [&](bool applies, const QString& label, QWidget* field) {
            form->addRow(label, field);
            form->setRowVisible(field, applies);
        };
        offer(has.worlds, tr("W&orld"), world_);
        offer(has.worlds, tr("&Depth"), depth_);
        offer(has.layers, tr("&Layer"), layer_);
        offer(has.values, tr("&Wall values"), walls_);
        offer(has.gaps, tr("&Between maps"), gaps_);
        offer(true, tr("&Game"), profile_);
        offer(true, tr("Cells per screen"), screenSize_);
        offer(true, "", wraps_);
        form->addRow(outcome_);
        auto* layout = new QGridLayout(this);
        layout->setHorizontalSpacing(14);
        layout->addLayout(form, 0, 0);
        layout->addWidget(thumbnail_, 0, 1);
        layout->setColumnStretch(1, 1);
        layout->addWidget(buttons_, 1, 0, 1, 2);
        resize(920, 500);
    }

    void takeChoices() {
        options_ = {};
        if (profile_->currentIndex() > 0) {
            options_.profile = kProfiles[profile_->currentIndex() - 1];
        }
        const bool isRooms = options_.profile && !options_.profile->hasFixedShape;
        screenSize_->setEnabled(isRooms);
        wraps_->setEnabled(isRooms);
        if (isRooms) {
            options_.screenSize = screenSize_->value();
            options_.wraps = wraps_->isChecked();
        }
        if (layer_->count() > 0) {
            options_.layer = layer_->currentText().toStdString();
        }
        if (gaps_->currentIndex() == 1) {
            options_.gaps = Tile::Open;
        }
        if (!world_->text().isEmpty()) {
            options_.world = world_->text().toStdString();
        }
        if (depth_->value() != 0) {
            options_.depth = depth_->value();
        }
        if (!walls_->text().trimmed().isEmpty()) {
            if (options_.walls = WallValues::parse(walls_->text().toStdString()); !options_.walls) {
                throw FileError(file_.path, "wall values are numbers and ranges, such as 1,5-9");
            }
        }
    }

    void offerLayers(const std::vector<std::string>& layers, const std::string& chosen) {
        const QSignalBlocker blocker(layer_);
        for (const std::string& layer : layers) {
            layer_->addItem(qt(layer));
        }
        layer_->setCurrentText(qt(chosen));
    }

    void reread() {
        try {
            takeChoices();
            const Import import = importMap(file_, options_);
            if (layer_->count() == 0) {
                offerLayers(import.source.layers, import.source.layer);
            }
            showResult(import);
        } catch (const UnknownScreenSize&) {
            profile_->setCurrentText(qt(kRooms.summary));
        } catch (const UnknownLayer& error) {
            if (layer_->count() > 0) {
                showFailure(error);
                return;
            }
            offerLayers(error.layers(), {});
            reread();
        } catch (const FileError& error) {
            showFailure(error);
        }
    }

    void showResult(const Import& import) {
        const std::vector<Tile>& tiles = import.map.terrain.tiles().values();
        const auto walls = std::count(tiles.begin(), tiles.end(), Tile::Wall);
        QStringList lines{qt(toString(MapShape::of(import.map))),
                          tr("%1 of %2 cells are walls.").arg(walls).arg(tiles.size())};
        if (walls == std::ssize(tiles) && walls_->isVisibleTo(this)) {
            lines.append(tr("No cell is empty, so give the values that are walls."));
        }
        for (const std::string& note : import.source.notes) {
            lines.append(tr("Note: %1.").arg(qt(note)));
        }
        outcome_->setText(lines.mid(0, 6).join('\n'));
        thumbnail_->showMap(import.map);
        buttons_->button(QDialogButtonBox::Ok)->setEnabled(true);
    }

    void showFailure(const FileError& error) {
        outcome_->clear();
        thumbnail_->showMessage(error.what());
        buttons_->button(QDialogButtonBox::Ok)->setEnabled(false);
    }

    const SourceFile& file_;
    ImportOptions options_;
    QLineEdit* world_ = new QLineEdit;
    QSpinBox* depth_ = new QSpinBox;
    QComboBox* layer_ = new QComboBox;
    QLineEdit* walls_ = new QLineEdit;
    QComboBox* gaps_ = new QComboBox;
    QComboBox* profile_ = new QComboBox;
    SizeField* screenSize_ = new SizeField("screen", 1);
    QCheckBox* wraps_ = new QCheckBox(tr("The world wraps around"));
    QLabel* outcome_ = noteLabel();
    Thumbnail* thumbnail_ = new Thumbnail;
    QDialogButtonBox* buttons_;
};

} // namespace

std::optional<ImportOptions> askHowToImport(QWidget* parent, const SourceFile& file) {
    ImportDialog dialog(parent, file);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.options()) : std::nullopt;
}

} // namespace mapkiln
