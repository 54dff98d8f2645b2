#pragma once

#include "bake/base/progress.h"

#include <QString>

#include <functional>

namespace mapkiln {

/// Runs a job that the user must wait for, showing its progress and a Cancel button unless it ends almost at
/// once. Returns false if it was cancelled, and throws whatever else the work throws. Timers still fire
/// meanwhile, so the work should use copies of anything that they may change.
bool runModalJob(const QString& title, const std::function<void(const Progress&)>& work);

} // namespace mapkiln
