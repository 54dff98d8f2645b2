#include "editor/ui/game/game_panel.h"

#include "editor/ui/game/shipping.h"
#include "editor/ui/look/widgets.h"
#include "formats/baked/emitter.h"
#include "formats/io/platform.h"

#include <QBoxLayout>
#include <QDesktopServices>
#include <QFontDatabase>
#include <QMenu>
#include <QPushButton>

namespace mapkiln {

GamePanel::GamePanel(EditorModel& model, MapFiles& files, const Actions& actions)
    : model_(model), files_(files), status_(plainLabel(tr("Saves the map, ships it and builds the game."))) {
    QAction* runs = actions.add(Actions::Menu::Play,
                                {"run-in-game", "Run in the &Game", "Ctrl+Shift+B",
                                 "Saves the map, ships it into the game's folder and runs the game's build"},
                                [this] { run(); });
    const QAction* asks = actions.add(
        Actions::Menu::Play,
        {"game-settings", "Game Settings…", {}, "The game's folder, its build command and its page"},
        [this] { askForGameSettings(window(), model_.document().source()); });
    status_->setObjectName("game-status");
    status_->setWordWrap(true);
    output_->setObjectName("game-output");
    output_->setReadOnly(true);
    output_->setMaximumBlockCount(10'000);
    output_->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    auto* runButton = new QPushButton(tr("Run"));
    auto* stopButton = new QPushButton(tr("Stop"));
    auto* settingsButton = new QPushButton(tr("Settings…"));
    stopButton->setEnabled(false);
    auto* row = new QHBoxLayout;
    row->addWidget(status_, 1);
    for (QPushButton* button : {runButton, stopButton, settingsButton}) {
        row->addWidget(button);
    }
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(row);
    layout->addWidget(output_);

    connect(runButton, &QPushButton::clicked, runs, &QAction::trigger);
    connect(settingsButton, &QPushButton::clicked, asks, &QAction::trigger);
    connect(stopButton, &QPushButton::clicked, this, &GamePanel::stopBuild);
    const auto followProfile = [this, runs, runButton] {
        runs->setEnabled(model_.map().profile.compilesInPlacements);
        runButton->setEnabled(runs->isEnabled());
    };
    connect(&model, &EditorModel::mapReplaced, this, followProfile);
    followProfile();

    build_.setProcessChannelMode(QProcess::MergedChannels);
    build_.setStandardInputFile(QProcess::nullDevice());
#ifndef Q_OS_WIN
    build_.setChildProcessModifier(platform::leadProcessGroup);
#endif
    connect(&build_, &QProcess::readyRead, this, [this] { append(decoder_(build_.readAll())); });
    connect(&build_, &QProcess::finished, this, &GamePanel::finishBuild);
    connect(&build_, &QProcess::stateChanged, stopButton, [stopButton](QProcess::ProcessState state) {
        stopButton->setEnabled(state != QProcess::NotRunning);
    });
    connect(&build_, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart) {
            showStatus(tr("The build could not be started: %1").arg(build_.errorString()));
        }
    });
}

GamePanel::~GamePanel() {
    build_.disconnect();
    stopBuild();
}

void GamePanel::run() {
    if (!files_.save()) {
        return;
    }
    const std::filesystem::path map = model_.document().source();
    std::optional<GameSettings> settings = GameSettings::savedFor(map);
    if (!settings && !(settings = askForGameSettings(window(), map))) {
        return;
    }
    // A build must not see half of one map's files and half of another's.
    stopBuild();
    output_->clear();
    emit wantsShowing();
    try {
        if (const std::optional<QString> report =
                shipOpenMap(*window(), model_, pathFromQString(settings->folder))) {
            append(*report);
            return build(*settings);
        }
        showStatus(tr("Cancelled. Nothing was shipped."));
    } catch (const BakeRefused& refusal) {
        showStatus(tr("Nothing was shipped: %1.").arg(refusal.what()));
    } catch (const FileError& error) {
        append(error.what());
        showStatus(tr("Nothing was shipped."));
    }
}

void GamePanel::build(const GameSettings& settings) {
    page_ = settings.page;
    build_.setWorkingDirectory(nameOf(GameFolder::at(pathFromQString(settings.folder))->root));
    if (settings.buildCommand.isEmpty()) {
        return showStatus(tr("Shipped. No build command is set."));
    }
    QStringList words;
    for (const std::string& word : platform::shellCommand(settings.buildCommand.toStdString())) {
        words.append(qt(word));
    }
    append("\n$ " + settings.buildCommand + "\n");
    showStatus(tr("Building the game…"));
    decoder_.resetState();
#ifdef Q_OS_WIN
    // Qt would escape the line's quotes, in a way that cmd.exe does not know.
    build_.setNativeArguments('"' + words.takeLast() + '"');
#endif
    build_.start(words.front(), words.mid(1));
}

void GamePanel::stopBuild() {
    if (build_.state() == QProcess::NotRunning) {
        return;
    }
    build_.waitForStarted();
    page_.clear();
    platform::endProcessGroup(build_.processId());
    if (!build_.waitForFinished(2000)) {
        build_.kill();
        build_.waitForFinished();
    }
}

void GamePanel::finishBuild(int status, QProcess::ExitStatus ending) {
    if (ending == QProcess::CrashExit) {
        return showStatus(tr("The build was stopped."));
    }
    if (status != 0) {
        emit wantsShowing();
        return showStatus(tr("The build failed, with exit status %1.").arg(status));
    }
    const bool cannotOpen =
        !page_.isEmpty() && !QDesktopServices::openUrl(QUrl::fromUserInput(page_, build_.workingDirectory()));
    showStatus(cannotOpen ? tr("The game is built, but %1 could not be opened.").arg(page_)
                          : tr("The game is built."));
}

void GamePanel::append(const QString& text) {
    output_->moveCursor(QTextCursor::End);
    output_->insertPlainText(text);
    output_->ensureCursorVisible();
}

void GamePanel::showStatus(const QString& status) {
    status_->setText(status);
    emit model_.said(status);
}

} // namespace mapkiln
