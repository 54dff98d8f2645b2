#pragma once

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
    /// Does not end the drag, as it changes no walls.
    void pollJobs() { document_.pollJobs(); }
    FileStore& files() { return document_.files(); }
    const Map& map() const { return document_.map(); }

    const Tool& tool() const { return *tool_; }
    void setTool(const Tool& tool);
    const ToolSettings& settings() const { return settings_; }
    void setSettings(const ToolSettings& settings);
    /// The type in the settings, or a note if the map's profile lacks that type.
    EntityType entityTypeToPlace() const;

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
    /// Clears the selected cells, or else deletes the selected entity.
    void eraseSelection();
    /// The piece follows the pointer until a click places it.
    void paste(Piece piece);
    const std::optional<Piece>& pasting() const { return pasting_; }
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

    Document document_;
    Listeners listeners_;
    const Tool* tool_ = &allTools().front();
    ToolSettings settings_;
    Marks marks_;
    std::optional<Piece> pasting_;
    std::optional<Pointer> pointer_;
    std::unique_ptr<Drag> drag_;
    int edgePointsAtPress_ = 0;
    Plan plan_;
};

} // namespace mapkiln
