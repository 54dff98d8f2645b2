#include "editor/core/workspace.h"

#include "bake/base/wording.h"
#include "bake/edits/design/repeat.h"
#include "bake/edits/entity_edits.h"
#include "bake/edits/fixes/openable.h"
#include "bake/map/copies.h"
#include "bake/paths/doors.h"

#include <fmt/format.h>

#include <set>
#include <utility>

namespace mapkiln {

std::string toString(const EdgePointCost& cost) {
    return fmt::format("{:+} edge points: {} of {}", cost.change, cost.total, cost.cap);
}

Workspace::Workspace(Map map, Listeners listeners)
    : document_(std::move(map)), listeners_(std::move(listeners)) {
    document_.onChange([this](Document::Change change) { followDocument(change); });
}

void Workspace::followDocument(Document::Change change) {
    browser_.follow(map());
    if (change == Document::Change::Replaced) {
        marks_ = {};
        isHeldOff_ = false;
    }
    if (listeners_.documentChanged) {
        listeners_.documentChanged(change);
    }
    if (!drag_) {
        refreshSelection();
        replan();
    }
}

void Workspace::refreshSelection() {
    if (marks_.selection) {
        marks_.selection = Piece::of(map(), marks_.selection->cells());
    }
    if (marks_.entity && (marks_.selection || !map().entities.contains(*marks_.entity))) {
        marks_.entity.reset();
    }
}

Document& Workspace::editDocument() {
    release();
    return document_;
}

std::optional<Patch> Workspace::withCopies(const Patch& patch, std::span<const Cell> leading) const {
    return isHeldOff_ ? patch : repeated(map(), patch, leading);
}

bool Workspace::edit(std::string label, const Patch& patch, std::span<const Cell> leading) {
    release();
    const std::optional<Patch> whole = withCopies(patch, leading);
    if (whole) {
        editExactly(std::move(label), *whole);
    }
    return whole.has_value();
}

void Workspace::editExactly(std::string label, const Patch& patch) {
    release();
    isHeldOff_ = isHeldOff_ && (patch.empty() || patch.settings.has_value());
    document_.edit(std::move(label), patch);
}

void Workspace::setHeldOff(bool isHeldOff) {
    release();
    isHeldOff_ = isHeldOff;
    replan();
}

Baker Workspace::bakedForFixing() const {
    Baker baked = document_.baked();
    if (isHeldOff_) {
        baked.apply(Patch::between(map().settings, withoutCopies(map().settings)),
                    Document::editingBakeOptions(), Proving::Deferred);
    }
    return baked;
}

void Workspace::browse(const std::function<void(Browser&)>& go) {
    release();
    const CellRect before = browser_.shown();
    go(browser_);
    if (browser_.shown() != before && !browser_.showsAll()) {
        marks_ = {};
    }
    replan();
}

void Workspace::stopPasting() {
    pasting_.reset();
    repeatsPaste_ = false;
    pattern_ = nullptr;
}

void Workspace::setTool(const Tool& tool) {
    release();
    tool_ = &tool;
    stopPasting();
    if (tool.begin != beginPlace) {
        marks_.placements.clear();
    }
    replan();
}

void Workspace::setSettings(const ToolSettings& settings) {
    settings_ = settings;
    replan();
}

void Workspace::setPaint(PaintSettings paint) {
    release();
    settings_.paint = std::move(paint);
    if (settings_.paint.isOn) {
        stopPasting();
        tool_ = tool_->takesPaint ? tool_ : &allTools().front();
        marks_.placements.clear();
    }
    replan();
}

std::unique_ptr<Drag> Workspace::begin() const {
    if (pattern_ != nullptr) {
        return beginRestamp(*this, *pointer_);
    }
    return (pasting_ ? beginPaste : tool_->begin)(*this, *pointer_);
}

void Workspace::confinePlan() {
    if (browser_.showsAll()) {
        return;
    }
    const CellRect sheet = browser_.shown();
    const auto isOff = [&](Cell cell) { return !sheet.contains(cell); };
    std::erase_if(plan_.footprint, isOff);
    std::optional<Patch> patch = confinedTo(sheet, std::move(plan_.patch));
    if (!patch) {
        plan_ = {{}, {}, std::move(plan_.footprint), {}, "That is off this map"};
        return;
    }
    plan_.patch = std::move(*patch);
    if (!plan_.marks) {
        return;
    }
    if (std::optional<Piece>& selection = plan_.marks->selection) {
        if (std::vector<Cell> cells = selection->cells(); std::erase_if(cells, isOff) > 0) {
            selection = cells.empty() ? std::nullopt : std::optional(Piece::of(map(), cells));
        }
    }
    if (std::optional<EntityId>& id = plan_.marks->entity;
        id && map().entities.contains(*id) && std::ranges::all_of(map().entities.at(*id).cells, isOff)) {
        id.reset();
    }
}

void Workspace::repeatPlan() {
    const Copies copies(map());
    // A plan with no label only selects.
    if (copies.empty() || plan_.label.empty()) {
        return;
    }
    if (isAlone()) {
        plan_.note += "\nHere only";
        return;
    }
    const bool movesSelection = plan_.footprint.empty() && plan_.marks && plan_.marks->selection;
    std::optional<Patch> whole =
        repeated(map(), plan_.patch, movesSelection ? plan_.marks->selection->cells() : plan_.footprint);
    if (!whole) {
        plan_ = {{}, {}, std::move(plan_.footprint), {}, "Its copies would clash with what is there"};
        return;
    }
    const bool followsLinks = tool_->begin != beginDistrict || pasting_ || pattern_ != nullptr;
    plan_.patch = std::move(*whole);
    for (const Cell raw : std::vector(plan_.footprint)) {
        if (const std::optional<Cell> cell = map().geometry().locate(raw)) {
            const std::vector<Reflection> reflections =
                followsLinks ? copies.reflectionsAt(*cell) : copies.bySymmetry(*cell);
            std::transform(reflections.begin() + 1, reflections.end(), std::back_inserter(plan_.footprint),
                           [&](const Reflection& reflect) { return reflect(*cell); });
        }
    }
}

void Workspace::replan() {
    if (drag_) {
        plan_ = drag_->moveTo(*pointer_);
        confinePlan();
        repeatPlan();
        if (drag_->isLive()) {
            strokeLabel_ = plan_.label.empty() ? strokeLabel_ : plan_.label;
            document_.extendStep(std::exchange(plan_.patch, {}));
        }
    } else {
        plan_ = pointer_ ? begin()->moveTo(*pointer_) : Plan{};
        confinePlan();
        repeatPlan();
    }
    if (listeners_.toolChanged) {
        listeners_.toolChanged();
    }
}

std::optional<EdgePointCost> Workspace::cost() const {
    const int now = document_.baked().tables().edgePointCount();
    const int total = now + edgePointChange(map().terrain, plan_.patch);
    const int change = total - (drag_ ? edgePointsAtPress_ : now);
    return change == 0 || !map().geometry().hasScreens()
               ? std::nullopt
               : std::optional(EdgePointCost{change, total, map().settings.edgeCap});
}

void Workspace::press(const Pointer& pointer) {
    release();
    pointer_ = pointer;
    edgePointsAtPress_ = document_.baked().tables().edgePointCount();
    wasAloneAtPress_ = pointer.isAlone;
    drag_ = begin();
    replan();
}

void Workspace::move(const Pointer& pointer) {
    if (pointer_ != pointer) {
        pointer_ = pointer;
        replan();
    }
}

void Workspace::release() {
    if (!drag_) {
        return;
    }
    drag_.reset();
    const bool wasRightButton = std::exchange(pointer_->erases, false);
    Plan plan = std::exchange(plan_, {});
    if (plan.marks) {
        marks_ = std::move(*plan.marks);
    }
    if (plan.picked) {
        settings_.paint = std::move(*plan.picked);
        tool_ = &allTools().front();
    }
    if (pasting_ && !repeatsPaste_) {
        tool_ = findNamed(allTools(), "select");
        stopPasting();
    } else if (wasRightButton) {
        stopPasting();
    }
    patternSeed_ += kMaxSide * kMaxSide;
    isHeldOff_ = isHeldOff_ && plan.patch.empty() && document_.openStep().empty();
    // A stroke may end where its tool has nothing to do.
    document_.edit(plan.label.empty() ? strokeLabel_ : plan.label, plan.patch);
    refreshSelection();
    replan();
}

void Workspace::leave() {
    if (!drag_) {
        pointer_.reset();
        replan();
    }
}

void Workspace::cancel() {
    if (drag_) {
        drag_.reset();
        pointer_->erases = false;
        document_.cancelStep();
    } else if (pasting_ || pattern_ != nullptr) {
        stopPasting();
    } else {
        isHeldOff_ = false;
        marks_.placements.clear();
        marks_.selection.reset();
        marks_.entity.reset();
    }
    replan();
}

void Workspace::select(std::optional<Piece> piece) {
    release();
    marks_.selection = std::move(piece);
    marks_.firstScreen.reset();
    marks_.entity.reset();
    replan();
}

EntityType Workspace::entityTypeToPlace() const {
    return allows(map().profile, settings_.entityType) ? settings_.entityType : EntityType::Note;
}

const District* Workspace::chosenDistrict() const {
    const Districts& districts = map().settings.design.districts;
    return districts.contains(settings_.district) ? &districts.at(settings_.district) : nullptr;
}

std::vector<EntityId> Workspace::selectedNests() const {
    std::vector<EntityId> nests;
    for (const auto& [id, nest] : numbered(map().entities, EntityType::Nest)) {
        if (marks_.placements.empty()
                ? marks_.selection && marks_.selection->covers(map().geometry(), nest.cell())
                : marks_.placements.contains(id)) {
            nests.push_back(id);
        }
    }
    return nests;
}

void Workspace::selectEntity(const EntityId& id) {
    release();
    marks_.selection.reset();
    marks_.entity = id;
    refreshSelection();
    replan();
}

void Workspace::eraseSelection() {
    release();
    if (marks_.selection) {
        const auto isSelected = [&](Cell cell) { return marks_.selection->covers(map().geometry(), cell); };
        edit("Erase selection", Patch::painting(map().terrain, marks_.selection->cells(), Tile::Open)
                                    .then(entityPatch(map(), withoutCells(map().entities, isSelected))));
    } else if (marks_.entity) {
        Entities after = map().entities;
        after.erase(*marks_.entity);
        edit("Delete " + marks_.entity->name(), entityPatch(map(), after));
    }
}

void Workspace::paste(Piece piece) {
    release();
    stopPasting();
    pasting_ = std::move(piece);
    replan();
}

void Workspace::stamp(Piece piece) {
    release();
    stopPasting();
    pasting_ = std::move(piece);
    repeatsPaste_ = true;
    replan();
}

void Workspace::stamp(const Pattern& pattern) {
    release();
    stopPasting();
    pattern_ = &pattern;
    replan();
}

void Workspace::turn(Turn how) {
    if (pasting_) {
        pasting_ = turned(*pasting_, how);
    } else if (release(); marks_.selection) {
        const Piece lifted = *marks_.selection;
        marks_.selection = turned(lifted, how);
        const bool flips = how == Turn::FlipAcross || how == Turn::FlipDown;
        const Patch patch = movePatch(map(), lifted, *marks_.selection, how);
        if ((!browser_.showsAll() && confinedTo(browser_.shown(), patch) != patch) ||
            !edit(flips ? "Flip selection" : "Rotate selection", patch, marks_.selection->cells())) {
            marks_.selection = lifted;
        }
    }
    replan();
}

std::optional<Screen> Workspace::currentScreen() const {
    if (!marks_.selection && !pointer_) {
        return std::nullopt;
    }
    const std::optional<Cell> cell =
        map().geometry().locate(marks_.selection ? marks_.selection->bounds().centre() : pointer_->cell);
    return cell ? std::optional(map().geometry().screenOf(*cell)) : std::nullopt;
}

std::vector<Screen> Workspace::currentScreens() const {
    const Geometry& geometry = map().geometry();
    std::set<Screen> screens;
    for (const Cell raw : marks_.selection ? marks_.selection->cells() : std::vector<Cell>{}) {
        if (const std::optional<Cell> cell = geometry.locate(raw); cell && !isOnBorder(geometry, *cell)) {
            screens.insert(geometry.screenOf(*cell));
        }
    }
    if (const std::optional<Screen> screen = currentScreen(); screen && screens.empty()) {
        screens.insert(*screen);
    }
    return {screens.begin(), screens.end()};
}

} // namespace mapkiln
