#include "editor/core/workspace.h"

#include "bake/base/wording.h"
#include "bake/edits/entity_edits.h"
#include "bake/edits/fixes/openable.h"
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
    if (change == Document::Change::Replaced) {
        marks_ = {};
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

void Workspace::setTool(const Tool& tool) {
    release();
    tool_ = &tool;
    pasting_.reset();
    replan();
}

void Workspace::setSettings(const ToolSettings& settings) {
    settings_ = settings;
    replan();
}

std::unique_ptr<Drag> Workspace::begin() const {
    return (pasting_ ? beginPaste : tool_->begin)(*this, *pointer_);
}

void Workspace::replan() {
    if (drag_) {
        plan_ = drag_->moveTo(*pointer_);
        if (drag_->isLive()) {
            document_.extendStep(std::exchange(plan_.patch, {}));
        }
    } else {
        plan_ = pointer_ ? begin()->moveTo(*pointer_) : Plan{};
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
    pointer_->erases = false;
    Plan plan = std::exchange(plan_, {});
    if (plan.marks) {
        marks_ = std::move(*plan.marks);
    }
    if (std::exchange(pasting_, {})) {
        tool_ = findNamed(allTools(), "select");
    }
    document_.edit(plan.label, plan.patch);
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
    } else if (pasting_) {
        pasting_.reset();
    } else {
        marks_.selection.reset();
        marks_.entity.reset();
    }
    replan();
}

void Workspace::select(std::optional<Piece> piece) {
    release();
    marks_.selection = std::move(piece);
    marks_.entity.reset();
    replan();
}

EntityType Workspace::entityTypeToPlace() const {
    return allows(map().profile, settings_.entityType) ? settings_.entityType : EntityType::Note;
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
        document_.edit("Erase selection",
                       Patch::painting(map().terrain, marks_.selection->cells(), Tile::Open)
                           .then(entityPatch(map(), withoutCells(map().entities, isSelected))));
    } else if (marks_.entity) {
        Entities after = map().entities;
        after.erase(*marks_.entity);
        document_.edit("Delete " + marks_.entity->name(), entityPatch(map(), after));
    }
}

void Workspace::paste(Piece piece) {
    release();
    pasting_ = std::move(piece);
    replan();
}

void Workspace::turn(Turn how) {
    if (pasting_) {
        pasting_ = turned(*pasting_, how);
    } else if (release(); marks_.selection) {
        const Piece lifted = *marks_.selection;
        marks_.selection = turned(lifted, how);
        const bool flips = how == Turn::FlipAcross || how == Turn::FlipDown;
        document_.edit(flips ? "Flip selection" : "Rotate selection",
                       movePatch(map(), lifted, *marks_.selection, how));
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
