#pragma once

#include "editor/ui/actions.h"
#include "editor/ui/files/map_files.h"
#include "editor/ui/game/game_settings.h"

#include <QLabel>
#include <QPlainTextEdit>
#include <QProcess>
#include <QStringDecoder>

namespace mapkiln {

/// Run in the Game: saves the map, ships it, and shows the output of the game's own build.
class GamePanel final : public QWidget {
    Q_OBJECT

public:
    GamePanel(EditorModel& model, MapFiles& files, const Actions& actions);
    /// Ends a build that is still running.
    ~GamePanel() override;

signals:
    /// There is something new to see.
    void wantsShowing();

private:
    void run();
    void build(const GameSettings& settings);
    void stopBuild();
    void finishBuild(int status, QProcess::ExitStatus ending);
    void append(const QString& text);
    void showStatus(const QString& status);

    EditorModel& model_;
    MapFiles& files_;
    QLabel* status_;
    QPlainTextEdit* output_ = new QPlainTextEdit;
    QProcess build_;
    /// A character may be split between two reads.
    QStringDecoder decoder_{QStringDecoder::System};
    QString page_;
};

} // namespace mapkiln
