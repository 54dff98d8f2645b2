#pragma once

#include "editor/ui/editor_model.h"

#include <QWidget>

class QPushButton;
class QTreeWidget;

namespace mapkiln {

/// The meshes, turning and tint of a style's walls or floor.
class SurfaceForm final : public QWidget {
public:
    /// It changes `surface` in place, and then calls `onChange`.
    SurfaceForm(EditorModel& model, Surface& surface, bool isWall, std::function<void()> onChange);

private:
    QPushButton* builtInButton(bool isWall);
    void refill();
    void addRow(std::size_t index);
    void add(const StyleMesh& mesh);
    void removeChosen();
    void chooseTint();

    EditorModel& model_;
    Surface& surface_;
    std::function<void()> onChange_;
    QTreeWidget* list_;
    QPushButton* tint_;
};

/// Asks for model files, beginning in the map's folder. Empty if cancelled.
std::vector<std::filesystem::path> askForModels(QWidget* parent, const EditorModel& model);

} // namespace mapkiln
