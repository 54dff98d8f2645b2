#pragma once

#include "editor/ui/actions.h"
#include "editor/ui/canvas/canvas.h"
#include "editor/ui/files/art_watch.h"
#include "editor/ui/files/map_files.h"
#include "editor/ui/files/recovery.h"
#include "editor/ui/files/tile_art_watch.h"
#include "editor/ui/playtest/play_pane.h"

#include <QMainWindow>

namespace mapkiln {

/// Lays out the canvas, panels, bars and menus around one model.
class MainWindow final : public QMainWindow {
    Q_OBJECT

public:
    /// It opens on a generated world.
    MainWindow();
    ~MainWindow() override;

    EditorModel& model() { return model_; }
    MapFiles& files() { return files_; }
    Recovery& recovery() { return recovery_; }

    /// Restores the window and panel layout saved at the last close.
    void restoreLayout();
    /// The whole window, with the 3-D view.
    QPixmap screenshot();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addPanels();
    /// Shows these panels only for a map that can have entities, and brings the first forward when one is
    /// selected.
    void showForDungeons(QDockWidget& entity, QDockWidget& locks);
    /// Shows the panel only for a world of several levels.
    void showForLevels(QDockWidget& maps);
    void showTitle();

    EditorModel model_;
    Actions actions_;
    MapFiles files_;
    Recovery recovery_;
    ArtWatch artWatch_;
    TileArtWatch tileArtWatch_{model_};
    Canvas* canvas_;
    PlayPane* playPane_ = nullptr;
};

} // namespace mapkiln
