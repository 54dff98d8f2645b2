#include "formats/baked/depfile.h"

#include "formats/io/platform.h"

#include <fmt/format.h>

#include <set>

namespace mapkiln {

namespace {

bool isPlainInDepfile(char character) {
    const auto byte = static_cast<unsigned char>(character);
    return byte >= 0x80 || std::isalnum(byte) != 0 ||
           std::string_view(" +,-./@_").find(character) != std::string_view::npos;
}

/// Make, Ninja and CMake all know the colon of a drive, and only unescaped.
std::string withoutDrive(const std::filesystem::path& path) {
    return toUtf8(path).substr(toUtf8(path.root_name()).size());
}

bool needsLink(const std::filesystem::path& path) {
    // Ninja and CMake strike out "folder/..", which changes the meaning if that folder is a link.
    std::error_code absent;
    const std::filesystem::path normal = path.lexically_normal();
    return !std::ranges::all_of(withoutDrive(path), isPlainInDepfile) ||
           (normal != path && !std::filesystem::equivalent(path, normal, absent));
}

std::string linkNameFor(const std::filesystem::path& path) {
    std::string name = toUtf8(path.extension());
    std::erase_if(name, std::not_fn(isPlainInDepfile));
    return fmt::format("{:016x}{}", digestOf(toUtf8(path)), name);
}

std::string escapedForMake(const std::filesystem::path& path) {
    const std::string name = withoutDrive(path);
    // Make would run what follows a semicolon, and Ninja knows no escape for one.
    if (name.find_first_of("\r\n\\;|") != std::string::npos) {
        throw FileError(path,
                        "a depfile cannot name a file with a line break, a backslash, ; or | in its path");
    }
    std::string escaped = toUtf8(path.root_name());
    for (const char character : name) {
        escaped += std::string_view(" \t#:").find(character) != std::string_view::npos ? "\\" : "";
        escaped.append(character == '$' ? 2 : 1, character);
    }
    return escaped;
}

/// The path itself, or else the folder that changes when it is made.
std::filesystem::path nearestExisting(std::filesystem::path path) {
    std::error_code absent;
    while (path.has_relative_path() && !std::filesystem::exists(path, absent)) {
        path = path.parent_path();
    }
    return path.empty() ? "." : path;
}

} // namespace

Paths prerequisitesOf(const BakeOutput& output, const std::filesystem::path& folder,
                      const std::filesystem::path& map, const SourceInfo& source) {
    Paths all{map};
    all.insert(all.end(), source.members.begin(), source.members.end());
    for (const auto& [listed, digest] : source.listedFolders) {
        all.push_back(nearestExisting(listed));
    }
    for (const std::filesystem::path& input : output.inputs) {
        // The game's own tables may be both read and written.
        const auto isInput = [&](const BakedFile& file) {
            std::error_code absent;
            return std::filesystem::equivalent(input, file.pathIn(folder), absent);
        };
        if (std::ranges::none_of(output.files, isInput)) {
            all.push_back(nearestExisting(input));
        }
    }
    std::set<std::filesystem::path> seen;
    std::erase_if(all, [&](const std::filesystem::path& path) { return !seen.insert(path).second; });
    return all;
}

Depfile::Depfile(const std::filesystem::path& path, const Paths& targets, const Paths& prerequisites)
    : linkFolder(std::filesystem::path(path).concat(".links")) {
    const auto nameOf = [&](const std::filesystem::path& file) {
        if (notes.empty() && !std::ranges::all_of(withoutDrive(file), isPlainInDepfile)) {
            notes.push_back({toUtf8(file), "Make or Ninja may misread the punctuation in this path; give "
                                           "relative paths without any"});
        }
        return escapedForMake(file);
    };
    std::vector<std::string> targetNames;
    std::ranges::transform(targets, std::back_inserter(targetNames), nameOf);
    std::vector<std::string> names;
    for (std::filesystem::path file : prerequisites) {
        if (platform::kCanMakeSymbolicLinks && needsLink(file)) {
            const std::filesystem::path real = std::filesystem::absolute(file);
            file = linkFolder / pathFromUtf8(linkNameFor(real));
            links[file] = real;
        }
        names.push_back(nameOf(file));
    }
    // With an empty rule for each, as from gcc -MP, a file that is gone causes a bake rather than an error.
    rules = fmt::format("{}: {}\n{}:\n", fmt::join(targetNames, " "), fmt::join(names, " "),
                        fmt::join(names, ":\n"));
}

} // namespace mapkiln
