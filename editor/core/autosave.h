#pragma once

#include "bake/map/map.h"

#include <filesystem>

namespace mapkiln {

/// A copy of unsaved work on disk. Wherever writing it stops, the copy is whole and knows its own file.
class Autosave {
public:
    static constexpr std::string_view kEnding = ".kiln.json";

    /// `stem` is the path of its files, less their endings.
    explicit Autosave(const std::filesystem::path& stem);

    /// `origin` is where the map is to be saved, and is empty if it has no file yet. Throws a `FileError`.
    void write(const Map& map, const std::filesystem::path& origin) const;
    void remove() const;

    bool exists() const;
    // These two throw a `FileError`.
    Map map() const;
    std::filesystem::path origin() const;

private:
    std::filesystem::path mapFile_;
    std::filesystem::path originFile_;
};

} // namespace mapkiln
