#pragma once

namespace mapkiln {

/// Call before the QApplication is made.
void prepareApplication();

/// The whole program, once there is a QApplication. Returns the exit status.
int runEditor();

} // namespace mapkiln
