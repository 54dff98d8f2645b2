#include "formats/git/revision.h"

#include "formats/io/text_lines.h"

#include <fmt/format.h>

#include <algorithm>
#include <deque>

namespace mapkiln {

GitRevision::GitRevision(const std::filesystem::path& folder, const std::string& name) {
    GitRepository& repository = *repositories_.emplace_back(std::make_unique<GitRepository>(folder));
    const std::optional<std::string> tree = repository.treeOf(name);
    if (!tree) {
        throw FileError(repository.top(),
                        fmt::format("this repository has no revision \"{}\"; if it is a shallow clone, fetch "
                                    "that revision first",
                                    name));
    }
    top_ = {Node::Kind::Folder, *tree, &repository};
}

/// A submodule that is not checked out is an empty folder, as it is in the working tree.
void GitRevision::openSubmodule(const Destination& folder) {
    Node& node = *folder.node;
    if (FileTree::kindOf(folder.real / ".git") == FileKind::Absent) {
        node = {Node::Kind::Folder, "", node.repository};
        return;
    }
    GitRepository& submodule = *repositories_.emplace_back(std::make_unique<GitRepository>(folder.real));
    const std::optional<std::string> tree = submodule.treeOf(node.id);
    if (!tree) {
        throw FileError(folder.real,
                        fmt::format("this submodule lacks the commit {}; fetch it first", node.id));
    }
    node = {Node::Kind::Folder, *tree, &submodule};
}

std::map<std::filesystem::path, GitRevision::Node>& GitRevision::entriesIn(const Destination& folder) {
    Node& node = *folder.node;
    if (node.kind == Node::Kind::Submodule) {
        openSubmodule(folder);
    }
    if (node.entries) {
        return *node.entries;
    }
    static const std::map<std::string_view, Node::Kind> kKindOfMode{
        {"40000", Node::Kind::Folder}, {"120000", Node::Kind::Link}, {"160000", Node::Kind::Submodule}};
    auto entries = std::make_unique<std::map<std::filesystem::path, Node>>();
    const std::string tree = node.id.empty() ? "" : node.repository->object(node.id, folder.real, kFileLimit);
    // Each entry of a tree is "MODE NAME", a zero byte, and an id in binary.
    for (std::size_t at = 0, end = 0; (end = tree.find('\0', at)) != std::string::npos;
         at = end + 1 + node.id.size() / 2) {
        const std::string_view label = std::string_view(tree).substr(at, end - at);
        const auto kind = kKindOfMode.find(label.substr(0, label.find(' ')));
        Node entry{kind != kKindOfMode.end() ? kind->second : Node::Kind::File, "", node.repository};
        for (const char byte : std::string_view(tree).substr(end + 1, node.id.size() / 2)) {
            entry.id += fmt::format("{:02x}", static_cast<unsigned char>(byte));
        }
        entries->emplace(pathFromUtf8(label.substr(label.find(' ') + 1)), std::move(entry));
    }
    for (const std::filesystem::path& ignored : node.repository->ignored()) {
        if (ignored.parent_path() == folder.real) {
            entries->try_emplace(ignored.filename());
        }
    }
    node.entries = std::move(entries);
    return *node.entries;
}

GitRevision::Destination GitRevision::child(const Destination& folder, const std::filesystem::path& name) {
    const std::filesystem::path path = folder.real / name;
    if (path == repositories_.front()->top()) {
        return {path, &top_};
    }
    if (borrowed_.contains(path) || (folder.node != nullptr && folder.node->kind == Node::Kind::OnDisk)) {
        return {path, &disk_};
    }
    if (folder.node == nullptr || folder.node->kind == Node::Kind::File) {
        return {path};
    }
    auto& entries = entriesIn(folder);
    auto found = entries.find(name);
    if (found == entries.end() && folder.node->repository->ignoresCase()) {
        found = std::ranges::find(entries, lowerCase(toUtf8(name)),
                                  [](const auto& entry) { return lowerCase(toUtf8(entry.first)); });
    }
    return found != entries.end() ? Destination{folder.real / found->first, &found->second}
                                  : Destination{path};
}

std::optional<std::filesystem::path> GitRevision::targetOf(const Destination& link) {
    if (link.node != nullptr && link.node->kind == Node::Kind::Link) {
        return pathFromUtf8(link.node->repository->object(link.node->id, link.real, kLineLimit));
    }
    std::error_code unreadable;
    if (link.node != nullptr && link.node->kind == Node::Kind::OnDisk &&
        std::filesystem::is_symlink(link.real, unreadable)) {
        return std::filesystem::read_symlink(link.real, unreadable);
    }
    return std::nullopt;
}

/// Resolves a path a name at a time, as the system does, since it may pass in and out of the working tree.
GitRevision::Destination GitRevision::follow(const std::filesystem::path& path) {
    constexpr int kMaxLinks = 40;
    std::vector<Destination> steps;
    std::deque<std::filesystem::path> rest;
    const auto goTo = [&](const std::filesystem::path& target) {
        if (target.has_root_path()) {
            steps = {
                {target.root_path(), target.root_path() == repositories_.front()->top() ? &top_ : &disk_}};
        }
        const std::filesystem::path names = target.relative_path();
        rest.insert(rest.begin(), names.begin(), names.end());
    };
    goTo(std::filesystem::absolute(path.empty() ? "." : path));
    for (int links = 0; !rest.empty();) {
        const std::filesystem::path name = std::move(rest.front());
        rest.pop_front();
        if (name == "..") {
            steps.resize(std::max<std::size_t>(steps.size() - 1, 1));
        } else if (!name.empty() && name != ".") {
            Destination next = child(steps.back(), name);
            if (const std::optional<std::filesystem::path> target = targetOf(next); !target) {
                steps.push_back(std::move(next));
            } else if (++links <= kMaxLinks) {
                goTo(*target);
            } else {
                return {next.real};
            }
        }
    }
    return steps.back();
}

FileKind GitRevision::kindOf(const std::filesystem::path& path) {
    const std::scoped_lock lock(mutex_);
    const auto [real, node] = follow(path);
    if (node == nullptr) {
        return FileKind::Absent;
    }
    if (node->kind == Node::Kind::OnDisk) {
        return FileTree::kindOf(real);
    }
    return node->kind == Node::Kind::File ? FileKind::File : FileKind::Folder;
}

std::vector<FolderEntry> GitRevision::entriesOf(const std::filesystem::path& folder, std::error_code& error) {
    const std::scoped_lock lock(mutex_);
    const Destination found = follow(folder);
    if (found.node == nullptr || found.node->kind == Node::Kind::File) {
        error = std::make_error_code(std::errc::not_a_directory);
        return {};
    }
    if (found.node->kind == Node::Kind::OnDisk) {
        return FileTree::entriesOf(found.real, error);
    }
    std::vector<FolderEntry> entries;
    for (const auto& [name, node] : entriesIn(found)) {
        entries.push_back({name,
                           node.kind != Node::Kind::File && kindOf(found.real / name) == FileKind::Folder,
                           node.kind != Node::Kind::File && targetOf(child(found, name))});
    }
    return entries;
}

std::string GitRevision::bytesOf(const std::filesystem::path& path, const Limit& size) {
    const std::scoped_lock lock(mutex_);
    const auto [real, node] = follow(path);
    if (node != nullptr && node->kind == Node::Kind::OnDisk) {
        return FileTree::bytesOf(real, size);
    }
    if (node == nullptr || node->kind != Node::Kind::File) {
        throw FileError(path, "cannot read it: the revision has no such file");
    }
    return node->repository->checkedOut(node->id, real, size);
}

std::filesystem::path GitRevision::realPathOf(const std::filesystem::path& path) {
    const std::scoped_lock lock(mutex_);
    return follow(path).real;
}

bool GitRevision::isOnDisk(const std::filesystem::path& path) {
    const std::scoped_lock lock(mutex_);
    const Node* node = follow(path).node;
    return node != nullptr && node->kind == Node::Kind::OnDisk;
}

void GitRevision::borrow(const std::filesystem::path& path) {
    const std::scoped_lock lock(mutex_);
    if (const auto [real, node] = follow(path); node == nullptr) {
        borrowed_.insert(real);
    }
}

std::optional<std::filesystem::path> GitRevision::formerPathOf(const std::filesystem::path& file) {
    return repositories_.front()->formerPathOf(FileTree::realPathOf(file), top_.id);
}

} // namespace mapkiln
