#include "editor/core/document.h"

#include "bake/world/absent_levels.h"
#include "formats/native/linked_map.h"
#include "formats/writing/save_map.h"

#include <fmt/core.h>

#include <utility>

namespace mapkiln {

namespace {

/// Whether baking this many screens could take long enough to notice. L1 has an entry for each pair of cells.
bool isLongBake(const Geometry& geometry, std::size_t screens) {
    constexpr std::size_t kMaxPairsAtOnce = 10'000'000;
    return screens * ScreenTable::pairCount(geometry.screenSize) > kMaxPairsAtOnce;
}

/// The version that the work began from, with the work laid over its sources as they are now. If those cannot
/// be read, the work becomes a map of its own.
std::optional<DiskVersion> baseOf(UnsavedWork& work) {
    if (!work.base || work.path.empty()) {
        return std::nullopt;
    }
    try {
        DiskVersion base = DiskVersion::of({work.path, *work.base});
        if (base.import.map.settings.link.has_value() == work.link.has_value()) {
            work.map = work.link ? laidOver(work.link->edits, *base.sources()) : work.map;
            return base;
        }
    } catch (const FileError&) {
        // The sources are gone or damaged, and the work holds its own walls.
    }
    work.path.clear();
    return std::nullopt;
}

} // namespace

BakeOptions Document::editingBakeOptions(const Progress& progress) {
    return {.cpu = {}, .maxPointsAtOnce = kQuickL2Points, .progress = progress};
}

Document::Document(Map map)
    : baker_(std::move(map), editingBakeOptions(), Proving::Deferred), saved_(baker_.map()) {}

void Document::notify(Change change) const {
    if (listener_) {
        listener_(change);
    }
}

void Document::notifyOf(const Patch& patch) const {
    if (!patch.empty()) {
        notify(patch.shape ? Change::Replaced : Change::Edited);
    }
}

void Document::apply(const Patch& patch) {
    if (!patch.empty()) {
        baker_.apply(patch, editingBakeOptions(), Proving::Deferred);
    }
    notifyOf(patch);
}

bool Document::bakeStep(const Patch& patch) {
    const Geometry& geometry = map().geometry();
    if (!isLongBake(geometry,
                    patch.shape ? geometry.screenCount.area() : patch.touchedScreens(geometry).size())) {
        if (!patch.empty()) {
            baker_.apply(patch, editingBakeOptions(), Proving::Deferred);
        }
        return true;
    }
    Baker copy = baker_;
    if (!runLongBake_([&](const Progress& progress) {
            copy.apply(patch, editingBakeOptions(progress), Proving::Deferred);
        })) {
        return false;
    }
    baker_ = std::move(copy);
    return true;
}

void Document::pollJobs() {
    if (const bool hasL2 = l2Worker_.poll(baker_); proofWorker_.poll(baker_) || hasL2) {
        notify(Change::Baked);
    }
}

void Document::edit(std::string label, const Patch& patch) {
    if (bakeStep(patch)) {
        openStep_ = openStep_.then(patch);
        notifyOf(patch);
    }
    finishStep(std::move(label));
}

void Document::extendStep(const Patch& patch) {
    openStep_ = openStep_.then(patch);
    apply(patch);
}

void Document::finishStep(std::string label) {
    if (!openStep_.empty()) {
        history_.push({std::move(label), std::exchange(openStep_, {})});
        notify(Change::HistoryOrFile);
    }
}

void Document::cancelStep() {
    apply(std::exchange(openStep_, {}).reversed());
}

void Document::undo() {
    if (canUndo()) {
        moveInHistory(history_.position() - 1);
    }
}

void Document::redo() {
    if (canRedo()) {
        moveInHistory(history_.position() + 1);
    }
}

void Document::moveInHistory(std::size_t position) {
    cancelStep();
    const Patch patch = history_.patchTo(position);
    if (bakeStep(patch)) {
        history_.moveTo(position);
        notifyOf(patch);
    }
    notify(Change::HistoryOrFile);
}

bool Document::reset(Map map) {
    std::optional<Baker> fresh;
    const auto bake = [&](const Progress& progress) {
        fresh.emplace(std::move(map), editingBakeOptions(progress), Proving::Deferred);
    };
    if (isLongBake(map.geometry(), map.geometry().screenCount.area())) {
        runLongBake_(bake);
    } else {
        bake({});
    }
    if (!fresh) {
        return false;
    }
    baker_ = std::move(*fresh);
    history_ = {};
    openStep_ = {};
    path_.clear();
    source_.clear();
    base_.reset();
    saved_.reset();
    isFileDifferent_ = false;
    files_ = {};
    return true;
}

void Document::setBase(DiskVersion version) {
    files_.noteRead(version.file, version.import);
    source_ = version.file.path;
    path_ = version.isSavable ? source_ : "";
    saved_ = version.import.map;
    base_ = std::move(version);
    isFileDifferent_ = false;
}

void Document::replace(Map map) {
    if (reset(std::move(map))) {
        saved_ = baker_.map();
        notify(Change::Replaced);
    }
}

bool Document::open(DiskVersion version) {
    if (!reset(version.import.map)) {
        return false;
    }
    setBase(std::move(version));
    notify(Change::Replaced);
    return true;
}

void Document::recover(UnsavedWork work) {
    std::optional<DiskVersion> base = baseOf(work);
    // Giving up would lose the work, so a cancelled bake starts again.
    while (!reset(work.map)) {
    }
    if (base) {
        setBase(std::move(*base));
    } else if (!work.path.empty()) {
        // With no base, whatever the file now holds counts as a change.
        path_ = source_ = work.path;
        files_.allowReplacing(path_, std::nullopt);
    }
    notify(Change::Replaced);
}

UnsavedWork Document::unsavedWork() const {
    return {unlinked(map()), path_, base_ && !path_.empty() ? FileContents(base_->file.bytes) : std::nullopt,
            map().settings.link
                ? std::optional(LinkFile{*map().settings.link, editsOf(map(), Sources::of(map()))})
                : std::nullopt};
}

std::optional<Sources> Document::sources() const {
    const std::optional<Sources> sources = base_ ? base_->sources() : std::nullopt;
    return sources && sources->underlie(map()) ? sources : std::nullopt;
}

void Document::rebase(DiskVersion version, const Map& result, std::string label) {
    const std::optional<Sources> from = sources();
    const std::optional<Sources> to = version.sources();
    std::optional<Map> carried;
    if (from && to) {
        carried = laidOver(editsOf(map(), *from), *to);
        history_.carry(PatchCarrier(map(), *from, *carried, *to));
    } else if (base_ && base_->sources()) {
        // Undoing far enough would bring back cells of sources that are no longer those on disk.
        history_ = {};
    }
    setBase(std::move(version));
    // Neither can be cancelled, since the map must follow its base.
    if (carried) {
        apply(Patch::between(map(), *carried));
    }
    extendStep(Patch::between(map(), result));
    finishStep(std::move(label));
    notify(Change::HistoryOrFile);
}

void Document::requireRoomForAbsent(const std::filesystem::path& path) const {
    const bool staysLinked = map().settings.link && formatToSave(files_, path).isNative();
    for (const AbsentLevel& level : absentLevelsOf(map())) {
        if (!staysLinked || map().settings.absent.cells[MapLayer::Walls].contains(level.id)) {
            throw FileError(
                path, fmt::format(
                          "this file cannot store all that is held for {}, which the sources no longer have: "
                          "{}. Bring that level back, or move or discard these under File > Absent Levels",
                          level.id.label(), level.contents));
        }
    }
}

void Document::saveAs(const std::filesystem::path& path) {
    requireRoomForAbsent(path);
    const MapFormat& format = formatToSave(files_, path);
    const auto move = [&, from = path_.parent_path()](Settings& settings) {
        if (!format.isNative()) {
            settings.link.reset();
        }
        moveSettings(settings, from, path.parent_path());
    };
    Map moved = map();
    move(moved.settings);
    if (moved.settings.link && hasWallEdits()) {
        throw FileError(path,
                        "a linked map holds no walls, so the changes to them must go to its source first");
    }
    SavedMap saved = saveMap(files_, moved, path, format);
    history_.amendSettings(move);
    setBase({{std::filesystem::absolute(path).lexically_normal(), std::move(saved.bytes)},
             {},
             {moved, moved.settings.link ? base_->import.source : SourceInfo{}},
             true});
    apply(Patch::between(map().settings, moved.settings));
    notify(Change::HistoryOrFile);
}

void Document::setFileDifferent(bool isDifferent) {
    if (std::exchange(isFileDifferent_, isDifferent) != isDifferent) {
        notify(Change::HistoryOrFile);
    }
}

} // namespace mapkiln
