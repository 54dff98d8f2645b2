#pragma once

#include "formats/io/limits.h"

#include <system_error>
#include <vector>

namespace mapkiln {

enum class FileKind { Absent, File, Folder, Other };

struct FolderEntry {
    std::filesystem::path name;
    /// Also true of a symbolic link to a folder.
    bool isFolder = false;
    bool isLink = false;
};

/// The files that readers see. This class is the disk, and a subclass may stand in for part of it, as a git
/// revision does. A reader that asked `std::filesystem` instead would mix the two.
class FileTree {
public:
    virtual ~FileTree() = default;

    /// Follows symbolic links.
    virtual FileKind kindOf(const std::filesystem::path& path);
    /// In no particular order. An empty path is the working folder.
    virtual std::vector<FolderEntry> entriesOf(const std::filesystem::path& folder, std::error_code& error);
    /// Throws a `FileError`.
    virtual std::string bytesOf(const std::filesystem::path& path, const Limit& size);
    /// The absolute path with symbolic links followed, as far as its folders exist and can be read.
    virtual std::filesystem::path realPathOf(const std::filesystem::path& path);
};

/// The disk, except while a `ReadingFrom` exists.
FileTree& fileTree();

/// While one exists, every thread reads from this tree. Nothing may be written meanwhile.
class ReadingFrom {
public:
    explicit ReadingFrom(FileTree& tree);
    ReadingFrom(const ReadingFrom&) = delete;
    ReadingFrom& operator=(const ReadingFrom&) = delete;
    ~ReadingFrom();

private:
    FileTree* previous_;
};

} // namespace mapkiln
