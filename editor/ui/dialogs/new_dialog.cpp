#include "bake/baker/budget.h"
#include "bake/edits/generate/dungeon_generator.h"
#include "bake/edits/generate/symmetric_world.h"
#include "bake/map/spares.h"
#include "editor/ui/dialogs/dialogs.h"
#include "editor/ui/dialogs/size_field.h"
#include "editor/ui/dialogs/thumbnail.h"
#include "editor/ui/look/widgets.h"
#include "editor/ui/qt_values.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QPushButton>
#include <QRandomGenerator>

namespace mapkiln {

namespace {

/// Screen sizes of well-known kinds of game.
constexpr std::array<Geometry, 4> kRoomPresets{{{{2, 2}, {17, 9}, false},
                                                {{16, 8}, {16, 11}, false},
                                                {{8, 8}, {16, 12}, false},
                                                {{4, 4}, {32, 24}, false}}};

class NewDialog final : public QDialog {
public:
    explicit NewDialog(QWidget* parent) : QDialog(parent) {
        setWindowTitle(tr("New Map"));
        profile_->setObjectName("profile");
        for (const Profile& profile : kProfiles) {
            profile_->addItem(qt(profile.summary));
        }
        profile_->addItem(tr("A dungeon, with keys, locks and switches"));
        preset_->setObjectName("preset");
        for (const Geometry& preset : kRoomPresets) {
            preset_->addItem(tr("%1 × %2 cells, %3 × %4 screens")
                                 .arg(preset.screenSize.width)
                                 .arg(preset.screenSize.height)
                                 .arg(preset.screenCount.width)
                                 .arg(preset.screenCount.height));
        }
        preset_->setPlaceholderText(tr("Custom size"));
        contents_->addItems({tr("A generated world"), tr("Bare rooms"), tr("No walls at all")});
        contents_->setObjectName("contents");
        doors_->setObjectName("doors");
        for (const DoorChoice& choice : kDoorChoices) {
            doors_->addItem(qt(choice.title));
        }
        symmetry_->setObjectName("symmetry");
        for (const SymmetryInfo& info : kSymmetries) {
            symmetry_->addItem(qt(info.label));
        }
        seed_->setObjectName("seed");
        seed_->setRange(0, std::numeric_limits<int>::max());
        seed_->setValue(1);
        auto* randomise = new QPushButton(tr("R&andomise"));
        randomise->setAutoDefault(false);
        layOut(randomise);

        connect(randomise, &QPushButton::clicked, this,
                [this] { seed_->setValue(QRandomGenerator::global()->bounded(100000)); });
        for (QComboBox* box : {profile_, preset_}) {
            connect(box, &QComboBox::currentIndexChanged, this, &NewDialog::takePreset);
        }
        for (SizeField* field : {screenSize_, screenCount_}) {
            connect(field, &SizeField::edited, this, [this] {
                const QSignalBlocker blocker(preset_);
                preset_->setCurrentIndex(-1);
                regenerate();
            });
        }
        connect(wraps_, &QCheckBox::clicked, this, &NewDialog::regenerate);
        for (QComboBox* box : {contents_, doors_, symmetry_}) {
            connect(box, &QComboBox::currentIndexChanged, this, &NewDialog::regenerate);
        }
        connect(seed_, &QSpinBox::valueChanged, this, &NewDialog::regenerate);
        takePreset();
    }

    const std::optional<Map>& map() const { return map_; }

private:
    /// The choice after the profiles.
    bool isDungeon() const { return profile_->currentIndex() == std::ssize(kProfiles); }
    const Profile& profile() const { return isDungeon() ? kRooms : kProfiles[profile_->currentIndex()]; }

    void layOut(QPushButton* randomise) {
        auto* seedRow = new QHBoxLayout;
        seedRow->addWidget(seed_, 1);
        seedRow->addWidget(randomise);
        form_->setHorizontalSpacing(12);
        form_->addRow(tr("&Game"), profile_);
        form_->addRow(tr("&Preset"), preset_);
        form_->addRow(tr("Cells per screen"), screenSize_);
        form_->addRow(tr("Screens"), screenCount_);
        form_->addRow("", wraps_);
        form_->addRow(tr("Start &with"), contents_);
        form_->addRow(tr("&Doors"), doors_);
        form_->addRow(tr("S&ymmetry"), symmetry_);
        form_->addRow(tr("Seed"), seedRow);
        form_->addRow(summary_);
        auto* layout = new QGridLayout(this);
        layout->setHorizontalSpacing(14);
        layout->addLayout(form_, 0, 0);
        layout->addWidget(thumbnail_, 0, 1);
        layout->setColumnStretch(1, 1);
        layout->addWidget(dialogButtons(*this, tr("Create")), 1, 0, 1, 2);
    }

