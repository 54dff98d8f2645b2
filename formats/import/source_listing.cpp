#include "formats/import/source_listing.h"

#include "formats/io/file_tree.h"
#include "formats/io/relative_path.h"
#include "formats/io/text_lines.h"
#include "formats/io/utf8_path.h"

#include <fmt/format.h>

#include <algorithm>

namespace mapkiln {

namespace {

bool hasWildcard(std::string_view text) {
    return text.find_first_of("*?") != std::string_view::npos;
}

/// Backtracks only to the last star, and so takes at most quadratic time.
bool matchesWildcards(std::string_view pattern, std::string_view name) {
    std::size_t at = 0;
    std::optional<std::pair<std::size_t, std::size_t>> afterStar;
    for (std::size_t next = 0; next < name.size();) {
        if (at < pattern.size() && pattern[at] == '*') {
            afterStar = {++at, next};
        } else if (at < pattern.size() && (pattern[at] == '?' || pattern[at] == name[next])) {
            ++at;
            ++next;
        } else if (afterStar) {
            at = afterStar->first;
            next = ++afterStar->second;
        } else {
            return false;
        }
    }
    return pattern.find_first_not_of('*', at) == std::string_view::npos;
}

bool isNamedAsMap(const std::filesystem::path& path) {
    const std::string ending = lowerCase(toUtf8(path.extension()));
    return ending == ".tmx" || ending == ".tmj" || ending == ".world" || ending == ".ldtk";
}

class SourceLister {
public:
    SourceLister(const std::filesystem::path& link, SourceInfo& info) : link_(link), info_(info) {}

    /// The paths are from the link's folder.
    std::set<std::filesystem::path> filesOf(const std::string& source) {
        std::filesystem::path pattern = pathFromUtf8(source).lexically_normal();
        if (fileTree().kindOf(onDisk(pattern)) == FileKind::Folder) {
            return mapsUnder(pattern);
        }
        if (pattern.filename() == "**" || pattern.filename().empty()) {
            pattern /= "*";
        }
        std::set<std::filesystem::path> paths{""};
        for (const std::filesystem::path& part : pattern) {
            paths = follow(paths, toUtf8(part));
        }
        const bool namesEnding = pattern.has_extension() && !hasWildcard(toUtf8(pattern.extension()));
        std::erase_if(paths, [&](const std::filesystem::path& path) {
            return (namesEnding ? toUtf8(path).ends_with(".kiln.json") : !isNamedAsMap(path)) ||
                   fileTree().kindOf(onDisk(path)) != FileKind::File;
        });
        return paths;
    }

private:
    std::filesystem::path onDisk(const std::filesystem::path& path) const {
        return resolved(path.empty() ? "." : toUtf8(path), link_.parent_path());
    }

    /// Hidden files are left out, and so are the folders in which LDtk keeps old copies.
    std::vector<FolderEntry> entriesOf(const std::filesystem::path& folder) {
        if (fileTree().kindOf(onDisk(folder)) != FileKind::Folder) {
            return {};
        }
        info_.addListedFolder(onDisk(folder));
        std::error_code unreadable;
        std::vector<FolderEntry> entries = fileTree().entriesOf(onDisk(folder), unreadable);
        kListedFileLimit.check(listed_ += entries.size(), link_);
        std::erase_if(entries, [](const FolderEntry& entry) {
            return toUtf8(entry.name).starts_with('.') || entry.name == "backups";
        });
        if (unreadable) {
            throw FileError(onDisk(folder), "cannot list it: " + unreadable.message());
        }
        return entries;
    }

    /// Calls `visit` for each entry at any depth. Symbolic links to folders are not followed, as they may
    /// form a loop.
    void walk(const std::filesystem::path& top,
              const std::function<void(const std::filesystem::path&, bool isFolder)>& visit) {
        for (std::vector stack{top}; !stack.empty();) {
            const std::filesystem::path folder = std::move(stack.back());
            stack.pop_back();
            for (const FolderEntry& entry : entriesOf(folder)) {
                const std::filesystem::path path = (folder / entry.name).lexically_normal();
                if (entry.isFolder && !entry.isLink) {
                    stack.push_back(path);
                }
                visit(path, entry.isFolder);
            }
        }
    }

    /// A .tmj beside a .tmx of the same name is its export.
    std::set<std::filesystem::path> mapsUnder(const std::filesystem::path& top) {
        std::set<std::filesystem::path> maps;
        walk(top, [&](const std::filesystem::path& path, bool isFolder) {
            if (!isFolder && isNamedAsMap(path)) {
                maps.insert(path);
            }
        });
        std::erase_if(maps, [&](const std::filesystem::path& path) {
            return path.extension() == ".tmj" &&
                   maps.contains(std::filesystem::path(path).replace_extension(".tmx"));
        });
        return maps;
    }

    std::set<std::filesystem::path> follow(const std::set<std::filesystem::path>& folders,
                                           const std::string& part) {
        std::set<std::filesystem::path> found;
        for (const std::filesystem::path& folder : folders) {
            if (part == "**") {
                found.insert(folder);
                walk(folder, [&](const std::filesystem::path& path, bool isFolder) {
                    found.insert(isFolder ? path : folder);
                });
            } else if (!hasWildcard(part)) {
                found.insert(folder / pathFromUtf8(part));
            } else {
                for (const FolderEntry& entry : entriesOf(folder)) {
                    if (matchesWildcards(part, toUtf8(entry.name))) {
                        found.insert(folder / entry.name);
                    }
                }
            }
        }
        return found;
    }

    const std::filesystem::path& link_;
    SourceInfo& info_;
    std::size_t listed_ = 0;
};

} // namespace

bool standsForMany(const std::string& source, const std::filesystem::path& folder) {
    const FileKind kind = fileTree().kindOf(resolved(source, folder));
    return kind == FileKind::Folder ||
           (kind == FileKind::Absent && (hasWildcard(source) || source.starts_with('!')));
}

std::vector<ListedSource> listSources(std::span<const Link::Source> sources,
                                      const std::filesystem::path& link, SourceInfo& info) {
    SourceLister lister(link, info);
    std::set<std::filesystem::path> taken;
    std::vector<bool> isMany;
    for (const Link::Source& source : sources) {
        isMany.push_back(standsForMany(source.file, link.parent_path()));
        if (!isMany.back()) {
            taken.insert(pathFromUtf8(source.file).lexically_normal());
        } else if (source.file.starts_with('!')) {
            taken.merge(lister.filesOf(source.file.substr(1)));
        }
    }
    std::vector<ListedSource> listed;
    for (std::size_t index = 0; index < sources.size(); ++index) {
        const Link::Source& source = sources[index];
        if (!isMany[index]) {
            listed.push_back({source.file, source.at});
        }
        if (!isMany[index] || source.file.starts_with('!')) {
            continue;
        }
        const std::set<std::filesystem::path> files = lister.filesOf(source.file);
        if (files.empty() || source.at) {
            throw FileError(
                link,
                fmt::format(
                    fmt::runtime(
                        source.at ? "the source \"{}\" stands for several maps, so it cannot be given a place"
                                  : "there is no map in \"{}\""),
                    source.file));
        }
        for (const std::filesystem::path& file : files) {
            if (taken.insert(file).second) {
                listed.push_back({toUtf8(file), std::nullopt, true});
            }
        }
        kMemberLimit.check(listed.size(), link);
    }
    if (listed.empty()) {
        throw FileError(link, "every source is left out");
    }
    return listed;
}

} // namespace mapkiln
