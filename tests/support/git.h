#pragma once

#include "tests/support/support.h"

namespace mapkiln {

/// Runs shell commands in the folder. In them, git ignores the user's settings and any hook's variables.
std::string runWithGit(const TempFolder& folder, const std::string& commands);

/// Commits all that the folder holds, making it a repository if need be.
void commitAll(const TempFolder& folder);

} // namespace mapkiln