    void takePreset() {
        const Geometry geometry =
            profile().hasFixedShape ? profile().geometry : kRoomPresets[std::max(preset_->currentIndex(), 0)];
        form_->setRowVisible(preset_, !profile().hasFixedShape);
        for (QWidget* field : std::initializer_list<QWidget*>{screenSize_, screenCount_, wraps_}) {
            field->setEnabled(!profile().hasFixedShape);
        }
        screenSize_->setValue(geometry.screenSize);
        screenCount_->setValue(geometry.screenCount);
        wraps_->setChecked(geometry.wraps);
        if (isDungeon() && whyNoDungeonFits(geometry, DungeonKind::KeysAndSwitches)) {
            const QSignalBlocker blocker(preset_);
            preset_->setCurrentIndex(-1);
            screenCount_->setValue(kDefaultDungeonScreens);
        }
        regenerate();
    }

    void regenerate() {
        const Geometry geometry{screenCount_->value(), screenSize_->value(), wraps_->isChecked()};
        const auto contents = static_cast<WorldContents>(contents_->currentIndex());
        const bool wantsDungeon = isDungeon() && contents == WorldContents::Generated;
        const DungeonKind kind = whyNoDungeonFits(geometry, DungeonKind::KeysAndSwitches)
                                     ? DungeonKind::Keys
                                     : DungeonKind::KeysAndSwitches;
        const std::optional<std::string> refusal = whyNoDungeonFits(geometry, kind);
        const bool makesDungeon = wantsDungeon && !refusal;
        map_ = makesDungeon ? generateDungeon(geometry, seed_->value(), kind)
                            : newWorld(profile(), geometry, contents, seed_->value(),
                                       kDoorChoices[doors_->currentIndex()].layout,
                                       kSymmetries[symmetry_->currentIndex()].symmetry);
        doors_->setEnabled(contents != WorldContents::Empty && !makesDungeon);
        symmetry_->setEnabled(!makesDungeon);
        thumbnail_->showMap(*map_);
        const int points = EdgePoints(map_->terrain).count();
        summary_->setText(tr("%1 edge points, and the cap is %2%3.\n%4")
                              .arg(points)
                              .arg(map_->settings.edgeCap)
                              .arg(points > map_->settings.edgeCap
                                       ? tr(": borders must be walled before it can be baked")
                                       : "",
                                   qt(byteBoundVerdict(geometry.screenSize))));
        if (const std::string spares = describeSpareNests(*map_); !spares.empty()) {
            summary_->setText(summary_->text() + "\n" + qt(spares) + ".");
        }
        if (wantsDungeon && refusal) {
            summary_->setText(tr("This is no dungeon: %1.").arg(qt(*refusal)));
        }
    }

    QFormLayout* form_ = new QFormLayout;
    QComboBox* profile_ = new QComboBox;
    QComboBox* preset_ = new QComboBox;
    SizeField* screenSize_ = new SizeField("screen", kMinGeneratedSide);
    SizeField* screenCount_ = new SizeField("count", 1);
    QCheckBox* wraps_ = new QCheckBox(tr("The world wraps around"));
    QComboBox* contents_ = new QComboBox;
    QComboBox* doors_ = new QComboBox;
    QComboBox* symmetry_ = new QComboBox;
    QSpinBox* seed_ = new QSpinBox;
    QLabel* summary_ = noteLabel();
    Thumbnail* thumbnail_ = new Thumbnail;
    std::optional<Map> map_;
};

} // namespace

std::optional<Map> askForNewMap(QWidget* parent) {
    NewDialog dialog(parent);
    return dialog.exec() == QDialog::Accepted ? dialog.map() : std::nullopt;
}

} // namespace mapkiln
