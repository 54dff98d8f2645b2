#pragma once

#include "bake/overlays/overlay.h"
#include "editor/core/playtest.h"
#include "editor/core/problem_list.h"
#include "editor/core/workspace.h"
#include "editor/ui/qt_values.h"
#include "formats/models/art.h"
#include "preview/frame/ground_tint.h"
#include "preview/frame/style_pictures.h"

#include <QImage>
#include <QObject>
#include <QPolygonF>
#include <QTimer>

namespace mapkiln {

/// A part of the world in its source's own tiles.
struct SheetArt {
    CellRect cells;
    /// Null if none of the tiles' images is at hand.
    QImage image;

    bool operator==(const SheetArt& other) const {
        return cells == other.cells && image.cacheKey() == other.image.cacheKey();
    }
};

/// The state that a window's widgets share. They communicate only through this model.
class EditorModel final : public QObject {
    Q_OBJECT

public:
    /// A place being looked at, such as a finding, and a change that is offered there. Any edit clears it.
    struct Highlight {
        /// The panel that set it.
        const QObject* owner = nullptr;
        std::vector<Cell> cells;
        Patch preview = {};
        /// If not empty, the canvas asks whether to apply the preview, as a step of this name.
        std::string proposal = {};
    };

    /// How long a panel may lag behind a stroke or a running game.
    static constexpr std::chrono::milliseconds kPanelDelay{100};

    explicit EditorModel(Map map);

    Workspace& workspace() { return workspace_; }
    const Workspace& workspace() const { return workspace_; }
    const Document& document() const { return workspace_.document(); }
    const Baker& baked() const { return document().baked(); }
    const Map& map() const { return document().map(); }
    /// Makes the edit in all its copies, as `Workspace::edit` does, or says why it cannot be made.
    void edit(std::string label, const Patch& patch, std::span<const Cell> leading = {});

    const Browser& browser() const { return workspace_.browser(); }
    void browse(const std::function<void(Browser&)>& go);
    /// The cell in the middle of the canvas.
    Cell canvasCentre() const { return canvasCentre_; }
    /// The sheet that the walker is on. The whole world if there is no walker.
    CellRect walkersSheet() const;

    /// The folder that the map's paths are relative to.
    std::filesystem::path folder() const { return document().path().parent_path(); }

    Playtest& playtest() { return playtest_; }
    const Playtest& playtest() const { return playtest_; }
    /// Undoes or redoes to the map of the recording that was last set aside, which restores the recording.
    void bringBackRecording();

    enum class Walk { Solution, SoftLock };
    /// Null if there is no such play, or the proof is not yet made.
    const Play* playOf(Walk which) const;
    /// Has the walker take that play, if there is one.
    void walk(Walk which);

    /// The state that the canvas shows gates in. It follows the walker, and the designer can change it.
    const NameCounts& shownNames() const { return shownNames_; }
    /// An item that is shown as on is held in plenty.
    void showName(const std::string& name, bool isOn);

    /// The map's art settings, with `gameArtOverride` applied.
    ArtSettings artSettings() const { return withGameFolder(map().settings.art, gameArtOverride()); }
    void editArt(std::string label, ArtSettings art);
    /// A game's folder to use in place of the map's own, without changing the map. Empty for none, and
    /// while an edit that chose another folder is in effect.
    std::filesystem::path gameArtOverride() const;
    void setGameArtOverride(std::filesystem::path folder);

    const Art& art() const { return art_; }
    /// The same object for as long as the meshes are the same.
    const std::shared_ptr<const MeshLibrary>& library() const { return library_; }
    void setArt(Art art);
    /// The map's paint, worked out when it is asked for. The same object until the map changes.
    const std::shared_ptr<const TownPaint>& paint() const;
    void setShowsPaint(bool shows);
    /// The colours to blend over a flat picture of the map: the territory or else the paint, if either is
    /// shown.
    Grid<Colour> mapTint() const;

    /// Its image is null if the sheet has none, or the tiles are hidden.
    SheetArt tileArt(const CellRect& sheet) const;
    void setTileArt(std::vector<SheetArt> art);
    void setShowsTileArt(bool shows);

    /// The map's reference picture, as last read. Null if there is none.
    const QImage& referenceImage() const { return referenceImage_; }
    void setReferenceImage(QImage image);

    /// Art errors come first, then the map's findings.
    const ProblemList& problems() const { return problems_; }

