#pragma once

#include "bake/art/styles/built_in_styles.h"
#include "bake/edits/piece.h"
#include "editor/core/probe.h"

#include <memory>
#include <set>
#include <string>

namespace mapkiln {

class Workspace;

struct Pointer {
    /// In raw (unwrapped) coordinates, so that a drag can cross the edge of a wrapping world.
    Cell cell;
    /// The right button, which erases.
    bool erases = false;
    bool shift = false;
    /// Ctrl, which holds the symmetry and linked screens off.
    bool isAlone = false;
    /// By how many cells it may miss a start or a nest, which look larger than their cells from afar.
    int slack = 2;

    Tile tile() const { return erases ? Tile::Open : Tile::Wall; }

    bool operator==(const Pointer&) const = default;
};

enum class Shape { Rectangle, Ellipse };

/// Which of the cells under a tool take paint.
enum class PaintedCells { All, Walls, Floor };

/// What the brush, eraser, fill and shape do in place of building and clearing walls.
struct PaintSettings {
    bool isOn = false;
    /// The map gains it with the first cell that is painted.
    Style style = builtInStyles().front();
    /// Without it, the style turns the meshes.
    std::optional<Compass> front = {};
    PaintedCells cells = PaintedCells::All;

    bool operator==(const PaintSettings&) const = default;
};

struct ToolSettings {
    /// The diameter, in cells.
    int brushSize = 1;
    Metres height = 12;
    Shape shape = Shape::Rectangle;
    bool filled = false;
    /// Painting is repeated on the other side of its screen: left and right, and top and bottom.
    bool mirrorAcross = false;
    bool mirrorDown = false;

    PaintSettings paint = {};

    /// What the district tool paints.
    DistrictId district = kNoDistrict;
    /// Whether a copied selection brings nests with it.
    bool copiesNests = true;

    /// What the entity tool places.
    EntityType entityType = EntityType::Item;
    /// Whether a warp comes with another that leads back.
    bool placesStairs = false;
    /// By the fields' roles. A new entity takes these in place of its fields' initial values.
    std::map<std::string_view, FieldValue> fieldValues = {};
};

/// Tool state that is not part of the map.
struct Marks {
    std::optional<Piece> selection;
    /// The selected entity, which is a named one. There is never one as well as `selection`.
    std::optional<EntityId> entity;
    /// The selected starts and nests.
    std::set<EntityId> placements;
    /// The screen that the screen tool picked first, which is the original when the selected screens are
    /// linked.
    std::optional<Screen> firstScreen;
    std::optional<Probe> probe;
    /// Where the last stroke ended, so that Shift+click can draw a line from there.
    std::optional<Cell> strokeEnd;
};

/// What a tool would do if the button were released now. The workspace repeats it in its copies, so no tool
/// deals with symmetry. The canvas shows it, and the workspace carries it out.
struct Plan {
    /// The step's name in the history.
    std::string label;
    Patch patch;
    /// The cells that the tool covers, whether or not they change, in raw coordinates.
    std::vector<Cell> footprint = {};
    /// The new marks, if the tool changes them.
    std::optional<Marks> marks = {};
    /// A few words to show by the pointer, such as a size.
    std::string note = {};
    /// The paint that the eyedropper picks up.
    std::optional<PaintSettings> picked = {};
};

/// One use of a tool, from press to release. It changes nothing itself, so a temporary one can preview what a
/// click would do.
class Drag {
public:
    Drag(const Workspace& workspace, const Pointer& press) : workspace_(workspace), press_(press) {}
    virtual ~Drag() = default;

    /// Called first with the pointer of the press.
    virtual Plan moveTo(const Pointer& pointer) = 0;
    /// Whether each plan is applied during the drag, rather than only the last on release.
    virtual bool isLive() const { return false; }

protected:
    const Workspace& workspace() const { return workspace_; }
    const Pointer& press() const { return press_; }
    const Terrain& terrain() const;
    const Geometry& geometry() const { return terrain().geometry(); }
    /// Sets cells to a tile, and their mirror images if the settings ask for them. While the town is being
    /// painted, a wall stands for the chosen style, and floor for no paint.
    Plan painting(std::string label, std::vector<Cell> rawCells, Tile tile) const;
    /// Pastes a piece, with its nests if the settings ask for them.
    Patch copying(const Map& map, const Piece& piece) const;

private:
    const Workspace& workspace_;
    Pointer press_;
};

struct Tool {
    /// A stable id, used to name actions and icons.
    std::string_view name;
    std::string_view title;
    std::string_view key;
    std::string_view help;
    std::unique_ptr<Drag> (*begin)(const Workspace& workspace, const Pointer& press);
    /// Whether it can paint the town in place of walls.
    bool takesPaint = false;
};

/// Paints those of the cells that the settings choose, or removes their paint.
Plan paintPlan(const Map& map, const PaintSettings& paint, std::vector<Cell> rawCells, bool removes);

std::span<const Tool> allTools();

std::unique_ptr<Drag> beginBrush(const Workspace& workspace, const Pointer& press);
std::unique_ptr<Drag> beginEraser(const Workspace& workspace, const Pointer& press);
std::unique_ptr<Drag> beginHeight(const Workspace& workspace, const Pointer& press);
std::unique_ptr<Drag> beginProtect(const Workspace& workspace, const Pointer& press);
std::unique_ptr<Drag> beginDistrict(const Workspace& workspace, const Pointer& press);
std::unique_ptr<Drag> beginFill(const Workspace& workspace, const Pointer& press);
std::unique_ptr<Drag> beginShape(const Workspace& workspace, const Pointer& press);
std::unique_ptr<Drag> beginEyedropper(const Workspace& workspace, const Pointer& press);
std::unique_ptr<Drag> beginDoor(const Workspace& workspace, const Pointer& press);
std::unique_ptr<Drag> beginSelect(const Workspace& workspace, const Pointer& press);
std::unique_ptr<Drag> beginWand(const Workspace& workspace, const Pointer& press);
std::unique_ptr<Drag> beginScreen(const Workspace& workspace, const Pointer& press);
std::unique_ptr<Drag> beginPlace(const Workspace& workspace, const Pointer& press);
std::unique_ptr<Drag> beginEntity(const Workspace& workspace, const Pointer& press);
std::unique_ptr<Drag> beginProbe(const Workspace& workspace, const Pointer& press);
// These are not in `allTools`: they replace the current tool while something is being pasted or stamped.
std::unique_ptr<Drag> beginRestamp(const Workspace& workspace, const Pointer& press);
std::unique_ptr<Drag> beginPaste(const Workspace& workspace, const Pointer& press);

} // namespace mapkiln
