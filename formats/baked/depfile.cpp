#include "formats/baked/depfile.h"

#include <fmt/core.h>

namespace mapkiln {

namespace {

std::string escapedList(std::span<const std::filesystem::path> paths) {
    std::string list;
    for (const std::filesystem::path& path : paths) {
        const std::string name = toUtf8(path);
        // Make would run what follows a semicolon, and Ninja knows no escape for one.
        if (name.find_first_of("\r\n\\;|") != std::string::npos) {
            throw FileError(
                path, "a depfile cannot name a file with a line break, a backslash, ; or | in its path");
        }
        list += list.empty() ? "" : " ";
        for (const char character : name) {
            list += std::string_view(" \t#:").find(character) != std::string_view::npos ? "\\" : "";
            list.append(character == '$' ? 2 : 1, character);
        }
    }
    return list;
}

} // namespace

std::string depfileRule(const BakeOutput& output, const std::filesystem::path& folder,
                        std::vector<std::filesystem::path> sources) {
    std::vector<std::filesystem::path> targets;
    for (const BakedFile& file : output.files) {
        targets.push_back(file.pathIn(folder));
    }
    for (const std::filesystem::path& input : output.inputs) {
        // Make stops at a file that is missing, and the game's own tables may be both read and written.
        std::error_code absent;
        const auto isSame = [&](const std::filesystem::path& other) {
            return std::filesystem::equivalent(input, other, absent);
        };
        if (std::filesystem::exists(input, absent) &&
            std::find(sources.begin(), sources.end(), input) == sources.end() &&
            std::none_of(targets.begin(), targets.end(), isSame)) {
            sources.push_back(input);
        }
    }
    return fmt::format("{}: {}\n", escapedList(targets), escapedList(sources));
}

} // namespace mapkiln
