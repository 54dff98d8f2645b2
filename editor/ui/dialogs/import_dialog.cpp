#include "editor/ui/dialogs/dialogs.h"
#include "editor/ui/dialogs/size_field.h"
#include "editor/ui/dialogs/thumbnail.h"
#include "editor/ui/dialogs/wall_picker.h"
#include "editor/ui/look/widgets.h"
#include "editor/ui/qt_values.h"
#include "formats/io/option_text.h"
#include "formats/maps/map_format.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSignalBlocker>
#include <QSpinBox>
#include <QString>
#include <QStringList>
#include <QWidget>

#include <algorithm>
#include <optional>
#include <string>

namespace mapkiln {

namespace {

/// Shows the map that the choices so far would make.
class ImportDialog final : public QDialog {
public:
    ImportDialog(QWidget* parent, const SourceFile& file)
        : QDialog(parent), file_(file), format_(formatOf(file)),
          picker_(new WallPicker(format_.has.layers, format_.has.values)),
          buttons_(dialogButtons(*this, tr("Import"))) {
        setWindowTitle(tr("Import %1").arg(nameOf(file.path.filename())));
        world_->setPlaceholderText(tr("The first world"));
        depth_->setRange(-99, 99);
        gaps_->addItems({tr("Wall"), tr("Open floor")});
        start_->setEditable(true);
        start_->lineEdit()->setPlaceholderText(tr("Detect, or type a cell such as 3,4"));
        profile_->setObjectName("game");
        profile_->addItems({tr("Detect from the file"), tr("One space, with no screens")});
        for (const Profile& profile : kProfiles) {
            profile_->addItem(qt(profile.summary));
        }
        screenSize_->setValue({16, 12});
        link_->setToolTip(
            tr("Saves a small map that reads this file afresh, and follows each change to it."));
        link_->setVisible(!format_.isNative());
        buttons_->addButton(link_, QDialogButtonBox::ActionRole);
        rules_->setObjectName("rules");
        rules_->setPlaceholderText(tr("One to a line, such as\nDoor is lock, needs=@key, spends=true"));
        rules_->setToolTip(tr("Which objects and tiles are keys, locks, warps, ledges and goals"));
        rules_->setTabChangesFocus(true);
        rules_->setMaximumHeight(80);
        suggest_->setAutoDefault(false);
        layOut();

        listContents();
        for (QComboBox* box : {gaps_, profile_, start_}) {
            connect(box, &QComboBox::currentTextChanged, this, &ImportDialog::reread);
        }
        connect(world_, &QLineEdit::textChanged, this, &ImportDialog::listContents);
        connect(depth_, &QSpinBox::valueChanged, this, &ImportDialog::listContents);
        connect(picker_, &WallPicker::changed, this, &ImportDialog::reread);
        connect(screenSize_, &SizeField::edited, this, &ImportDialog::reread);
        connect(rules_, &QPlainTextEdit::textChanged, this, &ImportDialog::reread);
        connect(suggest_, &QPushButton::clicked, this,
                [this] { rules_->setPlainText(suggestedRules_.join('\n')); });
        connect(wraps_, &QCheckBox::toggled, this, &ImportDialog::reread);
        connect(link_, &QPushButton::clicked, this, [this] {
            choice_.links = true;
            accept();
        });
    }

    const ImportChoice& choice() const { return choice_; }

private:
    static constexpr int kOneSpaceIndex = 1;

    void layOut() {
        auto* form = new QFormLayout;
        form->setHorizontalSpacing(12);
        const auto offer = [&](bool applies, const QString& label, QWidget* field) {
            form->addRow(label, field);
            form->setRowVisible(field, applies);
        };
        offer(format_.has.worlds, tr("W&orld"), world_);
        offer(format_.has.worlds, tr("&Depth"), depth_);
        offer(format_.has.gaps, tr("&Between maps"), gaps_);
        offer(true, tr("&Start"), start_);
        offer(true, tr("&Game"), profile_);
        offer(true, tr("Cells per screen"), screenSize_);
        offer(true, "", wraps_);
        offer(format_.has.layers, tr("&Rules"), rules_);
        offer(format_.has.layers, "", suggest_);
        form->addRow(outcome_);

        auto* layout = new QGridLayout(this);
        layout->setHorizontalSpacing(14);
        layout->addWidget(picker_, 0, 0);
        layout->addWidget(thumbnail_, 0, 1);
        layout->addLayout(form, 0, 2);
        layout->setColumnStretch(1, 1);
        layout->addWidget(buttons_, 1, 0, 1, 3);
        picker_->setMinimumWidth(300);
        picker_->setVisible(format_.has.values);
        resize(format_.has.values ? 1180 : 880, 540);
    }

    ImportOptions whichLevels() const {
        return {.world =
                    world_->text().isEmpty() ? std::nullopt : std::optional(world_->text().toStdString()),
                .depth = depth_->value() == 0 ? std::nullopt : std::optional(depth_->value())};
    }

