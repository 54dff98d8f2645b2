#include "formats/io/file_tree.h"

#include <array>
#include <atomic>
#include <cerrno>
#include <fstream>

namespace mapkiln {

namespace {

std::atomic<FileTree*> standInTree = nullptr;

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
        throw FileError(path, "cannot read it: " + std::generic_category().message(errno));
    }
    return bytes;
}

std::filesystem::path FileTree::realPathOf(const std::filesystem::path& path) {
    std::error_code unreadable;
    const std::filesystem::path absolutePath = std::filesystem::absolute(path, unreadable);
    const std::filesystem::path real = std::filesystem::weakly_canonical(absolutePath, unreadable);
    return unreadable ? absolutePath : real;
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
