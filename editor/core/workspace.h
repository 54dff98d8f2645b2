#pragma once

#include "bake/edits/generate/patterns.h"
#include "editor/core/browser.h"
#include "editor/core/document.h"
#include "editor/core/tools/tool.h"

namespace mapkiln {

/// What using a tool does to the edge-point budget.
struct EdgePointCost {
    int change = 0;
    int total = 0;
    int cap = 0;
};

/// "+122 edge points: 362 of 255".
std::string toString(const EdgePointCost& cost);

/// A document and the active tool. The canvas sends it pointer events and draws its state.
class Workspace {
public:
    struct Listeners {
        std::function<void(Document::Change)> documentChanged;
        /// The tool, its settings, its plan or the marks have changed.
        std::function<void()> toolChanged;
    };

    explicit Workspace(Map map, Listeners listeners = {});
    Workspace(const Workspace&) = delete;
    Workspace& operator=(const Workspace&) = delete;

    const Document& document() const { return document_; }
    /// For edits other than by the tool. It ends any drag first, so that two edits never interleave.
    Document& editDocument();
    /// Makes an edit in all its copies, as one step. `leading` is as for `repeated`. Returns false, having
    /// changed nothing, if copies of entities would clash.
    bool edit(std::string label, const Patch& patch, std::span<const Cell> leading = {});
    /// For a patch that already has whatever copies it should, such as a fix.
    void editExactly(std::string label, const Patch& patch);
    /// The patch as `edit` would make it.
    std::optional<Patch> withCopies(const Patch& patch, std::span<const Cell> leading = {}) const;
    /// Holds the symmetry and linked screens off until an edit has changed cells or entities.
    void setHeldOff(bool isHeldOff);
    bool isHeldOff() const { return isHeldOff_; }
    /// Whether the drag, or else the next edit, goes without copies.
    bool isAlone() const { return isHeldOff_ || (drag_ ? wasAloneAtPress_ : pointer_ && pointer_->isAlone); }
    /// The map to plan fixes on. While the symmetry is held off, it has none.
    Baker bakedForFixing() const;
    /// Does not end the drag, as it changes no walls.
    void pollJobs() { document_.pollJobs(); }
    FileStore& files() { return document_.files(); }
    const Map& map() const { return document_.map(); }

    /// The tools change only what the browser shows.
    const Browser& browser() const { return browser_; }
    /// Leaving a sheet drops the selection.
    void browse(const std::function<void(Browser&)>& go);

    const Tool& tool() const { return *tool_; }
    void setTool(const Tool& tool);
    const ToolSettings& settings() const { return settings_; }
    void setSettings(const ToolSettings& settings);
    /// Whether the current tool paints the town, and leaves the walls alone.
    bool paintsTown() const { return settings_.paint.isOn && tool_->takesPaint; }
    /// Takes up the brush too, if the paint is on and the current tool takes none.
    void setPaint(PaintSettings paint);
    /// The type in the settings, or a note if the map's profile lacks that type.
    EntityType entityTypeToPlace() const;
    /// The district in the settings. Null if the map has no such district.
    const District* chosenDistrict() const;

    void press(const Pointer& pointer);
    /// With or without a button down.
    void move(const Pointer& pointer);
    void release();
    /// The pointer has left the canvas.
    void leave();
    /// Cancels and reverts the drag. With no drag it cancels the paste, and with neither it deselects.
    void cancel();

    bool isDragging() const { return drag_ != nullptr; }
    const std::optional<Pointer>& pointer() const { return pointer_; }
    /// What the drag, or else a click, would do.
    const Plan& plan() const { return plan_; }
    /// For the whole drag so far, or else for a click. Nothing if it makes no difference.
    std::optional<EdgePointCost> cost() const;
    const Marks& marks() const { return marks_; }
    /// The marks as they would be if the drag ended now.
    const Marks& shownMarks() const { return drag_ && plan_.marks ? *plan_.marks : marks_; }

    void select(std::optional<Piece> piece);
    void selectEntity(const EntityId& id);
    /// The nests that are selected, or else those on the selected cells.
    std::vector<EntityId> selectedNests() const;
    /// Clears the selected cells, or else deletes the selected entity.
    void eraseSelection();
    /// The piece follows the pointer until a click places it.
    void paste(Piece piece);
    /// Like `paste`, but each click places another copy, until it is cancelled.
    void stamp(Piece piece);
    const std::optional<Piece>& pasting() const { return pasting_; }
    bool isStamping() const { return pasting_ && repeatsPaste_; }
    /// Each click restamps a screen with the pattern, until it is cancelled.
    void stamp(const Pattern& pattern);
    /// Null unless one is being stamped.
    const Pattern* pattern() const { return pattern_; }
    /// Changes with each click.
    Seed patternSeed() const { return patternSeed_; }
    /// Flips or rotates what is being pasted, or else what is selected.
    void turn(Turn how);
    /// The screen in the middle of the selection, or else the one under the pointer.
    std::optional<Screen> currentScreen() const;
    /// The screens that have a selected cell inside their border, or else the current one.
    std::vector<Screen> currentScreens() const;

private:
    void followDocument(Document::Change change);
    /// Rereads the selection's tiles from the map.
    void refreshSelection();
    std::unique_ptr<Drag> begin() const;
    void replan();
    void confinePlan();
    void repeatPlan();
    void stopPasting();

    Document document_;
    Browser browser_{document_.map()};
    Listeners listeners_;
    const Tool* tool_ = &allTools().front();
    ToolSettings settings_;
    Marks marks_;
    std::optional<Piece> pasting_;
    bool repeatsPaste_ = false;
    const Pattern* pattern_ = nullptr;
    Seed patternSeed_ = 1;
    bool isHeldOff_ = false;
    bool wasAloneAtPress_ = false;
    std::optional<Pointer> pointer_;
    std::unique_ptr<Drag> drag_;
    std::string strokeLabel_;
    int edgePointsAtPress_ = 0;
    Plan plan_;
};

} // namespace mapkiln
