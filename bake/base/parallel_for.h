#pragma once

#include <functional>

namespace mapkiln {

int coreCount();

/// Calls `work` for each index below `count`, on at most `threads` threads including the caller's. If a call
/// throws, no more are started, and the exception is rethrown once the running calls have finished.
void parallelFor(std::size_t count, int threads, const std::function<void(std::size_t index)>& work);

} // namespace mapkiln
