#pragma once

#include "formats/git/repository.h"
#include "formats/io/file_tree.h"

#include <map>
#include <mutex>
#include <set>

namespace mapkiln {

/// The files as they would be if a revision were checked out, under the same paths. They are read straight
/// from git's objects, as they are asked for. What git ignores, and what lies outside the working tree, is
/// read from the disk.
class GitRevision final : public FileTree {
public:
    /// A revision of the repository that holds the folder. Throws a `FileError` if there is no such thing.
    GitRevision(const std::filesystem::path& folder, const std::string& name);

    FileKind kindOf(const std::filesystem::path& path) override;
    std::vector<FolderEntry> entriesOf(const std::filesystem::path& folder, std::error_code& error) override;
    std::string bytesOf(const std::filesystem::path& path, const Limit& size) override;
    std::filesystem::path realPathOf(const std::filesystem::path& path) override;

    /// Whether the path leads to the disk, and so is the same in every revision.
    bool isOnDisk(const std::filesystem::path& path);
    /// Lets the disk supply a file that the revision lacks.
    void borrow(const std::filesystem::path& path);
    /// The revision's path for a file that has been renamed since.
    std::optional<std::filesystem::path> formerPathOf(const std::filesystem::path& file);

private:
    struct Node {
        enum class Kind { File, Link, Folder, Submodule, OnDisk };

        Kind kind = Kind::OnDisk;
        std::string id = {};
        GitRepository* repository = nullptr;
        /// A folder's entries, once they have been read.
        std::unique_ptr<std::map<std::filesystem::path, Node>> entries = {};
    };

    /// Where a path leads. The node is null if nothing is there.
    struct Destination {
        std::filesystem::path real;
        Node* node = nullptr;
    };

    Destination follow(const std::filesystem::path& path);
    /// One step down from a destination, without following a link.
    Destination child(const Destination& folder, const std::filesystem::path& name);
    std::map<std::filesystem::path, Node>& entriesIn(const Destination& folder);
    void openSubmodule(const Destination& folder);
    static std::optional<std::filesystem::path> targetOf(const Destination& link);

    std::recursive_mutex mutex_;
    /// The main repository, and then the submodules that have been entered.
    std::vector<std::unique_ptr<GitRepository>> repositories_;
    Node top_;
    Node disk_;
    std::set<std::filesystem::path> borrowed_;
};

} // namespace mapkiln
