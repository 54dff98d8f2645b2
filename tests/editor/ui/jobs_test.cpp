#include "tests/editor/ui/editor_fixture.h"
#include "tests/support/catch.h"
#include "tests/support/support.h"

#include <QAbstractButton>
#include <QApplication>
#include <QSlider>

using namespace mapkiln;

TEST_CASE("A long seek shows its progress, and cancelling it leaves the game where it was") {
    EditorFixture editor;
    editor.model().playtest().load({kMaxReplayTicks, {}});
    emit editor.model().played();
    QTimer canceller;
    QObject::connect(&canceller, &QTimer::timeout, [] {
        if (const QWidget* dialog = QApplication::activeModalWidget()) {
            buttonIn(*dialog, "Cancel").click();
        }
    });
    canceller.start(20);
    auto& slider = editor.find<QSlider>("record");
    slider.setValue(kMaxReplayTicks);
    CHECK(editor.model().playtest().game().now() == 0);
    CHECK(slider.value() == 0);

    canceller.stop();
    slider.setValue(700);
    CHECK(editor.model().playtest().game().now() == 700);
}
