#include "formats/io/file_tree.h"

#include "formats/io/platform.h"
#include "formats/io/text_lines.h"

#include <array>
#include <atomic>
#include <cerrno>
#include <fstream>

namespace mapkiln {

namespace {

std::atomic<FileTree*> standInTree = nullptr;

/// The file that the path would name on Windows or macOS, where letter case does not count.
std::optional<std::filesystem::path> ignoringCase(const std::filesystem::path& path) {
    std::filesystem::path found = path.root_path();
    for (const std::filesystem::path& part : path.relative_path()) {
        std::error_code absent;
        if (std::filesystem::exists(found / part, absent)) {
            found /= part;
            continue;
        }
        std::filesystem::directory_iterator entry(found / ".", absent);
        while (entry != end(entry) &&
               lowerCase(toUtf8(entry->path().filename())) != lowerCase(toUtf8(part))) {
            entry.increment(absent);
        }
        if (entry == end(entry)) {
            return std::nullopt;
        }
        found /= entry->path().filename();
    }
    return found == path ? std::nullopt : std::optional(found);
}

FileError cannotRead(const std::filesystem::path& path, std::error_code error) {
    const std::optional<std::filesystem::path> other =
        error == std::errc::no_such_file_or_directory ? ignoringCase(path) : std::nullopt;
    return {path, "cannot read it: " + error.message() +
                      (other ? "; " + toUtf8(*other) + " differs only in letter case" : "")};
}

} // namespace

FileKind FileTree::kindOf(const std::filesystem::path& path) {
    std::error_code absent;
    const std::filesystem::file_status status = std::filesystem::status(path, absent);
    if (!std::filesystem::exists(status)) {
        return FileKind::Absent;
    }
    if (std::filesystem::is_directory(status)) {
        return FileKind::Folder;
    }
    return std::filesystem::is_regular_file(status) ? FileKind::File : FileKind::Other;
}

std::vector<FolderEntry> FileTree::entriesOf(const std::filesystem::path& folder, std::error_code& error) {
    std::vector<FolderEntry> entries;
    for (std::filesystem::directory_iterator entry(folder / ".", error), end; entry != end;
         entry.increment(error)) {
        std::error_code dangling;
        entries.push_back(
            {entry->path().filename(), entry->is_directory(dangling), entry->is_symlink(dangling)});
    }
    return entries;
}

std::string FileTree::bytesOf(const std::filesystem::path& path, const Limit& size) {
    std::string bytes;
    // A pipe has no known size, so the limit is also checked while reading.
    std::error_code sizeError;
    if (const std::uintmax_t knownSize = std::filesystem::file_size(path, sizeError); !sizeError) {
        size.check(knownSize, path);
        bytes.reserve(knownSize);
    }
    std::ifstream file(path, std::ios::binary);
    std::array<char, 65536> block{};
    while (file) {
        const auto count = static_cast<std::size_t>(file.read(block.data(), block.size()).gcount());
        size.check(bytes.size() + count, path);
        bytes.append(block.data(), count);
    }
    if (!file.eof() || file.bad()) {
        throw cannotRead(path, {errno, std::generic_category()});
    }
    return bytes;
}

std::filesystem::path FileTree::realPathOf(const std::filesystem::path& path) {
    try {
        return platform::finalPath(path);
    } catch (const std::system_error&) {
        std::error_code unreadable;
        return std::filesystem::absolute(path, unreadable);
    }
}

FileTree& fileTree() {
    static FileTree disk;
    FileTree* standIn = standInTree;
    return standIn != nullptr ? *standIn : disk;
}

ReadingFrom::ReadingFrom(FileTree& tree) : previous_(standInTree.exchange(&tree)) {}

ReadingFrom::~ReadingFrom() {
    standInTree = previous_;
}

} // namespace mapkiln