    /// Null while the canvas shows the findings, or is plain.
    const Overlay* overlay() const { return overlay_; }
    void setOverlay(const Overlay* overlay);
    /// Shows no overlay, findings or districts, until an overlay or a heat map is chosen.
    void setPlain();
    bool isPlain() const { return isPlain_ && !heat_; }
    /// Computed lazily and cached. Null if there is no overlay.
    const Drawing* drawing() const;

    std::string drawingTitle() const { return heat_ ? heatTitle_ : std::string(overlay_->title); }
    /// A heat map takes the overlay's place until another overlay is chosen.
    void setHeat(std::string title, std::optional<Drawing> heat);
    bool showsHeat() const { return heat_.has_value(); }

    bool showsTerritory() const { return showsTerritory_; }
    void setShowsTerritory(bool shows);
    /// The colours to blend over the playtest's floor.
    Grid<Colour> floorTint() const { return groundTint(playtest_.timeline().territory(), showsTerritory_); }

    const Highlight& highlight() const { return highlight_; }
    void setHighlight(Highlight highlight);

    /// Whether one of the two views keeps to the other's centre.
    enum class ViewLink { None, CanvasFollows, PlaytestFollows };
    ViewLink viewLink() const { return viewLink_; }
    void setViewLink(ViewLink link);
    /// The part of the floor that the playtest shows, in cells.
    const QPolygonF& playtestFootprint() const { return playtestFootprint_; }
    void setPlaytestView(Point centre, const QPolygonF& footprint);

signals:
    /// After any edit, undo or opening of a map, and when a deferred L2 or proof arrives.
    void mapChanged();
    /// Just after `mapChanged`, but during a drag only once in each `kPanelDelay`, and at the drag's end.
    void panelsDue();
    /// Just before `mapChanged`, if the map was replaced or its shape changed.
    void mapReplaced();
    /// Just before `mapChanged`, if the map was replaced or its settings changed.
    void settingsChanged();
    /// After any change to the map, its history, its file or its modified state.
    void documentChanged();
    /// Emitted regularly during a background L2 bake.
    void l2Progressed();
    /// Another sheet or level may be shown.
    void browsed();
    void toolChanged();
    void artChanged();
    void drawingChanged();
    void highlightChanged();
    /// The playtest has advanced, or received a command.
    void played();
    void walkBegan();
    void shownNamesChanged();
    /// Asks the canvas to bring cells into view.
    void lookRequested(mapkiln::CellRect cells);
    /// Asks the canvas to move, without zooming, so that this point is in its middle.
    void centreRequested(mapkiln::Point point);
    /// The canvas has moved or zoomed, and now shows these cells.
    void viewChanged(mapkiln::CellRect visibleCells);
    void playtestViewChanged();
    /// For the status bar.
    void said(const QString& message);

private:
    void followDocument(Document::Change change);
    void followTool();
    void followWalker();
    void refreshPanels();
    void checkArt();
    void followMap(Document::Change change);
    void updatePlaytest(Document::Change change);
    void announceSetAside();
    void announceBroughtBack();

    Workspace workspace_;
    Playtest playtest_;
    NameCounts shownNames_;
    NameCounts walkersNames_;
    /// As of the last `settingsChanged`.
    Settings settings_ = map().settings;
    std::filesystem::path gameArtOverride_;
    Art art_ = loadArt({}, {});
    std::vector<SheetArt> tileArt_;
    bool showsTileArt_ = true;
    Cell canvasCentre_;
    QImage referenceImage_;
    std::vector<Finding> artFindings_;
    ProblemList problems_ = ProblemList::of(document(), {});
    std::shared_ptr<const MeshLibrary> library_ = std::make_shared<MeshLibrary>(art_.library);
    mutable std::shared_ptr<const TownPaint> paint_;
    mutable bool isPaintStale_ = true;
    MeshColours meshColours_{library_->town};
    bool showsPaint_ = true;
    const Overlay* overlay_ = nullptr;
    std::optional<Cell> focus_;
    mutable std::optional<Drawing> drawing_;
    std::optional<Drawing> heat_;
    std::string heatTitle_;
    bool isPlain_ = false;
    bool showsTerritory_ = false;
    bool isMidStroke_ = false;
    int announcedSetAside_ = 0;
    Highlight highlight_;
    ViewLink viewLink_ = ViewLink::None;
    Point playtestCentre_;
    QPolygonF playtestFootprint_;
    QTimer l2Watch_;
    QTimer panelDelay_;
};

} // namespace mapkiln
