#pragma once

#include "cli/command.h"

#include <span>

namespace mapkiln {

// Made from the commands' own descriptions, so that they cannot fall behind.

std::string manPage(std::span<const std::unique_ptr<Command>> commands);
std::string bashCompletion(std::span<const std::unique_ptr<Command>> commands);

} // namespace mapkiln
