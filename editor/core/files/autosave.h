#pragma once

#include "bake/map/map.h"
#include "formats/io/files.h"
#include "formats/native/link_json.h"

namespace mapkiln {

/// All that is needed to carry on after a crash.
struct UnsavedWork {
    Map map;
    /// Where the map is to be saved. Empty if it has no file yet.
    std::filesystem::path path;
    /// What that file held when the edits began, if that is known.
    FileContents base;
    /// For a linked map, the work by place. `map` is then an unlinked copy, for when the sources cannot be
    /// read.
    std::optional<LinkFile> link = {};
};

/// A copy of unsaved work on disk. Even if writing is interrupted, it stays complete and names the right
/// file.
class Autosave {
public:
    static constexpr std::string_view kExtension = ".kiln.json";

    /// `stem` is the path of its files without their extensions. Its folder must exist.
    explicit Autosave(const std::filesystem::path& stem);

    // These two throw a `FileError`.
    void write(const UnsavedWork& work) const;
    UnsavedWork read() const;

    void remove() const;
    bool exists() const;

private:
    std::filesystem::path mapFile_;
    std::filesystem::path originFile_;
    std::filesystem::path baseFile_;
    std::filesystem::path linkFile_;
};

} // namespace mapkiln
