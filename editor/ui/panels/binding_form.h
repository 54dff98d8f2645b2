#pragma once

#include "bake/art/mesh_slots.h"
#include "editor/ui/editor_model.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QLabel;
class QListWidget;
class QSpinBox;

namespace mapkiln {

class Turntable;

/// One mesh on a turntable, with the controls of its binding and the notes on its model.
class BindingForm final : public QWidget {
public:
    explicit BindingForm(EditorModel& model);

    void showSlot(const MeshSlot& slot);

private:
    void connectControls();
    void showNodes(const ArtBinding& binding, const BindingReport& report);
    void showSides(const ArtBinding& binding);
    void change(const std::function<void(ArtBinding&)>& how);

    EditorModel& model_;
    MeshSlot slot_;
    /// The controls are being set from the map, and not by the user.
    bool isUpdating_ = false;
    Turntable* turntable_;
    QLabel* source_;
    QWidget* controls_;
    QSpinBox* turn_;
    QDoubleSpinBox* scale_;
    QSpinBox* budget_;
    QComboBox* sides_;
    QCheckBox* ownColours_;
    QListWidget* nodes_;
    QLabel* notes_;
};

} // namespace mapkiln
