#pragma once

#include "tests/support/support.h"

#ifndef _WIN32
#include <sys/resource.h>
#include <sys/types.h>
#endif

#include <functional>

namespace mapkiln {

#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
inline constexpr bool kIsSanitized = true;
#elif defined(__has_feature)
// NOLINTNEXTLINE(misc-redundant-expression): both are 0 in most builds
inline constexpr bool kIsSanitized = __has_feature(address_sanitizer) || __has_feature(thread_sanitizer);
#else
inline constexpr bool kIsSanitized = false;
#endif

/// Runs the real program to its end in the scratch folder. It has 1 GiB of memory, except on Windows and
/// under a sanitizer.
Outcome runProgram(const TempFolder& scratch, std::vector<std::string> arguments);

#ifndef _WIN32
/// Starts the real program in the scratch folder. `prepare` runs in the new process first.
pid_t startProgram(const TempFolder& scratch, std::vector<std::string> arguments,
                   const std::function<void()>& prepare);

/// Runs it to its end with a resource capped, as `ulimit` does. Death by a signal is a status over 128.
Outcome runCapped(const TempFolder& scratch, std::vector<std::string> arguments, int resource, rlim_t max);
#endif

} // namespace mapkiln
