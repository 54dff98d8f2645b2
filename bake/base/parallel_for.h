#pragma once

#include <functional>

namespace mapkiln {

int coreCount();

/// Calls `work` for each index below `count`, on at most `threads` threads, of which the caller's is one. If
/// a call throws, no more are begun, and the exception reaches the caller once the others have ended.
void parallelFor(std::size_t count, int threads, const std::function<void(std::size_t index)>& work);

} // namespace mapkiln
