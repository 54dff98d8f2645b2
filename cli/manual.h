#pragma once

#include "cli/command.h"

#include <span>

namespace mapkiln {

// Generated from the commands' own descriptions, so that they stay up to date.

std::string programHelp(std::span<const std::unique_ptr<Command>> commands);
std::string commandHelp(Command& command);
std::string manPage(std::span<const std::unique_ptr<Command>> commands);
std::string bashCompletion(std::span<const std::unique_ptr<Command>> commands);

} // namespace mapkiln
