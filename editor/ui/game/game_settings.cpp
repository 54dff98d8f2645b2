#include "editor/ui/game/game_settings.h"

#include "editor/ui/dialogs/dialogs.h"
#include "editor/ui/look/widgets.h"
#include "editor/ui/qt_values.h"
#include "formats/ship/ship.h"

#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>

namespace mapkiln {

namespace {

constexpr const char* kLastGameKey = "games/last";

QString gameKeyOf(const std::filesystem::path& map) {
    return "games/map-" + nameOf(map).toUtf8().toHex();
}

std::optional<GameSettings> gameSettingsAt(const QString& key) {
    const QStringList values = QSettings().value(key).toStringList();
    return values.size() == 3 ? std::optional(GameSettings{values[0], values[1], values[2]}) : std::nullopt;
}

class GameSettingsDialog final : public QDialog {
public:
    GameSettingsDialog(QWidget* parent, const GameSettings& offered)
        : QDialog(parent), folder_(new QLineEdit(offered.folder)),
          command_(new QLineEdit(offered.buildCommand)), page_(new QLineEdit(offered.page)) {
        setWindowTitle(tr("Game Settings"));
        setMinimumWidth(560);
        folder_->setObjectName("game-folder");
        command_->setObjectName("game-command");
        command_->setPlaceholderText(tr("Optional: runs in the game's folder"));
        page_->setObjectName("game-page");
        page_->setPlaceholderText(tr("Optional, such as http://localhost:8000/"));
        auto* browse = new QPushButton(tr("Choose…"));
        browse->setAutoDefault(false);
        auto* folderRow = new QHBoxLayout;
        folderRow->addWidget(folder_, 1);
        folderRow->addWidget(browse);
        auto* form = new QFormLayout(this);
        form->addRow(tr("Game's folder"), folderRow);
        form->addRow("", verdict_);
        form->addRow(tr("&Build with"), command_);
        form->addRow(tr("Then &open"), page_);
        form->addRow(noteLabel(tr("These are your own settings, and are not saved in the map.")));
        form->addRow(buttons_);
        connect(browse, &QPushButton::clicked, this, [this] {
            if (const QString chosen =
                    QFileDialog::getExistingDirectory(this, tr("The Game's Folder"), folder_->text());
                !chosen.isEmpty()) {
                folder_->setText(chosen);
            }
        });
        connect(folder_, &QLineEdit::textChanged, this, &GameSettingsDialog::recognise);
        recognise();
    }

    GameSettings settings() const {
        return {QDir(folder_->text()).absolutePath(), command_->text().trimmed(), page_->text().trimmed()};
    }

private:
    void recognise() {
        bool isGame = false;
        verdict_->setText(tr("The folder that holds build.sh and src."));
        try {
            if (!folder_->text().isEmpty()) {
                verdict_->setText(
                    tr("This is %1.").arg(qt(requireGame(pathFromQString(folder_->text())).kind()->name)));
                isGame = true;
            }
        } catch (const FileError& error) {
            verdict_->setText(qt(error.cause()).replace(0, 1, qt(error.cause()).left(1).toUpper()) + '.');
        }
        buttons_->button(QDialogButtonBox::Ok)->setEnabled(isGame);
    }

    QLineEdit* folder_;
    QLineEdit* command_;
    QLineEdit* page_;
    QLabel* verdict_ = noteLabel();
    QDialogButtonBox* buttons_ = dialogButtons(*this, tr("OK"));
};

} // namespace

std::optional<GameSettings> GameSettings::savedFor(const std::filesystem::path& map) {
    return gameSettingsAt(gameKeyOf(map));
}

void GameSettings::saveFor(const std::filesystem::path& map) const {
    const QStringList values{folder, buildCommand, page};
    QSettings().setValue(kLastGameKey, values);
    if (!map.empty()) {
        QSettings().setValue(gameKeyOf(map), values);
    }
}

std::optional<GameSettings> askForGameSettings(QWidget* parent, const std::filesystem::path& map) {
    GameSettingsDialog dialog(parent,
                              GameSettings::savedFor(map).value_or(
                                  gameSettingsAt(kLastGameKey).value_or(GameSettings{"", "./build.sh", ""})));
    if (dialog.exec() != QDialog::Accepted) {
        return std::nullopt;
    }
    dialog.settings().saveFor(map);
    return dialog.settings();
}

} // namespace mapkiln
