#pragma once

#include <sys/types.h>

#include <csignal>
#include <functional>
#include <string>

namespace mapkiln {

/// To be called in a new process, which its parent will then stop at each system call.
void beTraced();

/// Stops a process on its way into and out of each system call, so that no clock decides where it dies.
/// Counting from its first change to the folder, it is sent the signal at the given stop. Returns the stops
/// seen.
int killAtStop(const std::string& folder, const std::function<pid_t()>& startTraced, int lastStop,
               int signal = SIGKILL);

} // namespace mapkiln
