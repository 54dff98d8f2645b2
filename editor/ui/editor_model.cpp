#include "editor/ui/editor_model.h"

#include "bake/base/wording.h"
#include "bake/map/wiring.h"
#include "editor/ui/jobs/modal_job.h"
#include "formats/baked/game_memory.h"

#include <utility>

namespace mapkiln {

namespace {

/// The nearest position at which the map is as wanted. Undoing is tried before redoing.
std::optional<std::size_t> findInHistory(const Document& document,
                                         const std::function<bool(const Map&)>& isWanted) {
    const std::span<const History::Step> steps = document.history().steps();
    Map map = document.map();
    for (std::size_t position = document.history().position();; --position) {
        if (isWanted(map)) {
            return position;
        }
        if (position == 0) {
            break;
        }
        steps[position - 1].patch.reversed().applyTo(map);
    }
    map = document.map();
    for (std::size_t position = document.history().position(); position < steps.size(); ++position) {
        steps[position].patch.applyTo(map);
        if (isWanted(map)) {
            return position + 1;
        }
    }
    return std::nullopt;
}

} // namespace

EditorModel::EditorModel(Map map)
    : workspace_(std::move(map),
                 {[this](Document::Change change) { followDocument(change); }, [this] { followTool(); }}),
      playtest_(baked()) {
    workspace_.editDocument().onLongBake(
        [](const auto& bake) { return runModalJob(tr("Baking routes…"), bake); });
    connect(this, &EditorModel::played, this, &EditorModel::followWalker);
    connect(this, &EditorModel::viewChanged, this,
            [this](CellRect cells) { canvasCentre_ = cells.centre(); });
    l2Watch_.setInterval(25);
    connect(&l2Watch_, &QTimer::timeout, this, [this] {
        if (document().awaitsL2()) {
            emit l2Progressed();
        } else if (!document().awaitsJobs()) {
            l2Watch_.stop();
        }
        workspace_.pollJobs();
    });
    l2Watch_.start();
    panelDelay_.setInterval(kPanelDelay);
    connect(&panelDelay_, &QTimer::timeout, this, &EditorModel::refreshPanels);
}

void EditorModel::edit(std::string label, const Patch& patch, std::span<const Cell> leading) {
    if (!workspace_.edit(std::move(label), patch, leading)) {
        emit said(
            tr("Not changed: the edit's copies would clash with what is there. Press O to edit one side."));
    }
}

void EditorModel::browse(const std::function<void(Browser&)>& go) {
    workspace_.browse(go);
    emit browsed();
}

CellRect EditorModel::walkersSheet() const {
    const std::optional<Walker>& walker = playtest_.game().walker();
    return walker ? browser().sheetAt(cellOf(walker->feet)) : map().geometry().cells();
}

void EditorModel::refreshPanels() {
    panelDelay_.stop();
    if (!workspace_.isDragging() && !map().settings.art.styles.empty()) {
        checkArt();
    }
    emit panelsDue();
}

void EditorModel::followDocument(Document::Change change) {
    if (change != Document::Change::HistoryOrFile) {
        followMap(change);
    }
    emit documentChanged();
}

void EditorModel::followMap(Document::Change change) {
    isPaintStale_ = isPaintStale_ || change != Document::Change::Baked;
    problems_ = ProblemList::of(document(), artFindings_);
    drawing_.reset();
    if (change == Document::Change::Baked && (document().l2Failure() || document().proofFailure())) {
        emit said(tr("The map could not be fully checked. The Problems panel says why."));
    }
    if (change != Document::Change::Baked) {
        highlight_ = {};
    }
    if (change == Document::Change::Replaced) {
        focus_.reset();
        heat_.reset();
    }
    if (change != Document::Change::Baked) {
        updatePlaytest(change);
    }
    if (change == Document::Change::Replaced) {
        emit mapReplaced();
    }
    if (document().awaitsJobs() && !l2Watch_.isActive()) {
        l2Watch_.start();
    }
    if (change == Document::Change::Replaced || settings_ != map().settings) {
        settings_ = map().settings;
        emit settingsChanged();
        emit browsed();
    }
    emit mapChanged();
    if (change != Document::Change::Edited || !workspace_.isDragging()) {
        refreshPanels();
    } else if (!panelDelay_.isActive()) {
        panelDelay_.start();
    }
    emit drawingChanged();
    emit highlightChanged();
    emit played();
}

void EditorModel::updatePlaytest(Document::Change change) {
    const bool isReplaced = change == Document::Change::Replaced;
    // A new edit is still an open step at this point, unlike an undo, a redo or an abandoned drag.
    const bool isNewEdit = !document().openStep().empty();
    isMidStroke_ = !isReplaced && workspace_.isDragging();
    if (isReplaced && !isNewEdit && document().history().steps().empty()) {
        playtest_.followNewMap();
    } else if (isMidStroke_) {
        playtest_.followStroke();
    } else if (!isNewEdit && playtest_.bringBack()) {
        announceBroughtBack();
    } else if (isReplaced) {
        playtest_.followReshape();
    } else {
        playtest_.followEdit();
    }
    announceSetAside();
}

void EditorModel::announceSetAside() {
    if (std::exchange(announcedSetAside_, playtest_.setAsideCount()) != playtest_.setAsideCount()) {
        emit said(tr("The playtest's recording of %1 was set aside. Taking this change back restores it.")
                      .arg(qt(counted(playtest_.setAside().back().timeline.length(), "tick"))));
    }
}

void EditorModel::announceBroughtBack() {
    announcedSetAside_ = playtest_.setAsideCount();
    emit said(tr("The playtest's recording of %1 is back.")
                  .arg(qt(counted(playtest_.timeline().length(), "tick"))));
}

void EditorModel::bringBackRecording() {
    Document& edited = workspace_.editDocument();
    if (playtest_.setAside().empty()) {
        return;
    }
    const Playtest::SetAside& latest = playtest_.setAside().back();
    const std::optional<std::size_t> position =
        findInHistory(edited, [&](const Map& map) { return latest.fits(map); });
    if (!position) {
        playtest_.forgetLatestSetAside();
        emit said(tr("The map that the recording was made on is no longer in the history."));
    } else if (*position != edited.history().position()) {
        edited.moveInHistory(*position);
    } else if (playtest_.bringBack()) {
        announceBroughtBack();
    }
    emit played();
}

void EditorModel::followTool() {
    if (!workspace_.isDragging() && panelDelay_.isActive()) {
        refreshPanels();
    }
    if (!workspace_.isDragging() && std::exchange(isMidStroke_, false)) {
        playtest_.followEdit();
        announceSetAside();
        emit played();
    }
    const std::optional<Cell> pointed =
        workspace_.pointer() ? map().geometry().locate(workspace_.pointer()->cell) : std::nullopt;
    // Over a wall the focus stays where it was, so that the overlay does not flicker.
    if (pointed && pointed != focus_ && map().terrain[*pointed] == Tile::Open) {
        focus_ = pointed;
        if (overlay_ != nullptr && overlay_->needsFocus) {
            drawing_.reset();
            emit drawingChanged();
        }
    }
    emit toolChanged();
}

const Play* EditorModel::playOf(Walk which) const {
    const Proof* proof = baked().reach().proof();
    if (proof == nullptr || baked().awaitsProof() || map().terrain.isWall(map().firstStart())) {
        return nullptr;
    }
    const std::optional<Play>& play = which == Walk::Solution ? proof->solution : proof->softLock;
    return play ? &*play : nullptr;
}

void EditorModel::walk(Walk which) {
    workspace_.release();
    if (const Play* play = playOf(which)) {
        playtest_.walk(*play);
        emit walkBegan();
        emit played();
    }
}

void EditorModel::followWalker() {
    const std::optional<Walker>& walker = playtest_.game().walker();
    const NameCounts held = walker && walker->player ? walker->player->counts() : NameCounts{};
    if (std::exchange(walkersNames_, held) != held) {
        shownNames_ = held;
        emit shownNamesChanged();
    }
}

void EditorModel::showName(const std::string& name, bool isOn) {
    shownNames_.erase(name);
    if (isOn) {
        shownNames_[name] = flagsIn(map().entities).contains(name) ? 1 : Condition::kMaxCount;
    }
    emit shownNamesChanged();
}

void EditorModel::setOverlay(const Overlay* overlay) {
    overlay_ = overlay;
    isPlain_ = false;
    heat_.reset();
    drawing_.reset();
    emit drawingChanged();
}

void EditorModel::setPlain() {
    setOverlay(nullptr);
    isPlain_ = true;
    emit drawingChanged();
}

void EditorModel::setHeat(std::string title, std::optional<Drawing> heat) {
    heatTitle_ = std::move(title);
    heat_ = std::move(heat);
    emit drawingChanged();
}

void EditorModel::setShowsTerritory(bool shows) {
    showsTerritory_ = shows;
    emit drawingChanged();
    emit played();
}

const Drawing* EditorModel::drawing() const {
    if (heat_) {
        return &*heat_;
    }
    if (overlay_ != nullptr && !drawing_) {
        drawing_ = overlay_->draw(baked(), focus_);
    }
    return drawing_ ? &*drawing_ : nullptr;
}

void EditorModel::setHighlight(Highlight highlight) {
    highlight_ = std::move(highlight);
    emit highlightChanged();
}

void EditorModel::setViewLink(ViewLink link) {
    viewLink_ = link;
    if (link == ViewLink::CanvasFollows) {
        emit centreRequested(playtestCentre_);
    }
}

void EditorModel::setPlaytestView(Point centre, const QPolygonF& footprint) {
    if (std::exchange(playtestFootprint_, footprint) == footprint) {
        return;
    }
    playtestCentre_ = centre;
    // Moving the canvas under a stroke would draw a line.
    if (viewLink_ == ViewLink::CanvasFollows && !workspace_.isDragging()) {
        if (const Cell cell = cellOf(positionOf(centre));
            !browser().showsAll() && !browser().shown().contains(cell)) {
            browse([&](Browser& shown) { shown.show(cell); });
        }
        emit centreRequested(centre);
    }
    emit playtestViewChanged();
}

void EditorModel::editArt(std::string label, ArtSettings art) {
    Settings settings = map().settings;
    settings.art = std::move(art);
    edit(std::move(label), Patch::between(map().settings, settings));
}

std::filesystem::path EditorModel::gameArtOverride() const {
    const std::span<const History::Step> done =
        document().history().steps().first(document().history().position());
    const auto choosesFolder = [](const History::Step& step) {
        return step.patch.settings &&
               step.patch.settings->before.art.gameFolder != step.patch.settings->after.art.gameFolder;
    };
    return gameArtOverride_.empty() || std::any_of(done.begin(), done.end(), choosesFolder)
               ? ""
               : gameArtOverride_;
}

void EditorModel::setGameArtOverride(std::filesystem::path folder) {
    gameArtOverride_ = std::move(folder);
    emit documentChanged();
}

const std::shared_ptr<const TownPaint>& EditorModel::paint() const {
    if (std::exchange(isPaintStale_, false)) {
        // An unpainted map keeps one object, so that its edits cost the preview nothing more.
        if (TownPaint now(map(), paint_.get()); !paint_ || !paint_->empty() || !now.empty()) {
            paint_ = std::make_shared<const TownPaint>(std::move(now));
        }
    }
    return paint_;
}

void EditorModel::setShowsPaint(bool shows) {
    showsPaint_ = shows;
    emit drawingChanged();
    refreshPanels();
}

Grid<Colour> EditorModel::mapTint() const {
    if (showsTerritory_) {
        return floorTint();
    }
    // An overlay's colours would be lost among the paint's.
    return showsPaint_ && overlay_ == nullptr && !heat_
               ? meshColours_.tintsOf(*paint(), map().terrain, library_->town)
               : Grid<Colour>();
}

void EditorModel::checkArt() {
    artFindings_ = art_.findings();
    std::ranges::move(memoryFindings(map(), *paint(), art_.library), std::back_inserter(artFindings_));
    problems_ = ProblemList::of(document(), artFindings_);
}

void EditorModel::setArt(Art art) {
    art_ = std::move(art);
    checkArt();
    if (art_.library != *library_) {
        library_ = std::make_shared<MeshLibrary>(art_.library);
        meshColours_ = MeshColours(library_->town);
        emit drawingChanged();
    }
    emit artChanged();
}

void EditorModel::setReferenceImage(QImage image) {
    referenceImage_ = std::move(image);
    emit drawingChanged();
}

SheetArt EditorModel::tileArt(const CellRect& sheet) const {
    const auto art = std::ranges::find(tileArt_, sheet, &SheetArt::cells);
    return showsTileArt_ && art != tileArt_.end() ? *art : SheetArt{sheet, {}};
}

void EditorModel::setTileArt(std::vector<SheetArt> art) {
    if (art != tileArt_) {
        tileArt_ = std::move(art);
        emit drawingChanged();
    }
}

void EditorModel::setShowsTileArt(bool shows) {
    showsTileArt_ = shows;
    emit drawingChanged();
}

} // namespace mapkiln
