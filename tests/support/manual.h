#pragma once

#include <set>
#include <string>
#include <string_view>

// Reads the manual, `--help` and the man pages, so that tests can compare them.
namespace mapkiln {

using Words = std::set<std::string>;

/// The text of a file, by its path from the project's root.
std::string manualPage(const std::string& path);

/// The text after the first `start`, up to the next `end` if there is one. Fails the test if `start` is
/// missing.
std::string partOf(const std::string& text, const std::string& start, const std::string& end);

/// Each word that directly follows `mark`. A word starts with a letter or a digit, and may have hyphens.
Words wordsAfter(std::string_view mark, std::string_view text);

std::string withoutRoffEscapes(std::string page);

/// The long options that the help lists, without their dashes. An option that is only mentioned does not
/// count.
Words optionsInHelp(const std::string& help);
/// The long options that have a paragraph of their own. The page must be `withoutRoffEscapes`.
Words optionsInManPage(const std::string& page);

} // namespace mapkiln
