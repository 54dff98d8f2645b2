#pragma once

#include "formats/io/limits.h"
#include "formats/io/platform.h"

#include <optional>

namespace mapkiln {

/// A git working tree and its objects, read through the `git` program. Unlike a library, that program knows
/// every kind of repository that its user can have: partial clones, large file storage, SHA-256. Failures are
/// thrown as a `FileError`.
class GitRepository {
public:
    /// The repository that holds this folder.
    explicit GitRepository(const std::filesystem::path& folder);

    /// The real path of the working tree's top folder.
    const std::filesystem::path& top() const { return top_; }

    /// The id of the tree of a commit, a tag or a tree. Returns nothing if the repository has no such thing.
    std::optional<std::string> treeOf(const std::string& revision) const;
    /// An object's bytes. Messages call it `file`.
    std::string object(const std::string& id, const std::filesystem::path& file, const Limit& size);
    /// A file's bytes as a checkout would write them. The file is a real path.
    std::string checkedOut(const std::string& id, const std::filesystem::path& file, const Limit& size);

    /// The real paths of the files and folders that git ignores.
    const std::vector<std::filesystem::path>& ignored();
    bool ignoresCase();
    /// The path that a tracked file had in a tree, if git takes it for renamed since.
    std::optional<std::filesystem::path> formerPathOf(const std::filesystem::path& file,
                                                      const std::string& tree) const;

private:
    /// Returns nothing if git exits with 1, which means "no".
    std::optional<std::string> ask(std::vector<std::string> arguments) const;
    std::unique_ptr<platform::ChildProcess> start(std::vector<std::string> arguments) const;

    std::filesystem::path top_;
    /// `git cat-file --batch`, once an object has been asked for.
    std::unique_ptr<platform::ChildProcess> objects_;
    std::optional<std::vector<std::filesystem::path>> ignored_;
    std::optional<bool> ignoresCase_;
};

} // namespace mapkiln
