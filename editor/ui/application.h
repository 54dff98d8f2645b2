#pragma once

#include "editor/ui/files/recovery.h"

#include <QApplication>
#include <QPointer>

namespace mapkiln {

/// Catches an exception that escapes an event handler, which would otherwise end the editor.
class Application final : public QApplication {
public:
    Application(int& count, char** arguments) : QApplication(count, arguments) {}

    /// Until this is called, exceptions are left to propagate.
    void reportExceptionsTo(Recovery& recovery) { recovery_ = &recovery; }
    bool notify(QObject* receiver, QEvent* event) override;

private:
    QPointer<Recovery> recovery_;
};

/// Call before the QApplication is made.
void prepareApplication();

/// The whole program, once there is a QApplication. Returns the exit status.
int runEditor(Application& application);

} // namespace mapkiln
