#pragma once

#include "editor/ui/qt_values.h"
#include "formats/native/stamp_json.h"

#include <QDir>
#include <QStandardPaths>

namespace mapkiln {

/// The stamps that the menu and the palette list, whichever map is open.
inline QDir stampFolder() {
    return {QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/stamps",
            "*" + qt(kStampEnding), QDir::Name | QDir::IgnoreCase, QDir::Files};
}

inline QString stampNameOf(const QFileInfo& file) {
    return file.fileName().chopped(std::ssize(kStampEnding));
}

} // namespace mapkiln
