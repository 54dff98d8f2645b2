#pragma once

#include "editor/core/files/conflicts.h"

#include <QWidget>

namespace mapkiln {

/// Asks in a dialog over `parent`.
AskAboutWrite writeQuestion(QWidget& parent);
ReloadChoice askAboutReload(QWidget& parent, const QString& name, const Merge* merge);

} // namespace mapkiln