    /// Starts from what `mapkiln inspect` suggests.
    void listContents() {
        try {
            const Inspection contents = inspect(file_, whichLevels());
            ImportOptions suggested;
            for (const OptionText& option : contents.suggested) {
                suggested.set(option);
            }
            const QSignalBlocker pickerBlocker(picker_);
            const QSignalBlocker startBlocker(start_);
            picker_->showContents(contents,
                                  suggested.layers.empty() ? contents.layersTaken : suggested.layers);
            picker_->setWalls(suggested.walls ? qt(suggested.walls->text()) : "");
            suggestedRules_.clear();
            for (const std::string& rule : contents.rules) {
                suggestedRules_.append(qt(rule));
            }
            suggest_->setEnabled(!suggestedRules_.empty());
            start_->clear();
            start_->addItem("");
            for (const Inspection::ObjectType& type : contents.objectTypes) {
                if (type.count == 1 && !type.name.empty()) {
                    start_->addItem(qt(type.name));
                }
            }
        } catch (const FileError&) {
            // Reading it shows the error.
        }
        reread();
    }

    void takeChoices() {
        ImportOptions& options = choice_.options = whichLevels();
        options.isOneSpace = profile_->currentIndex() == kOneSpaceIndex;
        if (profile_->currentIndex() > kOneSpaceIndex) {
            options.profile = kProfiles[profile_->currentIndex() - kOneSpaceIndex - 1];
        }
        const bool hasScreens = options.profile && !options.profile->hasFixedShape;
        screenSize_->setEnabled(hasScreens);
        wraps_->setEnabled(hasScreens || options.isOneSpace);
        options.wraps = wraps_->isEnabled() && wraps_->isChecked();
        if (hasScreens) {
            options.screenSize = screenSize_->value();
        }
        if (gaps_->currentIndex() == 1) {
            options.gaps = Tile::Open;
        }
        if (!start_->currentText().isEmpty()) {
            options.starts = {start_->currentText().toStdString()};
        }
        for (const QString& line : rules_->toPlainText().split('\n')) {
            if (!line.trimmed().isEmpty()) {
                options.set({"rule", line.trimmed().toStdString()});
            }
        }
        picker_->fill(options);
    }

    void reread() {
        try {
            takeChoices();
            const Import import = importMap(file_, choice_.options);
            showResult(import);
            if (import.source.isProfileGuessed) {
                // Once it is shown as the choice, importing confirms the guess.
                profile_->setCurrentText(qt(import.map.profile.summary));
            }
        } catch (const FileError& error) {
            showFailure(error.what());
        } catch (const UsageError& error) {
            showFailure(error.what());
        }
    }

    void showResult(const Import& import) {
        const Tiles tiles = import.map.unpaddedTiles();
        QStringList lines{qt(toString(MapShape::of(import.map))),
                          tr("%1 of %2 cells are walls.")
                              .arg(std::ranges::count(tiles.values(), Tile::Wall))
                              .arg(tiles.size().area())};
        if (!named(import.map.entities).empty()) {
            lines.append(tr("Entities: %1.").arg(named(import.map.entities).size()));
        }
        for (const std::string& note : import.source.noteTexts()) {
            lines.append(tr("Note: %1.").arg(qt(note)));
        }
        outcome_->setText(lines.mid(0, 7).join('\n'));
        thumbnail_->showMap(import.map);
        allowImport(true);
    }

    void showFailure(const QString& message) {
        outcome_->clear();
        thumbnail_->showMessage(message);
        allowImport(false);
    }

    void allowImport(bool allows) {
        buttons_->button(QDialogButtonBox::Ok)->setEnabled(allows);
        link_->setEnabled(allows);
    }

    const SourceFile& file_;
    const MapFormat& format_;
    ImportChoice choice_;
    WallPicker* picker_;
    QLineEdit* world_ = new QLineEdit;
    QSpinBox* depth_ = new QSpinBox;
    QComboBox* gaps_ = new QComboBox;
    QComboBox* start_ = new QComboBox;
    QComboBox* profile_ = new QComboBox;
    SizeField* screenSize_ = new SizeField("screen", 1);
    QCheckBox* wraps_ = new QCheckBox(tr("The world wraps around"));
    QPlainTextEdit* rules_ = new QPlainTextEdit;
    QPushButton* suggest_ = new QPushButton(tr("Suggest Rules"));
    QStringList suggestedRules_;
    QLabel* outcome_ = noteLabel();
    Thumbnail* thumbnail_ = new Thumbnail;
    QPushButton* link_ = new QPushButton(tr("&Link…"), this);
    QDialogButtonBox* buttons_;
};

} // namespace

std::optional<ImportChoice> askHowToImport(QWidget* parent, const SourceFile& file) {
    ImportDialog dialog(parent, file);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.choice()) : std::nullopt;
}

} // namespace mapkiln
