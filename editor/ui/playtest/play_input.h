#pragma once

#include "editor/ui/playtest/drive_keys.h"
#include "editor/ui/playtest/screen_widget.h"

namespace mapkiln {

/// Turns mouse, touch and keys on either view into commands for the game, the camera or the tool.
class PlayInput final : public QObject {
public:
    /// Keys are taken while `pane` has the focus, which a press on a view gives it.
    PlayInput(EditorModel& model, PlayView& view, QWidget& pane, const ScreenWidget& flat);

    /// In raw coordinates. Nothing if the pointer is elsewhere.
    std::optional<Cell> pointedCell() const;
    Buttons heldButtons() const { return Buttons::fromBits(keys_.buttons().bits() | pad_.bits()); }

    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    enum class Gesture { None, Click, Pan, Orbit, Pad, Minimap, Paint };

    bool filterKeys(QEvent& event);
    QSize viewSize() const;
    void press(const QMouseEvent& event);
    void move(const QMouseEvent& event, Pixel before);
    void release();
    void click();
    void lookAtMinimap();
    void touch(const QTouchEvent& event);
    void drive();

    EditorModel& model_;
    PlayView& view_;
    QWidget& pane_;
    const ScreenWidget& flat_;
    DriveKeys keys_;
    Buttons pad_;
    Gesture gesture_ = Gesture::None;
    std::optional<Pixel> mouse_;
    Pixel pressed_;
};

} // namespace mapkiln
